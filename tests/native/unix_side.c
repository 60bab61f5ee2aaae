/*
 * A driver that shows the Unix side of the process: its environment, its streams, and its ways of ending.
 */

#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

int cuDriverGetVersion(int *version)
{
    *version = 13000;
    return 0;
}

int cuInit(int status)
{
    exit(status);
}

int cuDevicePrimaryCtxReset_v2(int number)
{
    return raise(number);
}

static sem_t has_ended;

static void end_as_at_exit(void *unused)
{
    raise(SIGQUIT);
    sem_post(&has_ended);
}

/* When this thread ends, Wine's signal to end it comes during its Linux destructors. */
int cuProfilerStart(void)
{
    pthread_key_t key;

    return sem_init(&has_ended, 0, 0) || pthread_key_create(&key, end_as_at_exit) || pthread_setspecific(key, "");
}

/* Waits until that thread is through. */
int cuProfilerStop(void)
{
    return sem_wait(&has_ended);
}

/* Stores the value of the variable that its second argument names. */
int cuDeviceGetByPCIBusId(char value[256], const char *name)
{
    snprintf(value, 256, "%s", getenv(name) ?: "(unset)");
    return 0;
}

static void *print_from_thread(void *unused)
{
    puts("from the driver's thread");
    return NULL;
}

int cuCtxSynchronize(void)
{
    pthread_t thread;

    printf("from kernel %d\n", 1);
    fputs("assertion failed\n", stderr);
    if (!pthread_create(&thread, NULL, print_from_thread, NULL)) pthread_join(thread, NULL);
    return fflush(stdout);
}
