/*
 * Freed device memory that --fast hands out again cannot be told from new. It passes without --fast too.
 *
 * Usage: freed_memory again|busy|twice|elsewhere|reset|many|loop [large]
 */

#include <string.h>
#include <windows.h>

#include "cuda.h"
#include "cuda_runtime_api.h"
#include "test.h"

#define BYTES ((size_t)4 << 20)
#define LARGE_BYTES ((size_t)9 << 20)

static void *new_memory(size_t size)
{
    static unsigned char host[BYTES];
    void *memory = NULL;

    succeed(cudaMalloc(&memory, size));
    succeed(cudaMemcpy(host, memory, BYTES, cudaMemcpyDeviceToHost));
    ok(!host[0] && !memcmp(host, host + 1, BYTES - 1), "new memory holds more than zeros");
    succeed(cudaMemsetAsync(memory, 1, BYTES, NULL));
    return memory;
}

static void sleep_and_note(void *has_run)
{
    Sleep(100);
    *(volatile bool *)has_run = true;
}

static void free_while_busy(void *memory)
{
    static volatile bool has_run;
    cudaStream_t stream;

    succeed(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    succeed(cudaLaunchHostFunc(stream, sleep_and_note, (void *)&has_run));
    succeed(cudaMemsetAsync(memory, 2, BYTES, stream));
    succeed(cudaFree(memory));
    ok(has_run, "cudaFree has not waited for another stream");
}

/* More than the cache holds, in sizes that no later request has. */
static void free_many(void)
{
    for (size_t i = 1; i <= 5; i++)
        succeed(cudaFree(new_memory(16 * BYTES + i)));
}

int main(int argc, char **argv)
{
    size_t size = has_argument(argc, argv, "large") ? LARGE_BYTES : BYTES;
    void *memory = new_memory(size), *other;
    CUdeviceptr by_driver;

    if (has_argument(argc, argv, "busy"))
        free_while_busy(memory);
    else
        succeed(cudaFree(memory));
    if (has_argument(argc, argv, "twice")) expect(cudaFree(memory), cudaErrorInvalidValue);
    if (has_argument(argc, argv, "elsewhere")) succeed(cuMemFree_v2((uintptr_t)new_memory(size)));
    if (has_argument(argc, argv, "reset")) succeed(cudaDeviceReset());
    if (has_argument(argc, argv, "many")) free_many();
    for (int i = 0; i < 10 * has_argument(argc, argv, "loop"); i++)
        succeed(cudaFree(new_memory(size)));
    memory = new_memory(size);
    other = new_memory(size);
    ok(memory != other, "one block was given twice");
    for (int i = 0; i < 3; i++)
    {
        succeed(cuMemAlloc_v2(&by_driver, size));
        succeed(cuMemFree_v2(by_driver));
    }
    return finish_tests();
}
