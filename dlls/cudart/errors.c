/*
 * The CUDA runtime's errors: the last one of each thread, their texts, and their numbers before 10.1.
 */

#include "cudart.h"
#include "native/library_choice.h"

#define OLD_UNKNOWN 30

/* By old number. Those that are missing here have kept theirs. */
static const cudaError_t renumbered[] = {
    [1] = cudaErrorMissingConfiguration,
    [4] = cudaErrorLaunchFailure,
    [5] = cudaErrorPriorLaunchFailure,
    [6] = cudaErrorLaunchTimeout,
    [7] = cudaErrorLaunchOutOfResources,
    [8] = cudaErrorInvalidDeviceFunction,
    [10] = cudaErrorInvalidDevice,
    [11] = cudaErrorInvalidValue,
    [14] = cudaErrorMapBufferObjectFailed,
    [15] = cudaErrorUnmapBufferObjectFailed,
    [29] = cudaErrorCudartUnloading,
    [30] = cudaErrorUnknown,
    [33] = cudaErrorInvalidResourceHandle,
    [34] = cudaErrorNotReady,
    [36] = cudaErrorSetOnActiveProcess,
    [38] = cudaErrorNoDevice,
    [39] = cudaErrorECCUncorrectable,
    [40] = cudaErrorSharedObjectSymbolNotFound,
    [41] = cudaErrorSharedObjectInitFailed,
    [42] = cudaErrorUnsupportedLimit,
    [47] = cudaErrorInvalidKernelImage,
    [48] = cudaErrorNoKernelImageForDevice,
    [50] = cudaErrorPeerAccessAlreadyEnabled,
    [51] = cudaErrorPeerAccessNotEnabled,
    [54] = cudaErrorDeviceAlreadyInUse,
    [55] = cudaErrorProfilerDisabled,
    [56] = cudaErrorProfilerNotInitialized,
    [57] = cudaErrorProfilerAlreadyStarted,
    [58] = cudaErrorProfilerAlreadyStopped,
    [59] = cudaErrorAssert,
    [60] = cudaErrorTooManyPeers,
    [61] = cudaErrorHostMemoryAlreadyRegistered,
    [62] = cudaErrorHostMemoryNotRegistered,
    [63] = cudaErrorOperatingSystem,
    [64] = cudaErrorPeerAccessUnsupported,
    [70] = cudaErrorNotPermitted,
    [71] = cudaErrorNotSupported,
    [72] = cudaErrorHardwareStackError,
    [73] = cudaErrorIllegalInstruction,
    [74] = cudaErrorMisalignedAddress,
    [75] = cudaErrorInvalidAddressSpace,
    [76] = cudaErrorInvalidPc,
    [77] = cudaErrorIllegalAddress,
    [78] = cudaErrorInvalidPtx,
    [79] = cudaErrorInvalidGraphicsContext,
    [80] = cudaErrorNvlinkUncorrectable,
    [81] = cudaErrorJitCompilerNotFound,
    [82] = cudaErrorCooperativeLaunchTooLarge,
    [83] = cudaErrorSystemNotReady,
    [84] = cudaErrorIllegalState,
};

/* The native runtime knows nothing of the errors that we return ourselves, and a launch shows its error only here. */
static _Thread_local cudaError_t last_error;

static bool has_old_numbers(void)
{
    return this_dll.releases.last <= RELEASE(10, 0);
}

static bool is_renumbered(unsigned int old)
{
    return old < ARRAY_SIZE(renumbered) && renumbered[old];
}

static cudaError_t error_from_program(cudaError_t error)
{
    return has_old_numbers() && is_renumbered(error) ? renumbered[error] : error;
}

int error_for_program(int error)
{
    if (!has_old_numbers()) return error;
    for (unsigned int old = 1; old < ARRAY_SIZE(renumbered); old++)
        if ((int)renumbered[old] == error) return (int)old;

    /* These two took the old numbers of other errors. */
    if (error == cudaErrorStubLibrary || error == cudaErrorCallRequiresNewerDriver) return cudaErrorInsufficientDriver;
    if (error < (int)ARRAY_SIZE(renumbered)) return is_renumbered(error) ? OLD_UNKNOWN : error;
    if (error >= cudaErrorStreamCaptureUnsupported && error <= cudaErrorCapturedEvent) return error;
    return error == cudaErrorStartupFailure ? error : OLD_UNKNOWN;
}

void remember_error(const struct function *function, int error)
{
    unsigned int id = api_function_id(function);

    if (error == cudaErrorInsufficientDriver || error == cudaErrorNoDevice || error == cudaErrorStubLibrary ||
        error == cudaErrorInitializationError || error == cudaErrorSystemDriverMismatch || error == cudaErrorUnknown ||
        error == cudaErrorMemoryAllocation)
        host_explain_failure(function->name);
    if (error != cudaErrorNotReady && id != FN_cudaGetLastError && id != FN_cudaPeekAtLastError) last_error = error;
}

/* An earlier error is still in last_error. */
void forget_native_error(void)
{
    ((const union functions *)this_tables.backend)->cudaGetLastError();
}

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
const char *wrap_cudaGetErrorName(const union functions *native, cudaError_t error)
{
    error = error_from_program(error);
    return api_has(FN_cudaGetErrorName) ? native->cudaGetErrorName(error) : api_status_name((int)error);
}

const char *wrap_cudaGetErrorString(const union functions *native, cudaError_t error)
{
    error = error_from_program(error);
    return api_has(FN_cudaGetErrorString) ? native->cudaGetErrorString(error) : api_status_name((int)error);
}
