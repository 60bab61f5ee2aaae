/*
 * Puts the runtime's copies to the staging layer.
 */

#include "cudart.h"
#include "staging/arrays.h"
#include "staging/staging.h"

struct places
{
    CUmemorytype from, to;
};

/* Any other kind gets places that are never staged. */
static struct places places_of(cudaMemcpyKind kind)
{
    if (kind == cudaMemcpyHostToDevice) return (struct places){CU_MEMORYTYPE_HOST, CU_MEMORYTYPE_DEVICE};
    if (kind == cudaMemcpyDeviceToHost) return (struct places){CU_MEMORYTYPE_DEVICE, CU_MEMORYTYPE_HOST};
    return kind == cudaMemcpyDefault ? (struct places){CU_MEMORYTYPE_UNIFIED, CU_MEMORYTYPE_UNIFIED}
                                     : (struct places){0};
}

static struct copy copy_1d(void *dst, const void *src, size_t count, cudaMemcpyKind kind)
{
    return linear_copy(places_of(kind).to, (uintptr_t)dst, places_of(kind).from, (uintptr_t)src, count);
}

static struct copy copy_2d(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width, size_t height,
                           cudaMemcpyKind kind)
{
    return (struct copy){{places_of(kind).from, (uintptr_t)src, spitch, height},
                         {places_of(kind).to, (uintptr_t)dst, dpitch, height},
                         width,
                         height,
                         1};
}

/* The kind must agree that it lies on the device. */
static struct copy_end in_array(CUmemorytype place, const void *array, size_t x, size_t y, size_t z)
{
    return place == CU_MEMORYTYPE_DEVICE || place == CU_MEMORYTYPE_UNIFIED ? array_end(array, x, y, z)
                                                                           : (struct copy_end){0};
}

static struct copy to_array(const void *array, size_t x, size_t y, const void *src, size_t spitch, size_t width,
                            size_t height, cudaMemcpyKind kind)
{
    struct copy copy = copy_2d(NULL, 0, src, spitch, width, height, kind);

    copy.to = in_array(copy.to.place, array, x, y, 0);
    return copy;
}

static struct copy from_array(void *dst, size_t dpitch, const void *array, size_t x, size_t y, size_t width,
                              size_t height, cudaMemcpyKind kind)
{
    struct copy copy = copy_2d(dst, dpitch, NULL, 0, width, height, kind);

    copy.from = in_array(copy.from.place, array, x, y, 0);
    return copy;
}

static struct copy_end end_of(CUmemorytype place, const void *array, size_t element, const cudaPitchedPtr *pointer,
                              const cudaPos *at)
{
    if (!array)
        return (struct copy_end){place, (uintptr_t)pointer->ptr, pointer->pitch, pointer->ysize, at->x, at->y, at->z};
    return pointer->ptr || at->x > ARRAY_PITCH ? (struct copy_end){0}
                                               : in_array(place, array, at->x * element, at->y, at->z);
}

/* With an array, the width counts its elements. Asking for their size is worth it only if copies are staged. */
static struct copy copy_3d(const cudaMemcpy3DParms *p)
{
    const void *array = p ? p->srcArray ?: p->dstArray : NULL;
    struct places places;
    size_t element;

    if (!p || (array && (!staging_is_on() || p->extent.width > ARRAY_PITCH))) return (struct copy){0};
    places = places_of(p->kind);
    element = array ? array_element_bytes(array) : 1;
    return (struct copy){end_of(places.from, p->srcArray, element, &p->srcPtr, &p->srcPos),
                         end_of(places.to, p->dstArray, element, &p->dstPtr, &p->dstPos), p->extent.width * element,
                         p->extent.height, p->extent.depth};
}

cudaError_t stage_cudaMemcpy(const union functions *native, void *dst, const void *src, size_t count,
                             cudaMemcpyKind kind)
{
    return STAGE(native, copy_1d(dst, src, count, kind), native->cudaMemcpy(dst, src, count, kind));
}

cudaError_t stage_cudaMemcpyAsync(const union functions *native, void *dst, const void *src, size_t count,
                                  cudaMemcpyKind kind, cudaStream_t stream)
{
    return STAGE_ASYNC(native, copy_1d(dst, src, count, kind), stream,
                       native->cudaMemcpyAsync(dst, src, count, kind, stream));
}

cudaError_t stage_cudaMemcpy2D(const union functions *native, void *dst, size_t dpitch, const void *src, size_t spitch,
                               size_t width, size_t height, cudaMemcpyKind kind)
{
    return STAGE(native, copy_2d(dst, dpitch, src, spitch, width, height, kind),
                 native->cudaMemcpy2D(dst, dpitch, src, spitch, width, height, kind));
}

cudaError_t stage_cudaMemcpy2DAsync(const union functions *native, void *dst, size_t dpitch, const void *src,
                                    size_t spitch, size_t width, size_t height, cudaMemcpyKind kind,
                                    cudaStream_t stream)
{
    return STAGE_ASYNC(native, copy_2d(dst, dpitch, src, spitch, width, height, kind), stream,
                       native->cudaMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, stream));
}

cudaError_t stage_cudaMemcpy3D(const union functions *native, const cudaMemcpy3DParms *p)
{
    return STAGE(native, copy_3d(p), native->cudaMemcpy3D(p));
}

cudaError_t stage_cudaMemcpy3DAsync(const union functions *native, const cudaMemcpy3DParms *p, cudaStream_t stream)
{
    return STAGE_ASYNC(native, copy_3d(p), stream, native->cudaMemcpy3DAsync(p, stream));
}

cudaError_t stage_cudaMemcpy2DToArray(const union functions *native, cudaArray_t dst, size_t wOffset, size_t hOffset,
                                      const void *src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind)
{
    return STAGE(native, to_array(dst, wOffset, hOffset, src, spitch, width, height, kind),
                 native->cudaMemcpy2DToArray(dst, wOffset, hOffset, src, spitch, width, height, kind));
}

cudaError_t stage_cudaMemcpy2DToArrayAsync(const union functions *native, cudaArray_t dst, size_t wOffset,
                                           size_t hOffset, const void *src, size_t spitch, size_t width, size_t height,
                                           cudaMemcpyKind kind, cudaStream_t stream)
{
    return STAGE_ASYNC(
        native, to_array(dst, wOffset, hOffset, src, spitch, width, height, kind), stream,
        native->cudaMemcpy2DToArrayAsync(dst, wOffset, hOffset, src, spitch, width, height, kind, stream));
}

cudaError_t stage_cudaMemcpy2DFromArray(const union functions *native, void *dst, size_t dpitch, cudaArray_const_t src,
                                        size_t wOffset, size_t hOffset, size_t width, size_t height,
                                        cudaMemcpyKind kind)
{
    return STAGE(native, from_array(dst, dpitch, src, wOffset, hOffset, width, height, kind),
                 native->cudaMemcpy2DFromArray(dst, dpitch, src, wOffset, hOffset, width, height, kind));
}

cudaError_t stage_cudaMemcpy2DFromArrayAsync(const union functions *native, void *dst, size_t dpitch,
                                             cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width,
                                             size_t height, cudaMemcpyKind kind, cudaStream_t stream)
{
    return STAGE_ASYNC(
        native, from_array(dst, dpitch, src, wOffset, hOffset, width, height, kind), stream,
        native->cudaMemcpy2DFromArrayAsync(dst, dpitch, src, wOffset, hOffset, width, height, kind, stream));
}
