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

#include "core/lock.h"

#define EXIT_CHECK_NANOSECONDS 20000000
#define START_MILLISECONDS 1000

struct request
{
    const struct errand *errand;
    uintptr_t result;
    sem_t is_done;
};

/* A pipe carries the requests' addresses: it needs no lock that a dead thread could hold. */
static int queue[2] = {-1, -1};
static atomic_int idle_threads;
static atomic_bool has_started;

static void serve_requests(void);

static bool add_thread(void)
{
    idle_threads++;
    if (platform_start_thread(serve_requests)) return true;
    idle_threads--;
    return false;
}

static void serve_requests(void)
{
    for (has_started = true;;)
    {
        struct request *request;
        ssize_t size = read(queue[0], &request, sizeof(void *));
        const uintptr_t *a;

        if (size < 0 && errno == EINTR) continue;
        if (size != sizeof(void *)) return;

        /* One callback may wait for another, of another context, so a thread is always kept free. */
        if (!--idle_threads) add_thread();
        a = request->errand->arguments;
        request->result = request->errand->function(a[0], a[1], a[2], a[3], a[4]);
        idle_threads++;
        sem_post(&request->is_done);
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
    struct request request = {errand}, *address = &request;
    bool is_done = false;
    ssize_t written;

    if (platform_is_exiting()) return 0;
    sem_init(&request.is_done, 0, 0);
    do
        written = write(queue[1], &address, sizeof(void *));
    while (written < 0 && errno == EINTR);

    while (written > 0 && !is_done && !platform_is_exiting())
    {
        struct timespec deadline;

        clock_gettime(CLOCK_MONOTONIC, &deadline);
        deadline.tv_nsec += EXIT_CHECK_NANOSECONDS;
        deadline.tv_sec += deadline.tv_nsec / 1000000000;
        deadline.tv_nsec %= 1000000000;
        is_done = !sem_clockwait(&request.is_done, CLOCK_MONOTONIC, &deadline);
    }
    return is_done ? request.result : 0;
}
