/*
 * The cpu backend: doing one piece of work.
 */

#include "work.h"

#include "core/log.h"

static CUresult carry_out(const struct work *work, bool only_checks)
{
    switch (work->type)
    {
    case CU_GRAPH_NODE_TYPE_MEMCPY:
        return cpu_copy(&work->copy.params, only_checks);
    case CU_GRAPH_NODE_TYPE_MEMSET:
        return cpu_fill(&work->fill, only_checks);
    case CU_GRAPH_NODE_TYPE_BATCH_MEM_OP:
        return cpu_operate(&work->operations, only_checks);
    case CU_GRAPH_NODE_TYPE_EVENT_RECORD:
    case CU_GRAPH_NODE_TYPE_WAIT_EVENT:
        return cpu_stamp_event(work->event, only_checks || work->type == CU_GRAPH_NODE_TYPE_WAIT_EVENT);
    case CU_GRAPH_NODE_TYPE_HOST:
        if (work->host.fn && !only_checks) work->host.fn(work->host.userData);
        return work->host.fn ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;
    case CU_GRAPH_NODE_TYPE_MEM_ALLOC:
        return only_checks ? CUDA_SUCCESS : cpu_revive(work->allocation.dptr);
    case CU_GRAPH_NODE_TYPE_MEM_FREE:
        return only_checks ? cpu_check_range(work->freed, 1, true) : cpu_cuMemFree_v2(work->freed);
    case CU_GRAPH_NODE_TYPE_EMPTY:
    case CU_GRAPH_NODE_TYPE_GRAPH:
        return CUDA_SUCCESS;
    default:
        ERR_ONCE("a graph node of type %d needs a GPU; set WINECUFFT_BACKEND=cuda", work->type);
        return CUDA_ERROR_NOT_SUPPORTED;
    }
}

CUresult cpu_check_work(const struct work *work)
{
    return carry_out(work, true);
}

CUresult cpu_perform(const struct work *work)
{
    return carry_out(work, false);
}

CUresult cpu_submit(CUstream stream, struct work *work)
{
    CUresult result = cpu_check_stream(stream);

    return result || capture_takes(stream, work, &result) ? result : cpu_perform(work);
}

CUresult cpu_cuLaunchHostFunc(CUstream hStream, CUhostFn fn, void *userData)
{
    return cpu_submit(hStream, WORK(HOST, .host = {fn, userData}));
}

/* The mode says how the driver's thread waits, and none does. */
CUresult cpu_cuLaunchHostFunc_v2(CUstream hStream, CUhostFn fn, void *userData, unsigned int syncMode)
{
    return cpu_cuLaunchHostFunc(hStream, fn, userData);
}

CUresult cpu_cuStreamAddCallback(CUstream hStream, CUstreamCallback callback, void *userData, unsigned int flags)
{
    CUresult result = flags || !callback ? CUDA_ERROR_INVALID_VALUE : cpu_cuStreamQuery(hStream);

    if (!result) callback(hStream, CUDA_SUCCESS, userData);
    return result;
}
