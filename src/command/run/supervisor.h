/*
 * Stands for a child towards the shell, so as to do something more once that has ended.
 */

#pragma once

#include <stdbool.h>

/* Forks. It returns false in the child, and true in the parent once the child has ended, with waitpid's status. */
bool supervise(int *status);

/* Waits while the child has left processes in our group, or the function says so. A signal ends the wait. */
void await_orphans(bool (*are_busy)(void));

/* Does a process that the child has left behind have this file open? */
bool is_open_in_orphan(const char *path);

_Noreturn void end_like(int status);
