/*
 * What a PE image imports.
 */

#pragma once

#include "image.h"

/* The address of the slot through which the image calls a function of a DLL whose name starts so; or 0. */
uint32_t pe_find_import(const struct pe_image *image, const char *dll, const char *function);

struct pe_import
{
    const char *dll;
    bool is_delayed;
    const char *function; /* NULL for one that is imported by its ordinal */
    uint16_t ordinal;
    uint32_t slot;
};

/* Visits each imported function, until the visitor returns false. Returns false if a table is broken. */
bool pe_visit_imports(const struct pe_image *image, bool (*visit)(const struct pe_import *, void *), void *context);
