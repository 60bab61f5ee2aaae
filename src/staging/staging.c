/*
 * Which copies are staged. Any doubt leaves a copy to the native call, and so does any failure: a copy can be done
 * twice, and the program then gets the native library's own error.
 */

#include "staging.h"

#include <sys/param.h>

#include "arrays.h"
#include "core/host_resources.h"
#include "core/lock.h"
#include "core/log.h"
#include "core/settings.h"
#include "native/library_choice.h"
#include "processors.h"
#include "trace/timeline.h"
#include "trace/timeline_format.h"

/* Gathering shorter ones would cost what the threads save. */
#define LEAST_ROW_BYTES 64

#define MOST_THREADS 16

/* The driver's buffers hold less than this, so its own upload waits for the stream too. */
#define WAITING_UPLOAD_BYTES (16UL << 20)

/* About the speed of the driver's own copies from pageable memory. */
#define NATIVE_BYTES_PER_NANOSECOND 10

bool staging_is_wanted(void)
{
    return host_driver();
}

bool staging_is_on(void)
{
    return (settings.stages_copies || timeline_is_on()) && host_driver();
}

static int thread_count(void)
{
    int processors = usable_processors();

    return MIN(processors, MOST_THREADS);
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

static bool is_on_device(const struct copy *copy, const struct copy_end *end, const struct region *region,
                         CUcontext context)
{
    struct pointer_facts facts;
    CUdeviceptr base;
    size_t size;

    if (end->place == CU_MEMORYTYPE_ARRAY) return array_holds(copy, end);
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
           !__builtin_mul_overflow(bytes, copy->depth, &bytes) && bytes >= LEAST_STAGED_BYTES &&
           !platform_is_exiting() && thread_count() > 1;
}

/* With none, the native library has yet to choose one. */
static CUcontext current_context(void)
{
    CUcontext context;

    return driver()->cuCtxGetCurrent(&context) ? NULL : context;
}

static bool make_transfer(const struct copy *copy, struct transfer *transfer)
{
    CUcontext context = current_context();
    struct region from, to;

    if (!context || !region_of(copy, &copy->from, &from) || !region_of(copy, &copy->to, &to)) return false;
    transfer->is_upload = is_on_device(copy, &copy->to, &to, context);
    if (!transfer->is_upload && !is_on_device(copy, &copy->from, &from, context)) return false;
    transfer->host = transfer->is_upload ? from : to;
    transfer->device = transfer->is_upload ? to : from;
    transfer->array = transfer->is_upload ? copy->to.array : copy->from.array;
    return is_pageable(transfer->is_upload ? &copy->from : &copy->to, &transfer->host) &&
           stream_runs_now(transfer->stream);
}

static bool has_plain_memory(const struct transfer *transfer)
{
    return platform_is_plain_memory(host_pointer(transfer->host.start), transfer->host.span, !transfer->is_upload);
}

/* An asynchronous upload may return while earlier work still runs, and that work may be waiting for the program. So we
 * wait no longer than the copy would have taken. cuStreamQuery would overlook the legacy stream's work. */
static bool is_reached_soon(const struct transfer *transfer)
{
    int64_t until = timeline_now() + (int64_t)(region_bytes(&transfer->host) / NATIVE_BYTES_PER_NANOSECOND);
    CUresult result;
    CUevent event;

    if (driver()->cuEventCreate(&event, CU_EVENT_DISABLE_TIMING)) return false;
    if (!(result = driver()->cuEventRecord(event, transfer->stream)))
        while ((result = driver()->cuEventQuery(event)) == CUDA_ERROR_NOT_READY && timeline_now() < until)
            continue;
    driver()->cuEventDestroy_v2(event);
    if (result == CUDA_ERROR_NOT_READY) TRACE("this copy was left to the driver, since its stream is busy");
    return !result;
}

/* Earlier work of the stream may still write the host's memory, or protect it. Waiting for that before we take the lock
 * also keeps a long kernel from holding up other threads' copies. */
static bool stage(const struct transfer *transfer, bool may_wait)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    CUstreamCaptureMode mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    int threads = thread_count();
    bool is_reached = may_wait ? !driver()->cuStreamSynchronize(transfer->stream) : is_reached_soon(transfer);
    bool is_done = false;

    /* A thread that finds another at work does better to use the driver's own buffers than to wait. */
    if (is_reached && has_plain_memory(transfer) && !pthread_mutex_trylock(&lock))
    {
        is_done = pipeline_run(transfer, threads);
        lock_release(&lock);
    }
    exchange_capture_mode(mode);
    if (is_done) TRACE("this copy was staged through pinned memory, on %d threads", threads);
    return is_done;
}

void staging_note(size_t uploaded, size_t downloaded, int64_t nanoseconds)
{
    struct text note;

    timeline_begin_note(&note, TIMELINE_PAGEABLE);
    timeline_add_number(&note, "uploaded", (long long)uploaded);
    timeline_add_number(&note, "downloaded", (long long)downloaded);
    timeline_add_number(&note, "nanoseconds", nanoseconds);
    timeline_add_number(&note, "threads", thread_count());
    timeline_end_note(&note);
}

/* The cheapest tests come first, since most copies end at one of them. Addresses of the device have no pages either. */
static void prepare_download(const struct copy *copy, CUstream stream)
{
    struct transfer transfer = {.stream = stream};
    struct region to;

    if (copy->to.place == CU_MEMORYTYPE_DEVICE || !region_of(copy, &copy->to, &to) || to.span > host_memory()) return;
    if (!is_pageable(&copy->to, &to) || !is_fresh(&to) || !make_transfer(copy, &transfer) ||
        !has_plain_memory(&transfer))
        return;
    ask_for_huge_pages(&to);
    fault_in_at_once(&to);
    TRACE("this copy's destination was given its pages beforehand");
}

bool staging_begin(struct staging *staging, const struct copy *copy, CUstream stream, bool is_asynchronous)
{
    struct transfer *transfer = &staging->transfer;

    *staging = (struct staging){{.stream = stream}};
    if (staging_is_on() && is_worth_staging(copy) && make_transfer(copy, transfer))
    {
        bool may_wait =
            !is_asynchronous || !transfer->is_upload || region_bytes(&transfer->host) >= WAITING_UPLOAD_BYTES;

        if (!settings.stages_copies)
            staging->start = timeline_now();
        else if (stage(transfer, may_wait))
            return true;
    }
    if (!platform_is_exiting()) prepare_download(copy, stream);
    return false;
}

int staging_end(const struct staging *staging, int status)
{
    const struct transfer *transfer = &staging->transfer;
    size_t bytes = region_bytes(&transfer->host);
    int64_t time = staging->start ? timeline_now() - staging->start : 0;

    if (staging->start && !status && has_plain_memory(transfer))
        staging_note(transfer->is_upload ? bytes : 0, transfer->is_upload ? 0 : bytes, time);
    return status;
}

bool staging_suits(void *memory, size_t bytes, bool is_written)
{
    struct copy copy = unified_copy((uintptr_t)memory, (uintptr_t)memory, bytes);
    struct region region;

    return is_worth_staging(&copy) && current_context() && region_of(&copy, &copy.to, &region) &&
           is_pageable(&copy.to, &region) && platform_is_plain_memory(memory, bytes, is_written) &&
           stream_runs_now(LEGACY_STREAM);
}

CUresult staging_copy(void *to, const void *from, size_t bytes)
{
    struct copy copy = unified_copy((uintptr_t)to, (uintptr_t)from, bytes);
    struct transfer transfer = {.stream = LEGACY_STREAM};

    if (is_worth_staging(&copy) && make_transfer(&copy, &transfer) && stage(&transfer, true)) return CUDA_SUCCESS;
    return driver()->cuMemcpyAsync(device_pointer(to), device_pointer(from), bytes, LEGACY_STREAM)
               ?: driver()->cuStreamSynchronize(LEGACY_STREAM);
}
