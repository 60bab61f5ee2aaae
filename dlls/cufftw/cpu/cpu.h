/*
 * The cpu backend's cuFFTW plans. They go through cuFFT's engine, so none of the program's flags reach FFTW.
 */

#pragma once

#include "fft/fftw.h"
#include "cufftw_functions.h"

/* What every planner takes beside the sizes. */
struct request
{
    cufftType type;
    void *input, *output;
    int sign;
};

/* These return NULL after saying why. */
void *plan_many(struct request request, int rank, const int *n, int batch, const int *inembed, int istride, int idist,
                const int *onembed, int ostride, int odist);
void *plan_guru(struct request request, int rank, const fftw_iodim *dims, int batch_rank, const fftw_iodim *batch_dims);
void *plan_guru64(struct request request, int rank, const fftw_iodim64 *dims, int batch_rank,
                  const fftw_iodim64 *batch_dims);

/* With NULL data, on that of the plan. */
void execute_plan(void *plan, void *input, void *output);
void destroy_plan(void *plan);
