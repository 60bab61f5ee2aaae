/*
 * Described values as text.
 */

#pragma once

#include "describe.h"
#include "text.h"

long long read_integer(const struct type *type, const void *value);

/* Can as much of these elements be read as format_array would read? */
bool format_can_read(const struct type *type, const void *elements, size_t count);

void format_value(struct text *text, const struct type *type, const void *value);
void format_array(struct text *text, const struct type *type, const void *elements, size_t count);
