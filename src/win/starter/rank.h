/*
 * Makes the starter what a rank of mpiexec.exe is to inherit.
 */

#pragma once

#include "win/win32.h"

struct rank_program
{
    const WCHAR *path, *command; /* the command begins with a space, and then the path */
};

/* Returns false after saying why it cannot. */
bool rank_enter(const WCHAR *variable, struct rank_program *program);
