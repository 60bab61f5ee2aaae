/*
 * The backend's plans that the program has destroyed, kept for when it asks for their like.
 */

#include "cache.h"

#include <stdlib.h>
#include <string.h>

#include "lock.h"
#include "log.h"
#include "registry.h"

/* A context, by its id, which a reset changes. The pointer must not be used once the context has ended, and only the
 * death of an allocation in it tells us that safely. */
struct home
{
    struct object object;
    CUcontext context;
    CUdeviceptr witness;
    unsigned long long witness_id;
};

struct entry
{
    struct entry *older;
    struct home *home;
    struct kept_plan plan;
};

static struct registry homes = REGISTRY_INITIALIZER;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct entry *newest;
static size_t byte_limit;
static cufftResult (*destroy_native)(cufftHandle);

void cache_start(size_t limit, cufftResult (*destroy)(cufftHandle))
{
    byte_limit = limit;
    destroy_native = destroy;
}

static bool has_ended(const struct object *object, const void *unused)
{
    const struct home *home = (const struct home *)object;

    return driver_buffer_id(home->witness) != home->witness_id;
}

/* Of the current context, which has this id. Returns a reference, or NULL. */
static struct home *get_home(unsigned long long id)
{
    struct home *home = registry_get(&homes, id);
    CUdeviceptr witness;

    if (home) return home;
    registry_remove_if(&homes, has_ended, NULL);
    if (driver()->cuMemAlloc_v2(&witness, 1)) return NULL;
    if ((home = object_new(sizeof(*home), id, NULL)))
    {
        driver()->cuCtxGetCurrent(&home->context);
        home->witness = witness;
        home->witness_id = driver_buffer_id(witness);
    }
    if (!home || !registry_add(&homes, home)) driver()->cuMemFree_v2(witness);
    return registry_get(&homes, id);
}

static void free_entry(struct entry *entry)
{
    object_release(entry->home);
    if (!platform_is_exiting()) free(entry);
}

/* The plan of an ended context is only forgotten: its addresses may be the program's by now. */
static void destroy_entries(struct entry *entry)
{
    for (struct entry *older; entry; entry = older)
    {
        CUcontext left;

        older = entry->older;
        if (!has_ended(&entry->home->object, NULL) && !driver()->cuCtxPushCurrent_v2(entry->home->context))
        {
            destroy_native(entry->plan.native);
            driver()->cuCtxPopCurrent_v2(&left);
        }
        free_entry(entry);
    }
}

bool cache_take(struct kept_plan *plan)
{
    struct entry **link = &newest, *entry;

    if (!lock_acquire(&lock)) return false;
    while ((entry = *link) && memcmp(&entry->plan.recipe, &plan->recipe, sizeof(plan->recipe)) != 0)
        link = &entry->older;
    if (entry) *link = entry->older;
    lock_release(&lock);

    if (!entry) return false;
    *plan = entry->plan;
    free_entry(entry);
    return true;
}

/* cuFFT waits by freeing memory, so we do too: cuCtxSynchronize would spoil any thread's stream capture. */
static bool wait_for_device(void)
{
    CUdeviceptr memory;

    return !driver()->cuMemAlloc_v2(&memory, 1) && !driver()->cuMemFree_v2(memory);
}

/* Returns the entries that no longer fit. */
static struct entry *insert(struct entry *entry)
{
    struct entry **link = &newest, *excess;
    size_t bytes = 0, count = 0;

    if (!lock_acquire(&lock)) return entry;
    entry->older = newest;
    newest = entry;
    while ((excess = *link) && ++count <= CACHE_MAX_PLANS && (bytes += excess->plan.device_bytes) <= byte_limit)
        link = &excess->older;
    *link = NULL;
    lock_release(&lock);
    return excess;
}

bool cache_give(const struct kept_plan *plan)
{
    unsigned long long id;
    struct entry *entry;

    if (plan->device_bytes > byte_limit)
    {
        TRACE("a plan of %zu KiB is not kept: WINECUFFT_PLAN_CACHE is smaller", plan->device_bytes >> 10);
        return false;
    }
    if (platform_is_exiting() || driver()->cuCtxGetId(NULL, &id) || (long long)id != plan->recipe.context_id)
        return false;
    if (!(entry = malloc(sizeof(*entry)))) return false;
    *entry = (struct entry){.home = get_home(id), .plan = *plan};
    if (!entry->home || !wait_for_device())
    {
        object_release(entry->home);
        free(entry);
        return false;
    }
    destroy_entries(insert(entry));
    return true;
}

bool cache_empty(void)
{
    struct entry *entries;
    bool had_any;

    if (!lock_acquire(&lock)) return false;
    had_any = (entries = newest);
    newest = NULL;
    lock_release(&lock);
    destroy_entries(entries);
    return had_any;
}
