/*
 * Commits the mistakes that it is given, each by the name of the checker's rule, and prints each result.
 *
 * Those that kill a GPU's context must come last.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cuda.h"
#include "cuda_runtime_api.h"
#include "cufft.h"
#include "test.h"

#define DATA_BYTES (4 << 20)
#define LARGE (1 << 16)

static char *data;
static cufftHandle plan;

static cufftResult run(void *input, void *output)
{
    return cufftExecC2C(plan, input, output, CUFFT_FORWARD);
}

static void plan_anew(int points, cufftType type, bool allocates)
{
    size_t size;

    cufftDestroy(plan);
    cufftCreate(&plan);
    cufftSetAutoAllocation(plan, allocates);
    cufftMakePlan1d(plan, points, type, 1, &size);
}

static cufftResult forget(cufftResult result, const cufftHandle *made)
{
    if (!result) cufftDestroy(*made);
    return result;
}

static cufftResult bad_size(void)
{
    cufftHandle made;

    return forget(cufftPlan3d(&made, 8, 8, 0, CUFFT_C2C), &made);
}

static cufftResult small_embed(void)
{
    int n[] = {8, 8}, narrow[] = {8, 4};
    cufftHandle made;

    return forget(cufftPlanMany(&made, 2, n, narrow, 1, 64, n, 1, 64, CUFFT_C2C, 2), &made);
}

static cufftResult unknown_handle(void)
{
    return cufftSetStream(4711, NULL);
}

static cufftResult stale_handle(void)
{
    cufftHandle old = plan;

    plan_anew(64, CUFFT_C2C, true);
    return cufftExecC2C(old, (void *)data, (void *)data, CUFFT_FORWARD);
}

static void run_often(int index)
{
    char *own = data + sizeof(cufftComplex) * LARGE * index;

    cudaSetDevice(0);
    for (int i = 0; i < 500; i++)
        run(own, own);
}

static cufftResult shared_plan(void)
{
    plan_anew(LARGE, CUFFT_C2C, true);
    run_threads(4, run_often);
    return CUFFT_SUCCESS;
}

static cufftResult leaked_plan(void)
{
    cufftHandle made;

    cufftCreate(&made);
    return forget(cufftPlan1d(&made, 64, CUFFT_C2C, 1), &made);
}

static cufftResult wrong_type(void)
{
    return cufftExecZ2Z(plan, (void *)data, (void *)data, CUFFT_FORWARD);
}

static cufftResult wrong_context(void)
{
    CUcontext other;
    cufftResult result;

    cuCtxCreate_v2(&other, 0, 0);
    result = run(data, data);
    cuCtxDestroy_v2(other);
    return result;
}

static cufftResult device_reset(void)
{
    cudaDeviceReset();
    cudaMalloc((void **)&data, DATA_BYTES);
    return run(data, data);
}

static cufftResult null_pointer(void)
{
    return run(data, NULL);
}

static cufftResult unaligned(void)
{
    return run(data + 4, data + 4096);
}

static cufftResult unreachable(void)
{
    static _Alignas(16) cufftComplex ordinary[64];

    return run(ordinary, data);
}

static cufftResult short_buffer(void)
{
    return run(data, data + DATA_BYTES - 504);
}

static cufftResult no_padding(void)
{
    void *unpadded;

    plan_anew(64, CUFFT_R2C, true);
    cudaMalloc(&unpadded, 64 * sizeof(float));
    return cufftExecR2C(plan, unpadded, unpadded);
}

static cufftResult overlap(void)
{
    return run(data, data + 256);
}

static cufftResult no_work_area(void)
{
    plan_anew(LARGE, CUFFT_C2C, false);
    return run(data, data);
}

static cufftResult short_work_area(void)
{
    plan_anew(LARGE, CUFFT_C2C, false);
    cufftSetWorkArea(plan, data + DATA_BYTES - 128);
    return run(data, data);
}

static cufftResult planned_twice(void)
{
    return cufftMakePlan1d(plan, 128, CUFFT_C2C, 1, &(size_t){0});
}

/* The same, corrected. */
static cufftResult planned_anew(void)
{
    plan_anew(128, CUFFT_C2C, true);
    return run(data, data);
}

static cufftResult legacy_callback(void)
{
    return cufftXtSetCallback(plan, (void *[]){data}, CUFFT_CB_LD_COMPLEX, NULL);
}

/* clang-format off */
#define MISTAKE(name) {#name, name}
/* clang-format on */

static const struct
{
    const char *name;
    cufftResult (*commit)(void);
} mistakes[] = {
    MISTAKE(bad_size),        MISTAKE(small_embed),   MISTAKE(unknown_handle), MISTAKE(stale_handle),
    MISTAKE(shared_plan),     MISTAKE(leaked_plan),   MISTAKE(wrong_type),     MISTAKE(wrong_context),
    MISTAKE(device_reset),    MISTAKE(null_pointer),  MISTAKE(unaligned),      MISTAKE(unreachable),
    MISTAKE(short_buffer),    MISTAKE(no_padding),    MISTAKE(overlap),        MISTAKE(no_work_area),
    MISTAKE(short_work_area), MISTAKE(planned_twice), MISTAKE(planned_anew),   MISTAKE(legacy_callback),
};

int main(int argc, char **argv)
{
    succeed(cudaMalloc((void **)&data, DATA_BYTES));
    succeed(cudaMemset(data, 0, DATA_BYTES));
    for (int i = 1; i < argc; i++)
    {
        succeed(cufftPlan1d(&plan, 64, CUFFT_C2C, 1));
        for (size_t k = 0; k < ARRAY_SIZE(mistakes); k++)
            if (!strcmp(argv[i], mistakes[k].name)) printf("%d\n", mistakes[k].commit());
        cufftDestroy(plan);
    }
    return finish_tests();
}
