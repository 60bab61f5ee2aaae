/*
 * msmpi.dll: what datatypes tell of themselves.
 */

#include <string.h>

#include "mpi_test.h"

#define ROOM 16

static struct contents
{
    int combiner, integers[ROOM];
    MPI_Aint addresses[ROOM];
    MPI_Datatype parts[ROOM];
} got;

/* It frees the type. */
static void take_apart(MPI_Datatype type, int combiner)
{
    int counts[3];

    got = (struct contents){0};
    succeed(MPI_Type_get_envelope(type, &counts[0], &counts[1], &counts[2], &got.combiner));
    expect(got.combiner, combiner);
    expect(MPI_Type_get_contents(type, ROOM, ROOM, 0, got.integers, got.addresses, got.parts), MPI_ERR_ARG);
    succeed(MPI_Type_get_contents(type, ROOM, ROOM, ROOM, got.integers, got.addresses, got.parts));
    expect(got.parts[counts[2]], 0);
    succeed(MPI_Type_free(&type));
}

/* Each of a pair is the same type to Open MPI. */
static void test_parts_keep_their_names(void)
{
    const MPI_Datatype parts[] = {MPI_LONG, MPI_INT32_T, MPI_LONG_DOUBLE, MPI_DOUBLE, MPI_LONG_INT, MPI_2INT};
    MPI_Datatype record = 0, strided = 0, outer = 0;
    int size = 0;

    succeed(MPI_Type_create_struct(6, (int[]){1, 1, 1, 1, 1, 1}, (MPI_Aint[]){0, 4, 8, 16, 24, 32}, parts, &record));
    succeed(MPI_Type_create_hvector(2, 1, 64, record, &strided) || MPI_Type_dup(strided, &outer));
    succeed(MPI_Type_size(outer, &size) || MPI_Type_free(&record) || MPI_Type_free(&strided));
    expect(size, 80);
    take_apart(outer, MPI_COMBINER_DUP);
    take_apart(got.parts[0], MPI_COMBINER_HVECTOR);
    expect(got.addresses[0], 64);
    take_apart(got.parts[0], MPI_COMBINER_STRUCT);
    succeed(memcmp(got.parts, parts, sizeof(parts)));
    succeed(MPI_Type_get_envelope(MPI_LONG, &size, &size, &size, &got.combiner));
    expect(got.combiner, MPI_COMBINER_NAMED);
}

static void test_constants_come_back(void)
{
    const int given[] = {4,
                         3,
                         2,
                         4,
                         6,
                         MPI_DISTRIBUTE_BLOCK,
                         MPI_DISTRIBUTE_CYCLIC,
                         MPI_DISTRIBUTE_DFLT_DARG,
                         1,
                         2,
                         2,
                         MPI_ORDER_FORTRAN};
    MPI_Datatype type = 0;

    succeed(MPI_Type_create_darray(4, 3, 2, given + 3, given + 5, given + 7, given + 9, given[11], MPI_WCHAR, &type));
    take_apart(type, MPI_COMBINER_DARRAY);
    succeed(memcmp(got.integers, given, sizeof(given)));
    expect(got.parts[0], MPI_WCHAR);
    succeed(MPI_Type_create_subarray(1, (int[]){4}, (int[]){2}, (int[]){1}, MPI_ORDER_C, MPI_INT, &type));
    take_apart(type, MPI_COMBINER_SUBARRAY);
    expect(got.integers[4], MPI_ORDER_C);
}

static void test_bound_markers(void)
{
    MPI_Aint start = 0, extent = 0;
    MPI_Datatype type = 0;

    succeed(MPI_Type_struct(3, (int[]){1, 1, 1}, (MPI_Aint[]){-8, 0, 20}, (MPI_Datatype[]){MPI_LB, MPI_LONG, MPI_UB},
                            &type));
    succeed(MPI_Type_get_extent(type, &start, &extent));
    ok(start == -8 && extent == 28, "it has %d bytes from %d", (int)extent, (int)start);
    take_apart(type, MPI_COMBINER_STRUCT);
    expect(got.parts[2], MPI_UB);
}

static void test_external_form(void)
{
    unsigned char packed[8] = {0};
    MPI_Aint position = 0;

    succeed(MPI_Pack_external("external32", &(int32_t){0x01020304}, 1, MPI_LONG, packed, sizeof(packed), &position));
    ok(position == 4 && packed[0] == 1 && packed[3] == 4, "%d bytes, from %d", (int)position, packed[0]);
}

void test_queries(void)
{
    test_parts_keep_their_names();
    test_constants_come_back();
    test_bound_markers();
    test_external_form();
}
