/*
 * Calls that Open MPI has dropped, or whose values have other sizes there.
 */

#include <limits.h>
#include <stdlib.h>

#include "native.h"

static WIN_MPI_Result get_bound(const char *function, WIN_MPI_Datatype datatype, WIN_MPI_Aint *bound, bool adds_start,
                                bool adds_extent)
{
    MPI_Aint start, extent;
    int result;

    if (!is_running) return refuse_idle(function);
    if (!bound) return raise_error(MPI_ERR_ARG);
    if (!(result = native.call_MPI_Type_get_extent(datatype_in(datatype), &start, &extent)))
        *bound = adds_start * start + adds_extent * extent;
    return error_out(result);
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

/* Only the predefined attributes exist. Each is the address of an int, and two of those are ranks. */
WIN_MPI_Result wrap_MPI_Comm_get_attr(WIN_MPI_Comm comm, int comm_keyval, void *attribute_val, int *flag)
{
    static int host, io;
    int *rank = comm_keyval == WIN_MPI_HOST ? &host : comm_keyval == WIN_MPI_IO ? &io : NULL, result;

    if (!is_running) return refuse_idle("MPI_Comm_get_attr");
    if (attribute_in(comm_keyval) == comm_keyval) return raise_error(MPI_ERR_KEYVAL);
    result = native.call_MPI_Comm_get_attr(comm_in(comm), attribute_in(comm_keyval), attribute_val, flag);
    if (result || !*flag || !rank) return error_out(result);
    *rank = rank_out(**(int **)attribute_val);
    *(int **)attribute_val = rank;
    return WIN_MPI_SUCCESS;
}

/* Open MPI needs more for each message than programs have allowed for, so it gets a larger buffer of ours. */
static struct
{
    void *address;
    int size;
} attached;

_Static_assert(MPI_BSEND_OVERHEAD <= 2 * WIN_MPI_BSEND_OVERHEAD, "twice the size must be enough");

int wrap_MSMPI_Get_bsend_overhead(void)
{
    return WIN_MPI_BSEND_OVERHEAD;
}

WIN_MPI_Result wrap_MPI_Buffer_attach(void *buffer, int size)
{
    int larger = size > INT_MAX / 2 ? INT_MAX : 2 * size, result;
    void *ours;

    if (!is_running) return refuse_idle("MPI_Buffer_attach");
    if (!buffer || size <= 0) return raise_error(MPI_ERR_BUFFER);
    if (!(ours = malloc(larger))) return raise_error(MPI_ERR_NO_MEM);
    if ((result = native.call_MPI_Buffer_attach(ours, larger)))
    {
        free(ours);
        return error_out(result);
    }
    attached.address = buffer;
    attached.size = size;
    return WIN_MPI_SUCCESS;
}

WIN_MPI_Result wrap_MPI_Buffer_detach(void *buffer_addr, int *size)
{
    void *ours = NULL;
    int result;

    if (!is_running) return refuse_idle("MPI_Buffer_detach");
    if (!buffer_addr || !size) return raise_error(MPI_ERR_ARG);
    if (attached.address && (result = native.call_MPI_Buffer_detach(&ours, size))) return error_out(result);
    free(ours);
    *(void **)buffer_addr = attached.address;
    *size = attached.size;
    memset(&attached, 0, sizeof(attached));
    return WIN_MPI_SUCCESS;
}
