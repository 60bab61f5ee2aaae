# cuBLAS. docs/spec.md gives the syntax.
# Scalars and results may lie on the device, so the trace follows no pointer to one.

title cuBLAS
header cublas_v2.h
toolkit cublas_api.h cublas.h cublasXt.h
status cublasStatus_t
unsupported CUBLAS_STATUS_NOT_SUPPORTED
unavailable CUBLAS_STATUS_NOT_INITIALIZED
exhausted CUBLAS_STATUS_ALLOC_FAILED
invalid CUBLAS_STATUS_INVALID_VALUE
explain CUBLAS_STATUS_NOT_INITIALIZED CUBLAS_STATUS_ARCH_MISMATCH

library -since=11.0 -until=11.8 libcublas.so.11
library -since=12.0 -until=12.9 libcublas.so.12
library -since=13.0 libcublas.so.13

wheel 11.8 nvidia-cublas-cu11==11.11.3.6 418 669 libcublasLt.so.11 libcublas.so.11
wheel 12.9 nvidia-cublas-cu12==12.9.1.4 581 854 libcublasLt.so.12 libcublas.so.12
wheel 13.0 nvidia-cublas==13.1.0.3 423 596 libcublasLt.so.13 libcublas.so.13
wheel -needs=nvidia-cuda-nvrtc 13.5 nvidia-cublas==13.11.0.59 401 564 libcublasLt.so.13 libcublas.so.13

dll -since=8.0 -until=8.0 cublas64_80 8.0.0
dll -since=9.0 -until=9.0 cublas64_90 9.0.0
dll -since=9.1 -until=9.1 cublas64_91 9.1.0
dll -since=9.2 -until=9.2 cublas64_92 9.2.0
dll -since=10.0 -until=10.0 cublas64_100 10.0.0
dll -since=10.1 -until=10.2 cublas64_10 10.2.2
dll -since=11.0 -until=11.8 -number=111103 cublas64_11 11.11.3
dll -since=12.0 -until=12.9 -number=120902 cublas64_12 12.9.2
dll -since=13.0 -number=131100 cublas64_13 13.11.0

@ extern -until=12.9 NvOptimusEnablementCuda

# Handles, settings and copies

@ stdcall -does=version cublasGetVersion_v2(cublasHandle_t handle, out int *version)
@ stdcall -blocks -does=allocate cublasCreate_v2(out cublasHandle_t *handle)
@ stdcall -blocks cublasDestroy_v2(cublasHandle_t handle)
@ stdcall -does=version cublasGetProperty(libraryPropertyType type, out int *value)
@ stdcall -since=10.1 size_t cublasGetCudartVersion()
@ stdcall -since=11.1 cublasSetWorkspace_v2(cublasHandle_t handle, void *workspace, size_t workspaceSizeInBytes)
@ stdcall cublasSetStream_v2(cublasHandle_t handle, cudaStream_t streamId)
@ stdcall cublasGetStream_v2(cublasHandle_t handle, out cudaStream_t *streamId)
@ stdcall cublasGetPointerMode_v2(cublasHandle_t handle, out cublasPointerMode_t *mode)
@ stdcall cublasSetPointerMode_v2(cublasHandle_t handle, cublasPointerMode_t mode)
@ stdcall cublasGetAtomicsMode(cublasHandle_t handle, out cublasAtomicsMode_t *mode)
@ stdcall cublasSetAtomicsMode(cublasHandle_t handle, cublasAtomicsMode_t mode)
@ stdcall -since=9.0 cublasGetMathMode(cublasHandle_t handle, out cublasMath_t *mode)
@ stdcall -since=9.0 cublasSetMathMode(cublasHandle_t handle, cublasMath_t mode)
@ stdcall -since=11.3 cublasGetSmCountTarget(cublasHandle_t handle, out int *smCountTarget)
@ stdcall -since=11.3 cublasSetSmCountTarget(cublasHandle_t handle, int smCountTarget)
@ stdcall -since=12.9 cublasGetEmulationStrategy(cublasHandle_t handle,
    out cublasEmulationStrategy_t *emulationStrategy)
@ stdcall -since=12.9 cublasSetEmulationStrategy(cublasHandle_t handle, cublasEmulationStrategy_t emulationStrategy)
@ stdcall -since=13.0 cublasGetEmulationSpecialValuesSupport(cublasHandle_t handle,
    out cudaEmulationSpecialValuesSupport *mask)
@ stdcall -since=13.0 cublasSetEmulationSpecialValuesSupport(cublasHandle_t handle,
    cudaEmulationSpecialValuesSupport mask)
@ stdcall -since=13.0 cublasGetFixedPointEmulationMantissaControl(cublasHandle_t handle,
    out cudaEmulationMantissaControl *mantissaControl)
@ stdcall -since=13.0 cublasSetFixedPointEmulationMantissaControl(cublasHandle_t handle,
    cudaEmulationMantissaControl mantissaControl)
@ stdcall -since=13.0 cublasGetFixedPointEmulationMaxMantissaBitCount(cublasHandle_t handle,
    out int *maxMantissaBitCount)
@ stdcall -since=13.0 cublasSetFixedPointEmulationMaxMantissaBitCount(cublasHandle_t handle, int maxMantissaBitCount)
@ stdcall -since=13.0 cublasGetFixedPointEmulationMantissaBitOffset(cublasHandle_t handle, out int *mantissaBitOffset)
@ stdcall -since=13.0 cublasSetFixedPointEmulationMantissaBitOffset(cublasHandle_t handle, int mantissaBitOffset)
@ stdcall -since=13.0 cublasGetFixedPointEmulationMantissaBitCountPointer(cublasHandle_t handle,
    out int **mantissaBitCount)
@ stdcall -since=13.0 cublasSetFixedPointEmulationMantissaBitCountPointer(cublasHandle_t handle, int *mantissaBitCount)
@ stdcall -since=11.5 -does=name const char *cublasGetStatusName(cublasStatus_t status)
@ stdcall -since=11.5 -does=name const char *cublasGetStatusString(cublasStatus_t status)
@ stdcall -since=9.1 cublasLoggerConfigure(int logIsOn, int logToStdOut, int logToStdErr,
    -as=unix_path text const char *logFileName)
@ stdcall -since=9.1 cublasSetLoggerCallback(cublasLogCallback userCallback)
@ stdcall -since=9.1 cublasGetLoggerCallback(out cublasLogCallback *userCallback)
@ stdcall -blocks cublasSetVector(int n, int elemSize, const void *x, int incx, void *devicePtr, int incy)
@ stdcall -since=12.0 -blocks cublasSetVector_64(int64_t n, int64_t elemSize, const void *x, int64_t incx,
    void *devicePtr, int64_t incy)
@ stdcall -blocks cublasGetVector(int n, int elemSize, const void *x, int incx, void *y, int incy)
@ stdcall -since=12.0 -blocks cublasGetVector_64(int64_t n, int64_t elemSize, const void *x, int64_t incx, void *y,
    int64_t incy)
@ stdcall -blocks cublasSetMatrix(int rows, int cols, int elemSize, const void *A, int lda, void *B, int ldb)
@ stdcall -since=12.0 -blocks cublasSetMatrix_64(int64_t rows, int64_t cols, int64_t elemSize, const void *A,
    int64_t lda, void *B, int64_t ldb)
@ stdcall -blocks cublasGetMatrix(int rows, int cols, int elemSize, const void *A, int lda, void *B, int ldb)
@ stdcall -since=12.0 -blocks cublasGetMatrix_64(int64_t rows, int64_t cols, int64_t elemSize, const void *A,
    int64_t lda, void *B, int64_t ldb)
@ stdcall -blocks cublasSetVectorAsync(int n, int elemSize, const void *hostPtr, int incx, void *devicePtr, int incy,
    cudaStream_t stream)
@ stdcall -since=12.0 -blocks cublasSetVectorAsync_64(int64_t n, int64_t elemSize, const void *hostPtr, int64_t incx,
    void *devicePtr, int64_t incy, cudaStream_t stream)
@ stdcall -blocks cublasGetVectorAsync(int n, int elemSize, const void *devicePtr, int incx, void *hostPtr, int incy,
    cudaStream_t stream)
@ stdcall -since=12.0 -blocks cublasGetVectorAsync_64(int64_t n, int64_t elemSize, const void *devicePtr, int64_t incx,
    void *hostPtr, int64_t incy, cudaStream_t stream)
@ stdcall -blocks cublasSetMatrixAsync(int rows, int cols, int elemSize, const void *A, int lda, void *B, int ldb,
    cudaStream_t stream)
@ stdcall -since=12.0 -blocks cublasSetMatrixAsync_64(int64_t rows, int64_t cols, int64_t elemSize, const void *A,
    int64_t lda, void *B, int64_t ldb, cudaStream_t stream)
@ stdcall -blocks cublasGetMatrixAsync(int rows, int cols, int elemSize, const void *A, int lda, void *B, int ldb,
    cudaStream_t stream)
@ stdcall -since=12.0 -blocks cublasGetMatrixAsync_64(int64_t rows, int64_t cols, int64_t elemSize, const void *A,
    int64_t lda, void *B, int64_t ldb, cudaStream_t stream)
@ stdcall -blocks void cublasXerbla(text const char *srName, int info)

# Routines

@ stdcall -blocks cublasSnrm2_v2(cublasHandle_t handle, int n, const float *x, int incx, float *result)
@ stdcall -blocks cublasDnrm2_v2(cublasHandle_t handle, int n, const double *x, int incx, double *result)
@ stdcall -blocks cublasScnrm2_v2(cublasHandle_t handle, int n, const cuComplex *x, int incx, float *result)
@ stdcall -blocks cublasDznrm2_v2(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx, double *result)
@ stdcall -blocks cublasSdot_v2(cublasHandle_t handle, int n, const float *x, int incx, const float *y, int incy,
    float *result)
@ stdcall -blocks cublasDdot_v2(cublasHandle_t handle, int n, const double *x, int incx, const double *y, int incy,
    double *result)
@ stdcall -blocks cublasCdotu_v2(cublasHandle_t handle, int n, const cuComplex *x, int incx, const cuComplex *y,
    int incy, cuComplex *result)
@ stdcall -blocks cublasCdotc_v2(cublasHandle_t handle, int n, const cuComplex *x, int incx, const cuComplex *y,
    int incy, cuComplex *result)
@ stdcall -blocks cublasZdotu_v2(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx,
    const cuDoubleComplex *y, int incy, cuDoubleComplex *result)
@ stdcall -blocks cublasZdotc_v2(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx,
    const cuDoubleComplex *y, int incy, cuDoubleComplex *result)
@ stdcall -blocks cublasSscal_v2(cublasHandle_t handle, int n, const float *alpha, float *x, int incx)
@ stdcall -blocks cublasDscal_v2(cublasHandle_t handle, int n, const double *alpha, double *x, int incx)
@ stdcall -blocks cublasCscal_v2(cublasHandle_t handle, int n, const cuComplex *alpha, cuComplex *x, int incx)
@ stdcall -blocks cublasZscal_v2(cublasHandle_t handle, int n, const cuDoubleComplex *alpha, cuDoubleComplex *x,
    int incx)
@ stdcall -blocks cublasCsscal_v2(cublasHandle_t handle, int n, const float *alpha, cuComplex *x, int incx)
@ stdcall -blocks cublasZdscal_v2(cublasHandle_t handle, int n, const double *alpha, cuDoubleComplex *x, int incx)
@ stdcall -blocks cublasSaxpy_v2(cublasHandle_t handle, int n, const float *alpha, const float *x, int incx, float *y,
    int incy)
@ stdcall -blocks cublasDaxpy_v2(cublasHandle_t handle, int n, const double *alpha, const double *x, int incx,
    double *y, int incy)
@ stdcall -blocks cublasCaxpy_v2(cublasHandle_t handle, int n, const cuComplex *alpha, const cuComplex *x, int incx,
    cuComplex *y, int incy)
@ stdcall -blocks cublasZaxpy_v2(cublasHandle_t handle, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *x,
    int incx, cuDoubleComplex *y, int incy)
@ stdcall -blocks cublasScopy_v2(cublasHandle_t handle, int n, const float *x, int incx, float *y, int incy)
@ stdcall -blocks cublasDcopy_v2(cublasHandle_t handle, int n, const double *x, int incx, double *y, int incy)
@ stdcall -blocks cublasCcopy_v2(cublasHandle_t handle, int n, const cuComplex *x, int incx, cuComplex *y, int incy)
@ stdcall -blocks cublasZcopy_v2(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx, cuDoubleComplex *y,
    int incy)
@ stdcall -blocks cublasSswap_v2(cublasHandle_t handle, int n, float *x, int incx, float *y, int incy)
@ stdcall -blocks cublasDswap_v2(cublasHandle_t handle, int n, double *x, int incx, double *y, int incy)
@ stdcall -blocks cublasCswap_v2(cublasHandle_t handle, int n, cuComplex *x, int incx, cuComplex *y, int incy)
@ stdcall -blocks cublasZswap_v2(cublasHandle_t handle, int n, cuDoubleComplex *x, int incx, cuDoubleComplex *y,
    int incy)
@ stdcall -blocks cublasIsamax_v2(cublasHandle_t handle, int n, const float *x, int incx, int *result)
@ stdcall -blocks cublasIdamax_v2(cublasHandle_t handle, int n, const double *x, int incx, int *result)
@ stdcall -blocks cublasIcamax_v2(cublasHandle_t handle, int n, const cuComplex *x, int incx, int *result)
@ stdcall -blocks cublasIzamax_v2(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx, int *result)
@ stdcall -blocks cublasIsamin_v2(cublasHandle_t handle, int n, const float *x, int incx, int *result)
@ stdcall -blocks cublasIdamin_v2(cublasHandle_t handle, int n, const double *x, int incx, int *result)
@ stdcall -blocks cublasIcamin_v2(cublasHandle_t handle, int n, const cuComplex *x, int incx, int *result)
@ stdcall -blocks cublasIzamin_v2(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx, int *result)
@ stdcall -blocks cublasSasum_v2(cublasHandle_t handle, int n, const float *x, int incx, float *result)
@ stdcall -blocks cublasDasum_v2(cublasHandle_t handle, int n, const double *x, int incx, double *result)
@ stdcall -blocks cublasScasum_v2(cublasHandle_t handle, int n, const cuComplex *x, int incx, float *result)
@ stdcall -blocks cublasDzasum_v2(cublasHandle_t handle, int n, const cuDoubleComplex *x, int incx, double *result)
@ stdcall -blocks cublasSrot_v2(cublasHandle_t handle, int n, float *x, int incx, float *y, int incy, const float *c,
    const float *s)
@ stdcall -blocks cublasDrot_v2(cublasHandle_t handle, int n, double *x, int incx, double *y, int incy, const double *c,
    const double *s)
@ stdcall -blocks cublasCrot_v2(cublasHandle_t handle, int n, cuComplex *x, int incx, cuComplex *y, int incy,
    const float *c, const cuComplex *s)
@ stdcall -blocks cublasZrot_v2(cublasHandle_t handle, int n, cuDoubleComplex *x, int incx, cuDoubleComplex *y,
    int incy, const double *c, const cuDoubleComplex *s)
@ stdcall -blocks cublasCsrot_v2(cublasHandle_t handle, int n, cuComplex *x, int incx, cuComplex *y, int incy,
    const float *c, const float *s)
@ stdcall -blocks cublasZdrot_v2(cublasHandle_t handle, int n, cuDoubleComplex *x, int incx, cuDoubleComplex *y,
    int incy, const double *c, const double *s)
@ stdcall -blocks cublasSrotg_v2(cublasHandle_t handle, float *a, float *b, float *c, float *s)
@ stdcall -blocks cublasDrotg_v2(cublasHandle_t handle, double *a, double *b, double *c, double *s)
@ stdcall -blocks cublasCrotg_v2(cublasHandle_t handle, cuComplex *a, cuComplex *b, float *c, cuComplex *s)
@ stdcall -blocks cublasZrotg_v2(cublasHandle_t handle, cuDoubleComplex *a, cuDoubleComplex *b, double *c,
    cuDoubleComplex *s)
@ stdcall -blocks cublasSrotm_v2(cublasHandle_t handle, int n, float *x, int incx, float *y, int incy,
    const float *param)
@ stdcall -blocks cublasDrotm_v2(cublasHandle_t handle, int n, double *x, int incx, double *y, int incy,
    const double *param)
@ stdcall -blocks cublasSrotmg_v2(cublasHandle_t handle, float *d1, float *d2, float *x1, const float *y1, float *param)
@ stdcall -blocks cublasDrotmg_v2(cublasHandle_t handle, double *d1, double *d2, double *x1, const double *y1,
    double *param)
@ stdcall -blocks cublasSgemv_v2(cublasHandle_t handle, cublasOperation_t trans, int m, int n, const float *alpha,
    const float *A, int lda, const float *x, int incx, const float *beta, float *y, int incy)
@ stdcall -blocks cublasDgemv_v2(cublasHandle_t handle, cublasOperation_t trans, int m, int n, const double *alpha,
    const double *A, int lda, const double *x, int incx, const double *beta, double *y, int incy)
@ stdcall -blocks cublasCgemv_v2(cublasHandle_t handle, cublasOperation_t trans, int m, int n, const cuComplex *alpha,
    const cuComplex *A, int lda, const cuComplex *x, int incx, const cuComplex *beta, cuComplex *y, int incy)
@ stdcall -blocks cublasZgemv_v2(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *x, int incx,
    const cuDoubleComplex *beta, cuDoubleComplex *y, int incy)
@ stdcall -blocks cublasSgbmv_v2(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int kl, int ku,
    const float *alpha, const float *A, int lda, const float *x, int incx, const float *beta, float *y, int incy)
@ stdcall -blocks cublasDgbmv_v2(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int kl, int ku,
    const double *alpha, const double *A, int lda, const double *x, int incx, const double *beta, double *y, int incy)
@ stdcall -blocks cublasCgbmv_v2(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int kl, int ku,
    const cuComplex *alpha, const cuComplex *A, int lda, const cuComplex *x, int incx, const cuComplex *beta,
    cuComplex *y, int incy)
@ stdcall -blocks cublasZgbmv_v2(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int kl, int ku,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *x, int incx,
    const cuDoubleComplex *beta, cuDoubleComplex *y, int incy)
@ stdcall -blocks cublasStrmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const float *A, int lda, float *x, int incx)
@ stdcall -blocks cublasDtrmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const double *A, int lda, double *x, int incx)
@ stdcall -blocks cublasCtrmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const cuComplex *A, int lda, cuComplex *x, int incx)
@ stdcall -blocks cublasZtrmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const cuDoubleComplex *A, int lda, cuDoubleComplex *x, int incx)
@ stdcall -blocks cublasStbmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, int k, const float *A, int lda, float *x, int incx)
@ stdcall -blocks cublasDtbmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, int k, const double *A, int lda, double *x, int incx)
@ stdcall -blocks cublasCtbmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, int k, const cuComplex *A, int lda, cuComplex *x, int incx)
@ stdcall -blocks cublasZtbmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, int k, const cuDoubleComplex *A, int lda, cuDoubleComplex *x, int incx)
@ stdcall -blocks cublasStpmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const float *AP, float *x, int incx)
@ stdcall -blocks cublasDtpmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const double *AP, double *x, int incx)
@ stdcall -blocks cublasCtpmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const cuComplex *AP, cuComplex *x, int incx)
@ stdcall -blocks cublasZtpmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const cuDoubleComplex *AP, cuDoubleComplex *x, int incx)
@ stdcall -blocks cublasStrsv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const float *A, int lda, float *x, int incx)
@ stdcall -blocks cublasDtrsv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const double *A, int lda, double *x, int incx)
@ stdcall -blocks cublasCtrsv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const cuComplex *A, int lda, cuComplex *x, int incx)
@ stdcall -blocks cublasZtrsv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const cuDoubleComplex *A, int lda, cuDoubleComplex *x, int incx)
@ stdcall -blocks cublasStpsv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const float *AP, float *x, int incx)
@ stdcall -blocks cublasDtpsv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const double *AP, double *x, int incx)
@ stdcall -blocks cublasCtpsv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const cuComplex *AP, cuComplex *x, int incx)
@ stdcall -blocks cublasZtpsv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, const cuDoubleComplex *AP, cuDoubleComplex *x, int incx)
@ stdcall -blocks cublasStbsv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, int k, const float *A, int lda, float *x, int incx)
@ stdcall -blocks cublasDtbsv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, int k, const double *A, int lda, double *x, int incx)
@ stdcall -blocks cublasCtbsv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, int k, const cuComplex *A, int lda, cuComplex *x, int incx)
@ stdcall -blocks cublasZtbsv_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int n, int k, const cuDoubleComplex *A, int lda, cuDoubleComplex *x, int incx)
@ stdcall -blocks cublasSsymv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha,
    const float *A, int lda, const float *x, int incx, const float *beta, float *y, int incy)
@ stdcall -blocks cublasDsymv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha,
    const double *A, int lda, const double *x, int incx, const double *beta, double *y, int incy)
@ stdcall -blocks cublasChemv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
    const cuComplex *A, int lda, const cuComplex *x, int incx, const cuComplex *beta, cuComplex *y, int incy)
@ stdcall -blocks cublasZhemv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *A, int lda, const cuDoubleComplex *x, int incx, const cuDoubleComplex *beta,
    cuDoubleComplex *y, int incy)
@ stdcall -blocks cublasSsbmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, int k, const float *alpha,
    const float *A, int lda, const float *x, int incx, const float *beta, float *y, int incy)
@ stdcall -blocks cublasNrm2Ex(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx, void *result,
    cudaDataType resultType, cudaDataType executionType)
@ stdcall -blocks cublasDsbmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, int k, const double *alpha,
    const double *A, int lda, const double *x, int incx, const double *beta, double *y, int incy)
@ stdcall -blocks cublasChbmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, int k, const cuComplex *alpha,
    const cuComplex *A, int lda, const cuComplex *x, int incx, const cuComplex *beta, cuComplex *y, int incy)
@ stdcall -blocks cublasZhbmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, int k,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *x, int incx,
    const cuDoubleComplex *beta, cuDoubleComplex *y, int incy)
@ stdcall -blocks cublasSspmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha,
    const float *AP, const float *x, int incx, const float *beta, float *y, int incy)
@ stdcall -blocks cublasDspmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha,
    const double *AP, const double *x, int incx, const double *beta, double *y, int incy)
@ stdcall -blocks cublasDotEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx, const void *y,
    cudaDataType yType, int incy, void *result, cudaDataType resultType, cudaDataType executionType)
@ stdcall -blocks cublasChpmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
    const cuComplex *AP, const cuComplex *x, int incx, const cuComplex *beta, cuComplex *y, int incy)
@ stdcall -blocks cublasZhpmv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *AP, const cuDoubleComplex *x, int incx, const cuDoubleComplex *beta, cuDoubleComplex *y,
    int incy)
@ stdcall -blocks cublasSger_v2(cublasHandle_t handle, int m, int n, const float *alpha, const float *x, int incx,
    const float *y, int incy, float *A, int lda)
@ stdcall -blocks cublasDotcEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx, const void *y,
    cudaDataType yType, int incy, void *result, cudaDataType resultType, cudaDataType executionType)
@ stdcall -blocks cublasDger_v2(cublasHandle_t handle, int m, int n, const double *alpha, const double *x, int incx,
    const double *y, int incy, double *A, int lda)
@ stdcall -blocks cublasCgeru_v2(cublasHandle_t handle, int m, int n, const cuComplex *alpha, const cuComplex *x,
    int incx, const cuComplex *y, int incy, cuComplex *A, int lda)
@ stdcall -blocks cublasCgerc_v2(cublasHandle_t handle, int m, int n, const cuComplex *alpha, const cuComplex *x,
    int incx, const cuComplex *y, int incy, cuComplex *A, int lda)
@ stdcall -blocks cublasZgeru_v2(cublasHandle_t handle, int m, int n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *x, int incx, const cuDoubleComplex *y, int incy, cuDoubleComplex *A, int lda)
@ stdcall -blocks cublasZgerc_v2(cublasHandle_t handle, int m, int n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *x, int incx, const cuDoubleComplex *y, int incy, cuDoubleComplex *A, int lda)
@ stdcall -blocks cublasSsyr_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha, const float *x,
    int incx, float *A, int lda)
@ stdcall -blocks cublasDsyr_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha,
    const double *x, int incx, double *A, int lda)
@ stdcall -blocks cublasCher_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha,
    const cuComplex *x, int incx, cuComplex *A, int lda)
@ stdcall -blocks cublasZher_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha,
    const cuDoubleComplex *x, int incx, cuDoubleComplex *A, int lda)
@ stdcall -blocks cublasSspr_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha, const float *x,
    int incx, float *AP)
@ stdcall -blocks cublasDspr_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha,
    const double *x, int incx, double *AP)
@ stdcall -blocks cublasChpr_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha,
    const cuComplex *x, int incx, cuComplex *AP)
@ stdcall -blocks cublasZhpr_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha,
    const cuDoubleComplex *x, int incx, cuDoubleComplex *AP)
@ stdcall -blocks cublasSsyr2_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha,
    const float *x, int incx, const float *y, int incy, float *A, int lda)
@ stdcall -blocks cublasDsyr2_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha,
    const double *x, int incx, const double *y, int incy, double *A, int lda)
@ stdcall -blocks cublasCher2_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
    const cuComplex *x, int incx, const cuComplex *y, int incy, cuComplex *A, int lda)
@ stdcall -blocks cublasZher2_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *x, int incx, const cuDoubleComplex *y, int incy, cuDoubleComplex *A, int lda)
@ stdcall -blocks cublasSspr2_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *alpha,
    const float *x, int incx, const float *y, int incy, float *AP)
@ stdcall -blocks cublasDspr2_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *alpha,
    const double *x, int incx, const double *y, int incy, double *AP)
@ stdcall -blocks cublasChpr2_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
    const cuComplex *x, int incx, const cuComplex *y, int incy, cuComplex *AP)
@ stdcall -blocks cublasZhpr2_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *x, int incx, const cuDoubleComplex *y, int incy, cuDoubleComplex *AP)
@ stdcall -blocks cublasSgemm_v2(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m,
    int n, int k, const float *alpha, const float *A, int lda, const float *B, int ldb, const float *beta, float *C,
    int ldc)
@ stdcall -blocks cublasScalEx(cublasHandle_t handle, int n, const void *alpha, cudaDataType alphaType, void *x,
    cudaDataType xType, int incx, cudaDataType executionType)
@ stdcall -blocks cublasDgemm_v2(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m,
    int n, int k, const double *alpha, const double *A, int lda, const double *B, int ldb, const double *beta,
    double *C, int ldc)
@ stdcall -blocks cublasCgemm_v2(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m,
    int n, int k, const cuComplex *alpha, const cuComplex *A, int lda, const cuComplex *B, int ldb,
    const cuComplex *beta, cuComplex *C, int ldc)
@ stdcall -blocks cublasZgemm_v2(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m,
    int n, int k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *B, int ldb,
    const cuDoubleComplex *beta, cuDoubleComplex *C, int ldc)
@ stdcall -blocks cublasSsyrk_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const float *alpha, const float *A, int lda, const float *beta, float *C, int ldc)
@ stdcall -blocks cublasDsyrk_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const double *alpha, const double *A, int lda, const double *beta, double *C, int ldc)
@ stdcall -blocks cublasAxpyEx(cublasHandle_t handle, int n, const void *alpha, cudaDataType alphaType, const void *x,
    cudaDataType xType, int incx, void *y, cudaDataType yType, int incy, cudaDataType executiontype)
@ stdcall -blocks cublasCsyrk_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuComplex *alpha, const cuComplex *A, int lda, const cuComplex *beta, cuComplex *C, int ldc)
@ stdcall -blocks cublasZsyrk_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *beta, cuDoubleComplex *C,
    int ldc)
@ stdcall -blocks cublasCherk_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const float *alpha, const cuComplex *A, int lda, const float *beta, cuComplex *C, int ldc)
@ stdcall -blocks cublasZherk_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const double *alpha, const cuDoubleComplex *A, int lda, const double *beta, cuDoubleComplex *C, int ldc)
@ stdcall -blocks cublasSsyr2k_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const float *alpha, const float *A, int lda, const float *B, int ldb, const float *beta, float *C, int ldc)
@ stdcall -blocks cublasDsyr2k_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const double *alpha, const double *A, int lda, const double *B, int ldb, const double *beta, double *C, int ldc)
@ stdcall -blocks cublasCsyr2k_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuComplex *alpha, const cuComplex *A, int lda, const cuComplex *B, int ldb, const cuComplex *beta,
    cuComplex *C, int ldc)
@ stdcall -since=10.1 -blocks cublasCopyEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx,
    void *y, cudaDataType yType, int incy)
@ stdcall -blocks cublasZsyr2k_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *B, int ldb,
    const cuDoubleComplex *beta, cuDoubleComplex *C, int ldc)
@ stdcall -blocks cublasCher2k_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuComplex *alpha, const cuComplex *A, int lda, const cuComplex *B, int ldb, const float *beta, cuComplex *C,
    int ldc)
@ stdcall -blocks cublasZher2k_v2(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *B, int ldb,
    const double *beta, cuDoubleComplex *C, int ldc)
@ stdcall -blocks cublasSsymm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, int m, int n,
    const float *alpha, const float *A, int lda, const float *B, int ldb, const float *beta, float *C, int ldc)
@ stdcall -since=10.1 -blocks cublasSwapEx(cublasHandle_t handle, int n, void *x, cudaDataType xType, int incx, void *y,
    cudaDataType yType, int incy)
@ stdcall -blocks cublasDsymm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, int m, int n,
    const double *alpha, const double *A, int lda, const double *B, int ldb, const double *beta, double *C, int ldc)
@ stdcall -blocks cublasCsymm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, int m, int n,
    const cuComplex *alpha, const cuComplex *A, int lda, const cuComplex *B, int ldb, const cuComplex *beta,
    cuComplex *C, int ldc)
@ stdcall -since=10.1 -blocks cublasIamaxEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx,
    int *result)
@ stdcall -blocks cublasZsymm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, int m, int n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *B, int ldb,
    const cuDoubleComplex *beta, cuDoubleComplex *C, int ldc)
@ stdcall -blocks cublasChemm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, int m, int n,
    const cuComplex *alpha, const cuComplex *A, int lda, const cuComplex *B, int ldb, const cuComplex *beta,
    cuComplex *C, int ldc)
@ stdcall -since=10.1 -blocks cublasIaminEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx,
    int *result)
@ stdcall -blocks cublasZhemm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, int m, int n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *B, int ldb,
    const cuDoubleComplex *beta, cuDoubleComplex *C, int ldc)
@ stdcall -since=10.1 -blocks cublasAsumEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx,
    void *result, cudaDataType resultType, cudaDataType executiontype)
@ stdcall -blocks cublasStrsm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const float *alpha, const float *A, int lda, float *B,
    int ldb)
@ stdcall -blocks cublasDtrsm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const double *alpha, const double *A, int lda,
    double *B, int ldb)
@ stdcall -blocks cublasCtrsm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const cuComplex *alpha, const cuComplex *A, int lda,
    cuComplex *B, int ldb)
@ stdcall -blocks cublasZtrsm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *A, int lda, cuDoubleComplex *B, int ldb)
@ stdcall -blocks cublasStrmm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const float *alpha, const float *A, int lda,
    const float *B, int ldb, float *C, int ldc)
@ stdcall -blocks cublasDtrmm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const double *alpha, const double *A, int lda,
    const double *B, int ldb, double *C, int ldc)
@ stdcall -blocks cublasCtrmm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const cuComplex *alpha, const cuComplex *A, int lda,
    const cuComplex *B, int ldb, cuComplex *C, int ldc)
@ stdcall -blocks cublasZtrmm_v2(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *A, int lda, const cuDoubleComplex *B, int ldb, cuDoubleComplex *C, int ldc)
@ stdcall -since=10.1 -blocks cublasRotEx(cublasHandle_t handle, int n, void *x, cudaDataType xType, int incx, void *y,
    cudaDataType yType, int incy, const void *c, const void *s, cudaDataType csType, cudaDataType executiontype)
@ stdcall -since=10.1 -blocks cublasRotgEx(cublasHandle_t handle, void *a, void *b, cudaDataType abType, void *c,
    void *s, cudaDataType csType, cudaDataType executiontype)
@ stdcall -since=10.1 -blocks cublasRotmEx(cublasHandle_t handle, int n, void *x, cudaDataType xType, int incx, void *y,
    cudaDataType yType, int incy, const void *param, cudaDataType paramType, cudaDataType executiontype)
@ stdcall -since=10.1 -blocks cublasRotmgEx(cublasHandle_t handle, void *d1, cudaDataType d1Type, void *d2,
    cudaDataType d2Type, void *x1, cudaDataType x1Type, const void *y1, cudaDataType y1Type, void *param,
    cudaDataType paramType, cudaDataType executiontype)
@ stdcall -blocks cublasCsymv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
    const cuComplex *A, int lda, const cuComplex *x, int incx, const cuComplex *beta, cuComplex *y, int incy)
@ stdcall -blocks cublasZsymv_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *A, int lda, const cuDoubleComplex *x, int incx, const cuDoubleComplex *beta,
    cuDoubleComplex *y, int incy)
@ stdcall -blocks cublasCsyr_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
    const cuComplex *x, int incx, cuComplex *A, int lda)
@ stdcall -blocks cublasZsyr_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *x, int incx, cuDoubleComplex *A, int lda)
@ stdcall -blocks cublasCsyr2_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *alpha,
    const cuComplex *x, int incx, const cuComplex *y, int incy, cuComplex *A, int lda)
@ stdcall -blocks cublasZsyr2_v2(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *x, int incx, const cuDoubleComplex *y, int incy, cuDoubleComplex *A, int lda)
@ stdcall -since=11.6 -blocks cublasSgemvBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const float *alpha, const float *const *Aarray, int lda, const float *const *xarray, int incx, const float *beta,
    float *const *yarray, int incy, int batchCount)
@ stdcall -since=11.6 -blocks cublasDgemvBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const double *alpha, const double *const *Aarray, int lda, const double *const *xarray, int incx,
    const double *beta, double *const *yarray, int incy, int batchCount)
@ stdcall -since=11.6 -blocks cublasCgemvBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const cuComplex *alpha, const cuComplex *const *Aarray, int lda, const cuComplex *const *xarray, int incx,
    const cuComplex *beta, cuComplex *const *yarray, int incy, int batchCount)
@ stdcall -since=11.6 -blocks cublasZgemvBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *const *Aarray, int lda, const cuDoubleComplex *const *xarray,
    int incx, const cuDoubleComplex *beta, cuDoubleComplex *const *yarray, int incy, int batchCount)
@ stdcall -since=11.6 -blocks cublasHSHgemvBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const float *alpha, const __half *const *Aarray, int lda, const __half *const *xarray, int incx, const float *beta,
    __half *const *yarray, int incy, int batchCount)
@ stdcall -since=11.6 -blocks cublasHSSgemvBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const float *alpha, const __half *const *Aarray, int lda, const __half *const *xarray, int incx, const float *beta,
    float *const *yarray, int incy, int batchCount)
@ stdcall -since=11.6 -blocks cublasTSTgemvBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const float *alpha, const __nv_bfloat16 *const *Aarray, int lda, const __nv_bfloat16 *const *xarray, int incx,
    const float *beta, __nv_bfloat16 *const *yarray, int incy, int batchCount)
@ stdcall -since=11.6 -blocks cublasTSSgemvBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const float *alpha, const __nv_bfloat16 *const *Aarray, int lda, const __nv_bfloat16 *const *xarray, int incx,
    const float *beta, float *const *yarray, int incy, int batchCount)
@ stdcall -since=11.6 -blocks cublasSgemvStridedBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const float *alpha, const float *A, int lda, long long strideA, const float *x, int incx, long long stridex,
    const float *beta, float *y, int incy, long long stridey, int batchCount)
@ stdcall -since=11.6 -blocks cublasDgemvStridedBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const double *alpha, const double *A, int lda, long long strideA, const double *x, int incx, long long stridex,
    const double *beta, double *y, int incy, long long stridey, int batchCount)
@ stdcall -since=11.6 -blocks cublasCgemvStridedBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const cuComplex *alpha, const cuComplex *A, int lda, long long strideA, const cuComplex *x, int incx,
    long long stridex, const cuComplex *beta, cuComplex *y, int incy, long long stridey, int batchCount)
@ stdcall -since=11.6 -blocks cublasZgemvStridedBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, long long strideA, const cuDoubleComplex *x,
    int incx, long long stridex, const cuDoubleComplex *beta, cuDoubleComplex *y, int incy, long long stridey,
    int batchCount)
@ stdcall -since=11.6 -blocks cublasHSHgemvStridedBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const float *alpha, const __half *A, int lda, long long strideA, const __half *x, int incx, long long stridex,
    const float *beta, __half *y, int incy, long long stridey, int batchCount)
@ stdcall -since=11.6 -blocks cublasHSSgemvStridedBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const float *alpha, const __half *A, int lda, long long strideA, const __half *x, int incx, long long stridex,
    const float *beta, float *y, int incy, long long stridey, int batchCount)
@ stdcall -since=11.6 -blocks cublasTSTgemvStridedBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const float *alpha, const __nv_bfloat16 *A, int lda, long long strideA, const __nv_bfloat16 *x, int incx,
    long long stridex, const float *beta, __nv_bfloat16 *y, int incy, long long stridey, int batchCount)
@ stdcall -since=11.6 -blocks cublasTSSgemvStridedBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n,
    const float *alpha, const __nv_bfloat16 *A, int lda, long long strideA, const __nv_bfloat16 *x, int incx,
    long long stridex, const float *beta, float *y, int incy, long long stridey, int batchCount)
@ stdcall -blocks cublasCgemm3m(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    int k, const cuComplex *alpha, const cuComplex *A, int lda, const cuComplex *B, int ldb, const cuComplex *beta,
    cuComplex *C, int ldc)
@ stdcall -blocks cublasCgemm3mEx(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m,
    int n, int k, const cuComplex *alpha, const void *A, cudaDataType Atype, int lda, const void *B, cudaDataType Btype,
    int ldb, const cuComplex *beta, void *C, cudaDataType Ctype, int ldc)
@ stdcall -blocks cublasZgemm3m(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    int k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *B, int ldb,
    const cuDoubleComplex *beta, cuDoubleComplex *C, int ldc)
@ stdcall -blocks cublasHgemm(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    int k, const __half *alpha, const __half *A, int lda, const __half *B, int ldb, const __half *beta, __half *C,
    int ldc)
@ stdcall -blocks cublasSgemmEx(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    int k, const float *alpha, const void *A, cudaDataType Atype, int lda, const void *B, cudaDataType Btype, int ldb,
    const float *beta, void *C, cudaDataType Ctype, int ldc)
@ stdcall -until=10.2 -blocks cublasGemmEx(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int m, int n, int k, const void *alpha, const void *A, cudaDataType Atype, int lda, const void *B,
    cudaDataType Btype, int ldb, const void *beta, void *C, cudaDataType Ctype, int ldc, cudaDataType computeType,
    cublasGemmAlgo_t algo) emulate
@ stdcall -since=11.0 -blocks cublasGemmEx(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int m, int n, int k, const void *alpha, const void *A, cudaDataType Atype, int lda, const void *B,
    cudaDataType Btype, int ldb, const void *beta, void *C, cudaDataType Ctype, int ldc,
    cublasComputeType_t computeType, cublasGemmAlgo_t algo)
@ stdcall -blocks cublasCgemmEx(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    int k, const cuComplex *alpha, const void *A, cudaDataType Atype, int lda, const void *B, cudaDataType Btype,
    int ldb, const cuComplex *beta, void *C, cudaDataType Ctype, int ldc)
@ stdcall -blocks cublasCsyrkEx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuComplex *alpha, const void *A, cudaDataType Atype, int lda, const cuComplex *beta, void *C,
    cudaDataType Ctype, int ldc)
@ stdcall -blocks cublasCsyrk3mEx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuComplex *alpha, const void *A, cudaDataType Atype, int lda, const cuComplex *beta, void *C,
    cudaDataType Ctype, int ldc)
@ stdcall -blocks cublasCherkEx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const float *alpha, const void *A, cudaDataType Atype, int lda, const float *beta, void *C, cudaDataType Ctype,
    int ldc)
@ stdcall -blocks cublasCherk3mEx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const float *alpha, const void *A, cudaDataType Atype, int lda, const float *beta, void *C, cudaDataType Ctype,
    int ldc)
@ stdcall -blocks cublasSsyrkx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const float *alpha, const float *A, int lda, const float *B, int ldb, const float *beta, float *C, int ldc)
@ stdcall -blocks cublasDsyrkx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const double *alpha, const double *A, int lda, const double *B, int ldb, const double *beta, double *C, int ldc)
@ stdcall -blocks cublasCsyrkx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuComplex *alpha, const cuComplex *A, int lda, const cuComplex *B, int ldb, const cuComplex *beta,
    cuComplex *C, int ldc)
@ stdcall -blocks cublasZsyrkx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *B, int ldb,
    const cuDoubleComplex *beta, cuDoubleComplex *C, int ldc)
@ stdcall -blocks cublasCherkx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuComplex *alpha, const cuComplex *A, int lda, const cuComplex *B, int ldb, const float *beta, cuComplex *C,
    int ldc)
@ stdcall -blocks cublasZherkx(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, int n, int k,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *B, int ldb,
    const double *beta, cuDoubleComplex *C, int ldc)
@ stdcall -since=9.1 -blocks cublasHgemmBatched(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int m, int n, int k, const __half *alpha, const __half *const *Aarray, int lda,
    const __half *const *Barray, int ldb, const __half *beta, __half *const *Carray, int ldc, int batchCount)
@ stdcall -blocks cublasSgemmBatched(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m,
    int n, int k, const float *alpha, const float *const *Aarray, int lda, const float *const *Barray, int ldb,
    const float *beta, float *const *Carray, int ldc, int batchCount)
@ stdcall -blocks cublasDgemmBatched(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m,
    int n, int k, const double *alpha, const double *const *Aarray, int lda, const double *const *Barray, int ldb,
    const double *beta, double *const *Carray, int ldc, int batchCount)
@ stdcall -blocks cublasCgemmBatched(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m,
    int n, int k, const cuComplex *alpha, const cuComplex *const *Aarray, int lda, const cuComplex *const *Barray,
    int ldb, const cuComplex *beta, cuComplex *const *Carray, int ldc, int batchCount)
@ stdcall -blocks cublasCgemm3mBatched(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m,
    int n, int k, const cuComplex *alpha, const cuComplex *const *Aarray, int lda, const cuComplex *const *Barray,
    int ldb, const cuComplex *beta, cuComplex *const *Carray, int ldc, int batchCount)
@ stdcall -blocks cublasZgemmBatched(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m,
    int n, int k, const cuDoubleComplex *alpha, const cuDoubleComplex *const *Aarray, int lda,
    const cuDoubleComplex *const *Barray, int ldb, const cuDoubleComplex *beta, cuDoubleComplex *const *Carray, int ldc,
    int batchCount)
@ stdcall -blocks cublasHgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int m, int n, int k, const __half *alpha, const __half *A, int lda, long long strideA, const __half *B, int ldb,
    long long strideB, const __half *beta, __half *C, int ldc, long long strideC, int batchCount)
@ stdcall -blocks cublasSgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int m, int n, int k, const float *alpha, const float *A, int lda, long long strideA, const float *B, int ldb,
    long long strideB, const float *beta, float *C, int ldc, long long strideC, int batchCount)
@ stdcall -blocks cublasDgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int m, int n, int k, const double *alpha, const double *A, int lda, long long strideA, const double *B, int ldb,
    long long strideB, const double *beta, double *C, int ldc, long long strideC, int batchCount)
@ stdcall -blocks cublasCgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int m, int n, int k, const cuComplex *alpha, const cuComplex *A, int lda, long long strideA, const cuComplex *B,
    int ldb, long long strideB, const cuComplex *beta, cuComplex *C, int ldc, long long strideC, int batchCount)
@ stdcall -blocks cublasCgemm3mStridedBatched(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int m, int n, int k, const cuComplex *alpha, const cuComplex *A, int lda, long long strideA, const cuComplex *B,
    int ldb, long long strideB, const cuComplex *beta, cuComplex *C, int ldc, long long strideC, int batchCount)
@ stdcall -blocks cublasZgemmStridedBatched(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int m, int n, int k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, long long strideA,
    const cuDoubleComplex *B, int ldb, long long strideB, const cuDoubleComplex *beta, cuDoubleComplex *C, int ldc,
    long long strideC, int batchCount)
@ stdcall -since=9.1 -until=10.2 -blocks cublasGemmBatchedEx(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int m, int n, int k, const void *alpha, const void *const *Aarray, cudaDataType Atype,
    int lda, const void *const *Barray, cudaDataType Btype, int ldb, const void *beta, void *const *Carray,
    cudaDataType Ctype, int ldc, int batchCount, cudaDataType computeType, cublasGemmAlgo_t algo) emulate
@ stdcall -since=11.0 -blocks cublasGemmBatchedEx(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int m, int n, int k, const void *alpha, const void *const *Aarray, cudaDataType Atype,
    int lda, const void *const *Barray, cudaDataType Btype, int ldb, const void *beta, void *const *Carray,
    cudaDataType Ctype, int ldc, int batchCount, cublasComputeType_t computeType, cublasGemmAlgo_t algo)
@ stdcall -since=9.1 -until=10.2 -blocks cublasGemmStridedBatchedEx(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int m, int n, int k, const void *alpha, const void *A, cudaDataType Atype, int lda,
    long long strideA, const void *B, cudaDataType Btype, int ldb, long long strideB, const void *beta, void *C,
    cudaDataType Ctype, int ldc, long long strideC, int batchCount, cudaDataType computeType,
    cublasGemmAlgo_t algo) emulate
@ stdcall -since=11.0 -blocks cublasGemmStridedBatchedEx(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int m, int n, int k, const void *alpha, const void *A, cudaDataType Atype, int lda,
    long long strideA, const void *B, cudaDataType Btype, int ldb, long long strideB, const void *beta, void *C,
    cudaDataType Ctype, int ldc, long long strideC, int batchCount, cublasComputeType_t computeType,
    cublasGemmAlgo_t algo)
@ stdcall -since=12.4 -blocks cublasSgemmGroupedBatched(cublasHandle_t handle, const cublasOperation_t *transa_array,
    const cublasOperation_t *transb_array, const int *m_array, const int *n_array, const int *k_array,
    const float *alpha_array, const float *const *Aarray, const int *lda_array, const float *const *Barray,
    const int *ldb_array, const float *beta_array, float *const *Carray, const int *ldc_array, int group_count,
    const int *group_size)
@ stdcall -since=12.4 -blocks cublasDgemmGroupedBatched(cublasHandle_t handle, const cublasOperation_t *transa_array,
    const cublasOperation_t *transb_array, const int *m_array, const int *n_array, const int *k_array,
    const double *alpha_array, const double *const *Aarray, const int *lda_array, const double *const *Barray,
    const int *ldb_array, const double *beta_array, double *const *Carray, const int *ldc_array, int group_count,
    const int *group_size)
@ stdcall -since=12.5 -blocks cublasGemmGroupedBatchedEx(cublasHandle_t handle, const cublasOperation_t *transa_array,
    const cublasOperation_t *transb_array, const int *m_array, const int *n_array, const int *k_array,
    const void *alpha_array, const void *const *Aarray, cudaDataType_t Atype, const int *lda_array,
    const void *const *Barray, cudaDataType_t Btype, const int *ldb_array, const void *beta_array, void *const *Carray,
    cudaDataType_t Ctype, const int *ldc_array, int group_count, const int *group_size, cublasComputeType_t computeType)
@ stdcall -blocks cublasSgeam(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    const float *alpha, const float *A, int lda, const float *beta, const float *B, int ldb, float *C, int ldc)
@ stdcall -blocks cublasDgeam(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    const double *alpha, const double *A, int lda, const double *beta, const double *B, int ldb, double *C, int ldc)
@ stdcall -blocks cublasCgeam(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    const cuComplex *alpha, const cuComplex *A, int lda, const cuComplex *beta, const cuComplex *B, int ldb,
    cuComplex *C, int ldc)
@ stdcall -blocks cublasZgeam(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int lda, const cuDoubleComplex *beta,
    const cuDoubleComplex *B, int ldb, cuDoubleComplex *C, int ldc)
@ stdcall -blocks cublasStrsmBatched(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const float *alpha, const float *const *A, int lda,
    float *const *B, int ldb, int batchCount)
@ stdcall -blocks cublasDtrsmBatched(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const double *alpha, const double *const *A, int lda,
    double *const *B, int ldb, int batchCount)
@ stdcall -blocks cublasCtrsmBatched(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const cuComplex *alpha, const cuComplex *const *A,
    int lda, cuComplex *const *B, int ldb, int batchCount)
@ stdcall -blocks cublasZtrsmBatched(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int m, int n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *const *A, int lda, cuDoubleComplex *const *B, int ldb, int batchCount)
@ stdcall -blocks cublasSdgmm(cublasHandle_t handle, cublasSideMode_t mode, int m, int n, const float *A, int lda,
    const float *x, int incx, float *C, int ldc)
@ stdcall -blocks cublasDdgmm(cublasHandle_t handle, cublasSideMode_t mode, int m, int n, const double *A, int lda,
    const double *x, int incx, double *C, int ldc)
@ stdcall -blocks cublasCdgmm(cublasHandle_t handle, cublasSideMode_t mode, int m, int n, const cuComplex *A, int lda,
    const cuComplex *x, int incx, cuComplex *C, int ldc)
@ stdcall -blocks cublasZdgmm(cublasHandle_t handle, cublasSideMode_t mode, int m, int n, const cuDoubleComplex *A,
    int lda, const cuDoubleComplex *x, int incx, cuDoubleComplex *C, int ldc)
@ stdcall -blocks cublasSmatinvBatched(cublasHandle_t handle, int n, const float *const *A, int lda, float *const *Ainv,
    int lda_inv, int *info, int batchSize)
@ stdcall -blocks cublasDmatinvBatched(cublasHandle_t handle, int n, const double *const *A, int lda,
    double *const *Ainv, int lda_inv, int *info, int batchSize)
@ stdcall -blocks cublasCmatinvBatched(cublasHandle_t handle, int n, const cuComplex *const *A, int lda,
    cuComplex *const *Ainv, int lda_inv, int *info, int batchSize)
@ stdcall -blocks cublasZmatinvBatched(cublasHandle_t handle, int n, const cuDoubleComplex *const *A, int lda,
    cuDoubleComplex *const *Ainv, int lda_inv, int *info, int batchSize)
@ stdcall -blocks cublasSgeqrfBatched(cublasHandle_t handle, int m, int n, float *const *Aarray, int lda,
    float *const *TauArray, int *info, int batchSize)
@ stdcall -blocks cublasDgeqrfBatched(cublasHandle_t handle, int m, int n, double *const *Aarray, int lda,
    double *const *TauArray, int *info, int batchSize)
@ stdcall -blocks cublasCgeqrfBatched(cublasHandle_t handle, int m, int n, cuComplex *const *Aarray, int lda,
    cuComplex *const *TauArray, int *info, int batchSize)
@ stdcall -blocks cublasZgeqrfBatched(cublasHandle_t handle, int m, int n, cuDoubleComplex *const *Aarray, int lda,
    cuDoubleComplex *const *TauArray, int *info, int batchSize)
@ stdcall -blocks cublasSgelsBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs,
    float *const *Aarray, int lda, float *const *Carray, int ldc, int *info, int *devInfoArray, int batchSize)
@ stdcall -blocks cublasDgelsBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs,
    double *const *Aarray, int lda, double *const *Carray, int ldc, int *info, int *devInfoArray, int batchSize)
@ stdcall -blocks cublasCgelsBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs,
    cuComplex *const *Aarray, int lda, cuComplex *const *Carray, int ldc, int *info, int *devInfoArray, int batchSize)
@ stdcall -blocks cublasZgelsBatched(cublasHandle_t handle, cublasOperation_t trans, int m, int n, int nrhs,
    cuDoubleComplex *const *Aarray, int lda, cuDoubleComplex *const *Carray, int ldc, int *info, int *devInfoArray,
    int batchSize)
@ stdcall -blocks cublasStpttr(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *AP, float *A, int lda)
@ stdcall -blocks cublasDtpttr(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *AP, double *A,
    int lda)
@ stdcall -blocks cublasCtpttr(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *AP, cuComplex *A,
    int lda)
@ stdcall -blocks cublasZtpttr(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *AP,
    cuDoubleComplex *A, int lda)
@ stdcall -blocks cublasStrttp(cublasHandle_t handle, cublasFillMode_t uplo, int n, const float *A, int lda, float *AP)
@ stdcall -blocks cublasDtrttp(cublasHandle_t handle, cublasFillMode_t uplo, int n, const double *A, int lda,
    double *AP)
@ stdcall -blocks cublasCtrttp(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuComplex *A, int lda,
    cuComplex *AP)
@ stdcall -blocks cublasZtrttp(cublasHandle_t handle, cublasFillMode_t uplo, int n, const cuDoubleComplex *A, int lda,
    cuDoubleComplex *AP)
@ stdcall -blocks cublasSgetrfBatched(cublasHandle_t handle, int n, float *const *A, int lda, int *P, int *info,
    int batchSize)
@ stdcall -blocks cublasDgetrfBatched(cublasHandle_t handle, int n, double *const *A, int lda, int *P, int *info,
    int batchSize)
@ stdcall -blocks cublasCgetrfBatched(cublasHandle_t handle, int n, cuComplex *const *A, int lda, int *P, int *info,
    int batchSize)
@ stdcall -blocks cublasZgetrfBatched(cublasHandle_t handle, int n, cuDoubleComplex *const *A, int lda, int *P,
    int *info, int batchSize)
@ stdcall -blocks cublasSgetriBatched(cublasHandle_t handle, int n, const float *const *A, int lda, const int *P,
    float *const *C, int ldc, int *info, int batchSize)
@ stdcall -blocks cublasDgetriBatched(cublasHandle_t handle, int n, const double *const *A, int lda, const int *P,
    double *const *C, int ldc, int *info, int batchSize)
@ stdcall -blocks cublasCgetriBatched(cublasHandle_t handle, int n, const cuComplex *const *A, int lda, const int *P,
    cuComplex *const *C, int ldc, int *info, int batchSize)
@ stdcall -blocks cublasZgetriBatched(cublasHandle_t handle, int n, const cuDoubleComplex *const *A, int lda,
    const int *P, cuDoubleComplex *const *C, int ldc, int *info, int batchSize)
@ stdcall -blocks cublasSgetrsBatched(cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs,
    const float *const *Aarray, int lda, const int *devIpiv, float *const *Barray, int ldb, int *info, int batchSize)
@ stdcall -blocks cublasDgetrsBatched(cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs,
    const double *const *Aarray, int lda, const int *devIpiv, double *const *Barray, int ldb, int *info, int batchSize)
@ stdcall -blocks cublasCgetrsBatched(cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs,
    const cuComplex *const *Aarray, int lda, const int *devIpiv, cuComplex *const *Barray, int ldb, int *info,
    int batchSize)
@ stdcall -blocks cublasZgetrsBatched(cublasHandle_t handle, cublasOperation_t trans, int n, int nrhs,
    const cuDoubleComplex *const *Aarray, int lda, const int *devIpiv, cuDoubleComplex *const *Barray, int ldb,
    int *info, int batchSize)
@ stdcall -blocks cublasUint8gemmBias(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    cublasOperation_t transc, int m, int n, int k, const unsigned char *A, int A_bias, int lda, const unsigned char *B,
    int B_bias, int ldb, unsigned char *C, int C_bias, int ldc, int C_mult, int C_shift)

# With 64-bit sizes

@ stdcall -since=12.0 -blocks cublasNrm2Ex_64(cublasHandle_t handle, int64_t n, const void *x, cudaDataType xType,
    int64_t incx, void *result, cudaDataType resultType, cudaDataType executionType)
@ stdcall -since=12.0 -blocks cublasSnrm2_v2_64(cublasHandle_t handle, int64_t n, const float *x, int64_t incx,
    float *result)
@ stdcall -since=12.0 -blocks cublasDnrm2_v2_64(cublasHandle_t handle, int64_t n, const double *x, int64_t incx,
    double *result)
@ stdcall -since=12.0 -blocks cublasScnrm2_v2_64(cublasHandle_t handle, int64_t n, const cuComplex *x, int64_t incx,
    float *result)
@ stdcall -since=12.0 -blocks cublasDznrm2_v2_64(cublasHandle_t handle, int64_t n, const cuDoubleComplex *x,
    int64_t incx, double *result)
@ stdcall -since=12.0 -blocks cublasDotEx_64(cublasHandle_t handle, int64_t n, const void *x, cudaDataType xType,
    int64_t incx, const void *y, cudaDataType yType, int64_t incy, void *result, cudaDataType resultType,
    cudaDataType executionType)
@ stdcall -since=12.0 -blocks cublasDotcEx_64(cublasHandle_t handle, int64_t n, const void *x, cudaDataType xType,
    int64_t incx, const void *y, cudaDataType yType, int64_t incy, void *result, cudaDataType resultType,
    cudaDataType executionType)
@ stdcall -since=12.0 -blocks cublasSdot_v2_64(cublasHandle_t handle, int64_t n, const float *x, int64_t incx,
    const float *y, int64_t incy, float *result)
@ stdcall -since=12.0 -blocks cublasDdot_v2_64(cublasHandle_t handle, int64_t n, const double *x, int64_t incx,
    const double *y, int64_t incy, double *result)
@ stdcall -since=12.0 -blocks cublasCdotu_v2_64(cublasHandle_t handle, int64_t n, const cuComplex *x, int64_t incx,
    const cuComplex *y, int64_t incy, cuComplex *result)
@ stdcall -since=12.0 -blocks cublasCdotc_v2_64(cublasHandle_t handle, int64_t n, const cuComplex *x, int64_t incx,
    const cuComplex *y, int64_t incy, cuComplex *result)
@ stdcall -since=12.0 -blocks cublasZdotu_v2_64(cublasHandle_t handle, int64_t n, const cuDoubleComplex *x,
    int64_t incx, const cuDoubleComplex *y, int64_t incy, cuDoubleComplex *result)
@ stdcall -since=12.0 -blocks cublasZdotc_v2_64(cublasHandle_t handle, int64_t n, const cuDoubleComplex *x,
    int64_t incx, const cuDoubleComplex *y, int64_t incy, cuDoubleComplex *result)
@ stdcall -since=12.0 -blocks cublasScalEx_64(cublasHandle_t handle, int64_t n, const void *alpha,
    cudaDataType alphaType, void *x, cudaDataType xType, int64_t incx, cudaDataType executionType)
@ stdcall -since=12.0 -blocks cublasSscal_v2_64(cublasHandle_t handle, int64_t n, const float *alpha, float *x,
    int64_t incx)
@ stdcall -since=12.0 -blocks cublasDscal_v2_64(cublasHandle_t handle, int64_t n, const double *alpha, double *x,
    int64_t incx)
@ stdcall -since=12.0 -blocks cublasCscal_v2_64(cublasHandle_t handle, int64_t n, const cuComplex *alpha, cuComplex *x,
    int64_t incx)
@ stdcall -since=12.0 -blocks cublasCsscal_v2_64(cublasHandle_t handle, int64_t n, const float *alpha, cuComplex *x,
    int64_t incx)
@ stdcall -since=12.0 -blocks cublasZscal_v2_64(cublasHandle_t handle, int64_t n, const cuDoubleComplex *alpha,
    cuDoubleComplex *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasZdscal_v2_64(cublasHandle_t handle, int64_t n, const double *alpha,
    cuDoubleComplex *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasAxpyEx_64(cublasHandle_t handle, int64_t n, const void *alpha,
    cudaDataType alphaType, const void *x, cudaDataType xType, int64_t incx, void *y, cudaDataType yType, int64_t incy,
    cudaDataType executiontype)
@ stdcall -since=12.0 -blocks cublasSaxpy_v2_64(cublasHandle_t handle, int64_t n, const float *alpha, const float *x,
    int64_t incx, float *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasDaxpy_v2_64(cublasHandle_t handle, int64_t n, const double *alpha, const double *x,
    int64_t incx, double *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasCaxpy_v2_64(cublasHandle_t handle, int64_t n, const cuComplex *alpha,
    const cuComplex *x, int64_t incx, cuComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasZaxpy_v2_64(cublasHandle_t handle, int64_t n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *x, int64_t incx, cuDoubleComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasCopyEx_64(cublasHandle_t handle, int64_t n, const void *x, cudaDataType xType,
    int64_t incx, void *y, cudaDataType yType, int64_t incy)
@ stdcall -since=12.0 -blocks cublasScopy_v2_64(cublasHandle_t handle, int64_t n, const float *x, int64_t incx,
    float *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasDcopy_v2_64(cublasHandle_t handle, int64_t n, const double *x, int64_t incx,
    double *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasCcopy_v2_64(cublasHandle_t handle, int64_t n, const cuComplex *x, int64_t incx,
    cuComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasZcopy_v2_64(cublasHandle_t handle, int64_t n, const cuDoubleComplex *x,
    int64_t incx, cuDoubleComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasSswap_v2_64(cublasHandle_t handle, int64_t n, float *x, int64_t incx, float *y,
    int64_t incy)
@ stdcall -since=12.0 -blocks cublasDswap_v2_64(cublasHandle_t handle, int64_t n, double *x, int64_t incx, double *y,
    int64_t incy)
@ stdcall -since=12.0 -blocks cublasCswap_v2_64(cublasHandle_t handle, int64_t n, cuComplex *x, int64_t incx,
    cuComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasZswap_v2_64(cublasHandle_t handle, int64_t n, cuDoubleComplex *x, int64_t incx,
    cuDoubleComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasSwapEx_64(cublasHandle_t handle, int64_t n, void *x, cudaDataType xType,
    int64_t incx, void *y, cudaDataType yType, int64_t incy)
@ stdcall -since=12.0 -blocks cublasIsamax_v2_64(cublasHandle_t handle, int64_t n, const float *x, int64_t incx,
    int64_t *result)
@ stdcall -since=12.0 -blocks cublasIdamax_v2_64(cublasHandle_t handle, int64_t n, const double *x, int64_t incx,
    int64_t *result)
@ stdcall -since=12.0 -blocks cublasIcamax_v2_64(cublasHandle_t handle, int64_t n, const cuComplex *x, int64_t incx,
    int64_t *result)
@ stdcall -since=12.0 -blocks cublasIzamax_v2_64(cublasHandle_t handle, int64_t n, const cuDoubleComplex *x,
    int64_t incx, int64_t *result)
@ stdcall -since=12.0 -blocks cublasIamaxEx_64(cublasHandle_t handle, int64_t n, const void *x, cudaDataType xType,
    int64_t incx, int64_t *result)
@ stdcall -since=12.0 -blocks cublasIsamin_v2_64(cublasHandle_t handle, int64_t n, const float *x, int64_t incx,
    int64_t *result)
@ stdcall -since=12.0 -blocks cublasIdamin_v2_64(cublasHandle_t handle, int64_t n, const double *x, int64_t incx,
    int64_t *result)
@ stdcall -since=12.0 -blocks cublasIcamin_v2_64(cublasHandle_t handle, int64_t n, const cuComplex *x, int64_t incx,
    int64_t *result)
@ stdcall -since=12.0 -blocks cublasIzamin_v2_64(cublasHandle_t handle, int64_t n, const cuDoubleComplex *x,
    int64_t incx, int64_t *result)
@ stdcall -since=12.0 -blocks cublasIaminEx_64(cublasHandle_t handle, int64_t n, const void *x, cudaDataType xType,
    int64_t incx, int64_t *result)
@ stdcall -since=12.0 -blocks cublasAsumEx_64(cublasHandle_t handle, int64_t n, const void *x, cudaDataType xType,
    int64_t incx, void *result, cudaDataType resultType, cudaDataType executiontype)
@ stdcall -since=12.0 -blocks cublasSasum_v2_64(cublasHandle_t handle, int64_t n, const float *x, int64_t incx,
    float *result)
@ stdcall -since=12.0 -blocks cublasDasum_v2_64(cublasHandle_t handle, int64_t n, const double *x, int64_t incx,
    double *result)
@ stdcall -since=12.0 -blocks cublasScasum_v2_64(cublasHandle_t handle, int64_t n, const cuComplex *x, int64_t incx,
    float *result)
@ stdcall -since=12.0 -blocks cublasDzasum_v2_64(cublasHandle_t handle, int64_t n, const cuDoubleComplex *x,
    int64_t incx, double *result)
@ stdcall -since=12.0 -blocks cublasSrot_v2_64(cublasHandle_t handle, int64_t n, float *x, int64_t incx, float *y,
    int64_t incy, const float *c, const float *s)
@ stdcall -since=12.0 -blocks cublasDrot_v2_64(cublasHandle_t handle, int64_t n, double *x, int64_t incx, double *y,
    int64_t incy, const double *c, const double *s)
@ stdcall -since=12.0 -blocks cublasCrot_v2_64(cublasHandle_t handle, int64_t n, cuComplex *x, int64_t incx,
    cuComplex *y, int64_t incy, const float *c, const cuComplex *s)
@ stdcall -since=12.0 -blocks cublasCsrot_v2_64(cublasHandle_t handle, int64_t n, cuComplex *x, int64_t incx,
    cuComplex *y, int64_t incy, const float *c, const float *s)
@ stdcall -since=12.0 -blocks cublasZrot_v2_64(cublasHandle_t handle, int64_t n, cuDoubleComplex *x, int64_t incx,
    cuDoubleComplex *y, int64_t incy, const double *c, const cuDoubleComplex *s)
@ stdcall -since=12.0 -blocks cublasZdrot_v2_64(cublasHandle_t handle, int64_t n, cuDoubleComplex *x, int64_t incx,
    cuDoubleComplex *y, int64_t incy, const double *c, const double *s)
@ stdcall -since=12.0 -blocks cublasRotEx_64(cublasHandle_t handle, int64_t n, void *x, cudaDataType xType,
    int64_t incx, void *y, cudaDataType yType, int64_t incy, const void *c, const void *s, cudaDataType csType,
    cudaDataType executiontype)
@ stdcall -since=12.0 -blocks cublasSrotm_v2_64(cublasHandle_t handle, int64_t n, float *x, int64_t incx, float *y,
    int64_t incy, const float *param)
@ stdcall -since=12.0 -blocks cublasDrotm_v2_64(cublasHandle_t handle, int64_t n, double *x, int64_t incx, double *y,
    int64_t incy, const double *param)
@ stdcall -since=12.0 -blocks cublasRotmEx_64(cublasHandle_t handle, int64_t n, void *x, cudaDataType xType,
    int64_t incx, void *y, cudaDataType yType, int64_t incy, const void *param, cudaDataType paramType,
    cudaDataType executiontype)
@ stdcall -since=12.0 -blocks cublasSgemv_v2_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m, int64_t n,
    const float *alpha, const float *A, int64_t lda, const float *x, int64_t incx, const float *beta, float *y,
    int64_t incy)
@ stdcall -since=12.0 -blocks cublasDgemv_v2_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m, int64_t n,
    const double *alpha, const double *A, int64_t lda, const double *x, int64_t incx, const double *beta, double *y,
    int64_t incy)
@ stdcall -since=12.0 -blocks cublasCgemv_v2_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m, int64_t n,
    const cuComplex *alpha, const cuComplex *A, int64_t lda, const cuComplex *x, int64_t incx, const cuComplex *beta,
    cuComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasZgemv_v2_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m, int64_t n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda, const cuDoubleComplex *x, int64_t incx,
    const cuDoubleComplex *beta, cuDoubleComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasSgbmv_v2_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const float *alpha, const float *A, int64_t lda, const float *x, int64_t incx,
    const float *beta, float *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasDgbmv_v2_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const double *alpha, const double *A, int64_t lda, const double *x, int64_t incx,
    const double *beta, double *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasCgbmv_v2_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const cuComplex *alpha, const cuComplex *A, int64_t lda, const cuComplex *x, int64_t incx,
    const cuComplex *beta, cuComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasZgbmv_v2_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m, int64_t n,
    int64_t kl, int64_t ku, const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda,
    const cuDoubleComplex *x, int64_t incx, const cuDoubleComplex *beta, cuDoubleComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasStrmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const float *A, int64_t lda, float *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasDtrmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const double *A, int64_t lda, double *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasCtrmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const cuComplex *A, int64_t lda, cuComplex *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasZtrmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const cuDoubleComplex *A, int64_t lda, cuDoubleComplex *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasStbmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, int64_t k, const float *A, int64_t lda, float *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasDtbmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, int64_t k, const double *A, int64_t lda, double *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasCtbmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, int64_t k, const cuComplex *A, int64_t lda, cuComplex *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasZtbmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, int64_t k, const cuDoubleComplex *A, int64_t lda, cuDoubleComplex *x,
    int64_t incx)
@ stdcall -since=12.0 -blocks cublasStpmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const float *AP, float *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasDtpmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const double *AP, double *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasCtpmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const cuComplex *AP, cuComplex *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasZtpmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const cuDoubleComplex *AP, cuDoubleComplex *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasStrsv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const float *A, int64_t lda, float *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasDtrsv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const double *A, int64_t lda, double *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasCtrsv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const cuComplex *A, int64_t lda, cuComplex *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasZtrsv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const cuDoubleComplex *A, int64_t lda, cuDoubleComplex *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasStpsv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const float *AP, float *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasDtpsv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const double *AP, double *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasCtpsv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const cuComplex *AP, cuComplex *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasZtpsv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, const cuDoubleComplex *AP, cuDoubleComplex *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasStbsv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, int64_t k, const float *A, int64_t lda, float *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasDtbsv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, int64_t k, const double *A, int64_t lda, double *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasCtbsv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, int64_t k, const cuComplex *A, int64_t lda, cuComplex *x, int64_t incx)
@ stdcall -since=12.0 -blocks cublasZtbsv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int64_t n, int64_t k, const cuDoubleComplex *A, int64_t lda, cuDoubleComplex *x,
    int64_t incx)
@ stdcall -since=12.0 -blocks cublasSsymv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const float *alpha, const float *A, int64_t lda, const float *x, int64_t incx, const float *beta, float *y,
    int64_t incy)
@ stdcall -since=12.0 -blocks cublasDsymv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const double *alpha, const double *A, int64_t lda, const double *x, int64_t incx, const double *beta, double *y,
    int64_t incy)
@ stdcall -since=12.0 -blocks cublasCsymv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuComplex *alpha, const cuComplex *A, int64_t lda, const cuComplex *x, int64_t incx, const cuComplex *beta,
    cuComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasZsymv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda, const cuDoubleComplex *x, int64_t incx,
    const cuDoubleComplex *beta, cuDoubleComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasChemv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuComplex *alpha, const cuComplex *A, int64_t lda, const cuComplex *x, int64_t incx, const cuComplex *beta,
    cuComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasZhemv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda, const cuDoubleComplex *x, int64_t incx,
    const cuDoubleComplex *beta, cuDoubleComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasSsbmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t k,
    const float *alpha, const float *A, int64_t lda, const float *x, int64_t incx, const float *beta, float *y,
    int64_t incy)
@ stdcall -since=12.0 -blocks cublasDsbmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t k,
    const double *alpha, const double *A, int64_t lda, const double *x, int64_t incx, const double *beta, double *y,
    int64_t incy)
@ stdcall -since=12.0 -blocks cublasChbmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t k,
    const cuComplex *alpha, const cuComplex *A, int64_t lda, const cuComplex *x, int64_t incx, const cuComplex *beta,
    cuComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasZhbmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n, int64_t k,
    const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda, const cuDoubleComplex *x, int64_t incx,
    const cuDoubleComplex *beta, cuDoubleComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasSspmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const float *alpha, const float *AP, const float *x, int64_t incx, const float *beta, float *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasDspmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const double *alpha, const double *AP, const double *x, int64_t incx, const double *beta, double *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasChpmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuComplex *alpha, const cuComplex *AP, const cuComplex *x, int64_t incx, const cuComplex *beta, cuComplex *y,
    int64_t incy)
@ stdcall -since=12.0 -blocks cublasZhpmv_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *AP, const cuDoubleComplex *x, int64_t incx,
    const cuDoubleComplex *beta, cuDoubleComplex *y, int64_t incy)
@ stdcall -since=12.0 -blocks cublasSger_v2_64(cublasHandle_t handle, int64_t m, int64_t n, const float *alpha,
    const float *x, int64_t incx, const float *y, int64_t incy, float *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasDger_v2_64(cublasHandle_t handle, int64_t m, int64_t n, const double *alpha,
    const double *x, int64_t incx, const double *y, int64_t incy, double *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasCgeru_v2_64(cublasHandle_t handle, int64_t m, int64_t n, const cuComplex *alpha,
    const cuComplex *x, int64_t incx, const cuComplex *y, int64_t incy, cuComplex *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasCgerc_v2_64(cublasHandle_t handle, int64_t m, int64_t n, const cuComplex *alpha,
    const cuComplex *x, int64_t incx, const cuComplex *y, int64_t incy, cuComplex *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasZgeru_v2_64(cublasHandle_t handle, int64_t m, int64_t n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *x, int64_t incx, const cuDoubleComplex *y, int64_t incy,
    cuDoubleComplex *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasZgerc_v2_64(cublasHandle_t handle, int64_t m, int64_t n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *x, int64_t incx, const cuDoubleComplex *y, int64_t incy,
    cuDoubleComplex *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasSsyr_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const float *alpha, const float *x, int64_t incx, float *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasDsyr_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const double *alpha, const double *x, int64_t incx, double *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasCsyr_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuComplex *alpha, const cuComplex *x, int64_t incx, cuComplex *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasZsyr_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *x, int64_t incx, cuDoubleComplex *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasCher_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const float *alpha, const cuComplex *x, int64_t incx, cuComplex *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasZher_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const double *alpha, const cuDoubleComplex *x, int64_t incx, cuDoubleComplex *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasSspr_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const float *alpha, const float *x, int64_t incx, float *AP)
@ stdcall -since=12.0 -blocks cublasDspr_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const double *alpha, const double *x, int64_t incx, double *AP)
@ stdcall -since=12.0 -blocks cublasChpr_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const float *alpha, const cuComplex *x, int64_t incx, cuComplex *AP)
@ stdcall -since=12.0 -blocks cublasZhpr_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const double *alpha, const cuDoubleComplex *x, int64_t incx, cuDoubleComplex *AP)
@ stdcall -since=12.0 -blocks cublasSsyr2_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const float *alpha, const float *x, int64_t incx, const float *y, int64_t incy, float *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasDsyr2_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const double *alpha, const double *x, int64_t incx, const double *y, int64_t incy, double *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasCsyr2_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuComplex *alpha, const cuComplex *x, int64_t incx, const cuComplex *y, int64_t incy, cuComplex *A,
    int64_t lda)
@ stdcall -since=12.0 -blocks cublasZsyr2_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *x, int64_t incx, const cuDoubleComplex *y, int64_t incy,
    cuDoubleComplex *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasCher2_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuComplex *alpha, const cuComplex *x, int64_t incx, const cuComplex *y, int64_t incy, cuComplex *A,
    int64_t lda)
@ stdcall -since=12.0 -blocks cublasZher2_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *x, int64_t incx, const cuDoubleComplex *y, int64_t incy,
    cuDoubleComplex *A, int64_t lda)
@ stdcall -since=12.0 -blocks cublasSspr2_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const float *alpha, const float *x, int64_t incx, const float *y, int64_t incy, float *AP)
@ stdcall -since=12.0 -blocks cublasDspr2_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const double *alpha, const double *x, int64_t incx, const double *y, int64_t incy, double *AP)
@ stdcall -since=12.0 -blocks cublasChpr2_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuComplex *alpha, const cuComplex *x, int64_t incx, const cuComplex *y, int64_t incy, cuComplex *AP)
@ stdcall -since=12.0 -blocks cublasZhpr2_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, int64_t n,
    const cuDoubleComplex *alpha, const cuDoubleComplex *x, int64_t incx, const cuDoubleComplex *y, int64_t incy,
    cuDoubleComplex *AP)
@ stdcall -since=12.0 -blocks cublasSgemvBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const float *alpha, const float *const *Aarray, int64_t lda, const float *const *xarray, int64_t incx,
    const float *beta, float *const *yarray, int64_t incy, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasDgemvBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const double *alpha, const double *const *Aarray, int64_t lda, const double *const *xarray, int64_t incx,
    const double *beta, double *const *yarray, int64_t incy, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasCgemvBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const cuComplex *alpha, const cuComplex *const *Aarray, int64_t lda, const cuComplex *const *xarray,
    int64_t incx, const cuComplex *beta, cuComplex *const *yarray, int64_t incy, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasZgemvBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const cuDoubleComplex *alpha, const cuDoubleComplex *const *Aarray, int64_t lda,
    const cuDoubleComplex *const *xarray, int64_t incx, const cuDoubleComplex *beta, cuDoubleComplex *const *yarray,
    int64_t incy, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasHSHgemvBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const float *alpha, const __half *const *Aarray, int64_t lda, const __half *const *xarray, int64_t incx,
    const float *beta, __half *const *yarray, int64_t incy, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasHSSgemvBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const float *alpha, const __half *const *Aarray, int64_t lda, const __half *const *xarray, int64_t incx,
    const float *beta, float *const *yarray, int64_t incy, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasTSTgemvBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const float *alpha, const __nv_bfloat16 *const *Aarray, int64_t lda, const __nv_bfloat16 *const *xarray,
    int64_t incx, const float *beta, __nv_bfloat16 *const *yarray, int64_t incy, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasTSSgemvBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const float *alpha, const __nv_bfloat16 *const *Aarray, int64_t lda, const __nv_bfloat16 *const *xarray,
    int64_t incx, const float *beta, float *const *yarray, int64_t incy, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasSgemvStridedBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const float *alpha, const float *A, int64_t lda, long long strideA, const float *x, int64_t incx,
    long long stridex, const float *beta, float *y, int64_t incy, long long stridey, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasDgemvStridedBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const double *alpha, const double *A, int64_t lda, long long strideA, const double *x, int64_t incx,
    long long stridex, const double *beta, double *y, int64_t incy, long long stridey, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasCgemvStridedBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const cuComplex *alpha, const cuComplex *A, int64_t lda, long long strideA, const cuComplex *x,
    int64_t incx, long long stridex, const cuComplex *beta, cuComplex *y, int64_t incy, long long stridey,
    int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasZgemvStridedBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda, long long strideA,
    const cuDoubleComplex *x, int64_t incx, long long stridex, const cuDoubleComplex *beta, cuDoubleComplex *y,
    int64_t incy, long long stridey, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasHSHgemvStridedBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const float *alpha, const __half *A, int64_t lda, long long strideA, const __half *x, int64_t incx,
    long long stridex, const float *beta, __half *y, int64_t incy, long long stridey, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasHSSgemvStridedBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const float *alpha, const __half *A, int64_t lda, long long strideA, const __half *x, int64_t incx,
    long long stridex, const float *beta, float *y, int64_t incy, long long stridey, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasTSTgemvStridedBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const float *alpha, const __nv_bfloat16 *A, int64_t lda, long long strideA, const __nv_bfloat16 *x,
    int64_t incx, long long stridex, const float *beta, __nv_bfloat16 *y, int64_t incy, long long stridey,
    int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasTSSgemvStridedBatched_64(cublasHandle_t handle, cublasOperation_t trans, int64_t m,
    int64_t n, const float *alpha, const __nv_bfloat16 *A, int64_t lda, long long strideA, const __nv_bfloat16 *x,
    int64_t incx, long long stridex, const float *beta, float *y, int64_t incy, long long stridey, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasSgemm_v2_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const float *alpha, const float *A, int64_t lda,
    const float *B, int64_t ldb, const float *beta, float *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasDgemm_v2_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const double *alpha, const double *A, int64_t lda,
    const double *B, int64_t ldb, const double *beta, double *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCgemm_v2_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const cuComplex *alpha, const cuComplex *A, int64_t lda,
    const cuComplex *B, int64_t ldb, const cuComplex *beta, cuComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCgemm3m_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const cuComplex *alpha, const cuComplex *A, int64_t lda,
    const cuComplex *B, int64_t ldb, const cuComplex *beta, cuComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCgemm3mEx_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const cuComplex *alpha, const void *A,
    cudaDataType Atype, int64_t lda, const void *B, cudaDataType Btype, int64_t ldb, const cuComplex *beta, void *C,
    cudaDataType Ctype, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasZgemm_v2_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A,
    int64_t lda, const cuDoubleComplex *B, int64_t ldb, const cuDoubleComplex *beta, cuDoubleComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasZgemm3m_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A,
    int64_t lda, const cuDoubleComplex *B, int64_t ldb, const cuDoubleComplex *beta, cuDoubleComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasHgemm_64(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int64_t m, int64_t n, int64_t k, const __half *alpha, const __half *A, int64_t lda, const __half *B, int64_t ldb,
    const __half *beta, __half *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasSgemmEx_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const float *alpha, const void *A, cudaDataType Atype,
    int64_t lda, const void *B, cudaDataType Btype, int64_t ldb, const float *beta, void *C, cudaDataType Ctype,
    int64_t ldc)
@ stdcall -since=12.0 -blocks cublasGemmEx_64(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int64_t m, int64_t n, int64_t k, const void *alpha, const void *A, cudaDataType Atype, int64_t lda, const void *B,
    cudaDataType Btype, int64_t ldb, const void *beta, void *C, cudaDataType Ctype, int64_t ldc,
    cublasComputeType_t computeType, cublasGemmAlgo_t algo)
@ stdcall -since=12.0 -blocks cublasCgemmEx_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const cuComplex *alpha, const void *A,
    cudaDataType Atype, int64_t lda, const void *B, cudaDataType Btype, int64_t ldb, const cuComplex *beta, void *C,
    cudaDataType Ctype, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasSsyrk_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const float *alpha, const float *A, int64_t lda, const float *beta, float *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasDsyrk_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const double *alpha, const double *A, int64_t lda, const double *beta, double *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCsyrk_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const cuComplex *alpha, const cuComplex *A, int64_t lda, const cuComplex *beta, cuComplex *C,
    int64_t ldc)
@ stdcall -since=12.0 -blocks cublasZsyrk_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda,
    const cuDoubleComplex *beta, cuDoubleComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCsyrkEx_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const cuComplex *alpha, const void *A, cudaDataType Atype, int64_t lda, const cuComplex *beta,
    void *C, cudaDataType Ctype, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCsyrk3mEx_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const cuComplex *alpha, const void *A, cudaDataType Atype, int64_t lda, const cuComplex *beta,
    void *C, cudaDataType Ctype, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCherk_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const float *alpha, const cuComplex *A, int64_t lda, const float *beta, cuComplex *C,
    int64_t ldc)
@ stdcall -since=12.0 -blocks cublasZherk_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const double *alpha, const cuDoubleComplex *A, int64_t lda, const double *beta,
    cuDoubleComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCherkEx_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const float *alpha, const void *A, cudaDataType Atype, int64_t lda, const float *beta,
    void *C, cudaDataType Ctype, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCherk3mEx_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const float *alpha, const void *A, cudaDataType Atype, int64_t lda, const float *beta,
    void *C, cudaDataType Ctype, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasSsyr2k_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const float *alpha, const float *A, int64_t lda, const float *B, int64_t ldb,
    const float *beta, float *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasDsyr2k_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const double *alpha, const double *A, int64_t lda, const double *B, int64_t ldb,
    const double *beta, double *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCsyr2k_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const cuComplex *alpha, const cuComplex *A, int64_t lda, const cuComplex *B, int64_t ldb,
    const cuComplex *beta, cuComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasZsyr2k_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda, const cuDoubleComplex *B,
    int64_t ldb, const cuDoubleComplex *beta, cuDoubleComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCher2k_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const cuComplex *alpha, const cuComplex *A, int64_t lda, const cuComplex *B, int64_t ldb,
    const float *beta, cuComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasZher2k_v2_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda, const cuDoubleComplex *B,
    int64_t ldb, const double *beta, cuDoubleComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasSsyrkx_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const float *alpha, const float *A, int64_t lda, const float *B, int64_t ldb,
    const float *beta, float *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasDsyrkx_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const double *alpha, const double *A, int64_t lda, const double *B, int64_t ldb,
    const double *beta, double *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCsyrkx_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const cuComplex *alpha, const cuComplex *A, int64_t lda, const cuComplex *B, int64_t ldb,
    const cuComplex *beta, cuComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasZsyrkx_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda, const cuDoubleComplex *B,
    int64_t ldb, const cuDoubleComplex *beta, cuDoubleComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCherkx_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const cuComplex *alpha, const cuComplex *A, int64_t lda, const cuComplex *B, int64_t ldb,
    const float *beta, cuComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasZherkx_64(cublasHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans,
    int64_t n, int64_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda, const cuDoubleComplex *B,
    int64_t ldb, const double *beta, cuDoubleComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasSsymm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    int64_t m, int64_t n, const float *alpha, const float *A, int64_t lda, const float *B, int64_t ldb,
    const float *beta, float *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasDsymm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    int64_t m, int64_t n, const double *alpha, const double *A, int64_t lda, const double *B, int64_t ldb,
    const double *beta, double *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCsymm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    int64_t m, int64_t n, const cuComplex *alpha, const cuComplex *A, int64_t lda, const cuComplex *B, int64_t ldb,
    const cuComplex *beta, cuComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasZsymm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    int64_t m, int64_t n, const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda, const cuDoubleComplex *B,
    int64_t ldb, const cuDoubleComplex *beta, cuDoubleComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasChemm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    int64_t m, int64_t n, const cuComplex *alpha, const cuComplex *A, int64_t lda, const cuComplex *B, int64_t ldb,
    const cuComplex *beta, cuComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasZhemm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    int64_t m, int64_t n, const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda, const cuDoubleComplex *B,
    int64_t ldb, const cuDoubleComplex *beta, cuDoubleComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasStrsm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int64_t m, int64_t n, const float *alpha, const float *A,
    int64_t lda, float *B, int64_t ldb)
@ stdcall -since=12.0 -blocks cublasDtrsm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int64_t m, int64_t n, const double *alpha, const double *A,
    int64_t lda, double *B, int64_t ldb)
@ stdcall -since=12.0 -blocks cublasCtrsm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int64_t m, int64_t n, const cuComplex *alpha, const cuComplex *A,
    int64_t lda, cuComplex *B, int64_t ldb)
@ stdcall -since=12.0 -blocks cublasZtrsm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int64_t m, int64_t n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *A, int64_t lda, cuDoubleComplex *B, int64_t ldb)
@ stdcall -since=12.0 -blocks cublasStrmm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int64_t m, int64_t n, const float *alpha, const float *A,
    int64_t lda, const float *B, int64_t ldb, float *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasDtrmm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int64_t m, int64_t n, const double *alpha, const double *A,
    int64_t lda, const double *B, int64_t ldb, double *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCtrmm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int64_t m, int64_t n, const cuComplex *alpha, const cuComplex *A,
    int64_t lda, const cuComplex *B, int64_t ldb, cuComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasZtrmm_v2_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int64_t m, int64_t n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *A, int64_t lda, const cuDoubleComplex *B, int64_t ldb, cuDoubleComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasHgemmBatched_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const __half *alpha, const __half *const *Aarray,
    int64_t lda, const __half *const *Barray, int64_t ldb, const __half *beta, __half *const *Carray, int64_t ldc,
    int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasSgemmBatched_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const float *alpha, const float *const *Aarray,
    int64_t lda, const float *const *Barray, int64_t ldb, const float *beta, float *const *Carray, int64_t ldc,
    int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasDgemmBatched_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const double *alpha, const double *const *Aarray,
    int64_t lda, const double *const *Barray, int64_t ldb, const double *beta, double *const *Carray, int64_t ldc,
    int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasCgemmBatched_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const cuComplex *alpha, const cuComplex *const *Aarray,
    int64_t lda, const cuComplex *const *Barray, int64_t ldb, const cuComplex *beta, cuComplex *const *Carray,
    int64_t ldc, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasCgemm3mBatched_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const cuComplex *alpha, const cuComplex *const *Aarray,
    int64_t lda, const cuComplex *const *Barray, int64_t ldb, const cuComplex *beta, cuComplex *const *Carray,
    int64_t ldc, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasZgemmBatched_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const cuDoubleComplex *alpha,
    const cuDoubleComplex *const *Aarray, int64_t lda, const cuDoubleComplex *const *Barray, int64_t ldb,
    const cuDoubleComplex *beta, cuDoubleComplex *const *Carray, int64_t ldc, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasHgemmStridedBatched_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const __half *alpha, const __half *A, int64_t lda,
    long long strideA, const __half *B, int64_t ldb, long long strideB, const __half *beta, __half *C, int64_t ldc,
    long long strideC, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasSgemmStridedBatched_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const float *alpha, const float *A, int64_t lda,
    long long strideA, const float *B, int64_t ldb, long long strideB, const float *beta, float *C, int64_t ldc,
    long long strideC, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasDgemmStridedBatched_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const double *alpha, const double *A, int64_t lda,
    long long strideA, const double *B, int64_t ldb, long long strideB, const double *beta, double *C, int64_t ldc,
    long long strideC, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasCgemmStridedBatched_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const cuComplex *alpha, const cuComplex *A, int64_t lda,
    long long strideA, const cuComplex *B, int64_t ldb, long long strideB, const cuComplex *beta, cuComplex *C,
    int64_t ldc, long long strideC, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasCgemm3mStridedBatched_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const cuComplex *alpha, const cuComplex *A, int64_t lda,
    long long strideA, const cuComplex *B, int64_t ldb, long long strideB, const cuComplex *beta, cuComplex *C,
    int64_t ldc, long long strideC, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasZgemmStridedBatched_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A,
    int64_t lda, long long strideA, const cuDoubleComplex *B, int64_t ldb, long long strideB,
    const cuDoubleComplex *beta, cuDoubleComplex *C, int64_t ldc, long long strideC, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasGemmBatchedEx_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const void *alpha, const void *const *Aarray,
    cudaDataType Atype, int64_t lda, const void *const *Barray, cudaDataType Btype, int64_t ldb, const void *beta,
    void *const *Carray, cudaDataType Ctype, int64_t ldc, int64_t batchCount, cublasComputeType_t computeType,
    cublasGemmAlgo_t algo)
@ stdcall -since=12.0 -blocks cublasGemmStridedBatchedEx_64(cublasHandle_t handle, cublasOperation_t transa,
    cublasOperation_t transb, int64_t m, int64_t n, int64_t k, const void *alpha, const void *A, cudaDataType Atype,
    int64_t lda, long long strideA, const void *B, cudaDataType Btype, int64_t ldb, long long strideB, const void *beta,
    void *C, cudaDataType Ctype, int64_t ldc, long long strideC, int64_t batchCount, cublasComputeType_t computeType,
    cublasGemmAlgo_t algo)
@ stdcall -since=12.4 -blocks cublasSgemmGroupedBatched_64(cublasHandle_t handle, const cublasOperation_t *transa_array,
    const cublasOperation_t *transb_array, const int64_t *m_array, const int64_t *n_array, const int64_t *k_array,
    const float *alpha_array, const float *const *Aarray, const int64_t *lda_array, const float *const *Barray,
    const int64_t *ldb_array, const float *beta_array, float *const *Carray, const int64_t *ldc_array,
    int64_t group_count, const int64_t *group_size)
@ stdcall -since=12.4 -blocks cublasDgemmGroupedBatched_64(cublasHandle_t handle, const cublasOperation_t *transa_array,
    const cublasOperation_t *transb_array, const int64_t *m_array, const int64_t *n_array, const int64_t *k_array,
    const double *alpha_array, const double *const *Aarray, const int64_t *lda_array, const double *const *Barray,
    const int64_t *ldb_array, const double *beta_array, double *const *Carray, const int64_t *ldc_array,
    int64_t group_count, const int64_t *group_size)
@ stdcall -since=12.5 -blocks cublasGemmGroupedBatchedEx_64(cublasHandle_t handle,
    const cublasOperation_t *transa_array, const cublasOperation_t *transb_array, const int64_t *m_array,
    const int64_t *n_array, const int64_t *k_array, const void *alpha_array, const void *const *Aarray,
    cudaDataType_t Atype, const int64_t *lda_array, const void *const *Barray, cudaDataType_t Btype,
    const int64_t *ldb_array, const void *beta_array, void *const *Carray, cudaDataType_t Ctype,
    const int64_t *ldc_array, int64_t group_count, const int64_t *group_size, cublasComputeType_t computeType)
@ stdcall -since=12.0 -blocks cublasSgeam_64(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int64_t m, int64_t n, const float *alpha, const float *A, int64_t lda, const float *beta, const float *B,
    int64_t ldb, float *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasDgeam_64(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int64_t m, int64_t n, const double *alpha, const double *A, int64_t lda, const double *beta, const double *B,
    int64_t ldb, double *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCgeam_64(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int64_t m, int64_t n, const cuComplex *alpha, const cuComplex *A, int64_t lda, const cuComplex *beta,
    const cuComplex *B, int64_t ldb, cuComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasZgeam_64(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb,
    int64_t m, int64_t n, const cuDoubleComplex *alpha, const cuDoubleComplex *A, int64_t lda,
    const cuDoubleComplex *beta, const cuDoubleComplex *B, int64_t ldb, cuDoubleComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasStrsmBatched_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int64_t m, int64_t n, const float *alpha, const float *const *A,
    int64_t lda, float *const *B, int64_t ldb, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasDtrsmBatched_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int64_t m, int64_t n, const double *alpha, const double *const *A,
    int64_t lda, double *const *B, int64_t ldb, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasCtrsmBatched_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int64_t m, int64_t n, const cuComplex *alpha,
    const cuComplex *const *A, int64_t lda, cuComplex *const *B, int64_t ldb, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasZtrsmBatched_64(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, int64_t m, int64_t n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *const *A, int64_t lda, cuDoubleComplex *const *B, int64_t ldb, int64_t batchCount)
@ stdcall -since=12.0 -blocks cublasSdgmm_64(cublasHandle_t handle, cublasSideMode_t mode, int64_t m, int64_t n,
    const float *A, int64_t lda, const float *x, int64_t incx, float *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasDdgmm_64(cublasHandle_t handle, cublasSideMode_t mode, int64_t m, int64_t n,
    const double *A, int64_t lda, const double *x, int64_t incx, double *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasCdgmm_64(cublasHandle_t handle, cublasSideMode_t mode, int64_t m, int64_t n,
    const cuComplex *A, int64_t lda, const cuComplex *x, int64_t incx, cuComplex *C, int64_t ldc)
@ stdcall -since=12.0 -blocks cublasZdgmm_64(cublasHandle_t handle, cublasSideMode_t mode, int64_t m, int64_t n,
    const cuDoubleComplex *A, int64_t lda, const cuDoubleComplex *x, int64_t incx, cuDoubleComplex *C, int64_t ldc)

# cublasXt

@ stdcall -blocks cublasXtCreate(out cublasXtHandle_t *handle)
@ stdcall -blocks cublasXtDestroy(cublasXtHandle_t handle)
@ stdcall cublasXtGetNumBoards(int nbDevices, out int *deviceId, out int *nbBoards)
@ stdcall -blocks cublasXtMaxBoards(int *nbGpuBoards)
@ stdcall -blocks cublasXtDeviceSelect(cublasXtHandle_t handle, int nbDevices, int *deviceId)
@ stdcall cublasXtSetBlockDim(cublasXtHandle_t handle, int blockDim)
@ stdcall cublasXtGetBlockDim(cublasXtHandle_t handle, out int *blockDim)
@ stdcall cublasXtGetPinningMemMode(cublasXtHandle_t handle, out cublasXtPinnedMemMode_t *mode)
@ stdcall cublasXtSetPinningMemMode(cublasXtHandle_t handle, cublasXtPinnedMemMode_t mode)
@ stdcall cublasXtSetCpuRoutine() unsupported "native code cannot call the program's own BLAS"
@ stdcall cublasXtSetCpuRatio(cublasXtHandle_t handle, cublasXtBlasOp_t blasOp, cublasXtOpType_t type, float ratio)
@ stdcall -blocks cublasXtSgemm(cublasXtHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, size_t m,
    size_t n, size_t k, const float *alpha, const float *A, size_t lda, const float *B, size_t ldb, const float *beta,
    float *C, size_t ldc)
@ stdcall -blocks cublasXtDgemm(cublasXtHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, size_t m,
    size_t n, size_t k, const double *alpha, const double *A, size_t lda, const double *B, size_t ldb,
    const double *beta, double *C, size_t ldc)
@ stdcall -blocks cublasXtCgemm(cublasXtHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, size_t m,
    size_t n, size_t k, const cuComplex *alpha, const cuComplex *A, size_t lda, const cuComplex *B, size_t ldb,
    const cuComplex *beta, cuComplex *C, size_t ldc)
@ stdcall -blocks cublasXtZgemm(cublasXtHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, size_t m,
    size_t n, size_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, size_t lda, const cuDoubleComplex *B,
    size_t ldb, const cuDoubleComplex *beta, cuDoubleComplex *C, size_t ldc)
@ stdcall -blocks cublasXtSsyrk(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const float *alpha, const float *A, size_t lda, const float *beta, float *C, size_t ldc)
@ stdcall -blocks cublasXtDsyrk(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const double *alpha, const double *A, size_t lda, const double *beta, double *C, size_t ldc)
@ stdcall -blocks cublasXtCsyrk(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const cuComplex *alpha, const cuComplex *A, size_t lda, const cuComplex *beta, cuComplex *C, size_t ldc)
@ stdcall -blocks cublasXtZsyrk(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, size_t lda, const cuDoubleComplex *beta,
    cuDoubleComplex *C, size_t ldc)
@ stdcall -blocks cublasXtCherk(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const float *alpha, const cuComplex *A, size_t lda, const float *beta, cuComplex *C, size_t ldc)
@ stdcall -blocks cublasXtZherk(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const double *alpha, const cuDoubleComplex *A, size_t lda, const double *beta, cuDoubleComplex *C,
    size_t ldc)
@ stdcall -blocks cublasXtSsyr2k(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const float *alpha, const float *A, size_t lda, const float *B, size_t ldb, const float *beta, float *C,
    size_t ldc)
@ stdcall -blocks cublasXtDsyr2k(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const double *alpha, const double *A, size_t lda, const double *B, size_t ldb, const double *beta,
    double *C, size_t ldc)
@ stdcall -blocks cublasXtCsyr2k(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const cuComplex *alpha, const cuComplex *A, size_t lda, const cuComplex *B, size_t ldb,
    const cuComplex *beta, cuComplex *C, size_t ldc)
@ stdcall -blocks cublasXtZsyr2k(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, size_t lda, const cuDoubleComplex *B, size_t ldb,
    const cuDoubleComplex *beta, cuDoubleComplex *C, size_t ldc)
@ stdcall -blocks cublasXtCherkx(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const cuComplex *alpha, const cuComplex *A, size_t lda, const cuComplex *B, size_t ldb, const float *beta,
    cuComplex *C, size_t ldc)
@ stdcall -blocks cublasXtZherkx(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, size_t lda, const cuDoubleComplex *B, size_t ldb,
    const double *beta, cuDoubleComplex *C, size_t ldc)
@ stdcall -blocks cublasXtStrsm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const float *alpha, const float *A, size_t lda,
    float *B, size_t ldb)
@ stdcall -blocks cublasXtDtrsm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const double *alpha, const double *A,
    size_t lda, double *B, size_t ldb)
@ stdcall -blocks cublasXtCtrsm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const cuComplex *alpha, const cuComplex *A,
    size_t lda, cuComplex *B, size_t ldb)
@ stdcall -blocks cublasXtZtrsm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *A, size_t lda, cuDoubleComplex *B, size_t ldb)
@ stdcall -blocks cublasXtSsymm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m,
    size_t n, const float *alpha, const float *A, size_t lda, const float *B, size_t ldb, const float *beta, float *C,
    size_t ldc)
@ stdcall -blocks cublasXtDsymm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m,
    size_t n, const double *alpha, const double *A, size_t lda, const double *B, size_t ldb, const double *beta,
    double *C, size_t ldc)
@ stdcall -blocks cublasXtCsymm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m,
    size_t n, const cuComplex *alpha, const cuComplex *A, size_t lda, const cuComplex *B, size_t ldb,
    const cuComplex *beta, cuComplex *C, size_t ldc)
@ stdcall -blocks cublasXtZsymm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m,
    size_t n, const cuDoubleComplex *alpha, const cuDoubleComplex *A, size_t lda, const cuDoubleComplex *B, size_t ldb,
    const cuDoubleComplex *beta, cuDoubleComplex *C, size_t ldc)
@ stdcall -blocks cublasXtChemm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m,
    size_t n, const cuComplex *alpha, const cuComplex *A, size_t lda, const cuComplex *B, size_t ldb,
    const cuComplex *beta, cuComplex *C, size_t ldc)
@ stdcall -blocks cublasXtZhemm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m,
    size_t n, const cuDoubleComplex *alpha, const cuDoubleComplex *A, size_t lda, const cuDoubleComplex *B, size_t ldb,
    const cuDoubleComplex *beta, cuDoubleComplex *C, size_t ldc)
@ stdcall -blocks cublasXtSsyrkx(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const float *alpha, const float *A, size_t lda, const float *B, size_t ldb, const float *beta, float *C,
    size_t ldc)
@ stdcall -blocks cublasXtDsyrkx(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const double *alpha, const double *A, size_t lda, const double *B, size_t ldb, const double *beta,
    double *C, size_t ldc)
@ stdcall -blocks cublasXtCsyrkx(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const cuComplex *alpha, const cuComplex *A, size_t lda, const cuComplex *B, size_t ldb,
    const cuComplex *beta, cuComplex *C, size_t ldc)
@ stdcall -blocks cublasXtZsyrkx(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, size_t lda, const cuDoubleComplex *B, size_t ldb,
    const cuDoubleComplex *beta, cuDoubleComplex *C, size_t ldc)
@ stdcall -blocks cublasXtCher2k(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const cuComplex *alpha, const cuComplex *A, size_t lda, const cuComplex *B, size_t ldb, const float *beta,
    cuComplex *C, size_t ldc)
@ stdcall -blocks cublasXtZher2k(cublasXtHandle_t handle, cublasFillMode_t uplo, cublasOperation_t trans, size_t n,
    size_t k, const cuDoubleComplex *alpha, const cuDoubleComplex *A, size_t lda, const cuDoubleComplex *B, size_t ldb,
    const double *beta, cuDoubleComplex *C, size_t ldc)
@ stdcall -blocks cublasXtSspmm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m,
    size_t n, const float *alpha, const float *AP, const float *B, size_t ldb, const float *beta, float *C, size_t ldc)
@ stdcall -blocks cublasXtDspmm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m,
    size_t n, const double *alpha, const double *AP, const double *B, size_t ldb, const double *beta, double *C,
    size_t ldc)
@ stdcall -blocks cublasXtCspmm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m,
    size_t n, const cuComplex *alpha, const cuComplex *AP, const cuComplex *B, size_t ldb, const cuComplex *beta,
    cuComplex *C, size_t ldc)
@ stdcall -blocks cublasXtZspmm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, size_t m,
    size_t n, const cuDoubleComplex *alpha, const cuDoubleComplex *AP, const cuDoubleComplex *B, size_t ldb,
    const cuDoubleComplex *beta, cuDoubleComplex *C, size_t ldc)
@ stdcall -blocks cublasXtStrmm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const float *alpha, const float *A, size_t lda,
    const float *B, size_t ldb, float *C, size_t ldc)
@ stdcall -blocks cublasXtDtrmm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const double *alpha, const double *A,
    size_t lda, const double *B, size_t ldb, double *C, size_t ldc)
@ stdcall -blocks cublasXtCtrmm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const cuComplex *alpha, const cuComplex *A,
    size_t lda, const cuComplex *B, size_t ldb, cuComplex *C, size_t ldc)
@ stdcall -blocks cublasXtZtrmm(cublasXtHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo,
    cublasOperation_t trans, cublasDiagType_t diag, size_t m, size_t n, const cuDoubleComplex *alpha,
    const cuDoubleComplex *A, size_t lda, const cuDoubleComplex *B, size_t ldb, cuDoubleComplex *C, size_t ldc)

# The legacy API

@ stdcall -blocks -does=allocate cublasInit()
@ stdcall -blocks cublasShutdown()
@ stdcall cublasGetError()
@ stdcall -does=version cublasGetVersion(out int *version)
@ stdcall -blocks -does=allocate cublasAlloc(int n, int elemSize, void **devicePtr)
@ stdcall -blocks cublasFree(void *devicePtr)
@ stdcall cublasSetKernelStream(cudaStream_t stream)
@ stdcall -blocks float cublasSnrm2(int n, const float *x, int incx)
@ stdcall -blocks double cublasDnrm2(int n, const double *x, int incx)
@ stdcall -blocks float cublasScnrm2(int n, const cuComplex *x, int incx)
@ stdcall -blocks double cublasDznrm2(int n, const cuDoubleComplex *x, int incx)
@ stdcall -blocks float cublasSdot(int n, const float *x, int incx, const float *y, int incy)
@ stdcall -blocks double cublasDdot(int n, const double *x, int incx, const double *y, int incy)
@ stdcall -blocks cuComplex cublasCdotu(int n, const cuComplex *x, int incx, const cuComplex *y, int incy)
@ stdcall -blocks cuComplex cublasCdotc(int n, const cuComplex *x, int incx, const cuComplex *y, int incy)
@ stdcall -blocks cuDoubleComplex cublasZdotu(int n, const cuDoubleComplex *x, int incx, const cuDoubleComplex *y,
    int incy)
@ stdcall -blocks cuDoubleComplex cublasZdotc(int n, const cuDoubleComplex *x, int incx, const cuDoubleComplex *y,
    int incy)
@ stdcall -blocks void cublasSscal(int n, float alpha, float *x, int incx)
@ stdcall -blocks void cublasDscal(int n, double alpha, double *x, int incx)
@ stdcall -blocks void cublasCscal(int n, cuComplex alpha, cuComplex *x, int incx)
@ stdcall -blocks void cublasZscal(int n, cuDoubleComplex alpha, cuDoubleComplex *x, int incx)
@ stdcall -blocks void cublasCsscal(int n, float alpha, cuComplex *x, int incx)
@ stdcall -blocks void cublasZdscal(int n, double alpha, cuDoubleComplex *x, int incx)
@ stdcall -blocks void cublasSaxpy(int n, float alpha, const float *x, int incx, float *y, int incy)
@ stdcall -blocks void cublasDaxpy(int n, double alpha, const double *x, int incx, double *y, int incy)
@ stdcall -blocks void cublasCaxpy(int n, cuComplex alpha, const cuComplex *x, int incx, cuComplex *y, int incy)
@ stdcall -blocks void cublasZaxpy(int n, cuDoubleComplex alpha, const cuDoubleComplex *x, int incx, cuDoubleComplex *y,
    int incy)
@ stdcall -blocks void cublasScopy(int n, const float *x, int incx, float *y, int incy)
@ stdcall -blocks void cublasDcopy(int n, const double *x, int incx, double *y, int incy)
@ stdcall -blocks void cublasCcopy(int n, const cuComplex *x, int incx, cuComplex *y, int incy)
@ stdcall -blocks void cublasZcopy(int n, const cuDoubleComplex *x, int incx, cuDoubleComplex *y, int incy)
@ stdcall -blocks void cublasSswap(int n, float *x, int incx, float *y, int incy)
@ stdcall -blocks void cublasDswap(int n, double *x, int incx, double *y, int incy)
@ stdcall -blocks void cublasCswap(int n, cuComplex *x, int incx, cuComplex *y, int incy)
@ stdcall -blocks void cublasZswap(int n, cuDoubleComplex *x, int incx, cuDoubleComplex *y, int incy)
@ stdcall -blocks int cublasIsamax(int n, const float *x, int incx)
@ stdcall -blocks int cublasIdamax(int n, const double *x, int incx)
@ stdcall -blocks int cublasIcamax(int n, const cuComplex *x, int incx)
@ stdcall -blocks int cublasIzamax(int n, const cuDoubleComplex *x, int incx)
@ stdcall -blocks int cublasIsamin(int n, const float *x, int incx)
@ stdcall -blocks int cublasIdamin(int n, const double *x, int incx)
@ stdcall -blocks int cublasIcamin(int n, const cuComplex *x, int incx)
@ stdcall -blocks int cublasIzamin(int n, const cuDoubleComplex *x, int incx)
@ stdcall -blocks float cublasSasum(int n, const float *x, int incx)
@ stdcall -blocks double cublasDasum(int n, const double *x, int incx)
@ stdcall -blocks float cublasScasum(int n, const cuComplex *x, int incx)
@ stdcall -blocks double cublasDzasum(int n, const cuDoubleComplex *x, int incx)
@ stdcall -blocks void cublasSrot(int n, float *x, int incx, float *y, int incy, float sc, float ss)
@ stdcall -blocks void cublasDrot(int n, double *x, int incx, double *y, int incy, double sc, double ss)
@ stdcall -blocks void cublasCrot(int n, cuComplex *x, int incx, cuComplex *y, int incy, float c, cuComplex s)
@ stdcall -blocks void cublasZrot(int n, cuDoubleComplex *x, int incx, cuDoubleComplex *y, int incy, double sc,
    cuDoubleComplex cs)
@ stdcall -blocks void cublasCsrot(int n, cuComplex *x, int incx, cuComplex *y, int incy, float c, float s)
@ stdcall -blocks void cublasZdrot(int n, cuDoubleComplex *x, int incx, cuDoubleComplex *y, int incy, double c,
    double s)
@ stdcall -blocks void cublasSrotg(float *sa, float *sb, float *sc, float *ss)
@ stdcall -blocks void cublasDrotg(double *sa, double *sb, double *sc, double *ss)
@ stdcall -blocks void cublasCrotg(cuComplex *ca, cuComplex cb, float *sc, cuComplex *cs)
@ stdcall -blocks void cublasZrotg(cuDoubleComplex *ca, cuDoubleComplex cb, double *sc, cuDoubleComplex *cs)
@ stdcall -blocks void cublasSrotm(int n, float *x, int incx, float *y, int incy, const float *sparam)
@ stdcall -blocks void cublasDrotm(int n, double *x, int incx, double *y, int incy, const double *sparam)
@ stdcall -blocks void cublasSrotmg(float *sd1, float *sd2, float *sx1, const float *sy1, float *sparam)
@ stdcall -blocks void cublasDrotmg(double *sd1, double *sd2, double *sx1, const double *sy1, double *sparam)
@ stdcall -blocks void cublasSgemv(char trans, int m, int n, float alpha, const float *A, int lda, const float *x,
    int incx, float beta, float *y, int incy)
@ stdcall -blocks void cublasDgemv(char trans, int m, int n, double alpha, const double *A, int lda, const double *x,
    int incx, double beta, double *y, int incy)
@ stdcall -blocks void cublasCgemv(char trans, int m, int n, cuComplex alpha, const cuComplex *A, int lda,
    const cuComplex *x, int incx, cuComplex beta, cuComplex *y, int incy)
@ stdcall -blocks void cublasZgemv(char trans, int m, int n, cuDoubleComplex alpha, const cuDoubleComplex *A, int lda,
    const cuDoubleComplex *x, int incx, cuDoubleComplex beta, cuDoubleComplex *y, int incy)
@ stdcall -blocks void cublasSgbmv(char trans, int m, int n, int kl, int ku, float alpha, const float *A, int lda,
    const float *x, int incx, float beta, float *y, int incy)
@ stdcall -blocks void cublasDgbmv(char trans, int m, int n, int kl, int ku, double alpha, const double *A, int lda,
    const double *x, int incx, double beta, double *y, int incy)
@ stdcall -blocks void cublasCgbmv(char trans, int m, int n, int kl, int ku, cuComplex alpha, const cuComplex *A,
    int lda, const cuComplex *x, int incx, cuComplex beta, cuComplex *y, int incy)
@ stdcall -blocks void cublasZgbmv(char trans, int m, int n, int kl, int ku, cuDoubleComplex alpha,
    const cuDoubleComplex *A, int lda, const cuDoubleComplex *x, int incx, cuDoubleComplex beta, cuDoubleComplex *y,
    int incy)
@ stdcall -blocks void cublasStrmv(char uplo, char trans, char diag, int n, const float *A, int lda, float *x, int incx)
@ stdcall -blocks void cublasDtrmv(char uplo, char trans, char diag, int n, const double *A, int lda, double *x,
    int incx)
@ stdcall -blocks void cublasCtrmv(char uplo, char trans, char diag, int n, const cuComplex *A, int lda, cuComplex *x,
    int incx)
@ stdcall -blocks void cublasZtrmv(char uplo, char trans, char diag, int n, const cuDoubleComplex *A, int lda,
    cuDoubleComplex *x, int incx)
@ stdcall -blocks void cublasStbmv(char uplo, char trans, char diag, int n, int k, const float *A, int lda, float *x,
    int incx)
@ stdcall -blocks void cublasDtbmv(char uplo, char trans, char diag, int n, int k, const double *A, int lda, double *x,
    int incx)
@ stdcall -blocks void cublasCtbmv(char uplo, char trans, char diag, int n, int k, const cuComplex *A, int lda,
    cuComplex *x, int incx)
@ stdcall -blocks void cublasZtbmv(char uplo, char trans, char diag, int n, int k, const cuDoubleComplex *A, int lda,
    cuDoubleComplex *x, int incx)
@ stdcall -blocks void cublasStpmv(char uplo, char trans, char diag, int n, const float *AP, float *x, int incx)
@ stdcall -blocks void cublasDtpmv(char uplo, char trans, char diag, int n, const double *AP, double *x, int incx)
@ stdcall -blocks void cublasCtpmv(char uplo, char trans, char diag, int n, const cuComplex *AP, cuComplex *x, int incx)
@ stdcall -blocks void cublasZtpmv(char uplo, char trans, char diag, int n, const cuDoubleComplex *AP,
    cuDoubleComplex *x, int incx)
@ stdcall -blocks void cublasStrsv(char uplo, char trans, char diag, int n, const float *A, int lda, float *x, int incx)
@ stdcall -blocks void cublasDtrsv(char uplo, char trans, char diag, int n, const double *A, int lda, double *x,
    int incx)
@ stdcall -blocks void cublasCtrsv(char uplo, char trans, char diag, int n, const cuComplex *A, int lda, cuComplex *x,
    int incx)
@ stdcall -blocks void cublasZtrsv(char uplo, char trans, char diag, int n, const cuDoubleComplex *A, int lda,
    cuDoubleComplex *x, int incx)
@ stdcall -blocks void cublasStpsv(char uplo, char trans, char diag, int n, const float *AP, float *x, int incx)
@ stdcall -blocks void cublasDtpsv(char uplo, char trans, char diag, int n, const double *AP, double *x, int incx)
@ stdcall -blocks void cublasCtpsv(char uplo, char trans, char diag, int n, const cuComplex *AP, cuComplex *x, int incx)
@ stdcall -blocks void cublasZtpsv(char uplo, char trans, char diag, int n, const cuDoubleComplex *AP,
    cuDoubleComplex *x, int incx)
@ stdcall -blocks void cublasStbsv(char uplo, char trans, char diag, int n, int k, const float *A, int lda, float *x,
    int incx)
@ stdcall -blocks void cublasDtbsv(char uplo, char trans, char diag, int n, int k, const double *A, int lda, double *x,
    int incx)
@ stdcall -blocks void cublasCtbsv(char uplo, char trans, char diag, int n, int k, const cuComplex *A, int lda,
    cuComplex *x, int incx)
@ stdcall -blocks void cublasZtbsv(char uplo, char trans, char diag, int n, int k, const cuDoubleComplex *A, int lda,
    cuDoubleComplex *x, int incx)
@ stdcall -blocks void cublasSsymv(char uplo, int n, float alpha, const float *A, int lda, const float *x, int incx,
    float beta, float *y, int incy)
@ stdcall -blocks void cublasDsymv(char uplo, int n, double alpha, const double *A, int lda, const double *x, int incx,
    double beta, double *y, int incy)
@ stdcall -blocks void cublasChemv(char uplo, int n, cuComplex alpha, const cuComplex *A, int lda, const cuComplex *x,
    int incx, cuComplex beta, cuComplex *y, int incy)
@ stdcall -blocks void cublasZhemv(char uplo, int n, cuDoubleComplex alpha, const cuDoubleComplex *A, int lda,
    const cuDoubleComplex *x, int incx, cuDoubleComplex beta, cuDoubleComplex *y, int incy)
@ stdcall -blocks void cublasSsbmv(char uplo, int n, int k, float alpha, const float *A, int lda, const float *x,
    int incx, float beta, float *y, int incy)
@ stdcall -blocks void cublasDsbmv(char uplo, int n, int k, double alpha, const double *A, int lda, const double *x,
    int incx, double beta, double *y, int incy)
@ stdcall -blocks void cublasChbmv(char uplo, int n, int k, cuComplex alpha, const cuComplex *A, int lda,
    const cuComplex *x, int incx, cuComplex beta, cuComplex *y, int incy)
@ stdcall -blocks void cublasZhbmv(char uplo, int n, int k, cuDoubleComplex alpha, const cuDoubleComplex *A, int lda,
    const cuDoubleComplex *x, int incx, cuDoubleComplex beta, cuDoubleComplex *y, int incy)
@ stdcall -blocks void cublasSspmv(char uplo, int n, float alpha, const float *AP, const float *x, int incx, float beta,
    float *y, int incy)
@ stdcall -blocks void cublasDspmv(char uplo, int n, double alpha, const double *AP, const double *x, int incx,
    double beta, double *y, int incy)
@ stdcall -blocks void cublasChpmv(char uplo, int n, cuComplex alpha, const cuComplex *AP, const cuComplex *x, int incx,
    cuComplex beta, cuComplex *y, int incy)
@ stdcall -blocks void cublasZhpmv(char uplo, int n, cuDoubleComplex alpha, const cuDoubleComplex *AP,
    const cuDoubleComplex *x, int incx, cuDoubleComplex beta, cuDoubleComplex *y, int incy)
@ stdcall -blocks void cublasSger(int m, int n, float alpha, const float *x, int incx, const float *y, int incy,
    float *A, int lda)
@ stdcall -blocks void cublasDger(int m, int n, double alpha, const double *x, int incx, const double *y, int incy,
    double *A, int lda)
@ stdcall -blocks void cublasCgeru(int m, int n, cuComplex alpha, const cuComplex *x, int incx, const cuComplex *y,
    int incy, cuComplex *A, int lda)
@ stdcall -blocks void cublasCgerc(int m, int n, cuComplex alpha, const cuComplex *x, int incx, const cuComplex *y,
    int incy, cuComplex *A, int lda)
@ stdcall -blocks void cublasZgeru(int m, int n, cuDoubleComplex alpha, const cuDoubleComplex *x, int incx,
    const cuDoubleComplex *y, int incy, cuDoubleComplex *A, int lda)
@ stdcall -blocks void cublasZgerc(int m, int n, cuDoubleComplex alpha, const cuDoubleComplex *x, int incx,
    const cuDoubleComplex *y, int incy, cuDoubleComplex *A, int lda)
@ stdcall -blocks void cublasSsyr(char uplo, int n, float alpha, const float *x, int incx, float *A, int lda)
@ stdcall -blocks void cublasDsyr(char uplo, int n, double alpha, const double *x, int incx, double *A, int lda)
@ stdcall -blocks void cublasCher(char uplo, int n, float alpha, const cuComplex *x, int incx, cuComplex *A, int lda)
@ stdcall -blocks void cublasZher(char uplo, int n, double alpha, const cuDoubleComplex *x, int incx,
    cuDoubleComplex *A, int lda)
@ stdcall -blocks void cublasSspr(char uplo, int n, float alpha, const float *x, int incx, float *AP)
@ stdcall -blocks void cublasDspr(char uplo, int n, double alpha, const double *x, int incx, double *AP)
@ stdcall -blocks void cublasChpr(char uplo, int n, float alpha, const cuComplex *x, int incx, cuComplex *AP)
@ stdcall -blocks void cublasZhpr(char uplo, int n, double alpha, const cuDoubleComplex *x, int incx,
    cuDoubleComplex *AP)
@ stdcall -blocks void cublasSsyr2(char uplo, int n, float alpha, const float *x, int incx, const float *y, int incy,
    float *A, int lda)
@ stdcall -blocks void cublasDsyr2(char uplo, int n, double alpha, const double *x, int incx, const double *y, int incy,
    double *A, int lda)
@ stdcall -blocks void cublasCher2(char uplo, int n, cuComplex alpha, const cuComplex *x, int incx, const cuComplex *y,
    int incy, cuComplex *A, int lda)
@ stdcall -blocks void cublasZher2(char uplo, int n, cuDoubleComplex alpha, const cuDoubleComplex *x, int incx,
    const cuDoubleComplex *y, int incy, cuDoubleComplex *A, int lda)
@ stdcall -blocks void cublasSspr2(char uplo, int n, float alpha, const float *x, int incx, const float *y, int incy,
    float *AP)
@ stdcall -blocks void cublasDspr2(char uplo, int n, double alpha, const double *x, int incx, const double *y, int incy,
    double *AP)
@ stdcall -blocks void cublasChpr2(char uplo, int n, cuComplex alpha, const cuComplex *x, int incx, const cuComplex *y,
    int incy, cuComplex *AP)
@ stdcall -blocks void cublasZhpr2(char uplo, int n, cuDoubleComplex alpha, const cuDoubleComplex *x, int incx,
    const cuDoubleComplex *y, int incy, cuDoubleComplex *AP)
@ stdcall -blocks void cublasSgemm(char transa, char transb, int m, int n, int k, float alpha, const float *A, int lda,
    const float *B, int ldb, float beta, float *C, int ldc)
@ stdcall -blocks void cublasDgemm(char transa, char transb, int m, int n, int k, double alpha, const double *A,
    int lda, const double *B, int ldb, double beta, double *C, int ldc)
@ stdcall -blocks void cublasCgemm(char transa, char transb, int m, int n, int k, cuComplex alpha, const cuComplex *A,
    int lda, const cuComplex *B, int ldb, cuComplex beta, cuComplex *C, int ldc)
@ stdcall -blocks void cublasZgemm(char transa, char transb, int m, int n, int k, cuDoubleComplex alpha,
    const cuDoubleComplex *A, int lda, const cuDoubleComplex *B, int ldb, cuDoubleComplex beta, cuDoubleComplex *C,
    int ldc)
@ stdcall -blocks void cublasSsyrk(char uplo, char trans, int n, int k, float alpha, const float *A, int lda,
    float beta, float *C, int ldc)
@ stdcall -blocks void cublasDsyrk(char uplo, char trans, int n, int k, double alpha, const double *A, int lda,
    double beta, double *C, int ldc)
@ stdcall -blocks void cublasCsyrk(char uplo, char trans, int n, int k, cuComplex alpha, const cuComplex *A, int lda,
    cuComplex beta, cuComplex *C, int ldc)
@ stdcall -blocks void cublasZsyrk(char uplo, char trans, int n, int k, cuDoubleComplex alpha, const cuDoubleComplex *A,
    int lda, cuDoubleComplex beta, cuDoubleComplex *C, int ldc)
@ stdcall -blocks void cublasCherk(char uplo, char trans, int n, int k, float alpha, const cuComplex *A, int lda,
    float beta, cuComplex *C, int ldc)
@ stdcall -blocks void cublasZherk(char uplo, char trans, int n, int k, double alpha, const cuDoubleComplex *A, int lda,
    double beta, cuDoubleComplex *C, int ldc)
@ stdcall -blocks void cublasSsyr2k(char uplo, char trans, int n, int k, float alpha, const float *A, int lda,
    const float *B, int ldb, float beta, float *C, int ldc)
@ stdcall -blocks void cublasDsyr2k(char uplo, char trans, int n, int k, double alpha, const double *A, int lda,
    const double *B, int ldb, double beta, double *C, int ldc)
@ stdcall -blocks void cublasCsyr2k(char uplo, char trans, int n, int k, cuComplex alpha, const cuComplex *A, int lda,
    const cuComplex *B, int ldb, cuComplex beta, cuComplex *C, int ldc)
@ stdcall -blocks void cublasZsyr2k(char uplo, char trans, int n, int k, cuDoubleComplex alpha,
    const cuDoubleComplex *A, int lda, const cuDoubleComplex *B, int ldb, cuDoubleComplex beta, cuDoubleComplex *C,
    int ldc)
@ stdcall -blocks void cublasCher2k(char uplo, char trans, int n, int k, cuComplex alpha, const cuComplex *A, int lda,
    const cuComplex *B, int ldb, float beta, cuComplex *C, int ldc)
@ stdcall -blocks void cublasZher2k(char uplo, char trans, int n, int k, cuDoubleComplex alpha,
    const cuDoubleComplex *A, int lda, const cuDoubleComplex *B, int ldb, double beta, cuDoubleComplex *C, int ldc)
@ stdcall -blocks void cublasSsymm(char side, char uplo, int m, int n, float alpha, const float *A, int lda,
    const float *B, int ldb, float beta, float *C, int ldc)
@ stdcall -blocks void cublasDsymm(char side, char uplo, int m, int n, double alpha, const double *A, int lda,
    const double *B, int ldb, double beta, double *C, int ldc)
@ stdcall -blocks void cublasCsymm(char side, char uplo, int m, int n, cuComplex alpha, const cuComplex *A, int lda,
    const cuComplex *B, int ldb, cuComplex beta, cuComplex *C, int ldc)
@ stdcall -blocks void cublasZsymm(char side, char uplo, int m, int n, cuDoubleComplex alpha, const cuDoubleComplex *A,
    int lda, const cuDoubleComplex *B, int ldb, cuDoubleComplex beta, cuDoubleComplex *C, int ldc)
@ stdcall -blocks void cublasChemm(char side, char uplo, int m, int n, cuComplex alpha, const cuComplex *A, int lda,
    const cuComplex *B, int ldb, cuComplex beta, cuComplex *C, int ldc)
@ stdcall -blocks void cublasZhemm(char side, char uplo, int m, int n, cuDoubleComplex alpha, const cuDoubleComplex *A,
    int lda, const cuDoubleComplex *B, int ldb, cuDoubleComplex beta, cuDoubleComplex *C, int ldc)
@ stdcall -blocks void cublasStrsm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float *A, int lda, float *B, int ldb)
@ stdcall -blocks void cublasDtrsm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double *A, int lda, double *B, int ldb)
@ stdcall -blocks void cublasCtrsm(char side, char uplo, char transa, char diag, int m, int n, cuComplex alpha,
    const cuComplex *A, int lda, cuComplex *B, int ldb)
@ stdcall -blocks void cublasZtrsm(char side, char uplo, char transa, char diag, int m, int n, cuDoubleComplex alpha,
    const cuDoubleComplex *A, int lda, cuDoubleComplex *B, int ldb)
@ stdcall -blocks void cublasStrmm(char side, char uplo, char transa, char diag, int m, int n, float alpha,
    const float *A, int lda, float *B, int ldb)
@ stdcall -blocks void cublasDtrmm(char side, char uplo, char transa, char diag, int m, int n, double alpha,
    const double *A, int lda, double *B, int ldb)
@ stdcall -blocks void cublasCtrmm(char side, char uplo, char transa, char diag, int m, int n, cuComplex alpha,
    const cuComplex *A, int lda, cuComplex *B, int ldb)
@ stdcall -blocks void cublasZtrmm(char side, char uplo, char transa, char diag, int m, int n, cuDoubleComplex alpha,
    const cuDoubleComplex *A, int lda, cuDoubleComplex *B, int ldb)

# Undocumented

@ stdcall cublasCbdmm() unsupported "it is undocumented"
@ stdcall cublasDbdmm() unsupported "it is undocumented"
@ stdcall -since=9.1 cublasGetBackdoor() unsupported "it is undocumented"
@ stdcall -since=12.9 cublasGetEnvironmentMode() unsupported "it is undocumented"
@ stdcall cublasSbdmm() unsupported "it is undocumented"
@ stdcall cublasSetBackdoor() unsupported "it is undocumented"
@ stdcall -since=9.1 cublasSetBackdoorEx() unsupported "it is undocumented"
@ stdcall -since=12.9 cublasSetEnvironmentMode() unsupported "it is undocumented"
@ stdcall cublasZbdmm() unsupported "it is undocumented"
