/*
 * Memory that a program has just allocated has no pages yet, and faulting them in one by one takes longer than the
 * download that fills them.
 */

#pragma once

#include "layout.h"

/* Below this, Wine's heap seldom gives pages back. */
#define LEAST_FRESH_BYTES (128UL << 10)

/* Is it without gaps, and untouched as far as one page in its middle tells? */
bool is_fresh(const struct region *region);

/* These are for a fresh region of plain memory, all of which is about to be written. So they cost no memory. */

/* Returns whether it has pages now. Those hold old bytes, so if the download fails, take them back. */
bool lend_pages(const struct region *region);
void take_back_pages(const struct region *region);

void ask_for_huge_pages(const struct region *region);
void fault_in_at_once(const struct region *region);
