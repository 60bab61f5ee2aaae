/*
 * The driver's calls that find a graphics adapter, or may be given a Direct3D resource.
 */

#include "core/log.h"
#include "graphics/adapters.h"
#include "graphics/resources.h"
#include "nvcuda_functions.h"
#include "win/graphics.h"

CUresult wrap_cuDeviceGetLuid(const union functions *native, char *luid, unsigned int *deviceNodeMask, CUdevice dev)
{
    CUresult result = native->cuDeviceGetUuid(&(CUuuid){0}, dev);

    if (result) return result;
    if (!luid || !deviceNodeMask) return CUDA_ERROR_INVALID_VALUE;
    if (device_luid(dev, luid, deviceNodeMask)) return CUDA_SUCCESS;
    wine_look_for_adapters();
    if (device_luid(dev, luid, deviceNodeMask)) return CUDA_SUCCESS;
    ERR_ONCE("cuDeviceGetLuid: Wine lists no graphics adapter for device %d, so it has no LUID", dev);
    return CUDA_ERROR_NOT_SUPPORTED;
}

/* If there is no backend, this says why. */
static CUresult check_started(const union functions *native)
{
    return native->cuDeviceGetCount(&(int){0});
}

CUresult wrap_cuD3D11GetDevice(const union functions *native, CUdevice *pCudaDevice, void *pAdapter)
{
    return check_started(native) ?: device_of_object(pCudaDevice, pAdapter);
}

CUresult wrap_cuD3D9GetDevice(const union functions *native, CUdevice *pCudaDevice, const char *pszAdapterName)
{
    return check_started(native) ?: device_of_display(pCudaDevice, pszAdapterName);
}

CUresult wrap_cuD3D11GetDevices(const union functions *native, unsigned int *pCudaDeviceCount, CUdevice *pCudaDevices,
                                unsigned int cudaDeviceCount, void *pD3DDevice, unsigned int deviceList)
{
    return check_started(native)
               ?: devices_of_object(pCudaDeviceCount, pCudaDevices, cudaDeviceCount, pD3DDevice, deviceList);
}

static CUresult create_context(const union functions *native, __typeof__(cuCtxCreate_v2) *create, CUcontext *context,
                               unsigned int flags, void *direct3d, CUdevice device)
{
    CUresult result = direct3d ? create(context, flags, device) : CUDA_ERROR_INVALID_VALUE;

    if (!result && (result = context_note_direct3d(direct3d))) native->cuCtxDestroy_v2(*context);
    return result;
}

static CUresult create_on_adapter(const union functions *native, __typeof__(cuCtxCreate_v2) *create, CUcontext *context,
                                  CUdevice *chosen, unsigned int flags, void *direct3d)
{
    CUdevice device = 0;
    CUresult result = wrap_cuD3D11GetDevice(native, &device, direct3d);

    if (!result) result = create_context(native, create, context, flags, direct3d, device);
    if (!result && chosen) *chosen = device;
    return result;
}

CUresult wrap_cuD3D11CtxCreate(const union functions *native, CUcontext *pCtx, CUdevice *pCudaDevice,
                               unsigned int Flags, void *pD3DDevice)
{
    return create_on_adapter(native, native->cuCtxCreate, pCtx, pCudaDevice, Flags, pD3DDevice);
}

CUresult wrap_cuD3D11CtxCreate_v2(const union functions *native, CUcontext *pCtx, CUdevice *pCudaDevice,
                                  unsigned int Flags, void *pD3DDevice)
{
    return create_on_adapter(native, native->cuCtxCreate_v2, pCtx, pCudaDevice, Flags, pD3DDevice);
}

CUresult wrap_cuD3D11CtxCreateOnDevice(const union functions *native, CUcontext *pCtx, unsigned int flags,
                                       void *pD3DDevice, CUdevice cudaDevice)
{
    return create_context(native, native->cuCtxCreate_v2, pCtx, flags, pD3DDevice, cudaDevice);
}

CUresult wrap_cuD3D9GetDirect3DDevice(const union functions *native, void **ppD3DDevice)
{
    return check_started(native) ?: context_direct3d(ppD3DDevice, 9);
}

CUresult wrap_cuD3D10GetDirect3DDevice(const union functions *native, void **ppD3DDevice)
{
    return check_started(native) ?: context_direct3d(ppD3DDevice, 10);
}

CUresult wrap_cuD3D11GetDirect3DDevice(const union functions *native, void **ppD3DDevice)
{
    return check_started(native) ?: context_direct3d(ppD3DDevice, 11);
}

CUresult wrap_cuGraphicsD3D11RegisterResource(const union functions *native, CUgraphicsResource *pCudaResource,
                                              void *pD3DResource, unsigned int Flags)
{
    return check_started(native)
               ?: resource_register("cuGraphicsD3D11RegisterResource", pCudaResource, pD3DResource, Flags);
}

CUresult wrap_cuGraphicsUnregisterResource(const union functions *native, CUgraphicsResource resource)
{
    return (is_direct3d_resource(resource) ? resource_unregister : native->cuGraphicsUnregisterResource)(resource);
}

CUresult wrap_cuGraphicsResourceSetMapFlags(const union functions *native, CUgraphicsResource resource,
                                            unsigned int flags)
{
    if (is_direct3d_resource(resource)) return resource_set_map_flags(resource, flags);
    return native->cuGraphicsResourceSetMapFlags(resource, flags);
}

CUresult wrap_cuGraphicsResourceSetMapFlags_v2(const union functions *native, CUgraphicsResource resource,
                                               unsigned int flags)
{
    if (is_direct3d_resource(resource)) return resource_set_map_flags(resource, flags);
    return native->cuGraphicsResourceSetMapFlags_v2(resource, flags);
}

static CUstream spelt_out(const union functions *native, CUstream stream)
{
    return !stream && api_is_per_thread(native) ? PER_THREAD_STREAM : stream;
}

CUresult wrap_cuGraphicsMapResources(const union functions *native, unsigned int count, CUgraphicsResource *resources,
                                     CUstream hStream)
{
    return resources_change(MAPPED, native->cuGraphicsMapResources, count, resources, spelt_out(native, hStream));
}

CUresult wrap_cuGraphicsUnmapResources(const union functions *native, unsigned int count, CUgraphicsResource *resources,
                                       CUstream hStream)
{
    return resources_change(UNMAPPED, native->cuGraphicsUnmapResources, count, resources, spelt_out(native, hStream));
}

CUresult wrap_cuGraphicsResourceGetMappedPointer(const union functions *native, CUdeviceptr_v1 *pDevPtr,
                                                 unsigned int *pSize, CUgraphicsResource resource)
{
    if (!is_direct3d_resource(resource)) return native->cuGraphicsResourceGetMappedPointer(pDevPtr, pSize, resource);
    ERR_ONCE("cuGraphicsResourceGetMappedPointer: a Direct3D buffer's address does not fit the 32 bits of CUDA 3.1");
    return CUDA_ERROR_NOT_SUPPORTED;
}

CUresult wrap_cuGraphicsResourceGetMappedPointer_v2(const union functions *native, CUdeviceptr *pDevPtr, size_t *pSize,
                                                    CUgraphicsResource resource)
{
    if (is_direct3d_resource(resource)) return resource_pointer(pDevPtr, pSize, resource);
    return native->cuGraphicsResourceGetMappedPointer_v2(pDevPtr, pSize, resource);
}

CUresult wrap_cuGraphicsSubResourceGetMappedArray(const union functions *native, CUarray *pArray,
                                                  CUgraphicsResource resource, unsigned int arrayIndex,
                                                  unsigned int mipLevel)
{
    if (is_direct3d_resource(resource)) return resource_array(pArray, resource, arrayIndex, mipLevel);
    return native->cuGraphicsSubResourceGetMappedArray(pArray, resource, arrayIndex, mipLevel);
}

CUresult wrap_cuGraphicsResourceGetMappedMipmappedArray(const union functions *native,
                                                        CUmipmappedArray *pMipmappedArray, CUgraphicsResource resource)
{
    if (is_direct3d_resource(resource)) return resource_mipmapped_array(pMipmappedArray, resource);
    return native->cuGraphicsResourceGetMappedMipmappedArray(pMipmappedArray, resource);
}
