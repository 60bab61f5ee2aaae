/*
 * What the files of the runtime share.
 */

#pragma once

#include "cudart_functions.h"
#include "trace/call.h"

/* errors.c */
void remember_error(const struct function *function, int error);
int error_for_program(int error);

/* registration.c: ends the registrations that an old program has left open and this call needs. Returns whether none is
 * left. */
bool end_open_registrations(const struct call *call);
