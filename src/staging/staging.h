/*
 * Staged copies: large copies between pageable memory and the device go through pinned buffers, on several threads.
 */

#pragma once

#include "api/api.h"
#include "fresh_pages.h"
#include "pipeline.h"

/* Is this layer to see the program's copies? Even if it stages none, it prepares the pages of a download. */
bool staging_is_wanted(void);
/* Are copies to be staged, or noted in the timeline as ones that could be? */
bool staging_is_on(void);

/* Those of a copy's destination. */
enum pages
{
    PAGES_LEFT_ALONE,
    PAGES_ABSENT,
    PAGES_LENT,
    PAGES_NOT_LENT,
};

/* A copy that the program has asked for. */
struct staging
{
    struct transfer transfer;
    int64_t start; /* of the native call; 0 unless the copy could have been staged */
    enum pages pages;
};

/* Returns whether the copy is done. If not, the native call follows, and its status goes through the second. */
bool staging_begin(struct staging *staging, const struct copy *copy, CUstream stream, bool is_asynchronous);
int staging_end(const struct staging *staging, int status);

#define STAGE_OR_ELSE(native, description, stream, is_asynchronous, native_call)                                       \
    ({                                                                                                                 \
        const struct copy copy = description;                                                                          \
        CUstream named = (stream) ?: api_is_per_thread(native) ? PER_THREAD_STREAM : LEGACY_STREAM;                    \
        struct staging staging;                                                                                        \
        copy.width *copy.height *copy.depth < LEAST_FRESH_BYTES  ? (int)(native_call)                                  \
        : staging_begin(&staging, &copy, named, is_asynchronous) ? 0                                                   \
                                                                 : staging_end(&staging, (int)(native_call));          \
    })

/* For an adapter: the status of the copy that this describes, whether it is staged or left to the native call. */
#define STAGE(native, description, native_call) STAGE_OR_ELSE(native, description, (CUstream)NULL, false, native_call)
#define STAGE_ASYNC(native, description, stream, native_call)                                                          \
    STAGE_OR_ELSE(native, description, stream, true, native_call)

/* These are for copies that a native library would make by itself, on the legacy stream. */

/* Would a copy from this memory, or to it, be staged? */
bool staging_suits(void *memory, size_t bytes, bool is_written);

/* Gets the pages ready for such a copy to all of this memory, if it is fresh. */
void staging_prepare(void *memory, size_t bytes);

/* Stages the copy, or else has the driver do it. */
CUresult staging_copy(void *to, const void *from, size_t bytes);

/* Tells the timeline how long such copies took unstaged. From that, the report tells what staging would save. */
void staging_note(size_t uploaded, size_t downloaded, int64_t nanoseconds);
