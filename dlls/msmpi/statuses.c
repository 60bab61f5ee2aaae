/*
 * Statuses.
 */

#include "native.h"

#define CANCELLED_BIT (1ULL << 63)

/* The two internal words hold the count of bytes, and a bit for a cancelled request. */
MPI_Status *copy_status_in(MPI_Status *storage, const WIN_MPI_Status *status)
{
    uint64_t internal;

    memcpy(&internal, status->internal, sizeof(internal));
    *storage = (MPI_Status){
        .MPI_SOURCE = rank_in(status->WIN_MPI_SOURCE),
        .MPI_TAG = tag_in(status->WIN_MPI_TAG),
        ._cancelled = !!(internal & CANCELLED_BIT),
        ._ucount = internal & ~CANCELLED_BIT,
    };
    return storage;
}

void copy_status_out(WIN_MPI_Status *status, const MPI_Status *native_status)
{
    uint64_t internal = native_status->_ucount | (native_status->_cancelled ? CANCELLED_BIT : 0);

    memcpy(status->internal, &internal, sizeof(internal));
    status->WIN_MPI_SOURCE = rank_out(native_status->MPI_SOURCE);
    status->WIN_MPI_TAG = tag_out(native_status->MPI_TAG);
}

/* Fortran has the same five words. */
static WIN_MPI_Result copy_words(void *to, const void *from)
{
    if (is_ignored(to) || is_ignored(from)) return raise_error(MPI_ERR_ARG);
    memmove(to, from, sizeof(WIN_MPI_Status));
    return WIN_MPI_SUCCESS;
}

WIN_MPI_Result wrap_MPI_Status_c2f(const WIN_MPI_Status *c_status, WIN_MPI_Fint *f_status)
{
    return copy_words(f_status, c_status);
}

WIN_MPI_Result wrap_MPI_Status_f2c(const WIN_MPI_Fint *f_status, WIN_MPI_Status *c_status)
{
    return copy_words(c_status, f_status);
}
