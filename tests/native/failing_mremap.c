/*
 * Preloaded, it makes each move of pages to a given place fail as an older Linux may: after unmapping that place.
 */

#include <errno.h>
#include <stdarg.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

void *mremap(void *start, size_t size, size_t new_size, int flags, ...)
{
    va_list rest;

    if (!(flags & MREMAP_FIXED)) return (void *)syscall(SYS_mremap, start, size, new_size, flags, NULL);
    va_start(rest, flags);
    munmap(va_arg(rest, void *), new_size);
    va_end(rest);
    errno = EFAULT;
    return MAP_FAILED;
}
