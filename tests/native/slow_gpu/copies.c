/*
 * Copies. One with pageable memory is done on the caller's thread, where its faults then happen, as in NVIDIA's driver.
 */

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/move_bytes.h"
#include "slow_gpu.h"

#define OWN_BUFFER_BYTES (2 << 20)

struct end
{
    const char *base;
    size_t pitch, rows, x, y, z;
};

struct box
{
    struct end to, from;
    size_t width, height, depth;
    bool may_fault;
};

static char *row_of(const struct end *end, size_t y, size_t z)
{
    return (char *)end->base + ((end->z + z) * end->rows + end->y + y) * end->pitch + end->x;
}

static void move_box(void *data)
{
    struct box *box = data;

    for (size_t z = 0; z < box->depth; z++)
        for (size_t y = 0; y < box->height; y++)
            if (box->may_fault)
                move_bytes(row_of(&box->to, y, z), row_of(&box->from, y, z), box->width);
            else
                memcpy(row_of(&box->to, y, z), row_of(&box->from, y, z), box->width);
    free(box);
}

static bool is_sound(const struct box *box, const struct end *end)
{
    struct allocation allocation = allocation_at(end->base);

    return end->base && box->width <= INT_MAX && end->pitch <= INT_MAX && end->x + box->width <= end->pitch &&
           end->y + box->height <= end->rows &&
           (!allocation.size ||
            row_of(end, box->height - 1, box->depth - 1) + box->width <= allocation.start + allocation.size);
}

static bool fits_own_buffer(const struct box *box)
{
    return !allocation_at(box->from.base).type && allocation_at(box->to.base).type && box->width <= OWN_BUFFER_BYTES &&
           box->height * box->depth == 1;
}

static int upload_through_buffer(struct box *box, void *stream)
{
    char *buffer = malloc(box->width);

    move_bytes(buffer, row_of(&box->from, 0, 0), box->width);
    box->from = (struct end){buffer};
    enqueue(stream, (struct work){move_box, box});
    enqueue(stream, (struct work){free, buffer});
    return CUDA_SUCCESS;
}

static int copy(struct box box, void *stream, bool waits)
{
    struct box *kept;

    current_context();
    box.may_fault = !allocation_at(box.to.base).type || !allocation_at(box.from.base).type;
    if (!is_sound(&box, &box.to) || !is_sound(&box, &box.from)) return CUDA_ERROR_INVALID_VALUE;
    if (fails(box.may_fault ? "pageable copy" : "pinned copy")) return CUDA_ERROR_UNKNOWN;
    if (captures(stream)) return CUDA_SUCCESS;
    *(kept = malloc(sizeof(box))) = box;
    if (!waits && fits_own_buffer(&box)) return upload_through_buffer(kept, stream);
    if (!box.may_fault) enqueue(stream, (struct work){move_box, kept});
    if (waits || box.may_fault) drain(stream);
    if (box.may_fault) move_box(kept);
    return CUDA_SUCCESS;
}

static struct box plane(const void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width,
                        size_t height)
{
    return (struct box){{to, to_pitch, height}, {from, from_pitch, height}, width, height, 1};
}

#define LINE(to, from, size) plane((void *)(to), size, (void *)(from), size, size, 1)

static size_t element_bytes(const void *array)
{
    return array ? sizeof(float) * ((const struct array *)array)->shape.NumChannels : 1;
}

static struct end array_end(const void *handle, size_t x, size_t y, size_t z)
{
    const struct array *array = handle;

    return (struct end){array->memory, element_bytes(array) * array->shape.Width, array->shape.Height, x, y, z};
}

#define ADDRESS(side) (p->side##MemoryType == CU_MEMORYTYPE_HOST ? p->side##Host : (void *)p->side##Device)
#define DRIVER_END(side, rows, z)                                                                                      \
    (p->side##MemoryType == CU_MEMORYTYPE_ARRAY                                                                        \
         ? array_end(p->side##Array, p->side##XInBytes, p->side##Y, z)                                                 \
         : (struct end){ADDRESS(side), p->side##Pitch, rows, p->side##XInBytes, p->side##Y, z})

static struct box driver_2d(const CUDA_MEMCPY2D *p)
{
    return (struct box){DRIVER_END(dst, INT_MAX, 0), DRIVER_END(src, INT_MAX, 0), p->WidthInBytes, p->Height, 1};
}

static struct box driver_3d(const CUDA_MEMCPY3D *p)
{
    return (struct box){DRIVER_END(dst, p->dstHeight, p->dstZ), DRIVER_END(src, p->srcHeight, p->srcZ), p->WidthInBytes,
                        p->Height, p->Depth};
}

static struct end runtime_end(const void *array, cudaPitchedPtr pointer, cudaPos at)
{
    return array ? array_end(array, at.x * element_bytes(array), at.y, at.z)
                 : (struct end){pointer.ptr, pointer.pitch, pointer.ysize, at.x, at.y, at.z};
}

static struct box runtime_3d(const cudaMemcpy3DParms *p)
{
    return (struct box){runtime_end(p->dstArray, p->dstPtr, p->dstPos), runtime_end(p->srcArray, p->srcPtr, p->srcPos),
                        p->extent.width * element_bytes(p->srcArray ?: p->dstArray), p->extent.height, p->extent.depth};
}

#define DEFINE(type, name, box, stream, waits, ...)                                                                    \
    type name(__VA_ARGS__)                                                                                             \
    {                                                                                                                  \
        return (type)copy(box, stream, waits);                                                                         \
    }
#define WAITING_FORMS(type, name, box, ...)                                                                            \
    DEFINE(type, name, box, LEGACY, true, __VA_ARGS__)                                                                 \
    DEFINE(type, name##_ptds, box, PER_THREAD, true, __VA_ARGS__)
#define ALL_FORMS(type, name, version, box, ...)                                                                       \
    WAITING_FORMS(type, name##version, box, __VA_ARGS__)                                                               \
    DEFINE(type, name##Async##version, box, stream, false, __VA_ARGS__, CUstream stream)                               \
    DEFINE(type, name##Async##version##_ptsz, box, stream ?: PER_THREAD, false, __VA_ARGS__, CUstream stream)

ALL_FORMS(CUresult, cuMemcpy, , LINE(to, from, size), CUdeviceptr to, CUdeviceptr from, size_t size)
ALL_FORMS(CUresult, cuMemcpyHtoD, _v2, LINE(to, from, size), CUdeviceptr to, const void *from, size_t size)
ALL_FORMS(CUresult, cuMemcpyDtoH, _v2, LINE(to, from, size), void *to, CUdeviceptr from, size_t size)
ALL_FORMS(CUresult, cuMemcpy2D, _v2, driver_2d(p), const CUDA_MEMCPY2D *p)
WAITING_FORMS(CUresult, cuMemcpy2DUnaligned_v2, driver_2d(p), const CUDA_MEMCPY2D *p)
ALL_FORMS(CUresult, cuMemcpy3D, _v2, driver_3d(p), const CUDA_MEMCPY3D *p)
ALL_FORMS(cudaError_t, cudaMemcpy, , LINE(to, from, size), void *to, const void *from, size_t size, cudaMemcpyKind kind)
ALL_FORMS(cudaError_t, cudaMemcpy2D, , plane(to, to_pitch, from, from_pitch, width, height), void *to, size_t to_pitch,
          const void *from, size_t from_pitch, size_t width, size_t height, cudaMemcpyKind kind)
ALL_FORMS(cudaError_t, cudaMemcpy3D, , runtime_3d(p), const cudaMemcpy3DParms *p)
ALL_FORMS(cudaError_t, cudaMemcpy2DToArray, ,
          ((struct box){array_end(to, x, y, 0), {from, pitch, height}, width, height, 1}), cudaArray_t to, size_t x,
          size_t y, const void *from, size_t pitch, size_t width, size_t height, cudaMemcpyKind kind)
ALL_FORMS(cudaError_t, cudaMemcpy2DFromArray, ,
          ((struct box){{to, pitch, height}, array_end(from, x, y, 0), width, height, 1}), void *to, size_t pitch,
          cudaArray_const_t from, size_t x, size_t y, size_t width, size_t height, cudaMemcpyKind kind)

struct filling
{
    void *memory;
    int value;
    size_t size;
};

static void fill(void *data)
{
    struct filling *filling = data;

    memset(filling->memory, filling->value, filling->size);
    free(filling);
}

cudaError_t cudaMemsetAsync(void *memory, int value, size_t size, cudaStream_t stream)
{
    struct filling *filling = malloc(sizeof(*filling));

    *filling = (struct filling){memory, value, size};
    enqueue(stream, (struct work){fill, filling});
    return cudaSuccess;
}

CUresult cuMemsetD8Async(CUdeviceptr memory, unsigned char value, size_t size, CUstream stream)
{
    return (CUresult)cudaMemsetAsync((void *)memory, value, size, stream);
}
