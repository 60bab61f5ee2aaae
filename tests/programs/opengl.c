/*
 * Shares buffers and textures between OpenGL and CUDA: through the runtime, the driver, and the old calls of each.
 *
 * Usage: opengl               needs a GPU that also draws
 *        opengl only_opengl   tries all that is not CUDA's
 */

#define COBJMACROS
#include <windows.h>

#include <GL/gl.h>
#include <GL/glext.h>

#include "direct3d.h"

#define SIDE 64
#define WORDS ((size_t)SIDE * SIDE)
#define SIZE (sizeof(uint32_t) * WORDS)
#define GL(type, name) ((type)(void *)wglGetProcAddress(#name))
#define ALL_DEVICES 1

static uint32_t words[WORDS];

static uint32_t *fill(uint32_t first)
{
    for (uint32_t i = 0; i < WORDS; i++)
        words[i] = first + i;
    return words;
}

static bool counts_from(uint32_t first)
{
    for (uint32_t i = 0; i < WORDS; i++)
        if (words[i] != first + i) return false;
    return true;
}

static bool create_context(void)
{
    PIXELFORMATDESCRIPTOR format = {sizeof(format), 1, PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL, PFD_TYPE_RGBA, 32};
    HDC surface = GetDC(CreateWindowA("static", "", 0, 0, 0, SIDE, SIDE, NULL, NULL, NULL, NULL));

    return SetPixelFormat(surface, ChoosePixelFormat(surface, &format), &format) &&
           wglMakeCurrent(surface, wglCreateContext(surface));
}

/* It stays bound. */
static GLuint create_buffer(void)
{
    GLuint buffer;

    GL(PFNGLGENBUFFERSPROC, glGenBuffers)(1, &buffer);
    GL(PFNGLBINDBUFFERPROC, glBindBuffer)(GL_ARRAY_BUFFER, buffer);
    GL(PFNGLBUFFERDATAPROC, glBufferData)(GL_ARRAY_BUFFER, SIZE, fill(1), GL_DYNAMIC_DRAW);
    return buffer;
}

static GLuint create_texture(void)
{
    GLuint texture;

    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, SIDE, SIDE, 0, GL_RGBA, GL_UNSIGNED_BYTE, fill(1));
    return texture;
}

#define expect_buffer(first)                                                                                           \
    (fill(7), GL(PFNGLGETBUFFERSUBDATAPROC, glGetBufferSubData)(GL_ARRAY_BUFFER, 0, SIZE, words),                      \
     ok(counts_from(first), "OpenGL's buffer begins with %u\n", words[0]))
#define expect_texture(first)                                                                                          \
    (fill(7), glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, words),                                       \
     ok(counts_from(first), "OpenGL's texture begins with %u\n", words[0]))

/* CUDA must find the words that count from 1, and leaves those that count from 1000. */
static void exchange(CUdeviceptr pointer)
{
    succeed(cuMemcpyDtoH_v2(fill(7), pointer, SIZE));
    ok(counts_from(1), "CUDA's buffer begins with %u\n", words[0]);
    succeed(cuMemcpyHtoD_v2(pointer, fill(1000), SIZE));
}

static void exchange_in_array(cudaArray_t array)
{
    size_t row = SIDE * sizeof(*words);

    succeed(cudaMemcpy2DFromArray(fill(7), row, array, 0, 0, row, SIDE, cudaMemcpyDeviceToHost));
    ok(counts_from(1), "CUDA's array begins with %u\n", words[0]);
    succeed(cudaMemcpy2DToArray(array, 0, 0, fill(1000), row, row, SIDE, cudaMemcpyHostToDevice));
}

static void test_runtime(void)
{
    cudaGraphicsResource_t resources[2];
    void *pointer = NULL;
    cudaArray_t array;
    size_t size = 0;

    succeed(cudaGraphicsGLRegisterBuffer(&resources[0], create_buffer(), 0));
    succeed(cudaGraphicsGLRegisterImage(&resources[1], create_texture(), GL_TEXTURE_2D, 0));
    succeed(cudaGraphicsResourceSetMapFlags(resources[0], 0));
    if (!succeed(cudaGraphicsMapResources(2, resources, NULL))) return;
    succeed(cudaGraphicsResourceGetMappedPointer(&pointer, &size, resources[0]));
    expect(size, SIZE);
    exchange((uintptr_t)pointer);
    if (succeed(cudaGraphicsSubResourceGetMappedArray(&array, resources[1], 0, 0))) exchange_in_array(array);
    succeed(cudaGraphicsResourceGetMappedMipmappedArray(&(cudaMipmappedArray_t){0}, resources[1]));
    succeed(cudaGraphicsUnmapResources(2, resources, NULL));
    expect_buffer(1000);
    expect_texture(1000);
    for (int i = 0; i < 2; i++)
        succeed(cudaGraphicsUnregisterResource(resources[i]));
}

/* One list may also hold a resource of Direct3D's. */
static void test_driver(void)
{
    D3D11_BUFFER_DESC description = {SIZE, D3D11_USAGE_DEFAULT, D3D11_BIND_VERTEX_BUFFER};
    CUgraphicsResource resources[3];
    CUdeviceptr pointer = 0;
    ID3D11Buffer *buffer;
    CUarray array;

    succeed(ID3D11Device_CreateBuffer(device, &description, &(D3D11_SUBRESOURCE_DATA){fill(1)}, &buffer));
    succeed(cuGraphicsGLRegisterBuffer(&resources[0], create_buffer(), 0));
    succeed(cuGraphicsD3D11RegisterResource(&resources[1], buffer, 0));
    succeed(cuGraphicsGLRegisterImage(&resources[2], create_texture(), GL_TEXTURE_2D, 0));
    succeed(cuGraphicsResourceSetMapFlags_v2(resources[0], 0));
    if (!succeed(cuGraphicsMapResources(3, resources, NULL))) return;
    for (int i = 0; i < 2; i++)
        if (succeed(cuGraphicsResourceGetMappedPointer_v2(&pointer, &(size_t){0}, resources[i]))) exchange(pointer);
    if (succeed(cuGraphicsSubResourceGetMappedArray(&array, resources[2], 0, 0))) exchange_in_array((cudaArray_t)array);
    succeed(cuGraphicsUnmapResources(3, resources, NULL));
    expect_buffer(1000);
    expect_texture(1000);
    for (int i = 0; i < 3; i++)
        succeed(cuGraphicsUnregisterResource(resources[i]));
}

static void test_old_runtime(bool is_async)
{
    GLuint buffer = create_buffer();
    void *pointer = NULL;

    succeed(cudaGLRegisterBufferObject(buffer));
    succeed(cudaGLSetBufferObjectMapFlags(buffer, 0));
    succeed(is_async ? cudaGLMapBufferObjectAsync(&pointer, buffer, NULL) : cudaGLMapBufferObject(&pointer, buffer));
    exchange((uintptr_t)pointer);
    succeed(is_async ? cudaGLUnmapBufferObjectAsync(buffer, NULL) : cudaGLUnmapBufferObject(buffer));
    expect_buffer(1000);
    succeed(cudaGLUnregisterBufferObject(buffer));
}

static void test_old_driver(bool is_async)
{
    GLuint buffer = create_buffer();
    CUdeviceptr pointer = 0;
    CUcontext context;
    size_t size = 0;

    if (!succeed(cuGLCtxCreate_v2(&context, 0, 0))) return;
    succeed(cuGLInit());
    succeed(cuGLRegisterBufferObject(buffer));
    succeed(cuGLSetBufferObjectMapFlags(buffer, 0));
    succeed(is_async ? cuGLMapBufferObjectAsync_v2(&pointer, &size, buffer, NULL)
                     : cuGLMapBufferObject_v2(&pointer, &size, buffer));
    expect(size, SIZE);
    exchange(pointer);
    succeed(is_async ? cuGLUnmapBufferObjectAsync(buffer, NULL) : cuGLUnmapBufferObject(buffer));
    expect_buffer(1000);
    succeed(cuGLUnregisterBufferObject(buffer));
    succeed(cuCtxDestroy_v2(context));
}

int main(int argc, char **argv)
{
    unsigned int count = 0;
    int found = -1;

    create_device();
    if (!ok(create_context(), "there is no OpenGL\n")) return finish_tests();
    printf("%s\n", glGetString(GL_RENDERER));
    create_buffer();
    expect_buffer(1);
    create_texture();
    expect_texture(1);
    if (has_argument(argc, argv, "only_opengl")) return finish_tests();

    succeed(cudaGLGetDevices(&count, &found, 1, ALL_DEVICES));
    expect(count, 1);
    succeed(cuGLGetDevices_v2(&count, &found, 1, CU_GL_DEVICE_LIST_ALL));
    succeed(cudaGLSetGLDevice(found));
    test_runtime();
    test_driver();
    for (int is_async = 0; is_async < 2; is_async++)
    {
        test_old_runtime(is_async);
        test_old_driver(is_async);
    }
    return finish_tests();
}
