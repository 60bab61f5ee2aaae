/*
 * One side of a transform as a NumPy file: its elements in order, without what lies between them.
 */

#pragma once

#include "grid.h"

/* Of the whole file. */
uint64_t npy_size(const struct grid *grid, cudaDataType type);

/* Returns 0, or the error. */
int npy_write(int fd, const void *data, const struct grid *grid, int rank, cudaDataType type);

/* The elements in a file's bytes, if it holds just so many; or NULL. */
const void *npy_elements(const void *bytes, size_t size, const struct grid *grid, cudaDataType type);
