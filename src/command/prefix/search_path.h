/*
 * Where Wine looks for a program's DLLs.
 */

#pragma once

#include "command/base/memory.h"

/* Of a Unix path, or a Windows path in any letter case; NULL if there is no such file. */
const char *unix_path(const char *name);

/* The Unix file of a program named as Wine would take it; or NULL. */
const char *find_program_file(const char *name);

/* The folders in their order, as Unix paths. The program may be NULL. */
struct strings dll_search_path(const char *program);

/* The first file of this name; or NULL. */
const char *search_dll(const struct strings *folders, const char *name);
