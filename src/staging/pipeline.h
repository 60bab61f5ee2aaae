/*
 * Moves a copy's chunks between host memory, a ring of pinned buffers and the device.
 */

#pragma once

#include "layout.h"

struct transfer
{
    struct region host, device;
    bool is_upload;
    CUstream stream;
    CUarray array; /* if the device's end is one */
};

/* For one thread at a time. Nothing is under way when it returns; after a failure, a part may have been copied. */
bool pipeline_run(const struct transfer *transfer, int threads);
