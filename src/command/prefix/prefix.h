/*
 * The Wine prefix that the command works on.
 */

#pragma once

#include "command/base/files.h"

struct prefix
{
    const char *path;     /* absolute, without links */
    const char *system32; /* below that path */
    const char *launcher; /* that owns it and brings its own Wine, or NULL */
    const char *problem;  /* if this is no prefix that we can use: why, and the remedy */
    bool is_default;      /* a command with no --prefix and no WINEPREFIX finds it */
    bool replaces_driver; /* its launcher puts back its own nvcuda.dll at every start */
    bool can_be_created;  /* by starting Wine */
};

extern struct prefix prefix;

/* Takes the value of --prefix, or NULL. */
void prefix_find(const char *given);

/* The same, but a problem ends the command. */
void prefix_require(const char *given);

/* The same, but a missing prefix is created, as Wine would. */
void prefix_require_or_create(const char *given);

/* Waits for other wine-cufft commands that change it. */
void prefix_lock(void);

/* Does a Wine server have this prefix open? The second gives it a few seconds to go. */
bool prefix_is_running(const char *path);
bool prefix_wait_until_idle(const char *path);

/* Are Wine's services running in it? A server may run without them. */
bool prefix_has_services(void);

/* The start of a command of ours that works on this prefix, to be pasted. */
const char *command_for_prefix(const char *subcommand);
