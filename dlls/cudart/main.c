/*
 * The CUDA runtime: versions, errors, and the calls that newer runtimes have dropped.
 */

#include "cudart_functions.h"
#include "host.h"

/* The native runtime knows nothing of the errors that we return ourselves, and a launch shows its error only here. */
static _Thread_local cudaError_t last_error;

static int on_failure(const struct function *function, int error)
{
    unsigned int id = api_function_id(function);

    if (error == cudaErrorInsufficientDriver || error == cudaErrorNoDevice || error == cudaErrorStubLibrary ||
        error == cudaErrorInitializationError || error == cudaErrorSystemDriverMismatch || error == cudaErrorUnknown)
        host_explain_failure(function->name);
    if (error != cudaErrorNotReady && id != FN_cudaGetLastError && id != FN_cudaPeekAtLastError) last_error = error;
    return error;
}

const struct hooks this_hooks = {.on_failure = on_failure};

cudaError_t wrap_cudaPeekAtLastError(const union functions *native)
{
    return last_error ? last_error : native->cudaPeekAtLastError();
}

cudaError_t wrap_cudaGetLastError(const union functions *native)
{
    cudaError_t ours = last_error, theirs = native->cudaGetLastError();

    last_error = cudaSuccess;
    return ours ? ours : theirs;
}

/* Programs print these strings unchecked, above all when nothing else works. */
static const char *error_name(cudaError_t error)
{
    const char *name = constant_name(&type_cudaError_t, error);

    return name ? name : "unknown error code";
}

const char *wrap_cudaGetErrorName(const union functions *native, cudaError_t error)
{
    return api_has(FN_cudaGetErrorName) ? native->cudaGetErrorName(error) : error_name(error);
}

const char *wrap_cudaGetErrorString(const union functions *native, cudaError_t error)
{
    return api_has(FN_cudaGetErrorString) ? native->cudaGetErrorString(error) : error_name(error);
}

cudaError_t wrap_cudaRuntimeGetVersion(const union functions *native, int *runtimeVersion)
{
    if (api_forwards_version()) return native->cudaRuntimeGetVersion(runtimeVersion);
    if (!runtimeVersion) return cudaErrorInvalidValue;
    *runtimeVersion = RELEASE(this_dll.version.major, this_dll.version.minor);
    return cudaSuccess;
}

cudaError_t emulate_cudaThreadExit(const union functions *native)
{
    return native->cudaDeviceReset();
}

cudaError_t emulate_cudaThreadSynchronize(const union functions *native)
{
    return native->cudaDeviceSynchronize();
}

cudaError_t emulate_cudaThreadSetLimit(const union functions *native, cudaLimit limit, size_t value)
{
    return native->cudaDeviceSetLimit(limit, value);
}

cudaError_t emulate_cudaThreadGetLimit(const union functions *native, size_t *pValue, cudaLimit limit)
{
    return native->cudaDeviceGetLimit(pValue, limit);
}

cudaError_t emulate_cudaThreadGetCacheConfig(const union functions *native, cudaFuncCache *pCacheConfig)
{
    return native->cudaDeviceGetCacheConfig(pCacheConfig);
}

cudaError_t emulate_cudaThreadSetCacheConfig(const union functions *native, cudaFuncCache cacheConfig)
{
    return native->cudaDeviceSetCacheConfig(cacheConfig);
}
