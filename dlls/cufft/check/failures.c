/*
 * The checker: cuFFT calls that fail through no fault of their own.
 */

#include <limits.h>

#include "api/watch/faults.h"
#include "api/watch/holdings.h"
#include "check.h"

/* Beside its work area, a plan takes memory for its kernels and tables. */
#define PLANNING_ROOM (32UL << 20)

static bool ask_exact_size(struct shape shape, size_t *size)
{
    cufftHandle plan;
    cufftResult result;

    if (!api_has(FN_cufftXtGetSizeMany) || behind.cufftCreate(&plan)) return false;
    result = behind.cufftXtGetSizeMany(
        plan, shape.rank, shape.n, shape.is_advanced ? shape.input.embed : NULL, shape.input.stride,
        shape.input.distance, shape.input.type, shape.is_advanced ? shape.output.embed : NULL, shape.output.stride,
        shape.output.distance, shape.output.type, shape.batch, size, shape.execution_type);
    behind.cufftDestroy(plan);
    return !result;
}

/* That is for the same sizes, packed. */
static bool ask_estimate(const struct shape *shape, size_t *size)
{
    int n[MAX_RANK];

    for (int i = 0; i < shape->rank; i++)
        if ((n[i] = (int)shape->n[i]) != shape->n[i]) return false;
    return api_has(FN_cufftEstimateMany) && shape_type(shape) && shape->batch <= INT_MAX &&
           !behind.cufftEstimateMany(shape->rank, n, NULL, 1, 0, NULL, 1, 0, shape_type(shape), (int)shape->batch,
                                     size);
}

struct work_areas
{
    CUcontext context;
    size_t bytes, count;
};

static void count_work_area(struct object *object, void *context)
{
    struct plan *plan = (struct plan *)object;
    struct work_areas *areas = context;

    if (!plan->planner || plan->context.handle != areas->context || plan->has_several_gpus ||
        plan->is_without_auto_allocation || plan->has_own_work_area || plan->user)
        return;
    areas->bytes += work_size(plan);
    areas->count++;
}

static struct text describe_holders(size_t used)
{
    struct work_areas areas = {context_current().handle};
    struct text text = {0};
    CUdevice device = 0;
    size_t seen;

    driver()->cuCtxGetDevice(&device);
    seen = holdings_describe(device, &text);
    table_walk(&plans, count_work_area, &areas);
    seen += areas.bytes;
    text_printf(
        &text, ", %.0f MiB in the work areas of %zu plan%s, and %.0f MiB in contexts, libraries and other processes",
        mebibytes(areas.bytes), areas.count, areas.count == 1 ? "" : "s", mebibytes(used > seen ? used - seen : 0));
    return text;
}

static void check_memory(const struct request *request, cufftResult result)
{
    size_t free_bytes, total_bytes, needed = 0;
    struct text need = {0};

    if (driver()->cuMemGetInfo_v2(&free_bytes, &total_bytes)) return;
    if (request->plan && request->plan->is_without_auto_allocation)
        text_add(&need, "the plan needs room only for its kernels and tables");
    else if (ask_exact_size(*request->shape, &needed) || ask_estimate(request->shape, &needed))
        text_printf(&need, "the plan needs %.0f MiB for its work area, and some for its tables", mebibytes(needed));
    else
        text_printf(&need, "cuFFT does not say what the plan needs, whose output takes %.0f MiB",
                    mebibytes(shape_layout(request->shape, &request->shape->output, false).bytes));
    /* Both results have other causes too. */
    if (result != CUFFT_ALLOC_FAILED && free_bytes > PLANNING_ROOM && needed < free_bytes - PLANNING_ROOM) return;
    report(RULE_FULL_GPU, site_of(request),
           "planning gave %s with %.0f of the GPU's %.0f MiB free; %s; the rest is %s; free some memory, or plan a "
           "smaller batch",
           api_status_name(result), mebibytes(free_bytes), mebibytes(total_bytes), need.data,
           describe_holders(total_bytes - free_bytes).data);
}

/* The other results are about the call's own arguments. */
static bool may_have_outer_cause(cufftResult result)
{
    return result == CUFFT_ALLOC_FAILED || result == CUFFT_INTERNAL_ERROR || result == CUFFT_EXEC_FAILED ||
           result == CUFFT_SETUP_FAILED || result == CUFFT_INVALID_DEVICE;
}

void check_failure(const struct request *request, cufftResult result)
{
    CUresult error;

    if (steps.cpu || !may_have_outer_cause(result)) return;
    if ((error = lasting_error()))
        faults_explain(site_of(request), error);
    else if (request->does & DOES_PLAN && shape_is_sound(request->shape) &&
             (result == CUFFT_ALLOC_FAILED || result == CUFFT_INTERNAL_ERROR))
    {
        CUstreamCaptureMode mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);

        check_memory(request, result);
        exchange_capture_mode(mode);
    }
}
