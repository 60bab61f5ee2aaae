/*
 * CUDA's copy of a Direct3D resource. Its context must be current for all of these.
 */

#pragma once

#include "native/driver_calls.h"
#include "win/graphics.h"

struct mirror
{
    struct direct3d_resource *direct3d;
    struct resource_shape shape;
    CUdeviceptr buffer;
    CUmipmappedArray *slices; /* of a texture; CUDA has no way to hand out one layer of an array */
};

/* After a failure, mirror_free is still due. */
CUresult mirror_allocate(struct mirror *mirror, bool is_gathered);
void mirror_free(struct mirror *mirror);

/* Each returns when its copy is done, behind the stream's earlier work. */
CUresult mirror_from_direct3d(const struct mirror *mirror, CUstream stream);
CUresult mirror_to_direct3d(const struct mirror *mirror, CUstream stream);
