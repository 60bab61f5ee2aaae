/*
 * Downloads into one kind of memory, and checks the bytes and all that the program could notice.
 *
 * Usage: fresh_memory new|used|watched|with_gaps|too_long
 */

#include <windows.h>

#include <cuda_runtime_api.h>

#include "test.h"

#define SIZE ((size_t)3 << 20)
#define PAGE 4096

int main(int argc, char **argv)
{
    bool is_watched = has_argument(argc, argv, "watched"), has_gaps = has_argument(argc, argv, "with_gaps");
    char *source = memset(allocate(SIZE), 7, SIZE), *device;
    char *target =
        VirtualAlloc(NULL, 3 * SIZE, MEM_RESERVE | MEM_COMMIT | MEM_WRITE_WATCH * is_watched, PAGE_READWRITE);
    static void *written[3 * SIZE / PAGE];
    ULONG_PTR count = ARRAY_SIZE(written);

    succeed(cudaMalloc((void **)&device, SIZE));
    succeed(cudaMemcpy(device, source, SIZE, cudaMemcpyHostToDevice));
    if (has_argument(argc, argv, "used")) memset(target, 0, SIZE);
    if (has_argument(argc, argv, "too_long"))
    {
        expect(cudaMemcpy(target, device, 2 * SIZE, cudaMemcpyDeviceToHost), cudaErrorInvalidValue);
        return finish_tests();
    }

    if (has_gaps)
        succeed(cudaMemcpy2D(target + 1, 2 * SIZE, device, SIZE / 2, SIZE / 2, 2, cudaMemcpyDeviceToHost));
    else
        succeed(cudaMemcpy(target + 1, device, SIZE, cudaMemcpyDeviceToHost));
    expect(memcmp(target + 1, source, SIZE >> has_gaps), 0);
    expect(target[0] | target[1 + (SIZE >> has_gaps)], 0);
    if (is_watched && succeed(GetWriteWatch(0, target, 3 * SIZE, written, &count, &(ULONG){0})))
        expect(count, SIZE / PAGE + 1);
    return finish_tests();
}
