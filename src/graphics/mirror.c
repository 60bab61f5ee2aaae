/*
 * CUDA's copy of a Direct3D resource, and the copying between the two.
 */

#include "mirror.h"

#include <stdlib.h>

#include "core/log.h"

#define ARRAY_FOR_SURFACES 2
#define ARRAY_FOR_GATHERING 8

CUresult mirror_allocate(struct mirror *mirror, bool is_gathered)
{
    CUDA_ARRAY3D_DESCRIPTOR shape = mirror->shape.largest;
    CUresult result = CUDA_SUCCESS;

    if (!shape.NumChannels) return driver()->cuMemAlloc_v2(&mirror->buffer, shape.Width);
    if (!(mirror->slices = calloc(mirror->shape.slices, sizeof(CUmipmappedArray)))) return CUDA_ERROR_OUT_OF_MEMORY;
    /* Programs write to surfaces without having asked for that. */
    shape.Flags = ARRAY_FOR_SURFACES | (is_gathered ? ARRAY_FOR_GATHERING : 0);
    for (unsigned int i = 0; i < mirror->shape.slices && !result; i++)
        result = driver()->cuMipmappedArrayCreate(&mirror->slices[i], &shape, mirror->shape.levels);
    return result;
}

void mirror_free(struct mirror *mirror)
{
    if (mirror->buffer) driver()->cuMemFree_v2(mirror->buffer);
    for (unsigned int i = 0; mirror->slices && i < mirror->shape.slices && mirror->slices[i]; i++)
        driver()->cuMipmappedArrayDestroy(mirror->slices[i]);
}

static size_t at_level(size_t size, unsigned int level)
{
    return size >> level ?: 1;
}

static CUresult copy_level(const struct mirror *mirror, unsigned int part, const struct pixels *pixels,
                           bool is_download, CUstream stream)
{
    const struct resource_shape *shape = &mirror->shape;
    unsigned int level = part % shape->levels;
    CUDA_MEMCPY3D copy = {
        .WidthInBytes = at_level(shape->largest.Width, level) * shape->element_size,
        .Height = at_level(shape->largest.Height, level),
        .Depth = at_level(shape->largest.Depth, level),
    };
    /* Direct3D promises a pitch only where there is a second row or plane. */
    size_t pitch = shape->largest.Height ? pixels->row_pitch : copy.WidthInBytes;
    size_t rows = shape->largest.Depth ? pixels->depth_pitch / pitch : copy.Height;
    CUresult result = driver()->cuMipmappedArrayGetLevel(is_download ? &copy.srcArray : &copy.dstArray,
                                                         mirror->slices[part / shape->levels], level);

    copy.srcMemoryType = is_download ? CU_MEMORYTYPE_ARRAY : CU_MEMORYTYPE_HOST;
    copy.dstMemoryType = is_download ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_ARRAY;
    copy.srcHost = copy.dstHost = pixels->data;
    copy.srcPitch = copy.dstPitch = pitch;
    copy.srcHeight = copy.dstHeight = rows;
    return result ?: driver()->cuMemcpy3DAsync_v2(&copy, stream);
}

static CUresult copy_part(const struct mirror *mirror, unsigned int part, bool is_download, CUstream stream)
{
    size_t size = mirror->shape.largest.Width;
    struct pixels pixels;
    CUresult result;

    if (!direct3d_lock(mirror->direct3d, part, is_download, &pixels))
    {
        ERR_ONCE("Direct3D does not let us reach a registered resource; its device may have been lost");
        return is_download ? CUDA_ERROR_UNMAP_FAILED : CUDA_ERROR_MAP_FAILED;
    }
    if (mirror->slices)
        result = copy_level(mirror, part, &pixels, is_download, stream);
    else if (is_download)
        result = driver()->cuMemcpyDtoHAsync_v2(pixels.data, mirror->buffer, size, stream);
    else
        result = driver()->cuMemcpyHtoDAsync_v2(mirror->buffer, pixels.data, size, stream);
    if (!result) result = driver()->cuStreamSynchronize(stream);
    direct3d_unlock(mirror->direct3d, part, is_download);
    return result;
}

static CUresult copy_parts(const struct mirror *mirror, bool is_download, CUstream stream)
{
    CUresult result = CUDA_SUCCESS;

    for (unsigned int part = 0; part < mirror->shape.levels * mirror->shape.slices && !result; part++)
        result = copy_part(mirror, part, is_download, stream);
    return result;
}

CUresult mirror_from_direct3d(const struct mirror *mirror, CUstream stream)
{
    direct3d_fetch(mirror->direct3d);
    return copy_parts(mirror, false, stream);
}

CUresult mirror_to_direct3d(const struct mirror *mirror, CUstream stream)
{
    CUresult result = copy_parts(mirror, true, stream);

    if (!result) direct3d_store(mirror->direct3d);
    return result;
}
