/*
 * Whatever --fast keeps of a destroyed plan, of freed memory and of cuFFTW's transforms counts as free, and gives way
 * to an allocation. It passes without --fast too.
 *
 * Usage: kept_memory cudaMalloc|cuMemAlloc|cudaMallocAsync|cufftPlan1d
 */

#include "cuda.h"
#include "cuda_runtime_api.h"
#include "cufft.h"
#include "cufftw.h"
#include "test.h"

#define POINTS (3 << 23) /* with a work area of 192 MiB */
#define SIDE 4096        /* of 128 MiB */
#define SLACK ((size_t)64 << 20)

static size_t free_memory(void)
{
    size_t by_runtime, by_driver, total;

    succeed(cudaMemGetInfo(&by_runtime, &total));
    succeed(cuMemGetInfo_v2(&by_driver, &total));
    expect(by_runtime, by_driver);
    return by_runtime;
}

static void plan_and_destroy(int points)
{
    cufftHandle plan;

    succeed(cufftPlan1d(&plan, points, CUFFT_C2C, 1));
    succeed(cufftDestroy(plan));
}

int main(int argc, char **argv)
{
    fftwf_complex *data = allocate(sizeof(cufftComplex) * SIDE * SIDE);
    void *transform = fftwf_plan_dft_2d(SIDE, SIDE, data, data, -1, 0), *memory;
    size_t before = free_memory(), after;

    plan_and_destroy(POINTS);
    plan_and_destroy(POINTS);
    fftwf_execute(transform);
    succeed(cudaMalloc(&memory, 2 * SLACK));
    succeed(cudaFree(memory));
    after = free_memory();
    ok(after + SLACK > before && after <= before, "%zu MiB were free, and now %zu", before >> 20, after >> 20);

    if (has_argument(argc, argv, "cudaMalloc")) succeed(cudaMalloc(&memory, after - SLACK));
    if (has_argument(argc, argv, "cuMemAlloc")) succeed(cuMemAlloc_v2((CUdeviceptr *)&memory, after - SLACK));
    if (has_argument(argc, argv, "cudaMallocAsync")) succeed(cudaMallocAsync(&memory, after - 2 * SLACK, NULL));
    if (has_argument(argc, argv, "cufftPlan1d"))
    {
        /* This plan fits only if all kinds give way. */
        succeed(cudaMalloc(&memory, after - sizeof(cufftComplex) * 2 * POINTS - SLACK));
        plan_and_destroy(2 * POINTS);
    }
    succeed(cudaGetLastError());
    expect(cudaMalloc(&memory, before), cudaErrorMemoryAllocation);
    fftwf_destroy_plan(transform);
    return finish_tests();
}
