/*
 * A growing array of pointers. All zeros is an empty one.
 */

#pragma once

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

struct list
{
    void **items;
    size_t count, capacity;
};

/* Declares item, a pointer to this type, for each in turn. The list must hold no NULL. */
#define FOR_EACH(type, item, list)                                                                                     \
    for (type **item##_place = (type **)(list)->items, *item;                                                          \
         item##_place && (void **)item##_place < (list)->items + (list)->count && (item = *item##_place);              \
         item##_place++)

static inline bool list_add(struct list *list, void *item)
{
    if (list->count == list->capacity)
    {
        void **items = reallocarray(list->items, 2 * list->capacity + 2, sizeof(*items));

        if (!items) return false;
        *list = (struct list){items, list->count, 2 * list->capacity + 2};
    }
    list->items[list->count++] = item;
    return true;
}

/* The count, if it is not there. */
static inline size_t list_index(const struct list *list, const void *item)
{
    size_t index = 0;

    while (index < list->count && list->items[index] != item)
        index++;
    return index;
}

static inline bool list_has(const struct list *list, const void *item)
{
    return list_index(list, item) < list->count;
}

/* Removes it once, and keeps the order. Returns whether it was there. */
static inline bool list_remove(struct list *list, const void *item)
{
    size_t index = list_index(list, item);

    if (index == list->count) return false;
    memmove(list->items + index, list->items + index + 1, (--list->count - index) * sizeof(item));
    return true;
}

static inline void list_clear(struct list *list)
{
    free(list->items);
    *list = (struct list){0};
}
