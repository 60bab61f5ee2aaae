/*
 * Keeps a gap among the low addresses for NVIDIA's driver.
 *
 * The gap is reserved in Wine's books, so Wine gives it to no one, but unmapped in Linux, where the driver looks.
 */

#include "preload.h"

#include "core/low_addresses.h"

static RTL_SRWLOCK lock;
static uintptr_t room; /* 0 if there is none */

static bool overlaps(uintptr_t gap, uintptr_t start, size_t size)
{
    return gap && start < gap + DRIVER_ROOM && start + size > gap;
}

/* From the top, since programs name low addresses more often. Returns 0 if there is no such gap. */
static uintptr_t reserve_gap_beside(uintptr_t start, size_t size)
{
    for (uintptr_t gap = LOW_ADDRESSES_END - DRIVER_ROOM; gap >= LOW_ADDRESSES_START; gap -= DRIVER_ROOM)
    {
        if (overlaps(gap, start, size) || NtAllocateVirtualMemory(GetCurrentProcess(), &(void *){(void *)gap}, 0,
                                                                  &(SIZE_T){DRIVER_ROOM}, MEM_RESERVE, PAGE_NOACCESS))
            continue;
        munmap((void *)gap, DRIVER_ROOM);
        return gap;
    }
    return 0;
}

/* A program that names these very addresses gets them, unless the driver has come first. But one that takes all the
 * others piece by piece must expect some to be in use, as they are on Windows, so the last gap is kept from it. */
static bool move_room_from(uintptr_t start, size_t size)
{
    uintptr_t next;

    if (!overlaps(room, start, size) || !claim_addresses(room, DRIVER_ROOM)) return false;
    if (!(next = reserve_gap_beside(start, size)) && size < LOW_ADDRESSES_END / 2)
    {
        munmap((void *)room, DRIVER_ROOM);
        return false;
    }
    NtFreeVirtualMemory(GetCurrentProcess(), &(void *){(void *)room}, &(SIZE_T){0}, MEM_RELEASE);
    room = next;
    return true;
}

static bool gives_way(NTSTATUS status, HANDLE process, void *const *address, const SIZE_T *size)
{
    bool has_moved;

    if (status != STATUS_CONFLICTING_ADDRESSES || process != GetCurrentProcess()) return false;
    RtlAcquireSRWLockExclusive(&lock);
    has_moved = move_room_from((uintptr_t)*address, *size);
    RtlReleaseSRWLockExclusive(&lock);
    return has_moved;
}

static NTSTATUS WINAPI allocate(HANDLE process, void **address, ULONG_PTR zero_bits, SIZE_T *size, ULONG type,
                                ULONG protection)
{
    NTSTATUS status;

    do
        status = NtAllocateVirtualMemory(process, address, zero_bits, size, type, protection);
    while (gives_way(status, process, address, size));
    return status;
}

static NTSTATUS WINAPI allocate_extended(HANDLE process, void **address, SIZE_T *size, ULONG type, ULONG protection,
                                         MEM_EXTENDED_PARAMETER *parameters, ULONG count)
{
    NTSTATUS status;

    do
        status = NtAllocateVirtualMemoryEx(process, address, size, type, protection, parameters, count);
    while (gives_way(status, process, address, size));
    return status;
}

void keep_room_for_driver(void)
{
    if (replace_system_call("NtAllocateVirtualMemory", (void *)allocate)) room = reserve_gap_beside(0, 0);
    replace_system_call("NtAllocateVirtualMemoryEx", (void *)allocate_extended);
}
