/*
 * The cpu backend: a graph's nodes and edges.
 */

#include "graph.h"

#include <stdio.h>

#include "core/lock.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct handle_table graphs = HANDLE_TABLE_INITIALIZER, nodes = HANDLE_TABLE_INITIALIZER;

bool graph_lock(void)
{
    return lock_acquire(&lock);
}

CUresult graph_unlock(CUresult result)
{
    lock_release(&lock);
    user_objects_finish();
    return result;
}

/* While the lock is held, the table's own reference keeps it. */
static void *find(struct handle_table *table, const void *handle)
{
    void *object = table_get(table, (uintptr_t)handle);

    object_release(object);
    return object;
}

static void *new_in(struct handle_table *table, size_t size, void (*destroy)(struct object *object))
{
    struct object *object = object_new(size, 0, destroy);

    if (object) object->key = (uintptr_t)object;
    return object && table_add(table, object) ? object : NULL;
}

struct graph *graph_find(const void *handle, bool is_executable)
{
    struct graph *graph = find(&graphs, handle);

    return graph && graph->is_executable == is_executable ? graph : NULL;
}

struct node *node_find(const void *handle)
{
    return find(&nodes, handle);
}

void node_release_held(struct node *node)
{
    if (node->held && node->work.type == CU_GRAPH_NODE_TYPE_GRAPH)
        graph_destroy(node->held);
    else
        object_release(node->held);
}

static void free_node(struct object *object)
{
    struct node *node = (struct node *)object;

    list_clear(&node->inputs);
    node_release_held(node);
}

static void free_graph(struct object *object)
{
    struct graph *graph = (struct graph *)object;

    FOR_EACH (struct node, node, &graph->nodes)
        object_release(table_take(&nodes, (uintptr_t)node));
    list_clear(&graph->nodes);
    user_objects_drop(graph);
}

struct graph *graph_new(void)
{
    static unsigned int last_id;
    struct graph *graph = new_in(&graphs, sizeof(*graph), free_graph);

    if (graph) graph->id = ++last_id;
    return graph;
}

void graph_destroy(struct graph *graph)
{
    object_release(table_take(&graphs, (uintptr_t)graph));
}

static struct node *node_new(struct graph *graph)
{
    static unsigned long long last_serial;
    struct node *node = new_in(&nodes, sizeof(*node), free_node);

    if (!node) return NULL;
    node->graph = graph;
    node->id = graph->next_node_id++;
    node->serial = ++last_serial;
    if (list_add(&graph->nodes, node)) return node;
    node_destroy(node);
    return NULL;
}

void node_destroy(struct node *node)
{
    list_remove(&node->graph->nodes, node);
    FOR_EACH (struct node, other, &node->graph->nodes)
        list_remove(&other->inputs, node);
    object_release(table_take(&nodes, (uintptr_t)node));
}

static bool copy_node(struct graph *graph, struct node *original)
{
    struct node *node = original->twin = node_new(graph);

    if (!node) return false;
    node->origin = original->serial;
    node->work = original->work;
    node->is_disabled = original->is_disabled;
    if (node->work.type == CU_GRAPH_NODE_TYPE_GRAPH)
        return !node_set_work(node, WORK(GRAPH, .child = {original->held}));
    if ((node->held = original->held)) ((struct object *)node->held)->references++;
    return true;
}

struct graph *graph_copy(const struct graph *graph)
{
    struct graph *copy = graph_new();
    bool is_whole = copy && user_objects_copy(copy, graph);

    FOR_EACH (struct node, node, &graph->nodes)
        is_whole = is_whole && copy_node(copy, node);
    FOR_EACH (struct node, node, &graph->nodes)
        FOR_EACH (struct node, input, &node->inputs)
            is_whole = is_whole && list_add(&node->twin->inputs, input->twin);
    if (is_whole) return copy;
    graph_destroy(copy);
    return NULL;
}

static CUresult add_edge(const struct graph *graph, struct node *from, struct node *to)
{
    if (!from || !to || from == to || from->graph != graph || to->graph != graph || list_has(&to->inputs, from))
        return CUDA_ERROR_INVALID_VALUE;
    return list_add(&to->inputs, from) ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

CUresult graph_add(struct graph *graph, const CUgraphNode *inputs, size_t count, struct work *work, CUgraphNode *added)
{
    CUresult result = CUDA_SUCCESS;
    struct node *node;

    if (!graph || !work || !added || (count && !inputs)) return CUDA_ERROR_INVALID_VALUE;
    if (!(node = node_new(graph))) return CUDA_ERROR_OUT_OF_MEMORY;
    for (size_t i = 0; i < count && !result; i++)
        result = add_edge(graph, node_find(inputs[i]), node);
    if (result || (result = node_set_work(node, work))) node_destroy(node);
    return STORE_RESULT(result, added, (CUgraphNode)node);
}

/* An edge has data only between kernels. */
static bool has_data(const CUgraphEdgeData *data, size_t count)
{
    for (size_t i = 0; data && i < count; i++)
        if (memcmp((const uint64_t *)data + i, &(uint64_t){0}, sizeof(uint64_t)) != 0) return true;
    return false;
}

CUresult cpu_cuGraphAddNode_v2(CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
                               const CUgraphEdgeData *dependencyData, size_t numDependencies,
                               CUgraphNodeParams *nodeParams)
{
    if (has_data(dependencyData, numDependencies)) return CUDA_ERROR_INVALID_VALUE;
    return LOCKED(
        graph_add(graph_find(hGraph, false), dependencies, numDependencies, (struct work *)nodeParams, phGraphNode));
}

CUresult cpu_cuGraphAddNode(CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode *dependencies,
                            size_t numDependencies, CUgraphNodeParams *nodeParams)
{
    return cpu_cuGraphAddNode_v2(phGraphNode, hGraph, dependencies, NULL, numDependencies, nodeParams);
}

static CUresult hand_out(struct graph *graph, CUgraph *handle)
{
    return STORE_RESULT(graph ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY, handle, (CUgraph)graph);
}

CUresult cpu_cuGraphCreate(CUgraph *phGraph, unsigned int flags)
{
    return !phGraph || flags ? CUDA_ERROR_INVALID_VALUE : LOCKED(hand_out(graph_new(), phGraph));
}

/* The body of a call that takes a handle, which the result knows as graph, or as node. */
#define WITH_GRAPH(handle, result)                                                                                     \
    struct graph *graph;                                                                                               \
    return LOCKED((graph = graph_find(handle, false)) ? (result) : CUDA_ERROR_INVALID_VALUE)
#define WITH_NODE(handle, result)                                                                                      \
    struct node *node;                                                                                                 \
    return LOCKED((node = node_find(handle)) ? (result) : CUDA_ERROR_INVALID_VALUE)

CUresult cpu_cuGraphClone(CUgraph *phGraphClone, CUgraph originalGraph)
{
    WITH_GRAPH(originalGraph, phGraphClone ? hand_out(graph_copy(graph), phGraphClone) : CUDA_ERROR_INVALID_VALUE);
}

CUresult cpu_cuGraphDestroy(CUgraph hGraph)
{
    WITH_GRAPH(hGraph, graph->is_child ? CUDA_ERROR_INVALID_VALUE : (graph_destroy(graph), CUDA_SUCCESS));
}

CUresult cpu_cuGraphGetId(CUgraph hGraph, unsigned int *graphId)
{
    WITH_GRAPH(hGraph, STORE_RESULT(CUDA_SUCCESS, graphId, graph->id));
}

CUresult cpu_cuGraphDestroyNode(CUgraphNode hNode)
{
    WITH_NODE(hNode, (node_destroy(node), CUDA_SUCCESS));
}

CUresult cpu_cuGraphNodeGetType(CUgraphNode hNode, CUgraphNodeType *type)
{
    WITH_NODE(hNode, STORE_RESULT(CUDA_SUCCESS, type, node->work.type));
}

CUresult cpu_cuGraphNodeGetContainingGraph(CUgraphNode hNode, CUgraph *phGraph)
{
    WITH_NODE(hNode, hand_out(node->graph, phGraph));
}

CUresult cpu_cuGraphNodeGetLocalId(CUgraphNode hNode, unsigned int *nodeId)
{
    WITH_NODE(hNode, STORE_RESULT(CUDA_SUCCESS, nodeId, node->id));
}

CUresult cpu_cuGraphNodeGetToolsId(CUgraphNode hNode, unsigned long long *toolsNodeId)
{
    WITH_NODE(hNode, STORE_RESULT(CUDA_SUCCESS, toolsNodeId, (unsigned long long)node->graph->id << 32 | node->id));
}

static CUresult find_copy(const struct graph *graph, const struct node *original, CUgraphNode *found)
{
    FOR_EACH (struct node, node, &graph->nodes)
        if (original && node->origin == original->serial) return STORE_RESULT(CUDA_SUCCESS, found, (CUgraphNode)node);
    return CUDA_ERROR_INVALID_VALUE;
}

CUresult cpu_cuGraphNodeFindInClone(CUgraphNode *phNode, CUgraphNode hOriginalNode, CUgraph hClonedGraph)
{
    WITH_GRAPH(hClonedGraph, find_copy(graph, node_find(hOriginalNode), phNode));
}

/* The program's arrays for the answer to a query. With none, it asks only for the count. */
struct answer
{
    CUgraphNode *from, *to;
    CUgraphEdgeData *data;
    size_t *room, count;
};

static void add_to_answer(struct answer *answer, struct node *from, struct node *to)
{
    size_t index = answer->count++;

    if (!answer->room || index >= *answer->room) return;
    if (answer->from) answer->from[index] = (CUgraphNode)from;
    if (answer->to) answer->to[index] = (CUgraphNode)to;
    if (answer->data) memset((uint64_t *)answer->data + index, 0, sizeof(uint64_t));
}

static CUresult end_answer(struct answer *answer)
{
    bool has_arrays = answer->from || answer->to;
    size_t count = answer->count;

    if (!answer->room) return CUDA_ERROR_INVALID_VALUE;
    while (has_arrays && answer->count < *answer->room)
        add_to_answer(answer, NULL, NULL);
    if (!has_arrays || count < *answer->room) *answer->room = count;
    return CUDA_SUCCESS;
}

static CUresult list_nodes(const struct graph *graph, bool only_roots, struct answer answer)
{
    FOR_EACH (struct node, node, &graph->nodes)
        if (!only_roots || !node->inputs.count) add_to_answer(&answer, node, NULL);
    return end_answer(&answer);
}

/* NULL stands for any node. */
static CUresult list_edges(const struct graph *graph, const struct node *from, const struct node *to,
                           struct answer answer)
{
    FOR_EACH (struct node, node, &graph->nodes)
        FOR_EACH (struct node, input, &node->inputs)
            if ((!from || from == input) && (!to || to == node)) add_to_answer(&answer, input, node);
    return end_answer(&answer);
}

CUresult cpu_cuGraphGetNodes(CUgraph hGraph, CUgraphNode *list, size_t *numNodes)
{
    WITH_GRAPH(hGraph, list_nodes(graph, false, (struct answer){list, .room = numNodes}));
}

CUresult cpu_cuGraphGetRootNodes(CUgraph hGraph, CUgraphNode *rootNodes, size_t *numRootNodes)
{
    WITH_GRAPH(hGraph, list_nodes(graph, true, (struct answer){rootNodes, .room = numRootNodes}));
}

CUresult cpu_cuGraphGetEdges_v2(CUgraph hGraph, CUgraphNode *from, CUgraphNode *to, CUgraphEdgeData *edgeData,
                                size_t *numEdges)
{
    WITH_GRAPH(hGraph, list_edges(graph, NULL, NULL, (struct answer){from, to, edgeData, numEdges}));
}

CUresult cpu_cuGraphNodeGetDependencies_v2(CUgraphNode hNode, CUgraphNode *dependencies, CUgraphEdgeData *edgeData,
                                           size_t *numDependencies)
{
    WITH_NODE(hNode,
              list_edges(node->graph, NULL, node, (struct answer){dependencies, NULL, edgeData, numDependencies}));
}

CUresult cpu_cuGraphNodeGetDependentNodes_v2(CUgraphNode hNode, CUgraphNode *dependentNodes, CUgraphEdgeData *edgeData,
                                             size_t *numDependentNodes)
{
    WITH_NODE(hNode,
              list_edges(node->graph, node, NULL, (struct answer){NULL, dependentNodes, edgeData, numDependentNodes}));
}

static CUresult remove_edge(const struct graph *graph, struct node *from, struct node *to)
{
    return to && to->graph == graph && list_remove(&to->inputs, from) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

static CUresult change_edges(const struct graph *graph, const CUgraphNode *from, const CUgraphNode *to,
                             const CUgraphEdgeData *data, size_t count, __typeof__(add_edge) *change)
{
    CUresult result = (count && (!from || !to)) || has_data(data, count) ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS;

    for (size_t i = 0; i < count && !result; i++)
        result = change(graph, node_find(from[i]), node_find(to[i]));
    return result;
}

CUresult cpu_cuGraphAddDependencies_v2(CUgraph hGraph, const CUgraphNode *from, const CUgraphNode *to,
                                       const CUgraphEdgeData *edgeData, size_t numDependencies)
{
    WITH_GRAPH(hGraph, change_edges(graph, from, to, edgeData, numDependencies, add_edge));
}

CUresult cpu_cuGraphRemoveDependencies_v2(CUgraph hGraph, const CUgraphNode *from, const CUgraphNode *to,
                                          const CUgraphEdgeData *edgeData, size_t numDependencies)
{
    WITH_GRAPH(hGraph, change_edges(graph, from, to, edgeData, numDependencies, remove_edge));
}

static CUresult print_dot(const struct graph *graph, const char *path)
{
    FILE *file = path ? fopen(path, "we") : NULL;

    if (!file) return path ? CUDA_ERROR_OPERATING_SYSTEM : CUDA_ERROR_INVALID_VALUE;
    fputs("digraph dot {\n", file);
    FOR_EACH (struct node, node, &graph->nodes)
    {
        fprintf(file, "%u [label=\"%u\\n%s\"];\n", node->id, node->id,
                constant_name(&type_CUgraphNodeType, node->work.type));
        FOR_EACH (struct node, input, &node->inputs)
            fprintf(file, "%u -> %u;\n", input->id, node->id);
    }
    fputs("}\n", file);
    return fclose(file) ? CUDA_ERROR_OPERATING_SYSTEM : CUDA_SUCCESS;
}

CUresult cpu_cuGraphDebugDotPrint(CUgraph hGraph, const char *path, unsigned int flags)
{
    WITH_GRAPH(hGraph, print_dot(graph, path));
}
