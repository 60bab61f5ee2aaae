/*
 * Which CUDA device is which graphics adapter.
 *
 * Wine notes each adapter's UUID, which is CUDA's too. But under some display servers it cannot tell which GPU draws,
 * and the cpu backend's device is none. Then the first device stands in. That is safe, since we copy what is shared.
 */

#include "adapters.h"

#include <string.h>

#include "core/settings.h"
#include "native/contexts.h"
#include "win/graphics.h"

struct pairing
{
    struct object object;
    struct context context;
    void *direct3d;
};

static bool has_uuid(const struct listed_adapter *adapter, const CUuuid *uuid)
{
    return !memcmp(&adapter->uuid, uuid, sizeof(*uuid));
}

static const struct listed_adapter *adapter_of_device(CUdevice device, const struct listed_adapter *list, size_t count)
{
    CUuuid uuid;

    if (!count || driver()->cuDeviceGetUuid(&uuid, device)) return NULL;
    for (size_t i = 0; i < count; i++)
        if (has_uuid(&list[i], &uuid)) return &list[i];
    for (size_t i = 0; i < count && !device; i++)
        if (settings.backend == BACKEND_CPU || has_uuid(&list[i], &(CUuuid){0})) return &list[i];
    return NULL;
}

bool device_luid(CUdevice device, char luid[LUID_SIZE], unsigned int *node_mask)
{
    struct listed_adapter list[MOST_ADAPTERS];
    const struct listed_adapter *adapter = adapter_of_device(device, list, wine_list_adapters(list));

    if (!adapter) return false;
    memcpy(luid, &adapter->luid, LUID_SIZE);
    *node_mask = 1;
    return true;
}

static CUresult device_of_adapter(CUdevice *device, const struct adapter *wanted)
{
    struct listed_adapter list[MOST_ADAPTERS];
    size_t listed = wine_list_adapters(list);
    int count, found = wanted->is_nvidias || settings.backend == BACKEND_CPU ? 0 : -1;
    CUresult result = driver()->cuDeviceGetCount(&count);

    if (result) return result;
    for (CUdevice candidate = 0; candidate < count; candidate++)
    {
        const struct listed_adapter *adapter = adapter_of_device(candidate, list, listed);

        if (adapter && adapter->luid == wanted->luid) found = candidate;
    }
    if (found < 0 || !count) return CUDA_ERROR_NO_DEVICE;
    *device = found;
    return CUDA_SUCCESS;
}

CUresult device_of_object(CUdevice *device, void *object)
{
    struct adapter adapter;

    if (!device || !object || !wine_adapter_of_object(object, &adapter)) return CUDA_ERROR_INVALID_VALUE;
    return device_of_adapter(device, &adapter);
}

CUresult device_of_display(CUdevice *device, const char *name)
{
    struct adapter adapter;

    if (!device || !name) return CUDA_ERROR_INVALID_VALUE;
    return wine_adapter_of_display(name, &adapter) ? device_of_adapter(device, &adapter) : CUDA_ERROR_NOT_FOUND;
}

/* Without SLI, all lists hold the same one. They are numbered as OpenGL's. */
CUresult devices_of_object(unsigned int *count, CUdevice *devices, unsigned int capacity, void *object,
                           unsigned int list)
{
    CUresult result;
    CUdevice device;

    if (!count || (capacity && !devices) || list < CU_GL_DEVICE_LIST_ALL || list > CU_GL_DEVICE_LIST_NEXT_FRAME)
        return CUDA_ERROR_INVALID_VALUE;
    result = device_of_object(&device, object);
    *count = !result;
    if (!result && capacity) *devices = device;
    return result;
}

/* By the context's handle. */
static struct handle_table *pairings(void)
{
    static struct handle_table own = HANDLE_TABLE_INITIALIZER;
    static struct shared shared = {"Direct3D devices 1", &own};

    return platform_shared(&shared) ?: &own;
}

static void release_direct3d(struct object *object)
{
    direct3d_release(((struct pairing *)object)->direct3d);
}

static bool is_outdated(const struct object *object, const void *current)
{
    return object->key == (uintptr_t)current || context_has_ended(&((const struct pairing *)object)->context);
}

CUresult context_note_direct3d(void *object)
{
    struct context context = context_current();
    struct pairing *pairing;

    table_remove_if(pairings(), is_outdated, context.handle);
    /* A context of CUDA 3.1 cannot be watched, and its device is then held until its handle comes again. */
    context_watch(&context);
    if (!(pairing = object_new(sizeof(*pairing), (uintptr_t)context.handle, release_direct3d)))
        return CUDA_ERROR_OUT_OF_MEMORY;
    pairing->context = context;
    direct3d_hold(pairing->direct3d = object);
    return table_add(pairings(), pairing) ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
}

CUresult context_direct3d(void **object, int version)
{
    CUcontext handle = context_current().handle;
    struct pairing *pairing;

    if (!object) return CUDA_ERROR_INVALID_VALUE;
    if (!handle) return CUDA_ERROR_INVALID_CONTEXT;
    pairing = table_get(pairings(), (uintptr_t)handle);
    *object = pairing && !context_has_ended(&pairing->context) ? direct3d_as_device(pairing->direct3d, version) : NULL;
    object_release(pairing);
    return *object ? CUDA_SUCCESS : CUDA_ERROR_INVALID_GRAPHICS_CONTEXT;
}
