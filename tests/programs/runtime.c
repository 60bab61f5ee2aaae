/*
 * The runtime's devices, errors, memory, streams and events, on either backend.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cuda_runtime_api.h"
#include "test.h"

#define CANARY 0xab

#if CUDA_RELEASE < 13000
#define cudaGetDeviceProperties cudaGetDeviceProperties_v2
#endif

static unsigned char pattern[4096], copy[sizeof(pattern)];

static bool is_filled(const unsigned char *bytes, size_t size, int value)
{
    return bytes[0] == value && !memcmp(bytes, bytes + 1, size - 1);
}

static void test_properties(void)
{
    struct
    {
        cudaDeviceProp value;
        unsigned char behind[64];
    } guarded;
    cudaDeviceProp *prop = memset(&guarded, CANARY, sizeof(guarded));
    size_t free_bytes, total;
    int value;

    succeed(cudaGetDeviceProperties(prop, 0));
    ok(is_filled(guarded.behind, sizeof(guarded.behind), CANARY), "bytes behind the struct were written");
    succeed(cudaDeviceGetAttribute(&value, cudaDevAttrMultiProcessorCount, 0));
    expect(prop->multiProcessorCount, value);
    expect(prop->warpSize, 32);
    expect(prop->maxThreadsDim[2], 64);
    succeed(cudaMemGetInfo(&free_bytes, &total));
    expect(prop->totalGlobalMem, total);
    ok(free_bytes && free_bytes <= total, "%zu of %zu bytes are free", free_bytes, total);

    /* For comparison with the native runtime's struct. Linux leaves the LUID undefined. */
    printf("%s", prop->name);
    for (const int *field = (int *)&prop->totalGlobalMem; field < prop->reserved; field++)
        printf(" %d", *field);
    printf(" %08x\n", hash_bytes(0, &prop->uuid, sizeof(prop->uuid)));
}

static void test_devices(void)
{
    cudaDeviceProp prop;
    unsigned int flags;
    int count = 0, value = -1;

    succeed(cudaGetDeviceCount(&count));
    ok(count > 0, "there are %d devices", count);
    succeed(cudaSetDeviceFlags(cudaDeviceScheduleYield));
    succeed(cudaSetDevice(0));
    succeed(cudaGetDeviceFlags(&flags));
    expect(flags, cudaDeviceScheduleYield | cudaDeviceMapHost);
    succeed(cudaGetDevice(&value));
    expect(value, 0);
    succeed(cudaRuntimeGetVersion(&value));
    expect(value / 1000, CUDA_RELEASE < 13000 ? 12 : 13);
    succeed(cudaDriverGetVersion(&value));
    ok(value >= 12000, "the driver's version is %d", value);
    expect(cudaGetDeviceProperties(&prop, count), cudaErrorInvalidDevice);
    expect(cudaGetDeviceProperties(NULL, 0), cudaErrorInvalidValue);
    expect(cudaSetDevice(count), cudaErrorInvalidDevice);
}

static void check_no_error(int index)
{
    succeed(cudaPeekAtLastError());
}

static void test_errors(void)
{
    void *memory;

    expect(cudaMalloc(&memory, (size_t)1 << 50), cudaErrorMemoryAllocation);
    succeed(cudaDeviceSynchronize());
    run_threads(1, check_no_error);
    expect(cudaPeekAtLastError(), cudaErrorMemoryAllocation);
    expect(cudaGetLastError(), cudaErrorMemoryAllocation);
    succeed(cudaGetLastError());
    ok(!strcmp(cudaGetErrorName(cudaErrorNotReady), "cudaErrorNotReady"), "the name is %s",
       cudaGetErrorName(cudaErrorNotReady));
    ok(*cudaGetErrorString(12345), "an unknown error has no text");
}

static void check_pointer(const void *pointer, cudaMemoryType type)
{
    struct
    {
#ifdef _WIN32
        cudaPointerAttributes value;
#else
        native_cudaPointerAttributes value;
#endif
        unsigned char behind[64];
    } guarded;
    cudaPointerAttributes *attributes = memset(&guarded, CANARY, sizeof(guarded));

    succeed(cudaPointerGetAttributes(attributes, pointer));
    ok(is_filled(guarded.behind, sizeof(guarded.behind), CANARY), "bytes behind the struct were written");
    expect(attributes->type, type);
    expect(attributes->devicePointer == pointer, type != cudaMemoryTypeUnregistered);
    expect(attributes->hostPointer == pointer, type != cudaMemoryTypeDevice);
}

static void test_device_memory(void)
{
    char *a, *b;

    succeed(cudaMalloc((void **)&a, 0));
    ok(!a, "no bytes lie at %p", a);
    succeed(cudaMalloc((void **)&a, sizeof(pattern)));
    succeed(cudaMallocManaged((void **)&b, sizeof(pattern), cudaMemAttachGlobal));
    expect((uintptr_t)a % 256, 0);
    check_pointer(a + 5, cudaMemoryTypeDevice);
    check_pointer(b, cudaMemoryTypeManaged);
    check_pointer(pattern, cudaMemoryTypeUnregistered);

    succeed(cudaMemcpy(a, pattern, sizeof(pattern), cudaMemcpyHostToDevice));
    succeed(cudaMemset(a + 10, 0x107, 21));
    succeed(cudaMemcpy(b, a, sizeof(pattern), cudaMemcpyDeviceToDevice));
    succeed(cudaMemcpy(copy, b, sizeof(pattern), cudaMemcpyDefault));
    ok(is_filled(copy + 10, 21, 7) && !memcmp(copy, pattern, 10) && !memcmp(copy + 31, pattern + 31, 4000),
       "the copy differs");

    expect(cudaMemcpy(a + 1, pattern, sizeof(pattern), cudaMemcpyHostToDevice), cudaErrorInvalidValue);
    expect(cudaMemcpy(NULL, a, 4, cudaMemcpyDeviceToHost), cudaErrorInvalidValue);
    expect(cudaMemcpy(copy, a, 4, 9), cudaErrorInvalidMemcpyDirection);
    expect(cudaMemset(copy, 0, 4), cudaErrorInvalidValue);
    expect(cudaFree(a + 1), cudaErrorInvalidValue);
    succeed(cudaFree(a));
    expect(cudaFree(a), cudaErrorInvalidValue);
    succeed(cudaFree(b));
    succeed(cudaFree(NULL));
}

static void test_pinned_memory(void)
{
    char *pinned, *own = allocate(1 << 16);
    unsigned int flags;
    void *mapped;

    succeed(cudaHostAlloc((void **)&pinned, 4096, cudaHostAllocMapped | cudaHostAllocPortable));
    check_pointer(pinned, cudaMemoryTypeHost);
    succeed(cudaHostGetFlags(&flags, pinned));
    expect(flags, cudaHostAllocMapped | cudaHostAllocPortable);
    succeed(cudaHostGetDevicePointer(&mapped, pinned + 8, 0));
    succeed(cudaMemset(mapped, 3, 8));
    succeed(cudaDeviceSynchronize());
    expect(pinned[15], 3);
    expect(cudaFree(pinned), cudaErrorInvalidValue);
    succeed(cudaFreeHost(pinned));

    succeed(cudaHostRegister(own, 1 << 16, cudaHostRegisterDefault));
    expect(cudaHostRegister(own + 8192, 16, cudaHostRegisterDefault), cudaErrorHostMemoryAlreadyRegistered);
    succeed(cudaHostGetDevicePointer(&mapped, own, 0));
    succeed(cudaHostUnregister(own));
    expect(cudaHostUnregister(own), cudaErrorHostMemoryNotRegistered);
    free(own);
}

static void test_pitched_memory(void)
{
    cudaMemcpy3DParms box = {.srcPtr = {pattern, 16, 16, 8},
                             .srcPos = {1, 2, 3},
                             .dstPos = {2, 1, 1},
                             .extent = {5, 4, 3},
                             .kind = cudaMemcpyHostToDevice};
    size_t pitch;
    void *rows;

    succeed(cudaMallocPitch(&rows, &pitch, 100, 7));
    ok(pitch >= 100 && pitch % 256 == 0, "the pitch is %zu", pitch);
    succeed(cudaMemcpy2D(rows, pitch, pattern, 128, 100, 7, cudaMemcpyHostToDevice));
    succeed(cudaMemset2D(rows, pitch, 9, 10, 3));
    succeed(cudaMemcpy2D(copy, 100, rows, pitch, 100, 7, cudaMemcpyDeviceToHost));
    for (int i = 0; i < 700; i++)
        expect(copy[i], i / 100 < 3 && i % 100 < 10 ? 9 : pattern[i / 100 * 128 + i % 100]);
    expect(cudaMemcpy2D(copy, 50, rows, pitch, 100, 7, cudaMemcpyDeviceToHost), cudaErrorInvalidPitchValue);
    succeed(cudaFree(rows));

    succeed(cudaMalloc3D(&box.dstPtr, (cudaExtent){8, 6, 5}));
    succeed(cudaMemset3D(box.dstPtr, 1, (cudaExtent){8, 6, 5}));
    succeed(cudaMemcpy3D(&box));
    succeed(cudaMemcpy2D(copy, 8, box.dstPtr.ptr, box.dstPtr.pitch, 8, 30, cudaMemcpyDeviceToHost));
    for (unsigned int i = 0; i < 240; i++)
    {
        unsigned int x = i % 8 - 2, y = i / 8 % 6 - 1, z = i / 48 - 1;

        expect(copy[i], x < 5 && y < 4 && z < 3 ? pattern[((z + 3) * 8 + y + 2) * 16 + x + 1] : 1);
    }
    succeed(cudaFree(box.dstPtr.ptr));
}

static void test_streams_and_events(void)
{
    cudaEvent_t start, end, untimed;
    cudaStream_t first, second;
    unsigned int flags;
    float ms = -1;
    void *memory;

    succeed(cudaStreamCreate(&first));
    succeed(cudaStreamCreateWithFlags(&second, cudaStreamNonBlocking));
    succeed(cudaStreamGetFlags(second, &flags));
    expect(flags, cudaStreamNonBlocking);
    succeed(cudaEventCreate(&start));
    succeed(cudaEventCreate(&end));
    succeed(cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming));
    expect(cudaEventElapsedTime(&ms, start, end), cudaErrorInvalidResourceHandle);

    memset(copy, 0, sizeof(copy));
    succeed(cudaEventRecord(start, first));
    succeed(cudaMallocAsync(&memory, sizeof(pattern), first));
    succeed(cudaMemcpyAsync(memory, pattern, sizeof(pattern), cudaMemcpyHostToDevice, first));
    succeed(cudaMemsetAsync(memory, 5, 8, first));
    succeed(cudaEventRecord(untimed, first));
    succeed(cudaStreamWaitEvent(second, untimed, 0));
    succeed(cudaMemcpyAsync(copy, memory, sizeof(pattern), cudaMemcpyDeviceToHost, second));
    succeed(cudaFreeAsync(memory, second));
    succeed(cudaEventRecord(end, second));
    succeed(cudaEventSynchronize(end));
    succeed(cudaStreamQuery(second));
    ok(is_filled(copy, 8, 5) && !memcmp(copy + 8, pattern + 8, sizeof(pattern) - 8), "the copy differs");
    succeed(cudaEventElapsedTime(&ms, start, end));
    ok(ms > 0, "%g ms went by", ms);
    expect(cudaEventElapsedTime(&ms, start, untimed), cudaErrorInvalidResourceHandle);

    succeed(cudaEventDestroy(start));
    succeed(cudaEventDestroy(end));
    succeed(cudaEventDestroy(untimed));
    succeed(cudaStreamDestroy(first));
    succeed(cudaStreamDestroy(second));
}

static void test_reset(void)
{
    void *memory;

    succeed(cudaMalloc(&memory, 1 << 20));
    succeed(cudaDeviceReset());
    check_pointer(memory, cudaMemoryTypeUnregistered);
#if CUDA_RELEASE < 13000
    succeed(cudaThreadSynchronize());
    succeed(cudaThreadExit());
#endif
}

int main(void)
{
    uint64_t random = 1;

    for (size_t i = 0; i < sizeof(pattern); i++)
        pattern[i] = random_below(&random, 256);
    test_devices();
    test_properties();
    test_errors();
    test_device_memory();
    test_pinned_memory();
    test_pitched_memory();
    test_streams_and_events();
    test_reset();
    return finish_tests();
}
