/*
 * The path that a call takes while it is observed, and the first time.
 */

#pragma once

#include "api.h"
#include "platform.h"

#define NOINLINE __attribute__((noinline, cold))

struct call
{
    const struct function *function;
    const void *const *args; /* the address of each argument */
    struct text line;        /* the name and the inputs, once they are formatted */
};

void call_begin(struct call *call, unsigned int id, const void *const *args);

/* Takes the backend's status, and returns the program's. */
int call_end_status(struct call *call, int status);
void call_end_value(struct call *call, const void *value);
