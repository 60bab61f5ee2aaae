/*
 * The products of a CSR matrix that cuSPARSE has dropped.
 */

#include "operands.h"

struct product
{
    cusparseOperation_t operation;
    const void *alpha, *beta, *input;
    void *output;
    cudaDataType input_type, output_type, compute_type;
};

/* For the routines that have one type throughout. */
#define PRODUCT(operation, input, output, type)                                                                        \
    (&(struct product){operation, alpha, beta, input, output, type, type, type})

static int input_length(const struct csr *matrix, const struct product *product)
{
    return product->operation == CUSPARSE_OPERATION_NON_TRANSPOSE ? matrix->columns : matrix->rows;
}

static int output_length(const struct csr *matrix, const struct product *product)
{
    return product->operation == CUSPARSE_OPERATION_NON_TRANSPOSE ? matrix->rows : matrix->columns;
}

static cusparseStatus_t times_vector(const union functions *native, cusparseHandle_t handle, const struct csr *matrix,
                                     const struct product *product)
{
    struct operands o = {native, handle};

    if (!matrix->rows || !matrix->columns) return CUSPARSE_STATUS_SUCCESS;
    describe_csr(&o, matrix);
    STEP(&o, cusparseCreateDnVec(&o.vectors[0], input_length(matrix, product), (void *)product->input,
                                 product->input_type));
    STEP(&o, cusparseCreateDnVec(&o.vectors[1], output_length(matrix, product), product->output, product->output_type));
    STEP(&o, cusparseSpMV_bufferSize(handle, product->operation, product->alpha, o.sparse, o.vectors[0], product->beta,
                                     o.vectors[1], product->compute_type, CUSPARSE_SPMV_ALG_DEFAULT, &o.buffer_size));
    allocate_buffer(&o);
    STEP(&o, cusparseSpMV(handle, product->operation, product->alpha, o.sparse, o.vectors[0], product->beta,
                          o.vectors[1], product->compute_type, CUSPARSE_SPMV_ALG_DEFAULT, o.buffer));
    return release_operands(&o);
}

static cusparseStatus_t times_matrix(const union functions *native, cusparseHandle_t handle, const struct csr *matrix,
                                     const struct product *product, cusparseOperation_t input_operation, int columns,
                                     int input_pitch, int output_pitch)
{
    bool is_transposed = input_operation != CUSPARSE_OPERATION_NON_TRANSPOSE;
    int inner = input_length(matrix, product);
    struct operands o = {native, handle};

    if (!matrix->rows || !matrix->columns || !columns) return CUSPARSE_STATUS_SUCCESS;
    describe_csr(&o, matrix);
    STEP(&o, cusparseCreateDnMat(&o.matrices[0], is_transposed ? columns : inner, is_transposed ? inner : columns,
                                 input_pitch, (void *)product->input, product->input_type, CUSPARSE_ORDER_COL));
    STEP(&o, cusparseCreateDnMat(&o.matrices[1], output_length(matrix, product), columns, output_pitch, product->output,
                                 product->output_type, CUSPARSE_ORDER_COL));
    STEP(&o, cusparseSpMM_bufferSize(handle, product->operation, input_operation, product->alpha, o.sparse,
                                     o.matrices[0], product->beta, o.matrices[1], product->compute_type,
                                     CUSPARSE_SPMM_ALG_DEFAULT, &o.buffer_size));
    allocate_buffer(&o);
    STEP(&o, cusparseSpMM(handle, product->operation, input_operation, product->alpha, o.sparse, o.matrices[0],
                          product->beta, o.matrices[1], product->compute_type, CUSPARSE_SPMM_ALG_DEFAULT, o.buffer));
    return release_operands(&o);
}

/* Today's libraries refuse to conjugate a real matrix. */
static cusparseOperation_t for_type(cusparseOperation_t operation, cudaDataType type)
{
    bool is_real = type == CUDA_R_16F || type == CUDA_R_32F || type == CUDA_R_64F;

    return is_real && operation == CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE ? CUSPARSE_OPERATION_TRANSPOSE : operation;
}

#define CSRMV(name, T, type)                                                                                           \
    cusparseStatus_t emulate_##name(const union functions *native, cusparseHandle_t handle,                            \
                                    cusparseOperation_t transA, int m, int n, int nnz, const T *alpha,                 \
                                    cusparseMatDescr_t descrA, const T *values, const int *offsets,                    \
                                    const int *indices, const T *x, const T *beta, T y[])                              \
    {                                                                                                                  \
        return times_vector(native, handle, &(struct csr){descrA, m, n, nnz, values, offsets, indices, type},          \
                            PRODUCT(for_type(transA, type), x, y, type));                                              \
    }

#define PRODUCTS(letter, T, type)                                                                                      \
    CSRMV(cusparse##letter##csrmv, T, type)                                                                            \
    CSRMV(cusparse##letter##csrmv_mp, T, type)                                                                         \
    cusparseStatus_t emulate_cusparse##letter##csrmm2(                                                                 \
        const union functions *native, cusparseHandle_t handle, cusparseOperation_t transA,                            \
        cusparseOperation_t transB, int m, int n, int k, int nnz, const T *alpha, cusparseMatDescr_t descrA,           \
        const T *values, const int *offsets, const int *indices, const T *B, int ldb, const T *beta, T C[], int ldc)   \
    {                                                                                                                  \
        return times_matrix(native, handle, &(struct csr){descrA, m, k, nnz, values, offsets, indices, type},          \
                            PRODUCT(for_type(transA, type), B, C, type), for_type(transB, type), n, ldb, ldc);         \
    }                                                                                                                  \
    cusparseStatus_t emulate_cusparse##letter##csrmm(                                                                  \
        const union functions *native, cusparseHandle_t handle, cusparseOperation_t transA, int m, int n, int k,       \
        int nnz, const T *alpha, cusparseMatDescr_t descrA, const T *values, const int *offsets, const int *indices,   \
        const T *B, int ldb, const T *beta, T C[], int ldc)                                                            \
    {                                                                                                                  \
        return emulate_cusparse##letter##csrmm2(native, handle, transA, CUSPARSE_OPERATION_NON_TRANSPOSE, m, n, k,     \
                                                nnz, alpha, descrA, values, offsets, indices, B, ldb, beta, C, ldc);   \
    }

FOR_EACH_TYPE(PRODUCTS)

cusparseStatus_t emulate_cusparseCsrmvEx(const union functions *native, cusparseHandle_t handle, cusparseAlgMode_t alg,
                                         cusparseOperation_t transA, int m, int n, int nnz, const void *alpha,
                                         cudaDataType alphatype, cusparseMatDescr_t descrA, const void *csrValA,
                                         cudaDataType csrValAtype, const int *csrRowPtrA, const int *csrColIndA,
                                         const void *x, cudaDataType xtype, const void *beta, cudaDataType betatype,
                                         void *y, cudaDataType ytype, cudaDataType executiontype, void *buffer)
{
    struct product product = {for_type(transA, csrValAtype), alpha, beta, x, y, xtype, ytype, executiontype};

    if (alphatype != executiontype || betatype != executiontype)
        return api_refuse_value(FN_cusparseCsrmvEx, "scalars of another type than the product's",
                                (struct releases){0, RELEASE(10, 2)});
    return times_vector(native, handle, &(struct csr){descrA, m, n, nnz, csrValA, csrRowPtrA, csrColIndA, csrValAtype},
                        &product);
}

/* We bring our own, but a program that allocates nothing may take that for a failure. */
cusparseStatus_t
emulate_cusparseCsrmvEx_bufferSize(const union functions *native, cusparseHandle_t handle, cusparseAlgMode_t alg,
                                   cusparseOperation_t transA, int m, int n, int nnz, const void *alpha,
                                   cudaDataType alphatype, cusparseMatDescr_t descrA, const void *csrValA,
                                   cudaDataType csrValAtype, const int *csrRowPtrA, const int *csrColIndA,
                                   const void *x, cudaDataType xtype, const void *beta, cudaDataType betatype, void *y,
                                   cudaDataType ytype, cudaDataType executiontype, size_t *bufferSizeInBytes)
{
    if (!bufferSizeInBytes) return CUSPARSE_STATUS_INVALID_VALUE;
    *bufferSizeInBytes = 1;
    return CUSPARSE_STATUS_SUCCESS;
}

/* NVIDIA's CUDA 11 has these two, but numbers the algorithms otherwise. */
__typeof__(emulate_cusparseCsrmvEx) emulate_cusparseCsrmvEx_until_10_2
    __attribute__((alias("emulate_cusparseCsrmvEx")));
__typeof__(emulate_cusparseCsrmvEx_bufferSize) emulate_cusparseCsrmvEx_bufferSize_until_10_2
    __attribute__((alias("emulate_cusparseCsrmvEx_bufferSize")));
