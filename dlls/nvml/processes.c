/*
 * The driver knows processes by their Linux ids. A program looks for itself by its Windows id, so that one is changed.
 */

#include <unistd.h>

#include "core/platform.h"
#include "nvml_functions.h"

/* Each entry begins with the id. */
static nvmlReturn_t name_this_process(nvmlReturn_t result, const unsigned int *count, void *entries, size_t size)
{
    unsigned int on_linux = getpid();

    for (unsigned int i = 0; !result && entries && i < *count; i++)
    {
        unsigned int *id = (unsigned int *)((char *)entries + i * size);

        if (*id == on_linux) *id = platform_process_id();
    }
    return result;
}

#define WRAP_LIST(function, type)                                                                                      \
    nvmlReturn_t wrap_##function(const union functions *native, nvmlDevice_t device, unsigned int *infoCount,          \
                                 __typeof__(type) *infos)                                                              \
    {                                                                                                                  \
        return name_this_process(native->function(device, infoCount, infos), infoCount, infos, sizeof(*infos));        \
    }

#define WRAP_LISTS(kind)                                                                                               \
    WRAP_LIST(nvmlDeviceGet##kind##RunningProcesses, nvmlProcessInfo_v1_t)                                             \
    WRAP_LIST(nvmlDeviceGet##kind##RunningProcesses_v2, nvmlProcessInfo_v2_t)                                          \
    WRAP_LIST(nvmlDeviceGet##kind##RunningProcesses_v3, nvmlProcessInfo_t)

WRAP_LISTS(Compute)
WRAP_LISTS(Graphics)
WRAP_LISTS(MPSCompute)

nvmlReturn_t wrap_nvmlDeviceGetProcessUtilization(const union functions *native, nvmlDevice_t device,
                                                  nvmlProcessUtilizationSample_t *utilization,
                                                  unsigned int *processSamplesCount,
                                                  unsigned long long lastSeenTimeStamp)
{
    return name_this_process(
        native->nvmlDeviceGetProcessUtilization(device, utilization, processSamplesCount, lastSeenTimeStamp),
        processSamplesCount, utilization, sizeof(*utilization));
}

nvmlReturn_t wrap_nvmlSystemGetProcessName(const union functions *native, unsigned int pid, char *name,
                                           unsigned int length)
{
    return native->nvmlSystemGetProcessName(pid == platform_process_id() ? (unsigned int)getpid() : pid, name, length);
}
