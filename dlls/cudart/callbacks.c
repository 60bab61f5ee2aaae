/*
 * The runtime's calls that take a function of the program's.
 */

#include "cudart.h"
#include "relay.h"

/* A host function that is captured into a graph fires at each launch. */
static struct callback *host_function(const union functions *native, cudaStream_t stream, void *function, void *data)
{
    cudaStreamCaptureStatus status;

    if (native->cudaStreamIsCapturing(stream, &status) || status) return callback_lasting(function, data);
    return callback_for_once(function, data);
}

cudaError_t wrap_cudaLaunchHostFunc(const union functions *native, cudaStream_t stream, cudaHostFn_t fn, void *userData)
{
    struct callback *relayed = host_function(native, stream, fn, userData);

    if (!relayed) return callback_error(fn);
    return callback_queued(relayed, native->cudaLaunchHostFunc(stream, relay_host_function, relayed));
}

cudaError_t wrap_cudaLaunchHostFunc_v2(const union functions *native, cudaStream_t stream, cudaHostFn_t fn,
                                       void *userData, unsigned int syncMode)
{
    struct callback *relayed = host_function(native, stream, fn, userData);

    if (!relayed) return callback_error(fn);
    return callback_queued(relayed, native->cudaLaunchHostFunc_v2(stream, relay_host_function, relayed, syncMode));
}

cudaError_t wrap_cudaStreamAddCallback(const union functions *native, cudaStream_t stream,
                                       cudaStreamCallback_t callback, void *userData, unsigned int flags)
{
    struct callback *relayed = callback_for_once(callback, userData);

    if (!relayed) return callback_error(callback);
    return callback_queued(
        relayed, native->cudaStreamAddCallback(stream, (cudaStreamCallback_t)relay_stream_callback, relayed, flags));
}

cudaError_t wrap_cudaUserObjectCreate(const union functions *native, cudaUserObject_t *object, void *ptr,
                                      cudaHostFn_t destroy, unsigned int initialRefcount, unsigned int flags)
{
    struct callback *relayed = callback_for_once(destroy, ptr);

    if (!relayed) return callback_error(destroy);
    return callback_queued(relayed,
                           native->cudaUserObjectCreate(object, relayed, relay_host_function, initialRefcount, flags));
}

cudaError_t wrap_cudaDeviceRegisterAsyncNotification(const union functions *native, int device,
                                                     cudaAsyncCallback callback, void *userData,
                                                     cudaAsyncCallbackHandle_t *handle)
{
    struct callback *relayed = callback_lasting(callback, userData);

    return relayed ? native->cudaDeviceRegisterAsyncNotification(device, (cudaAsyncCallback)relay_notification, relayed,
                                                                 handle)
                   : callback_error(callback);
}

cudaError_t wrap_cudaLogsRegisterCallback(const union functions *native, cudaLogsCallback_t callback, void *userData,
                                          cudaLogsCallbackHandle *handle)
{
    struct callback *relayed = callback_lasting(callback, userData);

    return relayed ? native->cudaLogsRegisterCallback((cudaLogsCallback_t)relay_log_message, relayed, handle)
                   : callback_error(callback);
}

cudaError_t wrap_cudaGraphAddHostNode(const union functions *native, cudaGraphNode_t *node, cudaGraph_t graph,
                                      const cudaGraphNode_t *dependencies, size_t count,
                                      const cudaHostNodeParams *params)
{
    return native->cudaGraphAddHostNode(node, graph, dependencies, count, RELAYED_HOST_NODE(params));
}

cudaError_t wrap_cudaGraphHostNodeSetParams(const union functions *native, cudaGraphNode_t node,
                                            const cudaHostNodeParams *params)
{
    return native->cudaGraphHostNodeSetParams(node, RELAYED_HOST_NODE(params));
}

cudaError_t wrap_cudaGraphExecHostNodeSetParams(const union functions *native, cudaGraphExec_t exec,
                                                cudaGraphNode_t node, const cudaHostNodeParams *params)
{
    return native->cudaGraphExecHostNodeSetParams(exec, node, RELAYED_HOST_NODE(params));
}

cudaError_t wrap_cudaGraphHostNodeGetParams(const union functions *native, cudaGraphNode_t node,
                                            cudaHostNodeParams *params)
{
    return restore_host_node(params, native->cudaGraphHostNodeGetParams(node, params));
}

cudaError_t wrap_cudaGraphAddNode(const union functions *native, cudaGraphNode_t *node, cudaGraph_t graph,
                                  const cudaGraphNode_t *dependencies, const cudaGraphEdgeData *edges, size_t count,
                                  cudaGraphNodeParams *params)
{
    return native->cudaGraphAddNode(node, graph, dependencies, edges, count, RELAYED_ANY_NODE(params));
}

cudaError_t wrap_cudaGraphNodeSetParams(const union functions *native, cudaGraphNode_t node,
                                        cudaGraphNodeParams *params)
{
    return native->cudaGraphNodeSetParams(node, RELAYED_ANY_NODE(params));
}

cudaError_t wrap_cudaGraphExecNodeSetParams(const union functions *native, cudaGraphExec_t exec, cudaGraphNode_t node,
                                            cudaGraphNodeParams *params)
{
    return native->cudaGraphExecNodeSetParams(exec, node, RELAYED_ANY_NODE(params));
}

cudaError_t wrap_cudaGraphNodeGetParams(const union functions *native, cudaGraphNode_t node,
                                        cudaGraphNodeParams *params)
{
    return restore_any_node(params, native->cudaGraphNodeGetParams(node, params));
}

cudaError_t wrap_cudaGraphAddNode_until_12_9(const union functions *native, cudaGraphNode_t *node, cudaGraph_t graph,
                                             const cudaGraphNode_t *dependencies, size_t count,
                                             cudaGraphNodeParams *params)
{
    if (api_has(FN_cudaGraphAddNode))
        return wrap_cudaGraphAddNode(native, node, graph, dependencies, NULL, count, params);
    return native->cudaGraphAddNode_until_12_9(node, graph, dependencies, count, RELAYED_ANY_NODE(params));
}

cudaError_t wrap_cudaStreamBeginRecaptureToGraph(const union functions *native, cudaStream_t stream,
                                                 cudaStreamCaptureMode mode, cudaGraph_t graph,
                                                 cudaGraphRecaptureCallbackData *callbackData)
{
    struct host_node copy;

    return native->cudaStreamBeginRecaptureToGraph(stream, mode, graph,
                                                   relay_node(&copy, callbackData, relay_recapture));
}
