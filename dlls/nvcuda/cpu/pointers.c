/*
 * The cpu backend: what a program can ask about an address.
 */

#include "core/log.h"
#include "cpu.h"

/* Stores the new value first, if there is one. Every operation here is synchronous, whatever it says. */
static bool syncs_operations(CUdeviceptr address, const int *value)
{
    struct allocation *allocation = table_get(&cpu_allocations, address);
    bool syncs;

    if (allocation && value) allocation->syncs_operations = *value;
    syncs = allocation && allocation->syncs_operations;
    object_release(allocation);
    return syncs;
}

CUresult cpu_cuPointerSetAttribute(const void *value, CUpointer_attribute attribute, CUdeviceptr ptr)
{
    if (!value || attribute != CU_POINTER_ATTRIBUTE_SYNC_MEMOPS || !cpu_look_up(ptr).kind)
        return CUDA_ERROR_INVALID_VALUE;
    syncs_operations(ptr, value);
    return CUDA_SUCCESS;
}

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
    case CU_POINTER_ATTRIBUTE_MEMORY_BLOCK_ID:
        return STORE_AS(unsigned long long, found->id);
    case CU_POINTER_ATTRIBUTE_IS_MANAGED:
        return STORE_AS(int, found->kind == KIND_MANAGED);
    case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
        return STORE_AS(int, found->kind ? 0 : -2);
    case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR:
    case CU_POINTER_ATTRIBUTE_MAPPING_BASE_ADDR:
        return STORE_AS(CUdeviceptr, found->base);
    case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
    case CU_POINTER_ATTRIBUTE_MAPPING_SIZE:
        return STORE_AS(size_t, found->size);
    case CU_POINTER_ATTRIBUTE_SYNC_MEMOPS:
        return STORE_AS(int, syncs_operations(address, NULL));
    case CU_POINTER_ATTRIBUTE_MAPPED:
        return STORE_AS(int, !!found->kind);
    case CU_POINTER_ATTRIBUTE_ACCESS_FLAGS:
        return STORE_AS(int, found->kind ? CU_MEM_ACCESS_FLAGS_PROT_READWRITE : CU_MEM_ACCESS_FLAGS_PROT_NONE);
    case CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE:
        return STORE_AS(uintptr_t, found->pool ? ((const struct object *)found->pool)->key : 0);
    case CU_POINTER_ATTRIBUTE_IS_LEGACY_CUDA_IPC_CAPABLE:
    case CU_POINTER_ATTRIBUTE_ALLOWED_HANDLE_TYPES:
    case CU_POINTER_ATTRIBUTE_IS_GPU_DIRECT_RDMA_CAPABLE:
    case CU_POINTER_ATTRIBUTE_IS_HW_DECOMPRESS_CAPABLE:
        return STORE_AS(int, 0);
    default:
        ERR_ONCE("the cpu backend has no pointer attribute %d; set WINECUFFT_BACKEND=cuda", attribute);
        return CUDA_ERROR_NOT_SUPPORTED;
    }
}

CUresult cpu_cuPointerGetAttribute(void *data, CUpointer_attribute attribute, CUdeviceptr ptr)
{
    struct properties found = cpu_look_up(ptr);

    if (!found.kind || (found.kind == KIND_DEVICE && attribute == CU_POINTER_ATTRIBUTE_HOST_POINTER))
        return CUDA_ERROR_INVALID_VALUE;
    return get_attribute(data, attribute, ptr, &found);
}

/* Unlike the call for one attribute, this accepts any address. */
CUresult cpu_cuPointerGetAttributes(unsigned int numAttributes, CUpointer_attribute *attributes, void **data,
                                    CUdeviceptr ptr)
{
    CUresult result = attributes && data ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
    struct properties found = cpu_look_up(ptr);

    for (unsigned int i = 0; i < numAttributes && !result; i++)
        result = get_attribute(data[i], attributes[i], ptr, &found);
    return result;
}
