/*
 * The conversions that cuSPARSE has dropped. A CSC matrix is the CSR matrix of its transpose, whose dense form lies in
 * the same memory by rows.
 */

#include <limits.h>

#include "operands.h"

/* The old calls give a vector no length. With the index base added, this one still fits an int. */
#define ANY_LENGTH (INT_MAX - 1)

/* The old routines were not told how many values there are; the generic ones must be. */
static int count_values(struct operands *o, const struct csr *matrix)
{
    int last = 0;

    if (!matrix->description || matrix->rows < 0 || find_stream(o)) return 0;
    if (driver()->cuMemcpyAsync(device_pointer(&last), device_pointer(matrix->offsets + matrix->rows), sizeof(last),
                                o->stream) ||
        driver()->cuStreamSynchronize(o->stream))
        o->status = CUSPARSE_STATUS_MAPPING_ERROR;
    return o->status ? 0 : last - (int)o->native->cusparseGetMatIndexBase(matrix->description);
}

static cusparseStatus_t to_dense(const union functions *native, cusparseHandle_t handle, struct csr *matrix,
                                 void *dense, int pitch, cusparseOrder_t order)
{
    struct operands o = {native, handle};

    if (!matrix->rows || !matrix->columns) return CUSPARSE_STATUS_SUCCESS;
    matrix->count = count_values(&o, matrix);
    describe_csr(&o, matrix);
    STEP(&o, cusparseCreateDnMat(&o.matrices[0], matrix->rows, matrix->columns, pitch, dense, matrix->type, order));
    STEP(&o, cusparseSparseToDense_bufferSize(handle, o.sparse, o.matrices[0], CUSPARSE_SPARSETODENSE_ALG_DEFAULT,
                                              &o.buffer_size));
    allocate_buffer(&o);
    STEP(&o, cusparseSparseToDense(handle, o.sparse, o.matrices[0], CUSPARSE_SPARSETODENSE_ALG_DEFAULT, o.buffer));
    return release_operands(&o);
}

static cusparseStatus_t from_dense(const union functions *native, cusparseHandle_t handle, const struct csr *matrix,
                                   const void *dense, int pitch, cusparseOrder_t order)
{
    struct csr uncounted = {matrix->description, matrix->rows, matrix->columns, .offsets = matrix->offsets,
                            .type = matrix->type};
    cusparseDenseToSparseAlg_t algorithm = CUSPARSE_DENSETOSPARSE_ALG_DEFAULT;
    struct operands o = {native, handle};

    if (!matrix->rows || !matrix->columns) return CUSPARSE_STATUS_SUCCESS;
    describe_csr(&o, &uncounted);
    STEP(&o,
         cusparseCreateDnMat(&o.matrices[0], matrix->rows, matrix->columns, pitch, (void *)dense, matrix->type, order));
    STEP(&o, cusparseDenseToSparse_bufferSize(handle, o.matrices[0], o.sparse, algorithm, &o.buffer_size));
    allocate_buffer(&o);
    STEP(&o, cusparseDenseToSparse_analysis(handle, o.matrices[0], o.sparse, algorithm, o.buffer));
    STEP(&o,
         cusparseCsrSetPointers(o.sparse, (void *)matrix->offsets, (void *)matrix->indices, (void *)matrix->values));
    STEP(&o, cusparseDenseToSparse_convert(handle, o.matrices[0], o.sparse, algorithm, o.buffer));
    return release_operands(&o);
}

static cusparseStatus_t transpose(const union functions *native, cusparseHandle_t handle, const struct csr *from,
                                  void *values, int *offsets, int *indices, cusparseAction_t action,
                                  cusparseIndexBase_t base)
{
    struct operands o = {native, handle};

    STEP(&o, cusparseCsr2cscEx2_bufferSize(handle, from->rows, from->columns, from->count, from->values, from->offsets,
                                           from->indices, values, offsets, indices, from->type, action, base,
                                           CUSPARSE_CSR2CSC_ALG1, &o.buffer_size));
    allocate_buffer(&o);
    STEP(&o,
         cusparseCsr2cscEx2(handle, from->rows, from->columns, from->count, from->values, from->offsets, from->indices,
                            values, offsets, indices, from->type, action, base, CUSPARSE_CSR2CSC_ALG1, o.buffer));
    return release_operands(&o);
}

/* The old routines were not told the dense vector's length. Only the elements that the indices name are touched. */
static cusparseStatus_t move_elements(const union functions *native, cusparseHandle_t handle, bool gathers, int count,
                                      const void *values, const int *indices, cusparseIndexBase_t base,
                                      const void *dense, cudaDataType type)
{
    struct operands o = {native, handle};

    if (!count) return CUSPARSE_STATUS_SUCCESS;
    STEP(&o, cusparseCreateSpVec(&o.sparse_vector, ANY_LENGTH, count, (void *)indices, (void *)values,
                                 CUSPARSE_INDEX_32I, base, type));
    STEP(&o, cusparseCreateDnVec(&o.vectors[0], ANY_LENGTH, (void *)dense, type));
    if (gathers)
        STEP(&o, cusparseGather(handle, o.vectors[0], o.sparse_vector));
    else
        STEP(&o, cusparseScatter(handle, o.sparse_vector, o.vectors[0]));
    return release_operands(&o);
}

#define CONVERSIONS(letter, T, type)                                                                                   \
    cusparseStatus_t emulate_cusparse##letter##csr2dense(const union functions *native, cusparseHandle_t handle,       \
                                                         int m, int n, cusparseMatDescr_t descrA, const T *values,     \
                                                         const int *offsets, const int *indices, T A[], int lda)       \
    {                                                                                                                  \
        return to_dense(native, handle, &(struct csr){descrA, m, n, 0, values, offsets, indices, type}, A, lda,        \
                        CUSPARSE_ORDER_COL);                                                                           \
    }                                                                                                                  \
    cusparseStatus_t emulate_cusparse##letter##csc2dense(const union functions *native, cusparseHandle_t handle,       \
                                                         int m, int n, cusparseMatDescr_t descrA, const T *values,     \
                                                         const int *indices, const int *offsets, T A[], int lda)       \
    {                                                                                                                  \
        return to_dense(native, handle, &(struct csr){descrA, n, m, 0, values, offsets, indices, type}, A, lda,        \
                        CUSPARSE_ORDER_ROW);                                                                           \
    }                                                                                                                  \
    cusparseStatus_t emulate_cusparse##letter##dense2csr(const union functions *native, cusparseHandle_t handle,       \
                                                         int m, int n, cusparseMatDescr_t descrA, const T *A, int lda, \
                                                         const int *counts, T values[], int *offsets, int *indices)    \
    {                                                                                                                  \
        return from_dense(native, handle, &(struct csr){descrA, m, n, 0, values, offsets, indices, type}, A, lda,      \
                          CUSPARSE_ORDER_COL);                                                                         \
    }                                                                                                                  \
    cusparseStatus_t emulate_cusparse##letter##dense2csc(const union functions *native, cusparseHandle_t handle,       \
                                                         int m, int n, cusparseMatDescr_t descrA, const T *A, int lda, \
                                                         const int *counts, T values[], int *indices, int *offsets)    \
    {                                                                                                                  \
        return from_dense(native, handle, &(struct csr){descrA, n, m, 0, values, offsets, indices, type}, A, lda,      \
                          CUSPARSE_ORDER_ROW);                                                                         \
    }                                                                                                                  \
    cusparseStatus_t emulate_cusparse##letter##csr2csc(                                                                \
        const union functions *native, cusparseHandle_t handle, int m, int n, int nnz, const T *values,                \
        const int *offsets, const int *indices, T new_values[], int *new_indices, int *new_offsets,                    \
        cusparseAction_t copyValues, cusparseIndexBase_t idxBase)                                                      \
    {                                                                                                                  \
        return transpose(native, handle, &(struct csr){NULL, m, n, nnz, values, offsets, indices, type}, new_values,   \
                         new_offsets, new_indices, copyValues, idxBase);                                               \
    }                                                                                                                  \
    cusparseStatus_t emulate_cusparse##letter##gthr(const union functions *native, cusparseHandle_t handle, int nnz,   \
                                                    const T *y, T xVal[], const int *xInd,                             \
                                                    cusparseIndexBase_t idxBase)                                       \
    {                                                                                                                  \
        return move_elements(native, handle, true, nnz, xVal, xInd, idxBase, y, type);                                 \
    }                                                                                                                  \
    cusparseStatus_t emulate_cusparse##letter##sctr(const union functions *native, cusparseHandle_t handle, int nnz,   \
                                                    const T *xVal, const int *xInd, T y[],                             \
                                                    cusparseIndexBase_t idxBase)                                       \
    {                                                                                                                  \
        return move_elements(native, handle, false, nnz, xVal, xInd, idxBase, y, type);                                \
    }

FOR_EACH_TYPE(CONVERSIONS)
