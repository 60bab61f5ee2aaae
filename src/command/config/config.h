/*
 * The WINECUFFT_ settings, as the command takes them.
 */

#pragma once

#include "command/prefix/user_keys.h"
#include "core/settings.h"

#define SETTINGS_KEY "Software\\Wine\\cuFFT"

int setting_count(void);

/* The name of its option for run, without the dashes. */
const char *setting_option(const struct setting *setting);

/* What is wrong with a value, with the remedy; or NULL, and then "settings" has it unless it names a file. */
const char *setting_problem(const struct setting *setting, const char *value);

/* A value from the command line, as the DLLs will take it from any folder. A wrong one ends the command. */
const char *setting_from_argument(const struct setting *setting, const char *value);

/* Makes the relative names in the environment absolute, for the programs that the program starts in other folders. */
void anchor_output_settings(void);

const char *stored_setting(const struct key *key, const char *name);
