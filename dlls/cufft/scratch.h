/*
 * Device memory that holds a copy of a transform's input.
 */

#pragma once

#include "driver.h"

struct scratch
{
    CUcontext context;
    CUdeviceptr memory;
    unsigned long long buffer_id; /* tells our memory from what a device reset put at its address */
    CUevent last_use;
};

/* Fills the context in, if planning found none. */
CUresult scratch_find_context(struct scratch *scratch);

/* Queues the copy on the stream, behind the last transform that read the scratch memory. size never changes. */
CUresult scratch_fill(struct scratch *scratch, const void *input, size_t size, CUstream stream);

/* Marks the end of the transform that reads it. */
CUresult scratch_mark_used(struct scratch *scratch, CUstream stream);

void scratch_free(struct scratch *scratch);
