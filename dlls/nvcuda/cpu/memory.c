/*
 * The cpu backend: the table of allocations.
 */

#include <stdlib.h>
#include <sys/mman.h>

#include "cpu.h"
#include "core/host_resources.h"

struct handle_table cpu_allocations = HANDLE_TABLE_INITIALIZER;
static atomic_size_t bytes_in_use;

struct properties cpu_look_up(CUdeviceptr address)
{
    struct allocation *allocation = table_get(&cpu_allocations, address);
    struct properties properties = allocation ? allocation->properties : (struct properties){0};

    object_release(allocation);
    return properties;
}

CUresult cpu_check_range(CUdeviceptr address, size_t size, bool is_for_device)
{
    struct properties found = cpu_look_up(address);
    bool is_valid = found.kind ? size <= found.size - (address - found.base) : address && !is_for_device;

    return is_valid ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

static void free_memory(const struct properties *properties)
{
    if (properties->kind == KIND_REGISTERED) return;
    if (properties->is_low)
        munmap(host_pointer(properties->base), properties->size);
    else
        free(host_pointer(properties->base));
    bytes_in_use -= properties->size;
}

/* Returns whether that is a change. */
static bool set_live(struct allocation *allocation, bool is_live)
{
    ptrdiff_t size = (ptrdiff_t)allocation->properties.size;

    if (atomic_exchange(&allocation->is_live, is_live) == is_live) return false;
    if (allocation->properties.pool) cpu_count_in_pool(allocation->properties.pool, is_live ? size : -size);
    return true;
}

static void destroy_allocation(struct object *object)
{
    struct allocation *allocation = (struct allocation *)object;

    set_live(allocation, false);
    object_release(allocation->properties.pool);
    free(allocation->pages);
    free_memory(&allocation->properties);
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
    if (properties.pool) ((struct object *)properties.pool)->references++;
    properties.id = ++last_id;
    allocation->properties = properties;
    allocation->resource.object.span = properties.size;
    allocation->resource.context = properties.context;
    allocation->is_in_graph = properties.is_for_graph;
    set_live(allocation, !properties.is_for_graph);
    return table_add(&cpu_allocations, allocation);
}

/* Linux promises more memory than it has. A program that sizes its work by failed allocations needs the truth. */
static size_t bytes_free(void)
{
    size_t total = host_memory(), used = bytes_in_use;

    return used < total ? total - used : 0;
}

static void *get_memory(size_t size, bool is_low)
{
    void *memory;

    if (!is_low) return posix_memalign(&memory, ALLOCATION_ALIGNMENT, size) ? NULL : memory;
    memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_32BIT, -1, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

CUresult cpu_allocate(CUdeviceptr *address, struct properties properties)
{
    CUresult result = address && properties.size ? cpu_current_context(&properties.context) : CUDA_ERROR_INVALID_VALUE;

    if (result) return result;
    if (properties.size > bytes_free() ||
        !(properties.base = device_pointer(get_memory(properties.size, properties.is_low))))
        return CUDA_ERROR_OUT_OF_MEMORY;
    bytes_in_use += properties.size;
    return STORE_RESULT(add_allocation(properties) ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY, address, properties.base);
}

static CUresult allocate(CUdeviceptr *address, size_t size, enum kind kind, unsigned int flags)
{
    return cpu_allocate(address, (struct properties){.size = size, .kind = kind, .flags = flags});
}

/* Any pool's memory is freed as the device's is. */
static bool remove_allocation(CUdeviceptr address, enum kind kinds)
{
    struct allocation *allocation = table_get(&cpu_allocations, address);
    const struct properties *found = allocation ? &allocation->properties : NULL;
    bool is_freed = found && (found->pool ? KIND_DEVICE : found->kind) & kinds && found->base == address &&
                    set_live(allocation, false);

    if (is_freed && !allocation->is_in_graph) object_release(table_take(&cpu_allocations, address));
    object_release(allocation);
    return is_freed;
}

CUresult cpu_revive(CUdeviceptr address)
{
    struct allocation *allocation = table_get(&cpu_allocations, address);
    bool was_free = allocation && allocation->is_in_graph && set_live(allocation, true);

    object_release(allocation);
    return was_free ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
}

void cpu_leave_graphs(CUdeviceptr address)
{
    struct allocation *allocation = table_get(&cpu_allocations, address);

    if (allocation && atomic_exchange(&allocation->is_in_graph, false) && !allocation->is_live)
        object_release(table_take(&cpu_allocations, address));
    object_release(allocation);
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

CUresult cpu_choose_pitch(size_t width, size_t height, unsigned int element_size, size_t *pitch, size_t *size)
{
    if (element_size != 4 && element_size != 8 && element_size != 16) return CUDA_ERROR_INVALID_VALUE;
    *pitch = (width + ALLOCATION_ALIGNMENT - 1) / ALLOCATION_ALIGNMENT * ALLOCATION_ALIGNMENT;
    return *pitch < width || __builtin_mul_overflow(*pitch, height, size) ? CUDA_ERROR_OUT_OF_MEMORY : CUDA_SUCCESS;
}

CUresult cpu_cuMemAllocPitch_v2(CUdeviceptr *dptr, size_t *pPitch, size_t WidthInBytes, size_t Height,
                                unsigned int ElementSizeBytes)
{
    size_t pitch, size;
    CUresult result =
        pPitch ? cpu_choose_pitch(WidthInBytes, Height, ElementSizeBytes, &pitch, &size) : CUDA_ERROR_INVALID_VALUE;

    return STORE_RESULT(result ?: cpu_cuMemAlloc_v2(dptr, size), pPitch, pitch);
}

CUresult cpu_cuMemFree_v2(CUdeviceptr dptr)
{
    return release(dptr, KINDS_OF_DEVICE);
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
    if (Flags || !(cpu_look_up(device_pointer(p)).kind & KINDS_OF_HOST)) return CUDA_ERROR_INVALID_VALUE;
    return STORE_RESULT(CUDA_SUCCESS, pdptr, device_pointer(p));
}

CUresult cpu_cuMemHostGetFlags(unsigned int *pFlags, void *p)
{
    struct properties found = cpu_look_up(device_pointer(p));

    if (!(found.kind & KINDS_OF_HOST)) return CUDA_ERROR_INVALID_VALUE;
    return STORE_RESULT(CUDA_SUCCESS, pFlags, found.flags | CU_MEMHOSTALLOC_DEVICEMAP);
}

CUresult cpu_cuMemGetAddressRange_v2(CUdeviceptr *pbase, size_t *psize, CUdeviceptr dptr)
{
    struct properties found = cpu_look_up(dptr);

    if (!found.kind) return CUDA_ERROR_NOT_FOUND;
    if (pbase) *pbase = found.base;
    if (psize) *psize = found.size;
    return CUDA_SUCCESS;
}
