/*
 * Texture and surface references, each case bit for bit against its twin that uses an object. It is built once for each
 * runtime DLL that has them.
 */

#include <limits.h>
#include <string.h>

#include "test.h"
#include "texture_kernels.h"

#define THREADS 256
#define WIDTH 37
#define HEIGHT 11
#define DEPTH 5
#define PITCH 1024
#define BYTES ((size_t)PITCH * HEIGHT * DEPTH)
#define INVALID_VALUE (CUDA_RELEASE <= 10000 ? 11 : 1)

static const cudaChannelFormatDesc one_float = {32, 0, 0, 0, cudaChannelFormatKindFloat},
                                   four_floats = {32, 32, 32, 32, cudaChannelFormatKindFloat},
                                   four_bytes = {8, 8, 8, 8, cudaChannelFormatKindUnsigned},
                                   two_shorts = {16, 16, 0, 0, cudaChannelFormatKindSigned};

static uint64_t seed = 1;
static union words *input, *output;
static char *memory[2];

static bool same_bits(const void *one, const void *other, size_t size)
{
    return !memcmp(one, other, size);
}

static float random_real(float low, float high)
{
    return low + (high - low) * (float)random_below(&seed, 1 << 20) / (1 << 20);
}

/* Some lie outside the texture, which is where the address modes differ. */
static void choose_coordinates(enum kernel kernel)
{
    bool is_normalized = textures[kernel].normalized;
    union words words[THREADS];

    for (int i = 0; i < THREADS; i++)
    {
        words[i].reals[0] = random_real(-0.5F, 1.5F) * (float)(is_normalized ? 1 : WIDTH);
        words[i].reals[1] = random_real(-0.5F, 1.5F) * (float)(is_normalized ? 1 : HEIGHT);
        words[i].reals[2] = random_real(-0.5F, 1.5F) * (float)(is_normalized ? 1 : DEPTH);
        words[i].integers[3] = i % DEPTH;
        if (kernel <= FETCH_NORMALIZED) words[i].integers[0] = (int)random_below(&seed, 300) - 10;
    }
    succeed(cudaMemcpy(input, words, sizeof(words), cudaMemcpyHostToDevice));
}

static void run(enum kernel kernel, unsigned long long object, union words *results)
{
    succeed(cudaMemset(output, 0xee, THREADS * sizeof(*output)));
    drop_context();
    succeed(launch(kernel, object, input, output, THREADS));
    succeed(cudaMemcpy(results, output, THREADS * sizeof(*output), cudaMemcpyDeviceToHost));
}

static void compare_with_twin(const char *label, enum kernel kernel, cudaResourceDesc resource)
{
    const textureReference *modes = &textures[kernel];
    union words ours[THREADS], twins[THREADS];
    cudaTextureDesc description = {
        .addressMode = {modes->addressMode[0], modes->addressMode[1], modes->addressMode[2]},
        .filterMode = modes->filterMode,
        .readMode = kernel == FETCH_NORMALIZED || kernel == SAMPLE_2D_NORMALIZED,
        .normalizedCoords = modes->normalized,
        .mipmapFilterMode = modes->mipmapFilterMode,
        .maxMipmapLevelClamp = modes->maxMipmapLevelClamp,
    };
    cudaTextureObject_t object;
    int varied = 0;

    /* An object of one dimension heeds its second mode too, which a reference does not. */
    if (kernel == SAMPLE_1D) description.addressMode[1] = cudaAddressModeClamp;
    choose_coordinates(kernel);
    run(kernel, 0, ours);
    if (!succeed(cudaCreateTextureObject(&object, &resource, &description, NULL))) return;
    run(kernel, object, twins);
    succeed(cudaDestroyTextureObject(object));
    for (int i = 1; i < THREADS; i++)
        varied += ours[i].integers[0] != ours[i - 1].integers[0];
    ok(same_bits(ours, twins, sizeof(ours)) && varied > THREADS / 8,
       "%s, filter %d, address mode %d, normalized %d: %g against %g, and %d changes", label, modes->filterMode,
       modes->addressMode[0], modes->normalized, ours[0].reals[0], twins[0].reals[0], varied);
}

static cudaResourceDesc resource_of(cudaResourceType type, const void *handle, const cudaChannelFormatDesc *channels,
                                    size_t size_or_width)
{
    cudaResourceDesc resource = {type, {(uintptr_t)handle, [4] = size_or_width, HEIGHT, PITCH}};

    if (channels) memcpy(&resource.res[1], channels, sizeof(*channels));
    return resource;
}

static void test_linear(enum kernel kernel, const cudaChannelFormatDesc *channels)
{
    textureReference *texture = &textures[kernel];
    size_t offset = 1;

    texture->channelDesc = *channels;
    for (int i = 0; i < 2; i++)
    {
        succeed(cudaBindTexture(NULL, texture, memory[i], channels, 1024));
        compare_with_twin("linear memory", kernel, resource_of(cudaResourceTypeLinear, memory[i], channels, 1024));
    }
    drop_context();
    succeed(cudaBindTexture(&offset, texture, memory[0], channels, UINT_MAX));
    expect(offset, 0);
    compare_with_twin("no size", kernel, resource_of(cudaResourceTypeLinear, memory[0], channels, BYTES));

    expect(cudaBindTexture(NULL, texture, memory[1] + 48, channels, 976), INVALID_VALUE);
    succeed(cudaBindTexture(&offset, texture, memory[1] + 48, channels, 976));
    expect(offset, 48);
    offset = 0;
    drop_context();
    succeed(cudaGetTextureAlignmentOffset(&offset, texture));
    expect(offset, 48);
    compare_with_twin("an offset", kernel, resource_of(cudaResourceTypeLinear, memory[1], channels, 1024));
    drop_context();
    succeed(cudaUnbindTexture(texture));
    expect(cudaGetTextureAlignmentOffset(&offset, texture), cudaErrorInvalidTextureBinding);
}

static cudaError_t bind(textureReference *texture, const cudaResourceDesc *resource)
{
    void *handle = (void *)(uintptr_t)resource->res[0];

    if (resource->resType == cudaResourceTypeArray)
        return cudaBindTextureToArray(texture, handle, &texture->channelDesc);
    if (resource->resType == cudaResourceTypeMipmappedArray)
        return cudaBindTextureToMipmappedArray(texture, handle, &texture->channelDesc);
    return cudaBindTexture2D(NULL, texture, handle, &texture->channelDesc, WIDTH, HEIGHT, PITCH);
}

/* Half of the modes are set only after the binding. */
static void test_modes(const char *label, enum kernel kernel, const cudaChannelFormatDesc *channels,
                       cudaResourceDesc resource)
{
    textureReference *texture = &textures[kernel];

    texture->channelDesc = *channels;
    for (int modes = 0; modes < 16; modes++)
    {
        texture->filterMode = texture->mipmapFilterMode = modes & 1;
        texture->normalized = modes >> 1 & 1 || kernel == SAMPLE_LEVEL;
        texture->maxMipmapLevelClamp = kernel == SAMPLE_LEVEL ? 2 : 0;
        for (int i = 0; i < 3; i++)
            texture->addressMode[i] = ((modes >> 2) + i) % 4;
        if (modes % 2 == 0) succeed(bind(texture, &resource));
        compare_with_twin(label, kernel, resource);
    }
    succeed(cudaUnbindTexture(texture));
}

static void fill(cudaArray_t array, cudaExtent extent)
{
    cudaMemcpy3DParms copy = {.srcPtr = {memory[0], PITCH, 0, HEIGHT},
                              .dstArray = array,
                              .extent = {extent.width, extent.height ?: 1, extent.depth ?: 1},
                              .kind = cudaMemcpyDeviceToDevice};

    succeed(cudaMemcpy3D(&copy));
}

static cudaArray_t new_array(const cudaChannelFormatDesc *channels, cudaExtent extent, unsigned int flags)
{
    cudaArray_t array = NULL;

    succeed(cudaMalloc3DArray(&array, channels, extent, flags));
    fill(array, extent);
    return array;
}

static void test_array(const char *label, enum kernel kernel, const cudaChannelFormatDesc *channels, cudaExtent extent)
{
    cudaArray_t array = new_array(channels, extent, kernel == SAMPLE_LAYER /* cudaArrayLayered */);

    test_modes(label, kernel, channels, resource_of(cudaResourceTypeArray, array, NULL, 0));
    succeed(cudaFreeArray(array));
}

static void test_levels(void)
{
    cudaMipmappedArray_t levels;
    cudaArray_t level;

    succeed(cudaMallocMipmappedArray(&levels, &one_float, (cudaExtent){WIDTH, HEIGHT}, 3, 0));
    for (int i = 0; i < 3; i++)
        if (succeed(cudaGetMipmappedArrayLevel(&level, levels, i))) fill(level, (cudaExtent){WIDTH >> i, HEIGHT >> i});
    test_modes("levels", SAMPLE_LEVEL, &one_float, resource_of(cudaResourceTypeMipmappedArray, levels, NULL, 0));
    succeed(cudaFreeMipmappedArray(levels));
}

static void test_surface(void)
{
    const unsigned int load_and_store = 2;
    union words words[THREADS], read[2][THREADS];
    float written[2][HEIGHT][WIDTH];
    const surfaceReference *found = NULL;

    for (int i = 0; i < THREADS; i++)
        words[i] = (union words){.integers = {i % WIDTH * 4, i / WIDTH, i * 7}};
    succeed(cudaMemcpy(input, words, sizeof(words), cudaMemcpyHostToDevice));
    succeed(cudaGetSurfaceReference(&found, &surface));
    for (int is_twin = 0; is_twin < 2; is_twin++)
    {
        cudaArray_t array = new_array(&one_float, (cudaExtent){WIDTH, HEIGHT}, load_and_store);
        cudaResourceDesc resource = resource_of(cudaResourceTypeArray, array, NULL, 0);
        cudaSurfaceObject_t object = 0;

        succeed(is_twin ? cudaCreateSurfaceObject(&object, &resource)
                        : cudaBindSurfaceToArray(found, array, &one_float));
        run(SURFACE_UPDATE, object, read[is_twin]);
        succeed(cudaMemcpy2DFromArray(written[is_twin], sizeof(written[0][0]), array, 0, 0, sizeof(written[0][0]),
                                      HEIGHT, cudaMemcpyDeviceToHost));
        if (is_twin) succeed(cudaDestroySurfaceObject(object));
        succeed(cudaFreeArray(array));
    }
    ok(same_bits(read[0], read[1], sizeof(read[0])), "a surface reads otherwise than its twin");
    ok(same_bits(written[0], written[1], sizeof(written[0])), "a surface writes otherwise than its twin");
    ok(same_bits(&written[0][1][0], &(int){WIDTH * 7}, sizeof(int)), "a surface was not written");
}

static void test_mistakes(void)
{
    const cudaChannelFormatDesc three = {32, 32, 32, 0, cudaChannelFormatKindFloat};
    textureReference stranger = {.channelDesc = one_float};
    const textureReference *found = NULL;

    succeed(cudaGetTextureReference(&found, &textures[SAMPLE_2D]));
    ok(found == &textures[SAMPLE_2D], "the reference is at %p", (const void *)found);
    expect(cudaGetTextureReference(&found, &stranger), cudaErrorInvalidTexture);
    expect(cudaBindTexture(NULL, &stranger, memory[0], &one_float, 64), cudaErrorInvalidTexture);
    expect(cudaGetLastError(), cudaErrorInvalidTexture);
    expect(cudaBindTexture(NULL, &textures[FETCH_FLOAT], memory[0], &three, 48), cudaErrorInvalidChannelDescriptor);

    /* Modes are judged at the launch. */
    textures[FETCH_INTEGER].filterMode = cudaFilterModeLinear;
    succeed(cudaBindTexture(NULL, &textures[FETCH_INTEGER], memory[0], &two_shorts, 64));
    expect(launch(FETCH_INTEGER, 0, input, output, 1), cudaErrorInvalidFilterSetting);
    textures[FETCH_INTEGER].filterMode = cudaFilterModePoint;
    succeed(launch(FETCH_INTEGER, 0, input, output, 1));
    textures[FETCH_NORMALIZED].channelDesc = one_float;
    succeed(cudaBindTexture(NULL, &textures[FETCH_NORMALIZED], memory[0], &one_float, 64));
    expect(launch(FETCH_NORMALIZED, 0, input, output, 1), cudaErrorInvalidNormSetting);
    succeed(cudaUnbindTexture(&textures[FETCH_NORMALIZED]));

    /* NVIDIA's runtime refused this. But it may be the driver of today that has left the texture out. */
    textures[KERNEL_COUNT].channelDesc = one_float;
    succeed(cudaBindTexture(NULL, &textures[KERNEL_COUNT], memory[0], &one_float, 64));
}

static void allocate_memory(void)
{
    static float values[BYTES / sizeof(float)];

    succeed(cudaMalloc((void **)&input, THREADS * sizeof(*input)));
    succeed(cudaMalloc((void **)&output, THREADS * sizeof(*output)));
    for (int i = 0; i < 2; i++)
    {
        for (size_t j = 0; j < ARRAY_SIZE(values); j++)
            values[j] = random_real(-100, 100);
        succeed(cudaMalloc((void **)&memory[i], BYTES));
        succeed(cudaMemcpy(memory[i], values, BYTES, cudaMemcpyHostToDevice));
    }
}

int main(void)
{
    void **binary = register_kernels();

    allocate_memory();
    test_linear(FETCH_FLOAT, &one_float);
    test_linear(FETCH_INTEGER, &two_shorts);
    test_linear(FETCH_NORMALIZED, &four_bytes);
    test_modes("pitched memory", SAMPLE_2D, &four_floats,
               resource_of(cudaResourceTypePitch2D, memory[1], &four_floats, WIDTH));
    test_modes("pitched bytes", SAMPLE_2D_NORMALIZED, &four_bytes,
               resource_of(cudaResourceTypePitch2D, memory[0], &four_bytes, WIDTH));
    test_array("a row", SAMPLE_1D, &one_float, (cudaExtent){WIDTH});
    test_array("a plane", SAMPLE_2D, &four_floats, (cudaExtent){WIDTH, HEIGHT});
    test_array("a plane of shorts", SAMPLE_2D_NORMALIZED, &two_shorts, (cudaExtent){WIDTH, HEIGHT});
    test_array("a volume", SAMPLE_3D, &one_float, (cudaExtent){WIDTH, HEIGHT, DEPTH});
    test_array("layers", SAMPLE_LAYER, &one_float, (cudaExtent){WIDTH, HEIGHT, DEPTH});
    test_levels();
    test_surface();
    test_mistakes();

    /* A reset ends every binding, and loads the module anew. */
    succeed(cudaBindTexture(NULL, &textures[FETCH_FLOAT], memory[0], &one_float, 64));
    succeed(cudaDeviceReset());
    allocate_memory();
    test_linear(FETCH_FLOAT, &four_floats);
    __cudaUnregisterFatBinary(binary);
    return finish_tests();
}
