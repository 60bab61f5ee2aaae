/*
 * The calls that take arrays of requests.
 */

#include <stdlib.h>

#include "native.h"

#define ON_STACK 32

struct batch
{
    int count;
    WIN_MPI_Request *given;
    MPI_Request *requests;
    MPI_Status *statuses; /* or MPI_STATUSES_IGNORE */
    void *heap;
    MPI_Request few_requests[ON_STACK];
    MPI_Status few_statuses[ON_STACK];
};

/* After a failure there is nothing to close. */
static WIN_MPI_Result open_batch(struct batch *batch, const char *function, int count, WIN_MPI_Request *requests,
                                 const WIN_MPI_Status *statuses)
{
    memset(batch, 0, offsetof(struct batch, few_requests));
    if (!is_running) return refuse_idle(function);
    if (count < 0) return raise_error(MPI_ERR_COUNT);
    for (int i = 0; i < count; i++)
        if (!requests || !is_request(requests[i])) return raise_error(MPI_ERR_REQUEST);
    batch->heap = count > ON_STACK ? malloc(count * (sizeof(MPI_Status) + sizeof(MPI_Request))) : NULL;
    if (count > ON_STACK && !batch->heap) return raise_error(MPI_ERR_NO_MEM);

    batch->count = count;
    batch->given = requests;
    batch->statuses = batch->heap ?: batch->few_statuses;
    batch->requests = batch->heap ? (MPI_Request *)(batch->statuses + count) : batch->few_requests;
    for (int i = 0; i < count; i++)
    {
        batch->requests[i] = request_in(requests[i]);
        batch->statuses[i] = (MPI_Status){0};
    }
    if (is_ignored(statuses)) batch->statuses = MPI_STATUSES_IGNORE;
    return WIN_MPI_SUCCESS;
}

static WIN_MPI_Result close_batch(struct batch *batch, int result, WIN_MPI_Status *statuses, int status_count)
{
    MPI_Request null_request = request_in(WIN_MPI_REQUEST_NULL);

    for (int i = 0; i < batch->count; i++)
        if (batch->requests[i] == null_request) batch->given[i] = WIN_MPI_REQUEST_NULL;
    for (int i = 0; !is_ignored(statuses) && i < status_count; i++)
    {
        status_out(&statuses[i], &batch->statuses[i]);
        statuses[i].WIN_MPI_ERROR = result ? result_out(batch->statuses[i].MPI_ERROR) : WIN_MPI_SUCCESS;
    }
    free(batch->heap);
    return result_out(restore_callback_error(result));
}

static bool has_statuses(int result)
{
    return result == MPI_SUCCESS || result == MPI_ERR_IN_STATUS;
}

WIN_MPI_Result wrap_MPI_Startall(int count, WIN_MPI_Request *requests)
{
    struct batch batch;
    int result = open_batch(&batch, "MPI_Startall", count, requests, NULL);

    if (result) return result;
    result = native.call_MPI_Startall(count, batch.requests);
    /* Open MPI replaces a request that it is still working on. */
    for (int i = 0; i < count; i++)
        requests[i] = request_out(batch.requests[i]);
    return close_batch(&batch, result, NULL, 0);
}

WIN_MPI_Result wrap_MPI_Waitall(int count, WIN_MPI_Request *requests, WIN_MPI_Status *statuses)
{
    struct batch batch;
    int result = open_batch(&batch, "MPI_Waitall", count, requests, statuses);

    if (result) return result;
    result = native.call_MPI_Waitall(count, batch.requests, batch.statuses);
    return close_batch(&batch, result, statuses, has_statuses(result) ? count : 0);
}

WIN_MPI_Result wrap_MPI_Testall(int count, WIN_MPI_Request *requests, int *flag, WIN_MPI_Status *statuses)
{
    struct batch batch;
    int result = open_batch(&batch, "MPI_Testall", count, requests, statuses);

    if (result) return result;
    result = native.call_MPI_Testall(count, batch.requests, flag, batch.statuses);
    return close_batch(&batch, result, statuses, has_statuses(result) && *flag ? count : 0);
}

static WIN_MPI_Result complete_some(__typeof__(MPI_Waitsome) *complete, const char *function, int count,
                                    WIN_MPI_Request *requests, int *outcount, int *indices, WIN_MPI_Status *statuses)
{
    struct batch batch;
    int result = open_batch(&batch, function, count, requests, statuses);

    if (result) return result;
    result = complete(count, batch.requests, outcount, indices, batch.statuses);
    return close_batch(&batch, result, statuses, has_statuses(result) && count ? *outcount : 0);
}

WIN_MPI_Result wrap_MPI_Waitsome(int incount, WIN_MPI_Request *requests, int *outcount, int *indices,
                                 WIN_MPI_Status *statuses)
{
    return complete_some(native.call_MPI_Waitsome, "MPI_Waitsome", incount, requests, outcount, indices, statuses);
}

WIN_MPI_Result wrap_MPI_Testsome(int incount, WIN_MPI_Request *requests, int *outcount, int *indices,
                                 WIN_MPI_Status *statuses)
{
    return complete_some(native.call_MPI_Testsome, "MPI_Testsome", incount, requests, outcount, indices, statuses);
}

WIN_MPI_Result wrap_MPI_Waitany(int count, WIN_MPI_Request *requests, int *index, WIN_MPI_Status *status)
{
    MPI_Status native_status;
    struct batch batch;
    int result = open_batch(&batch, "MPI_Waitany", count, requests, NULL);

    if (result) return result;
    result = native.call_MPI_Waitany(count, batch.requests, index, status_in(&native_status, status));
    status_out(status, &native_status);
    return close_batch(&batch, result, NULL, 0);
}

WIN_MPI_Result wrap_MPI_Testany(int count, WIN_MPI_Request *requests, int *index, int *flag, WIN_MPI_Status *status)
{
    MPI_Status native_status;
    struct batch batch;
    int result = open_batch(&batch, "MPI_Testany", count, requests, NULL);

    if (result) return result;
    result = native.call_MPI_Testany(count, batch.requests, index, flag, status_in(&native_status, status));
    status_out(status, &native_status);
    return close_batch(&batch, result, NULL, 0);
}
