/*
 * Our DLLs, and the other files that go by their names.
 */

#pragma once

#include "catalog.h"
#include "files.h"
#include "win/names.h"

/* The folder that came with this command. */
const char *our_folder(void);

/* By its file name, in any letter case; or NULL. */
const struct catalog_dll *dll_named(const char *name);

/* NULL if that DLL has none of the name. */
const struct catalog_export *export_named(const struct catalog_dll *dll, const char *name);

/* The names of the launcher and of the DLL that it loads. */
extern const char *const launcher_files[2];

/* The file of this name that came with this command; NULL if the build left it out. */
const char *our_file(const char *name);

/* Without one, this ends the command. */
const char *our_launcher(void);

bool is_driver(const struct catalog_api *api);
bool is_mpi(const struct catalog_api *api);

enum maker
{
    MAKER_NONE, /* there is no such file */
    MAKER_US,
    MAKER_PLACEHOLDER, /* it only fills the name, as Proton's nvcuda.dll does */
    MAKER_WINE,        /* another project's DLL for Wine */
    MAKER_WINDOWS,
    MAKER_WINDOWS_DRIVER, /* NVIDIA's own nvcuda.dll, which needs the Windows kernel */
    MAKER_OTHER_MACHINE,  /* 32-bit, or for another processor: Wine passes it over for a 64-bit program */
    MAKER_UNKNOWN,        /* it is no DLL, or cannot be read */
};

enum maker maker_of(const char *path);
bool is_winelib(const char *path);
const char *describe_maker(enum maker maker);

/* Is this an nvcuda.dll of another project's, which we leave alone? */
bool is_foreign_driver(const char *path);
