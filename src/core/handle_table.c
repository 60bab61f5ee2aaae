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

struct matching
{
    bool (*matches)(const struct object *object, const void *context);
    const void *context;
    struct object *first; /* linked through next_selected */
};

static void select_node(const void *node, VISIT visit, void *closure)
{
    struct object *object = *(struct object *const *)node;
    struct matching *selection = closure;

    if ((visit != postorder && visit != leaf) || !selection->matches(object, selection->context)) return;
    object->next_selected = selection->first;
    selection->first = object;
}

void table_remove_if(struct handle_table *table, bool (*matches)(const struct object *object, const void *context),
                     const void *context)
{
    struct matching selection = {matches, context, NULL};

    if (!lock_acquire(&table->lock)) return;
    twalk_r(table->root, select_node, &selection);
    for (struct object *object = selection.first; object; object = object->next_selected)
        tdelete(object, &table->root, compare);
    lock_release(&table->lock);

    for (struct object *object = selection.first, *next; object; object = next)
    {
        next = object->next_selected;
        object_release(object);
    }
}

struct visitor
{
    void (*visit)(struct object *object, void *context);
    void *context;
};

static void visit_node(const void *node, VISIT order, void *closure)
{
    const struct visitor *visitor = closure;

    if (order == postorder || order == leaf) visitor->visit(*(struct object *const *)node, visitor->context);
}

void table_walk(struct handle_table *table, void (*visit)(struct object *object, void *context), void *context)
{
    if (!lock_acquire(&table->lock)) return;
    twalk_r(table->root, visit_node, &(struct visitor){visit, context});
    lock_release(&table->lock);
}
