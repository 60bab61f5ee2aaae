# cuFFT. docs/spec.md gives the syntax.

title cuFFT
role central
header cufft.h
toolkit cufft.h cufftXt.h cufft_device.h
status cufftResult
unsupported CUFFT_NOT_SUPPORTED
unavailable CUFFT_SETUP_FAILED
exhausted CUFFT_ALLOC_FAILED
invalid CUFFT_INVALID_VALUE
explain CUFFT_INTERNAL_ERROR CUFFT_INVALID_DEVICE CUFFT_SETUP_FAILED CUFFT_ALLOC_FAILED
probe cufftGetVersion
handle cufftHandle
arguments plan rank n nx ny nz inembed istride idist inputtype onembed ostride odist outputtype type batch workSize
    executiontype

intercept
    cufftHandle plan
    cufftHandle *new_plan = plan
    size_t *work_size = workSize
    void *input = idata input
    void *output = odata output
    int direction
    cudaStream_t stream
    void *work_area = workArea
    int auto_allocates = autoAllocate
    cufftXtWorkAreaPolicy policy
    cufftCompatibility mode
    cufftProperty property
    long long value
    long long *value_read = value
    int gpu_count = nGPUs
    int *gpus = whichGPUs

library -since=10.1 -until=11.8 libcufft.so.10
library -since=12.0 -until=12.9 libcufft.so.11
library -since=13.0 libcufft.so.12

wheel 11.8 nvidia-cufft-cu11==10.9.0.58 168 281 libcufft.so.10 libcufftw.so.10
# For a JIT callback, these open NVRTC.
wheel -needs=nvidia-nvjitlink-cu12,nvidia-cuda-nvrtc-cu12 12.9 nvidia-cufft-cu12==11.4.1.4 201 294
    libcufft.so.11 libcufftw.so.11
wheel -needs=nvidia-nvjitlink,nvidia-cuda-nvrtc 13.0 nvidia-cufft==12.0.0.61 214 288 libcufft.so.12 libcufftw.so.12
wheel -needs=nvidia-nvjitlink,nvidia-cuda-nvrtc 13.5 nvidia-cufft==12.5.0.65 166 239 libcufft.so.12 libcufftw.so.12

dll cufft64 12.5.0
dll -since=3.0 -until=3.0 cufft64_30_14 3.0.0
dll -since=3.0 -until=3.0 cufft64_30_9 3.0.0
dll -since=3.0 -until=3.0 cufft64_30_8 3.0.0
dll -since=3.1 -until=3.1 cufft64_31_9 3.1.0
dll -since=3.1 -until=3.1 cufft64_31_4 3.1.0
dll -since=3.2 -until=3.2 cufft64_32_16 3.2.0
dll -since=4.0 -until=4.0 cufft64_40_17 4.0.0
dll -since=4.0 -until=4.0 cufft64_40_10 4.0.0
dll -since=4.1 -until=4.1 cufft64_41_28 4.1.0
dll -since=4.2 -until=4.2 cufft64_42_9 4.2.0
dll -since=5.0 -until=5.0 cufft64_50_35 5.0.0
dll -since=5.5 -until=5.5 cufft64_55 5.5.0
dll -since=6.0 -until=6.0 cufft64_60 6.0.0
dll -since=6.5 -until=6.5 cufft64_65 6.5.0
dll -since=7.0 -until=7.0 cufft64_70 7.0.0
dll -since=7.5 -until=7.5 cufft64_75 7.5.0
dll -since=8.0 -until=8.0 cufft64_80 8.0.0
dll -since=9.0 -until=9.0 cufft64_90 9.0.0
dll -since=9.1 -until=9.1 cufft64_91 9.1.0
dll -since=9.2 -until=9.2 cufft64_92 9.2.0
dll -since=10.0 -until=10.0 cufft64_100 10.0.0
dll -since=10.1 -until=11.8 cufft64_10 10.9.0
dll -since=12.0 -until=12.9 cufft64_11 11.4.1
dll -since=13.0 cufft64_12 12.5.0

# Where the first release of a function is uncertain, the earliest likely one stands here:
# a spare export harms no program, and a missing one stops it.

@ extern -since=8.0 -until=12.1 NvOptimusEnablementCuda

# Versions

@ stdcall -does=version cufftGetVersion(out int *version) wrap
@ stdcall -since=8.0 -does=version cufftGetProperty(libraryPropertyType type, out int *value) wrap

# Plans

@ stdcall -blocks -cpu -does=create,plan cufftPlan1d(out cufftHandle *plan, int nx, cufftType type, int batch)
@ stdcall -blocks -cpu -does=create,plan cufftPlan2d(out cufftHandle *plan, int nx, int ny, cufftType type)
@ stdcall -blocks -cpu -does=create,plan cufftPlan3d(out cufftHandle *plan, int nx, int ny, int nz, cufftType type)
@ stdcall -blocks -cpu -does=create,plan cufftPlanMany(out cufftHandle *plan, int rank, int n[rank<=3],
    int inembed[rank<=3], int istride, int idist, int onembed[rank<=3], int ostride, int odist, cufftType type,
    int batch)
@ stdcall -since=5.5 -blocks -cpu -does=create cufftCreate(out cufftHandle *plan)
@ stdcall -since=5.5 -blocks -cpu -does=plan cufftMakePlan1d(cufftHandle plan, int nx, cufftType type, int batch,
    out size_t *workSize)
@ stdcall -since=5.5 -blocks -cpu -does=plan cufftMakePlan2d(cufftHandle plan, int nx, int ny, cufftType type,
    out size_t *workSize)
@ stdcall -since=5.5 -blocks -cpu -does=plan cufftMakePlan3d(cufftHandle plan, int nx, int ny, int nz, cufftType type,
    out size_t *workSize)
@ stdcall -since=5.5 -blocks -cpu -does=plan cufftMakePlanMany(cufftHandle plan, int rank, int n[rank<=3],
    int inembed[rank<=3], int istride, int idist, int onembed[rank<=3], int ostride, int odist, cufftType type,
    int batch, out size_t *workSize)
@ stdcall -since=7.5 -blocks -cpu -does=plan cufftMakePlanMany64(cufftHandle plan, int rank, long long n[rank<=3],
    long long inembed[rank<=3], long long istride, long long idist, long long onembed[rank<=3], long long ostride,
    long long odist, cufftType type, long long batch, out size_t *workSize)
@ stdcall -since=8.0 -blocks -cpu -does=plan cufftXtMakePlanMany(cufftHandle plan, int rank, long long n[rank<=3],
    long long inembed[rank<=3], long long istride, long long idist, cudaDataType inputtype, long long onembed[rank<=3],
    long long ostride, long long odist, cudaDataType outputtype, long long batch, out size_t *workSize,
    cudaDataType executiontype)
@ stdcall -blocks -cpu -does=destroy cufftDestroy(cufftHandle plan) wrap

# Work areas

@ stdcall -since=5.5 -blocks -cpu -does=estimate cufftEstimate1d(int nx, cufftType type, int batch,
    out size_t *workSize)
@ stdcall -since=5.5 -blocks -cpu -does=estimate cufftEstimate2d(int nx, int ny, cufftType type, out size_t *workSize)
@ stdcall -since=5.5 -blocks -cpu -does=estimate cufftEstimate3d(int nx, int ny, int nz, cufftType type,
    out size_t *workSize)
@ stdcall -since=5.5 -blocks -cpu -does=estimate cufftEstimateMany(int rank, int n[rank<=3], int inembed[rank<=3],
    int istride, int idist, int onembed[rank<=3], int ostride, int odist, cufftType type, int batch,
    out size_t *workSize)
@ stdcall -since=5.5 -blocks -cpu -does=estimate cufftGetSize1d(cufftHandle plan, int nx, cufftType type, int batch,
    out size_t *workSize)
@ stdcall -since=5.5 -blocks -cpu -does=estimate cufftGetSize2d(cufftHandle plan, int nx, int ny, cufftType type,
    out size_t *workSize)
@ stdcall -since=5.5 -blocks -cpu -does=estimate cufftGetSize3d(cufftHandle plan, int nx, int ny, int nz,
    cufftType type, out size_t *workSize)
@ stdcall -since=5.5 -blocks -cpu -does=estimate cufftGetSizeMany(cufftHandle plan, int rank, int n[rank<=3],
    int inembed[rank<=3], int istride, int idist, int onembed[rank<=3], int ostride, int odist, cufftType type,
    int batch, out size_t *workSize)
@ stdcall -since=7.5 -blocks -cpu -does=estimate cufftGetSizeMany64(cufftHandle plan, int rank, long long n[rank<=3],
    long long inembed[rank<=3], long long istride, long long idist, long long onembed[rank<=3], long long ostride,
    long long odist, cufftType type, long long batch, out size_t *workSize)
@ stdcall -since=8.0 -blocks -cpu -does=estimate cufftXtGetSizeMany(cufftHandle plan, int rank, long long n[rank<=3],
    long long inembed[rank<=3], long long istride, long long idist, cudaDataType inputtype, long long onembed[rank<=3],
    long long ostride, long long odist, cudaDataType outputtype, long long batch, out size_t *workSize,
    cudaDataType executiontype)
@ stdcall -since=5.5 -cpu -does=query cufftGetSize(cufftHandle plan, out size_t *workSize)
@ stdcall -since=5.5 -blocks -cpu -does=set cufftSetWorkArea(cufftHandle plan, void *workArea)
@ stdcall -since=5.5 -cpu -does=set cufftSetAutoAllocation(cufftHandle plan, int autoAllocate)
@ stdcall -since=9.2 -cpu -does=set cufftXtSetWorkAreaPolicy(cufftHandle plan, cufftXtWorkAreaPolicy policy,
    in size_t *workSize)

# A plan's settings

@ stdcall -cpu -does=set cufftSetStream(cufftHandle plan, cudaStream_t stream)
@ stdcall -until=9.0 -does=set,opaque cufftSetCompatibilityMode(cufftHandle plan, cufftCompatibility mode) wrap
@ stdcall -since=12.4 -cpu -does=set cufftSetPlanPropertyInt64(cufftHandle plan, cufftProperty property,
    long long value)
@ stdcall -since=12.4 -cpu -does=query cufftGetPlanPropertyInt64(cufftHandle plan, cufftProperty property,
    out long long *value)
@ stdcall -since=12.4 -cpu -does=set cufftResetPlanProperty(cufftHandle plan, cufftProperty property)

# Transforms

@ stdcall -blocks -cpu -does=execute -type=CUFFT_C2C cufftExecC2C(cufftHandle plan, cufftComplex *idata,
    cufftComplex *odata, int direction:cufftDirection)
@ stdcall -blocks -cpu -does=execute -type=CUFFT_R2C cufftExecR2C(cufftHandle plan, cufftReal *idata,
    cufftComplex *odata)
@ stdcall -blocks -cpu -does=execute -type=CUFFT_C2R cufftExecC2R(cufftHandle plan, cufftComplex *idata,
    cufftReal *odata)
@ stdcall -blocks -cpu -does=execute -type=CUFFT_Z2Z cufftExecZ2Z(cufftHandle plan, cufftDoubleComplex *idata,
    cufftDoubleComplex *odata, int direction:cufftDirection)
@ stdcall -blocks -cpu -does=execute -type=CUFFT_D2Z cufftExecD2Z(cufftHandle plan, cufftDoubleReal *idata,
    cufftDoubleComplex *odata)
@ stdcall -blocks -cpu -does=execute -type=CUFFT_Z2D cufftExecZ2D(cufftHandle plan, cufftDoubleComplex *idata,
    cufftDoubleReal *odata)
@ stdcall -since=8.0 -blocks -cpu -does=execute cufftXtExec(cufftHandle plan, void *input, void *output,
    int direction:cufftDirection)

# Several GPUs

@ stdcall -since=6.0 -blocks -cpu -does=set,opaque cufftXtSetGPUs(cufftHandle plan, int nGPUs, int whichGPUs[nGPUs<=64])
@ stdcall -since=6.0 -blocks -does=allocate cufftXtMalloc(cufftHandle plan, out cudaLibXtDesc **descriptor,
    cufftXtSubFormat format)
@ stdcall -since=6.0 -blocks cufftXtMemcpy(cufftHandle plan, void *dstPointer, void *srcPointer,
    cufftXtCopyType type)
@ stdcall -since=6.0 -blocks cufftXtFree(cudaLibXtDesc *descriptor)
@ stdcall -since=6.0 -blocks cufftXtSetWorkArea(cufftHandle plan, void **workArea)
@ stdcall -since=6.0 -blocks -does=query,opaque cufftXtQueryPlan(cufftHandle plan, void *queryStruct,
    cufftXtQueryType queryType)
@ stdcall -since=6.0 -blocks -does=execute,opaque cufftXtExecDescriptorC2C(cufftHandle plan, cudaLibXtDesc *input,
    cudaLibXtDesc *output, int direction:cufftDirection)
@ stdcall -since=6.0 -blocks -does=execute,opaque cufftXtExecDescriptorR2C(cufftHandle plan, cudaLibXtDesc *input,
    cudaLibXtDesc *output)
@ stdcall -since=6.0 -blocks -does=execute,opaque cufftXtExecDescriptorC2R(cufftHandle plan, cudaLibXtDesc *input,
    cudaLibXtDesc *output)
@ stdcall -since=6.0 -blocks -does=execute,opaque cufftXtExecDescriptorZ2Z(cufftHandle plan, cudaLibXtDesc *input,
    cudaLibXtDesc *output, int direction:cufftDirection)
@ stdcall -since=6.0 -blocks -does=execute,opaque cufftXtExecDescriptorD2Z(cufftHandle plan, cudaLibXtDesc *input,
    cudaLibXtDesc *output)
@ stdcall -since=6.0 -blocks -does=execute,opaque cufftXtExecDescriptorZ2D(cufftHandle plan, cudaLibXtDesc *input,
    cudaLibXtDesc *output)
@ stdcall -since=8.0 -blocks -does=execute,opaque cufftXtExecDescriptor(cufftHandle plan, cudaLibXtDesc *input,
    cudaLibXtDesc *output, int direction:cufftDirection)
@ stdcall -since=11.8 -until=12.1 cufftXtSetDistribution(cufftHandle plan, in const cufftBox3d *box_in,
    in const cufftBox3d *box_out)

# Callbacks. They are device code, so they cross as data.

@ stdcall -since=6.5 -blocks -cpu -does=callback cufftXtSetCallback(cufftHandle plan, void **callback_routine,
    cufftXtCallbackType cbType, void **caller_info)
@ stdcall -since=6.5 -cpu -does=callback cufftXtClearCallback(cufftHandle plan, cufftXtCallbackType cbType)
@ stdcall -since=6.5 -does=callback cufftXtSetCallbackSharedSize(cufftHandle plan, cufftXtCallbackType cbType,
    size_t sharedSize)
@ stdcall -since=13.0 -blocks -does=callback cufftXtSetJITCallback(cufftHandle plan, text const char *symbol_name,
    const void *fatbin, size_t fatbin_size, cufftXtCallbackType type, void **caller_info)
@ stdcall -since=12.6 -until=12.9 __cufftXtSetJITCallback_12_7 = cufftXtSetJITCallback
# Before 13.0 the plain name keeps the form of the preview, with no symbol name.
@ stdcall -since=12.6 -until=12.9 -blocks -undeclared -does=callback cufftXtSetJITCallback(cufftHandle plan,
    const void *fatbin, size_t fatbin_size, cufftXtCallbackType type, void **caller_info) emulate

# The device API, which hands out code for cuFFTDx

@ stdcall -since=13.1 cufftDeviceGetVersion(out int *version)
@ stdcall -since=13.2 cufftDeviceGetSemanticVersion(out int *major, out int *minor, out int *patch)
@ stdcall -since=13.1 cufftDescriptionCreate(out cufftDescriptionHandle *desc_handle)
@ stdcall -since=13.4 cufftDescriptionDestroy(cufftDescriptionHandle desc_handle)
@ stdcall -since=13.1 cufftDescriptionSetTraitInt64(cufftDescriptionHandle desc_handle,
    cufftDescriptionTrait trait, long long value)
@ stdcall -since=13.1 cufftDescriptionGetTraitInt64(cufftDescriptionHandle desc_handle,
    cufftDescriptionTrait trait, out long long *value)
@ stdcall -since=13.1 -blocks cufftDeviceCreate(out cufftDeviceHandle *handle, size_t desc_count,
    cufftDescriptionHandle desc_handles[desc_count])
@ stdcall -since=13.1 cufftDeviceDestroy(cufftDeviceHandle handle)
@ stdcall -since=13.1 cufftDeviceIsSupported(cufftDeviceHandle handle, cufftDescriptionHandle desc_handle,
    out bool *is_supported)
@ stdcall -since=13.1 cufftDeviceGetNumDeviceFunctions(cufftDeviceHandle handle,
    cufftDescriptionHandle desc_handle, out size_t *func_count)
@ stdcall -since=13.1 cufftDeviceGetDeviceFunctions(cufftDeviceHandle handle, cufftDescriptionHandle desc_handle,
    size_t func_count, out cufftDeviceFunctionHandle func_handles[func_count])
@ stdcall -since=13.1 cufftDeviceGetDeviceFunctionTraitInt64(cufftDeviceHandle handle,
    cufftDeviceFunctionHandle func_handle, cufftDeviceFunctionTrait trait, out long long *value)
@ stdcall -since=13.1 cufftDeviceGetDatabaseStrSize(cufftDeviceHandle handle, out size_t *db_str_size,
    cufftDeviceFunctionHandle func_handle)
@ stdcall -since=13.1 cufftDeviceGetDatabaseStr(cufftDeviceHandle handle, size_t db_str_size,
    out text char db_str[db_str_size], cufftDeviceFunctionHandle func_handle)
@ stdcall -since=13.1 cufftDeviceGetNumLTOIRs(cufftDeviceHandle handle, out size_t *code_count,
    cufftDeviceFunctionHandle func_handle)
@ stdcall -since=13.1 cufftDeviceGetLTOIRSizes(cufftDeviceHandle handle, size_t code_count,
    out size_t code_sizes[code_count], cufftDeviceFunctionHandle func_handle)
@ stdcall -since=13.1 -blocks cufftDeviceGetLTOIRs(cufftDeviceHandle handle, size_t code_count,
    char *code_ptrs[code_count], out cufftDeviceCodeContainer code_containers[code_count],
    cufftDeviceFunctionHandle func_handle)

# Undocumented. The number of arguments is known; those of unknown meaning cross as whole registers.

@ stdcall -since=8.0 -until=12.1 -blocks -undeclared cufftEnterCS()
@ stdcall -since=8.0 -until=12.1 -undeclared cufftLeaveCS()
@ stdcall -since=10.0 -until=12.1 -blocks -undeclared -does=plan,opaque cufftMakePlanGuru64(cufftHandle plan, int rank,
    void *dims, int batch_rank, void *batch_dims, uint64_t arg6:hex, uint64_t arg7:hex)
@ stdcall -since=10.0 -blocks -undeclared -does=plan,opaque cufftXtMakePlanGuru64(cufftHandle plan, int rank,
    void *dims, int batch_rank, void *batch_dims, uint64_t arg6:hex, uint64_t arg7:hex, uint64_t arg8:hex,
    uint64_t arg9:hex, uint64_t arg10:hex)

# Undocumented, with unknown arguments

@ stdcall -since=8.0 -undeclared cufftDebug() unsupported "it is undocumented, and its arguments are unknown"
@ stdcall -since=8.0 -until=11.3 -undeclared cufft_load_wisdom() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=11.3 -undeclared cufft_save_wisdom() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=11.3 -undeclared cufft_forget_wisdom() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftCreateHandle() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftDestroyHandle() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftExecute() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftExecuteDescriptor() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftLockPlan() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufft_print_plan() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftSetBatch() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftSetDefaultStrides() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftSetDirection() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftSetKind() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftSetMGPUs() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftSetPlacement() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftSetPrecision() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftSetStream_collision() unsupported "it is undocumented, and gone from cuFFT"
@ stdcall -since=8.0 -until=9.2 -undeclared cufftSetTransform() unsupported "it is undocumented, and gone from cuFFT"
