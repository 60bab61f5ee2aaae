/*
 * The tridiagonal solvers that cuSPARSE has dropped. Those in their place differ only in taking a buffer.
 */

#include "operands.h"

#define SOLVE_WITH(name, ...)                                                                                          \
    struct operands o = {native, handle};                                                                              \
                                                                                                                       \
    STEP(&o, name##_bufferSizeExt(handle, __VA_ARGS__, &o.buffer_size));                                               \
    allocate_buffer(&o);                                                                                               \
    STEP(&o, name(handle, __VA_ARGS__, o.buffer));                                                                     \
    return release_operands(&o)

#define SOLVERS(letter, T, type)                                                                                       \
    cusparseStatus_t emulate_cusparse##letter##gtsv(const union functions *native, cusparseHandle_t handle, int m,     \
                                                    int n, const T *dl, const T *d, const T *du, T B[], int ldb)       \
    {                                                                                                                  \
        SOLVE_WITH(cusparse##letter##gtsv2, m, n, dl, d, du, B, ldb);                                                  \
    }                                                                                                                  \
    cusparseStatus_t emulate_cusparse##letter##gtsv_nopivot(const union functions *native, cusparseHandle_t handle,    \
                                                            int m, int n, const T *dl, const T *d, const T *du, T B[], \
                                                            int ldb)                                                   \
    {                                                                                                                  \
        SOLVE_WITH(cusparse##letter##gtsv2_nopivot, m, n, dl, d, du, B, ldb);                                          \
    }                                                                                                                  \
    cusparseStatus_t emulate_cusparse##letter##gtsvStridedBatch(                                                       \
        const union functions *native, cusparseHandle_t handle, int m, const T *dl, const T *d, const T *du, T x[],    \
        int batchCount, int batchStride)                                                                               \
    {                                                                                                                  \
        SOLVE_WITH(cusparse##letter##gtsv2StridedBatch, m, dl, d, du, x, batchCount, batchStride);                     \
    }

FOR_EACH_TYPE(SOLVERS)
