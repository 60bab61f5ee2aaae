/*
 * Kernels that read and write through references, registered and launched as the compiler of each release does.
 */

#include "texture_kernels.h"

#include <stdio.h>
#include <string.h>

#define FATBIN_WRAPPER_MAGIC 0x466243b1
#define FATBIN_MAGIC 0xba55ed50
#define NAME_SIZE 24

#define INTO "{%%o0, %%o1, %%o2, %%o3}, "

static const struct
{
    const char *code; /* %s is the reference, or the object */
    int type;
    bool reads_normalized;
} kernels[KERNEL_COUNT] = {
    [FETCH_FLOAT] = {"tex.1d.v4.f32.s32 " INTO "[%s, {%%i0}];", 1},
    [FETCH_INTEGER] = {"tex.1d.v4.u32.s32 " INTO "[%s, {%%i0}];", 1},
    [FETCH_NORMALIZED] = {"tex.1d.v4.f32.s32 " INTO "[%s, {%%i0}];", 1, true},
    [SAMPLE_1D] = {"tex.1d.v4.f32.f32 " INTO "[%s, {%%i0}];", 1},
    [SAMPLE_2D] = {"tex.2d.v4.f32.f32 " INTO "[%s, {%%i0, %%i1}];", 2},
    [SAMPLE_2D_NORMALIZED] = {"tex.2d.v4.f32.f32 " INTO "[%s, {%%i0, %%i1}];", 2, true},
    [SAMPLE_3D] = {"tex.3d.v4.f32.f32 " INTO "[%s, {%%i0, %%i1, %%i2, %%i2}];", 3},
    [SAMPLE_LAYER] = {"tex.a2d.v4.f32.f32 " INTO "[%s, {%%i3, %%i0, %%i1, %%i1}];", 0xf2},
    [SAMPLE_LEVEL] = {"tex.level.2d.v4.f32.f32 " INTO "[%s, {%%i0, %%i1}], %%i2;", 2},
    [SURFACE_UPDATE] = {"suld.b.2d.b32.trap {%%o0}, [%s, {%%i0, %%i1}]; sust.b.2d.b32.trap [%s, {%%i0, %%i1}], {%%i2};",
                        2},
};

static const char frame[] = ".visible .entry %s(.param .u64 object, .param .u64 input, .param .u64 output)\n"
                            "{\n"
                            "    .reg .b32 %%i<4>, %%o<4>, %%thread;\n"
                            "    .reg .b64 %%object, %%address, %%offset;\n"
                            "    ld.param.u64 %%object, [object];\n"
                            "    mov.u32 %%thread, %%tid.x;\n"
                            "    mul.wide.u32 %%offset, %%thread, 16;\n"
                            "    ld.param.u64 %%address, [input];\n"
                            "    add.u64 %%address, %%address, %%offset;\n"
                            "    ld.v4.b32 {%%i0, %%i1, %%i2, %%i3}, [%%address];\n"
                            "    mov.b32 %%o1, 0; mov.b32 %%o2, 0; mov.b32 %%o3, 0;\n"
                            "    %s\n"
                            "    ld.param.u64 %%address, [output];\n"
                            "    add.u64 %%address, %%address, %%offset;\n"
                            "    st.v4.b32 [%%address], {%%o0, %%o1, %%o2, %%o3};\n"
                            "    ret;\n"
                            "}\n";

/* One entry, of PTX 5.0 for sm_50. */
static struct
{
    uint32_t magic;
    uint16_t version, header_size;
    uint64_t size;
    uint16_t kind, entry_version;
    uint32_t entry_header_size;
    uint64_t text_size;
    uint32_t packed_size, options_at;
    uint16_t minor, major;
    uint32_t architecture;
    uint64_t name, flags, unused[2], no_options[2];
    char text[32768];
} fatbin = {FATBIN_MAGIC, 1,   16,  sizeof(fatbin) - 16, 1, 0x101, 80, sizeof(fatbin.text), 0, 64, 0, 5, 50, 0,
            0x11,         {0}, {72}};

textureReference textures[KERNEL_COUNT + 1];
surfaceReference surface;

/* A kernel's name is also its stand-in on the host. */
static char kernel_names[KERNEL_COUNT][2][NAME_SIZE], reference_names[KERNEL_COUNT][NAME_SIZE];

static void write_text(void)
{
    char *end = fatbin.text + sprintf(fatbin.text, ".version 5.0\n.target sm_50\n.address_size 64\n");

    for (int i = 0; i < KERNEL_COUNT; i++)
    {
        snprintf(reference_names[i], NAME_SIZE, "reference%d", i);
        end += sprintf(end, ".global %s %s;\n", i == SURFACE_UPDATE ? ".surfref" : ".texref", reference_names[i]);
        for (int is_twin = 0; is_twin < 2; is_twin++)
        {
            const char *operand = is_twin ? "%object" : reference_names[i];
            char code[256];

            snprintf(kernel_names[i][is_twin], NAME_SIZE, "kernel%d_%d", i, is_twin);
            snprintf(code, sizeof(code), kernels[i].code, operand, operand);
            end += sprintf(end, frame, kernel_names[i][is_twin], code);
        }
    }
}

void **register_kernels(void)
{
    static const struct
    {
        int magic, version;
        const void *data, *unused;
    } wrapper = {FATBIN_WRAPPER_MAGIC, 1, &fatbin};
    void **binary;

    write_text();
    binary = __cudaRegisterFatBinary((void *)&wrapper);
    for (int i = 0; i < 2 * KERNEL_COUNT; i++)
    {
        char *name = kernel_names[i / 2][i % 2];

        __cudaRegisterFunction(binary, name, name, name, -1, NULL, NULL, NULL, NULL, NULL);
    }
    for (int i = 0; i < SURFACE_UPDATE; i++)
        __cudaRegisterTexture(binary, &textures[i], (const void **)reference_names[i], reference_names[i],
                              kernels[i].type, kernels[i].reads_normalized, 0);
    __cudaRegisterTexture(binary, &textures[KERNEL_COUNT], (const void **)"unused", "unused", 1, 0, 0);
    __cudaRegisterSurface(binary, &surface, (const void **)reference_names[SURFACE_UPDATE],
                          reference_names[SURFACE_UPDATE], 2, 0);
#if CUDA_RELEASE > 10000
    __cudaRegisterFatBinaryEnd(binary);
#endif
    return binary;
}

cudaError_t launch(enum kernel kernel, unsigned long long object, const union words *input, union words *output,
                   int count)
{
    const dim3 grid = {1, 1, 1}, block = {count, 1, 1};
    const void *function = kernel_names[kernel][!!object];
#if CUDA_RELEASE <= 9010
    const uint64_t arguments[] = {object, (uintptr_t)input, (uintptr_t)output};

    return cudaConfigureCall(grid, block, 0, NULL) ?: cudaSetupArgument(arguments, sizeof(arguments), 0) ?: cudaLaunch(function);
#else
    return cudaLaunchKernel(function, grid, block, (void *[]){&object, (void *)&input, (void *)&output}, 0, NULL);
#endif
}
