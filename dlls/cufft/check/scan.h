/*
 * Boiling one side of a transform down to a few numbers, where its data is. scan.ptx has these layouts too.
 */

#pragma once

#include "check.h"
#include "fft/grid.h"

#define SCAN_HEAD 32
#define MAX_LOOKS 512

/* A number's "word" is its bits at the top of 64. Without their signs, words compare as their numbers do. */
struct scan
{
    uint64_t first_non_finite; /* ~(2 * element + whether it is NaN), or 0 */
    uint64_t largest;          /* a word */
    uint64_t digest;           /* the sum of the elements' hashes */
    uint64_t asymmetry;        /* the top half of the greatest difference, as a double; and ~ its item */
    uint32_t head[SCAN_HEAD];  /* of the first elements' hashes */
};

struct scans
{
    struct scan before, output, after; /* the first and the last are of the input */
    _Atomic uint64_t are_complete;
};

struct scan_job
{
    struct grid grid;
    CUdeviceptr data, scan;
    uint64_t number_size, is_complex;
    uint64_t infinity; /* its word, which also tells the two 16-bit types apart */
    uint64_t items;    /* of the comparison of symmetry: "planes" for each row of the grid */
    uint64_t planes;   /* whose elements have their mirror images in the array: 1, or 2 with the last of each row */
};

/* Each does its job in the order of the stream. Only the last makes anything known, in the scanner's results. */
struct scanner
{
    struct per_context head;
    bool (*scan)(const struct scanner *scanner, const struct scan_job *job, CUstream stream);
    bool (*compare)(const struct scanner *scanner, const struct scan_job *job, CUstream stream);
    bool (*publish)(const struct scanner *scanner, unsigned int index, CUstream stream);
    CUdeviceptr sums;      /* MAX_LOOKS of struct scans; publishing zeroes one again */
    struct scans *results; /* as many, in memory that outlasts the context */

    CUfunction kernels[3];
    CUdeviceptr results_for_device;
    bool was_started;
};

/* These fill in a scanner that has its results. */
CUresult start_on_gpu(struct scanner *scanner);
CUresult start_on_cpu(struct scanner *scanner);
