/*
 * The CUDA driver: its start-up and its errors.
 */

#include "api/watch/calls.h"
#include "native/library_choice.h"
#include "nvcuda_functions.h"
#include "staging/staging.h"

static void on_failure(const struct function *function, int result)
{
    /* The explanation initializes the driver, which only cuInit may do. */
    if (api_function_id(function) == FN_cuInit && result != CUDA_ERROR_INVALID_VALUE)
        host_explain_failure(function->name);
}

static bool adapts(const struct function *function)
{
    return staging_is_wanted();
}

const struct hooks this_hooks = {
    .adapts = adapts,
    .watcher = &call_watcher,
    .on_failure = on_failure,
};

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
