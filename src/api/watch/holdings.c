/*
 * The checker: the device memory that the program has taken. We keep only the addresses. The driver knows their sizes,
 * and whether a reset has freed them.
 */

#include "holdings.h"

#include "core/handle_table.h"
#include "findings.h"
#include "native/driver_calls.h"

#define MAX_CALLERS 256

struct holding
{
    struct object object;
    const void *caller;
};

struct share
{
    const void *caller;
    size_t bytes, count;
};

struct census
{
    CUdevice device;
    struct share all, by_caller[MAX_CALLERS];
};

static struct handle_table *holdings(void)
{
    static struct handle_table own = HANDLE_TABLE_INITIALIZER;
    static struct shared shared = {"holdings", &own};

    return platform_shared(&shared) ?: &own;
}

void holdings_remove(CUdeviceptr address)
{
    object_release(table_take(holdings(), address));
}

void holdings_add(CUdeviceptr address, const void *caller)
{
    struct holding *holding = address ? object_new(sizeof(*holding), address, NULL) : NULL;

    if (!holding) return;
    holding->caller = caller;
    holdings_remove(address);
    table_add(holdings(), holding);
}

static void count(struct object *object, void *context)
{
    const void *caller = ((struct holding *)object)->caller;
    struct census *census = context;
    struct share *share = census->by_caller;
    CUdeviceptr base;
    size_t size;

    if (driver()->cuMemGetAddressRange_v2(&base, &size, object->key) || base != object->key ||
        pointer_facts(base).device != census->device)
        return;
    census->all.bytes += size;
    census->all.count++;
    while (share < census->by_caller + MAX_CALLERS && share->count && share->caller != caller)
        share++;
    if (share < census->by_caller + MAX_CALLERS) *share = (struct share){caller, share->bytes + size, share->count + 1};
}

size_t holdings_describe(CUdevice device, struct text *text)
{
    struct census census = {device};
    const struct share *most = census.by_caller;

    table_walk(holdings(), count, &census);
    text_printf(text, "%.0f MiB in %zu of the program's allocations", mebibytes(census.all.bytes), census.all.count);
    if (!census.all.count) return 0;
    for (const struct share *share = most; share < census.by_caller + MAX_CALLERS; share++)
        if (share->bytes > most->bytes) most = share;
    text_printf(text, " (%.0f MiB in %zu from ", mebibytes(most->bytes), most->count);
    add_caller(text, most->caller);
    text_add(text, ")");
    return census.all.bytes;
}
