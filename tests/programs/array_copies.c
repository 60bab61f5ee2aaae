/*
 * Seeded copies between pageable memory and parts of CUDA arrays, against a model of each array.
 */

#include <stdlib.h>
#include <string.h>

#include "cuda.h"
#include "cuda_runtime_api.h"
#include "test.h"

#define MOST_BYTES ((size_t)16 << 20)
#define GAP 32

enum call
{
    RUNTIME_3D,
    DRIVER_3D,
    RUNTIME_2D,
    RUNTIME_2D_ASYNC,
    DRIVER_2D,
    CALL_COUNT
};

/* In elements. */
struct part
{
    size_t x, y, z, width, height, depth;
};

static CUDA_ARRAY3D_DESCRIPTOR shape;
static CUarray array;
static size_t element;
static unsigned char *host, *model;
static uint64_t seed = 1;

static size_t pitch_of(const struct part *part)
{
    return part->width * element + GAP;
}

static cudaError_t copy_by_runtime(const struct part *part, enum call call, bool is_upload)
{
    size_t pitch = pitch_of(part), x = part->x * element, width = part->width * element, height = part->height;
    cudaMemcpyKind kind = call == RUNTIME_2D_ASYNC ? cudaMemcpyDefault
                          : is_upload              ? cudaMemcpyHostToDevice
                                                   : cudaMemcpyDeviceToHost;
    cudaMemcpy3DParms box = {.extent = {part->width, height, part->depth}, kind};
    cudaArray_t handle = (cudaArray_t)array;

    if (call == RUNTIME_2D)
        return is_upload ? cudaMemcpy2DToArray(handle, x, part->y, host, pitch, width, height, kind)
                         : cudaMemcpy2DFromArray(host, pitch, handle, x, part->y, width, height, kind);
    if (call == RUNTIME_2D_ASYNC)
        return (is_upload ? cudaMemcpy2DToArrayAsync(handle, x, part->y, host, pitch, width, height, kind, NULL)
                          : cudaMemcpy2DFromArrayAsync(host, pitch, handle, x, part->y, width, height, kind, NULL))
                   ?: cudaStreamSynchronize(NULL);
    *(is_upload ? &box.dstArray : &box.srcArray) = handle;
    *(is_upload ? &box.dstPos : &box.srcPos) = (cudaPos){part->x, part->y, part->z};
    *(is_upload ? &box.srcPtr : &box.dstPtr) = (cudaPitchedPtr){host, pitch, width, height};
    return cudaMemcpy3D(&box);
}

#define ENDS(in_array, in_host)                                                                                        \
    .in_array##XInBytes = part->x * element, .in_array##Y = part->y, .in_array##MemoryType = CU_MEMORYTYPE_ARRAY,      \
    .in_array##Array = array, .in_host##MemoryType = CU_MEMORYTYPE_HOST, .in_host##Host = host,                        \
    .in_host##Pitch = pitch_of(part), .WidthInBytes = part->width * element, .Height = part->height
#define BOX(in_array, in_host)                                                                                         \
    &(CUDA_MEMCPY3D)                                                                                                   \
    {                                                                                                                  \
        ENDS(in_array, in_host), .Depth = part->depth, .in_array##Z = part->z, .in_host##Height = part->height         \
    }

static int copy(const struct part *part, enum call call, bool is_upload)
{
    if (call == DRIVER_3D) return cuMemcpy3D_v2(is_upload ? BOX(dst, src) : BOX(src, dst));
    if (call == DRIVER_2D)
        return cuMemcpy2D_v2(is_upload ? &(CUDA_MEMCPY2D){ENDS(dst, src)} : &(CUDA_MEMCPY2D){ENDS(src, dst)});
    return (int)copy_by_runtime(part, call, is_upload);
}

static unsigned char *model_row(const struct part *part, size_t row)
{
    return model +
           (((part->z + row / part->height) * shape.Height + part->y + row % part->height) * shape.Width + part->x) *
               element;
}

static void fill_host(void)
{
    for (size_t i = 0; i < MOST_BYTES / sizeof(uint32_t); i += 5)
        ((uint32_t *)host)[i] = random_below(&seed, UINT32_MAX);
}

static void upload(struct part part, enum call call)
{
    fill_host();
    for (size_t row = 0; row < part.height * part.depth; row++)
        memcpy(model_row(&part, row), host + row * pitch_of(&part), part.width * element);
    succeed(copy(&part, call, true));
}

static void download(struct part part, enum call call)
{
    static const unsigned char untouched[GAP];
    size_t wrong_rows = 0, bytes = part.width * element;

    memset(host, 0, MOST_BYTES);
    succeed(copy(&part, call, false));
    for (size_t row = 0; row < part.height * part.depth; row++)
    {
        const unsigned char *got = host + row * pitch_of(&part);

        wrong_rows += memcmp(got, model_row(&part, row), bytes) != 0 || memcmp(got + bytes, untouched, GAP) != 0;
    }
    ok(!wrong_rows, "call %d gave %zu wrong rows", call, wrong_rows);
}

static struct part random_part(void)
{
    struct part part = {random_below(&seed, 9), random_below(&seed, 9), shape.Depth ? random_below(&seed, 2) : 0};

    part.width = shape.Width - part.x - random_below(&seed, 9);
    part.height = shape.Height - part.y - random_below(&seed, 9);
    part.depth = (shape.Depth ?: 1) - part.z;
    return part;
}

static void test_array(size_t width, size_t height, size_t depth, unsigned int channels)
{
    struct part whole = {.width = width, height, depth ?: 1}, too_low = whole;
    int calls = depth ? RUNTIME_2D : CALL_COUNT;

    shape = (CUDA_ARRAY3D_DESCRIPTOR){width, height, depth, CU_AD_FORMAT_FLOAT, channels};
    element = sizeof(float) * channels;
    if (!succeed(cuArray3DCreate_v2(&array, &shape))) return;
    upload(whole, DRIVER_3D);
    too_low.y = 1;
    for (int call = 0; call < calls; call++)
    {
        upload(random_part(), call);
        download(random_part(), (call + 1) % calls);
        ok(copy(&too_low, call, true), "call %d accepts a copy that ends outside the array", call);
    }
    download(whole, RUNTIME_3D);
}

int main(void)
{
    void *memory;

    host = allocate(MOST_BYTES);
    model = allocate(MOST_BYTES);
    succeed(cudaMalloc(&memory, 1));
    test_array(1100, 900, 0, 1);
    /* Slices that are larger than a chunk, and smaller. */
    test_array(300, 200, 5, 4);
    test_array(100, 90, 90, 2);
    return finish_tests();
}
