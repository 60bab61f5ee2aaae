/*
 * A session's completion events, and the order in which they are due.
 */

#pragma once

#include "core/handle_table.h"
#include "core/list.h"
#include "nvenc_types.h"

struct completions
{
    struct object object; /* by the session's handle */
    atomic_bool is_async;
    atomic_uint lookahead; /* how many pictures the encoder keeps back */

    pthread_mutex_t lock;
    struct list registered;
    struct list awaited; /* those whose work is submitted, oldest first */
};

/* These return a reference, or NULL. The second makes a record if the session has none. */
struct completions *completions_find(void *encoder);
struct completions *completions_make(void *encoder);

/* The handle may be given out again as soon as its session is destroyed, so take the record out before that. */
struct completions *completions_take(void *encoder);
void completions_put_back(struct completions *completions);

NVENCSTATUS completions_register(struct completions *completions, void *handle);
NVENCSTATUS completions_unregister(struct completions *completions, void *handle);

/* Before work is submitted that writes to this buffer. */
NVENCSTATUS completions_await(struct completions *completions, void *handle, void *output);
/* After that, with the driver's answer. A success sets the awaited events, but for the newest few. */
void completions_settle(struct completions *completions, void *handle, NVENCSTATUS status, size_t kept_back);

/* Is the event still to come that tells of this buffer? */
bool completions_awaits(struct completions *completions, const void *output);
