/*
 * What run and wrap share: the environment in which the starter serves our DLLs to a program.
 */

#pragma once

#include "command/config/setting_options.h"

/* In it, Wine can name no file that has other than ASCII characters. */
void leave_c_locale(void);

/* It stops at the first operand, and puts the settings into the environment. It gives --report's page too. */
struct serving_options read_serving_options(int argc, char **argv, const char **report);

/* From our folder, or a copy of it. The program may be NULL. */
void serve_dlls(const char *from, const char *program, optional_set chosen);
