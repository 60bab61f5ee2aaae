/*
 * The cpu backend: a stream's writing of a value, and its waiting for one.
 */

#include <string.h>

#include "core/log.h"
#include "work.h"

#define CONDITION_MASK 3

static bool is_met(const struct value_operation *wait, size_t size)
{
    /* At the top of 64 bits, the cyclic comparison is the same for both sizes. */
    int shift = 64 - 8 * (int)size;
    uint64_t found = 0, wanted = wait->value << shift;

    memcpy(&found, host_pointer(wait->address), size);
    found <<= shift;
    return (bool[]){(int64_t)(found - wanted) >= 0, found == wanted, found & wanted,
                    ~(found | wanted) >> shift}[wait->flags & CONDITION_MASK];
}

static CUresult operate(const struct value_operation *operation, bool only_checks)
{
    size_t size = operation->type >= WAIT_64 ? sizeof(uint64_t) : sizeof(uint32_t);

    if (operation->type == BARRIER) return CUDA_SUCCESS;
    if (operation->type == FLUSH || operation->type > BARRIER) return api_refuse(FN_cuStreamBatchMemOp_v2);
    if (!operation->type || operation->address % size || cpu_check_range(operation->address, size, true))
        return CUDA_ERROR_INVALID_VALUE;
    if (only_checks) return CUDA_SUCCESS;
    if (operation->type == WRITE_32 || operation->type == WRITE_64)
        memcpy(host_pointer(operation->address), &operation->value, size);
    else if (!is_met(operation, size))
    {
        ERR_ONCE("a stream is to wait for a value that is not there yet, and on the cpu backend no work can stay "
                 "pending; set WINECUFFT_BACKEND=cuda");
        return CUDA_ERROR_NOT_SUPPORTED;
    }
    return CUDA_SUCCESS;
}

CUresult cpu_operate(const CUDA_BATCH_MEM_OP_NODE_PARAMS *operations, bool only_checks)
{
    const struct value_operation *list = (const void *)operations->paramArray;
    CUresult result = list && !operations->flags ? CUDA_SUCCESS : CUDA_ERROR_INVALID_VALUE;

    for (unsigned int i = 0; i < operations->count && !result; i++)
        result = operate(&list[i], only_checks);
    return result;
}

CUresult cpu_cuStreamBatchMemOp_v2(CUstream stream, unsigned int count, CUstreamBatchMemOpParams *paramArray,
                                   unsigned int flags)
{
    return cpu_submit(stream, WORK(BATCH_MEM_OP, .operations = {NULL, count, paramArray, flags}));
}

#define DEFINE_OPERATION(name, type, value_type)                                                                       \
    CUresult cpu_##name(CUstream stream, CUdeviceptr addr, value_type value, unsigned int flags)                       \
    {                                                                                                                  \
        return cpu_cuStreamBatchMemOp_v2(stream, 1, (void *)&(struct value_operation){type, addr, value, flags}, 0);   \
    }

DEFINE_OPERATION(cuStreamWriteValue32_v2, WRITE_32, uint32_t)
DEFINE_OPERATION(cuStreamWriteValue64_v2, WRITE_64, uint64_t)
DEFINE_OPERATION(cuStreamWaitValue32_v2, WAIT_32, uint32_t)
DEFINE_OPERATION(cuStreamWaitValue64_v2, WAIT_64, uint64_t)
