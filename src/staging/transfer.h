/*
 * A copy between pageable memory and the device, which the driver would accept.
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

bool is_pageable(const struct copy_end *end, const struct region *region);

/* For a copy that is not empty. The stream must be set. Fails in any doubt, and if the stream is being captured. */
bool make_transfer(const struct copy *copy, struct transfer *transfer);

bool has_plain_memory(const struct transfer *transfer);
