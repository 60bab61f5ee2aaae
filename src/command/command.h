/*
 * The wine-cufft command.
 */

#pragma once

#include <stddef.h>

#include "text.h"

#define EXIT_USAGE 2

/* Each gets its own name as argv[0], and returns the exit status. */
int command_report(int argc, char **argv);
int command_repro(int argc, char **argv);

int usage_error(const char *format, ...) PRINTF_LIKE(1);

/* Zeroed. Without memory, it ends the command. */
void *allocate(size_t size);

/* Finds the entry of a tsearch tree that equals the key, and otherwise adds a copy of the key. */
void *find_or_add(void **root, const void *key, size_t size, int (*compare)(const void *, const void *));
