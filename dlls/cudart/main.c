/*
 * The CUDA runtime: start-up, versions, and the way to the driver's functions.
 */

#include <string.h>

#include "api/observe.h"
#include "cudart.h"
#include "core/log.h"
#include "staging/staging.h"

static bool before_call(const struct call *call)
{
    static atomic_bool has_reached_main;

    if (call->function->does & DOES_REGISTER) return false;
    /* Kernels are registered before main, which may yet set CUDA_VISIBLE_DEVICES. */
    if (!has_reached_main && !atomic_exchange(&has_reached_main, true)) platform_export_environment();
    return end_open_registrations(call);
}

const struct hooks this_hooks = {
    .intercepts = staging_intercepts,
    .intercept = intercept_copy,
    .before_call = before_call,
    .on_failure = remember_error,
    .translate = error_for_program,
};

int caller_release(void)
{
    int linked = this_dll.releases.first == RELEASE(11, 0) ? platform_runtime_release(call_caller()) : 0;

    return releases_include(this_dll.releases, linked) ? linked : this_dll.releases.last;
}

cudaError_t wrap_cudaRuntimeGetVersion(const union functions *native, int *runtimeVersion)
{
    if (api_forwards_version()) return native->cudaRuntimeGetVersion(runtimeVersion);
    if (!runtimeVersion) return cudaErrorInvalidValue;
    *runtimeVersion = RELEASE(this_dll.version.major, this_dll.version.minor);
    return cudaSuccess;
}

/* The native runtime would return SysV functions. Those that a program can call are nvcuda.dll's. */
cudaError_t wrap_cudaGetDriverEntryPointByVersion(const union functions *native, const char *symbol, void **funcPtr,
                                                  unsigned int cudaVersion, unsigned long long flags,
                                                  cudaDriverEntryPointQueryResult *driverStatus)
{
    CUresult(WIN64_ABI * get_address)(const char *, void **, int, uint64_t, void *) =
        platform_import("nvcuda.dll", "cuGetProcAddress_v2");

    if (!get_address)
    {
        ERR_ONCE(
            "cudaGetDriverEntryPoint: the driver's functions are in nvcuda.dll, and there is none; copy it beside %s",
            this_dll.name);
        return cudaErrorInsufficientDriver;
    }
    if (flags == cudaEnableDefault && api_is_per_thread(native)) flags = cudaEnablePerThreadDefaultStream;
    return (cudaError_t)get_address(symbol, funcPtr, (int)cudaVersion, flags, driverStatus);
}

cudaError_t wrap_cudaGetDriverEntryPoint(const union functions *native, const char *symbol, void **funcPtr,
                                         unsigned long long flags, cudaDriverEntryPointQueryResult *driverStatus)
{
    int version, driver_version;
    cudaError_t error = wrap_cudaRuntimeGetVersion(native, &version);

    if (error || (error = native->cudaDriverGetVersion(&driver_version))) return error;
    /* The version that we report may be newer than the program's own, and than the driver. */
    if (driver_version && version > driver_version) version = driver_version;
    return wrap_cudaGetDriverEntryPointByVersion(native, symbol, funcPtr, version, flags, driverStatus);
}

cudaError_t wrap_cudaGetDriverEntryPoint_until_11_8(const union functions *native, const char *symbol, void **funcPtr,
                                                    unsigned long long flags)
{
    cudaError_t error = wrap_cudaGetDriverEntryPoint(native, symbol, funcPtr, flags, NULL);

    return error || *funcPtr ? error : cudaErrorSymbolNotFound;
}
