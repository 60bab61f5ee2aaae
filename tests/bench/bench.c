/*
 * The benchmarks, for Windows and for Linux. Each line of input names one and its numbers; the answer is a line with
 * the median time of one operation, in nanoseconds, and a hash of its output. tests/bench/run takes turns between the
 * two builds.
 */

#include "bench.h"
#include "cusparse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32
#include <windows.h>
#endif

#include "cuda.h"

#define SAMPLES 5
#define SAMPLE_NANOSECONDS 6e6

uint32_t output_hash;
long long numbers[MAX_NUMBERS];

double now(void)
{
#ifdef _WIN32
    LARGE_INTEGER count, frequency;

    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&frequency);
    return (double)count.QuadPart * 1e9 / (double)frequency.QuadPart;
#else
    struct timespec time;

    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
#endif
}

void fail_bench(const char *call, int status)
{
    printf("%s gave %d\n", call, status);
    exit(EXIT_FAILURE);
}

double time_loop(void (*loop)(long long count), long long count)
{
    double start = now();

    loop(count);
    return now() - start;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Finding a count that fills a sample is the warm-up. */
double median_time(double (*sample)(long long count))
{
    double times[SAMPLES];
    long long count = 1;

    sample(1);
    while (sample(count) < SAMPLE_NANOSECONDS / 2)
        count *= 2;
    for (int i = 0; i < SAMPLES; i++)
        times[i] = sample(count) / (double)count;
    qsort(times, SAMPLES, sizeof(*times), compare);
    return times[SAMPLES / 2];
}

static void (*current_loop)(long long count);

static double sample_loop(long long count)
{
    return time_loop(current_loop, count);
}

double measure(void (*loop)(long long count))
{
    current_loop = loop;
    return median_time(sample_loop);
}

static cufftHandle small_plan;
static void *device, *host;

static void get_version(long long count)
{
    for (int version; count--;)
        REQUIRE(cufftGetVersion(&version));
}

/* The least that any forwarder does: it saves the registers that Win64 keeps and SysV does not. */
static __attribute__((ms_abi, noinline)) cufftResult forward_version(int *version)
{
    return cufftGetVersion(version);
}

static __attribute__((ms_abi, noinline)) void get_version_forwarded(long long count)
{
    for (int version; count--;)
        REQUIRE(forward_version(&version));
}

static void get_version_barely(long long count)
{
    get_version_forwarded(count);
}

static void get_size(long long count)
{
    for (size_t size; count--;)
        REQUIRE(cufftGetSize(small_plan, &size));
}

static void set_work_area(long long count)
{
    while (count--)
        REQUIRE(cufftSetWorkArea(small_plan, device));
}

static void execute_small(long long count)
{
    while (count--)
        REQUIRE(cufftExecC2C(small_plan, device, device, CUFFT_FORWARD));
    REQUIRE(cudaDeviceSynchronize());
}

static void get_device(long long count)
{
    for (int index; count--;)
        REQUIRE(cudaGetDevice(&index));
}

/* Is it through a bare forwarder. */
static double bench_version(void)
{
    return measure(numbers[0] ? get_version_barely : get_version);
}

static double bench_call(void)
{
    static void (*const calls[])(long long) = {get_size, set_work_area, execute_small, get_device};
    double time;

    REQUIRE(cudaMalloc(&device, 1024));
    REQUIRE(cudaMemset(device, 0, 1024));
    REQUIRE(cufftPlan1d(&small_plan, 16, CUFFT_C2C, 1));
    time = measure(calls[numbers[0]]);
    REQUIRE(cufftDestroy(small_plan));
    REQUIRE(cudaFree(device));
    return time;
}

static void copy(long long count)
{
    while (count--)
        REQUIRE(numbers[2] ? cudaMemcpy(host, device, numbers[0], cudaMemcpyDeviceToHost)
                           : cudaMemcpy(device, host, numbers[0], cudaMemcpyHostToDevice));
    REQUIRE(cudaDeviceSynchronize());
}

/* Bytes; is it pinned; is it to the host. The two C libraries align differently, which changes a copy's speed. */
static double bench_copy(void)
{
    char *memory = numbers[1] ? NULL : allocate(numbers[0] + 4096);
    double time;

    REQUIRE(cudaMalloc(&device, numbers[0]));
    if (memory)
        host = memory + -(uintptr_t)memory % 4096;
    else
        REQUIRE(cudaMallocHost(&host, numbers[0]));
    memset(host, 1, numbers[0]);
    time = measure(copy);
    if (!memory) REQUIRE(cudaFreeHost(host));
    free(memory);
    REQUIRE(cudaFree(device));
    return time;
}

#define ARRAY_WIDTH 1024
#define ROW_BYTES (ARRAY_WIDTH * sizeof(float))

static size_t array_rows(void)
{
    return (numbers[0] << 20) / ROW_BYTES;
}

static void copy_to_array(long long count)
{
    while (count--)
        REQUIRE(cudaMemcpy2DToArray(device, 0, 0, host, ROW_BYTES, ROW_BYTES, array_rows(), cudaMemcpyHostToDevice));
    REQUIRE(cudaDeviceSynchronize());
}

/* The mebibytes, and whether the host's are pinned. */
static double bench_array(void)
{
    cudaChannelFormatDesc floats = {32, .f = cudaChannelFormatKindFloat};
    size_t bytes = numbers[0] << 20;
    double time;

    REQUIRE(cudaMallocArray((cudaArray_t *)&device, &floats, ARRAY_WIDTH, array_rows(), 0));
    if (numbers[1])
        REQUIRE(cudaMallocHost(&host, bytes));
    else
        host = allocate(bytes);
    memset(host, 1, bytes);
    time = measure(copy_to_array);
    if (numbers[1])
        REQUIRE(cudaFreeHost(host));
    else
        free(host);
    REQUIRE(cudaFreeArray(device));
    return time;
}

static CUfunction kernel;

static void launch(long long count)
{
    dim3 one = {1, 1, 1};

    while (count--)
        REQUIRE(numbers[0] ? (int)cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, NULL, NULL, NULL)
                           : (int)cudaLaunchKernel(kernel, one, one, NULL, 0, NULL));
    REQUIRE(cudaDeviceSynchronize());
}

/* Is it through the driver. */
static double bench_launch(void)
{
    CUmodule module;
    double time;

    REQUIRE(cudaFree(NULL));
    REQUIRE(
        cuModuleLoadData(&module, ".version 6.3\n.target sm_50\n.address_size 64\n.visible .entry idle() { ret; }"));
    REQUIRE(cuModuleGetFunction(&kernel, module, "idle"));
    time = measure(launch);
    REQUIRE(cuModuleUnload(module));
    return time;
}

static void get_sparse_property(long long count)
{
    for (int value; count--;)
        REQUIRE(cusparseGetProperty(MAJOR_VERSION, &value));
}

static double bench_sparse(void)
{
    return measure(get_sparse_property);
}

/* It can be done only once for each name. */
static double bench_load(void)
{
    static const char *const names[] = {"cufft64_11",    "cudart64_12",   "cublas64_13",
                                        "cublasLt64_13", "cusolver64_12", "cusparse64_11"};
    double start = now();

    load_library(names[numbers[0]]);
    return now() - start;
}

static double bench_ready(void)
{
    return 0;
}

int main(void)
{
    static const struct
    {
        const char *name;
        double (*run)(void);
    } benchmarks[] = {
        {"ready", bench_ready},   {"version", bench_version}, {"call", bench_call},   {"copy", bench_copy},
        {"array", bench_array},   {"launch", bench_launch},   {"load", bench_load},   {"fft", bench_fft},
        {"fftw", bench_fftw},     {"cycle", bench_cycle},     {"churn", bench_churn}, {"sparse", bench_sparse},
        {"helper", bench_helper}, {"cufftw", bench_cufftw},
    };
    char line[256];

    while (fgets(line, sizeof(line), stdin))
    {
        char *cursor = line + strcspn(line, " \n");

        *cursor++ = 0;
        output_hash = 0;
        for (int i = 0; i < MAX_NUMBERS; i++)
            numbers[i] = strtoll(cursor, &cursor, 0);
        for (size_t i = 0; i < ARRAY_SIZE(benchmarks); i++)
        {
            double time = strcmp(line, benchmarks[i].name) != 0 ? -1 : benchmarks[i].run();

            if (time >= 0) printf("%.3f %x\n", time, output_hash);
        }
        fflush(stdout);
    }
    return 0;
}
