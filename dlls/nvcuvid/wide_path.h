/*
 * File names in UTF-16. The Linux library's wide names are of 32 bits, so it is given narrow ones.
 */

#pragma once

/* The Unix name of a Windows file, for the caller to free; NULL if it has none. */
char *unix_path_of_wide(const unsigned short *path);
