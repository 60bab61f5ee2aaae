/*
 * A Direct3D 11 resource, and the staging resources through which we read and write it.
 */

#define COBJMACROS
#include "win/win32.h"

#include <stdlib.h>

#include <d3d11_4.h>

#include "core/description.h"
#include "win/graphics.h"

#define AS_STAGING(description, access)                                                                                \
    ((description).Usage = D3D11_USAGE_STAGING, (description).BindFlags = (description).MiscFlags = 0,                 \
     (description).CPUAccessFlags = (access), &(description))

/* Wine's Direct3D reads five times as fast through a staging resource that cannot be written too. */
#define CREATE_TWINS(Kind, description)                                                                                \
    (ID3D11Device_Create##Kind(device, AS_STAGING(description, D3D11_CPU_ACCESS_READ), NULL, (void *)&twins[false])    \
         ?: ID3D11Device_Create##Kind(device, AS_STAGING(description, D3D11_CPU_ACCESS_WRITE), NULL,                   \
                                      (void *)&twins[true]))

struct direct3d_resource
{
    ID3D11Resource *own;
    ID3D11Resource *twins[2]; /* by whether it is written */
    ID3D11DeviceContext *context;
};

/* A family is the formats that differ only in how their channels are read. Those not named here are unsigned. */
static const struct family
{
    DXGI_FORMAT first, last, floating, first_signed;
    unsigned int channels, channel_size;
} families[] = {
#define FAMILY(name, floating, first_signed, channels, channel_size)                                                   \
    {                                                                                                                  \
        DXGI_FORMAT_##name##_TYPELESS, DXGI_FORMAT_##name##_SINT, floating, first_signed, channels, channel_size       \
    }
    FAMILY(R32G32B32A32, DXGI_FORMAT_R32G32B32A32_FLOAT, DXGI_FORMAT_R32G32B32A32_SINT, 4, 4),
    FAMILY(R32G32, DXGI_FORMAT_R32G32_FLOAT, DXGI_FORMAT_R32G32_SINT, 2, 4),
    FAMILY(R32, DXGI_FORMAT_R32_FLOAT, DXGI_FORMAT_R32_SINT, 1, 4),
    FAMILY(R16G16B16A16, DXGI_FORMAT_R16G16B16A16_FLOAT, DXGI_FORMAT_R16G16B16A16_SNORM, 4, 2),
    FAMILY(R16G16, DXGI_FORMAT_R16G16_FLOAT, DXGI_FORMAT_R16G16_SNORM, 2, 2),
    FAMILY(R16, DXGI_FORMAT_R16_FLOAT, DXGI_FORMAT_R16_SNORM, 1, 2),
    FAMILY(R8G8B8A8, 0, DXGI_FORMAT_R8G8B8A8_SNORM, 4, 1),
    FAMILY(R8G8, 0, DXGI_FORMAT_R8G8_SNORM, 2, 1),
    FAMILY(R8, 0, DXGI_FORMAT_R8_SNORM, 1, 1),
    {DXGI_FORMAT_A8_UNORM, DXGI_FORMAT_A8_UNORM, 0, 0, 1, 1},
    {DXGI_FORMAT_B8G8R8A8_UNORM, DXGI_FORMAT_B8G8R8X8_UNORM, 0, 0, 4, 1},
    {DXGI_FORMAT_B8G8R8A8_TYPELESS, DXGI_FORMAT_B8G8R8X8_UNORM_SRGB, 0, 0, 4, 1},
};

static CUarray_format array_format(const struct family *family, DXGI_FORMAT format)
{
    static const CUarray_format by_size[][3] = {
        [1] = {CU_AD_FORMAT_UNSIGNED_INT8, CU_AD_FORMAT_SIGNED_INT8},
        [2] = {CU_AD_FORMAT_UNSIGNED_INT16, CU_AD_FORMAT_SIGNED_INT16, CU_AD_FORMAT_HALF},
        [4] = {CU_AD_FORMAT_UNSIGNED_INT32, CU_AD_FORMAT_SIGNED_INT32, CU_AD_FORMAT_FLOAT},
    };
    bool is_signed = family->first_signed && (format == family->first_signed || format == family->last);

    return by_size[family->channel_size][format == family->floating ? 2 : is_signed];
}

static bool describe_format(DXGI_FORMAT format, struct resource_shape *shape, struct text *problem)
{
    bool is_depth = format == DXGI_FORMAT_D32_FLOAT || format == DXGI_FORMAT_D16_UNORM;

    for (const struct family *family = families; family < families + ARRAY_SIZE(families) && !is_depth; family++)
    {
        if (format < family->first || format > family->last) continue;
        shape->largest.Format = array_format(family, format);
        shape->largest.NumChannels = family->channels;
        shape->element_size = (size_t)family->channels * family->channel_size;
        return true;
    }
    text_printf(problem, "the texture has DXGI format %u, and CUDA takes only 1, 2 or 4 colours of 8, 16 or 32 bits",
                format);
    return false;
}

/* For what CUDA cannot take, these fail and say why. */

static HRESULT twin_buffer(ID3D11Device *device, ID3D11Buffer *own, ID3D11Resource **twins,
                           struct resource_shape *shape)
{
    D3D11_BUFFER_DESC description;

    ID3D11Buffer_GetDesc(own, &description);
    *shape = (struct resource_shape){{description.ByteWidth}, 1, 1, 1};
    description.StructureByteStride = 0;
    return CREATE_TWINS(Buffer, description);
}

static HRESULT twin_line(ID3D11Device *device, ID3D11Texture1D *own, ID3D11Resource **twins,
                         struct resource_shape *shape, struct text *problem)
{
    D3D11_TEXTURE1D_DESC description;

    ID3D11Texture1D_GetDesc(own, &description);
    *shape = (struct resource_shape){{description.Width}, description.MipLevels, description.ArraySize};
    if (!describe_format(description.Format, shape, problem)) return E_NOTIMPL;
    return CREATE_TWINS(Texture1D, description);
}

static HRESULT twin_picture(ID3D11Device *device, ID3D11Texture2D *own, ID3D11Resource **twins,
                            struct resource_shape *shape, struct text *problem)
{
    D3D11_TEXTURE2D_DESC description;

    ID3D11Texture2D_GetDesc(own, &description);
    *shape =
        (struct resource_shape){{description.Width, description.Height}, description.MipLevels, description.ArraySize};
    if (description.SampleDesc.Count > 1) text_add(problem, "the texture has several samples for each pixel");
    if (problem->length || !describe_format(description.Format, shape, problem)) return E_NOTIMPL;
    return CREATE_TWINS(Texture2D, description);
}

static HRESULT twin_volume(ID3D11Device *device, ID3D11Texture3D *own, ID3D11Resource **twins,
                           struct resource_shape *shape, struct text *problem)
{
    D3D11_TEXTURE3D_DESC description;

    ID3D11Texture3D_GetDesc(own, &description);
    *shape =
        (struct resource_shape){{description.Width, description.Height, description.Depth}, description.MipLevels, 1};
    if (!describe_format(description.Format, shape, problem)) return E_NOTIMPL;
    return CREATE_TWINS(Texture3D, description);
}

static HRESULT make_twins(ID3D11Device *device, struct direct3d_resource *resource, struct resource_shape *shape,
                          struct text *problem)
{
    ID3D11Resource **twins = resource->twins;
    void *own = resource->own;
    D3D11_RESOURCE_DIMENSION dimension;

    ID3D11Resource_GetType(resource->own, &dimension);
    if (dimension == D3D11_RESOURCE_DIMENSION_BUFFER) return twin_buffer(device, own, twins, shape);
    if (dimension == D3D11_RESOURCE_DIMENSION_TEXTURE1D) return twin_line(device, own, twins, shape, problem);
    if (dimension == D3D11_RESOURCE_DIMENSION_TEXTURE2D) return twin_picture(device, own, twins, shape, problem);
    return twin_volume(device, own, twins, shape, problem);
}

/* A program may map on one thread while another draws, and cannot know that we use its context for that. */
static void protect_from_threads(ID3D11DeviceContext *context)
{
    ID3D11Multithread *threads;

    if (FAILED(ID3D11DeviceContext_QueryInterface(context, &IID_ID3D11Multithread, (void **)&threads))) return;
    if (!ID3D11Multithread_GetMultithreadProtected(threads)) ID3D11Multithread_SetMultithreadProtected(threads, TRUE);
    ID3D11Multithread_Release(threads);
}

static CUresult prepare(struct direct3d_resource *resource, void *object, struct resource_shape *shape,
                        struct text *problem)
{
    ID3D11Device *device;
    HRESULT result;

    if (FAILED(IUnknown_QueryInterface((IUnknown *)object, &IID_ID3D11Resource, (void **)&resource->own)))
    {
        text_add(problem, "the object is no buffer or texture of Direct3D 11");
        return CUDA_ERROR_INVALID_HANDLE;
    }
    ID3D11Resource_GetDevice(resource->own, &device);
    ID3D11Device_GetImmediateContext(device, &resource->context);
    result = make_twins(device, resource, shape, problem);
    ID3D11Device_Release(device);
    if (SUCCEEDED(result)) return CUDA_SUCCESS;
    if (problem->length) return CUDA_ERROR_INVALID_VALUE;
    text_printf(problem, "Direct3D could not make a staging copy of it (error %#x)", (unsigned int)result);
    return result == E_OUTOFMEMORY ? CUDA_ERROR_OUT_OF_MEMORY : CUDA_ERROR_UNKNOWN;
}

CUresult direct3d_open(void *object, struct direct3d_resource **resource, struct resource_shape *shape,
                       struct text *problem)
{
    CUresult result;

    if (!(*resource = calloc(1, sizeof(**resource)))) return CUDA_ERROR_OUT_OF_MEMORY;
    if (!(result = prepare(*resource, object, shape, problem))) protect_from_threads((*resource)->context);
    return result;
}

static void release_any(void *object)
{
    if (object) direct3d_release(object);
}

void direct3d_close(struct direct3d_resource *resource)
{
    if (!resource) return;
    release_any(resource->twins[false]);
    release_any(resource->twins[true]);
    release_any(resource->context);
    release_any(resource->own);
    free(resource);
}

void direct3d_fetch(struct direct3d_resource *resource)
{
    ID3D11DeviceContext_CopyResource(resource->context, resource->twins[false], resource->own);
}

void direct3d_store(struct direct3d_resource *resource)
{
    ID3D11DeviceContext_CopyResource(resource->context, resource->own, resource->twins[true]);
}

bool direct3d_lock(struct direct3d_resource *resource, unsigned int part, bool is_written, struct pixels *pixels)
{
    D3D11_MAP access = is_written ? D3D11_MAP_WRITE : D3D11_MAP_READ;
    D3D11_MAPPED_SUBRESOURCE mapped;

    if (FAILED(ID3D11DeviceContext_Map(resource->context, resource->twins[is_written], part, access, 0, &mapped)))
        return false;
    *pixels = (struct pixels){mapped.pData, mapped.RowPitch, mapped.DepthPitch};
    return true;
}

void direct3d_unlock(struct direct3d_resource *resource, unsigned int part, bool is_written)
{
    ID3D11DeviceContext_Unmap(resource->context, resource->twins[is_written], part);
}
