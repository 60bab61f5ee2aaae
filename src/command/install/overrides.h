/*
 * The DLL overrides that a prefix stores. Our DLLs need none, so only those that are in their way are changed.
 */

#pragma once

#include "command/prefix/user_keys.h"

#define OVERRIDES_KEY "Software\\Wine\\DllOverrides"

/* The key of those that hold for one program. */
const char *overrides_key_of(const char *program);

bool override_disables(const char *value);

/* Adds those to the record that stand in the way of its files. */
void overrides_record(void);
void overrides_apply(void);
void overrides_restore(void);
