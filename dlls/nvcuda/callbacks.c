/*
 * The driver's calls that take a function of the program's.
 */

#include "nvcuda_functions.h"
#include "platform.h"
#include "relay.h"

/* A host function that is captured into a graph fires at each launch. */
static struct callback *host_function(const union functions *native, CUstream stream, void *function, void *data)
{
    CUstreamCaptureStatus status;

    if (native->cuStreamIsCapturing(stream, &status) || status) return callback_lasting(function, data);
    return callback_for_once(function, data);
}

CUresult wrap_cuLaunchHostFunc(const union functions *native, CUstream stream, CUhostFn fn, void *userData)
{
    struct callback *relayed = host_function(native, stream, fn, userData);

    if (!relayed) return callback_error(fn);
    return callback_queued(relayed, native->cuLaunchHostFunc(stream, relay_host_function, relayed));
}

CUresult wrap_cuLaunchHostFunc_v2(const union functions *native, CUstream stream, CUhostFn fn, void *userData,
                                  unsigned int syncMode)
{
    struct callback *relayed = host_function(native, stream, fn, userData);

    if (!relayed) return callback_error(fn);
    return callback_queued(relayed, native->cuLaunchHostFunc_v2(stream, relay_host_function, relayed, syncMode));
}

CUresult wrap_cuStreamAddCallback(const union functions *native, CUstream stream, CUstreamCallback callback,
                                  void *userData, unsigned int flags)
{
    struct callback *relayed = callback_for_once(callback, userData);

    if (!relayed) return callback_error(callback);
    return callback_queued(
        relayed, native->cuStreamAddCallback(stream, (CUstreamCallback)relay_stream_callback, relayed, flags));
}

CUresult wrap_cuUserObjectCreate(const union functions *native, CUuserObject *object, void *ptr, CUhostFn destroy,
                                 unsigned int initialRefcount, unsigned int flags)
{
    struct callback *relayed = callback_for_once(destroy, ptr);

    if (!relayed) return callback_error(destroy);
    return callback_queued(relayed,
                           native->cuUserObjectCreate(object, relayed, relay_host_function, initialRefcount, flags));
}

CUresult wrap_cuDeviceRegisterAsyncNotification(const union functions *native, CUdevice device,
                                                CUasyncCallback callback, void *userData, CUasyncCallbackHandle *handle)
{
    struct callback *relayed = callback_lasting(callback, userData);

    return relayed
               ? native->cuDeviceRegisterAsyncNotification(device, (CUasyncCallback)relay_notification, relayed, handle)
               : callback_error(callback);
}

CUresult wrap_cuLogsRegisterCallback(const union functions *native, CUlogsCallback callback, void *userData,
                                     CUlogsCallbackHandle *handle)
{
    struct callback *relayed = callback_lasting(callback, userData);

    return relayed ? native->cuLogsRegisterCallback((CUlogsCallback)relay_log_message, relayed, handle)
                   : callback_error(callback);
}

CUresult wrap_cuGraphAddHostNode(const union functions *native, CUgraphNode *node, CUgraph graph,
                                 const CUgraphNode *dependencies, size_t count, const CUDA_HOST_NODE_PARAMS *params)
{
    return native->cuGraphAddHostNode(node, graph, dependencies, count, RELAYED_HOST_NODE(params));
}

CUresult wrap_cuGraphHostNodeSetParams(const union functions *native, CUgraphNode node,
                                       const CUDA_HOST_NODE_PARAMS *params)
{
    return native->cuGraphHostNodeSetParams(node, RELAYED_HOST_NODE(params));
}

CUresult wrap_cuGraphExecHostNodeSetParams(const union functions *native, CUgraphExec exec, CUgraphNode node,
                                           const CUDA_HOST_NODE_PARAMS *params)
{
    return native->cuGraphExecHostNodeSetParams(exec, node, RELAYED_HOST_NODE(params));
}

CUresult wrap_cuGraphHostNodeGetParams(const union functions *native, CUgraphNode node, CUDA_HOST_NODE_PARAMS *params)
{
    return restore_host_node(params, native->cuGraphHostNodeGetParams(node, params));
}

CUresult wrap_cuGraphAddNode_v2(const union functions *native, CUgraphNode *node, CUgraph graph,
                                const CUgraphNode *dependencies, const CUgraphEdgeData *edges, size_t count,
                                CUgraphNodeParams *params)
{
    return native->cuGraphAddNode_v2(node, graph, dependencies, edges, count, RELAYED_ANY_NODE(params));
}

CUresult wrap_cuGraphAddNode_v3(const union functions *native, CUgraphNode *node, CUgraph graph,
                                const CUgraphNode *dependencies, const CUgraphEdgeData *edges, size_t count,
                                CUgraphNodeParams *params)
{
    return native->cuGraphAddNode_v3(node, graph, dependencies, edges, count, RELAYED_ANY_NODE(params));
}

CUresult wrap_cuGraphNodeSetParams(const union functions *native, CUgraphNode node, CUgraphNodeParams *params)
{
    return native->cuGraphNodeSetParams(node, RELAYED_ANY_NODE(params));
}

CUresult wrap_cuGraphNodeSetParams_v2(const union functions *native, CUgraphNode node, CUgraphNodeParams *params)
{
    return native->cuGraphNodeSetParams_v2(node, RELAYED_ANY_NODE(params));
}

CUresult wrap_cuGraphExecNodeSetParams(const union functions *native, CUgraphExec exec, CUgraphNode node,
                                       CUgraphNodeParams *params)
{
    return native->cuGraphExecNodeSetParams(exec, node, RELAYED_ANY_NODE(params));
}

CUresult wrap_cuGraphNodeGetParams(const union functions *native, CUgraphNode node, CUgraphNodeParams *params)
{
    return restore_any_node(params, native->cuGraphNodeGetParams(node, params));
}

CUresult wrap_cuGraphAddNode(const union functions *native, CUgraphNode *node, CUgraph graph,
                             const CUgraphNode *dependencies, size_t count, CUgraphNodeParams *params)
{
    return native->cuGraphAddNode(node, graph, dependencies, count, RELAYED_ANY_NODE(params));
}

CUresult wrap_cuStreamBeginRecaptureToGraph(const union functions *native, CUstream stream, CUstreamCaptureMode mode,
                                            CUgraph graph, CUgraphRecaptureCallback callback, void *userData)
{
    struct callback *relayed = callback_lasting(callback, userData);

    if (callback && !relayed) return callback_error(callback);
    return native->cuStreamBeginRecaptureToGraph(stream, mode, graph,
                                                 callback ? (CUgraphRecaptureCallback)relay_recapture : NULL, relayed);
}

CUresult wrap_cuCoredumpRegisterStartCallback(const union functions *native, CUcoredumpStatusCallback callback,
                                              void *userData, CUcoredumpCallbackHandle *handle)
{
    struct callback *relayed = callback_lasting(callback, userData);

    return relayed ? native->cuCoredumpRegisterStartCallback(relay_coredump_status, relayed, handle)
                   : callback_error(callback);
}

CUresult wrap_cuCoredumpRegisterCompleteCallback(const union functions *native, CUcoredumpStatusCallback callback,
                                                 void *userData, CUcoredumpCallbackHandle *handle)
{
    struct callback *relayed = callback_lasting(callback, userData);

    return relayed ? native->cuCoredumpRegisterCompleteCallback(relay_coredump_status, relayed, handle)
                   : callback_error(callback);
}

/* The driver asks this on the calling thread, and gives it no data. */
static _Thread_local size_t(WIN64_ABI *shared_size_function)(int);

static size_t relay_shared_size(int block_size)
{
    return shared_size_function(block_size);
}

static CUoccupancyB2DSize relayed_shared_size(void *function)
{
    shared_size_function = function;
    return function ? relay_shared_size : NULL;
}

CUresult wrap_cuOccupancyMaxPotentialBlockSize(const union functions *native, int *minGridSize, int *blockSize,
                                               CUfunction func, CUoccupancyB2DSize sharedSizeOf, size_t sharedSize,
                                               int blockSizeLimit)
{
    return native->cuOccupancyMaxPotentialBlockSize(minGridSize, blockSize, func, relayed_shared_size(sharedSizeOf),
                                                    sharedSize, blockSizeLimit);
}

CUresult wrap_cuOccupancyMaxPotentialBlockSizeWithFlags(const union functions *native, int *minGridSize, int *blockSize,
                                                        CUfunction func, CUoccupancyB2DSize sharedSizeOf,
                                                        size_t sharedSize, int blockSizeLimit, unsigned int flags)
{
    return native->cuOccupancyMaxPotentialBlockSizeWithFlags(
        minGridSize, blockSize, func, relayed_shared_size(sharedSizeOf), sharedSize, blockSizeLimit, flags);
}
