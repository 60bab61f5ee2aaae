/*
 * Tells whether a copy goes between pageable memory and the device.
 */

#include "transfer.h"

#include "arrays.h"

bool is_pageable(const struct copy_end *end, const struct region *region)
{
    return (end->place == CU_MEMORYTYPE_HOST || end->place == CU_MEMORYTYPE_UNIFIED) &&
           !pointer_facts(region->start).type && !pointer_facts(region->start + region->span - 1).type;
}

static bool belongs_to(CUcontext context, const struct pointer_facts *facts)
{
    CUdevice device;

    /* A pool's memory, and memory that the program has mapped itself, belong to a device alone. */
    return facts->context ? facts->context == context : !driver()->cuCtxGetDevice(&device) && device == facts->device;
}

static bool is_on_device(const struct copy *copy, const struct copy_end *end, const struct region *region,
                         CUcontext context)
{
    struct pointer_facts facts;
    CUdeviceptr base;
    size_t size;

    if (end->place == CU_MEMORYTYPE_ARRAY) return array_holds(copy, end);
    if (end->place != CU_MEMORYTYPE_DEVICE && end->place != CU_MEMORYTYPE_UNIFIED) return false;
    facts = pointer_facts(region->start);
    return facts.type == CU_MEMORYTYPE_DEVICE && !facts.is_managed && belongs_to(context, &facts) &&
           !driver()->cuMemGetAddressRange_v2(&base, &size, region->start) &&
           region->span <= size - (region->start - base);
}

bool make_transfer(const struct copy *copy, struct transfer *transfer)
{
    CUcontext context = current_context();
    struct region from, to;

    if (!context || !region_of(copy, &copy->from, &from) || !region_of(copy, &copy->to, &to)) return false;
    transfer->is_upload = is_on_device(copy, &copy->to, &to, context);
    if (!transfer->is_upload && !is_on_device(copy, &copy->from, &from, context)) return false;
    transfer->host = transfer->is_upload ? from : to;
    transfer->device = transfer->is_upload ? to : from;
    transfer->array = transfer->is_upload ? copy->to.array : copy->from.array;
    return is_pageable(transfer->is_upload ? &copy->from : &copy->to, &transfer->host) &&
           stream_runs_now(transfer->stream);
}

bool has_plain_memory(const struct transfer *transfer)
{
    return platform_is_plain_memory(host_pointer(transfer->host.start), transfer->host.span,
                                    transfer->is_upload ? USE_READ : USE_WRITE);
}
