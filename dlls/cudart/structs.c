/*
 * Structs that the runtime fills in, in the layout of the program's release and not the host's.
 */

#include <string.h>

#include "cudart_functions.h"
#include "driver.h"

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

/* 13.0 appended longs, so its struct is larger on Linux than on Windows. */
cudaError_t wrap_cudaPointerGetAttributes(const union functions *native, cudaPointerAttributes *attributes,
                                          const void *ptr)
{
    cudaPointerAttributes host = {0};
    cudaError_t error = native->cudaPointerGetAttributes(attributes ? &host : NULL, ptr);

    if (!error && attributes) memcpy(attributes, &host, type_size(&type_cudaPointerAttributes, this_dll.releases.last));
    return error;
}
