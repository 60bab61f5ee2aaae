/*
 * Registers and launches kernels as the compiler of each release does. It is built once for each runtime DLL.
 *
 * Usage: launch [hidden] KERNELS.fatbin
 */

#include <stdlib.h>
#include <string.h>

#include "cuda_runtime_api.h"
#include "test.h"

#define COUNT 720
#define FATBIN_WRAPPER_MAGIC 0x466243b1
#define PER_THREAD_STREAM ((cudaStream_t)2)
#define HAS_OLD_ERRORS (CUDA_RELEASE <= 10000)

static const dim3 grid = {2, 3, 4}, block = {5, 3, 2};

/* The runtime knows kernels and variables by the addresses of their stand-ins on the host. */
static char scale_kernel, sample_kernel;
static float gain_variable;

static struct scale_arguments
{
    char offset;
    float *data;
    int count;
    double factor;
} arguments = {3, NULL, COUNT, 0.5};
__attribute__((unused)) static void *addresses[] = {&arguments.offset, &arguments.data, &arguments.count,
                                                    &arguments.factor};
static float expected[COUNT];

static void **register_kernels(const void *fatbin)
{
    static struct
    {
        int magic, version;
        const void *data, *unused;
    } wrapper = {FATBIN_WRAPPER_MAGIC, 1};
    size_t garbage = CUDA_RELEASE <= 8000 ? (size_t)0xdead << 32 : 0;
    void **binary;

    wrapper.data = fatbin;
    binary = __cudaRegisterFatBinary(&wrapper);
    __cudaRegisterFunction(binary, &scale_kernel, "scale", "scale", -1, NULL, NULL, NULL, NULL, NULL);
    __cudaRegisterFunction(binary, &sample_kernel, "sample", "sample", -1, NULL, NULL, NULL, NULL, NULL);
    __cudaRegisterVar(binary, (char *)&gain_variable, "gain", "gain", 0, garbage | sizeof(float), 0, 0);
#if CUDA_RELEASE > 10000
    __cudaRegisterFatBinaryEnd(binary);
#endif
    return binary;
}

static void check_data(const char *launch, const float *wanted, size_t count)
{
    float data[COUNT];

    succeed(cudaDeviceSynchronize());
    succeed(cudaMemcpy(data, arguments.data, sizeof(data), cudaMemcpyDeviceToHost));
    ok(!memcmp(data, wanted, count * sizeof(float)), "%s gave %g, not %g", launch, data[count - 1], wanted[count - 1]);
}

static void check_scaled(const char *launch)
{
    for (int i = 0; i < COUNT; i++)
        expected[i] = expected[i] * 2 + 3;
    check_data(launch, expected, COUNT);
}

static void test_symbols(void)
{
    float gain = 4;
    size_t size;

    succeed(cudaMemcpyToSymbol(&gain_variable, &gain, sizeof(gain), 0, cudaMemcpyHostToDevice));
    gain = 0;
    succeed(cudaMemcpyFromSymbol(&gain, &gain_variable, sizeof(gain), 0, cudaMemcpyDeviceToHost));
    expect((int)gain, 4);
    succeed(cudaGetSymbolSize(&size, &gain_variable));
    expect(size, sizeof(float));
}

#if CUDA_RELEASE <= 10000
#define SET_UP(member)                                                                                                 \
    succeed(cudaSetupArgument(&arguments.member, sizeof(arguments.member), offsetof(struct scale_arguments, member)))

static void test_configure_and_launch(void)
{
    succeed(cudaConfigureCall(grid, block, 0, NULL));
    SET_UP(offset);
    succeed(cudaSetupArgument(&arguments.data, sizeof(void *), offsetof(struct scale_arguments, data)));
    SET_UP(count);
    SET_UP(factor);
    succeed(cudaLaunch(&scale_kernel));
    check_scaled("cudaLaunch");

    /* One launch inside the arguments of another, each set up in one piece. */
    succeed(cudaConfigureCall(grid, block, 0, NULL));
    succeed(cudaConfigureCall(grid, (dim3){9999, 1, 1}, 0, NULL));
    succeed(cudaSetupArgument(&arguments, sizeof(arguments), 0));
    expect(cudaLaunch(&scale_kernel), cudaErrorInvalidConfiguration);
    expect(cudaGetLastError(), cudaErrorInvalidConfiguration);
    succeed(cudaSetupArgument(&arguments, sizeof(arguments), 0));
#if CUDA_RELEASE >= 7000
    succeed(cudaLaunch_ptsz(&scale_kernel));
#else
    succeed(cudaLaunch(&scale_kernel));
#endif
    check_scaled("the outer launch");
    expect(cudaSetupArgument(&arguments, 8, 4090), 11);
}
#endif

#if CUDA_RELEASE >= 9020
static void test_push_and_launch(void)
{
    dim3 popped_grid, popped_block;
    cudaStream_t stream;
    size_t shared;

    succeed(__cudaPushCallConfiguration(grid, block, 16, PER_THREAD_STREAM));
    succeed(__cudaPopCallConfiguration(&popped_grid, &popped_block, &shared, &stream));
    ok(shared == 16 && stream == PER_THREAD_STREAM, "the configuration changed");
    succeed(cudaLaunchKernel(&scale_kernel, popped_grid, popped_block, addresses, shared, stream));
    check_scaled("cudaLaunchKernel");
    succeed(cudaLaunchKernel_ptsz(&scale_kernel, grid, block, addresses, 0, NULL));
    check_scaled("cudaLaunchKernel_ptsz");
}
#endif

#if CUDA_RELEASE >= 12000
static void test_get_kernel_and_launch(void)
{
    cudaKernel_t kernel;

    succeed(__cudaGetKernel(&kernel, &scale_kernel));
    succeed(__cudaLaunchKernel(kernel, grid, block, addresses, 0, NULL));
    check_scaled("__cudaLaunchKernel");
}
#endif

#if CUDA_RELEASE >= 10000
static void test_graph(void)
{
    cudaGraphExec_t exec;
    cudaStream_t stream;
    cudaGraph_t graph;
    size_t edges = 0;

    succeed(cudaStreamCreate(&stream));
#if CUDA_RELEASE == 10000
    succeed(cudaStreamBeginCapture(stream));
#else
    succeed(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
#endif
    succeed(cudaMemcpyAsync(arguments.data, arguments.data + 1, 4, cudaMemcpyDeviceToDevice, stream));
    succeed(cudaLaunchKernel(&scale_kernel, grid, block, addresses, 0, stream));
    succeed(cudaStreamEndCapture(stream, &graph));
#if CUDA_RELEASE < 13000
    succeed(cudaGraphGetEdges(graph, NULL, NULL, &edges));
#else
    succeed(cudaGraphGetEdges(graph, NULL, NULL, NULL, &edges));
#endif
    expect(edges, 1);
#if CUDA_RELEASE < 12000
    succeed(cudaGraphInstantiate(&exec, graph, NULL, NULL, 0));
#else
    succeed(cudaGraphInstantiate(&exec, graph, 0));
#endif
    succeed(cudaGraphLaunch(exec, stream));
    expected[0] = expected[1];
    check_scaled("the graph");
}
#endif

/* Each struct ends at a guard, which a struct of a later release would overwrite. */
#define GUARDED(type)                                                                                                  \
    struct                                                                                                             \
    {                                                                                                                  \
        type value;                                                                                                    \
        unsigned char guard[256];                                                                                      \
    }
#define FILL(guarded) (memset(&(guarded), 0xab, sizeof(guarded)), &(guarded).value)
#define CHECK_GUARD(guarded)                                                                                           \
    ok((guarded).guard[0] == 0xab && !memcmp((guarded).guard, (guarded).guard + 1, 255), "wrote behind the struct")

static void test_structs(void)
{
    GUARDED(cudaFuncAttributes) function;
    GUARDED(cudaPointerAttributes) pointer;

    succeed(cudaFuncGetAttributes(FILL(function), &scale_kernel));
    expect(function.value.maxThreadsPerBlock, 1024);
    CHECK_GUARD(function);
    succeed(cudaPointerGetAttributes(FILL(pointer), arguments.data));
    ok(pointer.value.devicePointer == arguments.data, "the pointer is %p", pointer.value.devicePointer);
    CHECK_GUARD(pointer);
#if CUDA_RELEASE < 11000
    expect(pointer.value.memoryType, cudaMemoryTypeDevice);
    expect(cudaPointerGetAttributes(FILL(pointer), expected), HAS_OLD_ERRORS ? 11 : cudaErrorInvalidValue);
#endif
}

static void test_texture(void)
{
    cudaChannelFormatDesc format = cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat);
    GUARDED(cudaResourceDesc) resource;
    GUARDED(cudaTextureDesc) description;
    cudaTextureObject_t texture;
    float *texels;

    succeed(cudaMalloc((void **)&texels, sizeof(expected)));
    succeed(cudaMemcpy(texels, expected + 100, 32 * sizeof(float), cudaMemcpyHostToDevice));
    *FILL(resource) = (cudaResourceDesc){cudaResourceTypeLinear, {(uintptr_t)texels, 0, 0, 0, sizeof(expected)}};
    memcpy(&resource.value.res[1], &format, sizeof(format));
    *FILL(description) = (cudaTextureDesc){.maxAnisotropy = 1};
    succeed(cudaCreateTextureObject(&texture, &resource.value, &description.value, NULL));

    succeed(cudaLaunchKernel(&sample_kernel, (dim3){1, 1, 1}, (dim3){32, 1, 1}, (void *[]){&texture, &arguments.data},
                             0, NULL));
    check_data("the texture", expected + 100, 32);
    succeed(cudaGetTextureObjectResourceDesc(FILL(resource), texture));
    expect(resource.value.res[4], sizeof(expected));
    CHECK_GUARD(resource);
    succeed(cudaGetTextureObjectTextureDesc(FILL(description), texture));
    expect(description.value.normalizedCoords, 0);
    CHECK_GUARD(description);
}

static volatile bool may_go_on;

static void hold_stream(cudaStream_t stream, cudaError_t status, void *data)
{
    while (!may_go_on)
        continue;
}

static void test_polling(void)
{
    succeed(cudaStreamAddCallback(NULL, hold_stream, NULL, 0));
    expect(cudaStreamQuery(NULL), HAS_OLD_ERRORS ? 34 : cudaErrorNotReady);
    ok(!strcmp(cudaGetErrorName(cudaStreamQuery(NULL)), "cudaErrorNotReady"), "the error has another name");
    may_go_on = true;
    succeed(cudaStreamSynchronize(NULL));
}

/* Kernels are registered before main, which must still be able to choose its GPU. */
static int test_hiding(void)
{
    int count;

    putenv("CUDA_VISIBLE_DEVICES=-1");
    expect(cudaGetDeviceCount(&count), HAS_OLD_ERRORS ? 38 : 100);
    return finish_tests();
}

int main(int argc, char **argv)
{
    size_t size;
    void **binary = register_kernels(read_file(argv[argc - 1], &size));

    if (has_argument(argc, argv, "hidden")) return test_hiding();
    for (int i = 0; i < COUNT; i++)
        expected[i] = (float)i;
    test_symbols();
    succeed(cudaMalloc((void **)&arguments.data, sizeof(expected)));
    succeed(cudaMemcpy(arguments.data, expected, sizeof(expected), cudaMemcpyHostToDevice));
#if CUDA_RELEASE <= 10000
    test_configure_and_launch();
#endif
#if CUDA_RELEASE >= 9020
    test_push_and_launch();
#endif
#if CUDA_RELEASE >= 12000
    test_get_kernel_and_launch();
#endif
#if CUDA_RELEASE >= 10000
    test_graph();
#endif
    test_structs();
    test_texture();
    test_polling();
    __cudaUnregisterFatBinary(binary);
    return finish_tests();
}
