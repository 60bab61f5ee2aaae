/*
 * The runtime's calls that take a function of the program's, where the spec cannot say how it crosses.
 */

#include "cudart.h"
#include "win/callbacks.h"

cudaError_t wrap_cudaGraphAddNode_until_12_9(const union functions *native, cudaGraphNode_t *node, cudaGraph_t graph,
                                             const cudaGraphNode_t *dependencies, size_t count,
                                             cudaGraphNodeParams *params)
{
    if (api_has(FN_cudaGraphAddNode))
        return wrap_cudaGraphAddNode(native, node, graph, dependencies, NULL, count, params);
    return native->cudaGraphAddNode_until_12_9(node, graph, dependencies, count, AS_ANY_NODE(params));
}

cudaError_t wrap_cudaStreamBeginRecaptureToGraph(const union functions *native, cudaStream_t stream,
                                                 cudaStreamCaptureMode mode, cudaGraph_t graph,
                                                 cudaGraphRecaptureCallbackData *callbackData)
{
    return native->cudaStreamBeginRecaptureToGraph(stream, mode, graph, AS_HOST_NODE(callbackData));
}
