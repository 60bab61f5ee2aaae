/*
 * The copy that keeps an old program's input intact, under what programs do to a plan.
 *
 * Usage: legacy [gpu]
 */

#define CUDA_RELEASE 8000

#include <stdlib.h>
#include <string.h>

#include "cuda_runtime_api.h"
#include "cufft.h"
#include "test.h"

#define SIDE 256
#define SPECTRUM_BYTES (sizeof(cufftComplex) * SIDE * (SIDE / 2 + 1))
#define IMAGE_BYTES (sizeof(cufftReal) * SIDE * SIDE)
#define STREAMS 8

static cufftHandle plan;
static cufftComplex *spectra[STREAMS];
static cufftReal *images[STREAMS];

/* The spectrum of a flat image of this brightness. */
static void prepare(int index)
{
    cufftComplex constant = {(float)index + 1, 0};

    succeed(cudaMalloc((void **)&spectra[index], SPECTRUM_BYTES));
    succeed(cudaMalloc((void **)&images[index], IMAGE_BYTES));
    succeed(cudaMemset(spectra[index], 0, SPECTRUM_BYTES));
    succeed(cudaMemcpy(spectra[index], &constant, sizeof(constant), cudaMemcpyHostToDevice));
}

static void check_and_free(int index)
{
    cufftComplex *spectrum = allocate(SPECTRUM_BYTES);
    cufftReal *image = allocate(IMAGE_BYTES);
    int wrong = 0;

    succeed(cudaMemcpy(image, images[index], IMAGE_BYTES, cudaMemcpyDeviceToHost));
    succeed(cudaMemcpy(spectrum, spectra[index], SPECTRUM_BYTES, cudaMemcpyDeviceToHost));
    for (int i = 0; i < SIDE * SIDE; i++)
        wrong += image[i] != (float)index + 1;
    for (int i = 1; i < SIDE * (SIDE / 2 + 1); i++)
        wrong += spectrum[i].x != 0;
    ok(!wrong, "transform %d has %d wrong values", index, wrong);
    succeed(cudaFree(images[index]));
    succeed(cudaFree(spectra[index]));
    free(image);
    free(spectrum);
}

static void test_many_streams(void)
{
    cudaStream_t streams[STREAMS];

    for (int i = 0; i < STREAMS; i++)
    {
        prepare(i);
        succeed(cudaStreamCreateWithFlags(&streams[i], cudaStreamNonBlocking));
    }
    succeed(cudaDeviceSynchronize());
    for (int i = 0; i < 20 * STREAMS; i++)
    {
        succeed(cufftSetStream(plan, streams[i % STREAMS]));
        succeed(cufftExecC2R(plan, spectra[i % STREAMS], images[i % STREAMS]));
    }
    succeed(cudaDeviceSynchronize());
    succeed(cufftSetStream(plan, NULL));
    for (int i = 0; i < STREAMS; i++)
    {
        check_and_free(i);
        succeed(cudaStreamDestroy(streams[i]));
    }
}

static void run_plan(int index)
{
    succeed(cufftExecC2R(plan, spectra[index], images[index]));
}

static void test_thread_without_context(void)
{
    prepare(0);
    run_threads(1, run_plan);
    check_and_free(0);
}

static void test_modes(bool has_gpu)
{
    cufftHandle several;

    expect(cufftSetCompatibilityMode(plan, 4), CUFFT_INVALID_VALUE);
    expect(cufftSetCompatibilityMode(123456, CUFFT_COMPATIBILITY_FFTW_PADDING), CUFFT_INVALID_PLAN);

    succeed(cufftCreate(&several));
    succeed(cufftSetCompatibilityMode(several, CUFFT_COMPATIBILITY_NATIVE));
    expect(cufftXtSetGPUs(several, 2, (int[]){0, 0}), CUFFT_NOT_SUPPORTED);
    succeed(cufftSetCompatibilityMode(several, CUFFT_COMPATIBILITY_FFTW_ALL));
    if (has_gpu)
    {
        succeed(cufftXtSetGPUs(several, 2, (int[]){0, 0}));
        expect(cufftSetCompatibilityMode(several, CUFFT_COMPATIBILITY_NATIVE), CUFFT_NOT_SUPPORTED);
    }
    succeed(cufftDestroy(several));
}

/* After a reset, the address of the plan's copy may be the program's. */
static void test_device_reset(void)
{
    succeed(cudaDeviceReset());
    for (int i = 0; i < STREAMS; i++)
        prepare(i);
    expect(cufftExecC2R(plan, spectra[0], images[0]), CUFFT_EXEC_FAILED);
    succeed(cufftDestroy(plan));

    succeed(cufftPlan2d(&plan, SIDE, SIDE, CUFFT_C2R));
    for (int i = 0; i < STREAMS; i++)
    {
        run_plan(i);
        check_and_free(i);
    }
    succeed(cufftDestroy(plan));
}

int main(int argc, char **argv)
{
    if (!succeed(cufftPlan2d(&plan, SIDE, SIDE, CUFFT_C2R))) return finish_tests();
    test_thread_without_context();
    test_many_streams();
    test_modes(has_argument(argc, argv, "gpu"));
    test_device_reset();
    return finish_tests();
}
