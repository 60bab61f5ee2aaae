/*
 * The cpu backend: making plans, and their settings. It only has to judge those, since the record keeps them.
 */

#include "core/host_resources.h"
#include "core/log.h"
#include "cpu.h"

static cufftResult make(struct plan *plan, const struct shape *shape)
{
    cufftResult result = plan->planner ? CUFFT_INVALID_PLAN : cpu_check_shape(shape);
    CUcontext context;
    size_t bytes;

    if (result) return result;
    if (!plan->is_without_auto_allocation && (bytes = shape_layout(shape, &shape->output, false).bytes) > host_memory())
    {
        ERR_ONCE("a plan's output takes %zu bytes, more than this machine's memory", bytes);
        return CUFFT_INTERNAL_ERROR; /* as from a GPU that cannot hold the work area */
    }
    if (plan->context.id) return CUFFT_SUCCESS;
    if (driver_ensure_context(&context)) return CUFFT_SETUP_FAILED;
    plan->context = context_current();
    return CUFFT_SUCCESS;
}

static cufftResult create(const struct request *request)
{
    if (!request->arguments->new_plan) return CUFFT_INVALID_VALUE;
    return request->does & DOES_PLAN ? make(request->plan, request->shape) : CUFFT_SUCCESS;
}

cufftResult cpu_plan_work_size(const struct plan *plan, size_t *size)
{
    if (!plan->shape.rank) return CUFFT_INVALID_PLAN;
    *size = cpu_work_size(&plan->shape);
    return CUFFT_SUCCESS;
}

/* For every call that answers with the size of a work area. */
static cufftResult tell_size(const struct request *request)
{
    const struct shape *shape = request->shape;
    size_t *work_size = request->arguments->work_size;
    cufftResult result;

    if (!work_size) return CUFFT_INVALID_VALUE;
    if (!request->plan && takes_plan(request->call->function)) return CUFFT_INVALID_PLAN;
    if (!request->plan || request->does & DOES_ESTIMATE)
        result = cpu_check_shape(shape);
    else if (request->does & DOES_PLAN)
        result = make(request->plan, shape);
    else
        return cpu_plan_work_size(request->plan, work_size);
    if (!result) *work_size = cpu_work_size(shape);
    return result;
}

/* Patience in compiling changes no result. The other properties are for several GPUs, or choose among kernels. */
static cufftResult check_property(cufftProperty property)
{
    if (property == NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT) return CUFFT_SUCCESS;
    if (!constant_name(&type_cufftProperty, property)) return CUFFT_INVALID_VALUE;
    ERR_ONCE("the cpu backend has no %s; set WINECUFFT_BACKEND=cuda", constant_name(&type_cufftProperty, property));
    return CUFFT_NOT_SUPPORTED;
}

static cufftResult get_property(const struct plan *plan, cufftProperty property, long long *value)
{
    cufftResult result = value ? check_property(property) : CUFFT_INVALID_VALUE;

    if (!result) *value = !!plan->properties[property];
    return result;
}

static cufftResult set_gpus(const struct plan *plan, int count, const int *which)
{
    if (plan->planner) return CUFFT_INVALID_PLAN;
    if (count < 2 || !which) return CUFFT_INVALID_VALUE;
    return which[0] || which[1] ? CUFFT_INVALID_DEVICE : api_refuse(FN_cufftXtSetGPUs);
}

static cufftResult serve_setting(const struct request *request, const struct plan *plan)
{
    if (!plan) return CUFFT_INVALID_PLAN;
    switch (request->id)
    {
    case FN_cufftXtSetWorkAreaPolicy: /* cuFFT takes only the minimal policy, which ours already meets */
        return plan->planner && request->arguments->policy == CUFFT_WORKAREA_MINIMAL ? CUFFT_SUCCESS
                                                                                     : CUFFT_INVALID_PLAN;
    case FN_cufftSetPlanPropertyInt64:
    case FN_cufftResetPlanProperty:
        return plan->planner ? CUFFT_NOT_SUPPORTED : check_property(request->arguments->property);
    case FN_cufftGetPlanPropertyInt64:
        return get_property(plan, request->arguments->property, request->arguments->value_read);
    case FN_cufftXtSetGPUs:
        return set_gpus(plan, request->arguments->gpu_count, request->arguments->gpus);
    case FN_cufftSetStream:
    case FN_cufftSetWorkArea:
    case FN_cufftSetAutoAllocation:
    case FN_cufftDestroy:
        return CUFFT_SUCCESS;
    default:
        return call_pass_on(request->call);
    }
}

cufftResult cpu_serve(struct request *request)
{
    unsigned int id = request->id, does = request->does;

    if (does_plainly(does, DOES_EXECUTE)) return cpu_execute(request);
    if (does & DOES_CREATE) return create(request);
    if (does_plainly(does, DOES_PLAN | DOES_ESTIMATE) || id == FN_cufftGetSize) return tell_size(request);
    if (does_plainly(does, DOES_SET | DOES_QUERY) || id == FN_cufftXtSetGPUs ||
        (does & DOES_DESTROY && request->handle != CUFFT_PLAN_NULL))
        return serve_setting(request, request->plan);
    if (id != FN_cufftXtSetCallback && id != FN_cufftXtClearCallback) return call_pass_on(request->call);

    /* Only NVIDIA's static library has these callbacks; its shared ones answer as we do. */
    api_refuse(id);
    return CUFFT_NOT_IMPLEMENTED;
}
