/*
 * The cpu backend: the table of allocations.
 */

#include <stdlib.h>
#include <string.h>

#include "cpu.h"
#include "core/log.h"
#include "core/host_resources.h"

enum kind
{
    KIND_DEVICE = 1,
    KIND_MANAGED = 2,
    KIND_PINNED = 4,
    KIND_REGISTERED = 8, /* the program's own memory */
    KINDS_OF_DEVICE = KIND_DEVICE | KIND_MANAGED,
    KINDS_OF_HOST = KIND_PINNED | KIND_REGISTERED,
};

struct properties
{
    CUdeviceptr base;
    size_t size;
    CUcontext context;
    enum kind kind;
    unsigned int flags;
    unsigned long long id;
};

struct allocation
{
    struct resource resource;
    struct properties properties;
};

struct handle_table cpu_allocations = HANDLE_TABLE_INITIALIZER;
static atomic_size_t bytes_in_use;

/* Returns all zeros for an address in no allocation. */
static struct properties look_up(CUdeviceptr address)
{
    struct allocation *allocation = table_get(&cpu_allocations, address);
    struct properties properties = allocation ? allocation->properties : (struct properties){0};

    object_release(allocation);
    return properties;
}

CUresult cpu_check_range(CUdeviceptr address, size_t size, bool is_for_device)
{
    struct properties found = look_up(address);
    bool is_valid = found.kind ? size <= found.size - (address - found.base) : address && !is_for_device;

    return is_valid ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

static void free_memory(const struct properties *properties)
{
    if (properties->kind == KIND_REGISTERED) return;
    free(host_pointer(properties->base));
    bytes_in_use -= properties->size;
}

static void destroy_allocation(struct object *object)
{
    free_memory(&((struct allocation *)object)->properties);
}

/* On failure, frees the memory if it is ours. */
static bool add_allocation(struct properties properties)
{
    static atomic_ullong last_id;
    struct allocation *allocation = object_new(sizeof(*allocation), properties.base, destroy_allocation);

    if (!allocation)
    {
        free_memory(&properties);
        return false;
    }
    properties.id = ++last_id;
    allocation->properties = properties;
    allocation->resource.object.span = properties.size;
    allocation->resource.context = properties.context;
    return table_add(&cpu_allocations, allocation);
}

/* Linux promises more memory than it has. A program that sizes its work by failed allocations needs the truth. */
static size_t bytes_free(void)
{
    size_t total = host_memory(), used = bytes_in_use;

    return used < total ? total - used : 0;
}

static CUresult allocate(CUdeviceptr *address, size_t size, enum kind kind, unsigned int flags)
{
    CUcontext context;
    CUresult result = address && size ? cpu_current_context(&context) : CUDA_ERROR_INVALID_VALUE;
    void *memory;

    if (result) return result;
    if (size > bytes_free() || posix_memalign(&memory, ALLOCATION_ALIGNMENT, size)) return CUDA_ERROR_OUT_OF_MEMORY;
    bytes_in_use += size;
    if (!add_allocation((struct properties){device_pointer(memory), size, context, kind, flags}))
        return CUDA_ERROR_OUT_OF_MEMORY;
    *address = device_pointer(memory);
    return CUDA_SUCCESS;
}

static bool remove_allocation(CUdeviceptr address, enum kind kinds)
{
    struct properties found = look_up(address);

    if (!(found.kind & kinds) || found.base != address) return false;
    object_release(table_take(&cpu_allocations, address));
    return true;
}

static CUresult release(CUdeviceptr address, enum kind kinds)
{
    return !address || remove_allocation(address, kinds) ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

CUresult cpu_cuMemGetInfo_v2(size_t *free, size_t *total)
{
    if (free) *free = bytes_free();
    if (total) *total = host_memory();
    return cpu_cuCtxSynchronize();
}

CUresult cpu_cuMemAlloc_v2(CUdeviceptr *dptr, size_t bytesize)
{
    return allocate(dptr, bytesize, KIND_DEVICE, 0);
}

CUresult cpu_cuMemAllocManaged(CUdeviceptr *dptr, size_t bytesize, unsigned int flags)
{
    if (flags != CU_MEM_ATTACH_GLOBAL && flags != CU_MEM_ATTACH_HOST) return CUDA_ERROR_INVALID_VALUE;
    return allocate(dptr, bytesize, KIND_MANAGED, 0);
}

CUresult cpu_cuMemAllocPitch_v2(CUdeviceptr *dptr, size_t *pPitch, size_t WidthInBytes, size_t Height,
                                unsigned int ElementSizeBytes)
{
    size_t pitch = (WidthInBytes + ALLOCATION_ALIGNMENT - 1) / ALLOCATION_ALIGNMENT * ALLOCATION_ALIGNMENT, size;
    CUresult result;

    if (!pPitch || (ElementSizeBytes != 4 && ElementSizeBytes != 8 && ElementSizeBytes != 16))
        return CUDA_ERROR_INVALID_VALUE;
    if (pitch < WidthInBytes || __builtin_mul_overflow(pitch, Height, &size)) return CUDA_ERROR_OUT_OF_MEMORY;
    result = cpu_cuMemAlloc_v2(dptr, size);
    return STORE_RESULT(result, pPitch, pitch);
}

CUresult cpu_cuMemAllocAsync(CUdeviceptr *dptr, size_t bytesize, CUstream hStream)
{
    CUresult result = cpu_check_stream(hStream);

    return result || !bytesize ? STORE_RESULT(result, dptr, 0) : cpu_cuMemAlloc_v2(dptr, bytesize);
}

CUresult cpu_cuMemFree_v2(CUdeviceptr dptr)
{
    return release(dptr, KINDS_OF_DEVICE);
}

CUresult cpu_cuMemFreeAsync(CUdeviceptr dptr, CUstream hStream)
{
    CUresult result = cpu_check_stream(hStream);

    return result ? result : cpu_cuMemFree_v2(dptr);
}

CUresult cpu_cuMemHostAlloc(void **pp, size_t bytesize, unsigned int Flags)
{
    CUdeviceptr address = 0;
    CUresult result;

    if (!pp || Flags & ~(CU_MEMHOSTALLOC_PORTABLE | CU_MEMHOSTALLOC_DEVICEMAP | CU_MEMHOSTALLOC_WRITECOMBINED))
        return CUDA_ERROR_INVALID_VALUE;
    result = bytesize ? allocate(&address, bytesize, KIND_PINNED, Flags) : CUDA_SUCCESS;
    return STORE_RESULT(result, pp, host_pointer(address));
}

CUresult cpu_cuMemAllocHost_v2(void **pp, size_t bytesize)
{
    return cpu_cuMemHostAlloc(pp, bytesize, 0);
}

CUresult cpu_cuMemFreeHost(void *p)
{
    return release(device_pointer(p), KIND_PINNED);
}

CUresult cpu_cuMemHostRegister_v2(void *p, size_t bytesize, unsigned int Flags)
{
    CUcontext context;
    CUresult result = p && bytesize ? cpu_current_context(&context) : CUDA_ERROR_INVALID_VALUE;

    if (result) return result;
    if (add_allocation((struct properties){device_pointer(p), bytesize, context, KIND_REGISTERED, Flags}))
        return CUDA_SUCCESS;
    return CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED;
}

CUresult cpu_cuMemHostUnregister(void *p)
{
    if (!p) return CUDA_ERROR_INVALID_VALUE;
    return remove_allocation(device_pointer(p), KIND_REGISTERED) ? CUDA_SUCCESS : CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED;
}

CUresult cpu_cuMemHostGetDevicePointer_v2(CUdeviceptr *pdptr, void *p, unsigned int Flags)
{
    if (Flags || !(look_up(device_pointer(p)).kind & KINDS_OF_HOST)) return CUDA_ERROR_INVALID_VALUE;
    return STORE_RESULT(CUDA_SUCCESS, pdptr, device_pointer(p));
}

CUresult cpu_cuMemHostGetFlags(unsigned int *pFlags, void *p)
{
    struct properties found = look_up(device_pointer(p));

    if (!(found.kind & KINDS_OF_HOST)) return CUDA_ERROR_INVALID_VALUE;
    return STORE_RESULT(CUDA_SUCCESS, pFlags, found.flags | CU_MEMHOSTALLOC_DEVICEMAP);
}

CUresult cpu_cuMemGetAddressRange_v2(CUdeviceptr *pbase, size_t *psize, CUdeviceptr dptr)
{
    struct properties found = look_up(dptr);

    if (!found.kind) return CUDA_ERROR_NOT_FOUND;
    if (pbase) *pbase = found.base;
    if (psize) *psize = found.size;
    return CUDA_SUCCESS;
}

#define STORE_AS(type, value) (memcpy(data, &(type){value}, sizeof(type)), CUDA_SUCCESS)

static CUresult get_attribute(void *data, CUpointer_attribute attribute, CUdeviceptr address,
                              const struct properties *found)
{
    if (!data) return CUDA_ERROR_INVALID_VALUE;
    switch (attribute)
    {
    case CU_POINTER_ATTRIBUTE_CONTEXT:
        return STORE_AS(void *, found->context);
    case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
        return STORE_AS(int, !found->kind                  ? 0
                             : found->kind & KINDS_OF_HOST ? CU_MEMORYTYPE_HOST
                                                           : CU_MEMORYTYPE_DEVICE);
    case CU_POINTER_ATTRIBUTE_DEVICE_POINTER:
        return STORE_AS(CUdeviceptr, found->kind ? address : 0);
    case CU_POINTER_ATTRIBUTE_HOST_POINTER:
        return STORE_AS(CUdeviceptr, found->kind == KIND_DEVICE ? 0 : address);
    case CU_POINTER_ATTRIBUTE_BUFFER_ID:
        return STORE_AS(unsigned long long, found->id);
    case CU_POINTER_ATTRIBUTE_IS_MANAGED:
        return STORE_AS(int, found->kind == KIND_MANAGED);
    case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
        return STORE_AS(int, found->kind ? 0 : -2);
    case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR:
        return STORE_AS(CUdeviceptr, found->base);
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
        return STORE_AS(size_t, found->size);
    default:
        ERR_ONCE("the cpu backend has no pointer attribute %d; set WINECUFFT_BACKEND=cuda", attribute);
        return CUDA_ERROR_NOT_SUPPORTED;
    }
}

CUresult cpu_cuPointerGetAttribute(void *data, CUpointer_attribute attribute, CUdeviceptr ptr)
{
    struct properties found = look_up(ptr);

    if (!found.kind || (found.kind == KIND_DEVICE && attribute == CU_POINTER_ATTRIBUTE_HOST_POINTER))
        return CUDA_ERROR_INVALID_VALUE;
    return get_attribute(data, attribute, ptr, &found);
}

/* Unlike the call for one attribute, this accepts any address. */
CUresult cpu_cuPointerGetAttributes(unsigned int numAttributes, CUpointer_attribute *attributes, void **data,
                                    CUdeviceptr ptr)
{
    CUresult result = attributes && data ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
    struct properties found = look_up(ptr);

    for (unsigned int i = 0; i < numAttributes && !result; i++)
        result = get_attribute(data[i], attributes[i], ptr, &found);
    return result;
}
