/*
 * Streams, events and capture.
 */

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "slow_gpu.h"

#define ENGINES 3
#define MAX_OBJECTS 4096

struct stream
{
    bool is_non_blocking, is_captured;
    size_t nodes;
};

struct event
{
    uint64_t ticket;
    struct context *context;
    unsigned long long context_id;
};

struct queued
{
    struct queued *next;
    const struct stream *stream;
    struct work work;
    uint64_t ticket;
    bool is_running;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t has_changed = PTHREAD_COND_INITIALIZER;
static struct queued *oldest;
static struct stream legacy;
static _Thread_local CUstreamCaptureMode capture_mode;
static atomic_bool is_capturing, is_capture_spoiled;

static struct stream *new_stream(void)
{
    static struct stream streams[MAX_OBJECTS];
    static atomic_int count;

    return &streams[count++];
}

static struct stream *resolve(void *handle)
{
    static _Thread_local struct stream *own;

    if (handle == PER_THREAD) return own ?: (own = new_stream());
    return handle && handle != LEGACY ? handle : &legacy;
}

static bool are_ordered(const struct stream *a, const struct stream *b)
{
    return a == b || (a == &legacy && !b->is_non_blocking) || (b == &legacy && !a->is_non_blocking);
}

static struct queued *choose_ready(void)
{
    struct queued *chosen = NULL;

    for (struct queued *each = oldest, *earlier; each; each = each->next)
    {
        for (earlier = oldest; !are_ordered(earlier->stream, each->stream);)
            earlier = earlier->next;
        if (earlier == each && !each->is_running) chosen = each; /* the latest, which is the least expected */
    }
    return chosen;
}

static struct queued **link_to(uint64_t ticket)
{
    struct queued **link = &oldest;

    while (*link && (*link)->ticket != ticket)
        link = &(*link)->next;
    return link;
}

static void *run_engine(void *unused)
{
    pthread_mutex_lock(&lock);
    for (struct queued *chosen;; free(chosen))
    {
        while (!(chosen = choose_ready()))
            pthread_cond_wait(&has_changed, &lock);
        chosen->is_running = true;
        pthread_mutex_unlock(&lock);
        if (chosen->work.function)
        {
            usleep(chosen->ticket * 7919 % 300);
            chosen->work.function(chosen->work.data);
        }
        pthread_mutex_lock(&lock);
        *link_to(chosen->ticket) = chosen->next;
        pthread_cond_broadcast(&has_changed);
    }
    return NULL;
}

uint64_t enqueue(void *stream, struct work work)
{
    static uint64_t tickets;
    struct queued *queued = malloc(sizeof(*queued));
    uint64_t ticket;
    pthread_t thread;

    pthread_mutex_lock(&lock);
    for (int i = 0; !tickets && i < ENGINES; i++)
        if (!pthread_create(&thread, NULL, run_engine, NULL)) pthread_detach(thread);
    *queued = (struct queued){NULL, resolve(stream), work, ticket = ++tickets};
    *link_to(0) = queued;
    pthread_cond_broadcast(&has_changed);
    pthread_mutex_unlock(&lock);
    return ticket;
}

static CUresult ask_about(uint64_t ticket, bool waits)
{
    bool is_pending;

    pthread_mutex_lock(&lock);
    while ((is_pending = *link_to(ticket)) && waits)
        pthread_cond_wait(&has_changed, &lock);
    pthread_mutex_unlock(&lock);
    return is_pending ? CUDA_ERROR_NOT_READY : CUDA_SUCCESS;
}

void drain(void *stream)
{
    ask_about(enqueue(stream, (struct work){0}), true);
}

void drain_all(void)
{
    pthread_mutex_lock(&lock);
    while (oldest)
        pthread_cond_wait(&has_changed, &lock);
    pthread_mutex_unlock(&lock);
}

bool captures(void *stream)
{
    return resolve(stream)->is_captured && ++resolve(stream)->nodes;
}

CUresult risk_capture(void)
{
    if (!is_capturing || capture_mode == CU_STREAM_CAPTURE_MODE_RELAXED) return CUDA_SUCCESS;
    is_capture_spoiled = true;
    return CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED;
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t *stream, unsigned int flags)
{
    *stream = (cudaStream_t)new_stream();
    resolve(*stream)->is_non_blocking = flags & cudaStreamNonBlocking;
    return cudaSuccess;
}

CUresult cuStreamCreateWithPriority(CUstream *stream, unsigned int flags, int priority)
{
    return (CUresult)cudaStreamCreateWithFlags(stream, flags);
}

CUresult cuStreamSynchronize(CUstream stream)
{
    is_capture_spoiled |= resolve(stream)->is_captured;
    return risk_capture() ?: (drain(stream), CUDA_SUCCESS);
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream)
{
    return (cudaError_t)cuStreamSynchronize(stream);
}

cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void *data)
{
    enqueue(stream, (struct work){function, data});
    return cudaSuccess;
}

CUresult cuEventCreate(CUevent *event, unsigned int flags)
{
    static struct event events[MAX_OBJECTS];
    static atomic_int count;

    if (fails(__func__)) return CUDA_ERROR_OUT_OF_MEMORY;
    *event = (CUevent)&events[count++];
    *(struct event *)*event = (struct event){0, current_context(), current_context()->id};
    return CUDA_SUCCESS;
}

/* NVIDIA's driver would read freed memory. */
static struct event *living(CUevent handle)
{
    struct event *event = (struct event *)handle;

    if (event->context_id != event->context->id) abort();
    return event;
}

CUresult cuEventDestroy_v2(CUevent event)
{
    living(event)->context_id = 0;
    return CUDA_SUCCESS;
}

CUresult cuEventRecord(CUevent event, CUstream stream)
{
    if (living(event)->context != current_context() || fails(__func__)) return CUDA_ERROR_INVALID_HANDLE;
    living(event)->ticket = enqueue(stream, (struct work){0});
    return CUDA_SUCCESS;
}

CUresult cuEventQuery(CUevent event)
{
    return fails(__func__) ? CUDA_ERROR_UNKNOWN : risk_capture() ?: ask_about(living(event)->ticket, false);
}

CUresult cuEventSynchronize(CUevent event)
{
    return fails(__func__) ? CUDA_ERROR_UNKNOWN : risk_capture() ?: ask_about(living(event)->ticket, true);
}

CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *mode)
{
    CUstreamCaptureMode before = capture_mode;

    capture_mode = *mode;
    *mode = before;
    return CUDA_SUCCESS;
}

CUresult cuStreamIsCapturing(CUstream stream, CUstreamCaptureStatus *status)
{
    *status = resolve(stream)->is_captured ? CU_STREAM_CAPTURE_STATUS_ACTIVE : CU_STREAM_CAPTURE_STATUS_NONE;
    return CUDA_SUCCESS;
}

cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus *status)
{
    return (cudaError_t)cuStreamIsCapturing(stream, (CUstreamCaptureStatus *)status);
}

cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode mode)
{
    is_capturing = resolve(stream)->is_captured = true;
    return cudaSuccess;
}

/* The stream stands for its graph. */
cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t *graph)
{
    is_capturing = resolve(stream)->is_captured = false;
    *graph = (cudaGraph_t)stream;
    return atomic_exchange(&is_capture_spoiled, false) ? cudaErrorStreamCaptureInvalidated : cudaSuccess;
}

cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t *nodes, size_t *count)
{
    *count = resolve(graph)->nodes;
    return cudaSuccess;
}
