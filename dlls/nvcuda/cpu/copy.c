/*
 * The cpu backend: copying and filling memory.
 */

#include <string.h>

#include "cpu.h"

struct extent
{
    size_t width, height, depth; /* the width in bytes */
};

/* One end of a copy, as the program gives it. */
struct end
{
    CUmemorytype type;
    CUdeviceptr device;
    const void *host;
    size_t x, y, z, pitch, height;
};

struct box
{
    char *start;
    size_t pitch, slice;
};

/* The offset of a byte, or SIZE_MAX if that overflows. */
static size_t offset_of(const struct end *end, size_t x, size_t y, size_t z)
{
    size_t offset;

    if (__builtin_mul_overflow(z, end->height, &offset) || __builtin_add_overflow(offset, y, &offset) ||
        __builtin_mul_overflow(offset, end->pitch, &offset) || __builtin_add_overflow(offset, x, &offset))
        return SIZE_MAX;
    return offset;
}

static CUresult find_box(struct box *box, const struct end *end, struct extent extent)
{
    CUdeviceptr base = end->type == CU_MEMORYTYPE_HOST ? device_pointer(end->host) : end->device;
    size_t start = offset_of(end, end->x, end->y, end->z);
    size_t size = offset_of(end, extent.width, extent.height - 1, extent.depth - 1);

    if (end->type != CU_MEMORYTYPE_HOST && end->type != CU_MEMORYTYPE_DEVICE && end->type != CU_MEMORYTYPE_UNIFIED)
        return CUDA_ERROR_INVALID_VALUE;
    if ((extent.height > 1 || extent.depth > 1) && (extent.width > end->pitch || end->x > end->pitch - extent.width))
        return CUDA_ERROR_INVALID_VALUE;
    if (extent.depth > 1 && (extent.height > end->height || end->y > end->height - extent.height))
        return CUDA_ERROR_INVALID_VALUE;
    if (!base || start > PTRDIFF_MAX || size > PTRDIFF_MAX) return CUDA_ERROR_INVALID_VALUE;

    *box = (struct box){host_pointer(base + start), end->pitch, end->pitch * end->height};
    return cpu_check_range(base + start, size, end->type == CU_MEMORYTYPE_DEVICE);
}

static CUresult copy(struct end to, struct end from, struct extent extent, CUstream stream)
{
    CUresult result = cpu_check_stream(stream);
    struct box target, source;

    if (result || !extent.width || !extent.height || !extent.depth) return result;
    if ((result = find_box(&target, &to, extent)) || (result = find_box(&source, &from, extent))) return result;
    for (size_t z = 0; z < extent.depth; z++)
        for (size_t y = 0; y < extent.height; y++)
            memmove(target.start + z * target.slice + y * target.pitch,
                    source.start + z * source.slice + y * source.pitch, extent.width);
    return CUDA_SUCCESS;
}

static struct end on_device(CUdeviceptr address)
{
    return (struct end){CU_MEMORYTYPE_DEVICE, .device = address};
}

static struct end anywhere(CUdeviceptr address)
{
    return (struct end){CU_MEMORYTYPE_UNIFIED, .device = address};
}

static struct extent bytes(size_t count)
{
    return (struct extent){count, 1, 1};
}

CUresult cpu_cuMemcpyAsync(CUdeviceptr dst, CUdeviceptr src, size_t ByteCount, CUstream hStream)
{
    return copy(anywhere(dst), anywhere(src), bytes(ByteCount), hStream);
}

CUresult cpu_cuMemcpyHtoDAsync_v2(CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount, CUstream hStream)
{
    return copy(on_device(dstDevice), anywhere(device_pointer(srcHost)), bytes(ByteCount), hStream);
}

CUresult cpu_cuMemcpyDtoHAsync_v2(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount, CUstream hStream)
{
    return copy(anywhere(device_pointer(dstHost)), on_device(srcDevice), bytes(ByteCount), hStream);
}

CUresult cpu_cuMemcpyDtoDAsync_v2(CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t ByteCount, CUstream hStream)
{
    return copy(on_device(dstDevice), on_device(srcDevice), bytes(ByteCount), hStream);
}

CUresult cpu_cuMemcpy2DAsync_v2(const CUDA_MEMCPY2D *p, CUstream hStream)
{
    if (!p) return CUDA_ERROR_INVALID_VALUE;
    return copy((struct end){p->dstMemoryType, p->dstDevice, p->dstHost, p->dstXInBytes, p->dstY, 0, p->dstPitch},
                (struct end){p->srcMemoryType, p->srcDevice, p->srcHost, p->srcXInBytes, p->srcY, 0, p->srcPitch},
                (struct extent){p->WidthInBytes, p->Height, 1}, hStream);
}

CUresult cpu_cuMemcpy3DAsync_v2(const CUDA_MEMCPY3D *p, CUstream hStream)
{
    if (!p) return CUDA_ERROR_INVALID_VALUE;
    return copy((struct end){p->dstMemoryType, p->dstDevice, p->dstHost, p->dstXInBytes, p->dstY, p->dstZ, p->dstPitch,
                             p->dstHeight},
                (struct end){p->srcMemoryType, p->srcDevice, p->srcHost, p->srcXInBytes, p->srcY, p->srcZ, p->srcPitch,
                             p->srcHeight},
                (struct extent){p->WidthInBytes, p->Height, p->Depth}, hStream);
}

CUresult cpu_cuMemcpy(CUdeviceptr dst, CUdeviceptr src, size_t ByteCount)
{
    return cpu_cuMemcpyAsync(dst, src, ByteCount, NULL);
}

CUresult cpu_cuMemcpyHtoD_v2(CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount)
{
    return cpu_cuMemcpyHtoDAsync_v2(dstDevice, srcHost, ByteCount, NULL);
}

CUresult cpu_cuMemcpyDtoH_v2(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount)
{
    return cpu_cuMemcpyDtoHAsync_v2(dstHost, srcDevice, ByteCount, NULL);
}

CUresult cpu_cuMemcpyDtoD_v2(CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t ByteCount)
{
    return cpu_cuMemcpyDtoDAsync_v2(dstDevice, srcDevice, ByteCount, NULL);
}

CUresult cpu_cuMemcpy2D_v2(const CUDA_MEMCPY2D *pCopy)
{
    return cpu_cuMemcpy2DAsync_v2(pCopy, NULL);
}

CUresult cpu_cuMemcpy2DUnaligned_v2(const CUDA_MEMCPY2D *pCopy)
{
    return cpu_cuMemcpy2DAsync_v2(pCopy, NULL);
}

CUresult cpu_cuMemcpy3D_v2(const CUDA_MEMCPY3D *pCopy)
{
    return cpu_cuMemcpy3DAsync_v2(pCopy, NULL);
}

static CUresult fill(CUdeviceptr address, size_t pitch, const void *value, size_t value_size, size_t width,
                     size_t height, CUstream stream)
{
    struct end end = {CU_MEMORYTYPE_DEVICE, .device = address, .pitch = pitch};
    CUresult result = cpu_check_stream(stream);
    struct box box;

    if (result || !width || !height) return result;
    if (address % value_size || __builtin_mul_overflow(width, value_size, &width)) return CUDA_ERROR_INVALID_VALUE;
    if ((result = find_box(&box, &end, (struct extent){width, height, 1}))) return result;

    memcpy(box.start, value, value_size);
    for (size_t done = value_size; done < width; done *= 2)
        memcpy(box.start + done, box.start, done < width - done ? done : width - done);
    for (size_t y = 1; y < height; y++)
        memcpy(box.start + y * pitch, box.start, width);
    return CUDA_SUCCESS;
}

#define DEFINE_FILLS(bits, type)                                                                                       \
    CUresult cpu_cuMemsetD2D##bits##Async(CUdeviceptr to, size_t pitch, type value, size_t width, size_t height,       \
                                          CUstream stream)                                                             \
    {                                                                                                                  \
        return fill(to, pitch, &value, sizeof(value), width, height, stream);                                          \
    }                                                                                                                  \
    CUresult cpu_cuMemsetD2D##bits##_v2(CUdeviceptr to, size_t pitch, type value, size_t width, size_t height)         \
    {                                                                                                                  \
        return fill(to, pitch, &value, sizeof(value), width, height, NULL);                                            \
    }                                                                                                                  \
    CUresult cpu_cuMemsetD##bits##Async(CUdeviceptr to, type value, size_t count, CUstream stream)                     \
    {                                                                                                                  \
        return fill(to, 0, &value, sizeof(value), count, 1, stream);                                                   \
    }                                                                                                                  \
    CUresult cpu_cuMemsetD##bits##_v2(CUdeviceptr to, type value, size_t count)                                        \
    {                                                                                                                  \
        return fill(to, 0, &value, sizeof(value), count, 1, NULL);                                                     \
    }

DEFINE_FILLS(8, unsigned char)
DEFINE_FILLS(16, unsigned short)
DEFINE_FILLS(32, unsigned int)
