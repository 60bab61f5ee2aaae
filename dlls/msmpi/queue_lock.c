/*
 * Microsoft's lock for threads that take turns at MPI, and the wait that ends when another thread wants that lock.
 */

#include "native.h"

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t turn_has_changed = PTHREAD_COND_INITIALIZER;
static atomic_uint next_ticket, turn;

/* Tickets keep the order, so the program's storage for a queue is not needed. At exit, one thread is left. */
void wrap_MSMPI_Queuelock_acquire(MSMPI_Lock_queue *queue)
{
    unsigned int ticket = next_ticket++;

    if (platform_is_exiting()) return;
    pthread_mutex_lock(&lock);
    while (turn != ticket)
        pthread_cond_wait(&turn_has_changed, &lock);
    pthread_mutex_unlock(&lock);
}

void wrap_MSMPI_Queuelock_release(MSMPI_Lock_queue *queue)
{
    if (platform_is_exiting()) return;
    pthread_mutex_lock(&lock);
    turn++;
    pthread_cond_broadcast(&turn_has_changed);
    pthread_mutex_unlock(&lock);
}

WIN_MPI_Result wrap_MSMPI_Waitsome_interruptible(int incount, WIN_MPI_Request *requests, int *outcount, int *indices,
                                                 WIN_MPI_Status *statuses)
{
    int result;

    do
        result = wrap_MPI_Testsome(incount, requests, outcount, indices, statuses);
    while (!result && !*outcount && (next_ticket - turn <= 1 || platform_is_exiting()));
    return result;
}
