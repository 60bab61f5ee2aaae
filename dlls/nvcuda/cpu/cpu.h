/*
 * The driver of the cpu backend. Its device's memory is the host's, and all work is done when the call returns.
 */

#pragma once

#include <string.h>

#include "native/driver_calls.h"
#include "nvcuda_functions.h"
#include "core/handle_table.h"

#define ALLOCATION_ALIGNMENT 256

/* The first member of each thing that ends with its context. */
struct resource
{
    struct object object;
    CUcontext context;
};

enum kind
{
    KIND_DEVICE = 1,
    KIND_MANAGED = 2,
    KIND_PINNED = 4,
    KIND_REGISTERED = 8, /* the program's own memory */
    KINDS_OF_DEVICE = KIND_DEVICE | KIND_MANAGED,
    KINDS_OF_HOST = KIND_PINNED | KIND_REGISTERED,
};

struct properties
{
    CUdeviceptr base;
    size_t size;
    CUcontext context;
    enum kind kind;
    unsigned int flags;
    unsigned long long id;
    struct pool *pool; /* a reference; or NULL */
    bool is_low;       /* its addresses fit in 32 bits */
    bool is_for_graph;
};

/* A graph's memory has its address from the making of its node, and is live from a launch until it is freed. */
struct allocation
{
    struct resource resource;
    struct properties properties;
    atomic_bool is_live, is_in_graph, syncs_operations;
    struct page *_Atomic pages; /* managed.c's, for free */
};

struct array_view
{
    CUDA_ARRAY3D_DESCRIPTOR shape;
    size_t element_size;
    char *memory;
};

extern struct handle_table cpu_allocations, cpu_arrays, cpu_streams, cpu_events;

/* A handle that was never issued before. */
uintptr_t cpu_new_handle(void);

CUresult cpu_check_device(CUdevice device);
CUresult cpu_current_context(CUcontext *context);
CUresult cpu_check_stream(CUstream stream);

/* Checks that the bytes lie in one allocation. Unless the device must reach them, they may also lie in none. */
CUresult cpu_check_range(CUdeviceptr address, size_t size, bool is_for_device);

/* It fills in the base, the context and the id. */
CUresult cpu_allocate(CUdeviceptr *address, struct properties properties);
CUresult cpu_choose_pitch(size_t width, size_t height, unsigned int element_size, size_t *pitch, size_t *size);
/* Returns all zeros for an address in no allocation. */
struct properties cpu_look_up(CUdeviceptr address);

CUresult cpu_allocate_for_graph(CUdeviceptr *address, size_t size);
CUresult cpu_revive(CUdeviceptr address);
void cpu_leave_graphs(CUdeviceptr address);
void cpu_count_in_pool(struct pool *pool, ptrdiff_t bytes);

CUresult cpu_view_array(CUarray handle, struct array_view *view);

/* The members of a copy in three dimensions that one in two has too. */
#define END_OF(p, end)                                                                                                 \
    .end##XInBytes = (p)->end##XInBytes, .end##Y = (p)->end##Y, .end##MemoryType = (p)->end##MemoryType,               \
    .end##Host = (p)->end##Host, .end##Device = (p)->end##Device, .end##Array = (p)->end##Array,                       \
    .end##Pitch = (p)->end##Pitch
#define PLANE_OF(p) END_OF(p, src), END_OF(p, dst), .WidthInBytes = (p)->WidthInBytes, .Height = (p)->Height

/* For a query whose answer goes to "data", in a type that depends on the question. */
#define STORE_AS(type, value) (memcpy(data, &(type){value}, sizeof(type)), CUDA_SUCCESS)

/* The usual end of a query. It evaluates the result once, and first. */
#define STORE_RESULT(result, pointer, value)                                                                           \
    ((result) ?: !(pointer) ? CUDA_ERROR_INVALID_VALUE : (*(pointer) = (value), CUDA_SUCCESS))
