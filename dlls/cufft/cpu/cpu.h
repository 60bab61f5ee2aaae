/*
 * The cpu backend. It works on the plan's record, and keeps nothing beside that.
 */

#pragma once

#include "../plan.h"

/* Judges a shape as cuFFT does, and refuses also those that cuFFT accepts and then gets wrong. */
cufftResult cpu_check_shape(const struct shape *shape);
size_t cpu_work_size(const struct shape *shape);
cufftResult cpu_plan_work_size(const struct plan *plan, size_t *size);

cufftResult cpu_serve(struct request *request);
cufftResult cpu_execute(const struct request *request);
