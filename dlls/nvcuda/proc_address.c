/*
 * cuGetProcAddress. The native one returns SysV functions, so we choose among our own exports as it would.
 */

#include <string.h>

#include "nvcuda_functions.h"

/* Is it the name itself, or the name with a suffix such as _v2? */
static bool is_form_of(const struct function *function, const char *name)
{
    size_t length = strlen(name);
    const char *suffix = function->name + length;

    if (function->twin_of || strncmp(function->name, name, length) != 0) return false;
    return !suffix[0] || (suffix[0] == '_' && suffix[1] == 'v');
}

static const struct function *per_thread_form(const struct function *function, int version)
{
    /* A twin stands right behind its plain form. */
    const struct function *next = function + 1;
    bool is_twin = api_function_id(next) < FUNCTION_COUNT && next->twin_of == function;

    return is_twin && next->releases.first <= version ? next : function;
}

static bool is_served(const struct function *function, int version)
{
    unsigned int id = api_function_id(function);

    /* The driver is at least of that version. So if it lacks a wrapped function, that is one of Windows' own. */
    if (function->verdict == VERDICT_WRAP && function->releases.first <= version) return true;
    /* With no native driver, our export says why it cannot serve, which is more than "not found" would. */
    return api_has(id) || function->verdict == VERDICT_UNSUPPORTED || !api_host_releases();
}

static const struct function *find(const char *name, int version, CUdriverProcAddressQueryResult *status)
{
    const struct function *found = NULL;

    *status = CU_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND;
    if (strstr(name, "_v")) return NULL;
    for (const struct function *function = this_api.functions; function < this_api.functions + FUNCTION_COUNT;
         function++)
    {
        if (!is_form_of(function, name)) continue;
        if (function->releases.first > version)
        {
            if (is_served(function, version)) *status = CU_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT;
        }
        else if (!found || function->releases.first > found->releases.first)
            found = function;
    }
    if (!found || !is_served(found, version)) return NULL;
    *status = CU_GET_PROC_ADDRESS_SUCCESS;
    return found;
}

CUresult wrap_cuGetProcAddress_v2(const union functions *native, const char *symbol, void **pfn, int cudaVersion,
                                  uint64_t flags, CUdriverProcAddressQueryResult *symbolStatus)
{
    CUdriverProcAddressQueryResult status;
    const struct function *function;
    int driver_version;
    CUresult result;

    /* CUDA 13's loader asks for this one, and ignores our result. It needs no driver, let alone a new one. */
    if (symbol && pfn && !strcmp(symbol, "cuGetExportTable") && cudaVersion >= RELEASE(3, 0))
        driver_version = cudaVersion;
    else if ((result = native->cuDriverGetVersion(&driver_version)))
        return result;
    if (!symbol || !pfn || flags > CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM || cudaVersion > driver_version)
        return CUDA_ERROR_INVALID_VALUE;

    function = find(symbol, cudaVersion, &status);
    if (function && flags == CU_GET_PROC_ADDRESS_PER_THREAD_DEFAULT_STREAM)
        function = per_thread_form(function, cudaVersion);
    *pfn = function ? (void *)this_exports[api_function_id(function)] : NULL;
    if (symbolStatus) *symbolStatus = status;
    return CUDA_SUCCESS;
}

CUresult wrap_cuGetProcAddress(const union functions *native, const char *symbol, void **pfn, int cudaVersion,
                               uint64_t flags)
{
    CUresult result = wrap_cuGetProcAddress_v2(native, symbol, pfn, cudaVersion, flags, NULL);

    return result || *pfn ? result : CUDA_ERROR_NOT_FOUND;
}
