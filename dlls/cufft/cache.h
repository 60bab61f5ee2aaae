/*
 * The plan cache.
 */

#pragma once

#include "plan.h"

bool cache_start(void);
cufftResult cache_make(struct request *request);
void cache_note(const struct request *request, cufftResult result);
/* Returns whether the plan needs no destroying. */
bool cache_keep(struct plan *plan);

/* Might a kept plan serve the request, whatever its arrays hold? The outline is its shape with zeros for those. */
bool cache_has_outline(const struct request *request, const struct shape *outline);
