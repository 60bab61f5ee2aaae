/*
 * Puts our DLL in a file's place, and the file back. Each step is one rename, and the files alone tell how far an
 * earlier try got, so either can be repeated after any interruption.
 */

#pragma once

#include "record.h"

#define ORIGINAL_SUFFIX ".before-wine-cufft"

const char *original_of(const char *path);

void swap_in(const struct recorded_file *file, const char *source);

enum swapped_out
{
    SWAP_UNTOUCHED,
    SWAP_REMOVED,
    SWAP_RESTORED,
};

enum swapped_out swap_out(const struct recorded_file *file);

/* The paths that have one of our DLLs' names, or had it before they were swapped. */
struct strings find_dlls_in(const char *folder);
struct strings find_dlls_below(const char *folder);

struct swap_options
{
    const char *prefix;
    struct strings apps; /* folders, without links if they exist */
    bool wants_mpi;
};

/* The command line of install, uninstall and status. */
struct swap_options read_swap_options(int argc, char **argv);
