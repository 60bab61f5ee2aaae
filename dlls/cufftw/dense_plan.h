/*
 * The cuFFTW plans whose arrays have no gaps, whose copies we can prepare or stage, and which we can keep.
 */

#pragma once

#include "native/shelf.h"
#include "transform.h"

/* How the program asked for it. */
struct planning
{
    const void *planner;
    unsigned int flags;
    void (*destroy)(void *native_plan);
    struct context context;
    size_t free_before; /* of the device's memory */
};

struct dense_plan
{
    struct object object; /* the key is the native plan */
    struct execution execution;
    struct shape shape;
    size_t input_bytes, output_bytes;

    /* cache.c */
    struct planning planning;
    struct weight weight;
    struct shelved shelved;
    bool is_reused; /* the native plan knows other arrays than the execution's */

    /* staged_transforms.c */
    atomic_flag is_in_use;  /* whoever sets it may touch the members below */
    struct context context; /* of the memory */
    CUdevice device;
    CUdeviceptr memory;
    size_t memory_bytes;
};

/* Those that the program has. */
extern struct handle_table dense_plans;

static inline bool is_in_place(const struct execution *execution)
{
    return execution->input == execution->output;
}

/* staged_transforms.c. The first returns false if the native call is still to be made. */
bool execute_staged(const union functions *native, struct dense_plan *plan, const struct execution *execution);
void execute_natively(const union functions *native, const struct dense_plan *plan, const struct execution *execution);
void free_staging_memory(struct object *object);

/* cache.c */
bool cache_is_on(void);
/* Returns a kept plan, or NULL after it has prepared the planning for cache_weigh. */
struct dense_plan *cache_take(const struct transform *transform, struct planning *planning);
void cache_weigh(struct dense_plan *plan);
/* Takes the caller's reference, if it returns true. */
bool cache_keep(struct dense_plan *plan);
