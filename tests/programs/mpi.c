/*
 * msmpi.dll: start-up, communicators, topologies and errors.
 *
 * Usage: mpi [abort|fatal]
 */

#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <windows.h>
#endif

#include "mpi_test.h"

#define CANARY 0x5a

int rank, ranks, left, right;

static void test_state(int is_initialized, int is_finalized)
{
    int flag = -1;

    succeed(MPI_Initialized(&flag));
    expect(flag, is_initialized);
    succeed(MPI_Finalized(&flag));
    expect(flag, is_finalized);
    if (is_initialized == is_finalized) expect(MPI_Comm_rank(WORLD, &flag), MPI_ERR_OTHER);
}

static void test_environment(void)
{
    char text[MPI_MAX_ERROR_STRING + 1];
    double start = MPI_Wtime();
    int length, other, *value;

    memset(text, CANARY, sizeof(text));
    succeed(MPI_Get_library_version(text, &length));
    ok(length == (int)strlen(text) && text[MPI_MAX_LIBRARY_VERSION_STRING] == CANARY, "the version has %d bytes",
       length);
    succeed(MPI_Get_processor_name(text, &length));
    ok(length && length == (int)strlen(text) && text[MPI_MAX_PROCESSOR_NAME] == CANARY, "the name has %d bytes",
       length);
    succeed(MPI_Error_string(MPI_ERR_TRUNCATE, text, &length));
    ok(strstr(text, "TRUNCATE"), "the error reads %s", text);
    succeed(MPI_Get_version(&length, &other));
    expect(length, 2);
    succeed(MPI_Query_thread(&other));
    expect(other, MPI_THREAD_MULTIPLE);
    succeed(MPI_Comm_get_attr(WORLD, MPI_TAG_UB, &value, &other));
    ok(other && *value >= 32767, "the greatest tag is %d", *value);
    succeed(MPI_Comm_get_attr(WORLD, MPI_HOST, &value, &other));
    expect(*value, MPI_PROC_NULL);
    ok(MPI_Wtime() > start && MPI_Wtime() < start + 600 && MPI_Wtick() > 0, "the clock went from %g", start);
}

static void test_communicators(void)
{
    MPI_Comm copy, half, node, none;
    char name[MPI_MAX_OBJECT_NAME];
    int value;

    succeed(MPI_Comm_dup(WORLD, &copy));
    succeed(MPI_Comm_compare(WORLD, copy, &value));
    expect(value, MPI_CONGRUENT);
    succeed(MPI_Comm_set_name(copy, "copy"));
    succeed(MPI_Comm_get_name(copy, name, &value));
    expect(strcmp(name, "copy"), 0);
    succeed(MPI_Comm_split(copy, rank % 2, -rank, &half));
    succeed(MPI_Comm_rank(half, &value));
    expect(value, (ranks - 1 - rank) / 2);
    succeed(MPI_Comm_split(copy, MPI_UNDEFINED, 0, &none));
    expect(none, MPI_COMM_NULL);
    succeed(MPI_Comm_split_type(WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node));
    succeed(MPI_Comm_size(node, &value));
    expect(value, ranks);
    succeed(MPI_Comm_free(&copy) || MPI_Comm_free(&half) || MPI_Comm_free(&node));
    expect(half, MPI_COMM_NULL);
}

static void test_intercommunicator(void)
{
    int value = rank ? -1 : 42;
    MPI_Comm half, both;

    succeed(MPI_Comm_split(WORLD, rank % 2, rank, &half));
    succeed(MPI_Intercomm_create(half, 0, WORLD, !(rank % 2), 7, &both));
    succeed(MPI_Bcast(&value, 1, MPI_INT, rank % 2 ? 0 : rank ? MPI_PROC_NULL : MPI_ROOT, both));
    expect(value, rank % 2 || !rank ? 42 : -1);
    succeed(MPI_Comm_free(&both) || MPI_Comm_free(&half));
}

static void test_groups(void)
{
    int translated[3], range[1][3] = {{ranks - 1, ranks - 1, 1}}, value;
    MPI_Group all, last, nobody;
    MPI_Comm alone;

    succeed(MPI_Comm_group(WORLD, &all));
    succeed(MPI_Group_range_incl(all, 1, (void *)range, &last));
    succeed(MPI_Group_translate_ranks(all, 3, (int[]){ranks - 1, MPI_PROC_NULL, 0}, last, translated));
    expect(translated[0], 0);
    expect(translated[1], MPI_PROC_NULL);
    expect(translated[2], ranks > 1 ? MPI_UNDEFINED : 0);
    succeed(MPI_Group_difference(last, all, &nobody));
    expect(nobody, MPI_GROUP_EMPTY);
    succeed(MPI_Group_compare(last, all, &value));
    expect(value, ranks > 1 ? MPI_UNEQUAL : MPI_IDENT);
    succeed(MPI_Comm_create(WORLD, last, &alone));
    expect(alone != MPI_COMM_NULL, rank == ranks - 1);
    succeed(MPI_Group_free(&all) || MPI_Group_free(&last));
    expect(all, MPI_GROUP_NULL);
}

static void test_topology(void)
{
    int sides[2] = {0, 1}, place[2], from, to, kind;
    MPI_Comm grid;

    succeed(MPI_Dims_create(ranks, 2, sides));
    succeed(MPI_Cart_create(WORLD, 2, sides, (int[]){0, 1}, 0, &grid));
    succeed(MPI_Topo_test(grid, &kind));
    expect(kind, MPI_CART);
    succeed(MPI_Topo_test(WORLD, &kind));
    expect(kind, MPI_UNDEFINED);
    succeed(MPI_Cart_coords(grid, rank, 2, place));
    expect(place[0], rank);
    succeed(MPI_Cart_shift(grid, 0, 1, &from, &to));
    expect(from, rank ? rank - 1 : MPI_PROC_NULL);
    expect(to, rank < ranks - 1 ? rank + 1 : MPI_PROC_NULL);
    succeed(MPI_Comm_free(&grid));
}

static MPI_Comm failed_comm;
static int failure;

static void note_failure(MPI_Comm *comm, int *error, ...)
{
    failed_comm = *comm;
    failure = *error;
}

static void test_error_handlers(void)
{
    MPI_Errhandler handler, got;
    MPI_Comm comm;

    succeed(MPI_Comm_dup(WORLD, &comm));
    succeed(MPI_Comm_get_errhandler(comm, &got));
    expect(got, MPI_ERRORS_RETURN);
    succeed(MPI_Errhandler_free(&got));
    succeed(MPI_Comm_create_errhandler((void *)note_failure, &handler));
    succeed(MPI_Errhandler_set(comm, handler));
    expect(MPI_Bcast(&failure, 1, MPI_INT, ranks, comm), MPI_ERR_ROOT);
    ok(failed_comm == comm && failure == MPI_ERR_ROOT, "the handler got %#x and %d", failed_comm, failure);
    succeed(MPI_Comm_call_errhandler(comm, MPI_ERR_REQUEST));
    expect(failure, MPI_ERR_REQUEST);
    succeed(MPI_Errhandler_free(&handler) || MPI_Comm_free(&comm));
}

static void test_errors(void)
{
    MPI_Request nonsense = 12345;
    MPI_Datatype type, stale;
    int value;

    expect(MPI_Send(&value, 1, MPI_INT, ranks, 0, WORLD), MPI_ERR_RANK);
    expect(MPI_Send(&value, 1, MPI_INT, 0, MPI_ANY_TAG, WORLD), MPI_ERR_TAG);
    expect(MPI_Send(&value, 1, WORLD, 0, 0, WORLD), MPI_ERR_TYPE);
    expect(MPI_Comm_size(MPI_INT, &value), MPI_ERR_COMM);
    expect(MPI_Comm_dup(WORLD, NULL), MPI_ERR_ARG);
    expect(MPI_Allreduce(MPI_IN_PLACE, &value, 1, MPI_INT, 0, WORLD), MPI_ERR_OP);
    expect(MPI_Wait(&nonsense, MPI_STATUS_IGNORE), MPI_ERR_REQUEST);
    expect(MPI_Waitall(1, &nonsense, MPI_STATUSES_IGNORE), MPI_ERR_REQUEST);
    expect(MPI_Alloc_mem(8, 7, &(void *){NULL}), MPI_ERR_INFO);
    succeed(MPI_Type_contiguous(2, MPI_INT, &type));
    stale = type;
    succeed(MPI_Type_free(&type));
    expect(MPI_Type_size(stale, &value), MPI_ERR_TYPE);
    succeed(MPI_Error_class(MPI_ERR_TRUNCATE, &value));
    expect(value, MPI_ERR_TRUNCATE);
}

static void exchange_on_thread(int index)
{
    for (int round = 0, got; round < 50; round++)
    {
        MPI_Request requests[2];

        succeed(MPI_Irecv(&got, 1, MPI_INT, left, index, WORLD, &requests[0]));
        succeed(MPI_Isend(&round, 1, MPI_INT, right, index, WORLD, &requests[1]));
        succeed(MPI_Waitall(2, requests, MPI_STATUSES_IGNORE));
        expect(got, round);
    }
}

/* This works only through Wine's signal handlers and signal stack. */
static void test_exceptions(void)
{
#ifdef _WIN32
    ok(IsBadReadPtr((void *)0x100, 1), "an access violation was not caught");
#endif
}

int main(int argc, char **argv)
{
    int level;

    test_state(false, false);
    succeed(MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &level));
    expect(level, MPI_THREAD_MULTIPLE);
    test_state(true, false);
    test_exceptions();
    succeed(MPI_Comm_rank(WORLD, &rank));
    succeed(MPI_Comm_size(WORLD, &ranks));
    left = (rank + ranks - 1) % ranks;
    right = (rank + 1) % ranks;
    if (has_argument(argc, argv, "abort") && !rank) MPI_Abort(WORLD, 37);
    if (has_argument(argc, argv, "fatal") && !rank) MPI_Send(&level, 1, MPI_INT, ranks, 0, WORLD);

    succeed(MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN));
    succeed(MPI_Barrier(WORLD));
    test_environment();
    test_communicators();
    if (ranks > 1) test_intercommunicator();
    test_groups();
    test_topology();
    test_error_handlers();
    test_errors();
    test_messages();
    test_collectives();
    succeed(MPI_Barrier(WORLD));
    run_threads(3, exchange_on_thread);
    succeed(MPI_Finalize());
    test_state(true, true);
    test_exceptions();
    return finish_tests();
}
