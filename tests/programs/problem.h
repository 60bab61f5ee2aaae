/*
 * A random transform: its shape, its layout, its input, and the output that it must give.
 */

#pragma once

#include <complex.h>

#include "cufft_types.h"
#include "test.h"

/* Axes are counted from the end: a transform of rank 1 has the sizes {1, 1, n}. */
struct array
{
    bool is_real;
    int count[3], embed[3], stride, distance;
    size_t bytes;
    double complex *values; /* dense, with all of each spectrum */
};

struct problem
{
    cufftType type;
    bool is_double, is_in_place, is_advanced;
    int rank, n[3], batch, direction;
    struct array input, output;
};

/* is_dense asks for the layout of CUFFT_COMPATIBILITY_NATIVE. */
struct problem random_problem(uint64_t *random, bool is_dense);
void free_problem(struct problem *problem);

void store_input(const struct problem *problem, void *buffer);

/* Returns the error relative to the size of the output, and hashes the output's bits. */
double measure_error(const struct problem *problem, const void *buffer, uint32_t *hash);
