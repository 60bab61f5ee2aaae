/*
 * Planning a handle again.
 */

#pragma once

#include "plan.h"

bool may_plan_again(void);
cufftResult plan_again(struct request *request);
/* For a plan that has been destroyed. */
void release_number(const struct plan *plan);
