/*
 * Direct3D 11 resources that are registered with CUDA. The driver's DLL and the runtime's know the same ones.
 */

#pragma once

#include "native/driver_calls.h"

/* Any other is the Linux driver's, from OpenGL. Its handles are addresses, and so never odd. */
static inline bool is_direct3d_resource(const void *handle)
{
    return (uintptr_t)handle & 1;
}

/* In the current context. The caller's name is for the error line. */
CUresult resource_register(const char *caller, CUgraphicsResource *handle, void *object, unsigned int flags);
CUresult resource_unregister(CUgraphicsResource handle);
CUresult resource_set_map_flags(CUgraphicsResource handle, unsigned int flags);

CUresult resource_pointer(CUdeviceptr *pointer, size_t *size, CUgraphicsResource handle);
CUresult resource_array(CUarray *array, CUgraphicsResource handle, unsigned int slice, unsigned int level);
CUresult resource_mipmapped_array(CUmipmappedArray *array, CUgraphicsResource handle);

enum mapping
{
    UNMAPPED,
    MAPPED,
};

typedef CUresult map_function(unsigned int count, CUgraphicsResource *handles, CUstream stream);

/* Maps or unmaps all of them, or none. Those that are not ours go to the backend's function. */
CUresult resources_change(enum mapping wanted, map_function *native, unsigned int count, CUgraphicsResource *handles,
                          CUstream stream);
