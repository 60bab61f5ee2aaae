/*
 * Wine cannot map a section of a DLL that does not begin at a page of its file, so it reads that into new memory. Those
 * of CUDA programs hold tens of megabytes, and most of the time goes to their page faults. Huge pages spare those.
 */

#include "preload.h"

#include <sys/mman.h>
#include <unistd.h>

#include "core/platform.h"

static ssize_t read_into_huge_pages(int fd, void *buffer, size_t size, off_t offset)
{
    bool is_section = !((uintptr_t)buffer % SMALL_PAGE) && offset % SMALL_PAGE;

    if (is_section && size >= 2 * HUGE_PAGE) madvise(buffer, size / SMALL_PAGE * SMALL_PAGE, MADV_HUGEPAGE);
    return pread(fd, buffer, size, offset);
}

/* Wine has read the program with it. */
void speed_up_large_dlls(void)
{
    replace_linux_call((void *)pread, (void *)read_into_huge_pages);
}
