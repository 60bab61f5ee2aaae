/*
 * All that the command knows of the libraries. tools/make_dlls fills the tables in from spec/.
 */

#pragma once

#include <getopt.h>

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
    const char *name, *title, *remedy;
    const char *folder; /* in which "run" serves it */
    enum role role;
    /* These may be NULL. docs/spec.md explains the lines of the same names. */
    const char *probe, *versions, *optional, *yields, *release, *copy;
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
    const char *builtin; /* its name on WINEDLLPATH, where Wine looks only for small letters */
};

struct wheel
{
    int release; /* of its set */
    const char *package, *version;
    int megabytes, megabytes_on_disk;
    /* These end with NULL. A file needs only those before it. */
    const char *const *files;
    const struct wheel *const *needs;
};

/* How a Windows DLL of NVIDIA's that we do not serve fares under Wine. */
enum standing
{
    STANDING_WORKS,    /* on our DLLs */
    STANDING_COMPILES, /* it is a compiler, and needs no GPU */
    STANDING_SUPPLIED, /* it is a part of the driver, and another project has a copy for Wine */
    STANDING_FAILS,
    STANDING_UNTRIED,
};

struct other_dll
{
    const char *pattern;
    const char *source; /* a wheel, or that project; may be empty */
    enum standing standing;
};

/* It loads one of those by a name that it puts together. */
struct python_package
{
    const char *pattern; /* for NAME-VERSION */
    const char *dll;
};

/* Each ends with an entry that has no name. */
extern const struct catalog_api catalog_apis[];
extern const struct catalog_dll catalog_dlls[];
extern const struct other_dll catalog_others[];
extern const struct python_package catalog_packages[];
/* The newest set first, and in a set, each behind those that it needs. */
extern const struct wheel catalog_wheels[];

/* By its file name, in any letter case; or NULL. */
const struct catalog_dll *dll_named(const char *name);

/* For a name that is none of ours; or NULL. */
const struct other_dll *other_named(const char *name);

/* The one name of the central library that serves all its generations. */
const struct catalog_dll *central_dll(void);

/* NULL if that DLL has none of the name. */
const struct catalog_export *export_named(const struct catalog_dll *dll, const char *name);

/* The library that has a function of this name; or NULL. */
const struct catalog_api *api_with_export(const char *name);

bool wheel_serves(const struct wheel *wheel, const struct catalog_api *api);
bool has_wheels(const struct catalog_api *api);

/* Some of the optional libraries, which are served only when their option is given. */
typedef unsigned int optional_set;

#define MOST_OPTIONAL 32

/* These are empty for a library that is not optional, and for a name or a value of getopt's that is no such option. */
optional_set optional_set_of(const struct catalog_api *api);
optional_set optional_set_named(const char *option);
optional_set optional_set_for_value(int value);

bool is_served_with(const struct catalog_api *api, optional_set chosen);

/* As " --mpi", for a command that we offer. */
const char *options_for(optional_set chosen);

/* Stores up to MOST_OPTIONAL entries for getopt. */
void add_optional_options(struct option *options);
