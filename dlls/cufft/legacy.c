/*
 * What programs for cuFFT 10.0 and older count on, and today's libraries do not give:
 *
 * - An out-of-place complex-to-real transform leaves its input intact.
 * - A thread that has made no other CUDA call can run a plan.
 * - Without CUFFT_COMPATIBILITY_FFTW_PADDING, the real rows of an in-place transform are dense.
 *
 * Out of place, real rows are dense anyway. So for the first and the last, we copy the input aside and transform the
 * copy.
 */

#include "legacy.h"

#include "cufft_functions.h"
#include "lock.h"
#include "log.h"
#include "plans.h"

/* A transform on its way to the backend. */
struct staging
{
    struct plan *plan; /* set if the input is a copy */
    void *input;
};

static union functions next;
static bool is_old_name; /* as cufft64.dll is not: it has only the compatibility modes */
static atomic_bool has_dense_plans;

static cufftResult refuse_dense_layout(void)
{
    ERR_ONCE("the dense layout of CUFFT_COMPATIBILITY_NATIVE is not emulated for a plan on several GPUs, or "
             "made by a Guru call; use CUFFT_COMPATIBILITY_FFTW_PADDING");
    return CUFFT_NOT_SUPPORTED;
}

cufftResult wrap_cufftSetCompatibilityMode(const union functions *native, cufftHandle handle, cufftCompatibility mode)
{
    bool wants_dense = !(mode & CUFFT_COMPATIBILITY_FFTW_PADDING);
    struct plan *plan = plans_get(handle);
    cufftResult result = CUFFT_SUCCESS;

    /* The asymmetric bit needs nothing: cuFFT has behaved so since 6.5. */
    if (!plan)
        result = CUFFT_INVALID_PLAN;
    else if (mode > CUFFT_COMPATIBILITY_FFTW_ALL)
        result = CUFFT_INVALID_VALUE;
    else if (wants_dense && plan->has_several_gpus)
        result = refuse_dense_layout();
    else if ((plan->is_dense = wants_dense))
        has_dense_plans = true;
    object_release(plan);
    return result;
}

static bool needs_copy(const struct plan *plan, bool is_in_place)
{
    const struct shape *shape = &plan->shape;

    if (!shape->rank || plan->has_several_gpus) return false;
    if (!is_in_place) return is_old_name && is_real(shape->output.type);
    /* A single row has no padding to differ in. */
    return plan->is_dense && (shape->rank > 1 || shape->batch > 1) &&
           (is_real(shape->input.type) || is_real(shape->output.type));
}

static cufftResult copy_input(struct plan *plan, const void *input)
{
    size_t size = shape_layout(&plan->shape, &plan->shape.input, false).bytes;
    CUresult result;

    if (!lock_acquire(&plan->lock)) return CUFFT_EXEC_FAILED;
    if (!(result = scratch_fill(&plan->scratch, input, size, plan->stream))) return CUFFT_SUCCESS;
    lock_release(&plan->lock);

    ERR_ONCE("cannot copy aside the %zu bytes of input at %p, as a real transform of this generation needs "
             "(driver error %d); %s",
             size, input, result,
             result == CUDA_ERROR_OUT_OF_MEMORY
                 ? "free some device memory"
                 : "check that they are device memory, and that the plan's context lives");
    return result == CUDA_ERROR_OUT_OF_MEMORY ? CUFFT_ALLOC_FAILED : CUFFT_EXEC_FAILED;
}

static void give_thread_a_context(cufftHandle handle)
{
    CUcontext context;
    struct plan *plan = is_old_name && !driver()->cuCtxGetCurrent(&context) && !context ? plans_get(handle) : NULL;

    if (plan && !scratch_find_context(&plan->scratch)) driver()->cuCtxSetCurrent(plan->scratch.context);
    object_release(plan);
}

static cufftResult begin_transform(struct staging *staging, cufftHandle handle, void *input, const void *output)
{
    bool may_need_copy = input && output && (input == output ? has_dense_plans : is_old_name);
    struct plan *plan = may_need_copy ? plans_get(handle) : NULL;
    cufftResult result = CUFFT_SUCCESS;

    give_thread_a_context(handle);
    *staging = (struct staging){.input = input};
    if (!plan) return CUFFT_SUCCESS;
    if (plan->is_dense && !plan->shape.rank && input == output)
        result = refuse_dense_layout();
    else if (needs_copy(plan, input == output) && !(result = copy_input(plan, input)))
        *staging = (struct staging){plan, host_pointer(plan->scratch.memory)};
    if (!staging->plan) object_release(plan);
    return result;
}

static cufftResult end_transform(struct staging *staging, cufftResult result)
{
    struct plan *plan = staging->plan;

    if (!plan) return result;
    if (scratch_mark_used(&plan->scratch, plan->stream) && !result) result = CUFFT_EXEC_FAILED;
    lock_release(&plan->lock);
    object_release(plan);
    return result;
}

static cufftResult legacy_cufftExecC2C(cufftHandle plan, cufftComplex *idata, cufftComplex *odata, int direction)
{
    give_thread_a_context(plan);
    return next.cufftExecC2C(plan, idata, odata, direction);
}

static cufftResult legacy_cufftExecZ2Z(cufftHandle plan, cufftDoubleComplex *idata, cufftDoubleComplex *odata,
                                       int direction)
{
    give_thread_a_context(plan);
    return next.cufftExecZ2Z(plan, idata, odata, direction);
}

static cufftResult legacy_cufftExecR2C(cufftHandle plan, cufftReal *idata, cufftComplex *odata)
{
    struct staging staging;
    cufftResult result = begin_transform(&staging, plan, idata, odata);

    return result ? result : end_transform(&staging, next.cufftExecR2C(plan, staging.input, odata));
}

static cufftResult legacy_cufftExecC2R(cufftHandle plan, cufftComplex *idata, cufftReal *odata)
{
    struct staging staging;
    cufftResult result = begin_transform(&staging, plan, idata, odata);

    return result ? result : end_transform(&staging, next.cufftExecC2R(plan, staging.input, odata));
}

static cufftResult legacy_cufftExecD2Z(cufftHandle plan, cufftDoubleReal *idata, cufftDoubleComplex *odata)
{
    struct staging staging;
    cufftResult result = begin_transform(&staging, plan, idata, odata);

    return result ? result : end_transform(&staging, next.cufftExecD2Z(plan, staging.input, odata));
}

static cufftResult legacy_cufftExecZ2D(cufftHandle plan, cufftDoubleComplex *idata, cufftDoubleReal *odata)
{
    struct staging staging;
    cufftResult result = begin_transform(&staging, plan, idata, odata);

    return result ? result : end_transform(&staging, next.cufftExecZ2D(plan, staging.input, odata));
}

static cufftResult legacy_cufftXtExec(cufftHandle plan, void *input, void *output, int direction)
{
    struct staging staging;
    cufftResult result = begin_transform(&staging, plan, input, output);

    return result ? result : end_transform(&staging, next.cufftXtExec(plan, staging.input, output, direction));
}

static cufftResult legacy_cufftXtSetGPUs(cufftHandle handle, int nGPUs, int *whichGPUs)
{
    struct plan *plan = plans_get(handle);
    bool is_dense = plan && plan->is_dense;

    object_release(plan);
    return is_dense ? refuse_dense_layout() : next.cufftXtSetGPUs(handle, nGPUs, whichGPUs);
}

void legacy_add_layer(void)
{
    is_old_name = !this_dll.is_generic;
    next = dispatch;
    dispatch.cufftExecC2C = legacy_cufftExecC2C;
    dispatch.cufftExecZ2Z = legacy_cufftExecZ2Z;
    dispatch.cufftExecR2C = legacy_cufftExecR2C;
    dispatch.cufftExecC2R = legacy_cufftExecC2R;
    dispatch.cufftExecD2Z = legacy_cufftExecD2Z;
    dispatch.cufftExecZ2D = legacy_cufftExecZ2D;
    dispatch.cufftXtExec = legacy_cufftXtExec;
    dispatch.cufftXtSetGPUs = legacy_cufftXtSetGPUs;
}
