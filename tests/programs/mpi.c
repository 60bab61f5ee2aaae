/*
 * msmpi.dll: start-up, communicators, topologies and errors.
 *
 * Usage: mpi [abort|fatal|spawn|file]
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
    ok(!strncmp(text, "Microsoft MPI 10.1", 18) && text[length - 1] == ')', "the version is %s", text);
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

static int spawn(MPI_Comm comm)
{
    return MPI_Comm_spawn("mpi.exe", NULL, 1, MPI_INFO_NULL, 0, comm, &(MPI_Comm){0}, NULL);
}

static void test_error_handlers(void)
{
    MPI_Errhandler handler, got;
    int added_class = 0, added = 0;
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
    expect(spawn(comm), MPI_ERR_UNSUPPORTED_OPERATION);
    expect(failure, MPI_ERR_UNSUPPORTED_OPERATION);
    succeed(MPI_Comm_get_parent(&failed_comm));
    expect(failed_comm, MPI_COMM_NULL);

    succeed(MPI_Add_error_class(&added_class) || MPI_Add_error_code(added_class, &added));
    succeed(MPI_Comm_call_errhandler(comm, added) || MPI_Error_class(failure, &failure));
    ok(failure == added_class && added_class > MPI_ERR_LASTCODE, "the class %d came back as %d", added_class, failure);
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

static void test_graphs(void)
{
    int index[MAX_RANKS], edges[MAX_RANKS], from = -1, to = -1, weights[2] = {0}, is_weighted;
    MPI_Comm ring;

    for (int i = 0; i < ranks; i++)
        edges[i] = (index[i] = i + 1) % ranks;
    succeed(MPI_Graph_create(WORLD, ranks, index, edges, false, &ring));
    succeed(MPI_Graph_neighbors(ring, rank, 1, &to) || MPI_Topo_test(ring, &from) || MPI_Comm_free(&ring));
    ok(to == right && from == MPI_GRAPH, "the neighbour is %d, in a topology of kind %d", to, from);
    for (int has_weights = 0; has_weights < 2; has_weights++)
    {
        const int *given = has_weights ? &(int){7} : MPI_UNWEIGHTED;

        succeed(MPI_Dist_graph_create_adjacent(WORLD, 1, &left, given, 1, &right, given, MPI_INFO_NULL, false, &ring));
        succeed(MPI_Dist_graph_neighbors_count(ring, &from, &to, &is_weighted));
        expect(is_weighted, has_weights);
        succeed(MPI_Dist_graph_neighbors(ring, 1, &from, has_weights ? weights : MPI_UNWEIGHTED, 1, &to,
                                         has_weights ? weights + 1 : MPI_UNWEIGHTED));
        ok(from == left && to == right && weights[1] == 7 * has_weights, "%d and %d, of weight %d", from, to,
           weights[1]);
        succeed(MPI_Comm_free(&ring));
    }
}

/* The first waits for a message that the second sends only once it has the lock. */
static void take_turns(int index)
{
    static MPI_Request request;
    static int got, sent = 5;
    static _Atomic bool is_waiting;
    void *queue[2];
    int count = -1;

    while (index && !is_waiting)
        continue;
    MSMPI_Queuelock_acquire((MSMPI_Lock_queue *)queue);
    if (index)
        succeed(MPI_Send(&sent, 1, MPI_INT, 0, 0, MPI_COMM_SELF) || MPI_Wait(&request, MPI_STATUS_IGNORE) ||
                got != sent);
    else
    {
        succeed(MPI_Irecv(&got, 1, MPI_INT, 0, 0, MPI_COMM_SELF, &request));
        is_waiting = true;
        succeed(MSMPI_Waitsome_interruptible(1, &request, &count, &(int){0}, MPI_STATUSES_IGNORE) || count);
    }
    MSMPI_Queuelock_release((MSMPI_Lock_queue *)queue);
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
    if (has_argument(argc, argv, "spawn")) spawn(WORLD);
    if (has_argument(argc, argv, "file") && !MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL))
        MPI_Register_datarep("own", NULL, NULL, NULL, NULL);

    succeed(MPI_Comm_set_errhandler(WORLD, MPI_ERRORS_RETURN));
    succeed(MPI_Barrier(WORLD));
    test_environment();
    test_communicators();
    if (ranks > 1) test_intercommunicator();
    test_groups();
    test_topology();
    test_graphs();
    test_error_handlers();
    test_errors();
    test_messages();
    test_collectives();
    test_objects();
    test_queries();
    test_windows();
    test_files();
    succeed(MPI_Barrier(WORLD));
    run_threads(3, exchange_on_thread);
    run_threads(2, take_turns);
    succeed(MPI_Finalize());
    test_state(true, true);
    test_exceptions();
    return finish_tests();
}
