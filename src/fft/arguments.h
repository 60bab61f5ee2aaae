/*
 * The shape that a cuFFT call's arguments give, in the process or in a timeline.
 */

#pragma once

#include "core/description.h"
#include "shape.h"

enum reading
{
    READING_DONE,
    READING_NULL,
    READING_FAILED,
};

/* Stores an argument's integer, or at most MAX_RANK of an array's. */
typedef enum reading (*argument_reader)(const void *call, const struct param *param, long long *values);

/* Of a function that plans or estimates. */
struct shape shape_of_arguments(const struct function *function, argument_reader read, const void *call);
