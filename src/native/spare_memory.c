/*
 * The memory cache. A block may also be freed out of our sight, or by a reset, so its id is checked at each turn.
 */

#include "spare_memory.h"

#include "core/log.h"
#include "core/settings.h"
#include "library_choice.h"
#include "shelf.h"

/* Up to this size, the driver itself hands out parts of memory that it keeps. */
#define MOST_SMALL_BYTES (1UL << 20)

struct block
{
    struct object object; /* the key is its address */
    size_t size;
    unsigned long long id;
    struct context context;
    struct shelved shelved;
};

struct wish
{
    size_t size;
    CUcontext context;
};

static bool is_allocated(const struct block *block)
{
    return buffer_id(block->object.key) == block->id;
}

static void discard(void *thing, bool is_alive)
{
    struct block *block = thing;

    if (is_alive && is_allocated(block)) driver()->cuMemFree_v2(block->object.key);
    object_release(block);
}

static struct handle_table in_use = HANDLE_TABLE_INITIALIZER;
static struct shelf shelf = {discard, PTHREAD_MUTEX_INITIALIZER};

/* The checker is to see memory that is used after it was freed. */
static bool is_on(void)
{
    return settings.memory_cache_bytes && !settings.check && !platform_is_exiting() && host_driver();
}

static bool is_worth_keeping(size_t size)
{
    return size > MOST_SMALL_BYTES && size <= settings.memory_cache_bytes && is_on();
}

static bool grants(const void *thing, const void *wanted)
{
    const struct block *block = thing;
    const struct wish *wish = wanted;

    return block->size == wish->size && block->context.handle == wish->context;
}

static bool starts_at(const void *thing, const void *address)
{
    return ((const struct block *)thing)->object.key == device_pointer(address);
}

static void note_use(struct block *block)
{
    object_release(table_take(&in_use, block->object.key));
    table_add(&in_use, block);
}

CUdeviceptr spare_memory_take(size_t size)
{
    struct wish wish = {size};
    struct block *block;
    CUdeviceptr address;

    if (!is_worth_keeping(size) || driver()->cuCtxGetCurrent(&wish.context)) return 0;
    while ((block = shelf_take(&shelf, grants, &wish)) && !is_allocated(block))
        object_release(block);
    if (!block) return 0;
    address = block->object.key;
    note_use(block);
    TRACE("the memory cache has this memory");
    return address;
}

void spare_memory_note(CUdeviceptr address, size_t size)
{
    unsigned long long id = is_worth_keeping(size) ? buffer_id(address) : 0;
    struct block *block = id ? object_new(sizeof(*block), address, NULL) : NULL;

    if (!block) return;
    block->size = size;
    block->id = id;
    block->context = context_current();
    note_use(block);
}

/* Large new memory holds zeros. Nobody promises that, but programs that count on it work. */
static bool make_like_new(struct block *block)
{
    return stream_runs_now(LEGACY_STREAM) && context_watch(&block->context) && context_wait(0) &&
           !driver()->cuMemsetD8Async(block->object.key, 0, block->size, LEGACY_STREAM) &&
           !driver()->cuStreamSynchronize(LEGACY_STREAM);
}

bool spare_memory_keep(CUdeviceptr address)
{
    struct block *block;

    if (!is_on()) return false;
    if (!(block = table_take(&in_use, address)))
    {
        /* Memory that is freed twice gets the native call's error. */
        if ((block = shelf_take(&shelf, starts_at, host_pointer(address)))) shelf_discard(&shelf, &block->shelved);
        return false;
    }
    if (!context_is_current(&block->context) || !is_allocated(block) || !make_like_new(block))
    {
        object_release(block);
        return false;
    }
    block->shelved = (struct shelved){block, &block->context, {block->size, block->size}};
    driver()->cuCtxGetDevice(&block->shelved.weight.device);
    shelf_put(&shelf, &block->shelved, settings.memory_cache_bytes);
    return true;
}
