/*
 * Text that people type to us, and commands that we give them to paste.
 */

#pragma once

#include "command.h"

#define LAST_CHARACTER 0x10ffff

bool is_utf8(const char *text);
bool is_windows_path(const char *path);

/* Without the spaces and quotes that copying leaves around a path. A Windows variable in it ends the command. */
const char *as_meant(const char *typed);

const char *shell_quote(const char *word);

/* What starts this very command from the user's shell. */
const char *own_command(void);

/* A Linux program, by its path or on the PATH; or NULL. */
const char *find_program(const char *name);
