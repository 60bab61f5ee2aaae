/*
 * The CUDA driver: its errors.
 */

#include "core/platform.h"
#include "native/library_choice.h"
#include "nvcuda_functions.h"
#include "staged_copies.h"

static void on_failure(const struct function *function, int result)
{
    /* The explanation initializes the driver, which only cuInit may do. */
    if (api_function_id(function) == FN_cuInit && result != CUDA_ERROR_INVALID_VALUE)
        host_explain_failure(function->name);
}

const struct hooks this_hooks = {
    .intercepts = staging_intercepts, .intercept = intercept_copy, .on_failure = on_failure};

/* The program may have set CUDA_VISIBLE_DEVICES since it asked for the version, or for its entry points. */
CUresult wrap_cuInit(const union functions *native, unsigned int Flags)
{
    if (api_host_releases()) platform_export_environment();
    return native->cuInit(Flags);
}

/* Programs print these strings unchecked, above all when nothing else works. */
static CUresult get_error_name(CUresult error, const char **name)
{
    if (!name) return CUDA_ERROR_INVALID_VALUE;
    *name = constant_name(&type_CUresult, error);
    return *name ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult wrap_cuGetErrorName(const union functions *native, CUresult error, const char **pStr)
{
    return api_has(FN_cuGetErrorName) ? native->cuGetErrorName(error, pStr) : get_error_name(error, pStr);
}

CUresult wrap_cuGetErrorString(const union functions *native, CUresult error, const char **pStr)
{
    return api_has(FN_cuGetErrorString) ? native->cuGetErrorString(error, pStr) : get_error_name(error, pStr);
}
