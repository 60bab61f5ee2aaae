/*
 * Downloads into blocks that are allocated and freed again and again. Each new block must be as Wine's own would be.
 *
 * Usage: freed_results CASE
 */

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <cuda_runtime_api.h>

#include "test.h"

#define SIZE ((size_t)3 << 20)
#define PAGE 4096
#define ROUNDS 6
#define THREADS 4

static unsigned char *device;

/* Programs count on the zeros of a large new block, though C does not promise them. */
static void *(*volatile new_block)(size_t size) = malloc;

static bool is_all(const unsigned char *bytes, size_t size, int value)
{
    return bytes[0] == value && !memcmp(bytes, bytes + 1, size - 1);
}

static unsigned char *download(unsigned char *block, size_t size)
{
    if (succeed(cudaMemcpy(block, device, size, cudaMemcpyDeviceToHost))) expect(is_all(block, size, 7), true);
    return block;
}

/* Leaves a block kept. */
static void *go_round(HANDLE heap, size_t size)
{
    void *block = NULL;

    for (int round = 0; round < ROUNDS; round++)
        succeed(!HeapFree(heap, 0, block = download(HeapAlloc(heap, 0, size), size)));
    return block;
}

static void expect_new_block(HANDLE heap, DWORD flags, size_t size)
{
    unsigned char *block = HeapAlloc(heap, flags, size);

    ok(is_all(block, size, 0), "a new block holds more than zeros");
    expect(HeapSize(heap, 0, memset(block, 1, size)), size);
    succeed(!HeapValidate(heap, 0, NULL));
}

static void by_malloc(void)
{
    for (int round = 0; round < ROUNDS; round++)
        free(download(new_block(SIZE), SIZE));
    for (int block = 0; block < 3; block++)
        expect(is_all(new_block(SIZE), SIZE, 0), true);
}

static void aligned(void)
{
    for (int round = 0; round < ROUNDS; round++)
        _aligned_free(download(_aligned_malloc(SIZE, 64), SIZE));
    expect(is_all(_aligned_malloc(SIZE, 64), SIZE, 0), true);
}

/* Such a block may hold old bytes, as on Windows, unless zeros are asked for. */
static void small_blocks(void)
{
    by_malloc();
    go_round(GetProcessHeap(), 200000);
    go_round(GetProcessHeap(), 900000);
    expect_new_block(GetProcessHeap(), HEAP_ZERO_MEMORY, 200000);
    expect_new_block(GetProcessHeap(), HEAP_ZERO_MEMORY, 900000);
}

static void shrinking(void)
{
    for (size_t size = SIZE; size > SIZE - (size_t)20 * PAGE; size -= PAGE)
        free(download(new_block(size), size));
    for (size_t size = SIZE; size > SIZE - (size_t)20 * PAGE; size -= PAGE)
        expect(is_all(new_block(size), size, 0), true);
}

static void part_of_block(void)
{
    for (int round = 0; round < ROUNDS; round++)
    {
        unsigned char *block = new_block(2 * SIZE);

        expect(block[2 * SIZE - 1]++, 0);
        free(download(block, SIZE));
    }
}

static void partly_touched(void)
{
    for (int round = 0; round < ROUNDS; round++)
    {
        unsigned char *block = new_block(SIZE);

        block[SIZE / 4] = 1;
        free(download(block, SIZE));
    }
}

static void read_only_at_end(void)
{
    unsigned char *block;
    DWORD before;

    go_round(GetProcessHeap(), SIZE);
    block = download(HeapAlloc(GetProcessHeap(), 0, SIZE), SIZE);
    VirtualProtect(block + PAGE, SIZE - PAGE, PAGE_READONLY, &before);
    HeapFree(GetProcessHeap(), 0, block);
    go_round(GetProcessHeap(), SIZE);
}

/* The second heap tends to get the first one's handle, and its block the kept one's address. */
static void destroyed_heap(void)
{
    HANDLE heap = HeapCreate(0, 0, 0);
    unsigned char *other;

    go_round(heap, SIZE);
    HeapDestroy(heap);
    other = memset(HeapAlloc(heap = HeapCreate(0, 0, 0), 0, SIZE + 1), 2, SIZE + 1);
    expect_new_block(heap, 0, SIZE);
    expect(is_all(other, SIZE + 1, 2), true);
}

static void other_heap(void)
{
    go_round(HeapCreate(0, 0, 0), SIZE);
    expect_new_block(GetProcessHeap(), 0, SIZE);
}

/* Each fifth download fails, if the driver is told so. */
static void failing(void)
{
    for (int round = 0; round < ROUNDS; round++)
    {
        unsigned char *block = new_block(SIZE);

        expect(is_all(block, SIZE, cudaMemcpy(block, device, SIZE, cudaMemcpyDeviceToHost) ? 0 : 7), true);
        free(block);
    }
}

static void mix_sizes(int index)
{
    uint64_t random = index + 1;

    for (int round = 0; round < 10 * ROUNDS; round++)
    {
        size_t size = SIZE - SIZE / 8 * random_below(&random, 4);
        unsigned char *block = new_block(size);

        if (!random_below(&random, 4)) expect(is_all(block, size, 0), true);
        free(download(block, size));
    }
}

static void threads(void)
{
    run_threads(THREADS, mix_sizes);
}

int main(int argc, char **argv)
{
    const struct test_case cases[] = {CASE(by_malloc),        CASE(aligned),        CASE(small_blocks),
                                      CASE(shrinking),        CASE(part_of_block),  CASE(partly_touched),
                                      CASE(read_only_at_end), CASE(destroyed_heap), CASE(other_heap),
                                      CASE(failing),          CASE(threads)};

    succeed(cudaMalloc((void **)&device, SIZE));
    succeed(cudaMemsetAsync(device, 7, SIZE, NULL));
    return run_named_cases(argc, argv, cases, ARRAY_SIZE(cases));
}
