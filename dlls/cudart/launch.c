/*
 * Registering and launching kernels, as programs for 10.0 and older do.
 */

#include <string.h>

#include "cudart.h"
#include "driver.h"

#define MAX_ARGUMENT_BYTES 4096
#define PER_THREAD_STREAM ((CUstream)2)
#define LAUNCH_BUFFER_POINTER ((void *)1)
#define LAUNCH_BUFFER_SIZE ((void *)2)

/* Today's runtimes use a fat binary only after __cudaRegisterFatBinaryEnd, which old programs may not call. They
 * register each binary in one go, so it is complete when the next call comes that registers nothing. */
static void **_Atomic open_binary;

static _Thread_local struct
{
    char bytes[MAX_ARGUMENT_BYTES];
    size_t size;
} arguments;

static bool may_leave_registration_open(void)
{
    return this_dll.releases.last <= RELEASE(10, 0);
}

void end_open_registration(void)
{
    void **binary = open_binary ? atomic_exchange(&open_binary, NULL) : NULL;

    if (binary) dispatch.__cudaRegisterFatBinaryEnd(binary);
}

void **wrap___cudaRegisterFatBinary(const union functions *native, void *fatCubin)
{
    void **binary;

    end_open_registration();
    binary = native->__cudaRegisterFatBinary(fatCubin);
    if (!may_leave_registration_open()) return binary;
    open_binary = binary;
    api_recall_hook();
    return binary;
}

void wrap___cudaRegisterFatBinaryEnd(const union functions *native, void **fatCubinHandle)
{
    void **expected = fatCubinHandle;

    atomic_compare_exchange_strong(&open_binary, &expected, NULL);
    native->__cudaRegisterFatBinaryEnd(fatCubinHandle);
}

/* Old programs pass the size as an int, with garbage above it. No image holds a variable that needs more. */
void wrap___cudaRegisterVar(const union functions *native, void **fatCubinHandle, char *hostVar, char *deviceAddress,
                            const char *deviceName, int ext, size_t size, int constant, int global)
{
    native->__cudaRegisterVar(fatCubinHandle, hostVar, deviceAddress, deviceName, ext, (uint32_t)size, constant,
                              global);
}

void wrap___cudaRegisterManagedVar(const union functions *native, void **fatCubinHandle, void **hostVarPtrAddress,
                                   char *deviceAddress, const char *deviceName, int ext, size_t size, int constant,
                                   int global)
{
    native->__cudaRegisterManagedVar(fatCubinHandle, hostVarPtrAddress, deviceAddress, deviceName, ext, (uint32_t)size,
                                     constant, global);
}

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
    if ((error = native->cudaGetFuncBySymbol(&function, func))) return error;
    if (!stream && api_is_per_thread(native)) stream = PER_THREAD_STREAM;
    result = driver()->cuLaunchKernel(function, grid.x, grid.y, grid.z, threads.x, threads.y, threads.z, shared, stream,
                                      NULL, size ? block : NULL);
    return result == CUDA_ERROR_INVALID_VALUE ? cudaErrorInvalidConfiguration : (cudaError_t)result;
}
