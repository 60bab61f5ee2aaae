/*
 * The CUDA runtime: start-up, versions, and the way to the driver's functions.
 */

#include <string.h>

#include "api/watch/calls.h"
#include "cudart.h"
#include "core/log.h"
#include "staging/staging.h"

static bool adapts(const struct function *function)
{
    return function->does & DOES_STAGE ? staging_is_wanted() : may_leave_registrations_open();
}

const struct hooks this_hooks = {
    .adapts = adapts,
    .watcher = &call_watcher,
    .on_failure = remember_error,
    .forget_failure = forget_native_error,
    .translate = error_for_program,
};

static int if_of_this_dll(int release)
{
    return releases_include(this_dll.releases, release) ? release : 0;
}

static struct module_releases callers_releases(void)
{
    struct module_releases releases = {0};

    if (this_dll.releases.first != this_dll.releases.last)
        releases = platform_module_releases(call_caller(), this_dll.name);
    return (struct module_releases){if_of_this_dll(releases.runtime), if_of_this_dll(releases.compiler)};
}

int caller_release(int otherwise)
{
    struct module_releases releases = callers_releases();

    return releases.runtime ?: releases.compiler ?: otherwise;
}

/* For a caller that does not show which it was built with. */
static cudaError_t get_usual_version(const union functions *native, int *version)
{
    if (api_forwards_version()) return native->cudaRuntimeGetVersion(version);
    if (!version) return cudaErrorInvalidValue;
    *version = RELEASE(this_dll.version.major, this_dll.version.minor);
    return cudaSuccess;
}

cudaError_t wrap_cudaRuntimeGetVersion(const union functions *native, int *runtimeVersion)
{
    cudaError_t error = get_usual_version(native, runtimeVersion);

    if (!error && runtimeVersion) *runtimeVersion = callers_releases().runtime ?: *runtimeVersion;
    return error;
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
    cudaError_t error = get_usual_version(native, &version);

    if (error || (error = native->cudaDriverGetVersion(&driver_version))) return error;
    version = caller_release(version);
    /* That may be newer than the driver. */
    if (driver_version && version > driver_version) version = driver_version;
    return wrap_cudaGetDriverEntryPointByVersion(native, symbol, funcPtr, version, flags, driverStatus);
}

cudaError_t wrap_cudaGetDriverEntryPoint_until_11_8(const union functions *native, const char *symbol, void **funcPtr,
                                                    unsigned long long flags)
{
    cudaError_t error = wrap_cudaGetDriverEntryPoint(native, symbol, funcPtr, flags, NULL);

    return error || *funcPtr ? error : cudaErrorSymbolNotFound;
}
