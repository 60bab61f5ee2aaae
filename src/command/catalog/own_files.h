/*
 * The files that came with this command.
 */

#pragma once

#include "catalog.h"
#include "win/names.h"

const char *our_folder(void);

/* The names of the starter and of the DLL that it loads. */
extern const char *const starter_files[2];

/* The file of this name that came with this command; NULL if the build left it out. */
const char *our_file(const char *name);

/* Without one, this ends the command. */
const char *our_starter(void);

const char *our_helper(void);

/* NULL if the build left it out. */
const char *our_demo(void);

/* One of these libraries' DLLs that the build has left out; or NULL. */
const struct catalog_dll *missing_from_build(optional_set chosen);
