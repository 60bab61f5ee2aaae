/*
 * The driver's calls that take a function of the program's, where the spec cannot say how it crosses.
 */

#include "nvcuda_functions.h"
#include "core/platform.h"
#include "win/callbacks.h"

CUresult wrap_cuStreamBeginRecaptureToGraph(const union functions *native, CUstream stream, CUstreamCaptureMode mode,
                                            CUgraph graph, CUgraphRecaptureCallback callback, void *userData)
{
    struct callback *relayed = callback_lasting(callback, userData);

    if (callback && !relayed) return callback_error(callback);
    return native->cuStreamBeginRecaptureToGraph(stream, mode, graph,
                                                 callback ? (CUgraphRecaptureCallback)relay_recapture : NULL, relayed);
}

/* The driver asks this on the calling thread, and gives it no data. */
static _Thread_local size_t(WIN64_ABI *shared_size_function)(int);

static size_t relay_shared_size(int block_size)
{
    return shared_size_function(block_size);
}

static CUoccupancyB2DSize relayed_shared_size(void *function)
{
    shared_size_function = function;
    return function ? relay_shared_size : NULL;
}

CUresult wrap_cuOccupancyMaxPotentialBlockSize(const union functions *native, int *minGridSize, int *blockSize,
                                               CUfunction func, CUoccupancyB2DSize sharedSizeOf, size_t sharedSize,
                                               int blockSizeLimit)
{
    return native->cuOccupancyMaxPotentialBlockSize(minGridSize, blockSize, func, relayed_shared_size(sharedSizeOf),
                                                    sharedSize, blockSizeLimit);
}

CUresult wrap_cuOccupancyMaxPotentialBlockSizeWithFlags(const union functions *native, int *minGridSize, int *blockSize,
                                                        CUfunction func, CUoccupancyB2DSize sharedSizeOf,
                                                        size_t sharedSize, int blockSizeLimit, unsigned int flags)
{
    return native->cuOccupancyMaxPotentialBlockSizeWithFlags(
        minGridSize, blockSize, func, relayed_shared_size(sharedSizeOf), sharedSize, blockSizeLimit, flags);
}
