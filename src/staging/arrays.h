/*
 * What a copy needs to know of a CUDA array.
 */

#pragma once

#include "layout.h"

/* Returns 0 for a format that is not one of plain integers or floats. */
size_t channel_bytes(CUarray_format format);

/* Returns 0 for a kind of array that we leave to the driver. */
size_t array_element_bytes(const void *array);

/* Would the driver accept that end of the copy? */
bool array_holds(const struct copy *copy, const struct copy_end *end);
