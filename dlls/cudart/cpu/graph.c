/*
 * The cpu backend: graph nodes that copy, which alone have other parameters in the runtime than in the driver.
 */

#include "cpu.h"

/* The layout of cudaGraphNodeParams, and of the driver's. */
struct node_params
{
    CUgraphNodeType type;
    int reserved[7];
    union
    {
        cudaMemcpy3DParms of_runtime;
        CUDA_MEMCPY3D of_driver;
        char room[224];
    };
};

/* The driver writes results into the parameters of some other types, so it gets those as they are. */
static cudaError_t params_for_driver(cudaGraphNodeParams *params, struct node_params *copy,
                                     CUgraphNodeParams **converted)
{
    const struct node_params *given = (const void *)params;

    *converted = (CUgraphNodeParams *)params;
    if (!given || given->type != CU_GRAPH_NODE_TYPE_MEMCPY) return cudaSuccess;
    *copy = (struct node_params){given->type};
    *converted = (CUgraphNodeParams *)copy;
    return copy_for_driver(&given->of_runtime, &copy->of_driver);
}

cudaError_t cpu_cudaGraphAddNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *inputs,
                                 const cudaGraphEdgeData *data, size_t count, cudaGraphNodeParams *params)
{
    CUgraphNodeParams *converted;

    return params_for_driver(params, &(struct node_params){0}, &converted)
               ?: IN_CONTEXT(cuGraphAddNode_v2, node, graph, inputs, (const CUgraphEdgeData *)data, count, converted);
}

cudaError_t cpu_cudaGraphAddNode_until_12_9(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *inputs,
                                            size_t count, cudaGraphNodeParams *params)
{
    return cpu_cudaGraphAddNode(node, graph, inputs, NULL, count, params);
}

cudaError_t cpu_cudaGraphNodeSetParams(cudaGraphNode_t node, cudaGraphNodeParams *params)
{
    CUgraphNodeParams *converted;

    return params_for_driver(params, &(struct node_params){0}, &converted)
               ?: IN_CONTEXT(cuGraphNodeSetParams, node, converted);
}

cudaError_t cpu_cudaGraphExecNodeSetParams(cudaGraphExec_t graph, cudaGraphNode_t node, cudaGraphNodeParams *params)
{
    CUgraphNodeParams *converted;

    return params_for_driver(params, &(struct node_params){0}, &converted)
               ?: IN_CONTEXT(cuGraphExecNodeSetParams, graph, node, converted);
}

cudaError_t cpu_cudaGraphNodeGetParams(cudaGraphNode_t node, cudaGraphNodeParams *params)
{
    struct node_params *found = (void *)params;
    cudaError_t error = IN_CONTEXT(cuGraphNodeGetParams, node, (CUgraphNodeParams *)params);

    return error || found->type != CU_GRAPH_NODE_TYPE_MEMCPY
               ? error
               : cpu_cudaGraphMemcpyNodeGetParams(node, &found->of_runtime);
}

cudaError_t cpu_cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, cudaMemcpy3DParms *params)
{
    CUDA_MEMCPY3D copy = {0};

    return IN_CONTEXT(cuGraphMemcpyNodeGetParams, node, &copy) ?: copy_for_runtime(&copy, params);
}

#define AS_NODE(params)                                                                                                \
    ((params) ? (cudaGraphNodeParams *)&(struct node_params){CU_GRAPH_NODE_TYPE_MEMCPY, .of_runtime = *(params)} : NULL)
#define IN_ONE_ROW (&(cudaMemcpy3DParms){.srcPtr = {(void *)src}, .dstPtr = {dst}, {size, 1, 1}, kind})

cudaError_t cpu_cudaGraphAddMemcpyNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *inputs,
                                       size_t count, const cudaMemcpy3DParms *params)
{
    return cpu_cudaGraphAddNode(node, graph, inputs, NULL, count, AS_NODE(params));
}

cudaError_t cpu_cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node, const cudaMemcpy3DParms *params)
{
    return cpu_cudaGraphNodeSetParams(node, AS_NODE(params));
}

cudaError_t cpu_cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t graph, cudaGraphNode_t node,
                                                 const cudaMemcpy3DParms *params)
{
    return cpu_cudaGraphExecNodeSetParams(graph, node, AS_NODE(params));
}

cudaError_t cpu_cudaGraphAddMemcpyNode1D(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *inputs,
                                         size_t count, void *dst, const void *src, size_t size, cudaMemcpyKind kind)
{
    return cpu_cudaGraphAddMemcpyNode(node, graph, inputs, count, IN_ONE_ROW);
}

cudaError_t cpu_cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void *dst, const void *src, size_t size,
                                               cudaMemcpyKind kind)
{
    return cpu_cudaGraphMemcpyNodeSetParams(node, IN_ONE_ROW);
}

cudaError_t cpu_cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t graph, cudaGraphNode_t node, void *dst,
                                                   const void *src, size_t size, cudaMemcpyKind kind)
{
    return cpu_cudaGraphExecMemcpyNodeSetParams(graph, node, IN_ONE_ROW);
}
