/*
 * Kernels that read and write through references, each with a twin that takes an object. No compiler of today knows
 * references, so they are written in PTX.
 */

#pragma once

#include "cuda_runtime_api.h"

enum kernel
{
    FETCH_FLOAT,
    FETCH_INTEGER,
    FETCH_NORMALIZED,
    SAMPLE_1D,
    SAMPLE_2D,
    SAMPLE_2D_NORMALIZED,
    SAMPLE_3D,
    SAMPLE_LAYER,
    SAMPLE_LEVEL,
    SURFACE_UPDATE,
    KERNEL_COUNT
};

/* Each thread takes four words of input, and gives four. */
union words
{
    float reals[4];
    int integers[4];
};

/* The program's variables. The last texture is registered, and no kernel has it. */
extern textureReference textures[KERNEL_COUNT + 1];
extern surfaceReference surface;

void **register_kernels(void);

/* An object of 0 chooses the kernel that uses the reference. */
cudaError_t launch(enum kernel kernel, unsigned long long object, const union words *input, union words *output,
                   int count);
