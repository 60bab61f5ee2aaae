/*
 * Describes the plain arrays of a dropped routine to the generic routine that took its place.
 *
 * Each function does nothing once one has failed, so a caller only tests the status before it calls the library.
 */

#pragma once

#include "cusparse_functions.h"
#include "native/driver_calls.h"

/* The routines came in four types, told by a letter in their names. */
#define FOR_EACH_TYPE(X)                                                                                               \
    X(S, float, CUDA_R_32F)                                                                                            \
    X(D, double, CUDA_R_64F)                                                                                           \
    X(C, cuComplex, CUDA_C_32F)                                                                                        \
    X(Z, cuDoubleComplex, CUDA_C_64F)

struct csr
{
    cusparseMatDescr_t description;
    int rows, columns, count;
    const void *values;
    const int *offsets, *indices;
    cudaDataType type;
};

struct operands
{
    const union functions *native;
    cusparseHandle_t handle;
    cusparseStatus_t status;
    cusparseSpMatDescr_t sparse;
    cusparseSpVecDescr_t sparse_vector;
    cusparseDnMatDescr_t matrices[2];
    cusparseDnVecDescr_t vectors[2];
    size_t buffer_size;
    void *buffer;
    cudaStream_t stream;
};

#define STEP(operands, call) ((operands)->status = (operands)->status ?: (operands)->native->call)

void describe_csr(struct operands *operands, const struct csr *matrix);

/* Finds the handle's stream, and readies the thread for our own work on it. Returns the status. */
cusparseStatus_t find_stream(struct operands *operands);

/* Allocates buffer_size bytes, in the order of the handle's stream. */
void allocate_buffer(struct operands *operands);

/* Frees all, and returns the status. */
cusparseStatus_t release_operands(struct operands *operands);
