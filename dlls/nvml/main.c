/*
 * NVML: what only Windows has, and what has another size there.
 */

#include <stdlib.h>
#include <string.h>

#include "nvml_functions.h"

/* Programs expect that a device may lack a feature, but not that the library lacks a function. */
static int translate(int status)
{
    return status == NVML_ERROR_FUNCTION_NOT_FOUND && api_is_on_cpu() ? NVML_ERROR_NOT_SUPPORTED : status;
}

const struct hooks this_hooks = {.translate = translate};

/* The model in which a GPU can also draw, as every GPU can under Linux. CUDA's device properties say the same. */
nvmlReturn_t wrap_nvmlDeviceGetDriverModel(const union functions *native, nvmlDevice_t device,
                                           nvmlDriverModel_t *current, nvmlDriverModel_t *pending)
{
    char name[256];
    nvmlReturn_t result = native->nvmlDeviceGetName(device, name, sizeof(name));

    if (result) return result;
    if (current) *current = NVML_DRIVER_WDDM;
    if (pending) *pending = NVML_DRIVER_WDDM;
    return current || pending ? NVML_SUCCESS : NVML_ERROR_INVALID_ARGUMENT;
}

nvmlReturn_t wrap_nvmlDeviceGetDriverModel_v2(const union functions *native, nvmlDevice_t device,
                                              nvmlDriverModel_t *current, nvmlDriverModel_t *pending)
{
    return wrap_nvmlDeviceGetDriverModel(native, device, current, pending);
}

/* The program's set of bits has words of 32, and the library's of 64. Their bytes are in the same order. */
#define ASK_FOR_SET(function, device, words, set, ...)                                                                 \
    ({                                                                                                                 \
        unsigned int wide_words = (words) / 2 + (words) % 2;                                                           \
        uint64_t *wide = (set) ? calloc(wide_words + 1, sizeof(*wide)) : NULL;                                         \
        nvmlReturn_t result = (set) && !wide ? NVML_ERROR_MEMORY : function(device, wide_words, wide, ##__VA_ARGS__);  \
                                                                                                                       \
        if (!result && wide) memcpy(set, wide, (words) * sizeof(uint32_t));                                            \
        free(wide);                                                                                                    \
        result;                                                                                                        \
    })

nvmlReturn_t wrap_nvmlDeviceGetCpuAffinity(const union functions *native, nvmlDevice_t device, unsigned int cpuSetSize,
                                           void *cpuSet)
{
    return ASK_FOR_SET(native->nvmlDeviceGetCpuAffinity, device, cpuSetSize, cpuSet);
}

nvmlReturn_t wrap_nvmlDeviceGetCpuAffinityWithinScope(const union functions *native, nvmlDevice_t device,
                                                      unsigned int cpuSetSize, void *cpuSet, unsigned int scope)
{
    return ASK_FOR_SET(native->nvmlDeviceGetCpuAffinityWithinScope, device, cpuSetSize, cpuSet, scope);
}

nvmlReturn_t wrap_nvmlDeviceGetMemoryAffinity(const union functions *native, nvmlDevice_t device,
                                              unsigned int nodeSetSize, void *nodeSet, unsigned int scope)
{
    return ASK_FOR_SET(native->nvmlDeviceGetMemoryAffinity, device, nodeSetSize, nodeSet, scope);
}

nvmlReturn_t wrap_nvmlDeviceGetLastBBXFlushTime(const union functions *native, nvmlDevice_t device,
                                                unsigned long long *timestamp, void *durationUs)
{
    uint64_t wide = 0;
    nvmlReturn_t result = native->nvmlDeviceGetLastBBXFlushTime(device, timestamp, durationUs ? &wide : NULL);

    if (!result && durationUs) *(uint32_t *)durationUs = wide < UINT32_MAX ? wide : UINT32_MAX;
    return result;
}
