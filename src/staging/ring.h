/*
 * The pinned buffers of each context.
 */

#pragma once

#include "native/contexts.h"

#define RING_SLOTS 16
#define SLOT_BYTES (2UL << 20)

struct ring
{
    struct context context;
    char *memory;
    size_t pinned_bytes;
    CUevent events[RING_SLOTS];
    CUevent last_upload; /* one of those, if the device may still be reading the memory */
};

/* For the current context, and one thread at a time. NULL if it can have none of that size. Pinning is slow, so a ring
 * grows only as it must. It is pinned in pieces, and no copy may cross a multiple of SLOT_BYTES. */
struct ring *current_ring(size_t bytes);
