# cuSOLVER: dense, sparse, and refactorization. docs/spec.md gives the syntax.
# NVIDIA's DLL also exports some of its inner routines. No header declares them, so they are left out.

title cuSOLVER
header cusolver.h
toolkit cusolver_common.h cusolverDn.h cusolverSp.h cusolverSp_LOWLEVEL_PREVIEW.h cusolverRf.h
status cusolverStatus_t
unsupported CUSOLVER_STATUS_NOT_SUPPORTED
unavailable CUSOLVER_STATUS_NOT_INITIALIZED
exhausted CUSOLVER_STATUS_ALLOC_FAILED
invalid CUSOLVER_STATUS_INVALID_VALUE
explain CUSOLVER_STATUS_NOT_INITIALIZED CUSOLVER_STATUS_ARCH_MISMATCH CUSOLVER_STATUS_INTERNAL_ERROR

library -since=11.1 -until=12.9 libcusolver.so.11
library -since=13.0 libcusolver.so.12

wheel -needs=nvidia-cublas-cu11 11.8 nvidia-cusolver-cu11==11.4.1.48 128 304 libcusolver.so.11
wheel -needs=nvidia-cublas-cu12,nvidia-cusparse-cu12 12.9 nvidia-cusolver-cu12==11.7.5.82 338 302 libcusolver.so.11
wheel -needs=nvidia-cublas,nvidia-cusparse 13.0 nvidia-cusolver==12.0.4.66 201 141 libcusolver.so.12
wheel -needs=nvidia-cublas,nvidia-cusparse 13.5 nvidia-cusolver==12.4.2.4 256 182 libcusolver.so.12

dll -since=8.0 -until=8.0 cusolver64_80 8.0.0
dll -since=9.0 -until=9.0 cusolver64_90 9.0.0
dll -since=9.1 -until=9.1 cusolver64_91 9.1.0
dll -since=9.2 -until=9.2 cusolver64_92 9.2.0
dll -since=10.0 -until=10.0 cusolver64_100 10.0.0
dll -since=10.1 -until=11.0 cusolver64_10 10.6.0
dll -since=11.1 -until=12.9 cusolver64_11 11.7.5
dll -since=13.0 cusolver64_12 12.4.2

@ extern -until=12.9 NvOptimusEnablementCuda

@ stdcall -does=version cusolverGetProperty(libraryPropertyType type, out int *value)
@ stdcall -since=10.1 -does=version cusolverGetVersion(out int *version)
@ stdcall -blocks -does=allocate cusolverDnCreate(out cusolverDnHandle_t *handle)
@ stdcall -blocks cusolverDnDestroy(cusolverDnHandle_t handle)
@ stdcall cusolverDnSetStream(cusolverDnHandle_t handle, cudaStream_t streamId)
@ stdcall cusolverDnGetStream(cusolverDnHandle_t handle, out cudaStream_t *streamId)
@ stdcall -since=12.2 cusolverDnSetDeterministicMode(cusolverDnHandle_t handle, cusolverDeterministicMode_t mode)
@ stdcall -since=12.2 cusolverDnGetDeterministicMode(cusolverDnHandle_t handle, out cusolverDeterministicMode_t *mode)
@ stdcall -since=13.0 cusolverDnSetMathMode(cusolverDnHandle_t handle, cusolverMathMode_t mode)
@ stdcall -since=13.0 cusolverDnGetMathMode(cusolverDnHandle_t handle, out cusolverMathMode_t *mode)
@ stdcall -since=13.0 cusolverDnSetEmulationStrategy(cusolverDnHandle_t handle, cudaEmulationStrategy_t strategy)
@ stdcall -since=13.0 cusolverDnGetEmulationStrategy(cusolverDnHandle_t handle, out cudaEmulationStrategy_t *strategy)
@ stdcall -since=13.2 cusolverDnSetFixedPointEmulationMantissaControl(cusolverDnHandle_t handle,
    cudaEmulationMantissaControl_t control)
@ stdcall -since=13.2 cusolverDnGetFixedPointEmulationMantissaControl(cusolverDnHandle_t handle,
    out cudaEmulationMantissaControl_t *control)
@ stdcall -since=13.2 cusolverDnSetFixedPointEmulationMaxMantissaBitCount(cusolverDnHandle_t handle,
    int mantissaBitCount)
@ stdcall -since=13.2 cusolverDnGetFixedPointEmulationMaxMantissaBitCount(cusolverDnHandle_t handle,
    int *mantissaBitCount)
@ stdcall -since=13.2 cusolverDnSetFixedPointEmulationMantissaBitOffset(cusolverDnHandle_t handle,
    int mantissaBitOffset)
@ stdcall -since=13.2 cusolverDnGetFixedPointEmulationMantissaBitOffset(cusolverDnHandle_t handle,
    int *mantissaBitOffset)
@ stdcall -since=13.2 cusolverDnSetEmulationSpecialValuesSupport(cusolverDnHandle_t handle,
    cudaEmulationSpecialValuesSupport_t mask)
@ stdcall -since=13.2 cusolverDnGetEmulationSpecialValuesSupport(cusolverDnHandle_t handle,
    out cudaEmulationSpecialValuesSupport_t *mask)
@ stdcall -since=10.2 -blocks cusolverDnIRSParamsCreate(out cusolverDnIRSParams_t *params_ptr)
@ stdcall -since=10.2 -blocks cusolverDnIRSParamsDestroy(cusolverDnIRSParams_t params)
@ stdcall -since=10.2 cusolverDnIRSParamsSetRefinementSolver(cusolverDnIRSParams_t params,
    cusolverIRSRefinement_t refinement_solver)
@ stdcall -since=10.2 -until=11.0 cusolverDnIRSParamsSetSolverMainPrecision()
    unsupported "its form differs between CUDA 10.2 and 11.0, which share this DLL's name"
@ stdcall -since=11.1 cusolverDnIRSParamsSetSolverMainPrecision(cusolverDnIRSParams_t params,
    cusolverPrecType_t solver_main_precision)
@ stdcall -since=10.2 -until=11.0 cusolverDnIRSParamsSetSolverLowestPrecision()
    unsupported "its form differs between CUDA 10.2 and 11.0, which share this DLL's name"
@ stdcall -since=11.1 cusolverDnIRSParamsSetSolverLowestPrecision(cusolverDnIRSParams_t params,
    cusolverPrecType_t solver_lowest_precision)
@ stdcall -since=10.2 -until=11.0 cusolverDnIRSParamsSetSolverPrecisions()
    unsupported "its form differs between CUDA 10.2 and 11.0, which share this DLL's name"
@ stdcall -since=11.1 cusolverDnIRSParamsSetSolverPrecisions(cusolverDnIRSParams_t params,
    cusolverPrecType_t solver_main_precision, cusolverPrecType_t solver_lowest_precision)
@ stdcall -since=10.2 -until=11.0 cusolverDnIRSParamsSetTol()
    unsupported "its form differs between CUDA 10.2 and 11.0, which share this DLL's name"
@ stdcall -since=11.1 cusolverDnIRSParamsSetTol(cusolverDnIRSParams_t params, double val)
@ stdcall -since=10.2 -until=11.0 cusolverDnIRSParamsSetTolInner()
    unsupported "its form differs between CUDA 10.2 and 11.0, which share this DLL's name"
@ stdcall -since=11.1 cusolverDnIRSParamsSetTolInner(cusolverDnIRSParams_t params, double val)
@ stdcall -since=10.2 cusolverDnIRSParamsSetMaxIters(cusolverDnIRSParams_t params, cusolver_int_t maxiters)
@ stdcall -since=10.2 cusolverDnIRSParamsSetMaxItersInner(cusolverDnIRSParams_t params, cusolver_int_t maxiters_inner)
@ stdcall -since=10.2 cusolverDnIRSParamsGetMaxIters(cusolverDnIRSParams_t params, cusolver_int_t *maxiters)
@ stdcall -since=11.0 -blocks cusolverDnIRSParamsEnableFallback(cusolverDnIRSParams_t params)
@ stdcall -since=11.0 -blocks cusolverDnIRSParamsDisableFallback(cusolverDnIRSParams_t params)
@ stdcall -since=10.2 -until=11.0 cusolverDnIRSInfosDestroy()
    unsupported "its form differs between CUDA 10.2 and 11.0, which share this DLL's name"
@ stdcall -since=11.1 -blocks cusolverDnIRSInfosDestroy(cusolverDnIRSInfos_t infos)
@ stdcall -since=10.2 -until=11.0 cusolverDnIRSInfosCreate()
    unsupported "its form differs between CUDA 10.2 and 11.0, which share this DLL's name"
@ stdcall -since=11.1 -blocks cusolverDnIRSInfosCreate(out cusolverDnIRSInfos_t *infos_ptr)
@ stdcall -since=10.2 -until=11.0 cusolverDnIRSInfosGetNiters()
    unsupported "its form differs between CUDA 10.2 and 11.0, which share this DLL's name"
@ stdcall -since=11.1 cusolverDnIRSInfosGetNiters(cusolverDnIRSInfos_t infos, cusolver_int_t *niters)
@ stdcall -since=10.2 -until=11.0 cusolverDnIRSInfosGetOuterNiters()
    unsupported "its form differs between CUDA 10.2 and 11.0, which share this DLL's name"
@ stdcall -since=11.1 cusolverDnIRSInfosGetOuterNiters(cusolverDnIRSInfos_t infos, cusolver_int_t *outer_niters)
@ stdcall -since=10.2 -until=11.0 cusolverDnIRSInfosRequestResidual()
    unsupported "its form differs between CUDA 10.2 and 11.0, which share this DLL's name"
@ stdcall -since=11.1 -blocks cusolverDnIRSInfosRequestResidual(cusolverDnIRSInfos_t infos)
@ stdcall -since=10.2 -until=11.0 cusolverDnIRSInfosGetResidualHistory()
    unsupported "its form differs between CUDA 10.2 and 11.0, which share this DLL's name"
@ stdcall -since=11.1 cusolverDnIRSInfosGetResidualHistory(cusolverDnIRSInfos_t infos, void **residual_history)
@ stdcall -since=10.2 -until=11.0 cusolverDnIRSInfosGetMaxIters()
    unsupported "its form differs between CUDA 10.2 and 11.0, which share this DLL's name"
@ stdcall -since=11.1 cusolverDnIRSInfosGetMaxIters(cusolverDnIRSInfos_t infos, cusolver_int_t *maxiters)
@ stdcall -since=10.2 -blocks cusolverDnZZgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter,
    cusolver_int_t *d_info)
@ stdcall -since=10.2 -blocks cusolverDnZCgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter,
    cusolver_int_t *d_info)
@ stdcall -since=10.2 -blocks cusolverDnZKgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter,
    cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnZEgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter,
    cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnZYgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter,
    cusolver_int_t *d_info)
@ stdcall -since=10.2 -blocks cusolverDnCCgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnCEgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=10.2 -blocks cusolverDnCKgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnCYgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=10.2 -blocks cusolverDnDDgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    double *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=10.2 -blocks cusolverDnDSgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    double *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=10.2 -blocks cusolverDnDHgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    double *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnDBgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    double *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnDXgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    double *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=10.2 -blocks cusolverDnSSgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    float *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, float *dB, cusolver_int_t lddb, float *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=10.2 -blocks cusolverDnSHgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    float *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, float *dB, cusolver_int_t lddb, float *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnSBgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    float *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, float *dB, cusolver_int_t lddb, float *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnSXgesv(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    float *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, float *dB, cusolver_int_t lddb, float *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=10.2 cusolverDnZZgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=10.2 cusolverDnZCgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=10.2 cusolverDnZKgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnZEgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnZYgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuDoubleComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=10.2 cusolverDnCCgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=10.2 cusolverDnCKgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnCEgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnCYgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    cuComplex *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=10.2 cusolverDnDDgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    double *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=10.2 cusolverDnDSgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    double *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=10.2 cusolverDnDHgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    double *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnDBgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    double *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnDXgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    double *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=10.2 cusolverDnSSgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    float *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, float *dB, cusolver_int_t lddb, float *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=10.2 cusolverDnSHgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    float *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, float *dB, cusolver_int_t lddb, float *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnSBgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    float *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, float *dB, cusolver_int_t lddb, float *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnSXgesv_bufferSize(cusolverDnHandle_t handle, cusolver_int_t n, cusolver_int_t nrhs,
    float *dA, cusolver_int_t ldda, cusolver_int_t *dipiv, float *dB, cusolver_int_t lddb, float *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 -blocks cusolverDnZZgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuDoubleComplex *dA, cusolver_int_t ldda, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter,
    cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnZCgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuDoubleComplex *dA, cusolver_int_t ldda, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter,
    cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnZKgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuDoubleComplex *dA, cusolver_int_t ldda, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter,
    cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnZEgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuDoubleComplex *dA, cusolver_int_t ldda, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter,
    cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnZYgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuDoubleComplex *dA, cusolver_int_t ldda, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter,
    cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnCCgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuComplex *dA, cusolver_int_t ldda, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnCKgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuComplex *dA, cusolver_int_t ldda, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnCEgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuComplex *dA, cusolver_int_t ldda, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnCYgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuComplex *dA, cusolver_int_t ldda, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnDDgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, double *dA, cusolver_int_t ldda, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnDSgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, double *dA, cusolver_int_t ldda, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnDHgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, double *dA, cusolver_int_t ldda, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnDBgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, double *dA, cusolver_int_t ldda, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnDXgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, double *dA, cusolver_int_t ldda, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnSSgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, float *dA, cusolver_int_t ldda, float *dB, cusolver_int_t lddb, float *dX, cusolver_int_t lddx,
    void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnSHgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, float *dA, cusolver_int_t ldda, float *dB, cusolver_int_t lddb, float *dX, cusolver_int_t lddx,
    void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnSBgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, float *dA, cusolver_int_t ldda, float *dB, cusolver_int_t lddb, float *dX, cusolver_int_t lddx,
    void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 -blocks cusolverDnSXgels(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, float *dA, cusolver_int_t ldda, float *dB, cusolver_int_t lddb, float *dX, cusolver_int_t lddx,
    void *dWorkspace, size_t lwork_bytes, cusolver_int_t *iter, cusolver_int_t *d_info)
@ stdcall -since=11.0 cusolverDnZZgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuDoubleComplex *dA, cusolver_int_t ldda, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnZCgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuDoubleComplex *dA, cusolver_int_t ldda, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnZKgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuDoubleComplex *dA, cusolver_int_t ldda, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnZEgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuDoubleComplex *dA, cusolver_int_t ldda, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnZYgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuDoubleComplex *dA, cusolver_int_t ldda, cuDoubleComplex *dB, cusolver_int_t lddb,
    cuDoubleComplex *dX, cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnCCgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuComplex *dA, cusolver_int_t ldda, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnCKgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuComplex *dA, cusolver_int_t ldda, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnCEgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuComplex *dA, cusolver_int_t ldda, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnCYgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, cuComplex *dA, cusolver_int_t ldda, cuComplex *dB, cusolver_int_t lddb, cuComplex *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnDDgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, double *dA, cusolver_int_t ldda, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnDSgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, double *dA, cusolver_int_t ldda, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnDHgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, double *dA, cusolver_int_t ldda, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnDBgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, double *dA, cusolver_int_t ldda, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnDXgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, double *dA, cusolver_int_t ldda, double *dB, cusolver_int_t lddb, double *dX,
    cusolver_int_t lddx, void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnSSgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, float *dA, cusolver_int_t ldda, float *dB, cusolver_int_t lddb, float *dX, cusolver_int_t lddx,
    void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnSHgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, float *dA, cusolver_int_t ldda, float *dB, cusolver_int_t lddb, float *dX, cusolver_int_t lddx,
    void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnSBgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, float *dA, cusolver_int_t ldda, float *dB, cusolver_int_t lddb, float *dX, cusolver_int_t lddx,
    void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=11.0 cusolverDnSXgels_bufferSize(cusolverDnHandle_t handle, cusolver_int_t m, cusolver_int_t n,
    cusolver_int_t nrhs, float *dA, cusolver_int_t ldda, float *dB, cusolver_int_t lddb, float *dX, cusolver_int_t lddx,
    void *dWorkspace, out size_t *lwork_bytes)
@ stdcall -since=10.2 -until=11.0 cusolverDnIRSXgesv()
    unsupported "its form differs between CUDA 10.2 and 11.0, which share this DLL's name"
@ stdcall -since=11.1 -blocks cusolverDnIRSXgesv(cusolverDnHandle_t handle, cusolverDnIRSParams_t gesv_irs_params,
    cusolverDnIRSInfos_t gesv_irs_infos, cusolver_int_t n, cusolver_int_t nrhs, void *dA, cusolver_int_t ldda, void *dB,
    cusolver_int_t lddb, void *dX, cusolver_int_t lddx, void *dWorkspace, size_t lwork_bytes, cusolver_int_t *niters,
    cusolver_int_t *d_info)
@ stdcall -since=10.2 cusolverDnIRSXgesv_bufferSize(cusolverDnHandle_t handle, cusolverDnIRSParams_t params,
    cusolver_int_t n, cusolver_int_t nrhs, out size_t *lwork_bytes)
@ stdcall -since=11.0 -blocks cusolverDnIRSXgels(cusolverDnHandle_t handle, cusolverDnIRSParams_t gels_irs_params,
    cusolverDnIRSInfos_t gels_irs_infos, cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, void *dA,
    cusolver_int_t ldda, void *dB, cusolver_int_t lddb, void *dX, cusolver_int_t lddx, void *dWorkspace,
    size_t lwork_bytes, cusolver_int_t *niters, cusolver_int_t *d_info)
@ stdcall -since=11.0 cusolverDnIRSXgels_bufferSize(cusolverDnHandle_t handle, cusolverDnIRSParams_t params,
    cusolver_int_t m, cusolver_int_t n, cusolver_int_t nrhs, out size_t *lwork_bytes)
@ stdcall cusolverDnSpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *A, int lda,
    out int *Lwork)
@ stdcall cusolverDnDpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *A, int lda,
    out int *Lwork)
@ stdcall cusolverDnCpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *A, int lda,
    out int *Lwork)
@ stdcall cusolverDnZpotrf_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex *A,
    int lda, out int *Lwork)
@ stdcall -blocks cusolverDnSpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *A, int lda,
    float *Workspace, int Lwork, int *devInfo)
@ stdcall -blocks cusolverDnDpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *A, int lda,
    double *Workspace, int Lwork, int *devInfo)
@ stdcall -blocks cusolverDnCpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *A, int lda,
    cuComplex *Workspace, int Lwork, int *devInfo)
@ stdcall -blocks cusolverDnZpotrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex *A, int lda,
    cuDoubleComplex *Workspace, int Lwork, int *devInfo)
@ stdcall -blocks cusolverDnSpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const float *A,
    int lda, float *B, int ldb, int *devInfo)
@ stdcall -blocks cusolverDnDpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, const double *A,
    int lda, double *B, int ldb, int *devInfo)
@ stdcall -blocks cusolverDnCpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs,
    const cuComplex *A, int lda, cuComplex *B, int ldb, int *devInfo)
@ stdcall -blocks cusolverDnZpotrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs,
    const cuDoubleComplex *A, int lda, cuDoubleComplex *B, int ldb, int *devInfo)
@ stdcall -since=9.1 -blocks cusolverDnSpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    float **Aarray, int lda, int *infoArray, int batchSize)
@ stdcall -since=9.1 -blocks cusolverDnDpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    double **Aarray, int lda, int *infoArray, int batchSize)
@ stdcall -since=9.1 -blocks cusolverDnCpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    cuComplex **Aarray, int lda, int *infoArray, int batchSize)
@ stdcall -since=9.1 -blocks cusolverDnZpotrfBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    cuDoubleComplex **Aarray, int lda, int *infoArray, int batchSize)
@ stdcall -since=9.1 -blocks cusolverDnSpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs,
    float **A, int lda, float **B, int ldb, int *d_info, int batchSize)
@ stdcall -since=9.1 -blocks cusolverDnDpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs,
    double **A, int lda, double **B, int ldb, int *d_info, int batchSize)
@ stdcall -since=9.1 -blocks cusolverDnCpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs,
    cuComplex **A, int lda, cuComplex **B, int ldb, int *d_info, int batchSize)
@ stdcall -since=9.1 -blocks cusolverDnZpotrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs,
    cuDoubleComplex **A, int lda, cuDoubleComplex **B, int ldb, int *d_info, int batchSize)
@ stdcall -since=10.1 cusolverDnSpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *A,
    int lda, out int *lwork)
@ stdcall -since=10.1 cusolverDnDpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *A,
    int lda, out int *lwork)
@ stdcall -since=10.1 cusolverDnCpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *A,
    int lda, out int *lwork)
@ stdcall -since=10.1 cusolverDnZpotri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    cuDoubleComplex *A, int lda, out int *lwork)
@ stdcall -since=10.1 -blocks cusolverDnSpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *A,
    int lda, float *work, int lwork, int *devInfo)
@ stdcall -since=10.1 -blocks cusolverDnDpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *A,
    int lda, double *work, int lwork, int *devInfo)
@ stdcall -since=10.1 -blocks cusolverDnCpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *A,
    int lda, cuComplex *work, int lwork, int *devInfo)
@ stdcall -since=10.1 -blocks cusolverDnZpotri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    cuDoubleComplex *A, int lda, cuDoubleComplex *work, int lwork, int *devInfo)
@ stdcall -since=11.3 cusolverDnXtrtri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo,
    cublasDiagType_t diag, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, size_t *workspaceInBytesOnDevice,
    size_t *workspaceInBytesOnHost)
@ stdcall -since=11.3 -blocks cusolverDnXtrtri(cusolverDnHandle_t handle, cublasFillMode_t uplo, cublasDiagType_t diag,
    int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, void *bufferOnDevice, size_t workspaceInBytesOnDevice,
    void *bufferOnHost, size_t workspaceInBytesOnHost, int *devInfo)
@ stdcall -since=10.1 cusolverDnSlauum_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *A,
    int lda, out int *lwork)
@ stdcall -since=10.1 cusolverDnDlauum_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *A,
    int lda, out int *lwork)
@ stdcall -since=10.1 cusolverDnClauum_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *A,
    int lda, out int *lwork)
@ stdcall -since=10.1 cusolverDnZlauum_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    cuDoubleComplex *A, int lda, out int *lwork)
@ stdcall -since=10.1 -blocks cusolverDnSlauum(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *A,
    int lda, float *work, int lwork, int *devInfo)
@ stdcall -since=10.1 -blocks cusolverDnDlauum(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *A,
    int lda, double *work, int lwork, int *devInfo)
@ stdcall -since=10.1 -blocks cusolverDnClauum(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *A,
    int lda, cuComplex *work, int lwork, int *devInfo)
@ stdcall -since=10.1 -blocks cusolverDnZlauum(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    cuDoubleComplex *A, int lda, cuDoubleComplex *work, int lwork, int *devInfo)
@ stdcall cusolverDnSgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, float *A, int lda, out int *Lwork)
@ stdcall cusolverDnDgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, double *A, int lda, out int *Lwork)
@ stdcall cusolverDnCgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuComplex *A, int lda, out int *Lwork)
@ stdcall cusolverDnZgetrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex *A, int lda,
    out int *Lwork)
@ stdcall -blocks cusolverDnSgetrf(cusolverDnHandle_t handle, int m, int n, float *A, int lda, float *Workspace,
    int *devIpiv, int *devInfo)
@ stdcall -blocks cusolverDnDgetrf(cusolverDnHandle_t handle, int m, int n, double *A, int lda, double *Workspace,
    int *devIpiv, int *devInfo)
@ stdcall -blocks cusolverDnCgetrf(cusolverDnHandle_t handle, int m, int n, cuComplex *A, int lda, cuComplex *Workspace,
    int *devIpiv, int *devInfo)
@ stdcall -blocks cusolverDnZgetrf(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex *A, int lda,
    cuDoubleComplex *Workspace, int *devIpiv, int *devInfo)
@ stdcall -blocks cusolverDnSlaswp(cusolverDnHandle_t handle, int n, float *A, int lda, int k1, int k2,
    const int *devIpiv, int incx)
@ stdcall -blocks cusolverDnDlaswp(cusolverDnHandle_t handle, int n, double *A, int lda, int k1, int k2,
    const int *devIpiv, int incx)
@ stdcall -blocks cusolverDnClaswp(cusolverDnHandle_t handle, int n, cuComplex *A, int lda, int k1, int k2,
    const int *devIpiv, int incx)
@ stdcall -blocks cusolverDnZlaswp(cusolverDnHandle_t handle, int n, cuDoubleComplex *A, int lda, int k1, int k2,
    const int *devIpiv, int incx)
@ stdcall -blocks cusolverDnSgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const float *A,
    int lda, const int *devIpiv, float *B, int ldb, int *devInfo)
@ stdcall -blocks cusolverDnDgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs, const double *A,
    int lda, const int *devIpiv, double *B, int ldb, int *devInfo)
@ stdcall -blocks cusolverDnCgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs,
    const cuComplex *A, int lda, const int *devIpiv, cuComplex *B, int ldb, int *devInfo)
@ stdcall -blocks cusolverDnZgetrs(cusolverDnHandle_t handle, cublasOperation_t trans, int n, int nrhs,
    const cuDoubleComplex *A, int lda, const int *devIpiv, cuDoubleComplex *B, int ldb, int *devInfo)
@ stdcall cusolverDnSgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, float *A, int lda, out int *lwork)
@ stdcall cusolverDnDgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, double *A, int lda, out int *lwork)
@ stdcall cusolverDnCgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuComplex *A, int lda, out int *lwork)
@ stdcall cusolverDnZgeqrf_bufferSize(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex *A, int lda,
    out int *lwork)
@ stdcall -blocks cusolverDnSgeqrf(cusolverDnHandle_t handle, int m, int n, float *A, int lda, float *TAU,
    float *Workspace, int Lwork, int *devInfo)
@ stdcall -blocks cusolverDnDgeqrf(cusolverDnHandle_t handle, int m, int n, double *A, int lda, double *TAU,
    double *Workspace, int Lwork, int *devInfo)
@ stdcall -blocks cusolverDnCgeqrf(cusolverDnHandle_t handle, int m, int n, cuComplex *A, int lda, cuComplex *TAU,
    cuComplex *Workspace, int Lwork, int *devInfo)
@ stdcall -blocks cusolverDnZgeqrf(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex *A, int lda,
    cuDoubleComplex *TAU, cuDoubleComplex *Workspace, int Lwork, int *devInfo)
@ stdcall cusolverDnSorgqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const float *A, int lda,
    const float *tau, out int *lwork)
@ stdcall cusolverDnDorgqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const double *A, int lda,
    const double *tau, out int *lwork)
@ stdcall cusolverDnCungqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const cuComplex *A, int lda,
    const cuComplex *tau, out int *lwork)
@ stdcall cusolverDnZungqr_bufferSize(cusolverDnHandle_t handle, int m, int n, int k, const cuDoubleComplex *A, int lda,
    const cuDoubleComplex *tau, out int *lwork)
@ stdcall -blocks cusolverDnSorgqr(cusolverDnHandle_t handle, int m, int n, int k, float *A, int lda, const float *tau,
    float *work, int lwork, int *info)
@ stdcall -blocks cusolverDnDorgqr(cusolverDnHandle_t handle, int m, int n, int k, double *A, int lda,
    const double *tau, double *work, int lwork, int *info)
@ stdcall -blocks cusolverDnCungqr(cusolverDnHandle_t handle, int m, int n, int k, cuComplex *A, int lda,
    const cuComplex *tau, cuComplex *work, int lwork, int *info)
@ stdcall -blocks cusolverDnZungqr(cusolverDnHandle_t handle, int m, int n, int k, cuDoubleComplex *A, int lda,
    const cuDoubleComplex *tau, cuDoubleComplex *work, int lwork, int *info)
@ stdcall cusolverDnSormqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m,
    int n, int k, const float *A, int lda, const float *tau, const float *C, int ldc, out int *lwork)
@ stdcall cusolverDnDormqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m,
    int n, int k, const double *A, int lda, const double *tau, const double *C, int ldc, out int *lwork)
@ stdcall cusolverDnCunmqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m,
    int n, int k, const cuComplex *A, int lda, const cuComplex *tau, const cuComplex *C, int ldc, out int *lwork)
@ stdcall cusolverDnZunmqr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m,
    int n, int k, const cuDoubleComplex *A, int lda, const cuDoubleComplex *tau, const cuDoubleComplex *C, int ldc,
    out int *lwork)
@ stdcall -blocks cusolverDnSormqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m,
    int n, int k, const float *A, int lda, const float *tau, float *C, int ldc, float *work, int lwork, int *devInfo)
@ stdcall -blocks cusolverDnDormqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m,
    int n, int k, const double *A, int lda, const double *tau, double *C, int ldc, double *work, int lwork,
    int *devInfo)
@ stdcall -blocks cusolverDnCunmqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m,
    int n, int k, const cuComplex *A, int lda, const cuComplex *tau, cuComplex *C, int ldc, cuComplex *work, int lwork,
    int *devInfo)
@ stdcall -blocks cusolverDnZunmqr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasOperation_t trans, int m,
    int n, int k, const cuDoubleComplex *A, int lda, const cuDoubleComplex *tau, cuDoubleComplex *C, int ldc,
    cuDoubleComplex *work, int lwork, int *devInfo)
@ stdcall cusolverDnSsytrf_bufferSize(cusolverDnHandle_t handle, int n, float *A, int lda, out int *lwork)
@ stdcall cusolverDnDsytrf_bufferSize(cusolverDnHandle_t handle, int n, double *A, int lda, out int *lwork)
@ stdcall cusolverDnCsytrf_bufferSize(cusolverDnHandle_t handle, int n, cuComplex *A, int lda, out int *lwork)
@ stdcall cusolverDnZsytrf_bufferSize(cusolverDnHandle_t handle, int n, cuDoubleComplex *A, int lda, out int *lwork)
@ stdcall -blocks cusolverDnSsytrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *A, int lda,
    int *ipiv, float *work, int lwork, int *info)
@ stdcall -blocks cusolverDnDsytrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *A, int lda,
    int *ipiv, double *work, int lwork, int *info)
@ stdcall -blocks cusolverDnCsytrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *A, int lda,
    int *ipiv, cuComplex *work, int lwork, int *info)
@ stdcall -blocks cusolverDnZsytrf(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex *A, int lda,
    int *ipiv, cuDoubleComplex *work, int lwork, int *info)
@ stdcall -since=13.5 cusolverDnXsytrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, const int64_t *ipiv,
    cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost)
@ stdcall -since=13.5 -blocks cusolverDnXsytrf(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, int64_t *ipiv,
    cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *info)
@ stdcall -since=13.5 cusolverDnXhetrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, const int64_t *ipiv,
    cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost)
@ stdcall -since=13.5 -blocks cusolverDnXhetrf(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, int64_t *ipiv,
    cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *info)
@ stdcall -since=11.3 cusolverDnXsytrs_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int64_t n,
    int64_t nrhs, cudaDataType dataTypeA, const void *A, int64_t lda, const int64_t *ipiv, cudaDataType dataTypeB,
    void *B, int64_t ldb, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost)
@ stdcall -since=11.3 -blocks cusolverDnXsytrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int64_t n,
    int64_t nrhs, cudaDataType dataTypeA, const void *A, int64_t lda, const int64_t *ipiv, cudaDataType dataTypeB,
    void *B, int64_t ldb, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *info)
@ stdcall -since=13.5 cusolverDnXhetrs_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void *A, int64_t lda,
    const int64_t *ipiv, cudaDataType dataTypeB, void *B, int64_t ldb, size_t *workspaceInBytesOnDevice,
    size_t *workspaceInBytesOnHost)
@ stdcall -since=13.5 -blocks cusolverDnXhetrs(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void *A, int64_t lda,
    const int64_t *ipiv, cudaDataType dataTypeB, void *B, int64_t ldb, void *bufferOnDevice,
    size_t workspaceInBytesOnDevice, void *bufferOnHost, size_t workspaceInBytesOnHost, int *info)
@ stdcall -since=10.1 cusolverDnSsytri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *A,
    int lda, const int *ipiv, out int *lwork)
@ stdcall -since=10.1 cusolverDnDsytri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *A,
    int lda, const int *ipiv, out int *lwork)
@ stdcall -since=10.1 cusolverDnCsytri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *A,
    int lda, const int *ipiv, out int *lwork)
@ stdcall -since=10.1 cusolverDnZsytri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    cuDoubleComplex *A, int lda, const int *ipiv, out int *lwork)
@ stdcall -since=10.1 -blocks cusolverDnSsytri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *A,
    int lda, const int *ipiv, float *work, int lwork, int *info)
@ stdcall -since=10.1 -blocks cusolverDnDsytri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *A,
    int lda, const int *ipiv, double *work, int lwork, int *info)
@ stdcall -since=10.1 -blocks cusolverDnCsytri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *A,
    int lda, const int *ipiv, cuComplex *work, int lwork, int *info)
@ stdcall -since=10.1 -blocks cusolverDnZsytri(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    cuDoubleComplex *A, int lda, const int *ipiv, cuDoubleComplex *work, int lwork, int *info)
@ stdcall cusolverDnSgebrd_bufferSize(cusolverDnHandle_t handle, int m, int n, out int *Lwork)
@ stdcall cusolverDnDgebrd_bufferSize(cusolverDnHandle_t handle, int m, int n, out int *Lwork)
@ stdcall cusolverDnCgebrd_bufferSize(cusolverDnHandle_t handle, int m, int n, out int *Lwork)
@ stdcall cusolverDnZgebrd_bufferSize(cusolverDnHandle_t handle, int m, int n, out int *Lwork)
@ stdcall -blocks cusolverDnSgebrd(cusolverDnHandle_t handle, int m, int n, float *A, int lda, float *D, float *E,
    float *TAUQ, float *TAUP, float *Work, int Lwork, int *devInfo)
@ stdcall -blocks cusolverDnDgebrd(cusolverDnHandle_t handle, int m, int n, double *A, int lda, double *D, double *E,
    double *TAUQ, double *TAUP, double *Work, int Lwork, int *devInfo)
@ stdcall -blocks cusolverDnCgebrd(cusolverDnHandle_t handle, int m, int n, cuComplex *A, int lda, float *D, float *E,
    cuComplex *TAUQ, cuComplex *TAUP, cuComplex *Work, int Lwork, int *devInfo)
@ stdcall -blocks cusolverDnZgebrd(cusolverDnHandle_t handle, int m, int n, cuDoubleComplex *A, int lda, double *D,
    double *E, cuDoubleComplex *TAUQ, cuDoubleComplex *TAUP, cuDoubleComplex *Work, int Lwork, int *devInfo)
@ stdcall cusolverDnSorgbr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k,
    const float *A, int lda, const float *tau, out int *lwork)
@ stdcall cusolverDnDorgbr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k,
    const double *A, int lda, const double *tau, out int *lwork)
@ stdcall cusolverDnCungbr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k,
    const cuComplex *A, int lda, const cuComplex *tau, out int *lwork)
@ stdcall cusolverDnZungbr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k,
    const cuDoubleComplex *A, int lda, const cuDoubleComplex *tau, out int *lwork)
@ stdcall -blocks cusolverDnSorgbr(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, float *A,
    int lda, const float *tau, float *work, int lwork, int *info)
@ stdcall -blocks cusolverDnDorgbr(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, double *A,
    int lda, const double *tau, double *work, int lwork, int *info)
@ stdcall -blocks cusolverDnCungbr(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k, cuComplex *A,
    int lda, const cuComplex *tau, cuComplex *work, int lwork, int *info)
@ stdcall -blocks cusolverDnZungbr(cusolverDnHandle_t handle, cublasSideMode_t side, int m, int n, int k,
    cuDoubleComplex *A, int lda, const cuDoubleComplex *tau, cuDoubleComplex *work, int lwork, int *info)
@ stdcall cusolverDnSsytrd_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float *A, int lda,
    const float *d, const float *e, const float *tau, out int *lwork)
@ stdcall cusolverDnDsytrd_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double *A, int lda,
    const double *d, const double *e, const double *tau, out int *lwork)
@ stdcall cusolverDnChetrd_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *A,
    int lda, const float *d, const float *e, const cuComplex *tau, out int *lwork)
@ stdcall cusolverDnZhetrd_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *A,
    int lda, const double *d, const double *e, const cuDoubleComplex *tau, out int *lwork)
@ stdcall -blocks cusolverDnSsytrd(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *A, int lda, float *d,
    float *e, float *tau, float *work, int lwork, int *info)
@ stdcall -blocks cusolverDnDsytrd(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *A, int lda,
    double *d, double *e, double *tau, double *work, int lwork, int *info)
@ stdcall -blocks cusolverDnChetrd(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *A, int lda,
    float *d, float *e, cuComplex *tau, cuComplex *work, int lwork, int *info)
@ stdcall -blocks cusolverDnZhetrd(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex *A, int lda,
    double *d, double *e, cuDoubleComplex *tau, cuDoubleComplex *work, int lwork, int *info)
@ stdcall cusolverDnSorgtr_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const float *A, int lda,
    const float *tau, out int *lwork)
@ stdcall cusolverDnDorgtr_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const double *A, int lda,
    const double *tau, out int *lwork)
@ stdcall cusolverDnCungtr_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *A,
    int lda, const cuComplex *tau, out int *lwork)
@ stdcall cusolverDnZungtr_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *A,
    int lda, const cuDoubleComplex *tau, out int *lwork)
@ stdcall -blocks cusolverDnSorgtr(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *A, int lda,
    const float *tau, float *work, int lwork, int *info)
@ stdcall -blocks cusolverDnDorgtr(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, double *A, int lda,
    const double *tau, double *work, int lwork, int *info)
@ stdcall -blocks cusolverDnCungtr(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuComplex *A, int lda,
    const cuComplex *tau, cuComplex *work, int lwork, int *info)
@ stdcall -blocks cusolverDnZungtr(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, cuDoubleComplex *A, int lda,
    const cuDoubleComplex *tau, cuDoubleComplex *work, int lwork, int *info)
@ stdcall cusolverDnSormtr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, const float *A, int lda, const float *tau, const float *C, int ldc,
    out int *lwork)
@ stdcall cusolverDnDormtr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, const double *A, int lda, const double *tau, const double *C, int ldc,
    out int *lwork)
@ stdcall cusolverDnCunmtr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, const cuComplex *A, int lda, const cuComplex *tau, const cuComplex *C,
    int ldc, out int *lwork)
@ stdcall cusolverDnZunmtr_bufferSize(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, const cuDoubleComplex *A, int lda, const cuDoubleComplex *tau,
    const cuDoubleComplex *C, int ldc, out int *lwork)
@ stdcall -blocks cusolverDnSormtr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, float *A, int lda, float *tau, float *C, int ldc, float *work, int lwork,
    int *info)
@ stdcall -blocks cusolverDnDormtr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, double *A, int lda, double *tau, double *C, int ldc, double *work, int lwork,
    int *info)
@ stdcall -blocks cusolverDnCunmtr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, cuComplex *A, int lda, cuComplex *tau, cuComplex *C, int ldc,
    cuComplex *work, int lwork, int *info)
@ stdcall -blocks cusolverDnZunmtr(cusolverDnHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, int m, int n, cuDoubleComplex *A, int lda, cuDoubleComplex *tau, cuDoubleComplex *C,
    int ldc, cuDoubleComplex *work, int lwork, int *info)
@ stdcall cusolverDnSgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, out int *lwork)
@ stdcall cusolverDnDgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, out int *lwork)
@ stdcall cusolverDnCgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, out int *lwork)
@ stdcall cusolverDnZgesvd_bufferSize(cusolverDnHandle_t handle, int m, int n, out int *lwork)
@ stdcall -blocks cusolverDnSgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n,
    float *A, int lda, float *S, float *U, int ldu, float *VT, int ldvt, float *work, int lwork, float *rwork,
    int *info)
@ stdcall -blocks cusolverDnDgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n,
    double *A, int lda, double *S, double *U, int ldu, double *VT, int ldvt, double *work, int lwork, double *rwork,
    int *info)
@ stdcall -blocks cusolverDnCgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n,
    cuComplex *A, int lda, float *S, cuComplex *U, int ldu, cuComplex *VT, int ldvt, cuComplex *work, int lwork,
    float *rwork, int *info)
@ stdcall -blocks cusolverDnZgesvd(cusolverDnHandle_t handle, signed char jobu, signed char jobvt, int m, int n,
    cuDoubleComplex *A, int lda, double *S, cuDoubleComplex *U, int ldu, cuDoubleComplex *VT, int ldvt,
    cuDoubleComplex *work, int lwork, double *rwork, int *info)
@ stdcall cusolverDnSsyevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const float *A, int lda, const float *W, out int *lwork)
@ stdcall cusolverDnDsyevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const double *A, int lda, const double *W, out int *lwork)
@ stdcall cusolverDnCheevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuComplex *A, int lda, const float *W, out int *lwork)
@ stdcall cusolverDnZheevd_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    const cuDoubleComplex *A, int lda, const double *W, out int *lwork)
@ stdcall -blocks cusolverDnSsyevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    float *A, int lda, float *W, float *work, int lwork, int *info)
@ stdcall -blocks cusolverDnDsyevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    double *A, int lda, double *W, double *work, int lwork, int *info)
@ stdcall -blocks cusolverDnCheevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    cuComplex *A, int lda, float *W, cuComplex *work, int lwork, int *info)
@ stdcall -blocks cusolverDnZheevd(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo, int n,
    cuDoubleComplex *A, int lda, double *W, cuDoubleComplex *work, int lwork, int *info)
@ stdcall -since=10.1 cusolverDnSsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, const float *A, int lda, float vl, float vu, int il, int iu,
    int *meig, const float *W, out int *lwork)
@ stdcall -since=10.1 cusolverDnDsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, const double *A, int lda, double vl, double vu, int il,
    int iu, int *meig, const double *W, out int *lwork)
@ stdcall -since=10.1 cusolverDnCheevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuComplex *A, int lda, float vl, float vu, int il,
    int iu, int *meig, const float *W, out int *lwork)
@ stdcall -since=10.1 cusolverDnZheevdx_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuDoubleComplex *A, int lda, double vl, double vu,
    int il, int iu, int *meig, const double *W, out int *lwork)
@ stdcall -since=10.1 -blocks cusolverDnSsyevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, float *A, int lda, float vl, float vu, int il, int iu,
    int *meig, float *W, float *work, int lwork, int *info)
@ stdcall -since=10.1 -blocks cusolverDnDsyevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, double *A, int lda, double vl, double vu, int il, int iu,
    int *meig, double *W, double *work, int lwork, int *info)
@ stdcall -since=10.1 -blocks cusolverDnCheevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuComplex *A, int lda, float vl, float vu, int il, int iu,
    int *meig, float *W, cuComplex *work, int lwork, int *info)
@ stdcall -since=10.1 -blocks cusolverDnZheevdx(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuDoubleComplex *A, int lda, double vl, double vu, int il,
    int iu, int *meig, double *W, cuDoubleComplex *work, int lwork, int *info)
@ stdcall -since=10.1 cusolverDnSsygvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const float *A, int lda,
    const float *B, int ldb, float vl, float vu, int il, int iu, int *meig, const float *W, out int *lwork)
@ stdcall -since=10.1 cusolverDnDsygvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const double *A, int lda,
    const double *B, int ldb, double vl, double vu, int il, int iu, int *meig, const double *W, out int *lwork)
@ stdcall -since=10.1 cusolverDnChegvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuComplex *A, int lda,
    const cuComplex *B, int ldb, float vl, float vu, int il, int iu, int *meig, const float *W, out int *lwork)
@ stdcall -since=10.1 cusolverDnZhegvdx_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, const cuDoubleComplex *A, int lda,
    const cuDoubleComplex *B, int ldb, double vl, double vu, int il, int iu, int *meig, const double *W, out int *lwork)
@ stdcall -since=10.1 -blocks cusolverDnSsygvdx(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, float *A, int lda, float *B,
    int ldb, float vl, float vu, int il, int iu, int *meig, float *W, float *work, int lwork, int *info)
@ stdcall -since=10.1 -blocks cusolverDnDsygvdx(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, double *A, int lda, double *B,
    int ldb, double vl, double vu, int il, int iu, int *meig, double *W, double *work, int lwork, int *info)
@ stdcall -since=10.1 -blocks cusolverDnChegvdx(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuComplex *A, int lda, cuComplex *B,
    int ldb, float vl, float vu, int il, int iu, int *meig, float *W, cuComplex *work, int lwork, int *info)
@ stdcall -since=10.1 -blocks cusolverDnZhegvdx(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int n, cuDoubleComplex *A, int lda,
    cuDoubleComplex *B, int ldb, double vl, double vu, int il, int iu, int *meig, double *W, cuDoubleComplex *work,
    int lwork, int *info)
@ stdcall cusolverDnSsygvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const float *A, int lda, const float *B, int ldb, const float *W, out int *lwork)
@ stdcall cusolverDnDsygvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const double *A, int lda, const double *B, int ldb, const double *W, out int *lwork)
@ stdcall cusolverDnChegvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuComplex *A, int lda, const cuComplex *B, int ldb, const float *W,
    out int *lwork)
@ stdcall cusolverDnZhegvd_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuDoubleComplex *A, int lda, const cuDoubleComplex *B, int ldb, const double *W,
    out int *lwork)
@ stdcall -blocks cusolverDnSsygvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, float *A, int lda, float *B, int ldb, float *W, float *work, int lwork, int *info)
@ stdcall -blocks cusolverDnDsygvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, double *A, int lda, double *B, int ldb, double *W, double *work, int lwork, int *info)
@ stdcall -blocks cusolverDnChegvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, cuComplex *A, int lda, cuComplex *B, int ldb, float *W, cuComplex *work, int lwork,
    int *info)
@ stdcall -blocks cusolverDnZhegvd(cusolverDnHandle_t handle, cusolverEigType_t itype, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, cuDoubleComplex *A, int lda, cuDoubleComplex *B, int ldb, double *W,
    cuDoubleComplex *work, int lwork, int *info)
@ stdcall -since=13.2 cusolverDnXsygvd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA,
    const void *d_A, int64_t lda, cudaDataType dataTypeB, const void *d_B, int64_t ldb, cudaDataType dataTypeW,
    const void *d_W, cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost)
@ stdcall -since=13.2 -blocks cusolverDnXsygvd(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA,
    void *d_A, int64_t lda, cudaDataType dataTypeB, void *d_B, int64_t ldb, cudaDataType dataTypeW, void *d_W,
    cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *d_info)
@ stdcall -since=13.5 cusolverDnXsygvStridedBatched_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA,
    const void *A, int64_t lda, int64_t strideA, cudaDataType dataTypeB, const void *B, int64_t ldb, int64_t strideB,
    cudaDataType dataTypeW, const void *W, int64_t strideW, cudaDataType computeType, int64_t batchSize,
    size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost)
@ stdcall -since=13.5 -blocks cusolverDnXsygvStridedBatched(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *A,
    int64_t lda, int64_t strideA, cudaDataType dataTypeB, void *B, int64_t ldb, int64_t strideB, cudaDataType dataTypeW,
    void *W, int64_t strideW, cudaDataType computeType, int64_t batchSize, void *bufferOnDevice,
    size_t workspaceInBytesOnDevice, void *bufferOnHost, size_t workspaceInBytesOnHost, int *info)
@ stdcall -since=13.2 cusolverDnXsygvdx_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigType_t itype, cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA,
    const void *d_A, int64_t lda, cudaDataType dataTypeB, const void *d_B, int64_t ldb, void *vl, void *vu, int64_t il,
    int64_t iu, int64_t *meig, cudaDataType dataTypeW, const void *d_W, cudaDataType computeType,
    size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost)
@ stdcall -since=13.2 -blocks cusolverDnXsygvdx(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigType_t itype, cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, void *d_A, int64_t lda, cudaDataType dataTypeB, void *d_B, int64_t ldb, void *vl, void *vu,
    int64_t il, int64_t iu, int64_t *meig, cudaDataType dataTypeW, void *d_W, cudaDataType computeType,
    void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost, size_t workspaceInBytesOnHost,
    int *d_info)
@ stdcall -since=9.0 cusolverDnCreateSyevjInfo(out syevjInfo_t *info)
@ stdcall -since=9.0 cusolverDnDestroySyevjInfo(syevjInfo_t info)
@ stdcall -since=9.0 cusolverDnXsyevjSetTolerance(syevjInfo_t info, double tolerance)
@ stdcall -since=9.0 cusolverDnXsyevjSetMaxSweeps(syevjInfo_t info, int max_sweeps)
@ stdcall -since=9.0 cusolverDnXsyevjSetSortEig(syevjInfo_t info, int sort_eig)
@ stdcall -since=9.0 cusolverDnXsyevjGetResidual(cusolverDnHandle_t handle, syevjInfo_t info, double *residual)
@ stdcall -since=9.0 cusolverDnXsyevjGetSweeps(cusolverDnHandle_t handle, syevjInfo_t info, int *executed_sweeps)
@ stdcall -since=9.0 cusolverDnSsyevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const float *A, int lda, const float *W, out int *lwork, syevjInfo_t params,
    int batchSize)
@ stdcall -since=9.0 cusolverDnDsyevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const double *A, int lda, const double *W, out int *lwork, syevjInfo_t params,
    int batchSize)
@ stdcall -since=9.0 cusolverDnCheevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuComplex *A, int lda, const float *W, out int *lwork, syevjInfo_t params,
    int batchSize)
@ stdcall -since=9.0 cusolverDnZheevjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuDoubleComplex *A, int lda, const double *W, out int *lwork,
    syevjInfo_t params, int batchSize)
@ stdcall -since=9.0 -blocks cusolverDnSsyevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, float *A, int lda, float *W, float *work, int lwork, int *info, syevjInfo_t params,
    int batchSize)
@ stdcall -since=9.0 -blocks cusolverDnDsyevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, double *A, int lda, double *W, double *work, int lwork, int *info, syevjInfo_t params,
    int batchSize)
@ stdcall -since=9.0 -blocks cusolverDnCheevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, cuComplex *A, int lda, float *W, cuComplex *work, int lwork, int *info,
    syevjInfo_t params, int batchSize)
@ stdcall -since=9.0 -blocks cusolverDnZheevjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, cuDoubleComplex *A, int lda, double *W, cuDoubleComplex *work, int lwork, int *info,
    syevjInfo_t params, int batchSize)
@ stdcall -since=9.0 cusolverDnSsyevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const float *A, int lda, const float *W, out int *lwork, syevjInfo_t params)
@ stdcall -since=9.0 cusolverDnDsyevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const double *A, int lda, const double *W, out int *lwork, syevjInfo_t params)
@ stdcall -since=9.0 cusolverDnCheevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuComplex *A, int lda, const float *W, out int *lwork, syevjInfo_t params)
@ stdcall -since=9.0 cusolverDnZheevj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int n, const cuDoubleComplex *A, int lda, const double *W, out int *lwork,
    syevjInfo_t params)
@ stdcall -since=9.0 -blocks cusolverDnSsyevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
    int n, float *A, int lda, float *W, float *work, int lwork, int *info, syevjInfo_t params)
@ stdcall -since=9.0 -blocks cusolverDnDsyevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
    int n, double *A, int lda, double *W, double *work, int lwork, int *info, syevjInfo_t params)
@ stdcall -since=9.0 -blocks cusolverDnCheevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
    int n, cuComplex *A, int lda, float *W, cuComplex *work, int lwork, int *info, syevjInfo_t params)
@ stdcall -since=9.0 -blocks cusolverDnZheevj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, cublasFillMode_t uplo,
    int n, cuDoubleComplex *A, int lda, double *W, cuDoubleComplex *work, int lwork, int *info, syevjInfo_t params)
@ stdcall -since=9.0 cusolverDnSsygvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const float *A, int lda, const float *B, int ldb,
    const float *W, out int *lwork, syevjInfo_t params)
@ stdcall -since=9.0 cusolverDnDsygvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const double *A, int lda, const double *B, int ldb,
    const double *W, out int *lwork, syevjInfo_t params)
@ stdcall -since=9.0 cusolverDnChegvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuComplex *A, int lda, const cuComplex *B, int ldb,
    const float *W, out int *lwork, syevjInfo_t params)
@ stdcall -since=9.0 cusolverDnZhegvj_bufferSize(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, const cuDoubleComplex *A, int lda, const cuDoubleComplex *B,
    int ldb, const double *W, out int *lwork, syevjInfo_t params)
@ stdcall -since=9.0 -blocks cusolverDnSsygvj(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, float *A, int lda, float *B, int ldb, float *W, float *work,
    int lwork, int *info, syevjInfo_t params)
@ stdcall -since=9.0 -blocks cusolverDnDsygvj(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, double *A, int lda, double *B, int ldb, double *W,
    double *work, int lwork, int *info, syevjInfo_t params)
@ stdcall -since=9.0 -blocks cusolverDnChegvj(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuComplex *A, int lda, cuComplex *B, int ldb, float *W,
    cuComplex *work, int lwork, int *info, syevjInfo_t params)
@ stdcall -since=9.0 -blocks cusolverDnZhegvj(cusolverDnHandle_t handle, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int n, cuDoubleComplex *A, int lda, cuDoubleComplex *B, int ldb,
    double *W, cuDoubleComplex *work, int lwork, int *info, syevjInfo_t params)
@ stdcall -since=9.0 cusolverDnCreateGesvdjInfo(out gesvdjInfo_t *info)
@ stdcall -since=9.0 cusolverDnDestroyGesvdjInfo(gesvdjInfo_t info)
@ stdcall -since=9.0 cusolverDnXgesvdjSetTolerance(gesvdjInfo_t info, double tolerance)
@ stdcall -since=9.0 cusolverDnXgesvdjSetMaxSweeps(gesvdjInfo_t info, int max_sweeps)
@ stdcall -since=9.0 cusolverDnXgesvdjSetSortEig(gesvdjInfo_t info, int sort_svd)
@ stdcall -since=9.0 cusolverDnXgesvdjGetResidual(cusolverDnHandle_t handle, gesvdjInfo_t info, double *residual)
@ stdcall -since=9.0 cusolverDnXgesvdjGetSweeps(cusolverDnHandle_t handle, gesvdjInfo_t info, int *executed_sweeps)
@ stdcall -since=9.0 cusolverDnSgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m,
    int n, const float *A, int lda, const float *S, const float *U, int ldu, const float *V, int ldv, out int *lwork,
    gesvdjInfo_t params, int batchSize)
@ stdcall -since=9.0 cusolverDnDgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m,
    int n, const double *A, int lda, const double *S, const double *U, int ldu, const double *V, int ldv,
    out int *lwork, gesvdjInfo_t params, int batchSize)
@ stdcall -since=9.0 cusolverDnCgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m,
    int n, const cuComplex *A, int lda, const float *S, const cuComplex *U, int ldu, const cuComplex *V, int ldv,
    out int *lwork, gesvdjInfo_t params, int batchSize)
@ stdcall -since=9.0 cusolverDnZgesvdjBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m,
    int n, const cuDoubleComplex *A, int lda, const double *S, const cuDoubleComplex *U, int ldu,
    const cuDoubleComplex *V, int ldv, out int *lwork, gesvdjInfo_t params, int batchSize)
@ stdcall -since=9.0 -blocks cusolverDnSgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n,
    float *A, int lda, float *S, float *U, int ldu, float *V, int ldv, float *work, int lwork, int *info,
    gesvdjInfo_t params, int batchSize)
@ stdcall -since=9.0 -blocks cusolverDnDgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n,
    double *A, int lda, double *S, double *U, int ldu, double *V, int ldv, double *work, int lwork, int *info,
    gesvdjInfo_t params, int batchSize)
@ stdcall -since=9.0 -blocks cusolverDnCgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n,
    cuComplex *A, int lda, float *S, cuComplex *U, int ldu, cuComplex *V, int ldv, cuComplex *work, int lwork,
    int *info, gesvdjInfo_t params, int batchSize)
@ stdcall -since=9.0 -blocks cusolverDnZgesvdjBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int m, int n,
    cuDoubleComplex *A, int lda, double *S, cuDoubleComplex *U, int ldu, cuDoubleComplex *V, int ldv,
    cuDoubleComplex *work, int lwork, int *info, gesvdjInfo_t params, int batchSize)
@ stdcall -since=9.0 cusolverDnSgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m,
    int n, const float *A, int lda, const float *S, const float *U, int ldu, const float *V, int ldv, out int *lwork,
    gesvdjInfo_t params)
@ stdcall -since=9.0 cusolverDnDgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m,
    int n, const double *A, int lda, const double *S, const double *U, int ldu, const double *V, int ldv,
    out int *lwork, gesvdjInfo_t params)
@ stdcall -since=9.0 cusolverDnCgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m,
    int n, const cuComplex *A, int lda, const float *S, const cuComplex *U, int ldu, const cuComplex *V, int ldv,
    out int *lwork, gesvdjInfo_t params)
@ stdcall -since=9.0 cusolverDnZgesvdj_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m,
    int n, const cuDoubleComplex *A, int lda, const double *S, const cuDoubleComplex *U, int ldu,
    const cuDoubleComplex *V, int ldv, out int *lwork, gesvdjInfo_t params)
@ stdcall -since=9.0 -blocks cusolverDnSgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m,
    int n, float *A, int lda, float *S, float *U, int ldu, float *V, int ldv, float *work, int lwork, int *info,
    gesvdjInfo_t params)
@ stdcall -since=9.0 -blocks cusolverDnDgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m,
    int n, double *A, int lda, double *S, double *U, int ldu, double *V, int ldv, double *work, int lwork, int *info,
    gesvdjInfo_t params)
@ stdcall -since=9.0 -blocks cusolverDnCgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m,
    int n, cuComplex *A, int lda, float *S, cuComplex *U, int ldu, cuComplex *V, int ldv, cuComplex *work, int lwork,
    int *info, gesvdjInfo_t params)
@ stdcall -since=9.0 -blocks cusolverDnZgesvdj(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int econ, int m,
    int n, cuDoubleComplex *A, int lda, double *S, cuDoubleComplex *U, int ldu, cuDoubleComplex *V, int ldv,
    cuDoubleComplex *work, int lwork, int *info, gesvdjInfo_t params)
@ stdcall -since=10.1 cusolverDnSgesvdaStridedBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    int rank, int m, int n, const float *d_A, int lda, long long strideA, const float *d_S, long long strideS,
    const float *d_U, int ldu, long long strideU, const float *d_V, int ldv, long long strideV, out int *lwork,
    int batchSize)
@ stdcall -since=10.1 cusolverDnDgesvdaStridedBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    int rank, int m, int n, const double *d_A, int lda, long long strideA, const double *d_S, long long strideS,
    const double *d_U, int ldu, long long strideU, const double *d_V, int ldv, long long strideV, out int *lwork,
    int batchSize)
@ stdcall -since=10.1 cusolverDnCgesvdaStridedBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    int rank, int m, int n, const cuComplex *d_A, int lda, long long strideA, const float *d_S, long long strideS,
    const cuComplex *d_U, int ldu, long long strideU, const cuComplex *d_V, int ldv, long long strideV, out int *lwork,
    int batchSize)
@ stdcall -since=10.1 cusolverDnZgesvdaStridedBatched_bufferSize(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    int rank, int m, int n, const cuDoubleComplex *d_A, int lda, long long strideA, const double *d_S,
    long long strideS, const cuDoubleComplex *d_U, int ldu, long long strideU, const cuDoubleComplex *d_V, int ldv,
    long long strideV, out int *lwork, int batchSize)
@ stdcall -since=10.1 -blocks cusolverDnSgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    int rank, int m, int n, const float *d_A, int lda, long long strideA, float *d_S, long long strideS, float *d_U,
    int ldu, long long strideU, float *d_V, int ldv, long long strideV, float *d_work, int lwork, int *d_info,
    double *h_R_nrmF, int batchSize)
@ stdcall -since=10.1 -blocks cusolverDnDgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    int rank, int m, int n, const double *d_A, int lda, long long strideA, double *d_S, long long strideS, double *d_U,
    int ldu, long long strideU, double *d_V, int ldv, long long strideV, double *d_work, int lwork, int *d_info,
    double *h_R_nrmF, int batchSize)
@ stdcall -since=10.1 -blocks cusolverDnCgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    int rank, int m, int n, const cuComplex *d_A, int lda, long long strideA, float *d_S, long long strideS,
    cuComplex *d_U, int ldu, long long strideU, cuComplex *d_V, int ldv, long long strideV, cuComplex *d_work,
    int lwork, int *d_info, double *h_R_nrmF, int batchSize)
@ stdcall -since=10.1 -blocks cusolverDnZgesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz,
    int rank, int m, int n, const cuDoubleComplex *d_A, int lda, long long strideA, double *d_S, long long strideS,
    cuDoubleComplex *d_U, int ldu, long long strideU, cuDoubleComplex *d_V, int ldv, long long strideV,
    cuDoubleComplex *d_work, int lwork, int *d_info, double *h_R_nrmF, int batchSize)
@ stdcall -since=11.0 -blocks cusolverDnCreateParams(out cusolverDnParams_t *params)
@ stdcall -since=11.0 cusolverDnDestroyParams(cusolverDnParams_t params)
@ stdcall -since=11.0 cusolverDnSetAdvOptions(cusolverDnParams_t params, cusolverDnFunction_t function,
    cusolverAlgMode_t algo)
@ stdcall -since=11.1 cusolverDnXpotrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType computeType,
    size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost)
@ stdcall -since=11.1 -blocks cusolverDnXpotrf(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, cudaDataType computeType,
    void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost, size_t workspaceInBytesOnHost, int *info)
@ stdcall -since=11.1 -blocks cusolverDnXpotrs(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void *A, int64_t lda,
    cudaDataType dataTypeB, void *B, int64_t ldb, int *info)
@ stdcall -since=11.1 cusolverDnXgeqrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m,
    int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType dataTypeTau, const void *tau,
    cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost)
@ stdcall -since=11.1 -blocks cusolverDnXgeqrf(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m,
    int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, cudaDataType dataTypeTau, void *tau,
    cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *info)
@ stdcall -since=11.1 cusolverDnXgetrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m,
    int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType computeType,
    size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost)
@ stdcall -since=11.1 -blocks cusolverDnXgetrf(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m,
    int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, int64_t *ipiv, cudaDataType computeType,
    void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost, size_t workspaceInBytesOnHost, int *info)
@ stdcall -since=11.1 -blocks cusolverDnXgetrs(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasOperation_t trans, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void *A, int64_t lda,
    const int64_t *ipiv, cudaDataType dataTypeB, void *B, int64_t ldb, int *info)
@ stdcall -since=11.1 cusolverDnXsyevd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda,
    cudaDataType dataTypeW, const void *W, cudaDataType computeType, size_t *workspaceInBytesOnDevice,
    size_t *workspaceInBytesOnHost)
@ stdcall -since=11.1 -blocks cusolverDnXsyevd(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda,
    cudaDataType dataTypeW, void *W, cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice,
    void *bufferOnHost, size_t workspaceInBytesOnHost, int *info)
@ stdcall -since=13.2 cusolverDnXstedc_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigComp_t compz, int64_t n, cudaDataType dataTypeDE, const void *D, const void *E, cudaDataType dataTypeZ,
    const void *Z, int64_t ldz, cudaDataType computeType, size_t *workspaceInBytesOnDevice,
    size_t *workspaceInBytesOnHost)
@ stdcall -since=13.2 -blocks cusolverDnXstedc(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigComp_t compz, int64_t n, cudaDataType dataTypeDE, void *D, void *E, cudaDataType dataTypeZ, void *Z,
    int64_t ldz, cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *info)
@ stdcall -since=12.6 cusolverDnXsyevBatched_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda,
    cudaDataType dataTypeW, const void *W, cudaDataType computeType, size_t *workspaceInBytesOnDevice,
    size_t *workspaceInBytesOnHost, int64_t batchSize)
@ stdcall -since=12.6 -blocks cusolverDnXsyevBatched(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda,
    cudaDataType dataTypeW, void *W, cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice,
    void *bufferOnHost, size_t workspaceInBytesOnHost, int *info, int64_t batchSize)
@ stdcall -since=11.1 cusolverDnXsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA,
    const void *A, int64_t lda, void *vl, void *vu, int64_t il, int64_t iu, int64_t *h_meig, cudaDataType dataTypeW,
    const void *W, cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost)
@ stdcall -since=11.1 -blocks cusolverDnXsyevdx(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *A,
    int64_t lda, void *vl, void *vu, int64_t il, int64_t iu, int64_t *meig64, cudaDataType dataTypeW, void *W,
    cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *info)
@ stdcall -since=12.6 cusolverDnXgeev_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobvl, cusolverEigMode_t jobvr, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda,
    cudaDataType dataTypeW, const void *W, cudaDataType dataTypeVL, const void *VL, int64_t ldvl,
    cudaDataType dataTypeVR, const void *VR, int64_t ldvr, cudaDataType computeType, size_t *workspaceInBytesOnDevice,
    size_t *workspaceInBytesOnHost)
@ stdcall -since=12.6 -blocks cusolverDnXgeev(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobvl, cusolverEigMode_t jobvr, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda,
    cudaDataType dataTypeW, void *W, cudaDataType dataTypeVL, void *VL, int64_t ldvl, cudaDataType dataTypeVR, void *VR,
    int64_t ldvr, cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *info)
@ stdcall -since=11.1 cusolverDnXgesvd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda,
    cudaDataType dataTypeS, const void *S, cudaDataType dataTypeU, const void *U, int64_t ldu, cudaDataType dataTypeVT,
    const void *VT, int64_t ldvt, cudaDataType computeType, size_t *workspaceInBytesOnDevice,
    size_t *workspaceInBytesOnHost)
@ stdcall -since=11.1 -blocks cusolverDnXgesvd(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu,
    signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, cudaDataType dataTypeS,
    void *S, cudaDataType dataTypeU, void *U, int64_t ldu, cudaDataType dataTypeVT, void *VT, int64_t ldvt,
    cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *info)
@ stdcall -since=11.1 cusolverDnXgesvdp_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobz, int econ, int64_t m, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda,
    cudaDataType dataTypeS, const void *S, cudaDataType dataTypeU, const void *U, int64_t ldu, cudaDataType dataTypeV,
    const void *V, int64_t ldv, cudaDataType computeType, size_t *workspaceInBytesOnDevice,
    size_t *workspaceInBytesOnHost)
@ stdcall -since=11.1 -blocks cusolverDnXgesvdp(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobz, int econ, int64_t m, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda,
    cudaDataType dataTypeS, void *S, cudaDataType dataTypeU, void *U, int64_t ldu, cudaDataType dataTypeV, void *V,
    int64_t ldv, cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *d_info, double *h_err_sigma)
@ stdcall -since=11.2 cusolverDnXgesvdr_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    signed char jobu, signed char jobv, int64_t m, int64_t n, int64_t k, int64_t p, int64_t niters,
    cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType dataTypeSrand, const void *Srand,
    cudaDataType dataTypeUrand, const void *Urand, int64_t ldUrand, cudaDataType dataTypeVrand, const void *Vrand,
    int64_t ldVrand, cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost)
@ stdcall -since=11.2 -blocks cusolverDnXgesvdr(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu,
    signed char jobv, int64_t m, int64_t n, int64_t k, int64_t p, int64_t niters, cudaDataType dataTypeA, void *A,
    int64_t lda, cudaDataType dataTypeSrand, void *Srand, cudaDataType dataTypeUrand, void *Urand, int64_t ldUrand,
    cudaDataType dataTypeVrand, void *Vrand, int64_t ldVrand, cudaDataType computeType, void *bufferOnDevice,
    size_t workspaceInBytesOnDevice, void *bufferOnHost, size_t workspaceInBytesOnHost, int *d_info)
@ stdcall -since=12.4 cusolverDnXlarft_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverDirectMode_t direct, cusolverStorevMode_t storev, int64_t n, int64_t k, cudaDataType dataTypeV,
    const void *V, int64_t ldv, cudaDataType dataTypeTau, const void *tau, cudaDataType dataTypeT, void *T, int64_t ldt,
    cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost)
@ stdcall -since=12.4 -blocks cusolverDnXlarft(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverDirectMode_t direct, cusolverStorevMode_t storev, int64_t n, int64_t k, cudaDataType dataTypeV,
    const void *V, int64_t ldv, cudaDataType dataTypeTau, const void *tau, cudaDataType dataTypeT, void *T, int64_t ldt,
    cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost)
@ stdcall -since=13.2 cusolverDnXpolar_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t M, int64_t N, cudaDataType dataTypeA, const void *A, int64_t lda,
    cudaDataType dataTypeH, const void *H, int64_t ldh, cudaDataType computeType, size_t *workspaceInBytesOnDevice,
    size_t *workspaceInBytesOnHost)
@ stdcall -since=13.2 -blocks cusolverDnXpolar(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t M, int64_t N, cudaDataType dataTypeA, void *A, int64_t lda, cudaDataType dataTypeH,
    void *H, int64_t ldh, cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice,
    void *bufferOnHost, size_t workspaceInBytesOnHost, double *d_res_nrm, double *d_A_nrmF, double *d_rcond,
    int *d_info)
@ stdcall -blocks -does=allocate cusolverSpCreate(out cusolverSpHandle_t *handle)
@ stdcall -blocks cusolverSpDestroy(cusolverSpHandle_t handle)
@ stdcall cusolverSpSetStream(cusolverSpHandle_t handle, cudaStream_t streamId)
@ stdcall cusolverSpGetStream(cusolverSpHandle_t handle, out cudaStream_t *streamId)
@ stdcall -blocks cusolverSpXcsrissymHost(cusolverSpHandle_t handle, int m, int nnzA, cusparseMatDescr_t descrA,
    const int *csrRowPtrA, const int *csrEndPtrA, const int *csrColIndA, int *issym)
@ stdcall -blocks cusolverSpScsrlsvluHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, const float *b, float tol, int reorder,
    float *x, int *singularity)
@ stdcall -blocks cusolverSpDcsrlsvluHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, const double *b, double tol, int reorder,
    double *x, int *singularity)
@ stdcall -blocks cusolverSpCcsrlsvluHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const cuComplex *b, float tol, int reorder,
    cuComplex *x, int *singularity)
@ stdcall -blocks cusolverSpZcsrlsvluHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const cuDoubleComplex *b, double tol,
    int reorder, cuDoubleComplex *x, int *singularity)
@ stdcall -blocks cusolverSpScsrlsvqr(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const float *csrVal, const int *csrRowPtr, const int *csrColInd, const float *b, float tol, int reorder, float *x,
    int *singularity)
@ stdcall -blocks cusolverSpDcsrlsvqr(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const double *csrVal, const int *csrRowPtr, const int *csrColInd, const double *b, double tol, int reorder,
    double *x, int *singularity)
@ stdcall -blocks cusolverSpCcsrlsvqr(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuComplex *csrVal, const int *csrRowPtr, const int *csrColInd, const cuComplex *b, float tol, int reorder,
    cuComplex *x, int *singularity)
@ stdcall -blocks cusolverSpZcsrlsvqr(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrVal, const int *csrRowPtr, const int *csrColInd, const cuDoubleComplex *b, double tol,
    int reorder, cuDoubleComplex *x, int *singularity)
@ stdcall -blocks cusolverSpScsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, const float *b, float tol, int reorder,
    float *x, int *singularity)
@ stdcall -blocks cusolverSpDcsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, const double *b, double tol, int reorder,
    double *x, int *singularity)
@ stdcall -blocks cusolverSpCcsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const cuComplex *b, float tol, int reorder,
    cuComplex *x, int *singularity)
@ stdcall -blocks cusolverSpZcsrlsvqrHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const cuDoubleComplex *b, double tol,
    int reorder, cuDoubleComplex *x, int *singularity)
@ stdcall -blocks cusolverSpScsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const float *csrVal, const int *csrRowPtr, const int *csrColInd, const float *b, float tol, int reorder, float *x,
    int *singularity)
@ stdcall -blocks cusolverSpDcsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const double *csrVal, const int *csrRowPtr, const int *csrColInd, const double *b, double tol, int reorder,
    double *x, int *singularity)
@ stdcall -blocks cusolverSpCcsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuComplex *csrVal, const int *csrRowPtr, const int *csrColInd, const cuComplex *b, float tol, int reorder,
    cuComplex *x, int *singularity)
@ stdcall -blocks cusolverSpZcsrlsvcholHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrVal, const int *csrRowPtr, const int *csrColInd, const cuDoubleComplex *b, double tol,
    int reorder, cuDoubleComplex *x, int *singularity)
@ stdcall -blocks cusolverSpScsrlsvchol(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const float *csrVal, const int *csrRowPtr, const int *csrColInd, const float *b, float tol, int reorder, float *x,
    int *singularity)
@ stdcall -blocks cusolverSpDcsrlsvchol(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const double *csrVal, const int *csrRowPtr, const int *csrColInd, const double *b, double tol, int reorder,
    double *x, int *singularity)
@ stdcall -blocks cusolverSpCcsrlsvchol(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuComplex *csrVal, const int *csrRowPtr, const int *csrColInd, const cuComplex *b, float tol, int reorder,
    cuComplex *x, int *singularity)
@ stdcall -blocks cusolverSpZcsrlsvchol(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrVal, const int *csrRowPtr, const int *csrColInd, const cuDoubleComplex *b, double tol,
    int reorder, cuDoubleComplex *x, int *singularity)
@ stdcall -blocks cusolverSpScsrlsqvqrHost(cusolverSpHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, const float *b, float tol, int *rankA, float *x,
    int *p, float *min_norm)
@ stdcall -blocks cusolverSpDcsrlsqvqrHost(cusolverSpHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, const double *b, double tol, int *rankA,
    double *x, int *p, double *min_norm)
@ stdcall -blocks cusolverSpCcsrlsqvqrHost(cusolverSpHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const cuComplex *b, float tol, int *rankA,
    cuComplex *x, int *p, float *min_norm)
@ stdcall -blocks cusolverSpZcsrlsqvqrHost(cusolverSpHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const cuDoubleComplex *b, double tol,
    int *rankA, cuDoubleComplex *x, int *p, double *min_norm)
@ stdcall -blocks cusolverSpScsreigvsiHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, float mu0, const float *x0, int maxite,
    float tol, float *mu, float *x)
@ stdcall -blocks cusolverSpDcsreigvsiHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, double mu0, const double *x0, int maxite,
    double tol, double *mu, double *x)
@ stdcall -blocks cusolverSpCcsreigvsiHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, cuComplex mu0, const cuComplex *x0,
    int maxite, float tol, cuComplex *mu, cuComplex *x)
@ stdcall -blocks cusolverSpZcsreigvsiHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, cuDoubleComplex mu0,
    const cuDoubleComplex *x0, int maxite, double tol, cuDoubleComplex *mu, cuDoubleComplex *x)
@ stdcall -blocks cusolverSpScsreigvsi(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, float mu0, const float *x0, int maxite,
    float eps, float *mu, float *x)
@ stdcall -blocks cusolverSpDcsreigvsi(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, double mu0, const double *x0, int maxite,
    double eps, double *mu, double *x)
@ stdcall -blocks cusolverSpCcsreigvsi(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, cuComplex mu0, const cuComplex *x0,
    int maxite, float eps, cuComplex *mu, cuComplex *x)
@ stdcall -blocks cusolverSpZcsreigvsi(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, cuDoubleComplex mu0,
    const cuDoubleComplex *x0, int maxite, double eps, cuDoubleComplex *mu, cuDoubleComplex *x)
@ stdcall -blocks cusolverSpScsreigsHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, cuComplex left_bottom_corner,
    cuComplex right_upper_corner, int *num_eigs)
@ stdcall -blocks cusolverSpDcsreigsHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, cuDoubleComplex left_bottom_corner,
    cuDoubleComplex right_upper_corner, int *num_eigs)
@ stdcall -blocks cusolverSpCcsreigsHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, cuComplex left_bottom_corner,
    cuComplex right_upper_corner, int *num_eigs)
@ stdcall -blocks cusolverSpZcsreigsHost(cusolverSpHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, cuDoubleComplex left_bottom_corner,
    cuDoubleComplex right_upper_corner, int *num_eigs)
@ stdcall -blocks cusolverSpXcsrsymrcmHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const int *csrRowPtrA, const int *csrColIndA, int *p)
@ stdcall -blocks cusolverSpXcsrsymmdqHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const int *csrRowPtrA, const int *csrColIndA, int *p)
@ stdcall -blocks cusolverSpXcsrsymamdHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const int *csrRowPtrA, const int *csrColIndA, int *p)
@ stdcall -since=9.0 -blocks cusolverSpXcsrmetisndHost(cusolverSpHandle_t handle, int n, int nnzA,
    cusparseMatDescr_t descrA, const int *csrRowPtrA, const int *csrColIndA, const int64_t *options, int *p)
@ stdcall -since=9.0 -blocks cusolverSpScsrzfdHost(cusolverSpHandle_t handle, int n, int nnz, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, int *P, int *numnz)
@ stdcall -since=9.0 -blocks cusolverSpDcsrzfdHost(cusolverSpHandle_t handle, int n, int nnz, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, int *P, int *numnz)
@ stdcall -since=9.0 -blocks cusolverSpCcsrzfdHost(cusolverSpHandle_t handle, int n, int nnz, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, int *P, int *numnz)
@ stdcall -since=9.0 -blocks cusolverSpZcsrzfdHost(cusolverSpHandle_t handle, int n, int nnz, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, int *P, int *numnz)
@ stdcall cusolverSpXcsrperm_bufferSizeHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const int *csrRowPtrA, const int *csrColIndA, const int *p, const int *q,
    out size_t *bufferSizeInBytes)
@ stdcall -blocks cusolverSpXcsrpermHost(cusolverSpHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
    int *csrRowPtrA, int *csrColIndA, const int *p, const int *q, int *map, void *pBuffer)
@ stdcall cusolverSpCreateCsrqrInfo(out csrqrInfo_t *info)
@ stdcall cusolverSpDestroyCsrqrInfo(csrqrInfo_t info)
@ stdcall -blocks cusolverSpXcsrqrAnalysisBatched(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const int *csrRowPtrA, const int *csrColIndA, csrqrInfo_t info)
@ stdcall -blocks cusolverSpScsrqrBufferInfoBatched(cusolverSpHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const float *csrVal, const int *csrRowPtr, const int *csrColInd, int batchSize,
    csrqrInfo_t info, size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpDcsrqrBufferInfoBatched(cusolverSpHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const double *csrVal, const int *csrRowPtr, const int *csrColInd, int batchSize,
    csrqrInfo_t info, size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpCcsrqrBufferInfoBatched(cusolverSpHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const cuComplex *csrVal, const int *csrRowPtr, const int *csrColInd, int batchSize,
    csrqrInfo_t info, size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpZcsrqrBufferInfoBatched(cusolverSpHandle_t handle, int m, int n, int nnz,
    cusparseMatDescr_t descrA, const cuDoubleComplex *csrVal, const int *csrRowPtr, const int *csrColInd, int batchSize,
    csrqrInfo_t info, size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpScsrqrsvBatched(cusolverSpHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, const float *b, float *x, int batchSize,
    csrqrInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpDcsrqrsvBatched(cusolverSpHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, const double *b, double *x, int batchSize,
    csrqrInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpCcsrqrsvBatched(cusolverSpHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const cuComplex *b, cuComplex *x,
    int batchSize, csrqrInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpZcsrqrsvBatched(cusolverSpHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, const cuDoubleComplex *b,
    cuDoubleComplex *x, int batchSize, csrqrInfo_t info, void *pBuffer)
@ stdcall cusolverSpCreateCsrluInfoHost(out csrluInfoHost_t *info)
@ stdcall cusolverSpDestroyCsrluInfoHost(csrluInfoHost_t info)
@ stdcall -blocks cusolverSpXcsrluAnalysisHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const int *csrRowPtrA, const int *csrColIndA, csrluInfoHost_t info)
@ stdcall -blocks cusolverSpScsrluBufferInfoHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrluInfoHost_t info,
    size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpDcsrluBufferInfoHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrluInfoHost_t info,
    size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpCcsrluBufferInfoHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrluInfoHost_t info,
    size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpZcsrluBufferInfoHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrluInfoHost_t info,
    size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpScsrluFactorHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrluInfoHost_t info, float pivot_threshold,
    void *pBuffer)
@ stdcall -blocks cusolverSpDcsrluFactorHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrluInfoHost_t info, double pivot_threshold,
    void *pBuffer)
@ stdcall -blocks cusolverSpCcsrluFactorHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrluInfoHost_t info, float pivot_threshold,
    void *pBuffer)
@ stdcall -blocks cusolverSpZcsrluFactorHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrluInfoHost_t info,
    double pivot_threshold, void *pBuffer)
@ stdcall -blocks cusolverSpScsrluZeroPivotHost(cusolverSpHandle_t handle, csrluInfoHost_t info, float tol,
    int *position)
@ stdcall -blocks cusolverSpDcsrluZeroPivotHost(cusolverSpHandle_t handle, csrluInfoHost_t info, double tol,
    int *position)
@ stdcall -blocks cusolverSpCcsrluZeroPivotHost(cusolverSpHandle_t handle, csrluInfoHost_t info, float tol,
    int *position)
@ stdcall -blocks cusolverSpZcsrluZeroPivotHost(cusolverSpHandle_t handle, csrluInfoHost_t info, double tol,
    int *position)
@ stdcall -blocks cusolverSpScsrluSolveHost(cusolverSpHandle_t handle, int n, const float *b, float *x,
    csrluInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpDcsrluSolveHost(cusolverSpHandle_t handle, int n, const double *b, double *x,
    csrluInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpCcsrluSolveHost(cusolverSpHandle_t handle, int n, const cuComplex *b, cuComplex *x,
    csrluInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpZcsrluSolveHost(cusolverSpHandle_t handle, int n, const cuDoubleComplex *b,
    cuDoubleComplex *x, csrluInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpXcsrluNnzHost(cusolverSpHandle_t handle, int *nnzLRef, int *nnzURef, csrluInfoHost_t info)
@ stdcall -blocks cusolverSpScsrluExtractHost(cusolverSpHandle_t handle, int *P, int *Q, cusparseMatDescr_t descrL,
    float *csrValL, int *csrRowPtrL, int *csrColIndL, cusparseMatDescr_t descrU, float *csrValU, int *csrRowPtrU,
    int *csrColIndU, csrluInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpDcsrluExtractHost(cusolverSpHandle_t handle, int *P, int *Q, cusparseMatDescr_t descrL,
    double *csrValL, int *csrRowPtrL, int *csrColIndL, cusparseMatDescr_t descrU, double *csrValU, int *csrRowPtrU,
    int *csrColIndU, csrluInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpCcsrluExtractHost(cusolverSpHandle_t handle, int *P, int *Q, cusparseMatDescr_t descrL,
    cuComplex *csrValL, int *csrRowPtrL, int *csrColIndL, cusparseMatDescr_t descrU, cuComplex *csrValU,
    int *csrRowPtrU, int *csrColIndU, csrluInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpZcsrluExtractHost(cusolverSpHandle_t handle, int *P, int *Q, cusparseMatDescr_t descrL,
    cuDoubleComplex *csrValL, int *csrRowPtrL, int *csrColIndL, cusparseMatDescr_t descrU, cuDoubleComplex *csrValU,
    int *csrRowPtrU, int *csrColIndU, csrluInfoHost_t info, void *pBuffer)
@ stdcall cusolverSpCreateCsrqrInfoHost(out csrqrInfoHost_t *info)
@ stdcall cusolverSpDestroyCsrqrInfoHost(csrqrInfoHost_t info)
@ stdcall -blocks cusolverSpXcsrqrAnalysisHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const int *csrRowPtrA, const int *csrColIndA, csrqrInfoHost_t info)
@ stdcall -blocks cusolverSpScsrqrBufferInfoHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrqrInfoHost_t info,
    size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpDcsrqrBufferInfoHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const double *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    csrqrInfoHost_t info, size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpCcsrqrBufferInfoHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    csrqrInfoHost_t info, size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpZcsrqrBufferInfoHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    csrqrInfoHost_t info, size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpScsrqrSetupHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, float mu,
    csrqrInfoHost_t info)
@ stdcall -blocks cusolverSpDcsrqrSetupHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, double mu,
    csrqrInfoHost_t info)
@ stdcall -blocks cusolverSpCcsrqrSetupHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, cuComplex mu,
    csrqrInfoHost_t info)
@ stdcall -blocks cusolverSpZcsrqrSetupHost(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    cuDoubleComplex mu, csrqrInfoHost_t info)
@ stdcall -blocks cusolverSpScsrqrFactorHost(cusolverSpHandle_t handle, int m, int n, int nnzA, float *b, float *x,
    csrqrInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpDcsrqrFactorHost(cusolverSpHandle_t handle, int m, int n, int nnzA, double *b, double *x,
    csrqrInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpCcsrqrFactorHost(cusolverSpHandle_t handle, int m, int n, int nnzA, cuComplex *b,
    cuComplex *x, csrqrInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpZcsrqrFactorHost(cusolverSpHandle_t handle, int m, int n, int nnzA, cuDoubleComplex *b,
    cuDoubleComplex *x, csrqrInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpScsrqrZeroPivotHost(cusolverSpHandle_t handle, csrqrInfoHost_t info, float tol,
    int *position)
@ stdcall -blocks cusolverSpDcsrqrZeroPivotHost(cusolverSpHandle_t handle, csrqrInfoHost_t info, double tol,
    int *position)
@ stdcall -blocks cusolverSpCcsrqrZeroPivotHost(cusolverSpHandle_t handle, csrqrInfoHost_t info, float tol,
    int *position)
@ stdcall -blocks cusolverSpZcsrqrZeroPivotHost(cusolverSpHandle_t handle, csrqrInfoHost_t info, double tol,
    int *position)
@ stdcall -blocks cusolverSpScsrqrSolveHost(cusolverSpHandle_t handle, int m, int n, float *b, float *x,
    csrqrInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpDcsrqrSolveHost(cusolverSpHandle_t handle, int m, int n, double *b, double *x,
    csrqrInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpCcsrqrSolveHost(cusolverSpHandle_t handle, int m, int n, cuComplex *b, cuComplex *x,
    csrqrInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpZcsrqrSolveHost(cusolverSpHandle_t handle, int m, int n, cuDoubleComplex *b,
    cuDoubleComplex *x, csrqrInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpXcsrqrAnalysis(cusolverSpHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
    const int *csrRowPtrA, const int *csrColIndA, csrqrInfo_t info)
@ stdcall -blocks cusolverSpScsrqrBufferInfo(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrqrInfo_t info,
    size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpDcsrqrBufferInfo(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrqrInfo_t info,
    size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpCcsrqrBufferInfo(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrqrInfo_t info,
    size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpZcsrqrBufferInfo(cusolverSpHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    csrqrInfo_t info, size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpScsrqrSetup(cusolverSpHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, float mu, csrqrInfo_t info)
@ stdcall -blocks cusolverSpDcsrqrSetup(cusolverSpHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, double mu, csrqrInfo_t info)
@ stdcall -blocks cusolverSpCcsrqrSetup(cusolverSpHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, cuComplex mu, csrqrInfo_t info)
@ stdcall -blocks cusolverSpZcsrqrSetup(cusolverSpHandle_t handle, int m, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, cuDoubleComplex mu, csrqrInfo_t info)
@ stdcall -blocks cusolverSpScsrqrFactor(cusolverSpHandle_t handle, int m, int n, int nnzA, float *b, float *x,
    csrqrInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpDcsrqrFactor(cusolverSpHandle_t handle, int m, int n, int nnzA, double *b, double *x,
    csrqrInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpCcsrqrFactor(cusolverSpHandle_t handle, int m, int n, int nnzA, cuComplex *b, cuComplex *x,
    csrqrInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpZcsrqrFactor(cusolverSpHandle_t handle, int m, int n, int nnzA, cuDoubleComplex *b,
    cuDoubleComplex *x, csrqrInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpScsrqrZeroPivot(cusolverSpHandle_t handle, csrqrInfo_t info, float tol, int *position)
@ stdcall -blocks cusolverSpDcsrqrZeroPivot(cusolverSpHandle_t handle, csrqrInfo_t info, double tol, int *position)
@ stdcall -blocks cusolverSpCcsrqrZeroPivot(cusolverSpHandle_t handle, csrqrInfo_t info, float tol, int *position)
@ stdcall -blocks cusolverSpZcsrqrZeroPivot(cusolverSpHandle_t handle, csrqrInfo_t info, double tol, int *position)
@ stdcall -blocks cusolverSpScsrqrSolve(cusolverSpHandle_t handle, int m, int n, float *b, float *x, csrqrInfo_t info,
    void *pBuffer)
@ stdcall -blocks cusolverSpDcsrqrSolve(cusolverSpHandle_t handle, int m, int n, double *b, double *x, csrqrInfo_t info,
    void *pBuffer)
@ stdcall -blocks cusolverSpCcsrqrSolve(cusolverSpHandle_t handle, int m, int n, cuComplex *b, cuComplex *x,
    csrqrInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpZcsrqrSolve(cusolverSpHandle_t handle, int m, int n, cuDoubleComplex *b, cuDoubleComplex *x,
    csrqrInfo_t info, void *pBuffer)
@ stdcall cusolverSpCreateCsrcholInfoHost(out csrcholInfoHost_t *info)
@ stdcall cusolverSpDestroyCsrcholInfoHost(csrcholInfoHost_t info)
@ stdcall -blocks cusolverSpXcsrcholAnalysisHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const int *csrRowPtrA, const int *csrColIndA, csrcholInfoHost_t info)
@ stdcall -blocks cusolverSpScsrcholBufferInfoHost(cusolverSpHandle_t handle, int n, int nnzA,
    cusparseMatDescr_t descrA, const float *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    csrcholInfoHost_t info, size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpDcsrcholBufferInfoHost(cusolverSpHandle_t handle, int n, int nnzA,
    cusparseMatDescr_t descrA, const double *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    csrcholInfoHost_t info, size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpCcsrcholBufferInfoHost(cusolverSpHandle_t handle, int n, int nnzA,
    cusparseMatDescr_t descrA, const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    csrcholInfoHost_t info, size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpZcsrcholBufferInfoHost(cusolverSpHandle_t handle, int n, int nnzA,
    cusparseMatDescr_t descrA, const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA,
    csrcholInfoHost_t info, size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpScsrcholFactorHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrcholInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpDcsrcholFactorHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrcholInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpCcsrcholFactorHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrcholInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpZcsrcholFactorHost(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrcholInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpScsrcholZeroPivotHost(cusolverSpHandle_t handle, csrcholInfoHost_t info, float tol,
    int *position)
@ stdcall -blocks cusolverSpDcsrcholZeroPivotHost(cusolverSpHandle_t handle, csrcholInfoHost_t info, double tol,
    int *position)
@ stdcall -blocks cusolverSpCcsrcholZeroPivotHost(cusolverSpHandle_t handle, csrcholInfoHost_t info, float tol,
    int *position)
@ stdcall -blocks cusolverSpZcsrcholZeroPivotHost(cusolverSpHandle_t handle, csrcholInfoHost_t info, double tol,
    int *position)
@ stdcall -blocks cusolverSpScsrcholSolveHost(cusolverSpHandle_t handle, int n, const float *b, float *x,
    csrcholInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpDcsrcholSolveHost(cusolverSpHandle_t handle, int n, const double *b, double *x,
    csrcholInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpCcsrcholSolveHost(cusolverSpHandle_t handle, int n, const cuComplex *b, cuComplex *x,
    csrcholInfoHost_t info, void *pBuffer)
@ stdcall -blocks cusolverSpZcsrcholSolveHost(cusolverSpHandle_t handle, int n, const cuDoubleComplex *b,
    cuDoubleComplex *x, csrcholInfoHost_t info, void *pBuffer)
@ stdcall cusolverSpCreateCsrcholInfo(out csrcholInfo_t *info)
@ stdcall cusolverSpDestroyCsrcholInfo(csrcholInfo_t info)
@ stdcall -blocks cusolverSpXcsrcholAnalysis(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const int *csrRowPtrA, const int *csrColIndA, csrcholInfo_t info)
@ stdcall -blocks cusolverSpScsrcholBufferInfo(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrcholInfo_t info, size_t *internalDataInBytes,
    size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpDcsrcholBufferInfo(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrcholInfo_t info,
    size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpCcsrcholBufferInfo(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrcholInfo_t info,
    size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpZcsrcholBufferInfo(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrcholInfo_t info,
    size_t *internalDataInBytes, size_t *workspaceInBytes)
@ stdcall -blocks cusolverSpScsrcholFactor(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const float *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrcholInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpDcsrcholFactor(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const double *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrcholInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpCcsrcholFactor(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrcholInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpZcsrcholFactor(cusolverSpHandle_t handle, int n, int nnzA, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrValA, const int *csrRowPtrA, const int *csrColIndA, csrcholInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpScsrcholZeroPivot(cusolverSpHandle_t handle, csrcholInfo_t info, float tol, int *position)
@ stdcall -blocks cusolverSpDcsrcholZeroPivot(cusolverSpHandle_t handle, csrcholInfo_t info, double tol, int *position)
@ stdcall -blocks cusolverSpCcsrcholZeroPivot(cusolverSpHandle_t handle, csrcholInfo_t info, float tol, int *position)
@ stdcall -blocks cusolverSpZcsrcholZeroPivot(cusolverSpHandle_t handle, csrcholInfo_t info, double tol, int *position)
@ stdcall -blocks cusolverSpScsrcholSolve(cusolverSpHandle_t handle, int n, const float *b, float *x,
    csrcholInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpDcsrcholSolve(cusolverSpHandle_t handle, int n, const double *b, double *x,
    csrcholInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpCcsrcholSolve(cusolverSpHandle_t handle, int n, const cuComplex *b, cuComplex *x,
    csrcholInfo_t info, void *pBuffer)
@ stdcall -blocks cusolverSpZcsrcholSolve(cusolverSpHandle_t handle, int n, const cuDoubleComplex *b,
    cuDoubleComplex *x, csrcholInfo_t info, void *pBuffer)
@ stdcall -since=10.1 -blocks cusolverSpScsrcholDiag(cusolverSpHandle_t handle, csrcholInfo_t info, float *diag)
@ stdcall -since=10.1 -blocks cusolverSpDcsrcholDiag(cusolverSpHandle_t handle, csrcholInfo_t info, double *diag)
@ stdcall -since=10.1 -blocks cusolverSpCcsrcholDiag(cusolverSpHandle_t handle, csrcholInfo_t info, float *diag)
@ stdcall -since=10.1 -blocks cusolverSpZcsrcholDiag(cusolverSpHandle_t handle, csrcholInfo_t info, double *diag)
@ stdcall -blocks -does=allocate cusolverRfCreate(out cusolverRfHandle_t *handle)
@ stdcall -blocks cusolverRfDestroy(cusolverRfHandle_t handle)
@ stdcall cusolverRfGetMatrixFormat(cusolverRfHandle_t handle, out cusolverRfMatrixFormat_t *format,
    out cusolverRfUnitDiagonal_t *diag)
@ stdcall cusolverRfSetMatrixFormat(cusolverRfHandle_t handle, cusolverRfMatrixFormat_t format,
    cusolverRfUnitDiagonal_t diag)
@ stdcall cusolverRfSetNumericProperties(cusolverRfHandle_t handle, double zero, double boost)
@ stdcall cusolverRfGetNumericProperties(cusolverRfHandle_t handle, double *zero, double *boost)
@ stdcall cusolverRfGetNumericBoostReport(cusolverRfHandle_t handle, out cusolverRfNumericBoostReport_t *report)
@ stdcall cusolverRfSetAlgs(cusolverRfHandle_t handle, cusolverRfFactorization_t factAlg,
    cusolverRfTriangularSolve_t solveAlg)
@ stdcall cusolverRfGetAlgs(cusolverRfHandle_t handle, out cusolverRfFactorization_t *factAlg,
    out cusolverRfTriangularSolve_t *solveAlg)
@ stdcall cusolverRfGetResetValuesFastMode(cusolverRfHandle_t handle, out cusolverRfResetValuesFastMode_t *fastMode)
@ stdcall cusolverRfSetResetValuesFastMode(cusolverRfHandle_t handle, cusolverRfResetValuesFastMode_t fastMode)
@ stdcall -blocks cusolverRfSetupHost(int n, int nnzA, int *h_csrRowPtrA, int *h_csrColIndA, double *h_csrValA,
    int nnzL, int *h_csrRowPtrL, int *h_csrColIndL, double *h_csrValL, int nnzU, int *h_csrRowPtrU, int *h_csrColIndU,
    double *h_csrValU, int *h_P, int *h_Q, cusolverRfHandle_t handle)
@ stdcall -blocks cusolverRfSetupDevice(int n, int nnzA, int *csrRowPtrA, int *csrColIndA, double *csrValA, int nnzL,
    int *csrRowPtrL, int *csrColIndL, double *csrValL, int nnzU, int *csrRowPtrU, int *csrColIndU, double *csrValU,
    int *P, int *Q, cusolverRfHandle_t handle)
@ stdcall -blocks cusolverRfResetValues(int n, int nnzA, int *csrRowPtrA, int *csrColIndA, double *csrValA, int *P,
    int *Q, cusolverRfHandle_t handle)
@ stdcall -blocks cusolverRfAnalyze(cusolverRfHandle_t handle)
@ stdcall -blocks cusolverRfRefactor(cusolverRfHandle_t handle)
@ stdcall -blocks cusolverRfAccessBundledFactorsDevice(cusolverRfHandle_t handle, int *nnzM, int **Mp, int **Mi,
    double **Mx)
@ stdcall -blocks cusolverRfExtractBundledFactorsHost(cusolverRfHandle_t handle, int *h_nnzM, int **h_Mp, int **h_Mi,
    double **h_Mx)
@ stdcall -blocks cusolverRfExtractSplitFactorsHost(cusolverRfHandle_t handle, int *h_nnzL, int **h_csrRowPtrL,
    int **h_csrColIndL, double **h_csrValL, int *h_nnzU, int **h_csrRowPtrU, int **h_csrColIndU, double **h_csrValU)
@ stdcall -blocks cusolverRfSolve(cusolverRfHandle_t handle, int *P, int *Q, int nrhs, double *Temp, int ldt,
    double *XF, int ldxf)
@ stdcall -blocks cusolverRfBatchSetupHost(int batchSize, int n, int nnzA, int *h_csrRowPtrA, int *h_csrColIndA,
    double **h_csrValA_array, int nnzL, int *h_csrRowPtrL, int *h_csrColIndL, double *h_csrValL, int nnzU,
    int *h_csrRowPtrU, int *h_csrColIndU, double *h_csrValU, int *h_P, int *h_Q, cusolverRfHandle_t handle)
@ stdcall -blocks cusolverRfBatchResetValues(int batchSize, int n, int nnzA, int *csrRowPtrA, int *csrColIndA,
    double **csrValA_array, int *P, int *Q, cusolverRfHandle_t handle)
@ stdcall -blocks cusolverRfBatchAnalyze(cusolverRfHandle_t handle)
@ stdcall -blocks cusolverRfBatchRefactor(cusolverRfHandle_t handle)
@ stdcall -blocks cusolverRfBatchSolve(cusolverRfHandle_t handle, int *P, int *Q, int nrhs, double *Temp, int ldt,
    double **XF_array, int ldxf)
@ stdcall -blocks cusolverRfBatchZeroPivot(cusolverRfHandle_t handle, int *position)
@ stdcall -since=11.0 -until=12.9 cusolverDnPotrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType computeType,
    size_t *workspaceInBytes)
@ stdcall -since=11.0 -until=12.9 -blocks cusolverDnPotrf(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, cudaDataType computeType,
    void *pBuffer, size_t workspaceInBytes, int *info)
@ stdcall -since=11.0 -until=12.9 -blocks cusolverDnPotrs(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasFillMode_t uplo, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void *A, int64_t lda,
    cudaDataType dataTypeB, void *B, int64_t ldb, int *info)
@ stdcall -since=11.0 -until=12.9 cusolverDnGeqrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    int64_t m, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType dataTypeTau, const void *tau,
    cudaDataType computeType, size_t *workspaceInBytes)
@ stdcall -since=11.0 -until=12.9 -blocks cusolverDnGeqrf(cusolverDnHandle_t handle, cusolverDnParams_t params,
    int64_t m, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, cudaDataType dataTypeTau, void *tau,
    cudaDataType computeType, void *pBuffer, size_t workspaceInBytes, int *info)
@ stdcall -since=11.0 -until=12.9 cusolverDnGetrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    int64_t m, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType computeType,
    size_t *workspaceInBytes)
@ stdcall -since=11.0 -until=12.9 -blocks cusolverDnGetrf(cusolverDnHandle_t handle, cusolverDnParams_t params,
    int64_t m, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, int64_t *ipiv, cudaDataType computeType,
    void *pBuffer, size_t workspaceInBytes, int *info)
@ stdcall -since=11.0 -until=12.9 -blocks cusolverDnGetrs(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cublasOperation_t trans, int64_t n, int64_t nrhs, cudaDataType dataTypeA, const void *A, int64_t lda,
    const int64_t *ipiv, cudaDataType dataTypeB, void *B, int64_t ldb, int *info)
@ stdcall -since=11.0 -until=12.9 cusolverDnSyevd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda,
    cudaDataType dataTypeW, const void *W, cudaDataType computeType, size_t *workspaceInBytes)
@ stdcall -since=11.0 -until=12.9 -blocks cusolverDnSyevd(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda,
    cudaDataType dataTypeW, void *W, cudaDataType computeType, void *pBuffer, size_t workspaceInBytes, int *info)
@ stdcall -since=11.0 -until=12.9 cusolverDnSyevdx_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA,
    const void *A, int64_t lda, void *vl, void *vu, int64_t il, int64_t iu, int64_t *h_meig, cudaDataType dataTypeW,
    const void *W, cudaDataType computeType, size_t *workspaceInBytes)
@ stdcall -since=11.0 -until=12.9 -blocks cusolverDnSyevdx(cusolverDnHandle_t handle, cusolverDnParams_t params,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *A,
    int64_t lda, void *vl, void *vu, int64_t il, int64_t iu, int64_t *meig64, cudaDataType dataTypeW, void *W,
    cudaDataType computeType, void *pBuffer, size_t workspaceInBytes, int *info)
@ stdcall -since=11.0 -until=12.9 cusolverDnGesvd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params,
    signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda,
    cudaDataType dataTypeS, const void *S, cudaDataType dataTypeU, const void *U, int64_t ldu, cudaDataType dataTypeVT,
    const void *VT, int64_t ldvt, cudaDataType computeType, size_t *workspaceInBytes)
@ stdcall -since=11.0 -until=12.9 -blocks cusolverDnGesvd(cusolverDnHandle_t handle, cusolverDnParams_t params,
    signed char jobu, signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda,
    cudaDataType dataTypeS, void *S, cudaDataType dataTypeU, void *U, int64_t ldu, cudaDataType dataTypeVT, void *VT,
    int64_t ldvt, cudaDataType computeType, void *pBuffer, size_t workspaceInBytes, int *info)
@ stdcall -since=10.2 -until=10.2 cusolverDnIRSParamsGetNiters(cusolverDnIRSParams_t params, cusolver_int_t *niters)
@ stdcall -since=10.2 -until=10.2 cusolverDnIRSParamsGetOuterNiters(cusolverDnIRSParams_t params,
    cusolver_int_t *outer_niters)
@ stdcall -since=10.1 -until=11.2 cusolverDnStrtri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo,
    cublasDiagType_t diag, int n, float *A, int lda, out int *lwork)
@ stdcall -since=10.1 -until=11.2 cusolverDnDtrtri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo,
    cublasDiagType_t diag, int n, double *A, int lda, out int *lwork)
@ stdcall -since=10.1 -until=11.2 cusolverDnCtrtri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo,
    cublasDiagType_t diag, int n, cuComplex *A, int lda, out int *lwork)
@ stdcall -since=10.1 -until=11.2 cusolverDnZtrtri_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo,
    cublasDiagType_t diag, int n, cuDoubleComplex *A, int lda, out int *lwork)
@ stdcall -since=10.1 -until=11.2 -blocks cusolverDnStrtri(cusolverDnHandle_t handle, cublasFillMode_t uplo,
    cublasDiagType_t diag, int n, float *A, int lda, float *work, int lwork, int *devInfo)
@ stdcall -since=10.1 -until=11.2 -blocks cusolverDnDtrtri(cusolverDnHandle_t handle, cublasFillMode_t uplo,
    cublasDiagType_t diag, int n, double *A, int lda, double *work, int lwork, int *devInfo)
@ stdcall -since=10.1 -until=11.2 -blocks cusolverDnCtrtri(cusolverDnHandle_t handle, cublasFillMode_t uplo,
    cublasDiagType_t diag, int n, cuComplex *A, int lda, cuComplex *work, int lwork, int *devInfo)
@ stdcall -since=10.1 -until=11.2 -blocks cusolverDnZtrtri(cusolverDnHandle_t handle, cublasFillMode_t uplo,
    cublasDiagType_t diag, int n, cuDoubleComplex *A, int lda, cuDoubleComplex *work, int lwork, int *devInfo)
@ stdcall -since=10.1 -until=11.2 cusolverDnSsytrs_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    int nrhs, const float *A, int lda, const int *ipiv, float *B, int ldb, out int *lwork)
@ stdcall -since=10.1 -until=11.2 cusolverDnDsytrs_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    int nrhs, const double *A, int lda, const int *ipiv, double *B, int ldb, out int *lwork)
@ stdcall -since=10.1 -until=11.2 cusolverDnCsytrs_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    int nrhs, const cuComplex *A, int lda, const int *ipiv, cuComplex *B, int ldb, out int *lwork)
@ stdcall -since=10.1 -until=11.2 cusolverDnZsytrs_bufferSize(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    int nrhs, const cuDoubleComplex *A, int lda, const int *ipiv, cuDoubleComplex *B, int ldb, out int *lwork)
@ stdcall -since=10.1 -until=11.2 -blocks cusolverDnSsytrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    int nrhs, const float *A, int lda, const int *ipiv, float *B, int ldb, float *work, int lwork, int *info)
@ stdcall -since=10.1 -until=11.2 -blocks cusolverDnDsytrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    int nrhs, const double *A, int lda, const int *ipiv, double *B, int ldb, double *work, int lwork, int *info)
@ stdcall -since=10.1 -until=11.2 -blocks cusolverDnCsytrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    int nrhs, const cuComplex *A, int lda, const int *ipiv, cuComplex *B, int ldb, cuComplex *work, int lwork,
    int *info)
@ stdcall -since=10.1 -until=11.2 -blocks cusolverDnZsytrs(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n,
    int nrhs, const cuDoubleComplex *A, int lda, const int *ipiv, cuDoubleComplex *B, int ldb, cuDoubleComplex *work,
    int lwork, int *info)
