/*
 * The cpu backend's cuFFTW plans. They go through cuFFT's engine, so none of the program's flags reach FFTW.
 */

#pragma once

#include "../transform.h"
#include "fft/fftw.h"

/* Returns NULL after saying why. */
void *make_plan(struct transform transform);

/* With NULL data, on that of the plan. */
void execute_plan(void *plan, void *input, void *output);
void destroy_plan(void *plan);
