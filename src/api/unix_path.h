/*
 * File names that the program hands to native code.
 */

#pragma once

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/platform.h"

/* The Unix name of a Windows file, until the end of the block. NULL stays NULL. */
#define AS_UNIX_PATH(path) store_unix_path((char[PATH_MAX]){0}, path)

/* A name that has no Unix form becomes one that the native library can neither open nor create. */
static inline char *store_unix_path(char buffer[PATH_MAX], const char *path)
{
    char *converted = path ? platform_program_path(path) : NULL;

    if (!converted || snprintf(buffer, PATH_MAX, "%s", converted) >= PATH_MAX)
        snprintf(buffer, PATH_MAX, "/dev/null/none");
    free(converted);
    return path ? buffer : NULL;
}
