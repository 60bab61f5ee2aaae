/*
 * Tells how memory may be used, without touching it in a way that the program could notice.
 */

#include <errno.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "win32.h"

#include "core/platform.h"

/* Linux reads the mask before it refuses the request. IsBadReadPtr would raise an exception, which the program sees. */
static bool is_readable_page(uintptr_t page)
{
    return page && syscall(SYS_rt_sigprocmask, -1, page, NULL, sizeof(uint64_t)) && errno == EINVAL;
}

bool platform_is_readable(const void *address, size_t size)
{
    uintptr_t start = (uintptr_t)address, end = start + size, page_size = getpagesize();
    const NT_TIB *stack = &NtCurrentTeb()->Tib;

    if (end < start) return false;
    if (!size || (start >= (uintptr_t)stack->StackLimit && end <= (uintptr_t)stack->StackBase)) return true;
    for (uintptr_t page = start - start % page_size; page < end; page += page_size)
        if (!is_readable_page(page)) return false;
    return true;
}

static bool is_write_watched(const MEMORY_BASIC_INFORMATION *region)
{
    void *written_page;
    ULONG page_size;

    return !NtGetWriteWatch(GetCurrentProcess(), 0, region->BaseAddress, 1, &written_page, &(ULONG_PTR){1}, &page_size);
}

/* A mapped file can fail at any page, and a module's pages may be shared. */
static bool is_plain_to_wine(const MEMORY_BASIC_INFORMATION *region, enum memory_use use)
{
    bool is_written = use != USE_READ;
    DWORD writable = PAGE_READWRITE | PAGE_WRITECOPY | PAGE_EXECUTE_READWRITE | PAGE_EXECUTE_WRITECOPY;
    DWORD needed = is_written ? writable : writable | PAGE_READONLY | PAGE_EXECUTE_READ;

    return region->State == MEM_COMMIT && region->Type != MEM_MAPPED && !(region->Protect & PAGE_GUARD) &&
           region->Protect & needed && (use != USE_REPLACE || region->Type == MEM_PRIVATE) &&
           !(is_written && is_write_watched(region));
}

/* What fftw_malloc or MPI_Alloc_mem gives is Linux's, and free as far as Wine knows. The program cannot protect it, so
 * if it has no holes, its ends stand for all of it. */
static bool is_plain_to_linux(char *first_page, const char *end, enum memory_use use)
{
    char *last_page = first_page + (end - 1 - first_page) / SMALL_PAGE * SMALL_PAGE;
    int advice = use == USE_READ ? POPULATE_FOR_READING : POPULATE_FOR_WRITING;

    return use != USE_REPLACE && !msync(first_page, end - first_page, MS_ASYNC) &&
           !madvise(first_page, SMALL_PAGE, advice) && !madvise(last_page, SMALL_PAGE, advice);
}

bool platform_is_plain_memory(const void *address, size_t size, enum memory_use use)
{
    const char *end = (const char *)address + size;
    MEMORY_BASIC_INFORMATION region;

    for (const char *at = address; at < end;)
    {
        if (NtQueryVirtualMemory(GetCurrentProcess(), at, MemoryBasicInformation, &region, sizeof(region), NULL))
            return false;
        at = (char *)region.BaseAddress + region.RegionSize;
        if (region.State == MEM_FREE ? !is_plain_to_linux(region.BaseAddress, MIN(at, end), use)
                                     : !is_plain_to_wine(&region, use))
            return false;
    }
    return true;
}
