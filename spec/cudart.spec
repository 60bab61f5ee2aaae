# The CUDA runtime. docs/spec.md gives the syntax.

title the CUDA runtime
header cuda_runtime_api.h
toolkit cuda_runtime_api.h
complete no
install the CUDA runtime for Linux
status cudaError_t
pending cudaErrorNotReady
unsupported cudaErrorNotSupported
unavailable cudaErrorInitializationError

library -since=12.0 -until=12.9 libcudart.so.12
library -since=13.0 libcudart.so.13

dll -since=12.0 -until=12.9 cudart64_12 12.9.0
dll -since=13.0 cudart64_13 13.5.0

@ extern -since=8.0 -until=12.9 NvOptimusEnablementCuda

# Versions

@ stdcall -cpu cudaDriverGetVersion(out int *driverVersion)
@ stdcall cudaRuntimeGetVersion(out int *runtimeVersion) wrap

# Errors

@ stdcall -cpu cudaGetLastError() wrap
@ stdcall -cpu cudaPeekAtLastError() wrap
@ stdcall const char *cudaGetErrorName(cudaError_t error) wrap
@ stdcall const char *cudaGetErrorString(cudaError_t error) wrap

# Devices

@ stdcall -blocks -cpu cudaDeviceReset()
@ stdcall -blocks -cpu cudaDeviceSynchronize()
@ stdcall cudaDeviceSetLimit(cudaLimit limit, size_t value)
@ stdcall cudaDeviceGetLimit(out size_t *pValue, cudaLimit limit)
@ stdcall cudaDeviceGetCacheConfig(out cudaFuncCache *pCacheConfig)
@ stdcall -cpu cudaDeviceGetStreamPriorityRange(out int *leastPriority, out int *greatestPriority)
@ stdcall cudaDeviceSetCacheConfig(cudaFuncCache cacheConfig)
@ stdcall cudaDeviceGetByPCIBusId(out int *device, text const char *pciBusId)
@ stdcall cudaDeviceGetPCIBusId(out text char pciBusId[len], int len, int device)
@ stdcall -until=12.9 -blocks cudaThreadExit() emulate
@ stdcall -until=12.9 -blocks cudaThreadSynchronize() emulate
@ stdcall -until=12.9 cudaThreadSetLimit(cudaLimit limit, size_t value) emulate
@ stdcall -until=12.9 cudaThreadGetLimit(out size_t *pValue, cudaLimit limit) emulate
@ stdcall -blocks -cpu cudaGetDeviceCount(out int *count)
@ stdcall -until=12.9 cudaThreadGetCacheConfig(out cudaFuncCache *pCacheConfig) emulate
@ stdcall -since=13.0 -blocks cudaGetDeviceProperties(out cudaDeviceProp *prop, int device) wrap
@ stdcall -since=12.0 -until=12.9 cudaGetDeviceProperties_v2 = cudaGetDeviceProperties
# In 12.x the plain name still takes the struct of 11.8.
@ stdcall -until=12.9 -blocks cudaGetDeviceProperties(cudaDeviceProp *prop, int device) wrap
@ stdcall -cpu cudaDeviceGetAttribute(out int *value, cudaDeviceAttr attr, int device)
@ stdcall -until=12.9 cudaThreadSetCacheConfig(cudaFuncCache cacheConfig) emulate
@ stdcall -since=12.0 -blocks -cpu cudaInitDevice(int device, unsigned int deviceFlags:cudaDeviceFlags,
    unsigned int flags)
@ stdcall -blocks -cpu cudaSetDevice(int device)
@ stdcall -cpu cudaGetDevice(out int *device)
@ stdcall -cpu cudaSetDeviceFlags(unsigned int flags:cudaDeviceFlags)
@ stdcall -cpu cudaGetDeviceFlags(out unsigned int *flags:cudaDeviceFlags)
@ stdcall -cpu cudaDeviceCanAccessPeer(out int *canAccessPeer, int device, int peerDevice)
@ stdcall cudaDeviceEnablePeerAccess(int peerDevice, unsigned int flags)
@ stdcall cudaDeviceDisablePeerAccess(int peerDevice)

# Memory

@ stdcall -blocks -cpu cudaMallocManaged(out void **devPtr, size_t size, unsigned int flags:cudaMemAttachFlags)
@ stdcall -blocks -cpu cudaMalloc(out void **devPtr, size_t size)
@ stdcall -blocks -cpu cudaMallocHost(out void **ptr, size_t size)
@ stdcall -blocks -cpu cudaMallocPitch(out void **devPtr, out size_t *pitch, size_t width, size_t height)
@ stdcall -blocks -cpu cudaFree(void *devPtr)
@ stdcall -blocks -cpu cudaFreeHost(void *ptr)
@ stdcall -blocks -cpu cudaHostAlloc(out void **pHost, size_t size, unsigned int flags:cudaHostAllocFlags)
@ stdcall -blocks -cpu cudaHostRegister(void *ptr, size_t size, unsigned int flags:cudaHostRegisterFlags)
@ stdcall -blocks -cpu cudaHostUnregister(void *ptr)
@ stdcall -cpu cudaHostGetDevicePointer(out void **pDevice, void *pHost, unsigned int flags)
@ stdcall -cpu cudaHostGetFlags(out unsigned int *pFlags:cudaHostAllocFlags, void *pHost)
@ stdcall -blocks -cpu cudaMalloc3D(out cudaPitchedPtr *pitchedDevPtr, cudaExtent extent)
@ stdcall -cpu cudaMemGetInfo(out size_t *free, out size_t *total)
@ stdcall -cpu cudaPointerGetAttributes(out cudaPointerAttributes *attributes, const void *ptr) wrap
@ stdcall -since=11.7 -blocks -cpu -ptsz cudaMallocAsync(out void **devPtr, size_t size, cudaStream_t hStream)
@ stdcall -since=11.7 -blocks -cpu -ptsz cudaFreeAsync(void *devPtr, cudaStream_t hStream)

# Copies

@ stdcall -blocks cudaMemcpyPeer(void *dst, int dstDevice, const void *src, int srcDevice, size_t count)
@ stdcall -blocks cudaMemcpyPeerAsync(void *dst, int dstDevice, const void *src, int srcDevice, size_t count,
    cudaStream_t stream)
@ stdcall -blocks -cpu -ptds cudaMemcpy(void *dst, const void *src, size_t count, cudaMemcpyKind kind)
@ stdcall -blocks -cpu -ptds cudaMemcpy2D(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width,
    size_t height, cudaMemcpyKind kind)
@ stdcall -blocks -cpu -ptds cudaMemcpy3D(in const cudaMemcpy3DParms *p)
@ stdcall -blocks -cpu -ptds cudaMemset(void *devPtr, int value, size_t count)
@ stdcall -blocks -cpu -ptds cudaMemset2D(void *devPtr, size_t pitch, int value, size_t width, size_t height)
@ stdcall -blocks -cpu -ptds cudaMemset3D(cudaPitchedPtr pitchedDevPtr, int value, cudaExtent extent)
@ stdcall -blocks -cpu -ptsz cudaMemcpyAsync(void *dst, const void *src, size_t count, cudaMemcpyKind kind,
    cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz cudaMemcpy2DAsync(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width,
    size_t height, cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz cudaMemcpy3DAsync(in const cudaMemcpy3DParms *p, cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz cudaMemsetAsync(void *devPtr, int value, size_t count, cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz cudaMemset2DAsync(void *devPtr, size_t pitch, int value, size_t width, size_t height,
    cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz cudaMemset3DAsync(cudaPitchedPtr pitchedDevPtr, int value, cudaExtent extent,
    cudaStream_t stream)

# Streams

@ stdcall -cpu cudaStreamCreate(out cudaStream_t *pStream)
@ stdcall -cpu cudaStreamCreateWithFlags(out cudaStream_t *pStream, unsigned int flags:cudaStreamFlags)
@ stdcall -cpu cudaStreamCreateWithPriority(out cudaStream_t *pStream, unsigned int flags:cudaStreamFlags,
    int priority)
@ stdcall -cpu cudaStreamDestroy(cudaStream_t stream)
@ stdcall -cpu -ptsz cudaStreamQuery(cudaStream_t stream)
@ stdcall -cpu -ptsz cudaStreamGetFlags(cudaStream_t hStream, out unsigned int *flags:cudaStreamFlags)
@ stdcall -since=12.0 -ptsz cudaStreamGetId(cudaStream_t hStream, out unsigned long long *streamId)
@ stdcall -cpu -ptsz cudaStreamGetPriority(cudaStream_t hStream, out int *priority)
@ stdcall -cpu -ptsz cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned int flags)
@ stdcall -blocks -cpu -ptsz cudaStreamSynchronize(cudaStream_t stream)

# Events

@ stdcall -cpu cudaEventCreate(out cudaEvent_t *event)
@ stdcall -cpu cudaEventCreateWithFlags(out cudaEvent_t *event, unsigned int flags:cudaEventFlags)
@ stdcall -cpu cudaEventQuery(cudaEvent_t event)
@ stdcall -blocks -cpu cudaEventSynchronize(cudaEvent_t event)
@ stdcall -cpu cudaEventDestroy(cudaEvent_t event)
@ stdcall -cpu cudaEventElapsedTime(out float *ms, cudaEvent_t start, cudaEvent_t end)
@ stdcall -since=12.8 -until=12.9 cudaEventElapsedTime_v2 = cudaEventElapsedTime
@ stdcall -cpu -ptsz cudaEventRecord(cudaEvent_t event, cudaStream_t stream)
@ stdcall -since=11.7 -cpu -ptsz cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream, unsigned int flags)

# Kernels

@ stdcall -blocks -ptsz cudaLaunchKernel(const void *func, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem,
    cudaStream_t stream)
