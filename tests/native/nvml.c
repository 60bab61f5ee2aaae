/*
 * NVML on a machine with a new GPU, and that of RECORDER_GPU.
 */

#include <stdlib.h>

int nvmlInit_v2(void)
{
    return 0;
}

int nvmlDeviceGetCount_v2(unsigned int *count)
{
    *count = 2;
    return 0;
}

int nvmlDeviceGetHandleByIndex_v2(unsigned int index, const char **capability)
{
    *capability = index ? getenv("RECORDER_GPU") ?: "90" : "120";
    return 0;
}

int nvmlDeviceGetCudaComputeCapability(const char *gpu, int *major, int *minor)
{
    int capability = (int)strtol(gpu, NULL, 10);

    *major = capability / 10;
    *minor = capability % 10;
    return 0;
}
