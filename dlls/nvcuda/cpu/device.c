/*
 * The cpu backend: its one device.
 */

#include <limits.h>
#include <stdio.h>

#include "cpu.h"
#include "core/host_resources.h"

/* The oldest that every supported toolkit accepts: programs refuse a device that is older than they know. */
#define CAPABILITY_MAJOR 7
#define CAPABILITY_MINOR 5

static atomic_bool is_initialized;

CUresult cpu_check_device(CUdevice device)
{
    return !is_initialized ? CUDA_ERROR_NOT_INITIALIZED : device ? CUDA_ERROR_INVALID_DEVICE : CUDA_SUCCESS;
}

CUresult cpu_cuInit(unsigned int Flags)
{
    if (Flags) return CUDA_ERROR_INVALID_VALUE;
    is_initialized = true;
    return CUDA_SUCCESS;
}

CUresult cpu_cuDriverGetVersion(int *driverVersion)
{
    return STORE_RESULT(CUDA_SUCCESS, driverVersion, RELEASE(this_dll.version.major, this_dll.version.minor));
}

CUresult cpu_cuDeviceGet(CUdevice *device, int ordinal)
{
    CUresult result = cpu_check_device(ordinal);

    return STORE_RESULT(result, device, ordinal);
}

CUresult cpu_cuDeviceGetCount(int *count)
{
    CUresult result = cpu_check_device(0);

    return STORE_RESULT(result, count, 1);
}

CUresult cpu_cuDeviceGetName(char *name, int len, CUdevice dev)
{
    CUresult result = name && len > 0 ? cpu_check_device(dev) : CUDA_ERROR_INVALID_VALUE;

    if (!result) snprintf(name, len, "wine-cufft cpu backend");
    return result;
}

CUresult cpu_cuDeviceGetUuid(CUuuid *uuid, CUdevice dev)
{
    CUresult result = cpu_check_device(dev);

    return STORE_RESULT(result, uuid, (CUuuid)CPU_DRIVER_TABLE_ID);
}

CUresult cpu_cuDeviceTotalMem_v2(size_t *bytes, CUdevice dev)
{
    CUresult result = cpu_check_device(dev);

    return STORE_RESULT(result, bytes, host_memory());
}

/* No kernel runs here, but programs divide by the launch limits, so those are a GPU's. */
static int attribute_value(CUdevice_attribute attribute)
{
    switch (attribute)
    {
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR:
        return CAPABILITY_MAJOR;
    case CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR:
        return CAPABILITY_MINOR;
    case CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT:
        return host_processors();
    case CU_DEVICE_ATTRIBUTE_WARP_SIZE:
        return 32;
    case CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Z:
        return 64;
    case CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT:
    case CU_DEVICE_ATTRIBUTE_TEXTURE_PITCH_ALIGNMENT:
        return ALLOCATION_ALIGNMENT;
    case CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK:
    case CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_MULTIPROCESSOR:
    case CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_X:
    case CU_DEVICE_ATTRIBUTE_MAX_BLOCK_DIM_Y:
        return 1024;
    case CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Y:
    case CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_Z:
        return USHRT_MAX;
    case CU_DEVICE_ATTRIBUTE_MAX_GRID_DIM_X:
    case CU_DEVICE_ATTRIBUTE_MAX_PITCH:
        return INT_MAX;
    case CU_DEVICE_ATTRIBUTE_INTEGRATED:
    case CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS:
    case CU_DEVICE_ATTRIBUTE_CAN_USE_STREAM_WAIT_VALUE_NOR:
    case CU_DEVICE_ATTRIBUTE_CAN_MAP_HOST_MEMORY:
    case CU_DEVICE_ATTRIBUTE_UNIFIED_ADDRESSING:
    case CU_DEVICE_ATTRIBUTE_MANAGED_MEMORY:
    case CU_DEVICE_ATTRIBUTE_CONCURRENT_MANAGED_ACCESS:
    case CU_DEVICE_ATTRIBUTE_HOST_REGISTER_SUPPORTED:
    case CU_DEVICE_ATTRIBUTE_CAN_USE_HOST_POINTER_FOR_REGISTERED_MEM:
        return true;
    default:
        return 0;
    }
}

CUresult cpu_cuDeviceGetAttribute(int *pi, CUdevice_attribute attrib, CUdevice dev)
{
    CUresult result =
        constant_name(&type_CUdevice_attribute, attrib) ? cpu_check_device(dev) : CUDA_ERROR_INVALID_VALUE;

    return STORE_RESULT(result, pi, attribute_value(attrib));
}

CUresult cpu_cuDeviceComputeCapability(int *major, int *minor, CUdevice dev)
{
    CUresult result = cpu_cuDeviceGetAttribute(major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, dev);

    return STORE_RESULT(result, minor, CAPABILITY_MINOR);
}

CUresult cpu_cuDeviceCanAccessPeer(int *canAccessPeer, CUdevice dev, CUdevice peerDev)
{
    CUresult result = cpu_check_device(dev ? dev : peerDev);

    return STORE_RESULT(result, canAccessPeer, false);
}

CUresult cpu_cuDeviceGetProperties(CUdevprop *prop, CUdevice dev)
{
#define VALUE(name) attribute_value(CU_DEVICE_ATTRIBUTE_##name)
    const CUdevprop properties = {
        .maxThreadsPerBlock = VALUE(MAX_THREADS_PER_BLOCK),
        .maxThreadsDim = {VALUE(MAX_BLOCK_DIM_X), VALUE(MAX_BLOCK_DIM_Y), VALUE(MAX_BLOCK_DIM_Z)},
        .maxGridSize = {VALUE(MAX_GRID_DIM_X), VALUE(MAX_GRID_DIM_Y), VALUE(MAX_GRID_DIM_Z)},
        .SIMDWidth = VALUE(WARP_SIZE),
        .memPitch = VALUE(MAX_PITCH),
        .textureAlign = VALUE(TEXTURE_ALIGNMENT),
    };

    return STORE_RESULT(cpu_check_device(dev), prop, properties);
}

/* Its attributes put the device at the first address of the bus. */
CUresult cpu_cuDeviceGetPCIBusId(char *pciBusId, int len, CUdevice dev)
{
    CUresult result = pciBusId && len > 0 ? cpu_check_device(dev) : CUDA_ERROR_INVALID_VALUE;

    return result ?: snprintf(pciBusId, len, "0000:00:00.0") < len ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cpu_cuDeviceGetByPCIBusId(CUdevice *dev, const char *pciBusId)
{
    if (!pciBusId || !strchr(pciBusId, ':')) return CUDA_ERROR_INVALID_VALUE;
    return STORE_RESULT(pciBusId[strspn(pciBusId, "0:.")] ? CUDA_ERROR_INVALID_DEVICE : cpu_check_device(0), dev, 0);
}

/* These two need two devices. */
CUresult cpu_cuDeviceGetP2PAttribute(int *value, CUdevice_P2PAttribute attrib, CUdevice srcDevice, CUdevice dstDevice)
{
    return cpu_check_device(0) ?: CUDA_ERROR_INVALID_DEVICE;
}

CUresult cpu_cuDeviceGetP2PAtomicCapabilities(unsigned int *capabilities, const CUatomicOperation *operations,
                                              unsigned int count, CUdevice srcDevice, CUdevice dstDevice)
{
    return cpu_check_device(0) ?: CUDA_ERROR_INVALID_DEVICE;
}

CUresult cpu_cuDeviceGetHostAtomicCapabilities(unsigned int *capabilities, const CUatomicOperation *operations,
                                               unsigned int count, CUdevice dev)
{
    CUresult result = capabilities && operations && count ? cpu_check_device(dev) : CUDA_ERROR_INVALID_VALUE;

    if (!result) memset(capabilities, 0, count * sizeof(*capabilities));
    return result;
}

CUresult cpu_cuDeviceGetExecAffinitySupport(int *pi, CUexecAffinityType type, CUdevice dev)
{
    return STORE_RESULT(cpu_check_device(dev), pi, false);
}

CUresult cpu_cuModuleGetLoadingMode(CUmoduleLoadingMode *mode)
{
    return STORE_RESULT(cpu_check_device(0), mode, CU_MODULE_LAZY_LOADING);
}
