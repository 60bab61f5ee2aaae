/*
 * What the wine-cufft command has to ask Wine. Answers go to the Unix standard output, each ended by a NUL.
 */

#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>

#include <windef.h>
#include <winbase.h>
#include <winnls.h>

void answer(const char *string);
void answer_wide(const WCHAR *string);

/* These return the exit status. */
int try_transform(const WCHAR *folder);
int look_for_program(const WCHAR *name);
int list_key(const WCHAR *path);
int store_value(const WCHAR *path, const WCHAR *name, const WCHAR *value);
