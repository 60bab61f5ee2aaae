/*
 * Every API and DLL name, for the command. tools/make_dlls fills this in from spec/.
 */

#pragma once

#include "core/description.h"

struct catalog_export
{
    const char *name;
    struct releases releases;
    bool is_refused;
    unsigned int does;
};

struct catalog_api
{
    const char *name, *title, *remedy, *probe;
    bool is_on_cpu;
    const struct generation *generations; /* newest first */
    unsigned int generation_count;
    const struct catalog_export *exports;
    unsigned int export_count;
};

struct catalog_dll
{
    const char *name; /* with ".dll" */
    struct releases releases;
    const struct catalog_api *api;
};

/* Each ends with an entry that has no name. */
extern const struct catalog_api catalog_apis[];
extern const struct catalog_dll catalog_dlls[];
