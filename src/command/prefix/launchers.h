/*
 * The launchers that own prefixes: Steam's Proton, Bottles, Lutris and CrossOver.
 */

#pragma once

#include <stdbool.h>

/* The name of the one that owns this prefix, or the folder that holds it as "pfx"; or NULL. */
const char *launcher_of(const char *path);

/* The folder of a bottle's name, or of a Steam game's number; or NULL. */
const char *launcher_folder_named(const char *name);

/* Where a bottle that is kept elsewhere really is. Any other folder is itself. */
const char *follow_placeholder(const char *folder);

bool is_ge_protons(const char *prefix_path);
