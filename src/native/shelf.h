/*
 * Things on the device that the program has given up, and that we keep for when it asks for their like.
 */

#pragma once

#include "contexts.h"
#include "kept_memory.h"

/* In bytes of device memory. */
struct weight
{
    size_t most;  /* that it may hold */
    size_t least; /* that its end is sure to free */
    CUdevice device;
};

/* Only the free memory tells of a plan's tables and code, and other threads can change that either way. */
size_t free_device_memory(void);
struct weight weight_of_plan(size_t free_before, size_t known_bytes);

/* A member of the thing. */
struct shelved
{
    void *thing;
    const struct context *context; /* watched */
    struct weight weight;
    struct shelved *older;
};

struct shelf
{
    /* The thing's context is current, unless that has ended. Its addresses may be the program's by then. */
    void (*discard)(void *thing, bool is_alive);
    pthread_mutex_t lock;
    struct shelved *newest;
    struct keeper keeper;
};

typedef bool shelf_test(const void *thing, const void *wanted);

bool shelf_has(struct shelf *shelf, shelf_test *fits, const void *wanted);
/* Returns the newest thing that fits, or NULL. */
void *shelf_take(struct shelf *shelf, shelf_test *fits, const void *wanted);

/* Discards the oldest things that no longer fit within the limit. */
void shelf_put(struct shelf *shelf, struct shelved *item, size_t limit);

/* For a thing that was taken, and is of no use after all. */
void shelf_discard(struct shelf *shelf, struct shelved *item);
