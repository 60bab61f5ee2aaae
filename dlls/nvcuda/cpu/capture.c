/*
 * The cpu backend: capturing streams into a graph.
 */

#include "core/platform.h"
#include "graph.h"

#define SET_DEPENDENCIES 1

struct capture
{
    CUgraph graph; /* the program may destroy it, so it is looked up at each use */
    uint64_t id;
    CUstreamCaptureMode mode;
    unsigned int thread;
    bool is_spoiled, owns_graph;
    struct member *origin;
};

/* A stream that is being captured, or an event that was recorded in one. */
struct member
{
    const void *handle;
    unsigned int thread; /* whose per-thread stream it is, or 0 */
    bool is_event;
    struct capture *capture;
    struct list latest; /* the nodes that work which comes next depends on */
    void *no_data;      /* zeros for the edges from those, as last told to the program */
};

static struct list members;
static atomic_uint capture_count; /* while it is 0, streams need no lock */

static unsigned int thread_of(const void *handle)
{
    return handle == PER_THREAD_STREAM ? platform_thread_id() : 0;
}

static struct member *find(const void *handle)
{
    FOR_EACH (struct member, member, &members)
        if (member->handle == handle && member->thread == thread_of(handle)) return member;
    return NULL;
}

static struct member *add_member(const void *handle, struct capture *capture, bool is_event)
{
    struct member *member = malloc(sizeof(*member));

    if (member) *member = (struct member){handle, thread_of(handle), is_event, capture};
    if (member && list_add(&members, member)) return member;
    free(member);
    return NULL;
}

static void remove_member(struct member *member)
{
    list_remove(&members, member);
    list_clear(&member->latest);
    free(member->no_data);
    free(member);
}

static CUresult depend_on(struct member *member, void *const *nodes, size_t count)
{
    for (size_t i = 0; member && i < count; i++)
        if (!list_has(&member->latest, nodes[i]) && !list_add(&member->latest, nodes[i]))
            return CUDA_ERROR_OUT_OF_MEMORY;
    return member ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

static CUresult check_nodes(const struct graph *graph, const CUgraphNode *nodes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!nodes || !node_find(nodes[i]) || node_find(nodes[i])->graph != graph) return CUDA_ERROR_INVALID_VALUE;
    return graph ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

static CUresult spoil(struct capture *capture, CUresult result)
{
    capture->is_spoiled |= !!result;
    return result;
}

static void end(struct capture *capture)
{
    for (size_t i = members.count; i--;)
        if (((struct member *)members.items[i])->capture == capture) remove_member(members.items[i]);
    free(capture);
    capture_count--;
}

static CUresult begin(CUstream stream, struct capture start, const CUgraphNode *nodes, size_t count)
{
    static uint64_t last_id;
    struct capture *capture;
    CUresult result;

    if (find(stream)) return CUDA_ERROR_ILLEGAL_STATE;
    if (!start.owns_graph && (result = check_nodes(graph_find(start.graph, false), nodes, count))) return result;
    if (!(capture = malloc(sizeof(*capture)))) return CUDA_ERROR_OUT_OF_MEMORY;
    capture_count++;
    *capture = start;
    capture->id = ++last_id;
    capture->thread = platform_thread_id();
    if (!(capture->origin = add_member(stream, capture, false)))
    {
        end(capture);
        return CUDA_ERROR_OUT_OF_MEMORY;
    }
    result = depend_on(capture->origin, (void *const *)nodes, count);
    if (!result && start.owns_graph && !(capture->graph = (CUgraph)graph_new())) result = CUDA_ERROR_OUT_OF_MEMORY;
    if (result) end(capture);
    return result;
}

static CUresult check_start(CUstream stream, CUstreamCaptureMode mode)
{
    if (mode > CU_STREAM_CAPTURE_MODE_RELAXED) return CUDA_ERROR_INVALID_VALUE;
    return !stream || stream == LEGACY_STREAM ? CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED : cpu_check_stream(stream);
}

CUresult cpu_cuStreamBeginCapture_v2(CUstream hStream, CUstreamCaptureMode mode)
{
    return check_start(hStream, mode)
               ?: LOCKED(begin(hStream, (struct capture){.mode = mode, .owns_graph = true}, NULL, 0));
}

CUresult cpu_cuStreamBeginCaptureToGraph(CUstream hStream, CUgraph hGraph, const CUgraphNode *dependencies,
                                         const CUgraphEdgeData *dependencyData, size_t numDependencies,
                                         CUstreamCaptureMode mode)
{
    return check_start(hStream, mode)
               ?: LOCKED(begin(hStream, (struct capture){hGraph, .mode = mode}, dependencies, numDependencies));
}

/* Has the first stream waited for all that the others did? A node that leads nowhere must be its latest. */
static bool is_joined(const struct capture *capture, const struct graph *graph)
{
    FOR_EACH (struct node, node, &graph->nodes)
        node->is_visited = list_has(&capture->origin->latest, node);
    FOR_EACH (struct node, node, &graph->nodes)
        FOR_EACH (struct node, input, &node->inputs)
            input->is_visited = true;
    FOR_EACH (struct member, member, &members)
        FOR_EACH (struct node, latest, &member->latest)
            if (member->capture == capture && !member->is_event && node_find(latest) && !latest->is_visited)
                return false;
    return true;
}

static CUresult finish(struct member *stream, CUgraph *handle)
{
    struct capture *capture = stream ? stream->capture : NULL;
    CUresult result = CUDA_SUCCESS;
    struct graph *graph;

    if (!capture) return CUDA_ERROR_ILLEGAL_STATE;
    if (stream != capture->origin) return spoil(capture, CUDA_ERROR_STREAM_CAPTURE_UNMATCHED);
    if (!(graph = graph_find(capture->graph, false)) || capture->is_spoiled)
        result = CUDA_ERROR_STREAM_CAPTURE_INVALIDATED;
    else if (capture->mode != CU_STREAM_CAPTURE_MODE_RELAXED && capture->thread != platform_thread_id())
        result = CUDA_ERROR_STREAM_CAPTURE_WRONG_THREAD;
    else if (!is_joined(capture, graph))
        result = CUDA_ERROR_STREAM_CAPTURE_UNJOINED;
    if (capture->owns_graph && (result || !handle)) graph_destroy(graph);
    if (handle) *handle = result ? NULL : capture->graph;
    end(capture);
    return result;
}

CUresult cpu_cuStreamEndCapture(CUstream hStream, CUgraph *phGraph)
{
    return cpu_check_stream(hStream) ?: LOCKED(finish(find(hStream), phGraph));
}

static CUresult describe(struct member *stream, CUstreamCaptureStatus *status, uint64_t *id, CUgraph *graph,
                         const CUgraphNode **nodes, const CUgraphEdgeData **data, size_t *count)
{
    *status = !stream                       ? CU_STREAM_CAPTURE_STATUS_NONE
              : stream->capture->is_spoiled ? CU_STREAM_CAPTURE_STATUS_INVALIDATED
                                            : CU_STREAM_CAPTURE_STATUS_ACTIVE;
    if (*status != CU_STREAM_CAPTURE_STATUS_ACTIVE) return CUDA_SUCCESS;
    if (id) *id = stream->capture->id;
    if (graph) *graph = stream->capture->graph;
    if (nodes) *nodes = (const CUgraphNode *)stream->latest.items;
    if (count) *count = stream->latest.count;
    if (!data) return CUDA_SUCCESS;
    free(stream->no_data);
    *data = stream->no_data = calloc(stream->latest.count + 1, sizeof(uint64_t));
    return *data ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

CUresult cpu_cuStreamGetCaptureInfo_v3(CUstream hStream, CUstreamCaptureStatus *captureStatus_out, uint64_t *id_out,
                                       CUgraph *graph_out, const CUgraphNode **dependencies_out,
                                       const CUgraphEdgeData **edgeData_out, size_t *numDependencies_out)
{
    CUresult result = cpu_check_stream(hStream);

    if (result || !capture_count || !captureStatus_out)
        return STORE_RESULT(result, captureStatus_out, CU_STREAM_CAPTURE_STATUS_NONE);
    return LOCKED(describe(find(hStream), captureStatus_out, id_out, graph_out, dependencies_out, edgeData_out,
                           numDependencies_out));
}

static CUresult redirect(struct member *stream, const CUgraphNode *nodes, size_t count, bool replaces)
{
    struct member updated = {0};
    CUresult result =
        stream ? check_nodes(graph_find(stream->capture->graph, false), nodes, count) : CUDA_ERROR_ILLEGAL_STATE;

    if (result) return result;
    /* The program's array may be the one that we gave it. */
    result = depend_on(&updated, stream->latest.items, replaces ? 0 : stream->latest.count)
                 ?: depend_on(&updated, (void *const *)nodes, count);
    list_clear(result ? &updated.latest : &stream->latest);
    if (!result) stream->latest = updated.latest;
    return result;
}

CUresult cpu_cuStreamUpdateCaptureDependencies_v2(CUstream hStream, CUgraphNode *dependencies,
                                                  const CUgraphEdgeData *dependencyData, size_t numDependencies,
                                                  unsigned int flags)
{
    return flags > SET_DEPENDENCIES ? CUDA_ERROR_INVALID_VALUE
                                    : LOCKED(redirect(find(hStream), dependencies, numDependencies, flags));
}

/* The mode decides which calls spoil another thread's capture. Here none does. */
CUresult cpu_cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *mode)
{
    static _Thread_local CUstreamCaptureMode current;
    CUstreamCaptureMode before = current;

    if (!mode || *mode > CU_STREAM_CAPTURE_MODE_RELAXED) return CUDA_ERROR_INVALID_VALUE;
    current = *mode;
    *mode = before;
    return CUDA_SUCCESS;
}

static CUresult add_work(struct member *stream, struct work *work)
{
    CUgraphNode node;

    if (stream->capture->is_spoiled) return CUDA_ERROR_STREAM_CAPTURE_INVALIDATED;
    return graph_add(graph_find(stream->capture->graph, false), (CUgraphNode *)stream->latest.items,
                     stream->latest.count, work, &node)
               ?: redirect(stream, &node, 1, true);
}

bool capture_takes(CUstream stream, struct work *work, CUresult *result)
{
    struct member *member;

    if (!capture_count || !graph_lock()) return false;
    if ((member = find(stream))) *result = add_work(member, work);
    graph_unlock(CUDA_SUCCESS);
    return member;
}

bool capture_marks(CUevent event, CUstream stream, CUresult *result)
{
    struct member *member;

    if (!capture_count || !graph_lock()) return false;
    if ((member = find(event))) remove_member(member);
    if ((member = find(stream)))
        *result = member->capture->is_spoiled
                      ? CUDA_ERROR_STREAM_CAPTURE_INVALIDATED
                      : depend_on(add_member(event, member->capture, true), member->latest.items, member->latest.count);
    graph_unlock(CUDA_SUCCESS);
    return member;
}

static CUresult join(CUstream handle, struct member *stream, const struct member *event)
{
    if (!event) return spoil(stream->capture, CUDA_ERROR_STREAM_CAPTURE_ISOLATION);
    if (!handle || handle == LEGACY_STREAM) return spoil(event->capture, CUDA_ERROR_STREAM_CAPTURE_IMPLICIT);
    if (stream && stream->capture != event->capture)
        return spoil(stream->capture, spoil(event->capture, CUDA_ERROR_STREAM_CAPTURE_MERGE));
    return depend_on(stream ?: add_member(handle, event->capture, false), event->latest.items, event->latest.count);
}

bool capture_joins(CUstream stream, CUevent event, CUresult *result)
{
    bool is_concerned;

    if (!capture_count || !graph_lock()) return false;
    if ((is_concerned = find(stream) || find(event))) *result = join(stream, find(stream), find(event));
    graph_unlock(CUDA_SUCCESS);
    return is_concerned;
}

static CUresult forbid(struct member *member)
{
    return !member ? CUDA_SUCCESS
                   : spoil(member->capture,
                           member->is_event ? CUDA_ERROR_CAPTURED_EVENT : CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED);
}

CUresult capture_forbids(const void *handle)
{
    return capture_count ? LOCKED(forbid(find(handle))) : CUDA_SUCCESS;
}
