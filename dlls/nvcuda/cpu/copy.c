/*
 * The cpu backend: copying and filling memory.
 */

#include "work.h"

struct extent
{
    size_t width, height, depth; /* the width in bytes */
};

/* One end of a copy, as the program gives it. */
struct end
{
    CUmemorytype type;
    CUdeviceptr device;
    const void *host;
    CUarray array;
    size_t x, y, z, pitch, height;
};

struct box
{
    char *start;
    size_t pitch, slice;
};

/* The offset of a byte, or SIZE_MAX if that overflows. */
static size_t offset_of(const struct end *end, size_t x, size_t y, size_t z)
{
    size_t offset;

    if (__builtin_mul_overflow(z, end->height, &offset) || __builtin_add_overflow(offset, y, &offset) ||
        __builtin_mul_overflow(offset, end->pitch, &offset) || __builtin_add_overflow(offset, x, &offset))
        return SIZE_MAX;
    return offset;
}

static bool fits(size_t offset, size_t length, size_t room)
{
    return length <= room && offset <= room - length;
}

static CUresult find_box_in_array(struct box *box, struct end end, struct extent extent)
{
    struct array_view view;
    CUresult result = cpu_view_array(end.array, &view);

    if (result) return result;
    end.pitch = view.shape.Width * view.element_size;
    end.height = view.shape.Height ?: 1;
    if (!fits(end.x, extent.width, end.pitch) || !fits(end.y, extent.height, end.height) ||
        !fits(end.z, extent.depth, view.shape.Depth ?: 1))
        return CUDA_ERROR_INVALID_VALUE;
    *box = (struct box){view.memory + offset_of(&end, end.x, end.y, end.z), end.pitch, end.pitch * end.height};
    return CUDA_SUCCESS;
}

static CUresult find_box(struct box *box, const struct end *end, struct extent extent)
{
    CUdeviceptr base = end->type == CU_MEMORYTYPE_HOST ? device_pointer(end->host) : end->device;
    size_t start = offset_of(end, end->x, end->y, end->z);
    size_t size = offset_of(end, extent.width, extent.height - 1, extent.depth - 1);

    if (end->type == CU_MEMORYTYPE_ARRAY) return find_box_in_array(box, *end, extent);
    if (end->type != CU_MEMORYTYPE_HOST && end->type != CU_MEMORYTYPE_DEVICE && end->type != CU_MEMORYTYPE_UNIFIED)
        return CUDA_ERROR_INVALID_VALUE;
    if ((extent.height > 1 || extent.depth > 1) && !fits(end->x, extent.width, end->pitch))
        return CUDA_ERROR_INVALID_VALUE;
    if (extent.depth > 1 && !fits(end->y, extent.height, end->height)) return CUDA_ERROR_INVALID_VALUE;
    if (!base || start > PTRDIFF_MAX || size > PTRDIFF_MAX) return CUDA_ERROR_INVALID_VALUE;

    *box = (struct box){host_pointer(base + start), end->pitch, end->pitch * end->height};
    return cpu_check_range(base + start, size, end->type == CU_MEMORYTYPE_DEVICE);
}

#define END(p, side)                                                                                                   \
    (&(struct end){(p)->side##MemoryType, (p)->side##Device, (p)->side##Host, (p)->side##Array, (p)->side##XInBytes,   \
                   (p)->side##Y, (p)->side##Z, (p)->side##Pitch, (p)->side##Height})

CUresult cpu_copy(const CUDA_MEMCPY3D *copy, bool only_checks)
{
    struct extent extent = {copy->WidthInBytes, copy->Height, copy->Depth};
    struct box target, source;
    CUresult result;

    if (!extent.width || !extent.height || !extent.depth) return CUDA_SUCCESS;
    if ((result = find_box(&target, END(copy, dst), extent) ?: find_box(&source, END(copy, src), extent)) ||
        only_checks)
        return result;
    for (size_t z = 0; z < extent.depth; z++)
        for (size_t y = 0; y < extent.height; y++)
            memmove(target.start + z * target.slice + y * target.pitch,
                    source.start + z * source.slice + y * source.pitch, extent.width);
    return CUDA_SUCCESS;
}

CUresult cpu_fill(const CUDA_MEMSET_NODE_PARAMS *fill, bool only_checks)
{
    struct end end = {CU_MEMORYTYPE_DEVICE, fill->dst, .pitch = fill->pitch};
    size_t size = fill->elementSize, width;
    struct box box;
    CUresult result;

    if (size != 1 && size != 2 && size != 4) return CUDA_ERROR_INVALID_VALUE;
    if (!fill->width || !fill->height) return CUDA_SUCCESS;
    if (fill->dst % size || __builtin_mul_overflow(fill->width, size, &width)) return CUDA_ERROR_INVALID_VALUE;
    if ((result = find_box(&box, &end, (struct extent){width, fill->height, 1})) || only_checks) return result;

    memcpy(box.start, &fill->value, size);
    for (size_t done = size; done < width; done *= 2)
        memcpy(box.start + done, box.start, done < width - done ? done : width - done);
    for (size_t y = 1; y < fill->height; y++)
        memcpy(box.start + y * fill->pitch, box.start, width);
    return CUDA_SUCCESS;
}
