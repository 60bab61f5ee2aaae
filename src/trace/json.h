/*
 * Described values as JSON. The text may be cut like any other, so its user must see whether it is full.
 */

#pragma once

#include <stdio.h>

#include "core/description.h"
#include "core/text.h"

/* A program's strings and Unix paths have no known encoding, so each byte stands for itself, as in Latin-1. */
void json_write_string(FILE *stream, const char *string);
void json_utf8(struct text *text, const char *string);
void json_value(struct text *text, const struct type *type, const void *value);
void json_array(struct text *text, const struct type *type, const void *elements, size_t count);
