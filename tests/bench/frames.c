/*
 * The cost of sharing a 1920 x 1080 frame of Direct3D 11 with CUDA, in each direction. Each round lasts until the other
 * side has the frame.
 */

#define COBJMACROS
#include <windows.h>

#include "../programs/direct3d.h"

#define ROUNDS 301
#define READ_ONLY 1
#define WRITE_DISCARD 2

static double milliseconds(void)
{
    LARGE_INTEGER now, frequency;

    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&frequency);
    return 1e3 * (double)now.QuadPart / (double)frequency.QuadPart;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void wait_for_direct3d(ID3D11Asynchronous *query)
{
    ID3D11DeviceContext_End(immediate, query);
    while (ID3D11DeviceContext_GetData(immediate, query, NULL, 0, 0) == S_FALSE)
        YieldProcessor();
}

static void measure(const char *title, cudaGraphicsResource_t resource, unsigned int flags,
                    ID3D11RenderTargetView *target, ID3D11Asynchronous *query)
{
    static double times[ROUNDS];

    succeed(cudaGraphicsResourceSetMapFlags(resource, flags));
    for (int i = 0; i < ROUNDS; i++)
    {
        ID3D11DeviceContext_ClearRenderTargetView(immediate, target, ((float[]){(float)i / ROUNDS, 0, 0, 1}));
        wait_for_direct3d(query);
        times[i] = -milliseconds();
        succeed(cudaGraphicsMapResources(1, &resource, NULL));
        succeed(cudaGraphicsUnmapResources(1, &resource, NULL));
        wait_for_direct3d(query);
        times[i] += milliseconds();
    }
    qsort(times, ROUNDS, sizeof(*times), compare);
    printf("%s: %.2f ms, quartiles %.2f and %.2f\n", title, times[ROUNDS / 2], times[ROUNDS / 4],
           times[3 * ROUNDS / 4]);
}

int main(void)
{
    D3D11_TEXTURE2D_DESC description = {1920,
                                        1080,
                                        1,
                                        1,
                                        DXGI_FORMAT_R8G8B8A8_UNORM,
                                        {1},
                                        D3D11_USAGE_DEFAULT,
                                        D3D11_BIND_RENDER_TARGET | D3D11_BIND_SHADER_RESOURCE};
    cudaGraphicsResource_t resource;
    ID3D11RenderTargetView *target;
    ID3D11Texture2D *frame;
    ID3D11Query *query;

    create_device();
    if (succeed(ID3D11Device_CreateTexture2D(device, &description, NULL, &frame)) &&
        succeed(ID3D11Device_CreateRenderTargetView(device, (ID3D11Resource *)frame, NULL, &target)) &&
        succeed(ID3D11Device_CreateQuery(device, &(D3D11_QUERY_DESC){D3D11_QUERY_EVENT}, &query)) &&
        succeed(cudaGraphicsD3D11RegisterResource(&resource, frame, 0)))
    {
        measure("to CUDA", resource, READ_ONLY, target, (ID3D11Asynchronous *)query);
        measure("to Direct3D", resource, WRITE_DISCARD, target, (ID3D11Asynchronous *)query);
        measure("both ways", resource, 0, target, (ID3D11Asynchronous *)query);
    }
    return finish_tests();
}
