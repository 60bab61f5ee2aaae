/*
 * Puts the driver's copies to the staging layer.
 */

#include "nvcuda_functions.h"
#include "staging/staging.h"

#define ADDRESS(end) (p->end##MemoryType == CU_MEMORYTYPE_HOST ? (uintptr_t)p->end##Host : p->end##Device)
#define END(end, rows, z)                                                                                              \
    (p->end##MemoryType == CU_MEMORYTYPE_ARRAY                                                                         \
         ? array_end(p->end##Array, p->end##XInBytes, p->end##Y, z)                                                    \
         : (struct copy_end){p->end##MemoryType, ADDRESS(end), p->end##Pitch, rows, p->end##XInBytes, p->end##Y, z})

static struct copy upload(CUdeviceptr dst, const void *src, size_t bytes)
{
    return linear_copy(CU_MEMORYTYPE_DEVICE, dst, CU_MEMORYTYPE_HOST, (uintptr_t)src, bytes);
}

static struct copy download(void *dst, CUdeviceptr src, size_t bytes)
{
    return linear_copy(CU_MEMORYTYPE_HOST, (uintptr_t)dst, CU_MEMORYTYPE_DEVICE, src, bytes);
}

static struct copy copy_2d(const CUDA_MEMCPY2D *p)
{
    if (!p) return (struct copy){0};
    return (struct copy){END(src, p->srcY + p->Height, 0), END(dst, p->dstY + p->Height, 0), p->WidthInBytes, p->Height,
                         1};
}

static struct copy copy_3d(const CUDA_MEMCPY3D *p)
{
    if (!p || p->srcLOD || p->dstLOD || p->reserved0 || p->reserved1) return (struct copy){0};
    return (struct copy){END(src, p->srcHeight, p->srcZ), END(dst, p->dstHeight, p->dstZ), p->WidthInBytes, p->Height,
                         p->Depth};
}

CUresult stage_cuMemcpy(const union functions *native, CUdeviceptr dst, CUdeviceptr src, size_t bytes)
{
    return STAGE(native, unified_copy(dst, src, bytes), native->cuMemcpy(dst, src, bytes));
}

CUresult stage_cuMemcpyAsync(const union functions *native, CUdeviceptr dst, CUdeviceptr src, size_t bytes,
                             CUstream stream)
{
    return STAGE_ASYNC(native, unified_copy(dst, src, bytes), stream, native->cuMemcpyAsync(dst, src, bytes, stream));
}

CUresult stage_cuMemcpyHtoD_v2(const union functions *native, CUdeviceptr dst, const void *src, size_t bytes)
{
    return STAGE(native, upload(dst, src, bytes), native->cuMemcpyHtoD_v2(dst, src, bytes));
}

CUresult stage_cuMemcpyHtoDAsync_v2(const union functions *native, CUdeviceptr dst, const void *src, size_t bytes,
                                    CUstream stream)
{
    return STAGE_ASYNC(native, upload(dst, src, bytes), stream, native->cuMemcpyHtoDAsync_v2(dst, src, bytes, stream));
}

CUresult stage_cuMemcpyDtoH_v2(const union functions *native, void *dst, CUdeviceptr src, size_t bytes)
{
    return STAGE(native, download(dst, src, bytes), native->cuMemcpyDtoH_v2(dst, src, bytes));
}

CUresult stage_cuMemcpyDtoHAsync_v2(const union functions *native, void *dst, CUdeviceptr src, size_t bytes,
                                    CUstream stream)
{
    return STAGE_ASYNC(native, download(dst, src, bytes), stream,
                       native->cuMemcpyDtoHAsync_v2(dst, src, bytes, stream));
}

CUresult stage_cuMemcpy2D_v2(const union functions *native, const CUDA_MEMCPY2D *p)
{
    return STAGE(native, copy_2d(p), native->cuMemcpy2D_v2(p));
}

CUresult stage_cuMemcpy2DAsync_v2(const union functions *native, const CUDA_MEMCPY2D *p, CUstream stream)
{
    return STAGE_ASYNC(native, copy_2d(p), stream, native->cuMemcpy2DAsync_v2(p, stream));
}

CUresult stage_cuMemcpy2DUnaligned_v2(const union functions *native, const CUDA_MEMCPY2D *p)
{
    return STAGE(native, copy_2d(p), native->cuMemcpy2DUnaligned_v2(p));
}

CUresult stage_cuMemcpy3D_v2(const union functions *native, const CUDA_MEMCPY3D *p)
{
    return STAGE(native, copy_3d(p), native->cuMemcpy3D_v2(p));
}

CUresult stage_cuMemcpy3DAsync_v2(const union functions *native, const CUDA_MEMCPY3D *p, CUstream stream)
{
    return STAGE_ASYNC(native, copy_3d(p), stream, native->cuMemcpy3DAsync_v2(p, stream));
}
