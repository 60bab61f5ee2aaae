/*
 * The runtime of the cpu backend. Most of its calls are the driver's under another name, as the spec says.
 */

#pragma once

#include "../cudart.h"
#include "native/cpu_driver.h"

/* copy.c. The runtime counts an array's width in elements, and the driver in bytes. */
cudaError_t copy_for_driver(const cudaMemcpy3DParms *copy, CUDA_MEMCPY3D *converted);
cudaError_t copy_for_runtime(const CUDA_MEMCPY3D *copy, cudaMemcpy3DParms *converted);
