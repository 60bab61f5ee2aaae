/*
 * The cpu backend: the many ways to ask for a copy or a fill, each as the one general way.
 */

#include "work.h"

#define OPERAND_IS_ARRAY 2

/* The layouts of CUmemcpy3DOperand and CUDA_MEMCPY3D_BATCH_OP. All their sizes are in elements. */
struct operand
{
    int type;
    union
    {
        struct
        {
            CUdeviceptr address;
            size_t row_length, layer_height;
        };
        struct
        {
            CUarray array;
            size_t x, y, z;
        };
    };
};

struct batched_copy
{
    struct operand from, to;
    size_t width, height, depth;
    int order, flags;
};

CUresult cpu_cuMemcpy3DAsync_v2(const CUDA_MEMCPY3D *pCopy, CUstream hStream)
{
    return pCopy ? cpu_submit(hStream, WORK(MEMCPY, .copy.params = *pCopy)) : CUDA_ERROR_INVALID_VALUE;
}

CUresult cpu_cuMemcpy2DAsync_v2(const CUDA_MEMCPY2D *p, CUstream hStream)
{
    return cpu_cuMemcpy3DAsync_v2(p ? &(CUDA_MEMCPY3D){PLANE_OF(p), .Depth = 1} : NULL, hStream);
}

#define DEVICE(end, address) .end##MemoryType = CU_MEMORYTYPE_DEVICE, .end##Device = (address)
#define ANYWHERE(end, address) .end##MemoryType = CU_MEMORYTYPE_UNIFIED, .end##Device = (CUdeviceptr)(address)
#define ARRAY(end, array, offset)                                                                                      \
    .end##MemoryType = CU_MEMORYTYPE_ARRAY, .end##Array = (array), .end##XInBytes = (offset)
#define COPY_BYTES(stream, count, ...)                                                                                 \
    cpu_cuMemcpy3DAsync_v2(&(CUDA_MEMCPY3D){__VA_ARGS__, .WidthInBytes = (count), 1, 1}, stream)

CUresult cpu_cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t count, CUstream stream)
{
    return COPY_BYTES(stream, count, ANYWHERE(src, from), ANYWHERE(dst, to));
}

CUresult cpu_cuMemcpyHtoDAsync_v2(CUdeviceptr to, const void *from, size_t count, CUstream stream)
{
    return COPY_BYTES(stream, count, ANYWHERE(src, from), DEVICE(dst, to));
}

CUresult cpu_cuMemcpyDtoHAsync_v2(void *to, CUdeviceptr from, size_t count, CUstream stream)
{
    return COPY_BYTES(stream, count, DEVICE(src, from), ANYWHERE(dst, to));
}

CUresult cpu_cuMemcpyDtoDAsync_v2(CUdeviceptr to, CUdeviceptr from, size_t count, CUstream stream)
{
    return COPY_BYTES(stream, count, DEVICE(src, from), DEVICE(dst, to));
}

CUresult cpu_cuMemcpyPeerAsync(CUdeviceptr to, CUcontext to_context, CUdeviceptr from, CUcontext from_context,
                               size_t count, CUstream stream)
{
    return cpu_cuCtxSynchronize_v2(to_context) ?: cpu_cuCtxSynchronize_v2(from_context) ?: cpu_cuMemcpyDtoDAsync_v2(to, from, count, stream);
}

CUresult cpu_cuMemcpyHtoAAsync_v2(CUarray to, size_t offset, const void *from, size_t count, CUstream stream)
{
    return COPY_BYTES(stream, count, ANYWHERE(src, from), ARRAY(dst, to, offset));
}

CUresult cpu_cuMemcpyAtoHAsync_v2(void *to, CUarray from, size_t offset, size_t count, CUstream stream)
{
    return COPY_BYTES(stream, count, ARRAY(src, from, offset), ANYWHERE(dst, to));
}

CUresult cpu_cuMemcpyDtoA_v2(CUarray to, size_t offset, CUdeviceptr from, size_t count)
{
    return COPY_BYTES(NULL, count, DEVICE(src, from), ARRAY(dst, to, offset));
}

CUresult cpu_cuMemcpyAtoD_v2(CUdeviceptr to, CUarray from, size_t offset, size_t count)
{
    return COPY_BYTES(NULL, count, ARRAY(src, from, offset), DEVICE(dst, to));
}

CUresult cpu_cuMemcpyAtoA_v2(CUarray to, size_t to_offset, CUarray from, size_t from_offset, size_t count)
{
    return COPY_BYTES(NULL, count, ARRAY(src, from, from_offset), ARRAY(dst, to, to_offset));
}

/* Attributes say how early the source may be read, and where memory lies. Any is met by copying at once. */
CUresult cpu_cuMemcpyWithAttributesAsync(CUdeviceptr to, CUdeviceptr from, size_t size, CUmemcpyAttributes *attr,
                                         CUstream stream)
{
    return attr ? cpu_cuMemcpyAsync(to, from, size, stream) : CUDA_ERROR_INVALID_VALUE;
}

static CUresult blame(CUresult result, size_t *failed, size_t index)
{
    if (result && failed) *failed = index;
    return result;
}

CUresult cpu_cuMemcpyBatchAsync(CUdeviceptr *dsts, CUdeviceptr *srcs, size_t *sizes, size_t count,
                                CUmemcpyAttributes *attrs, size_t *attrsIdxs, size_t numAttrs, size_t *failIdx,
                                CUstream hStream)
{
    CUresult result =
        blame(dsts && srcs && sizes && count ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE, failIdx, SIZE_MAX);

    for (size_t i = 0; i < count && !result; i++)
        result = blame(cpu_cuMemcpyWithAttributesAsync(dsts[i], srcs[i], sizes[i], attrs, hStream), failIdx, i);
    return result;
}

CUresult cpu_cuMemcpyBatchAsync_v2(CUdeviceptr *dsts, CUdeviceptr *srcs, size_t *sizes, size_t count,
                                   CUmemcpyAttributes *attrs, size_t *attrsIdxs, size_t numAttrs, CUstream hStream)
{
    return cpu_cuMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, NULL, hStream);
}

#define SET_END(end, operand)                                                                                          \
    if ((operand).type == OPERAND_IS_ARRAY)                                                                            \
    {                                                                                                                  \
        copy.end##MemoryType = CU_MEMORYTYPE_ARRAY;                                                                    \
        copy.end##Array = (operand).array;                                                                             \
        copy.end##XInBytes = (operand).x * view.element_size;                                                          \
        copy.end##Y = (operand).y;                                                                                     \
        copy.end##Z = (operand).z;                                                                                     \
    }                                                                                                                  \
    else                                                                                                               \
    {                                                                                                                  \
        copy.end##MemoryType = CU_MEMORYTYPE_UNIFIED;                                                                  \
        copy.end##Device = (operand).address;                                                                          \
        copy.end##Pitch = ((operand).row_length ?: batched->width) * view.element_size;                                \
        copy.end##Height = (operand).layer_height ?: batched->height;                                                  \
    }

CUresult cpu_cuMemcpy3DWithAttributesAsync(CUDA_MEMCPY3D_BATCH_OP *op, unsigned long long flags, CUstream hStream)
{
    const struct batched_copy *batched = (const void *)op;
    struct array_view view = {.element_size = 1};
    CUDA_MEMCPY3D copy;

    if (!batched || flags || (batched->from.type == OPERAND_IS_ARRAY && cpu_view_array(batched->from.array, &view)) ||
        (batched->to.type == OPERAND_IS_ARRAY && cpu_view_array(batched->to.array, &view)))
        return CUDA_ERROR_INVALID_VALUE;
    copy = (CUDA_MEMCPY3D){.WidthInBytes = batched->width * view.element_size, batched->height, batched->depth};
    SET_END(src, batched->from)
    SET_END(dst, batched->to)
    return cpu_cuMemcpy3DAsync_v2(&copy, hStream);
}

CUresult cpu_cuMemcpy3DBatchAsync(size_t numOps, CUDA_MEMCPY3D_BATCH_OP *opList, size_t *failIdx,
                                  unsigned long long flags, CUstream hStream)
{
    CUresult result = blame(opList && numOps ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE, failIdx, SIZE_MAX);

    for (size_t i = 0; i < numOps && !result; i++)
        result = blame(cpu_cuMemcpy3DWithAttributesAsync((void *)((struct batched_copy *)opList + i), flags, hStream),
                       failIdx, i);
    return result;
}

CUresult cpu_cuMemcpy3DBatchAsync_v2(size_t numOps, CUDA_MEMCPY3D_BATCH_OP *opList, unsigned long long flags,
                                     CUstream hStream)
{
    return cpu_cuMemcpy3DBatchAsync(numOps, opList, NULL, flags, hStream);
}

#define DEFINE_FILLS(bits, type)                                                                                       \
    CUresult cpu_cuMemsetD2D##bits##Async(CUdeviceptr to, size_t pitch, type value, size_t width, size_t height,       \
                                          CUstream stream)                                                             \
    {                                                                                                                  \
        return cpu_submit(stream, WORK(MEMSET, .fill = {to, pitch, value, sizeof(value), width, height}));             \
    }                                                                                                                  \
    CUresult cpu_cuMemsetD##bits##Async(CUdeviceptr to, type value, size_t count, CUstream stream)                     \
    {                                                                                                                  \
        return cpu_cuMemsetD2D##bits##Async(to, 0, value, count, 1, stream);                                           \
    }

DEFINE_FILLS(8, unsigned char)
DEFINE_FILLS(16, unsigned short)
DEFINE_FILLS(32, unsigned int)
