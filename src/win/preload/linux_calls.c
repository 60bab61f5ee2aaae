/*
 * Replaces a function of the C library for Wine's Linux side alone, in the slot through which ntdll.so calls it.
 */

#include "preload.h"

#include <link.h>
#include <string.h>
#include <sys/mman.h>

#include "core/platform.h"

struct replacement
{
    void *original, *ours;
};

static const Elf64_Phdr *segment_at(const struct dl_phdr_info *library, Elf64_Word type, uintptr_t address)
{
    for (const Elf64_Phdr *segment = library->dlpi_phdr; segment < library->dlpi_phdr + library->dlpi_phnum; segment++)
        if (segment->p_type == type && address - library->dlpi_addr - segment->p_vaddr < segment->p_memsz)
            return segment;
    return NULL;
}

/* Linux protects only the whole pages of what is to be read-only after relocation. */
static void replace_slot(const struct dl_phdr_info *library, void **slot, void *ours)
{
    char *page = (char *)slot - (uintptr_t)slot % SMALL_PAGE;
    bool is_protected = segment_at(library, PT_GNU_RELRO, (uintptr_t)page + SMALL_PAGE - 1);

    if (is_protected && mprotect(page, SMALL_PAGE, PROT_READ | PROT_WRITE)) return;
    *slot = ours;
    if (is_protected) mprotect(page, SMALL_PAGE, PROT_READ);
}

static int step_into_ntdll(struct dl_phdr_info *library, size_t size, void *data)
{
    const struct replacement *replacement = data;

    if (strcmp(basename(library->dlpi_name), "ntdll.so") != 0) return false;
    for (const Elf64_Phdr *segment = library->dlpi_phdr; segment < library->dlpi_phdr + library->dlpi_phnum; segment++)
    {
        void **slots = (void **)(library->dlpi_addr + segment->p_vaddr / sizeof(void *) * sizeof(void *));

        if (segment->p_type != PT_LOAD || !(segment->p_flags & PF_W)) continue;
        for (size_t i = 0; i < segment->p_filesz / sizeof(void *); i++)
            if (slots[i] == replacement->original) replace_slot(library, &slots[i], replacement->ours);
    }
    return true;
}

void replace_linux_call(void *original, void *ours)
{
    dl_iterate_phdr(step_into_ntdll, &(struct replacement){original, ours});
}
