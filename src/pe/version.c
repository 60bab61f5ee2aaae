/*
 * The version resource of a PE image.
 */

#include "version.h"

#include <uchar.h>

#define VERSION_TYPE 16
#define ANY_NAME 0
#define DIRECTORY_SIZE 16
#define ENTRY_SIZE 8
#define IS_DIRECTORY 0x80000000
#define FIXED_INFO_OFFSET 40
#define FIXED_INFO_SIGNATURE 0xfeef04bd
#define BUILD_NUMBER_OFFSET (FIXED_INFO_OFFSET + 12)

/* Returns the address of what the first entry of that name leads to, or 0. */
static uint64_t follow(const struct pe_image *image, uint64_t directory, uint32_t name)
{
    const uint8_t *header = directory ? pe_at(image, directory, DIRECTORY_SIZE) : NULL, *entry;
    uint64_t count = header ? pe_read(header + 12, 2) + pe_read(header + 14, 2) : 0;

    for (uint64_t i = 0; i < count && (entry = pe_at(image, directory + DIRECTORY_SIZE + i * ENTRY_SIZE, ENTRY_SIZE));
         i++)
        if (name == ANY_NAME || pe_read(entry, 4) == name)
            return image->resources + (pe_read(entry + 4, 4) & ~IS_DIRECTORY);
    return 0;
}

/* The tree's levels are the type, the name and the language. */
static struct pe_span find_version(const struct pe_image *image)
{
    uint64_t leaf = follow(image, follow(image, follow(image, image->resources, VERSION_TYPE), ANY_NAME), ANY_NAME);
    const uint8_t *place = leaf ? pe_at(image, leaf, ENTRY_SIZE) : NULL;
    struct pe_span span = place ? pe_from(image, pe_read(place, 4)) : (struct pe_span){0};

    if (place && span.size > pe_read(place + 4, 4)) span.size = pe_read(place + 4, 4);
    return span;
}

bool pe_is_nvidias(const struct pe_image *image)
{
    /* The second zero pads the key. */
    static const char16_t company[] = u"CompanyName\0\0NVIDIA Corporation";
    struct pe_span version = find_version(image);

    return version.size && memmem(version.bytes, version.size, company, sizeof(company));
}

unsigned int pe_build_number(const struct pe_image *image)
{
    struct pe_span version = find_version(image);

    if (version.size < BUILD_NUMBER_OFFSET + 2 || pe_read(version.bytes + FIXED_INFO_OFFSET, 4) != FIXED_INFO_SIGNATURE)
        return 0;
    return pe_read(version.bytes + BUILD_NUMBER_OFFSET, 2);
}
