/*
 * Knows the runtime's functions that hold no name, by a digest of their code.
 */

#pragma once

#include "image.h"

/* Of a function that uses the runtime's state; or NULL. */
const char *name_by_digest(struct pe_span body, struct pe_span last_callee);
