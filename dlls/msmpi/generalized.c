/*
 * Generalized requests.
 */

#include <stdlib.h>

#include "native.h"

struct operation
{
    int(WIN64_ABI *query)(void *extra_state, WIN_MPI_Status *status);
    int(WIN64_ABI *release)(void *extra_state);
    int(WIN64_ABI *cancel)(void *extra_state, int complete);
    void *extra_state;
};

static int query_operation(void *state, MPI_Status *native_status)
{
    const struct operation *operation = state;
    WIN_MPI_Status status = {0};
    int result;

    if (!operation->query) return MPI_SUCCESS;
    copy_status_out(&status, native_status);
    result = error_in(operation->query(operation->extra_state, &status));
    copy_status_in(native_status, &status)->MPI_ERROR = result;
    return result;
}

static int release_operation(void *state)
{
    struct operation operation = *(struct operation *)state;

    free(state);
    if (operation.release) keep_callback_error(operation.release(operation.extra_state));
    return MPI_SUCCESS;
}

static int cancel_operation(void *state, int complete)
{
    const struct operation *operation = state;

    return operation->cancel ? error_in(operation->cancel(operation->extra_state, complete)) : MPI_SUCCESS;
}

WIN_MPI_Result wrap_MPI_Grequest_start(WIN_MPI_Grequest_query_function query_fn, WIN_MPI_Grequest_free_function free_fn,
                                       WIN_MPI_Grequest_cancel_function cancel_fn, void *extra_state,
                                       WIN_MPI_Request *request)
{
    struct operation *operation;
    MPI_Request started;
    int result;

    if (!is_running) return refuse_idle("MPI_Grequest_start");
    if (!request) return raise_error(MPI_ERR_ARG);
    if (!(operation = malloc(sizeof(*operation)))) return raise_error(MPI_ERR_NO_MEM);
    *operation = (struct operation){(void *)query_fn, (void *)free_fn, (void *)cancel_fn, extra_state};
    result = native.call_MPI_Grequest_start(query_operation, release_operation, cancel_operation, operation, &started);
    if (result)
        free(operation);
    else
        *request = request_out(started);
    return result_out(result);
}
