/*
 * Finds NVIDIA's CUDA runtime in an image that has linked it statically. docs/hacking.md gives the method.
 */

#pragma once

#include "image.h"
#include "core/text.h"

/* Each public function has room for a jump of this size at its start. */
#define RUNTIME_JUMP_SIZE 14

struct public_function
{
    const char *name; /* it may lie in the image */
    uint32_t rva;
};

struct linked_runtime
{
    int release;
    char dll[32]; /* the name of the DLL of its generation */
    size_t count;
    struct public_function *functions; /* in one section, by address; for the caller to free */
    struct text doubt;                 /* unless this is empty, the list may be wrong or incomplete */
};

/* Returns false, with nothing to free, if the image has no runtime. */
bool pe_find_runtime(const struct pe_image *image, struct linked_runtime *runtime);
