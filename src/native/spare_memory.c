/*
 * The memory cache. A block may also be freed out of our sight, or by a reset, so its id is checked at each turn.
 */

#include "spare_memory.h"

#include <stdatomic.h>

#include "core/lock.h"
#include "core/log.h"
#include "core/settings.h"
#include "library_choice.h"
#include "shelf.h"

/* Up to this size, the driver itself hands out parts of memory that it keeps. */
#define MOST_SMALL_BYTES (1UL << 20)

/* Above this size, it takes too long for the wait to matter, and a second block would cost much memory. */
#define MOST_CLEARED_ASIDE (8UL << 20)

/* Clears a context's latest block while the program goes on. The wait of the next free tells that it is done, so a loop
 * comes to use two blocks by turns. */
struct clearer
{
    struct per_context header;
    CUstream stream;
    atomic_ullong block_id;
};

struct block
{
    struct object object; /* the key is its address */
    size_t size;
    unsigned long long id;
    struct context context;
    const struct clearer *clearer; /* or NULL */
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

static struct handle_table in_use = HANDLE_TABLE_INITIALIZER, clearers = HANDLE_TABLE_INITIALIZER;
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

    return block->size == wish->size && block->context.handle == wish->context &&
           !(block->clearer && block->clearer->block_id == block->id);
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

static bool clear(const struct block *block, struct clearer *clearer)
{
    bool is_aside =
        clearer && block->size <= MOST_CLEARED_ASIDE &&
        (clearer->stream || !driver()->cuStreamCreateWithPriority(&clearer->stream, CU_STREAM_NON_BLOCKING, 0));

    if (clearer) clearer->block_id = is_aside ? block->id : 0;
    return !driver()->cuMemsetD8Async(block->object.key, 0, block->size, is_aside ? clearer->stream : LEGACY_STREAM) &&
           (is_aside || !driver()->cuStreamSynchronize(LEGACY_STREAM));
}

/* Large new memory holds zeros. Nobody promises that, but programs that count on it work. */
static bool make_like_new(struct block *block)
{
    struct clearer *clearer;
    bool is_done;

    if (!stream_runs_now(LEGACY_STREAM) || !context_watch(&block->context)) return false;
    block->clearer = clearer = per_context_lock(&clearers, block->context.id, sizeof(*clearer));
    is_done = context_wait(0) && clear(block, clearer);
    if (clearer) lock_release(&clearer->header.lock);
    return is_done;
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
