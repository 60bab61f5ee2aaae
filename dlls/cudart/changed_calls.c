/*
 * Calls that the host's runtime has dropped, or has in another form.
 */

#include "cudart.h"

#define CPU_DEVICE_ID (-1)

cudaError_t emulate_cudaThreadExit(const union functions *native)
{
    return native->cudaDeviceReset();
}

cudaError_t emulate_cudaThreadSynchronize(const union functions *native)
{
    return native->cudaDeviceSynchronize();
}

cudaError_t emulate_cudaThreadSetLimit(const union functions *native, cudaLimit limit, size_t value)
{
    return native->cudaDeviceSetLimit(limit, value);
}

cudaError_t emulate_cudaThreadGetLimit(const union functions *native, size_t *pValue, cudaLimit limit)
{
    return native->cudaDeviceGetLimit(pValue, limit);
}

cudaError_t emulate_cudaThreadGetCacheConfig(const union functions *native, cudaFuncCache *pCacheConfig)
{
    return native->cudaDeviceGetCacheConfig(pCacheConfig);
}

cudaError_t emulate_cudaThreadSetCacheConfig(const union functions *native, cudaFuncCache cacheConfig)
{
    return native->cudaDeviceSetCacheConfig(cacheConfig);
}

/* These converted for GPUs without double precision, of which no runtime supports one. */
cudaError_t emulate_cudaSetDoubleForDevice(const union functions *native, double *d)
{
    return cudaSuccess;
}

cudaError_t emulate_cudaSetDoubleForHost(const union functions *native, double *d)
{
    return cudaSuccess;
}

static cudaMemLocation location_of(int device)
{
    return device == CPU_DEVICE_ID ? (cudaMemLocation){cudaMemLocationTypeHost}
                                   : (cudaMemLocation){cudaMemLocationTypeDevice, device};
}

cudaError_t emulate_cudaMemAdvise_until_12_9(const union functions *native, const void *devPtr, size_t count,
                                             cudaMemoryAdvise advice, int device)
{
    return native->cudaMemAdvise(devPtr, count, advice, location_of(device));
}

cudaError_t emulate_cudaMemPrefetchAsync_until_12_9(const union functions *native, const void *devPtr, size_t count,
                                                    int dstDevice, cudaStream_t stream)
{
    return native->cudaMemPrefetchAsync(devPtr, count, location_of(dstDevice), 0, stream);
}

/* SIZE_MAX says that a failure belongs to no one copy. */
static cudaError_t blame_no_copy(cudaError_t error, size_t *failIdx)
{
    if (error && failIdx) *failIdx = SIZE_MAX;
    return error;
}

cudaError_t emulate_cudaMemcpyBatchAsync_until_12_9(const union functions *native, void **dsts, void **srcs,
                                                    size_t *sizes, size_t count, cudaMemcpyAttributes *attrs,
                                                    size_t *attrsIdxs, size_t numAttrs, size_t *failIdx,
                                                    cudaStream_t stream)
{
    return blame_no_copy(
        native->cudaMemcpyBatchAsync(dsts, (const void *const *)srcs, sizes, count, attrs, attrsIdxs, numAttrs, stream),
        failIdx);
}

cudaError_t emulate_cudaMemcpyBatchAsync(const union functions *native, void *const *dsts, const void *const *srcs,
                                         const size_t *sizes, size_t count, cudaMemcpyAttributes *attrs,
                                         size_t *attrsIdxs, size_t numAttrs, cudaStream_t stream)
{
    return native->cudaMemcpyBatchAsync_until_12_9((void **)dsts, (void **)srcs, (size_t *)sizes, count, attrs,
                                                   attrsIdxs, numAttrs, &(size_t){0}, stream);
}

cudaError_t emulate_cudaMemcpy3DBatchAsync_until_12_9(const union functions *native, size_t numOps,
                                                      cudaMemcpy3DBatchOp *opList, size_t *failIdx,
                                                      unsigned long long flags, cudaStream_t stream)
{
    return blame_no_copy(native->cudaMemcpy3DBatchAsync(numOps, opList, flags, stream), failIdx);
}

cudaError_t emulate_cudaMemcpy3DBatchAsync(const union functions *native, size_t numOps, cudaMemcpy3DBatchOp *opList,
                                           unsigned long long flags, cudaStream_t stream)
{
    return native->cudaMemcpy3DBatchAsync_until_12_9(numOps, opList, &(size_t){0}, flags, stream);
}

/* 10.0 forbade nothing during a capture. */
cudaError_t emulate_cudaStreamBeginCapture_until_10_0(const union functions *native, cudaStream_t stream)
{
    return native->cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
}

cudaError_t emulate_cudaStreamGetCaptureInfo_until_12_9(const union functions *native, cudaStream_t stream,
                                                        cudaStreamCaptureStatus *status, unsigned long long *id)
{
    return native->cudaStreamGetCaptureInfo(stream, status, id, NULL, NULL, NULL, NULL);
}

cudaError_t emulate_cudaStreamGetCaptureInfo_v2(const union functions *native, cudaStream_t stream,
                                                cudaStreamCaptureStatus *status, unsigned long long *id,
                                                cudaGraph_t *graph, const cudaGraphNode_t **dependencies, size_t *count)
{
    return native->cudaStreamGetCaptureInfo(stream, status, id, graph, dependencies, NULL, count);
}

cudaError_t emulate_cudaStreamUpdateCaptureDependencies_until_12_9(const union functions *native, cudaStream_t stream,
                                                                   cudaGraphNode_t *dependencies, size_t count,
                                                                   unsigned int flags)
{
    return native->cudaStreamUpdateCaptureDependencies(stream, dependencies, NULL, count, flags);
}

cudaError_t emulate_cudaGraphAddDependencies_until_12_9(const union functions *native, cudaGraph_t graph,
                                                        const cudaGraphNode_t *from, const cudaGraphNode_t *to,
                                                        size_t count)
{
    return native->cudaGraphAddDependencies(graph, from, to, NULL, count);
}

cudaError_t emulate_cudaGraphRemoveDependencies_until_12_9(const union functions *native, cudaGraph_t graph,
                                                           const cudaGraphNode_t *from, const cudaGraphNode_t *to,
                                                           size_t count)
{
    return native->cudaGraphRemoveDependencies(graph, from, to, NULL, count);
}

cudaError_t emulate_cudaGraphGetEdges_until_12_9(const union functions *native, cudaGraph_t graph,
                                                 cudaGraphNode_t *from, cudaGraphNode_t *to, size_t *count)
{
    return native->cudaGraphGetEdges(graph, from, to, NULL, count);
}

cudaError_t emulate_cudaGraphNodeGetDependencies_until_12_9(const union functions *native, cudaGraphNode_t node,
                                                            cudaGraphNode_t *nodes, size_t *count)
{
    return native->cudaGraphNodeGetDependencies(node, nodes, NULL, count);
}

cudaError_t emulate_cudaGraphNodeGetDependentNodes_until_12_9(const union functions *native, cudaGraphNode_t node,
                                                              cudaGraphNode_t *nodes, size_t *count)
{
    return native->cudaGraphNodeGetDependentNodes(node, nodes, NULL, count);
}

cudaError_t emulate_cudaGraphInstantiate_until_11_8(const union functions *native, cudaGraphExec_t *pGraphExec,
                                                    cudaGraph_t graph, cudaGraphNode_t *pErrorNode, char *pLogBuffer,
                                                    size_t bufferSize)
{
    if (pErrorNode) *pErrorNode = NULL;
    if (pLogBuffer && bufferSize) pLogBuffer[0] = 0;
    return native->cudaGraphInstantiate(pGraphExec, graph, 0);
}

cudaError_t emulate_cudaGraphExecUpdate_until_11_8(const union functions *native, cudaGraphExec_t hGraphExec,
                                                   cudaGraph_t hGraph, cudaGraphNode_t *hErrorNode_out,
                                                   cudaGraphExecUpdateResult *updateResult_out)
{
    cudaGraphExecUpdateResultInfo info = {cudaGraphExecUpdateError};
    cudaError_t error = native->cudaGraphExecUpdate(hGraphExec, hGraph, &info);

    if (hErrorNode_out) *hErrorNode_out = info.errorNode;
    if (updateResult_out) *updateResult_out = info.result;
    return error;
}

/* 11.4 and 11.5 numbered these from 1. */
static int first_memory_attribute(int release)
{
    return release <= RELEASE(11, 5) ? 1 : 0;
}

static cudaGraphMemAttributeType memory_attribute(const union functions *native, cudaGraphMemAttributeType attribute)
{
    int host = RELEASE_NEWEST;

    if (api_has(FN_cudaDeviceGetGraphMemAttribute_until_11_8)) native->cudaRuntimeGetVersion(&host);
    return attribute - first_memory_attribute(caller_release(this_dll.releases.last)) + first_memory_attribute(host);
}

cudaError_t wrap_cudaDeviceGetGraphMemAttribute_until_11_8(const union functions *native, int device,
                                                           cudaGraphMemAttributeType attr, void *value)
{
    attr = memory_attribute(native, attr);
    return api_has(FN_cudaDeviceGetGraphMemAttribute_until_11_8)
               ? native->cudaDeviceGetGraphMemAttribute_until_11_8(device, attr, value)
               : native->cudaDeviceGetGraphMemAttribute(device, attr, value);
}

cudaError_t wrap_cudaDeviceSetGraphMemAttribute_until_11_8(const union functions *native, int device,
                                                           cudaGraphMemAttributeType attr, void *value)
{
    attr = memory_attribute(native, attr);
    return api_has(FN_cudaDeviceSetGraphMemAttribute_until_11_8)
               ? native->cudaDeviceSetGraphMemAttribute_until_11_8(device, attr, value)
               : native->cudaDeviceSetGraphMemAttribute(device, attr, value);
}
