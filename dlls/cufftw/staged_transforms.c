/*
 * Staged copies for cuFFTW. The native library copies host arrays itself, out of our sight, but takes device memory as
 * it is. So we copy the arrays to device memory of our own, and have the program's plan run on that.
 */

#include <sys/param.h>

#include "core/log.h"
#include "core/settings.h"
#include "native/contexts.h"
#include "native/kept_memory.h"
#include "staging/staging.h"
#include "trace/timeline.h"
#include "transform.h"

#define DEVICE_ALIGNMENT 256

/* A plan whose arrays have no gaps. */
struct dense_plan
{
    struct object object; /* the key is the native plan */
    struct execution execution;
    size_t input_bytes, output_bytes;
    atomic_flag is_in_use;  /* whoever sets it may touch the members below */
    struct context context; /* of the memory */
    CUdevice device;
    CUdeviceptr memory;
};

static struct handle_table dense_plans = HANDLE_TABLE_INITIALIZER;

static bool is_in_place(const struct execution *execution)
{
    return execution->input == execution->output;
}

static bool is_dense(const struct transform *transform, const struct side *side, const struct layout *layout)
{
    struct layout dense = shape_layout(&transform->shape, side, is_in_place(&transform->execution));

    for (int i = 0; i < transform->shape.rank; i++)
        if (layout->stride[i] != dense.stride[i]) return false;
    return transform->shape.batch == 1 || layout->distance == dense.distance;
}

static void free_memory(struct object *object)
{
    struct dense_plan *plan = (struct dense_plan *)object;

    if (plan->memory && !context_enter(&plan->context)) context_leave(driver()->cuMemFree_v2(plan->memory));
    plan->memory = 0;
}

static void remember(void *native_plan, struct transform transform)
{
    struct dense_plan *plan;

    if (transform.fault || transform.outer_rank ||
        !is_dense(&transform, &transform.shape.input, &transform.input_layout) ||
        !is_dense(&transform, &transform.shape.output, &transform.output_layout) ||
        !(plan = object_new(sizeof(*plan), (uintptr_t)native_plan, free_memory)))
        return;
    plan->execution = transform.execution;
    plan->input_bytes = transform.input_layout.bytes;
    plan->output_bytes = transform.output_layout.bytes;
    if (is_in_place(&plan->execution))
        plan->input_bytes = plan->output_bytes = MAX(plan->input_bytes, plan->output_bytes);
    table_add(&dense_plans, plan);
}

static void run(const union functions *native, void *plan, const struct execution *execution)
{
#define RUN(name, its_type, in_type, out_type)                                                                         \
    if (execution->type == (its_type)) native->name(plan, execution->input, execution->output);
    EXECUTORS(RUN)
}

static size_t output_offset(const struct dense_plan *plan)
{
    return is_in_place(&plan->execution) ? 0 : roundup(plan->input_bytes, DEVICE_ALIGNMENT);
}

static size_t memory_bytes(const struct dense_plan *plan)
{
    return output_offset(plan) + plan->output_bytes;
}

static void release_if_idle(struct object *object, void *had_any)
{
    struct dense_plan *plan = (struct dense_plan *)object;

    if (atomic_flag_test_and_set(&plan->is_in_use)) return;
    if (plan->memory) *(bool *)had_any = true;
    free_memory(object);
    atomic_flag_clear(&plan->is_in_use);
}

static bool release_all(void)
{
    CUstreamCaptureMode mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    bool had_any = false;

    table_walk(&dense_plans, release_if_idle, &had_any);
    exchange_capture_mode(mode);
    return had_any;
}

struct tally
{
    CUdevice device;
    size_t bytes;
};

static void count_if_idle(struct object *object, void *context)
{
    struct dense_plan *plan = (struct dense_plan *)object;
    struct tally *tally = context;

    if (atomic_flag_test_and_set(&plan->is_in_use)) return;
    if (plan->memory && plan->device == tally->device && !context_has_ended(&plan->context))
        tally->bytes += memory_bytes(plan);
    atomic_flag_clear(&plan->is_in_use);
}

static size_t bytes_on(CUdevice device)
{
    struct tally tally = {device};

    table_walk(&dense_plans, count_if_idle, &tally);
    return tally.bytes;
}

static struct keeper keeper = {release_all, bytes_on};

static bool has_memory(struct dense_plan *plan)
{
    CUstreamCaptureMode mode;

    if (plan->memory) return context_is_current(&plan->context) && !context_has_ended(&plan->context);
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    plan->context = context_current();
    driver()->cuCtxGetDevice(&plan->device);
    if (!context_watch(&plan->context) || driver()->cuMemAlloc_v2(&plan->memory, memory_bytes(plan))) plan->memory = 0;
    exchange_capture_mode(mode);
    if (plan->memory)
        kept_memory_announce(&keeper);
    else
        kept_memory_release(); /* the native call will need as much */
    return plan->memory;
}

static bool run_on_device(const union functions *native, struct dense_plan *plan, const struct execution *execution)
{
    struct execution on_device = {execution->type};
    CUresult result;

    if (!has_memory(plan)) return false;
    on_device.input = host_pointer(plan->memory);
    on_device.output = host_pointer(plan->memory + output_offset(plan));
    if (staging_copy(on_device.input, execution->input, plan->input_bytes)) return false;
    run(native, (void *)plan->object.key, &on_device);
    /* The native call cannot start again from here: a part of the input may be overwritten. */
    if ((result = staging_copy(execution->output, on_device.output, plan->output_bytes)))
        ERR_ONCE("a transform's result could not be copied from the device (error %d)", result);
    return true;
}

static bool serve(const union functions *native, struct dense_plan *plan, const struct execution *execution)
{
    int64_t start = timeline_now();
    bool is_done;

    if (execution->type != plan->execution.type || is_in_place(execution) != is_in_place(&plan->execution) ||
        !staging_suits(execution->input, plan->input_bytes, false) ||
        !staging_suits(execution->output, plan->output_bytes, true))
        return false;
    if (!settings.stages_copies)
    {
        run(native, (void *)plan->object.key, execution);
        staging_note(plan->input_bytes, plan->output_bytes, timeline_now() - start);
        return true;
    }
    if (atomic_flag_test_and_set(&plan->is_in_use)) return false;
    is_done = run_on_device(native, plan, execution);
    atomic_flag_clear(&plan->is_in_use);
    return is_done;
}

/* With no execution, on the plan's own arrays. Returns false if the native call is still to be made. */
static bool execute(const union functions *native, void *native_plan, const struct execution *execution)
{
    struct dense_plan *plan = staging_is_on() ? table_get(&dense_plans, (uintptr_t)native_plan) : NULL;
    bool is_done = plan && serve(native, plan, execution ?: &plan->execution);

    object_release(plan);
    return is_done;
}

/* clang-format off */

#define WRAP_PLANNER(name, parameters, arguments, transform) \
    void *wrap_##name(const union functions *native, UNWRAP parameters) \
    { \
        void *plan = native->name arguments; \
        if (!plan && kept_memory_release()) plan = native->name arguments; \
        if (plan && staging_is_on()) remember(plan, transform); \
        return plan; \
    }

#define WRAP_EXECUTOR(name, type, in_type, out_type) \
    void wrap_##name(const union functions *native, void *plan, in_type *idata, out_type *odata) \
    { \
        if (!execute(native, plan, &(struct execution){type, idata, odata})) native->name(plan, idata, odata); \
    }

#define WRAP_OTHERS(prefix) \
    void wrap_##prefix##_execute(const union functions *native, void *plan) \
    { \
        if (!execute(native, plan, NULL)) native->prefix##_execute(plan); \
    } \
    void wrap_##prefix##_destroy_plan(const union functions *native, void *plan) \
    { \
        if (staging_is_on()) object_release(table_take(&dense_plans, (uintptr_t)plan)); \
        native->prefix##_destroy_plan(plan); \
    }

PLANNERS(WRAP_PLANNER)
EXECUTORS(WRAP_EXECUTOR)
WRAP_OTHERS(fftw)
WRAP_OTHERS(fftwf)

/* clang-format on */
