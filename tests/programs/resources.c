/*
 * Arrays, pools, advice, and the settings of streams and contexts. The cpu backend must answer as a GPU does.
 */

#include <string.h>

#include "cuda.h"
#include "cuda_runtime_api.h"
#include "test.h"

#define WIDTH 5
#define HEIGHT 4
#define DEPTH 3
#define PAGES ((size_t)1 << 21)

static const cudaChannelFormatDesc one_int = {32, 0, 0, 0, cudaChannelFormatKindSigned};
static const cudaMemLocation the_device = {cudaMemLocationTypeDevice};
static int numbers[DEPTH][HEIGHT][WIDTH];
static cudaStream_t stream;

static void test_planes(void)
{
    cudaArray_t array, other;
    cudaChannelFormatDesc channels;
    cudaExtent extent;
    int read[2][WIDTH] = {0};

    succeed(cudaMallocArray(&array, &one_int, WIDTH, HEIGHT, 0));
    succeed(cudaMallocArray(&other, &one_int, 2, 8, 0));
    succeed(cudaArrayGetInfo(&channels, &extent, NULL, array));
    ok(!memcmp(&channels, &one_int, sizeof(channels)) && extent.height == HEIGHT && !extent.depth,
       "the array has changed");
    succeed(
        cudaMemcpy2DToArray(array, 0, 0, numbers, sizeof(read[0]), sizeof(read[0]), HEIGHT, cudaMemcpyHostToDevice));
    succeed(cudaMemcpy2DFromArray(read, sizeof(read[0]), array, 2 * sizeof(int), 1, 2 * sizeof(int), 2,
                                  cudaMemcpyDeviceToHost));
    ok(read[0][0] == 7 && read[1][1] == 13 && !read[0][2], "a part of the plane starts with %d", read[0][0]);
    succeed(cudaMemcpyArrayToArray(other, 0, 0, array, 3 * sizeof(int), 0, 10 * sizeof(int), cudaMemcpyDeviceToDevice));
    succeed(cudaMemcpyFromArray(read, other, sizeof(int), 0, 9 * sizeof(int), cudaMemcpyDeviceToHost));
    ok(read[0][0] == 4 && read[1][3] == 12, "a run over several rows ends with %d", read[1][3]);
    expect(cudaMemcpy2DFromArray(read, sizeof(read[0]), array, 4 * sizeof(int), 0, 2 * sizeof(int), 1,
                                 cudaMemcpyDeviceToHost),
           cudaErrorInvalidValue);
    expect(cudaMemcpyToArray(array, 0, 0, numbers, 4, cudaMemcpyDeviceToHost), cudaErrorInvalidMemcpyDirection);
    succeed(cudaFreeArray(array));
    succeed(cudaFreeArray(other));
}

static void test_volumes(void)
{
    cudaMemcpy3DParms copy = {.srcPtr = {numbers, sizeof(numbers[0][0]), WIDTH, HEIGHT},
                              .extent = {WIDTH, HEIGHT, DEPTH},
                              .kind = cudaMemcpyDefault};
    CUDA_ARRAY3D_DESCRIPTOR shape;
    cudaMipmappedArray_t levels;
    cudaArray_t level;
    int read[2] = {0};

    succeed(cudaMallocMipmappedArray(&levels, &one_int, copy.extent, 3, 0));
    succeed(cudaGetMipmappedArrayLevel(&copy.dstArray, levels, 0));
    succeed(cudaMemcpy3D(&copy));
    succeed(cudaMemcpy3D(&(cudaMemcpy3DParms){
        copy.dstArray, {3, 2, 1}, .dstPtr = {read, sizeof(int), 1, 1}, {1, 1, 2}, cudaMemcpyDeviceToHost}));
    ok(read[0] == 33 && read[1] == 53, "a column through the volume has %d and %d", read[0], read[1]);
    succeed(cudaGetMipmappedArrayLevel(&level, levels, 1));
    succeed(cuArray3DGetDescriptor_v2(&shape, (CUarray)level));
    ok(shape.Width == 2 && shape.Height == 2 && shape.Depth == 1 && shape.Format == CU_AD_FORMAT_SIGNED_INT32,
       "the second level is %zu wide", shape.Width);
    expect(cudaGetMipmappedArrayLevel(&level, levels, 3), cudaErrorInvalidValue);
    succeed(cudaFreeMipmappedArray(levels));
}

static uint64_t pool_value(CUmemoryPool pool, CUmemPool_attribute attribute)
{
    uint64_t value = 0;

    succeed(cuStreamSynchronize(stream));
    succeed(cuMemPoolGetAttribute(pool, attribute, &value));
    return value;
}

static void test_pools(void)
{
    CUmemoryPool pool, initial, found;
    CUdeviceptr memory;

    succeed(cuDeviceGetDefaultMemPool(&initial, 0));
    expect(cuMemPoolDestroy(initial), CUDA_ERROR_INVALID_VALUE);
    succeed(cuMemPoolCreate(
        &pool, &(CUmemPoolProps){CU_MEM_ALLOCATION_TYPE_PINNED, .location = {CU_MEM_LOCATION_TYPE_DEVICE}}));
    succeed(cuDeviceSetMemPool(0, pool));
    succeed(cuMemPoolSetAttribute(pool, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, &(uint64_t){4711}));
    expect(pool_value(pool, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD), 4711);
    succeed(cuMemAllocAsync(&memory, 4096, stream));
    succeed(cuPointerGetAttribute((void *)&found, CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, memory));
    ok(found == pool, "the memory is of another pool");
    expect(pool_value(pool, CU_MEMPOOL_ATTR_USED_MEM_CURRENT), 4096);
    succeed(cuMemFreeAsync(memory, stream));
    expect(pool_value(pool, CU_MEMPOOL_ATTR_USED_MEM_CURRENT), 0);
    expect(pool_value(pool, CU_MEMPOOL_ATTR_USED_MEM_HIGH), 4096);
    succeed(cuMemPoolDestroy(pool));
    succeed(cuDeviceGetMemPool(&found, 0));
    ok(found == initial, "a destroyed pool stays current");
}

static int range_value(const char *memory, size_t size, cudaMemRangeAttribute attribute)
{
    int value = 99;

    succeed(cudaMemRangeGetAttribute(&value, sizeof(value), attribute, memory, size));
    return value;
}

static void test_advice(void)
{
    char *memory;

    succeed(cudaMallocManaged((void **)&memory, 2 * PAGES, cudaMemAttachGlobal));
    succeed(cudaMemAdvise(memory, PAGES, cudaMemAdviseSetReadMostly, the_device));
    expect(range_value(memory, PAGES, cudaMemRangeAttributeReadMostly), 1);
    expect(range_value(memory, 2 * PAGES, cudaMemRangeAttributeReadMostly), 0);
    expect(range_value(memory, PAGES, cudaMemRangeAttributePreferredLocation), -2);
    succeed(cuMemAdvise((uintptr_t)memory, PAGES, CU_MEM_ADVISE_SET_PREFERRED_LOCATION, -1));
    expect(range_value(memory, PAGES, cudaMemRangeAttributePreferredLocation), -1);
    succeed(cudaMemPrefetchAsync(memory + PAGES, PAGES, the_device, 0, stream));
    succeed(cudaStreamAttachMemAsync(stream, memory, 0, cudaMemAttachSingle));
    succeed(cudaStreamSynchronize(stream));
    expect(range_value(memory + PAGES, PAGES, cudaMemRangeAttributeLastPrefetchLocation), 0);
    succeed(cudaFree(memory));
}

static void test_values_and_batches(void)
{
    const int in_stream_order[8] = {1};
    CUdeviceptr memory, from[2], to[2];
    uint32_t read[4] = {0};

    succeed(cuMemAlloc_v2(&memory, sizeof(read)));
    succeed(cuStreamWriteValue32_v2(stream, memory, 0xfffffff0, 0));
    succeed(cuStreamWriteValue32_v2(stream, memory + 4, 5, 0));
    succeed(cuStreamWaitValue32_v2(stream, memory + 4, 0xfffffff0, 0)); /* the comparison wraps around */
    succeed(cuStreamWaitValue64_v2(stream, memory, 0x5fffffff0, 1));
    from[0] = memory + 4, from[1] = memory, to[0] = memory + 8, to[1] = memory + 12;
    succeed(cuMemcpyBatchAsync_v2(to, from, (size_t[]){4, 4}, 2, (void *)in_stream_order, &(size_t){0}, 1, stream));
    succeed(cuStreamSynchronize(stream));
    succeed(cudaMemcpyPeer((void *)(uintptr_t)memory, 0, (void *)(uintptr_t)(memory + 8), 0, 4));
    succeed(cuMemcpyDtoH_v2(read, memory, sizeof(read)));
    ok(read[0] == 5 && read[2] == 5 && read[3] == 0xfffffff0, "the values are %x, %x and %x", read[0], read[2],
       read[3]);
    succeed(cuMemFree_v2(memory));
}

static void test_settings(void)
{
    unsigned long long ids[2];
    CUcontext context, of_stream;
    int policy[16] = {3}, device = 9;
    cudaStream_t other;
    cudaFuncCache cache;
    char bus[16];
    size_t limit;

    succeed(cuCtxGetCurrent(&context));
    succeed(cuStreamGetCtx(stream, &of_stream));
    ok(context == of_stream, "the stream is of another context");
    succeed(cudaStreamCreate(&other));
    succeed(cudaStreamGetId(stream, &ids[0]));
    succeed(cudaStreamGetId(other, &ids[1]));
    ok(ids[0] != ids[1], "two streams have the id %llu", ids[0]);
    succeed(cuStreamSetAttribute(other, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, (void *)policy));
    succeed(cudaStreamCopyAttributes(stream, other));
    policy[0] = 0;
    succeed(cuStreamGetAttribute(stream, CU_STREAM_ATTRIBUTE_SYNCHRONIZATION_POLICY, (void *)policy));
    expect(policy[0], 3);
    succeed(cuStreamDestroy(other));

    succeed(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20));
    succeed(cuCtxGetLimit(&limit, CU_LIMIT_MALLOC_HEAP_SIZE));
    expect(limit, 16 << 20);
    succeed(cudaDeviceSetCacheConfig(cudaFuncCachePreferL1));
    succeed(cudaDeviceGetCacheConfig(&cache));
    expect(cache, cudaFuncCachePreferL1);
    succeed(cudaDeviceGetPCIBusId(bus, sizeof(bus), 0));
    succeed(cudaDeviceGetByPCIBusId(&device, bus));
    expect(device, 0);
    expect(cudaDeviceEnablePeerAccess(0, 0), cudaErrorPeerAccessUnsupported);
    succeed(cudaProfilerStart());
}

int main(void)
{
    for (int i = 0; i < DEPTH * HEIGHT * WIDTH; i++)
        numbers[i / WIDTH / HEIGHT][i / WIDTH % HEIGHT][i % WIDTH] = i;
    succeed(cudaStreamCreate(&stream));
    test_planes();
    test_volumes();
    test_pools();
    test_advice();
    test_values_and_batches();
    test_settings();
    return finish_tests();
}
