/*
 * Which major release of CUDA a native library is from. The version of its PTX tells that.
 */

#include "library_release.h"

#include <elf.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "pe/device_code.h"

#define DEVICE_CODE_SECTION ".nv_fatbin"

/* NVIDIA's libraries have PTX in the first or the second. All of them would take long to read. */
#define FAT_BINARIES_READ 4

/* Empty unless the section lies wholly in the file. */
static struct pe_span contents_of(struct pe_span file, const Elf64_Shdr *section)
{
    if (section->sh_offset > file.size || section->sh_size > file.size - section->sh_offset) return (struct pe_span){0};
    return (struct pe_span){.bytes = file.bytes + section->sh_offset, .size = section->sh_size};
}

static struct pe_span device_code_in(struct pe_span file)
{
    const Elf64_Ehdr *elf = (const Elf64_Ehdr *)file.bytes;
    const Elf64_Shdr *sections;
    struct pe_span names;

    if (file.size < sizeof(*elf) || elf->e_shoff > file.size || elf->e_shoff % _Alignof(Elf64_Shdr) ||
        elf->e_shnum > (file.size - elf->e_shoff) / sizeof(*sections) || elf->e_shstrndx >= elf->e_shnum)
        return (struct pe_span){0};
    sections = (const Elf64_Shdr *)(file.bytes + elf->e_shoff);
    names = contents_of(file, &sections[elf->e_shstrndx]);
    for (const Elf64_Shdr *section = sections; names.bytes && section < sections + elf->e_shnum; section++)
        if (section->sh_name + sizeof(DEVICE_CODE_SECTION) <= names.size &&
            !memcmp(names.bytes + section->sh_name, DEVICE_CODE_SECTION, sizeof(DEVICE_CODE_SECTION)))
            return contents_of(file, section);
    return (struct pe_span){0};
}

static int release_of_first_ptx(struct pe_span section)
{
    struct pe_span fat_binary;
    struct device_code code;

    for (int i = 0; i < FAT_BINARIES_READ && pe_next_fat_binary(&section, &fat_binary); i++)
        while (pe_next_device_code(&fat_binary, &code))
            if (code.is_ptx) return code.release;
    return 0;
}

int library_major_release(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC), release;
    struct stat status;
    void *bytes;

    if (fd < 0) return 0;
    bytes = fstat(fd, &status) ? MAP_FAILED : mmap(NULL, status.st_size, PROT_READ, MAP_PRIVATE, fd, 0);
    close(fd);
    if (bytes == MAP_FAILED) return 0;
    release = release_of_first_ptx(device_code_in((struct pe_span){.bytes = bytes, .size = status.st_size}));
    munmap(bytes, status.st_size);
    return RELEASE(RELEASE_MAJOR(release), 0);
}

int library_first_release(const char *path, const struct generation *generation)
{
    int release = library_major_release(path);

    return releases_include(generation->releases, release) ? release : generation->releases.first;
}
