/*
 * Each transform's time on the GPU, for the timeline.
 *
 * Two events frame a transform on its stream. A third, recorded on an idle stream of ours at a known moment, ties the
 * GPU's clock to the host's. Events die with their context, so they are touched only while that is current.
 */

#include "gpu_time.h"

#include "native/driver_calls.h"
#include "core/lock.h"
#include "core/handle_table.h"
#include "trace/timeline.h"

#define MAX_PENDING 4096
#define FIRST_TRACK 1000000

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
    unsigned int thread; /* whose default stream it is, or 0 */
    const char *name;
    cufftHandle plan;
};

/* One for each context, by its id, which is never issued again. */
struct timer
{
    struct object object;
    pthread_mutex_t lock;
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

/* Timers and tracks stay for good, so their references need no care. */
static struct timer *lock_timer(bool may_create)
{
    unsigned long long id;
    struct timer *timer;

    if ((!may_create && !has_timers) || driver()->cuCtxGetId(NULL, &id)) return NULL;
    if (!(timer = table_get(&timers, id)) && may_create && (timer = object_new(sizeof(*timer), id, NULL)))
    {
        pthread_mutex_init(&timer->lock, NULL);
        pthread_mutex_init(&timer->tracks.lock, NULL);
        table_add(&timers, timer);
        has_timers = true;
        timer = table_get(&timers, id);
    }
    object_release(timer);
    return timer && lock_acquire(&timer->lock) ? timer : NULL;
}

static struct track *track_of(struct timer *timer, const struct sample *sample)
{
    static atomic_uint next_id = FIRST_TRACK;
    /* NULL is another name of the legacy stream, and no stream's address is odd. */
    uintptr_t key = sample->thread                    ? 2 * (uintptr_t)sample->thread + 1
                    : sample->stream == LEGACY_STREAM ? 0
                                                      : (uintptr_t)sample->stream;
    struct track *track = table_get(&timer->tracks, key);
    struct text name;

    if (!track && (track = object_new(sizeof(*track), key, NULL)))
    {
        track->id = next_id++;
        text_clear(&name);
        text_printf(&name, "GPU, stream %#zx", (size_t)sample->stream);
        if (sample->thread) text_printf(&name, " of thread %u", sample->thread);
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

static bool record(CUevent *event, CUstream stream)
{
    return (*event || !driver()->cuEventCreate(event, CU_EVENT_DEFAULT)) && !driver()->cuEventRecord(*event, stream);
}

static bool keep_anchor_fresh(struct timer *timer)
{
    if (timer->anchored_at &&
        (timer->oldest != timer->next || timeline_now() - timer->anchored_at < ANCHOR_LIFE_NANOSECONDS))
        return true;
    if (!timer->idle_stream && driver()->cuStreamCreateWithPriority(&timer->idle_stream, CU_STREAM_NON_BLOCKING, 0))
        return false;
    if (!record(&timer->anchor, timer->idle_stream)) return false;
    timer->anchored_at = timeline_now();
    return true;
}

/* While any thread captures a graph, asking about an event would spoil the capture, unless this thread is relaxed. */
static struct sample *start_sample(struct timer *timer, CUstream stream)
{
    struct sample *sample = &timer->samples[timer->next % MAX_PENDING];

    write_finished(timer);
    if (timer->next - timer->oldest == MAX_PENDING || !keep_anchor_fresh(timer) || !record(&sample->start, stream))
        return NULL;
    timer->next++;
    sample->state = LAUNCHING;
    return sample;
}

struct sample *gpu_time_begin(const char *name, cufftHandle plan, cudaStream_t stream)
{
    CUstreamCaptureStatus capture;
    CUstreamCaptureMode mode;
    struct sample *sample;
    struct timer *timer;

    /* A captured transform does not run now, and our events would become nodes of the graph. */
    if (driver()->cuStreamIsCapturing(stream, &capture) || capture || !(timer = lock_timer(true))) return NULL;
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    if ((sample = start_sample(timer, stream)))
    {
        sample->stream = stream;
        sample->thread = stream == PER_THREAD_STREAM ? platform_thread_id() : 0;
        sample->name = name;
        sample->plan = plan;
    }
    exchange_capture_mode(mode);
    lock_release(&timer->lock);
    return sample;
}

void gpu_time_end(struct sample *sample, bool was_launched)
{
    sample->state = was_launched && record(&sample->end, sample->stream) ? LAUNCHED : VOID;
}

void gpu_time_collect(void)
{
    struct timer *timer = lock_timer(false);
    CUstreamCaptureMode mode;

    if (!timer) return;
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    write_finished(timer);
    exchange_capture_mode(mode);
    lock_release(&timer->lock);
}
