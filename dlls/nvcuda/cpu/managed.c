/*
 * The cpu backend: advice on managed memory. No page ever moves, but the program can read back what it has asked for.
 */

#include <stdlib.h>

#include "work.h"

#define PAGE_SIZE 4096
#define CPU_DEVICE (-1)
#define NO_DEVICE (-2)

/* The places are of CUmemLocationType. */
struct page
{
    unsigned char is_read_mostly, preferred_place, prefetched_place, is_used_by_device, is_used_by_host;
};

struct pages
{
    struct allocation *allocation; /* a reference */
    struct page *first, *end;
};

static CUresult find_pages(CUdeviceptr address, size_t size, struct pages *pages)
{
    struct allocation *allocation = table_get(&cpu_allocations, address);
    const struct properties *found = allocation ? &allocation->properties : NULL;
    struct page *all, *none = NULL;

    *pages = (struct pages){allocation};
    if (!found || found->kind != KIND_MANAGED || !size || cpu_check_range(address, size, true))
        return CUDA_ERROR_INVALID_VALUE;
    if (!allocation->pages && (all = calloc(found->size / PAGE_SIZE + 1, sizeof(*all))) &&
        !atomic_compare_exchange_strong(&allocation->pages, &none, all))
        free(all);
    if (!(all = allocation->pages)) return CUDA_ERROR_OUT_OF_MEMORY;
    pages->first = all + (address - found->base) / PAGE_SIZE;
    pages->end = all + (address - found->base + size - 1) / PAGE_SIZE + 1;
    return CUDA_SUCCESS;
}

static CUresult set_in_pages(CUdeviceptr address, size_t size, size_t member, unsigned char value)
{
    struct pages pages;
    CUresult result = find_pages(address, size, &pages);

    for (struct page *page = pages.first; page != pages.end; page++)
        ((unsigned char *)page)[member] = value;
    object_release(pages.allocation);
    return result;
}

#define SET(member, value) set_in_pages(devPtr, count, offsetof(struct page, member), value)

static CUresult check_location(CUmemLocation location)
{
    if (location.type == CU_MEM_LOCATION_TYPE_DEVICE) return cpu_check_device(location.id);
    return location.type && location.type <= CU_MEM_LOCATION_TYPE_HOST_NUMA_CURRENT ? CUDA_SUCCESS
                                                                                    : CUDA_ERROR_INVALID_VALUE;
}

static CUmemLocation location_of(CUdevice device)
{
    return (CUmemLocation){device == CPU_DEVICE ? CU_MEM_LOCATION_TYPE_HOST : CU_MEM_LOCATION_TYPE_DEVICE, device};
}

CUresult cpu_cuMemAdvise_v2(CUdeviceptr devPtr, size_t count, CUmem_advise advice, CUmemLocation location)
{
    bool is_setting = advice % 2;

    switch (advice)
    {
    case CU_MEM_ADVISE_SET_READ_MOSTLY:
    case CU_MEM_ADVISE_UNSET_READ_MOSTLY:
        return SET(is_read_mostly, is_setting);
    case CU_MEM_ADVISE_SET_PREFERRED_LOCATION:
        return check_location(location) ?: SET(preferred_place, location.type);
    case CU_MEM_ADVISE_UNSET_PREFERRED_LOCATION:
        return SET(preferred_place, CU_MEM_LOCATION_TYPE_INVALID);
    case CU_MEM_ADVISE_SET_ACCESSED_BY:
    case CU_MEM_ADVISE_UNSET_ACCESSED_BY:
        return check_location(location)
                   ?: location.type == CU_MEM_LOCATION_TYPE_DEVICE ? SET(is_used_by_device, is_setting)
                                                                   : SET(is_used_by_host, is_setting);
    default:
        return CUDA_ERROR_INVALID_VALUE;
    }
}

CUresult cpu_cuMemAdvise(CUdeviceptr devPtr, size_t count, CUmem_advise advice, CUdevice device)
{
    return cpu_cuMemAdvise_v2(devPtr, count, advice, location_of(device));
}

CUresult cpu_cuMemPrefetchAsync_v2(CUdeviceptr devPtr, size_t count, CUmemLocation location, unsigned int flags,
                                   CUstream hStream)
{
    return flags ? CUDA_ERROR_INVALID_VALUE : check_location(location) ?: cpu_check_stream(hStream) ?: SET(prefetched_place, location.type);
}

CUresult cpu_cuMemPrefetchAsync(CUdeviceptr devPtr, size_t count, CUdevice dstDevice, CUstream hStream)
{
    return cpu_cuMemPrefetchAsync_v2(devPtr, count, location_of(dstDevice), 0, hStream);
}

/* A location counts from its index on, until that of the next. */
CUresult cpu_cuMemPrefetchBatchAsync(CUdeviceptr *dptrs, size_t *sizes, size_t count, CUmemLocation *prefetchLocs,
                                     size_t *prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags,
                                     CUstream hStream)
{
    CUresult result = CUDA_SUCCESS;

    if (!dptrs || !sizes || !count || !prefetchLocs || !prefetchLocIdxs || !numPrefetchLocs || prefetchLocIdxs[0] ||
        flags)
        return CUDA_ERROR_INVALID_VALUE;
    for (size_t i = 0, place = 0; i < count && !result; i++)
    {
        if (place + 1 < numPrefetchLocs && prefetchLocIdxs[place + 1] == i) place++;
        result = cpu_cuMemPrefetchAsync_v2(dptrs[i], sizes[i], prefetchLocs[place], 0, hStream);
    }
    return result;
}

/* Discarded memory may hold anything, and so also what it held. */
CUresult cpu_cuMemDiscardBatchAsync(CUdeviceptr *dptrs, size_t *sizes, size_t count, unsigned long long flags,
                                    CUstream hStream)
{
    CUresult result = dptrs && sizes && count && !flags ? cpu_check_stream(hStream) : CUDA_ERROR_INVALID_VALUE;

    for (size_t i = 0; i < count && !result; i++)
        result =
            cpu_cuMemRangeGetAttribute(&(int){0}, sizeof(int), CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, dptrs[i], sizes[i]);
    return result;
}

CUresult cpu_cuStreamAttachMemAsync(CUstream hStream, CUdeviceptr dptr, size_t length, unsigned int flags)
{
    bool is_single = flags == CU_MEM_ATTACH_SINGLE && hStream && hStream != LEGACY_STREAM;

    if (flags != CU_MEM_ATTACH_GLOBAL && flags != CU_MEM_ATTACH_HOST && !is_single) return CUDA_ERROR_INVALID_VALUE;
    return cpu_cuMemDiscardBatchAsync(&dptr, &(size_t){length ?: 1}, 1, 0, hStream);
}

/* What all the pages agree on. */
static struct page common_to(const struct pages *pages)
{
    struct page common = *pages->first;

    for (const struct page *page = pages->first; page != pages->end; page++)
        for (size_t i = 0; i < sizeof(common); i++)
            if (((const unsigned char *)page)[i] != ((unsigned char *)&common)[i]) ((unsigned char *)&common)[i] = 0;
    return common;
}

static int device_at(CUmemLocationType place)
{
    return !place ? NO_DEVICE : place == CU_MEM_LOCATION_TYPE_DEVICE ? 0 : CPU_DEVICE;
}

static CUresult describe(struct page page, CUmem_range_attribute attribute, int *values, size_t count)
{
    const int answers[] = {
        [CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY] = page.is_read_mostly,
        [CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION] = device_at(page.preferred_place),
        [CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION] = device_at(page.prefetched_place),
        [CU_MEM_RANGE_ATTRIBUTE_PREFERRED_LOCATION_TYPE] = page.preferred_place,
        [CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_TYPE] = page.prefetched_place,
        [CU_MEM_RANGE_ATTRIBUTE_LAST_PREFETCH_LOCATION_ID] = 0,
    };
    int users[2], user_count = 0;

    if (!attribute || attribute >= ARRAY_SIZE(answers)) return CUDA_ERROR_INVALID_VALUE;
    if (attribute != CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY)
        return STORE_RESULT(count == 1 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE, values, answers[attribute]);
    if (page.is_used_by_host) users[user_count++] = CPU_DEVICE;
    if (page.is_used_by_device) users[user_count++] = 0;
    for (size_t i = 0; i < count; i++)
        values[i] = (int)i < user_count && i < ARRAY_SIZE(users) ? users[i] : NO_DEVICE;
    return CUDA_SUCCESS;
}

CUresult cpu_cuMemRangeGetAttribute(void *data, size_t dataSize, CUmem_range_attribute attribute, CUdeviceptr devPtr,
                                    size_t count)
{
    struct pages pages = {0};
    CUresult result =
        data && dataSize && dataSize % sizeof(int) == 0 ? find_pages(devPtr, count, &pages) : CUDA_ERROR_INVALID_VALUE;

    if (!result) result = describe(common_to(&pages), attribute, data, dataSize / sizeof(int));
    object_release(pages.allocation);
    return result;
}

CUresult cpu_cuMemRangeGetAttributes(void **data, size_t *dataSizes, CUmem_range_attribute *attributes,
                                     size_t numAttributes, CUdeviceptr devPtr, size_t count)
{
    CUresult result = data && dataSizes && attributes ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;

    for (size_t i = 0; i < numAttributes && !result; i++)
        result = cpu_cuMemRangeGetAttribute(data[i], dataSizes[i], attributes[i], devPtr, count);
    return result;
}
