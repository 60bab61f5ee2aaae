/*
 * Recognizes an installation of Windows Python.
 */

#pragma once

#include <stdbool.h>

/* The folder of the real interpreter, for python.exe or a program in Scripts, in a virtual environment or not; or NULL.
 * The program may be NULL. */
const char *python_home(const char *program);

/* Up to 3.10, Python opens "lib" for its "Lib", and finds no module if Linux tools have made both. */
bool python_has_decoy_lib(const char *home);

/* The command that mends this. */
const char *python_decoy_remedy(const char *home);
