/*
 * Device memory that our DLLs keep to save time. It gives way to the program, and counts as free when that asks.
 */

#pragma once

#include <stdatomic.h>
#include <stdbool.h>

#include "cuda.h"

struct keeper
{
    bool (*release)(void *owner); /* returns whether it had any */
    size_t (*bytes_on)(CUdevice device, void *owner);
    atomic_bool is_known;
    struct keeper *next;
    void *owner;
};

/* Makes it known to all our DLLs, unless it is already. */
void kept_memory_announce(struct keeper *keeper);

/* Returns whether there was any. It may wait for the GPU. */
bool kept_memory_release(void);

/* Takes the answer to a query about the current context's device, and adds what is kept there. */
void kept_memory_count_as_free(size_t *free_bytes, const size_t *total_bytes);
