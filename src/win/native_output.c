/*
 * Native code prints with the C library's streams, as the driver does for a kernel's printf. Wine points the
 * descriptors behind them at a process's Windows handles only if those are Unix files, and so not at a pipe or a
 * console.
 */

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "errands.h"
#include "modules.h"

static HANDLE handle_for(int fd)
{
    return GetStdHandle(fd == STDOUT_FILENO ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

static uintptr_t WIN64_ABI write_to_handle(int fd, const char *data, size_t size)
{
    DWORD written;

    return WriteFile(handle_for(fd), data, min(size, MAXLONG), &written, NULL) ? written : 0;
}

/* Even a thread of Wine's may be in Wine's Unix side, where it cannot call Windows code. */
static ssize_t write_stream(void *fd, const char *data, size_t size)
{
    struct errand errand = {(void *)write_to_handle, {(uintptr_t)fd, (uintptr_t)data, size}};
    ssize_t written = errands_are_run() ? (ssize_t)errand_run(&errand) : 0;

    if (!written) written = write((int)(intptr_t)fd, data, size);
    return max(written, 0);
}

static bool leads_elsewhere(HANDLE handle, int fd)
{
    DWORD type = GetFileType(handle);
    struct stat ours, theirs;
    bool is_same;
    int their_fd;

    if (type == FILE_TYPE_UNKNOWN || (type == FILE_TYPE_CHAR && isatty(fd))) return false;
    if (wine_server_handle_to_fd(handle, 0, &their_fd, NULL)) return true;
    is_same =
        !fstat(fd, &ours) && !fstat(their_fd, &theirs) && ours.st_dev == theirs.st_dev && ours.st_ino == theirs.st_ino;
    close(their_fd);
    return !is_same;
}

static void follow_handle(FILE **stream, int fd)
{
    FILE *replacement;

    if (!leads_elsewhere(handle_for(fd), fd) || !errands_start()) return;
    if (!(replacement = fopencookie((void *)(intptr_t)fd, "w", (cookie_io_functions_t){.write = write_stream}))) return;
    setbuf(replacement, NULL);
    fflush(*stream);
    *stream = replacement;
}

void platform_share_output(void)
{
    DWORD last_error = GetLastError();

    if (!is_first_in_process("shares the output")) return;
    follow_handle(&stdout, STDOUT_FILENO);
    follow_handle(&stderr, STDERR_FILENO);
    SetLastError(last_error);
}
