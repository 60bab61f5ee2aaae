/*
 * Reads a 64-bit PE image, in a file or loaded.
 */

#include "image.h"

#define DOS_HEADER_SIZE 64
#define MACHINE_AMD64 0x8664
#define MACHINE_I386 0x14c
#define DELAYED_IMPORTS_INDEX 13
#define MAGIC_64_BIT 0x20b
#define SECTION_IS_CODE 0x20000000
#define SECTION_IS_READABLE 0x40000000

struct directory
{
    uint32_t rva, size;
};

struct headers
{
    char signature[4];
    uint16_t machine, section_count;
    uint8_t unused_1[12];
    uint16_t optional_size, characteristics;
    uint16_t magic; /* the optional header starts here */
    uint8_t unused_2[22];
    uint64_t base;
    uint8_t unused_3[76];
    uint32_t directory_count;
    struct directory exports, imports, resources, functions, unused_4[9], delayed_imports;
};

struct section_header
{
    char name[8];
    uint32_t size, rva, file_size, file_offset;
    uint8_t unused[12];
    uint32_t characteristics;
};

static void add_section(struct pe_image *image, struct section_header header, struct pe_span whole, bool is_loaded)
{
    uint32_t offset = is_loaded ? header.rva : header.file_offset, size = header.size ?: header.file_size;

    if (!is_loaded && size > header.file_size) size = header.file_size;
    /* The loader leaves other sections without access. */
    if (!(header.characteristics & SECTION_IS_READABLE)) return;
    if (offset > whole.size || size > whole.size - offset || size > UINT32_MAX - header.rva)
        image->is_cut_short = true;
    else
        image->sections[image->section_count++] =
            (struct pe_section){{whole.bytes + offset, header.rva, size},
                                header.characteristics & SECTION_IS_CODE,
                                !memcmp(header.name, ".nv_fatb", sizeof(header.name)),
                                !memcmp(header.name, "__nv_rel", sizeof(header.name))};
}

static uint64_t offset_of_headers(const uint8_t *bytes)
{
    return pe_read(bytes + DOS_HEADER_SIZE - 4, 4);
}

enum pe_machine pe_machine_of(const void *bytes, size_t size)
{
    const uint8_t *headers;
    uint64_t machine;

    if (size < DOS_HEADER_SIZE || memcmp(bytes, "MZ", 2) != 0) return PE_NO_HEADER;
    if (offset_of_headers(bytes) + sizeof(struct headers) > size) return PE_NO_HEADER;
    headers = (const uint8_t *)bytes + offset_of_headers(bytes);
    if (memcmp(headers, "PE\0", 4) != 0) return PE_NO_HEADER;
    machine = pe_read(headers + offsetof(struct headers, machine), 2);
    return machine == MACHINE_AMD64 ? PE_X86_64 : machine == MACHINE_I386 ? PE_32_BIT : PE_OTHER_PROCESSOR;
}

static bool open_image(struct pe_image *image, const uint8_t *bytes, size_t size, bool is_loaded)
{
    struct pe_span whole = {bytes, 0, size < UINT32_MAX ? size : UINT32_MAX};
    struct section_header section;
    struct headers headers;
    uint64_t offset;

    if (pe_machine_of(bytes, size) != PE_X86_64) return false;
    offset = offset_of_headers(bytes);
    memcpy(&headers, bytes + offset, sizeof(headers));
    if (headers.magic != MAGIC_64_BIT) return false;
    offset += offsetof(struct headers, magic) + headers.optional_size;
    if (headers.directory_count < 4 || headers.section_count > PE_MAX_SECTIONS ||
        offset + headers.section_count * sizeof(section) > size)
        return false;

    image->base = is_loaded ? (uintptr_t)bytes : headers.base;
    image->imports = headers.imports.rva;
    image->delayed_imports = headers.directory_count > DELAYED_IMPORTS_INDEX ? headers.delayed_imports.rva : 0;
    image->resources = headers.resources.rva;
    image->functions = headers.functions.rva;
    image->functions_size = headers.functions.size;
    image->section_count = 0;
    image->is_cut_short = false;
    for (unsigned int i = 0; i < headers.section_count; i++)
    {
        memcpy(&section, bytes + offset + i * sizeof(section), sizeof(section));
        add_section(image, section, whole, is_loaded);
    }
    return true;
}

bool pe_open_file(struct pe_image *image, const void *bytes, size_t size)
{
    return open_image(image, bytes, size, false);
}

bool pe_open_loaded(struct pe_image *image, const void *base, size_t size)
{
    return open_image(image, base, size, true);
}

struct pe_span pe_from(const struct pe_image *image, uint64_t rva)
{
    for (unsigned int i = 0; i < image->section_count; i++)
    {
        struct pe_span span = image->sections[i].span;

        if (pe_span_holds(span, rva))
            return (struct pe_span){span.bytes + (rva - span.rva), rva, span.size - (rva - span.rva)};
    }
    return (struct pe_span){0};
}

const uint8_t *pe_at(const struct pe_image *image, uint64_t rva, size_t size)
{
    struct pe_span span = pe_from(image, rva);

    return size <= span.size ? span.bytes : NULL;
}

const char *pe_string(const struct pe_image *image, uint64_t rva, size_t max_length)
{
    struct pe_span span = pe_from(image, rva);
    size_t size = span.size <= max_length ? span.size : max_length + 1;

    return size && memchr(span.bytes, 0, size) ? (const char *)span.bytes : NULL;
}
