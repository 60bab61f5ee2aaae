/*
 * NVIDIA's driver starts only if it finds a gap among the first TiB of addresses, which some games reserve.
 */

#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <sys/mman.h>

#define GIB (1ULL << 30)
#define LOW_ADDRESSES_START (8 * GIB)
#define LOW_ADDRESSES_END (1024 * GIB)
#define DRIVER_ROOM (8 * GIB)

/* Takes the range from Linux, unless any of it is in use. */
static inline bool claim_addresses(uintptr_t start, size_t size)
{
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED_NOREPLACE;
    void *claimed = mmap((void *)start, size, PROT_NONE, flags, -1, 0);

    if (claimed != MAP_FAILED && claimed != (void *)start) munmap(claimed, size);
    return claimed == (void *)start;
}
