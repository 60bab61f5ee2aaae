/*
 * The user's shell: the programs that it finds, and commands for pasting into it.
 */

#pragma once

const char *shell_quote(const char *word);

/* What starts this very command from the user's shell. */
const char *own_command(void);

/* A Linux program, by its path or on the PATH; or NULL. */
const char *find_program(const char *name);
