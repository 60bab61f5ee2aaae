/*
 * The cpu backend: the device, its streams and its events.
 */

#include "cpu.h"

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
    return ON_DEVICE(cuDriverGetVersion(driverVersion));
}

cudaError_t cpu_cudaGetDeviceCount(int *count)
{
    return ON_DEVICE(cuDeviceGetCount(count));
}

cudaError_t cpu_cudaGetDevice(int *device)
{
    return ON_DEVICE(cuDeviceGet(device, 0));
}

cudaError_t cpu_cudaSetDevice(int device)
{
    CUcontext primary;
    cudaError_t error = ON_DEVICE(cuDevicePrimaryCtxRetain(&primary, device));

    return error ? error : ON_DEVICE(cuCtxSetCurrent(primary));
}

cudaError_t cpu_cudaSetDeviceFlags(unsigned int flags)
{
    return ON_DEVICE(cuDevicePrimaryCtxSetFlags_v2(0, flags));
}

cudaError_t cpu_cudaInitDevice(int device, unsigned int deviceFlags, unsigned int flags)
{
    CUcontext primary;
    cudaError_t error = ON_DEVICE(cuDevicePrimaryCtxRetain(&primary, device));

    /* The one flag says whether deviceFlags is meant. */
    return error || !flags ? error : cpu_cudaSetDeviceFlags(deviceFlags);
}

cudaError_t cpu_cudaGetDeviceFlags(unsigned int *flags)
{
    int is_active;
    cudaError_t error = ON_DEVICE(cuDevicePrimaryCtxGetState(0, flags, &is_active));

    if (!error) *flags |= cudaDeviceMapHost;
    return error;
}

cudaError_t cpu_cudaDeviceGetAttribute(int *value, cudaDeviceAttr attr, int device)
{
    return ON_DEVICE(cuDeviceGetAttribute(value, (CUdevice_attribute)attr, device));
}

cudaError_t cpu_cudaDeviceCanAccessPeer(int *canAccessPeer, int device, int peerDevice)
{
    return ON_DEVICE(cuDeviceCanAccessPeer(canAccessPeer, device, peerDevice));
}

cudaError_t cpu_cudaDeviceSynchronize(void)
{
    return (cudaError_t)enter_context();
}

cudaError_t cpu_cudaDeviceReset(void)
{
    return ON_DEVICE(cuDevicePrimaryCtxReset_v2(0));
}

cudaError_t cpu_cudaDeviceGetStreamPriorityRange(int *leastPriority, int *greatestPriority)
{
    return IN_CONTEXT(cuCtxGetStreamPriorityRange(leastPriority, greatestPriority));
}

cudaError_t cpu_cudaStreamCreateWithPriority(cudaStream_t *pStream, unsigned int flags, int priority)
{
    return IN_CONTEXT(cuStreamCreateWithPriority(pStream, flags, priority));
}

cudaError_t cpu_cudaStreamCreateWithFlags(cudaStream_t *pStream, unsigned int flags)
{
    return cpu_cudaStreamCreateWithPriority(pStream, flags, 0);
}

cudaError_t cpu_cudaStreamCreate(cudaStream_t *pStream)
{
    return cpu_cudaStreamCreateWithPriority(pStream, cudaStreamDefault, 0);
}

cudaError_t cpu_cudaStreamDestroy(cudaStream_t stream)
{
    return IN_CONTEXT(cuStreamDestroy_v2(stream));
}

cudaError_t cpu_cudaStreamQuery(cudaStream_t stream)
{
    return IN_CONTEXT(cuStreamQuery(stream));
}

cudaError_t cpu_cudaStreamSynchronize(cudaStream_t stream)
{
    return cpu_cudaStreamQuery(stream);
}

cudaError_t cpu_cudaStreamGetFlags(cudaStream_t hStream, unsigned int *flags)
{
    return IN_CONTEXT(cuStreamGetFlags(hStream, flags));
}

cudaError_t cpu_cudaStreamGetPriority(cudaStream_t hStream, int *priority)
{
    return IN_CONTEXT(cuStreamGetPriority(hStream, priority));
}

cudaError_t cpu_cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned int flags)
{
    return IN_CONTEXT(cuStreamWaitEvent(stream, event, flags));
}

cudaError_t cpu_cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus *pCaptureStatus)
{
    return IN_CONTEXT(cuStreamIsCapturing(stream, (CUstreamCaptureStatus *)pCaptureStatus));
}

cudaError_t cpu_cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t fn, void *userData)
{
    return IN_CONTEXT(cuLaunchHostFunc(stream, fn, userData));
}

cudaError_t cpu_cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void *userData,
                                      unsigned int flags)
{
    return IN_CONTEXT(cuStreamAddCallback(stream, (CUstreamCallback)callback, userData, flags));
}

cudaError_t cpu_cudaEventCreateWithFlags(cudaEvent_t *event, unsigned int flags)
{
    return IN_CONTEXT(cuEventCreate(event, flags));
}

cudaError_t cpu_cudaEventCreate(cudaEvent_t *event)
{
    return cpu_cudaEventCreateWithFlags(event, cudaEventDefault);
}

cudaError_t cpu_cudaEventDestroy(cudaEvent_t event)
{
    return IN_CONTEXT(cuEventDestroy_v2(event));
}

cudaError_t cpu_cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned int flags)
{
    return IN_CONTEXT(cuEventRecordWithFlags(event, stream, flags));
}

cudaError_t cpu_cudaEventRecord(cudaEvent_t event, cudaStream_t stream)
{
    return cpu_cudaEventRecordWithFlags(event, stream, 0);
}

cudaError_t cpu_cudaEventQuery(cudaEvent_t event)
{
    return IN_CONTEXT(cuEventQuery(event));
}

cudaError_t cpu_cudaEventSynchronize(cudaEvent_t event)
{
    return cpu_cudaEventQuery(event);
}

cudaError_t cpu_cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end)
{
    return IN_CONTEXT(cuEventElapsedTime(ms, start, end));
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
