/*
 * Binding texture references.
 *
 * A reference's modes are members of the program's variable, which it may change at any time. NVIDIA's runtime read
 * them at each launch, and judged them only then. So do we.
 */

#include <stdlib.h>
#include <string.h>

#include "core/lock.h"
#include "native/contexts.h"
#include "references.h"
#include "staging/arrays.h"

/* What a texture is bound to: one of the first three. */
struct source
{
    CUdeviceptr memory;
    CUarray array;
    CUmipmappedArray levels;
    size_t size, pitch; /* the first of linear memory, the second of pitched */
    size_t offset;      /* of the program's pointer, from the aligned address */
    CUDA_ARRAY_DESCRIPTOR layout;
};

struct binding
{
    struct binding *next;
    struct reference reference;
    struct context context;
    CUtexref texture; /* NULL if no kernel reads it */
    struct source source;
    textureReference applied;
    bool is_applied;
};

static struct binding *_Atomic bindings;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static cudaError_t check_modes(const struct binding *binding)
{
    CUarray_format format = binding->source.layout.Format;
    bool is_float = format == CU_AD_FORMAT_FLOAT || format == CU_AD_FORMAT_HALF;

    if (binding->reference.reads_normalized)
        return channel_bytes(format) == 4 ? cudaErrorInvalidNormSetting : cudaSuccess;
    return !is_float && binding->applied.filterMode == cudaFilterModeLinear ? cudaErrorInvalidFilterSetting
                                                                            : cudaSuccess;
}

static cudaError_t apply_modes(struct binding *binding)
{
    const textureReference *modes = memcpy(&binding->applied, binding->reference.variable, sizeof(*modes));
    unsigned int flags = (binding->reference.reads_normalized ? 0 : CU_TRSF_READ_AS_INTEGER) |
                         (modes->normalized ? CU_TRSF_NORMALIZED_COORDINATES : 0) | (modes->sRGB ? CU_TRSF_SRGB : 0);
    CUtexref texture = binding->texture;
    cudaError_t error = check_modes(binding);
    CUresult result;

    if (error || !texture) return error;
    /* Older headers leave this member unset. */
    if (this_dll.releases.last >= RELEASE(11, 0) && modes->disableTrilinearOptimization == 1)
        flags |= CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION;
    result = driver()->cuTexRefSetFlags(texture, flags)
                 ?: driver()->cuTexRefSetFilterMode(texture, (CUfilter_mode)modes->filterMode);
    for (int i = 0; i < binding->reference.dimensions && !result; i++)
        result = driver()->cuTexRefSetAddressMode(texture, i, (CUaddress_mode)modes->addressMode[i]);
    if (result || !binding->source.levels) return (cudaError_t)result;
    return (cudaError_t)(driver()->cuTexRefSetMaxAnisotropy(texture, modes->maxAnisotropy)
                  ?: driver()->cuTexRefSetMipmapFilterMode(texture, (CUfilter_mode)modes->mipmapFilterMode)
                  ?: driver()->cuTexRefSetMipmapLevelBias(texture, modes->mipmapLevelBias)
                  ?: driver()->cuTexRefSetMipmapLevelClamp(texture, modes->minMipmapLevelClamp, modes->maxMipmapLevelClamp));
}

static CUresult attach(CUtexref texture, const struct source *source)
{
    if (source->array) return driver()->cuTexRefSetArray(texture, source->array, CU_TRSA_OVERRIDE_FORMAT);
    if (source->levels) return driver()->cuTexRefSetMipmappedArray(texture, source->levels, CU_TRSA_OVERRIDE_FORMAT);
    if (source->pitch)
        return driver()->cuTexRefSetAddress2D_v3(texture, &source->layout, source->memory - source->offset,
                                                 source->pitch);
    return driver()->cuTexRefSetFormat(texture, source->layout.Format, (int)source->layout.NumChannels)
               ?: driver()->cuTexRefSetAddress_v2(&(size_t){0}, texture, source->memory, source->size);
}

/* The runtime gives a thread its context only at the first call that needs one. */
static struct context runtime_context(void)
{
    const union functions *native = (const union functions *)this_tables.backend;
    struct context context = context_current();
    int device = 0;

    return context.handle || native->cudaGetDevice(&device) || native->cudaSetDevice(device) ? context
                                                                                             : context_current();
}

/* Under the lock. Those of a context that a reset has replaced go too. */
static void remove_bindings(const void *variable, void **binary, const struct context *context)
{
    struct binding *kept = NULL;

    for (struct binding *binding = bindings, *next; binding; binding = next)
    {
        const struct reference *reference = &binding->reference;
        bool is_here = !context || binding->context.handle == context->handle;
        bool is_meant = (!variable || reference->variable == variable) && (!binary || reference->binary == binary);

        next = binding->next;
        if (is_here && (is_meant || (context && binding->context.id != context->id)))
        {
            free(binding);
            continue;
        }
        binding->next = kept;
        kept = binding;
    }
    bindings = kept;
}

static cudaError_t bind_one(const union functions *native, const struct reference *reference,
                            const struct source *source, struct context context)
{
    struct binding *binding, made = {.reference = *reference, .source = *source, .context = context};
    cudaError_t error = reference_in_module(native, reference, (void **)&made.texture);

    if (error) return error;
    if (!lock_acquire(&lock)) return cudaErrorCudartUnloading;
    remove_bindings(reference->variable, reference->binary, &made.context);
    if (made.texture) error = (cudaError_t)attach(made.texture, source);
    if (!error)
    {
        made.next = bindings;
        if ((binding = malloc(sizeof(*binding))))
            bindings = memcpy(binding, &made, sizeof(made));
        else
            error = cudaErrorMemoryAllocation;
    }
    lock_release(&lock);
    return error;
}

static cudaError_t bind(const union functions *native, const textureReference *variable, const struct source *source,
                        struct context context)
{
    cudaError_t error = cudaErrorInvalidTexture;
    struct reference reference;

    for (unsigned int i = 0; reference_find(variable, false, i, &reference); i++)
        if ((error = bind_one(native, &reference, source, context))) break;
    return error;
}

static cudaError_t get_attribute(const union functions *native, cudaDeviceAttr attribute, size_t *value)
{
    int device = 0, narrow = 0;
    cudaError_t error = native->cudaGetDevice(&device) ?: native->cudaDeviceGetAttribute(&narrow, attribute, device);

    *value = narrow;
    return error;
}

/* Only a program that asks for the offset may pass an address that is not aligned. */
static cudaError_t describe_memory(const union functions *native, const void *memory,
                                   const cudaChannelFormatDesc *channels, size_t *offset, struct source *source)
{
    size_t alignment;
    cudaError_t error = format_of_channels(channels, &source->layout.Format, &source->layout.NumChannels);

    if (error || (error = get_attribute(native, cudaDevAttrTextureAlignment, &alignment))) return error;
    source->memory = device_pointer(memory);
    source->offset = source->memory & (alignment - 1);
    if (offset) *offset = source->offset;
    return source->offset && !offset ? cudaErrorInvalidValue : cudaSuccess;
}

cudaError_t wrap_cudaBindTexture(const union functions *native, size_t *offset, const textureReference *texref,
                                 const void *devPtr, const cudaChannelFormatDesc *desc, size_t size)
{
    struct source source = {.size = size};
    cudaError_t error = describe_memory(native, devPtr, desc, offset, &source);
    CUdeviceptr start;
    size_t length;
    struct context context;

    if (error) return error;
    context = runtime_context();
    /* The headers give UINT_MAX where the program gives no size. */
    if (size == UINT32_MAX && context.handle && !driver()->cuMemGetAddressRange_v2(&start, &length, source.memory))
        source.size = start + length - source.memory;
    return bind(native, texref, &source, context);
}

cudaError_t wrap_cudaBindTexture2D(const union functions *native, size_t *offset, const textureReference *texref,
                                   const void *devPtr, const cudaChannelFormatDesc *desc, size_t width, size_t height,
                                   size_t pitch)
{
    struct source source = {.pitch = pitch};
    cudaError_t error = describe_memory(native, devPtr, desc, offset, &source);

    if (error || !pitch) return error ?: cudaErrorInvalidValue;
    source.layout.Width = width + source.offset / (channel_bytes(source.layout.Format) * source.layout.NumChannels);
    source.layout.Height = height;
    return bind(native, texref, &source, runtime_context());
}

static cudaError_t bind_array(const union functions *native, const textureReference *texref, cudaArray_t first,
                              struct source *source)
{
    cudaChannelFormatDesc channels;

    return native->cudaGetChannelDesc(&channels, first) ?: format_of_channels(&channels, &source->layout.Format, &source->layout.NumChannels) ?: bind(native, texref, source, runtime_context());
}

cudaError_t wrap_cudaBindTextureToArray(const union functions *native, const textureReference *texref,
                                        cudaArray_const_t array, const cudaChannelFormatDesc *desc)
{
    return bind_array(native, texref, (cudaArray_t)array, &(struct source){.array = (CUarray)array});
}

cudaError_t wrap_cudaBindTextureToMipmappedArray(const union functions *native, const textureReference *texref,
                                                 cudaMipmappedArray_const_t mipmappedArray,
                                                 const cudaChannelFormatDesc *desc)
{
    cudaArray_t first;

    return native->cudaGetMipmappedArrayLevel(&first, mipmappedArray, 0)
               ?: bind_array(native, texref, first, &(struct source){.levels = (CUmipmappedArray)mipmappedArray});
}

static bool is_in(const struct binding *binding, const struct context *context)
{
    return binding->context.handle == context->handle && binding->context.id == context->id;
}

cudaError_t wrap_cudaUnbindTexture(const union functions *native, const textureReference *texref)
{
    struct context context = runtime_context();

    if (!reference_find(texref, false, 0, &(struct reference){0})) return cudaErrorInvalidTexture;
    if (!lock_acquire(&lock)) return cudaErrorCudartUnloading;
    for (const struct binding *binding = bindings; binding; binding = binding->next)
        if (binding->reference.variable == texref && binding->texture && is_in(binding, &context))
            driver()->cuTexRefSetAddress_v2(&(size_t){0}, binding->texture, 0, 0);
    remove_bindings(texref, NULL, &context);
    lock_release(&lock);
    return cudaSuccess;
}

cudaError_t wrap_cudaGetTextureAlignmentOffset(const union functions *native, size_t *offset,
                                               const textureReference *texref)
{
    struct context context = runtime_context();
    const struct binding *binding;

    if (!reference_find(texref, false, 0, &(struct reference){0})) return cudaErrorInvalidTexture;
    if (!offset) return cudaErrorInvalidValue;
    if (!lock_acquire(&lock)) return cudaErrorCudartUnloading;
    for (binding = bindings; binding && !(binding->reference.variable == texref && is_in(binding, &context));)
        binding = binding->next;
    if (binding) *offset = binding->source.offset;
    lock_release(&lock);
    return binding ? cudaSuccess : cudaErrorInvalidTextureBinding;
}

cudaError_t textures_apply_modes(void)
{
    cudaError_t error = cudaSuccess;
    struct context context;

    if (!bindings) return cudaSuccess;
    context = runtime_context();
    if (!lock_acquire(&lock)) return cudaErrorCudartUnloading;
    for (struct binding *binding = bindings; binding && !error; binding = binding->next)
    {
        if (!is_in(binding, &context) ||
            (binding->is_applied &&
             !memcmp((char *)&binding->applied, binding->reference.variable, sizeof(binding->applied))))
            continue;
        binding->is_applied = !(error = apply_modes(binding));
    }
    lock_release(&lock);
    return error;
}

cudaError_t wrap_cudaLaunchKernel(const union functions *native, const void *func, dim3 gridDim, dim3 blockDim,
                                  void **args, size_t sharedMem, cudaStream_t stream)
{
    return textures_apply_modes() ?: native->cudaLaunchKernel(func, gridDim, blockDim, args, sharedMem, stream);
}

cudaError_t wrap_cudaLaunchCooperativeKernel(const union functions *native, const void *func, dim3 gridDim,
                                             dim3 blockDim, void **args, size_t sharedMem, cudaStream_t stream)
{
    return textures_apply_modes()
               ?: native->cudaLaunchCooperativeKernel(func, gridDim, blockDim, args, sharedMem, stream);
}

cudaError_t wrap_cudaLaunchKernelExC(const union functions *native, const cudaLaunchConfig_t *config, const void *func,
                                     void **args)
{
    return textures_apply_modes() ?: native->cudaLaunchKernelExC(config, func, args);
}

cudaError_t wrap_cudaGraphAddKernelNode(const union functions *native, cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
                                        const cudaGraphNode_t *pDependencies, size_t numDependencies,
                                        const cudaKernelNodeParams *pNodeParams)
{
    return textures_apply_modes()
               ?: native->cudaGraphAddKernelNode(pGraphNode, graph, pDependencies, numDependencies, pNodeParams);
}

void textures_forget(void **binary)
{
    if (!bindings || !binary || !lock_acquire(&lock)) return;
    remove_bindings(NULL, binary, NULL);
    lock_release(&lock);
}
