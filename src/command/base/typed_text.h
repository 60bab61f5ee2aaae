/*
 * Text that people type to us.
 */

#pragma once

#include <stdbool.h>

#define LAST_CHARACTER 0x10ffff

bool is_utf8(const char *text);
bool is_windows_path(const char *path);

/* Without the spaces and quotes that copying leaves around a path. A Windows variable in it ends the command. */
const char *as_meant(const char *typed);
