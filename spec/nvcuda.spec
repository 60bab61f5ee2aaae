# The CUDA driver. docs/spec.md gives the syntax.
# A changed function gets a new suffix and the old export stays, so each name forwards to its namesake.

title the CUDA driver
header cuda.h
toolkit cuda.h
complete no
install NVIDIA's Linux driver
status CUresult
pending CUDA_ERROR_NOT_READY
unsupported CUDA_ERROR_NOT_SUPPORTED
unavailable CUDA_ERROR_NO_DEVICE

library libcuda.so.1

dll nvcuda 13.5.0

# Start-up and errors

@ stdcall cuGetErrorString(CUresult error, out text const char **pStr) wrap
@ stdcall cuGetErrorName(CUresult error, out text const char **pStr) wrap
@ stdcall -blocks -cpu cuInit(unsigned int Flags)
@ stdcall -cpu cuDriverGetVersion(out int *driverVersion)
@ stdcall cuGetExportTable(out const void **ppExportTable, in const CUuuid *pExportTableId) wrap

# Devices

@ stdcall -cpu cuDeviceGet(out CUdevice *device, int ordinal)
@ stdcall -cpu cuDeviceGetCount(out int *count)
@ stdcall -cpu cuDeviceGetName(out text char name[len], int len, CUdevice dev)
@ stdcall -cpu cuDeviceGetUuid(out CUuuid *uuid, CUdevice dev)
@ stdcall -cpu cuDeviceGetUuid_v2(out CUuuid *uuid, CUdevice dev)
@ stdcall -cpu cuDeviceTotalMem_v2(out size_t *bytes, CUdevice dev)
@ stdcall -cpu cuDeviceGetAttribute(out int *pi, CUdevice_attribute attrib, CUdevice dev)
@ stdcall -cpu cuDeviceComputeCapability(out int *major, out int *minor, CUdevice dev)
@ stdcall cuDeviceGetByPCIBusId(out CUdevice *dev, text const char *pciBusId)
@ stdcall cuDeviceGetPCIBusId(out text char pciBusId[len], int len, CUdevice dev)
@ stdcall -cpu cuDeviceCanAccessPeer(out int *canAccessPeer, CUdevice dev, CUdevice peerDev)

# Contexts

@ stdcall -blocks -cpu cuDevicePrimaryCtxRetain(out CUcontext *pctx, CUdevice dev)
@ stdcall -blocks -cpu cuDevicePrimaryCtxRelease(CUdevice dev)
@ stdcall -blocks -cpu cuDevicePrimaryCtxRelease_v2(CUdevice dev)
@ stdcall -cpu cuDevicePrimaryCtxSetFlags(CUdevice dev, unsigned int flags:CUctx_flags)
@ stdcall -cpu cuDevicePrimaryCtxSetFlags_v2(CUdevice dev, unsigned int flags:CUctx_flags)
@ stdcall -cpu cuDevicePrimaryCtxGetState(CUdevice dev, out unsigned int *flags, out int *active)
@ stdcall -blocks -cpu cuDevicePrimaryCtxReset(CUdevice dev)
@ stdcall -blocks -cpu cuDevicePrimaryCtxReset_v2(CUdevice dev)
@ stdcall -blocks -cpu cuCtxCreate_v2(out CUcontext *pctx, unsigned int flags:CUctx_flags, CUdevice dev)
@ stdcall -blocks -cpu cuCtxCreate_v3(out CUcontext *pctx, CUexecAffinityParam *paramsArray, int numParams,
    unsigned int flags:CUctx_flags, CUdevice dev)
@ stdcall -since=12.5 -blocks -cpu cuCtxCreate_v4(out CUcontext *pctx, out CUctxCreateParams *ctxCreateParams,
    unsigned int flags:CUctx_flags, CUdevice dev)
@ stdcall -blocks -cpu cuCtxDestroy_v2(CUcontext ctx)
@ stdcall -cpu cuCtxPushCurrent_v2(CUcontext ctx)
@ stdcall -cpu cuCtxPopCurrent_v2(out CUcontext *pctx)
@ stdcall -cpu cuCtxSetCurrent(CUcontext ctx)
@ stdcall -cpu cuCtxGetCurrent(out CUcontext *pctx)
@ stdcall -cpu cuCtxGetDevice(out CUdevice *device)
@ stdcall -since=13.0 -cpu cuCtxGetDevice_v2(out CUdevice *device, CUcontext ctx)
@ stdcall -cpu cuCtxGetFlags(out unsigned int *flags)
@ stdcall -since=12.1 cuCtxSetFlags(unsigned int flags:CUctx_flags)
@ stdcall -since=12.0 -cpu cuCtxGetId(CUcontext ctx, out unsigned long long *ctxId)
@ stdcall -blocks -cpu cuCtxSynchronize()
@ stdcall -since=13.0 -blocks -cpu cuCtxSynchronize_v2(CUcontext ctx)
@ stdcall cuCtxSetLimit(CUlimit limit, size_t value)
@ stdcall cuCtxGetLimit(out size_t *pvalue, CUlimit limit)
@ stdcall cuCtxGetCacheConfig(out CUfunc_cache *pconfig)
@ stdcall cuCtxSetCacheConfig(CUfunc_cache config)
@ stdcall -cpu cuCtxGetApiVersion(CUcontext ctx, out unsigned int *version)
@ stdcall -cpu cuCtxGetStreamPriorityRange(out int *leastPriority, out int *greatestPriority)
@ stdcall cuCtxEnablePeerAccess(CUcontext peerContext, unsigned int Flags)
@ stdcall cuCtxDisablePeerAccess(CUcontext peerContext)

# Memory

@ stdcall -cpu cuMemGetInfo_v2(out size_t *free, out size_t *total)
@ stdcall -blocks -cpu cuMemAlloc_v2(out CUdeviceptr *dptr, size_t bytesize)
@ stdcall -blocks -cpu cuMemAllocPitch_v2(out CUdeviceptr *dptr, out size_t *pPitch, size_t WidthInBytes,
    size_t Height, unsigned int ElementSizeBytes)
@ stdcall -blocks -cpu cuMemFree_v2(CUdeviceptr dptr)
@ stdcall -cpu cuMemGetAddressRange_v2(out CUdeviceptr *pbase, out size_t *psize, CUdeviceptr dptr)
@ stdcall -blocks -cpu cuMemAllocHost_v2(out void **pp, size_t bytesize)
@ stdcall -blocks -cpu cuMemFreeHost(void *p)
@ stdcall -blocks -cpu cuMemHostAlloc(out void **pp, size_t bytesize, unsigned int Flags:CUmemhostalloc_flags)
@ stdcall -cpu cuMemHostGetDevicePointer_v2(out CUdeviceptr *pdptr, void *p, unsigned int Flags)
@ stdcall -cpu cuMemHostGetFlags(out unsigned int *pFlags, void *p)
@ stdcall -blocks -cpu cuMemAllocManaged(out CUdeviceptr *dptr, size_t bytesize, unsigned int flags:CUmemAttach_flags)
@ stdcall -blocks -cpu cuMemHostRegister_v2(void *p, size_t bytesize, unsigned int Flags)
@ stdcall -blocks -cpu cuMemHostUnregister(void *p)
@ stdcall -cpu cuPointerGetAttribute(void *data, CUpointer_attribute attribute, CUdeviceptr ptr)
@ stdcall -cpu cuPointerGetAttributes(unsigned int numAttributes, CUpointer_attribute attributes[numAttributes],
    void *data[numAttributes], CUdeviceptr ptr)
@ stdcall -blocks -cpu -ptsz cuMemFreeAsync(CUdeviceptr dptr, CUstream hStream)
@ stdcall -blocks -cpu -ptsz cuMemAllocAsync(out CUdeviceptr *dptr, size_t bytesize, CUstream hStream)

# Copies

@ stdcall -blocks -cpu -ptds cuMemcpyHtoD_v2(CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount)
@ stdcall -blocks -cpu -ptds cuMemcpyDtoH_v2(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount)
@ stdcall -blocks -cpu -ptds cuMemcpyDtoD_v2(CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t ByteCount)
@ stdcall -blocks -cpu -ptds cuMemcpy2D_v2(in const CUDA_MEMCPY2D *pCopy)
@ stdcall -blocks -cpu -ptds cuMemcpy2DUnaligned_v2(in const CUDA_MEMCPY2D *pCopy)
@ stdcall -blocks -cpu -ptds cuMemcpy3D_v2(in const CUDA_MEMCPY3D *pCopy)
@ stdcall -blocks -cpu -ptsz cuMemcpyHtoDAsync_v2(CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount,
    CUstream hStream)
@ stdcall -blocks -cpu -ptsz cuMemcpyDtoHAsync_v2(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount,
    CUstream hStream)
@ stdcall -blocks -cpu -ptsz cuMemcpyDtoDAsync_v2(CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t ByteCount,
    CUstream hStream)
@ stdcall -blocks -cpu -ptsz cuMemcpy2DAsync_v2(in const CUDA_MEMCPY2D *pCopy, CUstream hStream)
@ stdcall -blocks -cpu -ptsz cuMemcpy3DAsync_v2(in const CUDA_MEMCPY3D *pCopy, CUstream hStream)
@ stdcall -blocks -cpu -ptds cuMemsetD8_v2(CUdeviceptr dstDevice, unsigned char uc, size_t N)
@ stdcall -blocks -cpu -ptds cuMemsetD16_v2(CUdeviceptr dstDevice, unsigned short us, size_t N)
@ stdcall -blocks -cpu -ptds cuMemsetD32_v2(CUdeviceptr dstDevice, unsigned int ui, size_t N)
@ stdcall -blocks -cpu -ptds cuMemsetD2D8_v2(CUdeviceptr dstDevice, size_t dstPitch, unsigned char uc, size_t Width,
    size_t Height)
@ stdcall -blocks -cpu -ptds cuMemsetD2D16_v2(CUdeviceptr dstDevice, size_t dstPitch, unsigned short us, size_t Width,
    size_t Height)
@ stdcall -blocks -cpu -ptds cuMemsetD2D32_v2(CUdeviceptr dstDevice, size_t dstPitch, unsigned int ui, size_t Width,
    size_t Height)
@ stdcall -blocks -cpu -ptds cuMemcpy(CUdeviceptr dst, CUdeviceptr src, size_t ByteCount)
@ stdcall -blocks -cpu -ptsz cuMemcpyAsync(CUdeviceptr dst, CUdeviceptr src, size_t ByteCount, CUstream hStream)
@ stdcall -blocks -ptds cuMemcpyPeer(CUdeviceptr dstDevice, CUcontext dstContext, CUdeviceptr srcDevice,
    CUcontext srcContext, size_t ByteCount)
@ stdcall -blocks -ptsz cuMemcpyPeerAsync(CUdeviceptr dstDevice, CUcontext dstContext, CUdeviceptr srcDevice,
    CUcontext srcContext, size_t ByteCount, CUstream hStream)
@ stdcall -blocks -cpu -ptsz cuMemsetD8Async(CUdeviceptr dstDevice, unsigned char uc, size_t N, CUstream hStream)
@ stdcall -blocks -cpu -ptsz cuMemsetD16Async(CUdeviceptr dstDevice, unsigned short us, size_t N, CUstream hStream)
@ stdcall -blocks -cpu -ptsz cuMemsetD32Async(CUdeviceptr dstDevice, unsigned int ui, size_t N, CUstream hStream)
@ stdcall -blocks -cpu -ptsz cuMemsetD2D8Async(CUdeviceptr dstDevice, size_t dstPitch, unsigned char uc, size_t Width,
    size_t Height, CUstream hStream)
@ stdcall -blocks -cpu -ptsz cuMemsetD2D16Async(CUdeviceptr dstDevice, size_t dstPitch, unsigned short us,
    size_t Width, size_t Height, CUstream hStream)
@ stdcall -blocks -cpu -ptsz cuMemsetD2D32Async(CUdeviceptr dstDevice, size_t dstPitch, unsigned int ui, size_t Width,
    size_t Height, CUstream hStream)

# Streams

@ stdcall -cpu cuStreamCreate(out CUstream *phStream, unsigned int Flags:CUstream_flags)
@ stdcall -cpu cuStreamCreateWithPriority(out CUstream *phStream, unsigned int flags:CUstream_flags, int priority)
@ stdcall -cpu cuStreamDestroy_v2(CUstream hStream)
@ stdcall -cpu -ptsz cuStreamGetPriority(CUstream hStream, out int *priority)
@ stdcall -cpu -ptsz cuStreamGetFlags(CUstream hStream, out unsigned int *flags)
@ stdcall -ptsz cuStreamGetCtx(CUstream hStream, out CUcontext *pctx)
@ stdcall -cpu -ptsz cuStreamWaitEvent(CUstream hStream, CUevent hEvent, unsigned int Flags)
@ stdcall -cpu -ptsz cuStreamQuery(CUstream hStream)
@ stdcall -blocks -cpu -ptsz cuStreamSynchronize(CUstream hStream)

# Events

@ stdcall -cpu cuEventCreate(out CUevent *phEvent, unsigned int Flags:CUevent_flags)
@ stdcall -cpu cuEventQuery(CUevent hEvent)
@ stdcall -blocks -cpu cuEventSynchronize(CUevent hEvent)
@ stdcall -cpu cuEventDestroy_v2(CUevent hEvent)
@ stdcall -cpu cuEventElapsedTime(out float *pMilliseconds, CUevent hStart, CUevent hEnd)
@ stdcall -since=12.8 -cpu cuEventElapsedTime_v2(out float *pMilliseconds, CUevent hStart, CUevent hEnd)
@ stdcall -cpu -ptsz cuEventRecord(CUevent hEvent, CUstream hStream)
@ stdcall -cpu -ptsz cuEventRecordWithFlags(CUevent hEvent, CUstream hStream, unsigned int flags)

# Kernels

@ stdcall -blocks -ptsz cuLaunchKernel(CUfunction f, unsigned int gridDimX, unsigned int gridDimY,
    unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY, unsigned int blockDimZ,
    unsigned int sharedMemBytes, CUstream hStream, void **kernelParams, void **extra)
