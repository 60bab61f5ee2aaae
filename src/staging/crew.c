/*
 * Threads that share numbered tasks with the one thread that leads them. They are Wine's, so a fault on one reaches the
 * program's handlers. They take no lock, since Wine ends them wherever they are when the process exits.
 */

#include "crew.h"

#include <linux/futex.h>
#include <stdatomic.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/platform.h"

/* With this many at work, the leader would add little, and would lose what the program and the driver keep in its
 * processor's cache. A cudaMalloc and a cudaFree then take four times as long. */
#define ENOUGH_HELPERS 7

/* Reading the clock takes from the thread that shares the core. */
#define PAUSES_PER_LOOK_AT_CLOCK 64

#define OWN_CACHE_LINE _Alignas(64)

/* A count whose next change can be waited for. */
struct signal
{
    OWN_CACHE_LINE atomic_uint count;
    atomic_uint sleepers;
};

/* Tasks are numbered on from job to job, so a thread that wakes late cannot take one of a job that is over. */
static OWN_CACHE_LINE _Atomic uint64_t begun;
static OWN_CACHE_LINE _Atomic uint64_t allowed;
static uint64_t first_of_job;
static void (*task_function)(size_t task);

static struct signal offers, finishes;
static atomic_int helpers, wanted_helpers, started_helpers;

static void raise_signal(struct signal *signal)
{
    signal->count++;
    if (signal->sleepers) syscall(SYS_futex, &signal->count, FUTEX_WAKE_PRIVATE, INT32_MAX);
}

static void await_signal(struct signal *signal, unsigned int seen)
{
    for (int64_t until = clock_now() + CREW_AWAKE_NANOSECONDS; clock_now() < until;)
        for (int i = 0; i < PAUSES_PER_LOOK_AT_CLOCK; i++, __builtin_ia32_pause())
            if (signal->count != seen) return;
    signal->sleepers++;
    syscall(SYS_futex, &signal->count, FUTEX_WAIT_PRIVATE, seen, NULL);
    signal->sleepers--;
}

static bool do_next_task(void)
{
    uint64_t task = begun;

    do
        if (task >= allowed) return false;
    while (!atomic_compare_exchange_weak(&begun, &task, task + 1));
    task_function(task - first_of_job);
    raise_signal(&finishes);
    return true;
}

bool crew_help(void)
{
    return started_helpers - (int)offers.sleepers < ENOUGH_HELPERS ? do_next_task() : begun < allowed;
}

static void serve(void);

/* Each helper starts the next, so the leader pays for only one. */
static void recruit(void)
{
    int count = helpers;

    if (count < wanted_helpers && atomic_compare_exchange_strong(&helpers, &count, count + 1) &&
        !platform_start_thread(serve))
        helpers--;
}

static bool retire_if_spare(void)
{
    int count = helpers;

    return count > wanted_helpers && atomic_compare_exchange_strong(&helpers, &count, count - 1);
}

static void serve(void)
{
    started_helpers++;
    recruit();
    while (!retire_if_spare())
    {
        unsigned int seen = offers.count;

        if (!do_next_task()) await_signal(&offers, seen);
    }
    started_helpers--;
}

void crew_begin(void (*do_task)(size_t task), int threads)
{
    task_function = do_task;
    first_of_job = allowed;
    wanted_helpers = threads - 1;
    recruit();
    /* They wake while the first chunk is on its way. */
    raise_signal(&offers);
}

void crew_allow(size_t tasks)
{
    if (allowed == first_of_job + tasks) return;
    allowed = first_of_job + tasks;
    raise_signal(&offers);
}

unsigned int crew_progress(void)
{
    return finishes.count;
}

void crew_await_progress(unsigned int seen)
{
    await_signal(&finishes, seen);
}

void crew_end(void)
{
    for (unsigned int seen; (seen = crew_progress()) != (unsigned int)allowed;)
        if (!crew_help()) crew_await_progress(seen);
}
