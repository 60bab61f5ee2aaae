/*
 * The backend's plans that the program has destroyed, kept for when it asks for their like.
 */

#pragma once

#include "driver.h"
#include "shape.h"

#define CACHE_MAX_PLANS 256
#define CACHE_PROPERTIES 8

/* All that went into a plan. It has no padding, so that it can be compared as bytes. */
struct recipe
{
    long long context_id, planner, execution_type;
    long long rank, batch, is_advanced, n[MAX_RANK];
    struct
    {
        long long type, stride, distance, embed[MAX_RANK];
    } sides[2];
    long long is_without_work_area, properties_set, properties[CACHE_PROPERTIES];
};

struct kept_plan
{
    struct recipe recipe;
    cufftHandle native;
    size_t work_size, device_bytes;
};

/* Plans are destroyed with this function. */
void cache_start(size_t limit, cufftResult (*destroy)(cufftHandle));

/* Fills the rest in from a plan of this recipe, which is then the caller's. */
bool cache_take(struct kept_plan *plan);

/* Waits for the device, as destroying the plan would. Returns false if the plan stays the caller's. */
bool cache_give(const struct kept_plan *plan);

/* Returns whether there was anything to free. */
bool cache_empty(void);

/* cache_layer.c */
void cache_add_layer(void);
