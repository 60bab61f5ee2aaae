/*
 * Applies a block of Householder reflectors to both sides of a Hermitian tile, in the manner of Chameleon's zherfb.
 *
 * With Q = I - V T V^H, it computes Q^H C Q in five cuBLAS calls on a stream, from the lower triangle alone:
 *
 *   W = C V T,   W = W - V (V T)^H W / 2,   C = C - V W^H - W V^H
 *
 * The reference applies the reflectors one at a time. Matrices are stored by columns.
 */

#include <string.h>

#include <cublas_v2.h>
#include <cuda_runtime_api.h>

#include "example.h"

#define N 192
#define K 32

static double complex c[N][N], expected[N][N], v[K][N], t[K][K], tau[K];

static double complex dot(const double complex *a, const double complex *b)
{
    double complex sum = 0;

    for (int i = 0; i < N; i++)
        sum += conj(a[i]) * b[i];
    return sum;
}

static void make_problem(void)
{
    uint64_t random = 1;

    for (int j = 0; j < N; j++)
        for (int i = j; i < N; i++)
            c[i][j] = conj(c[j][i] = i == j ? random_real(&random) : random_complex(&random));
    for (int j = 0; j < K; j++)
    {
        for (int i = j; i < N; i++)
            v[j][i] = i == j ? 1 : random_complex(&random);
        /* Any such factor makes I - tau v v^H unitary. */
        t[j][j] = tau[j] = (1 + cexp(I * random_real(&random))) / dot(v[j], v[j]);
        for (int i = 0; i < j; i++)
            for (int l = i; l < j; l++)
                t[j][i] -= tau[j] * t[l][i] * dot(v[l], v[j]);
    }
}

/* Reflecting from the left and taking the adjoint, twice, is reflecting from both sides. */
static void reflect_and_flip(int k)
{
    static double complex flipped[N][N];

    for (int j = 0; j < N; j++)
    {
        double complex projection = conj(tau[k]) * dot(v[k], expected[j]);

        for (int i = 0; i < N; i++)
            flipped[i][j] = conj(expected[j][i] - projection * v[k][i]);
    }
    memcpy(expected, flipped, sizeof(expected));
}

static cuDoubleComplex *upload(const void *host, size_t bytes, cudaStream_t stream)
{
    void *device;

    CHECK(cudaMalloc(&device, bytes));
    if (host) CHECK(cudaMemcpyAsync(device, host, bytes, cudaMemcpyHostToDevice, stream));
    return device;
}

static void update_tile(cublasHandle_t blas, cudaStream_t stream)
{
    const cuDoubleComplex zero = {0, 0}, one = {1, 0}, minus_one = {-1, 0}, minus_half = {-0.5, 0};
    cuDoubleComplex *tile = upload(c, sizeof(c), stream), *vectors = upload(v, sizeof(v), stream);
    cuDoubleComplex *factor = upload(t, sizeof(t), stream), *small = upload(NULL, sizeof(t), stream);
    cuDoubleComplex *vt = upload(NULL, sizeof(v), stream), *w = upload(NULL, sizeof(v), stream);

    CHECK(cublasZtrmm_v2(blas, CUBLAS_SIDE_RIGHT, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT, N, K, &one,
                         factor, K, vectors, N, vt, N));
    CHECK(cublasZhemm_v2(blas, CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_LOWER, N, K, &one, tile, N, vt, N, &zero, w, N));
    CHECK(cublasZgemm_v2(blas, CUBLAS_OP_C, CUBLAS_OP_N, K, K, N, &one, vt, N, w, N, &zero, small, K));
    CHECK(cublasZgemm_v2(blas, CUBLAS_OP_N, CUBLAS_OP_N, N, K, K, &minus_half, vectors, N, small, K, &one, w, N));
    CHECK(cublasZher2k_v2(blas, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_N, N, K, &minus_one, vectors, N, w, N, &one.x, tile,
                          N));
    CHECK(cudaMemcpyAsync(c, tile, sizeof(c), cudaMemcpyDeviceToHost, stream));
    CHECK(cudaStreamSynchronize(stream));
    CHECK(cudaFree(tile) || cudaFree(vectors) || cudaFree(factor) || cudaFree(small) || cudaFree(vt) || cudaFree(w));
}

int main(void)
{
    cublasHandle_t blas;
    cudaStream_t stream;
    double squares = 0;

    make_problem();
    memcpy(expected, c, sizeof(c));
    for (int i = 0; i < 2 * K; i++)
        reflect_and_flip(i / 2);

    CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    CHECK(cublasCreate_v2(&blas));
    CHECK(cublasSetStream_v2(blas, stream));
    update_tile(blas, stream);
    CHECK(cublasDestroy_v2(blas));
    CHECK(cudaStreamDestroy(stream));

    for (int j = 0; j < N; j++)
        for (int i = j; i < N; i++)
            squares += pow(cabs(c[j][i] - expected[j][i]), 2);
    return verdict("32 reflectors on a tile of 192", sqrt(squares) / N, 1e-13) ? EXIT_SUCCESS : EXIT_FAILURE;
}
