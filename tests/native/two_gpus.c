/*
 * Stands for libcuda.so.1, libcudart.so.13 and libnvidia-ml.so.1, on a machine with two GPUs. Each byte of a GPU's
 * UUID is its number plus 0x11. Like NVIDIA's, this driver starts only if there is a gap among the low addresses.
 */

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include <cuda.h>
#include <cuda_runtime_api.h>
#include <nvml.h>

#include "core/low_addresses.h"

CUresult cuInit(unsigned int Flags)
{
    return find_room_for_driver() ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

CUresult cuDriverGetVersion(int *driverVersion)
{
    *driverVersion = 13000;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetCount(int *count)
{
    *count = 2;
    return CUDA_SUCCESS;
}

CUresult cuDeviceGetUuid(CUuuid *uuid, CUdevice dev)
{
    memset(uuid, 0x11 + dev, sizeof(*uuid));
    return dev < 2 ? CUDA_SUCCESS : CUDA_ERROR_INVALID_DEVICE;
}

/* NVIDIA's runtime, too, writes all of Linux's struct, which is the longer. */
cudaError_t cudaPointerGetAttributes(cudaPointerAttributes *attributes, const void *ptr)
{
    memset(attributes, 0, sizeof(native_cudaPointerAttributes));
    attributes->device = 1;
    return cudaSuccess;
}

nvmlReturn_t nvmlDeviceGetName(nvmlDevice_t device, char *name, unsigned int length)
{
    return device ? NVML_SUCCESS : NVML_ERROR_INVALID_ARGUMENT;
}

/* The bytes of the set count from 1. */
nvmlReturn_t nvmlDeviceGetCpuAffinity(nvmlDevice_t device, unsigned int cpuSetSize, void *cpuSet)
{
    for (size_t i = 0; cpuSet && i < cpuSetSize * sizeof(unsigned long); i++)
        ((unsigned char *)cpuSet)[i] = i + 1;
    return cpuSet ? NVML_SUCCESS : NVML_ERROR_INVALID_ARGUMENT;
}

nvmlReturn_t nvmlDeviceGetMemoryAffinity(nvmlDevice_t device, unsigned int nodeSetSize, void *nodeSet,
                                         unsigned int scope)
{
    return scope == 1 ? nvmlDeviceGetCpuAffinity(device, nodeSetSize, nodeSet) : NVML_ERROR_NOT_SUPPORTED;
}

nvmlReturn_t nvmlDeviceGetLastBBXFlushTime(nvmlDevice_t device, unsigned long long *timestamp, void *durationUs)
{
    *timestamp = 5;
    *(unsigned long *)durationUs = 6;
    return NVML_SUCCESS;
}

/* The first process of the machine, and this one. */
nvmlReturn_t nvmlDeviceGetComputeRunningProcesses_v3(nvmlDevice_t device, unsigned int *infoCount,
                                                     nvmlProcessInfo_t *infos)
{
    *infoCount = 2;
    infos[0] = (nvmlProcessInfo_t){1, 100};
    infos[1] = (nvmlProcessInfo_t){getpid(), 200};
    return NVML_SUCCESS;
}

nvmlReturn_t nvmlSystemGetProcessName(unsigned int pid, char *name, unsigned int length)
{
    snprintf(name, length, pid == (unsigned int)getpid() ? "this" : "else");
    return NVML_SUCCESS;
}
