/*
 * A language binding, in the manner of JCufft.
 *
 * It links with nothing of CUDA's: it takes whichever release it finds. Its simple call works on host arrays, and makes
 * and destroys a plan each time, which is what WINECUFFT_PLAN_CACHE speeds up. Like a virtual machine, it also makes a
 * plan on one thread, runs it on another, and leaves it to a third to destroy.
 */

#include <windows.h>

#include <cuda_runtime_api.h>
#include <cufft.h>

#include "example.h"

#define MAX_POINTS 1000
#define CALLS 200

static struct
{
    __typeof__(cudaMalloc) *cudaMalloc;
    __typeof__(cudaMemcpy) *cudaMemcpy;
    __typeof__(cudaFree) *cudaFree;
    __typeof__(cufftPlan1d) *cufftPlan1d;
    __typeof__(cufftExecZ2Z) *cufftExecZ2Z;
    __typeof__(cufftDestroy) *cufftDestroy;
} cuda;

struct job
{
    int points;
    cufftHandle plan;
    double complex input[MAX_POINTS], output[MAX_POINTS];
};

static HMODULE load_first(const char *const *names)
{
    HMODULE module = NULL;

    while (*names && !module)
        module = LoadLibraryA(*names++);
    CHECK(!module);
    return module;
}

static void bind_functions(void)
{
    HMODULE runtime = load_first((const char *[]){"cudart64_14.dll", "cudart64_13.dll", "cudart64_12.dll", NULL});
    HMODULE fft = load_first((const char *[]){"cufft64_13.dll", "cufft64_12.dll", "cufft64_11.dll", NULL});

#define BIND(module, name) CHECK(!(cuda.name = (void *)GetProcAddress(module, #name)))
    BIND(runtime, cudaMalloc);
    BIND(runtime, cudaMemcpy);
    BIND(runtime, cudaFree);
    BIND(fft, cufftPlan1d);
    BIND(fft, cufftExecZ2Z);
    BIND(fft, cufftDestroy);
}

static DWORD WINAPI make_plan(void *pointer)
{
    struct job *job = pointer;

    CHECK(cuda.cufftPlan1d(&job->plan, job->points, CUFFT_Z2Z, 1));
    return 0;
}

static DWORD WINAPI execute(void *pointer)
{
    struct job *job = pointer;
    size_t bytes = job->points * sizeof(*job->input);
    void *device;

    CHECK(cuda.cudaMalloc(&device, bytes));
    CHECK(cuda.cudaMemcpy(device, job->input, bytes, cudaMemcpyHostToDevice));
    CHECK(cuda.cufftExecZ2Z(job->plan, device, device, CUFFT_FORWARD));
    CHECK(cuda.cudaMemcpy(job->output, device, bytes, cudaMemcpyDeviceToHost));
    CHECK(cuda.cudaFree(device));
    return 0;
}

static DWORD WINAPI destroy_plan(void *pointer)
{
    CHECK(cuda.cufftDestroy(((struct job *)pointer)->plan));
    return 0;
}

static void call_here(LPTHREAD_START_ROUTINE step, struct job *job)
{
    step(job);
}

static void call_on_new_thread(LPTHREAD_START_ROUTINE step, struct job *job)
{
    HANDLE thread = CreateThread(NULL, 0, step, job, 0, NULL);

    CHECK(!thread || WaitForSingleObject(thread, INFINITE));
    CloseHandle(thread);
}

static double run_jobs(void (*call)(LPTHREAD_START_ROUTINE, struct job *), int count)
{
    static const int sizes[] = {64, 100, 127, MAX_POINTS};
    static struct job job;
    uint64_t random = 1;
    double error = 0;

    for (int round = 0; round < count; round++)
    {
        job.points = sizes[round % COUNT(sizes)];
        for (int i = 0; i < job.points; i++)
            job.input[i] = random_complex(&random);
        call(make_plan, &job);
        call(execute, &job);
        call(destroy_plan, &job);
        for (int i = round % 16; i < job.points; i += 16)
            error += cabs(job.output[i] - dft_bin(job.input, job.points, i)) / job.points / count;
    }
    return error;
}

int main(void)
{
    bool is_right;

    bind_functions();
    is_right = verdict("A plan for each call", run_jobs(call_here, CALLS), 1e-13);
    is_right &= verdict("A thread for each step", run_jobs(call_on_new_thread, CALLS / 10), 1e-13);
    return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
