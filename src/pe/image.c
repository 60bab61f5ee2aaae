/*
 * Reads a 64-bit PE image, in a file or loaded.
 */

#include "image.h"

#include <strings.h>

#define DOS_HEADER_SIZE 64
#define MACHINE_AMD64 0x8664
#define MAGIC_64_BIT 0x20b
#define SECTION_IS_CODE 0x20000000
#define SECTION_IS_READABLE 0x40000000
#define BY_ORDINAL (1ull << 63)
#define HINT_SIZE 2
#define MAX_NAME_LENGTH 4096
#define MAX_IMPORTS_READ 65536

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
    struct directory exports, imports, resources, functions;
};

struct section_header
{
    char name[8];
    uint32_t size, rva, file_size, file_offset;
    uint8_t unused[12];
    uint32_t characteristics;
};

struct import_header
{
    uint32_t names, unused[2], dll_name, slots;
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
            (struct pe_section){{whole.bytes + offset, header.rva, size}, header.characteristics & SECTION_IS_CODE};
}

static bool open_image(struct pe_image *image, const uint8_t *bytes, size_t size, bool is_loaded)
{
    struct pe_span whole = {bytes, 0, size < UINT32_MAX ? size : UINT32_MAX};
    struct section_header section;
    struct headers headers;
    uint64_t offset;

    if (size < DOS_HEADER_SIZE || memcmp(bytes, "MZ", 2) != 0) return false;
    offset = pe_read(bytes + DOS_HEADER_SIZE - 4, 4);
    if (offset + sizeof(headers) > size) return false;
    memcpy(&headers, bytes + offset, sizeof(headers));
    if (memcmp(headers.signature, "PE\0", 4) != 0 || headers.machine != MACHINE_AMD64 || headers.magic != MAGIC_64_BIT)
        return false;
    offset += offsetof(struct headers, magic) + headers.optional_size;
    if (headers.directory_count < 4 || headers.section_count > PE_MAX_SECTIONS ||
        offset + headers.section_count * sizeof(section) > size)
        return false;

    image->base = is_loaded ? (uintptr_t)bytes : headers.base;
    image->imports = headers.imports.rva;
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

static uint32_t find_slot(const struct pe_image *image, struct import_header dll, const char *function, int *budget)
{
    struct pe_span names = pe_from(image, dll.names);
    size_t size = strlen(function) + 1;

    for (uint32_t offset = 0; names.size - offset >= sizeof(uint64_t) && --*budget > 0; offset += sizeof(uint64_t))
    {
        uint64_t entry = pe_read(names.bytes + offset, sizeof(entry));
        const uint8_t *name = entry & BY_ORDINAL ? NULL : pe_at(image, entry + HINT_SIZE, size);

        if (!entry) break;
        if (name && !memcmp(name, function, size)) return dll.slots + offset;
    }
    return 0;
}

uint32_t pe_find_import(const struct pe_image *image, const char *dll, const char *function)
{
    struct pe_span table = pe_from(image, image->imports);
    int budget = MAX_IMPORTS_READ;
    struct import_header header;
    uint32_t slot = 0;

    for (uint32_t offset = 0; !slot && table.size - offset >= sizeof(header) && --budget > 0; offset += sizeof(header))
    {
        const char *name;

        memcpy(&header, table.bytes + offset, sizeof(header));
        if (!(name = pe_string(image, header.dll_name, MAX_NAME_LENGTH))) break;
        if (!strncasecmp(name, dll, strlen(dll))) slot = find_slot(image, header, function, &budget);
    }
    return slot;
}
