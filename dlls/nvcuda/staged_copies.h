/*
 * Puts the driver's copies to the staging layer.
 */

#pragma once

#include "staging/staging.h"

int intercept_copy(const struct call *call);
