/*
 * FFTW, which computes the cpu backend's transforms.
 */

#pragma once

#include "shape.h"
#include "text.h"

struct job
{
    const struct shape *shape;
    struct layout input_layout, output_layout;
    void *input, *output;
    int direction;
    bool keeps_input; /* even of a complex-to-real transform out of place */
};

enum placement
{
    OUT_OF_PLACE,
    IN_PLACE,
    IN_PLACE_FROM_COPY,
    PLACEMENT_COUNT
};

/* FFTW's plans for one shape, made when first needed. Zeroed, it is empty. */
struct engine_plans
{
    void *_Atomic plans[PLACEMENT_COUNT * 2 * 2]; /* by placement, direction and alignment */
};

bool engine_load(struct text *problem);
cufftResult engine_run(struct engine_plans *plans, const struct job *job);
void engine_free(struct engine_plans *plans, const struct shape *shape);
