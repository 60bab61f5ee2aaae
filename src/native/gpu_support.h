/*
 * What the host's driver and first GPU support. Each function takes the driver's dlopen handle, or NULL.
 */

#pragma once

#include <dlfcn.h>

#include "cuda.h"
#include "core/description.h"
#include "library_search.h"

#define DRIVER_SONAME "libcuda.so.1"
#define DRIVER_PROBE "cuDriverGetVersion"
#define CPU_ADVICE "; with no NVIDIA GPU, set WINECUFFT_BACKEND=cpu"

/* Calls a function of the driver by name, failing if this driver lacks it. */
#define CALL_DRIVER(driver, name, ...)                                                                                 \
    (dlsym(driver, #name) ? ((__typeof__(name) *)dlsym(driver, #name))(__VA_ARGS__) : CUDA_ERROR_NOT_FOUND)

/* The newest release that the driver runs, or 0 if that is unknown. */
int driver_release(void *driver);

/* As 75 for 7.5, or 0 if that is unknown. These initialize the driver. */
int device_capability(void *driver, int device);
int gpu_capability(void *driver);

/* The oldest GPU that a release still supports, and the first release that supported a GPU. */
int oldest_capability(int release);
int first_release_for(int capability);

/* These add the cause and the remedy, if there is a problem. The second initializes the driver. */
void explain_missing_driver(const struct search *search, struct text *problem);
void explain_idle_driver(void *driver, struct text *problem);

/* Adds why an open library may not run here, if there is a reason. It initializes the driver. */
bool explain_unsuitable(void *driver, const struct generation *generation, void *library, struct text *problem);
