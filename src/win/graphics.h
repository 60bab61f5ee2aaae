/*
 * Wine's graphics adapters, and the program's Direct3D objects. Those are only reached through their own methods, so it
 * does not matter whether Wine or DXVK implements them.
 */

#pragma once

#include <stdint.h>

#include "core/text.h"
#include "cuda.h"

/* adapters.c */

#define MOST_ADAPTERS 32

struct listed_adapter
{
    uint64_t luid;
    CUuuid uuid; /* all zeros if Wine could not tell which GPU it is */
};

/* Those that Wine has in its registry. Returns their count. */
size_t wine_list_adapters(struct listed_adapter list[MOST_ADAPTERS]);
/* Has Wine bring that list up to date, which may start its desktop. */
void wine_look_for_adapters(void);

struct adapter
{
    uint64_t luid;
    bool is_nvidias; /* as far as Direct3D tells */
};

/* The object is a DXGI adapter, or a device of Direct3D 9, 10 or 11. */
bool wine_adapter_of_object(void *object, struct adapter *adapter);
bool wine_adapter_of_display(const char *name, struct adapter *adapter);

void direct3d_hold(void *object);
void direct3d_release(void *object);
/* Returns no reference; NULL if the object is no device of that Direct3D. */
void *direct3d_as_device(void *object, int version);

/* direct3d11.c: a resource, with a twin that the processor can read, and one that it can write. */

struct direct3d_resource;

struct resource_shape
{
    CUDA_ARRAY3D_DESCRIPTOR largest; /* of a buffer: its bytes as the width, and no channels */
    unsigned int levels, slices;
    size_t element_size;
};

struct pixels
{
    void *data;
    size_t row_pitch, depth_pitch;
};

/* It holds a reference to the object. A failure comes with its cause, and closing is still due. */
CUresult direct3d_open(void *object, struct direct3d_resource **resource, struct resource_shape *shape,
                       struct text *problem);
void direct3d_close(struct direct3d_resource *resource);

/* The first copies the resource to the one twin, and the second from the other. */
void direct3d_fetch(struct direct3d_resource *resource);
void direct3d_store(struct direct3d_resource *resource);

/* A part of a twin is a level of a slice, and they are numbered by slice first. This waits for the fetch. */
bool direct3d_lock(struct direct3d_resource *resource, unsigned int part, bool is_written, struct pixels *pixels);
void direct3d_unlock(struct direct3d_resource *resource, unsigned int part, bool is_written);
