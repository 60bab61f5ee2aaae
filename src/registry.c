/*
 * Reference-counted objects, found by handle or by an address inside them.
 */

#include "registry.h"

#include <limits.h>
#include <search.h>
#include <stdlib.h>

#include "lock.h"

void *object_new(size_t size, uintptr_t key, void (*destroy)(struct object *object))
{
    struct object *object = calloc(1, size);

    if (object) *object = (struct object){.key = key, .span = 1, .references = 1, .destroy = destroy};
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

bool registry_add(struct registry *registry, void *object)
{
    bool is_added = false;

    if (lock_acquire(&registry->lock))
    {
        void **node = tsearch(object, &registry->root, compare);

        is_added = node && *node == object;
        lock_release(&registry->lock);
    }
    if (!is_added) object_release(object);
    return is_added;
}

int registry_issue(struct registry *registry, void *pointer)
{
    struct object *object = pointer, **node = NULL;
    int key = 0;

    if (lock_acquire(&registry->lock))
    {
        do
        {
            object->key = key = registry->last_issued % INT_MAX + 1;
            registry->last_issued = key;
        } while ((node = tsearch(object, &registry->root, compare)) && *node != object);
        lock_release(&registry->lock);
    }
    if (!node) object_release(object);
    return node ? key : 0;
}

static struct object *find(struct registry *registry, uintptr_t key, bool remove)
{
    struct object wanted = {.key = key, .span = 1}, *object = NULL, **node;

    if (!lock_acquire(&registry->lock)) return NULL;
    if ((node = tfind(&wanted, &registry->root, compare)))
    {
        object = *node;
        if (remove)
            tdelete(object, &registry->root, compare);
        else
            object->references++;
    }
    lock_release(&registry->lock);
    return object;
}

void *registry_get(struct registry *registry, uintptr_t key)
{
    return find(registry, key, false);
}

void *registry_take(struct registry *registry, uintptr_t key)
{
    return find(registry, key, true);
}

struct selection
{
    bool (*matches)(const struct object *object, const void *context);
    const void *context;
    struct object *first; /* linked through next_selected */
};

static void select_node(const void *node, VISIT visit, void *closure)
{
    struct object *object = *(struct object *const *)node;
    struct selection *selection = closure;

    if ((visit != postorder && visit != leaf) || !selection->matches(object, selection->context)) return;
    object->next_selected = selection->first;
    selection->first = object;
}

void registry_remove_if(struct registry *registry, bool (*matches)(const struct object *object, const void *context),
                        const void *context)
{
    struct selection selection = {matches, context, NULL};

    if (!lock_acquire(&registry->lock)) return;
    twalk_r(registry->root, select_node, &selection);
    for (struct object *object = selection.first; object; object = object->next_selected)
        tdelete(object, &registry->root, compare);
    lock_release(&registry->lock);

    for (struct object *object = selection.first, *next; object; object = next)
    {
        next = object->next_selected;
        object_release(object);
    }
}

static void visit_node(const void *node, VISIT order, void *visit)
{
    if (order == postorder || order == leaf) ((void (*)(const struct object *))visit)(*(struct object *const *)node);
}

void registry_walk(struct registry *registry, void (*visit)(const struct object *object))
{
    if (!lock_acquire(&registry->lock)) return;
    twalk_r(registry->root, visit_node, (void *)visit);
    lock_release(&registry->lock);
}
