# The CUDA runtime. docs/spec.md gives the syntax.

title the CUDA runtime
header cuda_runtime_api.h
toolkit cuda_runtime_api.h cuda_profiler_api.h
install the CUDA runtime for Linux
status cudaError_t
pending cudaErrorNotReady
unsupported cudaErrorNotSupported
unavailable cudaErrorInitializationError

library -since=12.0 -until=12.9 libcudart.so.12
library -since=13.0 libcudart.so.13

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

@ stdcall -cpu cudaDriverGetVersion(out int *driverVersion)
@ stdcall cudaRuntimeGetVersion(out int *runtimeVersion) wrap
@ stdcall -since=12.0 -ptsz cudaGetDriverEntryPoint(text const char *symbol, out void **funcPtr,
    unsigned long long flags:cudaGetDriverEntryPointFlags, out cudaDriverEntryPointQueryResult *driverStatus) wrap
@ stdcall -since=11.7 -until=11.8 -ptsz cudaGetDriverEntryPoint(text const char *symbol, out void **funcPtr,
    unsigned long long flags:cudaGetDriverEntryPointFlags) wrap
@ stdcall cudaGetExportTable() unsupported "it hands out NVIDIA's private tables,
    whose functions Windows code cannot call"
@ stdcall -since=12.5 -ptsz cudaGetDriverEntryPointByVersion(text const char *symbol, out void **funcPtr,
    unsigned int cudaVersion, unsigned long long flags:cudaGetDriverEntryPointFlags,
    out cudaDriverEntryPointQueryResult *driverStatus) wrap

# Errors and logs

@ stdcall -cpu cudaGetLastError() wrap
@ stdcall -cpu cudaPeekAtLastError() wrap
@ stdcall const char *cudaGetErrorName(cudaError_t error) wrap
@ stdcall const char *cudaGetErrorString(cudaError_t error) wrap
@ stdcall -since=13.0 cudaLogsRegisterCallback(cudaLogsCallback_t callbackFunc, void *userData,
    out cudaLogsCallbackHandle *callback_out) wrap
@ stdcall -since=13.0 cudaLogsUnregisterCallback(cudaLogsCallbackHandle callback)
@ stdcall -since=13.0 cudaLogsCurrent(out cudaLogIterator *iterator_out, unsigned int flags)
@ stdcall -since=13.0 cudaLogsDumpToFile(inout cudaLogIterator *iterator, text const char *pathToFile,
    unsigned int flags) wrap
@ stdcall -since=13.0 cudaLogsDumpToMemory(inout cudaLogIterator *iterator, char *buffer, out size_t *size,
    unsigned int flags)

# Devices

@ stdcall -blocks -cpu cudaDeviceReset()
@ stdcall -blocks -cpu cudaDeviceSynchronize()
@ stdcall cudaDeviceSetLimit(cudaLimit limit, size_t value)
@ stdcall cudaDeviceGetLimit(out size_t *pValue, cudaLimit limit)
@ stdcall cudaDeviceGetCacheConfig(out cudaFuncCache *pCacheConfig)
@ stdcall cudaDeviceSetCacheConfig(cudaFuncCache cacheConfig)
@ stdcall cudaDeviceGetByPCIBusId(out int *device, text const char *pciBusId)
@ stdcall cudaDeviceGetPCIBusId(out text char pciBusId[len], int len, int device)
@ stdcall -since=11.7 cudaDeviceFlushGPUDirectRDMAWrites(cudaFlushGPUDirectRDMAWritesTarget target,
    cudaFlushGPUDirectRDMAWritesScope scope)
@ stdcall -since=12.4 cudaDeviceRegisterAsyncNotification(int device, cudaAsyncCallback callbackFunc, void *userData,
    out cudaAsyncCallbackHandle_t *callback) wrap
@ stdcall -since=12.4 cudaDeviceUnregisterAsyncNotification(int device, cudaAsyncCallbackHandle_t callback)
@ stdcall cudaDeviceGetSharedMemConfig(out cudaSharedMemConfig *pConfig)
@ stdcall cudaDeviceSetSharedMemConfig(cudaSharedMemConfig config)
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
@ stdcall -since=11.7 cudaDeviceGetDefaultMemPool(out cudaMemPool_t *memPool, int device)
@ stdcall -since=11.7 cudaDeviceSetMemPool(int device, cudaMemPool_t memPool)
@ stdcall -since=11.7 cudaDeviceGetMemPool(out cudaMemPool_t *memPool, int device)
@ stdcall cudaDeviceGetP2PAttribute(out int *value, cudaDeviceP2PAttr attr, int srcDevice, int dstDevice)
@ stdcall -since=13.0 cudaDeviceGetP2PAtomicCapabilities(unsigned int *capabilities,
    const cudaAtomicOperation *operations, unsigned int count, int srcDevice, int dstDevice)
@ stdcall cudaChooseDevice(out int *device, const cudaDeviceProp *prop) wrap
@ stdcall -since=12.0 -blocks -cpu cudaInitDevice(int device, unsigned int deviceFlags:cudaDeviceFlags,
    unsigned int flags)
@ stdcall -blocks -cpu cudaSetDevice(int device)
@ stdcall -cpu cudaGetDevice(out int *device)
@ stdcall cudaSetValidDevices(int device_arr[len], int len)
@ stdcall -cpu cudaSetDeviceFlags(unsigned int flags:cudaDeviceFlags)
@ stdcall -cpu cudaGetDeviceFlags(out unsigned int *flags:cudaDeviceFlags)
@ stdcall -since=11.0 cudaCtxResetPersistingL2Cache()
@ stdcall -until=12.9 -blocks cudaLaunchCooperativeKernelMultiDevice(cudaLaunchParams *launchParamsList,
    unsigned int numDevices, unsigned int flags)
@ stdcall -until=12.9 cudaSetDoubleForDevice(double *d) emulate
@ stdcall -cpu cudaDeviceCanAccessPeer(out int *canAccessPeer, int device, int peerDevice)
@ stdcall cudaDeviceEnablePeerAccess(int peerDevice, unsigned int flags)
@ stdcall cudaDeviceDisablePeerAccess(int peerDevice)
@ stdcall -since=12.8 cudaKernelSetAttributeForDevice(cudaKernel_t kernel, cudaFuncAttribute attr, int value,
    int device)
@ stdcall -since=13.1 cudaDeviceGetDevResource(int device, cudaDevResource *resource, cudaDevResourceType type)
@ stdcall -since=13.1 cudaDevSmResourceSplitByCount(cudaDevResource *result, out unsigned int *nbGroups,
    const cudaDevResource *input, cudaDevResource *remaining, unsigned int flags, unsigned int minCount)
@ stdcall -since=13.1 cudaDevSmResourceSplit(cudaDevResource *result, unsigned int nbGroups,
    const cudaDevResource *input, cudaDevResource *remainder, unsigned int flags,
    cudaDevSmResourceGroupParams *groupParams)
@ stdcall -since=13.1 cudaDevResourceGenerateDesc(out cudaDevResourceDesc_t *phDesc, cudaDevResource *resources,
    unsigned int nbResources)
@ stdcall -since=13.1 cudaGreenCtxCreate(out cudaExecutionContext_t *phCtx, cudaDevResourceDesc_t desc, int device,
    unsigned int flags)
@ stdcall -since=13.1 cudaExecutionCtxDestroy(cudaExecutionContext_t ctx)
@ stdcall -since=13.1 cudaExecutionCtxGetDevResource(cudaExecutionContext_t ctx, cudaDevResource *resource,
    cudaDevResourceType type)
@ stdcall -since=13.1 cudaExecutionCtxGetDevice(out int *device, cudaExecutionContext_t ctx)
@ stdcall -since=13.1 cudaExecutionCtxGetId(cudaExecutionContext_t ctx, out unsigned long long *ctxId)
@ stdcall -since=13.1 -blocks cudaExecutionCtxSynchronize(cudaExecutionContext_t ctx)
@ stdcall -since=13.1 cudaExecutionCtxRecordEvent(cudaExecutionContext_t ctx, cudaEvent_t event)
@ stdcall -since=13.1 cudaExecutionCtxWaitEvent(cudaExecutionContext_t ctx, cudaEvent_t event)
@ stdcall -since=13.1 cudaDeviceGetExecutionCtx(out cudaExecutionContext_t *ctx, int device)

# Memory

@ stdcall cudaIpcGetEventHandle(out cudaIpcEventHandle_t *handle, cudaEvent_t event)
@ stdcall cudaIpcOpenEventHandle(out cudaEvent_t *event, cudaIpcEventHandle_t handle)
@ stdcall cudaIpcGetMemHandle(out cudaIpcMemHandle_t *handle, void *devPtr)
@ stdcall cudaIpcOpenMemHandle(out void **devPtr, cudaIpcMemHandle_t handle, unsigned int flags)
@ stdcall cudaIpcCloseMemHandle(void *devPtr)
@ stdcall -since=13.0 cudaDeviceGetHostAtomicCapabilities(unsigned int *capabilities,
    const cudaAtomicOperation *operations, unsigned int count, int device)
@ stdcall -blocks -cpu cudaMallocManaged(out void **devPtr, size_t size, unsigned int flags:cudaMemAttachFlags)
@ stdcall -blocks -cpu cudaMalloc(out void **devPtr, size_t size)
@ stdcall -blocks -cpu cudaMallocHost(out void **ptr, size_t size)
@ stdcall -blocks -cpu cudaMallocPitch(out void **devPtr, out size_t *pitch, size_t width, size_t height)
@ stdcall -blocks cudaMallocArray(out cudaArray_t *array, in const cudaChannelFormatDesc *desc, size_t width,
    size_t height, unsigned int flags)
@ stdcall -blocks -cpu cudaFree(void *devPtr)
@ stdcall -blocks -cpu cudaFreeHost(void *ptr)
@ stdcall -until=12.9 cudaSetDoubleForHost(double *d) emulate
@ stdcall -blocks cudaFreeArray(cudaArray_t array)
@ stdcall -blocks cudaFreeMipmappedArray(cudaMipmappedArray_t mipmappedArray)
@ stdcall -blocks -cpu cudaHostAlloc(out void **pHost, size_t size, unsigned int flags:cudaHostAllocFlags)
@ stdcall -blocks -cpu cudaHostRegister(void *ptr, size_t size, unsigned int flags:cudaHostRegisterFlags)
@ stdcall -blocks -cpu cudaHostUnregister(void *ptr)
@ stdcall -cpu cudaHostGetDevicePointer(out void **pDevice, void *pHost, unsigned int flags)
@ stdcall -cpu cudaHostGetFlags(out unsigned int *pFlags:cudaHostAllocFlags, void *pHost)
@ stdcall -blocks -cpu cudaMalloc3D(out cudaPitchedPtr *pitchedDevPtr, cudaExtent extent)
@ stdcall -blocks cudaMalloc3DArray(out cudaArray_t *array, in const cudaChannelFormatDesc *desc, cudaExtent extent,
    unsigned int flags)
@ stdcall -blocks cudaMallocMipmappedArray(out cudaMipmappedArray_t *mipmappedArray,
    in const cudaChannelFormatDesc *desc, cudaExtent extent, unsigned int numLevels, unsigned int flags)
@ stdcall cudaGetMipmappedArrayLevel(out cudaArray_t *levelArray, cudaMipmappedArray_const_t mipmappedArray,
    unsigned int level)
@ stdcall -cpu cudaMemGetInfo(out size_t *free, out size_t *total)
@ stdcall cudaArrayGetInfo(out cudaChannelFormatDesc *desc, out cudaExtent *extent, out unsigned int *flags,
    cudaArray_t array)
@ stdcall -since=11.7 cudaArrayGetPlane(out cudaArray_t *pPlaneArray, cudaArray_t hArray, unsigned int planeIdx)
@ stdcall -since=11.7 cudaArrayGetMemoryRequirements(cudaArrayMemoryRequirements *memoryRequirements,
    cudaArray_t array, int device)
@ stdcall -since=11.7 cudaMipmappedArrayGetMemoryRequirements(cudaArrayMemoryRequirements *memoryRequirements,
    cudaMipmappedArray_t mipmap, int device)
@ stdcall -since=11.7 cudaArrayGetSparseProperties(cudaArraySparseProperties *sparseProperties, cudaArray_t array)
@ stdcall -since=11.7 cudaMipmappedArrayGetSparseProperties(cudaArraySparseProperties *sparseProperties,
    cudaMipmappedArray_t mipmap)
@ stdcall cudaGetSymbolAddress(out void **devPtr, const void *symbol)
@ stdcall cudaGetSymbolSize(out size_t *size, const void *symbol)
@ stdcall -since=13.4 cudaMemGetLocationInfo(void *devPtr, size_t size, size_t summaryGranularity,
    size_t samplingGranularity, out cudaMemLocation *location_out)
@ stdcall -since=13.0 cudaMemAdvise(const void *devPtr, size_t count, cudaMemoryAdvise advice,
    cudaMemLocation location)
@ stdcall -since=12.2 -until=12.9 cudaMemAdvise_v2 = cudaMemAdvise
@ stdcall -until=12.9 cudaMemAdvise(const void *devPtr, size_t count, cudaMemoryAdvise advice, int device) emulate
@ stdcall cudaMemRangeGetAttribute(void *data, size_t dataSize, cudaMemRangeAttribute attribute, const void *devPtr,
    size_t count)
@ stdcall cudaMemRangeGetAttributes(void **data, size_t *dataSizes, cudaMemRangeAttribute attributes[numAttributes],
    size_t numAttributes, const void *devPtr, size_t count)
@ stdcall -since=11.7 cudaMemPoolTrimTo(cudaMemPool_t memPool, size_t minBytesToKeep)
@ stdcall -since=11.7 cudaMemPoolSetAttribute(cudaMemPool_t memPool, cudaMemPoolAttr attr, void *value)
@ stdcall -since=11.7 cudaMemPoolGetAttribute(cudaMemPool_t memPool, cudaMemPoolAttr attr, void *value)
@ stdcall -since=11.7 cudaMemPoolSetAccess(cudaMemPool_t memPool, const cudaMemAccessDesc *descList, size_t count)
@ stdcall -since=11.7 cudaMemPoolGetAccess(out cudaMemAccessFlags *flags, cudaMemPool_t memPool,
    out cudaMemLocation *location)
@ stdcall -since=11.7 cudaMemPoolCreate(out cudaMemPool_t *memPool, const cudaMemPoolProps *poolProps)
@ stdcall -since=11.7 cudaMemPoolDestroy(cudaMemPool_t memPool)
@ stdcall -since=13.0 cudaMemGetDefaultMemPool(out cudaMemPool_t *memPool, out cudaMemLocation *location,
    cudaMemAllocationType type)
@ stdcall -since=13.0 cudaMemGetMemPool(out cudaMemPool_t *memPool, out cudaMemLocation *location,
    cudaMemAllocationType type)
@ stdcall -since=13.0 cudaMemSetMemPool(out cudaMemLocation *location, cudaMemAllocationType type,
    cudaMemPool_t memPool)
@ stdcall -since=11.7 cudaMemPoolExportToShareableHandle(void *shareableHandle, cudaMemPool_t memPool,
    cudaMemAllocationHandleType handleType, unsigned int flags)
@ stdcall -since=11.7 cudaMemPoolImportFromShareableHandle(out cudaMemPool_t *memPool, void *shareableHandle,
    cudaMemAllocationHandleType handleType, unsigned int flags)
@ stdcall -since=11.7 cudaMemPoolExportPointer(cudaMemPoolPtrExportData *exportData, void *ptr)
@ stdcall -since=11.7 cudaMemPoolImportPointer(out void **ptr, cudaMemPool_t memPool,
    cudaMemPoolPtrExportData *exportData)
@ stdcall -cpu cudaPointerGetAttributes(out cudaPointerAttributes *attributes, const void *ptr) wrap
@ stdcall cudaGetChannelDesc(out cudaChannelFormatDesc *desc, cudaArray_const_t array)
@ stdcall cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind f)
@ stdcall -since=13.0 -blocks -ptsz cudaMemPrefetchAsync(const void *devPtr, size_t count, cudaMemLocation location,
    unsigned int flags, cudaStream_t stream)
@ stdcall -since=12.2 -until=12.9 cudaMemPrefetchAsync_v2 = cudaMemPrefetchAsync
@ stdcall -until=12.9 -blocks -ptsz cudaMemPrefetchAsync(const void *devPtr, size_t count, int dstDevice,
    cudaStream_t stream) emulate
@ stdcall -since=11.0 cudaGetFuncBySymbol(out cudaFunction_t *functionPtr, const void *symbolPtr)
@ stdcall -since=13.0 -blocks -ptsz cudaMemPrefetchBatchAsync(void *dptrs[count], size_t sizes[count], size_t count,
    out cudaMemLocation *prefetchLocs, size_t *prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags,
    cudaStream_t stream)
@ stdcall -since=13.0 -ptsz cudaMemDiscardBatchAsync(void *dptrs[count], size_t sizes[count], size_t count,
    unsigned long long flags, cudaStream_t stream)
@ stdcall -since=13.0 -blocks -ptsz cudaMemDiscardAndPrefetchBatchAsync(void *dptrs[count], size_t sizes[count],
    size_t count, out cudaMemLocation *prefetchLocs, size_t *prefetchLocIdxs, size_t numPrefetchLocs,
    unsigned long long flags, cudaStream_t stream)
@ stdcall -since=11.7 -blocks -cpu -ptsz cudaMallocAsync(out void **devPtr, size_t size, cudaStream_t hStream)
@ stdcall -since=11.7 -blocks -cpu -ptsz cudaFreeAsync(void *devPtr, cudaStream_t hStream)
@ stdcall -since=11.7 -blocks -ptsz cudaMallocFromPoolAsync(out void **ptr, size_t size, cudaMemPool_t memPool,
    cudaStream_t stream)

# Copies

@ stdcall -blocks cudaMemcpyPeer(void *dst, int dstDevice, const void *src, int srcDevice, size_t count)
@ stdcall -blocks cudaMemcpyPeerAsync(void *dst, int dstDevice, const void *src, int srcDevice, size_t count,
    cudaStream_t stream)
@ stdcall -since=13.0 -blocks -ptsz cudaMemcpyBatchAsync(void *const dsts[count], const void *const srcs[count],
    const size_t sizes[count], size_t count, cudaMemcpyAttributes *attrs, size_t attrsIdxs[numAttrs], size_t numAttrs,
    cudaStream_t stream) emulate
@ stdcall -since=12.8 -until=12.9 -blocks -ptsz cudaMemcpyBatchAsync(void *dsts[count], void *srcs[count],
    size_t sizes[count], size_t count, cudaMemcpyAttributes *attrs, size_t attrsIdxs[numAttrs], size_t numAttrs,
    out size_t *failIdx, cudaStream_t stream) emulate
@ stdcall -since=13.0 -blocks -ptsz cudaMemcpy3DBatchAsync(size_t numOps, cudaMemcpy3DBatchOp *opList,
    unsigned long long flags, cudaStream_t stream) emulate
@ stdcall -since=12.8 -until=12.9 -blocks -ptsz cudaMemcpy3DBatchAsync(size_t numOps, cudaMemcpy3DBatchOp *opList,
    out size_t *failIdx, unsigned long long flags, cudaStream_t stream) emulate
@ stdcall -blocks -cpu -ptds cudaMemcpy(void *dst, const void *src, size_t count, cudaMemcpyKind kind)
@ stdcall -blocks -ptds cudaMemcpyToSymbol(const void *symbol, const void *src, size_t count, size_t offset,
    cudaMemcpyKind kind)
@ stdcall -blocks -ptds cudaMemcpyFromSymbol(void *dst, const void *symbol, size_t count, size_t offset,
    cudaMemcpyKind kind)
@ stdcall -blocks -cpu -ptds cudaMemcpy2D(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width,
    size_t height, cudaMemcpyKind kind)
@ stdcall -blocks -ptds cudaMemcpyToArray(cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src,
    size_t count, cudaMemcpyKind kind)
@ stdcall -blocks -ptds cudaMemcpy2DToArray(cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src,
    size_t spitch, size_t width, size_t height, cudaMemcpyKind kind)
@ stdcall -blocks -ptds cudaMemcpyFromArray(void *dst, cudaArray_const_t src, size_t wOffset, size_t hOffset,
    size_t count, cudaMemcpyKind kind)
@ stdcall -blocks -ptds cudaMemcpy2DFromArray(void *dst, size_t dpitch, cudaArray_const_t src, size_t wOffset,
    size_t hOffset, size_t width, size_t height, cudaMemcpyKind kind)
@ stdcall -blocks -ptds cudaMemcpyArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst,
    cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t count, cudaMemcpyKind kind)
@ stdcall -blocks -ptds cudaMemcpy2DArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t hOffsetDst,
    cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t width, size_t height, cudaMemcpyKind kind)
@ stdcall -blocks -cpu -ptds cudaMemcpy3D(in const cudaMemcpy3DParms *p)
@ stdcall -blocks -ptds cudaMemcpy3DPeer(const cudaMemcpy3DPeerParms *p)
@ stdcall -since=13.2 -blocks -ptsz cudaMemcpyWithAttributesAsync(void *dst, const void *src, size_t size,
    cudaMemcpyAttributes *attr, cudaStream_t stream)
@ stdcall -since=13.2 -blocks -ptsz cudaMemcpy3DWithAttributesAsync(cudaMemcpy3DBatchOp *op, unsigned long long flags,
    cudaStream_t stream)
@ stdcall -blocks -cpu -ptds cudaMemset(void *devPtr, int value, size_t count)
@ stdcall -blocks -cpu -ptds cudaMemset2D(void *devPtr, size_t pitch, int value, size_t width, size_t height)
@ stdcall -blocks -cpu -ptds cudaMemset3D(cudaPitchedPtr pitchedDevPtr, int value, cudaExtent extent)
@ stdcall -blocks -cpu -ptsz cudaMemcpyAsync(void *dst, const void *src, size_t count, cudaMemcpyKind kind,
    cudaStream_t stream)
@ stdcall -blocks -ptsz cudaMemcpyToSymbolAsync(const void *symbol, const void *src, size_t count, size_t offset,
    cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -ptsz cudaMemcpyFromSymbolAsync(void *dst, const void *symbol, size_t count, size_t offset,
    cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz cudaMemcpy2DAsync(void *dst, size_t dpitch, const void *src, size_t spitch, size_t width,
    size_t height, cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -ptsz cudaMemcpyToArrayAsync(cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src,
    size_t count, cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -ptsz cudaMemcpy2DToArrayAsync(cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src,
    size_t spitch, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -ptsz cudaMemcpyFromArrayAsync(void *dst, cudaArray_const_t src, size_t wOffset, size_t hOffset,
    size_t count, cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -ptsz cudaMemcpy2DFromArrayAsync(void *dst, size_t dpitch, cudaArray_const_t src, size_t wOffset,
    size_t hOffset, size_t width, size_t height, cudaMemcpyKind kind, cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz cudaMemcpy3DAsync(in const cudaMemcpy3DParms *p, cudaStream_t stream)
@ stdcall -blocks -ptsz cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms *p, cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz cudaMemsetAsync(void *devPtr, int value, size_t count, cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz cudaMemset2DAsync(void *devPtr, size_t pitch, int value, size_t width, size_t height,
    cudaStream_t stream)
@ stdcall -blocks -cpu -ptsz cudaMemset3DAsync(cudaPitchedPtr pitchedDevPtr, int value, cudaExtent extent,
    cudaStream_t stream)

# Streams

@ stdcall -cpu cudaDeviceGetStreamPriorityRange(out int *leastPriority, out int *greatestPriority)
@ stdcall -cpu cudaStreamCreate(out cudaStream_t *pStream)
@ stdcall -cpu cudaStreamCreateWithFlags(out cudaStream_t *pStream, unsigned int flags:cudaStreamFlags)
@ stdcall -cpu cudaStreamCreateWithPriority(out cudaStream_t *pStream, unsigned int flags:cudaStreamFlags,
    int priority)
@ stdcall -cpu cudaStreamDestroy(cudaStream_t stream)
@ stdcall -since=10.1 cudaThreadExchangeStreamCaptureMode(inout cudaStreamCaptureMode *mode)
@ stdcall -since=13.1 cudaExecutionCtxStreamCreate(out cudaStream_t *phStream, cudaExecutionContext_t ctx,
    unsigned int flags, int priority)
@ stdcall -since=13.0 -ptsz cudaStreamGetCaptureInfo(cudaStream_t stream,
    out cudaStreamCaptureStatus *captureStatus_out, out unsigned long long *id_out, out cudaGraph_t *graph_out,
    out const cudaGraphNode_t **dependencies_out, out const cudaGraphEdgeData **edgeData_out,
    out size_t *numDependencies_out)
@ stdcall -since=11.7 -until=12.9 -ptsz cudaStreamGetCaptureInfo_v2(cudaStream_t stream,
    out cudaStreamCaptureStatus *captureStatus_out, out unsigned long long *id_out, out cudaGraph_t *graph_out,
    out const cudaGraphNode_t **dependencies_out, out size_t *numDependencies_out) emulate
@ stdcall -since=12.3 -until=12.9 cudaStreamGetCaptureInfo_v3 = cudaStreamGetCaptureInfo
@ stdcall -since=10.1 -until=12.9 -ptsz cudaStreamGetCaptureInfo(cudaStream_t stream,
    out cudaStreamCaptureStatus *captureStatus_out, out unsigned long long *id_out) emulate
@ stdcall -since=13.0 -ptsz cudaStreamUpdateCaptureDependencies(cudaStream_t stream,
    cudaGraphNode_t dependencies[numDependencies], const cudaGraphEdgeData *dependencyData, size_t numDependencies,
    unsigned int flags)
@ stdcall -since=12.3 -until=12.9 cudaStreamUpdateCaptureDependencies_v2 = cudaStreamUpdateCaptureDependencies
@ stdcall -since=11.7 -until=12.9 -ptsz cudaStreamUpdateCaptureDependencies(cudaStream_t stream,
    cudaGraphNode_t dependencies[numDependencies], size_t numDependencies, unsigned int flags) emulate
@ stdcall -cpu -ptsz cudaStreamQuery(cudaStream_t stream)
@ stdcall -since=12.8 -ptsz cudaStreamGetDevice(cudaStream_t hStream, out int *device)
@ stdcall -since=13.1 -ptsz cudaStreamGetDevResource(cudaStream_t hStream, cudaDevResource *resource,
    cudaDevResourceType type)
@ stdcall -cpu -ptsz cudaStreamGetFlags(cudaStream_t hStream, out unsigned int *flags:cudaStreamFlags)
@ stdcall -since=12.0 -ptsz cudaStreamGetId(cudaStream_t hStream, out unsigned long long *streamId)
@ stdcall -cpu -ptsz cudaStreamGetPriority(cudaStream_t hStream, out int *priority)
@ stdcall -cpu -ptsz cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned int flags)
@ stdcall -cpu -ptsz cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void *userData,
    unsigned int flags) wrap
@ stdcall -ptsz cudaStreamAttachMemAsync(cudaStream_t stream, void *devPtr, size_t length, unsigned int flags)
@ stdcall -blocks -cpu -ptsz cudaStreamSynchronize(cudaStream_t stream)
@ stdcall -since=10.0 -blocks -cpu -ptsz cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t fn, void *userData) wrap
@ stdcall -since=13.2 -blocks -ptsz cudaLaunchHostFunc_v2(cudaStream_t stream, cudaHostFn_t fn, void *userData,
    unsigned int syncMode) wrap
@ stdcall -since=10.1 -ptsz cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode mode)
@ stdcall -since=10.0 -until=10.0 -ptsz cudaStreamBeginCapture(cudaStream_t stream) emulate
@ stdcall -since=10.0 -ptsz cudaStreamEndCapture(cudaStream_t stream, out cudaGraph_t *pGraph)
@ stdcall -since=10.0 -cpu -ptsz cudaStreamIsCapturing(cudaStream_t stream,
    out cudaStreamCaptureStatus *pCaptureStatus)
@ stdcall -since=11.0 -ptsz cudaStreamCopyAttributes(cudaStream_t dstStream, cudaStream_t srcStream)
@ stdcall -since=11.0 -ptsz cudaStreamGetAttribute(cudaStream_t stream, cudaLaunchAttributeID attr,
    cudaLaunchAttributeValue *value) wrap
@ stdcall -since=11.0 -ptsz cudaStreamSetAttribute(cudaStream_t stream, cudaLaunchAttributeID attr,
    const cudaLaunchAttributeValue *param)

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

@ stdcall cudaFuncSetCacheConfig(const void *func, cudaFuncCache cacheConfig)
@ stdcall cudaFuncGetAttributes(out cudaFuncAttributes *attr, const void *func) wrap
@ stdcall cudaFuncSetAttribute(const void *func, cudaFuncAttribute attr, int value)
@ stdcall -since=12.3 cudaFuncGetName(out text const char **name, const void *func)
@ stdcall -since=12.4 cudaFuncGetParamInfo(const void *func, size_t paramIndex, out size_t *paramOffset,
    out size_t *paramSize)
@ stdcall -since=13.2 cudaFuncGetParamCount(const void *func, out size_t *paramCount)
@ stdcall cudaFuncSetSharedMemConfig(const void *func, cudaSharedMemConfig config)
@ stdcall cudaOccupancyMaxActiveBlocksPerMultiprocessor(out int *numBlocks, const void *func, int blockSize,
    size_t dynamicSMemSize)
@ stdcall -since=11.0 cudaOccupancyAvailableDynamicSMemPerBlock(out size_t *dynamicSmemSize, const void *func,
    int numBlocks, int blockSize)
@ stdcall cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(out int *numBlocks, const void *func, int blockSize,
    size_t dynamicSMemSize, unsigned int flags)
@ stdcall -since=11.8 cudaOccupancyMaxPotentialClusterSize(out int *clusterSize, const void *func,
    const cudaLaunchConfig_t *launchConfig)
@ stdcall -since=11.8 cudaOccupancyMaxActiveClusters(out int *numClusters, const void *func,
    const cudaLaunchConfig_t *launchConfig)
@ stdcall -since=12.8 -blocks cudaLibraryLoadData(out cudaLibrary_t *library, const void *code,
    cudaJitOption jitOptions[numJitOptions], void **jitOptionsValues, unsigned int numJitOptions,
    cudaLibraryOption libraryOptions[numLibraryOptions], void **libraryOptionValues, unsigned int numLibraryOptions)
@ stdcall -since=12.8 -blocks cudaLibraryLoadFromFile(out cudaLibrary_t *library, text const char *fileName,
    cudaJitOption jitOptions[numJitOptions], void **jitOptionsValues, unsigned int numJitOptions,
    cudaLibraryOption libraryOptions[numLibraryOptions], void **libraryOptionValues, unsigned int numLibraryOptions)
    wrap
@ stdcall -since=12.8 cudaLibraryUnload(cudaLibrary_t library)
@ stdcall -since=12.8 cudaLibraryGetKernel(out cudaKernel_t *pKernel, cudaLibrary_t library, text const char *name)
@ stdcall -since=12.8 cudaLibraryGetGlobal(out void **dptr, out size_t *bytes, cudaLibrary_t library,
    text const char *name)
@ stdcall -since=12.8 cudaLibraryGetManaged(out void **dptr, out size_t *bytes, cudaLibrary_t library,
    text const char *name)
@ stdcall -since=12.8 cudaLibraryGetUnifiedFunction(out void **fptr, cudaLibrary_t library, text const char *symbol)
@ stdcall -since=12.8 cudaLibraryGetKernelCount(out unsigned int *count, cudaLibrary_t lib)
@ stdcall -since=12.8 cudaLibraryEnumerateKernels(cudaKernel_t *kernels, unsigned int numKernels, cudaLibrary_t lib)
@ stdcall -since=12.1 cudaGetKernel(out cudaKernel_t *kernelPtr, const void *entryFuncAddr)
@ stdcall -blocks -ptsz cudaLaunchKernel(const void *func, dim3 gridDim, dim3 blockDim, void **args, size_t sharedMem,
    cudaStream_t stream)
@ stdcall -since=11.8 -blocks -ptsz cudaLaunchKernelExC(const cudaLaunchConfig_t *config, const void *func,
    void **args)
@ stdcall -blocks -ptsz cudaLaunchCooperativeKernel(const void *func, dim3 gridDim, dim3 blockDim, void **args,
    size_t sharedMem, cudaStream_t stream)

# Calls that compiled programs make

@ stdcall -cpu -undeclared void **__cudaRegisterFatBinary(void *fatCubin) wrap
@ stdcall -since=9.2 -cpu -undeclared void __cudaRegisterFatBinaryEnd(void **fatCubinHandle) wrap
@ stdcall -cpu -undeclared void __cudaUnregisterFatBinary(void **fatCubinHandle)
@ stdcall -cpu -undeclared void __cudaRegisterFunction(void **fatCubinHandle, const char *hostFun, char *deviceFun,
    text const char *deviceName, int thread_limit, void *tid, void *bid, dim3 *bDim, dim3 *gDim, int *wSize)
@ stdcall -cpu -undeclared void __cudaRegisterVar(void **fatCubinHandle, char *hostVar, char *deviceAddress,
    text const char *deviceName, int ext, size_t size, int constant, int global) wrap
@ stdcall -undeclared void __cudaRegisterManagedVar(void **fatCubinHandle, void **hostVarPtrAddress,
    char *deviceAddress, text const char *deviceName, int ext, size_t size, int constant, int global) wrap
@ stdcall -since=10.0 -undeclared void __cudaRegisterHostVar(void **fatCubinHandle, const char *deviceName,
    char *hostVar, size_t size)
@ stdcall -blocks -undeclared char __cudaInitModule(void **fatCubinHandle)
@ stdcall -since=9.2 -undeclared __cudaPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem,
    cudaStream_t stream)
@ stdcall -since=9.2 -undeclared __cudaPopCallConfiguration(out dim3 *gridDim, out dim3 *blockDim,
    out size_t *sharedMem, out cudaStream_t *stream)
@ stdcall -since=12.0 -undeclared __cudaGetKernel(out cudaKernel_t *kernel, const void *hostFun)
@ stdcall -since=12.0 -blocks -ptsz -undeclared __cudaLaunchKernel(cudaKernel_t kernel, dim3 gridDim, dim3 blockDim,
    void **args, size_t sharedMem, cudaStream_t stream)
@ stdcall -until=10.0 cudaConfigureCall(dim3 gridDim, dim3 blockDim, size_t sharedMem, cudaStream_t stream) emulate
@ stdcall -until=10.0 cudaSetupArgument(const void *arg, size_t size, size_t offset) emulate
@ stdcall -until=10.0 -blocks -ptsz cudaLaunch(const void *func) emulate
@ stdcall -until=11.8 __cudaRegisterTexture() unsupported "CUDA 12 dropped texture and surface references"
@ stdcall -until=11.8 __cudaRegisterSurface() unsupported "CUDA 12 dropped texture and surface references"
@ stdcall -since=12.0 __cudaRegisterUnifiedTable() unsupported "it is undocumented"
@ stdcall -since=13.0 __cudaGetProcAddress() unsupported "it is undocumented"
@ stdcall -until=9.1 __cudaRegisterShared() unsupported "it is undocumented"
@ stdcall -until=9.1 __cudaRegisterSharedVar() unsupported "it is undocumented"
@ stdcall -until=9.1 __cudaRegisterDeviceFunction() unsupported "it is undocumented"
@ stdcall -until=9.1 __cudaRegisterPrelinkedFatBinary() unsupported "it is undocumented"
@ stdcall -until=9.1 __cudaInitManagedRuntime() unsupported "it is undocumented"

# Textures and surfaces

@ stdcall -since=11.7 cudaDeviceGetTexture1DLinearMaxWidth(out size_t *maxWidthInElements,
    in const cudaChannelFormatDesc *fmtDesc, int device)
@ stdcall -until=11.8 cudaBindTexture() unsupported "CUDA 12 dropped texture and surface references"
@ stdcall -until=11.8 cudaBindTexture2D() unsupported "CUDA 12 dropped texture and surface references"
@ stdcall -until=11.8 cudaBindTextureToArray() unsupported "CUDA 12 dropped texture and surface references"
@ stdcall -until=11.8 cudaBindTextureToMipmappedArray() unsupported "CUDA 12 dropped texture and surface references"
@ stdcall -until=11.8 cudaUnbindTexture() unsupported "CUDA 12 dropped texture and surface references"
@ stdcall -until=11.8 cudaGetTextureAlignmentOffset() unsupported "CUDA 12 dropped texture and surface references"
@ stdcall -until=11.8 cudaGetTextureReference() unsupported "CUDA 12 dropped texture and surface references"
@ stdcall -until=11.8 cudaBindSurfaceToArray() unsupported "CUDA 12 dropped texture and surface references"
@ stdcall -until=11.8 cudaGetSurfaceReference() unsupported "CUDA 12 dropped texture and surface references"
@ stdcall cudaCreateTextureObject(out cudaTextureObject_t *pTexObject, in const cudaResourceDesc *pResDesc,
    in const cudaTextureDesc *pTexDesc, in const cudaResourceViewDesc *pResViewDesc) wrap
@ stdcall -since=11.8 -until=11.8 cudaCreateTextureObject_v2(out cudaTextureObject_t *pTexObject,
    in const cudaResourceDesc *pResDesc, const cudaTextureDesc_v2 *pTexDesc,
    in const cudaResourceViewDesc *pResViewDesc) wrap
@ stdcall cudaDestroyTextureObject(cudaTextureObject_t texObject)
@ stdcall cudaGetTextureObjectResourceDesc(out cudaResourceDesc *pResDesc, cudaTextureObject_t texObject) wrap
@ stdcall cudaGetTextureObjectTextureDesc(out cudaTextureDesc *pTexDesc, cudaTextureObject_t texObject) wrap
@ stdcall -since=11.8 -until=11.8 cudaGetTextureObjectTextureDesc_v2(cudaTextureDesc_v2 *pTexDesc,
    cudaTextureObject_t texObject) wrap
@ stdcall cudaGetTextureObjectResourceViewDesc(out cudaResourceViewDesc *pResViewDesc, cudaTextureObject_t texObject)
    wrap
@ stdcall cudaCreateSurfaceObject(out cudaSurfaceObject_t *pSurfObject, in const cudaResourceDesc *pResDesc) wrap
@ stdcall cudaDestroySurfaceObject(cudaSurfaceObject_t surfObject)
@ stdcall cudaGetSurfaceObjectResourceDesc(out cudaResourceDesc *pResDesc, cudaSurfaceObject_t surfObject) wrap

# Graphs

@ stdcall -since=10.0 cudaGraphCreate(out cudaGraph_t *pGraph, unsigned int flags)
@ stdcall -since=10.0 cudaGraphAddKernelNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies,
    const cudaKernelNodeParams *pNodeParams)
@ stdcall -since=10.0 cudaGraphKernelNodeGetParams(cudaGraphNode_t node, cudaKernelNodeParams *pNodeParams)
@ stdcall -since=10.0 cudaGraphKernelNodeSetParams(cudaGraphNode_t node, const cudaKernelNodeParams *pNodeParams)
@ stdcall -since=11.0 cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t hDst, cudaGraphNode_t hSrc)
@ stdcall -since=11.0 cudaGraphKernelNodeGetAttribute(cudaGraphNode_t hNode, cudaLaunchAttributeID attr,
    cudaLaunchAttributeValue *value_out) wrap
@ stdcall -since=11.0 cudaGraphKernelNodeSetAttribute(cudaGraphNode_t hNode, cudaLaunchAttributeID attr,
    const cudaLaunchAttributeValue *value)
@ stdcall -since=10.0 -blocks cudaGraphAddMemcpyNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies,
    in const cudaMemcpy3DParms *pCopyParams)
@ stdcall -since=11.7 -blocks cudaGraphAddMemcpyNodeToSymbol(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, const void *symbol, const void *src,
    size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -since=11.7 -blocks cudaGraphAddMemcpyNodeFromSymbol(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, void *dst, const void *symbol,
    size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -since=11.7 -blocks cudaGraphAddMemcpyNode1D(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, void *dst, const void *src,
    size_t count, cudaMemcpyKind kind)
@ stdcall -since=10.0 -blocks cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, out cudaMemcpy3DParms *pNodeParams)
@ stdcall -since=10.0 -blocks cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node,
    in const cudaMemcpy3DParms *pNodeParams)
@ stdcall -since=11.7 -blocks cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, const void *symbol,
    const void *src, size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -since=11.7 -blocks cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, void *dst,
    const void *symbol, size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -since=11.7 -blocks cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void *dst, const void *src,
    size_t count, cudaMemcpyKind kind)
@ stdcall -since=10.0 -blocks cudaGraphAddMemsetNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies,
    const cudaMemsetParams *pMemsetParams)
@ stdcall -since=10.0 -blocks cudaGraphMemsetNodeGetParams(cudaGraphNode_t node, cudaMemsetParams *pNodeParams)
@ stdcall -since=10.0 -blocks cudaGraphMemsetNodeSetParams(cudaGraphNode_t node, const cudaMemsetParams *pNodeParams)
@ stdcall -since=10.0 cudaGraphAddHostNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies,
    const cudaHostNodeParams *pNodeParams) wrap
@ stdcall -since=10.0 cudaGraphHostNodeGetParams(cudaGraphNode_t node, cudaHostNodeParams *pNodeParams) wrap
@ stdcall -since=10.0 cudaGraphHostNodeSetParams(cudaGraphNode_t node, const cudaHostNodeParams *pNodeParams) wrap
@ stdcall -since=10.0 cudaGraphAddChildGraphNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, cudaGraph_t childGraph)
@ stdcall -since=10.0 cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, out cudaGraph_t *pGraph)
@ stdcall -since=10.0 cudaGraphAddEmptyNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies)
@ stdcall -since=11.7 cudaGraphAddEventRecordNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, cudaEvent_t event)
@ stdcall -since=11.7 cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, out cudaEvent_t *event_out)
@ stdcall -since=11.7 cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event)
@ stdcall -since=11.7 cudaGraphAddEventWaitNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, cudaEvent_t event)
@ stdcall -since=11.7 cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, out cudaEvent_t *event_out)
@ stdcall -since=11.7 cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event)
@ stdcall -since=11.7 cudaGraphAddMemAllocNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, cudaMemAllocNodeParams *nodeParams)
@ stdcall -since=11.7 cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node, cudaMemAllocNodeParams *params_out)
@ stdcall -since=11.7 -blocks cudaGraphAddMemFreeNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, void *dptr)
@ stdcall -since=11.7 -blocks cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void *dptr_out)
@ stdcall -since=11.7 cudaDeviceGraphMemTrim(int device)
@ stdcall -since=11.7 cudaDeviceGetGraphMemAttribute(int device, cudaGraphMemAttributeType attr, void *value)
@ stdcall -since=11.7 cudaDeviceSetGraphMemAttribute(int device, cudaGraphMemAttributeType attr, void *value)
@ stdcall -since=10.0 cudaGraphClone(out cudaGraph_t *pGraphClone, cudaGraph_t originalGraph)
@ stdcall -since=10.0 cudaGraphNodeFindInClone(out cudaGraphNode_t *pNode, cudaGraphNode_t originalNode,
    cudaGraph_t clonedGraph)
@ stdcall -since=10.0 cudaGraphNodeGetType(cudaGraphNode_t node, out cudaGraphNodeType *pType)
@ stdcall -since=13.1 cudaGraphNodeGetContainingGraph(cudaGraphNode_t hNode, out cudaGraph_t *phGraph)
@ stdcall -since=13.1 cudaGraphNodeGetLocalId(cudaGraphNode_t hNode, out unsigned int *nodeId)
@ stdcall -since=13.1 cudaGraphNodeGetToolsId(cudaGraphNode_t hNode, out unsigned long long *toolsNodeId)
@ stdcall -since=13.1 cudaGraphGetId(cudaGraph_t hGraph, out unsigned int *graphID)
@ stdcall -since=13.1 cudaGraphExecGetId(cudaGraphExec_t hGraphExec, out unsigned int *graphID)
@ stdcall -since=10.0 cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t *nodes, inout size_t *numNodes)
@ stdcall -since=10.0 cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t *pRootNodes,
    inout size_t *pNumRootNodes)
@ stdcall -since=13.0 cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to,
    cudaGraphEdgeData *edgeData, inout size_t *numEdges)
@ stdcall -since=12.3 -until=12.9 cudaGraphGetEdges_v2 = cudaGraphGetEdges
@ stdcall -since=10.0 -until=12.9 cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t *from, cudaGraphNode_t *to,
    inout size_t *numEdges) emulate
@ stdcall -since=13.0 cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t *pDependencies,
    cudaGraphEdgeData *edgeData, inout size_t *pNumDependencies)
@ stdcall -since=12.3 -until=12.9 cudaGraphNodeGetDependencies_v2 = cudaGraphNodeGetDependencies
@ stdcall -since=10.0 -until=12.9 cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t *pDependencies,
    inout size_t *pNumDependencies) emulate
@ stdcall -since=12.0 -blocks cudaGraphInstantiate(out cudaGraphExec_t *pGraphExec, cudaGraph_t graph,
    unsigned long long flags)
@ stdcall -since=10.0 -until=11.8 -blocks cudaGraphInstantiate(out cudaGraphExec_t *pGraphExec, cudaGraph_t graph,
    out cudaGraphNode_t *pErrorNode, char *pLogBuffer, size_t bufferSize) emulate
@ stdcall -since=13.0 cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t *pDependentNodes,
    cudaGraphEdgeData *edgeData, inout size_t *pNumDependentNodes)
@ stdcall -since=12.3 -until=12.9 cudaGraphNodeGetDependentNodes_v2 = cudaGraphNodeGetDependentNodes
@ stdcall -since=10.0 -until=12.9 cudaGraphNodeGetDependentNodes(cudaGraphNode_t node,
    cudaGraphNode_t *pDependentNodes, inout size_t *pNumDependentNodes) emulate
@ stdcall -since=13.0 cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t from[numDependencies],
    const cudaGraphNode_t to[numDependencies], const cudaGraphEdgeData *edgeData, size_t numDependencies)
@ stdcall -since=12.3 -until=12.9 cudaGraphAddDependencies_v2 = cudaGraphAddDependencies
@ stdcall -since=10.0 -until=12.9 cudaGraphAddDependencies(cudaGraph_t graph,
    const cudaGraphNode_t from[numDependencies], const cudaGraphNode_t to[numDependencies], size_t numDependencies)
    emulate
@ stdcall -since=13.0 cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t from[numDependencies],
    const cudaGraphNode_t to[numDependencies], const cudaGraphEdgeData *edgeData, size_t numDependencies)
@ stdcall -since=12.3 -until=12.9 cudaGraphRemoveDependencies_v2 = cudaGraphRemoveDependencies
@ stdcall -since=10.0 -until=12.9 cudaGraphRemoveDependencies(cudaGraph_t graph,
    const cudaGraphNode_t from[numDependencies], const cudaGraphNode_t to[numDependencies], size_t numDependencies)
    emulate
@ stdcall -since=10.0 cudaGraphDestroyNode(cudaGraphNode_t node)
@ stdcall -since=11.7 -blocks cudaGraphInstantiateWithFlags(out cudaGraphExec_t *pGraphExec, cudaGraph_t graph,
    unsigned long long flags)
@ stdcall -since=12.0 cudaGraphExecGetFlags(cudaGraphExec_t graphExec, out unsigned long long *flags)
@ stdcall -since=10.1 cudaGraphExecKernelNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node,
    const cudaKernelNodeParams *pNodeParams)
@ stdcall -since=10.2 -blocks cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node,
    in const cudaMemcpy3DParms *pNodeParams)
@ stdcall -since=11.7 -blocks cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t hGraphExec,
    cudaGraphNode_t node, const void *symbol, const void *src, size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -since=11.7 -blocks cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t hGraphExec,
    cudaGraphNode_t node, void *dst, const void *symbol, size_t count, size_t offset, cudaMemcpyKind kind)
@ stdcall -since=11.7 -blocks cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t hGraphExec, cudaGraphNode_t node,
    void *dst, const void *src, size_t count, cudaMemcpyKind kind)
@ stdcall -since=10.2 -blocks cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node,
    const cudaMemsetParams *pNodeParams)
@ stdcall -since=10.2 cudaGraphExecHostNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node,
    const cudaHostNodeParams *pNodeParams) wrap
@ stdcall -since=12.0 cudaGraphExecUpdate(cudaGraphExec_t hGraphExec, cudaGraph_t hGraph,
    out cudaGraphExecUpdateResultInfo *resultInfo)
@ stdcall -since=10.2 -until=11.8 cudaGraphExecUpdate(cudaGraphExec_t hGraphExec, cudaGraph_t hGraph,
    out cudaGraphNode_t *hErrorNode_out, out cudaGraphExecUpdateResult *updateResult_out) emulate
@ stdcall -since=11.7 cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t hGraphExec, cudaGraphNode_t node,
    cudaGraph_t childGraph)
@ stdcall -since=11.7 cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode,
    cudaEvent_t event)
@ stdcall -since=11.7 cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode,
    cudaEvent_t event)
@ stdcall -since=11.7 cudaGraphNodeSetEnabled(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode,
    unsigned int isEnabled)
@ stdcall -since=11.7 cudaGraphNodeGetEnabled(cudaGraphExec_t hGraphExec, cudaGraphNode_t hNode,
    out unsigned int *isEnabled)
@ stdcall -since=10.0 cudaGraphExecDestroy(cudaGraphExec_t graphExec)
@ stdcall -since=10.0 cudaGraphDestroy(cudaGraph_t graph)
@ stdcall -since=11.7 cudaGraphDebugDotPrint(cudaGraph_t graph, text const char *path, unsigned int flags) wrap
@ stdcall -since=11.7 cudaUserObjectCreate(out cudaUserObject_t *object_out, void *ptr, cudaHostFn_t destroy,
    unsigned int initialRefcount, unsigned int flags) wrap
@ stdcall -since=11.7 cudaUserObjectRetain(cudaUserObject_t object, unsigned int count)
@ stdcall -since=11.7 cudaUserObjectRelease(cudaUserObject_t object, unsigned int count)
@ stdcall -since=11.7 cudaGraphRetainUserObject(cudaGraph_t graph, cudaUserObject_t object, unsigned int count,
    unsigned int flags)
@ stdcall -since=11.7 cudaGraphReleaseUserObject(cudaGraph_t graph, cudaUserObject_t object, unsigned int count)
@ stdcall -since=13.0 cudaGraphAddNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], const cudaGraphEdgeData *dependencyData,
    size_t numDependencies, cudaGraphNodeParams *nodeParams) wrap
@ stdcall -since=12.3 -until=12.9 cudaGraphAddNode_v2 = cudaGraphAddNode
@ stdcall -since=12.2 -until=12.9 cudaGraphAddNode(out cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
    const cudaGraphNode_t pDependencies[numDependencies], size_t numDependencies, cudaGraphNodeParams *nodeParams)
    wrap
@ stdcall -since=12.2 cudaGraphNodeSetParams(cudaGraphNode_t node, cudaGraphNodeParams *nodeParams) wrap
@ stdcall -since=13.2 cudaGraphNodeGetParams(cudaGraphNode_t node, cudaGraphNodeParams *nodeParams) wrap
@ stdcall -since=12.2 cudaGraphExecNodeSetParams(cudaGraphExec_t graphExec, cudaGraphNode_t node,
    cudaGraphNodeParams *nodeParams) wrap
@ stdcall -since=12.3 cudaGraphConditionalHandleCreate(out cudaGraphConditionalHandle *pHandle_out, cudaGraph_t graph,
    unsigned int defaultLaunchValue, unsigned int flags)
@ stdcall -since=13.1 cudaGraphConditionalHandleCreate_v2(out cudaGraphConditionalHandle *pHandle_out,
    cudaGraph_t graph, cudaExecutionContext_t ctx, unsigned int defaultLaunchValue, unsigned int flags)
@ stdcall -since=12.0 -blocks -ptsz cudaGraphInstantiateWithParams(out cudaGraphExec_t *pGraphExec, cudaGraph_t graph,
    cudaGraphInstantiateParams *instantiateParams)
@ stdcall -since=11.7 -ptsz cudaGraphUpload(cudaGraphExec_t graphExec, cudaStream_t stream)
@ stdcall -since=10.0 -blocks -ptsz cudaGraphLaunch(cudaGraphExec_t graphExec, cudaStream_t stream)
@ stdcall -since=13.3 -ptsz cudaStreamBeginRecaptureToGraph(cudaStream_t stream, cudaStreamCaptureMode mode,
    cudaGraph_t graph, cudaGraphRecaptureCallbackData *callbackData) wrap
@ stdcall -since=12.3 -ptsz cudaStreamBeginCaptureToGraph(cudaStream_t stream, cudaGraph_t graph,
    const cudaGraphNode_t dependencies[numDependencies], const cudaGraphEdgeData *dependencyData,
    size_t numDependencies, cudaStreamCaptureMode mode)

# Graphics and external resources

@ stdcall cudaGLGetDevices(out unsigned int *pCudaDeviceCount, int *pCudaDevices, unsigned int cudaDeviceCount,
    cudaGLDeviceList deviceList)
@ stdcall cudaGraphicsGLRegisterImage(out cudaGraphicsResource **resource, GLuint image, GLenum target,
    unsigned int flags)
@ stdcall cudaGraphicsGLRegisterBuffer(out cudaGraphicsResource **resource, GLuint buffer, unsigned int flags)
@ stdcall cudaGLSetGLDevice(int device)
@ stdcall cudaGLRegisterBufferObject(GLuint bufObj)
@ stdcall cudaGLMapBufferObject(out void **devPtr, GLuint bufObj)
@ stdcall cudaGLUnmapBufferObject(GLuint bufObj)
@ stdcall cudaGLUnregisterBufferObject(GLuint bufObj)
@ stdcall cudaGLSetBufferObjectMapFlags(GLuint bufObj, unsigned int flags)
@ stdcall cudaGLMapBufferObjectAsync(out void **devPtr, GLuint bufObj, cudaStream_t stream)
@ stdcall cudaGLUnmapBufferObjectAsync(GLuint bufObj, cudaStream_t stream)
@ stdcall -since=10.0 cudaImportExternalMemory() unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 cudaExternalMemoryGetMappedBuffer() unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 cudaExternalMemoryGetMappedMipmappedArray() unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 cudaDestroyExternalMemory() unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 cudaImportExternalSemaphore() unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 cudaDestroyExternalSemaphore() unsupported "Linux cannot import Windows handles"
@ stdcall cudaGraphicsUnregisterResource(cudaGraphicsResource_t resource)
@ stdcall cudaGraphicsResourceSetMapFlags(cudaGraphicsResource_t resource, unsigned int flags)
@ stdcall cudaGraphicsMapResources(int count, cudaGraphicsResource_t resources[count], cudaStream_t stream)
@ stdcall cudaGraphicsUnmapResources(int count, cudaGraphicsResource_t resources[count], cudaStream_t stream)
@ stdcall cudaGraphicsResourceGetMappedPointer(out void **devPtr, out size_t *size, cudaGraphicsResource_t resource)
@ stdcall cudaGraphicsSubResourceGetMappedArray(out cudaArray_t *array, cudaGraphicsResource_t resource,
    unsigned int arrayIndex, unsigned int mipLevel)
@ stdcall cudaGraphicsResourceGetMappedMipmappedArray(out cudaMipmappedArray_t *mipmappedArray,
    cudaGraphicsResource_t resource)
@ stdcall -since=11.7 cudaGraphAddExternalSemaphoresSignalNode() unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 cudaGraphExternalSemaphoresSignalNodeGetParams()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 cudaGraphExternalSemaphoresSignalNodeSetParams()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 cudaGraphAddExternalSemaphoresWaitNode() unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 cudaGraphExternalSemaphoresWaitNodeGetParams() unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 cudaGraphExternalSemaphoresWaitNodeSetParams() unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 cudaGraphExecExternalSemaphoresSignalNodeSetParams()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 cudaGraphExecExternalSemaphoresWaitNodeSetParams()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 -ptsz cudaSignalExternalSemaphoresAsync() unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 -until=12.9 -ptsz cudaSignalExternalSemaphoresAsync_v2()
    unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 -ptsz cudaWaitExternalSemaphoresAsync() unsupported "Linux cannot import Windows handles"
@ stdcall -since=11.7 -until=12.9 -ptsz cudaWaitExternalSemaphoresAsync_v2()
    unsupported "Linux cannot import Windows handles"
@ stdcall cudaD3D10GetDevice() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D10GetDevices() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D10GetDirect3DDevice() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D10MapResources() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D10RegisterResource() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D10ResourceGetMappedArray() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D10ResourceGetMappedPitch() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D10ResourceGetMappedPointer() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D10ResourceGetMappedSize() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D10ResourceGetSurfaceDimensions() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D10ResourceSetMapFlags() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D10SetDirect3DDevice() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D10UnmapResources() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D10UnregisterResource() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D11GetDevice() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D11GetDevices() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D11GetDirect3DDevice() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D11SetDirect3DDevice() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9Begin() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9End() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9GetDevice() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9GetDevices() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9GetDirect3DDevice() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9MapResources() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9MapVertexBuffer() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9RegisterResource() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9RegisterVertexBuffer() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9ResourceGetMappedArray() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9ResourceGetMappedPitch() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9ResourceGetMappedPointer() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9ResourceGetMappedSize() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9ResourceGetSurfaceDimensions() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9ResourceSetMapFlags() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9SetDirect3DDevice() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9UnmapResources() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9UnmapVertexBuffer() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9UnregisterResource() unsupported "Linux has no Direct3D interop"
@ stdcall cudaD3D9UnregisterVertexBuffer() unsupported "Linux has no Direct3D interop"
@ stdcall cudaGraphicsD3D10RegisterResource() unsupported "Linux has no Direct3D interop"
@ stdcall cudaGraphicsD3D11RegisterResource() unsupported "Linux has no Direct3D interop"
@ stdcall cudaGraphicsD3D9RegisterResource() unsupported "Linux has no Direct3D interop"
@ stdcall cudaWGLGetDevice() unsupported "Linux has no WGL_NV_gpu_affinity"

# The rest

@ stdcall cudaProfilerStart()
@ stdcall cudaProfilerStop()
@ stdcall -until=11.8 cudaProfilerInitialize() unsupported "CUDA 12 dropped it"
@ stdcall -since=13.3 cudaSubgridCreate() unsupported "it is undocumented"
@ stdcall -since=13.3 cudaSubgridWorkerGridCreate() unsupported "it is undocumented"
@ stdcall -since=13.3 cudaSubgridWorksetCreate() unsupported "it is undocumented"
