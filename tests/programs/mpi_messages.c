/*
 * msmpi.dll: point to point, and derived datatypes.
 */

#include <stdlib.h>
#include <string.h>

#include "mpi_test.h"

#define MANY 100
#define UNTOUCHED 777

static void check_status(const MPI_Status *status, int source, int tag, int ints)
{
    int count = -1;

    succeed(MPI_Get_count(status, MPI_INT, &count));
    ok(status->MPI_SOURCE == source && status->MPI_TAG == tag && count == ints, "%d ints from %d with tag %d", count,
       status->MPI_SOURCE, status->MPI_TAG);
}

static void test_statuses(void)
{
    struct
    {
        MPI_Status status;
        int after;
    } got = {{.MPI_ERROR = UNTOUCHED}, UNTOUCHED};
    int sent[3] = {rank, 1, 2}, received[4], flag;
    MPI_Request request;

    succeed(MPI_Isend(sent, 3, MPI_INT, right, 5, WORLD, &request));
    succeed(MPI_Probe(MPI_ANY_SOURCE, 5, WORLD, &got.status));
    check_status(&got.status, left, 5, 3);
    succeed(MPI_Get_count(&got.status, MPI_DOUBLE, &flag));
    expect(flag, MPI_UNDEFINED);
    succeed(MPI_Recv(received, 4, MPI_INT, left, MPI_ANY_TAG, WORLD, &got.status));
    check_status(&got.status, left, 5, 3);
    expect(received[0], left);
    succeed(MPI_Wait(&request, MPI_STATUS_IGNORE));
    expect(request, MPI_REQUEST_NULL);
    succeed(MPI_Test(&request, &flag, &got.status));
    check_status(&got.status, MPI_ANY_SOURCE, MPI_ANY_TAG, 0);
    succeed(
        MPI_Sendrecv(sent, 3, MPI_INT, MPI_PROC_NULL, 0, received, 3, MPI_INT, MPI_PROC_NULL, 0, WORLD, &got.status));
    check_status(&got.status, MPI_PROC_NULL, MPI_ANY_TAG, 0);
    ok(got.status.MPI_ERROR == UNTOUCHED && got.after == UNTOUCHED, "more than the status was written");

    succeed(MPI_Irecv(received, 1, MPI_INT, left, 99, WORLD, &request));
    succeed(MPI_Cancel(&request) || MPI_Wait(&request, &got.status) || MPI_Test_cancelled(&got.status, &flag));
    expect(flag, true);
}

static void test_matched_probes(void)
{
    int received = -1, flag;
    MPI_Message message;
    MPI_Request request;
    MPI_Status status;

    succeed(MPI_Improbe(left, 11, WORLD, &flag, &message, &status) || flag || MPI_Barrier(WORLD));
    succeed(MPI_Isend(&rank, 1, MPI_INT, right, 11, WORLD, &request));
    succeed(MPI_Mprobe(MPI_ANY_SOURCE, 11, WORLD, &message, &status));
    check_status(&status, left, 11, 1);
    succeed(MPI_Mrecv(&received, 1, MPI_INT, &message, &status) || MPI_Wait(&request, MPI_STATUS_IGNORE));
    ok(received == left && message == MPI_MESSAGE_NULL, "%d arrived, and the message is %#x", received, message);
    succeed(MPI_Mprobe(MPI_PROC_NULL, 0, WORLD, &message, &status));
    expect(message, MPI_MESSAGE_NO_PROC);
}

static void test_truncation(void)
{
    int sent[2] = {0}, received, result, is_done;
    MPI_Request requests[2];
    MPI_Status statuses[2];

    succeed(MPI_Isend(sent, 2, MPI_INT, right, 6, WORLD, &requests[0]));
    expect(MPI_Recv(&received, 1, MPI_INT, left, 6, WORLD, MPI_STATUS_IGNORE), MPI_ERR_TRUNCATE);
    succeed(MPI_Wait(&requests[0], MPI_STATUS_IGNORE));
    succeed(MPI_Isend(sent, 2, MPI_INT, right, 7, WORLD, &requests[0]));
    succeed(MPI_Irecv(&received, 1, MPI_INT, left, 7, WORLD, &requests[1]));
    /* With threads, Open MPI 4.1 hangs in MPI_Waitall on a request that has already failed. */
    while (!(result = MPI_Testall(2, requests, &is_done, statuses)) && !is_done)
        continue;
    expect(result, MPI_ERR_IN_STATUS);
    expect(statuses[1].MPI_ERROR, MPI_ERR_TRUNCATE);
    succeed(MPI_Wait(&requests[0], MPI_STATUS_IGNORE));
}

/* Stores the indices of those that it has completed, and returns their count. */
static int complete(int way, int count, MPI_Request *requests, int *indices, MPI_Status *statuses)
{
    int done = 1;

    for (int i = 0; i < count; i++)
        indices[i] = i;
    if (way == 0) succeed(MPI_Waitall(count, requests, statuses));
    if (way == 1) succeed(MPI_Testall(count, requests, &done, statuses));
    if (way == 2) succeed(MPI_Waitany(count, requests, indices, statuses));
    if (way == 3) succeed(MPI_Testany(count, requests, indices, &done, statuses));
    if (way == 4) succeed(MPI_Waitsome(count, requests, &done, indices, statuses));
    if (way == 5) succeed(MPI_Testsome(count, requests, &done, indices, statuses));
    return way < 2 ? done * count : done;
}

static void test_completion(int way, int count)
{
    int received[MANY], indices[MANY];
    MPI_Request requests[MANY];
    MPI_Status statuses[MANY];

    for (int i = 0; i < count; i++)
        succeed(MPI_Irecv(&received[i], 1, MPI_INT, left, i, WORLD, &requests[i]));
    succeed(MPI_Barrier(WORLD));
    for (int i = count - 1; i >= 0; i--)
        succeed((i % 2 ? MPI_Rsend : MPI_Send)(&i, 1, MPI_INT, right, i, WORLD));
    for (int waiting = count, done; waiting > 0; waiting -= done)
    {
        done = complete(way, count, requests, indices, statuses);
        for (int i = 0; i < done; i++)
        {
            check_status(&statuses[i], left, indices[i], 1);
            ok(received[indices[i]] == indices[i] && requests[indices[i]] == MPI_REQUEST_NULL, "way %d failed", way);
        }
    }
    if (way >= 4) expect(complete(way, count, requests, indices, statuses), MPI_UNDEFINED);
}

static void test_persistent(void)
{
    MPI_Request requests[2];
    int sent, received;

    succeed(MPI_Recv_init(&received, 1, MPI_INT, left, 8, WORLD, &requests[0]));
    succeed(MPI_Send_init(&sent, 1, MPI_INT, right, 8, WORLD, &requests[1]));
    for (sent = 0; sent < 4; sent++)
    {
        succeed(sent % 2 ? MPI_Startall(2, requests) : MPI_Start(&requests[0]) || MPI_Start(&requests[1]));
        succeed(MPI_Waitall(2, requests, MPI_STATUSES_IGNORE));
        expect(received, sent);
    }
    succeed(MPI_Request_free(&requests[0]) || MPI_Request_free(&requests[1]));
    expect(requests[1], MPI_REQUEST_NULL);
}

static void test_buffered(void)
{
    static char sent[100000], received[sizeof(sent)], buffer[sizeof(sent) + MPI_BSEND_OVERHEAD];
    void *address;
    int size;

    sent[sizeof(sent) - 1] = 9;
    succeed(MPI_Buffer_attach(buffer, sizeof(buffer)));
    succeed(MPI_Bsend(sent, sizeof(sent), MPI_CHAR, right, 9, WORLD));
    succeed(MPI_Recv(received, sizeof(sent), MPI_CHAR, left, 9, WORLD, MPI_STATUS_IGNORE));
    succeed(MPI_Buffer_detach(&address, &size));
    ok(address == buffer && size == sizeof(buffer) && received[sizeof(sent) - 1] == 9, "%d bytes came back", size);
}

/* Microsoft's handles hold the size in their second byte. */
static void test_predefined_sizes(void)
{
    int known = 0, size;

    for (int index = 1; index < 0x40; index++)
    {
        for (int bytes = 1; bytes <= 32; bytes *= 2)
        {
            if (MPI_Type_size(0x4c000000 | bytes << 8 | index, &size)) continue;
            ok(size == bytes, "type %#x has %d bytes, not %d", index, size, bytes);
            known++;
        }
    }
    expect(known, 54);
}

/* Sends one element of the type from the numbers 0 to 23, which arrive as plain ints. */
static void check_selection(MPI_Datatype type, const char *expected)
{
    int numbers[24], got[24], count = 0;
    MPI_Status status;

    for (int i = 0; i < 24; i++)
        numbers[i] = i;
    succeed(MPI_Type_commit(&type));
    succeed(MPI_Sendrecv(numbers, 1, type, right, 10, got, 24, MPI_INT, left, 10, WORLD, &status));
    succeed(MPI_Get_elements(&status, MPI_INT, &count));
    for (int i = 0; i < count; i++)
        expect(got[i], strtol(expected, (char **)&expected, 10));
    ok(!*expected, "%s did not arrive", expected);
    succeed(MPI_Type_free(&type));
}

static void test_derived_types(void)
{
    const int sizes[] = {4, 6}, part[] = {2, 2}, start[] = {1, 2};
    MPI_Aint lower = 0, extent = 0;
    MPI_Datatype type, resized;

    succeed(MPI_Type_vector(3, 1, 6, MPI_LONG, &type));
    succeed(MPI_Type_create_resized(type, -4, 12, &resized));
    succeed(MPI_Type_lb(resized, &lower) || MPI_Type_ub(resized, &extent) || MPI_Type_free(&resized));
    ok(lower == -4 && extent == 8, "the bounds are %d and %d", (int)lower, (int)extent);
    check_selection(type, "0 6 12");
    succeed(MPI_Type_create_subarray(2, sizes, part, start, MPI_ORDER_C, MPI_INT, &type));
    check_selection(type, "8 9 14 15");
    succeed(MPI_Type_create_subarray(2, sizes, part, start, MPI_ORDER_FORTRAN, MPI_INT, &type));
    check_selection(type, "9 10 13 14");
    succeed(MPI_Type_create_darray(4, 3, 2, sizes, (int[]){MPI_DISTRIBUTE_BLOCK, MPI_DISTRIBUTE_CYCLIC},
                                   (int[]){MPI_DISTRIBUTE_DFLT_DARG, 1}, part, MPI_ORDER_C, MPI_INT, &type));
    check_selection(type, "13 15 17 19 21 23");
    succeed(MPI_Type_create_struct(2, (int[]){2, 1}, (MPI_Aint[]){8, 40}, (MPI_Datatype[]){MPI_LONG, MPI_INT}, &type));
    check_selection(type, "2 3 10");
    succeed(MPI_Type_hindexed(2, (int[]){1, 2}, (MPI_Aint[]){20, 0}, MPI_INT, &type));
    check_selection(type, "5 0 1");
}

void test_messages(void)
{
    test_statuses();
    test_matched_probes();
    test_truncation();
    for (int way = 0; way < 12; way++)
        test_completion(way / 2, way % 2 ? MANY : 3);
    test_persistent();
    test_buffered();
    test_predefined_sizes();
    test_derived_types();
}
