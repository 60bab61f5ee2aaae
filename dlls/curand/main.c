/*
 * cuRAND: versions.
 */

#include "curand_functions.h"
#include "native/library_choice.h"

static void on_failure(const struct function *function, int status)
{
    if (status == CURAND_STATUS_INITIALIZATION_FAILED || status == CURAND_STATUS_ALLOCATION_FAILED ||
        status == CURAND_STATUS_LAUNCH_FAILURE)
        host_explain_failure(function->name);
}

const struct hooks this_hooks = {.on_failure = on_failure};

curandStatus_t wrap_curandGetVersion(const union functions *native, int *version)
{
    if (api_forwards_version()) return native->curandGetVersion(version);
    if (!version) return CURAND_STATUS_OUT_OF_RANGE;
    *version = api_library_version();
    return CURAND_STATUS_SUCCESS;
}

curandStatus_t wrap_curandGetProperty(const union functions *native, libraryPropertyType type, int *value)
{
    if (api_forwards_version()) return native->curandGetProperty(type, value);
    return value && api_version_part(type, value) ? CURAND_STATUS_SUCCESS : CURAND_STATUS_OUT_OF_RANGE;
}
