# cuBLASLt. docs/spec.md gives the syntax.
# NVIDIA's DLL also exports hundreds of functions for cublas64_*.dll alone. No header declares them, and ours has no
# use for them.
# Descriptors have grown, but the Init calls tell the library how much room the program's header gave each.

title cuBLASLt
header cublasLt.h
toolkit cublasLt.h
status cublasStatus_t
unsupported CUBLAS_STATUS_NOT_SUPPORTED
unavailable CUBLAS_STATUS_NOT_INITIALIZED
exhausted CUBLAS_STATUS_ALLOC_FAILED
invalid CUBLAS_STATUS_INVALID_VALUE
explain CUBLAS_STATUS_NOT_INITIALIZED CUBLAS_STATUS_ARCH_MISMATCH

library -since=11.0 -until=11.8 libcublasLt.so.11
library -since=12.0 -until=12.9 libcublasLt.so.12
library -since=13.0 libcublasLt.so.13

dll -since=10.1 -until=10.2 cublasLt64_10 10.2.2
dll -since=11.0 -until=11.8 -number=111103 cublasLt64_11 11.11.3
dll -since=12.0 -until=12.9 -number=120902 cublasLt64_12 12.9.2
dll -since=13.0 -number=131100 cublasLt64_13 13.11.0

@ extern -until=12.9 NvOptimusEnablementCuda

@ stdcall -blocks -does=allocate cublasLtCreate(out cublasLtHandle_t *lightHandle)
@ stdcall -blocks cublasLtDestroy(cublasLtHandle_t lightHandle)
@ stdcall -since=11.5 -does=name const char *cublasLtGetStatusName(cublasStatus_t status)
@ stdcall -since=11.5 -does=name const char *cublasLtGetStatusString(cublasStatus_t status)
@ stdcall -does=version size_t cublasLtGetVersion()
@ stdcall size_t cublasLtGetCudartVersion()
@ stdcall -does=version cublasLtGetProperty(libraryPropertyType type, out int *value)
@ stdcall -since=11.8 cublasLtHeuristicsCacheGetCapacity(size_t *capacity)
@ stdcall -since=11.8 cublasLtHeuristicsCacheSetCapacity(size_t capacity)
@ stdcall -blocks cublasLtMatmul(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t computeDesc, const void *alpha,
    const void *A, cublasLtMatrixLayout_t Adesc, const void *B, cublasLtMatrixLayout_t Bdesc, const void *beta,
    const void *C, cublasLtMatrixLayout_t Cdesc, void *D, cublasLtMatrixLayout_t Ddesc,
    const cublasLtMatmulAlgo_t *algo, void *workspace, size_t workspaceSizeInBytes, cudaStream_t stream)
@ stdcall -blocks cublasLtMatrixTransform(cublasLtHandle_t lightHandle, cublasLtMatrixTransformDesc_t transformDesc,
    const void *alpha, const void *A, cublasLtMatrixLayout_t Adesc, const void *beta, const void *B,
    cublasLtMatrixLayout_t Bdesc, void *C, cublasLtMatrixLayout_t Cdesc, cudaStream_t stream)
@ stdcall -since=11.0 -blocks cublasLtMatrixLayoutInit_internal(cublasLtMatrixLayout_t matLayout, size_t size,
    cudaDataType type, uint64_t rows, uint64_t cols, int64_t ld)
@ stdcall -since=13.1 -blocks cublasLtGroupedMatrixLayoutInit_internal(cublasLtMatrixLayout_t matLayout, size_t size,
    cudaDataType type, int groupCount, const void *rows_array, const void *cols_array, const void *ld_array)
@ stdcall -blocks cublasLtMatrixLayoutCreate(out cublasLtMatrixLayout_t *matLayout, cudaDataType type, uint64_t rows,
    uint64_t cols, int64_t ld)
@ stdcall -since=13.1 -blocks cublasLtGroupedMatrixLayoutCreate(out cublasLtMatrixLayout_t *matLayout,
    cudaDataType type, int groupCount, const void *rows_array, const void *cols_array, const void *ld_array)
@ stdcall -blocks cublasLtMatrixLayoutDestroy(cublasLtMatrixLayout_t matLayout)
@ stdcall cublasLtMatrixLayoutSetAttribute(cublasLtMatrixLayout_t matLayout, cublasLtMatrixLayoutAttribute_t attr,
    const void *buf, size_t sizeInBytes)
@ stdcall cublasLtMatrixLayoutGetAttribute(cublasLtMatrixLayout_t matLayout, cublasLtMatrixLayoutAttribute_t attr,
    void *buf, size_t sizeInBytes, out size_t *sizeWritten)
@ stdcall -since=11.0 -blocks cublasLtMatmulDescInit_internal(cublasLtMatmulDesc_t matmulDesc, size_t size,
    cublasComputeType_t computeType, cudaDataType_t scaleType)
@ stdcall -until=10.2 -blocks cublasLtMatmulDescCreate(out cublasLtMatmulDesc_t *matmulDesc,
    cudaDataType computeType) emulate
@ stdcall -since=11.0 -blocks cublasLtMatmulDescCreate(out cublasLtMatmulDesc_t *matmulDesc,
    cublasComputeType_t computeType, cudaDataType_t scaleType)
@ stdcall -blocks cublasLtMatmulDescDestroy(cublasLtMatmulDesc_t matmulDesc)
@ stdcall -until=10.2 cublasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t matmulDesc,
    cublasLtMatmulDescAttributes_t attr, const void *buf, size_t sizeInBytes) emulate
@ stdcall -since=11.0 cublasLtMatmulDescSetAttribute(cublasLtMatmulDesc_t matmulDesc,
    cublasLtMatmulDescAttributes_t attr, const void *buf, size_t sizeInBytes)
@ stdcall -until=10.2 cublasLtMatmulDescGetAttribute(cublasLtMatmulDesc_t matmulDesc,
    cublasLtMatmulDescAttributes_t attr, void *buf, size_t sizeInBytes, out size_t *sizeWritten) emulate
@ stdcall -since=11.0 cublasLtMatmulDescGetAttribute(cublasLtMatmulDesc_t matmulDesc,
    cublasLtMatmulDescAttributes_t attr, void *buf, size_t sizeInBytes, out size_t *sizeWritten)
@ stdcall -since=11.0 -blocks cublasLtMatrixTransformDescInit_internal( cublasLtMatrixTransformDesc_t transformDesc,
    size_t size, cudaDataType scaleType)
@ stdcall -blocks cublasLtMatrixTransformDescCreate(out cublasLtMatrixTransformDesc_t *transformDesc,
    cudaDataType scaleType)
@ stdcall -blocks cublasLtMatrixTransformDescDestroy(cublasLtMatrixTransformDesc_t transformDesc)
@ stdcall cublasLtMatrixTransformDescSetAttribute(cublasLtMatrixTransformDesc_t transformDesc,
    cublasLtMatrixTransformDescAttributes_t attr, const void *buf, size_t sizeInBytes)
@ stdcall cublasLtMatrixTransformDescGetAttribute(cublasLtMatrixTransformDesc_t transformDesc,
    cublasLtMatrixTransformDescAttributes_t attr, void *buf, size_t sizeInBytes, out size_t *sizeWritten)
@ stdcall -since=13.0 -blocks cublasLtEmulationDescInit_internal(cublasLtEmulationDesc_t emulationDesc, size_t size)
@ stdcall -since=13.0 -blocks cublasLtEmulationDescCreate(out cublasLtEmulationDesc_t *emulationDesc)
@ stdcall -since=13.0 -blocks cublasLtEmulationDescDestroy(cublasLtEmulationDesc_t emulationDesc)
@ stdcall -since=13.0 cublasLtEmulationDescSetAttribute(cublasLtEmulationDesc_t emulationDesc,
    cublasLtEmulationDescAttributes_t attr, const void *buf, size_t sizeInBytes)
@ stdcall -since=13.0 cublasLtEmulationDescGetAttribute(cublasLtEmulationDesc_t emulationDesc,
    cublasLtEmulationDescAttributes_t attr, void *buf, size_t sizeInBytes, out size_t *sizeWritten)
@ stdcall -since=11.0 -blocks cublasLtMatmulPreferenceInit_internal(cublasLtMatmulPreference_t pref, size_t size)
@ stdcall -blocks cublasLtMatmulPreferenceCreate(out cublasLtMatmulPreference_t *pref)
@ stdcall -blocks cublasLtMatmulPreferenceDestroy(cublasLtMatmulPreference_t pref)
@ stdcall cublasLtMatmulPreferenceSetAttribute(cublasLtMatmulPreference_t pref,
    cublasLtMatmulPreferenceAttributes_t attr, const void *buf, size_t sizeInBytes)
@ stdcall cublasLtMatmulPreferenceGetAttribute(cublasLtMatmulPreference_t pref,
    cublasLtMatmulPreferenceAttributes_t attr, void *buf, size_t sizeInBytes, out size_t *sizeWritten)
@ stdcall cublasLtMatmulAlgoGetHeuristic(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t operationDesc,
    cublasLtMatrixLayout_t Adesc, cublasLtMatrixLayout_t Bdesc, cublasLtMatrixLayout_t Cdesc,
    cublasLtMatrixLayout_t Ddesc, cublasLtMatmulPreference_t preference, int requestedAlgoCount,
    cublasLtMatmulHeuristicResult_t *heuristicResultsArray, int *returnAlgoCount)
@ stdcall -since=13.5 cublasLtMatmulAlgoGetHeuristicForStream(cublasLtHandle_t lightHandle,
    cublasLtMatmulDesc_t operationDesc, cublasLtMatrixLayout_t Adesc, cublasLtMatrixLayout_t Bdesc,
    cublasLtMatrixLayout_t Cdesc, cublasLtMatrixLayout_t Ddesc, cublasLtMatmulPreference_t preference,
    int requestedAlgoCount, cublasLtMatmulHeuristicResult_t *heuristicResultsArray, int *returnAlgoCount,
    cudaStream_t stream)
@ stdcall -until=10.2 cublasLtMatmulAlgoGetIds(cublasLtHandle_t lightHandle, cudaDataType computeType,
    cudaDataType_t scaleType, cudaDataType_t Atype, cudaDataType_t Btype, cudaDataType_t Ctype, cudaDataType_t Dtype,
    int requestedAlgoCount, int *algoIdsArray, int *returnAlgoCount) emulate
@ stdcall -since=11.0 cublasLtMatmulAlgoGetIds(cublasLtHandle_t lightHandle, cublasComputeType_t computeType,
    cudaDataType_t scaleType, cudaDataType_t Atype, cudaDataType_t Btype, cudaDataType_t Ctype, cudaDataType_t Dtype,
    int requestedAlgoCount, int *algoIdsArray, int *returnAlgoCount)
@ stdcall -until=10.2 -blocks cublasLtMatmulAlgoInit(cublasLtHandle_t lightHandle, cudaDataType computeType,
    cudaDataType_t scaleType, cudaDataType_t Atype, cudaDataType_t Btype, cudaDataType_t Ctype, cudaDataType_t Dtype,
    int algoId, cublasLtMatmulAlgo_t *algo) emulate
@ stdcall -since=11.0 -blocks cublasLtMatmulAlgoInit(cublasLtHandle_t lightHandle, cublasComputeType_t computeType,
    cudaDataType_t scaleType, cudaDataType_t Atype, cudaDataType_t Btype, cudaDataType_t Ctype, cudaDataType_t Dtype,
    int algoId, cublasLtMatmulAlgo_t *algo)
@ stdcall -blocks cublasLtMatmulAlgoCheck(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t operationDesc,
    cublasLtMatrixLayout_t Adesc, cublasLtMatrixLayout_t Bdesc, cublasLtMatrixLayout_t Cdesc,
    cublasLtMatrixLayout_t Ddesc, const cublasLtMatmulAlgo_t *algo, cublasLtMatmulHeuristicResult_t *result)
@ stdcall -since=13.5 -blocks cublasLtMatmulAlgoCheckForStream(cublasLtHandle_t lightHandle,
    cublasLtMatmulDesc_t operationDesc, cublasLtMatrixLayout_t Adesc, cublasLtMatrixLayout_t Bdesc,
    cublasLtMatrixLayout_t Cdesc, cublasLtMatrixLayout_t Ddesc, const cublasLtMatmulAlgo_t *algo,
    cublasLtMatmulHeuristicResult_t *result, cudaStream_t stream)
@ stdcall cublasLtMatmulAlgoCapGetAttribute(const cublasLtMatmulAlgo_t *algo, cublasLtMatmulAlgoCapAttributes_t attr,
    void *buf, size_t sizeInBytes, out size_t *sizeWritten)
@ stdcall cublasLtMatmulAlgoConfigSetAttribute(cublasLtMatmulAlgo_t *algo, cublasLtMatmulAlgoConfigAttributes_t attr,
    const void *buf, size_t sizeInBytes)
@ stdcall cublasLtMatmulAlgoConfigGetAttribute(const cublasLtMatmulAlgo_t *algo,
    cublasLtMatmulAlgoConfigAttributes_t attr, void *buf, size_t sizeInBytes, out size_t *sizeWritten)
@ stdcall -since=11.1 cublasLtLoggerSetCallback(cublasLtLoggerCallback_t callback)
@ stdcall -since=11.1 cublasLtLoggerSetFile()
    unsupported "a Windows FILE cannot reach Linux code; use cublasLtLoggerOpenFile"
@ stdcall -since=11.1 -blocks cublasLtLoggerOpenFile(-as=unix_path text const char *logFile)
@ stdcall -since=11.1 cublasLtLoggerSetLevel(int level)
@ stdcall -since=11.1 cublasLtLoggerSetMask(int mask)
@ stdcall -since=11.1 -blocks cublasLtLoggerForceDisable()
