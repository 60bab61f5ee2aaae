/*
 * Gets pages ready for a download.
 */

#include "fresh_pages.h"

#include <sys/mman.h>
#include <sys/param.h>

#define SMALL_PAGE 4096UL
#define HUGE_PAGE (2UL << 20)
/* Linux has had it since 5.14, and an older one refuses it. */
#define POPULATE_FOR_WRITING 23

static bool has_gaps(const struct region *region)
{
    return region->span != region_bytes(region);
}

bool is_fresh(const struct region *region)
{
    uintptr_t middle = (region->start + region->span / 2) / SMALL_PAGE * SMALL_PAGE;
    unsigned char state;

    return !has_gaps(region) && !mincore(host_pointer(middle), SMALL_PAGE, &state) && !(state & 1);
}

static void advise_whole_pages(const struct region *region, size_t page, int advice)
{
    uintptr_t start = roundup(region->start, page), stop = (region->start + region->span) / page * page;

    if (!has_gaps(region) && start < stop) madvise(host_pointer(start), stop - start, advice);
}

void ask_for_huge_pages(const struct region *region)
{
    advise_whole_pages(region, HUGE_PAGE, MADV_HUGEPAGE);
}

void fault_in_at_once(const struct region *region)
{
    advise_whole_pages(region, SMALL_PAGE, POPULATE_FOR_WRITING);
}
