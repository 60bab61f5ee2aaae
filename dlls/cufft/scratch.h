/*
 * Device memory that holds a copy of a transform's input. It belongs to the plan's context, which need not be current.
 */

#pragma once

#include "native/contexts.h"

struct scratch
{
    CUdeviceptr memory;
    CUevent last_use;
};

/* Queues the copy on the stream, behind the last transform that read the scratch memory. size never changes. */
CUresult scratch_fill(struct scratch *scratch, struct context *context, const void *input, size_t size,
                      CUstream stream);

/* Marks the end of the transform that reads it. */
CUresult scratch_mark_used(struct scratch *scratch, const struct context *context, CUstream stream);

void scratch_free(struct scratch *scratch, const struct context *context);
