/*
 * cuRAND and cuBLAS on a GPU.
 */

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "cublas_v2.h"
#include "cuda_runtime_api.h"
#include "curand.h"
#include "test.h"

#define N 32

static double host[3][N][N], *device;
static int logged_lines;

static void test_random_numbers(void)
{
    const double *numbers = &host[0][0][0];
    curandGenerator_t generator;
    double mean = 0;

    succeed(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10));
    succeed(curandSetPseudoRandomGeneratorSeed(generator, 0x123456789abcULL));
    succeed(curandGenerateNormalDouble(generator, device, (size_t)3 * N * N, 5.0, 0.25));
    succeed(curandDestroyGenerator(generator));
    succeed(cudaMemcpy(host, device, sizeof(host), cudaMemcpyDeviceToHost));
    for (int i = 0; i < 3 * N * N; i++)
        mean += numbers[i] / (3 * N * N);
    ok(fabs(mean - 5) < 0.02, "the mean is %g", mean);
    printf("%08x\n", hash_bytes(0, host, sizeof(host)));
}

static void test_product(cublasHandle_t handle)
{
    double *a = device, *b = a + (size_t)N * N, *c = b + (size_t)N * N, error = 0;

    succeed(cublasDgemm_v2(handle, CUBLAS_OP_T, CUBLAS_OP_N, N, N, N, &(double){2}, a, N, b, N, &(double){0}, c, N));
    succeed(cublasGetMatrix(N, N, sizeof(double), c, N, host[2], N));
    for (int i = 0; i < N * N; i++)
    {
        double sum = 0;

        for (int k = 0; k < N; k++)
            sum += 2 * host[0][i % N][k] * host[1][i / N][k];
        error = fmax(error, fabs(sum - host[2][i / N][i % N]));
    }
    ok(error < 1e-10, "the error is %g", error);
    printf("%08x\n", hash_bytes(0, host[2], sizeof(host[2])));
}

/* Complex numbers travel by value here, which the two conventions do differently. */
static void test_legacy_api(void)
{
    cuDoubleComplex *x = (void *)device, square;

    succeed(cudaMemcpy(x, &(cuDoubleComplex){1, 2}, sizeof(*x), cudaMemcpyHostToDevice));
    succeed(cublasInit());
    cublasZscal(1, (cuDoubleComplex){0, 1}, x, 1);
    square = cublasZdotu(1, x, 1, x, 1);
    ok(square.x == 3 && square.y == -4, "the square is %g%+gi", square.x, square.y);
    succeed(cublasShutdown());
}

static void log_line(const char *line)
{
    logged_lines += strstr(line, "cublas") != NULL;
}

static void test_logger(cublasHandle_t handle)
{
    cublasLogCallback callback = NULL;

    succeed(cublasSetLoggerCallback(log_line));
    succeed(cublasGetLoggerCallback(&callback));
    ok(callback == log_line, "the logger is another function");
    succeed(cublasLoggerConfigure(true, false, false, NULL));
    succeed(cublasSetStream_v2(handle, NULL));
    succeed(cublasLoggerConfigure(false, false, false, NULL));
    ok(logged_lines, "nothing was logged");
}

int main(void)
{
    cublasHandle_t handle;

    succeed(cudaMalloc((void **)&device, sizeof(host)));
    succeed(cublasCreate_v2(&handle));
    test_random_numbers();
    test_product(handle);
    test_legacy_api();
    test_logger(handle);
    succeed(cublasDestroy_v2(handle));
    return finish_tests();
}
