/*
 * The cpu backend: objects of the program's that live as long as the graphs that hold them.
 */

#include <limits.h>

#include "graph.h"

#define MOVE_REFERENCES 1

struct user_object
{
    struct object object;
    CUhostFn destroy;
    void *data;
    size_t references;
    struct user_object *next_due;
};

static struct handle_table objects = HANDLE_TABLE_INITIALIZER;

/* Those that this thread has let go under the lock. */
static _Thread_local struct user_object *due;

static struct user_object *find(CUuserObject handle, unsigned int count)
{
    struct user_object *object = count && count <= INT_MAX ? table_get(&objects, (uintptr_t)handle) : NULL;

    object_release(object);
    return object;
}

static CUresult release(struct user_object *object, size_t count)
{
    if (!object || count > object->references) return CUDA_ERROR_INVALID_VALUE;
    if ((object->references -= count)) return CUDA_SUCCESS;
    object->next_due = due;
    due = table_take(&objects, object->object.key);
    return CUDA_SUCCESS;
}

void user_objects_finish(void)
{
    while (due)
    {
        struct user_object *object = due;

        due = object->next_due;
        object->destroy(object->data);
        object_release(object);
    }
}

static CUresult give_to(struct graph *graph, struct user_object *object, unsigned int count, bool moves)
{
    if (!graph || !object) return CUDA_ERROR_INVALID_VALUE;
    for (unsigned int i = 0; i < count; i++)
    {
        if (!list_add(&graph->user_objects, object)) return CUDA_ERROR_OUT_OF_MEMORY;
        object->references += !moves;
    }
    return CUDA_SUCCESS;
}

static CUresult take_from(struct graph *graph, struct user_object *object, unsigned int count)
{
    for (unsigned int i = 0; i < count; i++)
        if (!graph || !list_remove(&graph->user_objects, object) || release(object, 1)) return CUDA_ERROR_INVALID_VALUE;
    return count ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

bool user_objects_copy(struct graph *to, const struct graph *from)
{
    FOR_EACH (struct user_object, object, &from->user_objects)
        if (give_to(to, object, 1, false)) return false;
    return true;
}

void user_objects_drop(struct graph *graph)
{
    FOR_EACH (struct user_object, object, &graph->user_objects)
        release(object, 1);
    list_clear(&graph->user_objects);
}

CUresult cpu_cuUserObjectCreate(CUuserObject *object_out, void *ptr, CUhostFn destroy, unsigned int initialRefcount,
                                unsigned int flags)
{
    uintptr_t handle = cpu_new_handle();
    struct user_object *object;

    if (!object_out || !destroy || !initialRefcount || initialRefcount > INT_MAX || flags != 1)
        return CUDA_ERROR_INVALID_VALUE;
    if (!(object = object_new(sizeof(*object), handle, NULL))) return CUDA_ERROR_OUT_OF_MEMORY;
    object->destroy = destroy;
    object->data = ptr;
    object->references = initialRefcount;
    if (!table_add(&objects, object)) return CUDA_ERROR_OUT_OF_MEMORY;
    *object_out = (CUuserObject)handle;
    return CUDA_SUCCESS;
}

CUresult cpu_cuUserObjectRetain(CUuserObject handle, unsigned int count)
{
    struct user_object *object;

    return LOCKED((object = find(handle, count)) ? (object->references += count, CUDA_SUCCESS)
                                                 : CUDA_ERROR_INVALID_VALUE);
}

CUresult cpu_cuUserObjectRelease(CUuserObject object, unsigned int count)
{
    return LOCKED(release(find(object, count), count));
}

CUresult cpu_cuGraphRetainUserObject(CUgraph graph, CUuserObject object, unsigned int count, unsigned int flags)
{
    return LOCKED(give_to(graph_find(graph, false), find(object, count), count, flags & MOVE_REFERENCES));
}

CUresult cpu_cuGraphReleaseUserObject(CUgraph graph, CUuserObject object, unsigned int count)
{
    return LOCKED(take_from(graph_find(graph, false), find(object, count), count));
}
