/*
 * The checker: a copy and a transform that use the same memory on two streams, with nothing to order them.
 *
 * The GPU is the judge, as for a busy work area: one event marks the end of the earlier work, and another the start of
 * the later. If their times are the wrong way round, nothing ordered the two.
 */

#include "crossings.h"

#include "core/lock.h"

#define MAX_MARKS 64
#define MAX_CASES 32

/* So many transforms get an event, at the start and whenever a copy on another stream has met one. Later it is one in
 * the second number. */
#define EAGER_RUNS 32
#define SAMPLING 251

#define CLOCK_SLACK_MILLISECONDS 0.005F

struct mark
{
    struct use use;
    uintptr_t stream_key;
    CUevent event; /* kept for the slot's next mark */
    bool is_live;
};

struct open_case
{
    struct mark earlier, later;
};

struct watch
{
    struct per_context head;
    struct mark marks[2][MAX_MARKS]; /* by party */
    size_t mark_count[2];
    struct open_case cases[MAX_CASES];
    size_t oldest, next;
};

struct crossings
{
    struct handle_table watches;
    atomic_uint live_copies, open_cases, runs;
};

static _Thread_local bool marks_transform;

static struct crossings *crossings(void)
{
    static struct crossings own = {HANDLE_TABLE_INITIALIZER};
    static struct shared shared = {"crossings", &own};

    return platform_shared(&shared) ?: &own;
}

bool crossings_want_transform(void)
{
    struct crossings *all = crossings();
    unsigned int runs = all->runs++;

    marks_transform = runs < EAGER_RUNS || runs % SAMPLING == 0;
    return marks_transform || all->live_copies;
}

static bool overlap(struct extent a, struct extent b)
{
    return a.size && b.size && a.start < b.start + b.size && b.start < a.start + a.size;
}

static bool conflict(const struct use *a, const struct use *b)
{
    return overlap(a->written, b->read) || overlap(a->read, b->written) || overlap(a->written, b->written);
}

static bool set_mark(struct mark *mark, const struct use *use)
{
    *mark = (struct mark){*use, stream_key(use->stream), mark->event};
    return mark->is_live = record_event(&mark->event, use->stream);
}

static void drop_mark(struct mark *mark)
{
    if (mark->is_live && mark->use.party == PARTY_COPY) crossings()->live_copies--;
    mark->is_live = false;
}

static void open_case(struct watch *watch, struct mark *earlier, const struct use *use)
{
    struct open_case *open = &watch->cases[watch->next % MAX_CASES];
    CUevent spare = open->earlier.event;

    if (watch->next - watch->oldest == MAX_CASES || !set_mark(&open->later, use)) return;
    open->earlier = *earlier;
    earlier->event = spare;
    watch->next++;
    crossings()->open_cases++;
}

/* A mark is asked about only when it is met, or now and then, so that old copies do not slow every transform. */
static void meet(struct watch *watch, struct mark *mark, const struct use *use, uintptr_t key)
{
    bool crosses = mark->stream_key != key && conflict(&mark->use, use), is_running;

    if (!crosses && !(use->party == PARTY_TRANSFORM && marks_transform)) return;
    is_running = driver()->cuEventQuery(mark->event) == CUDA_ERROR_NOT_READY;
    if (crosses && is_running) open_case(watch, mark, use);
    if (crosses || !is_running) drop_mark(mark);
    if (crosses) crossings()->runs = 0;
}

/* Events die with their context, so they are touched only while that is current. */
static struct watch *lock_watch(const struct use *use, size_t size)
{
    if (!context_is_current(&use->context) || !stream_runs_now(use->stream)) return NULL;
    return per_context_lock(&crossings()->watches, use->context.id, size);
}

void crossings_begin(const struct use *use)
{
    struct watch *watch = lock_watch(use, 0);
    uintptr_t key = stream_key(use->stream);
    CUstreamCaptureMode mode;

    if (!watch) return;
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    for (struct mark *mark = watch->marks[!use->party]; mark < watch->marks[!use->party] + MAX_MARKS; mark++)
        if (mark->is_live) meet(watch, mark, use, key);
    exchange_capture_mode(mode);
    lock_release(&watch->head.lock);
}

void crossings_end(const struct use *use)
{
    struct watch *watch = use->party == PARTY_COPY || marks_transform ? lock_watch(use, sizeof(*watch)) : NULL;
    struct mark *mark;

    if (!watch) return;
    mark = &watch->marks[use->party][watch->mark_count[use->party]++ % MAX_MARKS];
    drop_mark(mark);
    if (set_mark(mark, use) && use->party == PARTY_COPY) crossings()->live_copies++;
    lock_release(&watch->head.lock);
}

static void tell(const struct use *earlier, const struct use *later, float milliseconds)
{
    const struct use *copy = earlier->party == PARTY_COPY ? earlier : later,
                     *transform = copy == later ? earlier : later;
    const char *access = overlap(copy->written, transform->read)      ? "writes the input"
                         : overlap(copy->written, transform->written) ? "writes the output"
                                                                      : "reads the output";
    struct site site = {later->site.function, later->site.caller, transform->site.transform};
    struct text other = {0};

    text_printf(&other, "%s from ", earlier->site.function->name);
    add_caller(&other, earlier->site.caller);
    report(copy == earlier ? RULE_EARLY_TRANSFORM : RULE_EARLY_COPY, site,
           "it was free to start on stream %#zx %.0f us before %s had ended on stream %#zx, and the copy %s; give the "
           "plan the copy's stream with cufftSetStream, or order the streams with an event",
           (size_t)later->stream, milliseconds * 1000, other.data, (size_t)earlier->stream, access);
}

/* Returns false if the GPU has yet to reach both events. */
static bool judge(const struct open_case *open)
{
    float lead;
    CUresult result = driver()->cuEventElapsedTime(&lead, open->later.event, open->earlier.event);

    if (!result && lead > CLOCK_SLACK_MILLISECONDS) tell(&open->earlier.use, &open->later.use, lead);
    return result != CUDA_ERROR_NOT_READY;
}

void crossings_collect(void)
{
    struct crossings *all = crossings();
    struct watch *watch = all->open_cases ? per_context_lock(&all->watches, context_current().id, 0) : NULL;
    CUstreamCaptureMode mode;

    if (!watch) return;
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    for (; watch->oldest != watch->next && judge(&watch->cases[watch->oldest % MAX_CASES]); watch->oldest++)
        all->open_cases--;
    exchange_capture_mode(mode);
    lock_release(&watch->head.lock);
}
