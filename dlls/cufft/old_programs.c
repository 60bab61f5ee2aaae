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

#include "old_programs.h"

#include "backend.h"
#include "core/lock.h"
#include "core/log.h"

/* cufft64.dll has only the compatibility modes. */
static bool is_old_name(void)
{
    return !this_dll.is_generic;
}

static cufftResult refuse_dense_layout(void)
{
    ERR_ONCE("the dense layout of CUFFT_COMPATIBILITY_NATIVE is not emulated for a plan on several GPUs, or "
             "made by a Guru call; use CUFFT_COMPATIBILITY_FFTW_PADDING");
    return CUFFT_NOT_SUPPORTED;
}

/* The asymmetric bit needs nothing: cuFFT has behaved so since 6.5. */
cufftResult wrap_cufftSetCompatibilityMode(const union functions *native, cufftHandle handle, cufftCompatibility mode)
{
    return mode > CUFFT_COMPATIBILITY_FFTW_ALL ? CUFFT_INVALID_VALUE : CUFFT_SUCCESS;
}

cufftResult old_set(struct request *request)
{
    struct plan *plan = request->plan;
    cufftResult result;
    bool wants_dense;

    if (request->id == FN_cufftXtSetGPUs && plan && plan->is_dense) return refuse_dense_layout();
    if (request->id != FN_cufftSetCompatibilityMode) return backend_serve(request);

    if ((result = plan ? backend_serve(request) : CUFFT_INVALID_PLAN)) return result;
    wants_dense = !(request->arguments->mode & CUFFT_COMPATIBILITY_FFTW_PADDING);
    if (wants_dense && plan->has_several_gpus) return refuse_dense_layout();
    plan->is_dense = wants_dense;
    return CUFFT_SUCCESS;
}

static bool needs_copy(const struct plan *plan, bool is_in_place)
{
    const struct shape *shape = &plan->shape;

    if (!shape->rank || plan->has_several_gpus) return false;
    if (!is_in_place) return is_old_name() && is_real(shape->output.type);
    /* A single row has no padding to differ in. */
    return plan->is_dense && (shape->rank > 1 || shape->batch > 1) &&
           (is_real(shape->input.type) || is_real(shape->output.type));
}

static cufftResult copy_input(struct plan *plan, const void *input)
{
    size_t size = shape_layout(&plan->shape, &plan->shape.input, false).bytes;
    CUresult result;

    if (!lock_acquire(&plan->lock)) return CUFFT_EXEC_FAILED;
    if (!(result = scratch_fill(&plan->scratch, &plan->context, input, size, plan->stream))) return CUFFT_SUCCESS;
    lock_release(&plan->lock);

    ERR_ONCE("cannot copy aside the %zu bytes of input at %p, as a real transform of this generation needs "
             "(driver error %d); %s",
             size, input, result,
             result == CUDA_ERROR_OUT_OF_MEMORY
                 ? "free some device memory"
                 : "check that they are device memory, and that the plan's context lives");
    return result == CUDA_ERROR_OUT_OF_MEMORY ? CUFFT_ALLOC_FAILED : CUFFT_EXEC_FAILED;
}

static cufftResult execute_on_copy(struct request *request, struct plan *plan)
{
    cufftResult result = copy_input(plan, request->arguments->input);

    if (result) return result;
    request->arguments->input = host_pointer(plan->scratch.memory);
    result = backend_serve(request);
    if (scratch_mark_used(&plan->scratch, &plan->context, plan->stream) && !result) result = CUFFT_EXEC_FAILED;
    lock_release(&plan->lock);
    return result;
}

void old_lend_context(const struct plan *plan)
{
    CUcontext current;

    if (is_old_name() && !driver()->cuCtxGetCurrent(&current) && !current)
        driver()->cuCtxSetCurrent(plan->context.handle);
}

cufftResult old_execute(struct request *request)
{
    const void *input = request->arguments->input, *output = request->arguments->output;
    int type = request->call->function->transform_type;
    struct plan *plan = request->plan;

    if (!plan || !input || !output || type == CUFFT_C2C || type == CUFFT_Z2Z) return backend_serve(request);
    if (plan->is_dense && !plan->shape.rank && input == output) return refuse_dense_layout();
    return needs_copy(plan, input == output) ? execute_on_copy(request, plan) : backend_serve(request);
}
