/*
 * The cpu backend: what a graph's nodes do. Each call for one type of node is the general call with that type.
 */

#include "graph.h"

struct operation_list
{
    struct object object;
    struct value_operation operations[];
};

/* The object that stands for the memory has its address as its key. */
static void drop_memory(struct object *memory)
{
    cpu_leave_graphs(memory->key);
}

static CUresult hold_memory(CUDA_MEM_ALLOC_NODE_PARAMS *allocation, void **held)
{
    CUresult result = cpu_allocate_for_graph(&allocation->dptr, allocation->bytesize);

    if (result || (*held = object_new(sizeof(struct object), allocation->dptr, drop_memory))) return result;
    cpu_leave_graphs(allocation->dptr);
    return CUDA_ERROR_OUT_OF_MEMORY;
}

static CUresult hold_operations(CUDA_BATCH_MEM_OP_NODE_PARAMS *operations, void **held)
{
    size_t size = operations->count * sizeof(struct value_operation);
    struct operation_list *list = *held = object_new(sizeof(*list) + size, 0, NULL);

    if (list) operations->paramArray = memcpy(list->operations, operations->paramArray, size);
    return list ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

static CUresult hold_child(const struct node *node, struct work *work, void **held)
{
    struct graph *child = graph_find(work->child.graph, false);

    if (!child || (work->child.is_moved && (child->is_child || child == node->graph))) return CUDA_ERROR_INVALID_VALUE;
    if (!work->child.is_moved && !(child = graph_copy(child))) return CUDA_ERROR_OUT_OF_MEMORY;
    child->is_child = true;
    work->child.graph = *held = child;
    return CUDA_SUCCESS;
}

CUresult node_set_work(struct node *node, struct work *work)
{
    CUresult result = cpu_check_work(work);
    struct work own = *work;
    void *held = NULL;

    if (!result && own.type == CU_GRAPH_NODE_TYPE_GRAPH) result = hold_child(node, &own, &held);
    if (!result && own.type == CU_GRAPH_NODE_TYPE_BATCH_MEM_OP) result = hold_operations(&own.operations, &held);
    if (!result && own.type == CU_GRAPH_NODE_TYPE_MEM_ALLOC && !(result = hold_memory(&own.allocation, &held)))
    {
        work->allocation.dptr = own.allocation.dptr;
        /* Our one device can reach all memory. */
        own.allocation.accessDescs = NULL;
        own.allocation.accessDescCount = 0;
    }
    if (result) return result;
    node_release_held(node);
    node->work = own;
    node->held = held;
    return CUDA_SUCCESS;
}

static CUresult change(struct node *node, struct work *work)
{
    if (!node || !work || work->type != node->work.type || work->type == CU_GRAPH_NODE_TYPE_MEM_ALLOC ||
        work->type == CU_GRAPH_NODE_TYPE_MEM_FREE)
        return CUDA_ERROR_INVALID_VALUE;
    return node_set_work(node, work);
}

CUresult cpu_cuGraphNodeSetParams(CUgraphNode hNode, CUgraphNodeParams *nodeParams)
{
    return LOCKED(change(node_find(hNode), (struct work *)nodeParams));
}

CUresult cpu_cuGraphExecNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode, CUgraphNodeParams *nodeParams)
{
    return LOCKED(change(node_in_executable(hGraphExec, hNode), (struct work *)nodeParams));
}

CUresult cpu_cuGraphNodeGetParams(CUgraphNode hNode, CUgraphNodeParams *nodeParams)
{
    struct node *node;

    return LOCKED((node = node_find(hNode)) ? STORE_RESULT(CUDA_SUCCESS, (struct work *)nodeParams, node->work)
                                            : CUDA_ERROR_INVALID_VALUE);
}

static CUresult read_work(CUgraphNode node, CUgraphNodeType type, struct work *work)
{
    return cpu_cuGraphNodeGetParams(node, (CUgraphNodeParams *)work)
               ?: work->type == type ? CUDA_SUCCESS
                                     : CUDA_ERROR_INVALID_VALUE;
}

#define PLACE CUgraphNode *added, CUgraph graph, const CUgraphNode *inputs, size_t count
#define PARAMS_OF(kind, member, value) ((CUgraphNodeParams *)WORK(kind, .member = (value)))

#define DEFINE_GETTER(name, kind, member, type)                                                                        \
    CUresult cpu_##name(CUgraphNode node, __typeof__(type) *value)                                                     \
    {                                                                                                                  \
        struct work work = {0};                                                                                        \
        CUresult result = read_work(node, CU_GRAPH_NODE_TYPE_##kind, &work);                                           \
                                                                                                                       \
        return STORE_RESULT(result, value, work.member);                                                               \
    }

/* For the nodes that take a struct. The rest of the arguments are those that adding and updating also take. */
#define DEFINE_NODE(name, kind, member, type, ...)                                                                     \
    DEFINE_GETTER(cuGraph##name##NodeGetParams, kind, member, type)                                                    \
    CUresult cpu_cuGraphAdd##name##Node(PLACE, const type *params, ##__VA_ARGS__)                                      \
    {                                                                                                                  \
        return cpu_cuGraphAddNode(added, graph, inputs, count, params ? PARAMS_OF(kind, member, *params) : NULL);      \
    }                                                                                                                  \
    CUresult cpu_cuGraph##name##NodeSetParams(CUgraphNode node, const type *params)                                    \
    {                                                                                                                  \
        return cpu_cuGraphNodeSetParams(node, params ? PARAMS_OF(kind, member, *params) : NULL);                       \
    }                                                                                                                  \
    CUresult cpu_cuGraphExec##name##NodeSetParams(CUgraphExec graph, CUgraphNode node, const type *params,             \
                                                  ##__VA_ARGS__)                                                       \
    {                                                                                                                  \
        return cpu_cuGraphExecNodeSetParams(graph, node, params ? PARAMS_OF(kind, member, *params) : NULL);            \
    }

#define DEFINE_EVENT_NODE(name, kind)                                                                                  \
    DEFINE_GETTER(cuGraph##name##NodeGetEvent, kind, event, CUevent)                                                   \
    CUresult cpu_cuGraphAdd##name##Node(PLACE, CUevent event)                                                          \
    {                                                                                                                  \
        return cpu_cuGraphAddNode(added, graph, inputs, count, PARAMS_OF(kind, event, event));                         \
    }                                                                                                                  \
    CUresult cpu_cuGraph##name##NodeSetEvent(CUgraphNode node, CUevent event)                                          \
    {                                                                                                                  \
        return cpu_cuGraphNodeSetParams(node, PARAMS_OF(kind, event, event));                                          \
    }                                                                                                                  \
    CUresult cpu_cuGraphExec##name##NodeSetEvent(CUgraphExec graph, CUgraphNode node, CUevent event)                   \
    {                                                                                                                  \
        return cpu_cuGraphExecNodeSetParams(graph, node, PARAMS_OF(kind, event, event));                               \
    }

DEFINE_NODE(Memcpy, MEMCPY, copy.params, CUDA_MEMCPY3D, CUcontext context)
DEFINE_NODE(Memset, MEMSET, fill, CUDA_MEMSET_NODE_PARAMS, CUcontext context)
DEFINE_NODE(Host, HOST, host, CUDA_HOST_NODE_PARAMS)
DEFINE_NODE(BatchMemOp, BATCH_MEM_OP, operations, CUDA_BATCH_MEM_OP_NODE_PARAMS)
DEFINE_EVENT_NODE(EventRecord, EVENT_RECORD)
DEFINE_EVENT_NODE(EventWait, WAIT_EVENT)
DEFINE_GETTER(cuGraphChildGraphNodeGetGraph, GRAPH, child.graph, CUgraph)
DEFINE_GETTER(cuGraphMemAllocNodeGetParams, MEM_ALLOC, allocation, CUDA_MEM_ALLOC_NODE_PARAMS)
DEFINE_GETTER(cuGraphMemFreeNodeGetParams, MEM_FREE, freed, CUdeviceptr)

CUresult cpu_cuGraphAddEmptyNode(PLACE)
{
    return cpu_cuGraphAddNode(added, graph, inputs, count, (CUgraphNodeParams *)WORK(EMPTY));
}

CUresult cpu_cuGraphAddChildGraphNode(PLACE, CUgraph childGraph)
{
    return cpu_cuGraphAddNode(added, graph, inputs, count, PARAMS_OF(GRAPH, child.graph, childGraph));
}

CUresult cpu_cuGraphExecChildGraphNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode, CUgraph childGraph)
{
    return cpu_cuGraphExecNodeSetParams(hGraphExec, hNode, PARAMS_OF(GRAPH, child.graph, childGraph));
}

CUresult cpu_cuGraphAddMemAllocNode(PLACE, CUDA_MEM_ALLOC_NODE_PARAMS *nodeParams)
{
    struct work work = {CU_GRAPH_NODE_TYPE_MEM_ALLOC};
    CUresult result;

    if (!nodeParams) return CUDA_ERROR_INVALID_VALUE;
    work.allocation = *nodeParams;
    result = cpu_cuGraphAddNode(added, graph, inputs, count, (CUgraphNodeParams *)&work);
    return STORE_RESULT(result, &nodeParams->dptr, work.allocation.dptr);
}

CUresult cpu_cuGraphAddMemFreeNode(PLACE, CUdeviceptr dptr)
{
    return cpu_cuGraphAddNode(added, graph, inputs, count, PARAMS_OF(MEM_FREE, freed, dptr));
}
