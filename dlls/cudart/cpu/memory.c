/*
 * The cpu backend: allocating, copying and filling memory.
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
    return size ? IN_CONTEXT(cuMemAlloc_v2((CUdeviceptr *)devPtr, size)) : allocate_nothing(devPtr);
}

cudaError_t cpu_cudaMallocManaged(void **devPtr, size_t size, unsigned int flags)
{
    return size ? IN_CONTEXT(cuMemAllocManaged((CUdeviceptr *)devPtr, size, flags)) : allocate_nothing(devPtr);
}

cudaError_t cpu_cudaMallocAsync(void **devPtr, size_t size, cudaStream_t hStream)
{
    return cpu_cudaStreamQuery(hStream) ?: cpu_cudaMalloc(devPtr, size);
}

cudaError_t cpu_cudaMallocPitch(void **devPtr, size_t *pitch, size_t width, size_t height)
{
    if (!pitch) return cudaErrorInvalidValue;
    if (width && height) return IN_CONTEXT(cuMemAllocPitch_v2((CUdeviceptr *)devPtr, pitch, width, height, 4));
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

cudaError_t cpu_cudaFree(void *devPtr)
{
    return IN_CONTEXT(cuMemFree_v2(device_pointer(devPtr)));
}

cudaError_t cpu_cudaFreeAsync(void *devPtr, cudaStream_t hStream)
{
    return cpu_cudaStreamQuery(hStream) ?: cpu_cudaFree(devPtr);
}

cudaError_t cpu_cudaHostAlloc(void **pHost, size_t size, unsigned int flags)
{
    return IN_CONTEXT(cuMemHostAlloc(pHost, size, flags));
}

cudaError_t cpu_cudaMallocHost(void **ptr, size_t size)
{
    return cpu_cudaHostAlloc(ptr, size, cudaHostAllocDefault);
}

cudaError_t cpu_cudaFreeHost(void *ptr)
{
    return IN_CONTEXT(cuMemFreeHost(ptr));
}

cudaError_t cpu_cudaHostRegister(void *ptr, size_t size, unsigned int flags)
{
    return IN_CONTEXT(cuMemHostRegister_v2(ptr, size, flags));
}

cudaError_t cpu_cudaHostUnregister(void *ptr)
{
    return IN_CONTEXT(cuMemHostUnregister(ptr));
}

cudaError_t cpu_cudaHostGetDevicePointer(void **pDevice, void *pHost, unsigned int flags)
{
    return IN_CONTEXT(cuMemHostGetDevicePointer_v2((CUdeviceptr *)pDevice, pHost, flags));
}

cudaError_t cpu_cudaHostGetFlags(unsigned int *pFlags, void *pHost)
{
    return IN_CONTEXT(cuMemHostGetFlags(pFlags, pHost));
}

cudaError_t cpu_cudaMemGetInfo(size_t *free, size_t *total)
{
    return IN_CONTEXT(cuMemGetInfo_v2(free, total));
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
    error = IN_CONTEXT(cuPointerGetAttributes(ARRAY_SIZE(wanted), wanted, values, device_pointer(ptr)));
    if (is_managed) found.type = cudaMemoryTypeManaged;
    *attributes = found;
    return error;
}

static bool is_pitch_too_small(const cudaPitchedPtr *pointer, const cudaExtent *extent)
{
    return (extent->height > 1 || extent->depth > 1) && extent->width > pointer->pitch;
}

cudaError_t cpu_cudaMemcpy3DAsync(const cudaMemcpy3DParms *p, cudaStream_t stream)
{
    bool is_from_device, is_to_device;

    if (!p || p->srcArray || p->dstArray) return cudaErrorInvalidValue;
    if (p->kind > cudaMemcpyDefault) return cudaErrorInvalidMemcpyDirection;
    if (is_pitch_too_small(&p->srcPtr, &p->extent) || is_pitch_too_small(&p->dstPtr, &p->extent))
        return cudaErrorInvalidPitchValue;
    is_from_device = p->kind == cudaMemcpyDeviceToHost || p->kind == cudaMemcpyDeviceToDevice;
    is_to_device = p->kind == cudaMemcpyHostToDevice || p->kind == cudaMemcpyDeviceToDevice;

    const CUDA_MEMCPY3D copy = {
        .srcXInBytes = p->srcPos.x,
        .srcY = p->srcPos.y,
        .srcZ = p->srcPos.z,
        .srcMemoryType = is_from_device ? CU_MEMORYTYPE_DEVICE : CU_MEMORYTYPE_UNIFIED,
        .srcDevice = device_pointer(p->srcPtr.ptr),
        .srcPitch = p->srcPtr.pitch,
        .srcHeight = p->srcPtr.ysize,
        .dstXInBytes = p->dstPos.x,
        .dstY = p->dstPos.y,
        .dstZ = p->dstPos.z,
        .dstMemoryType = is_to_device ? CU_MEMORYTYPE_DEVICE : CU_MEMORYTYPE_UNIFIED,
        .dstDevice = device_pointer(p->dstPtr.ptr),
        .dstPitch = p->dstPtr.pitch,
        .dstHeight = p->dstPtr.ysize,
        .WidthInBytes = p->extent.width,
        .Height = p->extent.height,
        .Depth = p->extent.depth,
    };
    return IN_CONTEXT(cuMemcpy3DAsync_v2(&copy, stream));
}

cudaError_t cpu_cudaMemcpy2DAsync(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height,
                                  cudaMemcpyKind kind, cudaStream_t stream)
{
    const cudaMemcpy3DParms copy = {
        .srcPtr = {(void *)src, spitch},
        .dstPtr = {dst, dpitch},
        .extent = {width, height, 1},
        .kind = kind,
    };

    return cpu_cudaMemcpy3DAsync(&copy, stream);
}

cudaError_t cpu_cudaMemcpyAsync(void *dst, const void *src, size_t count, cudaMemcpyKind kind, cudaStream_t stream)
{
    return cpu_cudaMemcpy2DAsync(dst, count, src, count, count, 1, kind, stream);
}

cudaError_t cpu_cudaMemcpy3D(const cudaMemcpy3DParms *p)
{
    return cpu_cudaMemcpy3DAsync(p, NULL);
}

cudaError_t cpu_cudaMemcpy2D(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height,
                             cudaMemcpyKind kind)
{
    return cpu_cudaMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, NULL);
}

cudaError_t cpu_cudaMemcpy(void *dst, const void *src, size_t count, cudaMemcpyKind kind)
{
    return cpu_cudaMemcpyAsync(dst, src, count, kind, NULL);
}

cudaError_t cpu_cudaMemset2DAsync(void *devPtr, size_t pitch, int value, size_t width, size_t height,
                                  cudaStream_t stream)
{
    return IN_CONTEXT(cuMemsetD2D8Async(device_pointer(devPtr), pitch, value, width, height, stream));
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

cudaError_t cpu_cudaMemset3D(cudaPitchedPtr pitchedDevPtr, int value, cudaExtent extent)
{
    return cpu_cudaMemset3DAsync(pitchedDevPtr, value, extent, NULL);
}

cudaError_t cpu_cudaMemset2D(void *devPtr, size_t pitch, int value, size_t width, size_t height)
{
    return cpu_cudaMemset2DAsync(devPtr, pitch, value, width, height, NULL);
}

cudaError_t cpu_cudaMemset(void *devPtr, int value, size_t count)
{
    return cpu_cudaMemsetAsync(devPtr, value, count, NULL);
}
