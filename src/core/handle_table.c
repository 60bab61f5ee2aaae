/*
 * Reference-counted objects, found by handle or by an address inside them.
 */

#include "handle_table.h"

#include <limits.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#include "lock.h"

void *object_new(size_t size, uintptr_t key, void (*destroy)(struct object *object))
{
    /* Unlike calloc, malloc has a cache for each thread. */
    struct object *object = malloc(size);

    if (!object) return NULL;
    *object = (struct object){.key = key, .span = 1, .references = 1, .destroy = destroy};
    memset(object + 1, 0, size - sizeof(*object));
    return object;
}

void object_release(void *pointer)
{
    struct object *object = pointer;

    if (!object || atomic_fetch_sub(&object->references, 1) != 1) return;
    /* A dead thread may hold the lock of the heap that this came from. */
    if (platform_is_exiting()) return;
    if (object->destroy) object->destroy(object);
    free(object);
}

/* Objects whose keys overlap are equal. */
static int compare(const void *first, const void *second)
{
    const struct object *a = first, *b = second;

    if (a->key < b->key) return b->key - a->key < a->span ? 0 : -1;
    return a->key - b->key < b->span ? 0 : 1;
}

bool table_add(struct handle_table *table, void *object)
{
    bool is_added = false;

    if (lock_acquire(&table->lock))
    {
        void **node = tsearch(object, &table->root, compare);

        is_added = node && *node == object;
        lock_release(&table->lock);
    }
    if (!is_added) object_release(object);
    return is_added;
}

int table_issue(struct handle_table *table, void *pointer)
{
    struct object *object = pointer, **node = NULL;
    int key = 0;

    if (lock_acquire(&table->lock))
    {
        do
        {
            object->key = key = table->last_issued % INT_MAX + 1;
            table->last_issued = key;
        } while ((node = tsearch(object, &table->root, compare)) && *node != object);
        lock_release(&table->lock);
    }
    if (!node) object_release(object);
    return node ? key : 0;
}

static struct object *find(struct handle_table *table, uintptr_t key, bool remove)
{
    struct object wanted = {.key = key, .span = 1}, *object = NULL, **node;

    if (!lock_acquire(&table->lock)) return NULL;
    if ((node = tfind(&wanted, &table->root, compare)))
    {
        object = *node;
        if (remove)
            tdelete(object, &table->root, compare);
        else
            object->references++;
    }
    lock_release(&table->lock);
    return object;
}

void *table_get(struct handle_table *table, uintptr_t key)
{
    return find(table, key, false);
}

void *table_take(struct handle_table *table, uintptr_t key)
{
    return find(table, key, true);
}

struct search
{
    const struct object *previous;
    struct object *next;
};

static int close_in(const void *key, const void *node)
{
    struct search *search = (struct search *)key;
    const struct object *object = node;

    if (search->previous && object->key <= search->previous->key) return 1;
    search->next = (struct object *)object;
    return -1;
}

/* The first follows NULL. twalk would need thread-local storage, whose first use allocates, and we walk at exit too. */
static struct object *object_after(struct handle_table *table, const struct object *previous)
{
    struct search search = {previous};

    tfind(&search, &table->root, close_in);
    return search.next;
}

void table_remove_if(struct handle_table *table, bool (*matches)(const struct object *object, const void *context),
                     const void *context)
{
    struct object *removed = NULL;

    if (!lock_acquire(&table->lock)) return;
    for (struct object *object = NULL; (object = object_after(table, object));)
    {
        if (!matches(object, context)) continue;
        tdelete(object, &table->root, compare);
        object->next_removed = removed;
        removed = object;
    }
    lock_release(&table->lock);

    for (struct object *next; removed; removed = next)
    {
        next = removed->next_removed;
        object_release(removed);
    }
}

void table_walk(struct handle_table *table, void (*visit)(struct object *object, void *context), void *context)
{
    if (!lock_acquire(&table->lock)) return;
    for (struct object *object = NULL; (object = object_after(table, object));)
        visit(object, context);
    lock_release(&table->lock);
}
