/*
 * Launching kernels, as programs for 10.0 and older do.
 */

#include <string.h>

#include "cudart.h"
#include "native/driver_calls.h"

#define MAX_ARGUMENT_BYTES 4096
#define LAUNCH_BUFFER_POINTER ((void *)1)
#define LAUNCH_BUFFER_SIZE ((void *)2)

static _Thread_local struct
{
    char bytes[MAX_ARGUMENT_BYTES];
    size_t size;
} arguments;

/* A launch may stand among the arguments of another, so configurations nest; arguments are set up just before it. */
cudaError_t emulate_cudaConfigureCall(const union functions *native, dim3 gridDim, dim3 blockDim, size_t sharedMem,
                                      cudaStream_t stream)
{
    arguments.size = 0;
    return native->__cudaPushCallConfiguration(gridDim, blockDim, sharedMem, stream);
}

cudaError_t emulate_cudaSetupArgument(const union functions *native, const void *arg, size_t size, size_t offset)
{
    if (!arg || size > MAX_ARGUMENT_BYTES || offset > MAX_ARGUMENT_BYTES - size) return cudaErrorInvalidValue;
    memcpy(arguments.bytes + offset, arg, size);
    if (arguments.size < offset + size) arguments.size = offset + size;
    return cudaSuccess;
}

/* Only the driver still takes the arguments as one block, which a program may have set up in any pieces. */
cudaError_t emulate_cudaLaunch(const union functions *native, const void *func)
{
    size_t size = arguments.size, shared;
    void *block[] = {LAUNCH_BUFFER_POINTER, arguments.bytes, LAUNCH_BUFFER_SIZE, &size, NULL};
    cudaFunction_t function;
    cudaStream_t stream;
    dim3 grid, threads;
    cudaError_t error;
    CUresult result;

    arguments.size = 0;
    if ((error = native->__cudaPopCallConfiguration(&grid, &threads, &shared, &stream))) return error;
    if ((error = native->cudaGetFuncBySymbol(&function, func) ?: textures_apply_modes())) return error;
    if (!stream && api_is_per_thread(native)) stream = PER_THREAD_STREAM;
    result = driver()->cuLaunchKernel(function, grid.x, grid.y, grid.z, threads.x, threads.y, threads.z, shared, stream,
                                      NULL, size ? block : NULL);
    return result == CUDA_ERROR_INVALID_VALUE ? cudaErrorInvalidConfiguration : (cudaError_t)result;
}
