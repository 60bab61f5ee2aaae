/*
 * What the files of the runtime share.
 */

#pragma once

#include "cudart_functions.h"

/* errors.c */
void remember_error(const struct function *function, int error);
int error_for_program(int error);

/* launch.c: ends the registration that an old program leaves open. */
void end_open_registration(void);
