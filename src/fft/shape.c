/*
 * What a plan transforms, whichever of cuFFT's many calls described it.
 */

#include "shape.h"

#include <limits.h>
#include <string.h>

#include "core/description.h"

static const struct transform
{
    cufftType type;
    cudaDataType input, output;
} transforms[] = {
    {CUFFT_C2C, CUDA_C_32F, CUDA_C_32F}, {CUFFT_R2C, CUDA_R_32F, CUDA_C_32F}, {CUFFT_C2R, CUDA_C_32F, CUDA_R_32F},
    {CUFFT_Z2Z, CUDA_C_64F, CUDA_C_64F}, {CUFFT_D2Z, CUDA_R_64F, CUDA_C_64F}, {CUFFT_Z2D, CUDA_C_64F, CUDA_R_64F},
};

bool shape_set_type(struct shape *shape, cufftType type)
{
    for (const struct transform *known = transforms; known < transforms + ARRAY_SIZE(transforms); known++)
    {
        if (known->type != type) continue;
        shape->input.type = known->input;
        shape->output.type = known->output;
        shape->execution_type = is_real(known->input) ? known->output : known->input;
        return true;
    }
    return false;
}

static bool sides_are_equal(const struct side *a, const struct side *b)
{
    return a->type == b->type && a->stride == b->stride && a->distance == b->distance &&
           !memcmp(a->embed, b->embed, sizeof(a->embed));
}

bool shapes_are_equal(const struct shape *a, const struct shape *b)
{
    return !memcmp(a->n, b->n, sizeof(a->n)) && a->rank == b->rank && a->batch == b->batch &&
           a->is_advanced == b->is_advanced && a->execution_type == b->execution_type &&
           sides_are_equal(&a->input, &b->input) && sides_are_equal(&a->output, &b->output);
}

static bool side_is_sound(const struct shape *shape, const struct side *side)
{
    for (int i = 1; shape->is_advanced && i < shape->rank; i++)
        if (side->embed[i] < 1) return false;
    return element_size(side->type) && (!shape->is_advanced || (side->stride > 0 && side->distance > 0));
}

bool shape_is_sound(const struct shape *shape)
{
    for (int i = 0; i < shape->rank; i++)
        if (shape->n[i] < 1) return false;
    return shape->rank && shape->batch > 0 && side_is_sound(shape, &shape->input) &&
           side_is_sound(shape, &shape->output);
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
