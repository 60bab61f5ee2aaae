/*
 * Staged copies for cuFFTW. The native library copies host arrays itself, out of our sight, but takes device memory as
 * it is. So we copy the arrays to device memory of our own, and have the program's plan run on that.
 */

#include <sys/param.h>

#include "core/clock.h"
#include "core/log.h"
#include "core/settings.h"
#include "dense_plan.h"
#include "staging/staging.h"

#define DEVICE_ALIGNMENT 256

void free_staging_memory(struct object *object)
{
    struct dense_plan *plan = (struct dense_plan *)object;

    if (plan->memory && !context_enter(&plan->context)) context_leave(driver()->cuMemFree_v2(plan->memory));
    plan->memory = 0;
}

void execute_natively(const union functions *native, const struct dense_plan *plan, const struct execution *execution)
{
#define RUN(name, its_type, in_type, out_type)                                                                         \
    if (execution->type == (its_type)) native->name((void *)plan->object.key, execution->input, execution->output);
    EXECUTORS(RUN)
}

static size_t output_offset(const struct dense_plan *plan)
{
    return is_in_place(&plan->execution) ? 0 : roundup(plan->input_bytes, DEVICE_ALIGNMENT);
}

static void release_if_idle(struct object *object, void *had_any)
{
    struct dense_plan *plan = (struct dense_plan *)object;

    if (atomic_flag_test_and_set(&plan->is_in_use)) return;
    if (plan->memory) *(bool *)had_any = true;
    free_staging_memory(object);
    atomic_flag_clear(&plan->is_in_use);
}

static bool release_all(void *unused)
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
        tally->bytes += plan->memory_bytes;
    atomic_flag_clear(&plan->is_in_use);
}

static size_t bytes_on(CUdevice device, void *unused)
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
    plan->memory_bytes = output_offset(plan) + plan->output_bytes;
    if (!context_watch(&plan->context) || driver()->cuMemAlloc_v2(&plan->memory, plan->memory_bytes)) plan->memory = 0;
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
    execute_natively(native, plan, &on_device);
    /* The native call cannot start again from here: a part of the input may be overwritten. */
    if ((result = staging_copy(execution->output, on_device.output, plan->output_bytes)))
        ERR_ONCE("a transform's result could not be copied from the device (error %d)", result);
    return true;
}

static bool suits_staging(const struct dense_plan *plan, const struct execution *execution)
{
    return staging_is_on() && staging_suits(execution->input, plan->input_bytes, false) &&
           staging_suits(execution->output, plan->output_bytes, true);
}

bool execute_staged(const union functions *native, struct dense_plan *plan, const struct execution *execution)
{
    bool suits, is_done = false;
    int64_t start;

    if (execution->type != plan->execution.type || is_in_place(execution) != is_in_place(&plan->execution))
        return false;
    suits = suits_staging(plan, execution);
    if (suits && settings.stages_copies && !atomic_flag_test_and_set(&plan->is_in_use))
    {
        is_done = run_on_device(native, plan, execution);
        atomic_flag_clear(&plan->is_in_use);
    }
    if (is_done) return true;
    staging_prepare(execution->output, plan->output_bytes);
    if (!suits || settings.stages_copies) return false;

    start = clock_now();
    execute_natively(native, plan, execution);
    staging_note(plan->input_bytes, plan->output_bytes, clock_now() - start);
    return true;
}
