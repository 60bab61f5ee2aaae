# cuSPARSE. docs/spec.md gives the syntax.

title cuSPARSE
header cusparse.h
toolkit cusparse.h
status cusparseStatus_t
unsupported CUSPARSE_STATUS_NOT_SUPPORTED
unavailable CUSPARSE_STATUS_NOT_INITIALIZED
exhausted CUSPARSE_STATUS_ALLOC_FAILED
invalid CUSPARSE_STATUS_INVALID_VALUE
explain CUSPARSE_STATUS_NOT_INITIALIZED CUSPARSE_STATUS_ARCH_MISMATCH

library -since=11.0 -until=11.8 libcusparse.so.11
library -since=12.0 libcusparse.so.12

wheel 11.8 nvidia-cusparse-cu11==11.7.5.86 204 280 libcusparse.so.11
wheel -needs=nvidia-nvjitlink-cu12 12.9 nvidia-cusparse-cu12==12.5.10.65 366 487 libcusparse.so.12
wheel -needs=nvidia-nvjitlink 13.0 nvidia-cusparse==12.6.3.3 146 163 libcusparse.so.12
wheel -needs=nvidia-nvjitlink 13.5 nvidia-cusparse==12.9.8.2 118 136 libcusparse.so.12

dll -since=8.0 -until=8.0 cusparse64_80 8.0.0
dll -since=9.0 -until=9.0 cusparse64_90 9.0.0
dll -since=9.1 -until=9.1 cusparse64_91 9.1.0
dll -since=9.2 -until=9.2 cusparse64_92 9.2.0
dll -since=10.0 -until=10.0 cusparse64_100 10.0.0
dll -since=10.1 -until=10.2 cusparse64_10 10.3.1
dll -since=11.0 -until=11.8 cusparse64_11 11.7.5
dll -since=12.0 cusparse64_12 12.9.8

@ extern -until=12.9 NvOptimusEnablementCuda

@ stdcall -blocks -does=allocate cusparseCreate(out cusparseHandle_t *handle)
@ stdcall -blocks cusparseDestroy(cusparseHandle_t handle)
@ stdcall -does=version cusparseGetVersion(cusparseHandle_t handle, out int *version)
@ stdcall -does=version cusparseGetProperty(libraryPropertyType type, out int *value)
@ stdcall -since=10.1 -does=name const char *cusparseGetErrorName(cusparseStatus_t status)
@ stdcall -since=10.1 -does=name const char *cusparseGetErrorString(cusparseStatus_t status)
@ stdcall cusparseSetStream(cusparseHandle_t handle, cudaStream_t streamId)
@ stdcall cusparseGetStream(cusparseHandle_t handle, out cudaStream_t *streamId)
@ stdcall cusparseGetPointerMode(cusparseHandle_t handle, out cusparsePointerMode_t *mode)
@ stdcall cusparseSetPointerMode(cusparseHandle_t handle, cusparsePointerMode_t mode)
@ stdcall -since=11.5 cusparseLoggerSetCallback(cusparseLoggerCallback_t callback)
@ stdcall -since=11.5 cusparseLoggerSetFile()
    unsupported "a Windows FILE cannot reach Linux code; use cusparseLoggerOpenFile"
@ stdcall -since=11.5 -blocks cusparseLoggerOpenFile(-as=unix_path text const char *logFile)
@ stdcall -since=11.5 cusparseLoggerSetLevel(int level)
@ stdcall -since=11.5 cusparseLoggerSetMask(int mask)
@ stdcall -since=11.5 -blocks cusparseLoggerForceDisable()
@ stdcall cusparseCreateMatDescr(out cusparseMatDescr_t *descrA)
@ stdcall cusparseDestroyMatDescr(cusparseMatDescr_t descrA)
@ stdcall cusparseSetMatType(cusparseMatDescr_t descrA, cusparseMatrixType_t type)
@ stdcall cusparseMatrixType_t cusparseGetMatType(cusparseMatDescr_t descrA)
@ stdcall cusparseSetMatFillMode(cusparseMatDescr_t descrA, cusparseFillMode_t fillMode)
@ stdcall cusparseFillMode_t cusparseGetMatFillMode(cusparseMatDescr_t descrA)
@ stdcall cusparseSetMatDiagType(cusparseMatDescr_t descrA, cusparseDiagType_t diagType)
@ stdcall cusparseDiagType_t cusparseGetMatDiagType(cusparseMatDescr_t descrA)
@ stdcall cusparseSetMatIndexBase(cusparseMatDescr_t descrA, cusparseIndexBase_t base)
@ stdcall cusparseIndexBase_t cusparseGetMatIndexBase(cusparseMatDescr_t descrA)
@ stdcall cusparseCreateCsric02Info(out csric02Info_t *info)
@ stdcall cusparseDestroyCsric02Info(csric02Info_t info)
@ stdcall cusparseCreateBsric02Info(out bsric02Info_t *info)
@ stdcall cusparseDestroyBsric02Info(bsric02Info_t info)
@ stdcall cusparseCreateCsrilu02Info(out csrilu02Info_t *info)
@ stdcall cusparseDestroyCsrilu02Info(csrilu02Info_t info)
@ stdcall cusparseCreateBsrilu02Info(out bsrilu02Info_t *info)
@ stdcall cusparseDestroyBsrilu02Info(bsrilu02Info_t info)
@ stdcall cusparseCreateBsrsv2Info(out bsrsv2Info_t *info)
@ stdcall cusparseDestroyBsrsv2Info(bsrsv2Info_t info)
@ stdcall cusparseCreateBsrsm2Info(out bsrsm2Info_t *info)
@ stdcall cusparseDestroyBsrsm2Info(bsrsm2Info_t info)
@ stdcall cusparseCreateCsru2csrInfo(out csru2csrInfo_t *info)
@ stdcall cusparseDestroyCsru2csrInfo(csru2csrInfo_t info)
@ stdcall cusparseCreateColorInfo(out cusparseColorInfo_t *info)
@ stdcall cusparseDestroyColorInfo(cusparseColorInfo_t info)
@ stdcall -since=9.0 cusparseCreatePruneInfo(out pruneInfo_t *info)
@ stdcall -since=9.0 cusparseDestroyPruneInfo(pruneInfo_t info)
@ stdcall -blocks cusparseSgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const float *alpha,
    const float *A, int lda, int nnz, const float *xVal, const int *xInd, const float *beta, float *y,
    cusparseIndexBase_t idxBase, void *pBuffer)
@ stdcall cusparseSgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz,
    out int *pBufferSize)
@ stdcall -blocks cusparseDgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, const double *alpha,
    const double *A, int lda, int nnz, const double *xVal, const int *xInd, const double *beta, double *y,
    cusparseIndexBase_t idxBase, void *pBuffer)
@ stdcall cusparseDgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz,
    out int *pBufferSize)
@ stdcall -blocks cusparseCgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n,
    const cuComplex *alpha, const cuComplex *A, int lda, int nnz, const cuComplex *xVal, const int *xInd,
    const cuComplex *beta, cuComplex *y, cusparseIndexBase_t idxBase, void *pBuffer)
@ stdcall cusparseCgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz,
    out int *pBufferSize)
@ stdcall -blocks cusparseZgemvi(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, int nnz, const cuDoubleComplex *xVal,
    const int *xInd, const cuDoubleComplex *beta, cuDoubleComplex *y, cusparseIndexBase_t idxBase, void *pBuffer)
@ stdcall cusparseZgemvi_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz,
    out int *pBufferSize)
@ stdcall -blocks cusparseSbsrmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb,
    int nb, int nnzb, const float *alpha, cusparseMatDescr_t descrA, const float *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, const float *x, const float *beta, float *y)
@ stdcall -blocks cusparseDbsrmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb,
    int nb, int nnzb, const double *alpha, cusparseMatDescr_t descrA, const double *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, const double *x, const double *beta,
    double *y)
@ stdcall -blocks cusparseCbsrmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb,
    int nb, int nnzb, const cuComplex *alpha, cusparseMatDescr_t descrA, const cuComplex *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, const cuComplex *x, const cuComplex *beta,
    cuComplex *y)
@ stdcall -blocks cusparseZbsrmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA, int mb,
    int nb, int nnzb, const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, const cuDoubleComplex *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, const cuDoubleComplex *x,
    const cuDoubleComplex *beta, cuDoubleComplex *y)
@ stdcall -blocks cusparseSbsrxmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    int sizeOfMask, int mb, int nb, int nnzb, const float *alpha, cusparseMatDescr_t descrA, const float *bsrSortedValA,
    const int *bsrSortedMaskPtrA, const int *bsrSortedRowPtrA, const int *bsrSortedEndPtrA, const int *bsrSortedColIndA,
    int blockDim, const float *x, const float *beta, float *y)
@ stdcall -blocks cusparseDbsrxmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    int sizeOfMask, int mb, int nb, int nnzb, const double *alpha, cusparseMatDescr_t descrA,
    const double *bsrSortedValA, const int *bsrSortedMaskPtrA, const int *bsrSortedRowPtrA, const int *bsrSortedEndPtrA,
    const int *bsrSortedColIndA, int blockDim, const double *x, const double *beta, double *y)
@ stdcall -blocks cusparseCbsrxmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    int sizeOfMask, int mb, int nb, int nnzb, const cuComplex *alpha, cusparseMatDescr_t descrA,
    const cuComplex *bsrSortedValA, const int *bsrSortedMaskPtrA, const int *bsrSortedRowPtrA,
    const int *bsrSortedEndPtrA, const int *bsrSortedColIndA, int blockDim, const cuComplex *x, const cuComplex *beta,
    cuComplex *y)
@ stdcall -blocks cusparseZbsrxmv(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    int sizeOfMask, int mb, int nb, int nnzb, const cuDoubleComplex *alpha, cusparseMatDescr_t descrA,
    const cuDoubleComplex *bsrSortedValA, const int *bsrSortedMaskPtrA, const int *bsrSortedRowPtrA,
    const int *bsrSortedEndPtrA, const int *bsrSortedColIndA, int blockDim, const cuDoubleComplex *x,
    const cuDoubleComplex *beta, cuDoubleComplex *y)
@ stdcall -blocks cusparseXbsrsv2_zeroPivot(cusparseHandle_t handle, bsrsv2Info_t info, int *position)
@ stdcall cusparseSbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    int mb, int nnzb, cusparseMatDescr_t descrA, float *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, out int *pBufferSizeInBytes)
@ stdcall cusparseDbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    int mb, int nnzb, cusparseMatDescr_t descrA, double *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, out int *pBufferSizeInBytes)
@ stdcall cusparseCbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    int mb, int nnzb, cusparseMatDescr_t descrA, cuComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, out int *pBufferSizeInBytes)
@ stdcall cusparseZbsrsv2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    int mb, int nnzb, cusparseMatDescr_t descrA, cuDoubleComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, out int *pBufferSizeInBytes)
@ stdcall -until=10.0 cusparseSbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, int mb, int nnzb, cusparseMatDescr_t descrA, float *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockSize, bsrsv2Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseDbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, int mb, int nnzb, cusparseMatDescr_t descrA, double *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockSize, bsrsv2Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseCbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, int mb, int nnzb, cusparseMatDescr_t descrA, cuComplex *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockSize, bsrsv2Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseZbsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, int mb, int nnzb, cusparseMatDescr_t descrA, cuDoubleComplex *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockSize, bsrsv2Info_t info, out size_t *pBufferSize)
@ stdcall -blocks cusparseSbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, int mb, int nnzb, cusparseMatDescr_t descrA, const float *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseDbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, int mb, int nnzb, cusparseMatDescr_t descrA, const double *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseCbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, int mb, int nnzb, cusparseMatDescr_t descrA, const cuComplex *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseZbsrsv2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, int mb, int nnzb, cusparseMatDescr_t descrA, const cuDoubleComplex *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseSbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    int mb, int nnzb, const float *alpha, cusparseMatDescr_t descrA, const float *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const float *f, float *x,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseDbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    int mb, int nnzb, const double *alpha, cusparseMatDescr_t descrA, const double *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const double *f,
    double *x, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseCbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    int mb, int nnzb, const cuComplex *alpha, cusparseMatDescr_t descrA, const cuComplex *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const cuComplex *f,
    cuComplex *x, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseZbsrsv2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    int mb, int nnzb, const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, const cuDoubleComplex *bsrSortedValA,
    const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockDim, bsrsv2Info_t info, const cuDoubleComplex *f,
    cuDoubleComplex *x, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseSbsrmm(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const float *alpha, cusparseMatDescr_t descrA,
    const float *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockSize, const float *B,
    int ldb, const float *beta, float *C, int ldc)
@ stdcall -blocks cusparseDbsrmm(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const double *alpha, cusparseMatDescr_t descrA,
    const double *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockSize,
    const double *B, int ldb, const double *beta, double *C, int ldc)
@ stdcall -blocks cusparseCbsrmm(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const cuComplex *alpha, cusparseMatDescr_t descrA,
    const cuComplex *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int blockSize,
    const cuComplex *B, int ldb, const cuComplex *beta, cuComplex *C, int ldc)
@ stdcall -blocks cusparseZbsrmm(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    cusparseOperation_t transB, int mb, int n, int kb, int nnzb, const cuDoubleComplex *alpha,
    cusparseMatDescr_t descrA, const cuDoubleComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockSize, const cuDoubleComplex *B, int ldb, const cuDoubleComplex *beta,
    cuDoubleComplex *C, int ldc)
@ stdcall -blocks cusparseXbsrsm2_zeroPivot(cusparseHandle_t handle, bsrsm2Info_t info, int *position)
@ stdcall cusparseSbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    cusparseOperation_t transXY, int mb, int n, int nnzb, cusparseMatDescr_t descrA, float *bsrSortedVal,
    const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize, bsrsm2Info_t info,
    out int *pBufferSizeInBytes)
@ stdcall cusparseDbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    cusparseOperation_t transXY, int mb, int n, int nnzb, cusparseMatDescr_t descrA, double *bsrSortedVal,
    const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize, bsrsm2Info_t info,
    out int *pBufferSizeInBytes)
@ stdcall cusparseCbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    cusparseOperation_t transXY, int mb, int n, int nnzb, cusparseMatDescr_t descrA, cuComplex *bsrSortedVal,
    const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize, bsrsm2Info_t info,
    out int *pBufferSizeInBytes)
@ stdcall cusparseZbsrsm2_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    cusparseOperation_t transXY, int mb, int n, int nnzb, cusparseMatDescr_t descrA, cuDoubleComplex *bsrSortedVal,
    const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize, bsrsm2Info_t info,
    out int *pBufferSizeInBytes)
@ stdcall -until=10.0 cusparseSbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, cusparseMatDescr_t descrA,
    float *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize, bsrsm2Info_t info,
    out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseDbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, cusparseMatDescr_t descrA,
    double *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize, bsrsm2Info_t info,
    out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseCbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, cusparseMatDescr_t descrA,
    cuComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize, bsrsm2Info_t info,
    out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseZbsrsm2_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, cusparseOperation_t transB, int mb, int n, int nnzb, cusparseMatDescr_t descrA,
    cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize,
    bsrsm2Info_t info, out size_t *pBufferSize)
@ stdcall -blocks cusparseSbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, cusparseMatDescr_t descrA,
    const float *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize, bsrsm2Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseDbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, cusparseMatDescr_t descrA,
    const double *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize,
    bsrsm2Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseCbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, cusparseMatDescr_t descrA,
    const cuComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize,
    bsrsm2Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseZbsrsm2_analysis(cusparseHandle_t handle, cusparseDirection_t dirA,
    cusparseOperation_t transA, cusparseOperation_t transXY, int mb, int n, int nnzb, cusparseMatDescr_t descrA,
    const cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize,
    bsrsm2Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseSbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    cusparseOperation_t transXY, int mb, int n, int nnzb, const float *alpha, cusparseMatDescr_t descrA,
    const float *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize, bsrsm2Info_t info,
    const float *B, int ldb, float *X, int ldx, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseDbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    cusparseOperation_t transXY, int mb, int n, int nnzb, const double *alpha, cusparseMatDescr_t descrA,
    const double *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize,
    bsrsm2Info_t info, const double *B, int ldb, double *X, int ldx, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseCbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    cusparseOperation_t transXY, int mb, int n, int nnzb, const cuComplex *alpha, cusparseMatDescr_t descrA,
    const cuComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize,
    bsrsm2Info_t info, const cuComplex *B, int ldb, cuComplex *X, int ldx, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseZbsrsm2_solve(cusparseHandle_t handle, cusparseDirection_t dirA, cusparseOperation_t transA,
    cusparseOperation_t transXY, int mb, int n, int nnzb, const cuDoubleComplex *alpha, cusparseMatDescr_t descrA,
    const cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int blockSize,
    bsrsm2Info_t info, const cuDoubleComplex *B, int ldb, cuDoubleComplex *X, int ldx, cusparseSolvePolicy_t policy,
    void *pBuffer)
@ stdcall -blocks cusparseScsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enable_boost,
    double *tol, float *boost_val)
@ stdcall -blocks cusparseDcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enable_boost,
    double *tol, double *boost_val)
@ stdcall -blocks cusparseCcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enable_boost,
    double *tol, cuComplex *boost_val)
@ stdcall -blocks cusparseZcsrilu02_numericBoost(cusparseHandle_t handle, csrilu02Info_t info, int enable_boost,
    double *tol, cuDoubleComplex *boost_val)
@ stdcall -blocks cusparseXcsrilu02_zeroPivot(cusparseHandle_t handle, csrilu02Info_t info, int *position)
@ stdcall cusparseScsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info,
    out int *pBufferSizeInBytes)
@ stdcall cusparseDcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info,
    out int *pBufferSizeInBytes)
@ stdcall cusparseCcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info,
    out int *pBufferSizeInBytes)
@ stdcall cusparseZcsrilu02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info,
    out int *pBufferSizeInBytes)
@ stdcall -until=10.0 cusparseScsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descrA, float *csrSortedVal, const int *csrSortedRowPtr, const int *csrSortedColInd,
    csrilu02Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseDcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descrA, double *csrSortedVal, const int *csrSortedRowPtr, const int *csrSortedColInd,
    csrilu02Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseCcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descrA, cuComplex *csrSortedVal, const int *csrSortedRowPtr, const int *csrSortedColInd,
    csrilu02Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseZcsrilu02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz,
    cusparseMatDescr_t descrA, cuDoubleComplex *csrSortedVal, const int *csrSortedRowPtr, const int *csrSortedColInd,
    csrilu02Info_t info, out size_t *pBufferSize)
@ stdcall -blocks cusparseScsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseDcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseCcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseZcsrilu02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseScsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    float *csrSortedValA_valM, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseDcsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    double *csrSortedValA_valM, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseCcsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    cuComplex *csrSortedValA_valM, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseZcsrilu02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    cuDoubleComplex *csrSortedValA_valM, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrilu02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseSbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost,
    double *tol, float *boost_val)
@ stdcall -blocks cusparseDbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost,
    double *tol, double *boost_val)
@ stdcall -blocks cusparseCbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost,
    double *tol, cuComplex *boost_val)
@ stdcall -blocks cusparseZbsrilu02_numericBoost(cusparseHandle_t handle, bsrilu02Info_t info, int enable_boost,
    double *tol, cuDoubleComplex *boost_val)
@ stdcall -blocks cusparseXbsrilu02_zeroPivot(cusparseHandle_t handle, bsrilu02Info_t info, int *position)
@ stdcall cusparseSbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, float *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsrilu02Info_t info, out int *pBufferSizeInBytes)
@ stdcall cusparseDbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, double *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsrilu02Info_t info, out int *pBufferSizeInBytes)
@ stdcall cusparseCbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, cuComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsrilu02Info_t info, out int *pBufferSizeInBytes)
@ stdcall cusparseZbsrilu02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsrilu02Info_t info, out int *pBufferSizeInBytes)
@ stdcall -until=10.0 cusparseSbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb,
    int nnzb, cusparseMatDescr_t descrA, float *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockSize, bsrilu02Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseDbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb,
    int nnzb, cusparseMatDescr_t descrA, double *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockSize, bsrilu02Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseCbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb,
    int nnzb, cusparseMatDescr_t descrA, cuComplex *bsrSortedVal, const int *bsrSortedRowPtr,
    const int *bsrSortedColInd, int blockSize, bsrilu02Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseZbsrilu02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb,
    int nnzb, cusparseMatDescr_t descrA, cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr,
    const int *bsrSortedColInd, int blockSize, bsrilu02Info_t info, out size_t *pBufferSize)
@ stdcall -blocks cusparseSbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, float *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseDbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, double *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseCbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, cuComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseZbsrilu02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseSbsrilu02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, float *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseDbsrilu02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, double *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseCbsrilu02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, cuComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseZbsrilu02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsrilu02Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseXcsric02_zeroPivot(cusparseHandle_t handle, csric02Info_t info, int *position)
@ stdcall cusparseScsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info,
    out int *pBufferSizeInBytes)
@ stdcall cusparseDcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info,
    out int *pBufferSizeInBytes)
@ stdcall cusparseCcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info,
    out int *pBufferSizeInBytes)
@ stdcall cusparseZcsric02_bufferSize(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info,
    out int *pBufferSizeInBytes)
@ stdcall -until=10.0 cusparseScsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    float *csrSortedVal, const int *csrSortedRowPtr, const int *csrSortedColInd, csric02Info_t info,
    out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseDcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    double *csrSortedVal, const int *csrSortedRowPtr, const int *csrSortedColInd, csric02Info_t info,
    out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseCcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    cuComplex *csrSortedVal, const int *csrSortedRowPtr, const int *csrSortedColInd, csric02Info_t info,
    out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseZcsric02_bufferSizeExt(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    cuDoubleComplex *csrSortedVal, const int *csrSortedRowPtr, const int *csrSortedColInd, csric02Info_t info,
    out size_t *pBufferSize)
@ stdcall -blocks cusparseScsric02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseDcsric02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseCcsric02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseZcsric02_analysis(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseScsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    float *csrSortedValA_valM, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseDcsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    double *csrSortedValA_valM, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseCcsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    cuComplex *csrSortedValA_valM, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseZcsric02(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    cuDoubleComplex *csrSortedValA_valM, const int *csrSortedRowPtrA, const int *csrSortedColIndA, csric02Info_t info,
    cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseXbsric02_zeroPivot(cusparseHandle_t handle, bsric02Info_t info, int *position)
@ stdcall cusparseSbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, float *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsric02Info_t info, out int *pBufferSizeInBytes)
@ stdcall cusparseDbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, double *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsric02Info_t info, out int *pBufferSizeInBytes)
@ stdcall cusparseCbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, cuComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsric02Info_t info, out int *pBufferSizeInBytes)
@ stdcall cusparseZbsric02_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsric02Info_t info, out int *pBufferSizeInBytes)
@ stdcall -until=10.0 cusparseSbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb,
    int nnzb, cusparseMatDescr_t descrA, float *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockSize, bsric02Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseDbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb,
    int nnzb, cusparseMatDescr_t descrA, double *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockSize, bsric02Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseCbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb,
    int nnzb, cusparseMatDescr_t descrA, cuComplex *bsrSortedVal, const int *bsrSortedRowPtr,
    const int *bsrSortedColInd, int blockSize, bsric02Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseZbsric02_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb,
    int nnzb, cusparseMatDescr_t descrA, cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr,
    const int *bsrSortedColInd, int blockSize, bsric02Info_t info, out size_t *pBufferSize)
@ stdcall -blocks cusparseSbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, const float *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void *pInputBuffer)
@ stdcall -blocks cusparseDbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, const double *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void *pInputBuffer)
@ stdcall -blocks cusparseCbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, const cuComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void *pInputBuffer)
@ stdcall -blocks cusparseZbsric02_analysis(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, const cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr,
    const int *bsrSortedColInd, int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void *pInputBuffer)
@ stdcall -blocks cusparseSbsric02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, float *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseDbsric02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, double *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseCbsric02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, cuComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -blocks cusparseZbsric02(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nnzb,
    cusparseMatDescr_t descrA, cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd,
    int blockDim, bsric02Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -since=9.0 cusparseSgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float *dl,
    const float *d, const float *du, const float *B, int ldb, out size_t *bufferSizeInBytes)
@ stdcall -since=9.0 cusparseDgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double *dl,
    const double *d, const double *du, const double *B, int ldb, out size_t *bufferSizeInBytes)
@ stdcall -since=9.0 cusparseCgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuComplex *dl,
    const cuComplex *d, const cuComplex *du, const cuComplex *B, int ldb, out size_t *bufferSizeInBytes)
@ stdcall -since=9.0 cusparseZgtsv2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuDoubleComplex *dl,
    const cuDoubleComplex *d, const cuDoubleComplex *du, const cuDoubleComplex *B, int ldb,
    out size_t *bufferSizeInBytes)
@ stdcall -since=9.0 -blocks cusparseSgtsv2(cusparseHandle_t handle, int m, int n, const float *dl, const float *d,
    const float *du, float *B, int ldb, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseDgtsv2(cusparseHandle_t handle, int m, int n, const double *dl, const double *d,
    const double *du, double *B, int ldb, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseCgtsv2(cusparseHandle_t handle, int m, int n, const cuComplex *dl,
    const cuComplex *d, const cuComplex *du, cuComplex *B, int ldb, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseZgtsv2(cusparseHandle_t handle, int m, int n, const cuDoubleComplex *dl,
    const cuDoubleComplex *d, const cuDoubleComplex *du, cuDoubleComplex *B, int ldb, void *pBuffer)
@ stdcall -since=9.0 cusparseSgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float *dl,
    const float *d, const float *du, const float *B, int ldb, out size_t *bufferSizeInBytes)
@ stdcall -since=9.0 cusparseDgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double *dl,
    const double *d, const double *du, const double *B, int ldb, out size_t *bufferSizeInBytes)
@ stdcall -since=9.0 cusparseCgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuComplex *dl,
    const cuComplex *d, const cuComplex *du, const cuComplex *B, int ldb, out size_t *bufferSizeInBytes)
@ stdcall -since=9.0 cusparseZgtsv2_nopivot_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const cuDoubleComplex *dl, const cuDoubleComplex *d, const cuDoubleComplex *du, const cuDoubleComplex *B, int ldb,
    out size_t *bufferSizeInBytes)
@ stdcall -since=9.0 -blocks cusparseSgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const float *dl,
    const float *d, const float *du, float *B, int ldb, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseDgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const double *dl,
    const double *d, const double *du, double *B, int ldb, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseCgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const cuComplex *dl,
    const cuComplex *d, const cuComplex *du, cuComplex *B, int ldb, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseZgtsv2_nopivot(cusparseHandle_t handle, int m, int n, const cuDoubleComplex *dl,
    const cuDoubleComplex *d, const cuDoubleComplex *du, cuDoubleComplex *B, int ldb, void *pBuffer)
@ stdcall -since=9.0 cusparseSgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const float *dl,
    const float *d, const float *du, const float *x, int batchCount, int batchStride, out size_t *bufferSizeInBytes)
@ stdcall -since=9.0 cusparseDgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const double *dl,
    const double *d, const double *du, const double *x, int batchCount, int batchStride, out size_t *bufferSizeInBytes)
@ stdcall -since=9.0 cusparseCgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const cuComplex *dl,
    const cuComplex *d, const cuComplex *du, const cuComplex *x, int batchCount, int batchStride,
    out size_t *bufferSizeInBytes)
@ stdcall -since=9.0 cusparseZgtsv2StridedBatch_bufferSizeExt(cusparseHandle_t handle, int m, const cuDoubleComplex *dl,
    const cuDoubleComplex *d, const cuDoubleComplex *du, const cuDoubleComplex *x, int batchCount, int batchStride,
    out size_t *bufferSizeInBytes)
@ stdcall -since=9.0 -blocks cusparseSgtsv2StridedBatch(cusparseHandle_t handle, int m, const float *dl, const float *d,
    const float *du, float *x, int batchCount, int batchStride, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseDgtsv2StridedBatch(cusparseHandle_t handle, int m, const double *dl,
    const double *d, const double *du, double *x, int batchCount, int batchStride, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseCgtsv2StridedBatch(cusparseHandle_t handle, int m, const cuComplex *dl,
    const cuComplex *d, const cuComplex *du, cuComplex *x, int batchCount, int batchStride, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseZgtsv2StridedBatch(cusparseHandle_t handle, int m, const cuDoubleComplex *dl,
    const cuDoubleComplex *d, const cuDoubleComplex *du, cuDoubleComplex *x, int batchCount, int batchStride,
    void *pBuffer)
@ stdcall -since=9.1 cusparseSgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m,
    const float *dl, const float *d, const float *du, const float *x, int batchCount, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 cusparseDgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m,
    const double *dl, const double *d, const double *du, const double *x, int batchCount,
    out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 cusparseCgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m,
    const cuComplex *dl, const cuComplex *d, const cuComplex *du, const cuComplex *x, int batchCount,
    out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 cusparseZgtsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m,
    const cuDoubleComplex *dl, const cuDoubleComplex *d, const cuDoubleComplex *du, const cuDoubleComplex *x,
    int batchCount, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 -blocks cusparseSgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, float *dl,
    float *d, float *du, float *x, int batchCount, void *pBuffer)
@ stdcall -since=9.1 -blocks cusparseDgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, double *dl,
    double *d, double *du, double *x, int batchCount, void *pBuffer)
@ stdcall -since=9.1 -blocks cusparseCgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuComplex *dl,
    cuComplex *d, cuComplex *du, cuComplex *x, int batchCount, void *pBuffer)
@ stdcall -since=9.1 -blocks cusparseZgtsvInterleavedBatch(cusparseHandle_t handle, int algo, int m,
    cuDoubleComplex *dl, cuDoubleComplex *d, cuDoubleComplex *du, cuDoubleComplex *x, int batchCount, void *pBuffer)
@ stdcall -since=9.1 cusparseSgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m,
    const float *ds, const float *dl, const float *d, const float *du, const float *dw, const float *x, int batchCount,
    out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 cusparseDgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m,
    const double *ds, const double *dl, const double *d, const double *du, const double *dw, const double *x,
    int batchCount, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 cusparseCgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m,
    const cuComplex *ds, const cuComplex *dl, const cuComplex *d, const cuComplex *du, const cuComplex *dw,
    const cuComplex *x, int batchCount, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 cusparseZgpsvInterleavedBatch_bufferSizeExt(cusparseHandle_t handle, int algo, int m,
    const cuDoubleComplex *ds, const cuDoubleComplex *dl, const cuDoubleComplex *d, const cuDoubleComplex *du,
    const cuDoubleComplex *dw, const cuDoubleComplex *x, int batchCount, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 -blocks cusparseSgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, float *ds,
    float *dl, float *d, float *du, float *dw, float *x, int batchCount, void *pBuffer)
@ stdcall -since=9.1 -blocks cusparseDgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, double *ds,
    double *dl, double *d, double *du, double *dw, double *x, int batchCount, void *pBuffer)
@ stdcall -since=9.1 -blocks cusparseCgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m, cuComplex *ds,
    cuComplex *dl, cuComplex *d, cuComplex *du, cuComplex *dw, cuComplex *x, int batchCount, void *pBuffer)
@ stdcall -since=9.1 -blocks cusparseZgpsvInterleavedBatch(cusparseHandle_t handle, int algo, int m,
    cuDoubleComplex *ds, cuDoubleComplex *dl, cuDoubleComplex *d, cuDoubleComplex *du, cuDoubleComplex *dw,
    cuDoubleComplex *x, int batchCount, void *pBuffer)
@ stdcall -since=9.1 cusparseScsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float *alpha,
    cusparseMatDescr_t descrA, int nnzA, const float *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const float *beta, cusparseMatDescr_t descrB, int nnzB, const float *csrSortedValB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, cusparseMatDescr_t descrC, const float *csrSortedValC,
    const int *csrSortedRowPtrC, const int *csrSortedColIndC, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 cusparseDcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double *alpha,
    cusparseMatDescr_t descrA, int nnzA, const double *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const double *beta, cusparseMatDescr_t descrB, int nnzB, const double *csrSortedValB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, cusparseMatDescr_t descrC, const double *csrSortedValC,
    const int *csrSortedRowPtrC, const int *csrSortedColIndC, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 cusparseCcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n, const cuComplex *alpha,
    cusparseMatDescr_t descrA, int nnzA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const cuComplex *beta, cusparseMatDescr_t descrB, int nnzB,
    const cuComplex *csrSortedValB, const int *csrSortedRowPtrB, const int *csrSortedColIndB, cusparseMatDescr_t descrC,
    const cuComplex *csrSortedValC, const int *csrSortedRowPtrC, const int *csrSortedColIndC,
    out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 cusparseZcsrgeam2_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, const cuDoubleComplex *beta, cusparseMatDescr_t descrB,
    int nnzB, const cuDoubleComplex *csrSortedValB, const int *csrSortedRowPtrB, const int *csrSortedColIndB,
    cusparseMatDescr_t descrC, const cuDoubleComplex *csrSortedValC, const int *csrSortedRowPtrC,
    const int *csrSortedColIndC, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 -blocks cusparseXcsrgeam2Nnz(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    int nnzA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseMatDescr_t descrB, int nnzB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, cusparseMatDescr_t descrC, int *csrSortedRowPtrC,
    int *nnzTotalDevHostPtr, void *workspace)
@ stdcall -since=9.1 -blocks cusparseScsrgeam2(cusparseHandle_t handle, int m, int n, const float *alpha,
    cusparseMatDescr_t descrA, int nnzA, const float *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const float *beta, cusparseMatDescr_t descrB, int nnzB, const float *csrSortedValB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, cusparseMatDescr_t descrC, float *csrSortedValC,
    int *csrSortedRowPtrC, int *csrSortedColIndC, void *pBuffer)
@ stdcall -since=9.1 -blocks cusparseDcsrgeam2(cusparseHandle_t handle, int m, int n, const double *alpha,
    cusparseMatDescr_t descrA, int nnzA, const double *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const double *beta, cusparseMatDescr_t descrB, int nnzB, const double *csrSortedValB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, cusparseMatDescr_t descrC, double *csrSortedValC,
    int *csrSortedRowPtrC, int *csrSortedColIndC, void *pBuffer)
@ stdcall -since=9.1 -blocks cusparseCcsrgeam2(cusparseHandle_t handle, int m, int n, const cuComplex *alpha,
    cusparseMatDescr_t descrA, int nnzA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const cuComplex *beta, cusparseMatDescr_t descrB, int nnzB,
    const cuComplex *csrSortedValB, const int *csrSortedRowPtrB, const int *csrSortedColIndB, cusparseMatDescr_t descrC,
    cuComplex *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC, void *pBuffer)
@ stdcall -since=9.1 -blocks cusparseZcsrgeam2(cusparseHandle_t handle, int m, int n, const cuDoubleComplex *alpha,
    cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const cuDoubleComplex *beta, cusparseMatDescr_t descrB, int nnzB,
    const cuDoubleComplex *csrSortedValB, const int *csrSortedRowPtrB, const int *csrSortedColIndB,
    cusparseMatDescr_t descrC, cuDoubleComplex *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC,
    void *pBuffer)
@ stdcall -blocks cusparseScsrcolor(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, const float *fractionToColor,
    int *ncolors, int *coloring, int *reordering, cusparseColorInfo_t info)
@ stdcall -blocks cusparseDcsrcolor(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const double *fractionToColor, int *ncolors, int *coloring, int *reordering, cusparseColorInfo_t info)
@ stdcall -blocks cusparseCcsrcolor(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const float *fractionToColor, int *ncolors, int *coloring, int *reordering, cusparseColorInfo_t info)
@ stdcall -blocks cusparseZcsrcolor(cusparseHandle_t handle, int m, int nnz, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const double *fractionToColor, int *ncolors, int *coloring, int *reordering, cusparseColorInfo_t info)
@ stdcall -blocks cusparseSnnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const float *A, int lda, int *nnzPerRowCol, int *nnzTotalDevHostPtr)
@ stdcall -blocks cusparseDnnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const double *A, int lda, int *nnzPerRowCol, int *nnzTotalDevHostPtr)
@ stdcall -blocks cusparseCnnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const cuComplex *A, int lda, int *nnzPerRowCol, int *nnzTotalDevHostPtr)
@ stdcall -blocks cusparseZnnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const cuDoubleComplex *A, int lda, int *nnzPerRowCol, int *nnzTotalDevHostPtr)
@ stdcall -blocks cusparseSnnz_compress(cusparseHandle_t handle, int m, cusparseMatDescr_t descr,
    const float *csrSortedValA, const int *csrSortedRowPtrA, int *nnzPerRow, int *nnzC, float tol)
@ stdcall -blocks cusparseDnnz_compress(cusparseHandle_t handle, int m, cusparseMatDescr_t descr,
    const double *csrSortedValA, const int *csrSortedRowPtrA, int *nnzPerRow, int *nnzC, double tol)
@ stdcall -blocks cusparseCnnz_compress(cusparseHandle_t handle, int m, cusparseMatDescr_t descr,
    const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, int *nnzPerRow, int *nnzC, cuComplex tol)
@ stdcall -blocks cusparseZnnz_compress(cusparseHandle_t handle, int m, cusparseMatDescr_t descr,
    const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, int *nnzPerRow, int *nnzC, cuDoubleComplex tol)
@ stdcall -blocks cusparseScsr2csr_compress(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const float *csrSortedValA, const int *csrSortedColIndA, const int *csrSortedRowPtrA, int nnzA,
    const int *nnzPerRow, float *csrSortedValC, int *csrSortedColIndC, int *csrSortedRowPtrC, float tol)
@ stdcall -blocks cusparseDcsr2csr_compress(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const double *csrSortedValA, const int *csrSortedColIndA, const int *csrSortedRowPtrA, int nnzA,
    const int *nnzPerRow, double *csrSortedValC, int *csrSortedColIndC, int *csrSortedRowPtrC, double tol)
@ stdcall -blocks cusparseCcsr2csr_compress(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuComplex *csrSortedValA, const int *csrSortedColIndA, const int *csrSortedRowPtrA, int nnzA,
    const int *nnzPerRow, cuComplex *csrSortedValC, int *csrSortedColIndC, int *csrSortedRowPtrC, cuComplex tol)
@ stdcall -blocks cusparseZcsr2csr_compress(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrSortedValA, const int *csrSortedColIndA, const int *csrSortedRowPtrA, int nnzA,
    const int *nnzPerRow, cuDoubleComplex *csrSortedValC, int *csrSortedColIndC, int *csrSortedRowPtrC,
    cuDoubleComplex tol)
@ stdcall -blocks cusparseXcoo2csr(cusparseHandle_t handle, const int *cooRowInd, int nnz, int m, int *csrSortedRowPtr,
    cusparseIndexBase_t idxBase)
@ stdcall -blocks cusparseXcsr2coo(cusparseHandle_t handle, const int *csrSortedRowPtr, int nnz, int m, int *cooRowInd,
    cusparseIndexBase_t idxBase)
@ stdcall -blocks cusparseXcsr2bsrNnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, int blockDim,
    cusparseMatDescr_t descrC, int *bsrSortedRowPtrC, int *nnzTotalDevHostPtr)
@ stdcall -blocks cusparseScsr2bsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    int blockDim, cusparseMatDescr_t descrC, float *bsrSortedValC, int *bsrSortedRowPtrC, int *bsrSortedColIndC)
@ stdcall -blocks cusparseDcsr2bsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    int blockDim, cusparseMatDescr_t descrC, double *bsrSortedValC, int *bsrSortedRowPtrC, int *bsrSortedColIndC)
@ stdcall -blocks cusparseCcsr2bsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    int blockDim, cusparseMatDescr_t descrC, cuComplex *bsrSortedValC, int *bsrSortedRowPtrC, int *bsrSortedColIndC)
@ stdcall -blocks cusparseZcsr2bsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, int blockDim, cusparseMatDescr_t descrC, cuDoubleComplex *bsrSortedValC,
    int *bsrSortedRowPtrC, int *bsrSortedColIndC)
@ stdcall -blocks cusparseSbsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb,
    cusparseMatDescr_t descrA, const float *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
    int blockDim, cusparseMatDescr_t descrC, float *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC)
@ stdcall -blocks cusparseDbsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb,
    cusparseMatDescr_t descrA, const double *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
    int blockDim, cusparseMatDescr_t descrC, double *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC)
@ stdcall -blocks cusparseCbsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb,
    cusparseMatDescr_t descrA, const cuComplex *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
    int blockDim, cusparseMatDescr_t descrC, cuComplex *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC)
@ stdcall -blocks cusparseZbsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb,
    cusparseMatDescr_t descrA, const cuDoubleComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int blockDim, cusparseMatDescr_t descrC, cuDoubleComplex *csrSortedValC,
    int *csrSortedRowPtrC, int *csrSortedColIndC)
@ stdcall cusparseSgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb, const float *bsrSortedVal,
    const int *bsrSortedRowPtr, const int *bsrSortedColInd, int rowBlockDim, int colBlockDim,
    out int *pBufferSizeInBytes)
@ stdcall cusparseDgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb, const double *bsrSortedVal,
    const int *bsrSortedRowPtr, const int *bsrSortedColInd, int rowBlockDim, int colBlockDim,
    out int *pBufferSizeInBytes)
@ stdcall cusparseCgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const cuComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int rowBlockDim,
    int colBlockDim, out int *pBufferSizeInBytes)
@ stdcall cusparseZgebsr2gebsc_bufferSize(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int rowBlockDim,
    int colBlockDim, out int *pBufferSizeInBytes)
@ stdcall -until=10.0 cusparseSgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const float *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int rowBlockDim, int colBlockDim,
    out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseDgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const double *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int rowBlockDim,
    int colBlockDim, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseCgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const cuComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int rowBlockDim,
    int colBlockDim, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseZgebsr2gebsc_bufferSizeExt(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int rowBlockDim,
    int colBlockDim, out size_t *pBufferSize)
@ stdcall -blocks cusparseSgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb, const float *bsrSortedVal,
    const int *bsrSortedRowPtr, const int *bsrSortedColInd, int rowBlockDim, int colBlockDim, float *bscVal,
    int *bscRowInd, int *bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void *pBuffer)
@ stdcall -blocks cusparseDgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb, const double *bsrSortedVal,
    const int *bsrSortedRowPtr, const int *bsrSortedColInd, int rowBlockDim, int colBlockDim, double *bscVal,
    int *bscRowInd, int *bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void *pBuffer)
@ stdcall -blocks cusparseCgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb, const cuComplex *bsrSortedVal,
    const int *bsrSortedRowPtr, const int *bsrSortedColInd, int rowBlockDim, int colBlockDim, cuComplex *bscVal,
    int *bscRowInd, int *bscColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase, void *pBuffer)
@ stdcall -blocks cusparseZgebsr2gebsc(cusparseHandle_t handle, int mb, int nb, int nnzb,
    const cuDoubleComplex *bsrSortedVal, const int *bsrSortedRowPtr, const int *bsrSortedColInd, int rowBlockDim,
    int colBlockDim, cuDoubleComplex *bscVal, int *bscRowInd, int *bscColPtr, cusparseAction_t copyValues,
    cusparseIndexBase_t idxBase, void *pBuffer)
@ stdcall -until=10.0 -blocks cusparseXgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb,
    cusparseMatDescr_t descrA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int rowBlockDim,
    int colBlockDim, cusparseMatDescr_t descrC, int *csrSortedRowPtrC, int *csrSortedColIndC)
@ stdcall -blocks cusparseSgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb,
    cusparseMatDescr_t descrA, const float *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
    int rowBlockDim, int colBlockDim, cusparseMatDescr_t descrC, float *csrSortedValC, int *csrSortedRowPtrC,
    int *csrSortedColIndC)
@ stdcall -blocks cusparseDgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb,
    cusparseMatDescr_t descrA, const double *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
    int rowBlockDim, int colBlockDim, cusparseMatDescr_t descrC, double *csrSortedValC, int *csrSortedRowPtrC,
    int *csrSortedColIndC)
@ stdcall -blocks cusparseCgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb,
    cusparseMatDescr_t descrA, const cuComplex *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
    int rowBlockDim, int colBlockDim, cusparseMatDescr_t descrC, cuComplex *csrSortedValC, int *csrSortedRowPtrC,
    int *csrSortedColIndC)
@ stdcall -blocks cusparseZgebsr2csr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb,
    cusparseMatDescr_t descrA, const cuDoubleComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int rowBlockDim, int colBlockDim, cusparseMatDescr_t descrC,
    cuDoubleComplex *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC)
@ stdcall cusparseScsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    int rowBlockDim, int colBlockDim, out int *pBufferSizeInBytes)
@ stdcall cusparseDcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    int rowBlockDim, int colBlockDim, out int *pBufferSizeInBytes)
@ stdcall cusparseCcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    int rowBlockDim, int colBlockDim, out int *pBufferSizeInBytes)
@ stdcall cusparseZcsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, int rowBlockDim, int colBlockDim, out int *pBufferSizeInBytes)
@ stdcall -until=10.0 cusparseScsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    int rowBlockDim, int colBlockDim, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseDcsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    int rowBlockDim, int colBlockDim, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseCcsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    int rowBlockDim, int colBlockDim, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseZcsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, int rowBlockDim, int colBlockDim, out size_t *pBufferSize)
@ stdcall -blocks cusparseXcsr2gebsrNnz(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseMatDescr_t descrC,
    int *bsrSortedRowPtrC, int rowBlockDim, int colBlockDim, int *nnzTotalDevHostPtr, void *pBuffer)
@ stdcall -blocks cusparseScsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseMatDescr_t descrC, float *bsrSortedValC, int *bsrSortedRowPtrC, int *bsrSortedColIndC, int rowBlockDim,
    int colBlockDim, void *pBuffer)
@ stdcall -blocks cusparseDcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseMatDescr_t descrC, double *bsrSortedValC, int *bsrSortedRowPtrC, int *bsrSortedColIndC, int rowBlockDim,
    int colBlockDim, void *pBuffer)
@ stdcall -blocks cusparseCcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseMatDescr_t descrC, cuComplex *bsrSortedValC, int *bsrSortedRowPtrC, int *bsrSortedColIndC, int rowBlockDim,
    int colBlockDim, void *pBuffer)
@ stdcall -blocks cusparseZcsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int m, int n,
    cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseMatDescr_t descrC, cuDoubleComplex *bsrSortedValC, int *bsrSortedRowPtrC,
    int *bsrSortedColIndC, int rowBlockDim, int colBlockDim, void *pBuffer)
@ stdcall cusparseSgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb,
    cusparseMatDescr_t descrA, const float *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
    int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, out int *pBufferSizeInBytes)
@ stdcall cusparseDgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb,
    cusparseMatDescr_t descrA, const double *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
    int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, out int *pBufferSizeInBytes)
@ stdcall cusparseCgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb,
    cusparseMatDescr_t descrA, const cuComplex *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
    int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC, out int *pBufferSizeInBytes)
@ stdcall cusparseZgebsr2gebsr_bufferSize(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb,
    cusparseMatDescr_t descrA, const cuDoubleComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC,
    out int *pBufferSizeInBytes)
@ stdcall -until=10.0 cusparseSgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb,
    int nb, int nnzb, cusparseMatDescr_t descrA, const float *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC,
    out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseDgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb,
    int nb, int nnzb, cusparseMatDescr_t descrA, const double *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC,
    out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseCgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb,
    int nb, int nnzb, cusparseMatDescr_t descrA, const cuComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC,
    out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseZgebsr2gebsr_bufferSizeExt(cusparseHandle_t handle, cusparseDirection_t dirA, int mb,
    int nb, int nnzb, cusparseMatDescr_t descrA, const cuDoubleComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, int rowBlockDimC, int colBlockDimC,
    out size_t *pBufferSize)
@ stdcall -blocks cusparseXgebsr2gebsrNnz(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb,
    cusparseMatDescr_t descrA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA, int rowBlockDimA,
    int colBlockDimA, cusparseMatDescr_t descrC, int *bsrSortedRowPtrC, int rowBlockDimC, int colBlockDimC,
    int *nnzTotalDevHostPtr, void *pBuffer)
@ stdcall -blocks cusparseSgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb,
    cusparseMatDescr_t descrA, const float *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
    int rowBlockDimA, int colBlockDimA, cusparseMatDescr_t descrC, float *bsrSortedValC, int *bsrSortedRowPtrC,
    int *bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void *pBuffer)
@ stdcall -blocks cusparseDgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb,
    cusparseMatDescr_t descrA, const double *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
    int rowBlockDimA, int colBlockDimA, cusparseMatDescr_t descrC, double *bsrSortedValC, int *bsrSortedRowPtrC,
    int *bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void *pBuffer)
@ stdcall -blocks cusparseCgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb,
    cusparseMatDescr_t descrA, const cuComplex *bsrSortedValA, const int *bsrSortedRowPtrA, const int *bsrSortedColIndA,
    int rowBlockDimA, int colBlockDimA, cusparseMatDescr_t descrC, cuComplex *bsrSortedValC, int *bsrSortedRowPtrC,
    int *bsrSortedColIndC, int rowBlockDimC, int colBlockDimC, void *pBuffer)
@ stdcall -blocks cusparseZgebsr2gebsr(cusparseHandle_t handle, cusparseDirection_t dirA, int mb, int nb, int nnzb,
    cusparseMatDescr_t descrA, const cuDoubleComplex *bsrSortedValA, const int *bsrSortedRowPtrA,
    const int *bsrSortedColIndA, int rowBlockDimA, int colBlockDimA, cusparseMatDescr_t descrC,
    cuDoubleComplex *bsrSortedValC, int *bsrSortedRowPtrC, int *bsrSortedColIndC, int rowBlockDimC, int colBlockDimC,
    void *pBuffer)
@ stdcall -blocks cusparseCreateIdentityPermutation(cusparseHandle_t handle, int n, int *p)
@ stdcall cusparseXcoosort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int *cooRowsA,
    const int *cooColsA, out size_t *pBufferSizeInBytes)
@ stdcall -blocks cusparseXcoosortByRow(cusparseHandle_t handle, int m, int n, int nnz, int *cooRowsA, int *cooColsA,
    int *P, void *pBuffer)
@ stdcall -blocks cusparseXcoosortByColumn(cusparseHandle_t handle, int m, int n, int nnz, int *cooRowsA, int *cooColsA,
    int *P, void *pBuffer)
@ stdcall cusparseXcsrsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int *csrRowPtrA,
    const int *csrColIndA, out size_t *pBufferSizeInBytes)
@ stdcall -blocks cusparseXcsrsort(cusparseHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    const int *csrRowPtrA, int *csrColIndA, int *P, void *pBuffer)
@ stdcall cusparseXcscsort_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, const int *cscColPtrA,
    const int *cscRowIndA, out size_t *pBufferSizeInBytes)
@ stdcall -blocks cusparseXcscsort(cusparseHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    const int *cscColPtrA, int *cscRowIndA, int *P, void *pBuffer)
@ stdcall cusparseScsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, float *csrVal,
    const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, out size_t *pBufferSizeInBytes)
@ stdcall cusparseDcsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, double *csrVal,
    const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, out size_t *pBufferSizeInBytes)
@ stdcall cusparseCcsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, cuComplex *csrVal,
    const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, out size_t *pBufferSizeInBytes)
@ stdcall cusparseZcsru2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnz, cuDoubleComplex *csrVal,
    const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, out size_t *pBufferSizeInBytes)
@ stdcall -blocks cusparseScsru2csr(cusparseHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    float *csrVal, const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, void *pBuffer)
@ stdcall -blocks cusparseDcsru2csr(cusparseHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    double *csrVal, const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, void *pBuffer)
@ stdcall -blocks cusparseCcsru2csr(cusparseHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    cuComplex *csrVal, const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, void *pBuffer)
@ stdcall -blocks cusparseZcsru2csr(cusparseHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    cuDoubleComplex *csrVal, const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, void *pBuffer)
@ stdcall -blocks cusparseScsr2csru(cusparseHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    float *csrVal, const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, void *pBuffer)
@ stdcall -blocks cusparseDcsr2csru(cusparseHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    double *csrVal, const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, void *pBuffer)
@ stdcall -blocks cusparseCcsr2csru(cusparseHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    cuComplex *csrVal, const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, void *pBuffer)
@ stdcall -blocks cusparseZcsr2csru(cusparseHandle_t handle, int m, int n, int nnz, cusparseMatDescr_t descrA,
    cuDoubleComplex *csrVal, const int *csrRowPtr, int *csrColInd, csru2csrInfo_t info, void *pBuffer)
@ stdcall -since=9.1 cusparseHpruneDense2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, const __half *A,
    int lda, const __half *threshold, cusparseMatDescr_t descrC, const __half *csrSortedValC,
    const int *csrSortedRowPtrC, const int *csrSortedColIndC, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.0 cusparseSpruneDense2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, const float *A,
    int lda, const float *threshold, cusparseMatDescr_t descrC, const float *csrSortedValC, const int *csrSortedRowPtrC,
    const int *csrSortedColIndC, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.0 cusparseDpruneDense2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, const double *A,
    int lda, const double *threshold, cusparseMatDescr_t descrC, const double *csrSortedValC,
    const int *csrSortedRowPtrC, const int *csrSortedColIndC, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 -blocks cusparseHpruneDense2csrNnz(cusparseHandle_t handle, int m, int n, const __half *A, int lda,
    const __half *threshold, cusparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotalDevHostPtr, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseSpruneDense2csrNnz(cusparseHandle_t handle, int m, int n, const float *A, int lda,
    const float *threshold, cusparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotalDevHostPtr, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseDpruneDense2csrNnz(cusparseHandle_t handle, int m, int n, const double *A, int lda,
    const double *threshold, cusparseMatDescr_t descrC, int *csrSortedRowPtrC, int *nnzTotalDevHostPtr, void *pBuffer)
@ stdcall -since=9.1 -blocks cusparseHpruneDense2csr(cusparseHandle_t handle, int m, int n, const __half *A, int lda,
    const __half *threshold, cusparseMatDescr_t descrC, __half *csrSortedValC, const int *csrSortedRowPtrC,
    int *csrSortedColIndC, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseSpruneDense2csr(cusparseHandle_t handle, int m, int n, const float *A, int lda,
    const float *threshold, cusparseMatDescr_t descrC, float *csrSortedValC, const int *csrSortedRowPtrC,
    int *csrSortedColIndC, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseDpruneDense2csr(cusparseHandle_t handle, int m, int n, const double *A, int lda,
    const double *threshold, cusparseMatDescr_t descrC, double *csrSortedValC, const int *csrSortedRowPtrC,
    int *csrSortedColIndC, void *pBuffer)
@ stdcall -since=9.1 cusparseHpruneCsr2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const __half *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const __half *threshold, cusparseMatDescr_t descrC, const __half *csrSortedValC, const int *csrSortedRowPtrC,
    const int *csrSortedColIndC, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.0 cusparseSpruneCsr2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const float *threshold, cusparseMatDescr_t descrC, const float *csrSortedValC, const int *csrSortedRowPtrC,
    const int *csrSortedColIndC, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.0 cusparseDpruneCsr2csr_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const double *threshold, cusparseMatDescr_t descrC, const double *csrSortedValC, const int *csrSortedRowPtrC,
    const int *csrSortedColIndC, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 -blocks cusparseHpruneCsr2csrNnz(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const __half *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const __half *threshold, cusparseMatDescr_t descrC, int *csrSortedRowPtrC, int *nnzTotalDevHostPtr, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseSpruneCsr2csrNnz(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const float *threshold, cusparseMatDescr_t descrC, int *csrSortedRowPtrC, int *nnzTotalDevHostPtr, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseDpruneCsr2csrNnz(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const double *threshold, cusparseMatDescr_t descrC, int *csrSortedRowPtrC, int *nnzTotalDevHostPtr, void *pBuffer)
@ stdcall -since=9.1 -blocks cusparseHpruneCsr2csr(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const __half *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const __half *threshold, cusparseMatDescr_t descrC, __half *csrSortedValC, const int *csrSortedRowPtrC,
    int *csrSortedColIndC, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseSpruneCsr2csr(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const float *threshold, cusparseMatDescr_t descrC, float *csrSortedValC, const int *csrSortedRowPtrC,
    int *csrSortedColIndC, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseDpruneCsr2csr(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const double *threshold, cusparseMatDescr_t descrC, double *csrSortedValC, const int *csrSortedRowPtrC,
    int *csrSortedColIndC, void *pBuffer)
@ stdcall -since=9.1 cusparseHpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const __half *A, int lda, float percentage, cusparseMatDescr_t descrC, const __half *csrSortedValC,
    const int *csrSortedRowPtrC, const int *csrSortedColIndC, pruneInfo_t info, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.0 cusparseSpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const float *A, int lda, float percentage, cusparseMatDescr_t descrC, const float *csrSortedValC,
    const int *csrSortedRowPtrC, const int *csrSortedColIndC, pruneInfo_t info, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.0 cusparseDpruneDense2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n,
    const double *A, int lda, float percentage, cusparseMatDescr_t descrC, const double *csrSortedValC,
    const int *csrSortedRowPtrC, const int *csrSortedColIndC, pruneInfo_t info, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 -blocks cusparseHpruneDense2csrNnzByPercentage(cusparseHandle_t handle, int m, int n,
    const __half *A, int lda, float percentage, cusparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotalDevHostPtr,
    pruneInfo_t info, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseSpruneDense2csrNnzByPercentage(cusparseHandle_t handle, int m, int n,
    const float *A, int lda, float percentage, cusparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotalDevHostPtr,
    pruneInfo_t info, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseDpruneDense2csrNnzByPercentage(cusparseHandle_t handle, int m, int n,
    const double *A, int lda, float percentage, cusparseMatDescr_t descrC, int *csrRowPtrC, int *nnzTotalDevHostPtr,
    pruneInfo_t info, void *pBuffer)
@ stdcall -since=9.1 -blocks cusparseHpruneDense2csrByPercentage(cusparseHandle_t handle, int m, int n, const __half *A,
    int lda, float percentage, cusparseMatDescr_t descrC, __half *csrSortedValC, const int *csrSortedRowPtrC,
    int *csrSortedColIndC, pruneInfo_t info, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseSpruneDense2csrByPercentage(cusparseHandle_t handle, int m, int n, const float *A,
    int lda, float percentage, cusparseMatDescr_t descrC, float *csrSortedValC, const int *csrSortedRowPtrC,
    int *csrSortedColIndC, pruneInfo_t info, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseDpruneDense2csrByPercentage(cusparseHandle_t handle, int m, int n, const double *A,
    int lda, float percentage, cusparseMatDescr_t descrC, double *csrSortedValC, const int *csrSortedRowPtrC,
    int *csrSortedColIndC, pruneInfo_t info, void *pBuffer)
@ stdcall -since=9.1 cusparseHpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const __half *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    float percentage, cusparseMatDescr_t descrC, const __half *csrSortedValC, const int *csrSortedRowPtrC,
    const int *csrSortedColIndC, pruneInfo_t info, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.0 cusparseSpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    float percentage, cusparseMatDescr_t descrC, const float *csrSortedValC, const int *csrSortedRowPtrC,
    const int *csrSortedColIndC, pruneInfo_t info, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.0 cusparseDpruneCsr2csrByPercentage_bufferSizeExt(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    float percentage, cusparseMatDescr_t descrC, const double *csrSortedValC, const int *csrSortedRowPtrC,
    const int *csrSortedColIndC, pruneInfo_t info, out size_t *pBufferSizeInBytes)
@ stdcall -since=9.1 -blocks cusparseHpruneCsr2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const __half *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    float percentage, cusparseMatDescr_t descrC, int *csrSortedRowPtrC, int *nnzTotalDevHostPtr, pruneInfo_t info,
    void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseSpruneCsr2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    float percentage, cusparseMatDescr_t descrC, int *csrSortedRowPtrC, int *nnzTotalDevHostPtr, pruneInfo_t info,
    void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseDpruneCsr2csrNnzByPercentage(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    float percentage, cusparseMatDescr_t descrC, int *csrSortedRowPtrC, int *nnzTotalDevHostPtr, pruneInfo_t info,
    void *pBuffer)
@ stdcall -since=9.1 -blocks cusparseHpruneCsr2csrByPercentage(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const __half *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    float percentage, cusparseMatDescr_t descrC, __half *csrSortedValC, const int *csrSortedRowPtrC,
    int *csrSortedColIndC, pruneInfo_t info, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseSpruneCsr2csrByPercentage(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    float percentage, cusparseMatDescr_t descrC, float *csrSortedValC, const int *csrSortedRowPtrC,
    int *csrSortedColIndC, pruneInfo_t info, void *pBuffer)
@ stdcall -since=9.0 -blocks cusparseDpruneCsr2csrByPercentage(cusparseHandle_t handle, int m, int n, int nnzA,
    cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    float percentage, cusparseMatDescr_t descrC, double *csrSortedValC, const int *csrSortedRowPtrC,
    int *csrSortedColIndC, pruneInfo_t info, void *pBuffer)
@ stdcall -since=10.1 -blocks cusparseCsr2cscEx2(cusparseHandle_t handle, int m, int n, int nnz, const void *csrVal,
    const int *csrRowPtr, const int *csrColInd, void *cscVal, int *cscColPtr, int *cscRowInd, cudaDataType valType,
    cusparseAction_t copyValues, cusparseIndexBase_t idxBase, cusparseCsr2CscAlg_t alg, void *buffer)
@ stdcall -since=10.1 cusparseCsr2cscEx2_bufferSize(cusparseHandle_t handle, int m, int n, int nnz, const void *csrVal,
    const int *csrRowPtr, const int *csrColInd, void *cscVal, int *cscColPtr, int *cscRowInd, cudaDataType valType,
    cusparseAction_t copyValues, cusparseIndexBase_t idxBase, cusparseCsr2CscAlg_t alg, out size_t *bufferSize)
@ stdcall -since=10.1 -blocks cusparseCreateSpVec(out cusparseSpVecDescr_t *spVecDescr, int64_t size, int64_t nnz,
    void *indices, void *values, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase, cudaDataType valueType)
@ stdcall -since=12.0 -blocks cusparseCreateConstSpVec(out cusparseConstSpVecDescr_t *spVecDescr, int64_t size,
    int64_t nnz, const void *indices, const void *values, cusparseIndexType_t idxType, cusparseIndexBase_t idxBase,
    cudaDataType valueType)
@ stdcall -since=10.1 cusparseDestroySpVec(cusparseConstSpVecDescr_t spVecDescr)
@ stdcall -since=10.1 -blocks cusparseSpVecGet(cusparseSpVecDescr_t spVecDescr, int64_t *size, int64_t *nnz,
    void **indices, void **values, out cusparseIndexType_t *idxType, out cusparseIndexBase_t *idxBase,
    out cudaDataType *valueType)
@ stdcall -since=12.0 -blocks cusparseConstSpVecGet(cusparseConstSpVecDescr_t spVecDescr, int64_t *size, int64_t *nnz,
    const void **indices, const void **values, out cusparseIndexType_t *idxType, out cusparseIndexBase_t *idxBase,
    out cudaDataType *valueType)
@ stdcall -since=10.1 cusparseSpVecGetIndexBase(cusparseConstSpVecDescr_t spVecDescr, out cusparseIndexBase_t *idxBase)
@ stdcall -since=10.1 cusparseSpVecGetValues(cusparseSpVecDescr_t spVecDescr, void **values)
@ stdcall -since=12.0 cusparseConstSpVecGetValues(cusparseConstSpVecDescr_t spVecDescr, const void **values)
@ stdcall -since=10.1 cusparseSpVecSetValues(cusparseSpVecDescr_t spVecDescr, void *values)
@ stdcall -since=10.1 -blocks cusparseCreateDnVec(out cusparseDnVecDescr_t *dnVecDescr, int64_t size, void *values,
    cudaDataType valueType)
@ stdcall -since=12.0 -blocks cusparseCreateConstDnVec(out cusparseConstDnVecDescr_t *dnVecDescr, int64_t size,
    const void *values, cudaDataType valueType)
@ stdcall -since=10.1 cusparseDestroyDnVec(cusparseConstDnVecDescr_t dnVecDescr)
@ stdcall -since=10.1 -blocks cusparseDnVecGet(cusparseDnVecDescr_t dnVecDescr, int64_t *size, void **values,
    out cudaDataType *valueType)
@ stdcall -since=12.0 -blocks cusparseConstDnVecGet(cusparseConstDnVecDescr_t dnVecDescr, int64_t *size,
    const void **values, out cudaDataType *valueType)
@ stdcall -since=10.1 cusparseDnVecGetValues(cusparseDnVecDescr_t dnVecDescr, void **values)
@ stdcall -since=12.0 cusparseConstDnVecGetValues(cusparseConstDnVecDescr_t dnVecDescr, const void **values)
@ stdcall -since=10.1 cusparseDnVecSetValues(cusparseDnVecDescr_t dnVecDescr, void *values)
@ stdcall -since=10.1 cusparseDestroySpMat(cusparseConstSpMatDescr_t spMatDescr)
@ stdcall -since=10.1 cusparseSpMatGetFormat(cusparseConstSpMatDescr_t spMatDescr, out cusparseFormat_t *format)
@ stdcall -since=10.1 cusparseSpMatGetIndexBase(cusparseConstSpMatDescr_t spMatDescr, out cusparseIndexBase_t *idxBase)
@ stdcall -since=10.1 cusparseSpMatGetValues(cusparseSpMatDescr_t spMatDescr, void **values)
@ stdcall -since=12.0 cusparseConstSpMatGetValues(cusparseConstSpMatDescr_t spMatDescr, const void **values)
@ stdcall -since=10.1 cusparseSpMatSetValues(cusparseSpMatDescr_t spMatDescr, void *values)
@ stdcall -since=11.0 cusparseSpMatGetSize(cusparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
    int64_t *nnz)
@ stdcall -since=10.1 cusparseSpMatGetStridedBatch(cusparseConstSpMatDescr_t spMatDescr, int *batchCount)
@ stdcall -since=11.0 cusparseCooSetStridedBatch(cusparseSpMatDescr_t spMatDescr, int batchCount, int64_t batchStride)
@ stdcall -since=11.0 cusparseCsrSetStridedBatch(cusparseSpMatDescr_t spMatDescr, int batchCount,
    int64_t offsetsBatchStride, int64_t columnsValuesBatchStride)
@ stdcall -since=12.1 cusparseBsrSetStridedBatch(cusparseSpMatDescr_t spMatDescr, int batchCount,
    int64_t offsetsBatchStride, int64_t columnsBatchStride, int64_t ValuesBatchStride)
@ stdcall -since=11.3 cusparseSpMatGetAttribute(cusparseConstSpMatDescr_t spMatDescr,
    cusparseSpMatAttribute_t attribute, void *data, size_t dataSize)
@ stdcall -since=11.3 cusparseSpMatSetAttribute(cusparseSpMatDescr_t spMatDescr, cusparseSpMatAttribute_t attribute,
    void *data, size_t dataSize)
@ stdcall -since=10.1 -blocks cusparseCreateCsr(out cusparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
    int64_t nnz, void *csrRowOffsets, void *csrColInd, void *csrValues, cusparseIndexType_t csrRowOffsetsType,
    cusparseIndexType_t csrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)
@ stdcall -since=12.0 -blocks cusparseCreateConstCsr(out cusparseConstSpMatDescr_t *spMatDescr, int64_t rows,
    int64_t cols, int64_t nnz, const void *csrRowOffsets, const void *csrColInd, const void *csrValues,
    cusparseIndexType_t csrRowOffsetsType, cusparseIndexType_t csrColIndType, cusparseIndexBase_t idxBase,
    cudaDataType valueType)
@ stdcall -since=11.1 -blocks cusparseCreateCsc(out cusparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
    int64_t nnz, void *cscColOffsets, void *cscRowInd, void *cscValues, cusparseIndexType_t cscColOffsetsType,
    cusparseIndexType_t cscRowIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)
@ stdcall -since=12.0 -blocks cusparseCreateConstCsc(out cusparseConstSpMatDescr_t *spMatDescr, int64_t rows,
    int64_t cols, int64_t nnz, const void *cscColOffsets, const void *cscRowInd, const void *cscValues,
    cusparseIndexType_t cscColOffsetsType, cusparseIndexType_t cscRowIndType, cusparseIndexBase_t idxBase,
    cudaDataType valueType)
@ stdcall -since=10.1 -blocks cusparseCsrGet(cusparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
    int64_t *nnz, void **csrRowOffsets, void **csrColInd, void **csrValues, out cusparseIndexType_t *csrRowOffsetsType,
    out cusparseIndexType_t *csrColIndType, out cusparseIndexBase_t *idxBase, out cudaDataType *valueType)
@ stdcall -since=12.0 -blocks cusparseConstCsrGet(cusparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
    int64_t *nnz, const void **csrRowOffsets, const void **csrColInd, const void **csrValues,
    out cusparseIndexType_t *csrRowOffsetsType, out cusparseIndexType_t *csrColIndType,
    out cusparseIndexBase_t *idxBase, out cudaDataType *valueType)
@ stdcall -since=11.7 -blocks cusparseCscGet(cusparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
    int64_t *nnz, void **cscColOffsets, void **cscRowInd, void **cscValues, out cusparseIndexType_t *cscColOffsetsType,
    out cusparseIndexType_t *cscRowIndType, out cusparseIndexBase_t *idxBase, out cudaDataType *valueType)
@ stdcall -since=12.0 -blocks cusparseConstCscGet(cusparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
    int64_t *nnz, const void **cscColOffsets, const void **cscRowInd, const void **cscValues,
    out cusparseIndexType_t *cscColOffsetsType, out cusparseIndexType_t *cscRowIndType,
    out cusparseIndexBase_t *idxBase, out cudaDataType *valueType)
@ stdcall -since=11.0 cusparseCsrSetPointers(cusparseSpMatDescr_t spMatDescr, void *csrRowOffsets, void *csrColInd,
    void *csrValues)
@ stdcall -since=11.1 cusparseCscSetPointers(cusparseSpMatDescr_t spMatDescr, void *cscColOffsets, void *cscRowInd,
    void *cscValues)
@ stdcall -since=12.1 -blocks cusparseCreateBsr(out cusparseSpMatDescr_t *spMatDescr, int64_t brows, int64_t bcols,
    int64_t bnnz, int64_t rowBlockSize, int64_t colBlockSize, void *bsrRowOffsets, void *bsrColInd, void *bsrValues,
    cusparseIndexType_t bsrRowOffsetsType, cusparseIndexType_t bsrColIndType, cusparseIndexBase_t idxBase,
    cudaDataType valueType, cusparseOrder_t order)
@ stdcall -since=12.1 -blocks cusparseCreateConstBsr(out cusparseConstSpMatDescr_t *spMatDescr, int64_t brows,
    int64_t bcols, int64_t bnnz, int64_t rowBlockDim, int64_t colBlockDim, const void *bsrRowOffsets,
    const void *bsrColInd, const void *bsrValues, cusparseIndexType_t bsrRowOffsetsType,
    cusparseIndexType_t bsrColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType, cusparseOrder_t order)
@ stdcall -since=10.1 -blocks cusparseCreateCoo(out cusparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
    int64_t nnz, void *cooRowInd, void *cooColInd, void *cooValues, cusparseIndexType_t cooIdxType,
    cusparseIndexBase_t idxBase, cudaDataType valueType)
@ stdcall -since=12.0 -blocks cusparseCreateConstCoo(out cusparseConstSpMatDescr_t *spMatDescr, int64_t rows,
    int64_t cols, int64_t nnz, const void *cooRowInd, const void *cooColInd, const void *cooValues,
    cusparseIndexType_t cooIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType)
@ stdcall -since=10.1 -blocks cusparseCooGet(cusparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
    int64_t *nnz, void **cooRowInd, void **cooColInd, void **cooValues, out cusparseIndexType_t *idxType,
    out cusparseIndexBase_t *idxBase, out cudaDataType *valueType)
@ stdcall -since=12.0 -blocks cusparseConstCooGet(cusparseConstSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
    int64_t *nnz, const void **cooRowInd, const void **cooColInd, const void **cooValues,
    out cusparseIndexType_t *idxType, out cusparseIndexBase_t *idxBase, out cudaDataType *valueType)
@ stdcall -since=11.1 cusparseCooSetPointers(cusparseSpMatDescr_t spMatDescr, void *cooRows, void *cooColumns,
    void *cooValues)
@ stdcall -since=11.2 -blocks cusparseCreateBlockedEll(out cusparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
    int64_t ellBlockSize, int64_t ellCols, void *ellColInd, void *ellValue, cusparseIndexType_t ellIdxType,
    cusparseIndexBase_t idxBase, cudaDataType valueType)
@ stdcall -since=12.0 -blocks cusparseCreateConstBlockedEll(out cusparseConstSpMatDescr_t *spMatDescr, int64_t rows,
    int64_t cols, int64_t ellBlockSize, int64_t ellCols, const void *ellColInd, const void *ellValue,
    cusparseIndexType_t ellIdxType, cusparseIndexBase_t idxBase, cudaDataType valueType)
@ stdcall -since=11.5 -blocks cusparseBlockedEllGet(cusparseSpMatDescr_t spMatDescr, int64_t *rows, int64_t *cols,
    int64_t *ellBlockSize, int64_t *ellCols, void **ellColInd, void **ellValue, out cusparseIndexType_t *ellIdxType,
    out cusparseIndexBase_t *idxBase, out cudaDataType *valueType)
@ stdcall -since=12.0 -blocks cusparseConstBlockedEllGet(cusparseConstSpMatDescr_t spMatDescr, int64_t *rows,
    int64_t *cols, int64_t *ellBlockSize, int64_t *ellCols, const void **ellColInd, const void **ellValue,
    out cusparseIndexType_t *ellIdxType, out cusparseIndexBase_t *idxBase, out cudaDataType *valueType)
@ stdcall -since=12.1 -blocks cusparseCreateSlicedEll(out cusparseSpMatDescr_t *spMatDescr, int64_t rows, int64_t cols,
    int64_t nnz, int64_t sellValuesSize, int64_t sliceSize, void *sellSliceOffsets, void *sellColInd, void *sellValues,
    cusparseIndexType_t sellSliceOffsetsType, cusparseIndexType_t sellColIndType, cusparseIndexBase_t idxBase,
    cudaDataType valueType)
@ stdcall -since=12.1 -blocks cusparseCreateConstSlicedEll(out cusparseConstSpMatDescr_t *spMatDescr, int64_t rows,
    int64_t cols, int64_t nnz, int64_t sellValuesSize, int64_t sliceSize, const void *sellSliceOffsets,
    const void *sellColInd, const void *sellValues, cusparseIndexType_t sellSliceOffsetsType,
    cusparseIndexType_t sellColIndType, cusparseIndexBase_t idxBase, cudaDataType valueType)
@ stdcall -since=10.1 -blocks cusparseCreateDnMat(out cusparseDnMatDescr_t *dnMatDescr, int64_t rows, int64_t cols,
    int64_t ld, void *values, cudaDataType valueType, cusparseOrder_t order)
@ stdcall -since=12.0 -blocks cusparseCreateConstDnMat(out cusparseConstDnMatDescr_t *dnMatDescr, int64_t rows,
    int64_t cols, int64_t ld, const void *values, cudaDataType valueType, cusparseOrder_t order)
@ stdcall -since=10.1 cusparseDestroyDnMat(cusparseConstDnMatDescr_t dnMatDescr)
@ stdcall -since=10.1 -blocks cusparseDnMatGet(cusparseDnMatDescr_t dnMatDescr, int64_t *rows, int64_t *cols,
    int64_t *ld, void **values, out cudaDataType *type, out cusparseOrder_t *order)
@ stdcall -since=12.0 -blocks cusparseConstDnMatGet(cusparseConstDnMatDescr_t dnMatDescr, int64_t *rows, int64_t *cols,
    int64_t *ld, const void **values, out cudaDataType *type, out cusparseOrder_t *order)
@ stdcall -since=10.1 cusparseDnMatGetValues(cusparseDnMatDescr_t dnMatDescr, void **values)
@ stdcall -since=12.0 cusparseConstDnMatGetValues(cusparseConstDnMatDescr_t dnMatDescr, const void **values)
@ stdcall -since=10.1 cusparseDnMatSetValues(cusparseDnMatDescr_t dnMatDescr, void *values)
@ stdcall -since=10.1 cusparseDnMatSetStridedBatch(cusparseDnMatDescr_t dnMatDescr, int batchCount, int64_t batchStride)
@ stdcall -since=10.1 cusparseDnMatGetStridedBatch(cusparseConstDnMatDescr_t dnMatDescr, int *batchCount,
    int64_t *batchStride)
@ stdcall -since=11.0 -blocks cusparseAxpby(cusparseHandle_t handle, const void *alpha, cusparseConstSpVecDescr_t vecX,
    const void *beta, cusparseDnVecDescr_t vecY)
@ stdcall -since=11.0 -blocks cusparseGather(cusparseHandle_t handle, cusparseConstDnVecDescr_t vecY,
    cusparseSpVecDescr_t vecX)
@ stdcall -since=11.0 -blocks cusparseScatter(cusparseHandle_t handle, cusparseConstSpVecDescr_t vecX,
    cusparseDnVecDescr_t vecY)
@ stdcall -since=11.0 -blocks cusparseRot(cusparseHandle_t handle, const void *c_coeff, const void *s_coeff,
    cusparseSpVecDescr_t vecX, cusparseDnVecDescr_t vecY)
@ stdcall -since=10.1 cusparseSpVV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opX,
    cusparseConstSpVecDescr_t vecX, cusparseConstDnVecDescr_t vecY, const void *result, cudaDataType computeType,
    out size_t *bufferSize)
@ stdcall -since=10.1 -blocks cusparseSpVV(cusparseHandle_t handle, cusparseOperation_t opX,
    cusparseConstSpVecDescr_t vecX, cusparseConstDnVecDescr_t vecY, void *result, cudaDataType computeType,
    void *externalBuffer)
@ stdcall -since=11.1 cusparseSparseToDense_bufferSize(cusparseHandle_t handle, cusparseConstSpMatDescr_t matA,
    cusparseDnMatDescr_t matB, cusparseSparseToDenseAlg_t alg, out size_t *bufferSize)
@ stdcall -since=11.1 -blocks cusparseSparseToDense(cusparseHandle_t handle, cusparseConstSpMatDescr_t matA,
    cusparseDnMatDescr_t matB, cusparseSparseToDenseAlg_t alg, void *externalBuffer)
@ stdcall -since=11.1 cusparseDenseToSparse_bufferSize(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA,
    cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, out size_t *bufferSize)
@ stdcall -since=11.1 -blocks cusparseDenseToSparse_analysis(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA,
    cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, void *externalBuffer)
@ stdcall -since=11.1 -blocks cusparseDenseToSparse_convert(cusparseHandle_t handle, cusparseConstDnMatDescr_t matA,
    cusparseSpMatDescr_t matB, cusparseDenseToSparseAlg_t alg, void *externalBuffer)
@ stdcall -since=10.1 -blocks cusparseSpMV(cusparseHandle_t handle, cusparseOperation_t opA, const void *alpha,
    cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void *beta, cusparseDnVecDescr_t vecY,
    cudaDataType computeType, cusparseSpMVAlg_t alg, void *externalBuffer)
@ stdcall -since=10.1 cusparseSpMV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, const void *alpha,
    cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void *beta, cusparseDnVecDescr_t vecY,
    cudaDataType computeType, cusparseSpMVAlg_t alg, out size_t *bufferSize)
@ stdcall -since=12.4 -blocks cusparseSpMV_preprocess(cusparseHandle_t handle, cusparseOperation_t opA,
    const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, const void *beta,
    cusparseDnVecDescr_t vecY, cudaDataType computeType, cusparseSpMVAlg_t alg, void *externalBuffer)
@ stdcall -since=11.3 -blocks cusparseSpSV_createDescr(out cusparseSpSVDescr_t *descr)
@ stdcall -since=11.3 -blocks cusparseSpSV_destroyDescr(cusparseSpSVDescr_t descr)
@ stdcall -since=11.3 cusparseSpSV_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, const void *alpha,
    cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType,
    cusparseSpSVAlg_t alg, cusparseSpSVDescr_t spsvDescr, out size_t *bufferSize)
@ stdcall -since=11.3 -blocks cusparseSpSV_analysis(cusparseHandle_t handle, cusparseOperation_t opA, const void *alpha,
    cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType,
    cusparseSpSVAlg_t alg, cusparseSpSVDescr_t spsvDescr, void *externalBuffer)
@ stdcall -since=11.3 -blocks cusparseSpSV_solve(cusparseHandle_t handle, cusparseOperation_t opA, const void *alpha,
    cusparseConstSpMatDescr_t matA, cusparseConstDnVecDescr_t vecX, cusparseDnVecDescr_t vecY, cudaDataType computeType,
    cusparseSpSVAlg_t alg, cusparseSpSVDescr_t spsvDescr)
@ stdcall -since=12.1 -blocks cusparseSpSV_updateMatrix(cusparseHandle_t handle, cusparseSpSVDescr_t spsvDescr,
    void *newValues, cusparseSpSVUpdate_t updatePart)
@ stdcall -since=11.3 -blocks cusparseSpSM_createDescr(out cusparseSpSMDescr_t *descr)
@ stdcall -since=11.3 -blocks cusparseSpSM_destroyDescr(cusparseSpSMDescr_t descr)
@ stdcall -since=11.3 cusparseSpSM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB,
    const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, cusparseDnMatDescr_t matC,
    cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr, out size_t *bufferSize)
@ stdcall -since=11.3 -blocks cusparseSpSM_analysis(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr,
    void *externalBuffer)
@ stdcall -since=11.3 -blocks cusparseSpSM_solve(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpSMAlg_t alg, cusparseSpSMDescr_t spsmDescr)
@ stdcall -since=12.4 -blocks cusparseSpSM_updateMatrix(cusparseHandle_t handle, cusparseSpSMDescr_t spsmDescr,
    void *newValues, cusparseSpSMUpdate_t updatePart)
@ stdcall -since=10.1 cusparseSpMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB,
    const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void *beta,
    cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, out size_t *bufferSize)
@ stdcall -since=11.2 -blocks cusparseSpMM_preprocess(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    const void *beta, cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, void *externalBuffer)
@ stdcall -since=10.1 -blocks cusparseSpMM(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB,
    const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void *beta,
    cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMAlg_t alg, void *externalBuffer)
@ stdcall -since=11.0 -blocks cusparseSpGEMM_createDescr(out cusparseSpGEMMDescr_t *descr)
@ stdcall -since=11.0 -blocks cusparseSpGEMM_destroyDescr(cusparseSpGEMMDescr_t descr)
@ stdcall -since=11.0 -blocks cusparseSpGEMM_workEstimation(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg,
    cusparseSpGEMMDescr_t spgemmDescr, out size_t *bufferSize1, void *externalBuffer1)
@ stdcall -since=12.0 cusparseSpGEMM_getNumProducts(cusparseSpGEMMDescr_t spgemmDescr, int64_t *num_prods)
@ stdcall -since=12.0 -blocks cusparseSpGEMM_estimateMemory(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg,
    cusparseSpGEMMDescr_t spgemmDescr, float chunk_fraction, out size_t *bufferSize3, void *externalBuffer3,
    out size_t *bufferSize2)
@ stdcall -since=11.0 -blocks cusparseSpGEMM_compute(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg,
    cusparseSpGEMMDescr_t spgemmDescr, out size_t *bufferSize2, void *externalBuffer2)
@ stdcall -since=11.0 -blocks cusparseSpGEMM_copy(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg,
    cusparseSpGEMMDescr_t spgemmDescr)
@ stdcall -since=11.3 -blocks cusparseSpGEMMreuse_workEstimation(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC,
    cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, out size_t *bufferSize1, void *externalBuffer1)
@ stdcall -since=11.3 -blocks cusparseSpGEMMreuse_nnz(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC,
    cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, out size_t *bufferSize2, void *externalBuffer2,
    out size_t *bufferSize3, void *externalBuffer3, out size_t *bufferSize4, void *externalBuffer4)
@ stdcall -since=11.3 -blocks cusparseSpGEMMreuse_copy(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB, cusparseSpMatDescr_t matC,
    cusparseSpGEMMAlg_t alg, cusparseSpGEMMDescr_t spgemmDescr, out size_t *bufferSize5, void *externalBuffer5)
@ stdcall -since=11.3 -blocks cusparseSpGEMMreuse_compute(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstSpMatDescr_t matA, cusparseConstSpMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEMMAlg_t alg,
    cusparseSpGEMMDescr_t spgemmDescr)
@ stdcall -since=13.5 -blocks cusparseSpGEAM_createDescr(out cusparseSpGEAMDescr_t *descr)
@ stdcall -since=13.5 -blocks cusparseSpGEAM_destroyDescr(cusparseSpGEAMDescr_t descr)
@ stdcall -since=13.5 cusparseSpGEAM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseSpMatDescr_t matA, const void *beta, cusparseSpMatDescr_t matB,
    cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEAMAlg_t alg, cusparseSpGEAMDescr_t spgeamDescr,
    out size_t *bufferSize)
@ stdcall -since=13.5 -blocks cusparseSpGEAM_nnz(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseSpMatDescr_t matA, const void *beta, cusparseSpMatDescr_t matB,
    cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEAMAlg_t alg, cusparseSpGEAMDescr_t spgeamDescr,
    void *externalBuffer)
@ stdcall -since=13.5 -blocks cusparseSpGEAM(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB,
    const void *alpha, cusparseSpMatDescr_t matA, const void *beta, cusparseSpMatDescr_t matB,
    cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSpGEAMAlg_t alg, cusparseSpGEAMDescr_t spgeamDescr,
    void *externalBuffer)
@ stdcall -since=11.2 cusparseSDDMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg,
    out size_t *bufferSize)
@ stdcall -since=11.2 -blocks cusparseSDDMM_preprocess(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    const void *beta, cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, void *externalBuffer)
@ stdcall -since=11.2 -blocks cusparseSDDMM(cusparseHandle_t handle, cusparseOperation_t opA, cusparseOperation_t opB,
    const void *alpha, cusparseConstDnMatDescr_t matA, cusparseConstDnMatDescr_t matB, const void *beta,
    cusparseSpMatDescr_t matC, cudaDataType computeType, cusparseSDDMMAlg_t alg, void *externalBuffer)
@ stdcall -since=11.5 -blocks cusparseSpMMOp_createPlan(cusparseHandle_t handle, out cusparseSpMMOpPlan_t *plan,
    cusparseOperation_t opA, cusparseOperation_t opB, cusparseConstSpMatDescr_t matA, cusparseConstDnMatDescr_t matB,
    cusparseDnMatDescr_t matC, cudaDataType computeType, cusparseSpMMOpAlg_t alg, const void *addOperationLtoirBuffer,
    size_t addOperationBufferSize, const void *mulOperationLtoirBuffer, size_t mulOperationBufferSize,
    const void *epilogueLtoirBuffer, size_t epilogueBufferSize, out size_t *SpMMWorkspaceSize)
@ stdcall -since=11.5 -blocks cusparseSpMMOp(cusparseSpMMOpPlan_t plan, void *externalBuffer)
@ stdcall -since=11.5 -blocks cusparseSpMMOp_destroyPlan(cusparseSpMMOpPlan_t plan)
@ stdcall -until=10.0 cusparseSetColorAlgs(cusparseColorInfo_t info, cusparseColorAlg_t alg)
@ stdcall -until=10.0 cusparseGetColorAlgs(cusparseColorInfo_t info, out cusparseColorAlg_t *alg)
@ stdcall -until=10.0 -blocks cusparseCopyMatDescr(cusparseMatDescr_t dest, cusparseMatDescr_t src)
@ stdcall -until=11.8 cusparseCreateCsrsv2Info(out csrsv2Info_t *info)
@ stdcall -until=11.8 cusparseDestroyCsrsv2Info(csrsv2Info_t info)
@ stdcall -until=11.8 -blocks cusparseSaxpyi(cusparseHandle_t handle, int nnz, const float *alpha, const float *xVal,
    const int *xInd, float *y, cusparseIndexBase_t idxBase)
@ stdcall -until=11.8 -blocks cusparseDaxpyi(cusparseHandle_t handle, int nnz, const double *alpha, const double *xVal,
    const int *xInd, double *y, cusparseIndexBase_t idxBase)
@ stdcall -until=11.8 -blocks cusparseCaxpyi(cusparseHandle_t handle, int nnz, const cuComplex *alpha,
    const cuComplex *xVal, const int *xInd, cuComplex *y, cusparseIndexBase_t idxBase)
@ stdcall -until=11.8 -blocks cusparseZaxpyi(cusparseHandle_t handle, int nnz, const cuDoubleComplex *alpha,
    const cuDoubleComplex *xVal, const int *xInd, cuDoubleComplex *y, cusparseIndexBase_t idxBase)
@ stdcall -until=11.8 -blocks cusparseSgthr(cusparseHandle_t handle, int nnz, const float *y, float *xVal,
    const int *xInd, cusparseIndexBase_t idxBase) emulate
@ stdcall -until=11.8 -blocks cusparseDgthr(cusparseHandle_t handle, int nnz, const double *y, double *xVal,
    const int *xInd, cusparseIndexBase_t idxBase) emulate
@ stdcall -until=11.8 -blocks cusparseCgthr(cusparseHandle_t handle, int nnz, const cuComplex *y, cuComplex *xVal,
    const int *xInd, cusparseIndexBase_t idxBase) emulate
@ stdcall -until=11.8 -blocks cusparseZgthr(cusparseHandle_t handle, int nnz, const cuDoubleComplex *y,
    cuDoubleComplex *xVal, const int *xInd, cusparseIndexBase_t idxBase) emulate
@ stdcall -until=11.8 -blocks cusparseSgthrz(cusparseHandle_t handle, int nnz, float *y, float *xVal, const int *xInd,
    cusparseIndexBase_t idxBase)
@ stdcall -until=11.8 -blocks cusparseDgthrz(cusparseHandle_t handle, int nnz, double *y, double *xVal, const int *xInd,
    cusparseIndexBase_t idxBase)
@ stdcall -until=11.8 -blocks cusparseCgthrz(cusparseHandle_t handle, int nnz, cuComplex *y, cuComplex *xVal,
    const int *xInd, cusparseIndexBase_t idxBase)
@ stdcall -until=11.8 -blocks cusparseZgthrz(cusparseHandle_t handle, int nnz, cuDoubleComplex *y,
    cuDoubleComplex *xVal, const int *xInd, cusparseIndexBase_t idxBase)
@ stdcall -until=11.8 -blocks cusparseSsctr(cusparseHandle_t handle, int nnz, const float *xVal, const int *xInd,
    float *y, cusparseIndexBase_t idxBase) emulate
@ stdcall -until=11.8 -blocks cusparseDsctr(cusparseHandle_t handle, int nnz, const double *xVal, const int *xInd,
    double *y, cusparseIndexBase_t idxBase) emulate
@ stdcall -until=11.8 -blocks cusparseCsctr(cusparseHandle_t handle, int nnz, const cuComplex *xVal, const int *xInd,
    cuComplex *y, cusparseIndexBase_t idxBase) emulate
@ stdcall -until=11.8 -blocks cusparseZsctr(cusparseHandle_t handle, int nnz, const cuDoubleComplex *xVal,
    const int *xInd, cuDoubleComplex *y, cusparseIndexBase_t idxBase) emulate
@ stdcall -until=11.8 -blocks cusparseSroti(cusparseHandle_t handle, int nnz, float *xVal, const int *xInd, float *y,
    const float *c, const float *s, cusparseIndexBase_t idxBase)
@ stdcall -until=11.8 -blocks cusparseDroti(cusparseHandle_t handle, int nnz, double *xVal, const int *xInd, double *y,
    const double *c, const double *s, cusparseIndexBase_t idxBase)
@ stdcall -until=10.2 cusparseCsrmvEx_bufferSize(cusparseHandle_t handle, cusparseAlgMode_t alg,
    cusparseOperation_t transA, int m, int n, int nnz, const void *alpha, cudaDataType alphatype,
    cusparseMatDescr_t descrA, const void *csrValA, cudaDataType csrValAtype, const int *csrRowPtrA,
    const int *csrColIndA, const void *x, cudaDataType xtype, const void *beta, cudaDataType betatype, void *y,
    cudaDataType ytype, cudaDataType executiontype, out size_t *bufferSizeInBytes) emulate
@ stdcall -since=11.0 -until=11.8 cusparseCsrmvEx_bufferSize(cusparseHandle_t handle, cusparseAlgMode_t alg,
    cusparseOperation_t transA, int m, int n, int nnz, const void *alpha, cudaDataType alphatype,
    cusparseMatDescr_t descrA, const void *csrValA, cudaDataType csrValAtype, const int *csrRowPtrA,
    const int *csrColIndA, const void *x, cudaDataType xtype, const void *beta, cudaDataType betatype, void *y,
    cudaDataType ytype, cudaDataType executiontype, out size_t *bufferSizeInBytes) emulate
@ stdcall -until=10.2 -blocks cusparseCsrmvEx(cusparseHandle_t handle, cusparseAlgMode_t alg,
    cusparseOperation_t transA, int m, int n, int nnz, const void *alpha, cudaDataType alphatype,
    cusparseMatDescr_t descrA, const void *csrValA, cudaDataType csrValAtype, const int *csrRowPtrA,
    const int *csrColIndA, const void *x, cudaDataType xtype, const void *beta, cudaDataType betatype, void *y,
    cudaDataType ytype, cudaDataType executiontype, void *buffer) emulate
@ stdcall -since=11.0 -until=11.8 -blocks cusparseCsrmvEx(cusparseHandle_t handle, cusparseAlgMode_t alg,
    cusparseOperation_t transA, int m, int n, int nnz, const void *alpha, cudaDataType alphatype,
    cusparseMatDescr_t descrA, const void *csrValA, cudaDataType csrValAtype, const int *csrRowPtrA,
    const int *csrColIndA, const void *x, cudaDataType xtype, const void *beta, cudaDataType betatype, void *y,
    cudaDataType ytype, cudaDataType executiontype, void *buffer) emulate
@ stdcall -until=11.8 -blocks cusparseXcsrsv2_zeroPivot(cusparseHandle_t handle, csrsv2Info_t info, int *position)
@ stdcall -until=11.8 cusparseScsrsv2_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz,
    cusparseMatDescr_t descrA, float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    csrsv2Info_t info, out int *pBufferSizeInBytes)
@ stdcall -until=11.8 cusparseDcsrsv2_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz,
    cusparseMatDescr_t descrA, double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    csrsv2Info_t info, out int *pBufferSizeInBytes)
@ stdcall -until=11.8 cusparseCcsrsv2_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz,
    cusparseMatDescr_t descrA, cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    csrsv2Info_t info, out int *pBufferSizeInBytes)
@ stdcall -until=11.8 cusparseZcsrsv2_bufferSize(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz,
    cusparseMatDescr_t descrA, cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    csrsv2Info_t info, out int *pBufferSizeInBytes)
@ stdcall -until=10.0 cusparseScsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz,
    cusparseMatDescr_t descrA, float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    csrsv2Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseDcsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz,
    cusparseMatDescr_t descrA, double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    csrsv2Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseCcsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz,
    cusparseMatDescr_t descrA, cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    csrsv2Info_t info, out size_t *pBufferSize)
@ stdcall -until=10.0 cusparseZcsrsv2_bufferSizeExt(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz,
    cusparseMatDescr_t descrA, cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    csrsv2Info_t info, out size_t *pBufferSize)
@ stdcall -until=11.8 -blocks cusparseScsrsv2_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    int nnz, cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, csrsv2Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -until=11.8 -blocks cusparseDcsrsv2_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    int nnz, cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, csrsv2Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -until=11.8 -blocks cusparseCcsrsv2_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    int nnz, cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, csrsv2Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -until=11.8 -blocks cusparseZcsrsv2_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    int nnz, cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, csrsv2Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -until=11.8 -blocks cusparseScsrsv2_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz,
    const float *alpha, cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, csrsv2Info_t info, const float *f, float *x, cusparseSolvePolicy_t policy,
    void *pBuffer)
@ stdcall -until=11.8 -blocks cusparseDcsrsv2_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz,
    const double *alpha, cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, csrsv2Info_t info, const double *f, double *x, cusparseSolvePolicy_t policy,
    void *pBuffer)
@ stdcall -until=11.8 -blocks cusparseCcsrsv2_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz,
    const cuComplex *alpha, cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, csrsv2Info_t info, const cuComplex *f, cuComplex *x, cusparseSolvePolicy_t policy,
    void *pBuffer)
@ stdcall -until=11.8 -blocks cusparseZcsrsv2_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m, int nnz,
    const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, csrsv2Info_t info, const cuDoubleComplex *f,
    cuDoubleComplex *x, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -until=11.8 -blocks cusparseSgemmi(cusparseHandle_t handle, int m, int n, int k, int nnz, const float *alpha,
    const float *A, int lda, const float *cscValB, const int *cscColPtrB, const int *cscRowIndB, const float *beta,
    float *C, int ldc)
@ stdcall -until=11.8 -blocks cusparseDgemmi(cusparseHandle_t handle, int m, int n, int k, int nnz, const double *alpha,
    const double *A, int lda, const double *cscValB, const int *cscColPtrB, const int *cscRowIndB, const double *beta,
    double *C, int ldc)
@ stdcall -until=11.8 -blocks cusparseCgemmi(cusparseHandle_t handle, int m, int n, int k, int nnz,
    const cuComplex *alpha, const cuComplex *A, int lda, const cuComplex *cscValB, const int *cscColPtrB,
    const int *cscRowIndB, const cuComplex *beta, cuComplex *C, int ldc)
@ stdcall -until=11.8 -blocks cusparseZgemmi(cusparseHandle_t handle, int m, int n, int k, int nnz,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *cscValB,
    const int *cscColPtrB, const int *cscRowIndB, const cuDoubleComplex *beta, cuDoubleComplex *C, int ldc)
@ stdcall -since=9.1 -until=11.8 cusparseCreateCsrsm2Info(out csrsm2Info_t *info)
@ stdcall -since=9.1 -until=11.8 cusparseDestroyCsrsm2Info(csrsm2Info_t info)
@ stdcall -since=9.1 -until=11.8 -blocks cusparseXcsrsm2_zeroPivot(cusparseHandle_t handle, csrsm2Info_t info,
    int *position)
@ stdcall -since=9.1 -until=11.8 cusparseScsrsm2_bufferSizeExt(cusparseHandle_t handle, int algo,
    cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs, int nnz, const float *alpha,
    cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const float *B, int ldb, csrsm2Info_t info, cusparseSolvePolicy_t policy, out size_t *pBufferSize)
@ stdcall -since=9.1 -until=11.8 cusparseDcsrsm2_bufferSizeExt(cusparseHandle_t handle, int algo,
    cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs, int nnz, const double *alpha,
    cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const double *B, int ldb, csrsm2Info_t info, cusparseSolvePolicy_t policy, out size_t *pBufferSize)
@ stdcall -since=9.1 -until=11.8 cusparseCcsrsm2_bufferSizeExt(cusparseHandle_t handle, int algo,
    cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs, int nnz, const cuComplex *alpha,
    cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const cuComplex *B, int ldb, csrsm2Info_t info, cusparseSolvePolicy_t policy, out size_t *pBufferSize)
@ stdcall -since=9.1 -until=11.8 cusparseZcsrsm2_bufferSizeExt(cusparseHandle_t handle, int algo,
    cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs, int nnz, const cuDoubleComplex *alpha,
    cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const cuDoubleComplex *B, int ldb, csrsm2Info_t info, cusparseSolvePolicy_t policy,
    out size_t *pBufferSize)
@ stdcall -since=9.1 -until=11.8 -blocks cusparseScsrsm2_analysis(cusparseHandle_t handle, int algo,
    cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs, int nnz, const float *alpha,
    cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const float *B, int ldb, csrsm2Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -since=9.1 -until=11.8 -blocks cusparseDcsrsm2_analysis(cusparseHandle_t handle, int algo,
    cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs, int nnz, const double *alpha,
    cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const double *B, int ldb, csrsm2Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -since=9.1 -until=11.8 -blocks cusparseCcsrsm2_analysis(cusparseHandle_t handle, int algo,
    cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs, int nnz, const cuComplex *alpha,
    cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const cuComplex *B, int ldb, csrsm2Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -since=9.1 -until=11.8 -blocks cusparseZcsrsm2_analysis(cusparseHandle_t handle, int algo,
    cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs, int nnz, const cuDoubleComplex *alpha,
    cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const cuDoubleComplex *B, int ldb, csrsm2Info_t info, cusparseSolvePolicy_t policy,
    void *pBuffer)
@ stdcall -since=9.1 -until=11.8 -blocks cusparseScsrsm2_solve(cusparseHandle_t handle, int algo,
    cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs, int nnz, const float *alpha,
    cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    float *B, int ldb, csrsm2Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -since=9.1 -until=11.8 -blocks cusparseDcsrsm2_solve(cusparseHandle_t handle, int algo,
    cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs, int nnz, const double *alpha,
    cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    double *B, int ldb, csrsm2Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -since=9.1 -until=11.8 -blocks cusparseCcsrsm2_solve(cusparseHandle_t handle, int algo,
    cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs, int nnz, const cuComplex *alpha,
    cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cuComplex *B, int ldb, csrsm2Info_t info, cusparseSolvePolicy_t policy, void *pBuffer)
@ stdcall -since=9.1 -until=11.8 -blocks cusparseZcsrsm2_solve(cusparseHandle_t handle, int algo,
    cusparseOperation_t transA, cusparseOperation_t transB, int m, int nrhs, int nnz, const cuDoubleComplex *alpha,
    cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cuDoubleComplex *B, int ldb, csrsm2Info_t info, cusparseSolvePolicy_t policy,
    void *pBuffer)
@ stdcall -until=11.8 cusparseCreateCsrgemm2Info(out csrgemm2Info_t *info)
@ stdcall -until=11.8 cusparseDestroyCsrgemm2Info(csrgemm2Info_t info)
@ stdcall -until=11.8 cusparseScsrgemm2_bufferSizeExt(cusparseHandle_t handle, int m, int n, int k, const float *alpha,
    cusparseMatDescr_t descrA, int nnzA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseMatDescr_t descrB, int nnzB, const int *csrSortedRowPtrB, const int *csrSortedColIndB, const float *beta,
    cusparseMatDescr_t descrD, int nnzD, const int *csrSortedRowPtrD, const int *csrSortedColIndD, csrgemm2Info_t info,
    out size_t *pBufferSizeInBytes)
@ stdcall -until=11.8 cusparseDcsrgemm2_bufferSizeExt(cusparseHandle_t handle, int m, int n, int k, const double *alpha,
    cusparseMatDescr_t descrA, int nnzA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseMatDescr_t descrB, int nnzB, const int *csrSortedRowPtrB, const int *csrSortedColIndB, const double *beta,
    cusparseMatDescr_t descrD, int nnzD, const int *csrSortedRowPtrD, const int *csrSortedColIndD, csrgemm2Info_t info,
    out size_t *pBufferSizeInBytes)
@ stdcall -until=11.8 cusparseCcsrgemm2_bufferSizeExt(cusparseHandle_t handle, int m, int n, int k,
    const cuComplex *alpha, cusparseMatDescr_t descrA, int nnzA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseMatDescr_t descrB, int nnzB, const int *csrSortedRowPtrB,
    const int *csrSortedColIndB, const cuComplex *beta, cusparseMatDescr_t descrD, int nnzD,
    const int *csrSortedRowPtrD, const int *csrSortedColIndD, csrgemm2Info_t info, out size_t *pBufferSizeInBytes)
@ stdcall -until=11.8 cusparseZcsrgemm2_bufferSizeExt(cusparseHandle_t handle, int m, int n, int k,
    const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, int nnzA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseMatDescr_t descrB, int nnzB, const int *csrSortedRowPtrB,
    const int *csrSortedColIndB, const cuDoubleComplex *beta, cusparseMatDescr_t descrD, int nnzD,
    const int *csrSortedRowPtrD, const int *csrSortedColIndD, csrgemm2Info_t info, out size_t *pBufferSizeInBytes)
@ stdcall -until=11.8 -blocks cusparseXcsrgemm2Nnz(cusparseHandle_t handle, int m, int n, int k,
    cusparseMatDescr_t descrA, int nnzA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseMatDescr_t descrB, int nnzB, const int *csrSortedRowPtrB, const int *csrSortedColIndB,
    cusparseMatDescr_t descrD, int nnzD, const int *csrSortedRowPtrD, const int *csrSortedColIndD,
    cusparseMatDescr_t descrC, int *csrSortedRowPtrC, int *nnzTotalDevHostPtr, csrgemm2Info_t info, void *pBuffer)
@ stdcall -until=11.8 -blocks cusparseScsrgemm2(cusparseHandle_t handle, int m, int n, int k, const float *alpha,
    cusparseMatDescr_t descrA, int nnzA, const float *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseMatDescr_t descrB, int nnzB, const float *csrSortedValB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, const float *beta, cusparseMatDescr_t descrD, int nnzD,
    const float *csrSortedValD, const int *csrSortedRowPtrD, const int *csrSortedColIndD, cusparseMatDescr_t descrC,
    float *csrSortedValC, const int *csrSortedRowPtrC, int *csrSortedColIndC, csrgemm2Info_t info, void *pBuffer)
@ stdcall -until=11.8 -blocks cusparseDcsrgemm2(cusparseHandle_t handle, int m, int n, int k, const double *alpha,
    cusparseMatDescr_t descrA, int nnzA, const double *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseMatDescr_t descrB, int nnzB, const double *csrSortedValB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, const double *beta, cusparseMatDescr_t descrD, int nnzD,
    const double *csrSortedValD, const int *csrSortedRowPtrD, const int *csrSortedColIndD, cusparseMatDescr_t descrC,
    double *csrSortedValC, const int *csrSortedRowPtrC, int *csrSortedColIndC, csrgemm2Info_t info, void *pBuffer)
@ stdcall -until=11.8 -blocks cusparseCcsrgemm2(cusparseHandle_t handle, int m, int n, int k, const cuComplex *alpha,
    cusparseMatDescr_t descrA, int nnzA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseMatDescr_t descrB, int nnzB, const cuComplex *csrSortedValB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, const cuComplex *beta, cusparseMatDescr_t descrD,
    int nnzD, const cuComplex *csrSortedValD, const int *csrSortedRowPtrD, const int *csrSortedColIndD,
    cusparseMatDescr_t descrC, cuComplex *csrSortedValC, const int *csrSortedRowPtrC, int *csrSortedColIndC,
    csrgemm2Info_t info, void *pBuffer)
@ stdcall -until=11.8 -blocks cusparseZcsrgemm2(cusparseHandle_t handle, int m, int n, int k,
    const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseMatDescr_t descrB, int nnzB,
    const cuDoubleComplex *csrSortedValB, const int *csrSortedRowPtrB, const int *csrSortedColIndB,
    const cuDoubleComplex *beta, cusparseMatDescr_t descrD, int nnzD, const cuDoubleComplex *csrSortedValD,
    const int *csrSortedRowPtrD, const int *csrSortedColIndD, cusparseMatDescr_t descrC, cuDoubleComplex *csrSortedValC,
    const int *csrSortedRowPtrC, int *csrSortedColIndC, csrgemm2Info_t info, void *pBuffer)
@ stdcall -until=11.8 -blocks cusparseSdense2csr(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const float *A, int lda, const int *nnzPerRow, float *csrSortedValA, int *csrSortedRowPtrA,
    int *csrSortedColIndA) emulate
@ stdcall -until=11.8 -blocks cusparseDdense2csr(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const double *A, int lda, const int *nnzPerRow, double *csrSortedValA, int *csrSortedRowPtrA,
    int *csrSortedColIndA) emulate
@ stdcall -until=11.8 -blocks cusparseCdense2csr(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuComplex *A, int lda, const int *nnzPerRow, cuComplex *csrSortedValA, int *csrSortedRowPtrA,
    int *csrSortedColIndA) emulate
@ stdcall -until=11.8 -blocks cusparseZdense2csr(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuDoubleComplex *A, int lda, const int *nnzPerRow, cuDoubleComplex *csrSortedValA, int *csrSortedRowPtrA,
    int *csrSortedColIndA) emulate
@ stdcall -until=11.8 -blocks cusparseScsr2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, float *A, int lda) emulate
@ stdcall -until=11.8 -blocks cusparseDcsr2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, double *A, int lda) emulate
@ stdcall -until=11.8 -blocks cusparseCcsr2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, cuComplex *A,
    int lda) emulate
@ stdcall -until=11.8 -blocks cusparseZcsr2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, cuDoubleComplex *A,
    int lda) emulate
@ stdcall -until=11.8 -blocks cusparseSdense2csc(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const float *A, int lda, const int *nnzPerCol, float *cscSortedValA, int *cscSortedRowIndA,
    int *cscSortedColPtrA) emulate
@ stdcall -until=11.8 -blocks cusparseDdense2csc(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const double *A, int lda, const int *nnzPerCol, double *cscSortedValA, int *cscSortedRowIndA,
    int *cscSortedColPtrA) emulate
@ stdcall -until=11.8 -blocks cusparseCdense2csc(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuComplex *A, int lda, const int *nnzPerCol, cuComplex *cscSortedValA, int *cscSortedRowIndA,
    int *cscSortedColPtrA) emulate
@ stdcall -until=11.8 -blocks cusparseZdense2csc(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuDoubleComplex *A, int lda, const int *nnzPerCol, cuDoubleComplex *cscSortedValA, int *cscSortedRowIndA,
    int *cscSortedColPtrA) emulate
@ stdcall -until=11.8 -blocks cusparseScsc2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const float *cscSortedValA, const int *cscSortedRowIndA, const int *cscSortedColPtrA, float *A, int lda) emulate
@ stdcall -until=11.8 -blocks cusparseDcsc2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const double *cscSortedValA, const int *cscSortedRowIndA, const int *cscSortedColPtrA, double *A, int lda) emulate
@ stdcall -until=11.8 -blocks cusparseCcsc2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuComplex *cscSortedValA, const int *cscSortedRowIndA, const int *cscSortedColPtrA, cuComplex *A,
    int lda) emulate
@ stdcall -until=11.8 -blocks cusparseZcsc2dense(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuDoubleComplex *cscSortedValA, const int *cscSortedRowIndA, const int *cscSortedColPtrA, cuDoubleComplex *A,
    int lda) emulate
@ stdcall -since=10.1 -until=11.8 cusparseSpMatSetStridedBatch(cusparseSpMatDescr_t spMatDescr, int batchCount)
@ stdcall -since=10.1 -until=11.8 -blocks cusparseCreateCooAoS(out cusparseSpMatDescr_t *spMatDescr, int64_t rows,
    int64_t cols, int64_t nnz, void *cooInd, void *cooValues, cusparseIndexType_t cooIdxType,
    cusparseIndexBase_t idxBase, cudaDataType valueType)
@ stdcall -since=10.1 -until=11.8 -blocks cusparseCooAoSGet(cusparseSpMatDescr_t spMatDescr, int64_t *rows,
    int64_t *cols, int64_t *nnz, void **cooInd, void **cooValues, out cusparseIndexType_t *idxType,
    out cusparseIndexBase_t *idxBase, out cudaDataType *valueType)
@ stdcall -since=10.1 -until=11.8 -blocks cusparseConstrainedGeMM(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseDnMatDescr_t matA, cusparseDnMatDescr_t matB, const void *beta,
    cusparseSpMatDescr_t matC, cudaDataType computeType, void *externalBuffer)
@ stdcall -since=10.1 -until=11.8 cusparseConstrainedGeMM_bufferSize(cusparseHandle_t handle, cusparseOperation_t opA,
    cusparseOperation_t opB, const void *alpha, cusparseDnMatDescr_t matA, cusparseDnMatDescr_t matB, const void *beta,
    cusparseSpMatDescr_t matC, cudaDataType computeType, out size_t *bufferSize)
@ stdcall -until=10.2 cusparseCreateSolveAnalysisInfo(out cusparseSolveAnalysisInfo_t *info)
@ stdcall -until=10.2 cusparseDestroySolveAnalysisInfo(cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 cusparseGetLevelInfo(cusparseHandle_t handle, cusparseSolveAnalysisInfo_t info, int *nlevels,
    int **levelPtr, int **levelInd)
@ stdcall -until=10.2 -blocks cusparseCreateHybMat(out cusparseHybMat_t *hybA)
@ stdcall -until=10.2 cusparseDestroyHybMat(cusparseHybMat_t hybA)
@ stdcall -until=10.2 -blocks cusparseSdoti(cusparseHandle_t handle, int nnz, const float *xVal, const int *xInd,
    const float *y, float *resultDevHostPtr, cusparseIndexBase_t idxBase)
@ stdcall -until=10.2 -blocks cusparseDdoti(cusparseHandle_t handle, int nnz, const double *xVal, const int *xInd,
    const double *y, double *resultDevHostPtr, cusparseIndexBase_t idxBase)
@ stdcall -until=10.2 -blocks cusparseCdoti(cusparseHandle_t handle, int nnz, const cuComplex *xVal, const int *xInd,
    const cuComplex *y, cuComplex *resultDevHostPtr, cusparseIndexBase_t idxBase)
@ stdcall -until=10.2 -blocks cusparseZdoti(cusparseHandle_t handle, int nnz, const cuDoubleComplex *xVal,
    const int *xInd, const cuDoubleComplex *y, cuDoubleComplex *resultDevHostPtr, cusparseIndexBase_t idxBase)
@ stdcall -until=10.2 -blocks cusparseCdotci(cusparseHandle_t handle, int nnz, const cuComplex *xVal, const int *xInd,
    const cuComplex *y, cuComplex *resultDevHostPtr, cusparseIndexBase_t idxBase)
@ stdcall -until=10.2 -blocks cusparseZdotci(cusparseHandle_t handle, int nnz, const cuDoubleComplex *xVal,
    const int *xInd, const cuDoubleComplex *y, cuDoubleComplex *resultDevHostPtr, cusparseIndexBase_t idxBase)
@ stdcall -until=10.2 -blocks cusparseScsrmv(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz,
    const float *alpha, cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const float *x, const float *beta, float *y) emulate
@ stdcall -until=10.2 -blocks cusparseDcsrmv(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz,
    const double *alpha, cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const double *x, const double *beta, double *y) emulate
@ stdcall -until=10.2 -blocks cusparseCcsrmv(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz,
    const cuComplex *alpha, cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const cuComplex *x, const cuComplex *beta, cuComplex *y) emulate
@ stdcall -until=10.2 -blocks cusparseZcsrmv(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int nnz,
    const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, const cuDoubleComplex *x, const cuDoubleComplex *beta,
    cuDoubleComplex *y) emulate
@ stdcall -until=10.2 -blocks cusparseScsrmv_mp(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n,
    int nnz, const float *alpha, cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const float *x, const float *beta, float *y) emulate
@ stdcall -until=10.2 -blocks cusparseDcsrmv_mp(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n,
    int nnz, const double *alpha, cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const double *x, const double *beta, double *y) emulate
@ stdcall -until=10.2 -blocks cusparseCcsrmv_mp(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n,
    int nnz, const cuComplex *alpha, cusparseMatDescr_t descrA, const cuComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, const cuComplex *x, const cuComplex *beta,
    cuComplex *y) emulate
@ stdcall -until=10.2 -blocks cusparseZcsrmv_mp(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n,
    int nnz, const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, const cuDoubleComplex *x, const cuDoubleComplex *beta,
    cuDoubleComplex *y) emulate
@ stdcall -until=10.2 -blocks cusparseShybmv(cusparseHandle_t handle, cusparseOperation_t transA, const float *alpha,
    cusparseMatDescr_t descrA, cusparseHybMat_t hybA, const float *x, const float *beta, float *y)
@ stdcall -until=10.2 -blocks cusparseDhybmv(cusparseHandle_t handle, cusparseOperation_t transA, const double *alpha,
    cusparseMatDescr_t descrA, cusparseHybMat_t hybA, const double *x, const double *beta, double *y)
@ stdcall -until=10.2 -blocks cusparseChybmv(cusparseHandle_t handle, cusparseOperation_t transA,
    const cuComplex *alpha, cusparseMatDescr_t descrA, cusparseHybMat_t hybA, const cuComplex *x, const cuComplex *beta,
    cuComplex *y)
@ stdcall -until=10.2 -blocks cusparseZhybmv(cusparseHandle_t handle, cusparseOperation_t transA,
    const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, cusparseHybMat_t hybA, const cuDoubleComplex *x,
    const cuDoubleComplex *beta, cuDoubleComplex *y)
@ stdcall -until=10.2 -blocks cusparseCsrsv_analysisEx(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    int nnz, cusparseMatDescr_t descrA, const void *csrSortedValA, cudaDataType csrSortedValAtype,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info,
    cudaDataType executiontype)
@ stdcall -until=10.2 -blocks cusparseScsrsv_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    int nnz, cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseDcsrsv_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    int nnz, cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseCcsrsv_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    int nnz, cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseZcsrsv_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    int nnz, cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseCsrsv_solveEx(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    const void *alpha, cudaDataType alphatype, cusparseMatDescr_t descrA, const void *csrSortedValA,
    cudaDataType csrSortedValAtype, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseSolveAnalysisInfo_t info, const void *f, cudaDataType ftype, void *x, cudaDataType xtype,
    cudaDataType executiontype)
@ stdcall -until=10.2 -blocks cusparseScsrsv_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    const float *alpha, cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info, const float *f, float *x)
@ stdcall -until=10.2 -blocks cusparseDcsrsv_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    const double *alpha, cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info, const double *f, double *x)
@ stdcall -until=10.2 -blocks cusparseCcsrsv_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    const cuComplex *alpha, cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info, const cuComplex *f, cuComplex *x)
@ stdcall -until=10.2 -blocks cusparseZcsrsv_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info,
    const cuDoubleComplex *f, cuDoubleComplex *x)
@ stdcall -until=10.2 -blocks cusparseShybsv_analysis(cusparseHandle_t handle, cusparseOperation_t transA,
    cusparseMatDescr_t descrA, cusparseHybMat_t hybA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseDhybsv_analysis(cusparseHandle_t handle, cusparseOperation_t transA,
    cusparseMatDescr_t descrA, cusparseHybMat_t hybA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseChybsv_analysis(cusparseHandle_t handle, cusparseOperation_t transA,
    cusparseMatDescr_t descrA, cusparseHybMat_t hybA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseZhybsv_analysis(cusparseHandle_t handle, cusparseOperation_t transA,
    cusparseMatDescr_t descrA, cusparseHybMat_t hybA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseShybsv_solve(cusparseHandle_t handle, cusparseOperation_t trans,
    const float *alpha, cusparseMatDescr_t descrA, cusparseHybMat_t hybA, cusparseSolveAnalysisInfo_t info,
    const float *f, float *x)
@ stdcall -until=10.2 -blocks cusparseChybsv_solve(cusparseHandle_t handle, cusparseOperation_t trans,
    const cuComplex *alpha, cusparseMatDescr_t descrA, cusparseHybMat_t hybA, cusparseSolveAnalysisInfo_t info,
    const cuComplex *f, cuComplex *x)
@ stdcall -until=10.2 -blocks cusparseDhybsv_solve(cusparseHandle_t handle, cusparseOperation_t trans,
    const double *alpha, cusparseMatDescr_t descrA, cusparseHybMat_t hybA, cusparseSolveAnalysisInfo_t info,
    const double *f, double *x)
@ stdcall -until=10.2 -blocks cusparseZhybsv_solve(cusparseHandle_t handle, cusparseOperation_t trans,
    const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, cusparseHybMat_t hybA, cusparseSolveAnalysisInfo_t info,
    const cuDoubleComplex *f, cuDoubleComplex *x)
@ stdcall -until=10.2 -blocks cusparseScsrmm(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int k,
    int nnz, const float *alpha, cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const float *B, int ldb, const float *beta, float *C, int ldc) emulate
@ stdcall -until=10.2 -blocks cusparseDcsrmm(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int k,
    int nnz, const double *alpha, cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const double *B, int ldb, const double *beta, double *C, int ldc) emulate
@ stdcall -until=10.2 -blocks cusparseCcsrmm(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int k,
    int nnz, const cuComplex *alpha, cusparseMatDescr_t descrA, const cuComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, const cuComplex *B, int ldb, const cuComplex *beta,
    cuComplex *C, int ldc) emulate
@ stdcall -until=10.2 -blocks cusparseZcsrmm(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int k,
    int nnz, const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, const cuDoubleComplex *B, int ldb,
    const cuDoubleComplex *beta, cuDoubleComplex *C, int ldc) emulate
@ stdcall -until=10.2 -blocks cusparseScsrmm2(cusparseHandle_t handle, cusparseOperation_t transA,
    cusparseOperation_t transB, int m, int n, int k, int nnz, const float *alpha, cusparseMatDescr_t descrA,
    const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, const float *B, int ldb,
    const float *beta, float *C, int ldc) emulate
@ stdcall -until=10.2 -blocks cusparseDcsrmm2(cusparseHandle_t handle, cusparseOperation_t transA,
    cusparseOperation_t transB, int m, int n, int k, int nnz, const double *alpha, cusparseMatDescr_t descrA,
    const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, const double *B, int ldb,
    const double *beta, double *C, int ldc) emulate
@ stdcall -until=10.2 -blocks cusparseCcsrmm2(cusparseHandle_t handle, cusparseOperation_t transA,
    cusparseOperation_t transB, int m, int n, int k, int nnz, const cuComplex *alpha, cusparseMatDescr_t descrA,
    const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, const cuComplex *B,
    int ldb, const cuComplex *beta, cuComplex *C, int ldc) emulate
@ stdcall -until=10.2 -blocks cusparseZcsrmm2(cusparseHandle_t handle, cusparseOperation_t transA,
    cusparseOperation_t transB, int m, int n, int k, int nnz, const cuDoubleComplex *alpha, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    const cuDoubleComplex *B, int ldb, const cuDoubleComplex *beta, cuDoubleComplex *C, int ldc) emulate
@ stdcall -until=10.2 -blocks cusparseScsrsm_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    int nnz, cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseDcsrsm_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    int nnz, cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseCcsrsm_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    int nnz, cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseZcsrsm_analysis(cusparseHandle_t handle, cusparseOperation_t transA, int m,
    int nnz, cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseScsrsm_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n,
    const float *alpha, cusparseMatDescr_t descrA, const float *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info, const float *B, int ldb, float *X, int ldx)
@ stdcall -until=10.2 -blocks cusparseDcsrsm_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n,
    const double *alpha, cusparseMatDescr_t descrA, const double *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info, const double *B, int ldb, double *X, int ldx)
@ stdcall -until=10.2 -blocks cusparseCcsrsm_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n,
    const cuComplex *alpha, cusparseMatDescr_t descrA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info, const cuComplex *B, int ldb, cuComplex *X, int ldx)
@ stdcall -until=10.2 -blocks cusparseZcsrsm_solve(cusparseHandle_t handle, cusparseOperation_t transA, int m, int n,
    const cuDoubleComplex *alpha, cusparseMatDescr_t descrA, const cuDoubleComplex *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info,
    const cuDoubleComplex *B, int ldb, cuDoubleComplex *X, int ldx)
@ stdcall -until=10.2 -blocks cusparseCsrilu0Ex(cusparseHandle_t handle, cusparseOperation_t trans, int m,
    cusparseMatDescr_t descrA, void *csrSortedValA_ValM, cudaDataType csrSortedValA_ValMtype,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info,
    cudaDataType executiontype)
@ stdcall -until=10.2 -blocks cusparseScsrilu0(cusparseHandle_t handle, cusparseOperation_t trans, int m,
    cusparseMatDescr_t descrA, float *csrSortedValA_ValM, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseDcsrilu0(cusparseHandle_t handle, cusparseOperation_t trans, int m,
    cusparseMatDescr_t descrA, double *csrSortedValA_ValM, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseCcsrilu0(cusparseHandle_t handle, cusparseOperation_t trans, int m,
    cusparseMatDescr_t descrA, cuComplex *csrSortedValA_ValM, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseZcsrilu0(cusparseHandle_t handle, cusparseOperation_t trans, int m,
    cusparseMatDescr_t descrA, cuDoubleComplex *csrSortedValA_ValM, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseScsric0(cusparseHandle_t handle, cusparseOperation_t trans, int m,
    cusparseMatDescr_t descrA, float *csrSortedValA_ValM, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseDcsric0(cusparseHandle_t handle, cusparseOperation_t trans, int m,
    cusparseMatDescr_t descrA, double *csrSortedValA_ValM, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseCcsric0(cusparseHandle_t handle, cusparseOperation_t trans, int m,
    cusparseMatDescr_t descrA, cuComplex *csrSortedValA_ValM, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseZcsric0(cusparseHandle_t handle, cusparseOperation_t trans, int m,
    cusparseMatDescr_t descrA, cuDoubleComplex *csrSortedValA_ValM, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseSolveAnalysisInfo_t info)
@ stdcall -until=10.2 -blocks cusparseSgtsv(cusparseHandle_t handle, int m, int n, const float *dl, const float *d,
    const float *du, float *B, int ldb) emulate
@ stdcall -until=10.2 -blocks cusparseDgtsv(cusparseHandle_t handle, int m, int n, const double *dl, const double *d,
    const double *du, double *B, int ldb) emulate
@ stdcall -until=10.2 -blocks cusparseCgtsv(cusparseHandle_t handle, int m, int n, const cuComplex *dl,
    const cuComplex *d, const cuComplex *du, cuComplex *B, int ldb) emulate
@ stdcall -until=10.2 -blocks cusparseZgtsv(cusparseHandle_t handle, int m, int n, const cuDoubleComplex *dl,
    const cuDoubleComplex *d, const cuDoubleComplex *du, cuDoubleComplex *B, int ldb) emulate
@ stdcall -until=10.2 -blocks cusparseSgtsv_nopivot(cusparseHandle_t handle, int m, int n, const float *dl,
    const float *d, const float *du, float *B, int ldb) emulate
@ stdcall -until=10.2 -blocks cusparseDgtsv_nopivot(cusparseHandle_t handle, int m, int n, const double *dl,
    const double *d, const double *du, double *B, int ldb) emulate
@ stdcall -until=10.2 -blocks cusparseCgtsv_nopivot(cusparseHandle_t handle, int m, int n, const cuComplex *dl,
    const cuComplex *d, const cuComplex *du, cuComplex *B, int ldb) emulate
@ stdcall -until=10.2 -blocks cusparseZgtsv_nopivot(cusparseHandle_t handle, int m, int n, const cuDoubleComplex *dl,
    const cuDoubleComplex *d, const cuDoubleComplex *du, cuDoubleComplex *B, int ldb) emulate
@ stdcall -until=10.2 -blocks cusparseSgtsvStridedBatch(cusparseHandle_t handle, int m, const float *dl, const float *d,
    const float *du, float *x, int batchCount, int batchStride) emulate
@ stdcall -until=10.2 -blocks cusparseDgtsvStridedBatch(cusparseHandle_t handle, int m, const double *dl,
    const double *d, const double *du, double *x, int batchCount, int batchStride) emulate
@ stdcall -until=10.2 -blocks cusparseCgtsvStridedBatch(cusparseHandle_t handle, int m, const cuComplex *dl,
    const cuComplex *d, const cuComplex *du, cuComplex *x, int batchCount, int batchStride) emulate
@ stdcall -until=10.2 -blocks cusparseZgtsvStridedBatch(cusparseHandle_t handle, int m, const cuDoubleComplex *dl,
    const cuDoubleComplex *d, const cuDoubleComplex *du, cuDoubleComplex *x, int batchCount, int batchStride) emulate
@ stdcall -until=10.2 -blocks cusparseXcsrgemmNnz(cusparseHandle_t handle, cusparseOperation_t transA,
    cusparseOperation_t transB, int m, int n, int k, cusparseMatDescr_t descrA, int nnzA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, cusparseMatDescr_t descrB, int nnzB, const int *csrSortedRowPtrB,
    const int *csrSortedColIndB, cusparseMatDescr_t descrC, int *csrSortedRowPtrC, int *nnzTotalDevHostPtr)
@ stdcall -until=10.2 -blocks cusparseScsrgemm(cusparseHandle_t handle, cusparseOperation_t transA,
    cusparseOperation_t transB, int m, int n, int k, cusparseMatDescr_t descrA, int nnzA, const float *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseMatDescr_t descrB, int nnzB,
    const float *csrSortedValB, const int *csrSortedRowPtrB, const int *csrSortedColIndB, cusparseMatDescr_t descrC,
    float *csrSortedValC, const int *csrSortedRowPtrC, int *csrSortedColIndC)
@ stdcall -until=10.2 -blocks cusparseDcsrgemm(cusparseHandle_t handle, cusparseOperation_t transA,
    cusparseOperation_t transB, int m, int n, int k, cusparseMatDescr_t descrA, int nnzA, const double *csrSortedValA,
    const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseMatDescr_t descrB, int nnzB,
    const double *csrSortedValB, const int *csrSortedRowPtrB, const int *csrSortedColIndB, cusparseMatDescr_t descrC,
    double *csrSortedValC, const int *csrSortedRowPtrC, int *csrSortedColIndC)
@ stdcall -until=10.2 -blocks cusparseCcsrgemm(cusparseHandle_t handle, cusparseOperation_t transA,
    cusparseOperation_t transB, int m, int n, int k, cusparseMatDescr_t descrA, int nnzA,
    const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseMatDescr_t descrB,
    int nnzB, const cuComplex *csrSortedValB, const int *csrSortedRowPtrB, const int *csrSortedColIndB,
    cusparseMatDescr_t descrC, cuComplex *csrSortedValC, const int *csrSortedRowPtrC, int *csrSortedColIndC)
@ stdcall -until=10.2 -blocks cusparseZcsrgemm(cusparseHandle_t handle, cusparseOperation_t transA,
    cusparseOperation_t transB, int m, int n, int k, cusparseMatDescr_t descrA, int nnzA,
    const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseMatDescr_t descrB, int nnzB, const cuDoubleComplex *csrSortedValB, const int *csrSortedRowPtrB,
    const int *csrSortedColIndB, cusparseMatDescr_t descrC, cuDoubleComplex *csrSortedValC, const int *csrSortedRowPtrC,
    int *csrSortedColIndC)
@ stdcall -until=10.2 -blocks cusparseXcsrgeamNnz(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    int nnzA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseMatDescr_t descrB, int nnzB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, cusparseMatDescr_t descrC, int *csrSortedRowPtrC,
    int *nnzTotalDevHostPtr)
@ stdcall -until=10.2 -blocks cusparseScsrgeam(cusparseHandle_t handle, int m, int n, const float *alpha,
    cusparseMatDescr_t descrA, int nnzA, const float *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const float *beta, cusparseMatDescr_t descrB, int nnzB, const float *csrSortedValB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, cusparseMatDescr_t descrC, float *csrSortedValC,
    int *csrSortedRowPtrC, int *csrSortedColIndC)
@ stdcall -until=10.2 -blocks cusparseDcsrgeam(cusparseHandle_t handle, int m, int n, const double *alpha,
    cusparseMatDescr_t descrA, int nnzA, const double *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const double *beta, cusparseMatDescr_t descrB, int nnzB, const double *csrSortedValB,
    const int *csrSortedRowPtrB, const int *csrSortedColIndB, cusparseMatDescr_t descrC, double *csrSortedValC,
    int *csrSortedRowPtrC, int *csrSortedColIndC)
@ stdcall -until=10.2 -blocks cusparseCcsrgeam(cusparseHandle_t handle, int m, int n, const cuComplex *alpha,
    cusparseMatDescr_t descrA, int nnzA, const cuComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const cuComplex *beta, cusparseMatDescr_t descrB, int nnzB,
    const cuComplex *csrSortedValB, const int *csrSortedRowPtrB, const int *csrSortedColIndB, cusparseMatDescr_t descrC,
    cuComplex *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC)
@ stdcall -until=10.2 -blocks cusparseZcsrgeam(cusparseHandle_t handle, int m, int n, const cuDoubleComplex *alpha,
    cusparseMatDescr_t descrA, int nnzA, const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA,
    const int *csrSortedColIndA, const cuDoubleComplex *beta, cusparseMatDescr_t descrB, int nnzB,
    const cuDoubleComplex *csrSortedValB, const int *csrSortedRowPtrB, const int *csrSortedColIndB,
    cusparseMatDescr_t descrC, cuDoubleComplex *csrSortedValC, int *csrSortedRowPtrC, int *csrSortedColIndC)
@ stdcall -until=10.2 -blocks cusparseCsr2cscEx(cusparseHandle_t handle, int m, int n, int nnz,
    const void *csrSortedVal, cudaDataType csrSortedValtype, const int *csrSortedRowPtr, const int *csrSortedColInd,
    void *cscSortedVal, cudaDataType cscSortedValtype, int *cscSortedRowInd, int *cscSortedColPtr,
    cusparseAction_t copyValues, cusparseIndexBase_t idxBase, cudaDataType executiontype)
@ stdcall -until=10.2 -blocks cusparseScsr2csc(cusparseHandle_t handle, int m, int n, int nnz,
    const float *csrSortedVal, const int *csrSortedRowPtr, const int *csrSortedColInd, float *cscSortedVal,
    int *cscSortedRowInd, int *cscSortedColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase) emulate
@ stdcall -until=10.2 -blocks cusparseDcsr2csc(cusparseHandle_t handle, int m, int n, int nnz,
    const double *csrSortedVal, const int *csrSortedRowPtr, const int *csrSortedColInd, double *cscSortedVal,
    int *cscSortedRowInd, int *cscSortedColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase) emulate
@ stdcall -until=10.2 -blocks cusparseCcsr2csc(cusparseHandle_t handle, int m, int n, int nnz,
    const cuComplex *csrSortedVal, const int *csrSortedRowPtr, const int *csrSortedColInd, cuComplex *cscSortedVal,
    int *cscSortedRowInd, int *cscSortedColPtr, cusparseAction_t copyValues, cusparseIndexBase_t idxBase) emulate
@ stdcall -until=10.2 -blocks cusparseZcsr2csc(cusparseHandle_t handle, int m, int n, int nnz,
    const cuDoubleComplex *csrSortedVal, const int *csrSortedRowPtr, const int *csrSortedColInd,
    cuDoubleComplex *cscSortedVal, int *cscSortedRowInd, int *cscSortedColPtr, cusparseAction_t copyValues,
    cusparseIndexBase_t idxBase) emulate
@ stdcall -until=10.2 -blocks cusparseSdense2hyb(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const float *A, int lda, const int *nnzPerRow, cusparseHybMat_t hybA, int userEllWidth,
    cusparseHybPartition_t partitionType)
@ stdcall -until=10.2 -blocks cusparseDdense2hyb(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const double *A, int lda, const int *nnzPerRow, cusparseHybMat_t hybA, int userEllWidth,
    cusparseHybPartition_t partitionType)
@ stdcall -until=10.2 -blocks cusparseCdense2hyb(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuComplex *A, int lda, const int *nnzPerRow, cusparseHybMat_t hybA, int userEllWidth,
    cusparseHybPartition_t partitionType)
@ stdcall -until=10.2 -blocks cusparseZdense2hyb(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuDoubleComplex *A, int lda, const int *nnzPerRow, cusparseHybMat_t hybA, int userEllWidth,
    cusparseHybPartition_t partitionType)
@ stdcall -until=10.2 -blocks cusparseShyb2dense(cusparseHandle_t handle, cusparseMatDescr_t descrA,
    cusparseHybMat_t hybA, float *A, int lda)
@ stdcall -until=10.2 -blocks cusparseDhyb2dense(cusparseHandle_t handle, cusparseMatDescr_t descrA,
    cusparseHybMat_t hybA, double *A, int lda)
@ stdcall -until=10.2 -blocks cusparseChyb2dense(cusparseHandle_t handle, cusparseMatDescr_t descrA,
    cusparseHybMat_t hybA, cuComplex *A, int lda)
@ stdcall -until=10.2 -blocks cusparseZhyb2dense(cusparseHandle_t handle, cusparseMatDescr_t descrA,
    cusparseHybMat_t hybA, cuDoubleComplex *A, int lda)
@ stdcall -until=10.2 -blocks cusparseScsr2hyb(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const float *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseHybMat_t hybA,
    int userEllWidth, cusparseHybPartition_t partitionType)
@ stdcall -until=10.2 -blocks cusparseDcsr2hyb(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const double *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseHybMat_t hybA,
    int userEllWidth, cusparseHybPartition_t partitionType)
@ stdcall -until=10.2 -blocks cusparseCcsr2hyb(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA, cusparseHybMat_t hybA,
    int userEllWidth, cusparseHybPartition_t partitionType)
@ stdcall -until=10.2 -blocks cusparseZcsr2hyb(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuDoubleComplex *csrSortedValA, const int *csrSortedRowPtrA, const int *csrSortedColIndA,
    cusparseHybMat_t hybA, int userEllWidth, cusparseHybPartition_t partitionType)
@ stdcall -until=10.2 -blocks cusparseShyb2csr(cusparseHandle_t handle, cusparseMatDescr_t descrA,
    cusparseHybMat_t hybA, float *csrSortedValA, int *csrSortedRowPtrA, int *csrSortedColIndA)
@ stdcall -until=10.2 -blocks cusparseDhyb2csr(cusparseHandle_t handle, cusparseMatDescr_t descrA,
    cusparseHybMat_t hybA, double *csrSortedValA, int *csrSortedRowPtrA, int *csrSortedColIndA)
@ stdcall -until=10.2 -blocks cusparseChyb2csr(cusparseHandle_t handle, cusparseMatDescr_t descrA,
    cusparseHybMat_t hybA, cuComplex *csrSortedValA, int *csrSortedRowPtrA, int *csrSortedColIndA)
@ stdcall -until=10.2 -blocks cusparseZhyb2csr(cusparseHandle_t handle, cusparseMatDescr_t descrA,
    cusparseHybMat_t hybA, cuDoubleComplex *csrSortedValA, int *csrSortedRowPtrA, int *csrSortedColIndA)
@ stdcall -until=10.2 -blocks cusparseScsc2hyb(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const float *cscSortedValA, const int *cscSortedRowIndA, const int *cscSortedColPtrA, cusparseHybMat_t hybA,
    int userEllWidth, cusparseHybPartition_t partitionType)
@ stdcall -until=10.2 -blocks cusparseDcsc2hyb(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const double *cscSortedValA, const int *cscSortedRowIndA, const int *cscSortedColPtrA, cusparseHybMat_t hybA,
    int userEllWidth, cusparseHybPartition_t partitionType)
@ stdcall -until=10.2 -blocks cusparseCcsc2hyb(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuComplex *cscSortedValA, const int *cscSortedRowIndA, const int *cscSortedColPtrA, cusparseHybMat_t hybA,
    int userEllWidth, cusparseHybPartition_t partitionType)
@ stdcall -until=10.2 -blocks cusparseZcsc2hyb(cusparseHandle_t handle, int m, int n, cusparseMatDescr_t descrA,
    const cuDoubleComplex *cscSortedValA, const int *cscSortedRowIndA, const int *cscSortedColPtrA,
    cusparseHybMat_t hybA, int userEllWidth, cusparseHybPartition_t partitionType)
@ stdcall -until=10.2 -blocks cusparseShyb2csc(cusparseHandle_t handle, cusparseMatDescr_t descrA,
    cusparseHybMat_t hybA, float *cscSortedVal, int *cscSortedRowInd, int *cscSortedColPtr)
@ stdcall -until=10.2 -blocks cusparseDhyb2csc(cusparseHandle_t handle, cusparseMatDescr_t descrA,
    cusparseHybMat_t hybA, double *cscSortedVal, int *cscSortedRowInd, int *cscSortedColPtr)
@ stdcall -until=10.2 -blocks cusparseChyb2csc(cusparseHandle_t handle, cusparseMatDescr_t descrA,
    cusparseHybMat_t hybA, cuComplex *cscSortedVal, int *cscSortedRowInd, int *cscSortedColPtr)
@ stdcall -until=10.2 -blocks cusparseZhyb2csc(cusparseHandle_t handle, cusparseMatDescr_t descrA,
    cusparseHybMat_t hybA, cuDoubleComplex *cscSortedVal, int *cscSortedRowInd, int *cscSortedColPtr)

# The names that programs for CUDA 5.5 and older used. Bindings in other languages still ask for them.

@ stdcall -until=10.0 -undeclared cusparseCaxpyi_v2 = cusparseCaxpyi
@ stdcall -until=10.0 -undeclared cusparseCcsr2csc_v2 = cusparseCcsr2csc
@ stdcall -until=10.0 -undeclared cusparseCcsrmm_v2 = cusparseCcsrmm
@ stdcall -until=10.0 -undeclared cusparseCcsrmv_v2 = cusparseCcsrmv
@ stdcall -until=10.0 -undeclared cusparseCcsrsv_analysis_v2 = cusparseCcsrsv_analysis
@ stdcall -until=10.0 -undeclared cusparseCcsrsv_solve_v2 = cusparseCcsrsv_solve
@ stdcall -until=10.0 -undeclared cusparseDaxpyi_v2 = cusparseDaxpyi
@ stdcall -until=10.0 -undeclared cusparseDcsr2csc_v2 = cusparseDcsr2csc
@ stdcall -until=10.0 -undeclared cusparseDcsrmm_v2 = cusparseDcsrmm
@ stdcall -until=10.0 -undeclared cusparseDcsrmv_v2 = cusparseDcsrmv
@ stdcall -until=10.0 -undeclared cusparseDcsrsv_analysis_v2 = cusparseDcsrsv_analysis
@ stdcall -until=10.0 -undeclared cusparseDcsrsv_solve_v2 = cusparseDcsrsv_solve
@ stdcall -until=10.0 -undeclared cusparseDroti_v2 = cusparseDroti
@ stdcall -until=10.0 -undeclared cusparseSaxpyi_v2 = cusparseSaxpyi
@ stdcall -until=10.0 -undeclared cusparseScsr2csc_v2 = cusparseScsr2csc
@ stdcall -until=10.0 -undeclared cusparseScsrmm_v2 = cusparseScsrmm
@ stdcall -until=10.0 -undeclared cusparseScsrmv_v2 = cusparseScsrmv
@ stdcall -until=10.0 -undeclared cusparseScsrsv_analysis_v2 = cusparseScsrsv_analysis
@ stdcall -until=10.0 -undeclared cusparseScsrsv_solve_v2 = cusparseScsrsv_solve
@ stdcall -until=10.0 -undeclared cusparseSroti_v2 = cusparseSroti
@ stdcall -until=10.0 -undeclared cusparseZaxpyi_v2 = cusparseZaxpyi
@ stdcall -until=10.0 -undeclared cusparseZcsr2csc_v2 = cusparseZcsr2csc
@ stdcall -until=10.0 -undeclared cusparseZcsrmm_v2 = cusparseZcsrmm
@ stdcall -until=10.0 -undeclared cusparseZcsrmv_v2 = cusparseZcsrmv
@ stdcall -until=10.0 -undeclared cusparseZcsrsv_analysis_v2 = cusparseZcsrsv_analysis
@ stdcall -until=10.0 -undeclared cusparseZcsrsv_solve_v2 = cusparseZcsrsv_solve

# Experimental

@ stdcall -since=13.1 cusparseSpMVOp() unsupported "it is experimental, and its form changes under one DLL name"
@ stdcall -since=13.1 cusparseSpMVOp_bufferSize()
    unsupported "it is experimental, and its form changes under one DLL name"
@ stdcall -since=13.1 cusparseSpMVOp_createDescr()
    unsupported "it is experimental, and its form changes under one DLL name"
@ stdcall -since=13.1 cusparseSpMVOp_createPlan()
    unsupported "it is experimental, and its form changes under one DLL name"
@ stdcall -since=13.1 cusparseSpMVOp_destroyDescr()
    unsupported "it is experimental, and its form changes under one DLL name"
@ stdcall -since=13.1 cusparseSpMVOp_destroyPlan()
    unsupported "it is experimental, and its form changes under one DLL name"
@ stdcall -since=13.1 cusparseSpMVOp_setGlobalUserData()
    unsupported "it is experimental, and its form changes under one DLL name"
@ stdcall -since=13.3 cusparseSpMVDescrGetParam()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMVDescrSetParam()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMVGeneric()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMVGeneric_bufferSize()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMVGeneric_preprocess()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMV_createDescr()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMV_destroyDescr()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMatConvert()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMatConvertDescrCreate()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMatConvertDescrDestroy()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMatConvert_analysis()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMatConvert_bufferSize()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMatGetPointers()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMatGetSizes()
    unsupported "it is experimental, so its form may change under one DLL name"
@ stdcall -since=13.3 cusparseSpMatSetPointers()
    unsupported "it is experimental, so its form may change under one DLL name"
