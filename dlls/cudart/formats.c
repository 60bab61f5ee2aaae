/*
 * The runtime describes an element by the bits of its channels, and the driver by a format and a count.
 */

#include <string.h>

#include "cudart.h"
#include "staging/arrays.h"

static const struct
{
    cudaChannelFormatKind kind;
    CUarray_format format;
} formats[] = {
    {cudaChannelFormatKindUnsigned, CU_AD_FORMAT_UNSIGNED_INT8},
    {cudaChannelFormatKindUnsigned, CU_AD_FORMAT_UNSIGNED_INT16},
    {cudaChannelFormatKindUnsigned, CU_AD_FORMAT_UNSIGNED_INT32},
    {cudaChannelFormatKindSigned, CU_AD_FORMAT_SIGNED_INT8},
    {cudaChannelFormatKindSigned, CU_AD_FORMAT_SIGNED_INT16},
    {cudaChannelFormatKindSigned, CU_AD_FORMAT_SIGNED_INT32},
    {cudaChannelFormatKindFloat, CU_AD_FORMAT_HALF},
    {cudaChannelFormatKindFloat, CU_AD_FORMAT_FLOAT},
};

cudaChannelFormatDesc channels_of_format(CUarray_format format, unsigned int count)
{
    int bits = 8 * (int)channel_bytes(format);

    for (size_t i = 0; i < ARRAY_SIZE(formats); i++)
        if (formats[i].format == format)
            return (cudaChannelFormatDesc){bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 3 ? bits : 0,
                                           formats[i].kind};
    return (cudaChannelFormatDesc){.f = cudaChannelFormatKindNone};
}

cudaError_t format_of_channels(const cudaChannelFormatDesc *channels, CUarray_format *format, unsigned int *count)
{
    if (!channels) return cudaErrorInvalidValue;
    *count = channels->w ? 4 : channels->y ? 2 : 1;
    for (size_t i = 0; i < ARRAY_SIZE(formats); i++)
    {
        cudaChannelFormatDesc candidate = channels_of_format(*format = formats[i].format, *count);

        if (!memcmp(&candidate, channels, sizeof(candidate))) return cudaSuccess;
    }
    return cudaErrorInvalidChannelDescriptor;
}
