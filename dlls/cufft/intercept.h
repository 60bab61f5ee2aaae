/*
 * The interceptor.
 */

#pragma once

#include "plan.h"

/* For the hooks. */
bool interceptor_start(void);
void interceptor_exit(void);
