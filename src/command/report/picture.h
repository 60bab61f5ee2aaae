/*
 * Pictures of saved signals and spectra.
 */

#pragma once

#include "tally.h"

/* An HTML figure of the input (0) or the output (1). */
void print_picture(const struct saved_tally *entry, int side);
