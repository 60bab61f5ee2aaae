/*
 * Large copies where staging could show. Each case but held_stream passes with the layer off too.
 *
 * Usage: copy_hazards CASE
 */

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "cuda.h"
#include "cuda_runtime_api.h"
#include "test.h"

#define BYTES ((size_t)6 << 20)
#define PAGE 4096
#define MANY_CONTEXTS 10

static unsigned char *host, *device;

static bool is_all(const unsigned char *bytes, int value)
{
    return bytes[0] == value && !memcmp(bytes, bytes + 1, BYTES - 1);
}

static void upload(const void *from)
{
    succeed(cudaMemcpy(device, from, BYTES, cudaMemcpyHostToDevice));
}

static void expect_download(unsigned char *to, int value)
{
    succeed(cudaMemcpy(to, device, BYTES, cudaMemcpyDeviceToHost));
    ok(is_all(to, value), "the bytes are not all %d", value);
}

static void go_round(unsigned char *memory, int value)
{
    upload(memset(memory, value, BYTES));
    expect_download(memset(memory, 0, BYTES), value);
}

static cudaStream_t new_stream(unsigned int flags)
{
    cudaStream_t stream;

    succeed(cudaStreamCreateWithFlags(&stream, flags));
    return stream;
}

static void *commit(DWORD flags)
{
    return VirtualAlloc(NULL, BYTES, MEM_RESERVE | MEM_COMMIT | flags, PAGE_READWRITE);
}

#define SHOW(call) (printf("%s gave %d", #call, (int)(call)), printf(", and left %d\n", cudaGetLastError()))

static void bad_arguments(void)
{
    size_t row = BYTES / 8;
    cudaMemcpy3DParms low = {
        .srcPtr = {host, row, row, 3}, .dstPtr = {device, row, row, 4}, {row, 4, 2}, cudaMemcpyHostToDevice};

    succeed(cudaMemsetAsync(device, 1, BYTES, NULL));
    memset(host, 2, BYTES);
    SHOW(cudaMemcpy(device + 1, host, BYTES, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(host, device + 1, BYTES, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy(NULL, host, BYTES, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(device, NULL, BYTES, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(NULL, device, BYTES, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpy2D(device, row - 1, host, row, row, 8, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy2D(device, row, host, row - 1, row, 8, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy2D(device, row + 1, host, row, row, 8, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy3D(&low));
    SHOW(cuMemcpyHtoD_v2((uintptr_t)device, host, SIZE_MAX));
    ok(is_all(host, 2), "a refused copy has written the host's memory");
    succeed(cuMemHostRegister_v2(host, BYTES, 0));
    expect_download(host, 1);
}

static void write_late(void *unused)
{
    Sleep(100);
    memset(host, 3, BYTES);
}

/* The legacy stream waits for a blocking one. */
static void late_source(void)
{
    succeed(cudaLaunchHostFunc(new_stream(0), write_late, NULL));
    upload(host);
    expect_download(commit(0), 3);
}

static HANDLE gate;

static void wait_at_gate(void *unused)
{
    expect(WaitForSingleObject(gate, 20000), WAIT_OBJECT_0);
}

/* A per-thread stream does not. */
static void copy_behind_or_beside_gate(int is_behind)
{
    cudaStream_t stream = is_behind ? new_stream(0) : NULL;
    unsigned char *memory;

    succeed(cudaMalloc((void **)&memory, BYTES));
    if (is_behind) succeed(cudaLaunchHostFunc(stream, wait_at_gate, NULL));
    Sleep(is_behind ? 0 : 200);
    succeed(cudaMemcpyAsync_ptsz(commit(0), memory, BYTES, cudaMemcpyDeviceToHost, stream));
    SetEvent(gate);
}

static void held_stream(void)
{
    gate = CreateEventA(NULL, TRUE, FALSE, NULL);
    run_threads(2, copy_behind_or_beside_gate);
}

/* The driver has room for this much, and returns. */
static void upload_behind_gate(void)
{
    cudaStream_t stream = new_stream(0);

    gate = CreateEventA(NULL, TRUE, FALSE, NULL);
    go_round(host, 1);
    succeed(cudaLaunchHostFunc(stream, wait_at_gate, NULL));
    succeed(cudaMemcpyAsync(device, memset(host, 2, BYTES), 2 << 20, cudaMemcpyHostToDevice, stream));
    memset(host, 3, BYTES);
    SetEvent(gate);
    succeed(cudaMemcpy(host, device, BYTES, cudaMemcpyDeviceToHost));
    ok(host[0] == 2 && host[(2 << 20) - 1] == 2 && host[2 << 20] == 1, "the upload has other bytes");
}

static void large_upload_behind_work(void)
{
    cudaStream_t stream = new_stream(0);
    size_t size = 16 << 20;

    succeed(cudaMalloc((void **)&device, size));
    succeed(cudaLaunchHostFunc(stream, write_late, NULL));
    succeed(cudaMemcpyAsync(device, allocate(size), size, cudaMemcpyHostToDevice, stream));
    ok(is_all(host, 3), "the upload has returned before the stream's earlier work");
}

static void exit_thread(void)
{
    go_round(host, 1);
    ExitThread(5);
}

/* No thread lives long, yet the program always has one. */
static DWORD WINAPI hand_over(void *left)
{
    if (!left) ExitProcess(5);
    CloseHandle(CreateThread(NULL, 0, hand_over, (char *)left - 1, 0, NULL));
    return 0;
}

static void exit_after_relay(void)
{
    go_round(host, 1);
    ExitThread(hand_over((void *)40));
}

static void capture(void)
{
    cudaStream_t captured = new_stream(cudaStreamNonBlocking), other = new_stream(cudaStreamNonBlocking);
    cudaGraph_t graph;
    size_t nodes = 0;

    succeed(cudaStreamBeginCapture(captured, cudaStreamCaptureModeGlobal));
    succeed(cudaMemcpyAsync(device, memset(commit(0), 5, BYTES), BYTES, cudaMemcpyHostToDevice, captured));
    succeed(cudaMemcpyAsync(device, memset(host, 4, BYTES), BYTES, cudaMemcpyHostToDevice, other));
    succeed(cudaStreamEndCapture(captured, &graph));
    succeed(cudaGraphGetNodes(graph, NULL, &nodes));
    expect(nodes, 1);
    succeed(cudaStreamSynchronize(other));
    expect_download(commit(0), 4);
}

static void resets(void)
{
    for (int i = 1; i <= MANY_CONTEXTS; i++)
    {
        go_round(host, i);
        succeed(cudaDeviceReset());
        succeed(cudaMalloc((void **)&device, BYTES));
    }
}

static void growing(void)
{
    static const size_t mebibytes[] = {2, 9, 70, 2};

    for (size_t i = 0; i < ARRAY_SIZE(mebibytes); i++)
    {
        size_t size = mebibytes[i] << 20;
        size_t *words = allocate(2 * size);

        for (size_t word = 0; word < size / sizeof(*words); word++)
            words[word] = word + i;
        succeed(cudaMalloc((void **)&device, size));
        succeed(cudaMemcpy(device, words, size, cudaMemcpyHostToDevice));
        succeed(cudaMemcpy((char *)words + size, device, size, cudaMemcpyDeviceToHost));
        ok(!memcmp(words, (char *)words + size, size), "%d MiB came back changed", (int)mebibytes[i]);
        free(words);
    }
}

/* Two get no buffers, until others have ended. */
static void contexts(void)
{
    CUcontext all[MANY_CONTEXTS];
    unsigned char *memory[MANY_CONTEXTS];

    for (int i = 0; i < MANY_CONTEXTS; i++)
    {
        succeed(cuCtxCreate_v2(&all[i], 0, 0));
        succeed(cudaMalloc((void **)&device, BYTES));
        upload(memset(host, i, BYTES));
        memory[i] = device;
    }
    for (int i = 0; i < MANY_CONTEXTS; i++)
    {
        succeed(cuCtxSetCurrent(all[i]));
        device = memory[i];
        expect_download(host, i);
        succeed(cuCtxDestroy_v2(all[i]));
    }
}

static atomic_int faults;
static DWORD main_thread;

static LONG CALLBACK mend_fault(EXCEPTION_POINTERS *exception)
{
    const EXCEPTION_RECORD *record = exception->ExceptionRecord;

    if (record->ExceptionCode != STATUS_GUARD_PAGE_VIOLATION && record->ExceptionCode != STATUS_ACCESS_VIOLATION)
        return EXCEPTION_CONTINUE_SEARCH;
    if (main_thread) expect(GetCurrentThreadId(), main_thread);
    faults++;
    VirtualAlloc((void *)record->ExceptionInformation[1], 1, MEM_COMMIT, PAGE_READWRITE);
    return EXCEPTION_CONTINUE_EXECUTION;
}

static void protected_pages(void)
{
    static const DWORD protections[] = {PAGE_READWRITE | PAGE_GUARD, PAGE_NOACCESS, PAGE_READONLY};
    unsigned char *last = host + BYTES - PAGE;
    DWORD before;

    main_thread = GetCurrentThreadId();
    AddVectoredExceptionHandler(TRUE, mend_fault);
    for (int i = 0; i < (int)ARRAY_SIZE(protections); i++)
    {
        faults = 0;
        memset(host, i + 1, BYTES);
        VirtualProtect(last, PAGE, protections[i], &before);
        upload(host);
        expect(faults, protections[i] != PAGE_READONLY);
        faults = 0;
        VirtualProtect(last, PAGE, protections[i], &before);
        expect_download(host, i + 1);
        expect(faults, 1);
    }
    VirtualFree(last, PAGE, MEM_DECOMMIT);
    expect_download(host, ARRAY_SIZE(protections));
    expect(faults, 2);
}

/* An upload may return before its bytes have left, and the next one is on a stream that does not wait for that. */
static void copy_small_ones(int rounds, DWORD pause)
{
    const size_t size = 300000;
    cudaStream_t streams[2] = {new_stream(cudaStreamNonBlocking), new_stream(cudaStreamNonBlocking)};

    for (int round = 0; round < rounds; round++)
    {
        for (int i = 0; i < 4; i++)
        {
            unsigned char *here = host + i * size, *there = device + i % 2 * size;

            here[0] = here[size - 1] = i < 2 ? round + i : 0;
            if (pause) Sleep(pause);
            succeed(
                cudaMemcpyAsync(i < 2 ? there : here, i < 2 ? here : there, size, cudaMemcpyDefault, streams[i % 2]));
            ok(here[0] == (unsigned char)(round + i % 2) && here[size - 1] == here[0], "round %d has other bytes",
               round);
        }
    }
}

/* At its end, one goes to a guarded page. */
static void close_series(void)
{
    unsigned char *guarded = commit(0);
    DWORD before;

    main_thread = GetCurrentThreadId();
    AddVectoredExceptionHandler(TRUE, mend_fault);
    VirtualProtect(guarded + BYTES - PAGE, PAGE, PAGE_READWRITE | PAGE_GUARD, &before);
    copy_small_ones(100, 0);
    succeed(cudaMemcpy(guarded, device, BYTES, cudaMemcpyDeviceToHost));
    expect(faults, 1);
}

static void loose_series(void)
{
    copy_small_ones(5, 1);
}

/* As a garbage collector does that tracks writes. It aims at the time when a download is under way. */
static void copy_or_protect(int protects)
{
    static atomic_bool is_done;
    static _Atomic(unsigned char *) target;
    DWORD before;

    while (protects && !is_done)
    {
        unsigned char *memory = atomic_exchange(&target, NULL);

        Sleep(memory ? 1 : 0);
        if (memory) VirtualProtect(memory + BYTES - PAGE, PAGE, PAGE_READONLY, &before);
    }
    if (protects) return;
    succeed(cudaMalloc((void **)&device, BYTES));
    upload(memset(host, 11, BYTES));
    for (int i = 0; i < 30; i++)
    {
        unsigned char *memory = commit(0);

        target = memory;
        expect_download(memory, 11);
    }
    is_done = true;
}

static void protected_meanwhile(void)
{
    AddVectoredExceptionHandler(TRUE, mend_fault);
    run_threads(2, copy_or_protect);
}

static size_t pages_written(void *memory)
{
    static void *pages[BYTES / PAGE];
    ULONG_PTR count = ARRAY_SIZE(pages);
    DWORD page_size;

    succeed(GetWriteWatch(WRITE_WATCH_FLAG_RESET, memory, BYTES, pages, &count, &page_size));
    return count;
}

static void write_watch(void)
{
    unsigned char *watched = memset(commit(MEM_WRITE_WATCH), 6, BYTES);

    pages_written(watched);
    upload(watched);
    expect(pages_written(watched), 0);
    expect_download(watched, 6);
    expect(pages_written(watched), BYTES / PAGE);
}

static void kinds_of_memory(void)
{
    static unsigned char in_image[BYTES];
    void *(*allocate_on_linux)(size_t) = find_export(load_library("cufftw64"), "fftw_malloc");
    HANDLE section = CreateFileMappingA(INVALID_HANDLE_VALUE, NULL, PAGE_READWRITE, 0, BYTES, NULL);

    SetLastError(1234);
    go_round(in_image, 7);
    expect(GetLastError(), 1234);
    go_round(MapViewOfFile(section, FILE_MAP_WRITE, 0, 0, 0), 8);
    go_round(allocate_on_linux(BYTES), 9);
}

static uint64_t processor_milliseconds(void)
{
    uint64_t unused, kernel, user;

    GetProcessTimes(GetCurrentProcess(), (FILETIME *)&unused, (FILETIME *)&unused, (FILETIME *)&kernel,
                    (FILETIME *)&user);
    return (kernel + user) / 10000;
}

/* One thread that did not sleep would use all of that time. */
static void idleness(void)
{
    uint64_t used;

    go_round(host, 9);
    Sleep(200);
    used = processor_milliseconds();
    Sleep(600);
    used = processor_milliseconds() - used;
    ok(used < 150, "the idle process used %d ms", (int)used);
}

static DWORD WINAPI copy_for_ever(void *progress)
{
    void *memory = commit(0);

    for (cudaMalloc(&(void *){0}, 1);; ReleaseSemaphore(progress, 1, NULL))
        cudaMemcpy(memory, device, BYTES, cudaMemcpyDeviceToHost);
    return 0;
}

static void exit_while_copying(void)
{
    HANDLE progress = CreateSemaphoreA(NULL, 0, LONG_MAX, NULL);

    CreateThread(NULL, 0, copy_for_ever, progress, 0, NULL);
    for (int i = 0; i < 5; i++)
        WaitForSingleObject(progress, INFINITE);
    Sleep(1);
    ExitProcess(42);
}

/* No thread starts while a DllMain runs. */
static void under_loader_lock(void)
{
    LONG(WINAPI * lock_loader)(ULONG, ULONG *, ULONG_PTR *) = find_export(load_library("ntdll"), "LdrLockLoaderLock");
    LONG(WINAPI * unlock_loader)(ULONG, ULONG_PTR) = find_export(load_library("ntdll"), "LdrUnlockLoaderLock");
    ULONG_PTR cookie;

    succeed(lock_loader(0, NULL, &cookie));
    go_round(host, 10);
    succeed(unlock_loader(0, cookie));
}

int main(int argc, char **argv)
{
    const struct test_case cases[] = {CASE(bad_arguments),
                                      CASE(late_source),
                                      CASE(held_stream),
                                      CASE(upload_behind_gate),
                                      CASE(large_upload_behind_work),
                                      CASE(exit_thread),
                                      CASE(exit_after_relay),
                                      CASE(capture),
                                      CASE(resets),
                                      CASE(contexts),
                                      CASE(protected_pages),
                                      CASE(write_watch),
                                      CASE(kinds_of_memory),
                                      CASE(idleness),
                                      CASE(protected_meanwhile),
                                      CASE(exit_while_copying),
                                      CASE(under_loader_lock),
                                      CASE(close_series),
                                      CASE(loose_series),
                                      CASE(growing)};

    host = commit(0);
    succeed(cuInit(0));
    succeed(cudaMalloc((void **)&device, BYTES));
    return run_named_cases(argc, argv, cases, ARRAY_SIZE(cases));
}
