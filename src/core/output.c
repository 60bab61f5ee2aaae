/*
 * Writing without harm.
 */

#include "output.h"

#include <errno.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <unistd.h>

/* A Windows program cannot change it. */
static rlim_t size_limit(void)
{
    static _Atomic rlim_t known;
    struct rlimit limit;

    if (!known) known = getrlimit(RLIMIT_FSIZE, &limit) ? RLIM_INFINITY : limit.rlim_cur;
    return known;
}

static sigset_t size_signal(void)
{
    sigset_t set;

    sigemptyset(&set);
    sigaddset(&set, SIGXFSZ);
    return set;
}

void output_begin(sigset_t *mask)
{
    if (size_limit() != RLIM_INFINITY) sigprocmask(SIG_BLOCK, (sigset_t[]){size_signal()}, mask);
}

void output_end(const sigset_t *mask)
{
    if (size_limit() == RLIM_INFINITY) return;
    sigtimedwait((sigset_t[]){size_signal()}, NULL, &(struct timespec){0});
    sigprocmask(SIG_SETMASK, mask, NULL);
}

int output_write(int fd, const void *bytes, size_t size)
{
    ssize_t written;
    sigset_t mask;
    int error;

    output_begin(&mask);
    written = TEMP_FAILURE_RETRY(write(fd, bytes, size));
    error = written < 0 ? errno : 0;
    output_end(&mask);
    if (error || (size_t)written == size) return error;
    return (rlim_t)lseek(fd, 0, SEEK_CUR) == size_limit() ? EFBIG : ENOSPC;
}
