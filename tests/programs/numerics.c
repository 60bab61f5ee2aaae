/*
 * Compares seeded random transforms with the definition, through every way to plan and run them that a DLL has.
 *
 * Usage: numerics DLL COUNT [modes] [keeps-input]
 *
 *   modes        also use cufftSetCompatibilityMode
 *   keeps-input  out of place, complex-to-real transforms too must leave their input alone
 *
 * It prints a hash of each output, so two builds can be compared bit for bit.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cuda_runtime_api.h"
#include "cufft.h"
#include "problem.h"

#define GUARD_BYTES 256
#define FILLER 0x3c

/* clang-format off */
#define FUNCTIONS(X) \
    X(cufftPlan1d) X(cufftPlan2d) X(cufftPlan3d) X(cufftPlanMany) \
    X(cufftCreate) X(cufftMakePlan1d) X(cufftMakePlan2d) X(cufftMakePlan3d) \
    X(cufftMakePlanMany) X(cufftMakePlanMany64) X(cufftXtMakePlanMany) X(cufftSetAutoAllocation) \
    X(cufftSetWorkArea) X(cufftGetSize) X(cufftSetStream) X(cufftExecC2C) \
    X(cufftExecR2C) X(cufftExecC2R) X(cufftExecZ2Z) X(cufftExecD2Z) \
    X(cufftExecZ2D) X(cufftXtExec) X(cufftDestroy)
/* clang-format on */

static struct
{
#define DECLARE(name) __typeof__(name) *name;
    FUNCTIONS(DECLARE)
    cufftResult (*cufftSetCompatibilityMode)(cufftHandle, cufftCompatibility);
} dll;

enum planner
{
    PLAN,
    MAKE_PLAN,
    MAKE_PLAN_64,
    MAKE_PLAN_XT,
};

static bool uses_modes, keeps_input;

static cudaDataType data_type(const struct problem *problem, bool is_real)
{
    if (problem->is_double) return is_real ? CUDA_R_64F : CUDA_C_64F;
    return is_real ? CUDA_R_32F : CUDA_C_32F;
}

static cufftResult make_wide_plan(cufftHandle plan, struct problem *p, enum planner planner, size_t *size)
{
    long long n[3], embeds[2][3], *in = p->is_advanced ? embeds[0] : NULL, *out = p->is_advanced ? embeds[1] : NULL;

    for (int i = 0, axis = 3 - p->rank; axis < 3; i++, axis++)
    {
        n[i] = p->n[axis];
        embeds[0][i] = p->input.embed[axis];
        embeds[1][i] = p->output.embed[axis];
    }
    if (planner == MAKE_PLAN_64)
        return dll.cufftMakePlanMany64(plan, p->rank, n, in, p->input.stride, p->input.distance, out, p->output.stride,
                                       p->output.distance, p->type, p->batch, size);
    return dll.cufftXtMakePlanMany(plan, p->rank, n, in, p->input.stride, p->input.distance,
                                   data_type(p, p->input.is_real), out, p->output.stride, p->output.distance,
                                   data_type(p, p->output.is_real), p->batch, size, data_type(p, false));
}

/* With no size to return, it creates the plan too. */
static cufftResult make_plan(cufftHandle *plan, struct problem *p, size_t *size)
{
    int first = 3 - p->rank, *n = p->n + first;
    int *in = p->is_advanced ? p->input.embed + first : NULL, *out = p->is_advanced ? p->output.embed + first : NULL;

    if (p->is_advanced || (p->batch > 1 && p->rank > 1))
        return size ? dll.cufftMakePlanMany(*plan, p->rank, n, in, p->input.stride, p->input.distance, out,
                                            p->output.stride, p->output.distance, p->type, p->batch, size)
                    : dll.cufftPlanMany(plan, p->rank, n, in, p->input.stride, p->input.distance, out, p->output.stride,
                                        p->output.distance, p->type, p->batch);
    if (p->rank == 1)
        return size ? dll.cufftMakePlan1d(*plan, n[0], p->type, p->batch, size)
                    : dll.cufftPlan1d(plan, n[0], p->type, p->batch);
    if (p->rank == 2)
        return size ? dll.cufftMakePlan2d(*plan, n[0], n[1], p->type, size)
                    : dll.cufftPlan2d(plan, n[0], n[1], p->type);
    return size ? dll.cufftMakePlan3d(*plan, n[0], n[1], n[2], p->type, size)
                : dll.cufftPlan3d(plan, n[0], n[1], n[2], p->type);
}

static cufftHandle plan_somehow(struct problem *problem, uint64_t *random, void **work_area)
{
    enum planner newest = dll.cufftXtMakePlanMany   ? MAKE_PLAN_XT
                          : dll.cufftMakePlanMany64 ? MAKE_PLAN_64
                          : dll.cufftCreate         ? MAKE_PLAN
                                                    : PLAN;
    enum planner planner = random_below(random, newest + 1);
    bool brings_work_area = random_below(random, 2);
    size_t size = 0, size_again = 1;
    cufftHandle plan = 0;

    if (planner == PLAN)
    {
        succeed(make_plan(&plan, problem, NULL));
        return plan;
    }
    succeed(dll.cufftCreate(&plan));
    succeed(dll.cufftSetAutoAllocation(plan, !brings_work_area));
    succeed(planner == MAKE_PLAN ? make_plan(&plan, problem, &size) : make_wide_plan(plan, problem, planner, &size));
    succeed(dll.cufftGetSize(plan, &size_again));
    expect(size_again, size);
    if (brings_work_area && succeed(cudaMalloc(work_area, size))) succeed(dll.cufftSetWorkArea(plan, *work_area));
    return plan;
}

static cufftResult execute(cufftHandle plan, const struct problem *problem, void *input, void *output, bool uses_xt)
{
    if (uses_xt) return dll.cufftXtExec(plan, input, output, problem->direction);
    switch (problem->type)
    {
    case CUFFT_C2C:
        return dll.cufftExecC2C(plan, input, output, problem->direction);
    case CUFFT_R2C:
        return dll.cufftExecR2C(plan, input, output);
    case CUFFT_C2R:
        return dll.cufftExecC2R(plan, input, output);
    case CUFFT_Z2Z:
        return dll.cufftExecZ2Z(plan, input, output, problem->direction);
    case CUFFT_D2Z:
        return dll.cufftExecD2Z(plan, input, output);
    default:
        return dll.cufftExecZ2D(plan, input, output);
    }
}

/* Device memory with a guard on each side, and its image on the host. */
struct buffer
{
    char *device, *host;
    size_t lead, size;
};

static struct buffer new_buffer(size_t lead, size_t bytes)
{
    struct buffer buffer = {.lead = lead, .size = lead + bytes + GUARD_BYTES};

    buffer.host = memset(allocate(buffer.size), FILLER, buffer.size);
    succeed(cudaMalloc((void **)&buffer.device, buffer.size));
    return buffer;
}

static void upload(const struct buffer *buffer)
{
    succeed(cudaMemcpy(buffer->device, buffer->host, buffer->size, cudaMemcpyHostToDevice));
}

/* Returns a copy for the caller to free. */
static char *download(const struct buffer *buffer)
{
    char *copy = allocate(buffer->size);
    size_t tail = buffer->size - GUARD_BYTES;

    succeed(cudaMemcpy(copy, buffer->device, buffer->size, cudaMemcpyDeviceToHost));
    ok(!memcmp(copy, buffer->host, buffer->lead) && !memcmp(copy + tail, buffer->host + tail, GUARD_BYTES),
       "the transform wrote outside its data");
    return copy;
}

static void free_buffer(struct buffer *buffer)
{
    succeed(cudaFree(buffer->device));
    free(buffer->host);
}

static uint32_t run_and_check(cufftHandle plan, const struct problem *problem, uint64_t *random, cudaStream_t stream)
{
    /* Data need only be aligned like one complex number. */
    size_t lead = GUARD_BYTES +
                  random_below(random, 2) * (problem->is_double ? sizeof(cufftDoubleComplex) : sizeof(cufftComplex));
    size_t larger = problem->input.bytes > problem->output.bytes ? problem->input.bytes : problem->output.bytes;
    struct buffer input = new_buffer(lead, problem->is_in_place ? larger : problem->input.bytes);
    struct buffer output = problem->is_in_place ? input : new_buffer(lead, problem->output.bytes);
    bool uses_xt = random_below(random, 4) == 0 && dll.cufftXtExec;
    uint32_t hash = 0;
    double error;
    char *copy;

    store_input(problem, input.host + lead);
    upload(&output);
    upload(&input);
    succeed(dll.cufftSetStream(plan, stream));
    succeed(execute(plan, problem, input.device + lead, output.device + lead, uses_xt));
    succeed(cudaStreamSynchronize(stream));

    copy = download(&output);
    error = measure_error(problem, copy + lead, &hash);
    ok(error < (problem->is_double ? 1e-13 : 1e-5), "the relative error is %g", error);
    free(copy);

    if (output.host != input.host)
    {
        copy = download(&input);
        if (keeps_input || !problem->output.is_real) ok(!memcmp(copy, input.host, input.size), "the input changed");
        free(copy);
        free_buffer(&output);
    }
    free_buffer(&input);
    return hash;
}

static void test_case(int seed, cudaStream_t stream)
{
    uint64_t random = 0x9e3779b97f4a7c15ULL * (seed + 1);
    cufftCompatibility mode = uses_modes ? random_below(&random, 4) : CUFFT_COMPATIBILITY_FFTW_PADDING;
    struct problem problem = random_problem(&random, !(mode & CUFFT_COMPATIBILITY_FFTW_PADDING));
    void *work_area = NULL;
    cufftHandle plan;

    printf("seed %d: type %#x, %d x %dx%dx%d, %s, %s, mode %d\n", seed, problem.type, problem.batch, problem.n[0],
           problem.n[1], problem.n[2], problem.is_advanced ? "advanced" : "basic",
           problem.is_in_place ? "in place" : "out of place", mode);
    plan = plan_somehow(&problem, &random, &work_area);
    if (uses_modes) succeed(dll.cufftSetCompatibilityMode(plan, mode));
    printf("  %08x\n", run_and_check(plan, &problem, &random, NULL));
    printf("  %08x\n", run_and_check(plan, &problem, &random, stream));
    succeed(dll.cufftDestroy(plan));
    succeed(cudaFree(work_area));
    free_problem(&problem);
}

int main(int argc, char **argv)
{
    void *library;
    cudaStream_t stream;

    if (argc < 3) return EXIT_FAILURE;
    library = load_library(argv[1]);
#define FIND(name) dll.name = find_export(library, #name);
    FUNCTIONS(FIND)
    FIND(cufftSetCompatibilityMode)
    uses_modes = has_argument(argc, argv, "modes");
    keeps_input = has_argument(argc, argv, "keeps-input");

    if (!succeed(cudaStreamCreate(&stream))) return finish_tests();
    for (int seed = 0; seed < strtol(argv[2], NULL, 10); seed++)
        test_case(seed, stream);
    succeed(cudaStreamDestroy(stream));
    return finish_tests();
}
