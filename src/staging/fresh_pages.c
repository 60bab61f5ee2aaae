/*
 * Gets pages ready for a download.
 */

#include "fresh_pages.h"

#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/param.h>

#include "core/log.h"
#include "core/settings.h"

/* As much as glibc keeps. */
#define MOST_KEPT_BYTES (64UL << 20)

/* From this size on, looking costs less than a hundredth of the copy. */
#define ALWAYS_LOOKED_AT (1UL << 20)
#define MOST_IN_USE 31
#define LOOKS_SPARED 17

static bool has_gaps(const struct region *region)
{
    return region->span != region_bytes(region);
}

/* Most small downloads go to the same few places again and again, so we look at those only now and then. */
static _Atomic uintptr_t in_use[MOST_IN_USE];

bool is_fresh(const struct region *region)
{
    static atomic_uint looks;
    uintptr_t middle = (region->start + region->span / 2) / SMALL_PAGE * SMALL_PAGE;
    _Atomic uintptr_t *known = &in_use[middle / SMALL_PAGE % MOST_IN_USE];
    unsigned char state;

    if (has_gaps(region) || (region->span < ALWAYS_LOOKED_AT && *known == middle && ++looks % LOOKS_SPARED))
        return false;
    if (mincore(host_pointer(middle), SMALL_PAGE, &state)) return false;
    *known = state & 1 ? middle : 0;
    return !(state & 1);
}

static struct page_run whole_pages(const struct region *region, size_t page)
{
    uintptr_t start = roundup(region->start, page), stop = (region->start + region->span) / page * page;

    return (struct page_run){host_pointer(start), start < stop ? stop - start : 0};
}

static void advise(const struct region *region, int advice)
{
    struct page_run pages = whole_pages(region, SMALL_PAGE);

    madvise(pages.start, pages.size, advice);
}

/* For all of them, since Linux moves pages together only if they have had the same advice. */
void ask_for_huge_pages(const struct region *region)
{
    if (whole_pages(region, HUGE_PAGE).size) advise(region, MADV_HUGEPAGE);
}

bool lend_pages(const struct region *region)
{
    if (platform_lend_pages(whole_pages(region, SMALL_PAGE), MAX(MOST_KEPT_BYTES, settings.memory_cache_bytes)))
        return true;
    ask_for_huge_pages(region);
    return false;
}

void take_back_pages(const struct region *region)
{
    advise(region, MADV_DONTNEED);
}

void fault_in_at_once(const struct region *region)
{
    advise(region, POPULATE_FOR_WRITING);
    TRACE("this copy's destination was given its pages beforehand");
}
