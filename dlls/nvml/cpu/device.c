/*
 * The cpu backend: its one device, as nvcuda.dll describes it.
 */

#include <stdio.h>
#include <string.h>

#include "native/cpu_driver.h"
#include "nvml_functions.h"

/* The branch of NVIDIA's driver that came with the CUDA release which the backend plays. */
#define DRIVER_RELEASE "620.00"
#define MEMORY_V2 (sizeof(nvmlMemory_v2_t) | 2 << 24)
#define UUID_TEXT_SIZE sizeof("GPU-00000000-0000-0000-0000-000000000000")
#define THE_DEVICE ((nvmlDevice_t)&users)

static atomic_uint users;

static nvmlReturn_t check(bool are_arguments_right)
{
    return !users ? NVML_ERROR_UNINITIALIZED : are_arguments_right ? NVML_SUCCESS : NVML_ERROR_INVALID_ARGUMENT;
}

#define TELL(is_right, pointer, value) (check((is_right) && (pointer)) ?: (*(pointer) = (value), NVML_SUCCESS))

static nvmlReturn_t tell_text(bool is_right, char *buffer, unsigned int size, const char *text)
{
    nvmlReturn_t result = check(is_right && buffer)
                              ?: strlen(text) < size ? NVML_SUCCESS
                                                     : NVML_ERROR_INSUFFICIENT_SIZE;

    if (!result) snprintf(buffer, size, "%s", text);
    return result;
}

nvmlReturn_t cpu_nvmlInit_v2(void)
{
    if (driver()->cuInit(0)) return NVML_ERROR_DRIVER_NOT_LOADED;
    users++;
    return NVML_SUCCESS;
}

nvmlReturn_t cpu_nvmlInitWithFlags(unsigned int flags)
{
    return cpu_nvmlInit_v2();
}

nvmlReturn_t cpu_nvmlShutdown(void)
{
    unsigned int count = users;

    while (count && !atomic_compare_exchange_weak(&users, &count, count - 1))
        continue;
    return count ? NVML_SUCCESS : NVML_ERROR_UNINITIALIZED;
}

nvmlReturn_t cpu_nvmlSystemGetDriverVersion(char *version, unsigned int length)
{
    return tell_text(true, version, length, DRIVER_RELEASE);
}

nvmlReturn_t cpu_nvmlSystemGetNVMLVersion(char *version, unsigned int length)
{
    char text[32];

    snprintf(text, sizeof(text), "%d." DRIVER_RELEASE, this_dll.version.major);
    return tell_text(true, version, length, text);
}

/* As with NVIDIA's, this needs no start. */
nvmlReturn_t cpu_nvmlSystemGetCudaDriverVersion(int *cudaDriverVersion)
{
    if (!cudaDriverVersion) return NVML_ERROR_INVALID_ARGUMENT;
    return DRIVER_FUNCTION(cuDriverGetVersion)(cudaDriverVersion) ? NVML_ERROR_DRIVER_NOT_LOADED : NVML_SUCCESS;
}

nvmlReturn_t cpu_nvmlDeviceGetCount_v2(unsigned int *deviceCount)
{
    return TELL(true, deviceCount, 1);
}

nvmlReturn_t cpu_nvmlDeviceGetIndex(nvmlDevice_t device, unsigned int *index)
{
    return TELL(device == THE_DEVICE, index, 0);
}

nvmlReturn_t cpu_nvmlDeviceGetHandleByIndex_v2(unsigned int index, nvmlDevice_t *device)
{
    return TELL(!index, device, THE_DEVICE);
}

static char *spell_uuid(char text[UUID_TEXT_SIZE])
{
    unsigned char bytes[sizeof(CUuuid)] = {0};
    char *end = stpcpy(text, "GPU");

    driver()->cuDeviceGetUuid((CUuuid *)bytes, 0);
    for (size_t i = 0; i < sizeof(bytes); i++)
        end += sprintf(end, !i || (i >= 4 && i <= 10 && i % 2 == 0) ? "-%02x" : "%02x", bytes[i]);
    return text;
}

nvmlReturn_t cpu_nvmlDeviceGetUUID(nvmlDevice_t device, char *uuid, unsigned int length)
{
    return tell_text(device == THE_DEVICE, uuid, length, spell_uuid((char[UUID_TEXT_SIZE]){0}));
}

nvmlReturn_t cpu_nvmlDeviceGetHandleByUUID(const char *uuid, nvmlDevice_t *device)
{
    if (users && uuid && strcasecmp(uuid, spell_uuid((char[UUID_TEXT_SIZE]){0})) != 0) return NVML_ERROR_NOT_FOUND;
    return TELL(uuid, device, THE_DEVICE);
}

nvmlReturn_t cpu_nvmlDeviceGetHandleByPciBusId_v2(const char *pciBusId, nvmlDevice_t *device)
{
    CUresult found = DRIVER_FUNCTION(cuDeviceGetByPCIBusId)(&(CUdevice){0}, pciBusId);

    return users && found == CUDA_ERROR_INVALID_DEVICE ? NVML_ERROR_NOT_FOUND : TELL(!found, device, THE_DEVICE);
}

/* The older struct ends before the longer name. */
nvmlReturn_t cpu_nvmlDeviceGetPciInfo_v2(nvmlDevice_t device, nvmlPciInfo_t *pci)
{
    nvmlReturn_t result = check(device == THE_DEVICE && pci);

    if (result) return result;
    memset(pci, 0, offsetof(nvmlPciInfo_t, busId));
    DRIVER_FUNCTION(cuDeviceGetPCIBusId)(pci->busIdLegacy, sizeof(pci->busIdLegacy), 0);
    return NVML_SUCCESS;
}

nvmlReturn_t cpu_nvmlDeviceGetPciInfo_v3(nvmlDevice_t device, nvmlPciInfo_t *pci)
{
    nvmlReturn_t result = cpu_nvmlDeviceGetPciInfo_v2(device, pci);

    if (!result) snprintf(pci->busId, sizeof(pci->busId), "%08X:%02X:%02X.0", pci->domain, pci->bus, pci->device);
    return result;
}

nvmlReturn_t cpu_nvmlDeviceGetName(nvmlDevice_t device, char *name, unsigned int length)
{
    char text[64] = "";

    driver()->cuDeviceGetName(text, sizeof(text), 0);
    return tell_text(device == THE_DEVICE, name, length, text);
}

nvmlReturn_t cpu_nvmlDeviceGetCudaComputeCapability(nvmlDevice_t device, int *major, int *minor)
{
    nvmlReturn_t result = check(device == THE_DEVICE && major && minor);

    if (!result) DRIVER_FUNCTION(cuDeviceComputeCapability)(major, minor, 0);
    return result;
}

nvmlReturn_t cpu_nvmlDeviceGetMemoryInfo(nvmlDevice_t device, nvmlMemory_t *memory)
{
    size_t total = 0, unused = 0;

    /* Our driver gives these even as it complains of having no context. */
    driver()->cuMemGetInfo_v2(&unused, &total);
    return TELL(device == THE_DEVICE, memory, ((nvmlMemory_t){total, unused, total - unused}));
}

nvmlReturn_t cpu_nvmlDeviceGetMemoryInfo_v2(nvmlDevice_t device, nvmlMemory_v2_t *memory)
{
    nvmlMemory_t plain = {0};
    nvmlReturn_t result = cpu_nvmlDeviceGetMemoryInfo(device, memory ? &plain : NULL);

    if (result || !memory) return result;
    if (memory->version != MEMORY_V2) return NVML_ERROR_ARGUMENT_VERSION_MISMATCH;
    *memory = (nvmlMemory_v2_t){MEMORY_V2, plain.total, 0, plain.free, plain.used};
    return NVML_SUCCESS;
}
