/*
 * The checker: the device memory that the program has taken through any of our DLLs.
 */

#pragma once

#include "core/text.h"
#include "cuda.h"

void holdings_add(CUdeviceptr address, const void *caller);
void holdings_remove(CUdeviceptr address);

/* Adds what it holds on this device, and which place in the program holds most. Returns the bytes. */
size_t holdings_describe(CUdevice device, struct text *text);

static inline double mebibytes(size_t bytes)
{
    return (double)bytes / (1 << 20);
}
