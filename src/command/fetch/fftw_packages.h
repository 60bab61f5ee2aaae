/*
 * FFTW for the cpu backend, without root. No wheel has a usable one, so it comes from the distribution's packages.
 */

#pragma once

#include <stdbool.h>

bool has_fftw(void);

/* The command that gets it on this system; or NULL. */
const char *command_to_get_fftw(void);

/* Into a subfolder of the fetched libraries. A failure ends the command. */
void fetch_fftw(const char *folder, bool is_dry);
