/*
 * The plan cache: it keeps the plans that the program has destroyed, for when it asks for their like.
 */

#include "cache.h"

#include <dlfcn.h>

#include "backend.h"
#include "core/log.h"
#include "core/settings.h"
#include "native/library_choice.h"

static void discard(void *plan, bool is_alive)
{
    if (is_alive) backend_destroy(plan);
    object_release(plan);
}

/* It holds a reference to each plan. */
static struct shelf shelf = {discard, PTHREAD_MUTEX_INITIALIZER};

bool cache_start(void)
{
    if (!host_driver() || dlsym(host_driver(), "cuCtxGetId")) return true;
    ERR("WINECUFFT_PLAN_CACHE stays off: this driver has no cuCtxGetId, which tells of a device reset; update it to "
        "one for CUDA 12 or later");
    return false;
}

static bool is_asked_for(const void *thing, const void *wanted)
{
    const struct request *request = wanted;
    const struct plan *kept = thing, *plan = request->plan;

    return shapes_are_equal(&kept->shape, request->shape) && kept->planner == request->call->function &&
           kept->context.id == plan->context.id &&
           kept->is_without_auto_allocation == plan->is_without_auto_allocation &&
           kept->properties_set == plan->properties_set &&
           !memcmp(kept->properties, plan->properties, sizeof(plan->properties));
}

static bool reuse(const struct request *request)
{
    struct plan *plan = request->plan, *kept = shelf_take(&shelf, is_asked_for, request);

    if (!kept) return false;
    if (plan->stream && backend_set_stream(kept, plan->stream))
    {
        shelf_discard(&shelf, &kept->shelved);
        return false;
    }
    if (!(request->does & DOES_CREATE))
    {
        backend_destroy(plan);
        *request->arguments->work_size = kept->made.work_size;
    }
    plan->made = kept->made;
    plan->context = kept->context; /* the same, and watched already */
    kept->made = (struct made_plan){0};
    object_release(kept);
    TRACE("the plan cache has this plan");
    return true;
}

static cufftResult make_and_weigh(struct request *request)
{
    struct made_plan *made = &request->plan->made;
    size_t before = free_device_memory();
    cufftResult result = backend_serve(request);

    if (result) return result;
    if (request->arguments->work_size)
        made->work_size = *request->arguments->work_size;
    else if (!api_is_on_cpu() && backend_work_size(request->plan, &made->work_size))
        request->plan->is_spoiled = true;
    made->weight = weight_of_plan(before, request->plan->is_without_auto_allocation ? 0 : made->work_size);
    if (api_is_on_cpu()) made->weight.least = 0;
    return CUFFT_SUCCESS;
}

static bool may_be_served(const struct request *request, const struct shape *shape)
{
    return shape->rank && !shape->has_one_embed && (request->arguments->new_plan || request->arguments->work_size);
}

static bool is_like_new(const struct plan *plan)
{
    return plan && !plan->planner && !plan->is_spoiled;
}

static bool is_reusable(const struct request *request)
{
    return is_like_new(request->plan) && request->plan->context.id && may_be_served(request, request->shape);
}

static bool has_outline(const void *kept, const void *outline)
{
    struct shape shape = ((const struct plan *)kept)->shape;

    for (int i = 0; i < MAX_RANK; i++)
        shape.n[i] = shape.input.embed[i] = shape.output.embed[i] = 0;
    return shapes_are_equal(&shape, outline);
}

bool cache_has_outline(const struct request *request, const struct shape *outline)
{
    const struct function *function = request->call->function;

    if (!may_be_served(request, outline) || (takes_plan(function) && !is_like_new(request->plan))) return false;
    return shelf_has(&shelf, has_outline, outline);
}

cufftResult cache_make(struct request *request)
{
    if (is_reusable(request)) return reuse(request) ? CUFFT_SUCCESS : make_and_weigh(request);
    if (request->plan) request->plan->is_spoiled = true;
    return backend_serve(request);
}

/* A plan is kept only if we know how to make it like new. Any call that is not named here rules that out. */
static bool can_be_undone(const struct request *request)
{
    const struct plan *plan = request->plan;

    switch (request->id)
    {
    case FN_cufftSetStream:
    case FN_cufftSetCompatibilityMode:
        return true;
    case FN_cufftSetAutoAllocation:
        return !plan->planner;
    case FN_cufftSetPlanPropertyInt64:
        return !plan->planner && request->arguments->property < PLAN_PROPERTIES;
    case FN_cufftSetWorkArea: /* a plan that had its own gives that up for good */
        return plan->planner && plan->is_without_auto_allocation;
    default:
        return does_plainly(request->does, DOES_CREATE | DOES_PLAN | DOES_EXECUTE | DOES_QUERY | DOES_DESTROY);
    }
}

/* context_wait needs an allocation. Made now, it costs no time, since the GPU is busy with the transform. */
static void prepare_waiting(struct plan *plan)
{
    CUstreamCaptureMode mode;
    CUdeviceptr byte, none = 0;

    if (plan->byte_to_free || !plan->context.witness || !context_is_current(&plan->context)) return;
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    if (!driver()->cuMemAlloc_v2(&byte, 1) && !atomic_compare_exchange_strong(&plan->byte_to_free, &none, byte))
        driver()->cuMemFree_v2(byte);
    exchange_capture_mode(mode);
}

void cache_note(const struct request *request, cufftResult result)
{
    if (result || !can_be_undone(request))
        request->plan->is_spoiled = true;
    else if (request->does & DOES_EXECUTE)
        prepare_waiting(request->plan);
}

static bool make_like_new(struct plan *plan)
{
    return !(plan->stream && backend_set_stream(plan, NULL)) &&
           !(plan->has_own_work_area && backend_set_work_area(plan, NULL));
}

static bool keep(struct plan *plan)
{
    if (!plan->planner || !context_is_current(&plan->context)) return false;
    /* Destroying such a plan makes the driver read freed memory. */
    if (context_has_ended(&plan->context)) return true;
    /* Another reference is a thread that is still inside a call on it. */
    if (plan->object.references != 1 || plan->is_spoiled || platform_is_exiting()) return false;
    if (plan->made.weight.most > settings.plan_cache_bytes)
    {
        TRACE("a plan of %zu KiB is not kept: WINECUFFT_PLAN_CACHE is smaller", plan->made.weight.most >> 10);
        return false;
    }
    /* cufftDestroy waits too. */
    if (!make_like_new(plan) || !context_watch(&plan->context) ||
        !context_wait(atomic_exchange(&plan->byte_to_free, 0)))
        return false;
    scratch_free(&plan->scratch, &plan->context);
    plan->object.references++;
    plan->shelved = (struct shelved){plan, &plan->context, plan->made.weight};
    shelf_put(&shelf, &plan->shelved, settings.plan_cache_bytes);
    return true;
}

bool cache_keep(struct plan *plan)
{
    if (keep(plan)) return true;
    if (plan->byte_to_free && !context_enter(&plan->context))
        context_leave(driver()->cuMemFree_v2(atomic_exchange(&plan->byte_to_free, 0)));
    return false;
}
