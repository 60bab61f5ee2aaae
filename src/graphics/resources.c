/*
 * Direct3D 11 resources that are registered with CUDA. The Linux driver knows nothing of Direct3D, so the program gets
 * a mirror of the resource, which we fill when it is mapped and copy back when it is unmapped.
 */

#include "resources.h"

#include <stdlib.h>

#include "core/list.h"
#include "core/log.h"
#include "mirror.h"
#include "native/contexts.h"

/* The first two flags of registering are the flags of mapping. */
#define ACCESS_FLAGS (CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY | CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD)
#define KNOWN_FLAGS (ACCESS_FLAGS | CU_GRAPHICS_REGISTER_FLAGS_SURFACE_LDST | CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER)

struct resource
{
    struct object object; /* its key is half the handle */
    struct context context;
    const void *origin;
    struct mirror mirror;
    unsigned int access;
    atomic_bool is_mapped;
    CUevent last_read; /* where nothing is copied back, the next mapping still has to wait */
};

struct search
{
    const void *origin;
    bool is_found;
};

static struct handle_table *resources(void)
{
    static struct handle_table own = HANDLE_TABLE_INITIALIZER;
    static struct shared shared = {"Direct3D resources 1", &own};

    return platform_shared(&shared) ?: &own;
}

static struct resource *get_resource(CUgraphicsResource handle)
{
    return table_get(resources(), (uintptr_t)handle / 2);
}

static void destroy_resource(struct object *object)
{
    struct resource *resource = (struct resource *)object;

    if (!context_enter(&resource->context))
    {
        mirror_free(&resource->mirror);
        if (resource->last_read) driver()->cuEventDestroy_v2(resource->last_read);
        context_leave(CUDA_SUCCESS);
    }
    free((void *)resource->mirror.slices);
    direct3d_close(resource->mirror.direct3d);
}

static bool has_lost_context(const struct object *object, const void *unused)
{
    return context_has_ended(&((const struct resource *)object)->context);
}

static void compare_origin(struct object *object, void *search)
{
    ((struct search *)search)->is_found |= ((struct resource *)object)->origin == ((struct search *)search)->origin;
}

static bool is_registered(const void *object)
{
    struct search search = {object};

    table_remove_if(resources(), has_lost_context, NULL);
    table_walk(resources(), compare_origin, &search);
    return search.is_found;
}

CUresult resource_register(const char *caller, CUgraphicsResource *handle, void *object, unsigned int flags)
{
    struct context context = context_current();
    struct text problem = {0};
    struct resource *resource;
    CUresult result;
    uintptr_t key;

    if (!context.handle) return CUDA_ERROR_INVALID_CONTEXT;
    if (!handle || flags & ~KNOWN_FLAGS || (flags & ACCESS_FLAGS) == ACCESS_FLAGS) return CUDA_ERROR_INVALID_VALUE;
    if (!object || is_registered(object)) return CUDA_ERROR_INVALID_HANDLE;
    if (!context_watch(&context) || !(resource = object_new(sizeof(*resource), 0, destroy_resource)))
        return CUDA_ERROR_OUT_OF_MEMORY;

    resource->context = context;
    resource->origin = object;
    resource->access = flags & ACCESS_FLAGS;
    result = direct3d_open(object, &resource->mirror.direct3d, &resource->mirror.shape, &problem)
                 ?: mirror_allocate(&resource->mirror, flags & CU_GRAPHICS_REGISTER_FLAGS_TEXTURE_GATHER);
    if (result)
    {
        if (problem.length) ERR("%s: %s", caller, problem.data);
        object_release(resource);
        return result;
    }
    if (!(key = table_issue(resources(), resource))) return CUDA_ERROR_OUT_OF_MEMORY;
    *handle = host_pointer(2 * key + 1);
    return CUDA_SUCCESS;
}

static CUresult map(struct resource *resource, CUstream stream)
{
    CUresult result = context_enter(&resource->context);

    if (result) return result;
    if (resource->last_read) result = driver()->cuStreamWaitEvent(stream, resource->last_read, 0);
    if (!result && resource->access != CU_GRAPHICS_REGISTER_FLAGS_WRITE_DISCARD)
        result = mirror_from_direct3d(&resource->mirror, stream);
    return context_leave(result);
}

static CUresult unmap(struct resource *resource, CUstream stream)
{
    CUresult result = context_enter(&resource->context);

    if (result) return result;
    if (resource->access != CU_GRAPHICS_REGISTER_FLAGS_READ_ONLY)
        result = mirror_to_direct3d(&resource->mirror, stream);
    else if (!record_event(&resource->last_read, stream))
        result = driver()->cuStreamSynchronize(stream);
    return context_leave(result);
}

CUresult resource_unregister(CUgraphicsResource handle)
{
    struct resource *resource = table_take(resources(), (uintptr_t)handle / 2);
    CUresult result = resource && !context_has_ended(&resource->context) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_HANDLE;

    /* What the program has written must arrive, as it would in shared memory. */
    if (!result && resource->is_mapped) result = unmap(resource, NULL);
    object_release(resource);
    return result;
}

CUresult resource_set_map_flags(CUgraphicsResource handle, unsigned int flags)
{
    struct resource *resource = get_resource(handle);
    CUresult result = CUDA_SUCCESS;

    if (!resource) return CUDA_ERROR_INVALID_HANDLE;
    if (flags >= ACCESS_FLAGS)
        result = CUDA_ERROR_INVALID_VALUE;
    else if (resource->is_mapped)
        result = CUDA_ERROR_ALREADY_MAPPED;
    else
        resource->access = flags;
    object_release(resource);
    return result;
}

static CUresult get_mapped(CUgraphicsResource handle, struct mirror *mirror)
{
    struct resource *resource = get_resource(handle);
    CUresult result = !resource             ? CUDA_ERROR_INVALID_HANDLE
                      : resource->is_mapped ? CUDA_SUCCESS
                                            : CUDA_ERROR_NOT_MAPPED;

    if (!result) *mirror = resource->mirror;
    object_release(resource);
    return result;
}

CUresult resource_pointer(CUdeviceptr *pointer, size_t *size, CUgraphicsResource handle)
{
    struct mirror mirror;
    CUresult result = get_mapped(handle, &mirror);

    if (result) return result;
    if (!mirror.buffer) return CUDA_ERROR_NOT_MAPPED_AS_POINTER;
    if (pointer) *pointer = mirror.buffer;
    if (size) *size = mirror.shape.largest.Width;
    return CUDA_SUCCESS;
}

CUresult resource_array(CUarray *array, CUgraphicsResource handle, unsigned int slice, unsigned int level)
{
    struct mirror mirror;
    CUresult result = get_mapped(handle, &mirror);

    if (result) return result;
    if (!mirror.slices) return CUDA_ERROR_NOT_MAPPED_AS_ARRAY;
    if (!array || slice >= mirror.shape.slices || level >= mirror.shape.levels) return CUDA_ERROR_INVALID_VALUE;
    return driver()->cuMipmappedArrayGetLevel(array, mirror.slices[slice], level);
}

CUresult resource_mipmapped_array(CUmipmappedArray *array, CUgraphicsResource handle)
{
    struct mirror mirror;
    CUresult result = array ? get_mapped(handle, &mirror) : CUDA_ERROR_INVALID_VALUE;

    if (result) return result;
    if (!mirror.slices) return CUDA_ERROR_NOT_MAPPED_AS_ARRAY;
    if (mirror.shape.slices > 1)
    {
        ERR_ONCE("a Direct3D cube map or array of textures is served slice by slice, and not as one mipmapped array");
        return CUDA_ERROR_NOT_SUPPORTED;
    }
    *array = mirror.slices[0];
    return CUDA_SUCCESS;
}

/* The program's list, taken apart. */
struct batch
{
    struct list ours; /* references */
    struct list theirs;
};

static bool has_direct3d_resource(unsigned int count, const CUgraphicsResource *handles)
{
    for (unsigned int i = 0; handles && i < count; i++)
        if (is_direct3d_resource(handles[i])) return true;
    return false;
}

static CUresult claim(struct batch *batch, CUgraphicsResource handle, bool is_mapping)
{
    struct resource *resource = get_resource(handle);
    CUresult result = CUDA_SUCCESS;

    if (!resource || list_has(&batch->ours, resource))
        result = CUDA_ERROR_INVALID_HANDLE;
    else if (resource->is_mapped == is_mapping)
        result = is_mapping ? CUDA_ERROR_ALREADY_MAPPED : CUDA_ERROR_NOT_MAPPED;
    else if (!list_add(&batch->ours, resource))
        result = CUDA_ERROR_OUT_OF_MEMORY;
    if (result) object_release(resource);
    return result;
}

/* Ours go first, since their copies change nothing that a failure would have to undo. */
CUresult resources_change(enum mapping wanted, map_function *native, unsigned int count, CUgraphicsResource *handles,
                          CUstream stream)
{
    bool is_mapping = wanted == MAPPED;
    struct batch batch = {0};
    CUresult result = CUDA_SUCCESS;

    if (!has_direct3d_resource(count, handles)) return native(count, handles, stream);
    for (unsigned int i = 0; i < count && !result; i++)
    {
        if (is_direct3d_resource(handles[i]))
            result = claim(&batch, handles[i], is_mapping);
        else if (!list_add(&batch.theirs, handles[i]))
            result = CUDA_ERROR_OUT_OF_MEMORY;
    }
    FOR_EACH (struct resource, resource, &batch.ours)
        result = result ?: (is_mapping ? map : unmap)(resource, stream);
    if (!result && batch.theirs.count) result = native(batch.theirs.count, (void *)batch.theirs.items, stream);
    FOR_EACH (struct resource, resource, &batch.ours)
    {
        if (!result) resource->is_mapped = is_mapping;
        object_release(resource);
    }
    list_clear(&batch.ours);
    list_clear(&batch.theirs);
    return result;
}
