/*
 * FFTW, which computes the cpu backend's transforms.
 */

#pragma once

#include "shape.h"
#include "core/text.h"

/* Each threads library brings the main one with it. */
#define FFTW_SINGLE_SONAME "libfftw3f_threads.so.3"
#define FFTW_DOUBLE_SONAME "libfftw3_threads.so.3"
#define FFTW_REMEDY "install FFTW for the cpu backend, as 'wine-cufft fetch fftw' does"

struct job
{
    const struct shape *shape;
    struct layout input_layout, output_layout;
    void *input, *output;
    int direction;
    bool keeps_input;           /* even of a complex-to-real transform out of place */
    void (*when_planned)(void); /* or NULL. FFTW plans at the first run, and a clock should start after that */
};

enum placement
{
    OUT_OF_PLACE,
    IN_PLACE,
    IN_PLACE_FROM_COPY,
    PLACEMENT_COUNT
};

/* FFTW's plans for one shape, made when first needed. Zeroed, it is empty. */
struct fft_plans
{
    void *_Atomic plans[PLACEMENT_COUNT * 2 * 2]; /* by placement, direction and alignment */
};

bool fft_load(struct text *problem);
cufftResult fft_run(struct fft_plans *plans, const struct job *job);
void fft_free(struct fft_plans *plans, const struct shape *shape);
