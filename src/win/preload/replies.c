/*
 * A thread sleeps through each request to Wine's server, and waking it takes longer than most requests do. A program
 * makes thousands as it starts. So its first thread stays awake for a moment, and looks out for the reply.
 */

#include "preload.h"

#include <poll.h>
#include <pthread.h>
#include <sys/param.h>
#include <unistd.h>

#include "core/clock.h"

/* Nothing is lost if some other read has this size. */
#define REPLY_BYTES 64
#define AWAKE_NANOSECONDS 60000
#define LONGEST_PAUSE 255

static pthread_t first_thread;

static bool has_come(int fd)
{
    return poll(&(struct pollfd){fd, POLLIN}, 1, 0);
}

/* Returns whether that has spared us a sleep. */
static bool stay_awake(int fd)
{
    int64_t until = clock_now() + AWAKE_NANOSECONDS;

    if (has_come(fd)) return false;
    while (clock_now() < until)
        if (has_come(fd)) return true;
    return false;
}

/* On a busy machine we may be keeping the server from its processor. So each try in vain makes them rarer. */
static void look_out(int fd)
{
    static unsigned int pause, skipped;

    if (skipped++ < pause) return;
    skipped = 0;
    pause = stay_awake(fd) ? pause / 2 : MIN(2 * pause + 1, LONGEST_PAUSE);
}

static ssize_t read_when_ready(int fd, void *buffer, size_t size)
{
    if (size == REPLY_BYTES && pthread_equal(pthread_self(), first_thread)) look_out(fd);
    return read(fd, buffer, size);
}

void speed_up_replies(void)
{
    first_thread = pthread_self();
    replace_linux_call((void *)read, (void *)read_when_ready);
}
