/*
 * The smallest whole use of cuFFT, for tests of when and where calls come.
 */

#pragma once

#include "cuda_runtime_api.h"
#include "cufft.h"
#include "test.h"

struct pulse_functions
{
    __typeof__(cufftPlan1d) *plan;
    __typeof__(cufftExecC2C) *execute;
    __typeof__(cufftDestroy) *destroy;
};

static inline struct pulse_functions find_pulse_functions(void *library)
{
    return (struct pulse_functions){find_export(library, "cufftPlan1d"), find_export(library, "cufftExecC2C"),
                                    find_export(library, "cufftDestroy")};
}

/* Returns whether the spectrum of a pulse came out flat. */
static inline bool transform_pulse(struct pulse_functions dll, int points)
{
    cufftComplex value = {3, 0}, *data = NULL;
    cufftHandle plan = 0;
    bool has_failed = cudaMalloc((void **)&data, points * sizeof(value)) ||
                      cudaMemset(data, 0, points * sizeof(value)) ||
                      cudaMemcpy(data, &value, sizeof(value), cudaMemcpyHostToDevice) ||
                      dll.plan(&plan, points, CUFFT_C2C, 1) || dll.execute(plan, data, data, CUFFT_FORWARD) ||
                      cudaMemcpy(&value, data + points - 1, sizeof(value), cudaMemcpyDeviceToHost);

    has_failed |= dll.destroy(plan) != CUFFT_SUCCESS;
    has_failed |= cudaFree(data) != cudaSuccess;
    return !has_failed && value.x > 2.99F && value.x < 3.01F;
}
