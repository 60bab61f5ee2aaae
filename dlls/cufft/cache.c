/*
 * The plan cache: it keeps the plans that the program has destroyed, for when it asks for their like.
 */

#include "cache.h"

#include <dlfcn.h>

#include "backend.h"
#include "core/lock.h"
#include "core/log.h"
#include "core/settings.h"
#include "native/kept_memory.h"
#include "native/library_choice.h"

#define MAX_PLANS 256

/* The driver hands small allocations out from blocks of this size, and a plan can keep one that it once shared. */
#define BLOCK_SIZE (2UL << 20)

/* What planning takes for good, such as the code of a new kernel, stays below this. */
#define LASTING_BYTES (8UL << 20)

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct plan *newest; /* the list holds a reference to each */

bool cache_start(void)
{
    if (!host_driver() || dlsym(host_driver(), "cuCtxGetId")) return true;
    ERR("WINECUFFT_PLAN_CACHE stays off: this driver has no cuCtxGetId, which tells of a device reset; update it to "
        "one for CUDA 12 or later");
    return false;
}

/* The plan of an ended context is only forgotten: its addresses may be the program's by now. */
static void destroy_all(struct plan *plan)
{
    for (struct plan *older; plan; plan = older)
    {
        older = plan->older;
        if (!context_enter(&plan->context))
        {
            backend_destroy(plan);
            context_leave(CUDA_SUCCESS);
        }
        object_release(plan);
    }
}

static bool empty(void)
{
    CUstreamCaptureMode mode;
    struct plan *all;

    if (!lock_acquire(&lock)) return false;
    all = newest;
    newest = NULL;
    lock_release(&lock);
    if (!all) return false;
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    destroy_all(all);
    exchange_capture_mode(mode);
    return true;
}

static size_t bytes_on(CUdevice device)
{
    size_t bytes = 0;

    if (!lock_acquire(&lock)) return 0;
    for (const struct plan *plan = newest; plan; plan = plan->older)
        if (plan->made.device == device && !context_has_ended(&plan->context)) bytes += plan->made.least_bytes;
    lock_release(&lock);
    return bytes;
}

static struct keeper keeper = {empty, bytes_on};

static bool is_asked_for(const struct plan *kept, const struct request *request)
{
    const struct plan *plan = request->plan;

    return shapes_are_equal(&kept->shape, request->shape) && kept->planner == request->call->function &&
           kept->context.id == plan->context.id &&
           kept->is_without_auto_allocation == plan->is_without_auto_allocation &&
           kept->properties_set == plan->properties_set &&
           !memcmp(kept->properties, plan->properties, sizeof(plan->properties));
}

static struct plan *take(const struct request *request)
{
    struct plan **link = &newest, *kept;

    if (!lock_acquire(&lock)) return NULL;
    while ((kept = *link) && !is_asked_for(kept, request))
        link = &kept->older;
    if (kept) *link = kept->older;
    lock_release(&lock);
    return kept;
}

static bool reuse(const struct request *request)
{
    struct plan *plan = request->plan, *kept = take(request);

    if (!kept) return false;
    if (plan->stream && backend_set_stream(kept, plan->stream))
    {
        kept->older = NULL;
        destroy_all(kept);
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

static size_t free_memory(void)
{
    size_t free_bytes = 0, total;

    driver()->cuMemGetInfo_v2(&free_bytes, &total);
    return free_bytes;
}

/* Only the free memory tells of a plan's tables and code, and other threads can change that either way. */
static cufftResult make_and_weigh(struct request *request)
{
    struct made_plan *made = &request->plan->made;
    size_t before = free_memory(), after;
    cufftResult result = backend_serve(request);

    if (result) return result;
    after = free_memory();
    if (request->arguments->work_size)
        made->work_size = *request->arguments->work_size;
    else if (!api_is_on_cpu() && backend_work_size(request->plan, &made->work_size))
        request->plan->is_spoiled = true;
    made->device_bytes = request->plan->is_without_auto_allocation ? 0 : made->work_size;
    made->least_bytes = api_is_on_cpu() ? 0 : made->device_bytes;
    if (before > after + made->least_bytes + LASTING_BYTES) made->least_bytes = before - after - LASTING_BYTES;
    if (before > after + made->device_bytes) made->device_bytes = before - after;
    driver()->cuCtxGetDevice(&made->device);
    made->device_bytes += BLOCK_SIZE;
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

static bool has_outline(const struct plan *kept, const struct shape *outline)
{
    struct shape shape = kept->shape;

    for (int i = 0; i < MAX_RANK; i++)
        shape.n[i] = shape.input.embed[i] = shape.output.embed[i] = 0;
    return shapes_are_equal(&shape, outline);
}

bool cache_has_outline(const struct request *request, const struct shape *outline)
{
    const struct function *function = request->call->function;
    const struct plan *kept;

    if (!may_be_served(request, outline) || (takes_plan(function) && !is_like_new(request->plan))) return false;
    if (!lock_acquire(&lock)) return false;
    for (kept = newest; kept && !has_outline(kept, outline);)
        kept = kept->older;
    lock_release(&lock);
    return kept;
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

/* wait_for_device needs an allocation. Made now, it costs no time, since the GPU is busy with the transform. */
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

/* cuFFT waits by freeing memory, so we do too: cuCtxSynchronize would spoil any thread's stream capture. */
static bool wait_for_device(struct plan *plan)
{
    CUdeviceptr byte = atomic_exchange(&plan->byte_to_free, 0);

    return (byte || !driver()->cuMemAlloc_v2(&byte, 1)) && !driver()->cuMemFree_v2(byte);
}

/* Returns the plans that no longer fit. */
static struct plan *insert(struct plan *plan)
{
    struct plan **link = &newest, *excess;
    size_t bytes = 0, count = 0;

    plan->object.references++;
    if (!lock_acquire(&lock)) return plan;
    plan->older = newest;
    newest = plan;
    while ((excess = *link) && ++count <= MAX_PLANS &&
           (bytes += excess->made.device_bytes) <= settings.plan_cache_bytes)
        link = &excess->older;
    *link = NULL;
    lock_release(&lock);
    return excess;
}

static bool keep(struct plan *plan)
{
    if (!plan->planner || !context_is_current(&plan->context)) return false;
    /* Destroying such a plan makes the driver read freed memory. */
    if (context_has_ended(&plan->context)) return true;
    /* Another reference is a thread that is still inside a call on it. */
    if (plan->object.references != 1 || plan->is_spoiled || platform_is_exiting()) return false;
    if (plan->made.device_bytes > settings.plan_cache_bytes)
    {
        TRACE("a plan of %zu KiB is not kept: WINECUFFT_PLAN_CACHE is smaller", plan->made.device_bytes >> 10);
        return false;
    }
    if (!make_like_new(plan) || !context_watch(&plan->context) || !wait_for_device(plan)) return false;
    scratch_free(&plan->scratch, &plan->context);
    kept_memory_announce(&keeper);
    destroy_all(insert(plan));
    return true;
}

bool cache_keep(struct plan *plan)
{
    if (keep(plan)) return true;
    if (plan->byte_to_free && !context_enter(&plan->context))
        context_leave(driver()->cuMemFree_v2(atomic_exchange(&plan->byte_to_free, 0)));
    return false;
}
