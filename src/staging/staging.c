/*
 * Which copies are staged. Any doubt leaves a copy to the native call, and so does any failure: a copy can be done
 * twice, and the program then gets the native library's own error.
 */

#include "staging.h"

#include <stdatomic.h>
#include <sys/param.h>

#include "core/clock.h"
#include "core/host_resources.h"
#include "core/lock.h"
#include "core/log.h"
#include "core/settings.h"
#include "crew.h"
#include "native/library_choice.h"
#include "processors.h"
#include "trace/timeline.h"
#include "trace/timeline_format.h"

/* Gathering shorter ones would cost what the threads save. */
#define LEAST_ROW_BYTES 64

#define MOST_THREADS 16

/* Below this, waking the threads could cost what they save. */
#define LEAST_LONE_BYTES (2UL << 20)

/* A smaller copy gains only in a close series, and from many threads. */
#define LEAST_SERIAL_BYTES (256UL << 10)
#define LEAST_SERIES 8
#define LEAST_SERIAL_THREADS 8
#define MOST_HURRIED_BYTES (8UL << 20)

/* The driver's buffers hold less than this, so its own upload waits for the stream too. */
#define WAITING_UPLOAD_BYTES (16UL << 20)

/* About the speed of the driver's own copies from pageable memory. */
#define NATIVE_BYTES_PER_NANOSECOND 10

static _Atomic int64_t latest_end; /* of a copy that could have been staged */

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

static bool is_large_enough(const struct copy *copy, size_t least_bytes)
{
    size_t bytes;

    return copy->width >= LEAST_ROW_BYTES && !__builtin_mul_overflow(copy->width, copy->height, &bytes) &&
           !__builtin_mul_overflow(bytes, copy->depth, &bytes) && bytes >= least_bytes;
}

/* The threads stay awake through such a series. */
static bool continues_close_series(void)
{
    static atomic_uint length;
    bool is_close = clock_now() - latest_end < CREW_AWAKE_NANOSECONDS / 2;

    length = is_close ? MIN(length + 1, LEAST_SERIES) : 0;
    return length == LEAST_SERIES;
}

/* An asynchronous upload may return while earlier work still runs, and that work may be waiting for the program. So we
 * wait no longer than the copy would have taken. cuStreamQuery would overlook the legacy stream's work. */
static bool is_reached_soon(const struct transfer *transfer)
{
    int64_t until = clock_now() + (int64_t)(region_bytes(&transfer->host) / NATIVE_BYTES_PER_NANOSECOND);
    CUresult result;
    CUevent event;

    if (driver()->cuEventCreate(&event, CU_EVENT_DISABLE_TIMING)) return false;
    if (!(result = driver()->cuEventRecord(event, transfer->stream)))
        while ((result = driver()->cuEventQuery(event)) == CUDA_ERROR_NOT_READY && clock_now() < until)
            continue;
    driver()->cuEventDestroy_v2(event);
    if (result == CUDA_ERROR_NOT_READY) TRACE("this copy was left to the driver, since its stream is busy");
    return !result;
}

/* Earlier work of the stream may still write an upload's source. Waiting for it before we take the lock also keeps a
 * long kernel from holding up other threads' copies; but in a series of short copies, the wait would show. */
static bool is_reached(const struct transfer *transfer, bool is_asynchronous, bool is_in_series)
{
    size_t bytes = region_bytes(&transfer->host);

    if (!transfer->is_upload && is_in_series && bytes <= MOST_HURRIED_BYTES) return true;
    if (transfer->is_upload && is_asynchronous && bytes < WAITING_UPLOAD_BYTES)
        return is_reached_soon(transfer) && has_plain_memory(transfer);
    return !driver()->cuStreamSynchronize(transfer->stream) && has_plain_memory(transfer);
}

static void lend_if_fresh(struct staging *staging)
{
    if (staging->pages != PAGES_ABSENT) return;
    staging->pages = lend_pages(&staging->transfer.host) ? PAGES_LENT : PAGES_NOT_LENT;
    if (staging->pages == PAGES_LENT) TRACE("this copy's destination was given the pages of freed memory");
}

/* Moving pages takes about as long as the first chunks are on the bus. */
static bool run_pipeline(struct staging *staging, int threads)
{
    if (!pipeline_begin(&staging->transfer, threads)) return false;
    lend_if_fresh(staging);
    return pipeline_finish();
}

static bool stage(struct staging *staging, bool is_asynchronous)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    const struct transfer *transfer = &staging->transfer;
    bool is_small = region_bytes(&transfer->host) < LEAST_LONE_BYTES, is_in_series = continues_close_series();
    int threads = is_small && !is_in_series ? 0 : thread_count();
    CUstreamCaptureMode mode;
    bool is_done = false;

    if (threads < (is_small ? LEAST_SERIAL_THREADS : 2)) return false;
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    /* A thread that finds another at work does better to use the driver's own buffers than to wait. */
    if (is_reached(transfer, is_asynchronous, is_in_series) && !pthread_mutex_trylock(&lock))
    {
        is_done = run_pipeline(staging, threads);
        lock_release(&lock);
    }
    exchange_capture_mode(mode);
    if (is_done) TRACE("this copy was staged through pinned memory, on %d threads", threads);
    latest_end = clock_now();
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
static bool goes_to_fresh_memory(const struct copy *copy, struct transfer *transfer)
{
    struct region to;

    return copy->to.place != CU_MEMORYTYPE_DEVICE && region_of(copy, &copy->to, &to) && to.span <= host_memory() &&
           is_pageable(&copy->to, &to) && is_fresh(&to) && make_transfer(copy, transfer) && !transfer->is_upload &&
           has_plain_memory(transfer);
}

bool staging_begin(struct staging *staging, const struct copy *copy, CUstream stream, bool is_asynchronous)
{
    struct transfer *transfer = &staging->transfer;
    bool could_be_staged;

    *staging = (struct staging){{.stream = stream}};
    if (platform_is_exiting()) return false;
    if (goes_to_fresh_memory(copy, transfer)) staging->pages = PAGES_ABSENT;
    could_be_staged = staging_is_on() &&
                      is_large_enough(copy, settings.stages_copies ? LEAST_SERIAL_BYTES : LEAST_LONE_BYTES) &&
                      (staging->pages == PAGES_ABSENT || make_transfer(copy, transfer));
    if (could_be_staged && settings.stages_copies && stage(staging, is_asynchronous)) return true;

    lend_if_fresh(staging);
    if (could_be_staged) staging->start = clock_now();
    if (staging->pages == PAGES_NOT_LENT) fault_in_at_once(&transfer->host);
    return false;
}

int staging_end(const struct staging *staging, int status)
{
    const struct transfer *transfer = &staging->transfer;
    size_t bytes = region_bytes(&transfer->host);
    int64_t end = staging->start ? clock_now() : 0;

    if (status && staging->pages == PAGES_LENT) take_back_pages(&transfer->host);
    if (!staging->start) return status;
    if (settings.stages_copies)
        latest_end = end;
    else if (!status && thread_count() > 1 && has_plain_memory(transfer))
        staging_note(transfer->is_upload ? bytes : 0, transfer->is_upload ? 0 : bytes, end - staging->start);
    return status;
}

bool staging_suits(void *memory, size_t bytes, bool is_written)
{
    struct copy copy = unified_copy((uintptr_t)memory, (uintptr_t)memory, bytes);
    struct region region;

    return is_large_enough(&copy, LEAST_LONE_BYTES) && !platform_is_exiting() && thread_count() > 1 &&
           current_context() && region_of(&copy, &copy.to, &region) && is_pageable(&copy.to, &region) &&
           platform_is_plain_memory(memory, bytes, is_written ? USE_WRITE : USE_READ) && stream_runs_now(LEGACY_STREAM);
}

/* No pages are lent, since we would not learn of a failure. */
void staging_prepare(void *memory, size_t bytes)
{
    struct copy copy = unified_copy((uintptr_t)memory, (uintptr_t)memory, bytes);
    struct region region;

    if (bytes < LEAST_FRESH_BYTES || bytes > host_memory() || platform_is_exiting() ||
        !region_of(&copy, &copy.to, &region) || !is_fresh(&region) || !is_pageable(&copy.to, &region) ||
        !platform_is_plain_memory(memory, bytes, USE_WRITE))
        return;
    ask_for_huge_pages(&region);
    fault_in_at_once(&region);
}

CUresult staging_copy(void *to, const void *from, size_t bytes)
{
    struct copy copy = unified_copy((uintptr_t)to, (uintptr_t)from, bytes);
    struct staging staging;
    CUresult result;

    if (staging_begin(&staging, &copy, LEGACY_STREAM, false)) return CUDA_SUCCESS;
    result = driver()->cuMemcpyAsync(device_pointer(to), device_pointer(from), bytes, LEGACY_STREAM)
                 ?: driver()->cuStreamSynchronize(LEGACY_STREAM);
    return (CUresult)staging_end(&staging, (int)result);
}
