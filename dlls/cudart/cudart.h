/*
 * What the files of the runtime share.
 */

#pragma once

#include "cudart_functions.h"

/* errors.c */
void remember_error(const struct function *function, int error);
int error_for_program(int error);

/* launch.c: ends the registration that an old program leaves open. Returns whether its programs never do that. */
bool end_open_registration(void);
