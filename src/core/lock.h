/*
 * Locks that cannot hang a call made while the process exits.
 */

#pragma once

#include <pthread.h>
#include <stdbool.h>

#include "platform.h"

/* Fails only at exit, when a thread died holding the lock and what it guards is in an unknown state. */
__attribute__((warn_unused_result)) static inline bool lock_acquire(pthread_mutex_t *lock)
{
    if (!pthread_mutex_trylock(lock)) return true;
    return !platform_is_exiting() && !pthread_mutex_lock(lock);
}

static inline void lock_release(pthread_mutex_t *lock)
{
    pthread_mutex_unlock(lock);
}

struct once
{
    pthread_mutex_t lock;
    _Atomic bool is_done;
};

/* clang-format off */
#define ONCE_INITIALIZER {PTHREAD_MUTEX_INITIALIZER, false}
/* clang-format on */

/* Like pthread_once, but returns false where that would wait for a dead thread. */
static inline bool run_once(struct once *once, void (*set_up)(void))
{
    if (once->is_done) return true;
    if (!lock_acquire(&once->lock)) return false;
    if (!once->is_done) set_up();
    once->is_done = true;
    lock_release(&once->lock);
    return true;
}
