/*
 * What a plan transforms, whichever of cuFFT's many calls described it.
 */

#include "shape.h"

#include <limits.h>

#include "describe.h"

static const struct transform
{
    cufftType type;
    cudaDataType input, output;
} transforms[] = {
    {CUFFT_C2C, CUDA_C_32F, CUDA_C_32F}, {CUFFT_R2C, CUDA_R_32F, CUDA_C_32F}, {CUFFT_C2R, CUDA_C_32F, CUDA_R_32F},
    {CUFFT_Z2Z, CUDA_C_64F, CUDA_C_64F}, {CUFFT_D2Z, CUDA_R_64F, CUDA_C_64F}, {CUFFT_Z2D, CUDA_C_64F, CUDA_R_64F},
};

struct shape shape_xt(int rank, const long long *n, const long long *inembed, long long istride, long long idist,
                      cudaDataType input_type, const long long *onembed, long long ostride, long long odist,
                      cudaDataType output_type, long long batch)
{
    struct shape shape = {
        .rank = rank,
        .batch = batch,
        .is_advanced = inembed && onembed,
        .has_one_embed = !inembed != !onembed,
        .input = {.type = input_type, .stride = istride, .distance = idist},
        .output = {.type = output_type, .stride = ostride, .distance = odist},
    };

    if (rank < 1 || rank > MAX_RANK || !n) return (struct shape){.error = CUFFT_INVALID_VALUE};
    for (int i = 0; i < rank; i++)
    {
        shape.n[i] = n[i];
        shape.input.embed[i] = shape.is_advanced ? inembed[i] : 0;
        shape.output.embed[i] = shape.is_advanced ? onembed[i] : 0;
    }
    return shape;
}

struct shape shape_many64(int rank, const long long *n, const long long *inembed, long long istride, long long idist,
                          const long long *onembed, long long ostride, long long odist, cufftType type, long long batch)
{
    for (const struct transform *known = transforms; known < transforms + ARRAY_SIZE(transforms); known++)
        if (known->type == type)
            return shape_xt(rank, n, inembed, istride, idist, known->input, onembed, ostride, odist, known->output,
                            batch);
    return (struct shape){.error = CUFFT_INVALID_TYPE};
}

static const long long *widen(long long wide[MAX_RANK], const int *narrow, int rank)
{
    if (!narrow || rank > MAX_RANK) return NULL;
    for (int i = 0; i < rank; i++)
        wide[i] = narrow[i];
    return wide;
}

struct shape shape_many(int rank, const int *n, const int *inembed, int istride, int idist, const int *onembed,
                        int ostride, int odist, cufftType type, int batch)
{
    long long wide[3][MAX_RANK];

    return shape_many64(rank, widen(wide[0], n, rank), widen(wide[1], inembed, rank), istride, idist,
                        widen(wide[2], onembed, rank), ostride, odist, type, batch);
}

struct shape shape_1d(int nx, cufftType type, int batch)
{
    return shape_many(1, &nx, NULL, 1, 0, NULL, 1, 0, type, batch);
}

struct shape shape_2d(int nx, int ny, cufftType type)
{
    return shape_many(2, (int[]){nx, ny}, NULL, 1, 0, NULL, 1, 0, type, 1);
}

struct shape shape_3d(int nx, int ny, int nz, cufftType type)
{
    return shape_many(3, (int[]){nx, ny, nz}, NULL, 1, 0, NULL, 1, 0, type, 1);
}

size_t element_size(cudaDataType type)
{
    switch (type)
    {
    case CUDA_R_16F:
    case CUDA_R_16BF:
        return 2;
    case CUDA_C_16F:
    case CUDA_C_16BF:
    case CUDA_R_32F:
        return 4;
    case CUDA_C_32F:
    case CUDA_R_64F:
        return 8;
    case CUDA_C_64F:
        return 16;
    default:
        return 0;
    }
}

bool is_real(cudaDataType type)
{
    return type == CUDA_R_16F || type == CUDA_R_16BF || type == CUDA_R_32F || type == CUDA_R_64F;
}

cufftType shape_type(const struct shape *shape)
{
    for (const struct transform *known = transforms; known < transforms + ARRAY_SIZE(transforms); known++)
        if (known->input == shape->input.type && known->output == shape->output.type) return known->type;
    return 0;
}

/* a * b + c, or LLONG_MAX if that overflows. */
static long long multiply_add(long long a, long long b, long long c)
{
    long long result;

    return __builtin_mul_overflow(a, b, &result) || __builtin_add_overflow(result, c, &result) ? LLONG_MAX : result;
}

size_t layout_bytes(const struct shape *shape, const struct side *side, const struct layout *layout)
{
    long long elements = multiply_add(shape->batch - 1, layout->distance, 1), bytes;

    for (int i = 0; i < shape->rank; i++)
        elements = multiply_add(layout->count[i] - 1, layout->stride[i], elements);
    bytes = multiply_add(elements, (long long)element_size(side->type), 0);
    return bytes == LLONG_MAX ? SIZE_MAX : (size_t)bytes;
}

struct layout shape_layout(const struct shape *shape, const struct side *side, bool is_in_place)
{
    bool is_real_transform = is_real(shape->input.type) || is_real(shape->output.type);
    long long stride = shape->is_advanced ? side->stride : 1;
    struct layout layout = {0};

    for (int i = shape->rank - 1; i >= 0; i--)
    {
        long long room = layout.count[i] = shape->n[i];

        if (is_real_transform && i == shape->rank - 1)
        {
            /* Half of the spectrum is stored; in place, the real rows are padded to hold it. */
            long long half = shape->n[i] / 2 + 1;

            if (!is_real(side->type))
                room = layout.count[i] = half;
            else if (is_in_place)
                room = multiply_add(half, 2, 0);
        }
        layout.stride[i] = stride;
        stride = multiply_add(stride, shape->is_advanced ? side->embed[i] : room, 0);
    }
    layout.distance = shape->is_advanced ? side->distance : stride;
    layout.bytes = layout_bytes(shape, side, &layout);
    return layout;
}

/* Are two elements of one transform this far apart, along the axes from first on? */
static bool is_offset_inside(const struct shape *shape, const struct layout *layout, int first, long long offset)
{
    long long steps, rest;

    if (first == shape->rank) return !offset;
    steps = offset / layout->stride[first];
    rest = offset % layout->stride[first];
    return (steps < layout->count[first] && is_offset_inside(shape, layout, first + 1, rest)) ||
           (steps + 1 < layout->count[first] &&
            is_offset_inside(shape, layout, first + 1, layout->stride[first] - rest));
}

bool layout_overlaps_itself(const struct shape *shape, const struct layout *layout)
{
    long long extent = layout->count[0] * layout->stride[0];

    for (long long apart = 1; apart < shape->batch && apart * layout->distance < extent; apart++)
        if (is_offset_inside(shape, layout, 0, apart * layout->distance)) return true;
    return false;
}
