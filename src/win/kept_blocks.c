/*
 * Keeps a block of the program's heap that has held a download, when it is freed. Linux's malloc would reuse its pages,
 * but Wine's heap gives them back.
 *
 * A small block is simply allocated again. A large one is new memory on Windows, and programs count on its zeros. So
 * its pages move under the next download, which overwrites them, and only then is the emptied block allocated again.
 */

#include <stdatomic.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>

#include "core/platform.h"
#include "heap_calls.h"

/* From about this size, the heaps of Windows and of Wine map a block anew. */
#define LEAST_LARGE_BYTES (1016UL << 10)
#define LEAST_BYTES (64UL << 10)
/* A block may have a header of the program's, padding, and a part of a page at each end. */
#define MOST_MARGIN (2 * SMALL_PAGE)
#define MOST_KEPT 8
#define WATCHED_BITS 6
#define GRANULE_BITS 16

/* The flag of mremap that leaves no hole for another thread to map. Linux has had it since 5.7. */
#define LEAVE_MAPPED 4

struct block
{
    char *start;
    size_t size;
    HANDLE heap;
    struct page_run pages;
};

/* Whoever finds the lock taken does without, since the program may free at any moment of its exit. */
static RTL_SRWLOCK lock;
static struct kept
{
    struct block block;
    bool has_pages;
} kept[MOST_KEPT]; /* the oldest first */
static size_t kept_count, most_bytes;

static struct watched
{
    char *_Atomic start; /* the one thing that is read without the lock */
    size_t size;
} watched[1 << WATCHED_BITS];

static struct watched *slot_for(const void *address)
{
    return &watched[((uintptr_t)address >> GRANULE_BITS) * 0x9e3779b97f4a7c15 >> (64 - WATCHED_BITS)];
}

static void watch(struct page_run pages)
{
    slot_for(pages.start - 1)->start = pages.start;
    slot_for(pages.start - 1)->size = pages.size;
}

/* A kept block begins with a copy of its record. That is gone if its heap was destroyed, or if it was freed twice. */
static bool is_still_ours(const struct block *block)
{
    return platform_is_readable(block->start, sizeof(*block)) && !memcmp(block->start, block, sizeof(*block));
}

static void forget(struct kept *entry)
{
    memmove(entry, entry + 1, (kept + --kept_count - entry) * sizeof(*entry));
}

static size_t kept_bytes(void)
{
    size_t bytes = 0;

    for (const struct kept *entry = kept; entry < kept + kept_count; entry++)
        bytes += entry->has_pages ? entry->block.pages.size : 0;
    return bytes;
}

/* A block of another heap could be unsafe to free on this thread. */
static bool make_room_for(const struct block *block)
{
    while (kept_count == MOST_KEPT || kept_bytes() + block->pages.size > most_bytes)
    {
        bool is_ours = is_still_ours(&kept->block);

        if (is_ours && kept->block.heap != block->heap) return false;
        if (is_ours) RtlFreeHeap(block->heap, 0, kept->block.start);
        forget(kept);
    }
    return true;
}

static bool is_worth_keeping(const struct block *block)
{
    size_t lead = (uintptr_t)block->pages.start - (uintptr_t)block->start;

    return lead < MOST_MARGIN && block->size - lead - block->pages.size < MOST_MARGIN &&
           block->pages.size <= most_bytes &&
           (block->size < LEAST_LARGE_BYTES ||
            (lead >= sizeof(*block) && platform_is_plain_memory(block->start, block->size, USE_REPLACE)));
}

static __attribute__((noinline)) BOOL WINAPI keep_or_free(HANDLE heap, DWORD flags, void *start)
{
    struct block block = {start, RtlSizeHeap(heap, flags, start), heap};
    bool is_kept = false;

    if (!flags && RtlTryAcquireSRWLockExclusive(&lock))
    {
        block.pages = (struct page_run){atomic_exchange(&slot_for(start)->start, NULL), slot_for(start)->size};
        if ((is_kept = is_worth_keeping(&block) && make_room_for(&block)))
            kept[kept_count++] = (struct kept){*(struct block *)memcpy(start, &block, sizeof(block)), true};
        RtlReleaseSRWLockExclusive(&lock);
    }
    return is_kept || RtlFreeHeap(heap, flags, start);
}

/* Every free and every allocation passes these, so they only make one test. */
static BOOL WINAPI free_block(HANDLE heap, DWORD flags, void *start)
{
    return start && (uintptr_t)slot_for(start)->start - (uintptr_t)start < MOST_MARGIN
               ? keep_or_free(heap, flags, start)
               : RtlFreeHeap(heap, flags, start);
}

static void *take(struct kept *entry, DWORD flags)
{
    const struct block block = entry->block;
    char *behind_pages = block.pages.start + block.pages.size;

    forget(entry);
    if (!is_still_ours(&block)) return NULL;
    if (block.size < LEAST_LARGE_BYTES)
    {
        watch(block.pages); /* no download will find it untouched again */
        return memset(block.start, 0, flags & HEAP_ZERO_MEMORY ? block.size : sizeof(block));
    }
    memset(behind_pages, 0, block.start + block.size - behind_pages);
    return memset(block.start, 0, block.pages.start - block.start);
}

static __attribute__((noinline)) void *WINAPI take_or_allocate(HANDLE heap, DWORD flags, SIZE_T size)
{
    void *start = NULL;

    if (!(flags & ~HEAP_ZERO_MEMORY) && RtlTryAcquireSRWLockExclusive(&lock))
    {
        for (size_t i = kept_count; i-- && !start;)
            if (kept[i].block.size == size && kept[i].block.heap == heap &&
                (size < LEAST_LARGE_BYTES || !kept[i].has_pages))
                start = take(&kept[i], flags);
        RtlReleaseSRWLockExclusive(&lock);
    }
    return start ?: RtlAllocateHeap(heap, flags, size);
}

static void *WINAPI allocate_block(HANDLE heap, DWORD flags, SIZE_T size)
{
    return size >= LEAST_BYTES ? take_or_allocate(heap, flags, size) : RtlAllocateHeap(heap, flags, size);
}

static struct kept *best_lender(size_t size)
{
    struct kept *best = NULL;

    for (struct kept *entry = kept; entry < kept + kept_count; entry++)
        if (entry->has_pages && entry->block.size >= LEAST_LARGE_BYTES && entry->block.pages.size >= size &&
            entry->block.pages.size / 2 <= size && (!best || entry->block.pages.size <= best->block.pages.size))
            best = entry;
    return best;
}

/* A page that is there may be pinned, and then must stay. */
static bool is_untouched(struct page_run pages)
{
    static const unsigned char absent[1024];
    unsigned char states[sizeof(absent)];

    for (size_t done = 0, size; done < pages.size; done += size)
    {
        size = MIN(pages.size - done, sizeof(states) * SMALL_PAGE);
        if (mincore(pages.start + done, size, states) || memcmp(states, absent, size / SMALL_PAGE) != 0) return false;
    }
    return true;
}

/* Linux before 6.17 cannot move pages that it has in several mappings, and may have unmapped the target by then. */
static bool move_pages(char *from, struct page_run to)
{
    if (mremap(from, to.size, to.size, MREMAP_MAYMOVE | MREMAP_FIXED | LEAVE_MAPPED, to.start) != MAP_FAILED)
        return true;
    (void)mmap(to.start, to.size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED_NOREPLACE, -1, 0);
    return false;
}

/* Writing zeros into the lender would take several times as long. */
static bool empty_into(struct kept *lender, struct page_run to)
{
    struct page_run from = lender->block.pages;
    size_t moved;

    if (!is_still_ours(&lender->block)) return forget(lender), false;
    if (!is_untouched(to) || !platform_is_plain_memory(to.start, to.size, USE_REPLACE)) return false;
    moved = move_pages(from.start, to) ? to.size : 0;
    lender->has_pages = from.size > moved && madvise(from.start + moved, from.size - moved, MADV_DONTNEED);
    return moved;
}

static bool lend(struct page_run pages, size_t limit)
{
    static atomic_bool has_had_one, sees_heap_calls;
    struct kept *lender;
    bool is_lent;

    /* We leave a program's heap alone unless it does this again. */
    if (!atomic_exchange(&has_had_one, true)) return false;
    if (!sees_heap_calls) sees_heap_calls = replace_heap_calls(allocate_block, free_block);
    if (!RtlTryAcquireSRWLockExclusive(&lock)) return false;
    most_bytes = limit;
    watch(pages);
    is_lent = (lender = best_lender(pages.size)) && empty_into(lender, pages);
    RtlReleaseSRWLockExclusive(&lock);
    return is_lent;
}

/* The first of our DLLs to come here does it for them all. */
bool platform_lend_pages(struct page_run pages, size_t most_kept_bytes)
{
    static struct shared lender = {"kept blocks", (void *)lend};
    __typeof__(lend) *first = (__typeof__(lend) *)platform_shared(&lender);

    return first && first(pages, most_kept_bytes);
}
