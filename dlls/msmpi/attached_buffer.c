/*
 * The buffer for MPI_Bsend. Open MPI needs more for each message than programs have allowed for, so it gets a larger
 * one of ours.
 */

#include <stdlib.h>

#include "native.h"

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
        return result_out(result);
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
    if (attached.address && (result = native.call_MPI_Buffer_detach(&ours, size))) return result_out(result);
    free(ours);
    *(void **)buffer_addr = attached.address;
    *size = attached.size;
    memset(&attached, 0, sizeof(attached));
    return WIN_MPI_SUCCESS;
}
