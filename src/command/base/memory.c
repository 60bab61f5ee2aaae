/*
 * Memory for a command that is soon over.
 */

#include <search.h>
#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "memory.h"

/* Chained, so that a leak checker tells these from real leaks. */
static struct block
{
    struct block *previous;
    alignas(max_align_t) char data[];
} * blocks;

void *allocate(size_t size)
{
    void *memory = calloc(1, size ? size : 1);

    if (!memory) fail("out of memory");
    return memory;
}

void *allocate_for_good(size_t size)
{
    struct block *block = allocate(sizeof(*block) + size);

    block->previous = blocks;
    blocks = block;
    return block->data;
}

char *formatted(const char *format, ...)
{
    va_list args;
    char *string, *kept;
    int length;

    va_start(args, format);
    length = vasprintf(&string, format, args);
    va_end(args);
    if (length < 0) fail("out of memory");
    kept = memcpy(allocate_for_good(length + 1), string, length);
    free(string);
    return kept;
}

void *find_or_add(void **root, const void *key, size_t size, int (*compare)(const void *, const void *))
{
    void **node = tfind(key, root, compare);

    if (!node && !(node = tsearch(memcpy(allocate(size), key, size), root, compare))) fail("out of memory");
    return *node;
}

void strings_add(struct strings *strings, const char *string)
{
    size_t count = strings->count++;

    /* Full at each power of two. */
    if (!(count & (count - 1)))
    {
        const char **items = allocate_for_good((2 * count + 2) * sizeof(*items));

        strings->items = count ? memcpy(items, strings->items, count * sizeof(*items)) : items;
    }
    strings->items[count] = string;
}

bool strings_hold(const struct strings *strings, const char *string)
{
    for (size_t i = 0; i < strings->count; i++)
        if (!strcmp(strings->items[i], string)) return true;
    return false;
}

void strings_add_once(struct strings *strings, const char *string)
{
    if (!strings_hold(strings, string)) strings_add(strings, string);
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(a, b);
}

bool set_holds(const struct string_set *set, const char *string)
{
    return tfind(string, &set->tree, compare_strings);
}

bool set_add(struct string_set *set, const char *string)
{
    if (set_holds(set, string)) return false;
    strings_add(&set->list, find_or_add(&set->tree, string, strlen(string) + 1, compare_strings));
    return true;
}
