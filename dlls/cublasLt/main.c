/*
 * cuBLASLt: the calls of CUDA 10, which named a product's precision with a data type.
 */

#include "api/compute_type.h"
#include "cublasLt_functions.h"

/* Alpha and beta were of the compute type unless the program said otherwise. */
cublasStatus_t emulate_cublasLtMatmulDescCreate_until_10_2(const union functions *native,
                                                           cublasLtMatmulDesc_t *matmulDesc, cudaDataType computeType)
{
    return native->cublasLtMatmulDescCreate(matmulDesc, compute_type_of(computeType), computeType);
}

static cublasStatus_t get_scale_type(const union functions *native, cublasLtMatmulDesc_t descriptor, cudaDataType *type)
{
    return native->cublasLtMatmulDescGetAttribute(descriptor, CUBLASLT_MATMUL_DESC_SCALE_TYPE, type, sizeof(*type),
                                                  &(size_t){0});
}

/* A bias was of the scale type. Today it is of the result's, unless the descriptor says otherwise. */
static cublasStatus_t keep_bias_of_scale_type(const union functions *native, cublasLtMatmulDesc_t descriptor)
{
    const void *bias = NULL;
    cudaDataType type;
    cublasStatus_t status = native->cublasLtMatmulDescGetAttribute(descriptor, CUBLASLT_MATMUL_DESC_BIAS_POINTER,
                                                                   (void *)&bias, sizeof(bias), &(size_t){0});

    if (status || !bias || (status = get_scale_type(native, descriptor, &type))) return status;
    return native->cublasLtMatmulDescSetAttribute(descriptor, CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, &type, sizeof(type));
}

cublasStatus_t emulate_cublasLtMatmulDescSetAttribute_until_10_2(const union functions *native,
                                                                 cublasLtMatmulDesc_t matmulDesc,
                                                                 cublasLtMatmulDescAttributes_t attr, const void *buf,
                                                                 size_t sizeInBytes)
{
    cublasComputeType_t compute_type;
    cublasStatus_t status;

    if (attr == CUBLASLT_MATMUL_DESC_COMPUTE_TYPE && buf && sizeInBytes == sizeof(cudaDataType))
    {
        compute_type = compute_type_of(*(const cudaDataType *)buf);
        buf = &compute_type;
    }
    status = native->cublasLtMatmulDescSetAttribute(matmulDesc, attr, buf, sizeInBytes);
    if (status || (attr != CUBLASLT_MATMUL_DESC_BIAS_POINTER && attr != CUBLASLT_MATMUL_DESC_SCALE_TYPE)) return status;
    return keep_bias_of_scale_type(native, matmulDesc);
}

/* Only the scale type still tells a complex product from a real one. */
static cudaDataType data_type_of(cublasComputeType_t type, cudaDataType scale_type)
{
    if (type == compute_type_of(scale_type)) return scale_type;
    if (type == CUBLAS_COMPUTE_16F) return CUDA_R_16F;
    if (type == CUBLAS_COMPUTE_32I) return CUDA_R_32I;
    return type == CUBLAS_COMPUTE_64F ? CUDA_R_64F : CUDA_R_32F;
}

cublasStatus_t emulate_cublasLtMatmulDescGetAttribute_until_10_2(const union functions *native,
                                                                 cublasLtMatmulDesc_t matmulDesc,
                                                                 cublasLtMatmulDescAttributes_t attr, void *buf,
                                                                 size_t sizeInBytes, size_t *sizeWritten)
{
    cublasStatus_t status = native->cublasLtMatmulDescGetAttribute(matmulDesc, attr, buf, sizeInBytes, sizeWritten);
    cudaDataType scale_type;

    if (status || attr != CUBLASLT_MATMUL_DESC_COMPUTE_TYPE || sizeInBytes < sizeof(cudaDataType)) return status;
    if (!(status = get_scale_type(native, matmulDesc, &scale_type)))
        *(cudaDataType *)buf = data_type_of(*(cublasComputeType_t *)buf, scale_type);
    return status;
}

cublasStatus_t emulate_cublasLtMatmulAlgoGetIds_until_10_2(const union functions *native, cublasLtHandle_t lightHandle,
                                                           cudaDataType computeType, cudaDataType_t scaleType,
                                                           cudaDataType_t Atype, cudaDataType_t Btype,
                                                           cudaDataType_t Ctype, cudaDataType_t Dtype,
                                                           int requestedAlgoCount, int *algoIdsArray,
                                                           int *returnAlgoCount)
{
    return native->cublasLtMatmulAlgoGetIds(lightHandle, compute_type_of(computeType), scaleType, Atype, Btype, Ctype,
                                            Dtype, requestedAlgoCount, algoIdsArray, returnAlgoCount);
}

cublasStatus_t emulate_cublasLtMatmulAlgoInit_until_10_2(const union functions *native, cublasLtHandle_t lightHandle,
                                                         cudaDataType computeType, cudaDataType_t scaleType,
                                                         cudaDataType_t Atype, cudaDataType_t Btype,
                                                         cudaDataType_t Ctype, cudaDataType_t Dtype, int algoId,
                                                         cublasLtMatmulAlgo_t *algo)
{
    return native->cublasLtMatmulAlgoInit(lightHandle, compute_type_of(computeType), scaleType, Atype, Btype, Ctype,
                                          Dtype, algoId, algo);
}
