# The CUDA runtime. docs/spec.md gives the syntax.

title the CUDA runtime
release cudaRuntimeGetVersion
header cuda_runtime_api.h
toolkit cuda_runtime_api.h cuda_profiler_api.h
status cudaError_t
pending cudaErrorNotReady
driver nvcuda
unsupported cudaErrorNotSupported
unavailable cudaErrorInitializationError
exiting cudaErrorCudartUnloading
exhausted cudaErrorMemoryAllocation
arguments func kernel hostFun entryFuncAddr symbolPtr pKernel kernelPtr functionPtr name deviceName stream hStream
    config dst src count size dpitch spitch width height devPtr ptr

library -since=11.0 -until=11.8 libcudart.so.11.0
library -since=12.0 -until=12.9 libcudart.so.12
library -since=13.0 libcudart.so.13

wheel 11.8 nvidia-cuda-runtime-cu11==11.8.89 1 1 libcudart.so.11.0
wheel 12.9 nvidia-cuda-runtime-cu12==12.9.79 3 1 libcudart.so.12
wheel 13.0 nvidia-cuda-runtime==13.0.96 2 1 libcudart.so.13
wheel 13.5 nvidia-cuda-runtime==13.5.76 3 1 libcudart.so.13

dll -since=6.5 -until=6.5 cudart64_65 6.5.0
dll -since=7.0 -until=7.0 cudart64_70 7.0.0
dll -since=7.5 -until=7.5 cudart64_75 7.5.0
dll -since=8.0 -until=8.0 cudart64_80 8.0.0
dll -since=9.0 -until=9.0 cudart64_90 9.0.0
dll -since=9.1 -until=9.1 cudart64_91 9.1.0
dll -since=9.2 -until=9.2 cudart64_92 9.2.0
dll -since=10.0 -until=10.0 cudart64_100 10.0.0
dll -since=10.1 -until=10.1 cudart64_101 10.1.0
dll -since=10.2 -until=10.2 cudart64_102 10.2.0
dll -since=11.0 -until=11.8 cudart64_110 11.8.0
dll -since=12.0 -until=12.9 cudart64_12 12.9.0
dll -since=13.0 cudart64_13 13.5.0

# What 9.2 had stands without a first release: a spare export harms no program. Elsewhere the release is the first
# one seen to have the function, and 11.7 stands for any from 11.1.

@ extern -since=8.0 -until=12.9 NvOptimusEnablementCuda

# Versions

@ stdcall -cpu -id=1 cudaDriverGetVersion(out int *driverVersion)
@ stdcall -caller -id=2 cudaRuntimeGetVersion(out int *runtimeVersion) wrap
@ stdcall -since=12.0 -caller -ptsz -id=406,407 cudaGetDriverEntryPoint(text const char *symbol, out void **funcPtr,
    unsigned long long flags:cudaGetDriverEntryPointFlags, out cudaDriverEntryPointQueryResult *driverStatus) wrap
@ stdcall -since=11.7 -until=11.8 -caller -ptsz cudaGetDriverEntryPoint(text const char *symbol, out void **funcPtr,
    unsigned long long flags:cudaGetDriverEntryPointFlags) wrap
@ stdcall -id=493 cudaGetExportTable() unsupported "it hands out NVIDIA's private tables,
    whose functions Windows code cannot call"
@ stdcall -since=12.5 -ptsz -id=468,469 cudaGetDriverEntryPointByVersion(text const char *symbol, out void **funcPtr,
    unsigned int cudaVersion, unsigned long long flags:cudaGetDriverEntryPointFlags,
    out cudaDriverEntryPointQueryResult *driverStatus) wrap

# Errors and logs

@ stdcall -cpu -id=10 cudaGetLastError() wrap
@ stdcall -cpu -id=11 cudaPeekAtLastError() wrap
@ stdcall -id=209 const char *cudaGetErrorName(cudaError_t error) wrap
@ stdcall -id=12 const char *cudaGetErrorString(cudaError_t error) wrap
@ stdcall -since=13.0 -cpu=cuLogsRegisterCallback -id=513 cudaLogsRegisterCallback(cudaLogsCallback_t callbackFunc,
    void *userData, out cudaLogsCallbackHandle *callback_out)
@ stdcall -since=13.0 -cpu=cuLogsUnregisterCallback -id=514 cudaLogsUnregisterCallback(cudaLogsCallbackHandle callback)
@ stdcall -since=13.0 -cpu=cuLogsCurrent -id=515 cudaLogsCurrent(out cudaLogIterator *iterator_out, unsigned int flags)
@ stdcall -since=13.0 -cpu=cuLogsDumpToFile -id=516 cudaLogsDumpToFile(inout cudaLogIterator *iterator,
    -as=unix_path text const char *pathToFile, unsigned int flags)
@ stdcall -since=13.0 -cpu=cuLogsDumpToMemory -id=517 cudaLogsDumpToMemory(inout cudaLogIterator *iterator,
    char *buffer, out size_t *size, unsigned int flags)

# Devices

@ stdcall -blocks -cpu -id=164 -does=unload cudaDeviceReset()
@ stdcall -blocks -cpu=cuCtxSynchronize -id=165 -does=wait cudaDeviceSynchronize()
@ stdcall -cpu=cuCtxSetLimit -id=167 -does=allocate cudaDeviceSetLimit(cudaLimit limit, size_t value)
@ stdcall -cpu=cuCtxGetLimit -id=166 cudaDeviceGetLimit(out size_t *pValue, cudaLimit limit)
@ stdcall -cpu=cuCtxGetCacheConfig -id=168 cudaDeviceGetCacheConfig(out cudaFuncCache *pCacheConfig)
@ stdcall -cpu=cuCtxSetCacheConfig -id=169 cudaDeviceSetCacheConfig(cudaFuncCache cacheConfig)
@ stdcall -cpu=cuDeviceGetByPCIBusId -id=173 cudaDeviceGetByPCIBusId(out int *device, text const char *pciBusId)
@ stdcall -cpu=cuDeviceGetPCIBusId -id=174 cudaDeviceGetPCIBusId(out text char pciBusId[len], int len, int device)
@ stdcall -since=11.7 -id=405 cudaDeviceFlushGPUDirectRDMAWrites(cudaFlushGPUDirectRDMAWritesTarget target,
    cudaFlushGPUDirectRDMAWritesScope scope)
@ stdcall -since=12.4 -cpu=cuDeviceRegisterAsyncNotification -id=465 cudaDeviceRegisterAsyncNotification(int device,
    cudaAsyncCallback callbackFunc, void *userData, out cudaAsyncCallbackHandle_t *callback)
@ stdcall -since=12.4 -cpu=cuDeviceUnregisterAsyncNotification -id=466 cudaDeviceUnregisterAsyncNotification(int device,
    cudaAsyncCallbackHandle_t callback)
@ stdcall -cpu=cuCtxGetSharedMemConfig -id=183 cudaDeviceGetSharedMemConfig(out cudaSharedMemConfig *pConfig)
@ stdcall -cpu=cuCtxSetSharedMemConfig -id=184 cudaDeviceSetSharedMemConfig(cudaSharedMemConfig config)
@ stdcall -until=12.9 -blocks cudaThreadExit() emulate
@ stdcall -until=12.9 -blocks -does=wait cudaThreadSynchronize() emulate
@ stdcall -until=12.9 cudaThreadSetLimit(cudaLimit limit, size_t value) emulate
@ stdcall -until=12.9 cudaThreadGetLimit(out size_t *pValue, cudaLimit limit) emulate
@ stdcall -blocks -cpu -id=3 cudaGetDeviceCount(out int *count)
@ stdcall -until=12.9 cudaThreadGetCacheConfig(out cudaFuncCache *pCacheConfig) emulate
@ stdcall -since=13.0 -blocks -id=440 cudaGetDeviceProperties(out cudaDeviceProp *prop, int device) wrap
@ stdcall -since=12.0 -until=12.9 cudaGetDeviceProperties_v2 = cudaGetDeviceProperties
# In 12.x the plain name still takes the struct of 11.8.
@ stdcall -until=12.9 -blocks cudaGetDeviceProperties(cudaDeviceProp *prop, int device) wrap
@ stdcall -cpu=cuDeviceGetAttribute -id=200 cudaDeviceGetAttribute(out int *value, cudaDeviceAttr attr, int device)
@ stdcall -until=12.9 cudaThreadSetCacheConfig(cudaFuncCache cacheConfig) emulate
@ stdcall -since=11.7 -cpu=cuDeviceGetDefaultMemPool -id=372 cudaDeviceGetDefaultMemPool(out cudaMemPool_t *memPool,
    int device)
@ stdcall -since=11.7 -cpu=cuDeviceSetMemPool -id=385 cudaDeviceSetMemPool(int device, cudaMemPool_t memPool)
@ stdcall -since=11.7 -cpu=cuDeviceGetMemPool -id=386 cudaDeviceGetMemPool(out cudaMemPool_t *memPool, int device)
@ stdcall -cpu=cuDeviceGetP2PAttribute -id=255 cudaDeviceGetP2PAttribute(out int *value, cudaDeviceP2PAttr attr,
    int srcDevice, int dstDevice)
@ stdcall -since=13.0 -cpu=cuDeviceGetP2PAtomicCapabilities -id=522 cudaDeviceGetP2PAtomicCapabilities(
    unsigned int *capabilities, const cudaAtomicOperation *operations, unsigned int count, int srcDevice, int dstDevice)
@ stdcall -cpu -id=5 cudaChooseDevice(out int *device, const cudaDeviceProp *prop) wrap
@ stdcall -since=12.0 -blocks -cpu -id=444 cudaInitDevice(int device, unsigned int deviceFlags:cudaDeviceFlags,
    unsigned int flags)
@ stdcall -blocks -cpu -id=16 cudaSetDevice(int device)
@ stdcall -cpu=cuDeviceGet -id=17 cudaGetDevice(out int *device)
@ stdcall -cpu -id=18 cudaSetValidDevices(int device_arr[len], int len)
@ stdcall -cpu -id=19 cudaSetDeviceFlags(unsigned int flags:cudaDeviceFlags)
@ stdcall -cpu -id=212 cudaGetDeviceFlags(out unsigned int *flags:cudaDeviceFlags)
@ stdcall -since=11.0 -cpu=cuCtxResetPersistingL2Cache -id=337 cudaCtxResetPersistingL2Cache()
@ stdcall -until=12.9 -blocks cudaLaunchCooperativeKernelMultiDevice(
    -uses=symbol_holder cudaLaunchParams *launchParamsList, unsigned int numDevices, unsigned int flags)
@ stdcall -until=12.9 cudaSetDoubleForDevice(double *d) emulate
@ stdcall -cpu=cuDeviceCanAccessPeer -id=154 cudaDeviceCanAccessPeer(out int *canAccessPeer, int device, int peerDevice)
@ stdcall -cpu -id=155 cudaDeviceEnablePeerAccess(int peerDevice, unsigned int flags)
@ stdcall -cpu -id=156 cudaDeviceDisablePeerAccess(int peerDevice)
@ stdcall -since=12.8 -id=479 cudaKernelSetAttributeForDevice(cudaKernel_t kernel, cudaFuncAttribute attr, int value,
    int device)
@ stdcall -since=13.1 -id=523 cudaDeviceGetDevResource(int device, cudaDevResource *resource, cudaDevResourceType type)
@ stdcall -since=13.1 -id=524 cudaDevSmResourceSplitByCount(cudaDevResource *result, out unsigned int *nbGroups,
    const cudaDevResource *input, cudaDevResource *remaining, unsigned int flags, unsigned int minCount)
@ stdcall -since=13.1 -id=549 cudaDevSmResourceSplit(cudaDevResource *result, unsigned int nbGroups,
    const cudaDevResource *input, cudaDevResource *remainder, unsigned int flags,
    cudaDevSmResourceGroupParams *groupParams)
@ stdcall -since=13.1 -id=525 cudaDevResourceGenerateDesc(out cudaDevResourceDesc_t *phDesc, cudaDevResource *resources,
    unsigned int nbResources)
@ stdcall -since=13.1 -id=526 cudaGreenCtxCreate(out cudaExecutionContext_t *phCtx, cudaDevResourceDesc_t desc,
    int device, unsigned int flags)
@ stdcall -since=13.1 -id=527 cudaExecutionCtxDestroy(cudaExecutionContext_t ctx)
@ stdcall -since=13.1 -id=528 cudaExecutionCtxGetDevResource(cudaExecutionContext_t ctx, cudaDevResource *resource,
    cudaDevResourceType type)
@ stdcall -since=13.1 -cpu=cuCtxGetDevice_v2 -id=529 cudaExecutionCtxGetDevice(out int *device,
    cudaExecutionContext_t ctx)
@ stdcall -since=13.1 -cpu=cuCtxGetId -id=530 cudaExecutionCtxGetId(cudaExecutionContext_t ctx,
    out unsigned long long *ctxId)
@ stdcall -since=13.1 -blocks -cpu=cuCtxSynchronize_v2 -id=534 cudaExecutionCtxSynchronize(cudaExecutionContext_t ctx)
@ stdcall -since=13.1 -cpu=cuCtxRecordEvent -id=543 cudaExecutionCtxRecordEvent(cudaExecutionContext_t ctx,
    cudaEvent_t event)
@ stdcall -since=13.1 -cpu=cuCtxWaitEvent -id=544 cudaExecutionCtxWaitEvent(cudaExecutionContext_t ctx,
    cudaEvent_t event)
@ stdcall -since=13.1 -cpu=cuDevicePrimaryCtxRetain -id=548 cudaDeviceGetExecutionCtx(out cudaExecutionContext_t *ctx,
    int device)

# Memory

@ stdcall -id=176 cudaIpcGetEventHandle(out cudaIpcEventHandle_t *handle, cudaEvent_t event)
@ stdcall -id=177 cudaIpcOpenEventHandle(out cudaEvent_t *event, cudaIpcEventHandle_t handle)
@ stdcall -id=178 cudaIpcGetMemHandle(out cudaIpcMemHandle_t *handle, void *devPtr)
@ stdcall -id=179 cudaIpcOpenMemHandle(out void **devPtr, cudaIpcMemHandle_t handle, unsigned int flags)
@ stdcall -id=180 cudaIpcCloseMemHandle(void *devPtr)
@ stdcall -since=13.0 -cpu=cuDeviceGetHostAtomicCapabilities -id=521 cudaDeviceGetHostAtomicCapabilities(
    unsigned int *capabilities, const cudaAtomicOperation *operations, unsigned int count, int device)
@ stdcall -blocks -cpu -id=206 -does=allocate cudaMallocManaged(out void **devPtr, size_t size,
    unsigned int flags:cudaMemAttachFlags)
@ stdcall -blocks -cpu -id=20 -does=allocate,hold cudaMalloc(out void **devPtr, size_t size) wrap
@ stdcall -blocks -cpu=cuMemHostAlloc -id=25 cudaMallocHost(out void **ptr, size_t size)
@ stdcall -blocks -cpu -id=21 -does=allocate,hold cudaMallocPitch(out void **devPtr, out size_t *pitch, size_t width,
    size_t height)
@ stdcall -blocks -cpu -id=23 -does=allocate cudaMallocArray(out cudaArray_t *array,
    in const cudaChannelFormatDesc *desc, size_t width, size_t height, unsigned int flags)
@ stdcall -blocks -cpu=cuMemFree_v2 -id=22 -does=free cudaFree(void *devPtr) wrap
@ stdcall -blocks -cpu=cuMemFreeHost -id=26 cudaFreeHost(void *ptr)
@ stdcall -until=12.9 cudaSetDoubleForHost(double *d) emulate
@ stdcall -blocks -cpu -id=24 cudaFreeArray(cudaArray_t array)
@ stdcall -blocks -cpu -id=194 cudaFreeMipmappedArray(cudaMipmappedArray_t mipmappedArray)
@ stdcall -blocks -cpu=cuMemHostAlloc -id=27 cudaHostAlloc(out void **pHost, size_t size,
    unsigned int flags:cudaHostAllocFlags)
@ stdcall -blocks -cpu=cuMemHostRegister_v2 -id=152 cudaHostRegister(void *ptr, size_t size,
    unsigned int flags:cudaHostRegisterFlags)
@ stdcall -blocks -cpu=cuMemHostUnregister -id=153 cudaHostUnregister(void *ptr)
@ stdcall -cpu=cuMemHostGetDevicePointer_v2 -id=28 cudaHostGetDevicePointer(out void **pDevice, void *pHost,
    unsigned int flags)
@ stdcall -cpu=cuMemHostGetFlags -id=29 cudaHostGetFlags(out unsigned int *pFlags:cudaHostAllocFlags, void *pHost)
@ stdcall -blocks -cpu -id=140 -does=allocate cudaMalloc3D(out cudaPitchedPtr *pitchedDevPtr, cudaExtent extent)
@ stdcall -blocks -cpu -id=141 -does=allocate cudaMalloc3DArray(out cudaArray_t *array,
    in const cudaChannelFormatDesc *desc, cudaExtent extent, unsigned int flags)
@ stdcall -blocks -cpu -id=192 -does=allocate cudaMallocMipmappedArray(out cudaMipmappedArray_t *mipmappedArray,
    in const cudaChannelFormatDesc *desc, cudaExtent extent, unsigned int numLevels, unsigned int flags)
@ stdcall -cpu=cuMipmappedArrayGetLevel -id=193 cudaGetMipmappedArrayLevel(out cudaArray_t *levelArray,
    cudaMipmappedArray_const_t mipmappedArray, unsigned int level)
@ stdcall -cpu=cuMemGetInfo_v2 -id=30 cudaMemGetInfo(out size_t *free, out size_t *total) wrap
@ stdcall -cpu -id=181 cudaArrayGetInfo(out cudaChannelFormatDesc *desc, out cudaExtent *extent,
    out unsigned int *flags, cudaArray_t array)
@ stdcall -since=11.7 -cpu=cuArrayGetPlane -id=381 cudaArrayGetPlane(out cudaArray_t *pPlaneArray, cudaArray_t hArray,
    unsigned int planeIdx)
@ stdcall -since=11.7 -id=428 cudaArrayGetMemoryRequirements(cudaArrayMemoryRequirements *memoryRequirements,
    cudaArray_t array, int device)
@ stdcall -since=11.7 -id=429 cudaMipmappedArrayGetMemoryRequirements(cudaArrayMemoryRequirements *memoryRequirements,
    cudaMipmappedArray_t mipmap, int device)
@ stdcall -since=11.7 -id=359 cudaArrayGetSparseProperties(cudaArraySparseProperties *sparseProperties,
    cudaArray_t array)
@ stdcall -since=11.7 -id=360 cudaMipmappedArrayGetSparseProperties(cudaArraySparseProperties *sparseProperties,
    cudaMipmappedArray_t mipmap)
@ stdcall -id=53 cudaGetSymbolAddress(out void **devPtr, -uses=symbol const void *symbol)
@ stdcall -id=54 cudaGetSymbolSize(out size_t *size, -uses=symbol const void *symbol)
@ stdcall -since=13.4 -id=565 cudaMemGetLocationInfo(void *devPtr, size_t size, size_t summaryGranularity,
    size_t samplingGranularity, out cudaMemLocation *location_out)
@ stdcall -since=13.0 -cpu=cuMemAdvise_v2 -id=448 cudaMemAdvise(const void *devPtr, size_t count,
    cudaMemoryAdvise advice, cudaMemLocation location)
@ stdcall -since=12.2 -until=12.9 cudaMemAdvise_v2 = cudaMemAdvise
@ stdcall -until=12.9 cudaMemAdvise(const void *devPtr, size_t count, cudaMemoryAdvise advice, int device) emulate
@ stdcall -cpu=cuMemRangeGetAttribute -id=266 cudaMemRangeGetAttribute(void *data, size_t dataSize,
    cudaMemRangeAttribute attribute, const void *devPtr, size_t count)
@ stdcall -cpu=cuMemRangeGetAttributes -id=267 cudaMemRangeGetAttributes(void **data, size_t *dataSizes,
    cudaMemRangeAttribute attributes[numAttributes], size_t numAttributes, const void *devPtr, size_t count)
@ stdcall -since=11.7 -cpu=cuMemPoolTrimTo -id=377 cudaMemPoolTrimTo(cudaMemPool_t memPool, size_t minBytesToKeep)
@ stdcall -since=11.7 -cpu=cuMemPoolSetAttribute -id=378 cudaMemPoolSetAttribute(cudaMemPool_t memPool,
    cudaMemPoolAttr attr, void *value)
@ stdcall -since=11.7 -cpu=cuMemPoolGetAttribute -id=379 cudaMemPoolGetAttribute(cudaMemPool_t memPool,
    cudaMemPoolAttr attr, void *value)
@ stdcall -since=11.7 -cpu=cuMemPoolSetAccess -id=380 cudaMemPoolSetAccess(cudaMemPool_t memPool,
    const cudaMemAccessDesc *descList, size_t count)
@ stdcall -since=11.7 -cpu=cuMemPoolGetAccess -id=382 cudaMemPoolGetAccess(out cudaMemAccessFlags *flags,
    cudaMemPool_t memPool, out cudaMemLocation *location)
@ stdcall -since=11.7 -cpu=cuMemPoolCreate -id=383 cudaMemPoolCreate(out cudaMemPool_t *memPool,
    const cudaMemPoolProps *poolProps)
@ stdcall -since=11.7 -cpu=cuMemPoolDestroy -id=384 cudaMemPoolDestroy(cudaMemPool_t memPool)
@ stdcall -since=13.0 -cpu=cuMemGetDefaultMemPool -id=518 cudaMemGetDefaultMemPool(out cudaMemPool_t *memPool,
    out cudaMemLocation *location, cudaMemAllocationType type)
@ stdcall -since=13.0 -cpu=cuMemGetMemPool -id=519 cudaMemGetMemPool(out cudaMemPool_t *memPool,
    out cudaMemLocation *location, cudaMemAllocationType type)
@ stdcall -since=13.0 -cpu=cuMemSetMemPool -id=520 cudaMemSetMemPool(out cudaMemLocation *location,
    cudaMemAllocationType type, cudaMemPool_t memPool)
@ stdcall -since=11.7 -id=387 cudaMemPoolExportToShareableHandle(void *shareableHandle, cudaMemPool_t memPool,
    cudaMemAllocationHandleType handleType, unsigned int flags)
@ stdcall -since=11.7 -id=388 cudaMemPoolImportFromShareableHandle(out cudaMemPool_t *memPool, void *shareableHandle,
    cudaMemAllocationHandleType handleType, unsigned int flags)
@ stdcall -since=11.7 -id=389 cudaMemPoolExportPointer(cudaMemPoolPtrExportData *exportData, void *ptr)
@ stdcall -since=11.7 -id=390 cudaMemPoolImportPointer(out void **ptr, cudaMemPool_t memPool,
    cudaMemPoolPtrExportData *exportData)
@ stdcall -cpu -id=151 cudaPointerGetAttributes(out cudaPointerAttributes *attributes, const void *ptr) wrap
@ stdcall -cpu -id=6 cudaGetChannelDesc(out cudaChannelFormatDesc *desc, cudaArray_const_t array)
@ stdcall -cpu -id=7 cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind f)
@ stdcall -since=13.0 -blocks -cpu=cuMemPrefetchAsync_v2 -ptsz -id=449,450 cudaMemPrefetchAsync(const void *devPtr,
    size_t count, cudaMemLocation location, unsigned int flags, cudaStream_t stream)
@ stdcall -since=12.2 -until=12.9 cudaMemPrefetchAsync_v2 = cudaMemPrefetchAsync
@ stdcall -until=12.9 -blocks -ptsz cudaMemPrefetchAsync(const void *devPtr, size_t count, int dstDevice,
    cudaStream_t stream) emulate
@ stdcall -since=11.0 -id=336 -does=find cudaGetFuncBySymbol(out cudaFunction_t *functionPtr, const void *symbolPtr)
@ stdcall -since=13.0 -blocks -cpu=cuMemPrefetchBatchAsync -ptsz -id=487,488 cudaMemPrefetchBatchAsync(
    void *dptrs[count], size_t sizes[count], size_t count, out cudaMemLocation *prefetchLocs, size_t *prefetchLocIdxs,
    size_t numPrefetchLocs, unsigned long long flags, cudaStream_t stream)
@ stdcall -since=13.0 -cpu=cuMemDiscardBatchAsync -ptsz -id=489,490 cudaMemDiscardBatchAsync(void *dptrs[count],
    size_t sizes[count], size_t count, unsigned long long flags, cudaStream_t stream)
@ stdcall -since=13.0 -blocks -cpu=cuMemDiscardAndPrefetchBatchAsync -ptsz -id=491,492 cudaMemDiscardAndPrefetchBatchAsync(
    void *dptrs[count], size_t sizes[count], size_t count, out cudaMemLocation *prefetchLocs, size_t *prefetchLocIdxs,
    size_t numPrefetchLocs, unsigned long long flags, cudaStream_t stream)
@ stdcall -since=11.7 -blocks -cpu=cuMemAllocAsync -ptsz -id=373,374 -does=allocate,hold cudaMallocAsync(
    out void **devPtr, size_t size, cudaStream_t hStream)
@ stdcall -since=11.7 -blocks -cpu=cuMemFreeAsync -ptsz -id=375,376 -does=free cudaFreeAsync(void *devPtr,
    cudaStream_t hStream)
@ stdcall -since=11.7 -blocks -cpu=cuMemAllocFromPoolAsync -ptsz -id=391,392 -does=allocate,hold
    cudaMallocFromPoolAsync(out void **ptr, size_t size, cudaMemPool_t memPool, cudaStream_t stream)

# Copies

@ stdcall -blocks -cpu=cudaMemcpyPeerAsync -id=160 -does=copy cudaMemcpyPeer(void *dst, int dstDevice, const void *src,
    int srcDevice, size_t count)
@ stdcall -blocks -cpu -id=161 -does=copy cudaMemcpyPeerAsync(void *dst, int dstDevice, const void *src, int srcDevice,
    size_t count, cudaStream_t stream)
@ stdcall -since=13.0 -blocks -cpu=cuMemcpyBatchAsync_v2 -ptsz -id=509,510 cudaMemcpyBatchAsync(void *const dsts[count],
    const void *const srcs[count], const size_t sizes[count], size_t count, cudaMemcpyAttributes *attrs,
    size_t attrsIdxs[numAttrs], size_t numAttrs, cudaStream_t stream) emulate
@ stdcall -since=12.8 -until=12.9 -blocks -ptsz cudaMemcpyBatchAsync(void *dsts[count], void *srcs[count],
    size_t sizes[count], size_t count, cudaMemcpyAttributes *attrs, size_t attrsIdxs[numAttrs], size_t numAttrs,
    out size_t *failIdx, cudaStream_t stream) emulate
@ stdcall -since=13.0 -blocks -cpu=cuMemcpy3DBatchAsync_v2 -ptsz -id=511,512 cudaMemcpy3DBatchAsync(size_t numOps,
    cudaMemcpy3DBatchOp *opList, unsigned long long flags, cudaStream_t stream) emulate
@ stdcall -since=12.8 -until=12.9 -blocks -ptsz cudaMemcpy3DBatchAsync(size_t numOps, cudaMemcpy3DBatchOp *opList,
    out size_t *failIdx, unsigned long long flags, cudaStream_t stream) emulate
@ stdcall -blocks -cpu=cudaMemcpyAsync -ptds -id=31,215 -does=copy,stage cudaMemcpy(void *dst, const void *src,
    size_t count, cudaMemcpyKind kind)
@ stdcall -blocks -ptds -id=39,223 -does=copy cudaMemcpyToSymbol(-uses=symbol const void *symbol, const void *src,
    size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -blocks -ptds -id=40,224 -does=copy cudaMemcpyFromSymbol(void *dst, -uses=symbol const void *symbol,
    size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -blocks -cpu=cudaMemcpy2DAsync -ptds -id=32,216 -does=copy,stage cudaMemcpy2D(void *dst, size_t dpitch,
    const void *src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind)
@ stdcall -blocks -cpu=cudaMemcpyToArrayAsync -ptds -id=33,217 -does=copy cudaMemcpyToArray(cudaArray_t dst,
    size_t wOffset, size_t hOffset, const void *src, size_t count, cudaMemcpyKind kind)
@ stdcall -blocks -cpu=cudaMemcpy2DToArrayAsync -ptds -id=34,218 -does=copy,stage cudaMemcpy2DToArray(cudaArray_t dst,
    size_t wOffset, size_t hOffset, const void *src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind)
@ stdcall -blocks -cpu=cudaMemcpyFromArrayAsync -ptds -id=35,219 -does=copy cudaMemcpyFromArray(void *dst,
    cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count, cudaMemcpyKind kind)
@ stdcall -blocks -cpu=cudaMemcpy2DFromArrayAsync -ptds -id=36,220 -does=copy,stage cudaMemcpy2DFromArray(void *dst,
    size_t dpitch, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height,
    cudaMemcpyKind kind)
@ stdcall -blocks -cpu -ptds -id=37,221 -does=copy cudaMemcpyArrayToArray(cudaArray_t dst, size_t wOffsetDst,
    size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t count, cudaMemcpyKind kind)
@ stdcall -blocks -cpu -ptds -id=38,222 -does=copy cudaMemcpy2DArrayToArray(cudaArray_t dst, size_t wOffsetDst,
    size_t hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height,
    cudaMemcpyKind kind)
@ stdcall -blocks -cpu=cudaMemcpy3DAsync -ptds -id=144,245 -does=copy,stage cudaMemcpy3D(in const cudaMemcpy3DParms *p)
@ stdcall -blocks -cpu=cudaMemcpy3DPeerAsync -ptds -id=162,249 -does=copy cudaMemcpy3DPeer(
    const cudaMemcpy3DPeerParms *p)
@ stdcall -since=13.2 -blocks -cpu=cuMemcpyWithAttributesAsync -ptsz -id=554,555 -does=copy cudaMemcpyWithAttributesAsync(
    void *dst, const void *src, size_t size, cudaMemcpyAttributes *attr, cudaStream_t stream)
@ stdcall -since=13.2 -blocks -cpu=cuMemcpy3DWithAttributesAsync -ptsz -id=556,557 -does=copy cudaMemcpy3DWithAttributesAsync(
    cudaMemcpy3DBatchOp *op, unsigned long long flags, cudaStream_t stream)
@ stdcall -blocks -cpu=cudaMemsetAsync -ptds -id=49,233 -does=fill cudaMemset(void *devPtr, int value, size_t count)
@ stdcall -blocks -cpu=cudaMemset2DAsync -ptds -id=50,234 -does=fill cudaMemset2D(void *devPtr, size_t pitch, int value,
    size_t width, size_t height)
@ stdcall -blocks -cpu=cudaMemset3DAsync -ptds -id=142,243 -does=fill cudaMemset3D(cudaPitchedPtr pitchedDevPtr,
    int value, cudaExtent extent)
@ stdcall -blocks -cpu -ptsz -id=41,225 -does=copy,stage cudaMemcpyAsync(void *dst, const void *src, size_t count,
    cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -ptsz -id=47,231 -does=copy cudaMemcpyToSymbolAsync(-uses=symbol const void *symbol, const void *src,
    size_t count, size_t offset, cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -ptsz -id=48,232 -does=copy cudaMemcpyFromSymbolAsync(void *dst, -uses=symbol const void *symbol,
    size_t count, size_t offset, cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz -id=44,228 -does=copy,stage cudaMemcpy2DAsync(void *dst, size_t dpitch, const void *src,
    size_t spitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz -id=42,226 -does=copy cudaMemcpyToArrayAsync(cudaArray_t dst, size_t wOffset,
    size_t hOffset, const void *src, size_t count, cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz -id=45,229 -does=copy,stage cudaMemcpy2DToArrayAsync(cudaArray_t dst, size_t wOffset,
    size_t hOffset, const void *src, size_t spitch, size_t width, size_t height, cudaMemcpyKind kind,
    cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz -id=43,227 -does=copy cudaMemcpyFromArrayAsync(void *dst, cudaArray_const_t src,
    size_t wOffset, size_t hOffset, size_t count, cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz -id=46,230 -does=copy,stage cudaMemcpy2DFromArrayAsync(void *dst, size_t dpitch,
    cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t width, size_t height, cudaMemcpyKind kind,
    cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz -id=145,246 -does=copy,stage cudaMemcpy3DAsync(in const cudaMemcpy3DParms *p,
    cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz -id=163,250 -does=copy cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms *p,
    cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz -id=51,235 -does=fill cudaMemsetAsync(void *devPtr, int value, size_t count,
    cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz -id=52,236 -does=fill cudaMemset2DAsync(void *devPtr, size_t pitch, int value,
    size_t width, size_t height, cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz -id=143,244 -does=fill cudaMemset3DAsync(cudaPitchedPtr pitchedDevPtr, int value,
    cudaExtent extent, cudaStream_t stream)

# Streams

@ stdcall -cpu=cuCtxGetStreamPriorityRange -id=205 cudaDeviceGetStreamPriorityRange(out int *leastPriority,
    out int *greatestPriority)
@ stdcall -cpu=cuStreamCreate -id=129 -does=allocate cudaStreamCreate(out cudaStream_t *pStream)
@ stdcall -cpu=cuStreamCreate -id=198 -does=allocate cudaStreamCreateWithFlags(out cudaStream_t *pStream,
    unsigned int flags:cudaStreamFlags)
@ stdcall -cpu=cuStreamCreateWithPriority -id=202 -does=allocate cudaStreamCreateWithPriority(out cudaStream_t *pStream,
    unsigned int flags:cudaStreamFlags, int priority)
@ stdcall -cpu=cuStreamDestroy_v2 -id=201 cudaStreamDestroy(cudaStream_t stream)
@ stdcall -since=10.1 -cpu=cuThreadExchangeStreamCaptureMode -id=327 cudaThreadExchangeStreamCaptureMode(
    inout cudaStreamCaptureMode *mode)
@ stdcall -since=13.1 -cpu -id=533 cudaExecutionCtxStreamCreate(out cudaStream_t *phStream, cudaExecutionContext_t ctx,
    unsigned int flags, int priority)
@ stdcall -since=13.0 -cpu=cuStreamGetCaptureInfo_v3 -ptsz -id=461,462 cudaStreamGetCaptureInfo(cudaStream_t stream,
    out cudaStreamCaptureStatus *captureStatus_out, out unsigned long long *id_out, out cudaGraph_t *graph_out,
    out const cudaGraphNode_t **dependencies_out, out const cudaGraphEdgeData **edgeData_out,
    out size_t *numDependencies_out)
@ stdcall -since=11.7 -until=12.9 -ptsz cudaStreamGetCaptureInfo_v2(cudaStream_t stream,
    out cudaStreamCaptureStatus *captureStatus_out, out unsigned long long *id_out, out cudaGraph_t *graph_out,
    out const cudaGraphNode_t **dependencies_out, out size_t *numDependencies_out) emulate
@ stdcall -since=12.3 -until=12.9 cudaStreamGetCaptureInfo_v3 = cudaStreamGetCaptureInfo
@ stdcall -since=10.1 -until=12.9 -ptsz cudaStreamGetCaptureInfo(cudaStream_t stream,
    out cudaStreamCaptureStatus *captureStatus_out, out unsigned long long *id_out) emulate
@ stdcall -since=13.0 -cpu=cuStreamUpdateCaptureDependencies_v2 -ptsz -id=463,464 cudaStreamUpdateCaptureDependencies(
    cudaStream_t stream, cudaGraphNode_t dependencies[numDependencies], const cudaGraphEdgeData *dependencyData,
    size_t numDependencies, unsigned int flags)
@ stdcall -since=12.3 -until=12.9 cudaStreamUpdateCaptureDependencies_v2 = cudaStreamUpdateCaptureDependencies
@ stdcall -since=11.7 -until=12.9 -ptsz cudaStreamUpdateCaptureDependencies(cudaStream_t stream,
    cudaGraphNode_t dependencies[numDependencies], size_t numDependencies, unsigned int flags) emulate
@ stdcall -cpu=cuStreamQuery -ptsz -id=132,240 cudaStreamQuery(cudaStream_t stream)
@ stdcall -since=12.8 -cpu=cuStreamGetDevice -ptsz -id=480,481 cudaStreamGetDevice(cudaStream_t hStream,
    out int *device)
@ stdcall -since=13.1 -ptsz -id=536,537 cudaStreamGetDevResource(cudaStream_t hStream, cudaDevResource *resource,
    cudaDevResourceType type)
@ stdcall -cpu=cuStreamGetFlags -ptsz -id=204,238 cudaStreamGetFlags(cudaStream_t hStream,
    out unsigned int *flags:cudaStreamFlags)
@ stdcall -since=12.0 -cpu=cuStreamGetId -ptsz -id=441,442 cudaStreamGetId(cudaStream_t hStream,
    out unsigned long long *streamId)
@ stdcall -cpu=cuStreamGetPriority -ptsz -id=203,237 cudaStreamGetPriority(cudaStream_t hStream, out int *priority)
@ stdcall -cpu=cuStreamWaitEvent -ptsz -id=147,247 cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event,
    unsigned int flags)
@ stdcall -cpu=cuStreamAddCallback -ptsz -id=197,248 cudaStreamAddCallback(cudaStream_t stream,
    cudaStreamCallback_t callback, void *userData, unsigned int flags)
@ stdcall -cpu=cuStreamAttachMemAsync -ptsz -id=208,241 cudaStreamAttachMemAsync(cudaStream_t stream, void *devPtr,
    size_t length, unsigned int flags)
@ stdcall -blocks -cpu=cuStreamSynchronize -ptsz -id=131,239 -does=wait cudaStreamSynchronize(cudaStream_t stream)
@ stdcall -since=10.0 -blocks -cpu=cuLaunchHostFunc -ptsz -id=284,285 cudaLaunchHostFunc(cudaStream_t stream,
    cudaHostFn_t fn, void *userData)
@ stdcall -since=13.2 -blocks -cpu=cuLaunchHostFunc_v2 -ptsz -id=550,551 cudaLaunchHostFunc_v2(cudaStream_t stream,
    cudaHostFn_t fn, void *userData, unsigned int syncMode)
@ stdcall -since=10.1 -cpu=cuStreamBeginCapture_v2 -ptsz -id=315,316 cudaStreamBeginCapture(cudaStream_t stream,
    cudaStreamCaptureMode mode)
@ stdcall -since=10.0 -until=10.0 -ptsz cudaStreamBeginCapture(cudaStream_t stream) emulate
@ stdcall -since=10.0 -cpu=cuStreamEndCapture -ptsz -id=319,320 cudaStreamEndCapture(cudaStream_t stream,
    out cudaGraph_t *pGraph)
@ stdcall -since=10.0 -cpu=cuStreamIsCapturing -ptsz -id=317,318 cudaStreamIsCapturing(cudaStream_t stream,
    out cudaStreamCaptureStatus *pCaptureStatus)
@ stdcall -since=11.0 -cpu=cuStreamCopyAttributes -ptsz -id=341,342 cudaStreamCopyAttributes(cudaStream_t dstStream,
    cudaStream_t srcStream)
@ stdcall -since=11.0 -cpu=cuStreamGetAttribute -ptsz -id=343,344 cudaStreamGetAttribute(cudaStream_t stream,
    cudaLaunchAttributeID attr, cudaLaunchAttributeValue *value) wrap
@ stdcall -since=11.0 -cpu=cuStreamSetAttribute -ptsz -id=345,346 cudaStreamSetAttribute(cudaStream_t stream,
    cudaLaunchAttributeID attr, const cudaLaunchAttributeValue *param)

# Events

@ stdcall -cpu=cuEventCreate -id=133 cudaEventCreate(out cudaEvent_t *event)
@ stdcall -cpu=cuEventCreate -id=134 cudaEventCreateWithFlags(out cudaEvent_t *event, unsigned int flags:cudaEventFlags)
@ stdcall -cpu=cuEventQuery -id=138 cudaEventQuery(cudaEvent_t event)
@ stdcall -blocks -cpu=cuEventSynchronize -id=137 cudaEventSynchronize(cudaEvent_t event)
@ stdcall -cpu=cuEventDestroy_v2 -id=136 cudaEventDestroy(cudaEvent_t event)
@ stdcall -cpu=cuEventElapsedTime -id=486 cudaEventElapsedTime(out float *ms, cudaEvent_t start, cudaEvent_t end)
@ stdcall -since=12.8 -until=12.9 cudaEventElapsedTime_v2 = cudaEventElapsedTime
@ stdcall -cpu=cuEventRecord -ptsz -id=135,242 cudaEventRecord(cudaEvent_t event, cudaStream_t stream)
@ stdcall -since=11.7 -cpu=cuEventRecordWithFlags -ptsz -id=370,371 cudaEventRecordWithFlags(cudaEvent_t event,
    cudaStream_t stream, unsigned int flags)

# Kernels

@ stdcall -id=14 cudaFuncSetCacheConfig(-uses=symbol const void *func, cudaFuncCache cacheConfig)
@ stdcall -id=15 cudaFuncGetAttributes(out cudaFuncAttributes *attr, -uses=symbol const void *func) wrap
@ stdcall -id=273 cudaFuncSetAttribute(-uses=symbol const void *func, cudaFuncAttribute attr, int value)
@ stdcall -since=12.3 -id=451 cudaFuncGetName(out text const char **name, const void *func)
@ stdcall -since=12.4 -id=467 cudaFuncGetParamInfo(const void *func, size_t paramIndex, out size_t *paramOffset,
    out size_t *paramSize)
@ stdcall -since=13.2 -id=552 cudaFuncGetParamCount(const void *func, out size_t *paramCount)
@ stdcall -id=182 cudaFuncSetSharedMemConfig(-uses=symbol const void *func, cudaSharedMemConfig config)
@ stdcall -id=210 cudaOccupancyMaxActiveBlocksPerMultiprocessor(out int *numBlocks, -uses=symbol const void *func,
    int blockSize, size_t dynamicSMemSize)
@ stdcall -since=11.0 -id=329 cudaOccupancyAvailableDynamicSMemPerBlock(out size_t *dynamicSmemSize, const void *func,
    int numBlocks, int blockSize)
@ stdcall -id=251 cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(out int *numBlocks,
    -uses=symbol const void *func, int blockSize, size_t dynamicSMemSize, unsigned int flags)
@ stdcall -since=11.8 -id=432 cudaOccupancyMaxPotentialClusterSize(out int *clusterSize, const void *func,
    const cudaLaunchConfig_t *launchConfig)
@ stdcall -since=11.8 -id=433 cudaOccupancyMaxActiveClusters(out int *numClusters, const void *func,
    const cudaLaunchConfig_t *launchConfig)
@ stdcall -since=12.8 -blocks -id=470 -does=allocate cudaLibraryLoadData(out cudaLibrary_t *library, const void *code,
    cudaJitOption jitOptions[numJitOptions], void **jitOptionsValues, unsigned int numJitOptions,
    cudaLibraryOption libraryOptions[numLibraryOptions], void **libraryOptionValues, unsigned int numLibraryOptions)
@ stdcall -since=12.8 -blocks -id=471 -does=allocate cudaLibraryLoadFromFile(out cudaLibrary_t *library,
    -as=unix_path text const char *fileName, cudaJitOption jitOptions[numJitOptions], void **jitOptionsValues,
    unsigned int numJitOptions, cudaLibraryOption libraryOptions[numLibraryOptions], void **libraryOptionValues,
    unsigned int numLibraryOptions)
@ stdcall -since=12.8 -id=472 -does=unload cudaLibraryUnload(cudaLibrary_t library)
@ stdcall -since=12.8 -id=473 -does=find cudaLibraryGetKernel(out cudaKernel_t *pKernel, cudaLibrary_t library,
    text const char *name)
@ stdcall -since=12.8 -id=474 cudaLibraryGetGlobal(out void **dptr, out size_t *bytes, cudaLibrary_t library,
    text const char *name)
@ stdcall -since=12.8 -id=475 cudaLibraryGetManaged(out void **dptr, out size_t *bytes, cudaLibrary_t library,
    text const char *name)
@ stdcall -since=12.8 -id=476 cudaLibraryGetUnifiedFunction(out void **fptr, cudaLibrary_t library,
    text const char *symbol)
@ stdcall -since=12.8 -id=477 cudaLibraryGetKernelCount(out unsigned int *count, cudaLibrary_t lib)
@ stdcall -since=12.8 -id=478 cudaLibraryEnumerateKernels(cudaKernel_t *kernels, unsigned int numKernels,
    cudaLibrary_t lib)
@ stdcall -since=12.1 -id=439 -does=find cudaGetKernel(out cudaKernel_t *kernelPtr, const void *entryFuncAddr)
@ stdcall -blocks -ptsz -id=211,214 -does=allocate,launch cudaLaunchKernel(-uses=symbol const void *func, dim3 gridDim,
    dim3 blockDim, void **args, size_t sharedMem, cudaStream_t stream) wrap
@ stdcall -since=11.8 -blocks -ptsz -id=430,431 -does=allocate,launch cudaLaunchKernelExC(
    const cudaLaunchConfig_t *config, const void *func, void **args) wrap
@ stdcall -blocks -ptsz -id=269,270 -does=allocate,launch cudaLaunchCooperativeKernel(-uses=symbol const void *func,
    dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem, cudaStream_t stream) wrap

# Calls that compiled programs make

@ stdcall -cpu -undeclared -id=494 -does=register void **__cudaRegisterFatBinary(void *fatCubin) wrap
@ stdcall -since=9.2 -cpu -undeclared -id=495 -does=register void __cudaRegisterFatBinaryEnd(void **fatCubinHandle) wrap
@ stdcall -cpu -undeclared -id=496 void __cudaUnregisterFatBinary(void **fatCubinHandle) wrap
@ stdcall -cpu -undeclared -id=499 -does=register,find void __cudaRegisterFunction(void **fatCubinHandle,
    const char *hostFun, char *deviceFun, text const char *deviceName, int thread_limit, void *tid, void *bid,
    dim3 *bDim, dim3 *gDim, int *wSize) wrap
@ stdcall -cpu -undeclared -id=497 -does=register void __cudaRegisterVar(void **fatCubinHandle, char *hostVar,
    char *deviceAddress, text const char *deviceName, int ext, size_t size, int constant, int global) wrap
@ stdcall -undeclared -id=500 -does=register void __cudaRegisterManagedVar(void **fatCubinHandle,
    void **hostVarPtrAddress, char *deviceAddress, text const char *deviceName, int ext, size_t size, int constant,
    int global) wrap
@ stdcall -since=10.0 -undeclared -id=498 -does=register void __cudaRegisterHostVar(void **fatCubinHandle,
    const char *deviceName, char *hostVar, size_t size)
@ stdcall -blocks -undeclared -id=501 char __cudaInitModule(-uses=symbol void **fatCubinHandle)
@ stdcall -since=9.2 -undeclared -id=502 __cudaPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem,
    cudaStream_t stream)
@ stdcall -since=9.2 -undeclared -id=503 __cudaPopCallConfiguration(out dim3 *gridDim, out dim3 *blockDim,
    out size_t *sharedMem, out cudaStream_t *stream)
@ stdcall -since=12.0 -undeclared -id=504 -does=find __cudaGetKernel(out cudaKernel_t *kernel, const void *hostFun)
@ stdcall -since=12.0 -blocks -ptsz -undeclared -id=505,506 -does=allocate,launch __cudaLaunchKernel(
    cudaKernel_t kernel, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem, cudaStream_t stream)
@ stdcall -until=10.0 cudaConfigureCall(dim3 gridDim, dim3 blockDim, size_t sharedMem, cudaStream_t stream) emulate
@ stdcall -until=10.0 cudaSetupArgument(const void *arg, size_t size, size_t offset) emulate
@ stdcall -until=10.0 -blocks -ptsz -does=launch cudaLaunch(-uses=symbol const void *func) emulate
@ stdcall -until=11.8 -undeclared -does=register void __cudaRegisterTexture(void **fatCubinHandle,
    const textureReference *hostVar, const void **deviceAddress, text const char *deviceName, int dim, int norm,
    int ext) wrap
@ stdcall -until=11.8 -undeclared -does=register void __cudaRegisterSurface(void **fatCubinHandle,
    const surfaceReference *hostVar, const void **deviceAddress, text const char *deviceName, int dim, int ext) wrap
@ stdcall -since=12.0 -id=507 -does=register __cudaRegisterUnifiedTable() unsupported "it is undocumented"
@ stdcall -since=13.0 -undeclared -caller -id=508 void *__cudaGetProcAddress(
    in const cudaFunctionRequest *request) wrap
@ stdcall -until=9.1 -does=register __cudaRegisterShared() unsupported "it is undocumented"
@ stdcall -until=9.1 -does=register __cudaRegisterSharedVar() unsupported "it is undocumented"
@ stdcall -until=9.1 -does=register __cudaRegisterDeviceFunction() unsupported "it is undocumented"
@ stdcall -until=9.1 -does=register __cudaRegisterPrelinkedFatBinary() unsupported "it is undocumented"
@ stdcall -until=9.1 __cudaInitManagedRuntime() unsupported "it is undocumented"

# Textures and surfaces

@ stdcall -since=11.7 -cpu -id=347 cudaDeviceGetTexture1DLinearMaxWidth(out size_t *maxWidthInElements,
    in const cudaChannelFormatDesc *fmtDesc, int device)
@ stdcall -until=11.8 cudaBindTexture(out size_t *offset, const textureReference *texref, const void *devPtr,
    in const cudaChannelFormatDesc *desc, size_t size) wrap
@ stdcall -until=11.8 cudaBindTexture2D(out size_t *offset, const textureReference *texref, const void *devPtr,
    in const cudaChannelFormatDesc *desc, size_t width, size_t height, size_t pitch) wrap
@ stdcall -until=11.8 cudaBindTextureToArray(const textureReference *texref, cudaArray_const_t array,
    in const cudaChannelFormatDesc *desc) wrap
@ stdcall -until=11.8 cudaBindTextureToMipmappedArray(const textureReference *texref,
    cudaMipmappedArray_const_t mipmappedArray, in const cudaChannelFormatDesc *desc) wrap
@ stdcall -until=11.8 cudaUnbindTexture(const textureReference *texref) wrap
@ stdcall -until=11.8 cudaGetTextureAlignmentOffset(out size_t *offset, const textureReference *texref) wrap
@ stdcall -until=11.8 cudaGetTextureReference(out const textureReference **texref, const void *symbol) wrap
@ stdcall -until=11.8 cudaBindSurfaceToArray(const surfaceReference *surfref, cudaArray_const_t array,
    in const cudaChannelFormatDesc *desc) wrap
@ stdcall -until=11.8 cudaGetSurfaceReference(out const surfaceReference **surfref, const void *symbol) wrap
@ stdcall -caller -id=185 cudaCreateTextureObject(out cudaTextureObject_t *pTexObject,
    in const cudaResourceDesc *pResDesc, in const cudaTextureDesc *pTexDesc,
    in const cudaResourceViewDesc *pResViewDesc) wrap
@ stdcall -since=11.8 -until=11.8 cudaCreateTextureObject_v2(out cudaTextureObject_t *pTexObject,
    in const cudaResourceDesc *pResDesc, const cudaTextureDesc_v2 *pTexDesc,
    in const cudaResourceViewDesc *pResViewDesc) wrap
@ stdcall -id=186 cudaDestroyTextureObject(cudaTextureObject_t texObject)
@ stdcall -id=187 cudaGetTextureObjectResourceDesc(out cudaResourceDesc *pResDesc, cudaTextureObject_t texObject) wrap
@ stdcall -caller -id=188 cudaGetTextureObjectTextureDesc(out cudaTextureDesc *pTexDesc,
    cudaTextureObject_t texObject) wrap
@ stdcall -since=11.8 -until=11.8 cudaGetTextureObjectTextureDesc_v2(cudaTextureDesc_v2 *pTexDesc,
    cudaTextureObject_t texObject) wrap
@ stdcall -id=199 cudaGetTextureObjectResourceViewDesc(out cudaResourceViewDesc *pResViewDesc,
    cudaTextureObject_t texObject) wrap
@ stdcall -id=189 cudaCreateSurfaceObject(out cudaSurfaceObject_t *pSurfObject,
    in const cudaResourceDesc *pResDesc) wrap
@ stdcall -id=190 cudaDestroySurfaceObject(cudaSurfaceObject_t surfObject)
@ stdcall -id=191 cudaGetSurfaceObjectResourceDesc(out cudaResourceDesc *pResDesc, cudaSurfaceObject_t surfObject) wrap

# Graphs

@ stdcall -since=10.0 -cpu=cuGraphCreate -id=286 cudaGraphCreate(out cudaGraph_t *pGraph, unsigned int flags)
@ stdcall -since=10.0 -id=289 cudaGraphAddKernelNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies,
    -uses=symbol_holder const cudaKernelNodeParams *pNodeParams) wrap
@ stdcall -since=10.0 -id=287 cudaGraphKernelNodeGetParams(cudaGraphNode_t node, cudaKernelNodeParams *pNodeParams)
@ stdcall -since=10.0 -id=288 cudaGraphKernelNodeSetParams(cudaGraphNode_t node,
    -uses=symbol_holder const cudaKernelNodeParams *pNodeParams)
@ stdcall -since=11.0 -id=338 cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t hDst, cudaGraphNode_t hSrc)
@ stdcall -since=11.0 -id=339 cudaGraphKernelNodeGetAttribute(cudaGraphNode_t hNode, cudaLaunchAttributeID attr,
    cudaLaunchAttributeValue *value_out) wrap
@ stdcall -since=11.0 -id=340 cudaGraphKernelNodeSetAttribute(cudaGraphNode_t hNode, cudaLaunchAttributeID attr,
    const cudaLaunchAttributeValue *value)
@ stdcall -since=10.0 -blocks -cpu -id=290 cudaGraphAddMemcpyNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies,
    in const cudaMemcpy3DParms *pCopyParams)
@ stdcall -since=11.7 -blocks -id=350 cudaGraphAddMemcpyNodeToSymbol(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, const void *symbol, const void *src,
    size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -since=11.7 -blocks -id=351 cudaGraphAddMemcpyNodeFromSymbol(out cudaGraphNode_t *pGraphNode,
    cudaGraph_t graph, const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, void *dst,
    const void *symbol, size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -since=11.7 -blocks -cpu -id=352 cudaGraphAddMemcpyNode1D(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, void *dst, const void *src,
    size_t count, cudaMemcpyKind kind)
@ stdcall -since=10.0 -blocks -cpu -id=291 cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node,
    out cudaMemcpy3DParms *pNodeParams)
@ stdcall -since=10.0 -blocks -cpu -id=292 cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node,
    in const cudaMemcpy3DParms *pNodeParams)
@ stdcall -since=11.7 -blocks -id=353 cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, const void *symbol,
    const void *src, size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -since=11.7 -blocks -id=354 cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, void *dst,
    const void *symbol, size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -since=11.7 -blocks -cpu -id=355 cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void *dst,
    const void *src, size_t count, cudaMemcpyKind kind)
@ stdcall -since=10.0 -blocks -cpu=cuGraphAddMemsetNode -id=293 cudaGraphAddMemsetNode(out cudaGraphNode_t *pGraphNode,
    cudaGraph_t graph, const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies,
    const cudaMemsetParams *pMemsetParams)
@ stdcall -since=10.0 -blocks -cpu=cuGraphMemsetNodeGetParams -id=294 cudaGraphMemsetNodeGetParams(cudaGraphNode_t node,
    cudaMemsetParams *pNodeParams)
@ stdcall -since=10.0 -blocks -cpu=cuGraphMemsetNodeSetParams -id=295 cudaGraphMemsetNodeSetParams(cudaGraphNode_t node,
    const cudaMemsetParams *pNodeParams)
@ stdcall -since=10.0 -cpu=cuGraphAddHostNode -id=296 cudaGraphAddHostNode(out cudaGraphNode_t *pGraphNode,
    cudaGraph_t graph, const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies,
    -as=host_node const cudaHostNodeParams *pNodeParams)
@ stdcall -since=10.0 -cpu=cuGraphHostNodeGetParams -id=297 cudaGraphHostNodeGetParams(cudaGraphNode_t node,
    -back=callback cudaHostNodeParams *pNodeParams)
@ stdcall -since=10.0 -cpu=cuGraphHostNodeSetParams -id=321 cudaGraphHostNodeSetParams(cudaGraphNode_t node,
    -as=host_node const cudaHostNodeParams *pNodeParams)
@ stdcall -since=10.0 -cpu=cuGraphAddChildGraphNode -id=298 cudaGraphAddChildGraphNode(out cudaGraphNode_t *pGraphNode,
    cudaGraph_t graph, const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies,
    cudaGraph_t childGraph)
@ stdcall -since=10.0 -cpu=cuGraphChildGraphNodeGetGraph -id=299 cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node,
    out cudaGraph_t *pGraph)
@ stdcall -since=10.0 -cpu=cuGraphAddEmptyNode -id=300 cudaGraphAddEmptyNode(out cudaGraphNode_t *pGraphNode,
    cudaGraph_t graph, const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies)
@ stdcall -since=11.7 -cpu=cuGraphAddEventRecordNode -id=362 cudaGraphAddEventRecordNode(
    out cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t pDependencies[numDependencies],
    size_t numDependencies, cudaEvent_t event)
@ stdcall -since=11.7 -cpu=cuGraphEventRecordNodeGetEvent -id=363 cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node,
    out cudaEvent_t *event_out)
@ stdcall -since=11.7 -cpu=cuGraphEventRecordNodeSetEvent -id=364 cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node,
    cudaEvent_t event)
@ stdcall -since=11.7 -cpu=cuGraphAddEventWaitNode -id=365 cudaGraphAddEventWaitNode(out cudaGraphNode_t *pGraphNode,
    cudaGraph_t graph, const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, cudaEvent_t event)
@ stdcall -since=11.7 -cpu=cuGraphEventWaitNodeGetEvent -id=366 cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node,
    out cudaEvent_t *event_out)
@ stdcall -since=11.7 -cpu=cuGraphEventWaitNodeSetEvent -id=367 cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node,
    cudaEvent_t event)
@ stdcall -since=11.7 -cpu=cuGraphAddMemAllocNode -id=419 cudaGraphAddMemAllocNode(out cudaGraphNode_t *pGraphNode,
    cudaGraph_t graph, const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies,
    cudaMemAllocNodeParams *nodeParams)
@ stdcall -since=11.7 -cpu=cuGraphMemAllocNodeGetParams -id=420 cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node,
    cudaMemAllocNodeParams *params_out)
@ stdcall -since=11.7 -blocks -cpu=cuGraphAddMemFreeNode -id=421 cudaGraphAddMemFreeNode(
    out cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const cudaGraphNode_t pDependencies[numDependencies],
    size_t numDependencies, void *dptr)
@ stdcall -since=11.7 -blocks -cpu=cuGraphMemFreeNodeGetParams -id=422 cudaGraphMemFreeNodeGetParams(
    cudaGraphNode_t node, void *dptr_out)
@ stdcall -since=11.7 -cpu=cuDeviceGraphMemTrim -id=423 cudaDeviceGraphMemTrim(int device)
@ stdcall -since=11.4 -until=11.8 -caller cudaDeviceGetGraphMemAttribute(int device, cudaGraphMemAttributeType attr,
    void *value) wrap
@ stdcall -since=12.0 -cpu=cuDeviceGetGraphMemAttribute -id=424 cudaDeviceGetGraphMemAttribute(int device,
    cudaGraphMemAttributeType attr, void *value)
@ stdcall -since=11.4 -until=11.8 -caller cudaDeviceSetGraphMemAttribute(int device, cudaGraphMemAttributeType attr,
    void *value) wrap
@ stdcall -since=12.0 -cpu=cuDeviceSetGraphMemAttribute -id=425 cudaDeviceSetGraphMemAttribute(int device,
    cudaGraphMemAttributeType attr, void *value)
@ stdcall -since=10.0 -cpu=cuGraphClone -id=301 cudaGraphClone(out cudaGraph_t *pGraphClone, cudaGraph_t originalGraph)
@ stdcall -since=10.0 -cpu=cuGraphNodeFindInClone -id=302 cudaGraphNodeFindInClone(out cudaGraphNode_t *pNode,
    cudaGraphNode_t originalNode, cudaGraph_t clonedGraph)
@ stdcall -since=10.0 -cpu=cuGraphNodeGetType -id=303 cudaGraphNodeGetType(cudaGraphNode_t node,
    out cudaGraphNodeType *pType)
@ stdcall -since=13.1 -cpu=cuGraphNodeGetContainingGraph -id=538 cudaGraphNodeGetContainingGraph(cudaGraphNode_t hNode,
    out cudaGraph_t *phGraph)
@ stdcall -since=13.1 -cpu=cuGraphNodeGetLocalId -id=539 cudaGraphNodeGetLocalId(cudaGraphNode_t hNode,
    out unsigned int *nodeId)
@ stdcall -since=13.1 -cpu=cuGraphNodeGetToolsId -id=540 cudaGraphNodeGetToolsId(cudaGraphNode_t hNode,
    out unsigned long long *toolsNodeId)
@ stdcall -since=13.1 -cpu=cuGraphGetId -id=541 cudaGraphGetId(cudaGraph_t hGraph, out unsigned int *graphID)
@ stdcall -since=13.1 -cpu=cuGraphExecGetId -id=542 cudaGraphExecGetId(cudaGraphExec_t hGraphExec,
    out unsigned int *graphID)
@ stdcall -since=10.0 -cpu=cuGraphGetNodes -id=322 cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t *nodes,
    inout size_t *numNodes)
@ stdcall -since=10.0 -cpu=cuGraphGetRootNodes -id=304 cudaGraphGetRootNodes(cudaGraph_t graph,
    cudaGraphNode_t *pRootNodes, inout size_t *pNumRootNodes)
@ stdcall -since=13.0 -cpu=cuGraphGetEdges_v2 -id=455 cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t *from,
    cudaGraphNode_t *to, cudaGraphEdgeData *edgeData, inout size_t *numEdges)
@ stdcall -since=12.3 -until=12.9 cudaGraphGetEdges_v2 = cudaGraphGetEdges
@ stdcall -since=10.0 -until=12.9 cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to,
    inout size_t *numEdges) emulate
@ stdcall -since=13.0 -cpu=cuGraphNodeGetDependencies_v2 -id=456 cudaGraphNodeGetDependencies(cudaGraphNode_t node,
    cudaGraphNode_t *pDependencies, cudaGraphEdgeData *edgeData, inout size_t *pNumDependencies)
@ stdcall -since=12.3 -until=12.9 cudaGraphNodeGetDependencies_v2 = cudaGraphNodeGetDependencies
@ stdcall -since=10.0 -until=12.9 cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t *pDependencies,
    inout size_t *pNumDependencies) emulate
@ stdcall -since=12.0 -blocks -cpu=cuGraphInstantiateWithFlags -id=443 -does=allocate cudaGraphInstantiate(
    out cudaGraphExec_t *pGraphExec, cudaGraph_t graph, unsigned long long flags)
@ stdcall -since=10.0 -until=11.8 -blocks cudaGraphInstantiate(out cudaGraphExec_t *pGraphExec, cudaGraph_t graph,
    out cudaGraphNode_t *pErrorNode, char *pLogBuffer, size_t bufferSize) emulate
@ stdcall -since=13.0 -cpu=cuGraphNodeGetDependentNodes_v2 -id=457 cudaGraphNodeGetDependentNodes(cudaGraphNode_t node,
    cudaGraphNode_t *pDependentNodes, cudaGraphEdgeData *edgeData, inout size_t *pNumDependentNodes)
@ stdcall -since=12.3 -until=12.9 cudaGraphNodeGetDependentNodes_v2 = cudaGraphNodeGetDependentNodes
@ stdcall -since=10.0 -until=12.9 cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t *pDependentNodes,
    inout size_t *pNumDependentNodes) emulate
@ stdcall -since=13.0 -cpu=cuGraphAddDependencies_v2 -id=458 cudaGraphAddDependencies(cudaGraph_t graph,
    const cudaGraphNode_t from[numDependencies], const cudaGraphNode_t to[numDependencies],
    const cudaGraphEdgeData *edgeData, size_t numDependencies)
@ stdcall -since=12.3 -until=12.9 cudaGraphAddDependencies_v2 = cudaGraphAddDependencies
@ stdcall -since=10.0 -until=12.9 cudaGraphAddDependencies(cudaGraph_t graph,
    const cudaGraphNode_t from[numDependencies], const cudaGraphNode_t to[numDependencies],
    size_t numDependencies) emulate
@ stdcall -since=13.0 -cpu=cuGraphRemoveDependencies_v2 -id=459 cudaGraphRemoveDependencies(cudaGraph_t graph,
    const cudaGraphNode_t from[numDependencies], const cudaGraphNode_t to[numDependencies],
    const cudaGraphEdgeData *edgeData, size_t numDependencies)
@ stdcall -since=12.3 -until=12.9 cudaGraphRemoveDependencies_v2 = cudaGraphRemoveDependencies
@ stdcall -since=10.0 -until=12.9 cudaGraphRemoveDependencies(cudaGraph_t graph,
    const cudaGraphNode_t from[numDependencies], const cudaGraphNode_t to[numDependencies],
    size_t numDependencies) emulate
@ stdcall -since=10.0 -cpu=cuGraphDestroyNode -id=309 cudaGraphDestroyNode(cudaGraphNode_t node)
@ stdcall -since=11.7 -blocks -cpu=cuGraphInstantiateWithFlags -id=418 -does=allocate cudaGraphInstantiateWithFlags(
    out cudaGraphExec_t *pGraphExec, cudaGraph_t graph, unsigned long long flags)
@ stdcall -since=12.0 -cpu=cuGraphExecGetFlags -id=438 cudaGraphExecGetFlags(cudaGraphExec_t graphExec,
    out unsigned long long *flags)
@ stdcall -since=10.1 -id=326 cudaGraphExecKernelNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node,
    const cudaKernelNodeParams *pNodeParams)
@ stdcall -since=10.2 -blocks -cpu -id=332 cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t hGraphExec,
    cudaGraphNode_t node, in const cudaMemcpy3DParms *pNodeParams)
@ stdcall -since=11.7 -blocks -id=356 cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t hGraphExec,
    cudaGraphNode_t node, const void *symbol, const void *src, size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -since=11.7 -blocks -id=357 cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t hGraphExec,
    cudaGraphNode_t node, void *dst, const void *symbol, size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -since=11.7 -blocks -cpu -id=358 cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t hGraphExec,
    cudaGraphNode_t node, void *dst, const void *src, size_t count, cudaMemcpyKind kind)
@ stdcall -since=10.2 -blocks -cpu=cuGraphExecMemsetNodeSetParams -id=333 cudaGraphExecMemsetNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, const cudaMemsetParams *pNodeParams)
@ stdcall -since=10.2 -cpu=cuGraphExecHostNodeSetParams -id=334 cudaGraphExecHostNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, -as=host_node const cudaHostNodeParams *pNodeParams)
@ stdcall -since=12.0 -cpu=cuGraphExecUpdate_v2 -id=335 cudaGraphExecUpdate(cudaGraphExec_t hGraphExec,
    cudaGraph_t hGraph, out cudaGraphExecUpdateResultInfo *resultInfo)
@ stdcall -since=10.2 -until=11.8 cudaGraphExecUpdate(cudaGraphExec_t hGraphExec, cudaGraph_t hGraph,
    out cudaGraphNode_t *hErrorNode_out, out cudaGraphExecUpdateResult *updateResult_out) emulate
@ stdcall -since=11.7 -cpu=cuGraphExecChildGraphNodeSetParams -id=361 cudaGraphExecChildGraphNodeSetParams(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t node, cudaGraph_t childGraph)
@ stdcall -since=11.7 -cpu=cuGraphExecEventRecordNodeSetEvent -id=368 cudaGraphExecEventRecordNodeSetEvent(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, cudaEvent_t event)
@ stdcall -since=11.7 -cpu=cuGraphExecEventWaitNodeSetEvent -id=369 cudaGraphExecEventWaitNodeSetEvent(
    cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode, cudaEvent_t event)
@ stdcall -since=11.7 -cpu=cuGraphNodeSetEnabled -id=426 cudaGraphNodeSetEnabled(cudaGraphExec_t hGraphExec,
    cudaGraphNode_t hNode, unsigned int isEnabled)
@ stdcall -since=11.7 -cpu=cuGraphNodeGetEnabled -id=427 cudaGraphNodeGetEnabled(cudaGraphExec_t hGraphExec,
    cudaGraphNode_t hNode, out unsigned int *isEnabled)
@ stdcall -since=10.0 -cpu=cuGraphExecDestroy -id=313 cudaGraphExecDestroy(cudaGraphExec_t graphExec)
@ stdcall -since=10.0 -cpu=cuGraphDestroy -id=314 cudaGraphDestroy(cudaGraph_t graph)
@ stdcall -since=11.7 -cpu=cuGraphDebugDotPrint -id=408 cudaGraphDebugDotPrint(cudaGraph_t graph,
    -as=unix_path text const char *path, unsigned int flags)
@ stdcall -since=11.7 -cpu=cuUserObjectCreate -id=413 cudaUserObjectCreate(out cudaUserObject_t *object_out, void *ptr,
    cudaHostFn_t destroy, unsigned int initialRefcount, unsigned int flags)
@ stdcall -since=11.7 -cpu=cuUserObjectRetain -id=414 cudaUserObjectRetain(cudaUserObject_t object, unsigned int count)
@ stdcall -since=11.7 -cpu=cuUserObjectRelease -id=415 cudaUserObjectRelease(cudaUserObject_t object,
    unsigned int count)
@ stdcall -since=11.7 -cpu=cuGraphRetainUserObject -id=416 cudaGraphRetainUserObject(cudaGraph_t graph,
    cudaUserObject_t object, unsigned int count, unsigned int flags)
@ stdcall -since=11.7 -cpu=cuGraphReleaseUserObject -id=417 cudaGraphReleaseUserObject(cudaGraph_t graph,
    cudaUserObject_t object, unsigned int count)
@ stdcall -since=13.0 -cpu -id=460 cudaGraphAddNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], const cudaGraphEdgeData *dependencyData,
    size_t numDependencies, -as=any_node cudaGraphNodeParams *nodeParams)
@ stdcall -since=12.3 -until=12.9 cudaGraphAddNode_v2 = cudaGraphAddNode
@ stdcall -since=12.2 -until=12.9 -cpu cudaGraphAddNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, cudaGraphNodeParams *nodeParams) wrap
@ stdcall -since=12.2 -cpu -id=446 cudaGraphNodeSetParams(cudaGraphNode_t node,
    -as=any_node cudaGraphNodeParams *nodeParams)
@ stdcall -since=13.2 -cpu -id=558 cudaGraphNodeGetParams(cudaGraphNode_t node,
    -back=any_node cudaGraphNodeParams *nodeParams)
@ stdcall -since=12.2 -cpu -id=447 cudaGraphExecNodeSetParams(cudaGraphExec_t graphExec, cudaGraphNode_t node,
    -as=any_node cudaGraphNodeParams *nodeParams)
@ stdcall -since=12.3 -id=454 cudaGraphConditionalHandleCreate(out cudaGraphConditionalHandle *pHandle_out,
    cudaGraph_t graph, unsigned int defaultLaunchValue, unsigned int flags)
@ stdcall -since=13.1 -id=535 cudaGraphConditionalHandleCreate_v2(out cudaGraphConditionalHandle *pHandle_out,
    cudaGraph_t graph, cudaExecutionContext_t ctx, unsigned int defaultLaunchValue, unsigned int flags)
@ stdcall -since=12.0 -blocks -cpu=cuGraphInstantiateWithParams -ptsz -id=436,437 -does=allocate cudaGraphInstantiateWithParams(
    out cudaGraphExec_t *pGraphExec, cudaGraph_t graph, cudaGraphInstantiateParams *instantiateParams)
@ stdcall -since=11.7 -cpu=cuGraphUpload -ptsz -id=348,349 -does=allocate cudaGraphUpload(cudaGraphExec_t graphExec,
    cudaStream_t stream)
@ stdcall -since=10.0 -blocks -cpu=cuGraphLaunch -ptsz -id=311,312 -does=allocate,launch cudaGraphLaunch(
     cudaGraphExec_t graphExec, cudaStream_t stream)
@ stdcall -since=13.3 -ptsz -id=562,563 cudaStreamBeginRecaptureToGraph(cudaStream_t stream, cudaStreamCaptureMode mode,
    cudaGraph_t graph, cudaGraphRecaptureCallbackData *callbackData) wrap
@ stdcall -since=12.3 -cpu=cuStreamBeginCaptureToGraph -ptsz -id=452,453 cudaStreamBeginCaptureToGraph(
    cudaStream_t stream, cudaGraph_t graph, const cudaGraphNode_t dependencies[numDependencies],
    const cudaGraphEdgeData *dependencyData, size_t numDependencies, cudaStreamCaptureMode mode)

# Graphics and external resources

@ stdcall -id=175 cudaGLGetDevices(out unsigned int *pCudaDeviceCount, int *pCudaDevices, unsigned int cudaDeviceCount,
    cudaGLDeviceList deviceList)
@ stdcall -id=72 cudaGraphicsGLRegisterImage(out cudaGraphicsResource **resource, GLuint image, GLenum target,
    unsigned int flags)
@ stdcall -id=73 cudaGraphicsGLRegisterBuffer(out cudaGraphicsResource **resource, GLuint buffer, unsigned int flags)
@ stdcall -id=63 cudaGLSetGLDevice(int device)
@ stdcall -id=64 cudaGLRegisterBufferObject(GLuint bufObj)
@ stdcall -id=65 cudaGLMapBufferObject(out void **devPtr, GLuint bufObj)
@ stdcall -id=66 cudaGLUnmapBufferObject(GLuint bufObj)
@ stdcall -id=67 cudaGLUnregisterBufferObject(GLuint bufObj)
@ stdcall -id=68 cudaGLSetBufferObjectMapFlags(GLuint bufObj, unsigned int flags)
@ stdcall -id=69 cudaGLMapBufferObjectAsync(out void **devPtr, GLuint bufObj, cudaStream_t stream)
@ stdcall -id=70 cudaGLUnmapBufferObjectAsync(GLuint bufObj, cudaStream_t stream)
@ stdcall -since=10.0 -id=274 cudaImportExternalMemory() unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 -id=275 cudaExternalMemoryGetMappedBuffer() unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 -id=276 cudaExternalMemoryGetMappedMipmappedArray()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 -id=277 cudaDestroyExternalMemory() unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 -id=278 cudaImportExternalSemaphore() unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 -id=283 cudaDestroyExternalSemaphore() unsupported "Linux cannot import Windows handles"
@ stdcall -id=74 cudaGraphicsUnregisterResource(cudaGraphicsResource_t resource) wrap
@ stdcall -id=75 cudaGraphicsResourceSetMapFlags(cudaGraphicsResource_t resource, unsigned int flags) wrap
@ stdcall -blocks -id=76 cudaGraphicsMapResources(int count, cudaGraphicsResource_t resources[count],
    cudaStream_t stream) wrap
@ stdcall -blocks -id=77 cudaGraphicsUnmapResources(int count, cudaGraphicsResource_t resources[count],
    cudaStream_t stream) wrap
@ stdcall -id=78 cudaGraphicsResourceGetMappedPointer(out void **devPtr, out size_t *size,
    cudaGraphicsResource_t resource) wrap
@ stdcall -id=79 cudaGraphicsSubResourceGetMappedArray(out cudaArray_t *array, cudaGraphicsResource_t resource,
    unsigned int arrayIndex, unsigned int mipLevel) wrap
@ stdcall -id=196 cudaGraphicsResourceGetMappedMipmappedArray(out cudaMipmappedArray_t *mipmappedArray,
    cudaGraphicsResource_t resource) wrap
@ stdcall -since=11.7 -id=397 cudaGraphAddExternalSemaphoresSignalNode()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 -id=398 cudaGraphExternalSemaphoresSignalNodeGetParams()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 -id=399 cudaGraphExternalSemaphoresSignalNodeSetParams()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 -id=400 cudaGraphAddExternalSemaphoresWaitNode() unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 -id=401 cudaGraphExternalSemaphoresWaitNodeGetParams()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 -id=402 cudaGraphExternalSemaphoresWaitNodeSetParams()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 -id=403 cudaGraphExecExternalSemaphoresSignalNodeSetParams()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 -id=404 cudaGraphExecExternalSemaphoresWaitNodeSetParams()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 -ptsz -id=393,394 cudaSignalExternalSemaphoresAsync()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 -until=12.9 -ptsz cudaSignalExternalSemaphoresAsync_v2()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 -ptsz -id=395,396 cudaWaitExternalSemaphoresAsync()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 -until=12.9 -ptsz cudaWaitExternalSemaphoresAsync_v2()
    unsupported "Linux cannot import Windows handles"

# Direct3D

@ stdcall -id=84 -undeclared cudaD3D11GetDevice(out int *device, void *pAdapter) wrap
@ stdcall -id=88 -undeclared cudaD3D10GetDevice(out int *device, void *pAdapter) wrap
@ stdcall -id=102 -undeclared cudaD3D9GetDevice(out int *device, text const char *pszAdapterName) wrap
@ stdcall -id=85 -undeclared cudaD3D11GetDevices(out unsigned int *pCudaDeviceCount, int *pCudaDevices,
    unsigned int cudaDeviceCount, void *pD3DDevice, unsigned int deviceList) wrap
@ stdcall -id=89 -undeclared cudaD3D10GetDevices(out unsigned int *pCudaDeviceCount, int *pCudaDevices,
    unsigned int cudaDeviceCount, void *pD3DDevice, unsigned int deviceList) wrap
@ stdcall -id=103 -undeclared cudaD3D9GetDevices(out unsigned int *pCudaDeviceCount, int *pCudaDevices,
    unsigned int cudaDeviceCount, void *pD3DDevice, unsigned int deviceList) wrap
@ stdcall -id=86 -undeclared -blocks cudaD3D11SetDirect3DDevice(void *pD3DDevice, int device) wrap
@ stdcall -id=90 -undeclared -blocks cudaD3D10SetDirect3DDevice(void *pD3DDevice, int device) wrap
@ stdcall -id=104 -undeclared -blocks cudaD3D9SetDirect3DDevice(void *pD3DDevice, int device) wrap
@ stdcall -id=148 -undeclared cudaD3D11GetDirect3DDevice(out void **ppD3DDevice) wrap
@ stdcall -id=149 -undeclared cudaD3D10GetDirect3DDevice(out void **ppD3DDevice) wrap
@ stdcall -id=105 -undeclared cudaD3D9GetDirect3DDevice(out void **ppD3DDevice) wrap
@ stdcall -id=87 -undeclared -does=allocate cudaGraphicsD3D11RegisterResource(out cudaGraphicsResource **resource,
    void *pD3DResource, unsigned int flags) wrap
@ stdcall -id=94 cudaD3D10MapResources() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=92 cudaD3D10RegisterResource() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=98 cudaD3D10ResourceGetMappedArray() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=101 cudaD3D10ResourceGetMappedPitch() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=99 cudaD3D10ResourceGetMappedPointer() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=100 cudaD3D10ResourceGetMappedSize() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=97 cudaD3D10ResourceGetSurfaceDimensions() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=96 cudaD3D10ResourceSetMapFlags() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=95 cudaD3D10UnmapResources() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=93 cudaD3D10UnregisterResource() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=117 cudaD3D9Begin() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=118 cudaD3D9End() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=109 cudaD3D9MapResources() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=121 cudaD3D9MapVertexBuffer() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=107 cudaD3D9RegisterResource() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=119 cudaD3D9RegisterVertexBuffer() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=113 cudaD3D9ResourceGetMappedArray() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=116 cudaD3D9ResourceGetMappedPitch() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=114 cudaD3D9ResourceGetMappedPointer() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=115 cudaD3D9ResourceGetMappedSize() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=112 cudaD3D9ResourceGetSurfaceDimensions() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=111 cudaD3D9ResourceSetMapFlags() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=110 cudaD3D9UnmapResources() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=122 cudaD3D9UnmapVertexBuffer() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=108 cudaD3D9UnregisterResource() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=120 cudaD3D9UnregisterVertexBuffer() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=91 cudaGraphicsD3D10RegisterResource() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=106 cudaGraphicsD3D9RegisterResource() unsupported "only Direct3D 11 can share its resources"
@ stdcall -id=71 cudaWGLGetDevice() unsupported "Linux has no WGL_NV_gpu_affinity"

# The rest

@ stdcall -cpu=cuProfilerStart -id=171 cudaProfilerStart()
@ stdcall -cpu=cuProfilerStop -id=172 cudaProfilerStop()
# Only the static library has it.
@ stdcall -since=10.2 -id=328 cudaDeviceGetNvSciSyncAttributes() unsupported "Windows has no NvSci"
@ stdcall -until=11.8 cudaProfilerInitialize() unsupported "CUDA 12 dropped it"
@ stdcall -since=13.3 -id=561 cudaSubgridCreate() unsupported "it is undocumented"
@ stdcall -since=13.3 -id=559 cudaSubgridWorkerGridCreate() unsupported "it is undocumented"
@ stdcall -since=13.3 -id=560 cudaSubgridWorksetCreate() unsupported "it is undocumented"
