/*
 * Has pip download a wheel, and moves its libraries to where the DLLs look.
 */

#pragma once

#include "wheels.h"

/* The folder holds one subfolder for each set. */
bool is_downloaded(const struct wheel *wheel, const char *folder);
void download(const struct wheel *wheel, const char *folder);

/* Waits for other commands that fetch into the folder, and returns an empty subfolder that the DLLs do not search. */
const char *begin_download(const char *folder);

/* Returns whether it succeeded. The command ends with NULL. */
bool run_downloader(const char *const *command, const char *incoming);
