# The CUDA driver. docs/spec.md gives the syntax.
# A changed function gets a new suffix and the old export stays, so each name forwards to its namesake.
# cuGetProcAddress chooses among the suffixes by their first releases.

title the CUDA driver
role driver
yields cuInit
header cuda.h
toolkit cuda.h cudaProfiler.h
probe cuDriverGetVersion
status CUresult
pending CUDA_ERROR_NOT_READY
unsupported CUDA_ERROR_NOT_SUPPORTED
unavailable CUDA_ERROR_NO_DEVICE
exiting CUDA_ERROR_DEINITIALIZED
exhausted CUDA_ERROR_OUT_OF_MEMORY
arguments f kernel hfunc pKernel pFunc name hStream config dst dstDevice dstHost src srcDevice srcHost ByteCount size
    dptr

library libcuda.so.1

dll nvcuda 13.5.0

# Start-up and errors

@ stdcall -since=6.0 cuGetErrorString(CUresult error, out text const char **pStr) wrap
@ stdcall -since=6.0 cuGetErrorName(CUresult error, out text const char **pStr) wrap
@ stdcall -since=2.0 -blocks -cpu cuInit(unsigned int Flags)
@ stdcall -since=2.2 -cpu cuDriverGetVersion(out int *driverVersion)
@ stdcall -since=11.3 cuGetProcAddress(text const char *symbol, out void **pfn, int cudaVersion,
    uint64_t flags:CUdriverProcAddress_flags) wrap
@ stdcall -since=12.0 cuGetProcAddress_v2(text const char *symbol, out void **pfn, int cudaVersion,
    uint64_t flags:CUdriverProcAddress_flags, out CUdriverProcAddressQueryResult *symbolStatus) wrap
@ stdcall -since=3.0 -caller cuGetExportTable(out const void **ppExportTable, in const CUuuid *pExportTableId) wrap
@ stdcall -since=12.9 -cpu cuLogsRegisterCallback(CUlogsCallback callbackFunc, void *userData,
    out CUlogsCallbackHandle *callback_out)
@ stdcall -since=12.9 -cpu cuLogsUnregisterCallback(CUlogsCallbackHandle callback)
@ stdcall -since=12.9 -cpu cuLogsCurrent(out CUlogIterator *iterator_out, unsigned int flags)
@ stdcall -since=12.9 -cpu cuLogsDumpToFile(inout CUlogIterator *iterator, -as=unix_path text const char *pathToFile,
    unsigned int flags)
@ stdcall -since=12.9 -cpu cuLogsDumpToMemory(inout CUlogIterator *iterator, char *buffer, out size_t *size,
    unsigned int flags)

# Devices

@ stdcall -since=2.0 -cpu cuDeviceGet(out CUdevice *device, int ordinal)
@ stdcall -since=2.0 -cpu cuDeviceGetCount(out int *count)
@ stdcall -since=2.0 -cpu cuDeviceGetName(out text char name[len], int len, CUdevice dev)
@ stdcall -since=9.2 -cpu cuDeviceGetUuid(out CUuuid *uuid, CUdevice dev)
@ stdcall -since=11.4 -cpu=cuDeviceGetUuid cuDeviceGetUuid_v2(out CUuuid *uuid, CUdevice dev)
@ stdcall -since=10.0 cuDeviceGetLuid(out char luid[8]:hex, out unsigned int *deviceNodeMask, CUdevice dev) wrap
@ stdcall -since=2.0 -cpu cuDeviceTotalMem(out unsigned int *bytes, CUdevice dev)
@ stdcall -since=3.2 -cpu cuDeviceTotalMem_v2(out size_t *bytes, CUdevice dev)
@ stdcall -since=11.1 -cpu cuDeviceGetTexture1DLinearMaxWidth(out size_t *maxWidthInElements, CUarray_format format,
    unsigned int numChannels, CUdevice dev)
@ stdcall -since=2.0 -cpu cuDeviceGetAttribute(out int *pi, CUdevice_attribute attrib, CUdevice dev)
@ stdcall -since=13.0 -cpu cuDeviceGetHostAtomicCapabilities(unsigned int *capabilities,
    const CUatomicOperation *operations, unsigned int count, CUdevice dev)
@ stdcall -since=10.2 cuDeviceGetNvSciSyncAttributes(void *nvSciSyncAttrList, CUdevice dev, int flags)
@ stdcall -since=11.2 -cpu cuDeviceSetMemPool(CUdevice dev, CUmemoryPool pool)
@ stdcall -since=11.2 -cpu cuDeviceGetMemPool(out CUmemoryPool *pool, CUdevice dev)
@ stdcall -since=11.2 -cpu cuDeviceGetDefaultMemPool(out CUmemoryPool *pool_out, CUdevice dev)
@ stdcall -since=11.4 -cpu cuDeviceGetExecAffinitySupport(out int *pi, CUexecAffinityType type, CUdevice dev)
@ stdcall -since=11.3 cuFlushGPUDirectRDMAWrites(CUflushGPUDirectRDMAWritesTarget target,
    CUflushGPUDirectRDMAWritesScope scope)
@ stdcall -since=2.0 -cpu cuDeviceGetProperties(CUdevprop *prop, CUdevice dev)
@ stdcall -since=2.0 -cpu cuDeviceComputeCapability(out int *major, out int *minor, CUdevice dev)
@ stdcall -since=12.4 -cpu cuDeviceRegisterAsyncNotification(CUdevice device, CUasyncCallback callbackFunc,
    void *userData, out CUasyncCallbackHandle *callback)
@ stdcall -since=12.4 -cpu cuDeviceUnregisterAsyncNotification(CUdevice device, CUasyncCallbackHandle callback)
@ stdcall -since=4.1 -cpu cuDeviceGetByPCIBusId(out CUdevice *dev, text const char *pciBusId)
@ stdcall -since=4.1 -cpu cuDeviceGetPCIBusId(out text char pciBusId[len], int len, CUdevice dev)
@ stdcall -since=13.4 cuDeviceGetFabricClusterUuid(out CUuuid *uuid, CUdevice dev)
@ stdcall -since=13.4 cuDeviceGetCliqueCount(out size_t *count, CUdevice dev)
@ stdcall -since=13.4 cuDeviceGetCliqueInfo(CUcliqueInfo *cliqueInfo, out size_t *count, CUdevice dev)
@ stdcall -since=4.0 -cpu cuDeviceCanAccessPeer(out int *canAccessPeer, CUdevice dev, CUdevice peerDev)
@ stdcall -since=8.0 -cpu cuDeviceGetP2PAttribute(out int *value, CUdevice_P2PAttribute attrib, CUdevice srcDevice,
    CUdevice dstDevice)
@ stdcall -since=13.0 -cpu cuDeviceGetP2PAtomicCapabilities(unsigned int *capabilities,
    const CUatomicOperation *operations, unsigned int count, CUdevice srcDevice, CUdevice dstDevice)

# Contexts

@ stdcall -since=7.0 -blocks -cpu -does=allocate cuDevicePrimaryCtxRetain(out CUcontext *pctx, CUdevice dev)
@ stdcall -since=7.0 -blocks -cpu=cuDevicePrimaryCtxRelease_v2 cuDevicePrimaryCtxRelease(CUdevice dev)
@ stdcall -since=11.0 -blocks -cpu cuDevicePrimaryCtxRelease_v2(CUdevice dev)
@ stdcall -since=7.0 -cpu=cuDevicePrimaryCtxSetFlags_v2 cuDevicePrimaryCtxSetFlags(CUdevice dev,
    unsigned int flags:CUctx_flags)
@ stdcall -since=11.0 -cpu cuDevicePrimaryCtxSetFlags_v2(CUdevice dev, unsigned int flags:CUctx_flags)
@ stdcall -since=7.0 -cpu cuDevicePrimaryCtxGetState(CUdevice dev, out unsigned int *flags, out int *active)
@ stdcall -since=7.0 -blocks -cpu=cuDevicePrimaryCtxReset_v2 cuDevicePrimaryCtxReset(CUdevice dev)
@ stdcall -since=11.0 -blocks -cpu -does=unload cuDevicePrimaryCtxReset_v2(CUdevice dev)
@ stdcall -since=2.0 -blocks -cpu=cuCtxCreate_v2 -does=allocate cuCtxCreate(out CUcontext *pctx,
    unsigned int flags:CUctx_flags, CUdevice dev)
@ stdcall -since=3.2 -blocks -cpu -does=allocate cuCtxCreate_v2(out CUcontext *pctx, unsigned int flags:CUctx_flags,
    CUdevice dev)
@ stdcall -since=11.4 -blocks -cpu -does=allocate cuCtxCreate_v3(out CUcontext *pctx, CUexecAffinityParam *paramsArray,
    int numParams, unsigned int flags:CUctx_flags, CUdevice dev)
@ stdcall -since=12.5 -blocks -cpu -does=allocate cuCtxCreate_v4(out CUcontext *pctx,
    out CUctxCreateParams *ctxCreateParams, unsigned int flags:CUctx_flags, CUdevice dev)
@ stdcall -since=2.0 -blocks -cpu=cuCtxDestroy_v2 cuCtxDestroy(CUcontext ctx)
@ stdcall -since=4.0 -blocks -cpu -does=unload cuCtxDestroy_v2(CUcontext ctx)
@ stdcall -since=2.0 -cpu=cuCtxPushCurrent_v2 cuCtxPushCurrent(CUcontext ctx)
@ stdcall -since=4.0 -cpu cuCtxPushCurrent_v2(CUcontext ctx)
@ stdcall -since=2.0 -cpu=cuCtxPopCurrent_v2 cuCtxPopCurrent(out CUcontext *pctx)
@ stdcall -since=4.0 -cpu cuCtxPopCurrent_v2(out CUcontext *pctx)
@ stdcall -since=4.0 -cpu cuCtxSetCurrent(CUcontext ctx)
@ stdcall -since=4.0 -cpu cuCtxGetCurrent(out CUcontext *pctx)
@ stdcall -since=2.0 -cpu=cuCtxGetDevice_v2 cuCtxGetDevice(out CUdevice *device)
@ stdcall -since=13.0 -cpu cuCtxGetDevice_v2(out CUdevice *device, CUcontext ctx)
@ stdcall -since=7.0 -cpu cuCtxGetFlags(out unsigned int *flags)
@ stdcall -since=12.1 -cpu cuCtxSetFlags(unsigned int flags:CUctx_flags)
@ stdcall -since=12.0 -cpu cuCtxGetId(CUcontext ctx, out unsigned long long *ctxId)
@ stdcall -since=2.0 -blocks -cpu=cuCtxSynchronize_v2 -does=wait cuCtxSynchronize()
@ stdcall -since=13.0 -blocks -cpu cuCtxSynchronize_v2(CUcontext ctx)
@ stdcall -since=3.1 -cpu -does=allocate cuCtxSetLimit(CUlimit limit, size_t value)
@ stdcall -since=3.1 -cpu cuCtxGetLimit(out size_t *pvalue, CUlimit limit)
@ stdcall -since=3.2 -cpu cuCtxGetCacheConfig(out CUfunc_cache *pconfig)
@ stdcall -since=3.2 -cpu cuCtxSetCacheConfig(CUfunc_cache config)
@ stdcall -since=3.2 -cpu cuCtxGetApiVersion(CUcontext ctx, out unsigned int *version)
@ stdcall -since=5.5 -cpu cuCtxGetStreamPriorityRange(out int *leastPriority, out int *greatestPriority)
@ stdcall -since=11.0 -cpu=cuCtxSynchronize cuCtxResetPersistingL2Cache()
@ stdcall -since=11.4 cuCtxGetExecAffinity(CUexecAffinityParam *pExecAffinity, CUexecAffinityType type)
@ stdcall -since=12.5 -cpu cuCtxRecordEvent(CUcontext hCtx, CUevent hEvent)
@ stdcall -since=12.5 -cpu cuCtxWaitEvent(CUcontext hCtx, CUevent hEvent)
@ stdcall -since=2.0 -cpu cuCtxAttach(out CUcontext *pctx, unsigned int flags)
@ stdcall -since=2.0 -cpu cuCtxDetach(CUcontext ctx)
@ stdcall -since=4.2 -cpu cuCtxGetSharedMemConfig(out CUsharedconfig *pConfig)
@ stdcall -since=4.2 -cpu cuCtxSetSharedMemConfig(CUsharedconfig config)
@ stdcall -since=4.0 -cpu cuCtxEnablePeerAccess(CUcontext peerContext, unsigned int Flags)
@ stdcall -since=4.0 -cpu cuCtxDisablePeerAccess(CUcontext peerContext)
@ stdcall -since=12.4 -blocks cuGreenCtxCreate(out CUgreenCtx *phCtx, CUdevResourceDesc desc, CUdevice dev,
    unsigned int flags)
@ stdcall -since=12.4 -blocks cuGreenCtxDestroy(CUgreenCtx hCtx)
@ stdcall -since=12.4 cuCtxFromGreenCtx(out CUcontext *pContext, CUgreenCtx hCtx)
@ stdcall -since=12.4 cuDeviceGetDevResource(CUdevice device, CUdevResource *resource, CUdevResourceType type)
@ stdcall -since=12.4 cuCtxGetDevResource(CUcontext hCtx, CUdevResource *resource, CUdevResourceType type)
@ stdcall -since=12.4 cuGreenCtxGetDevResource(CUgreenCtx hCtx, CUdevResource *resource, CUdevResourceType type)
@ stdcall -since=12.4 cuDevSmResourceSplitByCount(CUdevResource *result, out unsigned int *nbGroups,
    const CUdevResource *input, CUdevResource *remainder, unsigned int flags, unsigned int minCount)
@ stdcall -since=13.1 cuDevSmResourceSplit(CUdevResource *result, unsigned int nbGroups, const CUdevResource *input,
    CUdevResource *remainder, unsigned int flags, CU_DEV_SM_RESOURCE_GROUP_PARAMS *groupParams)
@ stdcall -since=12.4 cuDevResourceGenerateDesc(out CUdevResourceDesc *phDesc, CUdevResource *resources,
    unsigned int nbResources)
@ stdcall -since=12.4 cuGreenCtxRecordEvent(CUgreenCtx hCtx, CUevent hEvent)
@ stdcall -since=12.4 cuGreenCtxWaitEvent(CUgreenCtx hCtx, CUevent hEvent)
@ stdcall -since=12.5 cuGreenCtxStreamCreate(out CUstream *phStream, CUgreenCtx greenCtx, unsigned int flags,
    int priority)
# The header has it only from 13.0 on.
@ stdcall -since=12.9 -undeclared cuGreenCtxGetId(CUgreenCtx greenCtx, out unsigned long long *greenCtxId)

# Memory

@ stdcall -since=2.0 -cpu cuMemGetInfo(out unsigned int *free, out unsigned int *total)
@ stdcall -since=3.2 -cpu cuMemGetInfo_v2(out size_t *free, out size_t *total) wrap
@ stdcall -since=2.0 -blocks -cpu -does=allocate cuMemAlloc(out CUdeviceptr_v1 *dptr, unsigned int bytesize)
@ stdcall -since=3.2 -blocks -cpu -does=allocate,hold cuMemAlloc_v2(out CUdeviceptr *dptr, size_t bytesize) wrap
@ stdcall -since=2.0 -blocks -cpu -does=allocate cuMemAllocPitch(out CUdeviceptr_v1 *dptr, out unsigned int *pPitch,
    unsigned int WidthInBytes, unsigned int Height, unsigned int ElementSizeBytes)
@ stdcall -since=3.2 -blocks -cpu -does=allocate,hold cuMemAllocPitch_v2(out CUdeviceptr *dptr, out size_t *pPitch,
    size_t WidthInBytes, size_t Height, unsigned int ElementSizeBytes)
@ stdcall -since=2.0 -blocks -cpu=cuMemFree_v2 cuMemFree(CUdeviceptr_v1 dptr)
@ stdcall -since=3.2 -blocks -cpu -does=free cuMemFree_v2(CUdeviceptr dptr) wrap
@ stdcall -since=2.0 -cpu cuMemGetAddressRange(out CUdeviceptr_v1 *pbase, out unsigned int *psize, CUdeviceptr_v1 dptr)
@ stdcall -since=3.2 -cpu cuMemGetAddressRange_v2(out CUdeviceptr *pbase, out size_t *psize, CUdeviceptr dptr)
@ stdcall -since=2.0 -blocks -cpu=cuMemAllocHost_v2 cuMemAllocHost(out void **pp, unsigned int bytesize)
@ stdcall -since=3.2 -blocks -cpu=cuMemHostAlloc cuMemAllocHost_v2(out void **pp, size_t bytesize)
@ stdcall -since=2.0 -blocks -cpu cuMemFreeHost(void *p)
@ stdcall -since=2.2 -blocks -cpu cuMemHostAlloc(out void **pp, size_t bytesize,
    unsigned int Flags:CUmemhostalloc_flags)
@ stdcall -since=2.2 -cpu cuMemHostGetDevicePointer(out CUdeviceptr_v1 *pdptr, void *p, unsigned int Flags)
@ stdcall -since=3.2 -cpu cuMemHostGetDevicePointer_v2(out CUdeviceptr *pdptr, void *p, unsigned int Flags)
@ stdcall -since=2.3 -cpu cuMemHostGetFlags(out unsigned int *pFlags, void *p)
@ stdcall -since=6.0 -blocks -cpu -does=allocate cuMemAllocManaged(out CUdeviceptr *dptr, size_t bytesize,
    unsigned int flags:CUmemAttach_flags)
@ stdcall -since=4.1 cuIpcGetEventHandle(out CUipcEventHandle *pHandle, CUevent event)
@ stdcall -since=4.1 cuIpcOpenEventHandle(out CUevent *phEvent, CUipcEventHandle handle)
@ stdcall -since=4.1 cuIpcGetMemHandle(out CUipcMemHandle *pHandle, CUdeviceptr dptr)
@ stdcall -since=4.1 cuIpcOpenMemHandle(out CUdeviceptr *pdptr, CUipcMemHandle handle, unsigned int Flags)
@ stdcall -since=11.0 cuIpcOpenMemHandle_v2(out CUdeviceptr *pdptr, CUipcMemHandle handle, unsigned int Flags)
@ stdcall -since=4.1 cuIpcCloseMemHandle(CUdeviceptr dptr)
@ stdcall -since=4.0 -blocks -cpu=cuMemHostRegister_v2 cuMemHostRegister(void *p, size_t bytesize, unsigned int Flags)
@ stdcall -since=6.5 -blocks -cpu cuMemHostRegister_v2(void *p, size_t bytesize, unsigned int Flags)
@ stdcall -since=4.0 -blocks -cpu cuMemHostUnregister(void *p)
@ stdcall -since=2.0 -cpu -does=allocate cuArrayCreate(out CUarray *pHandle,
    const CUDA_ARRAY_DESCRIPTOR_v1 *pAllocateArray)
@ stdcall -since=3.2 -cpu -does=allocate cuArrayCreate_v2(out CUarray *pHandle,
    const CUDA_ARRAY_DESCRIPTOR *pAllocateArray)
@ stdcall -since=2.0 -cpu cuArrayGetDescriptor(CUDA_ARRAY_DESCRIPTOR_v1 *pArrayDescriptor, CUarray hArray)
@ stdcall -since=3.2 -cpu cuArrayGetDescriptor_v2(CUDA_ARRAY_DESCRIPTOR *pArrayDescriptor, CUarray hArray)
@ stdcall -since=11.1 cuArrayGetSparseProperties(CUDA_ARRAY_SPARSE_PROPERTIES *sparseProperties, CUarray array)
@ stdcall -since=11.1 cuMipmappedArrayGetSparseProperties(CUDA_ARRAY_SPARSE_PROPERTIES *sparseProperties,
    CUmipmappedArray mipmap)
@ stdcall -since=11.6 cuArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS *memoryRequirements, CUarray array,
    CUdevice device)
@ stdcall -since=11.6 cuMipmappedArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS *memoryRequirements,
    CUmipmappedArray mipmap, CUdevice device)
@ stdcall -since=11.2 -cpu cuArrayGetPlane(out CUarray *pPlaneArray, CUarray hArray, unsigned int planeIdx)
@ stdcall -since=2.0 -cpu cuArrayDestroy(CUarray hArray)
@ stdcall -since=2.0 -cpu -does=allocate cuArray3DCreate(out CUarray *pHandle,
    const CUDA_ARRAY3D_DESCRIPTOR_v1 *pAllocateArray)
@ stdcall -since=3.2 -cpu -does=allocate cuArray3DCreate_v2(out CUarray *pHandle,
    const CUDA_ARRAY3D_DESCRIPTOR *pAllocateArray)
@ stdcall -since=2.0 -cpu cuArray3DGetDescriptor(CUDA_ARRAY3D_DESCRIPTOR_v1 *pArrayDescriptor, CUarray hArray)
@ stdcall -since=3.2 -cpu cuArray3DGetDescriptor_v2(CUDA_ARRAY3D_DESCRIPTOR *pArrayDescriptor, CUarray hArray)
@ stdcall -since=5.0 -cpu -does=allocate cuMipmappedArrayCreate(out CUmipmappedArray *pHandle,
    const CUDA_ARRAY3D_DESCRIPTOR *pMipmappedArrayDesc, unsigned int numMipmapLevels)
@ stdcall -since=5.0 -cpu cuMipmappedArrayGetLevel(out CUarray *pLevelArray, CUmipmappedArray hMipmappedArray,
    unsigned int level)
@ stdcall -since=5.0 -cpu cuMipmappedArrayDestroy(CUmipmappedArray hMipmappedArray)
@ stdcall -since=11.7 cuMemGetHandleForAddressRange(void *handle, CUdeviceptr dptr, size_t size,
    CUmemRangeHandleType handleType, unsigned long long flags)
@ stdcall -since=10.2 cuMemAddressReserve(out CUdeviceptr *ptr, size_t size, size_t alignment, CUdeviceptr addr,
    unsigned long long flags)
@ stdcall -since=10.2 -blocks cuMemAddressFree(CUdeviceptr ptr, size_t size)
@ stdcall -since=10.2 -does=allocate cuMemCreate(out CUmemGenericAllocationHandle *handle, size_t size,
    const CUmemAllocationProp *prop, unsigned long long flags)
@ stdcall -since=10.2 cuMemRelease(CUmemGenericAllocationHandle handle)
@ stdcall -since=10.2 cuMemMap(CUdeviceptr ptr, size_t size, size_t offset, CUmemGenericAllocationHandle handle,
    unsigned long long flags)
@ stdcall -since=10.2 cuMemUnmap(CUdeviceptr ptr, size_t size)
@ stdcall -since=10.2 cuMemSetAccess(CUdeviceptr ptr, size_t size, const CUmemAccessDesc *desc, size_t count)
@ stdcall -since=10.2 cuMemGetAccess(out unsigned long long *flags, in const CUmemLocation *location, CUdeviceptr ptr)
@ stdcall -since=10.2 cuMemExportToShareableHandle(void *shareableHandle, CUmemGenericAllocationHandle handle,
    CUmemAllocationHandleType handleType, unsigned long long flags)
@ stdcall -since=10.2 cuMemImportFromShareableHandle(out CUmemGenericAllocationHandle *handle, void *osHandle,
    CUmemAllocationHandleType shHandleType)
@ stdcall -since=10.2 cuMemGetAllocationGranularity(out size_t *granularity, const CUmemAllocationProp *prop,
    CUmemAllocationGranularity_flags option)
@ stdcall -since=10.2 cuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp *prop,
    CUmemGenericAllocationHandle handle)
@ stdcall -since=11.0 cuMemRetainAllocationHandle(out CUmemGenericAllocationHandle *handle, void *addr)
@ stdcall -since=11.2 -cpu cuMemPoolTrimTo(CUmemoryPool pool, size_t minBytesToKeep)
@ stdcall -since=11.2 -cpu cuMemPoolSetAttribute(CUmemoryPool pool, CUmemPool_attribute attr, void *value)
@ stdcall -since=11.2 -cpu cuMemPoolGetAttribute(CUmemoryPool pool, CUmemPool_attribute attr, void *value)
@ stdcall -since=11.2 -cpu cuMemPoolSetAccess(CUmemoryPool pool, const CUmemAccessDesc *map, size_t count)
@ stdcall -since=11.2 -cpu cuMemPoolGetAccess(out CUmemAccess_flags *flags, CUmemoryPool memPool,
    out CUmemLocation *location)
@ stdcall -since=11.2 -cpu cuMemPoolCreate(out CUmemoryPool *pool, const CUmemPoolProps *poolProps)
@ stdcall -since=11.2 -cpu cuMemPoolDestroy(CUmemoryPool pool)
@ stdcall -since=13.0 -cpu cuMemGetDefaultMemPool(out CUmemoryPool *pool_out, out CUmemLocation *location,
    CUmemAllocationType type)
@ stdcall -since=13.0 -cpu cuMemGetMemPool(out CUmemoryPool *pool, out CUmemLocation *location,
    CUmemAllocationType type)
@ stdcall -since=13.0 -cpu cuMemSetMemPool(out CUmemLocation *location, CUmemAllocationType type, CUmemoryPool pool)
@ stdcall -since=11.2 cuMemPoolExportToShareableHandle(void *handle_out, CUmemoryPool pool,
    CUmemAllocationHandleType handleType, unsigned long long flags)
@ stdcall -since=11.2 cuMemPoolImportFromShareableHandle(out CUmemoryPool *pool_out, void *handle,
    CUmemAllocationHandleType handleType, unsigned long long flags)
@ stdcall -since=11.2 cuMemPoolExportPointer(CUmemPoolPtrExportData *shareData_out, CUdeviceptr ptr)
@ stdcall -since=11.2 cuMemPoolImportPointer(out CUdeviceptr *ptr_out, CUmemoryPool pool,
    CUmemPoolPtrExportData *shareData)
@ stdcall -since=12.1 cuMulticastCreate(out CUmemGenericAllocationHandle *mcHandle, const CUmulticastObjectProp *prop)
@ stdcall -since=12.1 cuMulticastAddDevice(CUmemGenericAllocationHandle mcHandle, CUdevice dev)
@ stdcall -since=12.1 cuMulticastBindMem(CUmemGenericAllocationHandle mcHandle, size_t mcOffset,
    CUmemGenericAllocationHandle memHandle, size_t memOffset, size_t size, unsigned long long flags)
@ stdcall -since=13.1 cuMulticastBindMem_v2(CUmemGenericAllocationHandle mcHandle, CUdevice dev, size_t mcOffset,
    CUmemGenericAllocationHandle memHandle, size_t memOffset, size_t size, unsigned long long flags)
@ stdcall -since=12.1 cuMulticastBindAddr(CUmemGenericAllocationHandle mcHandle, size_t mcOffset, CUdeviceptr memptr,
    size_t size, unsigned long long flags)
@ stdcall -since=13.1 cuMulticastBindAddr_v2(CUmemGenericAllocationHandle mcHandle, CUdevice dev, size_t mcOffset,
    CUdeviceptr memptr, size_t size, unsigned long long flags)
@ stdcall -since=12.1 cuMulticastUnbind(CUmemGenericAllocationHandle mcHandle, CUdevice dev, size_t mcOffset,
    size_t size)
@ stdcall -since=12.1 cuMulticastGetGranularity(out size_t *granularity, const CUmulticastObjectProp *prop,
    CUmulticastGranularity_flags option)
@ stdcall -since=13.3 cuLogicalEndpointIdReserve(out CUlogicalEndpointId *baseLeId, uint32_t count)
@ stdcall -since=13.3 cuLogicalEndpointIdRelease(CUlogicalEndpointId baseLeId, uint32_t count)
@ stdcall -since=13.3 cuLogicalEndpointCreate(CUlogicalEndpointId leId, const CUlogicalEndpointProp *prop)
@ stdcall -since=13.3 cuLogicalEndpointAddDevice(CUlogicalEndpointId leId, CUdevice dev)
@ stdcall -since=13.3 cuLogicalEndpointDestroy(CUlogicalEndpointId leId)
@ stdcall -since=13.3 cuLogicalEndpointBindAddr(CUlogicalEndpointId leId, CUdevice dev, uint64_t offset, void *ptr,
    uint64_t size, unsigned long long flags)
@ stdcall -since=13.3 cuLogicalEndpointBindMem(CUlogicalEndpointId leId, CUdevice dev, uint64_t offset,
    CUmemGenericAllocationHandle memHandle, uint64_t memOffset, uint64_t size, unsigned long long flags)
@ stdcall -since=13.3 cuLogicalEndpointUnbind(CUlogicalEndpointId leId, CUdevice dev, uint64_t offset, uint64_t size)
@ stdcall -since=13.3 cuLogicalEndpointExport(void *handle, CUlogicalEndpointId leId,
    CUlogicalEndpointIpcHandleType handleType)
@ stdcall -since=13.3 cuLogicalEndpointImport(CUlogicalEndpointId leId, const void *handle,
    CUlogicalEndpointIpcHandleType handleType)
@ stdcall -since=13.3 cuLogicalEndpointGetLimits(out uint64_t *bindAlignment, out uint64_t *maxSize,
    const CUlogicalEndpointProp *prop)
@ stdcall -since=13.3 cuLogicalEndpointQuery(CUlogicalEndpointId leId, uint32_t count, out int *queryStatus)
@ stdcall -since=4.0 -cpu cuPointerGetAttribute(void *data, CUpointer_attribute attribute, CUdeviceptr ptr)
@ stdcall -since=8.0 -cpu cuMemAdvise(CUdeviceptr devPtr, size_t count, CUmem_advise advice, CUdevice device)
@ stdcall -since=12.2 -cpu cuMemAdvise_v2(CUdeviceptr devPtr, size_t count, CUmem_advise advice, CUmemLocation location)
@ stdcall -since=13.4 cuMemGetLocationInfo(CUdeviceptr ptr, size_t size, size_t summaryGranularity,
    size_t samplingGranularity, out CUmemLocation *location_out)
@ stdcall -since=8.0 -cpu cuMemRangeGetAttribute(void *data, size_t dataSize, CUmem_range_attribute attribute,
    CUdeviceptr devPtr, size_t count)
@ stdcall -since=8.0 -cpu cuMemRangeGetAttributes(void **data, size_t *dataSizes,
    CUmem_range_attribute attributes[numAttributes], size_t numAttributes, CUdeviceptr devPtr, size_t count)
@ stdcall -since=6.0 -cpu cuPointerSetAttribute(const void *value, CUpointer_attribute attribute, CUdeviceptr ptr)
@ stdcall -since=7.0 -cpu cuPointerGetAttributes(unsigned int numAttributes,
    CUpointer_attribute attributes[numAttributes], void *data[numAttributes], CUdeviceptr ptr)
@ stdcall -since=8.0 -blocks -cpu -ptsz cuMemPrefetchAsync(CUdeviceptr devPtr, size_t count, CUdevice dstDevice,
    CUstream hStream)
@ stdcall -since=12.2 -blocks -cpu -ptsz cuMemPrefetchAsync_v2(CUdeviceptr devPtr, size_t count, CUmemLocation location,
    unsigned int flags, CUstream hStream)
@ stdcall -since=13.0 -blocks -cpu -ptsz cuMemPrefetchBatchAsync(CUdeviceptr dptrs[count], size_t sizes[count],
    size_t count, out CUmemLocation *prefetchLocs, size_t *prefetchLocIdxs, size_t numPrefetchLocs,
    unsigned long long flags, CUstream hStream)
@ stdcall -since=13.0 -cpu -ptsz cuMemDiscardBatchAsync(CUdeviceptr dptrs[count], size_t sizes[count], size_t count,
    unsigned long long flags, CUstream hStream)
@ stdcall -since=13.0 -blocks -cpu=cuMemPrefetchBatchAsync -ptsz cuMemDiscardAndPrefetchBatchAsync(
    CUdeviceptr dptrs[count], size_t sizes[count], size_t count, out CUmemLocation *prefetchLocs,
    size_t *prefetchLocIdxs, size_t numPrefetchLocs, unsigned long long flags, CUstream hStream)
@ stdcall -since=11.1 -ptsz cuMemMapArrayAsync(CUarrayMapInfo *mapInfoList, unsigned int count, CUstream hStream)
@ stdcall -since=11.2 -blocks -cpu -ptsz -does=free cuMemFreeAsync(CUdeviceptr dptr, CUstream hStream)
@ stdcall -since=11.2 -blocks -cpu -ptsz -does=allocate,hold cuMemAllocAsync(out CUdeviceptr *dptr, size_t bytesize,
    CUstream hStream)
@ stdcall -since=11.2 -blocks -cpu -ptsz -does=allocate,hold cuMemAllocFromPoolAsync(out CUdeviceptr *dptr,
    size_t bytesize, CUmemoryPool pool, CUstream hStream)
@ stdcall -since=12.6 -ptsz cuMemBatchDecompressAsync(CUmemDecompressParams *paramsArray, size_t count,
    unsigned int flags, out size_t *errorIndex, CUstream stream)

# Copies

@ stdcall -since=2.0 -blocks -cpu=cuMemcpyHtoD_v2 -does=copy,upload cuMemcpyHtoD(CUdeviceptr_v1 dstDevice,
    const void *srcHost, unsigned int ByteCount)
@ stdcall -since=3.2 -blocks -cpu=cuMemcpyHtoDAsync_v2 -ptds -does=copy,upload,stage cuMemcpyHtoD_v2(
    CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpyDtoH_v2 -does=copy,download cuMemcpyDtoH(void *dstHost,
    CUdeviceptr_v1 srcDevice, unsigned int ByteCount)
@ stdcall -since=3.2 -blocks -cpu=cuMemcpyDtoHAsync_v2 -ptds -does=copy,download,stage cuMemcpyDtoH_v2(void *dstHost,
    CUdeviceptr srcDevice, size_t ByteCount)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpyDtoD_v2 -does=copy,local cuMemcpyDtoD(CUdeviceptr_v1 dstDevice,
    CUdeviceptr_v1 srcDevice, unsigned int ByteCount)
@ stdcall -since=3.2 -blocks -cpu=cuMemcpyDtoDAsync_v2 -ptds -does=copy,local cuMemcpyDtoD_v2(CUdeviceptr dstDevice,
    CUdeviceptr srcDevice, size_t ByteCount)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpyDtoA_v2 -does=copy cuMemcpyDtoA(CUarray dstArray, unsigned int dstOffset,
    CUdeviceptr_v1 srcDevice, unsigned int ByteCount)
@ stdcall -since=3.2 -blocks -cpu -ptds -does=copy cuMemcpyDtoA_v2(CUarray dstArray, size_t dstOffset,
    CUdeviceptr srcDevice, size_t ByteCount)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpyAtoD_v2 -does=copy cuMemcpyAtoD(CUdeviceptr_v1 dstDevice, CUarray srcArray,
    unsigned int srcOffset, unsigned int ByteCount)
@ stdcall -since=3.2 -blocks -cpu -ptds -does=copy cuMemcpyAtoD_v2(CUdeviceptr dstDevice, CUarray srcArray,
    size_t srcOffset, size_t ByteCount)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpyHtoA_v2 -does=copy cuMemcpyHtoA(CUarray dstArray, unsigned int dstOffset,
    const void *srcHost, unsigned int ByteCount)
@ stdcall -since=3.2 -blocks -cpu=cuMemcpyHtoAAsync_v2 -ptds -does=copy cuMemcpyHtoA_v2(CUarray dstArray,
    size_t dstOffset, const void *srcHost, size_t ByteCount)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpyAtoH_v2 -does=copy cuMemcpyAtoH(void *dstHost, CUarray srcArray,
    unsigned int srcOffset, unsigned int ByteCount)
@ stdcall -since=3.2 -blocks -cpu=cuMemcpyAtoHAsync_v2 -ptds -does=copy cuMemcpyAtoH_v2(void *dstHost, CUarray srcArray,
    size_t srcOffset, size_t ByteCount)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpyAtoA_v2 -does=copy cuMemcpyAtoA(CUarray dstArray, unsigned int dstOffset,
    CUarray srcArray, unsigned int srcOffset, unsigned int ByteCount)
@ stdcall -since=3.2 -blocks -cpu -ptds -does=copy cuMemcpyAtoA_v2(CUarray dstArray, size_t dstOffset, CUarray srcArray,
    size_t srcOffset, size_t ByteCount)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpyHtoAAsync_v2 -does=copy cuMemcpyHtoAAsync(CUarray dstArray,
    unsigned int dstOffset, const void *srcHost, unsigned int ByteCount, CUstream hStream)
@ stdcall -since=3.2 -blocks -cpu -ptsz -does=copy cuMemcpyHtoAAsync_v2(CUarray dstArray, size_t dstOffset,
    const void *srcHost, size_t ByteCount, CUstream hStream)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpyAtoHAsync_v2 -does=copy cuMemcpyAtoHAsync(void *dstHost, CUarray srcArray,
    unsigned int srcOffset, unsigned int ByteCount, CUstream hStream)
@ stdcall -since=3.2 -blocks -cpu -ptsz -does=copy cuMemcpyAtoHAsync_v2(void *dstHost, CUarray srcArray,
    size_t srcOffset, size_t ByteCount, CUstream hStream)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpy2DAsync -does=copy cuMemcpy2D(const CUDA_MEMCPY2D_v1 *pCopy)
@ stdcall -since=3.2 -blocks -cpu=cuMemcpy2DAsync_v2 -ptds -does=copy,stage cuMemcpy2D_v2(
    in const CUDA_MEMCPY2D *pCopy)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpy2DAsync -does=copy cuMemcpy2DUnaligned(const CUDA_MEMCPY2D_v1 *pCopy)
@ stdcall -since=3.2 -blocks -cpu=cuMemcpy2DAsync_v2 -ptds -does=copy,stage cuMemcpy2DUnaligned_v2(
    in const CUDA_MEMCPY2D *pCopy)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpy3DAsync -does=copy cuMemcpy3D(const CUDA_MEMCPY3D_v1 *pCopy)
@ stdcall -since=3.2 -blocks -cpu=cuMemcpy3DAsync_v2 -ptds -does=copy,stage cuMemcpy3D_v2(
    in const CUDA_MEMCPY3D *pCopy)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpyHtoDAsync_v2 -does=copy,upload cuMemcpyHtoDAsync(CUdeviceptr_v1 dstDevice,
    const void *srcHost, unsigned int ByteCount, CUstream hStream)
@ stdcall -since=3.2 -blocks -cpu -ptsz -does=copy,upload,stage cuMemcpyHtoDAsync_v2(CUdeviceptr dstDevice,
    const void *srcHost, size_t ByteCount, CUstream hStream)
@ stdcall -since=2.0 -blocks -cpu=cuMemcpyDtoHAsync_v2 -does=copy,download cuMemcpyDtoHAsync(void *dstHost,
    CUdeviceptr_v1 srcDevice, unsigned int ByteCount, CUstream hStream)
@ stdcall -since=3.2 -blocks -cpu -ptsz -does=copy,download,stage cuMemcpyDtoHAsync_v2(void *dstHost,
    CUdeviceptr srcDevice, size_t ByteCount, CUstream hStream)
@ stdcall -since=3.0 -blocks -cpu=cuMemcpyDtoDAsync_v2 -does=copy,local cuMemcpyDtoDAsync(CUdeviceptr_v1 dstDevice,
    CUdeviceptr_v1 srcDevice, unsigned int ByteCount, CUstream hStream)
@ stdcall -since=3.2 -blocks -cpu -ptsz -does=copy,local cuMemcpyDtoDAsync_v2(CUdeviceptr dstDevice,
    CUdeviceptr srcDevice, size_t ByteCount, CUstream hStream)
@ stdcall -since=2.0 -blocks -cpu -does=copy cuMemcpy2DAsync(const CUDA_MEMCPY2D_v1 *pCopy, CUstream hStream)
@ stdcall -since=3.2 -blocks -cpu -ptsz -does=copy,stage cuMemcpy2DAsync_v2(in const CUDA_MEMCPY2D *pCopy,
    CUstream hStream)
@ stdcall -since=2.0 -blocks -cpu -does=copy cuMemcpy3DAsync(const CUDA_MEMCPY3D_v1 *pCopy, CUstream hStream)
@ stdcall -since=3.2 -blocks -cpu -ptsz -does=copy,stage cuMemcpy3DAsync_v2(in const CUDA_MEMCPY3D *pCopy,
    CUstream hStream)
@ stdcall -since=2.0 -blocks -cpu=cuMemsetD8_v2 cuMemsetD8(CUdeviceptr_v1 dstDevice, unsigned char uc, unsigned int N)
@ stdcall -since=3.2 -blocks -cpu=cuMemsetD8Async -ptds -does=fill cuMemsetD8_v2(CUdeviceptr dstDevice,
    unsigned char uc, size_t N)
@ stdcall -since=2.0 -blocks -cpu=cuMemsetD16_v2 cuMemsetD16(CUdeviceptr_v1 dstDevice, unsigned short us,
    unsigned int N)
@ stdcall -since=3.2 -blocks -cpu=cuMemsetD16Async -ptds -does=fill cuMemsetD16_v2(CUdeviceptr dstDevice,
    unsigned short us, size_t N)
@ stdcall -since=2.0 -blocks -cpu=cuMemsetD32_v2 cuMemsetD32(CUdeviceptr_v1 dstDevice, unsigned int ui, unsigned int N)
@ stdcall -since=3.2 -blocks -cpu=cuMemsetD32Async -ptds -does=fill cuMemsetD32_v2(CUdeviceptr dstDevice,
    unsigned int ui, size_t N)
@ stdcall -since=2.0 -blocks -cpu=cuMemsetD2D8_v2 cuMemsetD2D8(CUdeviceptr_v1 dstDevice, unsigned int dstPitch,
    unsigned char uc, unsigned int Width, unsigned int Height)
@ stdcall -since=3.2 -blocks -cpu=cuMemsetD2D8Async -ptds -does=fill cuMemsetD2D8_v2(CUdeviceptr dstDevice,
    size_t dstPitch, unsigned char uc, size_t Width, size_t Height)
@ stdcall -since=2.0 -blocks -cpu=cuMemsetD2D16_v2 cuMemsetD2D16(CUdeviceptr_v1 dstDevice, unsigned int dstPitch,
    unsigned short us, unsigned int Width, unsigned int Height)
@ stdcall -since=3.2 -blocks -cpu=cuMemsetD2D16Async -ptds -does=fill cuMemsetD2D16_v2(CUdeviceptr dstDevice,
    size_t dstPitch, unsigned short us, size_t Width, size_t Height)
@ stdcall -since=2.0 -blocks -cpu=cuMemsetD2D32_v2 cuMemsetD2D32(CUdeviceptr_v1 dstDevice, unsigned int dstPitch,
    unsigned int ui, unsigned int Width, unsigned int Height)
@ stdcall -since=3.2 -blocks -cpu=cuMemsetD2D32Async -ptds -does=fill cuMemsetD2D32_v2(CUdeviceptr dstDevice,
    size_t dstPitch, unsigned int ui, size_t Width, size_t Height)
@ stdcall -since=4.0 -blocks -cpu=cuMemcpyAsync -ptds -does=copy,stage cuMemcpy(CUdeviceptr dst, CUdeviceptr src,
    size_t ByteCount)
@ stdcall -since=4.0 -blocks -cpu -ptsz -does=copy,stage cuMemcpyAsync(CUdeviceptr dst, CUdeviceptr src,
    size_t ByteCount, CUstream hStream)
@ stdcall -since=4.0 -blocks -cpu=cuMemcpyPeerAsync -ptds -does=copy cuMemcpyPeer(CUdeviceptr dstDevice,
    CUcontext dstContext, CUdeviceptr srcDevice, CUcontext srcContext, size_t ByteCount)
@ stdcall -since=4.0 -blocks -cpu -ptsz -does=copy cuMemcpyPeerAsync(CUdeviceptr dstDevice, CUcontext dstContext,
    CUdeviceptr srcDevice, CUcontext srcContext, size_t ByteCount, CUstream hStream)
@ stdcall -since=4.0 -blocks -cpu=cuMemcpy3DAsync_v2 -ptds -does=copy cuMemcpy3DPeer(const CUDA_MEMCPY3D_PEER *pCopy)
@ stdcall -since=4.0 -blocks -cpu=cuMemcpy3DAsync_v2 -ptsz -does=copy cuMemcpy3DPeerAsync(
    const CUDA_MEMCPY3D_PEER *pCopy, CUstream hStream)
@ stdcall -since=12.8 -blocks -cpu -ptsz cuMemcpyBatchAsync(CUdeviceptr dsts[count], CUdeviceptr srcs[count],
    size_t sizes[count], size_t count, CUmemcpyAttributes *attrs, size_t attrsIdxs[numAttrs], size_t numAttrs,
    out size_t *failIdx, CUstream hStream)
@ stdcall -since=13.0 -blocks -cpu -ptsz cuMemcpyBatchAsync_v2(CUdeviceptr dsts[count], CUdeviceptr srcs[count],
    size_t sizes[count], size_t count, CUmemcpyAttributes *attrs, size_t attrsIdxs[numAttrs], size_t numAttrs,
    CUstream hStream)
@ stdcall -since=12.8 -blocks -cpu -ptsz cuMemcpy3DBatchAsync(size_t numOps, CUDA_MEMCPY3D_BATCH_OP *opList,
    out size_t *failIdx, unsigned long long flags, CUstream hStream)
@ stdcall -since=13.0 -blocks -cpu -ptsz cuMemcpy3DBatchAsync_v2(size_t numOps, CUDA_MEMCPY3D_BATCH_OP *opList,
    unsigned long long flags, CUstream hStream)
@ stdcall -since=13.2 -blocks -cpu -ptsz -does=copy cuMemcpyWithAttributesAsync(CUdeviceptr dst, CUdeviceptr src,
    size_t size, CUmemcpyAttributes *attr, CUstream hStream)
@ stdcall -since=13.2 -blocks -cpu -ptsz -does=copy cuMemcpy3DWithAttributesAsync(CUDA_MEMCPY3D_BATCH_OP *op,
    unsigned long long flags, CUstream hStream)
@ stdcall -since=3.2 -blocks -cpu -ptsz -does=fill cuMemsetD8Async(CUdeviceptr dstDevice, unsigned char uc, size_t N,
    CUstream hStream)
@ stdcall -since=3.2 -blocks -cpu -ptsz -does=fill cuMemsetD16Async(CUdeviceptr dstDevice, unsigned short us, size_t N,
    CUstream hStream)
@ stdcall -since=3.2 -blocks -cpu -ptsz -does=fill cuMemsetD32Async(CUdeviceptr dstDevice, unsigned int ui, size_t N,
    CUstream hStream)
@ stdcall -since=3.2 -blocks -cpu -ptsz -does=fill cuMemsetD2D8Async(CUdeviceptr dstDevice, size_t dstPitch,
    unsigned char uc, size_t Width, size_t Height, CUstream hStream)
@ stdcall -since=3.2 -blocks -cpu -ptsz -does=fill cuMemsetD2D16Async(CUdeviceptr dstDevice, size_t dstPitch,
    unsigned short us, size_t Width, size_t Height, CUstream hStream)
@ stdcall -since=3.2 -blocks -cpu -ptsz -does=fill cuMemsetD2D32Async(CUdeviceptr dstDevice, size_t dstPitch,
    unsigned int ui, size_t Width, size_t Height, CUstream hStream)

# Streams

@ stdcall -since=2.0 -cpu -does=allocate cuStreamCreate(out CUstream *phStream, unsigned int Flags:CUstream_flags)
@ stdcall -since=5.5 -cpu -does=allocate cuStreamCreateWithPriority(out CUstream *phStream,
    unsigned int flags:CUstream_flags, int priority)
@ stdcall -since=10.1 -cpu cuThreadExchangeStreamCaptureMode(inout CUstreamCaptureMode *mode)
@ stdcall -since=2.0 -cpu=cuStreamDestroy_v2 cuStreamDestroy(CUstream hStream)
@ stdcall -since=4.0 -cpu cuStreamDestroy_v2(CUstream hStream)
@ stdcall -since=12.4 cuStreamGetGreenCtx(CUstream hStream, out CUgreenCtx *phCtx)
@ stdcall -since=5.5 -cpu -ptsz cuStreamGetPriority(CUstream hStream, out int *priority)
@ stdcall -since=12.0 -cpu -ptsz cuStreamGetId(CUstream hStream, out unsigned long long *streamId)
@ stdcall -since=5.5 -cpu -ptsz cuStreamGetFlags(CUstream hStream, out unsigned int *flags)
@ stdcall -since=12.8 -cpu -ptsz cuStreamGetDevice(CUstream hStream, out CUdevice *device)
@ stdcall -since=13.1 -ptsz cuStreamGetDevResource(CUstream hStream, CUdevResource *resource, CUdevResourceType type)
@ stdcall -since=9.2 -cpu=cuStreamGetCtx_v2 -ptsz cuStreamGetCtx(CUstream hStream, out CUcontext *pctx)
@ stdcall -since=12.5 -cpu -ptsz cuStreamGetCtx_v2(CUstream hStream, out CUcontext *pCtx, out CUgreenCtx *pGreenCtx)
@ stdcall -since=3.2 -cpu -ptsz cuStreamWaitEvent(CUstream hStream, CUevent hEvent, unsigned int Flags)
@ stdcall -since=5.0 -cpu -ptsz cuStreamAddCallback(CUstream hStream, CUstreamCallback callback, void *userData,
    unsigned int flags)
@ stdcall -since=6.0 -cpu -ptsz cuStreamAttachMemAsync(CUstream hStream, CUdeviceptr dptr, size_t length,
    unsigned int flags)
@ stdcall -since=2.0 -cpu -ptsz cuStreamQuery(CUstream hStream)
@ stdcall -since=2.0 -blocks -cpu=cuStreamQuery -ptsz -does=wait cuStreamSynchronize(CUstream hStream)
@ stdcall -since=10.0 -blocks -cpu -ptsz cuLaunchHostFunc(CUstream hStream, CUhostFn fn, void *userData)
@ stdcall -since=13.1 -blocks -cpu -ptsz cuLaunchHostFunc_v2(CUstream hStream, CUhostFn fn, void *userData,
    unsigned int syncMode)
@ stdcall -since=8.0 -cpu=cuStreamWriteValue32_v2 -ptsz cuStreamWriteValue32(CUstream stream, CUdeviceptr addr,
    uint32_t value, unsigned int flags)
@ stdcall -since=11.7 -cpu -ptsz cuStreamWriteValue32_v2(CUstream stream, CUdeviceptr addr, uint32_t value,
    unsigned int flags)
@ stdcall -since=8.0 -cpu=cuStreamWaitValue32_v2 -ptsz cuStreamWaitValue32(CUstream stream, CUdeviceptr addr,
    uint32_t value, unsigned int flags)
@ stdcall -since=11.7 -cpu -ptsz cuStreamWaitValue32_v2(CUstream stream, CUdeviceptr addr, uint32_t value,
    unsigned int flags)
@ stdcall -since=9.0 -cpu=cuStreamWriteValue64_v2 -ptsz cuStreamWriteValue64(CUstream stream, CUdeviceptr addr,
    uint64_t value, unsigned int flags)
@ stdcall -since=11.7 -cpu -ptsz cuStreamWriteValue64_v2(CUstream stream, CUdeviceptr addr, uint64_t value,
    unsigned int flags)
@ stdcall -since=9.0 -cpu=cuStreamWaitValue64_v2 -ptsz cuStreamWaitValue64(CUstream stream, CUdeviceptr addr,
    uint64_t value, unsigned int flags)
@ stdcall -since=11.7 -cpu -ptsz cuStreamWaitValue64_v2(CUstream stream, CUdeviceptr addr, uint64_t value,
    unsigned int flags)
@ stdcall -since=8.0 -cpu=cuStreamBatchMemOp_v2 -ptsz cuStreamBatchMemOp(CUstream stream, unsigned int count,
    CUstreamBatchMemOpParams *paramArray, unsigned int flags)
@ stdcall -since=11.7 -cpu -ptsz cuStreamBatchMemOp_v2(CUstream stream, unsigned int count,
    CUstreamBatchMemOpParams *paramArray, unsigned int flags)
@ stdcall -since=10.0 -cpu=cuStreamBeginCapture_v2 -ptsz cuStreamBeginCapture(CUstream hStream)
@ stdcall -since=10.1 -cpu -ptsz cuStreamBeginCapture_v2(CUstream hStream, CUstreamCaptureMode mode)
@ stdcall -since=10.0 -cpu -ptsz cuStreamEndCapture(CUstream hStream, out CUgraph *phGraph)
@ stdcall -since=10.0 -cpu=cuStreamGetCaptureInfo_v3 -ptsz cuStreamIsCapturing(CUstream hStream,
    out CUstreamCaptureStatus *captureStatus)
@ stdcall -since=10.1 -cpu=cuStreamGetCaptureInfo_v2 -ptsz cuStreamGetCaptureInfo(CUstream hStream,
    out CUstreamCaptureStatus *captureStatus_out, out uint64_t *id_out)
@ stdcall -since=11.3 -cpu -ptsz cuStreamGetCaptureInfo_v2(CUstream hStream,
    out CUstreamCaptureStatus *captureStatus_out, out uint64_t *id_out, out CUgraph *graph_out,
    out const CUgraphNode **dependencies_out, out size_t *numDependencies_out)
@ stdcall -since=12.3 -cpu -ptsz cuStreamGetCaptureInfo_v3(CUstream hStream,
    out CUstreamCaptureStatus *captureStatus_out, out uint64_t *id_out, out CUgraph *graph_out,
    out const CUgraphNode **dependencies_out, out const CUgraphEdgeData **edgeData_out, out size_t *numDependencies_out)
@ stdcall -since=11.0 -cpu -ptsz cuStreamCopyAttributes(CUstream dstStream, CUstream srcStream)
@ stdcall -since=11.0 -cpu -ptsz cuStreamGetAttribute(CUstream hStream, CUstreamAttrID attr, CUstreamAttrValue *value)
@ stdcall -since=11.0 -cpu -ptsz cuStreamSetAttribute(CUstream hStream, CUstreamAttrID attr,
    const CUstreamAttrValue *param)
@ stdcall -since=11.3 -cpu -ptsz cuStreamUpdateCaptureDependencies(CUstream hStream,
    CUgraphNode dependencies[numDependencies], size_t numDependencies, unsigned int flags)
@ stdcall -since=12.3 -cpu -ptsz cuStreamUpdateCaptureDependencies_v2(CUstream hStream,
    CUgraphNode dependencies[numDependencies], const CUgraphEdgeData *dependencyData, size_t numDependencies,
    unsigned int flags)
@ stdcall -since=13.1 -ptsz cuStreamBeginCaptureToCig(CUstream hStream,
    CUstreamCigCaptureParams *streamCigCaptureParams)
@ stdcall -since=13.1 -ptsz cuStreamEndCaptureToCig(CUstream hStream)

# Events

@ stdcall -since=2.0 -cpu cuEventCreate(out CUevent *phEvent, unsigned int Flags:CUevent_flags)
@ stdcall -since=2.0 -cpu cuEventQuery(CUevent hEvent)
@ stdcall -since=2.0 -blocks -cpu=cuEventQuery cuEventSynchronize(CUevent hEvent)
@ stdcall -since=2.0 -cpu=cuEventDestroy_v2 cuEventDestroy(CUevent hEvent)
@ stdcall -since=4.0 -cpu cuEventDestroy_v2(CUevent hEvent)
@ stdcall -since=2.0 -cpu cuEventElapsedTime(out float *pMilliseconds, CUevent hStart, CUevent hEnd)
@ stdcall -since=12.8 -cpu=cuEventElapsedTime cuEventElapsedTime_v2(out float *pMilliseconds, CUevent hStart,
    CUevent hEnd)
@ stdcall -since=2.0 -cpu=cuEventRecordWithFlags -ptsz cuEventRecord(CUevent hEvent, CUstream hStream)
@ stdcall -since=11.1 -cpu -ptsz cuEventRecordWithFlags(CUevent hEvent, CUstream hStream, unsigned int flags)

# Modules and kernels

@ stdcall -since=2.0 -blocks -does=allocate cuModuleLoad(out CUmodule *module, -as=unix_path text const char *fname)
@ stdcall -since=2.0 -blocks -does=allocate cuModuleLoadData(out CUmodule *module, const void *image)
@ stdcall -since=2.1 -blocks -does=allocate cuModuleLoadDataEx(out CUmodule *module, const void *image,
    unsigned int numOptions, CUjit_option options[numOptions], void **optionValues)
@ stdcall -since=2.0 -blocks -does=allocate cuModuleLoadFatBinary(out CUmodule *module, const void *fatCubin)
@ stdcall -since=2.0 -does=unload cuModuleUnload(CUmodule hmod)
@ stdcall -since=11.7 -cpu cuModuleGetLoadingMode(out CUmoduleLoadingMode *mode)
@ stdcall -since=2.0 -does=find cuModuleGetFunction(out CUfunction *hfunc, CUmodule hmod, text const char *name)
@ stdcall -since=12.4 cuModuleGetFunctionCount(out unsigned int *count, CUmodule mod)
@ stdcall -since=12.4 cuModuleEnumerateFunctions(CUfunction *functions, unsigned int numFunctions, CUmodule mod)
@ stdcall -since=2.0 cuModuleGetGlobal(out CUdeviceptr_v1 *dptr, out unsigned int *bytes, CUmodule hmod,
    text const char *name)
@ stdcall -since=3.2 cuModuleGetGlobal_v2(out CUdeviceptr *dptr, out size_t *bytes, CUmodule hmod,
    text const char *name)
@ stdcall -since=5.5 cuLinkCreate(unsigned int numOptions, CUjit_option options[numOptions], void **optionValues,
    out CUlinkState *stateOut)
@ stdcall -since=6.5 cuLinkCreate_v2(unsigned int numOptions, CUjit_option options[numOptions], void **optionValues,
    out CUlinkState *stateOut)
@ stdcall -since=5.5 -blocks cuLinkAddData(CUlinkState state, CUjitInputType type, void *data, size_t size,
    text const char *name, unsigned int numOptions, CUjit_option options[numOptions], void **optionValues)
@ stdcall -since=6.5 -blocks cuLinkAddData_v2(CUlinkState state, CUjitInputType type, void *data, size_t size,
    text const char *name, unsigned int numOptions, CUjit_option options[numOptions], void **optionValues)
@ stdcall -since=5.5 -blocks cuLinkAddFile(CUlinkState state, CUjitInputType type, -as=unix_path text const char *path,
    unsigned int numOptions, CUjit_option options[numOptions], void **optionValues)
@ stdcall -since=6.5 -blocks cuLinkAddFile_v2(CUlinkState state, CUjitInputType type,
    -as=unix_path text const char *path, unsigned int numOptions, CUjit_option options[numOptions], void **optionValues)
@ stdcall -since=5.5 -blocks cuLinkComplete(CUlinkState state, out void **cubinOut, out size_t *sizeOut)
@ stdcall -since=5.5 cuLinkDestroy(CUlinkState state)
@ stdcall -since=2.0 cuModuleGetTexRef(out CUtexref *pTexRef, CUmodule hmod, text const char *name)
@ stdcall -since=3.0 cuModuleGetSurfRef(out CUsurfref *pSurfRef, CUmodule hmod, text const char *name)
@ stdcall -since=12.0 -blocks -does=allocate cuLibraryLoadData(out CUlibrary *library, const void *code,
    CUjit_option jitOptions[numJitOptions], void **jitOptionsValues, unsigned int numJitOptions,
    CUlibraryOption libraryOptions[numLibraryOptions], void **libraryOptionValues, unsigned int numLibraryOptions)
@ stdcall -since=12.0 -blocks -does=allocate cuLibraryLoadFromFile(out CUlibrary *library,
    -as=unix_path text const char *fileName, CUjit_option jitOptions[numJitOptions], void **jitOptionsValues,
    unsigned int numJitOptions, CUlibraryOption libraryOptions[numLibraryOptions], void **libraryOptionValues,
    unsigned int numLibraryOptions)
@ stdcall -since=12.0 -does=unload cuLibraryUnload(CUlibrary library)
@ stdcall -since=12.0 -does=find cuLibraryGetKernel(out CUkernel *pKernel, CUlibrary library, text const char *name)
@ stdcall -since=12.4 cuLibraryGetKernelCount(out unsigned int *count, CUlibrary lib)
@ stdcall -since=12.4 cuLibraryEnumerateKernels(CUkernel *kernels, unsigned int numKernels, CUlibrary lib)
@ stdcall -since=12.0 cuLibraryGetModule(out CUmodule *pMod, CUlibrary library)
@ stdcall -since=12.0 -does=find cuKernelGetFunction(out CUfunction *pFunc, CUkernel kernel)
@ stdcall -since=12.5 cuKernelGetLibrary(out CUlibrary *pLib, CUkernel kernel)
@ stdcall -since=12.0 cuLibraryGetGlobal(out CUdeviceptr *dptr, out size_t *bytes, CUlibrary library,
    text const char *name)
@ stdcall -since=12.0 cuLibraryGetManaged(out CUdeviceptr *dptr, out size_t *bytes, CUlibrary library,
    text const char *name)
@ stdcall -since=12.0 cuLibraryGetUnifiedFunction(out void **fptr, CUlibrary library, text const char *symbol)
@ stdcall -since=12.0 cuKernelGetAttribute(out int *pi, CUfunction_attribute attrib, CUkernel kernel, CUdevice dev)
@ stdcall -since=12.0 cuKernelSetAttribute(CUfunction_attribute attrib, int val, CUkernel kernel, CUdevice dev)
@ stdcall -since=12.0 cuKernelSetCacheConfig(CUkernel kernel, CUfunc_cache config, CUdevice dev)
@ stdcall -since=12.3 cuKernelGetName(out text const char **name, CUkernel hfunc)
@ stdcall -since=12.4 cuKernelGetParamInfo(CUkernel kernel, size_t paramIndex, out size_t *paramOffset,
    out size_t *paramSize)
@ stdcall -since=13.2 cuKernelGetParamCount(CUkernel kernel, out size_t *paramCount)
@ stdcall -since=2.2 cuFuncGetAttribute(out int *pi, CUfunction_attribute attrib, CUfunction hfunc)
@ stdcall -since=9.0 cuFuncSetAttribute(CUfunction hfunc, CUfunction_attribute attrib, int value)
@ stdcall -since=3.0 cuFuncSetCacheConfig(CUfunction hfunc, CUfunc_cache config)
@ stdcall -since=11.0 cuFuncGetModule(out CUmodule *hmod, CUfunction hfunc)
@ stdcall -since=12.3 cuFuncGetName(out text const char **name, CUfunction hfunc)
@ stdcall -since=12.4 cuFuncGetParamInfo(CUfunction func, size_t paramIndex, out size_t *paramOffset,
    out size_t *paramSize)
@ stdcall -since=13.2 cuFuncGetParamCount(CUfunction func, out size_t *paramCount)
@ stdcall -since=12.4 cuFuncIsLoaded(out CUfunctionLoadingState *state, CUfunction function)
@ stdcall -since=12.4 -does=allocate cuFuncLoad(CUfunction function)
@ stdcall -since=2.0 cuFuncSetBlockShape(CUfunction hfunc, int x, int y, int z)
@ stdcall -since=2.0 cuFuncSetSharedSize(CUfunction hfunc, unsigned int bytes)
@ stdcall -since=2.0 cuParamSetSize(CUfunction hfunc, unsigned int numbytes)
@ stdcall -since=2.0 cuParamSeti(CUfunction hfunc, int offset, unsigned int value)
@ stdcall -since=2.0 cuParamSetf(CUfunction hfunc, int offset, float value)
@ stdcall -since=2.0 cuParamSetv(CUfunction hfunc, int offset, void *ptr, unsigned int numbytes)
@ stdcall -since=2.0 -blocks -does=launch cuLaunch(CUfunction f)
@ stdcall -since=2.0 -blocks -does=launch cuLaunchGrid(CUfunction f, int grid_width, int grid_height)
@ stdcall -since=2.0 -blocks -does=launch cuLaunchGridAsync(CUfunction f, int grid_width, int grid_height,
    CUstream hStream)
@ stdcall -since=9.0 -blocks cuLaunchCooperativeKernelMultiDevice(CUDA_LAUNCH_PARAMS *launchParamsList,
    unsigned int numDevices, unsigned int flags)
@ stdcall -since=2.0 cuParamSetTexRef(CUfunction hfunc, int texunit, CUtexref hTexRef)
@ stdcall -since=4.2 cuFuncSetSharedMemConfig(CUfunction hfunc, CUsharedconfig config)
@ stdcall -since=6.5 cuOccupancyMaxActiveBlocksPerMultiprocessor(out int *numBlocks, CUfunction func, int blockSize,
    size_t dynamicSMemSize)
@ stdcall -since=7.0 cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(out int *numBlocks, CUfunction func,
    int blockSize, size_t dynamicSMemSize, unsigned int flags)
@ stdcall -since=6.5 cuOccupancyMaxPotentialBlockSize(out int *minGridSize, out int *blockSize, CUfunction func,
    CUoccupancyB2DSize blockSizeToDynamicSMemSize, size_t dynamicSMemSize, int blockSizeLimit)
@ stdcall -since=7.0 cuOccupancyMaxPotentialBlockSizeWithFlags(out int *minGridSize, out int *blockSize,
    CUfunction func, CUoccupancyB2DSize blockSizeToDynamicSMemSize, size_t dynamicSMemSize, int blockSizeLimit,
    unsigned int flags)
@ stdcall -since=10.2 cuOccupancyAvailableDynamicSMemPerBlock(out size_t *dynamicSmemSize, CUfunction func,
    int numBlocks, int blockSize)
@ stdcall -since=11.7 cuOccupancyMaxPotentialClusterSize(out int *clusterSize, CUfunction func,
    const CUlaunchConfig *config)
@ stdcall -since=11.7 cuOccupancyMaxActiveClusters(out int *numClusters, CUfunction func,
    const CUlaunchConfig *config)
@ stdcall -since=4.0 -blocks -ptsz -does=allocate,launch cuLaunchKernel(CUfunction f, unsigned int gridDimX,
    unsigned int gridDimY, unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY,
    unsigned int blockDimZ, unsigned int sharedMemBytes, CUstream hStream, void **kernelParams, void **extra)
@ stdcall -since=11.6 -blocks -ptsz -does=allocate,launch cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction f,
    void **kernelParams, void **extra)
@ stdcall -since=9.0 -blocks -ptsz -does=allocate,launch cuLaunchCooperativeKernel(CUfunction f, unsigned int gridDimX,
    unsigned int gridDimY, unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY,
    unsigned int blockDimZ, unsigned int sharedMemBytes, CUstream hStream, void **kernelParams)

# Textures and surfaces

@ stdcall -since=2.0 cuTexRefSetArray(CUtexref hTexRef, CUarray hArray, unsigned int Flags)
@ stdcall -since=5.0 cuTexRefSetMipmappedArray(CUtexref hTexRef, CUmipmappedArray hMipmappedArray, unsigned int Flags)
@ stdcall -since=2.0 cuTexRefSetAddress(out unsigned int *ByteOffset, CUtexref hTexRef, CUdeviceptr_v1 dptr,
    unsigned int bytes)
@ stdcall -since=3.2 cuTexRefSetAddress_v2(out size_t *ByteOffset, CUtexref hTexRef, CUdeviceptr dptr, size_t bytes)
@ stdcall -since=2.2 cuTexRefSetAddress2D(CUtexref hTexRef, const CUDA_ARRAY_DESCRIPTOR_v1 *desc, CUdeviceptr_v1 dptr,
    unsigned int Pitch)
@ stdcall -since=3.2 cuTexRefSetAddress2D_v2(CUtexref hTexRef, const CUDA_ARRAY_DESCRIPTOR *desc, CUdeviceptr dptr,
    size_t Pitch)
@ stdcall -since=4.1 cuTexRefSetAddress2D_v3(CUtexref hTexRef, const CUDA_ARRAY_DESCRIPTOR *desc, CUdeviceptr dptr,
    size_t Pitch)
@ stdcall -since=2.0 cuTexRefSetFormat(CUtexref hTexRef, CUarray_format fmt, int NumPackedComponents)
@ stdcall -since=2.0 cuTexRefSetAddressMode(CUtexref hTexRef, int dim, CUaddress_mode am)
@ stdcall -since=2.0 cuTexRefSetFilterMode(CUtexref hTexRef, CUfilter_mode fm)
@ stdcall -since=5.0 cuTexRefSetMipmapFilterMode(CUtexref hTexRef, CUfilter_mode fm)
@ stdcall -since=5.0 cuTexRefSetMipmapLevelBias(CUtexref hTexRef, float bias)
@ stdcall -since=5.0 cuTexRefSetMipmapLevelClamp(CUtexref hTexRef, float minMipmapLevelClamp,
    float maxMipmapLevelClamp)
@ stdcall -since=5.0 cuTexRefSetMaxAnisotropy(CUtexref hTexRef, unsigned int maxAniso)
@ stdcall -since=8.0 cuTexRefSetBorderColor(CUtexref hTexRef, out float *pBorderColor)
@ stdcall -since=2.0 cuTexRefSetFlags(CUtexref hTexRef, unsigned int Flags)
@ stdcall -since=2.0 cuTexRefGetAddress(out CUdeviceptr_v1 *pdptr, CUtexref hTexRef)
@ stdcall -since=3.2 cuTexRefGetAddress_v2(out CUdeviceptr *pdptr, CUtexref hTexRef)
@ stdcall -since=2.0 cuTexRefGetArray(out CUarray *phArray, CUtexref hTexRef)
@ stdcall -since=5.0 cuTexRefGetMipmappedArray(out CUmipmappedArray *phMipmappedArray, CUtexref hTexRef)
@ stdcall -since=2.0 cuTexRefGetAddressMode(out CUaddress_mode *pam, CUtexref hTexRef, int dim)
@ stdcall -since=2.0 cuTexRefGetFilterMode(out CUfilter_mode *pfm, CUtexref hTexRef)
@ stdcall -since=2.0 cuTexRefGetFormat(out CUarray_format *pFormat, out int *pNumChannels, CUtexref hTexRef)
@ stdcall -since=5.0 cuTexRefGetMipmapFilterMode(out CUfilter_mode *pfm, CUtexref hTexRef)
@ stdcall -since=5.0 cuTexRefGetMipmapLevelBias(out float *pbias, CUtexref hTexRef)
@ stdcall -since=5.0 cuTexRefGetMipmapLevelClamp(out float *pminMipmapLevelClamp, out float *pmaxMipmapLevelClamp,
    CUtexref hTexRef)
@ stdcall -since=5.0 cuTexRefGetMaxAnisotropy(out int *pmaxAniso, CUtexref hTexRef)
@ stdcall -since=8.0 cuTexRefGetBorderColor(out float *pBorderColor, CUtexref hTexRef)
@ stdcall -since=2.0 cuTexRefGetFlags(out unsigned int *pFlags, CUtexref hTexRef)
@ stdcall -since=2.0 cuTexRefCreate(out CUtexref *pTexRef)
@ stdcall -since=2.0 cuTexRefDestroy(CUtexref hTexRef)
@ stdcall -since=3.0 cuSurfRefSetArray(CUsurfref hSurfRef, CUarray hArray, unsigned int Flags)
@ stdcall -since=3.0 cuSurfRefGetArray(out CUarray *phArray, CUsurfref hSurfRef)
@ stdcall -since=5.0 cuTexObjectCreate(out CUtexObject *pTexObject, const CUDA_RESOURCE_DESC *pResDesc,
    const CUDA_TEXTURE_DESC *pTexDesc, const CUDA_RESOURCE_VIEW_DESC *pResViewDesc)
@ stdcall -since=5.0 cuTexObjectDestroy(CUtexObject texObject)
@ stdcall -since=5.0 cuTexObjectGetResourceDesc(CUDA_RESOURCE_DESC *pResDesc, CUtexObject texObject)
@ stdcall -since=5.0 cuTexObjectGetTextureDesc(CUDA_TEXTURE_DESC *pTexDesc, CUtexObject texObject)
@ stdcall -since=5.0 cuTexObjectGetResourceViewDesc(CUDA_RESOURCE_VIEW_DESC *pResViewDesc, CUtexObject texObject)
@ stdcall -since=5.0 cuSurfObjectCreate(out CUsurfObject *pSurfObject, const CUDA_RESOURCE_DESC *pResDesc)
@ stdcall -since=5.0 cuSurfObjectDestroy(CUsurfObject surfObject)
@ stdcall -since=5.0 cuSurfObjectGetResourceDesc(CUDA_RESOURCE_DESC *pResDesc, CUsurfObject surfObject)
@ stdcall -since=12.0 cuTensorMapEncodeTiled(CUtensorMap *tensorMap, CUtensorMapDataType tensorDataType,
    uint32_t tensorRank, void *globalAddress, in const uint64_t *globalDim, in const uint64_t *globalStrides,
    in const uint32_t *boxDim, in const uint32_t *elementStrides, CUtensorMapInterleave interleave,
    CUtensorMapSwizzle swizzle, CUtensorMapL2promotion l2Promotion, CUtensorMapFloatOOBfill oobFill)
@ stdcall -since=12.0 cuTensorMapEncodeIm2col(CUtensorMap *tensorMap, CUtensorMapDataType tensorDataType,
    uint32_t tensorRank, void *globalAddress, in const uint64_t *globalDim, in const uint64_t *globalStrides,
    in const int *pixelBoxLowerCorner, in const int *pixelBoxUpperCorner, uint32_t channelsPerPixel,
    uint32_t pixelsPerColumn, in const uint32_t *elementStrides, CUtensorMapInterleave interleave,
    CUtensorMapSwizzle swizzle, CUtensorMapL2promotion l2Promotion, CUtensorMapFloatOOBfill oobFill)
@ stdcall -since=12.8 cuTensorMapEncodeIm2colWide(CUtensorMap *tensorMap, CUtensorMapDataType tensorDataType,
    uint32_t tensorRank, void *globalAddress, in const uint64_t *globalDim, in const uint64_t *globalStrides,
    int pixelBoxLowerCornerWidth, int pixelBoxUpperCornerWidth, uint32_t channelsPerPixel, uint32_t pixelsPerColumn,
    in const uint32_t *elementStrides, CUtensorMapInterleave interleave, CUtensorMapIm2ColWideMode mode,
    CUtensorMapSwizzle swizzle, CUtensorMapL2promotion l2Promotion, CUtensorMapFloatOOBfill oobFill)
@ stdcall -since=12.0 cuTensorMapReplaceAddress(CUtensorMap *tensorMap, void *globalAddress)
@ stdcall -since=13.5 cuTensorMapSetAllocationClass(CUtensorMap *tensorMap, CUtensorMapAllocClass allocClass,
    out CUtensorMapAllocClass *outAllocClass)

# Graphs

@ stdcall -since=10.0 -cpu cuGraphCreate(out CUgraph *phGraph, unsigned int flags)
@ stdcall -since=10.0 cuGraphAddKernelNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies,
    const CUDA_KERNEL_NODE_PARAMS_v1 *nodeParams)
@ stdcall -since=12.0 cuGraphAddKernelNode_v2(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies,
    const CUDA_KERNEL_NODE_PARAMS *nodeParams)
@ stdcall -since=10.0 cuGraphKernelNodeGetParams(CUgraphNode hNode, CUDA_KERNEL_NODE_PARAMS_v1 *nodeParams)
@ stdcall -since=12.0 cuGraphKernelNodeGetParams_v2(CUgraphNode hNode, CUDA_KERNEL_NODE_PARAMS *nodeParams)
@ stdcall -since=10.0 cuGraphKernelNodeSetParams(CUgraphNode hNode, const CUDA_KERNEL_NODE_PARAMS_v1 *nodeParams)
@ stdcall -since=12.0 cuGraphKernelNodeSetParams_v2(CUgraphNode hNode, const CUDA_KERNEL_NODE_PARAMS *nodeParams)
@ stdcall -since=10.0 -blocks -cpu cuGraphAddMemcpyNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies, in const CUDA_MEMCPY3D *copyParams,
    CUcontext ctx)
@ stdcall -since=10.0 -blocks -cpu cuGraphMemcpyNodeGetParams(CUgraphNode hNode, out CUDA_MEMCPY3D *nodeParams)
@ stdcall -since=10.0 -blocks -cpu cuGraphMemcpyNodeSetParams(CUgraphNode hNode, in const CUDA_MEMCPY3D *nodeParams)
@ stdcall -since=10.0 -blocks -cpu cuGraphAddMemsetNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies,
    const CUDA_MEMSET_NODE_PARAMS *memsetParams, CUcontext ctx)
@ stdcall -since=10.0 -blocks -cpu cuGraphMemsetNodeGetParams(CUgraphNode hNode, CUDA_MEMSET_NODE_PARAMS *nodeParams)
@ stdcall -since=10.0 -blocks -cpu cuGraphMemsetNodeSetParams(CUgraphNode hNode,
    const CUDA_MEMSET_NODE_PARAMS *nodeParams)
@ stdcall -since=10.0 -cpu cuGraphAddHostNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies,
    -as=host_node const CUDA_HOST_NODE_PARAMS *nodeParams)
@ stdcall -since=10.0 -cpu cuGraphHostNodeGetParams(CUgraphNode hNode, -back=callback CUDA_HOST_NODE_PARAMS *nodeParams)
@ stdcall -since=10.0 -cpu cuGraphHostNodeSetParams(CUgraphNode hNode,
    -as=host_node const CUDA_HOST_NODE_PARAMS *nodeParams)
@ stdcall -since=10.0 -cpu cuGraphAddChildGraphNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies, CUgraph childGraph)
@ stdcall -since=10.0 -cpu cuGraphChildGraphNodeGetGraph(CUgraphNode hNode, out CUgraph *phGraph)
@ stdcall -since=10.0 -cpu cuGraphAddEmptyNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies)
@ stdcall -since=11.1 -cpu cuGraphAddEventRecordNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies, CUevent event)
@ stdcall -since=11.1 -cpu cuGraphEventRecordNodeGetEvent(CUgraphNode hNode, out CUevent *event_out)
@ stdcall -since=11.1 -cpu cuGraphEventRecordNodeSetEvent(CUgraphNode hNode, CUevent event)
@ stdcall -since=11.1 -cpu cuGraphAddEventWaitNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies, CUevent event)
@ stdcall -since=11.1 -cpu cuGraphEventWaitNodeGetEvent(CUgraphNode hNode, out CUevent *event_out)
@ stdcall -since=11.1 -cpu cuGraphEventWaitNodeSetEvent(CUgraphNode hNode, CUevent event)
@ stdcall -since=11.7 -cpu cuGraphAddBatchMemOpNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies,
    const CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams)
@ stdcall -since=11.7 -cpu cuGraphBatchMemOpNodeGetParams(CUgraphNode hNode,
    CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams_out)
@ stdcall -since=11.7 -cpu cuGraphBatchMemOpNodeSetParams(CUgraphNode hNode,
    const CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams)
@ stdcall -since=11.7 -cpu cuGraphExecBatchMemOpNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
    const CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams)
@ stdcall -since=11.4 -blocks -cpu cuGraphAddMemAllocNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies, CUDA_MEM_ALLOC_NODE_PARAMS *nodeParams)
@ stdcall -since=11.4 -blocks -cpu cuGraphMemAllocNodeGetParams(CUgraphNode hNode,
    CUDA_MEM_ALLOC_NODE_PARAMS *params_out)
@ stdcall -since=11.4 -blocks -cpu cuGraphAddMemFreeNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies, CUdeviceptr dptr)
@ stdcall -since=11.4 -blocks -cpu cuGraphMemFreeNodeGetParams(CUgraphNode hNode, out CUdeviceptr *dptr_out)
@ stdcall -since=11.4 -cpu cuDeviceGraphMemTrim(CUdevice device)
@ stdcall -since=11.4 -cpu cuDeviceGetGraphMemAttribute(CUdevice device, CUgraphMem_attribute attr, void *value)
@ stdcall -since=11.4 -cpu cuDeviceSetGraphMemAttribute(CUdevice device, CUgraphMem_attribute attr, void *value)
@ stdcall -since=10.0 -cpu cuGraphClone(out CUgraph *phGraphClone, CUgraph originalGraph)
@ stdcall -since=10.0 -cpu cuGraphNodeFindInClone(out CUgraphNode *phNode, CUgraphNode hOriginalNode,
    CUgraph hClonedGraph)
@ stdcall -since=10.0 -cpu cuGraphNodeGetType(CUgraphNode hNode, out CUgraphNodeType *type)
@ stdcall -since=13.1 -cpu cuGraphNodeGetContainingGraph(CUgraphNode hNode, out CUgraph *phGraph)
@ stdcall -since=13.1 -cpu cuGraphNodeGetLocalId(CUgraphNode hNode, out unsigned int *nodeId)
@ stdcall -since=13.1 -cpu cuGraphNodeGetToolsId(CUgraphNode hNode, out unsigned long long *toolsNodeId)
@ stdcall -since=13.1 -cpu cuGraphGetId(CUgraph hGraph, out unsigned int *graphId)
@ stdcall -since=13.1 -cpu cuGraphExecGetId(CUgraphExec hGraphExec, out unsigned int *graphId)
@ stdcall -since=10.0 -cpu cuGraphGetNodes(CUgraph hGraph, CUgraphNode *nodes, inout size_t *numNodes)
@ stdcall -since=10.0 -cpu cuGraphGetRootNodes(CUgraph hGraph, CUgraphNode *rootNodes, inout size_t *numRootNodes)
@ stdcall -since=10.0 -cpu cuGraphGetEdges(CUgraph hGraph, CUgraphNode *from, CUgraphNode *to, inout size_t *numEdges)
@ stdcall -since=12.3 -cpu cuGraphGetEdges_v2(CUgraph hGraph, CUgraphNode *from, CUgraphNode *to,
    CUgraphEdgeData *edgeData, inout size_t *numEdges)
@ stdcall -since=10.0 -cpu cuGraphNodeGetDependencies(CUgraphNode hNode, CUgraphNode *dependencies,
    out size_t *numDependencies)
@ stdcall -since=12.3 -cpu cuGraphNodeGetDependencies_v2(CUgraphNode hNode, CUgraphNode *dependencies,
    CUgraphEdgeData *edgeData, out size_t *numDependencies)
@ stdcall -since=10.0 -cpu cuGraphNodeGetDependentNodes(CUgraphNode hNode, CUgraphNode *dependentNodes,
    inout size_t *numDependentNodes)
@ stdcall -since=12.3 -cpu cuGraphNodeGetDependentNodes_v2(CUgraphNode hNode, CUgraphNode *dependentNodes,
    CUgraphEdgeData *edgeData, inout size_t *numDependentNodes)
@ stdcall -since=10.0 -cpu cuGraphAddDependencies(CUgraph hGraph, const CUgraphNode from[numDependencies],
    const CUgraphNode to[numDependencies], size_t numDependencies)
@ stdcall -since=12.3 -cpu cuGraphAddDependencies_v2(CUgraph hGraph, const CUgraphNode from[numDependencies],
    const CUgraphNode to[numDependencies], const CUgraphEdgeData *edgeData, size_t numDependencies)
@ stdcall -since=10.0 -cpu cuGraphRemoveDependencies(CUgraph hGraph, const CUgraphNode from[numDependencies],
    const CUgraphNode to[numDependencies], size_t numDependencies)
@ stdcall -since=12.3 -cpu cuGraphRemoveDependencies_v2(CUgraph hGraph, const CUgraphNode from[numDependencies],
    const CUgraphNode to[numDependencies], const CUgraphEdgeData *edgeData, size_t numDependencies)
@ stdcall -since=10.0 -cpu cuGraphDestroyNode(CUgraphNode hNode)
@ stdcall -since=11.4 -blocks -cpu -does=allocate cuGraphInstantiateWithFlags(out CUgraphExec *phGraphExec,
    CUgraph hGraph, unsigned long long flags)
@ stdcall -since=12.0 -cpu cuGraphExecGetFlags(CUgraphExec hGraphExec, out uint64_t *flags)
@ stdcall -since=10.1 cuGraphExecKernelNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
    const CUDA_KERNEL_NODE_PARAMS_v1 *nodeParams)
@ stdcall -since=12.0 cuGraphExecKernelNodeSetParams_v2(CUgraphExec hGraphExec, CUgraphNode hNode,
    const CUDA_KERNEL_NODE_PARAMS *nodeParams)
@ stdcall -since=10.2 -blocks -cpu cuGraphExecMemcpyNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
    in const CUDA_MEMCPY3D *copyParams, CUcontext ctx)
@ stdcall -since=10.2 -blocks -cpu cuGraphExecMemsetNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
    const CUDA_MEMSET_NODE_PARAMS *memsetParams, CUcontext ctx)
@ stdcall -since=10.2 -cpu cuGraphExecHostNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
    -as=host_node const CUDA_HOST_NODE_PARAMS *nodeParams)
@ stdcall -since=11.1 -cpu cuGraphExecChildGraphNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
    CUgraph childGraph)
@ stdcall -since=11.1 -cpu cuGraphExecEventRecordNodeSetEvent(CUgraphExec hGraphExec, CUgraphNode hNode, CUevent event)
@ stdcall -since=11.1 -cpu cuGraphExecEventWaitNodeSetEvent(CUgraphExec hGraphExec, CUgraphNode hNode, CUevent event)
@ stdcall -since=11.6 -cpu cuGraphNodeSetEnabled(CUgraphExec hGraphExec, CUgraphNode hNode, unsigned int isEnabled)
@ stdcall -since=11.6 -cpu cuGraphNodeGetEnabled(CUgraphExec hGraphExec, CUgraphNode hNode, out unsigned int *isEnabled)
@ stdcall -since=10.0 -cpu cuGraphExecDestroy(CUgraphExec hGraphExec)
@ stdcall -since=10.0 -cpu cuGraphDestroy(CUgraph hGraph)
@ stdcall -since=10.2 -cpu cuGraphExecUpdate(CUgraphExec hGraphExec, CUgraph hGraph, out CUgraphNode *hErrorNode_out,
    out CUgraphExecUpdateResult *updateResult_out)
@ stdcall -since=12.0 -cpu cuGraphExecUpdate_v2(CUgraphExec hGraphExec, CUgraph hGraph,
    CUgraphExecUpdateResultInfo *resultInfo)
@ stdcall -since=11.0 cuGraphKernelNodeCopyAttributes(CUgraphNode dst, CUgraphNode src)
@ stdcall -since=11.0 cuGraphKernelNodeGetAttribute(CUgraphNode hNode, CUkernelNodeAttrID attr,
    CUkernelNodeAttrValue *value_out)
@ stdcall -since=11.0 cuGraphKernelNodeSetAttribute(CUgraphNode hNode, CUkernelNodeAttrID attr,
    const CUkernelNodeAttrValue *value)
@ stdcall -since=11.3 -cpu cuGraphDebugDotPrint(CUgraph hGraph, -as=unix_path text const char *path, unsigned int flags)
@ stdcall -since=11.3 -cpu cuUserObjectCreate(out CUuserObject *object_out, void *ptr, CUhostFn destroy,
    unsigned int initialRefcount, unsigned int flags)
@ stdcall -since=11.3 -cpu cuUserObjectRetain(CUuserObject object, unsigned int count)
@ stdcall -since=11.3 -cpu cuUserObjectRelease(CUuserObject object, unsigned int count)
@ stdcall -since=11.3 -cpu cuGraphRetainUserObject(CUgraph graph, CUuserObject object, unsigned int count,
    unsigned int flags)
@ stdcall -since=11.3 -cpu cuGraphReleaseUserObject(CUgraph graph, CUuserObject object, unsigned int count)
@ stdcall -since=12.2 -cpu cuGraphAddNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies, -as=any_node CUgraphNodeParams *nodeParams)
@ stdcall -since=12.3 -cpu cuGraphAddNode_v2(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], const CUgraphEdgeData *dependencyData, size_t numDependencies,
    -as=any_node CUgraphNodeParams *nodeParams)
@ stdcall -since=13.4 -cpu=cuGraphAddNode_v2 cuGraphAddNode_v3(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], const CUgraphEdgeData *dependencyData, size_t numDependencies,
    -as=any_node CUgraphNodeParams *nodeParams)
@ stdcall -since=12.2 -cpu cuGraphNodeSetParams(CUgraphNode hNode, -as=any_node CUgraphNodeParams *nodeParams)
@ stdcall -since=13.4 -cpu=cuGraphNodeSetParams cuGraphNodeSetParams_v2(CUgraphNode hNode,
    -as=any_node CUgraphNodeParams *nodeParams)
@ stdcall -since=13.2 -cpu cuGraphNodeGetParams(CUgraphNode hNode, -back=any_node CUgraphNodeParams *nodeParams)
@ stdcall -since=12.2 -cpu cuGraphExecNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
    -as=any_node CUgraphNodeParams *nodeParams)
@ stdcall -since=12.3 cuGraphConditionalHandleCreate(out CUgraphConditionalHandle *pHandle_out, CUgraph hGraph,
    CUcontext ctx, unsigned int defaultLaunchValue, unsigned int flags)
@ stdcall -since=12.3 -cpu -ptsz cuStreamBeginCaptureToGraph(CUstream hStream, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], const CUgraphEdgeData *dependencyData, size_t numDependencies,
    CUstreamCaptureMode mode)
@ stdcall -since=13.3 -ptsz cuStreamBeginRecaptureToGraph(CUstream hStream, CUstreamCaptureMode mode, CUgraph hGraph,
    CUgraphRecaptureCallback callbackFunc, void *userData)
@ stdcall -since=12.0 -blocks -cpu -ptsz -does=allocate cuGraphInstantiateWithParams(out CUgraphExec *phGraphExec,
    CUgraph hGraph, CUDA_GRAPH_INSTANTIATE_PARAMS *instantiateParams)
@ stdcall -since=11.1 -cpu -ptsz -does=allocate cuGraphUpload(CUgraphExec hGraph, CUstream hStream)
@ stdcall -since=10.0 -blocks -cpu -ptsz -does=allocate,launch cuGraphLaunch(CUgraphExec hGraph, CUstream hStream)
@ stdcall -since=10.0 -blocks -cpu=cuGraphInstantiate_v2 -does=allocate cuGraphInstantiate(out CUgraphExec *phGraphExec,
    CUgraph hGraph, out CUgraphNode *phErrorNode, char *logBuffer, size_t bufferSize)
@ stdcall -since=11.0 -blocks -cpu -does=allocate cuGraphInstantiate_v2(out CUgraphExec *phGraphExec, CUgraph hGraph,
    out CUgraphNode *phErrorNode, char *logBuffer, size_t bufferSize)

# Graphics and external resources

@ stdcall -since=3.0 cuGraphicsGLRegisterBuffer(out CUgraphicsResource *pCudaResource, GLuint buffer,
    unsigned int Flags)
@ stdcall -since=3.0 cuGraphicsGLRegisterImage(out CUgraphicsResource *pCudaResource, GLuint image, GLenum target,
    unsigned int Flags)
@ stdcall -since=4.1 cuGLGetDevices(out unsigned int *pCudaDeviceCount, CUdevice *pCudaDevices,
    unsigned int cudaDeviceCount, CUGLDeviceList deviceList)
@ stdcall -since=6.5 cuGLGetDevices_v2(out unsigned int *pCudaDeviceCount, CUdevice *pCudaDevices,
    unsigned int cudaDeviceCount, CUGLDeviceList deviceList)
@ stdcall -since=2.0 -blocks cuGLCtxCreate(out CUcontext *pCtx, unsigned int Flags, CUdevice device)
@ stdcall -since=3.2 -blocks cuGLCtxCreate_v2(out CUcontext *pCtx, unsigned int Flags, CUdevice device)
@ stdcall -since=2.0 cuGLInit()
@ stdcall -since=2.0 cuGLRegisterBufferObject(GLuint buffer)
@ stdcall -since=2.0 cuGLUnmapBufferObject(GLuint buffer)
@ stdcall -since=2.0 cuGLUnregisterBufferObject(GLuint buffer)
@ stdcall -since=2.3 cuGLSetBufferObjectMapFlags(GLuint buffer, unsigned int Flags)
@ stdcall -since=2.3 cuGLUnmapBufferObjectAsync(GLuint buffer, CUstream hStream)
@ stdcall -since=2.0 cuGLMapBufferObject(out CUdeviceptr_v1 *dptr, out unsigned int *size, GLuint buffer)
@ stdcall -since=3.2 -ptds cuGLMapBufferObject_v2(out CUdeviceptr *dptr, out size_t *size, GLuint buffer)
@ stdcall -since=2.3 cuGLMapBufferObjectAsync(out CUdeviceptr_v1 *dptr, out unsigned int *size, GLuint buffer,
    CUstream hStream)
@ stdcall -since=3.2 -ptsz cuGLMapBufferObjectAsync_v2(out CUdeviceptr *dptr, out size_t *size, GLuint buffer,
    CUstream hStream)
@ stdcall -since=10.0 cuImportExternalMemory() unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 cuExternalMemoryGetMappedBuffer(out CUdeviceptr *devPtr, CUexternalMemory extMem,
    const CUDA_EXTERNAL_MEMORY_BUFFER_DESC *bufferDesc)
@ stdcall -since=10.0 cuExternalMemoryGetMappedMipmappedArray(out CUmipmappedArray *mipmap, CUexternalMemory extMem,
    const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC *mipmapDesc)
@ stdcall -since=10.0 cuDestroyExternalMemory(CUexternalMemory extMem)
@ stdcall -since=10.0 cuImportExternalSemaphore() unsupported "Linux cannot import Windows handles"
@ stdcall -since=10.0 cuDestroyExternalSemaphore(CUexternalSemaphore extSem)
@ stdcall -since=11.2 cuGraphAddExternalSemaphoresSignalNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies,
    const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams)
@ stdcall -since=11.2 cuGraphExternalSemaphoresSignalNodeGetParams(CUgraphNode hNode,
    CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *params_out)
@ stdcall -since=11.2 cuGraphExternalSemaphoresSignalNodeSetParams(CUgraphNode hNode,
    const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams)
@ stdcall -since=11.2 cuGraphAddExternalSemaphoresWaitNode(out CUgraphNode *phGraphNode, CUgraph hGraph,
    const CUgraphNode dependencies[numDependencies], size_t numDependencies,
    const CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams)
@ stdcall -since=11.2 cuGraphExternalSemaphoresWaitNodeGetParams(CUgraphNode hNode,
    CUDA_EXT_SEM_WAIT_NODE_PARAMS *params_out)
@ stdcall -since=11.2 cuGraphExternalSemaphoresWaitNodeSetParams(CUgraphNode hNode,
    const CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams)
@ stdcall -since=11.2 cuGraphExecExternalSemaphoresSignalNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
    const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams)
@ stdcall -since=11.2 cuGraphExecExternalSemaphoresWaitNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
    const CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams)
@ stdcall -since=3.0 cuGraphicsUnregisterResource(CUgraphicsResource resource) wrap
@ stdcall -since=3.0 cuGraphicsSubResourceGetMappedArray(out CUarray *pArray, CUgraphicsResource resource,
    unsigned int arrayIndex, unsigned int mipLevel) wrap
@ stdcall -since=5.0 cuGraphicsResourceGetMappedMipmappedArray(out CUmipmappedArray *pMipmappedArray,
    CUgraphicsResource resource) wrap
@ stdcall -since=3.0 cuGraphicsResourceGetMappedPointer(out CUdeviceptr_v1 *pDevPtr, out unsigned int *pSize,
    CUgraphicsResource resource) wrap
@ stdcall -since=3.2 cuGraphicsResourceGetMappedPointer_v2(out CUdeviceptr *pDevPtr, out size_t *pSize,
    CUgraphicsResource resource) wrap
@ stdcall -since=3.0 cuGraphicsResourceSetMapFlags(CUgraphicsResource resource, unsigned int flags) wrap
@ stdcall -since=6.5 cuGraphicsResourceSetMapFlags_v2(CUgraphicsResource resource, unsigned int flags) wrap
@ stdcall -since=3.0 -blocks -ptsz cuGraphicsMapResources(unsigned int count, CUgraphicsResource resources[count],
    CUstream hStream) wrap
@ stdcall -since=3.0 -blocks -ptsz cuGraphicsUnmapResources(unsigned int count, CUgraphicsResource resources[count],
    CUstream hStream) wrap
@ stdcall -since=10.0 -ptsz cuSignalExternalSemaphoresAsync(in const CUexternalSemaphore *extSemArray,
    const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *paramsArray, unsigned int numExtSems, CUstream stream)
@ stdcall -since=10.0 -ptsz cuWaitExternalSemaphoresAsync(in const CUexternalSemaphore *extSemArray,
    const CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *paramsArray, unsigned int numExtSems, CUstream stream)

# Direct3D. Our code tells its versions apart by the object, so one function serves them all.

@ stdcall -since=3.0 -undeclared cuD3D11GetDevice(out CUdevice *pCudaDevice, void *pAdapter) wrap
@ stdcall -since=2.1 -undeclared cuD3D10GetDevice = cuD3D11GetDevice
@ stdcall -since=2.0 -undeclared cuD3D9GetDevice(out CUdevice *pCudaDevice, text const char *pszAdapterName) wrap
@ stdcall -since=3.2 -undeclared cuD3D11GetDevices(out unsigned int *pCudaDeviceCount, CUdevice *pCudaDevices,
    unsigned int cudaDeviceCount, void *pD3DDevice, unsigned int deviceList) wrap
@ stdcall -since=3.2 -undeclared cuD3D10GetDevices = cuD3D11GetDevices
@ stdcall -since=3.2 -undeclared cuD3D9GetDevices = cuD3D11GetDevices
@ stdcall -since=3.2 -undeclared -blocks cuD3D11CtxCreate_v2(out CUcontext *pCtx, out CUdevice *pCudaDevice,
    unsigned int Flags:CUctx_flags, void *pD3DDevice) wrap
@ stdcall -since=3.2 -undeclared cuD3D10CtxCreate_v2 = cuD3D11CtxCreate_v2
@ stdcall -since=3.2 -undeclared cuD3D9CtxCreate_v2 = cuD3D11CtxCreate_v2
@ stdcall -since=3.0 -undeclared -blocks cuD3D11CtxCreate(out CUcontext *pCtx, out CUdevice *pCudaDevice,
    unsigned int Flags:CUctx_flags, void *pD3DDevice) wrap
@ stdcall -since=2.1 -undeclared cuD3D10CtxCreate = cuD3D11CtxCreate
@ stdcall -since=2.0 -undeclared cuD3D9CtxCreate = cuD3D11CtxCreate
@ stdcall -since=3.2 -undeclared -blocks cuD3D11CtxCreateOnDevice(out CUcontext *pCtx, unsigned int flags:CUctx_flags,
    void *pD3DDevice, CUdevice cudaDevice) wrap
@ stdcall -since=3.2 -undeclared cuD3D10CtxCreateOnDevice = cuD3D11CtxCreateOnDevice
@ stdcall -since=3.2 -undeclared cuD3D9CtxCreateOnDevice = cuD3D11CtxCreateOnDevice
@ stdcall -since=3.2 -undeclared cuD3D11GetDirect3DDevice(out void **ppD3DDevice) wrap
@ stdcall -since=3.2 -undeclared cuD3D10GetDirect3DDevice(out void **ppD3DDevice) wrap
@ stdcall -since=2.0 -undeclared cuD3D9GetDirect3DDevice(out void **ppD3DDevice) wrap
@ stdcall -since=3.0 -undeclared -does=allocate cuGraphicsD3D11RegisterResource(out CUgraphicsResource *pCudaResource,
    void *pD3DResource, unsigned int Flags:CUgraphicsRegisterFlags) wrap
@ stdcall -since=2.1 cuD3D10MapResources() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.1 cuD3D10RegisterResource() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.1 cuD3D10ResourceGetMappedArray() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.1 cuD3D10ResourceGetMappedPitch() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=3.2 cuD3D10ResourceGetMappedPitch_v2() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.1 cuD3D10ResourceGetMappedPointer() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=3.2 cuD3D10ResourceGetMappedPointer_v2() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.1 cuD3D10ResourceGetMappedSize() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=3.2 cuD3D10ResourceGetMappedSize_v2() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.1 cuD3D10ResourceGetSurfaceDimensions() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=3.2 cuD3D10ResourceGetSurfaceDimensions_v2() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.1 cuD3D10ResourceSetMapFlags() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.1 cuD3D10UnmapResources() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.1 cuD3D10UnregisterResource() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9Begin() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9End() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9MapResources() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9MapVertexBuffer() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=3.2 cuD3D9MapVertexBuffer_v2() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9RegisterResource() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9RegisterVertexBuffer() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.1 cuD3D9ResourceGetMappedArray() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9ResourceGetMappedPitch() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=3.2 cuD3D9ResourceGetMappedPitch_v2() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9ResourceGetMappedPointer() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=3.2 cuD3D9ResourceGetMappedPointer_v2() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9ResourceGetMappedSize() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=3.2 cuD3D9ResourceGetMappedSize_v2() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9ResourceGetSurfaceDimensions() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=3.2 cuD3D9ResourceGetSurfaceDimensions_v2() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9ResourceSetMapFlags() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9UnmapResources() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9UnmapVertexBuffer() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9UnregisterResource() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.0 cuD3D9UnregisterVertexBuffer() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=3.0 cuGraphicsD3D10RegisterResource() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=3.0 cuGraphicsD3D9RegisterResource() unsupported "only Direct3D 11 can share its resources"
@ stdcall -since=2.2 cuWGLGetDevice() unsupported "Linux has no WGL_NV_gpu_affinity"

# The rest

@ stdcall -since=12.1 cuCoredumpGetAttribute(CUcoredumpSettings attrib, void *value, out size_t *size)
@ stdcall -since=12.1 cuCoredumpGetAttributeGlobal(CUcoredumpSettings attrib, void *value, out size_t *size)
@ stdcall -since=12.1 cuCoredumpSetAttribute(CUcoredumpSettings attrib, void *value, out size_t *size) wrap
@ stdcall -since=12.1 cuCoredumpSetAttributeGlobal(CUcoredumpSettings attrib, void *value, out size_t *size) wrap
@ stdcall -since=13.2 cuCoredumpRegisterStartCallback(CUcoredumpStatusCallback callback, void *userData,
    out CUcoredumpCallbackHandle *callbackOut)
@ stdcall -since=13.2 cuCoredumpRegisterCompleteCallback(CUcoredumpStatusCallback callback, void *userData,
    out CUcoredumpCallbackHandle *callbackOut)
@ stdcall -since=13.2 cuCoredumpDeregisterStartCallback(CUcoredumpCallbackHandle callback)
@ stdcall -since=13.2 cuCoredumpDeregisterCompleteCallback(CUcoredumpCallbackHandle callback)
@ stdcall -since=13.5 -ptsz cuFabricCpyBatchAsync(size_t numOps, CUDA_FABRIC_COPY_BATCH_OP *opList,
    unsigned long long flags, CUstream hStream)
@ stdcall -since=12.8 cuCheckpointProcessGetRestoreThreadId(int pid, out int *tid)
@ stdcall -since=12.8 cuCheckpointProcessGetState(int pid, out CUprocessState *state)
@ stdcall -since=12.8 cuCheckpointProcessLock(int pid, CUcheckpointLockArgs *args)
@ stdcall -since=12.8 cuCheckpointProcessCheckpoint(int pid, CUcheckpointCheckpointArgs *args)
@ stdcall -since=12.8 cuCheckpointProcessRestore(int pid, CUcheckpointRestoreArgs *args)
@ stdcall -since=13.4 cuCheckpointOperationComplete(CUcheckpointOperationHandle handle)
@ stdcall -since=12.8 cuCheckpointProcessUnlock(int pid, CUcheckpointUnlockArgs *args)
@ stdcall -since=4.0 -cpu=cuCtxSynchronize cuProfilerStart()
@ stdcall -since=4.0 -cpu=cuCtxSynchronize cuProfilerStop()
@ stdcall -since=4.0 cuProfilerInitialize() unsupported "CUDA 12 dropped it"
