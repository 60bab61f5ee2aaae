/*
 * What a pretended codec has received: a line in the file RECORDER_LOG, with a name and a struct's bytes.
 */

#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static inline void write_receipt(const char *name, const void *bytes, size_t size)
{
    const char *path = getenv("RECORDER_LOG");
    FILE *file = path ? fopen(path, "a") : NULL;
    char whole_line[16384];

    if (!file) return;
    setvbuf(file, whole_line, _IOFBF, sizeof(whole_line));
    fprintf(file, "%s ", name);
    for (size_t i = 0; i < size; i++)
        fprintf(file, "%02x", ((const unsigned char *)bytes)[i]);
    fputc('\n', file);
    fclose(file);
}

#define RECEIVED(object) write_receipt(__func__, &(object), sizeof(object))

static inline uint32_t digest(uint32_t hash, const void *bytes, size_t size)
{
    for (const unsigned char *byte = bytes; size--; byte++)
        hash = hash * 31 + *byte;
    return hash;
}
