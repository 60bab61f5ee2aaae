/*
 * The device code that nvcc has put into a PE image: a fat binary for each source file, with an entry for each GPU.
 */

#pragma once

#include "image.h"

struct device_code
{
    bool is_ptx;
    bool is_exact;       /* for that very GPU, as sm_90a is */
    uint16_t capability; /* as 75 for 7.5 */
    int release;         /* of the compiler, or 0; for PTX, also the first whose driver compiles it */
};

/* These take the first one off the front of a section, and of a fat binary. They return false at the end. */
bool pe_next_fat_binary(struct pe_span *section, struct pe_span *fat_binary);
bool pe_next_device_code(struct pe_span *fat_binary, struct device_code *code);

/* The same for a fat binary among other data. It looks at most this far, and always moves on. */
bool pe_seek_fat_binary(struct pe_span *data, uint32_t reach, struct pe_span *fat_binary);

/* The newest release that has made any of an image's device code, or 0. */
int pe_compiler_release(const struct pe_image *image);

/* On a GPU and a driver for this release: as it is, or after compiling if it is PTX. */
bool device_code_runs(const struct device_code *code, int capability, int release);
