/*
 * Moves a copy's chunks between host memory, a ring of pinned buffers and the device. The crew does the host's side.
 * Only the program's thread calls the driver, and only on the program's stream, so the order against other work is the
 * one that the stream gives.
 */

#include "pipeline.h"

#include <stdatomic.h>
#include <sys/param.h>

#include "crew.h"
#include "ring.h"

/* All threads work on one chunk, so that the first is soon ready and the last soon done. */
#define TASKS_PER_CHUNK 8
#define LEAST_CHUNK_BYTES (512UL << 10)
#define CACHE_LINE 64

static struct
{
    struct transfer transfer;
    struct cutting cutting;
    struct ring *ring;
    struct
    {
        _Alignas(CACHE_LINE) atomic_size_t count;
    } tasks_done[RING_SLOTS];
} job;

/* How many chunks have come this far. An upload's are moved by the crew first, and a download's last. */
struct progress
{
    size_t moved, submitted, transferred;
};

static char *slot_of(size_t index)
{
    return job.ring->memory + index % RING_SLOTS * job.cutting.step;
}

static void move_piece(size_t task)
{
    size_t index = task / TASKS_PER_CHUNK;
    struct chunk chunk = chunk_at(&job.cutting, index);
    size_t share = (chunk.size / TASKS_PER_CHUNK + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    size_t start = MIN(task % TASKS_PER_CHUNK * share, chunk.size);
    size_t stop = task % TASKS_PER_CHUNK == TASKS_PER_CHUNK - 1 ? chunk.size : MIN(start + share, chunk.size);

    region_move(&job.transfer.host, chunk.offset + start, stop - start, slot_of(index) + start, job.transfer.is_upload);
    job.tasks_done[index % RING_SLOTS].count++;
}

#define PACKED_END(end)                                                                                                \
    .end##MemoryType = CU_MEMORYTYPE_HOST, .end##Host = slot, .end##Pitch = box->width, .end##Height = box->height
#define DEVICE_END(end)                                                                                                \
    .end##MemoryType = CU_MEMORYTYPE_DEVICE, .end##Device = box->start, .end##Pitch = box->pitch,                      \
    .end##Height = box->rows

static CUresult copy_box(const struct region *box, char *slot, CUstream stream)
{
    CUDA_MEMCPY3D copy = job.transfer.is_upload ? (CUDA_MEMCPY3D){PACKED_END(src), DEVICE_END(dst)}
                                                : (CUDA_MEMCPY3D){DEVICE_END(src), PACKED_END(dst)};

    if (box->span == region_bytes(box))
        return job.transfer.is_upload ? driver()->cuMemcpyHtoDAsync_v2(box->start, slot, box->span, stream)
                                      : driver()->cuMemcpyDtoHAsync_v2(slot, box->start, box->span, stream);
    copy.WidthInBytes = box->width;
    copy.Height = box->height;
    copy.Depth = box->depth;
    return driver()->cuMemcpy3DAsync_v2(&copy, stream);
}

static CUevent event_of(size_t index)
{
    return job.ring->events[index % RING_SLOTS];
}

static CUresult submit(size_t index)
{
    struct region box = region_of_chunk(&job.transfer.device, chunk_at(&job.cutting, index));

    return copy_box(&box, slot_of(index), job.transfer.stream)
               ?: driver()->cuEventRecord(event_of(index), job.transfer.stream);
}

/* A slot is free for the first stage once the second is done with it. */
static size_t movable(const struct progress *at)
{
    return job.transfer.is_upload ? MIN(at->transferred + RING_SLOTS, job.cutting.count) : at->transferred;
}

static size_t submittable(const struct progress *at)
{
    return job.transfer.is_upload ? at->moved : MIN(at->moved + RING_SLOTS, job.cutting.count);
}

static bool is_moved(size_t index)
{
    return job.tasks_done[index % RING_SLOTS].count == (index / RING_SLOTS + 1) * TASKS_PER_CHUNK;
}

/* Does the most urgent thing: the bus must not idle, and then the crew. */
static CUresult advance(struct progress *at)
{
    unsigned int seen = crew_progress();
    bool is_on_bus = at->transferred < at->submitted;
    CUresult result;

    crew_allow(movable(at) * TASKS_PER_CHUNK);
    if (at->submitted < submittable(at)) return submit(at->submitted++);
    if (is_moved(at->moved))
    {
        at->moved++;
        return CUDA_SUCCESS;
    }
    if (is_on_bus)
    {
        /* With nothing else to wait for, the driver waits in the way that the program has chosen. */
        result = (at->moved == movable(at) ? driver()->cuEventSynchronize
                                           : driver()->cuEventQuery)(event_of(at->transferred));
        at->transferred += !result;
        if (result != CUDA_ERROR_NOT_READY) return result;
    }
    if (!crew_help() && !is_on_bus) crew_await_progress(seen);
    return CUDA_SUCCESS;
}

static size_t chunk_bytes(size_t total)
{
    size_t bytes = LEAST_CHUNK_BYTES;

    while (bytes < SLOT_BYTES && 2 * bytes * RING_SLOTS <= total)
        bytes *= 2;
    return bytes;
}

bool pipeline_run(const struct transfer *transfer, int threads)
{
    struct progress at = {0};
    CUresult result = CUDA_SUCCESS;

    if (!(job.ring = current_ring())) return false;
    job.transfer = *transfer;
    job.cutting = cut_region(&transfer->device, chunk_bytes(region_bytes(&transfer->device)));
    for (int slot = 0; slot < RING_SLOTS; slot++)
        job.tasks_done[slot].count = 0;

    crew_begin(move_piece, threads);
    while (!result && MIN(at.moved, at.transferred) < job.cutting.count)
        result = advance(&at);
    crew_end();
    if (result) driver()->cuStreamSynchronize(transfer->stream);
    return !result;
}
