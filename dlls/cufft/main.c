/*
 * cuFFT: what differs between a DLL's generation and the host's.
 */

#include "intercept.h"

/* The results that some generation lacks. Each stand-in is nearer to those that all have. */
static const struct
{
    cufftResult result;
    struct releases releases;
    cufftResult stand_in;
} results[] = {
    {CUFFT_NOT_SUPPORTED, {RELEASE(8, 0), RELEASE_NEWEST}, CUFFT_NOT_IMPLEMENTED},
    {CUFFT_LICENSE_ERROR, {RELEASE(6, 5), RELEASE(12, 9)}, CUFFT_SETUP_FAILED},
    {CUFFT_NOT_IMPLEMENTED, {RELEASE(6, 5), RELEASE_NEWEST}, CUFFT_INVALID_VALUE},
    {CUFFT_NO_WORKSPACE, {RELEASE(5, 5), RELEASE_NEWEST}, CUFFT_EXEC_FAILED},
    {CUFFT_PARSE_ERROR, {RELEASE(5, 5), RELEASE(12, 9)}, CUFFT_INTERNAL_ERROR},
    {CUFFT_INVALID_DEVICE, {RELEASE(5, 5), RELEASE_NEWEST}, CUFFT_SETUP_FAILED},
    {CUFFT_INCOMPLETE_PARAMETER_LIST, {RELEASE(5, 5), RELEASE(12, 9)}, CUFFT_INVALID_VALUE},
};

static int translate(int result)
{
    if (result > CUFFT_NOT_SUPPORTED && this_dll.releases.last < RELEASE(13, 0)) return CUFFT_INTERNAL_ERROR;
    for (size_t i = 0; i < ARRAY_SIZE(results); i++)
        if (result == (int)results[i].result && !releases_overlap(results[i].releases, this_dll.releases))
            result = results[i].stand_in;
    return result;
}

const struct hooks this_hooks = {
    .start_cpu = fft_load,
    .start_interceptor = interceptor_start,
    .is_checked = true,
    .at_exit = interceptor_exit,
    .translate = translate,
};

/* These two serve only where the host's version is not the answer. */
cufftResult wrap_cufftGetVersion(const union functions *native, int *version)
{
    if (version) *version = this_dll.number;
    return CUFFT_SUCCESS;
}

cufftResult wrap_cufftGetProperty(const union functions *native, libraryPropertyType type, int *value)
{
    if (!value) return CUFFT_INVALID_VALUE;
    return api_tell_version_part(type, value) ? CUFFT_INVALID_TYPE : CUFFT_SUCCESS;
}

cufftResult wrap_cufftDestroy(const union functions *native, cufftHandle plan)
{
    if (plan != CUFFT_PLAN_NULL) return native->cufftDestroy(plan);
    return this_dll.releases.last >= RELEASE(13, 0) ? CUFFT_SUCCESS : CUFFT_INVALID_PLAN;
}

cufftResult emulate_cufftXtSetJITCallback_until_12_9(const union functions *native, cufftHandle plan,
                                                     const void *fatbin, size_t fatbin_size, cufftXtCallbackType type,
                                                     void **caller_info)
{
    return native->cufftXtSetJITCallback(plan, NULL, fatbin, fatbin_size, type, caller_info);
}
