/*
 * cuBLAS: the products of mixed precision as they were up to CUDA 10.2.
 */

#include "api/compute_type.h"
#include "cublas_functions.h"

cublasStatus_t emulate_cublasGemmEx_until_10_2(const union functions *native, cublasHandle_t handle,
                                               cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
                                               const void *alpha, const void *A, cudaDataType Atype, int lda,
                                               const void *B, cudaDataType Btype, int ldb, const void *beta, void *C,
                                               cudaDataType Ctype, int ldc, cudaDataType computeType,
                                               cublasGemmAlgo_t algo)
{
    return native->cublasGemmEx(handle, transa, transb, m, n, k, alpha, A, Atype, lda, B, Btype, ldb, beta, C, Ctype,
                                ldc, compute_type_of(computeType), algo);
}

cublasStatus_t emulate_cublasGemmBatchedEx_until_10_2(const union functions *native, cublasHandle_t handle,
                                                      cublasOperation_t transa, cublasOperation_t transb, int m, int n,
                                                      int k, const void *alpha, const void *const *Aarray,
                                                      cudaDataType Atype, int lda, const void *const *Barray,
                                                      cudaDataType Btype, int ldb, const void *beta,
                                                      void *const *Carray, cudaDataType Ctype, int ldc, int batchCount,
                                                      cudaDataType computeType, cublasGemmAlgo_t algo)
{
    return native->cublasGemmBatchedEx(handle, transa, transb, m, n, k, alpha, Aarray, Atype, lda, Barray, Btype, ldb,
                                       beta, Carray, Ctype, ldc, batchCount, compute_type_of(computeType), algo);
}

cublasStatus_t emulate_cublasGemmStridedBatchedEx_until_10_2(
    const union functions *native, cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m,
    int n, int k, const void *alpha, const void *A, cudaDataType Atype, int lda, long long strideA, const void *B,
    cudaDataType Btype, int ldb, long long strideB, const void *beta, void *C, cudaDataType Ctype, int ldc,
    long long strideC, int batchCount, cudaDataType computeType, cublasGemmAlgo_t algo)
{
    return native->cublasGemmStridedBatchedEx(handle, transa, transb, m, n, k, alpha, A, Atype, lda, strideA, B, Btype,
                                              ldb, strideB, beta, C, Ctype, ldc, strideC, batchCount,
                                              compute_type_of(computeType), algo);
}
