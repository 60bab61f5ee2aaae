/*
 * Described values as JSON. The text may be cut like any other, so its user must see whether it is full.
 */

#pragma once

#include "core/description.h"
#include "core/text.h"

void json_string(struct text *text, const char *string);
void json_value(struct text *text, const struct type *type, const void *value);
void json_array(struct text *text, const struct type *type, const void *elements, size_t count);
