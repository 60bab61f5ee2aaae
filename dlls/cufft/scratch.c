/*
 * Device memory that holds a copy of a transform's input.
 */

#include "scratch.h"

#include "native/kept_memory.h"

static CUresult allocate(struct scratch *scratch, struct context *context, size_t size)
{
    CUdeviceptr memory;
    CUresult result;

    /* Only now that it is current can we be sure. */
    if (context_has_ended(context)) return CUDA_ERROR_CONTEXT_IS_DESTROYED;
    do
        result = driver()->cuMemAlloc_v2(&memory, size);
    while (result == CUDA_ERROR_OUT_OF_MEMORY && kept_memory_release());
    if (result) return result;
    result = context_watch(context) ? driver()->cuEventCreate(&scratch->last_use, CU_EVENT_DISABLE_TIMING)
                                    : CUDA_ERROR_OUT_OF_MEMORY;
    if (result)
        driver()->cuMemFree_v2(memory);
    else
        scratch->memory = memory;
    return result;
}

CUresult scratch_fill(struct scratch *scratch, struct context *context, const void *input, size_t size, CUstream stream)
{
    CUresult result = context_enter(context);

    if (result) return result;
    /* Programs move one plan from stream to stream without waiting. */
    result =
        scratch->memory ? driver()->cuStreamWaitEvent(stream, scratch->last_use, 0) : allocate(scratch, context, size);
    if (!result) result = driver()->cuMemcpyAsync(scratch->memory, device_pointer(input), size, stream);
    return context_leave(result);
}

CUresult scratch_mark_used(struct scratch *scratch, const struct context *context, CUstream stream)
{
    CUresult result = context_enter(context);

    return result ? result : context_leave(driver()->cuEventRecord(scratch->last_use, stream));
}

void scratch_free(struct scratch *scratch, const struct context *context)
{
    if (!scratch->memory || context_enter(context)) return;
    driver()->cuEventDestroy_v2(scratch->last_use);
    context_leave(driver()->cuMemFree_v2(scratch->memory));
    scratch->memory = 0;
}
