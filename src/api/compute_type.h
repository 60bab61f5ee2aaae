/*
 * Up to CUDA 10.2, cuBLAS and cuBLASLt named the precision of a product with a data type.
 */

#pragma once

#include "cublas_types.h"

/* No library takes this one. */
#define NO_COMPUTE_TYPE ((cublasComputeType_t)-1)

/* Without the handle's CUBLAS_TENSOR_OP_MATH, which still means what it did, these round no input. */
static inline cublasComputeType_t compute_type_of(cudaDataType type)
{
    switch (type)
    {
    case CUDA_R_16F:
        return CUBLAS_COMPUTE_16F;
    case CUDA_R_32F:
    case CUDA_C_32F:
        return CUBLAS_COMPUTE_32F;
    case CUDA_R_64F:
    case CUDA_C_64F:
        return CUBLAS_COMPUTE_64F;
    case CUDA_R_32I:
        return CUBLAS_COMPUTE_32I;
    default:
        return NO_COMPUTE_TYPE;
    }
}
