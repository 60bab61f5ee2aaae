/*
 * Device memory, of which --fast keeps some.
 */

#include "cudart.h"
#include "native/driver_calls.h"
#include "native/kept_memory.h"
#include "native/spare_memory.h"

cudaError_t wrap_cudaMalloc(const union functions *native, void **devPtr, size_t size)
{
    CUdeviceptr spare = devPtr ? spare_memory_take(size) : 0;
    cudaError_t status = spare ? cudaSuccess : native->cudaMalloc(devPtr, size);

    if (spare)
        *devPtr = host_pointer(spare);
    else if (!status && devPtr)
        spare_memory_note(device_pointer(*devPtr), size);
    return status;
}

cudaError_t wrap_cudaFree(const union functions *native, void *devPtr)
{
    return spare_memory_keep(device_pointer(devPtr)) ? cudaSuccess : native->cudaFree(devPtr);
}

cudaError_t wrap_cudaMemGetInfo(const union functions *native, size_t *free, size_t *total)
{
    cudaError_t status = native->cudaMemGetInfo(free, total);

    if (!status) kept_memory_count_as_free(free, total);
    return status;
}
