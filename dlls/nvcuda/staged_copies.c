/*
 * Puts the driver's copies to the staging layer.
 */

#include "staged_copies.h"

#include "api/observe.h"
#include "nvcuda_functions.h"

#define ARGUMENT(index, type) (*(type *)call->args[index])

#define END(end, rows, z)                                                                                              \
    {                                                                                                                  \
        p->end##MemoryType, p->end##MemoryType == CU_MEMORYTYPE_HOST ? (uintptr_t)p->end##Host : p->end##Device,       \
            p->end##Pitch, rows, p->end##XInBytes, p->end##Y, z                                                        \
    }

static struct copy copy_1d(const struct call *call)
{
    CUmemorytype from = CU_MEMORYTYPE_UNIFIED, to = CU_MEMORYTYPE_UNIFIED;

    if (call->function->does & DOES_UPLOAD) from = CU_MEMORYTYPE_HOST, to = CU_MEMORYTYPE_DEVICE;
    if (call->function->does & DOES_DOWNLOAD) from = CU_MEMORYTYPE_DEVICE, to = CU_MEMORYTYPE_HOST;
    return linear_copy(to, ARGUMENT(0, uintptr_t), from, ARGUMENT(1, uintptr_t), ARGUMENT(2, size_t));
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

int intercept_copy(const struct call *call)
{
    const struct param *last = &call->function->params[call->function->param_count - 1];
    struct copy copy;

    switch (api_function_id(call->function->twin_of ?: call->function))
    {
    case FN_cuMemcpy2D_v2:
    case FN_cuMemcpy2DUnaligned_v2:
    case FN_cuMemcpy2DAsync_v2:
        copy = copy_2d(ARGUMENT(0, const CUDA_MEMCPY2D *));
        break;
    case FN_cuMemcpy3D_v2:
    case FN_cuMemcpy3DAsync_v2:
        copy = copy_3d(ARGUMENT(0, const CUDA_MEMCPY3D *));
        break;
    default:
        if (ARGUMENT(2, size_t) < LEAST_STAGED_BYTES) return call_pass_on(call);
        copy = copy_1d(call);
    }
    return staging_serve(call, &copy, last->meaning == ARG_hStream ? last : NULL);
}
