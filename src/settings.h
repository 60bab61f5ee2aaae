/*
 * The WINECUFFT_ settings.
 */

#pragma once

#include <stdbool.h>

#include "text.h"

enum backend
{
    BACKEND_CUDA,
    BACKEND_CPU,
};

struct settings
{
    enum backend backend;
    bool check;
    char **library_folders; /* ends with NULL */
};

extern struct settings settings;

/* Reads the settings and starts the log. If they leave the backend in doubt, says why and returns false. */
bool settings_load(struct text *problem);
