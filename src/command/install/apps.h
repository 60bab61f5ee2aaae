/*
 * The programs' folders that install, uninstall and status work on.
 */

#pragma once

#include "command/base/memory.h"
#include "command/catalog/catalog.h"

struct bundle
{
    struct strings dlls;       /* the paths that have one of our DLLs' names, or had it before they were swapped */
    struct strings unreadable; /* as walk_files gives them */
};

struct strings find_dlls_in(const char *folder);
struct bundle find_dlls_below(const char *folder);

struct install_options
{
    const char *prefix;
    struct strings apps; /* folders, without links if they exist */
    optional_set chosen;
};

enum install_options_taken
{
    TAKES_PREFIX,
    TAKES_APPS_TOO,
    TAKES_LIBRARIES_TOO,
};

/* It also finds the prefix, through which a Windows path leads. */
struct install_options read_install_options(int argc, char **argv, enum install_options_taken taken);
