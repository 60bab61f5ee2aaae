/*
 * Keeps Direct3D's devices and textures from the Linux encoder, which knows nothing of them.
 */

#include "core/log.h"
#include "nvenc_functions.h"

/* A program destroys even a session that has failed to open, so it must not be left a stale handle. */
static NVENCSTATUS refuse_device(const char *function, void **encoder)
{
    ERR_ONCE("%s: not supported: the Linux encoder takes no Direct3D device, only a CUDA context", function);
    if (encoder) *encoder = NULL;
    return NV_ENC_ERR_UNSUPPORTED_DEVICE;
}

NVENCSTATUS wrap_NvEncOpenEncodeSession(const union functions *native, void *device, uint32_t deviceType,
                                        void **encoder)
{
    if (deviceType == NV_ENC_DEVICE_TYPE_DIRECTX) return refuse_device("NvEncOpenEncodeSession", encoder);
    return native->NvEncOpenEncodeSession(device, deviceType, encoder);
}

NVENCSTATUS wrap_NvEncOpenEncodeSessionEx(const union functions *native, NV_ENC_OPEN_ENCODE_SESSION_EX_PARAMS *params,
                                          void **encoder)
{
    if (params && params->deviceType == NV_ENC_DEVICE_TYPE_DIRECTX)
        return refuse_device("NvEncOpenEncodeSessionEx", encoder);
    return native->NvEncOpenEncodeSessionEx(params, encoder);
}

NVENCSTATUS wrap_NvEncRegisterResource(const union functions *native, void *encoder, NV_ENC_REGISTER_RESOURCE *params)
{
    if (!params || params->resourceType != NV_ENC_INPUT_RESOURCE_TYPE_DIRECTX)
        return native->NvEncRegisterResource(encoder, params);
    ERR_ONCE("NvEncRegisterResource: not supported: the Linux encoder takes no Direct3D resource, only CUDA's memory");
    return NV_ENC_ERR_RESOURCE_REGISTER_FAILED;
}
