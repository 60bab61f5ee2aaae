/*
 * Reserves the first TiB of addresses, as some games do, and then starts CUDA.
 *
 * Usage: reserving pieces|scan|whole|top [transform]
 *
 * It asks for each piece by its address, for all that Wine says is free, for nearly all at once, or only for the top.
 * It prints how many GiB it was refused, and the result of cuInit, or of a transform.
 */

#include <windows.h>

#include <cuda.h>
#include <cuda_runtime_api.h>
#include <cufft.h>

#include "test.h"

#define GIB (1ULL << 30)
/* Below this, the program and its DLLs are in the way. */
#define START (16 * GIB)
#define END (1024 * GIB)

static int transform(void)
{
    cufftComplex data[64] = {{1, 0}}, *memory;
    cufftHandle plan;

    return (int)cudaMalloc((void **)&memory, sizeof(data))
               ?: (int)cudaMemcpy(memory, data, sizeof(data), cudaMemcpyHostToDevice)
               ?: (int)cufftPlan1d(&plan, 64, CUFFT_C2C, 1)
               ?: (int)cufftExecC2C(plan, memory, memory, CUFFT_FORWARD)
               ?: (int)cudaMemcpy(data, memory, sizeof(data), cudaMemcpyDeviceToHost)
               ?: -(data[63].x != 1);
}

static uintptr_t refused(uintptr_t start, uintptr_t end)
{
    return VirtualAlloc((void *)start, end - start, MEM_RESERVE, PAGE_NOACCESS) ? 0 : end - start;
}

static uintptr_t take_what_is_free(void)
{
    MEMORY_BASIC_INFORMATION region;
    uintptr_t total = 0;

    for (uintptr_t at = START; at < END && VirtualQuery((void *)at, &region, sizeof(region)); at += region.RegionSize)
        if (region.State == MEM_FREE) total += refused(at, min(at + region.RegionSize, END));
    return total;
}

int main(int argc, char **argv)
{
    uintptr_t total = 0;

    for (uintptr_t start = 4 * GIB; start < START; start += GIB / 4)
        refused(start, start + GIB / 4);
    for (uintptr_t start = START; has_argument(argc, argv, "pieces") && start < END; start += GIB)
        total += refused(start, start + GIB);
    if (has_argument(argc, argv, "scan")) total += take_what_is_free();
    if (has_argument(argc, argv, "whole")) total += refused(START, END);
    if (has_argument(argc, argv, "top")) total += refused(END - GIB, END);
    printf("%d %d\n", (int)(total / GIB), has_argument(argc, argv, "transform") ? transform() : (int)cuInit(0));
    return 0;
}
