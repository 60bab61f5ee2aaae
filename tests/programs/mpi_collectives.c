/*
 * msmpi.dll: collectives and reductions. An int32_t stands for Windows' long.
 */

#include "mpi_test.h"

static int ones[MAX_RANKS], places[MAX_RANKS], byte_places[MAX_RANKS], sent[MAX_RANKS], got[MAX_RANKS];
static MPI_Request request;

/* Each element names its sender and its place. */
static void refill(void)
{
    for (int i = 0; i < ranks; i++)
        sent[i] = got[i] = 10 * rank + i;
}

static void check_transposed(void)
{
    succeed(MPI_Wait(&request, MPI_STATUS_IGNORE));
    for (int i = 0; i < ranks; i++)
        expect(got[i], 10 * i + rank);
    refill();
}

static void test_all_to_all(void)
{
    MPI_Datatype types[MAX_RANKS], own;

    succeed(MPI_Type_contiguous(1, MPI_INT, &own) || MPI_Type_commit(&own));
    for (int i = 0; i < ranks; i++)
        types[i] = i % 2 ? own : MPI_LONG;
    refill();
    for (int is_in_place = 0; is_in_place < 2; is_in_place++)
    {
        const void *from = is_in_place ? MPI_IN_PLACE : sent;
        const MPI_Datatype *from_types = is_in_place ? (MPI_Datatype *)8 : types;

        succeed(MPI_Alltoall(from, 1, MPI_LONG, got, 1, MPI_LONG, WORLD));
        check_transposed();
        succeed(MPI_Alltoallv(from, ones, places, own, got, ones, places, MPI_INT, WORLD));
        check_transposed();
        succeed(MPI_Alltoallw(from, ones, byte_places, from_types, got, ones, byte_places, types, WORLD));
        check_transposed();
        succeed(MPI_Ialltoall(from, 1, MPI_INT, got, 1, MPI_INT, WORLD, &request));
        check_transposed();
        succeed(MPI_Ialltoallv(from, ones, places, MPI_INT, got, ones, places, own, WORLD, &request));
        check_transposed();
        succeed(MPI_Ialltoallw(from, ones, byte_places, from_types, got, ones, byte_places, types, WORLD, &request));
        check_transposed();
    }
    succeed(MPI_Type_free(&own));
}

/* What counts only at the root is nonsense elsewhere. */
static void test_rooted(void)
{
    for (int root = 0; root < ranks; root++)
        succeed(MPI_Gatherv(&sent[root], 1, MPI_INT, got, ones, places, root == rank ? MPI_INT : 0, root, WORLD));
    check_transposed();
    for (int root = 0; root < ranks; root++)
        succeed(MPI_Scatter(sent, 1, root == rank ? MPI_INT : 0, root == rank ? MPI_IN_PLACE : &got[root], 1, MPI_INT,
                            root, WORLD));
    check_transposed();
    succeed(MPI_Allgather(MPI_IN_PLACE, 0, MPI_DATATYPE_NULL, got, 1, MPI_INT, WORLD));
    for (int i = 0; i < ranks; i++)
        expect(got[i], 11LL * i);
}

static void test_built_in_reductions(void)
{
    int32_t longs[3] = {-1, rank, 12345};
    double long_doubles[2] = {rank + 0.5, 7};
    struct
    {
        int32_t value, index;
    } pairs[2] = {{-rank, rank}, {rank, rank}};
    int sum;

    succeed(MPI_Allreduce(MPI_IN_PLACE, longs, 2, MPI_LONG, MPI_SUM, WORLD));
    ok(longs[0] == -ranks && longs[1] == ranks * (ranks - 1) / 2 && longs[2] == 12345, "the sums are %d, %d", longs[0],
       longs[1]);
    succeed(MPI_Allreduce(MPI_IN_PLACE, long_doubles, 1, MPI_LONG_DOUBLE, MPI_MAX, WORLD));
    ok(long_doubles[0] == ranks - 0.5 && long_doubles[1] == 7, "the greatest is %g", long_doubles[0]);
    succeed(MPI_Allreduce(MPI_IN_PLACE, pairs, 2, MPI_LONG_INT, MPI_MINLOC, WORLD));
    ok(pairs[0].index == ranks - 1 && !pairs[1].index, "the least are at %d, %d", pairs[0].index, pairs[1].index);
    succeed(MPI_Scan(&ones[0], &sum, 1, MPI_INT, MPI_SUM, WORLD));
    expect(sum, rank + 1);
    refill();
    succeed(MPI_Reduce_scatter(sent, &sum, ones, MPI_INT, MPI_MAX, WORLD));
    expect(sum, 10 * (ranks - 1) + rank);
}

static void test_each_operation(void)
{
    const MPI_Op ops[] = {MPI_MAX,  MPI_MIN, MPI_SUM, MPI_PROD, MPI_LAND,
                          MPI_BAND, MPI_LOR, MPI_BOR, MPI_LXOR, MPI_BXOR};
    const int results[] = {12, 10, 22, 120, 1, 8, 1, 14, 0, 6};

    for (size_t i = 0; i < ARRAY_SIZE(ops); i++)
    {
        int value = 10;

        succeed(MPI_Reduce_local(&(int){12}, &value, 1, MPI_UNSIGNED_LONG, ops[i]));
        expect(value, results[i]);
    }
}

static MPI_Datatype expected_type;

/* It does not commute. */
static void append_digits(void *first, void *second, int *count, MPI_Datatype *type)
{
    int scale = 10;

    ok(*type == expected_type && *count == 1, "the reduction got %d of type %#x", *count, *type);
    while (scale <= *(int *)second)
        scale *= 10;
    *(int *)second += *(int *)first * scale;
}

static void keep_first(void *first, void *second, int *count, MPI_Datatype *type)
{
    *(int *)second = *(int *)first;
}

static void test_own_reductions(void)
{
    int digit = rank + 1, digits = 0, result = 0;
    MPI_Op append = 0, keep = 0;

    for (int i = 1; i <= ranks; i++)
        digits = 10 * digits + i;
    for (int round = 0; round < 300; round++)
    {
        expected_type = round % 2 ? MPI_LONG : MPI_INT32_T;
        succeed(MPI_Op_create(append_digits, false, &append) || MPI_Op_create(keep_first, false, &keep));
        succeed(MPI_Iallreduce(&digit, &result, 1, expected_type, append, WORLD, &request));
        succeed(MPI_Op_free(&append) || MPI_Wait(&request, MPI_STATUS_IGNORE));
        expect(result, digits);
        succeed(MPI_Allreduce(&digit, &result, 1, MPI_INT, keep, WORLD) || MPI_Op_free(&keep));
        expect(result, 1);
    }
    expect(keep, MPI_OP_NULL);
}

void test_collectives(void)
{
    request = MPI_REQUEST_NULL;
    for (int i = 0; i < MAX_RANKS; i++)
    {
        ones[i] = 1;
        places[i] = i;
        byte_places[i] = i * (int)sizeof(int);
    }
    test_all_to_all();
    test_rooted();
    test_built_in_reductions();
    test_each_operation();
    test_own_reductions();
}
