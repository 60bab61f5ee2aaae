/*
 * Which major release of CUDA a native library is from. cuRAND and cuSPARSE have kept their sonames through several.
 */

#pragma once

#include "core/description.h"

/* The first of that major release, as 13000 for 13.2; or 0 if the file does not tell. */
int library_major_release(const char *path);

/* The first release that a file of this generation may be from. */
int library_first_release(const char *path, const struct generation *generation);
