/*
 * The device code that nvcc has put into a PE image.
 */

#include "device_code.h"

#include <elf.h>

#include "core/description.h"

#define FAT_BINARY_MAGIC 0xba55ed50
#define KIND_PTX 1
#define KIND_CUBIN 2
#define FOR_ONE_GPU 0x100000

struct fat_binary_header
{
    uint32_t magic;
    uint16_t version, size;
    uint64_t contents_size;
};

struct entry_header
{
    uint16_t kind, version;
    uint32_t size;
    uint64_t contents_size;
    uint32_t unused_1[2];
    uint16_t minor, major; /* of the PTX language */
    uint32_t capability, unused_2[2];
    uint64_t flags;
};

static struct pe_span take(struct pe_span *span, uint32_t size)
{
    struct pe_span front = {span->bytes, span->rva, size};

    *span = (struct pe_span){span->bytes + size, span->rva + size, span->size - size};
    return front;
}

bool pe_next_fat_binary(struct pe_span *section, struct pe_span *fat_binary)
{
    struct fat_binary_header header;

    /* The linker pads with zeros. */
    while (section->size >= sizeof(header) && !pe_read(section->bytes, sizeof(uint64_t)))
        take(section, sizeof(uint64_t));
    if (section->size < sizeof(header)) return false;
    memcpy(&header, section->bytes, sizeof(header));
    if (header.magic != FAT_BINARY_MAGIC || header.size != sizeof(header)) return false;
    take(section, sizeof(header));
    if (header.contents_size > section->size) return false;
    *fat_binary = take(section, header.contents_size);
    return true;
}

bool pe_seek_fat_binary(struct pe_span *data, uint32_t reach, struct pe_span *fat_binary)
{
    static const struct fat_binary_header start = {FAT_BINARY_MAGIC, 1, sizeof(start)};
    const size_t fixed_size = offsetof(struct fat_binary_header, contents_size);
    size_t searched = reach + fixed_size - 1 < data->size ? reach + fixed_size - 1 : data->size;
    const uint8_t *found = memmem(data->bytes, searched, &start, fixed_size);
    struct pe_span rest;

    if (!found)
    {
        take(data, searched < data->size ? reach : data->size);
        return false;
    }
    take(data, found - data->bytes);
    rest = *data;
    take(data, fixed_size);
    return pe_next_fat_binary(&rest, fat_binary);
}

/* PTX 7.0 came with CUDA 11.0, and they have gone in step since, but for a gap behind 12.5. */
static int release_of_ptx(int major, int minor)
{
    return RELEASE(major + 4, minor + (major == 8 && minor > 5));
}

/* A cubin of CUDA 11 or 12 has that as its ELF version, as 117 for 11.7. A compressed one does not show it. */
static int release_of_cubin(const uint8_t *bytes, size_t size)
{
    Elf64_Ehdr elf;

    if (size < sizeof(elf) || memcmp(bytes, ELFMAG, SELFMAG) != 0) return 0;
    memcpy(&elf, bytes, sizeof(elf));
    return elf.e_version > EV_CURRENT && elf.e_version < 130 ? RELEASE((int)elf.e_version / 10, (int)elf.e_version % 10)
                                                             : 0;
}

bool pe_next_device_code(struct pe_span *fat_binary, struct device_code *code)
{
    struct entry_header header;
    struct pe_span entry;

    do
    {
        if (fat_binary->size < sizeof(header)) return false;
        memcpy(&header, fat_binary->bytes, sizeof(header));
        if (header.size < sizeof(header) || header.size > fat_binary->size ||
            header.contents_size > fat_binary->size - header.size)
            return false;
        entry = take(fat_binary, header.size + header.contents_size);
    } while (header.kind != KIND_PTX && header.kind != KIND_CUBIN);

    *code = (struct device_code){header.kind == KIND_PTX, header.flags & FOR_ONE_GPU, (uint16_t)header.capability};
    code->release = code->is_ptx ? release_of_ptx(header.major, header.minor)
                                 : release_of_cubin(entry.bytes + header.size, header.contents_size);
    return true;
}

int pe_compiler_release(const struct pe_image *image)
{
    struct pe_span fat_binary;
    struct device_code code;
    int newest = 0;

    for (const struct pe_section *section = image->sections; section < image->sections + image->section_count;
         section++)
        for (struct pe_span rest = section->span; section->is_device_code && pe_next_fat_binary(&rest, &fat_binary);)
            while (pe_next_device_code(&fat_binary, &code))
                if (code.release > newest) newest = code.release;
    return newest;
}

bool device_code_runs(const struct device_code *code, int capability, int release)
{
    if (code->is_exact ? code->capability != capability : code->capability > capability) return false;
    return code->is_ptx ? code->release <= release : code->capability / 10 == capability / 10;
}
