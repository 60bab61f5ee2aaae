/*
 * NVIDIA's driver starts only if it finds a gap among the first TiB of addresses, which some games reserve.
 */

#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/mman.h>

#define GIB (1ULL << 30)
#define LOW_ADDRESSES_END (1024 * GIB)
#define DRIVER_ROOM (8 * GIB)

static inline bool is_unmapped(uintptr_t start, size_t size)
{
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE;
    void *mapped = mmap((void *)start, size, PROT_NONE, flags, -1, 0);

    if (mapped != MAP_FAILED) munmap(mapped, size);
    return mapped == (void *)start;
}

/* The highest such gap, since programs name low addresses more often; or 0. */
static inline uintptr_t find_room_for_driver(void)
{
    uintptr_t gap = LOW_ADDRESSES_END - DRIVER_ROOM;

    while (gap && !is_unmapped(gap, DRIVER_ROOM))
        gap -= DRIVER_ROOM;
    return gap;
}
