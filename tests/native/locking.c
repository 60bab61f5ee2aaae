/*
 * A driver in which one thread can take a lock for good, and another can wait for it.
 */

#include <malloc.h>
#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum lock
{
    MUTEX,
    READING,
    WRITING,
    HEAP
};

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;
static pthread_rwlock_t shared = PTHREAD_RWLOCK_INITIALIZER;
static atomic_int is_awaited, is_held;

int cuDriverGetVersion(int *version)
{
    *version = 13000;
    return 0;
}

/* Takes a lock. */
int cuCtxSetCacheConfig(enum lock lock)
{
    static void *volatile block;

    if (lock == HEAP) return !(block = malloc(BUFSIZ));
    if (lock == MUTEX) return pthread_mutex_lock(&mutex);
    return lock == READING ? pthread_rwlock_rdlock(&shared) : pthread_rwlock_wrlock(&shared);
}

static ssize_t stay(void *cookie, const char *bytes, size_t size)
{
    for (is_held = 1; is_held;)
        pause();
    return 0;
}

/* Takes a lock, and never returns. malloc_stats prints with the heap's. */
int cuCtxSetSharedMemConfig(enum lock lock)
{
    while (!is_awaited)
        usleep(1000);
    if (lock != HEAP) return cuCtxSetCacheConfig(lock) || stay(NULL, NULL, 0);
    stderr = fopencookie(NULL, "w", (cookie_io_functions_t){.write = stay});
    setvbuf(stderr, NULL, _IONBF, 0);
    malloc_stats();
    return 1;
}

/* Waits until that has its lock. */
int cuCtxResetPersistingL2Cache(void)
{
    for (is_awaited = 1; !is_held;)
        usleep(1000);
    return 0;
}

static void *post_late(void *semaphore)
{
    sleep(2);
    sem_post(semaphore);
    return NULL;
}

/* Waits long for a thread of its own. */
int cuStreamSynchronize(void *stream)
{
    static sem_t is_done;
    pthread_t thread;

    return sem_init(&is_done, 0, 0) || pthread_create(&thread, NULL, post_late, &is_done) || sem_wait(&is_done);
}
