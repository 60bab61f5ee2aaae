/*
 * Linux's malloc reuses a large block with its pages. Wine's heap gives them back, and programs may count on the zeros
 * of a new block. So we take the pages out of a freed block, and put them only where a download will overwrite them.
 */

#include "spare_pages.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>

#include "core/lock.h"
#include "core/settings.h"

/* As much as glibc keeps. */
#define MOST_BYTES (64UL << 20)
#define MOST_RUNS 8
/* The flag of mremap that leaves no hole for another thread to map. Linux has had it since 5.7. */
#define LEAVE_MAPPED 4

/* Whoever finds the lock taken does without, since the program may free at any moment of its exit. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct page_run runs[MOST_RUNS]; /* the oldest first */
static size_t run_count, kept_bytes;

static size_t most_bytes(void)
{
    return MAX(MOST_BYTES, settings.memory_cache_bytes);
}

static void forget_start_of(struct page_run *run, size_t size)
{
    kept_bytes -= size;
    *run = (struct page_run){run->start + size, run->size - size};
    if (!run->size) memmove(run, run + 1, (runs + --run_count - run) * sizeof(*run));
}

static void add_run(struct page_run run)
{
    while (run_count == MOST_RUNS || kept_bytes + run.size > most_bytes())
    {
        munmap(runs->start, runs->size);
        forget_start_of(runs, runs->size);
    }
    runs[run_count++] = run;
    kept_bytes += run.size;
}

/* Writing zeros would take twice as long as this and the lending together, even for 512 KiB. */
static bool clear(struct page_run pages)
{
    char *moved;

    if (!platform_is_plain_memory(pages.start, pages.size, USE_REPLACE) || pthread_mutex_trylock(&lock)) return false;
    moved = mremap(pages.start, pages.size, pages.size, MREMAP_MAYMOVE | LEAVE_MAPPED, NULL);
    if (moved != MAP_FAILED) add_run((struct page_run){moved, pages.size});
    lock_release(&lock);
    return moved != MAP_FAILED;
}

static struct page_run *best_run_for(size_t size)
{
    struct page_run *best = NULL;

    for (struct page_run *run = runs; run < runs + run_count; run++)
        if (run->size >= size && (!best || run->size <= best->size)) best = run;
    return best;
}

static bool lend(struct page_run pages)
{
    static atomic_bool has_had_one; /* we leave a program's heap alone unless it does this again */
    struct page_run *run;
    bool is_lent;

    if (pages.size <= most_bytes() && atomic_exchange(&has_had_one, true)) platform_keep_block(pages, clear);
    if (pthread_mutex_trylock(&lock)) return false;
    is_lent = (run = best_run_for(pages.size)) && platform_is_plain_memory(pages.start, pages.size, USE_REPLACE) &&
              mremap(run->start, pages.size, pages.size, MREMAP_MAYMOVE | MREMAP_FIXED, pages.start) != MAP_FAILED;
    if (is_lent) forget_start_of(run, pages.size);
    lock_release(&lock);
    return is_lent;
}

/* The first of our DLLs to come here does it for them all. */
bool spare_pages_lend(struct page_run pages)
{
    static struct shared lender = {"spare pages", (void *)lend};
    bool (*first)(struct page_run pages) = (bool (*)(struct page_run))platform_shared(&lender);

    return first && first(pages);
}
