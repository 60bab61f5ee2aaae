/*
 * Plans one handle again and again, as programs could up to CUDA 11.0.
 *
 * Usage: replan DLL
 */

#include "cuda_runtime_api.h"
#include "cufft.h"
#include "test.h"

#define LARGE 1000003 /* a prime, which needs a work area */

#define FUNCTIONS(X)                                                                                                   \
    X(cufftPlan1d)                                                                                                     \
    X(cufftMakePlan1d)                                                                                                 \
    X(cufftMakePlan2d)                                                                                                 \
    X(cufftGetSize) X(cufftSetStream) X(cufftSetAutoAllocation) X(cufftSetWorkArea) X(cufftExecC2C) X(cufftDestroy)
#define DECLARE(name) static __typeof__(name) *p_##name;
FUNCTIONS(DECLARE)

static cufftComplex *data;
static cudaStream_t stream;

/* The transform of an impulse is all ones, and ends where the plan does. */
static void check_length(cufftHandle plan, int length)
{
    cufftComplex edge[2];

    succeed(cudaMemsetAsync(data, 0, (length + 1) * sizeof(*data), stream));
    succeed(cudaMemcpyAsync(data, &(cufftComplex){1, 0}, sizeof(*data), cudaMemcpyHostToDevice, stream));
    succeed(p_cufftExecC2C(plan, data, data, CUFFT_FORWARD));
    succeed(cudaMemcpyAsync(edge, data + length - 1, sizeof(edge), cudaMemcpyDeviceToHost, stream));
    succeed(cudaStreamSynchronize(stream));
    ok(edge[0].x > 0.99F && edge[0].x < 1.01F && edge[1].x == 0, "%d points end with %g and %g", length, edge[0].x,
       edge[1].x);
}

static void test_shapes(void)
{
    cufftHandle plan, other;
    size_t size;

    succeed(p_cufftPlan1d(&plan, 64, CUFFT_C2C, 1));
    succeed(p_cufftSetStream(plan, stream));
    for (int length = 128; length <= 1024; length *= 2)
    {
        succeed(p_cufftMakePlan1d(plan, length, CUFFT_C2C, 1, &size));
        succeed(p_cufftPlan1d(&other, 32, CUFFT_C2C, 1));
        ok(other != plan, "a new plan has the handle %d too", plan);
        check_length(plan, length);
        succeed(p_cufftDestroy(other));
    }
    succeed(p_cufftMakePlan2d(plan, 8, 5, CUFFT_C2C, &size));
    expect(p_cufftMakePlan1d(plan, -1, CUFFT_C2C, 1, &size), CUFFT_INVALID_SIZE);
    check_length(plan, 40);
    succeed(p_cufftDestroy(plan));
}

static void test_work_area(void)
{
    size_t size, asked;
    cufftHandle plan;
    void *area;

    succeed(p_cufftPlan1d(&plan, 64, CUFFT_C2C, 1));
    succeed(p_cufftSetStream(plan, stream));
    succeed(p_cufftSetAutoAllocation(plan, false));
    succeed(p_cufftMakePlan1d(plan, LARGE, CUFFT_C2C, 1, &size));
    succeed(p_cufftGetSize(plan, &asked));
    ok(size && size == asked, "the work area takes %zu bytes, and then %zu", size, asked);
    succeed(cudaMalloc(&area, size));
    succeed(p_cufftSetWorkArea(plan, area));
    check_length(plan, LARGE);
    succeed(p_cufftMakePlan1d(plan, LARGE, CUFFT_C2C, 1, &size));
    check_length(plan, LARGE);
    succeed(p_cufftDestroy(plan));
    succeed(cudaFree(area));
}

int main(int argc, char **argv)
{
    void *library = load_library(argv[1]);

#define FIND(name) p_##name = find_export(library, #name);
    FUNCTIONS(FIND)
    succeed(cudaMalloc((void **)&data, (LARGE + 1) * sizeof(*data)));
    succeed(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    test_shapes();
    test_work_area();
    return finish_tests();
}
