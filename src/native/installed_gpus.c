/*
 * Asks NVML about the host's GPUs. Asking the driver would initialize it, and so fix which of them the program sees.
 */

#include "installed_gpus.h"

#include <dlfcn.h>

#include "library_search.h"
#include "nvml.h"

#define NVML_SONAME "libnvidia-ml.so.1"

#define CALL_NVML(nvml, name, ...)                                                                                     \
    (dlsym(nvml, #name) ? ((__typeof__(name) *)dlsym(nvml, #name))(__VA_ARGS__) : NVML_ERROR_FUNCTION_NOT_FOUND)

static int oldest_of_all(void *nvml)
{
    unsigned int count;
    int oldest = 0, major, minor;
    nvmlDevice_t gpu;

    if (CALL_NVML(nvml, nvmlDeviceGetCount_v2, &count)) return 0;
    /* One that we may not open is none that the program can use. */
    for (unsigned int i = 0; i < count; i++)
        if (!CALL_NVML(nvml, nvmlDeviceGetHandleByIndex_v2, i, &gpu) &&
            !CALL_NVML(nvml, nvmlDeviceGetCudaComputeCapability, gpu, &major, &minor) &&
            (!oldest || major * 10 + minor < oldest))
            oldest = major * 10 + minor;
    return oldest;
}

int oldest_installed_capability(void)
{
    void *nvml = library_open_anywhere(&(struct search){0}, NVML_SONAME);
    int oldest;

    if (!nvml || CALL_NVML(nvml, nvmlInit_v2)) return 0;
    oldest = oldest_of_all(nvml);
    (void)CALL_NVML(nvml, nvmlShutdown);
    return oldest;
}
