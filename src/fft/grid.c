/*
 * One side of a transform as an array with four axes.
 */

#include "grid.h"

#include <math.h>

struct grid grid_of(const struct shape *shape, const struct side *side, bool is_padded)
{
    struct layout layout = shape_layout(shape, side, is_padded);
    struct grid grid = {{shape->batch, 1, 1, 1}, {layout.distance * element_size(side->type)}};

    for (int i = 0; i < shape->rank; i++)
    {
        grid.count[GRID_AXES - shape->rank + i] = layout.count[i];
        grid.step[GRID_AXES - shape->rank + i] = layout.stride[i] * element_size(side->type);
    }
    return grid;
}

struct grid grid_merged(const struct grid *grid)
{
    struct grid merged = {{1, 1, 1, 1}};
    int to = GRID_AXES - 1;

    for (int from = GRID_AXES - 1; from >= 0; from--)
    {
        if (grid->count[from] == 1) continue;
        if (merged.count[to] > 1 && grid->step[from] != merged.count[to] * merged.step[to]) to--;
        if (merged.count[to] == 1) merged.step[to] = grid->step[from];
        merged.count[to] *= grid->count[from];
    }
    return merged;
}

uint64_t grid_size(const struct grid *grid)
{
    uint64_t size = 1;

    for (int i = 0; i < GRID_AXES; i++)
        if (__builtin_mul_overflow(size, grid->count[i], &size)) return UINT64_MAX;
    return size;
}

uint64_t grid_offset(const struct grid *grid, uint64_t element)
{
    uint64_t offset = 0;

    for (int i = GRID_AXES - 1; i >= 0; element /= grid->count[i--])
        offset += element % grid->count[i] * grid->step[i];
    return offset;
}

void grid_add_index(struct text *text, const struct grid *grid, int rank, uint64_t element)
{
    unsigned long long index[GRID_AXES];

    for (int i = GRID_AXES - 1; i >= 0; element /= grid->count[i--])
        index[i] = element % grid->count[i];
    if (grid->count[0] > 1) text_printf(text, "%llu, ", index[0]);
    for (int i = GRID_AXES - rank; i < GRID_AXES; i++)
        text_printf(text, "%llu%s", index[i], i < GRID_AXES - 1 ? ", " : "");
}

static double half_value(unsigned int bits)
{
    unsigned int exponent = bits >> 10 & 0x1f, fraction = bits & 0x3ff;
    double value = exponent == 0x1f ? (fraction ? NAN : INFINITY)
                   : exponent       ? (0x400 + fraction) * 0x1p-25 * (1U << exponent)
                                    : fraction * 0x1p-24;

    return bits & 0x8000 ? -value : value;
}

double number_at(const void *address, cudaDataType type)
{
    union
    {
        uint32_t bits;
        float single;
        double wide;
    } number = {0};

    memcpy(&number, address, number_size(type));
    if (type == CUDA_R_16F || type == CUDA_C_16F) return half_value(number.bits);
    if (number_size(type) == 2) number.bits <<= 16;
    return number_size(type) == sizeof(double) ? number.wide : number.single;
}
