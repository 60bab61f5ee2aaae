/*
 * Shares buffers and textures between Direct3D 11 and CUDA. Each side must see what the other has written.
 */

#define COBJMACROS
#include <windows.h>

#include "direct3d.h"

#define BUFFER_SIZE 100000
#define NO_HINT 0
#define READ_ONLY 1
#define WRITE_DISCARD 2

static const struct format
{
    DXGI_FORMAT dxgi;
    CUarray_format cuda;
    unsigned int channels, size;
} formats[] = {
#define FORMAT(dxgi, cuda, channels, size)                                                                             \
    {                                                                                                                  \
        DXGI_FORMAT_##dxgi, CU_AD_FORMAT_##cuda, channels, size                                                        \
    }
    FORMAT(R8G8B8A8_UNORM, UNSIGNED_INT8, 4, 4),
    FORMAT(R8G8B8A8_UNORM_SRGB, UNSIGNED_INT8, 4, 4),
    FORMAT(R8G8B8A8_SNORM, SIGNED_INT8, 4, 4),
    FORMAT(R8G8B8A8_TYPELESS, UNSIGNED_INT8, 4, 4),
    FORMAT(B8G8R8A8_UNORM, UNSIGNED_INT8, 4, 4),
    FORMAT(A8_UNORM, UNSIGNED_INT8, 1, 1),
    FORMAT(R8_SINT, SIGNED_INT8, 1, 1),
    FORMAT(R8G8_UINT, UNSIGNED_INT8, 2, 2),
    FORMAT(R16_FLOAT, HALF, 1, 2),
    FORMAT(R16_UNORM, UNSIGNED_INT16, 1, 2),
    FORMAT(R16G16_SINT, SIGNED_INT16, 2, 4),
    FORMAT(R16G16B16A16_FLOAT, HALF, 4, 8),
    FORMAT(R16G16B16A16_UINT, UNSIGNED_INT16, 4, 8),
    FORMAT(R32_FLOAT, FLOAT, 1, 4),
    FORMAT(R32_UINT, UNSIGNED_INT32, 1, 4),
    FORMAT(R32G32_FLOAT, FLOAT, 2, 8),
    FORMAT(R32G32_SINT, SIGNED_INT32, 2, 8),
    FORMAT(R32G32B32A32_FLOAT, FLOAT, 4, 16),
};

/* A size of 0 is a dimension that the texture does not have. */
static const struct shape
{
    UINT width, height, depth, levels, slices, misc;
} shapes[] = {
    {37, 21, 0, 1, 1}, {50, 9, 0, 6, 1}, {19, 7, 0, 2, 3},  {16, 16, 0, 3, 6, D3D11_RESOURCE_MISC_TEXTURECUBE},
    {45, 0, 0, 3, 1},  {45, 0, 0, 1, 2}, {13, 10, 5, 3, 1},
};

/* Without the top bit of any byte, no number is a NaN. */
static unsigned char *pattern(size_t size, uint64_t seed)
{
    unsigned char *bytes = allocate(size);

    for (size_t i = 0; i < size; i++)
        bytes[i] = 1 + random_below(&seed, 0x3f);
    return bytes;
}

static bool is_pattern(const void *bytes, size_t size, uint64_t seed)
{
    unsigned char *expected = pattern(size, seed);
    bool is_same = !memcmp(bytes, expected, size);

    free(expected);
    return is_same;
}

static ID3D11Resource *create_buffer(D3D11_USAGE usage, uint64_t seed)
{
    UINT access = usage == D3D11_USAGE_STAGING   ? D3D11_CPU_ACCESS_READ
                  : usage == D3D11_USAGE_DYNAMIC ? D3D11_CPU_ACCESS_WRITE
                                                 : 0;
    D3D11_BUFFER_DESC description = {BUFFER_SIZE, usage, usage == D3D11_USAGE_STAGING ? 0 : D3D11_BIND_VERTEX_BUFFER,
                                     access};
    D3D11_SUBRESOURCE_DATA data = {pattern(BUFFER_SIZE, seed)};
    ID3D11Buffer *buffer = NULL;

    succeed(ID3D11Device_CreateBuffer(device, &description, &data, &buffer));
    free((void *)data.pSysMem);
    return (ID3D11Resource *)buffer;
}

static bool direct3d_sees(ID3D11Resource *buffer, uint64_t seed)
{
    ID3D11Resource *copy = create_buffer(D3D11_USAGE_STAGING, 0);
    D3D11_MAPPED_SUBRESOURCE mapped;
    bool is_seen;

    ID3D11DeviceContext_CopyResource(immediate, copy, buffer);
    succeed(ID3D11DeviceContext_Map(immediate, copy, 0, D3D11_MAP_READ, 0, &mapped));
    is_seen = is_pattern(mapped.pData, BUFFER_SIZE, seed);
    ID3D11DeviceContext_Unmap(immediate, copy, 0);
    release(copy);
    return is_seen;
}

static void *pointer_of(cudaGraphicsResource_t resource)
{
    void *pointer = NULL;
    size_t size = 0;

    succeed(cudaGraphicsResourceGetMappedPointer(&pointer, &size, resource));
    expect(size, BUFFER_SIZE);
    return pointer;
}

static bool cuda_sees(cudaGraphicsResource_t resource, uint64_t seed)
{
    static char bytes[BUFFER_SIZE];

    succeed(cudaMemcpy(bytes, pointer_of(resource), BUFFER_SIZE, cudaMemcpyDeviceToHost));
    return is_pattern(bytes, BUFFER_SIZE, seed);
}

static void cuda_writes(cudaGraphicsResource_t resource, uint64_t seed, cudaStream_t stream)
{
    unsigned char *bytes = pattern(BUFFER_SIZE, seed);

    succeed(cudaMemcpyAsync(pointer_of(resource), bytes, BUFFER_SIZE, cudaMemcpyHostToDevice, stream));
    free(bytes);
}

static void direct3d_writes(ID3D11Resource *buffer, uint64_t seed)
{
    unsigned char *bytes = pattern(BUFFER_SIZE, seed);

    ID3D11DeviceContext_UpdateSubresource(immediate, buffer, 0, NULL, bytes, 0, 0);
    free(bytes);
}

static void test_buffer(D3D11_USAGE usage)
{
    ID3D11Resource *buffer = create_buffer(usage, 1);
    cudaGraphicsResource_t resource;
    cudaStream_t stream;

    succeed(cudaStreamCreateWithFlags(&stream, 1));
    succeed(cudaGraphicsD3D11RegisterResource(&resource, buffer, 0));
    expect(references(buffer), 2);
    succeed(cudaGraphicsMapResources(1, &resource, stream));
    ok(cuda_sees(resource, 1), "usage %d did not reach CUDA\n", usage);
    cuda_writes(resource, 2, stream);
    succeed(cudaGraphicsUnmapResources(1, &resource, stream));
    ok(direct3d_sees(buffer, 2), "usage %d did not come back\n", usage);
    succeed(cudaGraphicsUnregisterResource(resource));
    expect(references(buffer), 1);
    succeed(cudaStreamDestroy(stream));
    release(buffer);
}

/* A copy that is skipped shows in what the other side still has. */
static void test_map_flags(void)
{
    ID3D11Resource *buffer = create_buffer(D3D11_USAGE_DEFAULT, 1);
    cudaGraphicsResource_t resource;

    succeed(cudaGraphicsD3D11RegisterResource(&resource, buffer, 0));
    succeed(cudaGraphicsResourceSetMapFlags(resource, READ_ONLY));
    succeed(cudaGraphicsMapResources(1, &resource, NULL));
    ok(cuda_sees(resource, 1), "nothing was uploaded for reading\n");
    cuda_writes(resource, 2, NULL);
    succeed(cudaGraphicsUnmapResources(1, &resource, NULL));
    ok(direct3d_sees(buffer, 1), "what was only to be read was copied back\n");

    succeed(cudaGraphicsResourceSetMapFlags(resource, WRITE_DISCARD));
    succeed(cudaGraphicsMapResources(1, &resource, NULL));
    ok(cuda_sees(resource, 2), "what was to be discarded was uploaded\n");
    cuda_writes(resource, 3, NULL);
    succeed(cudaGraphicsUnmapResources(1, &resource, NULL));
    ok(direct3d_sees(buffer, 3), "what was written did not come back\n");

    direct3d_writes(buffer, 4);
    succeed(cudaGraphicsResourceSetMapFlags(resource, NO_HINT));
    succeed(cudaGraphicsMapResources(1, &resource, NULL));
    ok(cuda_sees(resource, 4), "Direct3D's change did not arrive\n");
    cuda_writes(resource, 5, NULL);
    succeed(cudaGraphicsUnregisterResource(resource));
    ok(direct3d_sees(buffer, 5), "unregistering lost what was written\n");
    release(buffer);
}

static void test_both_dlls(void)
{
    ID3D11Resource *buffers[] = {create_buffer(D3D11_USAGE_DEFAULT, 1), create_buffer(D3D11_USAGE_DEFAULT, 2)};
    cudaGraphicsResource_t resources[2];
    CUgraphicsResource *handles = (CUgraphicsResource *)resources;
    CUdeviceptr pointer = 0;

    succeed(cudaGraphicsD3D11RegisterResource(&resources[0], buffers[0], 0));
    succeed(cuGraphicsD3D11RegisterResource(&handles[1], buffers[1], 0));
    succeed(cuGraphicsResourceSetMapFlags_v2(handles[0], READ_ONLY));
    succeed(cuGraphicsMapResources_ptsz(2, handles, NULL));
    succeed(cuGraphicsResourceGetMappedPointer_v2(&pointer, NULL, handles[0]));
    succeed(cuMemcpyDtoD_v2((uintptr_t)pointer_of(resources[1]), pointer, BUFFER_SIZE));
    succeed(cudaGraphicsUnmapResources(2, resources, NULL));
    ok(direct3d_sees(buffers[1], 1), "the copy between two resources did not arrive\n");
    for (int i = 0; i < 2; i++)
    {
        succeed(cuGraphicsUnregisterResource(handles[i]));
        release(buffers[i]);
    }
}

static void test_misuse(void)
{
    ID3D11Resource *buffer = create_buffer(D3D11_USAGE_DEFAULT, 1), *other = create_buffer(D3D11_USAGE_DEFAULT, 2);
    CUgraphicsResource resource, pair[2];

    expect(cuGraphicsD3D11RegisterResource(&resource, NULL, 0), CUDA_ERROR_INVALID_HANDLE);
    expect(cuGraphicsD3D11RegisterResource(NULL, buffer, 0), CUDA_ERROR_INVALID_VALUE);
    expect(cuGraphicsD3D11RegisterResource(&resource, buffer, 0x100), CUDA_ERROR_INVALID_VALUE);
    succeed(cuGraphicsD3D11RegisterResource(&resource, buffer, 0));
    expect(cuGraphicsD3D11RegisterResource(&pair[0], buffer, 0), CUDA_ERROR_INVALID_HANDLE);
    expect(cuGraphicsResourceSetMapFlags_v2(resource, 3), CUDA_ERROR_INVALID_VALUE);
    expect(cuGraphicsUnmapResources(1, &resource, NULL), CUDA_ERROR_NOT_MAPPED);
    expect(cuGraphicsMapResources(2, (CUgraphicsResource[]){resource, resource}, NULL), CUDA_ERROR_INVALID_HANDLE);
    expect(cuGraphicsResourceGetMappedPointer_v2(&(CUdeviceptr){0}, NULL, resource), CUDA_ERROR_NOT_MAPPED);

    succeed(cuGraphicsMapResources(1, &resource, NULL));
    succeed(cuGraphicsD3D11RegisterResource(&pair[0], other, 0));
    pair[1] = resource;
    expect(cuGraphicsMapResources(2, pair, NULL), CUDA_ERROR_ALREADY_MAPPED);
    expect(cuGraphicsUnmapResources(1, pair, NULL), CUDA_ERROR_NOT_MAPPED);
    expect(cuGraphicsResourceSetMapFlags_v2(resource, READ_ONLY), CUDA_ERROR_ALREADY_MAPPED);
    expect(cuGraphicsSubResourceGetMappedArray(&(CUarray){0}, resource, 0, 0), CUDA_ERROR_NOT_MAPPED_AS_ARRAY);
    succeed(cuGraphicsUnregisterResource(resource));
    expect(cuGraphicsUnregisterResource(resource), CUDA_ERROR_INVALID_HANDLE);
    expect(cudaGraphicsMapResources(1, (cudaGraphicsResource_t *)&resource, NULL), cudaErrorInvalidResourceHandle);
    expect(cudaGetLastError(), cudaErrorInvalidResourceHandle);

    /* A reset ends every registration. */
    succeed(cudaDeviceReset());
    succeed(cudaGraphicsD3D11RegisterResource((cudaGraphicsResource_t *)&resource, other, 0));
    expect(cuGraphicsMapResources(1, pair, NULL), CUDA_ERROR_INVALID_HANDLE);
    succeed(cuGraphicsUnregisterResource(resource));
    expect(references(other), 1);
    release(buffer);
    release(other);
}

static ID3D11Resource *create_texture(const struct shape *s, DXGI_FORMAT format, bool is_staging)
{
    D3D11_USAGE usage = is_staging ? D3D11_USAGE_STAGING : D3D11_USAGE_DEFAULT;
    UINT bind = is_staging ? 0 : D3D11_BIND_SHADER_RESOURCE, access = is_staging ? D3D11_CPU_ACCESS_READ : 0;
    D3D11_TEXTURE1D_DESC line = {s->width, s->levels, s->slices, format, usage, bind, access};
    D3D11_TEXTURE2D_DESC picture = {s->width, s->height, s->levels, s->slices, format,
                                    {1},      usage,     bind,      access,    s->misc};
    D3D11_TEXTURE3D_DESC volume = {s->width, s->height, s->depth, s->levels, format, usage, bind, access};
    void *texture = NULL;

    if (!succeed(s->depth    ? ID3D11Device_CreateTexture3D(device, &volume, NULL, (void *)&texture)
                 : s->height ? ID3D11Device_CreateTexture2D(device, &picture, NULL, (void *)&texture)
                             : ID3D11Device_CreateTexture1D(device, &line, NULL, (void *)&texture)))
        exit(finish_tests());
    return texture;
}

struct part
{
    size_t row, rows, planes, size;
};

static struct part part_of(const struct shape *shape, const struct format *format, UINT index)
{
    UINT level = index % shape->levels;
    struct part part = {(size_t)(shape->width >> level ?: 1) * format->size, shape->height >> level ?: 1,
                        shape->depth >> level ?: 1};

    part.size = part.row * part.rows * part.planes;
    return part;
}

/* Reads the part, which must hold the pattern of its number, and writes that of its number plus 100. */
static bool exchange_in_cuda(CUarray array, struct part part, UINT index)
{
    unsigned char *seen = allocate(part.size), *written = pattern(part.size, index + 100);
    CUDA_MEMCPY3D copy = {.WidthInBytes = part.row, .Height = part.rows, .Depth = part.planes};
    bool is_right;

    copy.srcArray = copy.dstArray = array;
    copy.srcHost = written, copy.dstHost = seen;
    copy.srcPitch = copy.dstPitch = part.row;
    copy.srcHeight = copy.dstHeight = part.rows;
    copy.srcMemoryType = CU_MEMORYTYPE_ARRAY, copy.dstMemoryType = CU_MEMORYTYPE_HOST;
    succeed(cuMemcpy3D_v2(&copy));
    copy.srcMemoryType = CU_MEMORYTYPE_HOST, copy.dstMemoryType = CU_MEMORYTYPE_ARRAY;
    succeed(cuMemcpy3D_v2(&copy));
    is_right = is_pattern(seen, part.size, index);
    free(seen);
    free(written);
    return is_right;
}

static bool has_come_back(ID3D11Resource *staging, struct part part, UINT index)
{
    unsigned char *seen = allocate(part.size);
    D3D11_MAPPED_SUBRESOURCE mapped;
    bool is_right;

    succeed(ID3D11DeviceContext_Map(immediate, staging, index, D3D11_MAP_READ, 0, &mapped));
    for (size_t i = 0; i < part.rows * part.planes; i++)
        memcpy(seen + i * part.row,
               (char *)mapped.pData + i / part.rows * mapped.DepthPitch + i % part.rows * mapped.RowPitch, part.row);
    ID3D11DeviceContext_Unmap(immediate, staging, index);
    is_right = is_pattern(seen, part.size, index + 100);
    free(seen);
    return is_right;
}

static void test_texture(const struct shape *shape, const struct format *format)
{
    ID3D11Resource *texture = create_texture(shape, format->dxgi, false);
    ID3D11Resource *staging = create_texture(shape, format->dxgi, true);
    UINT parts = shape->levels * shape->slices;
    CUDA_ARRAY3D_DESCRIPTOR description = {0};
    cudaGraphicsResource_t resource;
    cudaMipmappedArray_t whole;
    cudaArray_t array = NULL, level;

    if (!succeed(cudaGraphicsD3D11RegisterResource(&resource, texture, 0))) return;
    for (UINT i = 0; i < parts; i++)
    {
        struct part part = part_of(shape, format, i);
        unsigned char *bytes = pattern(part.size, i);

        ID3D11DeviceContext_UpdateSubresource(immediate, texture, i, NULL, bytes, part.row, part.row * part.rows);
        free(bytes);
    }

    succeed(cudaGraphicsMapResources(1, &resource, NULL));
    for (UINT i = parts; i--;)
        if (succeed(cudaGraphicsSubResourceGetMappedArray(&array, resource, i / shape->levels, i % shape->levels)))
            ok(exchange_in_cuda((CUarray)array, part_of(shape, format, i), i),
               "part %u of width %u, format %d did not reach CUDA\n", i, shape->width, format->dxgi);
    succeed(cuArray3DGetDescriptor_v2(&description, (CUarray)array));
    ok(description.Width == shape->width && description.Height == shape->height && description.Depth == shape->depth &&
           description.Format == format->cuda && description.NumChannels == format->channels,
       "format %d became %u channels of %#x\n", format->dxgi, description.NumChannels, description.Format);
    if (shape->slices == 1 && succeed(cudaGraphicsResourceGetMappedMipmappedArray(&whole, resource)))
        ok(!cudaGetMipmappedArrayLevel(&level, whole, 0) && level == array, "the first level is another array\n");
    expect(cudaGraphicsSubResourceGetMappedArray(&level, resource, shape->slices, 0), cudaErrorInvalidValue);
    expect(cudaGraphicsSubResourceGetMappedArray(&level, resource, 0, shape->levels), cudaErrorInvalidValue);
    expect(cudaGraphicsResourceGetMappedPointer(&(void *){0}, NULL, resource), cudaErrorNotMappedAsPointer);
    succeed(cudaGraphicsUnmapResources(1, &resource, NULL));
    succeed(cudaGraphicsUnregisterResource(resource));

    ID3D11DeviceContext_CopyResource(immediate, staging, texture);
    for (UINT i = 0; i < parts; i++)
        ok(has_come_back(staging, part_of(shape, format, i), i), "part %u of width %u, format %d did not come back\n",
           i, shape->width, format->dxgi);
    release(staging);
    release(texture);
}

/* Each of these logs a line. */
static void test_refusals(void)
{
    ID3D11Resource *packed = create_texture(&shapes[0], DXGI_FORMAT_R10G10B10A2_UNORM, false);
    ID3D11Resource *cube = create_texture(&shapes[3], DXGI_FORMAT_R8_UNORM, false);
    cudaGraphicsResource_t resource;

    expect(cudaGraphicsD3D11RegisterResource(&resource, packed, 0), cudaErrorInvalidValue);
    expect(references(packed), 1);
    expect(cudaGraphicsD3D11RegisterResource(&resource, device, 0), cudaErrorInvalidResourceHandle);
    succeed(cudaGraphicsD3D11RegisterResource(&resource, cube, 0));
    succeed(cudaGraphicsMapResources(1, &resource, NULL));
    expect(cudaGraphicsResourceGetMappedMipmappedArray(&(cudaMipmappedArray_t){0}, resource), cudaErrorNotSupported);
}

int main(void)
{
    create_device();
    for (D3D11_USAGE usage = D3D11_USAGE_DEFAULT; usage <= D3D11_USAGE_STAGING; usage++)
        test_buffer(usage);
    test_map_flags();
    test_both_dlls();
    test_misuse();
    for (size_t i = 0; i < ARRAY_SIZE(formats); i++)
        test_texture(&shapes[0], &formats[i]);
    for (size_t i = 1; i < ARRAY_SIZE(shapes); i++)
        test_texture(&shapes[i], &formats[i % 2 ? 0 : ARRAY_SIZE(formats) - 1]);
    test_refusals();
    return finish_tests();
}
