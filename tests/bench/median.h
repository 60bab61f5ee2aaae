/*
 * What the MPI benchmarks print.
 */

#pragma once

#include <stdio.h>
#include <stdlib.h>

static int compare_seconds(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* In nanoseconds. */
static inline void print_median(double *seconds, size_t count)
{
    qsort(seconds, count, sizeof(*seconds), compare_seconds);
    printf("%.2f\n", seconds[count / 2] * 1e9);
}
