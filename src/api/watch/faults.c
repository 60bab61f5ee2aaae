/*
 * The checker: whose fault it is when a context holds an error.
 *
 * The GPU does not say which work has faulted. So all our DLLs keep one list of what the program has queued and has not
 * yet seen to end well.
 */

#include "faults.h"

#include <sched.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/lock.h"

#define MAX_SUSPECTS 64
#define MAX_NAMED 3
#define MAX_KERNEL_NAME 90
#define PATIENCE_SECONDS 10
#define SPINNING_NANOSECONDS 200000

static const struct constant lasting_errors[] = {
    CONSTANT(CUDA_ERROR_ECC_UNCORRECTABLE),
    CONSTANT(CUDA_ERROR_NVLINK_UNCORRECTABLE),
    CONSTANT(CUDA_ERROR_CONTAINED),
    CONSTANT(CUDA_ERROR_ILLEGAL_ADDRESS),
    CONSTANT(CUDA_ERROR_LAUNCH_TIMEOUT),
    CONSTANT(CUDA_ERROR_ASSERT),
    CONSTANT(CUDA_ERROR_HARDWARE_STACK_ERROR),
    CONSTANT(CUDA_ERROR_ILLEGAL_INSTRUCTION),
    CONSTANT(CUDA_ERROR_MISALIGNED_ADDRESS),
    CONSTANT(CUDA_ERROR_INVALID_ADDRESS_SPACE),
    CONSTANT(CUDA_ERROR_INVALID_PC),
    CONSTANT(CUDA_ERROR_LAUNCH_FAILED),
    CONSTANT(CUDA_ERROR_TENSOR_MEMORY_LEAK),
};
static const struct type type_lasting_error = NAMED_TYPE(TYPE_ENUM, lasting_errors);

struct entry
{
    struct suspect suspect;
    unsigned long long number; /* of its latest run */
};

struct ledger
{
    pthread_mutex_t lock;
    _Atomic unsigned long long work_count;
    struct entry entries[MAX_SUSPECTS]; /* the latest last */
    size_t count;
    bool has_dropped_some;
    struct suspect culprit; /* what was seen to fault, if no work has come since */
    atomic_bool has_stopped_waiting;
};

static struct ledger *ledger(void)
{
    static struct ledger own = {PTHREAD_MUTEX_INITIALIZER};
    static struct shared shared = {"unfinished work", &own};

    return platform_shared(&shared) ?: &own;
}

static void remove_entry(struct ledger *all, size_t index)
{
    memmove(&all->entries[index], &all->entries[index + 1], (--all->count - index) * sizeof(struct entry));
}

void faults_note_work(const struct suspect *suspect)
{
    struct ledger *all = ledger();
    size_t behind;

    if (!lock_acquire(&all->lock)) return;
    for (behind = all->count; behind && memcmp(&all->entries[behind - 1].suspect, suspect, sizeof(*suspect)) != 0;)
        behind--;
    if (!behind && all->count == MAX_SUSPECTS)
    {
        all->has_dropped_some = true;
        behind = 1;
    }
    if (behind) remove_entry(all, behind - 1);
    all->entries[all->count++] = (struct entry){*suspect, ++all->work_count};
    all->culprit.function = NULL;
    lock_release(&all->lock);
}

unsigned long long faults_work_so_far(void)
{
    return ledger()->work_count;
}

static void clear(unsigned long long so_far, const uintptr_t *key)
{
    CUcontext context = current_context();
    struct ledger *all = ledger();

    if (!lock_acquire(&all->lock)) return;
    for (size_t i = all->count; i--;)
    {
        const struct entry *entry = &all->entries[i];

        if (entry->number <= so_far && entry->suspect.context == context && (!key || entry->suspect.stream_key == *key))
            remove_entry(all, i);
    }
    if (!key && !all->count) all->has_dropped_some = false;
    lock_release(&all->lock);
}

void faults_clear_context(unsigned long long so_far)
{
    clear(so_far, NULL);
}

void faults_clear_stream(unsigned long long so_far, CUstream stream)
{
    clear(so_far, &(uintptr_t){stream_key(stream)});
}

bool is_lasting_error(int error)
{
    return constant_name(&type_lasting_error, error);
}

/* Asking about the legacy stream would spoil a capture that it has to wait for. */
CUresult lasting_error(void)
{
    CUstreamCaptureMode mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    CUstreamCaptureStatus capture;
    CUresult result = driver()->cuStreamIsCapturing(LEGACY_STREAM, &capture) ?: driver()->cuStreamQuery(LEGACY_STREAM);
    size_t free_bytes, total_bytes;

    if (!is_lasting_error(result)) result = driver()->cuMemGetInfo_v2(&free_bytes, &total_bytes);
    exchange_capture_mode(mode);
    return is_lasting_error(result) ? result : CUDA_SUCCESS;
}

static void add_suspect(struct text *text, const struct suspect *suspect)
{
    const char *name = suspect->kernel_name;

    if (name)
        text_printf(text, "kernel %.*s%s", MAX_KERNEL_NAME, name, strlen(name) > MAX_KERNEL_NAME ? "..." : "");
    else
        text_add(text, suspect->function->name);
    text_add(text, " from ");
    add_caller(text, suspect->caller);
}

static void add_suspects(struct text *text, const struct ledger *all, CUcontext context)
{
    size_t count = 0;

    for (size_t i = all->count; i--;)
    {
        if (all->entries[i].suspect.context != context || count++ >= MAX_NAMED) continue;
        text_add(text, count == 1 ? "not yet seen to end well, latest first: " : ", ");
        add_suspect(text, &all->entries[i].suspect);
    }
    if (count > MAX_NAMED)
        text_printf(text, ", and %s%zu more", all->has_dropped_some ? "over " : "", count - MAX_NAMED);
    text_add(text, count
                       ? "; run with --wait to be certain"
                       : "all work that we saw had ended well, so suspect another library's kernels, or work that did "
                         "not pass our DLLs");
}

/* Once for each fault: no more work is accepted after it. */
void faults_explain(struct site site, int error)
{
    static atomic_ullong explained_at;
    CUcontext context = current_context();
    struct ledger *all = ledger();
    unsigned long long moment = all->work_count + 1;
    struct text cause = {0};

    if (atomic_exchange(&explained_at, moment) == moment || !lock_acquire(&all->lock)) return;
    if (all->culprit.function && all->culprit.context == context)
    {
        text_add(&cause, "it came from ");
        add_suspect(&cause, &all->culprit);
    }
    else
        add_suspects(&cause, all, context);
    lock_release(&all->lock);
    report(RULE_EARLIER_FAULT, site, "the context holds %s, which fails every call; %s",
           constant_name(&type_lasting_error, error), cause.data);
}

/* The stream may be waiting for something that this very thread would do next. */
static CUresult wait_for(CUstream stream)
{
    CUstreamCaptureMode mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    int64_t start = clock_now(), waited = 0;
    CUresult result;

    while ((result = driver()->cuStreamQuery(stream)) == CUDA_ERROR_NOT_READY &&
           (waited = clock_now() - start) < PATIENCE_SECONDS * 1000000000LL)
        waited < SPINNING_NANOSECONDS ? sched_yield() : usleep(50);
    exchange_capture_mode(mode);
    if (result == CUDA_ERROR_NOT_READY && !atomic_exchange(&ledger()->has_stopped_waiting, true))
        tell_unchecked("WINECUFFT_WAIT stops here: stream %#zx has not finished in %d seconds", (size_t)stream,
                       PATIENCE_SECONDS);
    return result;
}

bool faults_wait_before(CUstream stream)
{
    return !ledger()->has_stopped_waiting && stream_runs_now(stream) && !wait_for(stream);
}

/* With another thread's work under way, either may have faulted. */
static bool convict(const struct suspect *suspect)
{
    struct ledger *all = ledger();
    size_t count = 0;

    if (!lock_acquire(&all->lock)) return false;
    for (size_t i = 0; i < all->count; i++)
        count += all->entries[i].suspect.context == suspect->context;
    if (count == 1) all->culprit = *suspect;
    lock_release(&all->lock);
    return count == 1;
}

void faults_wait_after(struct site site, const char *kernel_name, CUstream stream)
{
    unsigned long long so_far = faults_work_so_far();
    CUresult result = wait_for(stream);

    if (!result) faults_clear_stream(so_far, stream);
    if (!is_lasting_error(result)) return;
    if (convict(&(struct suspect){site.function, site.caller, kernel_name, current_context()}))
        report(RULE_EARLIER_FAULT, site, "%s%s faulted with %s, and every later call in its context will fail",
               kernel_name ? "kernel " : "its work", kernel_name ?: "", constant_name(&type_lasting_error, result));
    else
        faults_explain(site, result);
}
