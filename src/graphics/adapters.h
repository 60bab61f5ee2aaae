/*
 * Which CUDA device is which graphics adapter.
 */

#pragma once

#include "native/driver_calls.h"

#define LUID_SIZE 8

/* Returns false, and stores nothing, if the device is no adapter that Wine has listed so far. */
bool device_luid(CUdevice device, char luid[LUID_SIZE], unsigned int *node_mask);

/* The object is a DXGI adapter, or a device of Direct3D 9, 10 or 11. */
CUresult device_of_object(CUdevice *device, void *object);
CUresult device_of_display(CUdevice *device, const char *name);
CUresult devices_of_object(unsigned int *count, CUdevice *devices, unsigned int capacity, void *object,
                           unsigned int list);

/* Old programs make a context for a Direct3D device, and may ask for that again. These use the current context. */
CUresult context_note_direct3d(void *object);
CUresult context_direct3d(void **object, int version);
