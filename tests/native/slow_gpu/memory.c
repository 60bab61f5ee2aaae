/*
 * Contexts and their memory. Each registration adds a line to the file RECORDER_LOG, with all bytes that are
 * registered. The file SLOW_GPU_LEAKS gets the bytes of device memory that are left at the end.
 */

#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#include "slow_gpu.h"

#define MAX_ALLOCATIONS 256
#define MAX_CONTEXTS 64
#define DEVICE_BYTES (2UL << 30)

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct allocation allocations[MAX_ALLOCATIONS];
static unsigned long long last_allocation;
static struct context contexts[MAX_CONTEXTS] = {{1}};
static atomic_int context_count = 1, last_id = 1;
static _Thread_local struct context *current, *pushed_aside;
static _Thread_local cudaError_t last_error;

bool fails(const char *function)
{
    static atomic_int calls;
    const char *setting = getenv("SLOW_GPU_FAILS");

    return setting && !strncmp(setting, function, strlen(function)) && setting[strlen(function)] == ':' &&
           ++calls % strtol(setting + strlen(function) + 1, NULL, 10) == 0;
}

/* As the runtime does, this gives a thread without one the primary context. */
struct context *current_context(void)
{
    return current ?: (current = contexts);
}

struct allocation allocation_at(const void *address)
{
    struct allocation found = {0};

    pthread_mutex_lock(&lock);
    for (const struct allocation *each = allocations; each < allocations + MAX_ALLOCATIONS; each++)
        if ((uintptr_t)address - (uintptr_t)each->start < each->size) found = *each;
    pthread_mutex_unlock(&lock);
    return found;
}

/* Returns how much there now is of its type. */
static size_t add_allocation(void *start, size_t size, CUmemorytype type)
{
    struct allocation *unused = NULL;
    size_t total = size;

    pthread_mutex_lock(&lock);
    for (struct allocation *each = allocations; each < allocations + MAX_ALLOCATIONS; each++)
        if (!each->size)
            unused = each;
        else if (each->type == type)
            total += each->size;
    if (!unused) abort();
    *unused = (struct allocation){start, size, type, current_context(), ++last_allocation};
    pthread_mutex_unlock(&lock);
    return total;
}

static void end_context(struct context *context)
{
    drain_all();
    pthread_mutex_lock(&lock);
    for (struct allocation *each = allocations; each < allocations + MAX_ALLOCATIONS; each++)
    {
        if (each->context != context) continue;
        if (each->type == CU_MEMORYTYPE_DEVICE) munmap(each->start, each->size);
        *each = (struct allocation){0};
    }
    context->id = ++last_id;
    pthread_mutex_unlock(&lock);
}

static size_t device_bytes_in_use(void)
{
    size_t total = 0;

    pthread_mutex_lock(&lock);
    for (const struct allocation *each = allocations; each < allocations + MAX_ALLOCATIONS; each++)
        if (each->type == CU_MEMORYTYPE_DEVICE) total += each->size;
    pthread_mutex_unlock(&lock);
    return total;
}

__attribute__((destructor)) static void report_leaks(void)
{
    const char *path = getenv("SLOW_GPU_LEAKS");
    FILE *file = path ? fopen(path, "w") : NULL;

    if (!file) return;
    fprintf(file, "%zu", device_bytes_in_use());
    fclose(file);
}

CUresult cuMemGetInfo_v2(size_t *free_bytes, size_t *total)
{
    *free_bytes = (*total = DEVICE_BYTES) - device_bytes_in_use();
    return CUDA_SUCCESS;
}

cudaError_t cudaMemGetInfo(size_t *free_bytes, size_t *total)
{
    current_context();
    return (cudaError_t)cuMemGetInfo_v2(free_bytes, total);
}

static CUresult allocate(void **memory, size_t size)
{
    if (size > DEVICE_BYTES - device_bytes_in_use()) return CUDA_ERROR_OUT_OF_MEMORY;
    *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    add_allocation(*memory, size, CU_MEMORYTYPE_DEVICE);
    return CUDA_SUCCESS;
}

cudaError_t cudaMalloc(void **memory, size_t size)
{
    return allocate(memory, size) ? last_error = cudaErrorMemoryAllocation : cudaSuccess;
}

CUresult cuMemAlloc_v2(CUdeviceptr *memory, size_t size)
{
    return fails(__func__) ? CUDA_ERROR_OUT_OF_MEMORY : allocate((void **)memory, size);
}

CUresult cuMemFree_v2(CUdeviceptr memory)
{
    struct allocation allocation = allocation_at((void *)memory);

    drain_all();
    pthread_mutex_lock(&lock);
    for (struct allocation *each = allocations; each < allocations + MAX_ALLOCATIONS; each++)
        if (each->start == allocation.start) *each = (struct allocation){0};
    pthread_mutex_unlock(&lock);
    return munmap(allocation.start, allocation.size) ? CUDA_ERROR_INVALID_VALUE : CUDA_SUCCESS;
}

cudaError_t cudaFree(void *memory)
{
    return cuMemFree_v2((uintptr_t)memory) ? last_error = cudaErrorInvalidValue : cudaSuccess;
}

CUresult cuArray3DCreate_v2(CUarray *handle, const CUDA_ARRAY3D_DESCRIPTOR *shape)
{
    struct array *array = malloc(sizeof(*array));

    *handle = (CUarray)array;
    array->shape = *shape;
    return allocate((void **)&array->memory,
                    sizeof(float) * shape->NumChannels * shape->Width * shape->Height * (shape->Depth ?: 1));
}

CUresult cuArray3DGetDescriptor_v2(CUDA_ARRAY3D_DESCRIPTOR *shape, CUarray array)
{
    *shape = ((struct array *)array)->shape;
    return CUDA_SUCCESS;
}

CUresult cuMemHostRegister_v2(void *memory, size_t size, unsigned int flags)
{
    CUresult result = fails(__func__) ? CUDA_ERROR_OUT_OF_MEMORY : risk_capture();
    const char *path = getenv("RECORDER_LOG");
    size_t total;
    FILE *file;

    if (result || allocation_at(memory).size) return result ?: CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED;
    total = add_allocation(memory, size, CU_MEMORYTYPE_HOST);
    if (!path || !(file = fopen(path, "a"))) return CUDA_SUCCESS;
    fprintf(file, "%zu\n", total);
    fclose(file);
    return CUDA_SUCCESS;
}

CUresult cuMemGetAddressRange_v2(CUdeviceptr *base, size_t *size, CUdeviceptr address)
{
    struct allocation allocation = allocation_at((void *)address);

    *base = (uintptr_t)allocation.start;
    *size = allocation.size;
    return allocation.size ? CUDA_SUCCESS : CUDA_ERROR_NOT_FOUND;
}

/* Only the buffer's id is ever asked for in this way. */
CUresult cuPointerGetAttribute(void *data, CUpointer_attribute attribute, CUdeviceptr address)
{
    return (*(unsigned long long *)data = allocation_at((void *)address).id) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cuPointerGetAttributes(unsigned int count, CUpointer_attribute *attributes, void **data, CUdeviceptr address)
{
    struct allocation allocation = allocation_at((void *)address);

    for (unsigned int i = 0; i < count; i++)
        if (attributes[i] == CU_POINTER_ATTRIBUTE_CONTEXT)
            *(void **)data[i] = allocation.context;
        else
            *(unsigned int *)data[i] = attributes[i] == CU_POINTER_ATTRIBUTE_MEMORY_TYPE ? allocation.type : 0;
    return CUDA_SUCCESS;
}

CUresult cuCtxCreate_v2(CUcontext *context, unsigned int flags, CUdevice device)
{
    current = &contexts[context_count++];
    current->id = ++last_id;
    *context = (CUcontext)current;
    return CUDA_SUCCESS;
}

CUresult cuCtxDestroy_v2(CUcontext context)
{
    end_context((struct context *)context);
    return cuCtxSetCurrent(NULL);
}

cudaError_t cudaDeviceReset(void)
{
    end_context(contexts);
    return cudaSuccess;
}

CUresult cuCtxSetCurrent(CUcontext context)
{
    current = (struct context *)context;
    return CUDA_SUCCESS;
}

CUresult cuCtxPushCurrent_v2(CUcontext context)
{
    pushed_aside = current;
    return cuCtxSetCurrent(context);
}

CUresult cuCtxPopCurrent_v2(CUcontext *context)
{
    *context = (CUcontext)current;
    return cuCtxSetCurrent((CUcontext)pushed_aside);
}

CUresult cuCtxGetCurrent(CUcontext *context)
{
    *context = (CUcontext)current;
    return CUDA_SUCCESS;
}

CUresult cuCtxGetId(CUcontext context, unsigned long long *id)
{
    *id = (context ? (struct context *)context : current)->id;
    return CUDA_SUCCESS;
}

CUresult cuInit(unsigned int flags)
{
    return CUDA_SUCCESS;
}

CUresult cuDriverGetVersion(int *version)
{
    *version = 13000;
    return CUDA_SUCCESS;
}

CUresult cuCtxGetDevice(CUdevice *device)
{
    return *device = 0;
}

cudaError_t cudaGetLastError(void)
{
    cudaError_t error = last_error;

    last_error = cudaSuccess;
    return error;
}
