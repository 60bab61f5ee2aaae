/*
 * What the host's driver and first GPU support.
 */

#include "gpu_support.h"

int driver_release(void *driver)
{
    int release;

    return driver && !CALL_DRIVER(driver, cuDriverGetVersion, &release) ? release : 0;
}

int device_capability(void *driver, int device)
{
    int major, minor;

    if (!driver || CALL_DRIVER(driver, cuInit, 0) ||
        CALL_DRIVER(driver, cuDeviceGetAttribute, &major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device) ||
        CALL_DRIVER(driver, cuDeviceGetAttribute, &minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device))
        return 0;
    return major * 10 + minor;
}

int gpu_capability(void *driver)
{
    return device_capability(driver, 0);
}

static int oldest_capability(const struct generation *generation)
{
    int major = RELEASE_MAJOR(generation->releases.first);

    return major >= 13 ? 75 : major == 12 ? 50 : 0;
}

bool suits_driver(void *driver, const struct generation *generation)
{
    int release = driver_release(driver);

    return !release || release >= generation->releases.first;
}

bool suits_gpu(void *driver, const struct generation *generation)
{
    int capability = gpu_capability(driver);

    return !capability || capability >= oldest_capability(generation);
}

void explain_missing_driver(const struct search *search, struct text *problem)
{
    library_explain(search, DRIVER_SONAME, "NVIDIA's Linux driver", problem);
    text_add(problem, CPU_ADVICE);
}

void explain_idle_driver(void *driver, struct text *problem)
{
    CUresult result = CALL_DRIVER(driver, cuInit, 0);

    if (result)
        text_printf(problem,
                    "the NVIDIA driver %s (cuInit returned %d); check nvidia-smi and CUDA_VISIBLE_DEVICES" CPU_ADVICE,
                    result == CUDA_ERROR_NO_DEVICE ? "finds no GPU" : "does not start", result);
}

void explain_unsuitable(void *driver, const struct generation *generation, const char *title, struct text *problem)
{
    int release = driver_release(driver), capability = gpu_capability(driver);

    if (!suits_driver(driver, generation))
        text_printf(problem,
                    "%s needs a driver for CUDA %d, and this one runs up to CUDA %d.%d; update the driver, or "
                    "install an older %s",
                    generation->soname, RELEASE_MAJOR(generation->releases.first), RELEASE_MAJOR(release),
                    RELEASE_MINOR(release), title);
    else if (!suits_gpu(driver, generation))
        text_printf(problem,
                    "%s does not support this GPU, of compute capability %d.%d; install an older %s, and name "
                    "its folder in WINECUFFT_LIBRARY_PATH",
                    generation->soname, capability / 10, capability % 10, title);
}
