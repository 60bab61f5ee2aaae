/*
 * The time that transforms, kernels and copies take on the GPU, for the timeline.
 *
 * Two events frame the work on its stream. A third, recorded on an idle stream of ours at a known moment, ties the
 * GPU's clock to the host's. Events die with their context, so they are touched only while that is current.
 */

#include "gpu_time.h"

#include "api/api.h"
#include "core/clock.h"
#include "native/contexts.h"
#include "core/lock.h"
#include "trace/timeline.h"
#include "trace/timeline_format.h"

#define MAX_PENDING 4096
#define TRACKS_PER_DLL 1000000

/* The driver gives times as floats, which lose microseconds within a minute. */
#define ANCHOR_LIFE_NANOSECONDS 1000000000

/* Two events cost more than a short kernel. Once so many runs in a row have been short, one in a few is timed. That
 * number is prime, so that it does not keep step with a program's loop. */
#define SHORT_NANOSECONDS 30000
#define SHORT_RUNS 256
#define SAMPLING 31

struct sample
{
    enum
    {
        LAUNCHING,
        LAUNCHED,
        VOID
    } _Atomic state;
    CUevent start, end; /* kept for the slot's next sample */
    CUstream stream;
    uintptr_t stream_key;
    struct span span;
};

struct timer
{
    struct per_context head;
    bool was_used;
    CUstream idle_stream;
    CUevent anchor;
    int64_t anchored_at;
    struct handle_table tracks; /* two contexts may have streams of one handle */
    size_t oldest, next;
    struct sample samples[MAX_PENDING];
};

struct track
{
    struct object object;
    unsigned int id;
    int64_t busy_until;
};

static struct handle_table timers = HANDLE_TABLE_INITIALIZER;
static atomic_bool has_timers;
static atomic_uint next_track;
static const char *track_title;
static _Thread_local struct sample *launching;

static struct timer *lock_timer(bool may_create)
{
    unsigned long long id;

    if ((!may_create && !has_timers) || driver()->cuCtxGetId(NULL, &id)) return NULL;
    has_timers = true;
    return per_context_lock(&timers, id, may_create ? sizeof(struct timer) : 0);
}

void gpu_time_start(const char *title)
{
    track_title = title;
    next_track = TRACKS_PER_DLL * platform_count("GPU times");
}

/* Tracks stay for good, so their references need no care. */
static struct track *track_of(struct timer *timer, const struct sample *sample)
{
    uintptr_t key = sample->stream_key;
    struct track *track = table_get(&timer->tracks, key);
    struct text name;

    if (!track && (track = object_new(sizeof(*track), key, NULL)))
    {
        track->id = next_track++;
        text_clear(&name);
        text_printf(&name, "%s, stream %#zx", track_title, (size_t)sample->stream);
        if (key % 2) text_printf(&name, " of thread %zu", key / 2);
        timeline_name_track(track->id, name.data);
        return table_add(&timer->tracks, track) ? track : NULL;
    }
    object_release(track);
    return track;
}

static void write_span(const struct span *span, unsigned int track, int64_t start, int64_t duration)
{
    struct text event;

    timeline_begin_gpu_span(&event, track, span->name, start, duration);
    if (span->work)
        timeline_add_string(&event, "work", span->work);
    else
        timeline_add_number(&event, "plan", span->plan);
    if (span->stands_for > 1) timeline_add_number(&event, "stands_for", span->stands_for);
    timeline_end_note(&event);
    if (span->pace) span->pace->short_runs = duration < SHORT_NANOSECONDS ? span->pace->short_runs + 1 : 0;
}

/* Returns false if the GPU has yet to finish it. */
static bool write_sample(struct timer *timer, const struct sample *sample)
{
    float offset, duration;
    CUresult result = driver()->cuEventElapsedTime(&duration, sample->start, sample->end);
    struct track *track;
    int64_t start;

    if (!result) result = driver()->cuEventElapsedTime(&offset, timer->anchor, sample->start);
    if (result || !(track = track_of(timer, sample))) return result != CUDA_ERROR_NOT_READY;

    /* Rounding must not make a stream's spans overlap. */
    start = timer->anchored_at + (int64_t)(offset * 1e6);
    if (start < track->busy_until) start = track->busy_until;
    track->busy_until = start + (int64_t)(duration * 1e6);
    write_span(&sample->span, track->id, start, track->busy_until - start);
    return true;
}

static void write_finished(struct timer *timer)
{
    for (; timer->oldest != timer->next; timer->oldest++)
    {
        const struct sample *sample = &timer->samples[timer->oldest % MAX_PENDING];

        if (sample->state == LAUNCHING || (sample->state == LAUNCHED && !write_sample(timer, sample))) return;
    }
}

static void note_device(void)
{
    char name[128] = "";
    struct text note;
    CUdevice device;

    if (api_is_on_cpu() || driver()->cuCtxGetDevice(&device) ||
        driver()->cuDeviceGetName(name, sizeof(name) - 1, device))
        return;
    timeline_begin_note(&note, TIMELINE_DEVICE);
    timeline_add_string(&note, "name", name);
    timeline_end_note(&note);
}

static bool keep_anchor_fresh(struct timer *timer)
{
    if (timer->anchored_at &&
        (timer->oldest != timer->next || clock_now() - timer->anchored_at < ANCHOR_LIFE_NANOSECONDS))
        return true;
    if (!timer->idle_stream && driver()->cuStreamCreateWithPriority(&timer->idle_stream, CU_STREAM_NON_BLOCKING, 0))
        return false;
    if (!record_event(&timer->anchor, timer->idle_stream)) return false;
    timer->anchored_at = clock_now();
    return true;
}

/* While any thread captures a graph, asking about an event would spoil the capture, unless this thread is relaxed. */
static struct sample *start_sample(struct timer *timer, CUstream stream)
{
    struct sample *sample = &timer->samples[timer->next % MAX_PENDING];

    if (!timer->was_used) note_device();
    timer->was_used = true;
    write_finished(timer);
    if (timer->next - timer->oldest == MAX_PENDING || !keep_anchor_fresh(timer) ||
        !record_event(&sample->start, stream))
        return NULL;
    timer->next++;
    sample->state = LAUNCHING;
    return sample;
}

struct sample *gpu_time_begin(struct span span, CUstream stream)
{
    CUstreamCaptureMode mode;
    struct sample *sample;
    struct timer *timer;

    if (!stream_runs_now(stream)) return NULL;
    if (span.pace && ++span.pace->untimed < SAMPLING && span.pace->short_runs >= SHORT_RUNS) return NULL;
    if (span.pace) span.stands_for = atomic_exchange(&span.pace->untimed, 0);
    if (!(timer = lock_timer(true))) return NULL;
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    if ((sample = start_sample(timer, stream)))
    {
        sample->stream = stream;
        sample->stream_key = stream_key(stream);
        sample->span = span;
    }
    exchange_capture_mode(mode);
    lock_release(&timer->head.lock);
    return launching = sample;
}

void gpu_time_restart(void)
{
    if (launching) record_event(&launching->start, launching->stream);
}

void gpu_time_end(struct sample *sample, const char *name, bool was_launched)
{
    if (name) sample->span.name = name;
    launching = NULL;
    sample->state = was_launched && record_event(&sample->end, sample->stream) ? LAUNCHED : VOID;
}

void gpu_time_collect(void)
{
    struct timer *timer = lock_timer(false);
    CUstreamCaptureMode mode;

    if (!timer) return;
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    write_finished(timer);
    exchange_capture_mode(mode);
    lock_release(&timer->head.lock);
}
