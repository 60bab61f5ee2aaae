/*
 * The runtime of the cpu backend, on the driver that nvcuda.dll plays. The two number their errors and flags alike.
 */

#pragma once

#include "cudart_functions.h"
#include "native/driver_calls.h"

static inline CUresult enter_context(void)
{
    CUcontext context;

    return driver_ensure_context(&context);
}

/* Calls the driver as the runtime does: after starting it, or after finding the thread a context too. */
#define ON_DEVICE(call) ((cudaError_t)(driver()->cuInit(0) ?: driver()->call))
#define IN_CONTEXT(call) ((cudaError_t)(enter_context() ?: driver()->call))
