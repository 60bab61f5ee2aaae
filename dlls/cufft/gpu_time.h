/*
 * Each transform's time on the GPU, for the timeline.
 */

#pragma once

#include "cufft_types.h"

void gpu_time_start(void);

struct sample;

/* Returns NULL if the transform cannot be timed. */
struct sample *gpu_time_begin(const char *name, cufftHandle plan, cudaStream_t stream);
/* Leaves out what this thread has done since it began. */
void gpu_time_restart(void);
void gpu_time_end(struct sample *sample, bool was_launched);

/* Writes the times that the current context's GPU has finished. It never waits. */
void gpu_time_collect(void);
