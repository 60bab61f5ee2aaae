/*
 * The cpu backend: contexts.
 */

#include "core/lock.h"
#include "core/log.h"
#include "work.h"

#define MAX_STACK_DEPTH 64
#define CONTEXT_API_VERSION 3020
#define FIRST_HANDLE 0x1000
#define PRIMARY_CONTEXT ((CUcontext)FIRST_HANDLE)

/* What only kernels would notice. The program reads back what it has set. The limits come first. */
enum
{
    SETTING_CACHE = CU_LIMIT_PERSISTING_L2_CACHE_SIZE + 1,
    SETTING_COUNT
};

/* A context is in the registry while it is active. The primary one keeps its handle when it is not. */
struct context
{
    struct object object;
    unsigned long long id;
    atomic_uint flags, attachments;
    _Atomic size_t settings[SETTING_COUNT];
};

static struct handle_table contexts = HANDLE_TABLE_INITIALIZER;

static pthread_mutex_t primary_lock = PTHREAD_MUTEX_INITIALIZER;
static unsigned int primary_references;
static atomic_uint primary_flags;

static _Thread_local CUcontext stack[MAX_STACK_DEPTH];
static _Thread_local unsigned int stack_depth;

uintptr_t cpu_new_handle(void)
{
    static atomic_uintptr_t next_handle = FIRST_HANDLE + sizeof(void *);

    return atomic_fetch_add(&next_handle, sizeof(void *));
}

static CUcontext top_of_stack(void)
{
    return stack_depth ? stack[stack_depth - 1] : NULL;
}

/* Copies a context's state; NULL stands for the current one. */
static CUresult read_context(CUcontext handle, struct context *copy)
{
    CUresult result = cpu_check_device(0);
    struct context *context;

    if (result) return result;
    if (!handle && !(handle = top_of_stack())) return CUDA_ERROR_INVALID_CONTEXT;
    if (!(context = table_get(&contexts, (uintptr_t)handle))) return CUDA_ERROR_CONTEXT_IS_DESTROYED;
    copy->id = context->id;
    copy->flags = handle == PRIMARY_CONTEXT ? primary_flags : context->flags;
    object_release(context);
    return CUDA_SUCCESS;
}

static CUresult check_context(CUcontext handle)
{
    struct context context;

    return read_context(handle, &context);
}

CUresult cpu_current_context(CUcontext *context)
{
    *context = top_of_stack();
    return check_context(NULL);
}

static CUresult activate(CUcontext handle, unsigned int flags)
{
    static const size_t of_a_gpu[SETTING_COUNT] = {
        [CU_LIMIT_STACK_SIZE] = 1024,
        [CU_LIMIT_PRINTF_FIFO_SIZE] = 1 << 20,
        [CU_LIMIT_MALLOC_HEAP_SIZE] = 8 << 20,
        [CU_LIMIT_DEV_RUNTIME_SYNC_DEPTH] = 2,
        [CU_LIMIT_DEV_RUNTIME_PENDING_LAUNCH_COUNT] = 2048,
        [CU_LIMIT_MAX_L2_FETCH_GRANULARITY] = 64,
    };
    static atomic_ullong last_id;
    struct context *context = object_new(sizeof(*context), (uintptr_t)handle, NULL);

    if (!context) return CUDA_ERROR_OUT_OF_MEMORY;
    context->id = ++last_id;
    context->flags = flags;
    for (size_t i = 0; i < SETTING_COUNT; i++)
        context->settings[i] = of_a_gpu[i];
    return table_add(&contexts, context) ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

static bool belongs_to(const struct object *object, const void *context)
{
    return ((const struct resource *)object)->context == context;
}

static void deactivate(CUcontext handle)
{
    object_release(table_take(&contexts, (uintptr_t)handle));
    table_remove_if(&cpu_allocations, belongs_to, handle);
    table_remove_if(&cpu_arrays, belongs_to, handle);
    table_remove_if(&cpu_streams, belongs_to, handle);
    table_remove_if(&cpu_events, belongs_to, handle);
}

static CUresult lock_primary(CUdevice device)
{
    CUresult result = cpu_check_device(device);

    return result ? result : lock_acquire(&primary_lock) ? CUDA_SUCCESS : CUDA_ERROR_DEINITIALIZED;
}

CUresult cpu_cuDevicePrimaryCtxRetain(CUcontext *pctx, CUdevice dev)
{
    CUresult result = pctx ? lock_primary(dev) : CUDA_ERROR_INVALID_VALUE;

    if (result) return result;
    if (check_context(PRIMARY_CONTEXT)) result = activate(PRIMARY_CONTEXT, 0);
    if (!result) primary_references++;
    lock_release(&primary_lock);
    return STORE_RESULT(result, pctx, PRIMARY_CONTEXT);
}

CUresult cpu_cuDevicePrimaryCtxRelease_v2(CUdevice dev)
{
    CUresult result = lock_primary(dev);

    if (result) return result;
    if (!primary_references)
        result = CUDA_ERROR_INVALID_CONTEXT;
    else if (!--primary_references)
        deactivate(PRIMARY_CONTEXT);
    lock_release(&primary_lock);
    return result;
}

CUresult cpu_cuDevicePrimaryCtxReset_v2(CUdevice dev)
{
    CUresult result = lock_primary(dev);

    if (result) return result;
    deactivate(PRIMARY_CONTEXT);
    primary_flags = 0;
    lock_release(&primary_lock);
    return CUDA_SUCCESS;
}

CUresult cpu_cuDevicePrimaryCtxSetFlags_v2(CUdevice dev, unsigned int flags)
{
    CUresult result = cpu_check_device(dev);

    if (!result) primary_flags = flags;
    return result;
}

CUresult cpu_cuDevicePrimaryCtxGetState(CUdevice dev, unsigned int *flags, int *active)
{
    CUresult result = flags && active ? cpu_check_device(dev) : CUDA_ERROR_INVALID_VALUE;

    if (result) return result;
    *flags = primary_flags;
    *active = !check_context(PRIMARY_CONTEXT);
    return CUDA_SUCCESS;
}

CUresult cpu_cuCtxPushCurrent_v2(CUcontext ctx)
{
    CUresult result = !ctx ? CUDA_ERROR_INVALID_VALUE : ctx == PRIMARY_CONTEXT ? CUDA_SUCCESS : check_context(ctx);

    if (result) return result;
    if (stack_depth == MAX_STACK_DEPTH)
    {
        ERR_ONCE("a thread has pushed %d contexts, the most that the cpu backend holds; pop some", MAX_STACK_DEPTH);
        return CUDA_ERROR_OUT_OF_MEMORY;
    }
    stack[stack_depth++] = ctx;
    return CUDA_SUCCESS;
}

CUresult cpu_cuCtxPopCurrent_v2(CUcontext *pctx)
{
    if (pctx) *pctx = top_of_stack();
    if (!stack_depth) return CUDA_ERROR_INVALID_CONTEXT;
    stack_depth--;
    return CUDA_SUCCESS;
}

CUresult cpu_cuCtxSetCurrent(CUcontext ctx)
{
    CUresult result = ctx && ctx != PRIMARY_CONTEXT ? check_context(ctx) : cpu_check_device(0);

    if (result) return result;
    if (stack_depth) stack_depth--;
    return ctx ? cpu_cuCtxPushCurrent_v2(ctx) : CUDA_SUCCESS;
}

CUresult cpu_cuCtxGetCurrent(CUcontext *pctx)
{
    CUresult result = cpu_check_device(0);

    return STORE_RESULT(result, pctx, top_of_stack());
}

CUresult cpu_cuCtxCreate_v2(CUcontext *pctx, unsigned int flags, CUdevice dev)
{
    CUresult result = pctx ? cpu_check_device(dev) : CUDA_ERROR_INVALID_VALUE;
    CUcontext context = (CUcontext)cpu_new_handle();

    if (result || (result = activate(context, flags))) return result;
    if ((result = cpu_cuCtxPushCurrent_v2(context))) deactivate(context);
    return STORE_RESULT(result, pctx, context);
}

/* These parameters share out a GPU's multiprocessors. */
CUresult cpu_cuCtxCreate_v3(CUcontext *pctx, CUexecAffinityParam *paramsArray, int numParams, unsigned int flags,
                            CUdevice dev)
{
    return numParams ? api_refuse(FN_cuCtxCreate_v3) : cpu_cuCtxCreate_v2(pctx, flags, dev);
}

CUresult cpu_cuCtxCreate_v4(CUcontext *pctx, CUctxCreateParams *ctxCreateParams, unsigned int flags, CUdevice dev)
{
    if (ctxCreateParams && ctxCreateParams->cigParams) return api_refuse(FN_cuCtxCreate_v4);
    return cpu_cuCtxCreate_v3(pctx, NULL, ctxCreateParams ? ctxCreateParams->numExecAffinityParams : 0, flags, dev);
}

CUresult cpu_cuCtxDestroy_v2(CUcontext ctx)
{
    if (!ctx) return CUDA_ERROR_INVALID_VALUE;
    if (ctx == PRIMARY_CONTEXT || check_context(ctx)) return CUDA_ERROR_INVALID_CONTEXT;
    deactivate(ctx);
    if (top_of_stack() == ctx) stack_depth--;
    return CUDA_SUCCESS;
}

CUresult cpu_cuCtxGetDevice_v2(CUdevice *device, CUcontext ctx)
{
    CUresult result = check_context(ctx);

    return STORE_RESULT(result, device, 0);
}

CUresult cpu_cuCtxGetFlags(unsigned int *flags)
{
    struct context context;
    CUresult result = read_context(NULL, &context);

    return STORE_RESULT(result, flags, context.flags);
}

CUresult cpu_cuCtxGetId(CUcontext ctx, unsigned long long *ctxId)
{
    struct context context;
    CUresult result = read_context(ctx, &context);

    return STORE_RESULT(result, ctxId, context.id);
}

CUresult cpu_cuCtxGetApiVersion(CUcontext ctx, unsigned int *version)
{
    CUresult result = check_context(ctx);

    return STORE_RESULT(result, version, CONTEXT_API_VERSION);
}

CUresult cpu_cuCtxSynchronize_v2(CUcontext ctx)
{
    return check_context(ctx);
}

CUresult cpu_cuCtxGetStreamPriorityRange(int *leastPriority, int *greatestPriority)
{
    if (leastPriority) *leastPriority = 0;
    if (greatestPriority) *greatestPriority = 0;
    return check_context(NULL);
}

/* Evaluates an expression, which knows the current context as context. */
#define IN_CURRENT(expression)                                                                                         \
    (check_context(NULL) ?: ({                                                                                         \
        struct context *context = table_get(&contexts, (uintptr_t)top_of_stack());                                     \
                                                                                                                       \
        if (context) (void)(expression);                                                                               \
        object_release(context);                                                                                       \
        context ? CUDA_SUCCESS : CUDA_ERROR_CONTEXT_IS_DESTROYED;                                                      \
    }))

CUresult cpu_cuCtxSetFlags(unsigned int flags)
{
    return top_of_stack() == PRIMARY_CONTEXT ? cpu_cuDevicePrimaryCtxSetFlags_v2(0, flags)
                                             : IN_CURRENT(context->flags = flags);
}

CUresult cpu_cuCtxSetLimit(CUlimit limit, size_t value)
{
    return limit < (CUlimit)SETTING_CACHE ? IN_CURRENT(context->settings[limit] = value) : CUDA_ERROR_UNSUPPORTED_LIMIT;
}

CUresult cpu_cuCtxGetLimit(size_t *pvalue, CUlimit limit)
{
    if (!pvalue) return CUDA_ERROR_INVALID_VALUE;
    return limit < (CUlimit)SETTING_CACHE ? IN_CURRENT(*pvalue = context->settings[limit])
                                          : CUDA_ERROR_UNSUPPORTED_LIMIT;
}

CUresult cpu_cuCtxSetCacheConfig(CUfunc_cache config)
{
    return constant_name(&type_CUfunc_cache, config) ? IN_CURRENT(context->settings[SETTING_CACHE] = config)
                                                     : CUDA_ERROR_INVALID_VALUE;
}

CUresult cpu_cuCtxGetCacheConfig(CUfunc_cache *pconfig)
{
    return pconfig ? IN_CURRENT(*pconfig = context->settings[SETTING_CACHE]) : CUDA_ERROR_INVALID_VALUE;
}

/* No GPU of the capability that we claim can change its banks either. */
CUresult cpu_cuCtxSetSharedMemConfig(CUsharedconfig config)
{
    return constant_name(&type_CUsharedconfig, config) ? check_context(NULL) : CUDA_ERROR_INVALID_VALUE;
}

CUresult cpu_cuCtxGetSharedMemConfig(CUsharedconfig *pConfig)
{
    return STORE_RESULT(check_context(NULL), pConfig, CU_SHARED_MEM_CONFIG_FOUR_BYTE_BANK_SIZE);
}

CUresult cpu_cuCtxAttach(CUcontext *pctx, unsigned int flags)
{
    return STORE_RESULT(pctx && !flags ? IN_CURRENT(context->attachments++) : CUDA_ERROR_INVALID_VALUE, pctx,
                        top_of_stack());
}

CUresult cpu_cuCtxDetach(CUcontext ctx)
{
    unsigned int attachments = 0;
    CUresult result = ctx == top_of_stack()
                          ? IN_CURRENT(attachments = context->attachments ? context->attachments-- : 0)
                          : CUDA_ERROR_INVALID_CONTEXT;

    return result || attachments ? result : cpu_cuCtxDestroy_v2(ctx);
}

CUresult cpu_cuCtxRecordEvent(CUcontext hCtx, CUevent hEvent)
{
    return check_context(hCtx) ?: cpu_stamp_event(hEvent, false);
}

CUresult cpu_cuCtxWaitEvent(CUcontext hCtx, CUevent hEvent)
{
    return check_context(hCtx) ?: cpu_cuEventQuery(hEvent);
}

/* All contexts are on the one device, which is no peer of itself. */
CUresult cpu_cuCtxEnablePeerAccess(CUcontext peerContext, unsigned int Flags)
{
    return check_context(NULL) ?: check_context(peerContext) ?: CUDA_ERROR_PEER_ACCESS_UNSUPPORTED;
}

CUresult cpu_cuCtxDisablePeerAccess(CUcontext peerContext)
{
    return check_context(NULL) ?: check_context(peerContext) ?: CUDA_ERROR_PEER_ACCESS_NOT_ENABLED;
}
