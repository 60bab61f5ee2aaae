/*
 * Follows the runtime's and the driver's calls, for the trace, the timeline and the checker.
 */

#include "calls.h"

#include "core/lock.h"
#include "core/settings.h"
#include "crossings.h"
#include "faults.h"
#include "holdings.h"
#include "kernels.h"
#include "trace/format.h"
#include "trace/timeline.h"

#define WORK (DOES_LAUNCH | DOES_COPY | DOES_FILL)

/* How CUlaunchConfig and cudaLaunchConfig_t both begin. */
struct launch_config
{
    unsigned int geometry[8];
    CUstream stream;
};

struct parts
{
    uint64_t values[PART_COUNT];
    unsigned int given;
    const struct param *output;
};

static struct parts parts_of(const struct call *call)
{
    const struct function *function = call->function;
    struct parts parts = {0};

    for (const struct param *param = function->params; param < function->params + function->param_count; param++)
    {
        enum part part = parts_of_arguments[param->meaning];

        if (part && param->passing == PASS_OUT) parts.output = param;
        if (!part || param->passing != PASS_VALUE) continue;
        memcpy(&parts.values[part], call_argument(call, param),
               param->type->size < sizeof(uint64_t) ? param->type->size : sizeof(uint64_t));
        parts.given |= 1U << part;
    }
    return parts;
}

static bool has(const struct parts *parts, enum part part)
{
    return parts->given & 1U << part;
}

static void *pointer_in(const struct parts *parts, enum part part)
{
    return host_pointer(parts->values[part]);
}

static const void *output_of(const struct call *call, const struct parts *parts)
{
    return parts->output && call_can_follow(call, parts->output) ? read_pointer(call_pointer(call, parts->output))
                                                                 : NULL;
}

static CUstream stream_of(const struct call *call, const struct parts *parts)
{
    const struct launch_config *config = pointer_in(parts, PART_CONFIG);
    CUstream stream = pointer_in(parts, PART_STREAM);

    if (config && platform_is_readable(config, sizeof(*config))) stream = config->stream;
    return stream ?: call->function->twin_of ? PER_THREAD_STREAM : NULL;
}

static struct site site_of(const struct call *call)
{
    return (struct site){call->function, call_caller()};
}

/* The cpu backend does all work within its call. */
static bool follows_gpu(void)
{
    return (settings.check || timeline_is_on()) && api_host_releases();
}

/* Is it work whose stream we know? The oldest launches have that elsewhere, and a copy of nothing uses none. */
static bool is_work(const struct call *call, const struct parts *parts)
{
    if (call->function->does & DOES_LAUNCH) return has(parts, PART_STREAM) || has(parts, PART_CONFIG);
    return call->function->does & WORK && (!has(parts, PART_BYTES) || parts->values[PART_BYTES]);
}

/* Of rows with gaps between them, the first stands for all. */
static struct extent extent_of(const struct parts *parts, enum part end, enum part pitch)
{
    size_t size = parts->values[PART_BYTES], rows = has(parts, PART_ROWS) ? parts->values[PART_ROWS] : 1;

    if (!has(parts, end) || !rows) return (struct extent){0};
    return (struct extent){parts->values[end], parts->values[pitch] == size ? size * rows : size};
}

static struct use use_of(const struct call *call, const struct parts *parts)
{
    return (struct use){PARTY_COPY,
                        site_of(call),
                        context_current(),
                        stream_of(call, parts),
                        extent_of(parts, PART_SOURCE, PART_SOURCE_PITCH),
                        extent_of(parts, PART_TARGET, PART_TARGET_PITCH)};
}

/* Any other may be over when its call returns, and so before our event. */
static bool is_asynchronous(const struct parts *parts)
{
    struct pointer_facts to, from;

    if (!has(parts, PART_STREAM)) return false;
    to = pointer_facts(parts->values[PART_TARGET]);
    if (to.type != CU_MEMORYTYPE_HOST) return to.type == CU_MEMORYTYPE_DEVICE && !to.is_managed;
    from = pointer_facts(parts->values[PART_SOURCE]);
    return from.type == CU_MEMORYTYPE_DEVICE && !from.is_managed;
}

static void start_timing(void)
{
    gpu_time_start("GPU, kernels and copies");
}

static struct sample *begin_timing(const struct call *call, const struct parts *parts)
{
    static struct once once = ONCE_INITIALIZER;
    unsigned int does = call->function->does;
    struct kernel *kernel = call->kernel_name ? kernel_of(pointer_in(parts, PART_KERNEL)) : NULL;
    const char *work = does & DOES_COPY          ? "copy"
                       : does & DOES_FILL        ? "fill"
                       : has(parts, PART_KERNEL) ? "kernel"
                                                 : "graph";

    if (!run_once(&once, start_timing)) return NULL;
    return gpu_time_begin(
        (struct span){call->kernel_name ?: call->function->name, work, .pace = kernel ? &kernel->pace : NULL},
        stream_of(call, parts));
}

static void collect(void)
{
    if (timeline_is_on()) gpu_time_collect();
    if (settings.check) crossings_collect();
}

static void name_kernel(struct call *call, struct kernel *(*find)(const void *handle))
{
    struct parts parts = parts_of(call);
    struct kernel *kernel = find(pointer_in(&parts, PART_KERNEL));

    call->kernel_name = kernel ? kernel_name(kernel) : NULL;
}

static void prepare(struct call *call)
{
    if (call->function->does & DOES_LAUNCH) name_kernel(call, kernel_of);
}

static void begin(struct call *call)
{
    unsigned int does = call->function->does;
    struct parts parts;

    memset(&call->work, 0, sizeof(call->work));
    if (!does || !follows_gpu()) return;
    parts = parts_of(call);
    if (does & DOES_UNLOAD) collect();
    if (settings.check && does & DOES_FREE) holdings_remove(parts.values[PART_MEMORY]);
    if (settings.check && does & DOES_WAIT) call->work.number = faults_work_so_far();
    if (!is_work(call, &parts)) return;

    call->work.follows_wait = settings.waits && faults_wait_before(stream_of(call, &parts));
    if (settings.check && does & DOES_COPY)
    {
        struct use use = use_of(call, &parts);

        crossings_begin(&use);
    }
    if (timeline_is_on()) call->work.sample = begin_timing(call, &parts);
}

static void learn_name(const struct call *call, const struct parts *parts)
{
    const void *given = pointer_in(parts, PART_KERNEL);
    struct kernel *kernel = has(parts, PART_NAME) ? kernel_named(pointer_in(parts, PART_NAME)) : kernel_of(given);

    kernel_give_handle(kernel, parts->output ? output_of(call, parts) : given, !parts->output);
}

/* A context that has just faulted gives no answer, and its latest work is the likeliest cause. */
static bool is_captured(CUstream stream)
{
    CUstreamCaptureStatus capture;

    return !driver()->cuStreamIsCapturing(stream, &capture) && capture;
}

static void check_work(const struct call *call, const struct parts *parts)
{
    struct use use = use_of(call, parts);

    if (call->function->does & DOES_COPY && is_asynchronous(parts)) crossings_end(&use);
    if (!call->work.follows_wait && is_captured(use.stream)) return;
    faults_note_work(&(struct suspect){call->function, use.site.caller, call->kernel_name, use.context.handle,
                                       stream_key(use.stream)});
    if (call->work.follows_wait) faults_wait_after(use.site, call->kernel_name, use.stream);
}

static void check_success(const struct call *call, const struct parts *parts)
{
    unsigned int does = call->function->does;

    if (does & DOES_HOLD) holdings_add(device_pointer(output_of(call, parts)), call_caller());
    if (does & WORK) check_work(call, parts);
    if (!(does & DOES_WAIT)) return;
    if (has(parts, PART_STREAM))
        faults_clear_stream(call->work.number, stream_of(call, parts));
    else
        faults_clear_context(call->work.number);
}

static void end(struct call *call, int status)
{
    unsigned int does = call->function->does;
    struct parts parts = parts_of(call);

    if (!status && does & DOES_FIND) learn_name(call, &parts);
    if (!status && does & DOES_UNLOAD) kernels_note_unloading();
    if (!status && does & DOES_LAUNCH && !call->kernel_name) name_kernel(call, kernel_of_valid);
    if (call->work.sample) gpu_time_end(call->work.sample, call->kernel_name, !status);
    if (!follows_gpu()) return;
    if (settings.check && !status) check_success(call, &parts);
    if (settings.check && is_lasting_error(status)) faults_explain(site_of(call), status);
    /* The GPU may have caught up in such a call. */
    if (call->function->blocks && !(does & (DOES_LAUNCH | DOES_UNLOAD))) collect();
}

static void at_exit(void)
{
    if (!follows_gpu()) return;
    platform_attempt_at_exit(collect);
    report_totals();
}

const struct watcher call_watcher = {prepare, begin, end, at_exit};
