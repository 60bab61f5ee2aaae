/*
 * What cuFFT answers to bad calls. The values are libcufft 12.0's, and the cpu backend must give the same.
 *
 * Usage: results [cpu]
 */

#include <stdlib.h>

#include "cuda_runtime_api.h"
#include "cufft.h"
#include "test.h"

#define DATA_BYTES (32 << 20)
#define LARGE_PRIME 1000003

static int n8x8[] = {8, 8};
static long long n64[] = {64};
static void *d, *e;
static size_t size;
static cufftHandle p;

/* For calls whose plans nothing destroys, we keep a list. */
static cufftHandle made[256];
static size_t made_count;

static cufftHandle unplanned(void)
{
    succeed(cufftCreate(&made[made_count]));
    return made[made_count++];
}

static cufftHandle planned(int n, cufftType type)
{
    succeed(cufftPlan1d(&made[made_count], n, type, 1));
    return made[made_count++];
}

static void *plus(void *pointer, size_t bytes)
{
    return (char *)pointer + bytes;
}

static void test_handles(void)
{
    cufftHandle destroyed = planned(64, CUFFT_C2C);

    succeed(cufftDestroy(made[--made_count]));
    expect(cufftExecC2C(destroyed, d, d, CUFFT_FORWARD), CUFFT_INVALID_PLAN);
    expect(cufftDestroy(destroyed), CUFFT_INVALID_PLAN);
    expect(cufftSetStream(destroyed, NULL), CUFFT_INVALID_PLAN);
    expect(cufftGetSize(destroyed, &size), CUFFT_INVALID_PLAN);
    expect(cufftGetSize1d(destroyed, 64, CUFFT_C2C, 1, &size), CUFFT_INVALID_PLAN);
    expect(cufftDestroy(0), CUFFT_INVALID_PLAN);
    expect(cufftDestroy(123456), CUFFT_INVALID_PLAN);
    succeed(cufftDestroy(CUFFT_PLAN_NULL));
    expect(cufftCreate(NULL), CUFFT_INVALID_VALUE);
    expect(cufftGetSize(unplanned(), &size), CUFFT_INVALID_PLAN);
    expect(cufftExecC2C(unplanned(), d, d, CUFFT_FORWARD), CUFFT_INVALID_PLAN);
    succeed(cufftSetStream(unplanned(), NULL));
    expect(cufftMakePlan1d(planned(64, CUFFT_C2C), 64, CUFFT_C2C, 1, &size), CUFFT_INVALID_PLAN);
}

static void test_sizes(void)
{
    cufftHandle retried = unplanned();

    expect(cufftPlan1d(&p, 0, CUFFT_C2C, 1), CUFFT_INVALID_SIZE);
    expect(cufftPlan1d(&p, -4, CUFFT_C2C, 1), CUFFT_INVALID_SIZE);
    expect(cufftPlan1d(&p, 64, CUFFT_C2C, 0), CUFFT_INVALID_SIZE);
    expect(cufftPlan1d(&p, 64, CUFFT_C2C, -1), CUFFT_INVALID_SIZE);
    expect(cufftPlan1d(&p, 64, 7, 1), CUFFT_INVALID_TYPE);
    expect(cufftPlan1d(NULL, 64, CUFFT_C2C, 1), CUFFT_INVALID_VALUE);
    expect(cufftPlan2d(&p, 0, 8, CUFFT_C2C), CUFFT_INVALID_SIZE);
    expect(cufftPlan3d(&p, 8191, 8191, 8191, CUFFT_Z2Z), CUFFT_INTERNAL_ERROR);
    planned(1, CUFFT_C2C);
    planned(1, CUFFT_R2C);
    expect(cufftMakePlan1d(retried, 0, CUFFT_C2C, 1, &size), CUFFT_INVALID_SIZE);
    expect(cufftMakePlan1d(retried, 64, CUFFT_C2C, 1, NULL), CUFFT_INVALID_VALUE);
    succeed(cufftMakePlan1d(retried, 64, CUFFT_C2C, 1, &size));
}

static cufftResult plan_many(int rank, int *n, int *inembed, int istride, int idist, int *onembed, int odist, int batch)
{
    cufftResult result = cufftPlanMany(&p, rank, n, inembed, istride, idist, onembed, 1, odist, CUFFT_C2C, batch);

    if (!result) succeed(cufftDestroy(p));
    return result;
}

static void test_layouts(void)
{
    expect(plan_many(0, n8x8, NULL, 1, 0, NULL, 0, 1), CUFFT_INVALID_VALUE);
    expect(plan_many(4, (int[]){4, 4, 4, 4}, NULL, 1, 0, NULL, 0, 1), CUFFT_INVALID_VALUE);
    expect(plan_many(1, (int[]){0}, NULL, 1, 0, NULL, 0, 1), CUFFT_INVALID_SIZE);
    expect(plan_many(2, NULL, NULL, 1, 0, NULL, 0, 1), CUFFT_INVALID_VALUE);
    expect(plan_many(2, n8x8, n8x8, 0, 64, n8x8, 64, 2), CUFFT_INVALID_VALUE);
    expect(plan_many(2, n8x8, n8x8, -1, 64, n8x8, 64, 2), CUFFT_INVALID_VALUE);
    expect(plan_many(2, n8x8, n8x8, 1, 0, n8x8, 64, 2), CUFFT_INVALID_VALUE);
    expect(plan_many(2, n8x8, n8x8, 1, 0, n8x8, 0, 1), CUFFT_INVALID_VALUE);
    expect(plan_many(2, n8x8, n8x8, 1, 64, NULL, 64, 2), CUFFT_INVALID_VALUE);
    succeed(plan_many(2, n8x8, NULL, 0, 0, NULL, 0, 2));
    succeed(plan_many(1, n8x8, (int[]){0}, 1, 8, (int[]){0}, 8, 2));
    succeed(plan_many(1, n8x8, n8x8, 1, 2, n8x8, 8, 4));
}

static cufftResult plan_xt(cudaDataType input, cudaDataType output, cudaDataType execution)
{
    return cufftXtMakePlanMany(unplanned(), 1, n64, NULL, 1, 0, input, NULL, 1, 0, output, 1, &size, execution);
}

static void test_xt(void)
{
    expect(plan_xt(CUDA_R_32F, CUDA_R_32F, CUDA_C_32F), CUFFT_INVALID_TYPE);
    expect(plan_xt(CUDA_C_32F, CUDA_C_64F, CUDA_C_32F), CUFFT_INVALID_TYPE);
    expect(plan_xt(CUDA_C_32F, CUDA_C_32F, CUDA_C_64F), CUFFT_INVALID_TYPE);
    expect(plan_xt(CUDA_C_8I, CUDA_C_8I, CUDA_C_8I), CUFFT_INVALID_TYPE);
    succeed(plan_xt(CUDA_R_32F, CUDA_C_32F, CUDA_R_32F));
    expect(cufftXtMakePlanMany(unplanned(), 1, (long long[]){100}, NULL, 1, 0, CUDA_C_16F, NULL, 1, 0, CUDA_C_16F, 1,
                               &size, CUDA_C_16F),
           CUFFT_NOT_SUPPORTED);
    expect(cufftXtSetCallback(planned(64, CUFFT_C2C), &d, CUFFT_CB_LD_COMPLEX, NULL), CUFFT_NOT_IMPLEMENTED);
    expect(cufftXtSetGPUs(unplanned(), 1, (int[]){0, 0}), CUFFT_INVALID_VALUE);
    expect(cufftXtSetGPUs(unplanned(), 2, (int[]){0, 99}), CUFFT_INVALID_DEVICE);
    expect(cufftXtSetGPUs(planned(64, CUFFT_C2C), 2, (int[]){0, 0}), CUFFT_INVALID_PLAN);
    expect(cufftXtExec(planned(64, CUFFT_R2C), d, e, CUFFT_INVERSE), CUFFT_INVALID_VALUE);
    expect(cufftXtExec(planned(64, CUFFT_C2R), d, e, CUFFT_FORWARD), CUFFT_INVALID_VALUE);
}

static void test_queries(void)
{
    cufftHandle plan = unplanned();
    long long value = -1;
    int number;

    succeed(cufftGetVersion(NULL));
    expect(cufftGetProperty(9, &number), CUFFT_INVALID_TYPE);
    expect(cufftGetProperty(MAJOR_VERSION, NULL), CUFFT_INVALID_VALUE);
    expect(cufftGetSize(planned(64, CUFFT_C2C), NULL), CUFFT_INVALID_VALUE);
    expect(cufftEstimate1d(0, CUFFT_C2C, 1, &size), CUFFT_INVALID_SIZE);
    expect(cufftEstimate1d(64, CUFFT_C2C, 1, NULL), CUFFT_INVALID_VALUE);
    succeed(cufftEstimate2d(8, 8, CUFFT_R2C, &size));
    succeed(cufftEstimate3d(8, 8, 8, CUFFT_Z2D, &size));
    succeed(cufftEstimateMany(2, n8x8, NULL, 1, 0, NULL, 1, 0, CUFFT_C2C, 3, &size));
    succeed(cufftGetSize2d(plan, 8, 8, CUFFT_C2C, &size));
    succeed(cufftGetSize3d(plan, 8, 8, 8, CUFFT_C2C, &size));
    succeed(cufftGetSizeMany(plan, 2, n8x8, NULL, 1, 0, NULL, 1, 0, CUFFT_C2C, 3, &size));
    succeed(cufftGetSizeMany64(plan, 1, n64, NULL, 1, 0, NULL, 1, 0, CUFFT_C2C, 3, &size));
    succeed(cufftXtGetSizeMany(plan, 1, n64, NULL, 1, 0, CUDA_C_64F, NULL, 1, 0, CUDA_C_64F, 1, &size, CUDA_C_64F));

    succeed(cufftSetPlanPropertyInt64(plan, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, 1));
    succeed(cufftGetPlanPropertyInt64(plan, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, &value));
    expect(value, 1);
    succeed(cufftResetPlanProperty(plan, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT));
    succeed(cufftGetPlanPropertyInt64(plan, NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, &value));
    expect(value, 0);
    expect(cufftSetPlanPropertyInt64(plan, 0, 1), CUFFT_INVALID_VALUE);
    expect(cufftSetPlanPropertyInt64(planned(64, CUFFT_C2C), NVFFT_PLAN_PROPERTY_INT64_PATIENT_JIT, 1),
           CUFFT_NOT_SUPPORTED);
}

static void test_execution(void)
{
    cufftHandle c2c = planned(64, CUFFT_C2C), r2c = planned(64, CUFFT_R2C), no_work_area = unplanned();
    void *pinned;

    expect(cufftExecC2C(c2c, d, NULL, CUFFT_FORWARD), CUFFT_EXEC_FAILED);
    expect(cufftExecC2C(c2c, d, d, 0), CUFFT_INVALID_VALUE);
    expect(cufftExecC2C(c2c, d, d, 2), CUFFT_INVALID_VALUE);
    expect(cufftExecC2R(r2c, d, e), CUFFT_INVALID_VALUE);
    expect(cufftExecC2C(c2c, plus(d, 4), e, CUFFT_FORWARD), CUFFT_INVALID_VALUE);
    expect(cufftExecR2C(r2c, plus(d, 4), e), CUFFT_INVALID_VALUE);
    expect(cufftExecZ2Z(planned(64, CUFFT_Z2Z), d, plus(e, 8), CUFFT_FORWARD), CUFFT_INVALID_VALUE);

    succeed(cudaMallocHost(&pinned, 64 * sizeof(cufftComplex)));
    succeed(cufftExecC2C(c2c, pinned, pinned, CUFFT_FORWARD));
    succeed(cudaDeviceSynchronize());
    succeed(cudaFreeHost(pinned));

    succeed(cufftSetAutoAllocation(no_work_area, false));
    succeed(cufftMakePlan1d(no_work_area, LARGE_PRIME, CUFFT_C2C, 1, &size));
    ok(size > 0, "no work area is asked for");
    expect(cufftExecC2C(no_work_area, d, d, CUFFT_FORWARD), CUFFT_NO_WORKSPACE);
    succeed(cufftSetWorkArea(no_work_area, NULL));
    expect(cufftExecC2C(no_work_area, d, d, CUFFT_FORWARD), CUFFT_NO_WORKSPACE);
    succeed(cufftSetWorkArea(no_work_area, e));
    succeed(cufftExecC2C(no_work_area, d, d, CUFFT_FORWARD));
}

/* cuFFT accepts these, and then computes garbage or kills the context. */
static void test_misuse_on_cpu(void)
{
    cufftHandle c2c = planned(64, CUFFT_C2C), padded = planned(64, CUFFT_R2C);
    void *malloced = allocate(64 * sizeof(cufftComplex)), *unpadded;

    expect(cufftPlan3d(&p, 8, 8, 0, CUFFT_C2C), CUFFT_INVALID_SIZE);
    expect(cufftPlan3d(&p, 8, 8, -1, CUFFT_C2C), CUFFT_INVALID_SIZE);
    expect(cufftPlan3d(&p, 1 << 30, 1 << 30, 1 << 30, CUFFT_Z2Z), CUFFT_INVALID_SIZE);
    expect(plan_many(2, n8x8, (int[]){8, 4}, 1, 64, n8x8, 64, 2), CUFFT_INVALID_VALUE);
    expect(plan_many(1, n8x8, n8x8, 1, 8, n8x8, 7, 2), CUFFT_INVALID_VALUE);
    expect(plan_many(2, n8x8, n8x8, 1, 64, (int[]){8, 16}, 9, 2), CUFFT_INVALID_VALUE);
    succeed(plan_many(2, n8x8, n8x8, 1, 64, (int[]){8, 16}, 8, 2));
    expect(cufftExecC2C(c2c, NULL, d, CUFFT_FORWARD), CUFFT_EXEC_FAILED);
    expect(cufftExecC2C(c2c, malloced, malloced, CUFFT_FORWARD), CUFFT_EXEC_FAILED);
    expect(cufftExecC2C(c2c, plus(d, DATA_BYTES - 504), e, CUFFT_FORWARD), CUFFT_EXEC_FAILED);
    expect(cufftExecZ2Z(c2c, d, d, CUFFT_FORWARD), CUFFT_INVALID_VALUE);
    expect(cufftExecC2C(planned(64, CUFFT_Z2Z), d, d, CUFFT_FORWARD), CUFFT_INVALID_VALUE);
    expect(cufftExecC2C(padded, d, d, CUFFT_FORWARD), CUFFT_INVALID_VALUE);
    expect(cufftExecR2C(c2c, d, e), CUFFT_INVALID_VALUE);
    succeed(cudaMalloc(&unpadded, 64 * sizeof(float)));
    expect(cufftExecR2C(padded, unpadded, unpadded), CUFFT_EXEC_FAILED);
    free(malloced);

    expect(plan_xt(CUDA_C_16F, CUDA_C_16F, CUDA_C_16F), CUFFT_NOT_SUPPORTED);
    expect(cufftXtSetGPUs(unplanned(), 2, (int[]){0, 0}), CUFFT_NOT_SUPPORTED);
}

static void test_device_reset(bool is_on_cpu)
{
    cufftHandle plan = planned(64, CUFFT_C2C);

    for (size_t i = 0; i < made_count - 1; i++)
        succeed(cufftDestroy(made[i]));
    succeed(cudaDeviceReset());
    succeed(cudaMalloc(&d, 4096));
    /* cuFFT mostly gives these answers too, and now and then crashes. The plan cache spares it the second call. */
    if (is_on_cpu) expect(cufftExecC2C(plan, d, d, CUFFT_FORWARD), CUFFT_EXEC_FAILED);
    succeed(is_on_cpu || getenv("WINECUFFT_PLAN_CACHE") ? cufftDestroy(plan) : CUFFT_SUCCESS);
    succeed(cudaFree(d));
}

int main(int argc, char **argv)
{
    if (!succeed(cudaMalloc(&d, DATA_BYTES)) || !succeed(cudaMalloc(&e, DATA_BYTES))) return finish_tests();
    succeed(cudaMemset(d, 0, DATA_BYTES));
    test_handles();
    test_sizes();
    test_layouts();
    test_xt();
    test_queries();
    test_execution();
    if (has_argument(argc, argv, "cpu")) test_misuse_on_cpu();
    succeed(cudaDeviceSynchronize());
    test_device_reset(has_argument(argc, argv, "cpu"));
    return finish_tests();
}
