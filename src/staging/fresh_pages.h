/*
 * Memory that a program has just allocated has no pages yet, and faulting them in one by one takes longer than the
 * download that fills them. Wine's heap maps each large block anew, where Linux's reuses it.
 */

#pragma once

#include "layout.h"

/* Below this, looking would cost more than a hundredth of a copy. */
#define LEAST_FRESH_BYTES (512UL << 10)

/* Is it without gaps, and untouched as far as one page in its middle tells? */
bool is_fresh(const struct region *region);

/* All of a region without gaps is about to be written, so these cost no memory. */
void ask_for_huge_pages(const struct region *region);
void fault_in_at_once(const struct region *region);
