/*
 * The WINECUFFT_ settings, as the command takes them.
 */

#pragma once

#include "user_keys.h"

#define SETTINGS_KEY "Software\\Wine\\cuFFT"

/* These give whole names, with WINECUFFT_, as the others take them. The first list ends with NULL. */
const char *setting_name(size_t index);
const char *setting_named(const char *given);

/* What is wrong with a value, with the remedy; or NULL. */
const char *setting_problem(const char *name, const char *value);

/* A value from the command line, as the DLLs will take it from any folder. A wrong one ends the command. */
const char *setting_from_argument(const char *name, const char *value);

const char *stored_setting(const struct key *key, const char *name);
