/*
 * Where the bytes of a copy lie, in one to three dimensions, and how it is cut into chunks.
 */

#include "layout.h"

#include <limits.h>
#include <sys/param.h>

#include "stream_bytes.h"

/* Every GPU's CU_DEVICE_ATTRIBUTE_MAX_PITCH. Holding rows and slices to it too keeps our sums within 128 bits. */
#define MOST_PITCH INT_MAX

static bool fits(size_t start, size_t length, size_t limit)
{
    return length <= limit && start <= limit - length;
}

static unsigned __int128 address_in(const struct copy_end *end, size_t x, size_t y, size_t z)
{
    return end->base + ((unsigned __int128)(end->z + z) * end->rows + end->y + y) * end->pitch + end->x + x;
}

bool region_of(const struct copy *copy, const struct copy_end *end, struct region *region)
{
    unsigned __int128 start, stop;

    if (!copy->is_linear && (end->pitch > MOST_PITCH || end->rows > MOST_PITCH)) return false;
    if (!fits(end->x, copy->width, end->pitch) || !fits(end->y, copy->height, end->rows) ||
        !fits(end->z, copy->depth, MOST_PITCH))
        return false;
    start = address_in(end, 0, 0, 0);
    stop = address_in(end, copy->width, copy->height - 1, copy->depth - 1);
    if (!end->base || stop > UINTPTR_MAX) return false;

    *region = (struct region){start, copy->width, copy->height, copy->depth, end->pitch, end->rows, stop - start};
    if (region->span == region_bytes(region))
        *region = (struct region){start, region->span, 1, 1, region->span, 1, region->span};
    return true;
}

static uintptr_t address_at(const struct region *region, size_t offset)
{
    size_t row = offset / region->width;

    return region->start + (row / region->height * region->rows + row % region->height) * region->pitch +
           offset % region->width;
}

void region_move(const struct region *region, size_t offset, size_t size, char *packed, bool is_to_packed)
{
    for (size_t moved = 0, run; moved < size; moved += run)
    {
        char *place = host_pointer(address_at(region, offset + moved));

        run = MIN(size - moved, region->width - (offset + moved) % region->width);
        stream_bytes(is_to_packed ? packed + moved : place, is_to_packed ? place : packed + moved, run);
    }
    stream_flush();
}

struct cutting cut_region(const struct region *region, size_t most_bytes)
{
    size_t slice = region->width * region->height, total = region_bytes(region);
    size_t unit = region->width > most_bytes ? 1 : slice > most_bytes ? region->width : slice;
    size_t stretch = region->width > most_bytes ? region->width : slice > most_bytes ? slice : total;
    size_t step = most_bytes / unit * unit, per_stretch = (stretch + step - 1) / step;

    return (struct cutting){stretch, step, per_stretch, total / stretch * per_stretch};
}

struct chunk chunk_at(const struct cutting *cutting, size_t index)
{
    size_t into_stretch = index % cutting->per_stretch * cutting->step;

    return (struct chunk){index / cutting->per_stretch * cutting->stretch + into_stretch,
                          MIN(cutting->step, cutting->stretch - into_stretch)};
}

struct region region_of_chunk(const struct region *region, struct chunk chunk)
{
    struct region box = *region;

    box.start = address_at(region, chunk.offset);
    box.width = MIN(chunk.size, region->width);
    box.height = MIN(chunk.size / box.width, region->height);
    box.depth = chunk.size / box.width / box.height;
    box.span = address_at(region, chunk.offset + chunk.size - 1) + 1 - box.start;
    return box;
}
