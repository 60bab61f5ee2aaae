/*
 * The cpu backend's plans.
 */

#pragma once

#include "cufft_functions.h"
#include "driver.h"
#include "engine.h"
#include "registry.h"

struct cpu_plan
{
    struct object object;
    struct shape shape; /* of rank 0 until it is planned */
    CUcontext context;
    unsigned long long context_id;
    cudaStream_t stream;
    bool allocates_work_area, has_work_area;
    bool is_patient;
    struct engine_plans engine;
};

/* Returns a reference, or NULL. */
struct cpu_plan *cpu_plan_get(cufftHandle handle);

/* Judges a shape as cuFFT does, and refuses also those that cuFFT accepts and then gets wrong. */
cufftResult cpu_check_shape(const struct shape *shape);
cufftResult cpu_check_execution_type(const struct shape *shape, cudaDataType type);

size_t cpu_work_size(const struct shape *shape);
