/*
 * Puts the runtime's copies to the staging layer.
 */

#include "api/observe.h"
#include "cudart.h"
#include "staging/staging.h"

#define ARGUMENT(index, type) (*(type *)call->args[index])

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

static struct copy copy_1d(const struct call *call)
{
    struct places places = places_of(ARGUMENT(3, cudaMemcpyKind));

    return linear_copy(places.to, ARGUMENT(0, uintptr_t), places.from, ARGUMENT(1, uintptr_t), ARGUMENT(2, size_t));
}

static struct copy copy_2d(const struct call *call)
{
    struct places places = places_of(ARGUMENT(6, cudaMemcpyKind));
    size_t height = ARGUMENT(5, size_t);

    return (struct copy){.to = {places.to, ARGUMENT(0, uintptr_t), ARGUMENT(1, size_t), height},
                         .from = {places.from, ARGUMENT(2, uintptr_t), ARGUMENT(3, size_t), height},
                         .width = ARGUMENT(4, size_t),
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

int intercept_copy(const struct call *call)
{
    const struct param *last = &call->function->params[call->function->param_count - 1];
    struct copy copy;

    switch (api_function_id(call->function->twin_of ?: call->function))
    {
    case FN_cudaMemcpy:
    case FN_cudaMemcpyAsync:
        if (ARGUMENT(2, size_t) < LEAST_STAGED_BYTES) return call_pass_on(call);
        copy = copy_1d(call);
        break;
    case FN_cudaMemcpy2D:
    case FN_cudaMemcpy2DAsync:
        copy = copy_2d(call);
        break;
    default:
        copy = copy_3d(ARGUMENT(0, const cudaMemcpy3DParms *));
    }
    return staging_serve(call, &copy, last->meaning == ARG_stream ? last : NULL);
}
