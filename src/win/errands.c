/*
 * Calls that a thread which cannot run Windows code has a thread of Wine's make for it.
 */

#include "errands.h"

#include <errno.h>
#include <fcntl.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/lock.h"

#define EXIT_CHECK_NANOSECONDS 20000000
#define START_MILLISECONDS 1000

struct pending_errand
{
    const struct errand *errand;
    uintptr_t result;
    sem_t is_done;
};

/* A pipe carries the errands' addresses: it needs no lock that a dead thread could hold. */
static int queue[2] = {-1, -1};
static atomic_int idle_threads;
static atomic_bool has_started;

static void run_errands(void);

static bool add_thread(void)
{
    idle_threads++;
    if (platform_start_thread(run_errands)) return true;
    idle_threads--;
    return false;
}

static void run_errands(void)
{
    for (has_started = true;;)
    {
        struct pending_errand *pending;
        ssize_t size = read(queue[0], &pending, sizeof(void *));
        const uintptr_t *a;

        if (size < 0 && errno == EINTR) continue;
        if (size != sizeof(void *)) return;

        /* One callback may wait for another, of another context, so a thread is always kept free. */
        if (!--idle_threads) add_thread();
        a = pending->errand->arguments;
        pending->result = pending->errand->function(a[0], a[1], a[2], a[3], a[4]);
        idle_threads++;
        sem_post(&pending->is_done);
    }
}

static void open_queue(void)
{
    if (pipe2(queue, O_CLOEXEC)) queue[0] = -1;
}

bool errands_start(void)
{
    static struct once once = ONCE_INITIALIZER;

    return run_once(&once, open_queue) && queue[0] >= 0 && (idle_threads > 0 || platform_is_exiting() || add_thread());
}

bool errands_are_run(void)
{
    static atomic_int waited;

    while (!has_started && !platform_is_exiting() && waited++ < START_MILLISECONDS)
        usleep(1000);
    return has_started && !platform_is_exiting();
}

uintptr_t errand_run(const struct errand *errand)
{
    struct pending_errand pending = {errand}, *address = &pending;
    bool is_done = false;
    ssize_t written;

    if (platform_is_exiting()) return 0;
    sem_init(&pending.is_done, 0, 0);
    do
        written = write(queue[1], &address, sizeof(void *));
    while (written < 0 && errno == EINTR);

    while (written > 0 && !is_done && !platform_is_exiting())
    {
        int64_t until = clock_now() + EXIT_CHECK_NANOSECONDS;
        struct timespec deadline = {until / 1000000000, until % 1000000000};

        is_done = !sem_clockwait(&pending.is_done, CLOCK_MONOTONIC, &deadline);
    }
    return is_done ? pending.result : 0;
}
