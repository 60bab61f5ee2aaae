/*
 * Described values as text.
 */

#pragma once

#include "core/description.h"
#include "core/text.h"

#define FORMAT_MAX_ELEMENTS 8
#define FORMAT_MAX_CHARACTERS 160

long long read_integer(const struct type *type, const void *value);
const void *read_pointer(const void *value);

/* Copies the start of a string of at most this size. Returns false if it cannot be read. */
bool read_string(char copy[FORMAT_MAX_CHARACTERS + 1], const char *string, size_t size);

/* Can as much of these elements be read as format_array would read? */
bool format_can_read(const struct type *type, const void *elements, size_t count);

void format_value(struct text *text, const struct type *type, const void *value);
void format_array(struct text *text, const struct type *type, const void *elements, size_t count);
