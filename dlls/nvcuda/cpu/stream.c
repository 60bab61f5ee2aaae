/*
 * The cpu backend: streams and events. No work is ever pending, so there is nothing to wait for.
 */

#include "cpu.h"
#include "trace/timeline.h"

/* 0, CU_STREAM_LEGACY and CU_STREAM_PER_THREAD */
#define LAST_DEFAULT_STREAM 2

struct state
{
    unsigned int flags;
    long long recorded_at; /* of an event, in nanoseconds; 0 until it is recorded */
};

struct item
{
    struct resource resource;
    unsigned int flags;
    atomic_llong recorded_at;
};

struct handle_table cpu_streams = HANDLE_TABLE_INITIALIZER, cpu_events = HANDLE_TABLE_INITIALIZER;

static CUresult create(struct handle_table *registry, unsigned int flags, uintptr_t *handle)
{
    CUcontext context;
    CUresult result = cpu_current_context(&context);
    struct item *item;

    if (result) return result;
    if (!(item = object_new(sizeof(*item), *handle = cpu_new_handle(), NULL))) return CUDA_ERROR_OUT_OF_MEMORY;
    item->resource.context = context;
    item->flags = flags;
    return table_add(registry, item) ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

static CUresult destroy(struct handle_table *registry, const void *handle)
{
    struct item *item = table_take(registry, (uintptr_t)handle);

    if (!item) return CUDA_ERROR_INVALID_HANDLE;
    object_release(item);
    return CUDA_SUCCESS;
}

static CUresult read_state(struct handle_table *registry, const void *handle, struct state *state)
{
    struct item *item = table_get(registry, (uintptr_t)handle);

    if (!item) return CUDA_ERROR_INVALID_HANDLE;
    *state = (struct state){item->flags, item->recorded_at};
    object_release(item);
    return CUDA_SUCCESS;
}

CUresult cpu_cuStreamGetFlags(CUstream hStream, unsigned int *flags)
{
    struct state state = {0};
    CUresult result =
        (uintptr_t)hStream <= LAST_DEFAULT_STREAM ? cpu_cuCtxSynchronize() : read_state(&cpu_streams, hStream, &state);

    return STORE_RESULT(result, flags, state.flags);
}

CUresult cpu_check_stream(CUstream stream)
{
    unsigned int flags;

    return cpu_cuStreamGetFlags(stream, &flags);
}

CUresult cpu_cuStreamCreate(CUstream *phStream, unsigned int Flags)
{
    uintptr_t handle;
    CUresult result =
        phStream && Flags <= CU_STREAM_NON_BLOCKING ? create(&cpu_streams, Flags, &handle) : CUDA_ERROR_INVALID_VALUE;

    return STORE_RESULT(result, phStream, (CUstream)handle);
}

/* A priority is clamped to the device's range, and ours holds only 0. */
CUresult cpu_cuStreamCreateWithPriority(CUstream *phStream, unsigned int flags, int priority)
{
    return cpu_cuStreamCreate(phStream, flags);
}

CUresult cpu_cuStreamGetPriority(CUstream hStream, int *priority)
{
    CUresult result = cpu_check_stream(hStream);

    return STORE_RESULT(result, priority, 0);
}

CUresult cpu_cuStreamDestroy_v2(CUstream hStream)
{
    return destroy(&cpu_streams, hStream);
}

CUresult cpu_cuStreamQuery(CUstream hStream)
{
    return cpu_check_stream(hStream);
}

CUresult cpu_cuStreamSynchronize(CUstream hStream)
{
    return cpu_check_stream(hStream);
}

CUresult cpu_cuStreamWaitEvent(CUstream hStream, CUevent hEvent, unsigned int Flags)
{
    /* The only flag is for graphs. */
    CUresult result = Flags ? api_refuse(FN_cuStreamWaitEvent) : cpu_check_stream(hStream);

    return result ? result : cpu_cuEventQuery(hEvent);
}

CUresult cpu_cuEventCreate(CUevent *phEvent, unsigned int Flags)
{
    uintptr_t handle;
    CUresult result;

    if (!phEvent || Flags & ~(CU_EVENT_BLOCKING_SYNC | CU_EVENT_DISABLE_TIMING | CU_EVENT_INTERPROCESS))
        return CUDA_ERROR_INVALID_VALUE;
    result = create(&cpu_events, Flags, &handle);
    return STORE_RESULT(result, phEvent, (CUevent)handle);
}

CUresult cpu_cuEventDestroy_v2(CUevent hEvent)
{
    return destroy(&cpu_events, hEvent);
}

CUresult cpu_cuEventRecord(CUevent hEvent, CUstream hStream)
{
    CUresult result = cpu_check_stream(hStream);
    struct item *event;

    if (result) return result;
    if (!(event = table_get(&cpu_events, (uintptr_t)hEvent))) return CUDA_ERROR_INVALID_HANDLE;
    event->recorded_at = timeline_now();
    object_release(event);
    return CUDA_SUCCESS;
}

CUresult cpu_cuEventRecordWithFlags(CUevent hEvent, CUstream hStream, unsigned int flags)
{
    return flags ? api_refuse(FN_cuEventRecordWithFlags) : cpu_cuEventRecord(hEvent, hStream);
}

CUresult cpu_cuEventQuery(CUevent hEvent)
{
    struct state state;

    return read_state(&cpu_events, hEvent, &state);
}

CUresult cpu_cuEventSynchronize(CUevent hEvent)
{
    return cpu_cuEventQuery(hEvent);
}

static bool read_time(CUevent event, long long *nanoseconds)
{
    struct state state;

    if (read_state(&cpu_events, event, &state) || state.flags & CU_EVENT_DISABLE_TIMING) return false;
    return (*nanoseconds = state.recorded_at);
}

CUresult cpu_cuEventElapsedTime(float *pMilliseconds, CUevent hStart, CUevent hEnd)
{
    long long start, end;

    if (!read_time(hStart, &start) || !read_time(hEnd, &end)) return CUDA_ERROR_INVALID_HANDLE;
    return STORE_RESULT(CUDA_SUCCESS, pMilliseconds, (float)(end - start) / 1e6F);
}

CUresult cpu_cuEventElapsedTime_v2(float *pMilliseconds, CUevent hStart, CUevent hEnd)
{
    return cpu_cuEventElapsedTime(pMilliseconds, hStart, hEnd);
}

CUresult cpu_cuStreamIsCapturing(CUstream hStream, CUstreamCaptureStatus *captureStatus)
{
    CUresult result = cpu_check_stream(hStream);

    return STORE_RESULT(result, captureStatus, CU_STREAM_CAPTURE_STATUS_NONE);
}

CUresult cpu_cuLaunchHostFunc(CUstream hStream, CUhostFn fn, void *userData)
{
    CUresult result = cpu_check_stream(hStream);

    if (!result) fn(userData);
    return result;
}

CUresult cpu_cuStreamAddCallback(CUstream hStream, CUstreamCallback callback, void *userData, unsigned int flags)
{
    CUresult result = flags ? CUDA_ERROR_INVALID_VALUE : cpu_check_stream(hStream);

    if (!result) callback(hStream, CUDA_SUCCESS, userData);
    return result;
}
