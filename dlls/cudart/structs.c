/*
 * Structs whose layout depends on the release: the program has its own, and the host another.
 */

#include <string.h>

#include "cudart.h"
#include "graphics/adapters.h"

/* The runtime's attributes are the driver's. Asking the driver keeps one that it lacks out of cudaGetLastError. */
static void store_attributes(char *to, const struct field *field, int device)
{
    for (unsigned int i = 0; i < (field->length ? field->length : 1); i++)
    {
        int value;
        long long wide;

        if (driver()->cuDeviceGetAttribute(&value, field->attribute + i, device)) continue;
        wide = value;
        memcpy(to + (size_t)i * field->type->size, &wide, field->type->size);
    }
}

static cudaError_t get_properties(const union functions *native, void *properties, int device, int release)
{
    struct field_cursor cursor = fields_of(&type_cudaDeviceProp, release);
    CUresult result = CUDA_SUCCESS;
    cudaError_t error;
    int warp_size;

    if (!properties) return cudaErrorInvalidValue;
    /* This starts the driver, and judges the device's number. */
    if ((error = native->cudaDeviceGetAttribute(&warp_size, cudaDevAttrWarpSize, device))) return error;

    memset(properties, 0, type_size(&type_cudaDeviceProp, release));
    while (!result && next_field(&cursor))
    {
        void *to = (char *)properties + cursor.offset;

        if (cursor.field->attribute)
            store_attributes(to, cursor.field, device);
        else if (!strcmp(cursor.field->name, "name"))
            result = driver()->cuDeviceGetName(to, (int)cursor.field->length, device);
        else if (!strcmp(cursor.field->name, "uuid"))
            result = driver()->cuDeviceGetUuid(to, device);
        else if (!strcmp(cursor.field->name, "totalGlobalMem"))
            result = driver()->cuDeviceTotalMem_v2(to, device);
        else if (!strcmp(cursor.field->name, "luid"))
            device_luid(device, to, (unsigned int *)((char *)to + LUID_SIZE));
    }
    return (cudaError_t)result;
}

cudaError_t wrap_cudaGetDeviceProperties(const union functions *native, cudaDeviceProp *prop, int device)
{
    return get_properties(native, prop, device, this_dll.releases.last);
}

cudaError_t wrap_cudaGetDeviceProperties_until_12_9(const union functions *native, cudaDeviceProp *prop, int device)
{
    int release = this_dll.releases.last < RELEASE(11, 8) ? this_dll.releases.last : RELEASE(11, 8);

    return get_properties(native, prop, device, release);
}

/* The host gets the newest layout, which of these structs is its own with more behind it. */
#define FROM_PROGRAM(type, pointer) from_program(&type_##type, &(type){0}, pointer)
#define HOST_BUFFER(pointer) ((pointer) ? &host : NULL)

static void *from_program(const struct type *type, void *host, const void *program)
{
    if (!program) return NULL;
    convert_struct(type, host, RELEASE_NEWEST, program, this_dll.releases.last);
    return host;
}

static cudaError_t to_program(cudaError_t error, const struct type *type, void *program, const void *host)
{
    if (!error && program) convert_struct(type, program, this_dll.releases.last, host, RELEASE_NEWEST);
    return error;
}

static void store_old_field(void *attributes, const char *name, int value)
{
    memcpy((char *)attributes + field_offset(&type_cudaPointerAttributes, this_dll.releases.last, name), &value,
           sizeof(value));
}

cudaError_t wrap_cudaPointerGetAttributes(const union functions *native, cudaPointerAttributes *attributes,
                                          const void *ptr)
{
    native_cudaPointerAttributes wide = {0};
    cudaError_t error = native->cudaPointerGetAttributes(attributes ? (void *)&wide : NULL, ptr);
    cudaPointerAttributes host = cudaPointerAttributes_from_native(&wide);
    bool is_managed = host.type == cudaMemoryTypeManaged;

    if (this_dll.releases.last >= RELEASE(11, 0) || error || !attributes)
        return to_program(error, &type_cudaPointerAttributes, attributes, &host);

    /* Older programs know ordinary memory by this error. */
    if (host.type == cudaMemoryTypeUnregistered) return cudaErrorInvalidValue;
    to_program(error, &type_cudaPointerAttributes, attributes, &host);
    store_old_field(attributes, "memoryType", is_managed ? cudaMemoryTypeDevice : (int)host.type);
    store_old_field(attributes, "isManaged", is_managed);
    return cudaSuccess;
}

cudaError_t wrap_cudaChooseDevice(const union functions *native, int *device, const cudaDeviceProp *prop)
{
    const struct releases *host = api_host_releases();
    /* The struct shrank in 13.0. */
    cudaDeviceProp converted[2];

    if (!host || !prop) return native->cudaChooseDevice(device, prop);
    convert_struct(&type_cudaDeviceProp, converted, host->last, prop, this_dll.releases.last);
    return native->cudaChooseDevice(device, converted);
}

cudaError_t wrap_cudaFuncGetAttributes(const union functions *native, cudaFuncAttributes *attr, const void *func)
{
    cudaFuncAttributes host = {0};

    return to_program(native->cudaFuncGetAttributes(HOST_BUFFER(attr), func), &type_cudaFuncAttributes, attr, &host);
}

cudaError_t wrap_cudaCreateTextureObject_v2(const union functions *native, cudaTextureObject_t *pTexObject,
                                            const cudaResourceDesc *pResDesc, const cudaTextureDesc *pTexDesc,
                                            const cudaResourceViewDesc *pResViewDesc)
{
    /* Only 11.8 has the _v2 calls, and its plain ones lack the struct's last member. */
    __auto_type create =
        api_has(FN_cudaCreateTextureObject_v2) ? native->cudaCreateTextureObject_v2 : native->cudaCreateTextureObject;

    return create(pTexObject, FROM_PROGRAM(cudaResourceDesc, pResDesc), pTexDesc,
                  FROM_PROGRAM(cudaResourceViewDesc, pResViewDesc));
}

/* 11.6 and 11.7 had the texture struct of 12.0 already, and 11.8 went back. */
static bool caller_has_seamless_member(void)
{
    return releases_include((struct releases){RELEASE(11, 6), RELEASE(11, 7)}, caller_release(this_dll.releases.last));
}

cudaError_t wrap_cudaCreateTextureObject(const union functions *native, cudaTextureObject_t *pTexObject,
                                         const cudaResourceDesc *pResDesc, const cudaTextureDesc *pTexDesc,
                                         const cudaResourceViewDesc *pResViewDesc)
{
    return wrap_cudaCreateTextureObject_v2(
        native, pTexObject, pResDesc, caller_has_seamless_member() ? pTexDesc : FROM_PROGRAM(cudaTextureDesc, pTexDesc),
        pResViewDesc);
}

cudaError_t wrap_cudaCreateSurfaceObject(const union functions *native, cudaSurfaceObject_t *pSurfObject,
                                         const cudaResourceDesc *pResDesc)
{
    return native->cudaCreateSurfaceObject(pSurfObject, FROM_PROGRAM(cudaResourceDesc, pResDesc));
}

cudaError_t wrap_cudaGetTextureObjectResourceDesc(const union functions *native, cudaResourceDesc *pResDesc,
                                                  cudaTextureObject_t texObject)
{
    cudaResourceDesc host = {0};
    cudaError_t error = native->cudaGetTextureObjectResourceDesc(HOST_BUFFER(pResDesc), texObject);

    return to_program(error, &type_cudaResourceDesc, pResDesc, &host);
}

cudaError_t wrap_cudaGetSurfaceObjectResourceDesc(const union functions *native, cudaResourceDesc *pResDesc,
                                                  cudaSurfaceObject_t surfObject)
{
    cudaResourceDesc host = {0};
    cudaError_t error = native->cudaGetSurfaceObjectResourceDesc(HOST_BUFFER(pResDesc), surfObject);

    return to_program(error, &type_cudaResourceDesc, pResDesc, &host);
}

cudaError_t wrap_cudaGetTextureObjectResourceViewDesc(const union functions *native, cudaResourceViewDesc *pResViewDesc,
                                                      cudaTextureObject_t texObject)
{
    cudaResourceViewDesc host = {0};
    cudaError_t error = native->cudaGetTextureObjectResourceViewDesc(HOST_BUFFER(pResViewDesc), texObject);

    return to_program(error, &type_cudaResourceViewDesc, pResViewDesc, &host);
}

/* 11.8's _v2 calls take the texture struct of 12.0. */
cudaError_t wrap_cudaGetTextureObjectTextureDesc_v2(const union functions *native, cudaTextureDesc *pTexDesc,
                                                    cudaTextureObject_t texObject)
{
    return api_has(FN_cudaGetTextureObjectTextureDesc_v2)
               ? native->cudaGetTextureObjectTextureDesc_v2(pTexDesc, texObject)
               : native->cudaGetTextureObjectTextureDesc(pTexDesc, texObject);
}

cudaError_t wrap_cudaGetTextureObjectTextureDesc(const union functions *native, cudaTextureDesc *pTexDesc,
                                                 cudaTextureObject_t texObject)
{
    cudaTextureDesc host = {0};
    cudaError_t error = wrap_cudaGetTextureObjectTextureDesc_v2(native, HOST_BUFFER(pTexDesc), texObject);

    if (error || !pTexDesc || !caller_has_seamless_member())
        return to_program(error, &type_cudaTextureDesc, pTexDesc, &host);
    *pTexDesc = host;
    return cudaSuccess;
}

/* The union of attribute values had 32 bytes before 11.8, which shares its DLL, and has had 64 since. */
struct attribute_value
{
    uint64_t words[8];
};

static cudaError_t store_attribute_value(cudaError_t error, void *program, const struct attribute_value *host)
{
    if (!error && program) memcpy(program, host, this_dll.releases.first < RELEASE(12, 0) ? 32 : sizeof(*host));
    return error;
}

cudaError_t wrap_cudaStreamGetAttribute(const union functions *native, cudaStream_t hStream, cudaLaunchAttributeID attr,
                                        cudaLaunchAttributeValue *value_out)
{
    struct attribute_value host = {0};

    return store_attribute_value(native->cudaStreamGetAttribute(hStream, attr, (void *)HOST_BUFFER(value_out)),
                                 value_out, &host);
}

cudaError_t wrap_cudaGraphKernelNodeGetAttribute(const union functions *native, cudaGraphNode_t hNode,
                                                 cudaLaunchAttributeID attr, cudaLaunchAttributeValue *value_out)
{
    struct attribute_value host = {0};

    return store_attribute_value(native->cudaGraphKernelNodeGetAttribute(hNode, attr, (void *)HOST_BUFFER(value_out)),
                                 value_out, &host);
}
