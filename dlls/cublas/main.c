/*
 * cuBLAS: versions, and its log.
 */

#include "cublas_functions.h"
#include "native/library_choice.h"
#include "win/callbacks.h"

static _Atomic cublasLogCallback program_logger;
static struct callback *_Atomic relayed_logger;

static void on_failure(const struct function *function, int status)
{
    if (status == CUBLAS_STATUS_NOT_INITIALIZED || status == CUBLAS_STATUS_ARCH_MISMATCH)
        host_explain_failure(function->name);
}

const struct hooks this_hooks = {.on_failure = on_failure};

static cublasStatus_t get_own_version(int *version)
{
    struct version own = this_dll.version;

    if (!version) return CUBLAS_STATUS_INVALID_VALUE;
    *version = own.major * 10000 + own.minor * 100 + own.patch;
    return CUBLAS_STATUS_SUCCESS;
}

cublasStatus_t wrap_cublasGetVersion_v2(const union functions *native, cublasHandle_t handle, int *version)
{
    return api_forwards_version() ? native->cublasGetVersion_v2(handle, version) : get_own_version(version);
}

cublasStatus_t wrap_cublasGetVersion(const union functions *native, int *version)
{
    return api_forwards_version() ? native->cublasGetVersion(version) : get_own_version(version);
}

cublasStatus_t wrap_cublasGetProperty(const union functions *native, libraryPropertyType type, int *value)
{
    if (api_forwards_version()) return native->cublasGetProperty(type, value);
    return value && api_version_part(type, value) ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INVALID_VALUE;
}

const char *wrap_cublasGetStatusName(const union functions *native, cublasStatus_t status)
{
    return api_has(FN_cublasGetStatusName) ? native->cublasGetStatusName(status) : api_status_name((int)status);
}

const char *wrap_cublasGetStatusString(const union functions *native, cublasStatus_t status)
{
    return api_has(FN_cublasGetStatusString) ? native->cublasGetStatusString(status) : api_status_name((int)status);
}

static void relay_log_line(const char *line)
{
    relay_text(relayed_logger, line);
}

cublasStatus_t wrap_cublasSetLoggerCallback(const union functions *native, cublasLogCallback userCallback)
{
    struct callback *relayed = callback_lasting(userCallback, NULL);
    cublasStatus_t status;

    if (userCallback && !relayed) return CUBLAS_STATUS_ALLOC_FAILED;
    if (relayed) relayed_logger = relayed;
    if (!(status = native->cublasSetLoggerCallback(relayed ? relay_log_line : NULL))) program_logger = userCallback;
    return status;
}

cublasStatus_t wrap_cublasGetLoggerCallback(const union functions *native, cublasLogCallback *userCallback)
{
    if (!userCallback) return CUBLAS_STATUS_INVALID_VALUE;
    *userCallback = program_logger;
    return CUBLAS_STATUS_SUCCESS;
}
