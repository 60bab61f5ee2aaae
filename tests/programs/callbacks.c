/*
 * Host callbacks run once for each firing, in order, on a thread where Windows code works.
 *
 * Usage: callbacks [graphs] [whole] [gpu] [exit-thread]
 */

#include <windows.h>

#include <psapi.h>
#include <string.h>

#include "cuda.h"
#include "cuda_runtime_api.h"
#include "test.h"

#define QUEUED 200

static cudaStream_t stream;
static DWORD main_thread, queuing_thread, slot;
static volatile LONG fired;

/* A thread that Wine did not create has the identity of the one that started it. */
static void check_thread(void)
{
    DWORD id = GetCurrentThreadId();
    HANDLE thread = OpenThread(SYNCHRONIZE, FALSE, id);
    ULONG_PTR low, high;

    GetCurrentThreadStackLimits(&low, &high);
    ok(id != main_thread && id != queuing_thread, "the callback has the identity of another thread");
    ok((ULONG_PTR)&id > low && (ULONG_PTR)&id < high, "the callback is off its thread's stack");
    expect(WaitForSingleObject(thread, 0), WAIT_TIMEOUT);
    CloseHandle(thread);
    ok(TlsGetValue(slot) != &main_thread, "the callback sees the main thread's storage");
    ok(TlsSetValue(slot, &id) && TlsGetValue(slot) == &id, "thread-local storage does not work");
}

static void fire_in_turn(void *turn)
{
    check_thread();
    expect(InterlockedIncrement(&fired) - 1, (intptr_t)turn);
}

static void fire_for_runtime(cudaStream_t on_stream, cudaError_t status, void *turn)
{
    ok(on_stream == stream && !status, "the callback got stream %p and status %d", (void *)on_stream, status);
    fire_in_turn(turn);
}

static void fire_for_driver(CUstream on_stream, CUresult status, void *turn)
{
    fire_for_runtime(on_stream, (cudaError_t)status, turn);
}

static void count(void *counter)
{
    check_thread();
    InterlockedIncrement(counter);
}

static void queue_and_end(int index)
{
    queuing_thread = GetCurrentThreadId();
    succeed(cudaSetDevice(0));
    for (intptr_t turn = 0; turn < QUEUED; turn += 4)
    {
        succeed(cudaLaunchHostFunc(stream, fire_in_turn, (void *)turn));
        succeed(cudaStreamAddCallback(stream, fire_for_runtime, (void *)(turn + 1), 0));
        succeed(cuLaunchHostFunc(stream, fire_in_turn, (void *)(turn + 2)));
        succeed(cuStreamAddCallback(stream, fire_for_driver, (void *)(turn + 3), 0));
    }
}

static void wait_for_event(void *event)
{
    expect(WaitForSingleObject(event, 60000), WAIT_OBJECT_0);
}

static void test_streams(bool has_gpu)
{
    HANDLE queuer_has_ended = CreateEventA(NULL, TRUE, !has_gpu, NULL);

    succeed(cudaLaunchHostFunc(stream, wait_for_event, queuer_has_ended));
    run_threads(1, queue_and_end);
    queuing_thread = 0;
    SetEvent(queuer_has_ended);
    succeed(cudaStreamSynchronize(stream));
    expect(fired, QUEUED);
}

static void launch_three_times(cudaGraph_t graph, const LONG *counter, int each_time)
{
    LONG before = *counter;
    cudaGraphExec_t exec;

    succeed(cudaGraphInstantiate(&exec, graph, 0));
    succeed(cudaGraphDestroy(graph));
    for (int i = 0; i < 3; i++)
        succeed(cudaGraphLaunch(exec, stream));
    succeed(cudaStreamSynchronize(stream));
    expect(*counter - before, 3LL * each_time);
}

static void test_host_node(void)
{
    static LONG counter;
    void *params[] = {count, &counter}, *read_back[2] = {0};
    cudaGraphNode_t node;
    cudaGraph_t graph;

    succeed(cudaGraphCreate(&graph, 0));
    succeed(cudaGraphAddHostNode(&node, graph, NULL, 0, (void *)params));
    succeed(cudaGraphHostNodeGetParams(node, (void *)read_back));
    ok(read_back[0] == params[0] && read_back[1] == params[1], "the node's function is not the program's");
    launch_three_times(graph, &counter, 1);
}

static void test_user_object(void)
{
    static LONG counter;
    cudaUserObject_t object;

    succeed(cudaUserObjectCreate(&object, &counter, count, 1, 1));
    expect(counter, 0);
    succeed(cudaUserObjectRelease(object, 1));
    for (int i = 0; i < 6000 && !InterlockedOr(&counter, 0); i++)
        Sleep(10);
    expect(counter, 1);
}

static void test_captured_and_generic_nodes(void)
{
    static LONG counter;
    void *params[32] = {(void *)cudaGraphNodeTypeHost, NULL, count, &counter}, *read_back[2] = {0};
    cudaGraphNode_t node;
    cudaGraph_t graph;

    succeed(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    succeed(cudaLaunchHostFunc(stream, count, &counter));
    succeed(cuLaunchHostFunc(stream, count, &counter));
    succeed(cudaStreamEndCapture(stream, &graph));
    succeed(cuGraphAddNode_v2(&node, graph, NULL, NULL, 0, (void *)params));
    succeed(cudaGraphAddNode(&node, graph, NULL, NULL, 0, (void *)params));
    succeed(cuGraphHostNodeGetParams(node, (void *)read_back));
    ok(read_back[0] == params[2] && read_back[1] == params[3], "the driver does not show the runtime's node");
    launch_three_times(graph, &counter, 4);
}

static size_t memory_in_use(void)
{
    PROCESS_MEMORY_COUNTERS counters;

    return K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof(counters)) ? counters.WorkingSetSize : 0;
}

static void test_destroyed_graphs(void)
{
    size_t before = 0;
    cudaGraph_t graph;

    for (uintptr_t i = 0; i < 60000; i++)
    {
        if (i == 10000) before = memory_in_use();
        if (cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal) ||
            cudaLaunchHostFunc(stream, count, (void *)i) || cudaStreamEndCapture(stream, &graph) ||
            cudaGraphDestroy(graph))
            break;
    }
    ok(before && memory_in_use() < before + (1 << 20), "from %zu to %zu bytes", before, memory_in_use());
}

/* More than a page of stubs. Each function is a single return. */
static void test_many_functions(void)
{
    char *code = memset(VirtualAlloc(NULL, 1000, MEM_COMMIT, PAGE_EXECUTE_READWRITE), 0xc3, 1000);

    for (int i = 0; i < 1000; i++)
        succeed(cudaLaunchHostFunc(stream, (cudaHostFn_t)(void *)(code + i), NULL));
    succeed(cudaStreamSynchronize(stream));
}

static void never_return(void *started)
{
    SetEvent(started);
    Sleep(INFINITE);
}

static DWORD WINAPI queue_for_ever(void *started)
{
    cudaLaunchHostFunc(stream, never_return, started);
    cudaLaunchHostFunc(stream, never_return, started);
    return 0;
}

static DWORD WINAPI end_later(void *main_handle)
{
    WaitForSingleObject(main_handle, INFINITE);
    Sleep(100);
    return 5;
}

static void end_with_last_thread(void)
{
    CreateThread(NULL, 0, end_later, OpenThread(SYNCHRONIZE, FALSE, main_thread), 0, NULL);
    ExitThread(4);
}

int main(int argc, char **argv)
{
    HANDLE started = CreateEventA(NULL, TRUE, FALSE, NULL);

    main_thread = GetCurrentThreadId();
    TlsSetValue(slot = TlsAlloc(), &main_thread);
    succeed(cuInit(0));
    succeed(cudaStreamCreate(&stream));
    test_streams(has_argument(argc, argv, "gpu"));
    if (has_argument(argc, argv, "graphs"))
    {
        test_host_node();
        test_user_object();
    }
    if (has_argument(argc, argv, "whole"))
    {
        expect(cudaLaunchHostFunc(stream, NULL, NULL), cudaErrorInvalidValue);
        test_captured_and_generic_nodes();
        test_destroyed_graphs();
        test_many_functions();
    }
    if (has_argument(argc, argv, "exit-thread")) end_with_last_thread();

    /* The process must end although a callback is under way. */
    CreateThread(NULL, 0, queue_for_ever, started, 0, NULL);
    wait_for_event(started);
    return finish_tests();
}
