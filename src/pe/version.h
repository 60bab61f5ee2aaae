/*
 * The version resource of a PE image.
 */

#pragma once

#include "image.h"

bool pe_is_nvidias(const struct pe_image *image);

/* The last of the four numbers of its file version, or 0. */
unsigned int pe_build_number(const struct pe_image *image);
