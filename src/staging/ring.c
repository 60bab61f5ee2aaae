/*
 * The pinned buffers of each context. The memory is ours and only registered, so a reset cannot take it from under our
 * threads. The registration ends with the context, which is how we learn of that end.
 */

#include "ring.h"

#include <sys/mman.h>
#include <sys/param.h>

#include "core/log.h"

#define MOST_RINGS 8
#define RING_BYTES (RING_SLOTS * SLOT_BYTES)

static struct ring rings[MOST_RINGS];

static bool is_alive(const struct ring *ring)
{
    return ring->context.handle && pointer_facts(device_pointer(ring->memory)).type == CU_MEMORYTYPE_HOST;
}

/* In huge pages where Linux has them, which must be aligned. */
static char *map_memory(void)
{
    char *memory = mmap(NULL, RING_BYTES + SLOT_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

    if (memory == MAP_FAILED) return NULL;
    memory += -(uintptr_t)memory % SLOT_BYTES;
    madvise(memory, RING_BYTES, MADV_HUGEPAGE);
    madvise(memory, RING_BYTES, MADV_DONTFORK);
    return memory;
}

static CUresult pin(struct ring *ring, size_t bytes)
{
    CUresult result = driver()->cuMemHostRegister_v2(ring->memory + ring->pinned_bytes, bytes - ring->pinned_bytes, 0);

    if (!result) ring->pinned_bytes = bytes;
    return result;
}

static CUresult set_up(struct ring *ring, struct context context, size_t bytes)
{
    CUresult result = ring->memory || (ring->memory = map_memory()) ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
    int made = 0;

    ring->pinned_bytes = 0;
    ring->last_upload = NULL;
    while (!result && made < RING_SLOTS)
        if (!(result = driver()->cuEventCreate(&ring->events[made], CU_EVENT_DISABLE_TIMING))) made++;
    if (!result) result = pin(ring, bytes);
    while (result && made)
        driver()->cuEventDestroy_v2(ring->events[--made]);
    ring->context = result ? (struct context){0} : context;
    return result;
}

static struct ring *ring_of(struct context context)
{
    for (struct ring *ring = rings; ring < rings + MOST_RINGS; ring++)
        if (ring->context.handle == context.handle && ring->context.id == context.id && is_alive(ring)) return ring;
    return NULL;
}

static struct ring *unused_ring(void)
{
    for (struct ring *ring = rings; ring < rings + MOST_RINGS; ring++)
        if (!is_alive(ring)) return ring;
    return NULL;
}

struct ring *current_ring(size_t bytes)
{
    static bool is_refused; /* trying again would slow each copy */
    struct context context = context_current();
    struct ring *own = ring_of(context), *ring = own ?: unused_ring();
    CUresult result;

    if (own && own->pinned_bytes >= bytes) return own;
    if (!ring || is_refused) return NULL;
    bytes = roundup(bytes, SLOT_BYTES);
    if (!(result = own ? pin(own, bytes) : set_up(ring, context, bytes))) return ring;
    is_refused = true;
    ERR("large copies are not staged: the driver would not pin %zu MiB of memory (error %d)", bytes >> 20, result);
    return NULL;
}
