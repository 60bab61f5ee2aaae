/*
 * What a datatype tells of itself, in Microsoft's types and constants.
 */

#include <stdlib.h>

#include "native.h"

/* A stand-in is a vector of one element, whose stride thus means nothing. We put this there, with the handle, and so
 * know the copies that Open MPI makes of it. */
#define STAND_IN_MARK 0x4d534d5000000000
#define HANDLE_BITS 0xffffffff

static MPI_Datatype stand_ins[PLACES];

int stand_ins_start(void)
{
    int result = MPI_SUCCESS;

    for (const struct pair *pair = datatype_kind.listed; pair < datatype_kind.listed + datatype_kind.count; pair++)
    {
        MPI_Datatype *stand_in = &stand_ins[place_of(pair->handle)];

        if (result || datatype_out(pair->native) == pair->handle) continue;
        result = native.call_MPI_Type_create_hvector(1, 1, STAND_IN_MARK | (pair->handle & HANDLE_BITS), pair->native,
                                                     stand_in)
                     ?: native.call_MPI_Type_commit(stand_in);
    }
    return result;
}

MPI_Datatype distinct_datatype_in(WIN_MPI_Datatype datatype)
{
    MPI_Datatype stand_in = is_predefined(&datatype_kind, datatype) ? stand_ins[place_of(datatype)] : NULL;

    return stand_in ?: datatype_in(datatype);
}

WIN_MPI_Datatype distinct_datatype_out(MPI_Datatype datatype)
{
    for (const struct pair *pair = datatype_kind.listed; pair < datatype_kind.listed + datatype_kind.count; pair++)
        if (stand_ins[place_of(pair->handle)] == datatype) return (WIN_MPI_Datatype)pair->handle;
    return datatype_out(datatype);
}

struct envelope
{
    int integers, addresses, datatypes, combiner;
};

static int get_envelope(MPI_Datatype datatype, struct envelope *envelope)
{
    return native.call_MPI_Type_get_envelope(datatype, &envelope->integers, &envelope->addresses, &envelope->datatypes,
                                             &envelope->combiner);
}

/* Takes over a type that MPI_Type_get_contents has given. */
static WIN_MPI_Datatype part_out(MPI_Datatype part)
{
    struct envelope envelope;
    MPI_Datatype element;
    MPI_Aint stride;

    if (get_envelope(part, &envelope) || envelope.combiner != MPI_COMBINER_HVECTOR ||
        native.call_MPI_Type_get_contents(part, 2, 1, 1, (int[2]){0}, &stride, &element))
        return datatype_out(part);
    if ((stride & ~(MPI_Aint)HANDLE_BITS) == STAND_IN_MARK)
    {
        native.call_MPI_Type_free(&part);
        return (WIN_MPI_Datatype)stride;
    }
    /* Only a derived type with parts of its own comes as a copy. */
    if (!get_envelope(element, &envelope) && envelope.datatypes) native.call_MPI_Type_free(&element);
    return datatype_out(part);
}

static void integers_out(int *integers, const struct envelope *envelope)
{
    if (envelope->combiner == MPI_COMBINER_SUBARRAY || envelope->combiner == MPI_COMBINER_DARRAY)
        integers[envelope->integers - 1] = order_out(integers[envelope->integers - 1]);
    if (envelope->combiner != MPI_COMBINER_DARRAY) return;

    /* Behind the size, the rank and the count of dimensions come their sizes, distributions and block sizes. */
    for (int dimensions = integers[2], i = 3 + dimensions; i < 3 + 2 * dimensions; i++)
    {
        integers[i] = distribution_out(integers[i]);
        integers[i + dimensions] = block_size_out(integers[i + dimensions]);
    }
}

WIN_MPI_Result wrap_MPI_Type_get_contents(WIN_MPI_Datatype datatype, int max_integers, int max_addresses,
                                          int max_datatypes, int *integers, WIN_MPI_Aint *addresses,
                                          WIN_MPI_Datatype *datatypes)
{
    struct envelope envelope;
    MPI_Datatype *parts;
    int result;

    if (!is_running) return refuse_idle("MPI_Type_get_contents");
    if ((result = get_envelope(datatype_in(datatype), &envelope))) return result_out(result);
    if (envelope.combiner == MPI_COMBINER_NAMED) return raise_error(MPI_ERR_TYPE);
    if (max_integers < envelope.integers || max_addresses < envelope.addresses || max_datatypes < envelope.datatypes ||
        (envelope.datatypes && !datatypes))
        return raise_error(MPI_ERR_ARG);
    if (!(parts = calloc(envelope.datatypes + 1, sizeof(MPI_Datatype)))) return raise_error(MPI_ERR_NO_MEM);

    /* Open MPI takes the room that it is told of to be full. */
    result = native.call_MPI_Type_get_contents(datatype_in(datatype), envelope.integers, envelope.addresses,
                                               envelope.datatypes, integers, addresses, parts);
    for (int i = 0; !result && i < envelope.datatypes; i++)
        datatypes[i] = part_out(parts[i]);
    if (!result) integers_out(integers, &envelope);
    free(parts);
    return result_out(result);
}

/* Open MPI would choose among its Fortran types, of which Microsoft lacks some. */
WIN_MPI_Result wrap_MPI_Type_match_size(int typeclass, int size, WIN_MPI_Datatype *datatype)
{
    static const struct
    {
        int typeclass, size;
        WIN_MPI_Datatype datatype;
    } matches[] = {
        {WIN_MPI_TYPECLASS_INTEGER, 1, WIN_MPI_CHAR},    {WIN_MPI_TYPECLASS_INTEGER, 2, WIN_MPI_SHORT},
        {WIN_MPI_TYPECLASS_INTEGER, 4, WIN_MPI_INT},     {WIN_MPI_TYPECLASS_INTEGER, 8, WIN_MPI_LONG_LONG},
        {WIN_MPI_TYPECLASS_REAL, 4, WIN_MPI_FLOAT},      {WIN_MPI_TYPECLASS_REAL, 8, WIN_MPI_DOUBLE},
        {WIN_MPI_TYPECLASS_COMPLEX, 8, WIN_MPI_COMPLEX}, {WIN_MPI_TYPECLASS_COMPLEX, 16, WIN_MPI_DOUBLE_COMPLEX},
    };

    if (!is_running) return refuse_idle("MPI_Type_match_size");
    for (size_t i = 0; datatype && i < ARRAY_SIZE(matches); i++)
    {
        if (matches[i].typeclass != typeclass || matches[i].size != size) continue;
        *datatype = matches[i].datatype;
        return WIN_MPI_SUCCESS;
    }
    return raise_error(MPI_ERR_ARG);
}

/* For the three calls that Open MPI has dropped. */
static WIN_MPI_Result get_bound(const char *function, WIN_MPI_Datatype datatype, WIN_MPI_Aint *bound, bool adds_start,
                                bool adds_extent)
{
    MPI_Aint start, extent;
    int result;

    if (!is_running) return refuse_idle(function);
    if (!bound) return raise_error(MPI_ERR_ARG);
    if (!(result = native.call_MPI_Type_get_extent(datatype_in(datatype), &start, &extent)))
        *bound = adds_start * start + adds_extent * extent;
    return result_out(result);
}

WIN_MPI_Result wrap_MPI_Type_extent(WIN_MPI_Datatype datatype, WIN_MPI_Aint *extent)
{
    return get_bound("MPI_Type_extent", datatype, extent, false, true);
}

WIN_MPI_Result wrap_MPI_Type_lb(WIN_MPI_Datatype datatype, WIN_MPI_Aint *displacement)
{
    return get_bound("MPI_Type_lb", datatype, displacement, true, false);
}

WIN_MPI_Result wrap_MPI_Type_ub(WIN_MPI_Datatype datatype, WIN_MPI_Aint *displacement)
{
    return get_bound("MPI_Type_ub", datatype, displacement, true, true);
}
