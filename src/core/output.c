/*
 * Writing without harm.
 */

#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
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

static bool has_programs_name(const char *path)
{
    static const char *const endings[] = {".exe", ".dll", ".com", ".bat", ".cmd", ".msi", ".lnk", NULL};
    const char *dot = strrchr(path, '.');

    for (const char *const *ending = endings; dot && *ending; ending++)
        if (!strcasecmp(dot, *ending)) return true;
    return false;
}

/* A full disk may have cut it anywhere. */
static bool begins_timeline(const char *start)
{
    const char *event = start + 1 + strspn(start + 1, "\r\n ");

    return start[0] == '[' && !strncmp(event, "{\"ph\"", strnlen(event, strlen("{\"ph\"")));
}

const char *output_objection(const char *path, bool is_timeline)
{
    char start[256] = "";
    struct stat status;
    ssize_t size;
    int fd;

    if (has_programs_name(path)) return "is the name of a program";
    if (stat(path, &status) || !S_ISREG(status.st_mode) || (fd = open(path, O_RDONLY | O_CLOEXEC)) < 0) return NULL;
    size = read(fd, start, sizeof(start) - 1);
    close(fd);
    if (size <= 0) return NULL;
    if (strlen(start) < (size_t)size || !strncmp(start, "#!", 2)) return "holds a program or its data";
    return is_timeline && !begins_timeline(start) ? "holds something other than a timeline" : NULL;
}
