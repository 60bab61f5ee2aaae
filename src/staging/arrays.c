/*
 * What a copy needs to know of a CUDA array.
 */

#include "arrays.h"

/* Layered, for surfaces, a cube map, and for gathering. The others may have no memory behind them. */
#define PLAIN_FLAGS 0xfU

size_t channel_bytes(CUarray_format format)
{
    static const unsigned char sizes[] = {
        [CU_AD_FORMAT_UNSIGNED_INT8] = 1, [CU_AD_FORMAT_UNSIGNED_INT16] = 2, [CU_AD_FORMAT_UNSIGNED_INT32] = 4,
        [CU_AD_FORMAT_SIGNED_INT8] = 1,   [CU_AD_FORMAT_SIGNED_INT16] = 2,   [CU_AD_FORMAT_SIGNED_INT32] = 4,
        [CU_AD_FORMAT_HALF] = 2,          [CU_AD_FORMAT_FLOAT] = 4,
    };

    return format < sizeof(sizes) ? sizes[format] : 0;
}

static size_t describe(const void *array, CUDA_ARRAY3D_DESCRIPTOR *shape)
{
    if (!array || driver()->cuArray3DGetDescriptor_v2(shape, (CUarray)array)) return 0;
    return shape->Height && !(shape->Flags & ~PLAIN_FLAGS) ? channel_bytes(shape->Format) * shape->NumChannels : 0;
}

size_t array_element_bytes(const void *array)
{
    return describe(array, &(CUDA_ARRAY3D_DESCRIPTOR){0});
}

/* region_of has seen to it that these sums are small. */
bool array_holds(const struct copy *copy, const struct copy_end *end)
{
    CUDA_ARRAY3D_DESCRIPTOR shape = {0};
    size_t element = describe(end->array, &shape);

    return element && !(end->x % element) && !(copy->width % element) &&
           end->x + copy->width <= shape.Width * element && end->y + copy->height <= shape.Height &&
           end->z + copy->depth <= (shape.Depth ?: 1);
}
