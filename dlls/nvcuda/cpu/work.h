/*
 * The cpu backend: one piece of work. A stream does it at once, unless a capture takes it into a graph.
 */

#pragma once

#include "cpu.h"

/* The layout of CUstreamBatchMemOpParams. */
struct value_operation
{
    enum
    {
        WAIT_32 = 1,
        WRITE_32,
        FLUSH,
        WAIT_64,
        WRITE_64,
        BARRIER
    } type;
    CUdeviceptr address;
    uint64_t value;
    unsigned int flags;
    uint64_t unused[2];
};

/* The layout of CUgraphNodeParams. */
struct work
{
    CUgraphNodeType type;
    int reserved[3];
    union
    {
        struct
        {
            int flags, reserved;
            CUcontext context;
            CUDA_MEMCPY3D params;
        } copy;
        CUDA_MEMSET_NODE_PARAMS fill;
        CUDA_HOST_NODE_PARAMS host;
        struct
        {
            CUgraph graph;
            int is_moved;
        } child;
        CUevent event;
        CUDA_MEM_ALLOC_NODE_PARAMS allocation;
        CUdeviceptr freed;
        CUDA_BATCH_MEM_OP_NODE_PARAMS operations;
        long long room[30];
    };
};

#define WORK(kind, ...) (&(struct work){CU_GRAPH_NODE_TYPE_##kind, __VA_ARGS__})

/* work.c. Checking does all that performing does, short of having an effect. */
CUresult cpu_submit(CUstream stream, struct work *work);
CUresult cpu_check_work(const struct work *work);
CUresult cpu_perform(const struct work *work);

/* copy.c, values.c and stream.c */
CUresult cpu_copy(const CUDA_MEMCPY3D *copy, bool only_checks);
CUresult cpu_fill(const CUDA_MEMSET_NODE_PARAMS *fill, bool only_checks);
CUresult cpu_operate(const CUDA_BATCH_MEM_OP_NODE_PARAMS *operations, bool only_checks);
CUresult cpu_stamp_event(CUevent event, bool only_checks);

/* capture.c. Each returns whether a capture was concerned, and only then stores a result. */
bool capture_takes(CUstream stream, struct work *work, CUresult *result);
bool capture_marks(CUevent event, CUstream stream, CUresult *result);
bool capture_joins(CUstream stream, CUevent event, CUresult *result);

/* For a call that a capture does not allow on its stream or its event. That spoils the capture. */
CUresult capture_forbids(const void *handle);
