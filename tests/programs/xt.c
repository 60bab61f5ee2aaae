/*
 * What only a GPU has: half precision, and plans for several GPUs, here the first one twice.
 */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "cuda_runtime_api.h"
#include "cufft.h"
#include "reference.h"
#include "test.h"

#define SIDE 64
#define POINTS ((size_t)SIDE * SIDE)
#define HALF_ONE 0x3c00
#define HALF_SIGN 0x8000

static void test_half_precision(void)
{
    /* A pulse at a quarter of the length has the spectrum 1, -i, -1, i, ... */
    static const uint16_t expected[4][2] = {
        {HALF_ONE, 0}, {0, HALF_ONE | HALF_SIGN}, {HALF_ONE | HALF_SIGN, 0}, {0, HALF_ONE}};
    uint16_t data[SIDE][2] = {[SIDE / 4] = {HALF_ONE, 0}};
    cufftHandle plan;
    void *memory;
    size_t size;

    succeed(cudaMalloc(&memory, sizeof(data)));
    succeed(cudaMemcpy(memory, data, sizeof(data), cudaMemcpyHostToDevice));
    succeed(cufftCreate(&plan));
    succeed(cufftXtMakePlanMany(plan, 1, (long long[]){SIDE}, NULL, 1, 0, CUDA_C_16F, NULL, 1, 0, CUDA_C_16F, 1, &size,
                                CUDA_C_16F));
    succeed(cufftXtExec(plan, memory, memory, CUFFT_FORWARD));
    succeed(cudaMemcpy(data, memory, sizeof(data), cudaMemcpyDeviceToHost));
    for (int i = 0; i < 2 * SIDE; i++)
    {
        uint16_t got = data[i / 2][i % 2];

        expect(got == HALF_SIGN ? 0 : got, expected[i / 2 % 4][i % 2]);
    }
    succeed(cufftDestroy(plan));
    succeed(cudaFree(memory));
}

static void test_several_gpus(void)
{
    static double complex data[POINTS], expected[POINTS];
    cudaLibXtDesc *descriptor;
    uint64_t random = 7;
    double error = 0;
    cufftHandle plan;
    size_t sizes[2];

    for (size_t i = 0; i < POINTS; i++)
        expected[i] = data[i] = random_below(&random, 1000) / 1000.0;
    reference_dft(expected, (int[]){1, SIDE, SIDE}, CUFFT_FORWARD);

    succeed(cufftCreate(&plan));
    succeed(cufftXtSetGPUs(plan, 2, (int[]){0, 0}));
    succeed(cufftMakePlan2d(plan, SIDE, SIDE, CUFFT_Z2Z, sizes));
    if (!succeed(cufftXtMalloc(plan, &descriptor, CUFFT_XT_FORMAT_INPLACE))) return;
    expect(descriptor->descriptor->nGPUs, 2);
    expect(descriptor->descriptor->size[1], sizeof(data) / 2);
    succeed(cufftXtMemcpy(plan, descriptor, data, CUFFT_COPY_HOST_TO_DEVICE));
    succeed(cufftXtExecDescriptorZ2Z(plan, descriptor, descriptor, CUFFT_FORWARD));
    expect(descriptor->subFormat, CUFFT_XT_FORMAT_INPLACE_SHUFFLED);
    succeed(cufftXtMemcpy(plan, data, descriptor, CUFFT_COPY_DEVICE_TO_HOST));
    succeed(cufftXtFree(descriptor));
    succeed(cufftDestroy(plan));

    for (size_t i = 0; i < POINTS; i++)
        error = fmax(error, cabs(data[i] - expected[i]));
    ok(error < 1e-10, "the error is %g", error);
    printf("%08x\n", hash_bytes(0, data, sizeof(data)));
}

int main(void)
{
    test_half_precision();
    test_several_gpus();
    return finish_tests();
}
