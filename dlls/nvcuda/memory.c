/*
 * Device memory, of which --fast keeps some.
 */

#include "native/kept_memory.h"
#include "native/spare_memory.h"
#include "nvcuda_functions.h"

CUresult wrap_cuMemAlloc_v2(const union functions *native, CUdeviceptr *dptr, size_t bytesize)
{
    CUdeviceptr spare = dptr ? spare_memory_take(bytesize) : 0;
    CUresult status = spare ? CUDA_SUCCESS : native->cuMemAlloc_v2(dptr, bytesize);

    if (spare)
        *dptr = spare;
    else if (!status && dptr)
        spare_memory_note(*dptr, bytesize);
    return status;
}

CUresult wrap_cuMemFree_v2(const union functions *native, CUdeviceptr dptr)
{
    return spare_memory_keep(dptr) ? CUDA_SUCCESS : native->cuMemFree_v2(dptr);
}

CUresult wrap_cuMemGetInfo_v2(const union functions *native, size_t *free, size_t *total)
{
    CUresult status = native->cuMemGetInfo_v2(free, total);

    if (!status) kept_memory_count_as_free(free, total);
    return status;
}
