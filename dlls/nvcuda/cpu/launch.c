/*
 * The cpu backend: executable graphs. One is a copy of its graph, and runs its nodes one after another.
 */

#include "graph.h"

#define AUTO_FREE_ON_LAUNCH 1
#define DEVICE_LAUNCH 4

static bool is_ready(const struct node *node)
{
    FOR_EACH (struct node, input, &node->inputs)
        if (!input->is_visited) return false;
    return !node->is_visited;
}

/* Adds the nodes, those of child graphs too, so that each stands behind its inputs. */
static CUresult put_in_order(const struct graph *graph, struct list *order)
{
    size_t left = graph->nodes.count, left_before = 0;
    CUresult result = CUDA_SUCCESS;

    FOR_EACH (struct node, node, &graph->nodes)
        node->is_visited = false;
    while (left && left != left_before)
    {
        left_before = left;
        FOR_EACH (struct node, node, &graph->nodes)
        {
            if (!is_ready(node)) continue;
            node->is_visited = true;
            left--;
            if (node->work.type == CU_GRAPH_NODE_TYPE_GRAPH) result = put_in_order(node->held, order);
            if (result) return result;
            if (!node->is_disabled && !list_add(order, node)) return CUDA_ERROR_OUT_OF_MEMORY;
        }
    }
    /* What is left forms a cycle. */
    return left ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS;
}

static CUresult instantiate(const struct graph *graph, uint64_t flags, CUgraphExec *handle)
{
    struct list order = {0};
    CUresult result = graph && handle ? put_in_order(graph, &order) : CUDA_ERROR_INVALID_VALUE;
    struct graph *copy;

    list_clear(&order);
    if (result) return result;
    if (flags & DEVICE_LAUNCH) return api_refuse(FN_cuGraphInstantiateWithFlags);
    if (!(copy = graph_copy(graph))) return CUDA_ERROR_OUT_OF_MEMORY;
    copy->is_executable = true;
    copy->flags = flags;
    *handle = (CUgraphExec)copy;
    return CUDA_SUCCESS;
}

CUresult cpu_cuGraphInstantiateWithFlags(CUgraphExec *phGraphExec, CUgraph hGraph, unsigned long long flags)
{
    return LOCKED(instantiate(graph_find(hGraph, false), flags, phGraphExec));
}

CUresult cpu_cuGraphInstantiateWithParams(CUgraphExec *phGraphExec, CUgraph hGraph,
                                          CUDA_GRAPH_INSTANTIATE_PARAMS *instantiateParams)
{
    CUresult result;

    if (!instantiateParams) return CUDA_ERROR_INVALID_VALUE;
    result = cpu_cuGraphInstantiateWithFlags(phGraphExec, hGraph, instantiateParams->flags);
    instantiateParams->hErrNode_out = NULL;
    instantiateParams->result_out = result ? CUDA_GRAPH_INSTANTIATE_ERROR : CUDA_GRAPH_INSTANTIATE_SUCCESS;
    return result;
}

#define WITH_EXECUTABLE(handle, result)                                                                                \
    struct graph *graph;                                                                                               \
    return LOCKED((graph = graph_find(handle, true)) ? (result) : CUDA_ERROR_INVALID_VALUE)

CUresult cpu_cuGraphExecDestroy(CUgraphExec hGraphExec)
{
    WITH_EXECUTABLE(hGraphExec, (graph_destroy(graph), CUDA_SUCCESS));
}

CUresult cpu_cuGraphExecGetFlags(CUgraphExec hGraphExec, uint64_t *flags)
{
    WITH_EXECUTABLE(hGraphExec, STORE_RESULT(CUDA_SUCCESS, flags, graph->flags));
}

CUresult cpu_cuGraphExecGetId(CUgraphExec hGraphExec, unsigned int *graphId)
{
    WITH_EXECUTABLE(hGraphExec, STORE_RESULT(CUDA_SUCCESS, graphId, graph->id));
}

CUresult cpu_cuGraphUpload(CUgraphExec hGraph, CUstream hStream)
{
    WITH_EXECUTABLE(hGraph, cpu_check_stream(hStream));
}

static struct node *copy_of(const struct graph *graph, const struct node *original)
{
    FOR_EACH (struct node, node, &graph->nodes)
    {
        struct node *inner = node->work.type == CU_GRAPH_NODE_TYPE_GRAPH ? copy_of(node->held, original) : NULL;

        if (inner || node->origin == original->serial) return inner ?: node;
    }
    return NULL;
}

struct node *node_in_executable(CUgraphExec executable, CUgraphNode original)
{
    const struct graph *graph = graph_find(executable, true);
    const struct node *node = node_find(original);

    return graph && node ? copy_of(graph, node) : NULL;
}

static bool can_be_disabled(const struct node *node)
{
    return node && (node->work.type == CU_GRAPH_NODE_TYPE_MEMCPY || node->work.type == CU_GRAPH_NODE_TYPE_MEMSET);
}

CUresult cpu_cuGraphNodeSetEnabled(CUgraphExec hGraphExec, CUgraphNode hNode, unsigned int isEnabled)
{
    struct node *node;

    return LOCKED(can_be_disabled(node = node_in_executable(hGraphExec, hNode))
                      ? (node->is_disabled = !isEnabled, CUDA_SUCCESS)
                      : CUDA_ERROR_INVALID_VALUE);
}

CUresult cpu_cuGraphNodeGetEnabled(CUgraphExec hGraphExec, CUgraphNode hNode, unsigned int *isEnabled)
{
    struct node *node;

    return LOCKED(can_be_disabled(node = node_in_executable(hGraphExec, hNode))
                      ? STORE_RESULT(CUDA_SUCCESS, isEnabled, !node->is_disabled)
                      : CUDA_ERROR_INVALID_VALUE);
}

/* Nodes are paired by the order of their making. */
static CUgraphExecUpdateResultInfo compare(const struct graph *old, const struct graph *new)
{
    CUgraphExecUpdateResultInfo info = {CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED};

    if (old->nodes.count != new->nodes.count) return info;
    for (size_t i = 0; i < new->nodes.count; i++)
        ((struct node *)new->nodes.items[i])->twin = old->nodes.items[i];
    FOR_EACH (struct node, node, &new->nodes)
    {
        info.errorNode = (CUgraphNode)node;
        if (node->inputs.count != node->twin->inputs.count) return info;
        FOR_EACH (struct node, input, &node->inputs)
            if (!list_has(&node->twin->inputs, input->twin)) return info;
        if (node->work.type != node->twin->work.type)
            return (CUgraphExecUpdateResultInfo){CU_GRAPH_EXEC_UPDATE_ERROR_NODE_TYPE_CHANGED, info.errorNode};
        if (node->work.type == CU_GRAPH_NODE_TYPE_GRAPH && compare(node->twin->held, node->held).result) return info;
    }
    return (CUgraphExecUpdateResultInfo){CU_GRAPH_EXEC_UPDATE_SUCCESS};
}

/* The executable keeps its nodes, by which the program knows it, and takes the work from a copy of the graph. */
static CUresult update(struct graph *executable, const struct graph *graph, CUgraphExecUpdateResultInfo *info)
{
    struct graph *copy;

    if (!graph) return CUDA_ERROR_INVALID_VALUE;
    if ((*info = compare(executable, graph)).result) return CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE;
    if (!(copy = graph_copy(graph))) return CUDA_ERROR_OUT_OF_MEMORY;
    for (size_t i = 0; i < copy->nodes.count; i++)
    {
        struct node *to = executable->nodes.items[i], *from = copy->nodes.items[i];

        node_release_held(to);
        to->work = from->work;
        to->held = from->held;
        from->held = NULL;
    }
    user_objects_drop(executable);
    executable->user_objects = copy->user_objects;
    copy->user_objects = (struct list){0};
    graph_destroy(copy);
    return CUDA_SUCCESS;
}

CUresult cpu_cuGraphExecUpdate_v2(CUgraphExec hGraphExec, CUgraph hGraph, CUgraphExecUpdateResultInfo *resultInfo)
{
    if (!resultInfo) return CUDA_ERROR_INVALID_VALUE;
    *resultInfo = (CUgraphExecUpdateResultInfo){CU_GRAPH_EXEC_UPDATE_ERROR};
    WITH_EXECUTABLE(hGraphExec, update(graph, graph_find(hGraph, false), resultInfo));
}

/* The work is done without the lock, so it is that of a copy which no one else can change. */
static CUresult prepare(CUgraphExec handle, struct graph **copy, struct list *order)
{
    const struct graph *executable = graph_find(handle, true);

    if (!executable) return CUDA_ERROR_INVALID_VALUE;
    if (!(*copy = graph_copy(executable))) return CUDA_ERROR_OUT_OF_MEMORY;
    (*copy)->flags = executable->flags;
    return put_in_order(*copy, order);
}

CUresult cpu_cuGraphLaunch(CUgraphExec hGraph, CUstream hStream)
{
    struct graph *copy = NULL;
    struct list order = {0};
    CUresult result = cpu_cuStreamQuery(hStream) ?: LOCKED(prepare(hGraph, &copy, &order));

    FOR_EACH (struct node, node, &order)
    {
        if (result) break;
        if (node->work.type == CU_GRAPH_NODE_TYPE_MEM_ALLOC && copy->flags & AUTO_FREE_ON_LAUNCH)
            cpu_cuMemFree_v2(node->work.allocation.dptr);
        result = cpu_perform(&node->work);
    }
    list_clear(&order);
    return copy ? LOCKED((graph_destroy(copy), result)) : result;
}
