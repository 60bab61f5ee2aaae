/*
 * What a plan transforms, whichever of cuFFT's many calls described it.
 */

#pragma once

#include "cufft_types.h"

#define MAX_RANK 3

struct side
{
    cudaDataType type;
    long long embed[MAX_RANK], stride, distance; /* these hold only in an advanced layout */
};

struct shape
{
    cufftResult error; /* of arguments too wrong to be recorded; the rest is then incomplete */
    int rank;
    long long n[MAX_RANK], batch;
    bool is_advanced;   /* it came with both embeds */
    bool has_one_embed; /* some libraries refuse that, and others ignore it */
    struct side input, output;
    cudaDataType execution_type;
};

/* Sets the types of the data. Returns false if there is no such transform. */
bool shape_set_type(struct shape *shape, cufftType type);

bool shapes_are_equal(const struct shape *a, const struct shape *b);

/* Are its sizes, strides and distances positive, so that it has a layout? */
bool shape_is_sound(const struct shape *shape);

/* In bytes, or 0 for a type that cuFFT does not transform. */
size_t element_size(cudaDataType type);
bool is_real(cudaDataType type);

/* The type that names a shape's transform, or 0 if none does. */
cufftType shape_type(const struct shape *shape);

/* Where one side's elements lie, counted in elements. */
struct layout
{
    long long count[MAX_RANK], stride[MAX_RANK], distance;
    size_t bytes; /* from the first element to the end of the last; SIZE_MAX if that overflows */
};

/* For a shape whose sizes, strides and distances are positive. */
struct layout shape_layout(const struct shape *shape, const struct side *side, bool is_in_place);

size_t layout_bytes(const struct shape *shape, const struct side *side, const struct layout *layout);

/* Do two transforms of the batch share an element? For a layout whose rows do not overlap. */
bool layout_overlaps_itself(const struct shape *shape, const struct layout *layout);
