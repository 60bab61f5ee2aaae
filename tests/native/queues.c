/*
 * A driver and a cuFFT in one, which compute nothing. They keep the time at which each stream's work would be done, on
 * a clock that moves only when the program waits.
 */

#include <stddef.h>
#include <stdint.h>

#define NOT_READY 600
#define NON_BLOCKING 1
#define MAX_OBJECTS 4096

/* An event is a stream that does no work. */
struct queue
{
    float done_at;
    unsigned int flags;
};

static struct queue queues[MAX_OBJECTS], legacy, *plan_streams[MAX_OBJECTS];
static int queue_count, plan_count;
static float now;

static float later(float a, float b)
{
    return a > b ? a : b;
}

/* The legacy stream and the blocking ones wait for each other. */
static float enqueue(struct queue *stream, float duration)
{
    struct queue *own = stream ?: &legacy;

    if (!(own->flags & NON_BLOCKING)) own->done_at = later(own->done_at, legacy.done_at);
    for (int i = 0; !stream && i < queue_count; i++)
        if (!(queues[i].flags & NON_BLOCKING)) own->done_at = later(own->done_at, queues[i].done_at);
    return own->done_at = later(own->done_at, now) + duration;
}

#define ANSWER(declaration, action)                                                                                    \
    int declaration                                                                                                    \
    {                                                                                                                  \
        action;                                                                                                        \
        return 0;                                                                                                      \
    }

ANSWER(cuStreamCreate(struct queue **stream, unsigned int flags), (*stream = &queues[queue_count++])->flags = flags)
ANSWER(cuEventCreate(struct queue **event), cuStreamCreate(event, NON_BLOCKING))
ANSWER(cuEventRecord(struct queue *event, struct queue *stream), event->done_at = enqueue(stream, 0))
ANSWER(cuStreamWaitEvent(struct queue *stream, struct queue *event),
       stream->done_at = later(stream->done_at, event->done_at))
ANSWER(cuStreamSynchronize(struct queue *stream), now = enqueue(stream, 0))
ANSWER(cuCtxSynchronize(void), for (int i = 0; i < queue_count; i++) now = later(now, queues[i].done_at))
ANSWER(cuMemsetD8Async(void *memory, int value, size_t size, struct queue *stream), enqueue(stream, 1))

int cuEventQuery(const struct queue *event)
{
    return event->done_at > now ? NOT_READY : 0;
}

int cuEventElapsedTime(float *milliseconds, const struct queue *start, const struct queue *end)
{
    *milliseconds = end->done_at - start->done_at;
    return cuEventQuery(start) ?: cuEventQuery(end);
}

static uintptr_t allocations;

ANSWER(cuInit(void), )
ANSWER(cuDriverGetVersion(int *version), *version = 13000)
ANSWER(cuDevicePrimaryCtxRetain(void **context), *context = &now)
ANSWER(cuDevicePrimaryCtxRelease_v2(void), )
ANSWER(cuCtxGetCurrent(void **context), *context = &now)
ANSWER(cuCtxSetCurrent(void), )
ANSWER(cuCtxGetId(void *context, unsigned long long *id), *id = 1)
ANSWER(cuMemAlloc_v2(uintptr_t *memory), *memory = ++allocations << 32)
ANSWER(cuEventDestroy_v2(void), )
ANSWER(cuStreamIsCapturing(void *stream, int *status), *status = 0)
ANSWER(cuThreadExchangeStreamCaptureMode(void), )

ANSWER(cufftGetVersion(int *version), *version = 12000)
ANSWER(cufftCreate(int *plan), *plan = ++plan_count)
ANSWER(cufftSetAutoAllocation(void), )
ANSWER(cufftGetSize(int plan, size_t *size), *size = 4096)
ANSWER(cufftMakePlan1d(int plan, int n, int type, int batch, size_t *size), cufftGetSize(plan, size))
ANSWER(cufftSetWorkArea(void), )
ANSWER(cufftSetStream(int plan, struct queue *stream), plan_streams[plan] = stream)
ANSWER(cufftExecC2C(int plan), enqueue(plan_streams[plan], 1))
ANSWER(cufftDestroy(void), cuCtxSynchronize())
