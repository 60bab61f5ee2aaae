/*
 * Each transform's time on the GPU, for the timeline.
 *
 * Two events frame a transform on its stream. A third, recorded on an idle stream of ours at a known moment, ties the
 * GPU's clock to the host's. Events die with their context, so they are touched only while that is current.
 */

#include "gpu_time.h"

#include "native/contexts.h"
#include "core/lock.h"
#include "trace/timeline.h"

#define MAX_PENDING 4096
#define TRACKS_PER_DLL 1000000

/* The driver gives times as floats, which lose microseconds within a minute. */
#define ANCHOR_LIFE_NANOSECONDS 1000000000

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
    const char *name;
    cufftHandle plan;
};

struct timer
{
    struct per_context head;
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
static _Thread_local struct sample *launching;

static struct timer *lock_timer(bool may_create)
{
    unsigned long long id;

    if ((!may_create && !has_timers) || driver()->cuCtxGetId(NULL, &id)) return NULL;
    has_timers = true;
    return per_context_lock(&timers, id, may_create ? sizeof(struct timer) : 0);
}

void gpu_time_start(void)
{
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
        text_printf(&name, "GPU, stream %#zx", (size_t)sample->stream);
        if (key % 2) text_printf(&name, " of thread %zu", key / 2);
        timeline_name_track(track->id, name.data);
        return table_add(&timer->tracks, track) ? track : NULL;
    }
    object_release(track);
    return track;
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

    /* Rounding must not make a stream's transforms overlap. */
    start = timer->anchored_at + (int64_t)(offset * 1e6);
    if (start < track->busy_until) start = track->busy_until;
    track->busy_until = start + (int64_t)(duration * 1e6);
    timeline_gpu_span(track->id, sample->name, start, track->busy_until - start, sample->plan);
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

static bool keep_anchor_fresh(struct timer *timer)
{
    if (timer->anchored_at &&
        (timer->oldest != timer->next || timeline_now() - timer->anchored_at < ANCHOR_LIFE_NANOSECONDS))
        return true;
    if (!timer->idle_stream && driver()->cuStreamCreateWithPriority(&timer->idle_stream, CU_STREAM_NON_BLOCKING, 0))
        return false;
    if (!record_event(&timer->anchor, timer->idle_stream)) return false;
    timer->anchored_at = timeline_now();
    return true;
}

/* While any thread captures a graph, asking about an event would spoil the capture, unless this thread is relaxed. */
static struct sample *start_sample(struct timer *timer, CUstream stream)
{
    struct sample *sample = &timer->samples[timer->next % MAX_PENDING];

    write_finished(timer);
    if (timer->next - timer->oldest == MAX_PENDING || !keep_anchor_fresh(timer) ||
        !record_event(&sample->start, stream))
        return NULL;
    timer->next++;
    sample->state = LAUNCHING;
    return sample;
}

struct sample *gpu_time_begin(const char *name, cufftHandle plan, cudaStream_t stream)
{
    CUstreamCaptureMode mode;
    struct sample *sample;
    struct timer *timer;

    if (!stream_runs_now(stream) || !(timer = lock_timer(true))) return NULL;
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    if ((sample = start_sample(timer, stream)))
    {
        sample->stream = stream;
        sample->stream_key = stream_key(stream);
        sample->name = name;
        sample->plan = plan;
    }
    exchange_capture_mode(mode);
    lock_release(&timer->head.lock);
    return launching = sample;
}

void gpu_time_restart(void)
{
    if (launching) record_event(&launching->start, launching->stream);
}

void gpu_time_end(struct sample *sample, bool was_launched)
{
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
