/*
 * Uses the runtime as nvcc's output does, from a static initializer on. It is linked with NVIDIA's own libraries, as a
 * program and as a DLL. With IMPORTS_CUFFT it transforms too; without, it imports none of our DLLs.
 *
 * Usage: linked [misuse] [release]
 */

#include <stdlib.h>
#include <windows.h>

#include "pulse.h"

#define FATBIN_WRAPPER_MAGIC 0x466243b1

static void **binary;
static char kernel;
static float variable;

static void unregister_kernels(void)
{
    __cudaUnregisterFatBinary(binary);
}

__attribute__((constructor)) static void register_kernels(void)
{
    static const uint64_t empty_fatbin[] = {0x00100001ba55ed50, 0};
    static struct
    {
        int magic, version;
        const void *data, *unused;
    } wrapper = {FATBIN_WRAPPER_MAGIC, 1, empty_fatbin};

    binary = __cudaRegisterFatBinary(&wrapper);
    __cudaRegisterFunction(binary, &kernel, "kernel", "kernel", -1, NULL, NULL, NULL, NULL, NULL);
    __cudaRegisterVar(binary, (char *)&variable, "variable", "variable", 0, sizeof(variable), 0, 0);
    __cudaRegisterFatBinaryEnd(binary);
    atexit(unregister_kernels);
}

/* Returns the runtime's first error. */
__declspec(dllexport) int use_runtime(void)
{
    int sent = 42, received = 0;
    void *memory = NULL;
    cudaError_t error;

    if ((error = cudaMalloc(&memory, sizeof(sent))) ||
        (error = cudaMemcpy(memory, &sent, sizeof(sent), cudaMemcpyHostToDevice)) ||
        (error = cudaMemcpy(&received, memory, sizeof(sent), cudaMemcpyDeviceToHost)) || (error = cudaFree(memory)))
        return error;
#ifdef IMPORTS_CUFFT
    if (!transform_pulse((struct pulse_functions){cufftPlan1d, cufftExecC2C, cufftDestroy}, 64)) return -1;
#endif
    return received == sent ? 0 : -1;
}

/* For the benchmarks: the nanoseconds that the cheapest call takes. */
__declspec(dllexport) double time_call(int count)
{
    LARGE_INTEGER start, end, frequency;

    QueryPerformanceFrequency(&frequency);
    QueryPerformanceCounter(&start);
    for (int i = 0; i < count; i++)
        cudaPeekAtLastError();
    QueryPerformanceCounter(&end);
    return 1e9 * (double)(end.QuadPart - start.QuadPart) / (double)frequency.QuadPart / count;
}

/* This function has a second form from 13.1 on. */
static int tell_release(void)
{
    void *function = NULL;
    int version = 0;

    cudaRuntimeGetVersion(&version);
    cudaGetDriverEntryPoint("cuLaunchHostFunc", &function, 0, NULL);
    printf("%d %s\n", version,
           function == find_export(load_library("nvcuda"), "cuLaunchHostFunc") ? "first" : "second");
    return !function;
}

int main(int argc, char **argv)
{
    if (has_argument(argc, argv, "release")) return tell_release();
    printf("%d\n", use_runtime());
#ifdef IMPORTS_CUFFT
    if (has_argument(argc, argv, "misuse")) cufftDestroy(4711);
#endif
    return 0;
}
