/*
 * Things on the device that the program has given up, and that we keep for when it asks for their like.
 */

#include "shelf.h"

#include "core/lock.h"

#define MAX_THINGS 256

/* The driver hands small allocations out from blocks of this size, and a plan can keep one that it once shared. */
#define BLOCK_SIZE (2UL << 20)

/* What planning takes for good, such as the code of a new kernel, stays below this. */
#define LASTING_BYTES (8UL << 20)

size_t free_device_memory(void)
{
    size_t free_bytes = 0, total;

    driver()->cuMemGetInfo_v2(&free_bytes, &total);
    return free_bytes;
}

struct weight weight_of_plan(size_t free_before, size_t known_bytes)
{
    size_t after = free_device_memory(), taken = free_before > after ? free_before - after : 0;
    struct weight weight = {(taken > known_bytes ? taken : known_bytes) + BLOCK_SIZE,
                            taken > known_bytes + LASTING_BYTES ? taken - LASTING_BYTES : known_bytes};

    driver()->cuCtxGetDevice(&weight.device);
    return weight;
}

void shelf_discard(struct shelf *shelf, struct shelved *item)
{
    bool is_alive = !context_enter(item->context);

    shelf->discard(item->thing, is_alive);
    if (is_alive) context_leave(CUDA_SUCCESS);
}

static void discard_all(struct shelf *shelf, struct shelved *item)
{
    for (struct shelved *older; item; item = older)
    {
        older = item->older;
        shelf_discard(shelf, item);
    }
}

static bool empty(void *owner)
{
    struct shelf *shelf = owner;
    CUstreamCaptureMode mode;
    struct shelved *all;

    if (!lock_acquire(&shelf->lock)) return false;
    all = shelf->newest;
    shelf->newest = NULL;
    lock_release(&shelf->lock);
    if (!all) return false;
    mode = exchange_capture_mode(CU_STREAM_CAPTURE_MODE_RELAXED);
    discard_all(shelf, all);
    exchange_capture_mode(mode);
    return true;
}

static size_t bytes_on(CUdevice device, void *owner)
{
    struct shelf *shelf = owner;
    size_t bytes = 0;

    if (!lock_acquire(&shelf->lock)) return 0;
    for (const struct shelved *item = shelf->newest; item; item = item->older)
        if (item->weight.device == device && !context_has_ended(item->context)) bytes += item->weight.least;
    lock_release(&shelf->lock);
    return bytes;
}

static void *find(struct shelf *shelf, shelf_test *fits, const void *wanted, bool takes)
{
    struct shelved **link = &shelf->newest, *item;
    void *thing;

    if (!lock_acquire(&shelf->lock)) return NULL;
    while ((item = *link) && !fits(item->thing, wanted))
        link = &item->older;
    thing = item ? item->thing : NULL;
    if (item && takes) *link = item->older;
    lock_release(&shelf->lock);
    return thing;
}

bool shelf_has(struct shelf *shelf, shelf_test *fits, const void *wanted)
{
    return find(shelf, fits, wanted, false);
}

void *shelf_take(struct shelf *shelf, shelf_test *fits, const void *wanted)
{
    return find(shelf, fits, wanted, true);
}

void shelf_put(struct shelf *shelf, struct shelved *item, size_t limit)
{
    struct shelved **link = &shelf->newest, *excess;
    size_t bytes = 0, count = 0;

    if (!lock_acquire(&shelf->lock)) return shelf_discard(shelf, item);
    if (!shelf->keeper.owner) shelf->keeper = (struct keeper){empty, bytes_on, .owner = shelf};
    kept_memory_announce(&shelf->keeper);
    item->older = shelf->newest;
    shelf->newest = item;
    while ((excess = *link) && ++count <= MAX_THINGS && (bytes += excess->weight.most) <= limit)
        link = &excess->older;
    *link = NULL;
    lock_release(&shelf->lock);
    discard_all(shelf, excess);
}
