/*
 * Graphs without kernels, built by hand and by capture. The cpu backend must answer as a GPU does.
 */

#include <stdatomic.h>
#include <string.h>

#include "cuda.h"
#include "cuda_runtime_api.h"
#include "cufft.h"
#include "test.h"

#define COUNT 64
#define SIZE (COUNT * sizeof(int))

static cudaStream_t stream, side;
static int *device, *source, *target;
static atomic_int calls;

static void count_call(void *amount)
{
    calls += (int)(uintptr_t)amount;
}

static void launch(cudaGraphExec_t executable)
{
    memset(target, 0, SIZE);
    succeed(cudaGraphLaunch(executable, stream));
    succeed(cudaStreamSynchronize(stream));
}

static size_t count_nodes(cudaGraph_t graph)
{
    size_t count = 0;

    succeed(cudaGraphGetNodes(graph, NULL, &count));
    return count;
}

/* The nodes are made in the opposite order to that in which they must run. */
static cudaGraph_t build(int value, cudaGraphNode_t *fill, cudaGraphNode_t *copy)
{
    cudaGraphNode_t call;
    cudaGraph_t graph;

    succeed(cudaGraphCreate(&graph, 0));
    succeed(cudaGraphAddMemcpyNode1D(copy, graph, NULL, 0, target, device, SIZE, cudaMemcpyDeviceToHost));
    succeed(cudaGraphAddMemsetNode(fill, graph, NULL, 0, &(cudaMemsetParams){device, 0, value, sizeof(int), COUNT, 1}));
    succeed(cudaGraphAddDependencies(graph, fill, copy, NULL, 1));
    succeed(cuGraphAddHostNode(&call, graph, copy, 1, &(CUDA_HOST_NODE_PARAMS){count_call, (void *)1}));
    return graph;
}

static void test_queries(void)
{
    cudaGraphNode_t fill, copy, from[3], to[3], found;
    cudaGraph_t graph = build(7, &fill, &copy), clone;
    cudaMemcpy3DParms params;
    cudaGraphExec_t executable;
    cudaGraphNodeType type;
    size_t count = 3;

    expect(count_nodes(graph), 3);
    succeed(cudaGraphGetEdges(graph, from, to, NULL, &count));
    ok(count == 2 && (from[0] == fill ? to[0] : from[0]) == copy, "%zu edges", count);
    succeed(cudaGraphGetRootNodes(graph, from, &count));
    ok(count == 1 && from[0] == fill, "%zu roots", count);
    succeed(cuGraphNodeGetDependentNodes(fill, to, &count));
    ok(count == 1 && to[0] == copy, "%zu dependent nodes", count);
    succeed(cudaGraphNodeGetType(copy, &type));
    expect(type, cudaGraphNodeTypeMemcpy);
    succeed(cudaGraphMemcpyNodeGetParams(copy, &params));
    ok(params.dstPtr.ptr == target && params.srcPtr.ptr == device && params.extent.width == SIZE,
       "the copy has changed");
    expect(cudaGraphMemcpyNodeGetParams(fill, &params), cudaErrorInvalidValue);
    expect(cudaGraphAddDependencies(graph, &fill, &copy, NULL, 1), cudaErrorInvalidValue);

    succeed(cudaGraphClone(&clone, graph));
    succeed(cudaGraphNodeFindInClone(&found, copy, clone));
    succeed(cudaGraphDestroyNode(found));
    ok(count_nodes(clone) == 2 && count_nodes(graph) == 3, "a clone shares its nodes");
    succeed(cudaGraphAddDependencies(graph, &copy, &fill, NULL, 1));
    expect(cudaGraphInstantiate(&executable, graph, 0), cudaErrorInvalidValue);
    succeed(cudaGraphDestroy(clone));
    succeed(cudaGraphDestroy(graph));
}

static void test_updates(void)
{
    cudaGraphNode_t fill, copy, unused, spare;
    cudaGraph_t graph = build(7, &fill, &copy), other = build(9, &unused, &spare), parent_graph;
    cudaGraphExecUpdateResultInfo info;
    cudaGraphExec_t executable;

    calls = 0;
    succeed(cudaGraphInstantiate(&executable, graph, 0));
    succeed(cudaGraphMemsetNodeSetParams(fill, &(cudaMemsetParams){device, 0, 1, sizeof(int), COUNT, 1}));
    launch(executable);
    expect(target[COUNT - 1], 7);
    succeed(
        cudaGraphExecMemsetNodeSetParams(executable, fill, &(cudaMemsetParams){device, 0, 8, sizeof(int), COUNT, 1}));
    launch(executable);
    expect(target[0], 8);
    succeed(cudaGraphExecUpdate(executable, other, &info));
    launch(executable);
    expect(target[0], 9);
    succeed(cudaGraphNodeSetEnabled(executable, copy, false));
    launch(executable);
    expect(target[0], 0);
    expect(calls, 4);

    succeed(cudaGraphAddEmptyNode(&unused, other, NULL, 0));
    expect(cudaGraphExecUpdate(executable, other, &info), cudaErrorGraphExecUpdateFailure);
    expect(info.result, cudaGraphExecUpdateErrorTopologyChanged);
    succeed(cudaGraphExecDestroy(executable));

    succeed(cudaGraphCreate(&parent_graph, 0));
    /* NOLINTNEXTLINE(readability-suspicious-call-argument): the graph is the child here. */
    succeed(cudaGraphAddChildGraphNode(&unused, parent_graph, NULL, 0, graph));
    succeed(cudaGraphDestroy(graph));
    succeed(cudaGraphInstantiate(&executable, parent_graph, 0));
    succeed(cudaGraphDestroy(parent_graph));
    launch(executable);
    expect(target[0], 1);
    succeed(cudaGraphExecDestroy(executable));
    succeed(cudaGraphDestroy(other));
}

static void test_capture_of_two_streams(void)
{
    cudaStreamCaptureStatus status;
    cudaGraphExec_t executable;
    cudaEvent_t fork, join;
    cudaGraph_t graph;
    int *temporary;

    calls = target[0] = 0;
    succeed(cudaEventCreate(&fork));
    succeed(cudaEventCreate(&join));
    succeed(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    succeed(cudaMallocAsync((void **)&temporary, SIZE, stream));
    succeed(cudaMemcpyAsync(temporary, source, SIZE, cudaMemcpyHostToDevice, stream));
    succeed(cudaEventRecord(fork, stream));
    succeed(cudaStreamWaitEvent(side, fork, 0));
    succeed(cudaStreamIsCapturing(side, &status));
    expect(status, cudaStreamCaptureStatusActive);
    succeed(cudaMemsetAsync(temporary + 1, 0, sizeof(int), side));
    succeed(cudaLaunchHostFunc(stream, count_call, (void *)10));
    succeed(cudaEventRecord(join, side));
    succeed(cudaStreamWaitEvent(stream, join, 0));
    succeed(cudaMemcpyAsync(target, temporary, SIZE, cudaMemcpyDeviceToHost, stream));
    succeed(cudaFreeAsync(temporary, stream));
    succeed(cudaStreamEndCapture(stream, &graph));
    ok(!calls && !target[0], "captured work has run");
    expect(count_nodes(graph), 6);

    succeed(cudaGraphInstantiate(&executable, graph, 0));
    for (int i = 1; i <= 2; i++)
    {
        source[0] = source[1] = i;
        launch(executable);
        ok(target[0] == i && !target[1] && calls == 10 * i, "launch %d gave %d, %d and %d", i, target[0], target[1],
           calls);
    }
    succeed(cudaGraphExecDestroy(executable));
    succeed(cudaGraphDestroy(graph));

    succeed(cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed));
    succeed(cudaEventRecord(fork, stream));
    succeed(cudaStreamWaitEvent(side, fork, 0));
    succeed(cudaMemsetAsync(device, 0, SIZE, side));
    expect(cudaStreamEndCapture(stream, &graph), cudaErrorStreamCaptureUnjoined);
    succeed(cudaEventDestroy(fork));
    succeed(cudaEventDestroy(join));
}

static void test_capture_mistakes(void)
{
    cudaGraph_t graph;

    expect(cudaStreamBeginCapture(NULL, cudaStreamCaptureModeGlobal), cudaErrorStreamCaptureUnsupported);
    expect(cudaStreamEndCapture(stream, &graph), cudaErrorIllegalState);
    succeed(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    expect(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), cudaErrorIllegalState);
    expect(cudaStreamSynchronize(stream), cudaErrorStreamCaptureUnsupported);
    expect(cudaMemsetAsync(device, 0, SIZE, stream), cudaErrorStreamCaptureInvalidated);
    expect(cudaStreamEndCapture(stream, &graph), cudaErrorStreamCaptureInvalidated);

    /* For a program with a default stream for each thread, that stream can be captured. */
    succeed(cudaStreamBeginCapture_ptsz(NULL, cudaStreamCaptureModeGlobal));
    succeed(cudaMemsetAsync_ptsz(device, 0, SIZE, NULL));
    succeed(cudaStreamEndCapture_ptsz(NULL, &graph));
    expect(count_nodes(graph), 1);
    succeed(cudaGraphDestroy(graph));
}

static void test_captured_transform(void)
{
    cudaGraphExec_t executable;
    cudaGraph_t graph;
    cufftHandle plan;
    float last[2];

    succeed(cufftPlan1d(&plan, COUNT / 2, CUFFT_C2C, 1));
    succeed(cufftSetStream(plan, stream));
    succeed(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    succeed(cudaMemcpyAsync(device, source, SIZE, cudaMemcpyHostToDevice, stream));
    succeed(cufftExecC2C(plan, (cufftComplex *)device, (cufftComplex *)device, CUFFT_FORWARD));
    succeed(cudaMemcpyAsync(target, device, SIZE, cudaMemcpyDeviceToHost, stream));
    succeed(cudaStreamEndCapture(stream, &graph));
    succeed(cudaGraphInstantiate(&executable, graph, 0));
    succeed(cudaGraphDestroy(graph));
    for (int height = 2; height <= 3; height++)
    {
        memcpy(memset(source, 0, SIZE), &(float){(float)height}, sizeof(float));
        launch(executable);
        memcpy(last, target + COUNT - 2, sizeof(last));
        ok(last[0] == (float)height && last[1] == 0, "an impulse of %d gave %g", height, last[0]);
    }
    succeed(cudaGraphExecDestroy(executable));
    succeed(cufftDestroy(plan));
}

static void test_user_object(void)
{
    cudaGraphExec_t executable;
    cudaUserObject_t object;
    cudaGraph_t graph;

    calls = 0;
    succeed(cudaGraphCreate(&graph, 0));
    succeed(cudaUserObjectCreate(&object, (void *)5, count_call, 1, 1));
    succeed(cudaGraphRetainUserObject(graph, object, 2, 0));
    succeed(cudaUserObjectRelease(object, 1));
    succeed(cudaGraphInstantiate(&executable, graph, 0));
    succeed(cudaGraphDestroy(graph));
    expect(calls, 0);
    succeed(cudaGraphExecDestroy(executable));
    /* A GPU's driver calls it later, on a thread of its own. */
    for (long i = 0; i < 10000000 && !calls; i++)
        cudaStreamQuery(stream);
    expect(calls, 5);
}

int main(void)
{
    succeed(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    succeed(cudaStreamCreateWithFlags(&side, cudaStreamNonBlocking));
    succeed(cudaMalloc((void **)&device, SIZE));
    succeed(cudaMallocHost((void **)&source, SIZE));
    succeed(cudaMallocHost((void **)&target, SIZE));
    test_queries();
    test_updates();
    test_capture_of_two_streams();
    test_capture_mistakes();
    test_captured_transform();
    test_user_object();
    return finish_tests();
}
