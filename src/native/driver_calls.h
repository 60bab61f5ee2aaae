/*
 * The driver, for our own use: the native one, or on the cpu backend the one that nvcuda.dll plays.
 */

#pragma once

#include "core/platform.h"
#include "cuda.h"

#define LEGACY_STREAM ((CUstream)1)
#define PER_THREAD_STREAM ((CUstream)2)

#define DRIVER_FUNCTIONS(X)                                                                                            \
    X(cuInit)                                                                                                          \
    X(cuDeviceGetCount)                                                                                                \
    X(cuDeviceGetName)                                                                                                 \
    X(cuDeviceGetUuid)                                                                                                 \
    X(cuDeviceTotalMem_v2)                                                                                             \
    X(cuDeviceGetAttribute)                                                                                            \
    X(cuDevicePrimaryCtxRetain)                                                                                        \
    X(cuDevicePrimaryCtxRelease_v2)                                                                                    \
    X(cuCtxGetCurrent)                                                                                                 \
    X(cuCtxSetCurrent)                                                                                                 \
    X(cuCtxPushCurrent_v2)                                                                                             \
    X(cuCtxPopCurrent_v2)                                                                                              \
    X(cuCtxGetId)                                                                                                      \
    X(cuCtxGetDevice)                                                                                                  \
    X(cuMemGetInfo_v2)                                                                                                 \
    X(cuMemAlloc_v2)                                                                                                   \
    X(cuMemAllocAsync)                                                                                                 \
    X(cuMemFreeAsync)                                                                                                  \
    X(cuStreamSynchronize)                                                                                             \
    X(cuMemFree_v2)                                                                                                    \
    X(cuMemGetAddressRange_v2)                                                                                         \
    X(cuPointerGetAttribute)                                                                                           \
    X(cuPointerGetAttributes)                                                                                          \
    X(cuMemsetD8Async)                                                                                                 \
    X(cuArray3DGetDescriptor_v2)                                                                                       \
    X(cuMemcpyAsync)                                                                                                   \
    X(cuMemcpyHtoDAsync_v2)                                                                                            \
    X(cuMemcpyDtoHAsync_v2)                                                                                            \
    X(cuMemcpy3DAsync_v2)                                                                                              \
    X(cuMipmappedArrayCreate)                                                                                          \
    X(cuMipmappedArrayGetLevel)                                                                                        \
    X(cuMipmappedArrayDestroy)                                                                                         \
    X(cuThreadExchangeStreamCaptureMode)                                                                               \
    X(cuMemHostRegister_v2)                                                                                            \
    X(cuMemHostGetDevicePointer_v2)                                                                                    \
    X(cuModuleLoadData)                                                                                                \
    X(cuModuleGetFunction)                                                                                             \
    X(cuModuleGetGlobal_v2)                                                                                            \
    X(cuFuncGetName)                                                                                                   \
    X(cuKernelGetName)                                                                                                 \
    X(cuFuncGetModule)                                                                                                 \
    X(cuModuleGetTexRef)                                                                                               \
    X(cuModuleGetSurfRef)                                                                                              \
    X(cuSurfRefSetArray)                                                                                               \
    X(cuTexRefSetArray)                                                                                                \
    X(cuTexRefSetMipmappedArray)                                                                                       \
    X(cuTexRefSetAddress_v2)                                                                                           \
    X(cuTexRefSetAddress2D_v3)                                                                                         \
    X(cuTexRefSetFormat)                                                                                               \
    X(cuTexRefSetFlags)                                                                                                \
    X(cuTexRefSetFilterMode)                                                                                           \
    X(cuTexRefSetAddressMode)                                                                                          \
    X(cuTexRefSetMaxAnisotropy)                                                                                        \
    X(cuTexRefSetMipmapFilterMode)                                                                                     \
    X(cuTexRefSetMipmapLevelBias)                                                                                      \
    X(cuTexRefSetMipmapLevelClamp)                                                                                     \
    X(cuLaunchKernel)                                                                                                  \
    X(cuStreamCreateWithPriority)                                                                                      \
    X(cuStreamQuery)                                                                                                   \
    X(cuStreamIsCapturing)                                                                                             \
    X(cuStreamWaitEvent)                                                                                               \
    X(cuEventCreate)                                                                                                   \
    X(cuEventDestroy_v2)                                                                                               \
    X(cuEventQuery)                                                                                                    \
    X(cuEventSynchronize)                                                                                              \
    X(cuEventRecord)                                                                                                   \
    X(cuEventElapsedTime)

struct driver
{
#define DECLARE(name) __typeof__(name) *name;
    DRIVER_FUNCTIONS(DECLARE)
#undef DECLARE
};

/* A function that cannot be had returns CUDA_ERROR_NO_DEVICE. The first call may load a DLL: hold no lock. */
const struct driver *driver(void);

/* The same for a function that is not in that list. It is looked up only once for each place to remember it in. */
void *driver_find(const char *name, void *_Atomic *remembered);

/* NULL if the thread has none. */
CUcontext current_context(void);

/* Makes the primary context current unless the thread has one, as NVIDIA's libraries do. */
CUresult driver_ensure_context(CUcontext *context);

struct pointer_facts
{
    CUmemorytype type; /* 0 for memory that the driver does not know */
    unsigned int is_managed;
    CUcontext context;
    CUdevice device;
};

struct pointer_facts pointer_facts(CUdeviceptr address);

/* Returns the thread's mode until now. In any but the relaxed one, some calls spoil a stream capture. */
static inline CUstreamCaptureMode exchange_capture_mode(CUstreamCaptureMode mode)
{
    driver()->cuThreadExchangeStreamCaptureMode(&mode);
    return mode;
}

/* Work that a stream captures does not run now, and what we added would become nodes of the program's graph. */
static inline bool stream_runs_now(CUstream stream)
{
    CUstreamCaptureStatus capture;

    return !driver()->cuStreamIsCapturing(stream, &capture) && !capture;
}

/* Tells a context's streams apart. NULL is another name of the legacy stream, and no stream's address is odd. */
static inline uintptr_t stream_key(CUstream stream)
{
    if (stream == PER_THREAD_STREAM) return 2 * (uintptr_t)platform_thread_id() + 1;
    return stream == LEGACY_STREAM ? 0 : (uintptr_t)stream;
}

/* Makes the event when it is first needed. */
static inline bool record_event(CUevent *event, CUstream stream)
{
    return (*event || !driver()->cuEventCreate(event, CU_EVENT_DEFAULT)) && !driver()->cuEventRecord(*event, stream);
}

static inline CUdeviceptr device_pointer(const void *address)
{
    return (uintptr_t)address;
}

static inline void *host_pointer(CUdeviceptr address)
{
    return (void *)(uintptr_t)address;
}

/* What cuGetExportTable returns for CPU_DRIVER_TABLE_ID. It finds the driver's public functions by name, as dlsym
 * would, so the DLLs need not be of one build, and their calls stay out of the program's trace. */
struct cpu_driver_table
{
    void *(*find)(const char *name);
};

/* clang-format off */
#define CPU_DRIVER_TABLE_ID {{'w', 'i', 'n', 'e', '-', 'c', 'u', 'f', 'f', 't', ' ', 'c', 'p', 'u', ' ', '1'}}
/* clang-format on */
