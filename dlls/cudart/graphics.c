/*
 * The runtime's calls that find a graphics adapter, or may be given a Direct3D resource. Its resources, arrays, streams
 * and errors are the driver's under other names.
 */

#include "cudart.h"
#include "graphics/adapters.h"
#include "graphics/resources.h"

#define ANY_DEVICE (-1)

static cudaError_t start_driver(const union functions *native)
{
    return native->cudaGetDeviceCount(&(int){0});
}

static cudaError_t start_context(const union functions *native)
{
    return native->cudaFree(NULL);
}

cudaError_t wrap_cudaD3D11GetDevice(const union functions *native, int *device, void *pAdapter)
{
    return start_driver(native) ?: (cudaError_t)device_of_object(device, pAdapter);
}

cudaError_t wrap_cudaD3D9GetDevice(const union functions *native, int *device, const char *pszAdapterName)
{
    return start_driver(native) ?: (cudaError_t)device_of_display(device, pszAdapterName);
}

cudaError_t wrap_cudaD3D11GetDevices(const union functions *native, unsigned int *pCudaDeviceCount, int *pCudaDevices,
                                     unsigned int cudaDeviceCount, void *pD3DDevice, unsigned int deviceList)
{
    return start_driver(native)
               ?: (cudaError_t)devices_of_object(pCudaDeviceCount, pCudaDevices, cudaDeviceCount, pD3DDevice,
                                                 deviceList);
}

cudaError_t wrap_cudaD3D11SetDirect3DDevice(const union functions *native, void *pD3DDevice, int device)
{
    cudaError_t error = pD3DDevice ? cudaSuccess : cudaErrorInvalidValue;

    if (!error && device == ANY_DEVICE) error = wrap_cudaD3D11GetDevice(native, &device, pD3DDevice);
    if (error || (error = native->cudaSetDevice(device))) return error;
    return start_context(native) ?: (cudaError_t)context_note_direct3d(pD3DDevice);
}

/* The object tells which Direct3D it is of. */
#define SAME_AS_11(version, name)                                                                                      \
    __typeof__(wrap_cudaD3D11##name) wrap_cudaD3D##version##name __attribute__((alias("wrap_cudaD3D11" #name)))

SAME_AS_11(10, GetDevice);
SAME_AS_11(10, GetDevices);
SAME_AS_11(9, GetDevices);
SAME_AS_11(10, SetDirect3DDevice);
SAME_AS_11(9, SetDirect3DDevice);

cudaError_t wrap_cudaD3D9GetDirect3DDevice(const union functions *native, void **ppD3DDevice)
{
    return start_context(native) ?: (cudaError_t)context_direct3d(ppD3DDevice, 9);
}

cudaError_t wrap_cudaD3D10GetDirect3DDevice(const union functions *native, void **ppD3DDevice)
{
    return start_context(native) ?: (cudaError_t)context_direct3d(ppD3DDevice, 10);
}

cudaError_t wrap_cudaD3D11GetDirect3DDevice(const union functions *native, void **ppD3DDevice)
{
    return start_context(native) ?: (cudaError_t)context_direct3d(ppD3DDevice, 11);
}

cudaError_t wrap_cudaGraphicsD3D11RegisterResource(const union functions *native, cudaGraphicsResource **resource,
                                                   void *pD3DResource, unsigned int flags)
{
    return start_context(native)
               ?: (cudaError_t)resource_register("cudaGraphicsD3D11RegisterResource", (CUgraphicsResource *)resource,
                                                 pD3DResource, flags);
}

cudaError_t wrap_cudaGraphicsUnregisterResource(const union functions *native, cudaGraphicsResource_t resource)
{
    if (!is_direct3d_resource(resource)) return native->cudaGraphicsUnregisterResource(resource);
    return (cudaError_t)resource_unregister((CUgraphicsResource)resource);
}

cudaError_t wrap_cudaGraphicsResourceSetMapFlags(const union functions *native, cudaGraphicsResource_t resource,
                                                 unsigned int flags)
{
    if (!is_direct3d_resource(resource)) return native->cudaGraphicsResourceSetMapFlags(resource, flags);
    return (cudaError_t)resource_set_map_flags((CUgraphicsResource)resource, flags);
}

static cudaError_t change(enum mapping wanted, void *native, int count, cudaGraphicsResource_t *resources,
                          cudaStream_t stream)
{
    if (count < 0) return cudaErrorInvalidValue;
    return (cudaError_t)resources_change(wanted, native, count, (CUgraphicsResource *)resources, (CUstream)stream);
}

cudaError_t wrap_cudaGraphicsMapResources(const union functions *native, int count, cudaGraphicsResource_t *resources,
                                          cudaStream_t stream)
{
    return change(MAPPED, native->cudaGraphicsMapResources, count, resources, stream);
}

cudaError_t wrap_cudaGraphicsUnmapResources(const union functions *native, int count, cudaGraphicsResource_t *resources,
                                            cudaStream_t stream)
{
    return change(UNMAPPED, native->cudaGraphicsUnmapResources, count, resources, stream);
}

cudaError_t wrap_cudaGraphicsResourceGetMappedPointer(const union functions *native, void **devPtr, size_t *size,
                                                      cudaGraphicsResource_t resource)
{
    if (!is_direct3d_resource(resource)) return native->cudaGraphicsResourceGetMappedPointer(devPtr, size, resource);
    return (cudaError_t)resource_pointer((CUdeviceptr *)devPtr, size, (CUgraphicsResource)resource);
}

cudaError_t wrap_cudaGraphicsSubResourceGetMappedArray(const union functions *native, cudaArray_t *array,
                                                       cudaGraphicsResource_t resource, unsigned int arrayIndex,
                                                       unsigned int mipLevel)
{
    if (!is_direct3d_resource(resource))
        return native->cudaGraphicsSubResourceGetMappedArray(array, resource, arrayIndex, mipLevel);
    return (cudaError_t)resource_array((CUarray *)array, (CUgraphicsResource)resource, arrayIndex, mipLevel);
}

cudaError_t wrap_cudaGraphicsResourceGetMappedMipmappedArray(const union functions *native,
                                                             cudaMipmappedArray_t *mipmappedArray,
                                                             cudaGraphicsResource_t resource)
{
    if (!is_direct3d_resource(resource))
        return native->cudaGraphicsResourceGetMappedMipmappedArray(mipmappedArray, resource);
    return (cudaError_t)resource_mipmapped_array((CUmipmappedArray *)mipmappedArray, (CUgraphicsResource)resource);
}
