/*
 * Remembers a context, and tells whether it has ended since.
 */

#pragma once

#include "core/handle_table.h"
#include "driver_calls.h"

/* The handle of an ended context must not be used, and a reset gives the same handle to a new one. */
struct context
{
    CUcontext handle;      /* NULL if there was none */
    unsigned long long id; /* never issued again; 0 on a driver before CUDA 12 */
    CUdeviceptr witness;   /* an allocation that dies with the context, once that is watched */
    unsigned long long witness_id;
};

struct context context_current(void);

/* The one in which cuFFT has planned, if the thread had none: it does not leave that current. */
struct context context_primary(void);

bool context_is_current(const struct context *context);

/* Of a context that is not current, this can tell only if it is watched. */
bool context_has_ended(const struct context *context);

/* For the current context. It costs a byte of device memory for each context. */
bool context_watch(struct context *context);

/* Waits for all work of the current context, as freeing memory does: cuCtxSynchronize would spoil any thread's stream
 * capture. It frees this allocation for that, or with 0 a new one, which is quick if the context is watched. */
bool context_wait(CUdeviceptr byte);

/* No other allocation ever has the same. It is 0 for an address that is not allocated. */
unsigned long long buffer_id(CUdeviceptr memory);

/* Makes a context current until context_leave, unless it has ended. */
CUresult context_enter(const struct context *context);
CUresult context_leave(CUresult result);

/* The first member of what is kept for one context. Its key is the context's id, and it stays for good. */
struct per_context
{
    struct object object;
    pthread_mutex_t lock;
};

/* Returns it locked, or NULL. If the table has none yet, a size that is not 0 makes a zeroed one. */
void *per_context_lock(struct handle_table *table, unsigned long long id, size_t size);
