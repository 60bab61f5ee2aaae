/*
 * Describes the plain arrays of a dropped routine to the generic routine that took its place.
 */

#include "operands.h"

#include "core/log.h"
#include "native/contexts.h"
#include "native/kept_memory.h"

void describe_csr(struct operands *operands, const struct csr *matrix)
{
    const union functions *native = operands->native;

    if (operands->status) return;
    if (!operands->handle)
        operands->status = CUSPARSE_STATUS_NOT_INITIALIZED;
    else if (!matrix->description || matrix->rows < 0 || matrix->columns < 0 || matrix->count < 0)
        operands->status = CUSPARSE_STATUS_INVALID_VALUE;
    else if (native->cusparseGetMatType(matrix->description) != CUSPARSE_MATRIX_TYPE_GENERAL)
    {
        ERR_ONCE("the host's cuSPARSE takes only matrices of CUSPARSE_MATRIX_TYPE_GENERAL, and the program's is stored "
                 "as one triangle");
        operands->status = CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
    }
    STEP(operands,
         cusparseCreateCsr(&operands->sparse, matrix->rows, matrix->columns, matrix->count, (void *)matrix->offsets,
                           (void *)matrix->indices, (void *)matrix->values, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                           native->cusparseGetMatIndexBase(matrix->description), matrix->type));
}

cusparseStatus_t find_stream(struct operands *operands)
{
    CUcontext context;

    if (STEP(operands, cusparseGetStream(operands->handle, &operands->stream))) return operands->status;
    /* cuSPARSE gives the thread a context only when it launches something, and we call the driver before that. */
    if (!context_current().handle) driver_ensure_context(&context);
    return CUSPARSE_STATUS_SUCCESS;
}

void allocate_buffer(struct operands *operands)
{
    CUdeviceptr buffer = 0;
    CUresult result;

    if (find_stream(operands) || !operands->buffer_size) return;
    do
        result = driver()->cuMemAllocAsync(&buffer, operands->buffer_size, operands->stream);
    while (result == CUDA_ERROR_OUT_OF_MEMORY && kept_memory_release());
    if (result)
    {
        ERR_ONCE("cannot allocate the %zu bytes that today's cuSPARSE needs for an old routine (driver error %d)",
                 operands->buffer_size, result);
        operands->status = CUSPARSE_STATUS_ALLOC_FAILED;
    }
    operands->buffer = host_pointer(buffer);
}

cusparseStatus_t release_operands(struct operands *operands)
{
    const union functions *native = operands->native;

    if (operands->buffer) driver()->cuMemFreeAsync(device_pointer(operands->buffer), operands->stream);
    if (operands->sparse) native->cusparseDestroySpMat(operands->sparse);
    if (operands->sparse_vector) native->cusparseDestroySpVec(operands->sparse_vector);
    for (size_t i = 0; i < ARRAY_SIZE(operands->matrices); i++)
    {
        if (operands->matrices[i]) native->cusparseDestroyDnMat(operands->matrices[i]);
        if (operands->vectors[i]) native->cusparseDestroyDnVec(operands->vectors[i]);
    }
    return operands->status;
}
