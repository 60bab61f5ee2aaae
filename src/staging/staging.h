/*
 * Staged copies: large copies between pageable memory and the device go through pinned buffers, on several threads.
 */

#pragma once

#include "layout.h"
#include "trace/call.h"

/* For an API's hooks. */
bool staging_intercepts(const struct function *function);

/* Does the copy that the call asks for, or else passes the call on. The stream is as the program gave it. */
int staging_serve(const struct call *call, const struct copy *copy, CUstream stream);
