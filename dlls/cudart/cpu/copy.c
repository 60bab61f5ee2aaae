/*
 * The cpu backend: copying memory.
 */

#include "cpu.h"

static cudaError_t measure(cudaArray_const_t array, size_t *element_size, size_t *row_size)
{
    cudaChannelFormatDesc channels;
    cudaExtent extent;
    cudaError_t error = array ? cpu_cudaArrayGetInfo(&channels, &extent, NULL, (cudaArray_t)array) : cudaSuccess;

    if (error || !array) return error;
    *element_size = (channels.x + channels.y + channels.z + channels.w) / 8;
    *row_size = extent.width * *element_size;
    return cudaSuccess;
}

static cudaError_t measure_both(cudaArray_const_t from, cudaArray_const_t to, size_t *element_size)
{
    *element_size = 1;
    return measure(from, element_size, &(size_t){0}) ?: measure(to, element_size, &(size_t){0});
}

static bool is_pitch_too_small(const cudaPitchedPtr *pointer, size_t width, const cudaExtent *extent)
{
    return pointer->ptr && (extent->height > 1 || extent->depth > 1) && width > pointer->pitch;
}

#define END_FOR_DRIVER(end, is_on_device)                                                                              \
    .end##XInBytes = p->end##Pos.x * (p->end##Array ? element_size : 1), .end##Y = p->end##Pos.y,                      \
    .end##Z = p->end##Pos.z,                                                                                           \
    .end##MemoryType = p->end##Array    ? CU_MEMORYTYPE_ARRAY                                                          \
                       : (is_on_device) ? CU_MEMORYTYPE_DEVICE                                                         \
                                        : CU_MEMORYTYPE_UNIFIED,                                                       \
    .end##Device = device_pointer(p->end##Ptr.ptr), .end##Array = (CUarray)p->end##Array,                              \
    .end##Pitch = p->end##Ptr.pitch, .end##Height = p->end##Ptr.ysize

static cudaError_t convert(const cudaMemcpy3DParms *p, size_t element_size, CUDA_MEMCPY3D *converted)
{
    bool is_from_device = p->kind == cudaMemcpyDeviceToHost || p->kind == cudaMemcpyDeviceToDevice;
    bool is_to_device = p->kind == cudaMemcpyHostToDevice || p->kind == cudaMemcpyDeviceToDevice;
    size_t width = p->extent.width * element_size;

    if (p->kind > cudaMemcpyDefault ||
        (p->kind != cudaMemcpyDefault && ((p->srcArray && !is_from_device) || (p->dstArray && !is_to_device))))
        return cudaErrorInvalidMemcpyDirection;
    if ((p->srcArray && p->srcPtr.ptr) || (p->dstArray && p->dstPtr.ptr)) return cudaErrorInvalidValue;
    if (is_pitch_too_small(&p->srcPtr, width, &p->extent) || is_pitch_too_small(&p->dstPtr, width, &p->extent))
        return cudaErrorInvalidPitchValue;
    *converted = (CUDA_MEMCPY3D){END_FOR_DRIVER(src, is_from_device), END_FOR_DRIVER(dst, is_to_device),
                                 .WidthInBytes = width, p->extent.height, p->extent.depth};
    return cudaSuccess;
}

cudaError_t copy_for_driver(const cudaMemcpy3DParms *copy, CUDA_MEMCPY3D *converted)
{
    size_t element_size;

    return !copy ? cudaErrorInvalidValue : measure_both(copy->srcArray, copy->dstArray, &element_size) ?: convert(copy, element_size, converted);
}

#define END_FOR_RUNTIME(end)                                                                                           \
    .end##Array = (cudaArray_t)p->end##Array,                                                                          \
    .end##Pos = {p->end##XInBytes / (p->end##Array ? element_size : 1), p->end##Y, p->end##Z},                         \
    .end##Ptr = {p->end##MemoryType == CU_MEMORYTYPE_HOST ? (void *)p->end##Host : host_pointer(p->end##Device),       \
                 p->end##Pitch, 0, p->end##Height}

static bool is_on_device(CUmemorytype type)
{
    return type == CU_MEMORYTYPE_DEVICE || type == CU_MEMORYTYPE_ARRAY;
}

cudaError_t copy_for_runtime(const CUDA_MEMCPY3D *p, cudaMemcpy3DParms *converted)
{
    static const cudaMemcpyKind kinds[2][2] = {{cudaMemcpyDefault, cudaMemcpyHostToDevice},
                                               {cudaMemcpyDeviceToHost, cudaMemcpyDeviceToDevice}};
    size_t element_size;
    cudaError_t error = converted ? measure_both((cudaArray_t)p->srcArray, (cudaArray_t)p->dstArray, &element_size)
                                  : cudaErrorInvalidValue;

    if (error) return error;
    *converted = (cudaMemcpy3DParms){END_FOR_RUNTIME(src), END_FOR_RUNTIME(dst),
                                     .extent = {p->WidthInBytes / element_size, p->Height, p->Depth},
                                     .kind = kinds[is_on_device(p->srcMemoryType)][is_on_device(p->dstMemoryType)]};
    return cudaSuccess;
}

cudaError_t cpu_cudaMemcpy3DAsync(const cudaMemcpy3DParms *p, cudaStream_t stream)
{
    CUDA_MEMCPY3D converted;

    return copy_for_driver(p, &converted) ?: IN_CONTEXT(cuMemcpy3DAsync_v2, &converted, stream);
}

cudaError_t cpu_cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms *p, cudaStream_t stream)
{
    if (!p || p->srcDevice || p->dstDevice) return p ? cudaErrorInvalidDevice : cudaErrorInvalidValue;
    return cpu_cudaMemcpy3DAsync(&(cudaMemcpy3DParms){p->srcArray, p->srcPos, p->srcPtr, p->dstArray, p->dstPos,
                                                      p->dstPtr, p->extent, cudaMemcpyDeviceToDevice},
                                 stream);
}

/* The calls in fewer dimensions count in bytes throughout. */
static cudaError_t copy_bytes(cudaMemcpy3DParms copy, cudaStream_t stream)
{
    CUDA_MEMCPY3D converted;

    return convert(&copy, 1, &converted) ?: IN_CONTEXT(cuMemcpy3DAsync_v2, &converted, stream);
}

cudaError_t cpu_cudaMemcpy2DAsync(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height,
                                  cudaMemcpyKind kind, cudaStream_t stream)
{
    return copy_bytes(
        (cudaMemcpy3DParms){.srcPtr = {(void *)src, spitch}, .dstPtr = {dst, dpitch}, {width, height, 1}, kind},
        stream);
}

cudaError_t cpu_cudaMemcpyAsync(void *dst, const void *src, size_t count, cudaMemcpyKind kind, cudaStream_t stream)
{
    return cpu_cudaMemcpy2DAsync(dst, count, src, count, count, 1, kind, stream);
}

cudaError_t cpu_cudaMemcpyPeerAsync(void *dst, int dstDevice, const void *src, int srcDevice, size_t count,
                                    cudaStream_t stream)
{
    return dstDevice || srcDevice ? cudaErrorInvalidDevice
                                  : cpu_cudaMemcpyAsync(dst, src, count, cudaMemcpyDeviceToDevice, stream);
}

cudaError_t cpu_cudaMemcpy2DToArrayAsync(cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src,
                                         size_t spitch, size_t width, size_t height, cudaMemcpyKind kind,
                                         cudaStream_t stream)
{
    return copy_bytes(
        (cudaMemcpy3DParms){
            .srcPtr = {(void *)src, spitch}, dst, {wOffset, hOffset}, .extent = {width, height, 1}, kind},
        stream);
}

cudaError_t cpu_cudaMemcpy2DFromArrayAsync(void *dst, size_t dpitch, cudaArray_const_t src, size_t wOffset,
                                           size_t hOffset, size_t width, size_t height, cudaMemcpyKind kind,
                                           cudaStream_t stream)
{
    return copy_bytes(
        (cudaMemcpy3DParms){(cudaArray_t)src, {wOffset, hOffset}, .dstPtr = {dst, dpitch}, {width, height, 1}, kind},
        stream);
}

cudaError_t cpu_cudaMemcpy2DArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src,
                                         size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height,
                                         cudaMemcpyKind kind)
{
    return copy_bytes((cudaMemcpy3DParms){(cudaArray_t)src,
                                          {wOffsetSrc, hOffsetSrc},
                                          .dstArray = dst,
                                          {wOffsetDst, hOffsetDst},
                                          .extent = {width, height, 1},
                                          kind},
                      NULL);
}

/* Returns how much of a run of bytes fits in the row at which the position stands. */
static size_t fitting(size_t count, const cudaPos *position, size_t row_size)
{
    return position->x < row_size && row_size - position->x < count ? row_size - position->x : count;
}

static void advance(cudaPos *position, size_t count, size_t row_size)
{
    if ((position->x += count) == row_size) *position = (cudaPos){0, position->y + 1};
}

/* A run of bytes in an array goes on in the next row. */
static cudaError_t copy_run(cudaMemcpy3DParms copy, size_t count, cudaStream_t stream)
{
    size_t from_row = SIZE_MAX, to_row = SIZE_MAX;
    cudaError_t error =
        measure(copy.srcArray, &(size_t){0}, &from_row) ?: measure(copy.dstArray, &(size_t){0}, &to_row);

    while (!error && count)
    {
        size_t piece = fitting(fitting(count, &copy.srcPos, from_row), &copy.dstPos, to_row);

        copy.extent = (cudaExtent){piece, 1, 1};
        error = copy_bytes(copy, stream);
        advance(&copy.srcPos, piece, from_row);
        advance(&copy.dstPos, piece, to_row);
        count -= piece;
    }
    return error;
}

cudaError_t cpu_cudaMemcpyToArrayAsync(cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count,
                                       cudaMemcpyKind kind, cudaStream_t stream)
{
    return copy_run((cudaMemcpy3DParms){.srcPtr = {(void *)src}, dst, {wOffset, hOffset}, .kind = kind}, count, stream);
}

cudaError_t cpu_cudaMemcpyFromArrayAsync(void *dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count,
                                         cudaMemcpyKind kind, cudaStream_t stream)
{
    return copy_run((cudaMemcpy3DParms){(cudaArray_t)src, {wOffset, hOffset}, .dstPtr = {dst}, .kind = kind}, count,
                    stream);
}

cudaError_t cpu_cudaMemcpyArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst, cudaArray_const_t src,
                                       size_t wOffsetSrc, size_t hOffsetSrc, size_t count, cudaMemcpyKind kind)
{
    return copy_run(
        (cudaMemcpy3DParms){
            (cudaArray_t)src, {wOffsetSrc, hOffsetSrc}, .dstArray = dst, {wOffsetDst, hOffsetDst}, .kind = kind},
        count, NULL);
}
