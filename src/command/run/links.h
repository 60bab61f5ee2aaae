/*
 * The folders under served/, which hold links to our DLLs.
 */

#pragma once

/* Makes those that are missing, in a folder that has the DLLs. */
void make_served_links(const char *folder);

/* Our own folder; or if that came from a wheel, which can hold no links, one in the user's cache that links to it. */
const char *folder_with_links(void);
