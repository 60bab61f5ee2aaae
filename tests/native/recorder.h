/*
 * What the generated stand-ins for the native libraries call.
 */

#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A list of these ends with one of size 0. */
struct bytes
{
    const void *address;
    size_t size;
    bool is_text;
};

/* clang-format off */
#define BYTES(argument) {&(argument), sizeof(argument)}
#define TEXT(argument) {&(argument), sizeof(argument), true}
/* clang-format on */

#pragma GCC visibility push(hidden)
int record_status(const char *name, const struct bytes *arguments);
void record_value(const char *name, const struct bytes *arguments, void *result, size_t size);

int setting(const char *name, int otherwise);
void fire_callbacks(const char *name, const struct bytes *arguments);
#pragma GCC visibility pop
