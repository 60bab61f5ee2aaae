/*
 * What install did to a prefix. It is stored there before anything is changed; docs/formats.md gives the format.
 */

#pragma once

#include "command/base/memory.h"
#include "command/catalog/catalog.h"

struct recorded_file
{
    struct recorded_file *next;
    const char *path;
    const char *app;        /* the program's folder that it is in, or NULL for the prefix's own */
    struct strings digests; /* what we put there; during an upgrade, the old and the new */
};

struct record
{
    const char *version; /* NULL if nothing is installed */
    bool is_finished;
    bool is_for_prefix;  /* and not only for its programs */
    struct strings apps; /* the programs' folders, whether they bundle DLLs or not */
    struct recorded_file *files;
    struct strings override_names, override_values; /* as they were before */
};

extern struct record record;

void record_load(void);
void record_save(void);
void record_remove(void);

struct recorded_file *record_find(const char *path);
struct recorded_file *record_add(const char *path, const char *app);

bool is_dll_in_system32(const struct recorded_file *file);

/* Is the file still what we put there? */
bool is_as_recorded(const struct recorded_file *file);

/* Has an update of the program removed it? While an install is unfinished, we may have. */
bool is_dropped(const struct recorded_file *file);

/* The optional libraries that have been installed. */
optional_set record_optionals(void);
