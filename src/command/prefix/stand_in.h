/*
 * A temporary prefix, for trying our DLLs without touching the user's. It goes when the command ends.
 */

#pragma once

#include "wine.h"

/* Like wine_call. The libraries that were fetched for the real prefix are found there too. */
struct wine_result wine_call_in_stand_in(const char *const *arguments);
