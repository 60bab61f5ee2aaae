/*
 * Kernels through the driver API, and a JIT callback in cuFFT.
 *
 * Usage: modules FOLDER, which holds the device code
 */

#include <stdio.h>
#include <string.h>
#include <windows.h>

#include "cuda.h"
#include "cuda_runtime_api.h"
#include "cufft.h"
#include "test.h"

#define COUNT 64

static const char *folder;
static CUdeviceptr memory;

static const char *in_folder(const char *name)
{
    static char path[4096];

    snprintf(path, sizeof(path), "%s\\%s", folder, name);
    return path;
}

static void run_scale(CUmodule module, __typeof__(cuLaunchKernel) *launch)
{
    float data[COUNT], gain = 4;
    CUdeviceptr gain_address;
    CUfunction scale;

    succeed(cuModuleGetFunction(&scale, module, "scale"));
    succeed(cuModuleGetGlobal_v2(&gain_address, NULL, module, "gain"));
    succeed(cuMemcpyHtoD_v2(gain_address, &gain, sizeof(gain)));
    succeed(cuMemsetD32_v2(memory, 0x3f800000, COUNT));
    succeed(cuCtxSynchronize());
    succeed(
        launch(scale, 2, 2, 2, 2, 2, 2, 0, NULL, (void *[]){&(char){3}, &memory, &(int){COUNT}, &(double){0.5}}, NULL));
    succeed(cuCtxSynchronize());
    succeed(cuMemcpyDtoH_v2(data, memory, sizeof(data)));
    expect((int)data[COUNT - 1], 5);
}

static size_t shared_size_of(int block_size)
{
    ok(GetCurrentThreadId() != 0, "there is no thread");
    return block_size > 128 ? 1 << 20 : 0;
}

static void test_files(void)
{
    /* In the ANSI code page of the tests' locale. */
    static const char name[] = "C:\\caf\xe9 kernels.fatbin";
    int grid_size, block_size = 0;
    CUfunction scale;
    CUmodule module;

    ok(CopyFileA(in_folder("kernels.fatbin"), name, FALSE), "cannot copy the kernels");
    succeed(cuModuleLoad(&module, name));
    DeleteFileA(name);
    run_scale(module, cuLaunchKernel);
    expect(cuModuleLoad(&(CUmodule){0}, "C:\\no\\such.fatbin"), CUDA_ERROR_FILE_NOT_FOUND);

    succeed(cuModuleGetFunction(&scale, module, "scale"));
    succeed(cuOccupancyMaxPotentialBlockSize(&grid_size, &block_size, scale, shared_size_of, 0, 0));
    ok(block_size > 0 && block_size <= 128, "the block size is %d", block_size);
}

static void test_entry_points(void)
{
    void *launch = NULL, *image;
    CUlinkState link;
    CUmodule module;
    size_t size;

    succeed(cuLinkCreate_v2(0, NULL, NULL, &link));
    succeed(cuLinkAddFile_v2(link, CU_JIT_INPUT_PTX, in_folder("kernels.ptx"), 0, NULL, NULL));
    succeed(cuLinkComplete(link, &image, &size));
    succeed(cuModuleLoadData(&module, image));
    succeed(cuLinkDestroy(link));

    succeed(cuGetProcAddress_v2("cuLaunchKernel", &launch, 12000, CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM, NULL));
    run_scale(module, launch);
    succeed(cudaGetDriverEntryPointByVersion("cuLaunchKernel", &launch, 12000, cudaEnableDefault, NULL));
    run_scale(module, launch);
}

static void test_jit_callback(const char *export)
{
    __typeof__(cufftXtSetJITCallback) *set_callback = find_export(load_library("cufft64"), export);
    cufftComplex data[COUNT] = {{1, 0}}, *on_device = (void *)(uintptr_t)memory;
    void *factor = on_device + COUNT;
    size_t size;
    void *code = read_file(in_folder("load_callback.fatbin"), &size);
    cufftHandle plan;

    succeed(cuMemcpyHtoD_v2(memory, data, sizeof(data)));
    succeed(cuMemcpyHtoD_v2((uintptr_t)factor, &(float){7}, sizeof(float)));
    succeed(cufftCreate(&plan));
    succeed(set_callback(plan, "load_scaled", code, size, CUFFT_CB_LD_COMPLEX, &factor));
    succeed(cufftMakePlan1d(plan, COUNT, CUFFT_C2C, 1, &size));
    succeed(cufftExecC2C(plan, on_device, on_device, CUFFT_FORWARD));
    succeed(cuMemcpyDtoH_v2(data, memory, sizeof(data)));
    expect((int)data[COUNT - 1].x, 7);
    succeed(cufftDestroy(plan));
}

int main(int argc, char **argv)
{
    CUcontext context;

    folder = argv[argc - 1];
    succeed(cuInit(0));
    succeed(cuCtxCreate_v2(&context, 0, 0));
    succeed(cuMemAlloc_v2(&memory, 4096));
    test_files();
    test_entry_points();
    test_jit_callback("cufftXtSetJITCallback");
    test_jit_callback("__cufftXtSetJITCallback_12_7");
    return finish_tests();
}
