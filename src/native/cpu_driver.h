/*
 * For what stands on the driver that nvcuda.dll plays on the cpu backend. The runtime numbers its errors and flags as
 * the driver does.
 */

#pragma once

#include "driver_calls.h"

#define DRIVER_FUNCTION(name)                                                                                          \
    ({                                                                                                                 \
        static void *_Atomic remembered;                                                                               \
        (__typeof__(name) *)driver_find(#name, &remembered);                                                           \
    })

static inline CUresult enter_context(void)
{
    CUcontext context;

    return driver_ensure_context(&context);
}

/* Calls the driver as the runtime does: after starting it, or after finding the thread a context too. */
#define ON_DEVICE(name, ...) ((cudaError_t)(driver()->cuInit(0) ?: DRIVER_FUNCTION(name)(__VA_ARGS__)))
#define IN_CONTEXT(name, ...) ((cudaError_t)(enter_context() ?: DRIVER_FUNCTION(name)(__VA_ARGS__)))
