/*
 * A layer that remembers what the program has asked of each plan, for the layers in front of it.
 */

#pragma once

#include "registry.h"
#include "scratch.h"
#include "shape.h"

struct plan
{
    struct object object;
    struct shape shape; /* of rank 0 until a documented call has planned it */
    cudaStream_t stream;
    bool has_several_gpus;

    /* These are legacy.c's. */
    bool is_dense;
    pthread_mutex_t lock; /* held from the copy to the end of the transform's launch */
    struct scratch scratch;
};

void plans_add_layer(void);

/* Returns a reference, or NULL. */
struct plan *plans_get(cufftHandle handle);
