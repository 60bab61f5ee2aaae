/*
 * The cpu backend: memory pools, and the memory of graphs. A pool keeps nothing back, so it reserves what it has in
 * use.
 */

#include <string.h>

#include "core/lock.h"
#include "work.h"

struct pool
{
    struct object object;
    CUmemPoolProps properties;
    _Atomic uint64_t used, most_used, most_reserved, threshold;
    atomic_bool forbids_reuse[CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES + 1];
    atomic_bool is_open_to_device; /* of a pool on the host */
    bool is_default;
};

/* The default and the current pool for one kind of memory. */
struct choice
{
    CUmemoryPool initial, current;
};

static struct handle_table pools = HANDLE_TABLE_INITIALIZER;
static struct pool graph_pool = {.object.references = 1};
static pthread_mutex_t choice_lock = PTHREAD_MUTEX_INITIALIZER;
static CUmemLocation the_device = {CU_MEM_LOCATION_TYPE_DEVICE};

static void raise_to(_Atomic uint64_t *most, uint64_t value)
{
    uint64_t before = *most;

    while (before < value && !atomic_compare_exchange_weak(most, &before, value))
        continue;
}

void cpu_count_in_pool(struct pool *pool, ptrdiff_t bytes)
{
    uint64_t used = atomic_fetch_add(&pool->used, bytes) + bytes;

    raise_to(&pool->most_used, used);
    raise_to(&pool->most_reserved, used);
}

static CUresult check_location(const CUmemLocation *location, CUmemAllocationType type)
{
    if (!location || (type != CU_MEM_ALLOCATION_TYPE_PINNED && type != CU_MEM_ALLOCATION_TYPE_MANAGED))
        return CUDA_ERROR_INVALID_VALUE;
    if (location->type == CU_MEM_LOCATION_TYPE_DEVICE) return cpu_check_device(location->id);
    if (location->type > CU_MEM_LOCATION_TYPE_HOST_NUMA || (!location->type && type == CU_MEM_ALLOCATION_TYPE_PINNED))
        return CUDA_ERROR_INVALID_VALUE;
    return cpu_check_device(0);
}

static CUresult create(CUmemoryPool *handle, const CUmemPoolProps *properties, bool is_default)
{
    uintptr_t key = cpu_new_handle();
    struct pool *pool = object_new(sizeof(*pool), key, NULL);

    if (!pool) return CUDA_ERROR_OUT_OF_MEMORY;
    pool->properties = *properties;
    pool->is_default = is_default;
    return STORE_RESULT(table_add(&pools, pool) ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY, handle, (CUmemoryPool)key);
}

CUresult cpu_cuMemPoolCreate(CUmemoryPool *pool, const CUmemPoolProps *poolProps)
{
    if (!pool || !poolProps) return CUDA_ERROR_INVALID_VALUE;
    /* Such a pool is for other processes. */
    if (poolProps->handleTypes) return api_refuse(FN_cuMemPoolCreate);
    return check_location(&poolProps->location, poolProps->allocType) ?: create(pool, poolProps, false);
}

/* Evaluates a result, which knows the pool as found, while the pool cannot vanish. */
#define WITH_POOL(handle, result)                                                                                      \
    ({                                                                                                                 \
        struct pool *found = table_get(&pools, (uintptr_t)(handle));                                                   \
        CUresult outcome = found ? (result) : CUDA_ERROR_INVALID_VALUE;                                                \
                                                                                                                       \
        object_release(found);                                                                                         \
        outcome;                                                                                                       \
    })

CUresult cpu_cuMemPoolDestroy(CUmemoryPool pool)
{
    CUresult result = WITH_POOL(pool, found->is_default ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS);

    if (!result) object_release(table_take(&pools, (uintptr_t)pool));
    return result;
}

CUresult cpu_cuMemPoolTrimTo(CUmemoryPool pool, size_t minBytesToKeep)
{
    return WITH_POOL(pool, CUDA_SUCCESS);
}

/* Reads the choice, after making the given pool current if there is one. A destroyed pool gives way to the default. */
static CUresult choose(const CUmemLocation *location, CUmemAllocationType type, CUmemoryPool wanted,
                       struct choice *read)
{
    static struct choice choices[CU_MEM_ALLOCATION_TYPE_MANAGED + 1][CU_MEM_LOCATION_TYPE_HOST_NUMA + 1];
    CUresult result = check_location(location, type);
    struct choice *choice;

    if (result || !lock_acquire(&choice_lock)) return result ?: CUDA_ERROR_DEINITIALIZED;
    choice = &choices[type][location->type];
    if (!choice->initial) result = create(&choice->initial, &(CUmemPoolProps){type, .location = *location}, true);
    if (wanted) choice->current = wanted;
    if (cpu_cuMemPoolTrimTo(choice->current, 0)) choice->current = choice->initial;
    *read = *choice;
    lock_release(&choice_lock);
    return result;
}

CUresult cpu_cuMemGetDefaultMemPool(CUmemoryPool *pool_out, CUmemLocation *location, CUmemAllocationType type)
{
    struct choice choice;
    CUresult result = choose(location, type, NULL, &choice);

    return STORE_RESULT(result, pool_out, choice.initial);
}

CUresult cpu_cuMemGetMemPool(CUmemoryPool *pool, CUmemLocation *location, CUmemAllocationType type)
{
    struct choice choice;
    CUresult result = choose(location, type, NULL, &choice);

    return STORE_RESULT(result, pool, choice.current);
}

CUresult cpu_cuMemSetMemPool(CUmemLocation *location, CUmemAllocationType type, CUmemoryPool pool)
{
    return WITH_POOL(pool, location && found->properties.location.type == location->type &&
                                   found->properties.allocType == type
                               ? choose(location, type, pool, &(struct choice){0})
                               : CUDA_ERROR_INVALID_VALUE);
}

CUresult cpu_cuDeviceGetDefaultMemPool(CUmemoryPool *pool_out, CUdevice dev)
{
    return cpu_check_device(dev) ?: cpu_cuMemGetDefaultMemPool(pool_out, &the_device, CU_MEM_ALLOCATION_TYPE_PINNED);
}

CUresult cpu_cuDeviceGetMemPool(CUmemoryPool *pool, CUdevice dev)
{
    return cpu_check_device(dev) ?: cpu_cuMemGetMemPool(pool, &the_device, CU_MEM_ALLOCATION_TYPE_PINNED);
}

CUresult cpu_cuDeviceSetMemPool(CUdevice dev, CUmemoryPool pool)
{
    return cpu_check_device(dev) ?: cpu_cuMemSetMemPool(&the_device, CU_MEM_ALLOCATION_TYPE_PINNED, pool);
}

static CUresult get_attribute(const struct pool *pool, CUmemPool_attribute attribute, void *data)
{
    if (!data) return CUDA_ERROR_INVALID_VALUE;
    switch (attribute)
    {
    case CU_MEMPOOL_ATTR_REUSE_FOLLOW_EVENT_DEPENDENCIES ... CU_MEMPOOL_ATTR_REUSE_ALLOW_INTERNAL_DEPENDENCIES:
        return STORE_AS(int, !pool->forbids_reuse[attribute]);
    case CU_MEMPOOL_ATTR_RELEASE_THRESHOLD:
        return STORE_AS(uint64_t, pool->threshold);
    case CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT:
    case CU_MEMPOOL_ATTR_USED_MEM_CURRENT:
        return STORE_AS(uint64_t, pool->used);
    case CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH:
        return STORE_AS(uint64_t, pool->most_reserved);
    case CU_MEMPOOL_ATTR_USED_MEM_HIGH:
        return STORE_AS(uint64_t, pool->most_used);
    case CU_MEMPOOL_ATTR_ALLOCATION_TYPE:
        return STORE_AS(int, pool->properties.allocType);
    case CU_MEMPOOL_ATTR_LOCATION_ID:
        return STORE_AS(int, pool->properties.location.id);
    case CU_MEMPOOL_ATTR_LOCATION_TYPE:
        return STORE_AS(int, pool->properties.location.type);
    case CU_MEMPOOL_ATTR_MAX_POOL_SIZE:
        return STORE_AS(uint64_t, pool->properties.maxSize);
    case CU_MEMPOOL_ATTR_EXPORT_HANDLE_TYPES:
    case CU_MEMPOOL_ATTR_HW_DECOMPRESS_ENABLED:
        return STORE_AS(int, 0);
    default:
        return CUDA_ERROR_INVALID_VALUE;
    }
}

static CUresult set_attribute(struct pool *pool, CUmemPool_attribute attribute, const void *data)
{
    bool is_high_mark = attribute == CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH || attribute == CU_MEMPOOL_ATTR_USED_MEM_HIGH;

    if (!data || !attribute) return CUDA_ERROR_INVALID_VALUE;
    if (attribute < ARRAY_SIZE(pool->forbids_reuse))
        pool->forbids_reuse[attribute] = !*(const int *)data;
    else if (attribute == CU_MEMPOOL_ATTR_RELEASE_THRESHOLD)
        pool->threshold = *(const uint64_t *)data;
    else if (is_high_mark && !*(const uint64_t *)data)
        *(attribute == CU_MEMPOOL_ATTR_USED_MEM_HIGH ? &pool->most_used : &pool->most_reserved) = pool->used;
    else
        return CUDA_ERROR_INVALID_VALUE;
    return CUDA_SUCCESS;
}

CUresult cpu_cuMemPoolGetAttribute(CUmemoryPool pool, CUmemPool_attribute attr, void *value)
{
    return WITH_POOL(pool, get_attribute(found, attr, value));
}

CUresult cpu_cuMemPoolSetAttribute(CUmemoryPool pool, CUmemPool_attribute attr, void *value)
{
    return WITH_POOL(pool, set_attribute(found, attr, value));
}

static bool is_home(const struct pool *pool, const CUmemLocation *location)
{
    return pool->properties.allocType == CU_MEM_ALLOCATION_TYPE_MANAGED ||
           (location->type == CU_MEM_LOCATION_TYPE_DEVICE) ==
               (pool->properties.location.type == CU_MEM_LOCATION_TYPE_DEVICE);
}

static CUresult set_access(struct pool *pool, const CUmemAccessDesc *map, size_t count)
{
    for (size_t i = 0; i < count; i++)
    {
        if (!map || map[i].location.type != CU_MEM_LOCATION_TYPE_DEVICE) return CUDA_ERROR_INVALID_VALUE;
        if (map[i].location.id ||
            (is_home(pool, &map[i].location) && map[i].flags != CU_MEM_ACCESS_FLAGS_PROT_READWRITE))
            return CUDA_ERROR_INVALID_DEVICE;
        pool->is_open_to_device = map[i].flags;
    }
    return CUDA_SUCCESS;
}

CUresult cpu_cuMemPoolSetAccess(CUmemoryPool pool, const CUmemAccessDesc *map, size_t count)
{
    return WITH_POOL(pool, set_access(found, map, count));
}

static CUmemAccess_flags access_from(const struct pool *pool, const CUmemLocation *location)
{
    bool is_open =
        is_home(pool, location) || (location->type == CU_MEM_LOCATION_TYPE_DEVICE && pool->is_open_to_device);

    return is_open ? CU_MEM_ACCESS_FLAGS_PROT_READWRITE : CU_MEM_ACCESS_FLAGS_PROT_NONE;
}

CUresult cpu_cuMemPoolGetAccess(CUmemAccess_flags *flags, CUmemoryPool memPool, CUmemLocation *location)
{
    return check_location(location, CU_MEM_ALLOCATION_TYPE_PINNED)
               ?: WITH_POOL(memPool, STORE_RESULT(CUDA_SUCCESS, flags, access_from(found, location)));
}

static CUresult allocate_from(struct pool *pool, CUdeviceptr *address, size_t size, CUstream stream)
{
    const CUmemPoolProps *properties = &pool->properties;
    struct work work = {CU_GRAPH_NODE_TYPE_MEM_ALLOC, .allocation = {*properties, .bytesize = size}};
    enum kind kind = properties->allocType == CU_MEM_ALLOCATION_TYPE_MANAGED ? KIND_MANAGED
                     : is_home(pool, &the_device)                            ? KIND_DEVICE
                                                                             : KIND_PINNED;
    CUresult result = address ? cpu_check_stream(stream) : CUDA_ERROR_INVALID_VALUE;

    if (result || !size || capture_takes(stream, &work, &result))
        return STORE_RESULT(result, address, work.allocation.dptr);
    if (properties->maxSize && size > properties->maxSize - pool->used) return CUDA_ERROR_OUT_OF_MEMORY;
    return cpu_allocate(address, (struct properties){.size = size, .kind = kind, .pool = pool});
}

CUresult cpu_cuMemAllocFromPoolAsync(CUdeviceptr *dptr, size_t bytesize, CUmemoryPool pool, CUstream hStream)
{
    return WITH_POOL(pool, allocate_from(found, dptr, bytesize, hStream));
}

CUresult cpu_cuMemAllocAsync(CUdeviceptr *dptr, size_t bytesize, CUstream hStream)
{
    CUmemoryPool pool = NULL;

    return cpu_cuDeviceGetMemPool(&pool, 0) ?: cpu_cuMemAllocFromPoolAsync(dptr, bytesize, pool, hStream);
}

CUresult cpu_cuMemFreeAsync(CUdeviceptr dptr, CUstream hStream)
{
    return dptr ? cpu_submit(hStream, WORK(MEM_FREE, .freed = dptr)) : cpu_check_stream(hStream);
}

CUresult cpu_allocate_for_graph(CUdeviceptr *address, size_t size)
{
    return cpu_allocate(
        address, (struct properties){.size = size, .kind = KIND_DEVICE, .pool = &graph_pool, .is_for_graph = true});
}

static CUmemPool_attribute as_pool_attribute(CUgraphMem_attribute attribute)
{
    static const CUmemPool_attribute same[] = {CU_MEMPOOL_ATTR_USED_MEM_CURRENT, CU_MEMPOOL_ATTR_USED_MEM_HIGH,
                                               CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT, CU_MEMPOOL_ATTR_RESERVED_MEM_HIGH};

    return attribute < ARRAY_SIZE(same) ? same[attribute] : 0;
}

CUresult cpu_cuDeviceGetGraphMemAttribute(CUdevice device, CUgraphMem_attribute attr, void *value)
{
    return cpu_check_device(device) ?: get_attribute(&graph_pool, as_pool_attribute(attr), value);
}

CUresult cpu_cuDeviceSetGraphMemAttribute(CUdevice device, CUgraphMem_attribute attr, void *value)
{
    return cpu_check_device(device) ?: set_attribute(&graph_pool, as_pool_attribute(attr), value);
}

CUresult cpu_cuDeviceGraphMemTrim(CUdevice device)
{
    return cpu_check_device(device);
}
