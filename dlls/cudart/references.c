/*
 * The texture and surface references that a program has registered.
 *
 * CUDA 12's runtime dropped them, but the driver still has them in each module. The runtime keeps its modules to
 * itself, so we reach a binary's module through one of its kernels. We do so on CUDA 11's runtime too, which
 * could not bind a reference while an old program has left its registration open.
 */

#include "references.h"

#include <stdlib.h>

#include "core/lock.h"

struct entry
{
    struct entry *next;
    struct reference reference;
};

/* The newest come first. An entry of the second list has only a binary and its kernel. */
static struct entry *references, *binaries;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static void add_entry(struct entry **list, struct reference reference)
{
    struct entry *entry = malloc(sizeof(*entry));

    if (!entry) return;
    *entry = (struct entry){*list, reference};
    *list = entry;
}

static void remove_entries(struct entry **list, void **binary)
{
    while (*list)
    {
        struct entry *entry = *list;

        if (entry->reference.binary != binary)
        {
            list = &entry->next;
            continue;
        }
        *list = entry->next;
        free(entry);
    }
}

void references_note_kernel(void **binary, const void *kernel)
{
    if (this_dll.releases.first > RELEASE(11, 8) || !lock_acquire(&lock)) return;
    if (!binaries || binaries->reference.binary != binary)
        add_entry(&binaries, (struct reference){.binary = binary, .kernel = kernel});
    lock_release(&lock);
}

void references_forget(void **binary)
{
    if (!lock_acquire(&lock)) return;
    remove_entries(&references, binary);
    remove_entries(&binaries, binary);
    lock_release(&lock);
}

static void register_reference(struct reference reference)
{
    note_symbol(reference.binary, reference.variable);
    if (!lock_acquire(&lock)) return;
    add_entry(&references, reference);
    lock_release(&lock);
}

void wrap___cudaRegisterTexture(const union functions *native, void **fatCubinHandle, const textureReference *hostVar,
                                const void **deviceAddress, const char *deviceName, int dim, int norm, int ext)
{
    /* The low bits count the dimensions of a layer. In a cube map, whose faces have two, they are zero. */
    register_reference(
        (struct reference){hostVar, fatCubinHandle, deviceName, .dimensions = dim & 3 ?: 2, .reads_normalized = norm});
}

void wrap___cudaRegisterSurface(const union functions *native, void **fatCubinHandle, const surfaceReference *hostVar,
                                const void **deviceAddress, const char *deviceName, int dim, int ext)
{
    register_reference((struct reference){hostVar, fatCubinHandle, deviceName, .is_surface = true});
}

bool reference_find(const void *variable, bool is_surface, unsigned int index, struct reference *reference)
{
    const struct entry *entry;

    if (!lock_acquire(&lock)) return false;
    for (entry = references; entry; entry = entry->next)
        if (entry->reference.variable == variable && entry->reference.is_surface == is_surface && !index--) break;
    if (entry) *reference = entry->reference;
    for (const struct entry *binary = binaries; entry && binary && !reference->kernel; binary = binary->next)
        if (binary->reference.binary == reference->binary) reference->kernel = binary->reference.kernel;
    lock_release(&lock);
    return entry;
}

cudaError_t reference_in_module(const union functions *native, const struct reference *reference, void **handle)
{
    cudaFunction_t function;
    cudaError_t error;
    CUmodule module;
    CUresult result;

    *handle = NULL;
    if (!reference->kernel) return cudaSuccess;
    use_symbol(reference->kernel);
    if ((error = native->cudaGetFuncBySymbol(&function, reference->kernel))) return error;
    if ((result = driver()->cuFuncGetModule(&module, function))) return (cudaError_t)result;
    result = reference->is_surface ? driver()->cuModuleGetSurfRef((CUsurfref *)handle, module, reference->name)
                                   : driver()->cuModuleGetTexRef((CUtexref *)handle, module, reference->name);
    if (result) *handle = NULL;
    return result == CUDA_ERROR_NOT_FOUND ? cudaSuccess : (cudaError_t)result;
}

/* Since 5.0 a symbol is the variable's own address. */
cudaError_t wrap_cudaGetTextureReference(const union functions *native, const textureReference **texref,
                                         const void *symbol)
{
    if (!reference_find(symbol, false, 0, &(struct reference){0})) return cudaErrorInvalidTexture;
    if (texref) *texref = symbol;
    return texref ? cudaSuccess : cudaErrorInvalidValue;
}

cudaError_t wrap_cudaGetSurfaceReference(const union functions *native, const surfaceReference **surfref,
                                         const void *symbol)
{
    if (!reference_find(symbol, true, 0, &(struct reference){0})) return cudaErrorInvalidSurface;
    if (surfref) *surfref = symbol;
    return surfref ? cudaSuccess : cudaErrorInvalidValue;
}

cudaError_t wrap_cudaBindSurfaceToArray(const union functions *native, const surfaceReference *surfref,
                                        cudaArray_const_t array, const cudaChannelFormatDesc *desc)
{
    cudaError_t error = cudaErrorInvalidSurface;
    struct reference reference;
    void *surface;

    for (unsigned int i = 0; reference_find(surfref, true, i, &reference); i++)
    {
        if ((error = reference_in_module(native, &reference, &surface))) break;
        if (surface && (error = (cudaError_t)driver()->cuSurfRefSetArray(surface, (CUarray)array, 0))) break;
    }
    return error;
}
