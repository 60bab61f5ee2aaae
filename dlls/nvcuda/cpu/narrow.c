/*
 * The cpu backend: the calls from before CUDA 3.2, whose sizes and device addresses have 32 bits. Those that take
 * nothing by address need no code, and the spec sends them to today's forms.
 */

#include <limits.h>

#include "cpu.h"

static unsigned int capped(size_t size)
{
    return size < UINT_MAX ? size : UINT_MAX;
}

static CUresult store_address(CUresult result, CUdeviceptr_v1 *narrow, CUdeviceptr address)
{
    return STORE_RESULT(result ?: address > UINT_MAX ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS, narrow, address);
}

CUresult cpu_cuDeviceTotalMem(unsigned int *bytes, CUdevice dev)
{
    size_t wide;
    CUresult result = cpu_cuDeviceTotalMem_v2(&wide, dev);

    return STORE_RESULT(result, bytes, capped(wide));
}

CUresult cpu_cuMemGetInfo(unsigned int *free, unsigned int *total)
{
    size_t wide_free, wide_total;
    CUresult result = cpu_cuMemGetInfo_v2(&wide_free, &wide_total);

    if (free) *free = capped(wide_free);
    if (total) *total = capped(wide_total);
    return result;
}

CUresult cpu_cuMemAlloc(CUdeviceptr_v1 *dptr, unsigned int bytesize)
{
    CUdeviceptr address = 0;
    CUresult result =
        dptr ? cpu_allocate(&address, (struct properties){.size = bytesize, .kind = KIND_DEVICE, .is_low = true})
             : CUDA_ERROR_INVALID_VALUE;

    return store_address(result, dptr, address);
}

CUresult cpu_cuMemAllocPitch(CUdeviceptr_v1 *dptr, unsigned int *pPitch, unsigned int WidthInBytes, unsigned int Height,
                             unsigned int ElementSizeBytes)
{
    size_t pitch, size;
    CUresult result =
        pPitch ? cpu_choose_pitch(WidthInBytes, Height, ElementSizeBytes, &pitch, &size) : CUDA_ERROR_INVALID_VALUE;

    if (!result) result = size > UINT_MAX ? CUDA_ERROR_OUT_OF_MEMORY : cpu_cuMemAlloc(dptr, size);
    return STORE_RESULT(result, pPitch, pitch);
}

CUresult cpu_cuMemGetAddressRange(CUdeviceptr_v1 *pbase, unsigned int *psize, CUdeviceptr_v1 dptr)
{
    CUdeviceptr base;
    size_t size;
    CUresult result = cpu_cuMemGetAddressRange_v2(&base, &size, dptr);

    if (!result && pbase) *pbase = base;
    if (!result && psize) *psize = size;
    return result;
}

CUresult cpu_cuMemHostGetDevicePointer(CUdeviceptr_v1 *pdptr, void *p, unsigned int Flags)
{
    CUdeviceptr address = 0;
    CUresult result = cpu_cuMemHostGetDevicePointer_v2(&address, p, Flags);

    return store_address(result, pdptr, address);
}

CUresult cpu_cuArrayCreate(CUarray *pHandle, const CUDA_ARRAY_DESCRIPTOR_v1 *p)
{
    return cpu_cuArrayCreate_v2(pHandle,
                                p ? &(CUDA_ARRAY_DESCRIPTOR){p->Width, p->Height, p->Format, p->NumChannels} : NULL);
}

CUresult cpu_cuArray3DCreate(CUarray *pHandle, const CUDA_ARRAY3D_DESCRIPTOR_v1 *p)
{
    return cpu_cuArray3DCreate_v2(
        pHandle,
        p ? &(CUDA_ARRAY3D_DESCRIPTOR){p->Width, p->Height, p->Depth, p->Format, p->NumChannels, p->Flags} : NULL);
}

CUresult cpu_cuArrayGetDescriptor(CUDA_ARRAY_DESCRIPTOR_v1 *pArrayDescriptor, CUarray hArray)
{
    CUDA_ARRAY_DESCRIPTOR wide;
    CUresult result = cpu_cuArrayGetDescriptor_v2(&wide, hArray);

    return STORE_RESULT(result, pArrayDescriptor,
                        ((CUDA_ARRAY_DESCRIPTOR_v1){wide.Width, wide.Height, wide.Format, wide.NumChannels}));
}

CUresult cpu_cuArray3DGetDescriptor(CUDA_ARRAY3D_DESCRIPTOR_v1 *pArrayDescriptor, CUarray hArray)
{
    CUDA_ARRAY3D_DESCRIPTOR wide;
    CUresult result = cpu_cuArray3DGetDescriptor_v2(&wide, hArray);

    return STORE_RESULT(
        result, pArrayDescriptor,
        ((CUDA_ARRAY3D_DESCRIPTOR_v1){wide.Width, wide.Height, wide.Depth, wide.Format, wide.NumChannels, wide.Flags}));
}

CUresult cpu_cuMemcpy2DAsync(const CUDA_MEMCPY2D_v1 *p, CUstream hStream)
{
    return cpu_cuMemcpy3DAsync_v2(p ? &(CUDA_MEMCPY3D){PLANE_OF(p), .Depth = 1} : NULL, hStream);
}

CUresult cpu_cuMemcpy3DAsync(const CUDA_MEMCPY3D_v1 *p, CUstream hStream)
{
    if (!p) return CUDA_ERROR_INVALID_VALUE;
    return cpu_cuMemcpy3DAsync_v2(&(CUDA_MEMCPY3D){PLANE_OF(p), .srcZ = p->srcZ, .srcHeight = p->srcHeight,
                                                   .dstZ = p->dstZ, .dstHeight = p->dstHeight, .Depth = p->Depth},
                                  hStream);
}
