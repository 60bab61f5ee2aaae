/*
 * The command's strings, lists and sets. Without memory, these end the command.
 */

#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "failure.h"

/* Zeroed. */
void *allocate(size_t size);

/* The same, but nobody frees these: they last as long as the command. */
void *allocate_for_good(size_t size);
char *formatted(const char *format, ...) PRINTF_LIKE(1);

/* Finds the entry of a tsearch tree that equals the key, and otherwise adds a copy of the key. */
void *find_or_add(void **root, const void *key, size_t size, int (*compare)(const void *, const void *));

struct strings
{
    size_t count;
    const char **items; /* ends with NULL, unless there are none */
};

void strings_add(struct strings *strings, const char *string);
void strings_add_once(struct strings *strings, const char *string);
bool strings_hold(const struct strings *strings, const char *string);

/* For more strings than strings_hold is good for. The list has them in the order in which they came. */
struct string_set
{
    struct strings list;
    void *tree;
};

/* It keeps a copy, and returns whether the string is new. */
bool set_add(struct string_set *set, const char *string);
bool set_holds(const struct string_set *set, const char *string);
