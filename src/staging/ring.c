/*
 * The pinned buffers of each context. The memory is ours and only registered, so a reset cannot take it from under our
 * threads. The registration ends with the context, which is how we learn of that end.
 */

#include "ring.h"

#include <sys/mman.h>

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

static CUresult set_up(struct ring *ring)
{
    CUresult result = ring->memory || (ring->memory = map_memory()) ? CUDA_SUCCESS : CUDA_ERROR_OUT_OF_MEMORY;
    int made = 0;

    while (!result && made < RING_SLOTS)
        if (!(result = driver()->cuEventCreate(&ring->events[made], CU_EVENT_DISABLE_TIMING))) made++;
    if (!result) result = driver()->cuMemHostRegister_v2(ring->memory, RING_BYTES, 0);
    while (result && made)
        driver()->cuEventDestroy_v2(ring->events[--made]);
    return result;
}

struct ring *current_ring(void)
{
    static bool is_refused; /* trying again would slow each copy */
    struct context context = context_current();
    struct ring *ring;
    CUresult result;

    for (ring = rings; ring < rings + MOST_RINGS; ring++)
        if (ring->context.handle == context.handle && ring->context.id == context.id && is_alive(ring)) return ring;
    for (ring = rings; ring < rings + MOST_RINGS && is_alive(ring);)
        ring++;
    if (ring == rings + MOST_RINGS || is_refused) return NULL;

    result = set_up(ring);
    ring->context = result ? (struct context){0} : context;
    if (!result) return ring;
    is_refused = true;
    ERR("copies are not staged: the driver would not pin %lu MiB of memory (error %d)", RING_BYTES >> 20, result);
    return NULL;
}
