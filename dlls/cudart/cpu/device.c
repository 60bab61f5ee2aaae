/*
 * The cpu backend: the device, and the registering of kernels.
 */

#include "cpu.h"
#include "native/contexts.h"

/* No work is pending, so every error was returned by its call, and main.c has it. */
cudaError_t cpu_cudaGetLastError(void)
{
    return cudaSuccess;
}

cudaError_t cpu_cudaPeekAtLastError(void)
{
    return cudaSuccess;
}

cudaError_t cpu_cudaDriverGetVersion(int *driverVersion)
{
    return ON_DEVICE(cuDriverGetVersion, driverVersion);
}

cudaError_t cpu_cudaGetDeviceCount(int *count)
{
    return ON_DEVICE(cuDeviceGetCount, count);
}

cudaError_t cpu_cudaSetDevice(int device)
{
    CUcontext primary;
    cudaError_t error = ON_DEVICE(cuDevicePrimaryCtxRetain, &primary, device);

    return error ? error : ON_DEVICE(cuCtxSetCurrent, primary);
}

cudaError_t cpu_cudaSetDeviceFlags(unsigned int flags)
{
    return ON_DEVICE(cuDevicePrimaryCtxSetFlags_v2, 0, flags);
}

cudaError_t cpu_cudaInitDevice(int device, unsigned int deviceFlags, unsigned int flags)
{
    CUcontext primary;
    cudaError_t error = ON_DEVICE(cuDevicePrimaryCtxRetain, &primary, device);

    /* The one flag says whether deviceFlags is meant. */
    return error || !flags ? error : cpu_cudaSetDeviceFlags(deviceFlags);
}

cudaError_t cpu_cudaGetDeviceFlags(unsigned int *flags)
{
    int is_active;
    cudaError_t error = ON_DEVICE(cuDevicePrimaryCtxGetState, 0, flags, &is_active);

    if (!error) *flags |= cudaDeviceMapHost;
    return error;
}

cudaError_t cpu_cudaDeviceReset(void)
{
    return ON_DEVICE(cuDevicePrimaryCtxReset_v2, 0);
}

cudaError_t cpu_cudaChooseDevice(int *device, const cudaDeviceProp *prop)
{
    return prop ? cpu_cudaGetDevice(device) : cudaErrorInvalidValue;
}

cudaError_t cpu_cudaSetValidDevices(int *device_arr, int len)
{
    if (len < 0 || len > 1 || (len && !device_arr)) return cudaErrorInvalidValue;
    return len && device_arr[0] ? cudaErrorInvalidDevice : cudaSuccess;
}

/* The one device is no peer of itself. */
cudaError_t cpu_cudaDeviceEnablePeerAccess(int peerDevice, unsigned int flags)
{
    return peerDevice ? cudaErrorInvalidDevice : cudaErrorPeerAccessUnsupported;
}

cudaError_t cpu_cudaDeviceDisablePeerAccess(int peerDevice)
{
    return peerDevice ? cudaErrorInvalidDevice : cudaErrorPeerAccessNotEnabled;
}

cudaError_t cpu_cudaDeviceGetTexture1DLinearMaxWidth(size_t *maxWidthInElements, const cudaChannelFormatDesc *fmtDesc,
                                                     int device)
{
    CUarray_format format;
    unsigned int count;

    return format_of_channels(fmtDesc, &format, &count)
               ?: ON_DEVICE(cuDeviceGetTexture1DLinearMaxWidth, maxWidthInElements, format, count, device);
}

cudaError_t cpu_cudaExecutionCtxStreamCreate(cudaStream_t *phStream, cudaExecutionContext_t ctx, unsigned int flags,
                                             int priority)
{
    cudaError_t error = ON_DEVICE(cuCtxPushCurrent_v2, (CUcontext)ctx);

    return error ?: (cudaError_t)context_leave((CUresult)cpu_cudaStreamCreateWithPriority(phStream, flags, priority));
}

/* A program that has kernels may still run until it launches one; that is the call to refuse. */
void **cpu___cudaRegisterFatBinary(void *fatCubin)
{
    static void *unused;

    return &unused;
}

void cpu___cudaRegisterFatBinaryEnd(void **fatCubinHandle)
{
}

void cpu___cudaUnregisterFatBinary(void **fatCubinHandle)
{
}

void cpu___cudaRegisterFunction(void **fatCubinHandle, const char *hostFun, char *deviceFun, const char *deviceName,
                                int thread_limit, void *tid, void *bid, dim3 *bDim, dim3 *gDim, int *wSize)
{
}

void cpu___cudaRegisterVar(void **fatCubinHandle, char *hostVar, char *deviceAddress, const char *deviceName, int ext,
                           size_t size, int constant, int global)
{
}
