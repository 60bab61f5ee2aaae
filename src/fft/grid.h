/*
 * One side of a transform as an array with four axes: the batch, and then three of which the last are the shape's.
 * Elements are counted in that order, without what lies between them.
 */

#pragma once

#include <stdint.h>

#include "core/text.h"
#include "shape.h"

#define GRID_AXES (1 + MAX_RANK)

struct grid
{
    uint64_t count[GRID_AXES], step[GRID_AXES]; /* the steps are in bytes */
};

struct grid grid_of(const struct shape *shape, const struct side *side, bool is_padded);
/* The same elements, in rows as long as can be. */
struct grid grid_merged(const struct grid *grid);

/* UINT64_MAX if that overflows. */
uint64_t grid_size(const struct grid *grid);
uint64_t grid_offset(const struct grid *grid, uint64_t element);

/* Adds "3, 0, 17", the element's index in the saved array. That has no axis for a batch of one. */
void grid_add_index(struct text *text, const struct grid *grid, int rank, uint64_t element);

/* In bytes, of a real or an imaginary part. */
static inline size_t number_size(cudaDataType type)
{
    return element_size(type) / (is_real(type) ? 1 : 2);
}

/* NumPy has no complex type of 16-bit numbers, so those are saved as floats. */
static inline size_t saved_element_size(cudaDataType type)
{
    return element_size(type) * (number_size(type) == 2 ? 2 : 1);
}

double number_at(const void *address, cudaDataType type);
