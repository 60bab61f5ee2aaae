/*
 * Starts Wine.
 */

#pragma once

#include "command/base/memory.h"

#define NO_WINE "there is no wine on the PATH; install Wine 8.0 or later, or name its program in WINE"

/* $WINE, or else the one on the PATH; or NULL. */
const char *wine_program(void);

/* The first number of its version, or 0. It has to be started for that. */
int wine_major_version(void);

/* May that Wine be started on the prefix? Any other than a launcher's own would update the launcher's prefix. */
bool wine_suits_prefix(void);

/* For the Wine that this process is about to become, whose program may be NULL. Without its preloader, as on Debian,
 * Wine does not start when Linux puts the heap on an address that Windows fixes. */
void keep_heap_out_of_the_way(const char *wine);

/* How Windows code names a Unix path, whichever drives the prefix has. */
const char *windows_path(const char *path);

/* How to name it on Wine's command line. Wine 11 crashes at a Unix path that lies on no drive. */
const char *program_for_wine(const char *prefix_path, const char *program);

/* Puts an item behind the others of a list in the environment. */
void append_to_variable(const char *name, char separator, const char *item);

struct wine_result
{
    int status;
    struct strings fields; /* the standard output, cut at each NUL */
    const char *complaint; /* the line of standard error that best says what went wrong */
    bool is_complaint_of_dlls;
};

/* Runs Wine, or our helper under it, with no input and a time limit. The arguments end with NULL. */
struct wine_result wine_call(const char *prefix_path, const char *const *arguments);
struct wine_result helper_call(const char *prefix_path, const char *const *arguments);
