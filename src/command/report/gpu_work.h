/*
 * Where the GPU's time went: to which kernels, copies and transforms.
 */

#pragma once

#include "reader.h"

/* For every event. Returns whether it was the span of other work than a transform. */
bool follow_gpu_work(const struct event *event);

void add_gpu_work(cJSON *report);
