/*
 * As much of a driver as FFmpeg needs beside the codecs, behind the generated recorder's functions. The device's memory
 * is the host's.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "nvcuda_types.h"
#include "../recorder.h"

#define ARGUMENT(index, type) (*(type const *)arguments[index].address)

static char *side(CUmemorytype type, const void *host, CUdeviceptr device)
{
    return type == CU_MEMORYTYPE_HOST ? (char *)host : (char *)device;
}

static void copy_rows(const CUDA_MEMCPY2D *copy)
{
    char *to = side(copy->dstMemoryType, copy->dstHost, copy->dstDevice) + copy->dstXInBytes;
    const char *from = side(copy->srcMemoryType, copy->srcHost, copy->srcDevice) + copy->srcXInBytes;

    for (size_t row = 0; row < copy->Height; row++)
        memcpy(to + (copy->dstY + row) * copy->dstPitch, from + (copy->srcY + row) * copy->srcPitch,
               copy->WidthInBytes);
}

static int attribute_value(CUdevice_attribute attribute)
{
    if (attribute == CU_DEVICE_ATTRIBUTE_TEXTURE_ALIGNMENT) return 512;
    return attribute == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR ? 9 : 0;
}

static bool answer(const char *name, const struct bytes *arguments)
{
    if (!strcmp(name, "cuDriverGetVersion"))
        *ARGUMENT(0, int *) = 13000;
    else if (!strcmp(name, "cuDeviceGetCount"))
        *ARGUMENT(0, int *) = 1;
    else if (!strcmp(name, "cuDeviceGet"))
        *ARGUMENT(0, int *) = 0;
    else if (!strcmp(name, "cuDeviceGetName"))
        snprintf(ARGUMENT(0, char *), ARGUMENT(1, int), "Pretender");
    else if (!strcmp(name, "cuDeviceGetAttribute"))
        *ARGUMENT(0, int *) = attribute_value(ARGUMENT(1, int));
    else if (!strcmp(name, "cuDeviceComputeCapability"))
        *ARGUMENT(0, int *) = 9, *ARGUMENT(1, int *) = 0;
    else if (!strcmp(name, "cuCtxCreate_v2") || !strcmp(name, "cuDevicePrimaryCtxRetain"))
        *ARGUMENT(0, uintptr_t *) = 0xc0;
    else if (!strcmp(name, "cuMemAlloc_v2"))
        *ARGUMENT(0, void **) = calloc(1, ARGUMENT(1, size_t));
    else if (!strcmp(name, "cuMemFree_v2"))
        free(ARGUMENT(0, void *));
    else if (strstr(name, "cuMemcpy2D"))
        copy_rows(ARGUMENT(0, CUDA_MEMCPY2D *));
    else
        return false;
    return true;
}

int record_status(const char *name, const struct bytes *arguments)
{
    static const char *const idle[] = {"cuInit", "cuCtxPush", "cuCtxPop", "cuCtxDestroy", "cuStreamSynchronize", NULL};

    for (const char *const *start = idle; *start; start++)
        if (strstr(name, *start)) return CUDA_SUCCESS;
    if (answer(name, arguments)) return CUDA_SUCCESS;
    fprintf(stderr, "the pretended driver has no %s\n", name);
    return CUDA_ERROR_NOT_SUPPORTED;
}

void record_value(const char *name, const struct bytes *arguments, void *result, size_t size)
{
    if (size) memset(result, 0, size);
}
