/*
 * The host's NVIDIA driver and GPU, and the choice of a native library that suits them.
 */

#pragma once

#include <stdbool.h>

#include "core/description.h"
#include "core/text.h"

struct native_library
{
    void *handle;
    const struct generation *generation;
};

/* Opens the driver, then this API's library. Returns false after saying why not. */
bool library_choose(struct native_library *library, struct text *problem);

/* The dlopen handle of the driver, or NULL. */
void *host_driver(void);

/* After a native call failed: if the driver or the GPU is the cause, logs that, once. It initializes the driver. */
void host_explain_failure(const char *function);

/* Says in the trace that this DLL uses it. */
void library_trace(void *library);
