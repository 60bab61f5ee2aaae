/*
 * The cpu backend: making plans, and their settings.
 */

#include "cpu.h"
#include "log.h"
#include "machine.h"

static struct registry plans = REGISTRY_INITIALIZER;

struct cpu_plan *cpu_plan_get(cufftHandle handle)
{
    return registry_get(&plans, handle);
}

/* Ends a call that took a reference to a plan, or tried to. */
static cufftResult finish(struct cpu_plan *plan, cufftResult result)
{
    if (!plan) return CUFFT_INVALID_PLAN;
    object_release(plan);
    return result;
}

static void destroy_plan(struct object *object)
{
    struct cpu_plan *plan = (struct cpu_plan *)object;

    engine_free(&plan->engine, &plan->shape);
}

cufftResult cpu_cufftCreate(cufftHandle *handle)
{
    struct cpu_plan *plan;
    cufftHandle issued;

    if (!handle) return CUFFT_INVALID_VALUE;
    if (!(plan = object_new(sizeof(*plan), 0, destroy_plan))) return CUFFT_ALLOC_FAILED;
    plan->allocates_work_area = true;
    if (!(issued = registry_issue(&plans, plan))) return CUFFT_ALLOC_FAILED;
    *handle = issued;
    return CUFFT_SUCCESS;
}

cufftResult cpu_cufftDestroy(cufftHandle handle)
{
    return finish(registry_take(&plans, handle), CUFFT_SUCCESS);
}

static cufftResult set_shape(struct cpu_plan *plan, const struct shape *shape)
{
    cufftResult result = plan->shape.rank ? CUFFT_INVALID_PLAN : cpu_check_shape(shape);
    size_t bytes;

    if (result) return result;
    if (plan->allocates_work_area && (bytes = shape_layout(shape, &shape->output, false).bytes) > machine_memory())
    {
        ERR_ONCE("a plan's output takes %zu bytes, more than this machine's memory", bytes);
        return CUFFT_INTERNAL_ERROR; /* as from a GPU that cannot hold the work area */
    }
    if (driver_ensure_context(&plan->context) || driver()->cuCtxGetId(plan->context, &plan->context_id))
        return CUFFT_SETUP_FAILED;
    plan->has_work_area |= plan->allocates_work_area;
    plan->shape = *shape;
    return CUFFT_SUCCESS;
}

static cufftResult make_plan(cufftHandle handle, struct shape shape, size_t *work_size)
{
    struct cpu_plan *plan;
    cufftResult result;

    if (!work_size) return CUFFT_INVALID_VALUE;
    if (!(plan = cpu_plan_get(handle))) return CUFFT_INVALID_PLAN;
    if (!(result = set_shape(plan, &shape))) *work_size = cpu_work_size(&shape);
    return finish(plan, result);
}

static cufftResult create_and_make_plan(cufftHandle *handle, struct shape shape)
{
    cufftResult result = cpu_cufftCreate(handle);
    size_t work_size;

    if (result || !(result = make_plan(*handle, shape, &work_size))) return result;
    cpu_cufftDestroy(*handle);
    *handle = 0;
    return result;
}

cufftResult cpu_cufftPlan1d(cufftHandle *plan, int nx, cufftType type, int batch)
{
    return create_and_make_plan(plan, shape_1d(nx, type, batch));
}

cufftResult cpu_cufftPlan2d(cufftHandle *plan, int nx, int ny, cufftType type)
{
    return create_and_make_plan(plan, shape_2d(nx, ny, type));
}

cufftResult cpu_cufftPlan3d(cufftHandle *plan, int nx, int ny, int nz, cufftType type)
{
    return create_and_make_plan(plan, shape_3d(nx, ny, nz, type));
}

cufftResult cpu_cufftPlanMany(cufftHandle *plan, int rank, int *n, int *inembed, int istride, int idist, int *onembed,
                              int ostride, int odist, cufftType type, int batch)
{
    return create_and_make_plan(plan,
                                shape_many(rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch));
}

cufftResult cpu_cufftMakePlan1d(cufftHandle plan, int nx, cufftType type, int batch, size_t *workSize)
{
    return make_plan(plan, shape_1d(nx, type, batch), workSize);
}

cufftResult cpu_cufftMakePlan2d(cufftHandle plan, int nx, int ny, cufftType type, size_t *workSize)
{
    return make_plan(plan, shape_2d(nx, ny, type), workSize);
}

cufftResult cpu_cufftMakePlan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type, size_t *workSize)
{
    return make_plan(plan, shape_3d(nx, ny, nz, type), workSize);
}

cufftResult cpu_cufftMakePlanMany(cufftHandle plan, int rank, int *n, int *inembed, int istride, int idist,
                                  int *onembed, int ostride, int odist, cufftType type, int batch, size_t *workSize)
{
    return make_plan(plan, shape_many(rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch),
                     workSize);
}

cufftResult cpu_cufftMakePlanMany64(cufftHandle plan, int rank, long long *n, long long *inembed, long long istride,
                                    long long idist, long long *onembed, long long ostride, long long odist,
                                    cufftType type, long long batch, size_t *workSize)
{
    return make_plan(plan, shape_many64(rank, n, inembed, istride, idist, onembed, ostride, odist, type, batch),
                     workSize);
}

cufftResult cpu_cufftXtMakePlanMany(cufftHandle plan, int rank, long long *n, long long *inembed, long long istride,
                                    long long idist, cudaDataType inputtype, long long *onembed, long long ostride,
                                    long long odist, cudaDataType outputtype, long long batch, size_t *workSize,
                                    cudaDataType executiontype)
{
    struct shape shape =
        shape_xt(rank, n, inembed, istride, idist, inputtype, onembed, ostride, odist, outputtype, batch);

    shape.error = cpu_check_execution_type(&shape, executiontype);
    return make_plan(plan, shape, workSize);
}

cufftResult cpu_cufftGetSize(cufftHandle handle, size_t *workSize)
{
    struct cpu_plan *plan;

    if (!workSize) return CUFFT_INVALID_VALUE;
    if (!(plan = cpu_plan_get(handle)) || !plan->shape.rank) return finish(plan, CUFFT_INVALID_PLAN);
    *workSize = cpu_work_size(&plan->shape);
    return finish(plan, CUFFT_SUCCESS);
}

cufftResult cpu_cufftSetWorkArea(cufftHandle handle, void *workArea)
{
    struct cpu_plan *plan = cpu_plan_get(handle);

    if (plan) plan->has_work_area = workArea;
    return finish(plan, CUFFT_SUCCESS);
}

cufftResult cpu_cufftSetAutoAllocation(cufftHandle handle, int autoAllocate)
{
    struct cpu_plan *plan = cpu_plan_get(handle);

    if (plan) plan->allocates_work_area = autoAllocate;
    return finish(plan, CUFFT_SUCCESS);
}

cufftResult cpu_cufftSetStream(cufftHandle handle, cudaStream_t stream)
{
    struct cpu_plan *plan = cpu_plan_get(handle);

    if (plan) plan->stream = stream;
    return finish(plan, CUFFT_SUCCESS);
}

/* cuFFT takes only the minimal policy, which ours already meets. */
cufftResult cpu_cufftXtSetWorkAreaPolicy(cufftHandle handle, cufftXtWorkAreaPolicy policy, size_t *workSize)
{
    struct cpu_plan *plan = cpu_plan_get(handle);

    return finish(plan,
                  plan && plan->shape.rank && policy == CUFFT_WORKAREA_MINIMAL ? CUFFT_SUCCESS : CUFFT_INVALID_PLAN);
}

/* Patience in compiling changes no result. The other properties are for several GPUs, or choose among kernels. */
static cufftResult check_property(cufftProperty property)
{
    if (property == NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT) return CUFFT_SUCCESS;
    if (!constant_name(&type_cufftProperty, property)) return CUFFT_INVALID_VALUE;
    ERR_ONCE("the cpu backend has no %s; set WINECUFFT_BACKEND=cuda", constant_name(&type_cufftProperty, property));
    return CUFFT_NOT_SUPPORTED;
}

cufftResult cpu_cufftSetPlanPropertyInt64(cufftHandle handle, cufftProperty property, long long value)
{
    struct cpu_plan *plan = cpu_plan_get(handle);
    cufftResult result;

    if (!plan) return CUFFT_INVALID_PLAN;
    if (!(result = plan->shape.rank ? CUFFT_NOT_SUPPORTED : check_property(property))) plan->is_patient = value;
    return finish(plan, result);
}

cufftResult cpu_cufftResetPlanProperty(cufftHandle handle, cufftProperty property)
{
    return cpu_cufftSetPlanPropertyInt64(handle, property, 0);
}

cufftResult cpu_cufftGetPlanPropertyInt64(cufftHandle handle, cufftProperty property, long long *value)
{
    struct cpu_plan *plan = cpu_plan_get(handle);
    cufftResult result;

    if (!plan) return CUFFT_INVALID_PLAN;
    if (!(result = value ? check_property(property) : CUFFT_INVALID_VALUE)) *value = plan->is_patient;
    return finish(plan, result);
}

cufftResult cpu_cufftXtSetGPUs(cufftHandle handle, int nGPUs, int *whichGPUs)
{
    struct cpu_plan *plan = cpu_plan_get(handle);

    if (!plan || plan->shape.rank) return finish(plan, CUFFT_INVALID_PLAN);
    if (nGPUs < 2 || !whichGPUs) return finish(plan, CUFFT_INVALID_VALUE);
    return finish(plan, whichGPUs[0] || whichGPUs[1] ? CUFFT_INVALID_DEVICE : api_refuse(FN_cufftXtSetGPUs));
}

/* Only NVIDIA's static library has these callbacks; its shared ones answer as we do. */
static cufftResult refuse_callback(unsigned int id)
{
    api_refuse(id);
    return CUFFT_NOT_IMPLEMENTED;
}

cufftResult cpu_cufftXtSetCallback(cufftHandle plan, void **callback_routine, cufftXtCallbackType cbType,
                                   void **caller_info)
{
    return refuse_callback(FN_cufftXtSetCallback);
}

cufftResult cpu_cufftXtClearCallback(cufftHandle plan, cufftXtCallbackType cbType)
{
    return refuse_callback(FN_cufftXtClearCallback);
}
