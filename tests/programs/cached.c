/*
 * What the plan cache promises of a GPU's memory and its waiting. WINECUFFT_PLAN_CACHE must be 256.
 */

#include <windows.h>

#include "cuda_runtime_api.h"
#include "cufft.h"
#include "nvml.h"
#include "test.h"

#define MIB (1LL << 20)
#define LIMIT (256 * MIB)

/* Its work area takes 32 MiB for each transform of the batch. */
#define POINTS (1 << 22)

static volatile LONG has_fired;

/* The runtime would count what the cache holds as free. */
static long long free_memory(void)
{
    struct
    {
        long long total, free, used;
    } memory = {0};
    char place[32];
    nvmlDevice_t device;

    succeed(cudaDeviceGetPCIBusId(place, sizeof(place), 0));
    succeed(nvmlDeviceGetHandleByPciBusId_v2(place, &device));
    succeed(nvmlDeviceGetMemoryInfo(device, (nvmlMemory_t *)&memory));
    return memory.free;
}

static void cycle(int points, int batch)
{
    cufftHandle plan;

    succeed(cufftPlan1d(&plan, points, CUFFT_C2C, batch));
    succeed(cufftDestroy(plan));
}

static void fire_late(void *unused)
{
    Sleep(100);
    has_fired = true;
}

static void test_destroy_waits(cudaStream_t stream, void *data)
{
    cufftHandle plan;

    has_fired = false;
    succeed(cufftPlan1d(&plan, 64, CUFFT_C2C, 1));
    if (data) succeed(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
    succeed(cudaLaunchHostFunc(stream, fire_late, NULL));
    succeed(cufftDestroy(plan));
    ok(has_fired, "cufftDestroy did not wait for another stream");
}

static void test_capture_survives(cudaStream_t stream)
{
    cudaGraph_t graph;

    succeed(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
    cycle(64, 1);
    succeed(cudaStreamEndCapture(stream, &graph));
}

static void test_reused_plan_is_captured(cudaStream_t stream, void *data)
{
    cudaGraph_t graph;
    cufftHandle plan;

    succeed(cufftPlan1d(&plan, 64, CUFFT_C2C, 1));
    succeed(cufftSetStream(plan, stream));
    succeed(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    succeed(cufftExecC2C(plan, data, data, CUFFT_FORWARD));
    succeed(cudaStreamEndCapture(stream, &graph));
    succeed(cufftDestroy(plan));
}

static void test_limit(void)
{
    long long before, most = 0;

    /* cuFFT keeps some memory of its own once it has planned these. They are too large for the cache. */
    cycle(POINTS, 12);
    cycle(1000003, 12);
    before = free_memory();
    for (int i = 0; i < 24; i++)
    {
        /* A large prime has tables as large as its work area. */
        cycle(i % 2 ? POINTS : 1000003, 1 + i / 2);
        most = max(most, before - free_memory());
    }
    ok(most > LIMIT / 2 && most <= LIMIT, "the cache held up to %lld MiB", most / MIB);
}

static void test_memory_is_given_up(bool creates_first)
{
    cufftHandle plan;
    size_t size;
    void *rest;

    cycle(POINTS, 7);
    succeed(cudaMalloc(&rest, free_memory() - 64 * MIB));
    if (creates_first) succeed(cufftCreate(&plan));
    succeed(creates_first ? cufftMakePlan1d(plan, POINTS, CUFFT_C2C, 6, &size)
                          : cufftPlan1d(&plan, POINTS, CUFFT_C2C, 6));
    succeed(cufftDestroy(plan));
    succeed(cudaFree(rest));
}

int main(void)
{
    cudaStream_t stream;
    void *data;

    succeed(nvmlInit_v2());
    succeed(cudaMalloc(&data, 64 * sizeof(cufftComplex)));
    succeed(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    test_destroy_waits(stream, NULL);
    test_destroy_waits(stream, data);
    test_reused_plan_is_captured(stream, data);
    test_capture_survives(stream);
    test_limit();
    test_memory_is_given_up(false);
    test_memory_is_given_up(true);
    return finish_tests();
}
