/*
 * The cpu backend: streams and events. No work is ever pending, so there is nothing to wait for.
 */

#include "core/clock.h"
#include "work.h"

/* 0, CU_STREAM_LEGACY and CU_STREAM_PER_THREAD */
#define LAST_DEFAULT_STREAM 2
#define EXTERNAL_EVENT 1 /* in a capture, the event becomes a node */

/* Hints to a GPU, which the program can read back. */
struct attributes
{
    char window[32];
    int waiting, domain;
    char domain_map[2];
};

struct state
{
    unsigned int flags;
    CUcontext context;
    long long recorded_at; /* of an event, in nanoseconds; 0 until it is recorded */
};

struct item
{
    struct resource resource;
    unsigned int flags;
    atomic_llong recorded_at;
    struct attributes attributes;
};

#define USUAL_ATTRIBUTES                                                                                               \
    {                                                                                                                  \
        .waiting = 1, .domain_map = { 0, 1 }                                                                           \
    }
static const struct attributes usual_attributes = USUAL_ATTRIBUTES;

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
    item->attributes = usual_attributes;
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
    *state = (struct state){item->flags, item->resource.context, item->recorded_at};
    object_release(item);
    return CUDA_SUCCESS;
}

static bool is_default(CUstream stream)
{
    return (uintptr_t)stream <= LAST_DEFAULT_STREAM;
}

static CUresult read_stream(CUstream stream, struct state *state)
{
    *state = (struct state){0};
    return is_default(stream) ? cpu_current_context(&state->context) : read_state(&cpu_streams, stream, state);
}

CUresult cpu_check_stream(CUstream stream)
{
    return read_stream(stream, &(struct state){0});
}

CUresult cpu_cuStreamGetFlags(CUstream hStream, unsigned int *flags)
{
    struct state state;

    return STORE_RESULT(read_stream(hStream, &state), flags, state.flags);
}

CUresult cpu_cuStreamGetCtx_v2(CUstream hStream, CUcontext *pCtx, CUgreenCtx *pGreenCtx)
{
    struct state state;

    if (pGreenCtx) *pGreenCtx = NULL;
    return STORE_RESULT(read_stream(hStream, &state), pCtx, state.context);
}

CUresult cpu_cuStreamGetDevice(CUstream hStream, CUdevice *device)
{
    return STORE_RESULT(cpu_check_stream(hStream), device, 0);
}

/* No handle is issued twice, so it serves as the id. Each thread has a default stream of its own. */
CUresult cpu_cuStreamGetId(CUstream hStream, unsigned long long *streamId)
{
    static _Thread_local uintptr_t own_id;

    if (hStream == PER_THREAD_STREAM && !own_id) own_id = cpu_new_handle();
    return STORE_RESULT(cpu_check_stream(hStream), streamId,
                        hStream == PER_THREAD_STREAM ? own_id : (uintptr_t)(hStream ?: LEGACY_STREAM));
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
    return cpu_check_stream(hStream) ?: capture_forbids(hStream);
}

/* Copies these bytes of a stream's attributes from the one, or else to the other. */
static CUresult move_attributes(CUstream stream, size_t offset, size_t size, const void *from, void *to)
{
    static struct attributes of_legacy = USUAL_ATTRIBUTES;
    static _Thread_local struct attributes of_thread = USUAL_ATTRIBUTES;
    struct item *item = table_get(&cpu_streams, (uintptr_t)stream);
    char *kept = (char *)(item ? &item->attributes : stream == PER_THREAD_STREAM ? &of_thread : &of_legacy) + offset;
    CUresult result = from || to ? cpu_check_stream(stream) : CUDA_ERROR_INVALID_VALUE;

    if (!result) memcpy(to ?: kept, from ?: kept, size);
    object_release(item);
    return result;
}

#define MOVE(member)                                                                                                   \
    move_attributes(stream, offsetof(struct attributes, member), sizeof(usual_attributes.member), from, to)

static CUresult move_attribute(CUstream stream, CUstreamAttrID attribute, const void *from, void *to)
{
    switch (attribute)
    {
    case CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW:
        return MOVE(window);
    case CU_LAUNCH_ATTRIBUTE_SYNCHRONIZATION_POLICY:
        return MOVE(waiting);
    case CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN:
        return MOVE(domain);
    case CU_LAUNCH_ATTRIBUTE_MEM_SYNC_DOMAIN_MAP:
        return MOVE(domain_map);
    case CU_LAUNCH_ATTRIBUTE_PRIORITY:
        return cpu_cuStreamGetPriority(stream, from ? &(int){0} : to);
    default:
        return CUDA_ERROR_INVALID_VALUE;
    }
}

CUresult cpu_cuStreamGetAttribute(CUstream hStream, CUstreamAttrID attr, CUstreamAttrValue *value)
{
    return move_attribute(hStream, attr, NULL, value);
}

CUresult cpu_cuStreamSetAttribute(CUstream hStream, CUstreamAttrID attr, const CUstreamAttrValue *param)
{
    return move_attribute(hStream, attr, param, NULL);
}

CUresult cpu_cuStreamCopyAttributes(CUstream dstStream, CUstream srcStream)
{
    struct attributes all;

    return move_attributes(srcStream, 0, sizeof(all), NULL, &all)
               ?: move_attributes(dstStream, 0, sizeof(all), &all, NULL);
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

CUresult cpu_stamp_event(CUevent event, bool only_checks)
{
    struct item *item = table_get(&cpu_events, (uintptr_t)event);

    if (item && !only_checks) item->recorded_at = clock_now();
    object_release(item);
    return item ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
}

static CUresult add_event_node(CUstream stream, struct work *work, unsigned int flags)
{
    CUresult result = flags == EXTERNAL_EVENT ? CUDA_ERROR_ILLEGAL_STATE : CUDA_ERROR_INVALID_VALUE;

    if (flags == EXTERNAL_EVENT) capture_takes(stream, work, &result);
    return result;
}

CUresult cpu_cuEventRecordWithFlags(CUevent hEvent, CUstream hStream, unsigned int flags)
{
    CUresult result = cpu_check_stream(hStream) ?: cpu_stamp_event(hEvent, true);

    if (!result && flags) return add_event_node(hStream, WORK(EVENT_RECORD, .event = hEvent), flags);
    return result || capture_marks(hEvent, hStream, &result) ? result : cpu_stamp_event(hEvent, false);
}

CUresult cpu_cuStreamWaitEvent(CUstream hStream, CUevent hEvent, unsigned int Flags)
{
    CUresult result = cpu_check_stream(hStream) ?: cpu_stamp_event(hEvent, true);

    if (!result && Flags) return add_event_node(hStream, WORK(WAIT_EVENT, .event = hEvent), Flags);
    if (!result) capture_joins(hStream, hEvent, &result);
    return result;
}

CUresult cpu_cuEventQuery(CUevent hEvent)
{
    return cpu_stamp_event(hEvent, true) ?: capture_forbids(hEvent);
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
