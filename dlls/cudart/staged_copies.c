/*
 * Puts the runtime's copies to the staging layer.
 */

#include "cudart.h"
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

static struct copy_end end_of(CUmemorytype place, const cudaPitchedPtr *pointer, const cudaPos *at)
{
    return (struct copy_end){place, (uintptr_t)pointer->ptr, pointer->pitch, pointer->ysize, at->x, at->y, at->z};
}

static struct copy copy_3d(const cudaMemcpy3DParms *p)
{
    struct places places;

    if (!p || p->srcArray || p->dstArray) return (struct copy){0};
    places = places_of(p->kind);
    return (struct copy){end_of(places.from, &p->srcPtr, &p->srcPos), end_of(places.to, &p->dstPtr, &p->dstPos),
                         p->extent.width, p->extent.height, p->extent.depth};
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
