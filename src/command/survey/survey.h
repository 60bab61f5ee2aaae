/*
 * What a program and its DLLs, or all the modules in a folder, ask of CUDA.
 */

#pragma once

#include "command/catalog/catalog.h"
#include "module.h"

/* One CUDA DLL, with all that is asked of it. */
struct wanted_dll
{
    struct wanted_dll *next;
    const char *name;
    const struct catalog_dll *ours; /* or NULL */
    bool is_needed;                 /* more than named */
    struct string_set users, functions;
    const struct module *last_user;
};

/* Modules that ask for a library's functions by name, from a DLL that they load by hand. */
struct lookup
{
    struct lookup *next;
    const struct catalog_api *api;
    struct strings users;
};

struct survey
{
    const char *program; /* or NULL */
    const char *folder;  /* NULL unless all of it was read */
    struct module *modules;
    size_t module_count;
    struct wanted_dll *wanted;
    struct lookup *lookups;    /* of the libraries of which no DLL is needed */
    struct strings bundled;    /* the files with our DLLs' names in the folder, or beside the program */
    struct strings unreadable; /* as walk_files gives them */
    struct string_set missing; /* other DLLs that are imported and not there */
    bool lacks_dll_at_start;
    bool has_full_driver; /* another project's nvcuda.dll wins */
};

/* The Unix path of a program or a folder as it was typed; or NULL. */
const char *find_subject(const char *typed);

/* Python's interpreter stands for its environment. The result lasts until the next call. */
const struct survey *survey_of(const char *subject);

/* The file that the surveyed modules would get; or NULL. */
const char *survey_find_dll(const char *name);

/* Does one of our DLLs start before this module does, under plain Wine? */
bool follows_our_dll(const struct module *module);

const struct wanted_dll *needed_dll_of(const struct survey *survey, const struct catalog_api *api);
const struct lookup *lookup_of(const struct survey *survey, const struct catalog_api *api);
