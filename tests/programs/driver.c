/*
 * The driver's contexts and memory, and cuFFT on top of them, on either backend.
 */

#include <string.h>

#include "cuda.h"
#include "cufft.h"
#include "test.h"

#define POINTS 16

static CUcontext current_context(void)
{
    CUcontext context = NULL;

    succeed(cuCtxGetCurrent(&context));
    return context;
}

static void test_start(void)
{
    const char *text = NULL;
    char name[8];
    CUdeviceptr memory;
    CUdevice device;
    int count;

    expect(cuDeviceGetCount(&count), CUDA_ERROR_NOT_INITIALIZED);
    expect(cuDeviceGetCount(&count), CUDA_ERROR_NOT_INITIALIZED);
    succeed(cuInit(0));
    succeed(cuDeviceGetCount(&count));
    expect(cuDeviceGet(&device, count), CUDA_ERROR_INVALID_DEVICE);
    memset(name, '#', sizeof(name));
    succeed(cuDeviceGetName(name, 4, 0));
    expect(name[4], '#');
    expect(cuMemAlloc_v2(&memory, 16), CUDA_ERROR_INVALID_CONTEXT);
    succeed(cuGetErrorName(CUDA_ERROR_NOT_READY, &text));
    ok(text && !strcmp(text, "CUDA_ERROR_NOT_READY"), "the name is %s", text);
}

static void test_context_stack(void)
{
    unsigned long long ids[2];
    CUcontext own, primary, popped;
    unsigned int flags;
    CUdeviceptr memory;
    int is_active;

    succeed(cuDevicePrimaryCtxRetain(&primary, 0));
    ok(!current_context(), "retaining a context made it current");
    succeed(cuCtxCreate_v2(&own, CU_CTX_SCHED_YIELD, 0));
    ok(current_context() == own, "the new context is not current");
    succeed(cuCtxGetFlags(&flags));
    expect(flags & ~CU_CTX_MAP_HOST, CU_CTX_SCHED_YIELD);
    succeed(cuMemAlloc_v2(&memory, 16));

    succeed(cuCtxPushCurrent_v2(primary));
    succeed(cuCtxGetId(NULL, &ids[0]));
    succeed(cuCtxGetId(own, &ids[1]));
    ok(ids[0] != ids[1], "both contexts have the id %llu", ids[0]);
    succeed(cuCtxDestroy_v2(own));
    expect(cuMemGetAddressRange_v2(&memory, NULL, memory), CUDA_ERROR_NOT_FOUND);
    succeed(cuCtxPopCurrent_v2(&popped));
    ok(popped == primary, "another context was popped");
    succeed(cuCtxSetCurrent(NULL));
    expect(cuCtxPopCurrent_v2(&popped), CUDA_ERROR_INVALID_CONTEXT);

    succeed(cuDevicePrimaryCtxRelease_v2(0));
    succeed(cuDevicePrimaryCtxGetState(0, &flags, &is_active));
    expect(is_active, false);
}

static void test_memory(void)
{
    unsigned int words[64], managed[2] = {~0U, ~0U};
    CUDA_MEMCPY2D rows = {.srcMemoryType = CU_MEMORYTYPE_DEVICE,
                          .dstMemoryType = CU_MEMORYTYPE_HOST,
                          .dstHost = words,
                          .dstPitch = 32,
                          .WidthInBytes = 32,
                          .Height = 8};
    CUdeviceptr memory, base;
    CUcontext context, owner;
    size_t size;

    succeed(cuCtxCreate_v4(&context, NULL, 0, 0));
    expect(cuMemAlloc_v2(&memory, 0), CUDA_ERROR_INVALID_VALUE);
    succeed(cuMemAllocPitch_v2(&memory, &rows.srcPitch, 32, 8, 4));
    succeed(cuMemGetAddressRange_v2(&base, &size, memory + 100));
    expect(base, memory);
    expect(size, rows.srcPitch * 8);
    succeed(cuPointerGetAttribute(&owner, CU_POINTER_ATTRIBUTE_CONTEXT, memory));
    ok(owner == context, "the memory has another context");
    succeed(cuPointerGetAttribute(managed, CU_POINTER_ATTRIBUTE_IS_MANAGED, memory));
    expect(managed[0], 0);
    expect(managed[1], ~0U);
    expect(cuPointerGetAttribute(&owner, CU_POINTER_ATTRIBUTE_CONTEXT, (uintptr_t)words), CUDA_ERROR_INVALID_VALUE);

    succeed(cuMemsetD2D32_v2(memory, rows.srcPitch, 0x11223344, 8, 8));
    succeed(cuMemsetD16_v2(memory + rows.srcPitch, 0x5566, 3));
    expect(cuMemsetD32_v2(memory + 2, 0, 1), CUDA_ERROR_INVALID_VALUE);
    rows.srcDevice = memory;
    succeed(cuMemcpy2D_v2(&rows));
    for (int i = 0; i < 64; i++)
        expect(words[i], i == 8 ? 0x55665566 : i == 9 ? 0x11225566 : 0x11223344);
    succeed(cuMemFree_v2(memory));
    succeed(cuCtxDestroy_v2(context));
}

/* Each cuFFT call must leave the thread in its own context. */
static void transform_in_own_context(int index)
{
    cufftComplex data[POINTS] = {{(float)index + 1, 0}};
    CUdeviceptr memory;
    CUcontext context;
    cufftHandle plan;

    succeed(cuCtxCreate_v2(&context, 0, 0));
    succeed(cuMemAlloc_v2(&memory, sizeof(data)));
    succeed(cuMemcpyHtoD_v2(memory, data, sizeof(data)));
    succeed(cufftPlan1d(&plan, POINTS, CUFFT_C2C, 1));
    ok(current_context() == context, "planning changed the context");
    succeed(cufftExecC2C(plan, (void *)(uintptr_t)memory, (void *)(uintptr_t)memory, CUFFT_FORWARD));
    ok(current_context() == context, "the transform changed the context");
    succeed(cuMemcpyDtoH_v2(data, memory, sizeof(data)));
    expect((int)data[POINTS - 1].x, index + 1);
    succeed(cufftDestroy(plan));
    ok(current_context() == context, "destroying the plan changed the context");
    succeed(cuCtxDestroy_v2(context));
}

int main(void)
{
    test_start();
    test_context_stack();
    test_memory();
    run_threads(2, transform_in_own_context);
    return finish_tests();
}
