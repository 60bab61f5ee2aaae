/*
 * Reads a 64-bit PE image, in a file or loaded. Nothing in it is trusted: all access goes through pe_from.
 */

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define PE_MAX_SECTIONS 96

/* Bytes that may be read, and their address relative to the image's base. An empty one has no bytes. */
struct pe_span
{
    const uint8_t *bytes;
    uint32_t rva, size;
};

struct pe_section
{
    struct pe_span span;
    bool is_code;
    bool is_device_code, is_relocatable_device_code;
};

struct pe_image
{
    uint64_t base; /* what the pointers in its data count from */
    uint32_t imports, delayed_imports, resources, functions, functions_size;
    bool is_cut_short; /* a section lies past the end, and is left out */
    unsigned int section_count;
    struct pe_section sections[PE_MAX_SECTIONS];
};

enum pe_machine
{
    PE_NO_HEADER,
    PE_X86_64,
    PE_32_BIT,
    PE_OTHER_PROCESSOR,
};

enum pe_machine pe_machine_of(const void *bytes, size_t size);

/* These return false unless it is an image for x86-64. */
bool pe_open_file(struct pe_image *image, const void *bytes, size_t size);
bool pe_open_loaded(struct pe_image *image, const void *base, size_t size);

/* From an address to the end of its section. */
struct pe_span pe_from(const struct pe_image *image, uint64_t rva);

/* These return NULL for what does not lie wholly in one section. */
const uint8_t *pe_at(const struct pe_image *image, uint64_t rva, size_t size);
const char *pe_string(const struct pe_image *image, uint64_t rva, size_t max_length);

static inline bool pe_span_holds(struct pe_span span, uint64_t rva)
{
    return rva - span.rva < span.size;
}

/* Nothing in an image has to be aligned. */
static inline uint64_t pe_read(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;

    memcpy(&value, bytes, size);
    return value;
}
