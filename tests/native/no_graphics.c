/*
 * For the Linux twins of the DLLs: there are no adapters, and no object is one of Direct3D's.
 */

#include "win/graphics.h"

size_t wine_list_adapters(struct listed_adapter list[MOST_ADAPTERS])
{
    return 0;
}

void wine_look_for_adapters(void)
{
}

bool wine_adapter_of_object(void *object, struct adapter *adapter)
{
    return false;
}

bool wine_adapter_of_display(const char *name, struct adapter *adapter)
{
    return false;
}

void direct3d_hold(void *object)
{
}

void direct3d_release(void *object)
{
}

void *direct3d_as_device(void *object, int version)
{
    return NULL;
}

CUresult direct3d_open(void *object, struct direct3d_resource **resource, struct resource_shape *shape,
                       struct text *problem)
{
    return CUDA_ERROR_INVALID_HANDLE;
}

void direct3d_close(struct direct3d_resource *resource)
{
}

void direct3d_fetch(struct direct3d_resource *resource)
{
}

void direct3d_store(struct direct3d_resource *resource)
{
}

bool direct3d_lock(struct direct3d_resource *resource, unsigned int part, bool is_written, struct pixels *pixels)
{
    return false;
}

void direct3d_unlock(struct direct3d_resource *resource, unsigned int part, bool is_written)
{
}
