/*
 * Reads the settings in the program's process, from its environment and its prefix.
 */

#pragma once

#include "log.h"
#include "settings.h"

/* Fills "settings" in, starts the log, and logs what is wrong. A wrong vital setting is left to the caller to report:
 * it is added to the problem, and the result is false. */
bool environment_load(const char *channel, struct text *problem);

/* The absolute Unix path that a setting names, for the caller to free; or NULL. */
char *environment_path(const char *pattern);

/* Opens the file that a setting names, for appending. Returns -1 if it is unset, or after logging why it is of no use.
 */
int environment_open(const char *name, const char *pattern);

/* These are for code that runs as modules load. They keep nothing, since the program may yet change the settings. */
bool environment_turns_redirection_off(void);
void environment_log(const char *channel, enum log_class log_class, const struct text *line);
