/*
 * The WINECUFFT_ settings.
 */

#pragma once

#include <stdbool.h>
#include <stdlib.h>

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
    bool has_repeatable_cpu; /* WINECUFFT_CPU_PLANNER=estimate */
    size_t plan_cache_bytes;
};

extern struct settings settings;

#define MAX_CACHE_MIB 1048576
#define CACHE_SIZE_ADVICE "is not accepted; set it to a whole number of MiB, from 0 to 1048576"

/* The value of WINECUFFT_PLAN_CACHE, or -1. */
static inline long parse_cache_size(const char *value)
{
    char *end;
    long size = strtol(value, &end, 10);

    return end > value && !*end && size >= 0 && size <= MAX_CACHE_MIB ? size : -1;
}

/* Reads the settings and starts the log. If they leave the backend in doubt, says why and returns false. */
bool settings_load(struct text *problem);
