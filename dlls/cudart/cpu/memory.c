/*
 * The cpu backend: allocating and filling memory, and arrays.
 */

#include "cpu.h"

/* The runtime, unlike the driver, grants a request for no bytes. */
static cudaError_t allocate_nothing(void **pointer)
{
    if (!pointer) return cudaErrorInvalidValue;
    *pointer = NULL;
    return (cudaError_t)enter_context();
}

cudaError_t cpu_cudaMalloc(void **devPtr, size_t size)
{
    return size ? IN_CONTEXT(cuMemAlloc_v2, (CUdeviceptr *)devPtr, size) : allocate_nothing(devPtr);
}

cudaError_t cpu_cudaMallocManaged(void **devPtr, size_t size, unsigned int flags)
{
    return size ? IN_CONTEXT(cuMemAllocManaged, (CUdeviceptr *)devPtr, size, flags) : allocate_nothing(devPtr);
}

cudaError_t cpu_cudaMallocPitch(void **devPtr, size_t *pitch, size_t width, size_t height)
{
    if (!pitch) return cudaErrorInvalidValue;
    if (width && height) return IN_CONTEXT(cuMemAllocPitch_v2, (CUdeviceptr *)devPtr, pitch, width, height, 4);
    *pitch = 0;
    return allocate_nothing(devPtr);
}

cudaError_t cpu_cudaMalloc3D(cudaPitchedPtr *pitchedDevPtr, cudaExtent extent)
{
    size_t rows;

    if (!pitchedDevPtr) return cudaErrorInvalidValue;
    if (__builtin_mul_overflow(extent.height, extent.depth, &rows)) return cudaErrorMemoryAllocation;
    pitchedDevPtr->xsize = extent.width;
    pitchedDevPtr->ysize = extent.height;
    return cpu_cudaMallocPitch(&pitchedDevPtr->ptr, &pitchedDevPtr->pitch, extent.width, rows);
}

cudaError_t cpu_cudaPointerGetAttributes(cudaPointerAttributes *attributes, const void *ptr)
{
    CUpointer_attribute wanted[] = {CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
                                    CU_POINTER_ATTRIBUTE_DEVICE_POINTER, CU_POINTER_ATTRIBUTE_HOST_POINTER,
                                    CU_POINTER_ATTRIBUTE_IS_MANAGED};
    cudaPointerAttributes found = {0};
    int is_managed = 0;
    void *values[] = {&found.type, &found.device, &found.devicePointer, &found.hostPointer, &is_managed};
    cudaError_t error;

    if (!attributes) return cudaErrorInvalidValue;
    error = IN_CONTEXT(cuPointerGetAttributes, ARRAY_SIZE(wanted), wanted, values, device_pointer(ptr));
    if (is_managed) found.type = cudaMemoryTypeManaged;
    *attributes = found;
    return error;
}

cudaError_t cpu_cudaMemset2DAsync(void *devPtr, size_t pitch, int value, size_t width, size_t height,
                                  cudaStream_t stream)
{
    return IN_CONTEXT(cuMemsetD2D8Async, device_pointer(devPtr), pitch, value, width, height, stream);
}

cudaError_t cpu_cudaMemset3DAsync(cudaPitchedPtr pitchedDevPtr, int value, cudaExtent extent, cudaStream_t stream)
{
    CUdeviceptr slice = device_pointer(pitchedDevPtr.ptr);
    cudaError_t error = extent.depth > 1 && extent.height > pitchedDevPtr.ysize ? cudaErrorInvalidValue : cudaSuccess;

    if (!extent.width || !extent.height) return cpu_cudaStreamQuery(stream);
    for (size_t z = 0; z < extent.depth && !error; z++, slice += pitchedDevPtr.pitch * pitchedDevPtr.ysize)
        error =
            cpu_cudaMemset2DAsync(host_pointer(slice), pitchedDevPtr.pitch, value, extent.width, extent.height, stream);
    return error;
}

cudaError_t cpu_cudaMemsetAsync(void *devPtr, int value, size_t count, cudaStream_t stream)
{
    return cpu_cudaMemset2DAsync(devPtr, count, value, count, 1, stream);
}

static cudaError_t describe_array(const cudaChannelFormatDesc *channels, cudaExtent extent, unsigned int flags,
                                  CUDA_ARRAY3D_DESCRIPTOR *shape)
{
    *shape = (CUDA_ARRAY3D_DESCRIPTOR){extent.width, extent.height, extent.depth, .Flags = flags};
    return format_of_channels(channels, &shape->Format, &shape->NumChannels);
}

cudaError_t cpu_cudaMalloc3DArray(cudaArray_t *array, const cudaChannelFormatDesc *desc, cudaExtent extent,
                                  unsigned int flags)
{
    CUDA_ARRAY3D_DESCRIPTOR shape;

    return describe_array(desc, extent, flags, &shape) ?: IN_CONTEXT(cuArray3DCreate_v2, (CUarray *)array, &shape);
}

cudaError_t cpu_cudaMallocArray(cudaArray_t *array, const cudaChannelFormatDesc *desc, size_t width, size_t height,
                                unsigned int flags)
{
    return cpu_cudaMalloc3DArray(array, desc, (cudaExtent){width, height}, flags);
}

cudaError_t cpu_cudaMallocMipmappedArray(cudaMipmappedArray_t *mipmappedArray, const cudaChannelFormatDesc *desc,
                                         cudaExtent extent, unsigned int numLevels, unsigned int flags)
{
    CUDA_ARRAY3D_DESCRIPTOR shape;

    return describe_array(desc, extent, flags, &shape)
               ?: IN_CONTEXT(cuMipmappedArrayCreate, (CUmipmappedArray *)mipmappedArray, &shape, numLevels);
}

cudaError_t cpu_cudaFreeArray(cudaArray_t array)
{
    return array ? IN_CONTEXT(cuArrayDestroy, (CUarray)array) : cudaSuccess;
}

cudaError_t cpu_cudaFreeMipmappedArray(cudaMipmappedArray_t mipmappedArray)
{
    return mipmappedArray ? IN_CONTEXT(cuMipmappedArrayDestroy, (CUmipmappedArray)mipmappedArray) : cudaSuccess;
}

cudaError_t cpu_cudaArrayGetInfo(cudaChannelFormatDesc *desc, cudaExtent *extent, unsigned int *flags,
                                 cudaArray_t array)
{
    CUDA_ARRAY3D_DESCRIPTOR shape = {0};
    cudaError_t error = IN_CONTEXT(cuArray3DGetDescriptor_v2, &shape, (CUarray)array);

    if (error) return error;
    if (desc) *desc = channels_of_format(shape.Format, shape.NumChannels);
    if (extent) *extent = (cudaExtent){shape.Width, shape.Height, shape.Depth};
    if (flags) *flags = shape.Flags;
    return cudaSuccess;
}

cudaError_t cpu_cudaGetChannelDesc(cudaChannelFormatDesc *desc, cudaArray_const_t array)
{
    return desc ? cpu_cudaArrayGetInfo(desc, NULL, NULL, (cudaArray_t)array) : cudaErrorInvalidValue;
}

cudaChannelFormatDesc cpu_cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind f)
{
    return (cudaChannelFormatDesc){x, y, z, w, f};
}
