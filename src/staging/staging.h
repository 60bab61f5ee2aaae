/*
 * Staged copies: large copies between pageable memory and the device go through pinned buffers, on several threads.
 */

#pragma once

#include "layout.h"
#include "trace/call.h"

/* Below this, waking the threads could cost what they save. Some programs make so many small copies that describing
 * them would show, so an interceptor may pass those on at once. */
#define LEAST_STAGED_BYTES (2UL << 20)

/* Are copies to be staged, or noted in the timeline as ones that could be? */
bool staging_is_wanted(void);
/* The same for an API's hooks. */
bool staging_intercepts(const struct function *function);

/* Does the copy that the call asks for, or else passes the call on. Only an asynchronous copy has a stream. */
int staging_serve(const struct call *call, const struct copy *copy, const struct param *stream_param);

/* These are for copies that a native library would make by itself, on the legacy stream. */

/* Would a copy from this memory, or to it, be staged? */
bool staging_suits(void *memory, size_t bytes, bool is_written);

/* Stages the copy, or else has the driver do it. */
CUresult staging_copy(void *to, const void *from, size_t bytes);

/* Tells the timeline how long such copies took unstaged. From that, the report tells what staging would save. */
void staging_note(size_t uploaded, size_t downloaded, int64_t nanoseconds);
