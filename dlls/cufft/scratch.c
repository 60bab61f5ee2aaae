/*
 * Device memory that holds a copy of a transform's input.
 *
 * It belongs to the plan's context, which need not be current in the calling thread.
 */

#include "scratch.h"

static bool is_alive(const struct scratch *scratch)
{
    return scratch->memory && driver_buffer_id(scratch->memory) == scratch->buffer_id;
}

static CUresult leave_context(CUresult result)
{
    CUcontext left;

    driver()->cuCtxPopCurrent_v2(&left);
    return result;
}

static CUresult allocate(struct scratch *scratch, size_t size)
{
    CUdeviceptr memory;
    CUresult result;

    if ((result = driver()->cuMemAlloc_v2(&memory, size))) return result;
    if ((result = driver()->cuEventCreate(&scratch->last_use, CU_EVENT_DISABLE_TIMING)))
    {
        driver()->cuMemFree_v2(memory);
        return result;
    }
    scratch->memory = memory;
    scratch->buffer_id = driver_buffer_id(memory);
    return CUDA_SUCCESS;
}

CUresult scratch_find_context(struct scratch *scratch)
{
    /* cuFFT plans in the first device's primary context if the thread has none, and does not leave it current. */
    return scratch->context ? CUDA_SUCCESS : driver()->cuDevicePrimaryCtxRetain(&scratch->context, 0);
}

CUresult scratch_fill(struct scratch *scratch, const void *input, size_t size, CUstream stream)
{
    CUresult result;

    if (scratch->memory && !is_alive(scratch)) return CUDA_ERROR_CONTEXT_IS_DESTROYED;
    if ((result = scratch_find_context(scratch))) return result;
    if ((result = driver()->cuCtxPushCurrent_v2(scratch->context))) return result;

    /* Programs move one plan from stream to stream without waiting. */
    result = scratch->memory ? driver()->cuStreamWaitEvent(stream, scratch->last_use, 0) : allocate(scratch, size);
    if (!result) result = driver()->cuMemcpyAsync(scratch->memory, device_pointer(input), size, stream);
    return leave_context(result);
}

CUresult scratch_mark_used(struct scratch *scratch, CUstream stream)
{
    CUresult result = driver()->cuCtxPushCurrent_v2(scratch->context);

    return result ? result : leave_context(driver()->cuEventRecord(scratch->last_use, stream));
}

void scratch_free(struct scratch *scratch)
{
    if (!is_alive(scratch) || driver()->cuCtxPushCurrent_v2(scratch->context)) return;
    driver()->cuEventDestroy_v2(scratch->last_use);
    leave_context(driver()->cuMemFree_v2(scratch->memory));
}
