/*
 * Keeps the pages of a download's destination when the program frees it, and moves them under the next one.
 */

#pragma once

#include "core/platform.h"

/* For the untouched pages of a destination. Returns whether they were replaced by kept ones, which hold old bytes. */
bool spare_pages_lend(struct page_run pages);
