/*
 * The ocean's window, and its drawing with Direct3D 11. Nothing here knows of CUDA.
 */

#pragma once

#include <initguid.h>
#include <d3d11.h>
#include <d3dcompiler.h>

#include "example.h"

#define VIEW_WIDTH 960
#define VIEW_HEIGHT 400

/* One triangle covers the window. Each pixel follows its ray to the water, and from there to the sky. The compiler of
 * Wine 8 cannot call functions, hence the macros. */
static const char shaders[] =
    "#define UNIT(v) ((v) * pow(dot(v, v), -0.5))\n"
    "#define SUN(ray, sharpness) pow(saturate(dot(ray, float3(0.28, 0.09, 0.9558))), sharpness)\n"
    "#define AIR(ray) lerp(float3(0.12, 0.3, 0.6), float3(1, 0.72, 0.5), pow(1 - saturate(ray.y), 7))\n"
    "#define SKY(ray) (AIR(ray) + float3(1, 0.8, 0.5) * (0.35 * SUN(ray, 40) + 4 * SUN(ray, 4000)))\n"
    "Texture2D slopes; SamplerState tiled;\n"
    "struct pixel { float4 position : SV_Position; float2 at : TEXCOORD; };\n"
    "pixel corner(float2 at : POSITION) { pixel p; p.position = float4(at, 0, 1); p.at = at; return p; }\n"
    "float4 colour(pixel p) : SV_Target {\n"
    "    float3 ray = UNIT(float3(p.at.x * 0.8, p.at.y * 0.333 - 0.16, 1));\n"
    "    float2 slope = slopes.Sample(tiled, ray.xz * 0.12 / max(-ray.y, 0.001)).xy;\n"
    "    float3 normal = UNIT(float3(-slope.x, 1, -slope.y));\n"
    "    float facing = -dot(ray, normal);\n"
    "    float mirrored = 0.03 + 0.8 * pow(1 - saturate(facing), 5);\n"
    "    float3 onward = ray + 2 * facing * normal;\n"
    "    float3 water = lerp(float3(0.01, 0.12, 0.18), SKY(onward), mirrored);\n"
    "    return float4(lerp(SKY(ray), water, saturate(-ray.y * 300)), 1);\n"
    "}\n";

struct view
{
    HWND window;
    IDXGISwapChain *chain;
    ID3D11Device *device;
    ID3D11DeviceContext *context;
    ID3D11Texture2D *frame, *slopes;
    ID3D11RenderTargetView *target;
    ID3D11ShaderResourceView *sampled;
};

static ID3DBlob *compile(const char *function, const char *model)
{
    ID3DBlob *code, *errors = NULL;
    HRESULT result = D3DCompile(shaders, sizeof(shaders) - 1, NULL, NULL, NULL, function, model, 0, 0, &code, &errors);

    if (result && errors) fwrite(ID3D10Blob_GetBufferPointer(errors), 1, ID3D10Blob_GetBufferSize(errors), stderr);
    CHECK(result);
    return code;
}

static void set_shaders(const struct view *view)
{
    static const float corners[] = {-1, -1, -1, 3, 3, -1};
    D3D11_BUFFER_DESC of_corners = {sizeof(corners), D3D11_USAGE_IMMUTABLE, D3D11_BIND_VERTEX_BUFFER};
    D3D11_INPUT_ELEMENT_DESC position = {"POSITION", 0, DXGI_FORMAT_R32G32_FLOAT};
    ID3DBlob *corner = compile("corner", "vs_4_0"), *colour = compile("colour", "ps_4_0");
    ID3D11VertexShader *vertex_shader;
    ID3D11PixelShader *pixel_shader;
    ID3D11InputLayout *layout;
    ID3D11Buffer *buffer;

    CHECK(ID3D11Device_CreateVertexShader(view->device, ID3D10Blob_GetBufferPointer(corner),
                                          ID3D10Blob_GetBufferSize(corner), NULL, &vertex_shader));
    CHECK(ID3D11Device_CreatePixelShader(view->device, ID3D10Blob_GetBufferPointer(colour),
                                         ID3D10Blob_GetBufferSize(colour), NULL, &pixel_shader));
    CHECK(ID3D11Device_CreateInputLayout(view->device, &position, 1, ID3D10Blob_GetBufferPointer(corner),
                                         ID3D10Blob_GetBufferSize(corner), &layout));
    CHECK(ID3D11Device_CreateBuffer(view->device, &of_corners, &(D3D11_SUBRESOURCE_DATA){corners}, &buffer));
    ID3D11DeviceContext_IASetInputLayout(view->context, layout);
    ID3D11DeviceContext_IASetVertexBuffers(view->context, 0, 1, &buffer, &(UINT){2 * sizeof(float)}, &(UINT){0});
    ID3D11DeviceContext_IASetPrimitiveTopology(view->context, D3D11_PRIMITIVE_TOPOLOGY_TRIANGLELIST);
    ID3D11DeviceContext_VSSetShader(view->context, vertex_shader, NULL, 0);
    ID3D11DeviceContext_PSSetShader(view->context, pixel_shader, NULL, 0);
}

/* Smaller copies of the slopes keep the distance from flickering. */
static void set_slopes(struct view *view, UINT side)
{
    D3D11_TEXTURE2D_DESC texture = {side, side, 0, 1, DXGI_FORMAT_R32G32_FLOAT, {1}};
    D3D11_SAMPLER_DESC sampling = {D3D11_FILTER_ANISOTROPIC,   D3D11_TEXTURE_ADDRESS_WRAP, D3D11_TEXTURE_ADDRESS_WRAP,
                                   D3D11_TEXTURE_ADDRESS_WRAP, .MaxAnisotropy = 8,         .MaxLOD = D3D11_FLOAT32_MAX};
    ID3D11SamplerState *sampler;

    texture.BindFlags = D3D11_BIND_SHADER_RESOURCE | D3D11_BIND_RENDER_TARGET;
    texture.MiscFlags = D3D11_RESOURCE_MISC_GENERATE_MIPS;
    CHECK(ID3D11Device_CreateTexture2D(view->device, &texture, NULL, &view->slopes));
    CHECK(ID3D11Device_CreateShaderResourceView(view->device, (ID3D11Resource *)view->slopes, NULL, &view->sampled));
    CHECK(ID3D11Device_CreateSamplerState(view->device, &sampling, &sampler));
    ID3D11DeviceContext_PSSetShaderResources(view->context, 0, 1, &view->sampled);
    ID3D11DeviceContext_PSSetSamplers(view->context, 0, 1, &sampler);
}

static struct view open_view(UINT side)
{
    WNDCLASSA class = {.lpfnWndProc = DefWindowProcA, .hCursor = LoadCursor(NULL, IDC_ARROW), .lpszClassName = "ocean"};
    DXGI_SWAP_CHAIN_DESC chain = {{VIEW_WIDTH, VIEW_HEIGHT, .Format = DXGI_FORMAT_B8G8R8A8_UNORM},
                                  {1},
                                  DXGI_USAGE_RENDER_TARGET_OUTPUT,
                                  1,
                                  .Windowed = TRUE};
    RECT outline = {0, 0, VIEW_WIDTH, VIEW_HEIGHT};
    struct view view = {0};

    RegisterClassA(&class);
    AdjustWindowRect(&outline, WS_OVERLAPPEDWINDOW, FALSE);
    chain.OutputWindow = view.window =
        CreateWindowA("ocean", "An ocean from cuFFT", WS_OVERLAPPEDWINDOW | WS_VISIBLE, CW_USEDEFAULT, CW_USEDEFAULT,
                      outline.right - outline.left, outline.bottom - outline.top, NULL, NULL, NULL, NULL);
    check(!view.window, "Opening a window");
    CHECK(D3D11CreateDeviceAndSwapChain(NULL, D3D_DRIVER_TYPE_HARDWARE, NULL, 0, NULL, 0, D3D11_SDK_VERSION, &chain,
                                        &view.chain, &view.device, NULL, &view.context));
    CHECK(IDXGISwapChain_GetBuffer(view.chain, 0, &IID_ID3D11Texture2D, (void **)&view.frame));
    CHECK(ID3D11Device_CreateRenderTargetView(view.device, (ID3D11Resource *)view.frame, NULL, &view.target));
    ID3D11DeviceContext_RSSetViewports(view.context, 1, (&(D3D11_VIEWPORT){0, 0, VIEW_WIDTH, VIEW_HEIGHT, 0, 1}));
    set_shaders(&view);
    set_slopes(&view, side);
    return view;
}

static void draw_view(const struct view *view)
{
    ID3D11DeviceContext_GenerateMips(view->context, view->sampled);
    ID3D11DeviceContext_OMSetRenderTargets(view->context, 1, &view->target, NULL);
    ID3D11DeviceContext_Draw(view->context, 3, 0);
}

/* Returns false once the window is closed. */
static bool show_view(const struct view *view)
{
    IDXGISwapChain_Present(view->chain, 1, 0);
    for (MSG message; PeekMessageA(&message, NULL, 0, 0, PM_REMOVE);)
        DispatchMessageA(&message);
    return IsWindow(view->window);
}

static void *read_texture(const struct view *view, ID3D11Texture2D *texture, size_t pixel_size)
{
    D3D11_MAPPED_SUBRESOURCE mapped;
    D3D11_TEXTURE2D_DESC shape;
    ID3D11Texture2D *copy;
    char *pixels;

    ID3D11Texture2D_GetDesc(texture, &shape);
    shape.Usage = D3D11_USAGE_STAGING, shape.CPUAccessFlags = D3D11_CPU_ACCESS_READ;
    shape.BindFlags = shape.MiscFlags = 0;
    CHECK(ID3D11Device_CreateTexture2D(view->device, &shape, NULL, &copy));
    ID3D11DeviceContext_CopyResource(view->context, (ID3D11Resource *)copy, (ID3D11Resource *)texture);
    CHECK(ID3D11DeviceContext_Map(view->context, (ID3D11Resource *)copy, 0, D3D11_MAP_READ, 0, &mapped));
    pixels = allocate(shape.Height, shape.Width * pixel_size);
    for (size_t row = 0; row < shape.Height; row++)
        memcpy(pixels + row * shape.Width * pixel_size, (char *)mapped.pData + row * mapped.RowPitch,
               shape.Width * pixel_size);
    ID3D11DeviceContext_Unmap(view->context, (ID3D11Resource *)copy, 0);
    ID3D11Texture2D_Release(copy);
    return pixels;
}
