/*
 * Where the bytes of a copy lie, in one to three dimensions, and how it is cut into chunks.
 */

#pragma once

#include "native/driver_calls.h"

/* As the program states it, right or wrong. */
struct copy_end
{
    CUmemorytype place; /* CU_MEMORYTYPE_UNIFIED if the address is to tell */
    uintptr_t base;
    size_t pitch, rows; /* from one slice to the next */
    size_t x, y, z;
    CUarray array; /* if the place is one */
};

struct copy
{
    struct copy_end from, to;
    size_t width, height, depth; /* the first is in bytes, as x is */
    bool is_linear;              /* the call has no pitch */
};

static inline struct copy linear_copy(CUmemorytype to_place, uintptr_t to, CUmemorytype from_place, uintptr_t from,
                                      size_t bytes)
{
    return (struct copy){{from_place, from, bytes, 1}, {to_place, to, bytes, 1}, bytes, 1, 1, true};
}

static inline struct copy unified_copy(uintptr_t to, uintptr_t from, size_t bytes)
{
    return linear_copy(CU_MEMORYTYPE_UNIFIED, to, CU_MEMORYTYPE_UNIFIED, from, bytes);
}

/* An array has no addresses, so we make some up. Its rows and slices lie further apart than any array's could. */
#define ARRAY_BASE (1UL << 62)
#define ARRAY_PITCH (1UL << 24)
#define ARRAY_ROWS (1UL << 18)

static inline struct copy_end array_end(const void *array, size_t x, size_t y, size_t z)
{
    return (struct copy_end){CU_MEMORYTYPE_ARRAY, ARRAY_BASE, ARRAY_PITCH, ARRAY_ROWS, x, y, z, (CUarray)array};
}

/* One end of a sound copy. One without gaps is a single row. An offset counts only the bytes that are copied. */
struct region
{
    uintptr_t start;
    size_t width, height, depth;
    size_t pitch, rows;
    size_t span; /* from the first byte to behind the last */
};

/* For a copy that is not empty. Fails if the driver might refuse that end. */
bool region_of(const struct copy *copy, const struct copy_end *end, struct region *region);

static inline size_t region_bytes(const struct region *region)
{
    return region->width * region->height * region->depth;
}

/* Copies bytes of a region of host memory to a packed buffer, or from it. */
void region_move(const struct region *region, size_t offset, size_t size, char *packed, bool is_to_packed);

/* Cuts a region into boxes that the driver can copy in one call: parts of a row, rows of a slice, or slices. */
struct cutting
{
    size_t stretch; /* the bytes of a row, a slice or the whole: no chunk crosses from one to the next */
    size_t step, per_stretch, count;
};

struct chunk
{
    size_t offset, size;
};

struct cutting cut_region(const struct region *region, size_t most_bytes);
struct chunk chunk_at(const struct cutting *cutting, size_t index);
struct region region_of_chunk(const struct region *region, struct chunk chunk);
