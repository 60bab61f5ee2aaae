/*
 * Runs the program's callbacks for native code.
 */

#include "callbacks.h"

#include <errno.h>
#include <fcntl.h>
#include <search.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/lock.h"

#define CALLBACK_MAGIC 0x79616c6572746666ULL
#define HOST_NODE_TYPE 3
#define ERROR_INVALID_VALUE 1
#define ERROR_OUT_OF_MEMORY 2
#define EXIT_CHECK_NANOSECONDS 20000000

/* A graph made through one of our DLLs may be read through another, so the first three members must stay as they are.
 */
struct callback
{
    uint64_t magic;
    void *function, *data;
    bool is_lasting;
};

struct request
{
    void *function;
    uintptr_t arguments[5], result;
    sem_t is_done;
};

/* A pipe carries the requests' addresses: it needs no lock that a dead thread could hold. */
static int queue[2] = {-1, -1};
static atomic_int idle_threads;

static struct callback *_Atomic logger;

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
    for (;;)
    {
        struct request *request;
        ssize_t size = read(queue[0], &request, sizeof(void *));

        if (size < 0 && errno == EINTR) continue;
        if (size != sizeof(void *)) return;

        /* One callback may wait for another, of another context, so a thread is always kept free. */
        if (!--idle_threads) add_thread();

        /* Win64 lets a function ignore arguments that it does not take. */
        const uintptr_t *a = request->arguments;
        request->result = ((uintptr_t(WIN64_ABI *)(uintptr_t, uintptr_t, uintptr_t, uintptr_t,
                                                   uintptr_t))request->function)(a[0], a[1], a[2], a[3], a[4]);
        idle_threads++;
        sem_post(&request->is_done);
    }
}

static void open_queue(void)
{
    if (pipe2(queue, O_CLOEXEC)) queue[0] = -1;
}

/* Only a thread that Wine knows can create one, so this comes before any callback is handed out. */
static bool start_serving(void)
{
    static struct once once = ONCE_INITIALIZER;

    return run_once(&once, open_queue) && queue[0] >= 0 && (idle_threads > 0 || add_thread());
}

/* At exit our threads are gone: callbacks, even those under way, return at once. */
static uintptr_t run(struct callback *callback, struct request request)
{
    struct request *address = &request;
    bool is_done = false;
    ssize_t written;

    request.function = callback->function;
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
    if (is_done && !callback->is_lasting) free(callback);
    return request.result;
}

struct callback *callback_once(void *function, void *data)
{
    struct callback *callback = function && start_serving() ? malloc(sizeof(*callback)) : NULL;

    if (callback) *callback = (struct callback){CALLBACK_MAGIC, function, data};
    return callback;
}

static int compare(const void *a, const void *b)
{
    return memcmp(a, b, offsetof(struct callback, is_lasting));
}

/* A graph's callback lives as long as any copy of the graph, which native code does not tell us. */
struct callback *callback_lasting(void *function, void *data)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    static void *root;
    struct callback *callback = callback_once(function, data), *kept = NULL, **node;

    if (callback && lock_acquire(&lock))
    {
        callback->is_lasting = true;
        if ((node = tsearch(callback, &root, compare))) kept = *node;
        lock_release(&lock);
    }
    if (kept != callback) free(callback);
    return kept;
}

/* A host function that is captured into a graph fires at each launch. */
struct callback *callback_in_stream(unsigned int (*is_capturing)(void *stream, unsigned int *status), void *stream,
                                    void *function, void *data)
{
    unsigned int status;

    return is_capturing(stream, &status) || status ? callback_lasting(function, data) : callback_once(function, data);
}

unsigned int callback_error(const void *function)
{
    return function ? ERROR_OUT_OF_MEMORY : ERROR_INVALID_VALUE;
}

unsigned int callback_queued(struct callback *callback, unsigned int status)
{
    if (status && !callback->is_lasting) free(callback);
    return status;
}

static uintptr_t data_of(const struct callback *callback)
{
    return (uintptr_t)callback->data;
}

void relay_host_function(void *callback)
{
    run(callback, (struct request){.arguments = {data_of(callback)}});
}

void relay_stream_callback(void *stream, unsigned int status, void *callback)
{
    if (status) status = dll_translate_status((int)status);
    run(callback, (struct request){.arguments = {(uintptr_t)stream, status, data_of(callback)}});
}

void relay_notification(void *info, void *callback, void *handle)
{
    run(callback, (struct request){.arguments = {(uintptr_t)info, data_of(callback), (uintptr_t)handle}});
}

void relay_log_message(void *callback, unsigned int level, char *message, size_t length)
{
    run(callback, (struct request){.arguments = {data_of(callback), level, (uintptr_t)message, length}});
}

bool callback_set_logger(void *function)
{
    struct callback *relayed = callback_lasting(function, NULL);

    if (relayed || !function) logger = relayed;
    return relayed || !function;
}

void *callback_logger(void)
{
    const struct callback *relayed = logger;

    return relayed ? relayed->function : NULL;
}

void relay_log_line(const char *line)
{
    struct callback *relayed = logger;

    if (relayed) run(relayed, (struct request){.arguments = {(uintptr_t)line}});
}

void relay_log_record(int level, const char *function, const char *message)
{
    struct callback *relayed = logger;

    if (relayed) run(relayed, (struct request){.arguments = {level, (uintptr_t)function, (uintptr_t)message}});
}

void relay_coredump_status(void *callback, int pid, int device)
{
    run(callback, (struct request){.arguments = {data_of(callback), pid, device}});
}

unsigned int relay_recapture(void *callback, void *node, const void *original, const void *recaptured,
                             unsigned int status)
{
    return run(callback, (struct request){.arguments = {data_of(callback), (uintptr_t)node, (uintptr_t)original,
                                                        (uintptr_t)recaptured, status}});
}

void *relay_node(struct host_node *copy, const void *params, void *relay)
{
    const struct host_node *node = params;

    if (!node) return NULL;
    copy->data = callback_lasting(node->function, node->data);
    copy->function = copy->data ? relay : NULL;
    return copy;
}

void *relay_any_node(struct any_node *copy, void *params)
{
    struct any_node *node = params;

    /* Native code writes results into the parameters of some other types. */
    if (!node || node->type != HOST_NODE_TYPE) return params;
    *copy = *node;
    relay_node(&copy->host, &node->host, relay_host_function);
    return copy;
}

unsigned int restore_host_node(void *params, unsigned int status)
{
    struct host_node *node = params;
    const struct callback *callback = status || !node ? NULL : node->data;

    if (callback && platform_is_readable(callback, sizeof(*callback)) && callback->magic == CALLBACK_MAGIC)
        *node = (struct host_node){callback->function, callback->data};
    return status;
}

unsigned int restore_any_node(void *params, unsigned int status)
{
    struct any_node *node = params;

    return status || node->type != HOST_NODE_TYPE ? status : restore_host_node(&node->host, status);
}
