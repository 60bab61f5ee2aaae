/*
 * Calls on the plan behind a record: the native library's, or the cpu backend's, which keeps nothing but the record.
 */

#include "backend.h"

#include "cpu/cpu.h"
#include "native/kept_memory.h"

static cufftResult serve_once(struct request *request)
{
    struct arguments *arguments = request->arguments;
    cufftResult result;

    if (steps.cpu) return cpu_serve(request);
    if ((steps.own_handles || request->plan) && takes_plan(request->call->function) &&
        request->handle != CUFFT_PLAN_NULL)
        arguments->plan = request->plan ? request->plan->made.native : NO_PLAN;
    result = call_pass_on(request->call);
    if (!result && request->plan && arguments->new_plan) request->plan->made.native = *arguments->new_plan;
    return result;
}

/* cuFFT ends its planning with an upload on the legacy stream, of a pointer to its tables, and does not wait for it. On
 * a busy GPU, a transform on a non-blocking stream can then overtake it and read through NULL. The calls that the
 * checker and the cache add make that likely. */
static void finish_planning(void)
{
    CUstreamCaptureMode mode;

    if (!stream_runs_now(LEGACY_STREAM)) return;
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    driver()->cuStreamSynchronize(LEGACY_STREAM);
    exchange_capture_mode(mode);
}

cufftResult backend_serve(struct request *request)
{
    cufftResult result = serve_once(request);
    /* cuFFT gives the second when the work area does not fit. */
    bool may_lack_memory = result == CUFFT_ALLOC_FAILED || result == CUFFT_INTERNAL_ERROR;

    if (!(request->does & DOES_PLAN)) return result;
    if (may_lack_memory && kept_memory_release()) result = serve_once(request);
    if (!result && steps.own_handles && !steps.cpu) finish_planning();
    return result;
}

cufftResult backend_create(struct plan *plan)
{
    return steps.cpu ? CUFFT_SUCCESS : behind.cufftCreate(&plan->made.native);
}

cufftResult backend_destroy(const struct plan *plan)
{
    return steps.cpu ? CUFFT_SUCCESS : behind.cufftDestroy(plan->made.native);
}

cufftResult backend_set_stream(const struct plan *plan, cudaStream_t stream)
{
    return steps.cpu ? CUFFT_SUCCESS : behind.cufftSetStream(plan->made.native, stream);
}

cufftResult backend_set_work_area(const struct plan *plan, void *work_area)
{
    return steps.cpu ? CUFFT_SUCCESS : behind.cufftSetWorkArea(plan->made.native, work_area);
}

cufftResult backend_decline_auto_allocation(const struct plan *plan)
{
    return steps.cpu ? CUFFT_SUCCESS : behind.cufftSetAutoAllocation(plan->made.native, false);
}

cufftResult backend_work_size(const struct plan *plan, size_t *size)
{
    return steps.cpu ? cpu_plan_work_size(plan, size) : behind.cufftGetSize(plan->made.native, size);
}
