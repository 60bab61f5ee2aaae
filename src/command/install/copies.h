/*
 * The second places in a prefix, beside system32, from which programs load a DLL by its path.
 */

#pragma once

#include "command/catalog/catalog.h"

/* In the letter case of what is there already; or NULL if the DLL has no such place. */
const char *place_of_copy(const struct catalog_dll *dll);

void remove_empty_folders_of_copies(void);
