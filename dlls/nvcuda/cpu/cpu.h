/*
 * The driver of the cpu backend. Its device's memory is the host's, and all work is done when the call returns.
 */

#pragma once

#include "native/driver_calls.h"
#include "nvcuda_functions.h"
#include "core/handle_table.h"

#define ALLOCATION_ALIGNMENT 256

/* The first member of each thing that ends with its context. */
struct resource
{
    struct object object;
    CUcontext context;
};

extern struct handle_table cpu_allocations, cpu_streams, cpu_events;

/* A handle that was never issued before. */
uintptr_t cpu_new_handle(void);

CUresult cpu_check_device(CUdevice device);
CUresult cpu_current_context(CUcontext *context);
CUresult cpu_check_stream(CUstream stream);

/* Checks that the bytes lie in one allocation. Unless the device must reach them, they may also lie in none. */
CUresult cpu_check_range(CUdeviceptr address, size_t size, bool is_for_device);

/* The usual end of a query. */
#define STORE_RESULT(result, pointer, value)                                                                           \
    ((result) ? (result) : !(pointer) ? CUDA_ERROR_INVALID_VALUE : (*(pointer) = (value), CUDA_SUCCESS))
