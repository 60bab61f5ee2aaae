/*
 * Keeps certain blocks of the program's heaps when it frees them, for its next allocation of that size. Wine would
 * unmap such a block and map it again. Once we have stepped in, every allocation and free passes here, so that is
 * quick.
 */

#include <stdatomic.h>
#include <stdint.h>
#include <string.h>
#include <sys/param.h>

#include "core/platform.h"
#include "modules.h"
#include "pe/imports.h"

#define MOST_WATCHED 64
#define MOST_KEPT 8
/* A block may have a header of the program's, padding, and a part of a page at each end. */
#define MOST_MARGIN 8192UL
#define GRANULE_SHIFT 16

#define LOCK_ONLY_IF_FREE 2
#define LOCK_WAS_TAKEN 1

struct block
{
    HANDLE heap;
    char *start;
    size_t size;
    struct page_run pages;
};

static bool (*_Atomic clear_pages)(struct page_run pages);

/* Whoever finds the lock taken does without, since the program may free at any moment of its exit. */
static RTL_SRWLOCK lock;
static struct block kept[MOST_KEPT];
static unsigned int next_kept;
static struct watched
{
    char *_Atomic start; /* the one thing that is read without the lock */
    size_t size;
} watched[MOST_WATCHED];

static struct watched *slot_for(const void *address)
{
    return &watched[((uintptr_t)address >> GRANULE_SHIFT) * 0x9e3779b97f4a7c15 >> 32 & (MOST_WATCHED - 1)];
}

/* A kept block holds a copy of its record, which a heap that was destroyed, or a second free, does not leave there. */
static bool is_still_ours(const struct block *block)
{
    return platform_is_readable(block->start, sizeof(*block)) && !memcmp(block->start, block, sizeof(*block));
}

/* A block of another heap could be unsafe to free on this thread. */
static bool keep(const struct block *block)
{
    struct block *oldest = &kept[next_kept++ % MOST_KEPT];
    bool is_taken = oldest->start && is_still_ours(oldest);

    if ((is_taken && oldest->heap != block->heap) || !clear_pages(block->pages)) return false;
    if (is_taken) RtlFreeHeap(oldest->heap, 0, oldest->start);
    *oldest = *block;
    memcpy(block->start, block, sizeof(*block));
    return true;
}

static bool is_all_but_margins(const struct block *block)
{
    size_t lead = (uintptr_t)block->pages.start - (uintptr_t)block->start;

    return lead < MOST_MARGIN && block->size - lead - block->pages.size < MOST_MARGIN;
}

static __attribute__((noinline)) BOOL WINAPI keep_or_free(HANDLE heap, DWORD flags, void *start)
{
    struct block block = {heap, start, RtlSizeHeap(heap, flags, start)};
    bool is_kept = false;

    if (!flags && RtlTryAcquireSRWLockExclusive(&lock))
    {
        block.pages = (struct page_run){atomic_exchange(&slot_for(start)->start, NULL), slot_for(start)->size};
        is_kept = is_all_but_margins(&block) && keep(&block);
        RtlReleaseSRWLockExclusive(&lock);
    }
    return is_kept || RtlFreeHeap(heap, flags, start);
}

static BOOL WINAPI free_block(HANDLE heap, DWORD flags, void *start)
{
    return start && (uintptr_t)slot_for(start)->start - (uintptr_t)start < MOST_MARGIN
               ? keep_or_free(heap, flags, start)
               : RtlFreeHeap(heap, flags, start);
}

static void *take(struct block *block)
{
    char *start = block->start, *behind_pages = block->pages.start + block->pages.size;

    if (!is_still_ours(block)) return block->start = NULL;
    memset(start, 0, MAX((size_t)(block->pages.start - start), sizeof(*block)));
    memset(behind_pages, 0, start + block->size - behind_pages);
    block->start = NULL;
    return start;
}

static __attribute__((noinline)) void *WINAPI take_or_allocate(HANDLE heap, DWORD flags, SIZE_T size)
{
    void *start = NULL;

    if (!(flags & ~HEAP_ZERO_MEMORY) && RtlTryAcquireSRWLockExclusive(&lock))
    {
        for (struct block *block = kept; block < kept + MOST_KEPT && !start; block++)
            if (block->start && block->heap == heap && block->size == size) start = take(block);
        RtlReleaseSRWLockExclusive(&lock);
    }
    return start ?: RtlAllocateHeap(heap, flags, size);
}

static void *WINAPI allocate_block(HANDLE heap, DWORD flags, SIZE_T size)
{
    return size >= LEAST_KEPT_BLOCK ? take_or_allocate(heap, flags, size) : RtlAllocateHeap(heap, flags, size);
}

/* A slot that someone else has replaced stays theirs. */
static void replace_import(char *base, const struct pe_image *image, const char *name, void *ours)
{
    void **slot = (void **)(base + pe_find_import(image, "", name));

    if (slot != (void **)base && (*slot == (void *)GetProcAddress(GetModuleHandleA("kernel32.dll"), name) ||
                                  *slot == (void *)GetProcAddress(GetModuleHandleA("kernelbase.dll"), name)))
        write_read_only(GetCurrentProcess(), slot, &ours, sizeof(ours));
}

static void step_into_modules(void)
{
    const LIST_ENTRY *modules = &RtlGetCurrentPeb()->LdrData->InLoadOrderModuleList;

    for (const LIST_ENTRY *link = modules->Flink; link != modules; link = link->Flink)
    {
        const LDR_DATA_TABLE_ENTRY *module = CONTAINING_RECORD(link, LDR_DATA_TABLE_ENTRY, InLoadOrderLinks);
        struct pe_image image;

        if (!pe_open_loaded(&image, module->DllBase, module->SizeOfImage)) continue;
        replace_import(module->DllBase, &image, "HeapAlloc", (void *)allocate_block);
        replace_import(module->DllBase, &image, "HeapFree", (void *)free_block);
    }
}

/* A thread that holds the loader's lock may be waiting for this one, so we would rather come again. */
static void step_in(bool (*clear)(struct page_run pages))
{
    DWORD last_error = GetLastError();
    ULONG_PTR cookie;
    ULONG outcome;

    if (LdrLockLoaderLock(LOCK_ONLY_IF_FREE, &outcome, &cookie) || outcome != LOCK_WAS_TAKEN) return;
    if (!atomic_exchange(&clear_pages, clear)) step_into_modules();
    LdrUnlockLoaderLock(0, cookie);
    SetLastError(last_error);
}

void platform_keep_block(struct page_run pages, bool (*clear)(struct page_run pages))
{
    struct watched *slot = slot_for(pages.start - 1);

    if (!clear_pages) step_in(clear);
    if (!RtlTryAcquireSRWLockExclusive(&lock)) return;
    slot->start = pages.start;
    slot->size = pages.size;
    RtlReleaseSRWLockExclusive(&lock);
}
