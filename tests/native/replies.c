/*
 * Preloaded, this decides what a look for a reply of Wine's server finds: the reply, from the look numbered REPLY_AT
 * on. Each read of a reply adds a letter to the file REPLY_LOG: "f" or "o" for the first thread or another, and in
 * capitals if it was looked for.
 */

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

#define REPLY_BYTES 64

static _Thread_local long looks;
static int log_file = -1;

int poll(struct pollfd *fds, nfds_t nfds, int timeout)
{
    Dl_info caller;

    if (timeout || !dladdr(__builtin_return_address(0), &caller) || !strstr(caller.dli_fname, "wine-cufft-preload"))
        return (int)syscall(SYS_poll, fds, nfds, timeout);
    if (log_file < 0) log_file = open(getenv("REPLY_LOG") ?: "", O_WRONLY | O_CREAT | O_APPEND, 0600);
    return ++looks >= strtol(getenv("REPLY_AT") ?: "", NULL, 10);
}

ssize_t read(int fd, void *buf, size_t nbytes)
{
    if (nbytes == REPLY_BYTES && log_file >= 0) write(log_file, &(gettid() == getpid() ? "fF" : "oO")[!!looks], 1);
    looks = 0;
    return syscall(SYS_read, fd, buf, nbytes);
}
