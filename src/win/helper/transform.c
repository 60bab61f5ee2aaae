/*
 * One transform, as a Windows program would run it.
 */

#include "helper.h"

#include <math.h>

#include "nvcuda_types.h"
#include "cufft_types.h"

#define POINTS 1024
#define TONE 5
#define TOLERANCE 1e-5

/* Every argument here travels in an integer register. */
static bool call(HMODULE dll, const char *name, ULONG_PTR a, ULONG_PTR b, ULONG_PTR c, ULONG_PTR d)
{
    int(WINAPI * function)(ULONG_PTR, ULONG_PTR, ULONG_PTR, ULONG_PTR) = (void *)GetProcAddress(dll, name);
    int status = function ? function(a, b, c, d) : -1;

    if (!function) fprintf(stderr, "the DLL that Wine loaded has no %s; run: wine-cufft install\n", name);
    if (function && status)
        fprintf(stderr, "%s returned %d; mend the problems above, or check nvidia-smi\n", name, status);
    return !status;
}

#define CALL(dll, name, a, b, c, d) call(dll, #name, (ULONG_PTR)(a), (ULONG_PTR)(b), (ULONG_PTR)(c), (ULONG_PTR)(d))

static HMODULE load(const WCHAR *folder, const char *name)
{
    static WCHAR path[32768];
    int length = lstrlenW(lstrcpynW(path, folder, ARRAYSIZE(path) - MAX_PATH));
    HMODULE dll;

    path[length++] = '\\';
    MultiByteToWideChar(CP_UTF8, 0, name, -1, path + length, MAX_PATH - 1);
    if (!(dll = LoadLibraryW(path)))
        fprintf(
            stderr,
            "Wine cannot load %s (error %u); run 'wine-cufft install', and take that name out of WINEDLLOVERRIDES\n",
            name, (unsigned int)GetLastError());
    return dll;
}

static bool transform(HMODULE driver, HMODULE cufft, cufftComplex *values)
{
    const size_t size = POINTS * sizeof(*values);
    CUdeviceptr data;
    CUcontext context;
    cufftHandle plan;

    return CALL(driver, cuInit, 0, 0, 0, 0) && CALL(driver, cuDevicePrimaryCtxRetain, &context, 0, 0, 0) &&
           CALL(driver, cuCtxSetCurrent, context, 0, 0, 0) && CALL(driver, cuMemAlloc_v2, &data, size, 0, 0) &&
           CALL(driver, cuMemcpyHtoD_v2, data, values, size, 0) &&
           CALL(cufft, cufftPlan1d, &plan, POINTS, CUFFT_C2C, 1) &&
           CALL(cufft, cufftExecC2C, plan, data, data, CUFFT_FORWARD) &&
           CALL(driver, cuMemcpyDtoH_v2, values, data, size, 0) && CALL(cufft, cufftDestroy, plan, 0, 0, 0);
}

int try_transform(const WCHAR *folder)
{
    static cufftComplex values[POINTS];
    HMODULE driver = load(folder, "nvcuda.dll"), cufft = load(folder, "cufft64.dll");
    double error = 0;
    char result[100];

    for (int i = 0; i < POINTS; i++)
        values[i] = (cufftComplex){(float)cos(2 * M_PI * TONE * i / POINTS), (float)sin(2 * M_PI * TONE * i / POINTS)};
    if (!driver || !cufft || !transform(driver, cufft, values)) return 1;
    for (int i = 0; i < POINTS; i++)
        error += hypot((double)values[i].x / POINTS - (i == TONE), (double)values[i].y / POINTS);
    if (!(error < TOLERANCE)) return fprintf(stderr, "the result is wrong, by %g; please report this\n", error) != 0;
    snprintf(result, sizeof(result), "%d points came out right", POINTS);
    answer(result);
    return 0;
}
