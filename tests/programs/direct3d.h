/*
 * What the Direct3D programs share.
 */

#pragma once

#include <initguid.h>
#include <d3d11.h>
#include <stdlib.h>

#include <cuda.h>
#include <cuda_runtime_api.h>

#include "test.h"

static ID3D11Device *device;
static ID3D11DeviceContext *immediate;

static inline void create_device(void)
{
    if (!succeed(D3D11CreateDevice(NULL, D3D_DRIVER_TYPE_HARDWARE, NULL, 0, NULL, 0, D3D11_SDK_VERSION, &device, NULL,
                                   &immediate)))
        exit(finish_tests());
}

static inline ULONG references(void *object)
{
    IUnknown_AddRef((IUnknown *)object);
    return IUnknown_Release((IUnknown *)object);
}

static inline void release(void *object)
{
    IUnknown_Release((IUnknown *)object);
}
