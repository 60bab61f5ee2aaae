/*
 * Remembers a context, and tells whether it has ended since.
 */

#include "contexts.h"

#include "core/lock.h"
#include "core/settings.h"

struct watched
{
    struct object object;
    struct context context;
};

static struct handle_table watched_contexts = HANDLE_TABLE_INITIALIZER; /* by handle */

/* NULL stands for the current context, which spares the driver a search. */
static unsigned long long id_of(CUcontext handle)
{
    unsigned long long id;

    return driver()->cuCtxGetId(handle, &id) ? 0 : id;
}

struct context context_current(void)
{
    CUcontext handle = current_context();

    return (struct context){handle, handle ? id_of(NULL) : 0};
}

struct context context_primary(void)
{
    struct context context = {0};

    if (driver()->cuDevicePrimaryCtxRetain(&context.handle, 0)) return (struct context){0};
    context.id = context.handle ? id_of(context.handle) : 0;
    /* cuFFT holds a reference of its own. */
    driver()->cuDevicePrimaryCtxRelease_v2(0);
    return context;
}

bool context_is_current(const struct context *context)
{
    return context->handle && context->handle == current_context();
}

unsigned long long buffer_id(CUdeviceptr memory)
{
    unsigned long long id;

    return driver()->cuPointerGetAttribute(&id, CU_POINTER_ATTRIBUTE_BUFFER_ID, memory) ? 0 : id;
}

static bool has_dead_witness(const struct context *context)
{
    return context->witness && buffer_id(context->witness) != context->witness_id;
}

bool context_has_ended(const struct context *context)
{
    /* Our own driver bears any handle. */
    if (context->id && settings.backend == BACKEND_CPU) return id_of(context->handle) != context->id;
    if (context->id && context_is_current(context)) return id_of(NULL) != context->id;
    return has_dead_witness(context);
}

static bool is_stale(const struct object *object, const void *unused)
{
    return has_dead_witness(&((const struct watched *)object)->context);
}

static void add_witness(const struct context *context)
{
    struct watched *watched;
    CUdeviceptr witness;

    if (driver()->cuMemAlloc_v2(&witness, 1)) return;
    if ((watched = object_new(sizeof(*watched), (uintptr_t)context->handle, NULL)))
        watched->context = (struct context){context->handle, context->id, witness, buffer_id(witness)};
    if (!watched || !table_add(&watched_contexts, watched)) driver()->cuMemFree_v2(witness);
}

bool context_watch(struct context *context)
{
    struct watched *watched = context->witness ? NULL : table_get(&watched_contexts, (uintptr_t)context->handle);

    if (context->witness) return true;
    if (!watched || (context->id ? watched->context.id != context->id : has_dead_witness(&watched->context)))
    {
        object_release(watched);
        table_remove_if(&watched_contexts, is_stale, NULL);
        add_witness(context);
        watched = table_get(&watched_contexts, (uintptr_t)context->handle);
    }
    if (watched) *context = watched->context;
    object_release(watched);
    return context->witness;
}

bool context_wait(CUdeviceptr byte)
{
    return (byte || !driver()->cuMemAlloc_v2(&byte, 1)) && !driver()->cuMemFree_v2(byte);
}

CUresult context_enter(const struct context *context)
{
    return context_has_ended(context) ? CUDA_ERROR_CONTEXT_IS_DESTROYED
                                      : driver()->cuCtxPushCurrent_v2(context->handle);
}

CUresult context_leave(CUresult result)
{
    CUcontext left;

    driver()->cuCtxPopCurrent_v2(&left);
    return result;
}

void *per_context_lock(struct handle_table *table, unsigned long long id, size_t size)
{
    struct per_context *record = id ? table_get(table, id) : NULL;

    if (id && !record && size && (record = object_new(size, id, NULL)))
    {
        pthread_mutex_init(&record->lock, NULL);
        table_add(table, record);
        record = table_get(table, id);
    }
    object_release(record);
    return record && lock_acquire(&record->lock) ? record : NULL;
}
