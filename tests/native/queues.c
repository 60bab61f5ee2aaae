/*
 * A driver, a runtime and a cuFFT in one, which compute nothing. They keep the time at which each stream's work would
 * be done, on a clock that moves only when the program waits.
 */

#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#define NOT_READY 600
#define INVALID_VALUE 1
#define ILLEGAL_ADDRESS 700
#define FFT_INTERNAL_ERROR 5
#define FFT_EXEC_FAILED 6
#define TOTAL_BYTES (8UL << 30)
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
static int coming_fault, fault; /* it shows when the program next waits */

static float later(float a, float b)
{
    return a > b ? a : b;
}

/* The legacy stream and the blocking ones wait for each other. */
static float enqueue(struct queue *stream, float duration)
{
    struct queue *own = (uintptr_t)stream > 1 ? stream : &legacy;

    if (!(own->flags & NON_BLOCKING)) own->done_at = later(own->done_at, legacy.done_at);
    for (int i = 0; own == &legacy && i < queue_count; i++)
        if (!(queues[i].flags & NON_BLOCKING)) own->done_at = later(own->done_at, queues[i].done_at);
    return own->done_at = later(own->done_at, now) + duration;
}

#define ANSWER(declaration, action)                                                                                    \
    int declaration                                                                                                    \
    {                                                                                                                  \
        action;                                                                                                        \
        return fault;                                                                                                  \
    }

ANSWER(cuStreamCreate(struct queue **stream, unsigned int flags), (*stream = &queues[queue_count++])->flags = flags)
ANSWER(cuEventCreate(struct queue **event), cuStreamCreate(event, NON_BLOCKING))
ANSWER(cuEventRecord(struct queue *event, struct queue *stream), event->done_at = enqueue(stream, 0))
ANSWER(cuStreamWaitEvent(struct queue *stream, struct queue *event),
       (stream ?: &legacy)->done_at = later((stream ?: &legacy)->done_at, event->done_at))
ANSWER(cuStreamSynchronize(struct queue *stream), now = enqueue(stream, 0); fault = coming_fault)
ANSWER(cuStreamQuery(struct queue *stream), cuStreamSynchronize(stream))
ANSWER(cuCtxSynchronize(void), cuStreamSynchronize(NULL);
       for (int i = 0; i < queue_count; i++) now = later(now, queues[i].done_at))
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

/* Each allocation's address is its number, shifted beyond any size. */
static size_t allocations, sizes[MAX_OBJECTS], used_bytes;

static size_t size_at(uintptr_t address)
{
    return address >> 36 <= allocations ? sizes[address >> 36] : 0;
}

int cuMemGetAddressRange_v2(uintptr_t *base, size_t *size, uintptr_t address)
{
    *base = address >> 36 << 36;
    return (*size = size_at(address)) ? 0 : INVALID_VALUE;
}

/* It tells the type of memory, which is asked first, and takes all the host's for pinned. */
ANSWER(cuPointerGetAttributes(int count, const int *questions, int **answers, uintptr_t address),
       *answers[0] = size_at(address) ? 2 : 1)

/* A kernel's handle is its name. One spins for its argument's nanoseconds, and one writes to that address. */
int cuLaunchKernel(const char *kernel, int x, int y, int z, int width, int height, int depth, int shared,
                   struct queue *stream, uint64_t **arguments)
{
    enqueue(stream, strstr(kernel, "spin") ? (float)*arguments[0] / 1e6F : 0.002F);
    if (strstr(kernel, "stray") && !size_at(*arguments[0])) coming_fault = ILLEGAL_ADDRESS;
    return fault;
}

int cuCtxGetCurrent(void **context)
{
    *context = &now;
    return 0;
}

ANSWER(cuInit(void), )
ANSWER(cuDriverGetVersion(int *version), *version = 13000)
ANSWER(cuDevicePrimaryCtxRetain(void **context), *context = &now)
ANSWER(cuDevicePrimaryCtxRelease_v2(void), )
ANSWER(cuCtxSetCurrent(void), )
ANSWER(cuCtxGetId(void *context, unsigned long long *id), *id = 1)
ANSWER(cuCtxGetDevice(int *device), *device = 0)
ANSWER(cuDeviceGetName(char *name), memcpy(name, "Queues", sizeof("Queues")))
ANSWER(cuMemAlloc_v2(uintptr_t *memory, size_t size), *memory = ++allocations << 36;
       used_bytes += sizes[allocations] = size)
ANSWER(cuMemGetInfo_v2(size_t *free_bytes, size_t *total), *free_bytes = (*total = TOTAL_BYTES) - used_bytes)
ANSWER(cuMemcpyAsync(void *to, void *from, size_t size, struct queue *stream), enqueue(stream, 1))
ANSWER(cuStreamCreateWithPriority(struct queue **stream, unsigned int flags), cuStreamCreate(stream, flags))
ANSWER(cuModuleLoadData(void), )
ANSWER(cuModuleGetFunction(const char **kernel, void *module, const char *name), *kernel = name)
ANSWER(cuModuleEnumerateFunctions(const char **kernels), kernels[0] = "_Z6listedi")
ANSWER(cuFuncLoad(void), )
ANSWER(cuFuncGetName(const char **name, const char *kernel), *name = kernel)
ANSWER(cuEventDestroy_v2(void), )
ANSWER(cuStreamIsCapturing(void *stream, int *status), *status = 0)
ANSWER(cuThreadExchangeStreamCaptureMode(void), )

ANSWER(cudaMalloc(uintptr_t *memory, size_t size), cuMemAlloc_v2(memory, size))
ANSWER(cudaFree(uintptr_t memory), used_bytes -= size_at(memory); sizes[memory >> 36] = 0)
ANSWER(cudaMallocHost(void **memory, size_t size), *memory = malloc(size))
ANSWER(cudaFreeHost(void *memory), free(memory))
ANSWER(cudaMemGetInfo(size_t *free_bytes, size_t *total), cuMemGetInfo_v2(free_bytes, total))
ANSWER(cudaMemset(void), enqueue(NULL, 1))
ANSWER(cudaMemcpy(void), enqueue(NULL, 1))
ANSWER(cudaMemcpyAsync(void *to, void *from, size_t size, int kind, struct queue *stream), enqueue(stream, 1))
ANSWER(cudaDeviceSynchronize(void), cuCtxSynchronize())
ANSWER(cudaLaunchKernel(void), enqueue(NULL, 1))
ANSWER(cudaLaunchKernelExC(void), )
ANSWER(__cudaRegisterFunction(void), )
ANSWER(__cudaGetKernel(void **kernel), *kernel = &fault)

ANSWER(cufftGetVersion(int *version), *version = 12000)
ANSWER(cufftCreate(int *plan), *plan = ++plan_count)
ANSWER(cufftSetAutoAllocation(void), )
ANSWER(cufftGetSize(int plan, size_t *size), *size = 4096)
ANSWER(cufftMakePlan1d(int plan, int n, int type, int batch, size_t *size), cufftGetSize(plan, size))
ANSWER(cufftSetWorkArea(void), )
ANSWER(cufftSetStream(int plan, struct queue *stream), plan_streams[plan] = stream)
ANSWER(cufftDestroy(void), cuCtxSynchronize())
ANSWER(cufftEstimateMany(int rank, const int *n, void *inembed, int istride, int idist, void *onembed, int ostride,
                         int odist, int type, int batch, size_t *size),
       *size = 16UL * n[0] * batch)

int cufftPlan1d(int *plan, int n, int type, int batch)
{
    return 16UL * n * batch > TOTAL_BYTES - used_bytes ? FFT_INTERNAL_ERROR : cufftCreate(plan);
}

int cufftExecC2C(int plan)
{
    enqueue(plan_streams[plan], 1);
    return fault ? FFT_EXEC_FAILED : 0;
}
