/*
 * Preloaded, this strikes at the FAULT_AT'th call that changes a file. With FAULT=kill the process dies there; with
 * FAULT=full the disk is full from then on; with FAULT=slow it waits a second. The folder NOEXEC seems mounted so.
 * With SHOW_SYNCS, each rename and each sync is a line of the standard output.
 */

#include <dlfcn.h>
#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(name) *)dlsym(RTLD_NEXT, #name))

static bool is_full(void)
{
    static long calls;
    const char *at = getenv("FAULT_AT"), *fault = getenv("FAULT");

    if (!at || !fault || ++calls < strtol(at, NULL, 10)) return false;
    if (!strcmp(fault, "slow")) return calls == strtol(at, NULL, 10) && sleep(1);
    if (!strcmp(fault, "kill")) raise(SIGKILL);
    errno = ENOSPC;
    return true;
}

/* The small DLLs of the tests take two writes, so a fault can leave half a file. */
ssize_t write(int fd, const void *buf, size_t n)
{
    if (fd <= STDERR_FILENO) return REAL(write)(fd, buf, n);
    return is_full() ? -1 : REAL(write)(fd, buf, n > 64 && n < 256 ? n / 2 : n);
}

int rename(const char *old, const char *new)
{
    if (getenv("SHOW_SYNCS")) printf("rename %s\n", new);
    return is_full() ? -1 : REAL(rename)(old, new);
}

int fsync(int fd)
{
    char link[32], path[PATH_MAX];

    snprintf(link, sizeof(link), "/proc/self/fd/%d", fd);
    if (getenv("SHOW_SYNCS") && realpath(link, path)) printf("sync %s\n", path);
    return REAL(fsync)(fd);
}

/* It needs no room. */
int unlink(const char *name)
{
    is_full();
    return REAL(unlink)(name);
}

int statvfs(const char *file, struct statvfs *buf)
{
    const char *folder = getenv("NOEXEC");
    int result = REAL(statvfs)(file, buf);

    if (folder && strstr(file, folder) == file) buf->f_flag |= ST_NOEXEC;
    return result;
}
