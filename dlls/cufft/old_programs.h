/*
 * What programs for cuFFT 10.0 and older count on.
 */

#pragma once

#include "plan.h"

/* An old cuFFT ran a plan on a thread that had no context. */
void old_lend_context(const struct plan *plan);
cufftResult old_execute(struct request *request);
cufftResult old_set(struct request *request);
