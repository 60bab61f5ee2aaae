/*
 * The cpu backend: arrays, which here are plain memory without padding.
 */

#include <stdlib.h>
#include <string.h>

#include "core/host_resources.h"
#include "core/log.h"
#include "cpu.h"
#include "staging/arrays.h"

#define LAYERED 1
#define CUBEMAP 4
#define SERVED_FLAGS 0xf /* those two, surfaces and gathering; the others are for sparse arrays and graphics */
#define MAX_LEVELS 64

struct array
{
    struct resource resource;
    struct array_view view; /* a mipmapped array has no memory of its own */
    CUarray levels[MAX_LEVELS];
    bool is_level;
};

struct handle_table cpu_arrays = HANDLE_TABLE_INITIALIZER;

static size_t element_bytes(CUarray_format format, unsigned int channels)
{
    return channels == 1 || channels == 2 || channels == 4 ? channel_bytes(format) * channels : 0;
}

static CUresult check_description(const CUDA_ARRAY3D_DESCRIPTOR *shape)
{
    if (!shape || !shape->Width || (shape->Depth && !shape->Height && !(shape->Flags & LAYERED)))
        return CUDA_ERROR_INVALID_VALUE;
    if (shape->Format > CU_AD_FORMAT_FLOAT || shape->Flags & ~SERVED_FLAGS)
    {
        ERR_ONCE("the cpu backend has no sparse, compressed, packed or planar arrays; set WINECUFFT_BACKEND=cuda");
        return CUDA_ERROR_NOT_SUPPORTED;
    }
    if (shape->Flags & CUBEMAP && (shape->Width != shape->Height || !shape->Depth || shape->Depth % 6))
        return CUDA_ERROR_INVALID_VALUE;
    return element_bytes(shape->Format, shape->NumChannels) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

static void free_array(struct object *object)
{
    free(((struct array *)object)->view.memory);
}

static CUresult add(const struct array *model, void *handle)
{
    CUcontext context;
    CUresult result = handle ? cpu_current_context(&context) : CUDA_ERROR_INVALID_VALUE;
    uintptr_t key = cpu_new_handle();
    struct array *array = result ? NULL : object_new(sizeof(*array), key, free_array);

    if (!array)
    {
        free(model->view.memory);
        return result ?: CUDA_ERROR_OUT_OF_MEMORY;
    }
    array->resource.context = context;
    memcpy(&array->view, &model->view, sizeof(*array) - offsetof(struct array, view));
    if (!table_add(&cpu_arrays, array)) return CUDA_ERROR_OUT_OF_MEMORY;
    memcpy(handle, &key, sizeof(key));
    return CUDA_SUCCESS;
}

static CUresult create(CUarray *handle, const CUDA_ARRAY3D_DESCRIPTOR *shape, bool is_level)
{
    struct array model = {.view = {*shape, element_bytes(shape->Format, shape->NumChannels)}, .is_level = is_level};
    size_t size;

    if (__builtin_mul_overflow(shape->Width, model.view.element_size, &size) ||
        __builtin_mul_overflow(size, shape->Height ?: 1, &size) ||
        __builtin_mul_overflow(size, shape->Depth ?: 1, &size) || size > host_memory() ||
        !(model.view.memory = calloc(1, size)))
        return CUDA_ERROR_OUT_OF_MEMORY;
    return add(&model, handle);
}

static CUresult read_array(const void *handle, bool is_mipmapped, struct array *copy)
{
    struct array *array = table_get(&cpu_arrays, (uintptr_t)handle);
    bool is_right = array && !array->view.memory == is_mipmapped;

    if (is_right) memcpy(&copy->view, &array->view, sizeof(*array) - offsetof(struct array, view));
    object_release(array);
    return is_right ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;
}

CUresult cpu_view_array(CUarray handle, struct array_view *view)
{
    struct array array;
    CUresult result = read_array(handle, false, &array);

    return STORE_RESULT(result, view, array.view);
}

CUresult cpu_cuArray3DCreate_v2(CUarray *pHandle, const CUDA_ARRAY3D_DESCRIPTOR *pAllocateArray)
{
    return check_description(pAllocateArray) ?: create(pHandle, pAllocateArray, false);
}

CUresult cpu_cuArrayCreate_v2(CUarray *pHandle, const CUDA_ARRAY_DESCRIPTOR *p)
{
    return cpu_cuArray3DCreate_v2(
        pHandle, p ? &(CUDA_ARRAY3D_DESCRIPTOR){p->Width, p->Height, 0, p->Format, p->NumChannels} : NULL);
}

CUresult cpu_cuArray3DGetDescriptor_v2(CUDA_ARRAY3D_DESCRIPTOR *pArrayDescriptor, CUarray hArray)
{
    struct array_view view;
    CUresult result = cpu_view_array(hArray, &view);

    return STORE_RESULT(result, pArrayDescriptor, view.shape);
}

CUresult cpu_cuArrayGetDescriptor_v2(CUDA_ARRAY_DESCRIPTOR *pArrayDescriptor, CUarray hArray)
{
    CUDA_ARRAY3D_DESCRIPTOR shape;
    CUresult result = cpu_cuArray3DGetDescriptor_v2(&shape, hArray)
                          ?: shape.Depth ? CUDA_ERROR_INVALID_VALUE
                                         : CUDA_SUCCESS;

    return STORE_RESULT(result, pArrayDescriptor,
                        ((CUDA_ARRAY_DESCRIPTOR){shape.Width, shape.Height, shape.Format, shape.NumChannels}));
}

/* Only a planar format has planes. */
CUresult cpu_cuArrayGetPlane(CUarray *pPlaneArray, CUarray hArray, unsigned int planeIdx)
{
    return cpu_view_array(hArray, NULL);
}

CUresult cpu_cuArrayDestroy(CUarray hArray)
{
    struct array array;
    CUresult result = read_array(hArray, false, &array) ?: array.is_level ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS;

    if (!result) object_release(table_take(&cpu_arrays, (uintptr_t)hArray));
    return result;
}

static void destroy_levels(const struct array *mipmapped)
{
    for (size_t i = 0; i < MAX_LEVELS && mipmapped->levels[i]; i++)
        object_release(table_take(&cpu_arrays, (uintptr_t)mipmapped->levels[i]));
}

/* Returns whether anything was left to halve. */
static bool halve(CUDA_ARRAY3D_DESCRIPTOR *shape)
{
    size_t *sizes[] = {&shape->Width, &shape->Height, &shape->Depth};
    bool has_shrunk = false;

    for (int i = 0; i < (shape->Flags & (LAYERED | CUBEMAP) ? 2 : 3); i++)
    {
        has_shrunk |= *sizes[i] > 1;
        *sizes[i] = *sizes[i] > 1 ? *sizes[i] / 2 : *sizes[i];
    }
    return has_shrunk;
}

CUresult cpu_cuMipmappedArrayCreate(CUmipmappedArray *pHandle, const CUDA_ARRAY3D_DESCRIPTOR *pMipmappedArrayDesc,
                                    unsigned int numMipmapLevels)
{
    CUresult result = check_description(pMipmappedArrayDesc);
    CUDA_ARRAY3D_DESCRIPTOR shape;
    struct array model = {0};
    unsigned int level = 0;

    if (result) return result;
    shape = *pMipmappedArrayDesc;
    do
        result = create(&model.levels[level], &shape, true);
    while (!result && ++level < numMipmapLevels && halve(&shape));
    if (result || (result = add(&model, (void *)pHandle))) destroy_levels(&model);
    return result;
}

CUresult cpu_cuMipmappedArrayGetLevel(CUarray *pLevelArray, CUmipmappedArray hMipmappedArray, unsigned int level)
{
    struct array array;
    CUresult result = read_array(hMipmappedArray, true, &array)
                          ?: level < MAX_LEVELS && array.levels[level] ? CUDA_SUCCESS
                                                                       : CUDA_ERROR_INVALID_VALUE;

    return STORE_RESULT(result, pLevelArray, array.levels[level]);
}

CUresult cpu_cuMipmappedArrayDestroy(CUmipmappedArray hMipmappedArray)
{
    struct array array;
    CUresult result = read_array(hMipmappedArray, true, &array);

    if (result) return result;
    destroy_levels(&array);
    object_release(table_take(&cpu_arrays, (uintptr_t)hMipmappedArray));
    return CUDA_SUCCESS;
}

CUresult cpu_cuDeviceGetTexture1DLinearMaxWidth(size_t *maxWidthInElements, CUarray_format format,
                                                unsigned int numChannels, CUdevice dev)
{
    int width = 0;
    CUresult result = element_bytes(format, numChannels)
                          ? cpu_cuDeviceGetAttribute(&width, CU_DEVICE_ATTRIBUTE_MAXIMUM_TEXTURE1D_LINEAR_WIDTH, dev)
                          : CUDA_ERROR_INVALID_VALUE;

    return STORE_RESULT(result, maxWidthInElements, width);
}
