/*
 * 16 threads make, run and destroy plans while others start and end. Then the process exits with all that in flight.
 *
 * Usage: soak TRANSFORMS
 */

#include <stdlib.h>
#include <windows.h>

#include "problem.h"
#include "pulse.h"

#define WORKERS 16

static const struct pulse_functions imported = {cufftPlan1d, cufftExecC2C, cufftDestroy};
static HANDLE progress, visits;

/* Axes are counted from the end of a problem's arrays. */
static cufftResult plan_problem(cufftHandle *plan, struct problem *p)
{
    int first = 3 - p->rank;

    return cufftPlanMany(plan, p->rank, p->n + first, p->is_advanced ? p->input.embed + first : NULL, p->input.stride,
                         p->input.distance, p->is_advanced ? p->output.embed + first : NULL, p->output.stride,
                         p->output.distance, p->type, p->batch);
}

static void solve(struct problem *problem, cudaStream_t stream)
{
    size_t bytes = max(problem->input.bytes, problem->output.bytes);
    char *host = allocate(bytes), *input = NULL, *output;
    cufftHandle plan = 0;
    uint32_t hash = 0;
    double error;

    store_input(problem, host);
    succeed(cudaMalloc((void **)&input, 2 * bytes + 16));
    output = problem->is_in_place ? input : input + (bytes + 15) / 16 * 16;
    succeed(plan_problem(&plan, problem));
    succeed(cufftSetStream(plan, stream));
    succeed(cudaMemcpyAsync(input, host, bytes, cudaMemcpyHostToDevice, stream));
    succeed(cufftXtExec(plan, input, output, problem->direction));
    succeed(cudaMemcpyAsync(host, output, bytes, cudaMemcpyDeviceToHost, stream));
    succeed(cudaStreamSynchronize(stream));
    error = measure_error(problem, host, &hash);
    ok(error < (problem->is_double ? 1e-12 : 1e-5), "a transform of type %#x is off by %g", problem->type, error);
    succeed(cufftDestroy(plan));
    succeed(cudaFree(input));
    free(host);
}

/* The seeds repeat, so that a plan cache has something to find. */
static DWORD WINAPI work(void *index)
{
    uint64_t choice = (uintptr_t)index;
    cudaStream_t stream;

    succeed(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    for (;;)
    {
        uint64_t random = random_below(&choice, 100);
        struct problem problem = random_problem(&random, false);

        solve(&problem, stream);
        free_problem(&problem);
        ReleaseSemaphore(progress, 1, NULL);
    }
    return 0;
}

static void visit(int index)
{
    ok(transform_pulse(imported, 50 + index), "a short-lived thread's transform failed");
}

static DWORD WINAPI start_visitors(void *unused)
{
    for (;; ReleaseSemaphore(visits, 1, NULL))
        run_threads(4, visit);
    return 0;
}

int main(int argc, char **argv)
{
    progress = CreateSemaphoreA(NULL, 0, LONG_MAX, NULL);
    visits = CreateSemaphoreA(NULL, 0, LONG_MAX, NULL);
    CreateThread(NULL, 0, start_visitors, NULL, 0, NULL);
    for (uintptr_t i = 0; i < WORKERS; i++)
        CreateThread(NULL, 0, work, (void *)i, 0, NULL);
    for (long count = strtol(argv[1], NULL, 10), i = 0; i < count; i++)
        expect(WaitForSingleObject(i % 200 ? progress : visits, INFINITE), WAIT_OBJECT_0);
    ExitProcess(finish_tests());
}
