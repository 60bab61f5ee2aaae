/*
 * Which copies are staged. Any doubt leaves a copy to the native call, and so does any failure: a copy can be done
 * twice, and the program then gets the native library's own error.
 */

#include "staging.h"

#include "api/observe.h"
#include "core/host_resources.h"
#include "core/lock.h"
#include "core/log.h"
#include "core/settings.h"
#include "native/library_choice.h"
#include "pipeline.h"
#include "trace/timeline.h"
#include "trace/timeline_format.h"

/* Below these, waking the threads or gathering the rows would cost what the threads save. */
#define LEAST_BYTES (2UL << 20)
#define LEAST_ROW_BYTES 64

#define MOST_THREADS 16

bool staging_intercepts(const struct function *function)
{
    return host_driver() && (settings.stages_copies || timeline_is_on());
}

static bool is_pageable(const struct copy_end *end, const struct region *region)
{
    return (end->place == CU_MEMORYTYPE_HOST || end->place == CU_MEMORYTYPE_UNIFIED) &&
           !pointer_facts(region->start).type && !pointer_facts(region->start + region->span - 1).type;
}

static bool belongs_to(CUcontext context, const struct pointer_facts *facts)
{
    CUdevice device;

    /* A pool's memory, and memory that the program has mapped itself, belong to a device alone. */
    return facts->context ? facts->context == context : !driver()->cuCtxGetDevice(&device) && device == facts->device;
}

static bool is_on_device(const struct copy_end *end, const struct region *region, CUcontext context)
{
    struct pointer_facts facts;
    CUdeviceptr base;
    size_t size;

    if (end->place != CU_MEMORYTYPE_DEVICE && end->place != CU_MEMORYTYPE_UNIFIED) return false;
    facts = pointer_facts(region->start);
    return facts.type == CU_MEMORYTYPE_DEVICE && !facts.is_managed && belongs_to(context, &facts) &&
           !driver()->cuMemGetAddressRange_v2(&base, &size, region->start) &&
           region->span <= size - (region->start - base);
}

static bool is_worth_staging(const struct copy *copy)
{
    size_t bytes;

    return copy->width >= LEAST_ROW_BYTES && !__builtin_mul_overflow(copy->width, copy->height, &bytes) &&
           !__builtin_mul_overflow(bytes, copy->depth, &bytes) && bytes >= LEAST_BYTES;
}

/* With no current context, the native runtime has yet to choose one. */
static bool make_transfer(const struct copy *copy, struct transfer *transfer)
{
    struct region from, to;
    CUcontext context;

    if (!region_of(copy, &copy->from, &from) || !region_of(copy, &copy->to, &to)) return false;
    if (driver()->cuCtxGetCurrent(&context) || !context) return false;
    transfer->is_upload = is_on_device(&copy->to, &to, context);
    if (!transfer->is_upload && !is_on_device(&copy->from, &from, context)) return false;
    transfer->host = transfer->is_upload ? from : to;
    transfer->device = transfer->is_upload ? to : from;
    return is_pageable(transfer->is_upload ? &copy->from : &copy->to, &transfer->host) &&
           stream_runs_now(transfer->stream);
}

static bool has_plain_memory(const struct transfer *transfer)
{
    return platform_is_plain_memory(host_pointer(transfer->host.start), transfer->host.span, !transfer->is_upload);
}

/* Earlier work of the stream may still write the host's memory, or protect it. Waiting for that before we take the lock
 * also keeps a long kernel from holding up other threads' copies. */
static bool stage(const struct transfer *transfer, int threads)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    CUstreamCaptureMode mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    bool is_done = false;

    /* A thread that finds another at work does better to use the driver's own buffers than to wait. */
    if (!driver()->cuStreamSynchronize(transfer->stream) && has_plain_memory(transfer) && !pthread_mutex_trylock(&lock))
    {
        is_done = pipeline_run(transfer, threads);
        lock_release(&lock);
    }
    exchange_capture_mode(mode);
    return is_done;
}

/* From these, the report tells what staging would save. */
static int pass_on_with_note(const struct call *call, const struct transfer *transfer, int threads)
{
    int64_t start = timeline_now();
    int status = call_pass_on(call);
    int64_t time = timeline_now() - start;
    struct text note;

    if (status || !has_plain_memory(transfer)) return status;
    timeline_begin_note(&note, TIMELINE_PAGEABLE);
    timeline_add_number(&note, "bytes", (long long)region_bytes(&transfer->host));
    timeline_add_number(&note, "nanoseconds", time);
    timeline_add_number(&note, "threads", threads);
    timeline_end_note(&note);
    return 0;
}

int staging_serve(const struct call *call, const struct copy *copy, CUstream stream)
{
    struct transfer transfer = {.stream = stream ?: call->function->twin_of ? PER_THREAD_STREAM : LEGACY_STREAM};
    int threads;

    if (!is_worth_staging(copy) || platform_is_exiting()) return call_pass_on(call);
    if ((threads = host_processors()) > MOST_THREADS) threads = MOST_THREADS;
    if (threads == 1 || !make_transfer(copy, &transfer)) return call_pass_on(call);
    if (!settings.stages_copies) return pass_on_with_note(call, &transfer, threads);
    if (!stage(&transfer, threads)) return call_pass_on(call);
    TRACE("this copy was staged through pinned memory, on %d threads", threads);
    return 0;
}
