/*
 * A layer that remembers what the program has asked of each plan, for the layers in front of it.
 *
 * The program's arrays are read only after the backend has accepted them.
 */

#include "plans.h"

#include "cufft_functions.h"

static union functions next;
static struct registry plans = REGISTRY_INITIALIZER;

struct plan *plans_get(cufftHandle handle)
{
    return registry_get(&plans, handle);
}

static void destroy_plan(struct object *object)
{
    scratch_free(&((struct plan *)object)->scratch);
}

static cufftResult add_plan(cufftHandle handle)
{
    struct plan *plan = object_new(sizeof(*plan), handle, destroy_plan);

    /* The handle's last plan may have been destroyed through another of our DLLs. */
    object_release(registry_take(&plans, handle));
    if (plan) pthread_mutex_init(&plan->lock, NULL);
    if (plan && registry_add(&plans, plan)) return CUFFT_SUCCESS;
    next.cufftDestroy(handle);
    return CUFFT_ALLOC_FAILED;
}

static cufftResult set_shape(cufftHandle handle, struct shape shape)
{
    struct plan *plan = plans_get(handle);

    if (plan)
    {
        plan->shape = shape;
        driver()->cuCtxGetCurrent(&plan->scratch.context);
    }
    object_release(plan);
    return CUFFT_SUCCESS;
}

static cufftResult add_shaped_plan(cufftHandle handle, struct shape shape)
{
    cufftResult result = add_plan(handle);

    return result ? result : set_shape(handle, shape);
}

static cufftResult plans_cufftCreate(cufftHandle *plan)
{
    cufftResult result = next.cufftCreate(plan);

    return result ? result : add_plan(*plan);
}

static cufftResult plans_cufftPlan1d(cufftHandle *plan, int nx, cufftType type, int batch)
{
    cufftResult result = next.cufftPlan1d(plan, nx, type, batch);

    return result ? result : add_shaped_plan(*plan, shape_1d(nx, type, batch));
}

static cufftResult plans_cufftPlan2d(cufftHandle *plan, int nx, int ny, cufftType type)
{
    cufftResult result = next.cufftPlan2d(plan, nx, ny, type);

    return result ? result : add_shaped_plan(*plan, shape_2d(nx, ny, type));
}

static cufftResult plans_cufftPlan3d(cufftHandle *plan, int nx, int ny, int nz, cufftType type)
{
    cufftResult result = next.cufftPlan3d(plan, nx, ny, nz, type);

    return result ? result : add_shaped_plan(*plan, shape_3d(nx, ny, nz, type));
}

static cufftResult plans_cufftPlanMany(cufftHandle *plan, int rank, int *n, int *inembed, int istride, int idist,
                                       int *onembed, int ostride, int odist, cufftType type, int batch)
{
    cufftResult result =
        next.cufftPlanMany(plan, rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch);

    if (result) return result;
    return add_shaped_plan(*plan, shape_many(rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch));
}

static cufftResult plans_cufftMakePlan1d(cufftHandle plan, int nx, cufftType type, int batch, size_t *workSize)
{
    cufftResult result = next.cufftMakePlan1d(plan, nx, type, batch, workSize);

    return result ? result : set_shape(plan, shape_1d(nx, type, batch));
}

static cufftResult plans_cufftMakePlan2d(cufftHandle plan, int nx, int ny, cufftType type, size_t *workSize)
{
    cufftResult result = next.cufftMakePlan2d(plan, nx, ny, type, workSize);

    return result ? result : set_shape(plan, shape_2d(nx, ny, type));
}

static cufftResult plans_cufftMakePlan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type, size_t *workSize)
{
    cufftResult result = next.cufftMakePlan3d(plan, nx, ny, nz, type, workSize);

    return result ? result : set_shape(plan, shape_3d(nx, ny, nz, type));
}

static cufftResult plans_cufftMakePlanMany(cufftHandle plan, int rank, int *n, int *inembed, int istride, int idist,
                                           int *onembed, int ostride, int odist, cufftType type, int batch,
                                           size_t *workSize)
{
    cufftResult result =
        next.cufftMakePlanMany(plan, rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch, workSize);

    if (result) return result;
    return set_shape(plan, shape_many(rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch));
}

static cufftResult plans_cufftMakePlanMany64(cufftHandle plan, int rank, long long *n, long long *inembed,
                                             long long istride, long long idist, long long *onembed, long long ostride,
                                             long long odist, cufftType type, long long batch, size_t *workSize)
{
    cufftResult result = next.cufftMakePlanMany64(plan, rank, n, inembed, istride, idist, onembed, ostride, odist, type,
                                                  batch, workSize);

    if (result) return result;
    return set_shape(plan, shape_many64(rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch));
}

static cufftResult plans_cufftXtMakePlanMany(cufftHandle plan, int rank, long long *n, long long *inembed,
                                             long long istride, long long idist, cudaDataType inputtype,
                                             long long *onembed, long long ostride, long long odist,
                                             cudaDataType outputtype, long long batch, size_t *workSize,
                                             cudaDataType executiontype)
{
    cufftResult result = next.cufftXtMakePlanMany(plan, rank, n, inembed, istride, idist, inputtype, onembed, ostride,
                                                  odist, outputtype, batch, workSize, executiontype);

    if (result) return result;
    return set_shape(plan,
                     shape_xt(rank, n, inembed, istride, idist, inputtype, onembed, ostride, odist, outputtype, batch));
}

static cufftResult plans_cufftSetStream(cufftHandle handle, cudaStream_t stream)
{
    cufftResult result = next.cufftSetStream(handle, stream);
    struct plan *plan = result ? NULL : plans_get(handle);

    if (plan) plan->stream = stream;
    object_release(plan);
    return result;
}

static cufftResult plans_cufftXtSetGPUs(cufftHandle handle, int nGPUs, int *whichGPUs)
{
    cufftResult result = next.cufftXtSetGPUs(handle, nGPUs, whichGPUs);
    struct plan *plan = result ? NULL : plans_get(handle);

    if (plan) plan->has_several_gpus = true;
    object_release(plan);
    return result;
}

static cufftResult plans_cufftDestroy(cufftHandle handle)
{
    /* Ours goes first: once the backend's is gone, another thread may be given the handle. */
    struct plan *plan = registry_take(&plans, handle);
    cufftResult result = next.cufftDestroy(handle);

    object_release(plan);
    return result;
}

void plans_add_layer(void)
{
    next = dispatch;
    dispatch.cufftCreate = plans_cufftCreate;
    dispatch.cufftPlan1d = plans_cufftPlan1d;
    dispatch.cufftPlan2d = plans_cufftPlan2d;
    dispatch.cufftPlan3d = plans_cufftPlan3d;
    dispatch.cufftPlanMany = plans_cufftPlanMany;
    dispatch.cufftMakePlan1d = plans_cufftMakePlan1d;
    dispatch.cufftMakePlan2d = plans_cufftMakePlan2d;
    dispatch.cufftMakePlan3d = plans_cufftMakePlan3d;
    dispatch.cufftMakePlanMany = plans_cufftMakePlanMany;
    dispatch.cufftMakePlanMany64 = plans_cufftMakePlanMany64;
    dispatch.cufftXtMakePlanMany = plans_cufftXtMakePlanMany;
    dispatch.cufftSetStream = plans_cufftSetStream;
    dispatch.cufftXtSetGPUs = plans_cufftXtSetGPUs;
    dispatch.cufftDestroy = plans_cufftDestroy;
}
