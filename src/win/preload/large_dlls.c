/*
 * Wine cannot map a section of a DLL that does not begin at a page of its file, so it reads that into new memory. Those
 * of CUDA programs hold tens of megabytes, and most of the time goes to their page faults. Huge pages spare those.
 */

#include "preload.h"

#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "core/platform.h"

static ssize_t read_into_huge_pages(int fd, void *buffer, size_t size, off_t offset)
{
    bool is_section = !((uintptr_t)buffer % SMALL_PAGE) && offset % SMALL_PAGE;

    if (is_section && size >= 2 * HUGE_PAGE) madvise(buffer, size / SMALL_PAGE * SMALL_PAGE, MADV_HUGEPAGE);
    return pread(fd, buffer, size, offset);
}

static const Elf64_Phdr *segment_at(const struct dl_phdr_info *library, Elf64_Word type, uintptr_t address)
{
    for (const Elf64_Phdr *segment = library->dlpi_phdr; segment < library->dlpi_phdr + library->dlpi_phnum; segment++)
        if (segment->p_type == type && address - library->dlpi_addr - segment->p_vaddr < segment->p_memsz)
            return segment;
    return NULL;
}

/* Linux protects only the whole pages of what is to be read-only after relocation. */
static void replace_slot(const struct dl_phdr_info *library, void **slot)
{
    char *page = (char *)slot - (uintptr_t)slot % SMALL_PAGE;
    bool is_protected = segment_at(library, PT_GNU_RELRO, (uintptr_t)page + SMALL_PAGE - 1);

    if (is_protected && mprotect(page, SMALL_PAGE, PROT_READ | PROT_WRITE)) return;
    *slot = (void *)read_into_huge_pages;
    if (is_protected) mprotect(page, SMALL_PAGE, PROT_READ);
}

/* Wine has read the program by now, so its slot for pread holds the function. */
static int step_into_ntdll(struct dl_phdr_info *library, size_t size, void *unused)
{
    if (strcmp(basename(library->dlpi_name), "ntdll.so") != 0) return false;
    for (const Elf64_Phdr *segment = library->dlpi_phdr; segment < library->dlpi_phdr + library->dlpi_phnum; segment++)
    {
        void **slots = (void **)(library->dlpi_addr + segment->p_vaddr / sizeof(void *) * sizeof(void *));

        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_W)) continue;
        for (size_t i = 0; i < segment->p_filesz / sizeof(void *); i++)
            if (slots[i] == (void *)pread) replace_slot(library, &slots[i]);
    }
    return true;
}

void speed_up_large_dlls(void)
{
    dl_iterate_phdr(step_into_ntdll, NULL);
}
