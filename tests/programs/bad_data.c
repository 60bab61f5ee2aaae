/*
 * Makes legal calls on bad data, or with "corrected" on good data. It prints a hash of each output.
 *
 * Usage: bad_data CASE... [corrected]
 */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cuda_runtime_api.h"
#include "cufft.h"
#include "problem.h"

#define DATA_BYTES (4 << 20)
#define ROWS 48
#define COLUMNS 64
#define BINS (COLUMNS / 2 + 1)
#define NAN_BYTE 0xff

static bool is_corrected;
static void *host, *input, *output;
static cufftHandle plan;

static void upload(void)
{
    succeed(cudaMemcpy(input, host, DATA_BYTES, cudaMemcpyHostToDevice));
    succeed(cudaDeviceSynchronize());
}

static void print_hash(const void *device, size_t size)
{
    void *copy = allocate(size);

    succeed(cudaDeviceSynchronize());
    succeed(cudaMemcpy(copy, device, size, cudaMemcpyDeviceToHost));
    printf("%08x\n", hash_bytes(0, copy, size));
    free(copy);
}

/* Rings, and a dead pixel. */
static void received_non_finite(void)
{
    float *image = host;

    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++)
            image[y * COLUMNS + x] = cosf(hypotf((float)x - 24, (float)y - 20));
    if (!is_corrected) image[3 * COLUMNS + 17] = NAN;
    upload();
    succeed(cufftPlan2d(&plan, ROWS, COLUMNS, CUFFT_R2C));
    succeed(cufftExecR2C(plan, input, output));
    print_hash(output, sizeof(cufftComplex) * ROWS * BINS);
}

static void made_non_finite(void)
{
    for (int i = 0; i < COLUMNS; i++)
        ((cufftComplex *)host)[2 * COLUMNS + i].x = is_corrected ? 1e37F / COLUMNS : 1e37F;
    upload();
    succeed(cufftPlan1d(&plan, COLUMNS, CUFFT_C2C, 4));
    succeed(cufftExecC2C(plan, input, input, CUFFT_FORWARD));
    print_hash(input, sizeof(cufftComplex) * 4 * COLUMNS);
}

/* 4,096 times 32 is beyond 65,504. */
static void half_overflow(void)
{
    const uint16_t one = 0x3c00, thirty_two = 0x5000;
    long long points = 4096;
    size_t size;

    for (int i = 0; i < points; i++)
        ((uint16_t(*)[2])host)[i][0] = is_corrected ? one : thirty_two;
    upload();
    succeed(cufftCreate(&plan));
    succeed(
        cufftXtMakePlanMany(plan, 1, &points, NULL, 1, 1, CUDA_C_16F, NULL, 1, 1, CUDA_C_16F, 1, &size, CUDA_C_16F));
    succeed(cufftXtExec(plan, input, output, CUFFT_FORWARD));
    print_hash(output, points * sizeof(uint16_t[2]));
}

/* A filter that forgets the negative frequencies of the first column. */
static void not_hermitian(void)
{
    cufftComplex(*spectrum)[BINS] = host;

    spectrum[2][7] = spectrum[5][0] = (cufftComplex){1, 2};
    if (is_corrected) spectrum[ROWS - 5][0] = (cufftComplex){1, -2};
    upload();
    succeed(cufftPlan2d(&plan, ROWS, COLUMNS, CUFFT_C2R));
    succeed(cufftExecC2R(plan, input, output));
    print_hash(output, sizeof(cufftReal) * ROWS * COLUMNS);
}

/* Whether cuFFT does overwrite the input depends on the sizes. */
static void overwritten_input(void)
{
    static const int sizes[][3] = {{32, 32, 64}, {30, 50, 70}, {4, 16, 2048}};

    for (int i = 1; i < 9; i++)
        ((cufftDoubleComplex *)host)[i] = (cufftDoubleComplex){i, 1};
    for (size_t i = 0; i < ARRAY_SIZE(sizes); i++)
    {
        const int *n = sizes[i];

        if (i) succeed(cufftDestroy(plan));
        succeed(cufftPlan3d(&plan, n[0], n[1], n[2], CUFFT_Z2D));
        for (int run = 0; run < 2; run++)
        {
            if (!run || is_corrected) upload();
            succeed(cufftExecZ2D(plan, input, output));
            print_hash(output, sizeof(double) * n[0] * n[1] * n[2]);
        }
    }
}

/* The data is good or bad only for whoever looks in the order of the stream. */
static void late_input(void)
{
    cudaStream_t stream;

    succeed(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    succeed(cufftPlan1d(&plan, COLUMNS, CUFFT_C2C, 1));
    succeed(cufftSetStream(plan, stream));
    for (int i = 0; i < 500; i++)
        succeed(cudaMemsetAsync(input, is_corrected ? NAN_BYTE : 0, DATA_BYTES, stream));
    succeed(cudaMemsetAsync(input, is_corrected ? 0 : NAN_BYTE, DATA_BYTES, stream));
    succeed(cufftExecC2C(plan, input, output, CUFFT_FORWARD));
    succeed(cudaMemsetAsync(input, is_corrected ? NAN_BYTE : 0, DATA_BYTES, stream));
    print_hash(output, sizeof(cufftComplex) * COLUMNS);
}

static void poison(struct problem *problem, uint64_t *random)
{
    bool is_nan = random_below(random, 2);
    size_t place = random_below(random, problem->batch);

    printf("spoiled: input[");
    if (problem->batch > 1) printf("%zu, ", place);
    for (int axis = 3 - problem->rank; axis < 3; axis++)
    {
        uint32_t index = random_below(random, problem->input.count[axis]);

        printf(axis < 2 ? "%u, " : "%u", index);
        place = place * problem->n[axis] + index;
    }
    printf("] is %s\n", is_nan ? "NaN" : "infinite");
    problem->input.values[place] = is_nan ? NAN : -INFINITY;
}

/* All that lies between the elements is NaN. Every twentieth input has a bad element. */
static void random_layouts(void)
{
    uint64_t random = 15;

    for (int i = 0; i < 200; i++)
    {
        struct problem p = random_problem(&random, false);
        int first = 3 - p.rank;

        if (i) succeed(cufftDestroy(plan));
        if (i % 20 == 0 && !is_corrected) poison(&p, &random);
        memset(host, NAN_BYTE, DATA_BYTES);
        if (!ok(p.input.bytes <= DATA_BYTES && p.output.bytes <= DATA_BYTES, "problem %d is too large", i)) return;
        store_input(&p, host);
        succeed(cudaMemset(output, NAN_BYTE, DATA_BYTES));
        upload();
        succeed(cufftPlanMany(&plan, p.rank, p.n + first, p.is_advanced ? p.input.embed + first : NULL, p.input.stride,
                              p.input.distance, p.is_advanced ? p.output.embed + first : NULL, p.output.stride,
                              p.output.distance, p.type, p.batch));
        succeed(cufftXtExec(plan, input, p.is_in_place ? input : output, p.direction));
        print_hash(p.is_in_place ? input : output, p.output.bytes);
        free_problem(&p);
    }
}

int main(int argc, char **argv)
{
    const struct test_case cases[] = {
        CASE(received_non_finite), CASE(made_non_finite), CASE(half_overflow),  CASE(not_hermitian),
        CASE(overwritten_input),   CASE(late_input),      CASE(random_layouts),
    };

    is_corrected = has_argument(argc, argv, "corrected");
    host = allocate(DATA_BYTES);
    if (!succeed(cudaMalloc(&input, DATA_BYTES)) || !succeed(cudaMalloc(&output, DATA_BYTES))) return finish_tests();
    for (size_t i = 0; i < ARRAY_SIZE(cases); i++)
    {
        if (!has_argument(argc, argv, cases[i].name)) continue;
        memset(host, 0, DATA_BYTES);
        cases[i].run();
        succeed(cufftDestroy(plan));
    }
    return finish_tests();
}
