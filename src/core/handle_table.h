/*
 * Reference-counted objects, found by handle or by an address inside them.
 */

#pragma once

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The first member of each registered object. */
struct object
{
    uintptr_t key;
    size_t span; /* it answers to the keys from key to key + span - 1 */
    atomic_uint references;
    struct object *next_removed;
    void (*destroy)(struct object *object);
};

struct handle_table
{
    pthread_mutex_t lock;
    void *root;
    atomic_int last_issued;
};

/* clang-format off */
#define HANDLE_TABLE_INITIALIZER {PTHREAD_MUTEX_INITIALIZER, NULL}
/* clang-format on */

/* Zeroed, with one reference. destroy, if any, frees what the object owns. */
void *object_new(size_t size, uintptr_t key, void (*destroy)(struct object *object));
void object_release(void *object);

/* Takes the caller's reference, also when it fails: for lack of memory, or because the key is in use. */
bool table_add(struct handle_table *table, void *object);

/* Adds it under the next positive int that is free, and returns that, or 0. A key comes again only after 2^31 others.
 */
int table_issue(struct handle_table *table, void *object);

/* These return a reference, or NULL. */
void *table_get(struct handle_table *table, uintptr_t key);
void *table_take(struct handle_table *table, uintptr_t key);

void table_remove_if(struct handle_table *table, bool (*matches)(const struct object *object, const void *context),
                     const void *context);

/* The visitor runs under the lock. */
void table_walk(struct handle_table *table, void (*visit)(struct object *object, void *context), void *context);
