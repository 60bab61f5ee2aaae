/*
 * The meaning of a cuFFT call, from the names of its arguments: for the checker, and for the readers of a timeline.
 */

#pragma once

#include "shape.h"

/* Stores an argument's integer, or its array's first MAX_RANK. Returns false if it is absent, NULL or unreadable. */
typedef bool (*argument_reader)(const void *call, const char *name, long long values[MAX_RANK]);

/* Does the function give a plan its shape? The Guru calls do not count. */
bool is_planner(const char *function);

/* Does it run a plan on two pointers? */
bool is_transform(const char *function);

struct shape shape_of_arguments(argument_reader read, const void *call);

/* Are its sizes, strides and distances positive, so that it has a layout? */
bool shape_is_sound(const struct shape *shape);
