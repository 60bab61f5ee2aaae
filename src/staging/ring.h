/*
 * The pinned buffers of each context.
 */

#pragma once

#include "native/contexts.h"

#define RING_SLOTS 8
#define SLOT_BYTES (2UL << 20)

struct ring
{
    struct context context;
    char *memory;
    CUevent events[RING_SLOTS];
};

/* For the current context, and one thread at a time. NULL if it can have none. */
struct ring *current_ring(void);
