/*
 * The checker: a work area that two streams use at once.
 *
 * Programs order streams in many ways, most of which never pass this DLL. So the GPU is the judge: one event marks the
 * end of the earlier transform, and another the start of the later one. If their times are the wrong way round, nothing
 * ordered the two. That cannot happen to a correct program.
 */

#include "check.h"
#include "core/lock.h"

#define MAX_AREAS 64
#define MAX_CASES 32

/* An event takes longer than all the other rules. So of an area that stays on one stream, this many runs get one, and
 * then one in this many. That still proves a race if so many are queued. */
#define SAMPLING 32

#define CLOCK_SLACK_MILLISECONDS 0.002F

struct run
{
    CUevent event;
    CUstream stream;
    cufftHandle plan;
    unsigned long long transform; /* 0 while the event marks none */
};

struct area
{
    uintptr_t start, stream_key; /* a plan's own area has no address that we know, and its handle stands for one */
    size_t size;
    unsigned long long runs, last_use;
    bool has_moved;
    struct run marked;
};

struct open_case
{
    struct run earlier, later;
    struct site site;
    void *work_area;
};

struct watch
{
    struct per_context head;
    struct area areas[MAX_AREAS];
    struct open_case cases[MAX_CASES];
    size_t area_count, oldest, next;
};

static struct handle_table watches = HANDLE_TABLE_INITIALIZER;
static atomic_uint open_cases;

static struct area *find_area(struct watch *watch, uintptr_t start, size_t size, uintptr_t key)
{
    struct area *area, *stalest = watch->areas;

    for (area = watch->areas; area < watch->areas + watch->area_count; area++)
    {
        if (start < area->start + area->size && area->start < start + size) return area;
        if (area->last_use < stalest->last_use) stalest = area;
    }
    if (watch->area_count < MAX_AREAS)
        watch->area_count++;
    else
        area = stalest;
    *area = (struct area){.stream_key = key, .marked.event = area->marked.event};
    return area;
}

static bool mark(struct run *run, const struct request *request, CUstream stream)
{
    *run = (struct run){run->event, stream, request->handle};
    if (record_event(&run->event, stream)) run->transform = request->transform;
    return run->transform;
}

static void open_case(struct watch *watch, struct area *area, const struct request *request, CUstream stream)
{
    struct open_case *open = &watch->cases[watch->next % MAX_CASES];
    CUevent spare = open->earlier.event;

    if (watch->next - watch->oldest == MAX_CASES ||
        driver()->cuEventQuery(area->marked.event) != CUDA_ERROR_NOT_READY || !mark(&open->later, request, stream))
        return;
    open->earlier = area->marked;
    open->site = site_of(request);
    open->work_area = request->plan->has_own_work_area ? request->plan->work_area : NULL;
    area->marked.event = spare;
    watch->next++;
    open_cases++;
}

struct area *busy_begin(const struct request *request, CUstream stream)
{
    struct plan *plan = request->plan;
    size_t size = plan->has_several_gpus ? 0 : work_size(plan);
    struct watch *watch = size ? per_context_lock(&watches, plan->context.id, sizeof(*watch)) : NULL;
    uintptr_t start = plan->has_own_work_area ? (uintptr_t)plan->work_area : (uintptr_t)request->handle, key;
    struct area *area;
    bool has_moved_now, is_marked;

    if (!watch) return NULL;
    if (!plan->has_own_work_area) size = 1;
    area = find_area(watch, start, size, key = stream_key(stream));
    has_moved_now = area->stream_key != key;
    area->has_moved |= has_moved_now;
    is_marked = (area->has_moved || area->runs < SAMPLING || area->runs % SAMPLING == 0) &&
                context_is_current(&plan->context) && stream_runs_now(stream);
    if (is_marked && has_moved_now && area->marked.transform)
    {
        CUstreamCaptureMode mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);

        open_case(watch, area, request, stream);
        exchange_capture_mode(mode);
    }
    /* A pool hands the same memory out in other pieces, and the marked run may not have touched these. */
    if (has_moved_now || area->start != start || area->size != size) area->marked.transform = 0;
    *area = (struct area){start, key, size, area->runs + 1, request->transform, area->has_moved, area->marked};
    lock_release(&watch->head.lock);
    return is_marked ? area : NULL;
}

void busy_end(struct area *area, const struct request *request, CUstream stream)
{
    struct watch *watch = per_context_lock(&watches, request->plan->context.id, 0);

    if (!watch) return;
    if (area->last_use == request->transform) mark(&area->marked, request, stream);
    lock_release(&watch->head.lock);
}

/* Returns false if the GPU has yet to reach both events. */
static bool judge(const struct open_case *open)
{
    const struct run *earlier = &open->earlier, *later = &open->later;
    float lead;
    CUresult result = driver()->cuEventElapsedTime(&lead, later->event, earlier->event);

    if (result || lead <= CLOCK_SLACK_MILLISECONDS) return result != CUDA_ERROR_NOT_READY;
    if (open->work_area)
        report(RULE_BUSY_WORK_AREA, open->site,
               "plan %d was free to start on stream %#zx %.0f us before transform %llu, of plan %d on stream %#zx, had "
               "done with the work area at %p; order the streams with an event, or give each its own work area",
               later->plan, (size_t)later->stream, lead * 1000, earlier->transform, earlier->plan,
               (size_t)earlier->stream, open->work_area);
    else
        report(RULE_BUSY_PLAN, open->site,
               "plan %d was free to start on stream %#zx %.0f us before its transform %llu ended on stream %#zx, and "
               "both use its work area; order the streams with an event, or give each its own plan",
               later->plan, (size_t)later->stream, lead * 1000, earlier->transform, (size_t)earlier->stream);
    return true;
}

/* Events die with their context, so they are touched only while that is current. */
void busy_collect(void)
{
    struct watch *watch = open_cases ? per_context_lock(&watches, context_current().id, 0) : NULL;
    CUstreamCaptureMode mode;

    if (!watch) return;
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    for (; watch->oldest != watch->next && judge(&watch->cases[watch->oldest % MAX_CASES]); watch->oldest++)
        open_cases--;
    exchange_capture_mode(mode);
    lock_release(&watch->head.lock);
}
