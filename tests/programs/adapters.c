/*
 * Finds the CUDA device of a graphics adapter in every way, and makes contexts for Direct3D 9, 10 and 11.
 *
 * Usage: adapters         with Direct3D
 *        adapters luid    prints what the driver and the runtime tell of each device, before any window exists
 */

#define COBJMACROS
#include <windows.h>

#include "direct3d.h"

#include <d3d9.h>
#include <d3d10.h>

#define ALL_DEVICES 1

struct version
{
    __typeof__(cuD3D11GetDevices) *driver_devices;
    __typeof__(cudaD3D11GetDevices) *runtime_devices;
    __typeof__(cuD3D11CtxCreate_v2) *create, *create_in_3_0;
    __typeof__(cuD3D11CtxCreateOnDevice) *create_on;
    __typeof__(cuD3D11GetDirect3DDevice) *driver_direct3d;
    __typeof__(cudaD3D11SetDirect3DDevice) *set;
    __typeof__(cudaD3D11GetDirect3DDevice) *runtime_direct3d;
};

#define VERSION(n)                                                                                                     \
    (struct version)                                                                                                   \
    {                                                                                                                  \
        cuD3D##n##GetDevices, cudaD3D##n##GetDevices, cuD3D##n##CtxCreate_v2, cuD3D##n##CtxCreate,                     \
            cuD3D##n##CtxCreateOnDevice, cuD3D##n##GetDirect3DDevice, cudaD3D##n##SetDirect3DDevice,                   \
            cudaD3D##n##GetDirect3DDevice                                                                              \
    }

#define expect_first(call) (found = -1, succeed(call), expect(found, 0))

static void test_context(struct version version, CUcontext context, void *direct3d)
{
    CUcontext current = NULL;
    void *told = NULL;

    succeed(cuCtxGetCurrent(&current));
    ok(current == context, "the new context is not current\n");
    succeed(version.driver_direct3d(&told));
    ok(told == direct3d, "the context has %p, not %p\n", told, direct3d);
    succeed(cuCtxDestroy_v2(context));
}

static void test_device(struct version version, void *direct3d)
{
    unsigned int count = 0;
    CUcontext context;
    void *told = NULL;
    CUresult oldest;
    int found;

    expect_first(version.driver_devices(&count, &found, 1, direct3d, ALL_DEVICES));
    expect(count, 1);
    expect_first(version.runtime_devices(&count, &found, 1, direct3d, ALL_DEVICES));
    succeed(version.driver_devices(&count, NULL, 0, direct3d, ALL_DEVICES));
    expect(version.driver_devices(&count, &found, 1, direct3d, 0), CUDA_ERROR_INVALID_VALUE);
    expect(version.driver_devices(&count, &found, 1, NULL, ALL_DEVICES), CUDA_ERROR_INVALID_VALUE);

    expect_first(version.create(&context, &found, 0, direct3d));
    test_context(version, context, direct3d);
    /* A real driver seldom has the addresses for a context of 32 bits. */
    if ((oldest = version.create_in_3_0(&context, NULL, 0, direct3d)))
        expect(oldest, CUDA_ERROR_OUT_OF_MEMORY);
    else
        test_context(version, context, direct3d);
    succeed(version.create_on(&context, 0, direct3d, 0));
    test_context(version, context, direct3d);

    succeed(cuCtxCreate_v2(&context, 0, 0));
    expect(version.driver_direct3d(&told), CUDA_ERROR_INVALID_GRAPHICS_CONTEXT);
    succeed(cuCtxDestroy_v2(context));

    succeed(version.set(direct3d, -1));
    succeed(version.runtime_direct3d(&told));
    ok(told == direct3d, "the runtime has %p, not %p\n", told, direct3d);
    succeed(cudaDeviceReset());
    expect(version.runtime_direct3d(&told), cudaErrorInvalidGraphicsContext);
    succeed(cuCtxSetCurrent(NULL));
}

static void test_adapter(IDXGIAdapter *adapter)
{
    CUresult (*by_name)(CUdevice *, void *) = NULL;
    DXGI_ADAPTER_DESC description;
    cudaDeviceProp properties;
    unsigned int mask = 0;
    char luid[8];
    int found;

    succeed(IDXGIAdapter_GetDesc(adapter, &description));
    succeed(cuDeviceGetLuid(luid, &mask, 0));
    expect(memcmp(luid, &description.AdapterLuid, sizeof(luid)), 0);
    expect(mask, 1);
    succeed(cudaGetDeviceProperties(&properties, 0));
    expect(memcmp(properties.luid, luid, sizeof(luid)), 0);
    expect(properties.luidDeviceNodeMask, 1);
    expect(cuDeviceGetLuid(luid, &mask, 99), CUDA_ERROR_INVALID_DEVICE);
    expect(cuDeviceGetLuid(NULL, &mask, 0), CUDA_ERROR_INVALID_VALUE);

    expect_first(cuD3D11GetDevice(&found, adapter));
    expect_first(cuD3D10GetDevice(&found, adapter));
    expect_first(cudaD3D11GetDevice(&found, adapter));
    expect_first(cudaD3D10GetDevice(&found, adapter));
    succeed(cuGetProcAddress_v2("cuD3D11GetDevice", (void **)&by_name, 12000, 0, NULL));
    if (ok(by_name, "cuGetProcAddress does not find it\n")) expect_first(by_name(&found, adapter));
}

static void test_direct3d9(void)
{
    HWND window = CreateWindowA("static", "", 0, 0, 0, 64, 64, NULL, NULL, NULL, NULL);
    D3DPRESENT_PARAMETERS present = {.SwapEffect = D3DSWAPEFFECT_DISCARD, .Windowed = TRUE};
    IDirect3D9 *direct3d = Direct3DCreate9(D3D_SDK_VERSION);
    D3DADAPTER_IDENTIFIER9 identifier;
    IDirect3DDevice9 *device9;
    int found;

    succeed(IDirect3D9_GetAdapterIdentifier(direct3d, 0, 0, &identifier));
    expect_first(cuD3D9GetDevice(&found, identifier.DeviceName));
    expect_first(cudaD3D9GetDevice(&found, identifier.DeviceName));
    expect(cuD3D9GetDevice(&found, "\\\\.\\DISPLAY99"), CUDA_ERROR_NOT_FOUND);
    if (succeed(IDirect3D9_CreateDevice(direct3d, 0, D3DDEVTYPE_HAL, window, D3DCREATE_HARDWARE_VERTEXPROCESSING,
                                        &present, &device9)))
        test_device(VERSION(9), device9);
}

static int print_luids(void)
{
    cudaDeviceProp properties = {0};
    unsigned long long luid = 0, of_runtime;
    unsigned int mask;
    CUresult result = cuInit(0) ?: cuDeviceGetLuid((char *)&luid, &mask, 0);

    cudaGetDeviceProperties(&properties, 0);
    memcpy(&of_runtime, properties.luid, sizeof(of_runtime));
    printf("%d %llx %llx\n", result, luid, of_runtime);
    return 0;
}

int main(int argc, char **argv)
{
    ID3D10Device *device10;
    IDXGIFactory *factory;
    IDXGIAdapter *adapter;
    ULONG before;

    if (has_argument(argc, argv, "luid")) return print_luids();
    if (!succeed(CreateDXGIFactory1(&IID_IDXGIFactory, (void **)&factory)) ||
        !succeed(IDXGIFactory_EnumAdapters(factory, 0, &adapter)))
        return finish_tests();
    expect(cuD3D11GetDevice(&(int){0}, adapter), CUDA_ERROR_NOT_INITIALIZED);
    succeed(cuInit(0));
    test_adapter(adapter);

    create_device();
    before = references(device);
    test_device(VERSION(11), device);
    if (succeed(D3D10CreateDevice(adapter, D3D10_DRIVER_TYPE_HARDWARE, NULL, 0, D3D10_SDK_VERSION, &device10)))
        test_device(VERSION(10), device10);
    test_direct3d9();
    /* Only the oldest kind of context may have kept its reference. */
    ok(references(device) <= before + 1, "the device has %lu references more\n", references(device) - before);
    return finish_tests();
}
