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

/* The bus and the threads overlap better with many chunks, but each costs the driver some microseconds. */
#define WANTED_CHUNKS 8
#define LEAST_CHUNK_BYTES (256UL << 10)
/* The driver's own upload, too, returns while its last bytes are on their way. The program's next call overlaps them.
 */
#define MOST_BYTES_ON_BUS_AT_END (512UL << 10)
/* In a smaller ring, the bus would write lines that the threads' caches still hold, which halves its speed. A larger
 * one would not stay in the shared cache. */
#define RING_BYTES_PER_THREAD (2UL << 20)
#define CACHE_LINE 64

/* How many chunks have come this far. An upload's are moved by the crew first, and a download's last. */
struct progress
{
    size_t moved, submitted, transferred;
};

static struct
{
    struct
    {
        _Alignas(CACHE_LINE) atomic_size_t count;
    } tasks_done[RING_SLOTS];
    struct transfer transfer;
    struct cutting cutting;
    struct ring *ring;
    size_t slots, slot_bytes;
    size_t tasks_per_chunk; /* all threads work on one, so that the first is soon ready and the last soon done */
    struct progress at;
    CUresult result;
} job;

static char *slot_of(size_t index)
{
    return job.ring->memory + index % job.slots * job.slot_bytes;
}

static void move_piece(size_t task)
{
    size_t index = task / job.tasks_per_chunk;
    struct chunk chunk = chunk_at(&job.cutting, index);
    size_t share = (chunk.size / job.tasks_per_chunk + CACHE_LINE - 1) / CACHE_LINE * CACHE_LINE;
    size_t start = MIN(task % job.tasks_per_chunk * share, chunk.size);
    size_t stop = task % job.tasks_per_chunk == job.tasks_per_chunk - 1 ? chunk.size : MIN(start + share, chunk.size);

    region_move(&job.transfer.host, chunk.offset + start, stop - start, slot_of(index) + start, job.transfer.is_upload);
    job.tasks_done[index % job.slots].count++;
}

#define PACKED_END(end)                                                                                                \
    .end##MemoryType = CU_MEMORYTYPE_HOST, .end##Host = slot, .end##Pitch = box->width, .end##Height = box->height
#define DEVICE_END(end)                                                                                                \
    .end##MemoryType = CU_MEMORYTYPE_DEVICE, .end##Device = box->start, .end##Pitch = box->pitch,                      \
    .end##Height = box->rows
#define ARRAY_END(end)                                                                                                 \
    .end##MemoryType = CU_MEMORYTYPE_ARRAY, .end##Array = job.transfer.array,                                          \
    .end##XInBytes = box->start % ARRAY_PITCH, .end##Y = box->start / ARRAY_PITCH % ARRAY_ROWS,                        \
    .end##Z = (box->start - ARRAY_BASE) / ARRAY_PITCH / ARRAY_ROWS

static CUDA_MEMCPY3D ends_of(const struct region *box, char *slot)
{
    if (job.transfer.array)
        return job.transfer.is_upload ? (CUDA_MEMCPY3D){PACKED_END(src), ARRAY_END(dst)}
                                      : (CUDA_MEMCPY3D){ARRAY_END(src), PACKED_END(dst)};
    return job.transfer.is_upload ? (CUDA_MEMCPY3D){PACKED_END(src), DEVICE_END(dst)}
                                  : (CUDA_MEMCPY3D){DEVICE_END(src), PACKED_END(dst)};
}

static CUresult copy_box(const struct region *box, char *slot, CUstream stream)
{
    CUDA_MEMCPY3D copy = ends_of(box, slot);

    if (box->span == region_bytes(box) && !job.transfer.array)
        return job.transfer.is_upload ? driver()->cuMemcpyHtoDAsync_v2(box->start, slot, box->span, stream)
                                      : driver()->cuMemcpyDtoHAsync_v2(slot, box->start, box->span, stream);
    copy.WidthInBytes = box->width;
    copy.Height = box->height;
    copy.Depth = box->depth;
    return driver()->cuMemcpy3DAsync_v2(&copy, stream);
}

static CUevent event_of(size_t index)
{
    return job.ring->events[index % job.slots];
}

/* How many of an upload's last chunks may be left on the bus. */
static size_t chunks_left(void)
{
    return MOST_BYTES_ON_BUS_AT_END / job.slot_bytes;
}

/* An event takes time, on the bus too. Nobody waits for an early chunk of an upload whose slot is not needed again. */
static bool is_awaited(size_t index)
{
    return !job.transfer.is_upload || index + job.slots < job.cutting.count ||
           index + chunks_left() + 1 >= job.cutting.count;
}

static CUresult submit(size_t index)
{
    struct region box = region_of_chunk(&job.transfer.device, chunk_at(&job.cutting, index));
    CUresult result = copy_box(&box, slot_of(index), job.transfer.stream);

    return result || !is_awaited(index) ? result : driver()->cuEventRecord(event_of(index), job.transfer.stream);
}

/* A slot is free for the first stage once the second is done with it. */
static size_t movable(const struct progress *at)
{
    return job.transfer.is_upload ? MIN(at->transferred + job.slots, job.cutting.count) : at->transferred;
}

static size_t submittable(const struct progress *at)
{
    return job.transfer.is_upload ? at->moved : MIN(at->moved + job.slots, job.cutting.count);
}

static bool is_moved(size_t index)
{
    return job.tasks_done[index % job.slots].count == (index / job.slots + 1) * job.tasks_per_chunk;
}

/* Once a download's first chunk is there, the stream's earlier work is over, which may have protected the destination.
 */
static CUresult ask_about_chunk(size_t index, bool may_wait)
{
    CUresult result;

    if (!is_awaited(index)) return CUDA_SUCCESS;
    result = (may_wait ? driver()->cuEventSynchronize : driver()->cuEventQuery)(event_of(index));
    if (!result && !index && !job.transfer.is_upload && !has_plain_memory(&job.transfer))
        return CUDA_ERROR_INVALID_VALUE;
    return result;
}

/* Does the most urgent thing: the bus must not idle, and then the crew. */
static CUresult advance(struct progress *at)
{
    unsigned int seen = crew_progress();
    bool is_on_bus = at->transferred < at->submitted;
    CUresult result;

    crew_allow(movable(at) * job.tasks_per_chunk);
    if (at->submitted < submittable(at)) return submit(at->submitted++);
    if (is_moved(at->moved))
    {
        at->moved++;
        return CUDA_SUCCESS;
    }
    if (is_on_bus)
    {
        /* With nothing else to wait for, the driver waits in the way that the program has chosen. */
        result = ask_about_chunk(at->transferred, at->moved == movable(at));
        at->transferred += !result;
        if (result != CUDA_ERROR_NOT_READY) return result;
    }
    if (!crew_help() && !is_on_bus) crew_await_progress(seen);
    return CUDA_SUCCESS;
}

static bool is_finished(const struct progress *at)
{
    size_t count = job.cutting.count;

    if (!job.transfer.is_upload) return at->moved == count;
    return at->submitted == count && count - at->transferred <= chunks_left();
}

/* Each chunk of a download costs an event too. */
static size_t chunk_bytes(size_t total)
{
    size_t bytes = LEAST_CHUNK_BYTES << (!job.transfer.is_upload && total >= 6 * LEAST_CHUNK_BYTES);

    while (bytes < SLOT_BYTES && 2 * bytes * WANTED_CHUNKS <= total)
        bytes *= 2;
    return bytes;
}

bool pipeline_begin(const struct transfer *transfer, int threads)
{
    size_t ring_bytes = threads * RING_BYTES_PER_THREAD;

    job.transfer = *transfer;
    job.at = (struct progress){0};
    job.result = CUDA_SUCCESS;
    job.tasks_per_chunk = threads;
    job.slot_bytes = chunk_bytes(MIN(region_bytes(&transfer->device), ring_bytes));
    job.cutting = cut_region(&transfer->device, job.slot_bytes);
    job.slots = MIN(MIN(ring_bytes / job.slot_bytes, job.cutting.count), RING_SLOTS);
    if (!(job.ring = current_ring(job.slots * job.slot_bytes))) return false;
    if (job.ring->last_upload && driver()->cuEventSynchronize(job.ring->last_upload)) return false;
    for (int slot = 0; slot < RING_SLOTS; slot++)
        job.tasks_done[slot].count = 0;

    crew_begin(move_piece, threads);
    while (!job.result && job.at.submitted < submittable(&job.at))
        job.result = submit(job.at.submitted++);
    return true;
}

bool pipeline_finish(void)
{
    struct progress at = job.at;
    CUresult result = job.result;

    while (!result && !is_finished(&at))
        result = advance(&at);
    crew_end();
    job.ring->last_upload = !result && at.transferred < at.submitted ? event_of(at.submitted - 1) : NULL;
    if (result) driver()->cuStreamSynchronize(job.transfer.stream);
    return !result;
}
