/*
 * Keeps a gap among the low addresses for NVIDIA's driver. We cannot tell when the driver will start, so the gap is
 * never mapped. Instead we watch what the program reserves, and move the gap out of its way while there is another.
 */

#include "preload.h"

#include "core/low_addresses.h"

static _Atomic uintptr_t room = LOW_ADDRESSES_END - DRIVER_ROOM; /* 0 once it is given up */

/* A program that takes the addresses piece by piece must expect some to be in use, as they are on Windows. But one that
 * needs most of them at once comes before the driver. */
static bool may_keep(const void *address, size_t size, bool was_named)
{
    uintptr_t gap = room, start = (uintptr_t)address, next;

    if (!gap || start >= gap + DRIVER_ROOM || start + size <= gap) return true;
    if (!(next = find_room_for_driver()) && (!was_named || size < LOW_ADDRESSES_END / 2)) return false;
    room = next;
    return true;
}

/* Makes the call, which takes the variables of the same names as the functions below. */
#define BESIDE_ROOM(call)                                                                                              \
    ({                                                                                                                 \
        void *named = *address;                                                                                        \
        NTSTATUS status = (call);                                                                                      \
                                                                                                                       \
        if (!status && process == GetCurrentProcess() && is_new_range(named, type) &&                                  \
            !may_keep(*address, *size, named))                                                                         \
        {                                                                                                              \
            NtFreeVirtualMemory(process, address, &(SIZE_T){0}, MEM_RELEASE);                                          \
            *address = named;                                                                                          \
            type |= MEM_TOP_DOWN;                                                                                      \
            status = named ? STATUS_CONFLICTING_ADDRESSES : (call);                                                    \
        }                                                                                                              \
        status;                                                                                                        \
    })

static bool is_new_range(const void *named, ULONG type)
{
    return !named || (type & (MEM_RESERVE | MEM_REPLACE_PLACEHOLDER)) == MEM_RESERVE;
}

static NTSTATUS WINAPI allocate(HANDLE process, void **address, ULONG_PTR zero_bits, SIZE_T *size, ULONG type,
                                ULONG protection)
{
    return BESIDE_ROOM(NtAllocateVirtualMemory(process, address, zero_bits, size, type, protection));
}

static NTSTATUS WINAPI allocate_extended(HANDLE process, void **address, SIZE_T *size, ULONG type, ULONG protection,
                                         MEM_EXTENDED_PARAMETER *parameters, ULONG count)
{
    return BESIDE_ROOM(NtAllocateVirtualMemoryEx(process, address, size, type, protection, parameters, count));
}

/* Some programs reserve all that they are told is free. */
static NTSTATUS WINAPI query(HANDLE process, const void *address, MEMORY_INFORMATION_CLASS class, void *answer,
                             SIZE_T capacity, SIZE_T *length)
{
    NTSTATUS status = NtQueryVirtualMemory(process, address, class, answer, capacity, length);
    MEMORY_BASIC_INFORMATION *region = answer;
    uintptr_t gap = room, start;

    if (status || class != MemoryBasicInformation || process != GetCurrentProcess() || !gap ||
        region->State != MEM_FREE || (start = (uintptr_t)region->BaseAddress) >= gap + DRIVER_ROOM)
        return status;
    region->RegionSize = min(region->RegionSize, (start < gap ? gap : gap + DRIVER_ROOM) - start);
    if (start < gap) return status;
    *region = (MEMORY_BASIC_INFORMATION){region->BaseAddress,  (void *)gap,
                                         PAGE_NOACCESS,        .RegionSize = region->RegionSize,
                                         .State = MEM_RESERVE, .Type = MEM_PRIVATE};
    return status;
}

void keep_room_for_driver(void)
{
    replace_system_call("NtAllocateVirtualMemory", (void *)allocate);
    replace_system_call("NtAllocateVirtualMemoryEx", (void *)allocate_extended);
    replace_system_call("NtQueryVirtualMemory", (void *)query);
}
