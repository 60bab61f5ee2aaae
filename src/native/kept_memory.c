/*
 * Device memory that our DLLs keep to save time.
 */

#include "kept_memory.h"

#include "driver_calls.h"

static struct keeper *_Atomic *list_head(void)
{
    static struct keeper *_Atomic own;
    static struct shared keepers = {"keepers of memory", (void *)&own};

    return platform_shared(&keepers) ?: (void *)&own;
}

void kept_memory_announce(struct keeper *keeper)
{
    if (keeper->is_known || atomic_exchange(&keeper->is_known, true)) return;
    while (!atomic_compare_exchange_weak(list_head(), &keeper->next, keeper))
        continue;
}

bool kept_memory_release(void)
{
    bool had_any = false;

    for (const struct keeper *keeper = *list_head(); keeper && !platform_is_exiting(); keeper = keeper->next)
        had_any |= keeper->release(keeper->owner);
    return had_any;
}

void kept_memory_count_as_free(size_t *free_bytes, const size_t *total_bytes)
{
    CUdevice device;

    if (!free_bytes || !*list_head() || driver()->cuCtxGetDevice(&device)) return;
    for (const struct keeper *keeper = *list_head(); keeper; keeper = keeper->next)
        *free_bytes += keeper->bytes_on(device, keeper->owner);
    if (total_bytes && *free_bytes > *total_bytes) *free_bytes = *total_bytes;
}
