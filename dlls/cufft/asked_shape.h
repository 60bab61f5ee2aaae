/*
 * The shape that a call asks for, read from the program's memory.
 */

#pragma once

#include "plan.h"

/* Of a request that has its plan. An array that cannot be read is an error in the shape. */
struct shape asked_shape(const struct request *request);
