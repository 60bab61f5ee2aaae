/*
 * The cpu backend: the driver's own log and its notifications. A program can ask for both, and there never are any.
 */

#include <stdio.h>

#include "cpu.h"

CUresult cpu_cuLogsRegisterCallback(CUlogsCallback callbackFunc, void *userData, CUlogsCallbackHandle *callback_out)
{
    if (!callbackFunc) return CUDA_ERROR_INVALID_VALUE;
    if (callback_out) *callback_out = (CUlogsCallbackHandle)cpu_new_handle();
    return CUDA_SUCCESS;
}

CUresult cpu_cuLogsUnregisterCallback(CUlogsCallbackHandle callback)
{
    return callback ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cpu_cuLogsCurrent(CUlogIterator *iterator_out, unsigned int flags)
{
    return STORE_RESULT(flags ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS, iterator_out, 0);
}

CUresult cpu_cuLogsDumpToFile(CUlogIterator *iterator, const char *pathToFile, unsigned int flags)
{
    FILE *file = pathToFile && !flags ? fopen(pathToFile, "we") : NULL;

    return file && !fclose(file) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cpu_cuLogsDumpToMemory(CUlogIterator *iterator, char *buffer, size_t *size, unsigned int flags)
{
    if (!buffer || !size || flags) return CUDA_ERROR_INVALID_VALUE;
    if (*size) buffer[0] = 0;
    *size = 0;
    return CUDA_SUCCESS;
}

CUresult cpu_cuDeviceRegisterAsyncNotification(CUdevice device, CUasyncCallback callbackFunc, void *userData,
                                               CUasyncCallbackHandle *callback)
{
    CUresult result = callbackFunc ? cpu_check_device(device) : CUDA_ERROR_INVALID_VALUE;

    return STORE_RESULT(result, callback, (CUasyncCallbackHandle)cpu_new_handle());
}

CUresult cpu_cuDeviceUnregisterAsyncNotification(CUdevice device, CUasyncCallbackHandle callback)
{
    return callback ? cpu_check_device(device) : CUDA_ERROR_INVALID_VALUE;
}
