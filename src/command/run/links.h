/*
 * The folders under served/, which hold links to our DLLs.
 */

#pragma once

#include "command/catalog/catalog.h"

/* Each folder slows every search for a DLL. So this one stands for all that are not optional, unless one yields. */
#define USUAL_FOLDER "usual"

bool is_in_served_folder(const struct catalog_dll *dll, const char *name);

/* Makes those that are missing, in a folder that has the DLLs. */
void make_served_links(const char *folder);

/* Our own folder; or if that came from a wheel, which can hold no links, one in the user's cache that links to it. */
const char *folder_with_links(void);
