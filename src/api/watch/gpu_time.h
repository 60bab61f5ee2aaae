/*
 * The time that transforms, kernels and copies take on the GPU, for the timeline.
 */

#pragma once

#include <stdatomic.h>
#include <stdbool.h>

#include "cuda.h"

/* The title begins the name of each stream's row. */
void gpu_time_start(const char *title);

/* What is known of a kernel's earlier runs. */
struct pace
{
    atomic_uint short_runs, untimed;
};

struct span
{
    const char *name;
    const char *work;  /* its kind; NULL for a transform */
    int plan;          /* of a transform */
    struct pace *pace; /* NULL if every run is to be timed */
    unsigned int stands_for;
};

struct sample;

/* Returns NULL if the work is not timed. What the span points to must last. */
struct sample *gpu_time_begin(struct span span, CUstream stream);
/* Leaves out what this thread has done since it began. */
void gpu_time_restart(void);
/* The name, unless it is NULL, is a better one than was known before. */
void gpu_time_end(struct sample *sample, const char *name, bool was_launched);

/* Writes the times that the current context's GPU has finished. It never waits. */
void gpu_time_collect(void);
