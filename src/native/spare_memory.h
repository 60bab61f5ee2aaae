/*
 * The memory cache: it keeps the device memory that the program has freed, for when it asks for as much again.
 */

#pragma once

#include <stdbool.h>

#include "cuda.h"

/* Returns 0 if the native call is to allocate it. The second is then told what that gave. */
CUdeviceptr spare_memory_take(size_t size);
void spare_memory_note(CUdeviceptr address, size_t size);

/* Returns false if the native call is to free it, or to refuse. */
bool spare_memory_keep(CUdeviceptr address);
