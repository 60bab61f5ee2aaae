/*
 * The routines of CUDA 10.2's cuSPARSE, cuBLAS and cuBLASLt that today's libraries lack or have changed, and handles
 * that pass from one DLL to another. The numbers are small integers, so each result is exact.
 */

#include <string.h>

#include "cublasLt.h"
#include "cublas_v2.h"
#include "cuda_runtime_api.h"
#include "cusolver.h"
#include "cusparse.h"
#include "test.h"

#define ROWS 3
#define COLUMNS 4
#define COUNT 6
#define LD 4 /* more than the rows */
#define N CUSPARSE_OPERATION_NON_TRANSPOSE
#define T CUSPARSE_OPERATION_TRANSPOSE

#define ON_DEVICE(type, ...) ((type *)upload((type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__})))
#define HOLDS(pointer, type, ...) holds(__LINE__, pointer, (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}))

/* By columns, with a row of -1 behind each that is not the matrix's. */
#define DENSE 1, 0, 4, -1, 0, 0, 5, -1, 2, 3, 0, -1, 0, 0, 6, -1

static cudaStream_t stream;
static cusparseHandle_t sparse;
static cusparseMatDescr_t description;

static void *upload(const void *values, size_t size)
{
    void *device = NULL;

    succeed(cudaMalloc(&device, size));
    succeed(cudaMemcpyAsync(device, values, size, cudaMemcpyHostToDevice, stream));
    drop_context();
    return device;
}

static void holds(int line, const void *device, const void *expected, size_t size)
{
    char found[256];

    succeed(cudaMemcpyAsync(found, device, size, cudaMemcpyDeviceToHost, stream));
    succeed(cudaStreamSynchronize(stream));
    drop_context();
    check_at(__FILE__, line, !memcmp(found, expected, size), "the device holds other values");
}

static void test_products(int b)
{
    const int *offsets = ON_DEVICE(int, b, b + 2, b + 3, b + 6),
              *indices = ON_DEVICE(int, b, b + 2, b + 2, b, b + 1, b + 3);
    const float *values = ON_DEVICE(float, 1, 2, 3, 4, 5, 6), *x = ON_DEVICE(float, 1, 2, 3, 4, 1, 0, 1, 0), one = 1,
                two = 2, zero = 0;
    float *y = ON_DEVICE(float, 1, 1, 1, 1, 1, 1, 1, 1);
    cuDoubleComplex *z = ON_DEVICE(cuDoubleComplex, {0}, {0}, {0}, {0});
    size_t size = 0;

    succeed(cusparseScsrmv(sparse, N, ROWS, COLUMNS, COUNT, &two, description, values, offsets, indices, x, &one, y));
    HOLDS(y, float, 15, 19, 77, 1);
    succeed(cusparseScsrmv_mp(sparse, CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE, ROWS, COLUMNS, COUNT, &one, description,
                              values, offsets, indices, x, &zero, y));
    HOLDS(y, float, 13, 15, 8, 18, 1);
    succeed(cusparseCsrmvEx_bufferSize(sparse, 1, N, ROWS, COLUMNS, COUNT, &one, CUDA_R_32F, description, values,
                                       CUDA_R_32F, offsets, indices, x, CUDA_R_32F, &zero, CUDA_R_32F, y, CUDA_R_32F,
                                       CUDA_R_32F, &size));
    succeed(cusparseCsrmvEx(sparse, 1, N, ROWS, COLUMNS, COUNT, &one, CUDA_R_32F, description, values, CUDA_R_32F,
                            offsets, indices, x, CUDA_R_32F, &zero, CUDA_R_32F, y, CUDA_R_32F, CUDA_R_32F,
                            ON_DEVICE(char, 0)));
    HOLDS(y, float, 7, 9, 38, 18);
    succeed(cusparseScsrmm(sparse, N, ROWS, 2, COLUMNS, COUNT, &one, description, values, offsets, indices, x, COLUMNS,
                           &zero, y, LD));
    HOLDS(y, float, 7, 9, 38, 18, 3, 3, 4, 1);
    succeed(cusparseScsrmm2(sparse, N, T, ROWS, 2, COLUMNS, COUNT, &one, description, values, offsets, indices, x, 2,
                            &zero, y, LD));
    HOLDS(y, float, 3, 3, 25, 18, 2, 0, 28, 1);

    succeed(cusparseZcsrmv(sparse, CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE, ROWS, COLUMNS, COUNT,
                           &(cuDoubleComplex){1, 0}, description,
                           ON_DEVICE(cuDoubleComplex, {1, 1}, {2, 1}, {3, 1}, {4, 1}, {5, 1}, {6, 1}), offsets, indices,
                           ON_DEVICE(cuDoubleComplex, {1, 0}, {2, 0}, {3, 0}), &(cuDoubleComplex){0, 0}, z));
    HOLDS(z, double, 13, -4, 15, -3, 8, -3, 18, -3);
}

static void test_conversions(int b)
{
    const double *dense = ON_DEVICE(double, DENSE);
    double *values = ON_DEVICE(double, [COUNT - 1] = 0), *by_columns = ON_DEVICE(double, [COUNT - 1] = 0), *back;
    int *offsets = ON_DEVICE(int, [ROWS] = 0), *indices = ON_DEVICE(int, [COUNT - 1] = 0);
    int *column_offsets = ON_DEVICE(int, [COLUMNS] = 0), *rows = ON_DEVICE(int, [COUNT - 1] = 0);

    succeed(cusparseDdense2csr(sparse, ROWS, COLUMNS, description, dense, LD, ON_DEVICE(int, 2, 1, 3), values, offsets,
                               indices));
    HOLDS(values, double, 1, 2, 3, 4, 5, 6);
    HOLDS(offsets, int, b, b + 2, b + 3, b + 6);
    HOLDS(indices, int, b, b + 2, b + 2, b, b + 1, b + 3);
    for (int is_direct = 0; is_direct < 2; is_direct++)
    {
        succeed(cudaMemsetAsync(by_columns, 0, COUNT * sizeof(double), stream));
        succeed(is_direct ? cusparseDdense2csc(sparse, ROWS, COLUMNS, description, dense, LD,
                                               ON_DEVICE(int, 2, 1, 2, 1), by_columns, rows, column_offsets)
                          : cusparseDcsr2csc(sparse, ROWS, COLUMNS, COUNT, values, offsets, indices, by_columns, rows,
                                             column_offsets, CUSPARSE_ACTION_NUMERIC, b));
        HOLDS(by_columns, double, 1, 4, 5, 2, 3, 6);
        HOLDS(column_offsets, int, b, b + 2, b + 3, b + 5, b + 6);
        HOLDS(rows, int, b, b + 2, b + 2, b, b + 1, b + 2);

        back = ON_DEVICE(double, 9, 9, 9, -1, 9, 9, 9, -1, 9, 9, 9, -1, 9, 9, 9, -1);
        succeed(is_direct
                    ? cusparseDcsc2dense(sparse, ROWS, COLUMNS, description, by_columns, rows, column_offsets, back, LD)
                    : cusparseDcsr2dense(sparse, ROWS, COLUMNS, description, values, offsets, indices, back, LD));
        HOLDS(back, double, DENSE);
    }
    succeed(cusparseDgthr(sparse, 2, dense, values, ON_DEVICE(int, b + 6, b + 14), b));
    HOLDS(values, double, 5, 6, 3);
    succeed(cusparseDsctr(sparse, 2, values, ON_DEVICE(int, b, b + 2), by_columns, b));
    HOLDS(by_columns, double, 5, 4, 6, 2);
}

static void test_tridiagonal(void)
{
    const double *below = ON_DEVICE(double, 0, 0, 0, 0), *middle = ON_DEVICE(double, 2, 4, 2, 4),
                 *above = ON_DEVICE(double, 2, 4, 2, 0);

    for (int way = 0; way < 3; way++)
    {
        double *x = ON_DEVICE(double, 6, 20, 14, 16);

        succeed(way == 0   ? cusparseDgtsv(sparse, 4, 1, below, middle, above, x, 4)
                : way == 1 ? cusparseDgtsv_nopivot(sparse, 4, 1, below, middle, above, x, 4)
                           : cusparseDgtsvStridedBatch(sparse, 4, below, middle, above, x, 1, 4));
        HOLDS(x, double, 1, 2, 3, 4);
    }
}

/* The description is cuSPARSE's, and the stream the runtime's. */
static void test_sparse_solver(void)
{
    double *x = ON_DEVICE(double, 0, 0);
    cusolverSpHandle_t solver;
    int singularity = 0;

    succeed(cusolverSpCreate(&solver));
    succeed(cusolverSpSetStream(solver, stream));
    succeed(cusolverSpDcsrlsvchol(solver, 2, 2, description, ON_DEVICE(double, 4, 16), ON_DEVICE(int, 1, 2, 3),
                                  ON_DEVICE(int, 1, 2), ON_DEVICE(double, 8, 48), 1e-9, 0, x, &singularity));
    expect(singularity, -1);
    HOLDS(x, double, 2, 3);
    succeed(cusolverSpDestroy(solver));
}

/* A handle of cuBLAS is one of cuBLASLt too. */
static void test_dense_products(void)
{
    const float *a = ON_DEVICE(float, 1, 2, 3, 4), *bias = ON_DEVICE(float, 100, 200), one = 1, zero = 0;
    float *c = ON_DEVICE(float, 0, 0, 0, 0);
    cudaDataType type = CUDA_R_8I;
    cublasLtMatrixLayout_t layout;
    cublasLtMatmulDesc_t product;
    cublasHandle_t blas;

    succeed(cublasCreate_v2(&blas));
    succeed(cublasSetStream_v2(blas, stream));
    succeed(cublasGemmEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &one, a, CUDA_R_32F, 2, a, CUDA_R_32F, 2, &zero, c,
                         CUDA_R_32F, 2, CUDA_R_32F, CUBLAS_GEMM_DFALT));
    HOLDS(c, float, 7, 10, 15, 22);
    succeed(cublasGemmStridedBatchedEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, &one, a, CUDA_R_32F, 1, 1, a,
                                       CUDA_R_32F, 1, 1, &zero, c, CUDA_R_32F, 1, 1, 4, CUDA_R_32F, CUBLAS_GEMM_DFALT));
    HOLDS(c, float, 1, 4, 9, 16);

    succeed(cublasLtMatmulDescCreate(&product, CUDA_R_32F));
    succeed(
        cublasLtMatmulDescGetAttribute(product, CUBLASLT_MATMUL_DESC_COMPUTE_TYPE, &type, sizeof(type), &(size_t){0}));
    expect(type, CUDA_R_32F);
    succeed(cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_COMPUTE_TYPE, &type, sizeof(type)));
    succeed(cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_EPILOGUE, &(uint32_t){4 /* add the bias */},
                                           sizeof(uint32_t)));
    succeed(cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_BIAS_POINTER, (void *)&bias, sizeof(bias)));
    succeed(cublasLtMatrixLayoutCreate(&layout, CUDA_R_32F, 2, 2, 2));
    succeed(cublasLtMatmul((cublasLtHandle_t)blas, product, &one, a, layout, a, layout, &zero, c, layout, c, layout,
                           NULL, NULL, 0, stream));
    HOLDS(c, float, 107, 210, 115, 222);
    succeed(cublasLtMatrixLayoutDestroy(layout));
    succeed(cublasLtMatmulDescDestroy(product));
    succeed(cublasDestroy_v2(blas));
}

int main(void)
{
    succeed(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    succeed(cusparseCreate(&sparse));
    succeed(cusparseSetStream(sparse, stream));
    succeed(cusparseCreateMatDescr(&description));
    for (int base = 0; base < 2; base++)
    {
        succeed(cusparseSetMatIndexBase(description, base));
        test_products(base);
        test_conversions(base);
    }
    test_tridiagonal();
    test_sparse_solver();
    test_dense_products();

    succeed(cusparseSetMatType(description, CUSPARSE_MATRIX_TYPE_SYMMETRIC));
    expect(cusparseScsrmv(sparse, N, 1, 1, 0, NULL, description, NULL, NULL, NULL, NULL, NULL, NULL),
           CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED);
    succeed(cusparseDestroyMatDescr(description));
    succeed(cusparseDestroy(sparse));
    return finish_tests();
}
