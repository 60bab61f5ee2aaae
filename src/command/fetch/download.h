/*
 * Has pip download a wheel, and moves its libraries to where the DLLs look.
 */

#pragma once

#include "wheels.h"

/* The folder holds one subfolder for each set. */
bool is_downloaded(const struct wheel *wheel, const char *folder);
void download(const struct wheel *wheel, const char *folder);
