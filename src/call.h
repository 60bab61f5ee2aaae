/*
 * The path that a call takes while it is observed, and the first time.
 */

#pragma once

#include <stdint.h>

#include "api.h"
#include "platform.h"

#define NOINLINE __attribute__((noinline, cold))

struct call
{
    const struct function *function;
    void *const *args; /* the address of each argument, which a hook may change for the backend */
    const void *caller;
    int64_t started_at;    /* set for the timeline */
    void *handle, *sample; /* the hooks' own */
    struct text line;      /* the name and the inputs, once the trace has formatted them */
};

/* Returns 0, or the status with which a hook refuses the call. */
int call_begin(struct call *call, unsigned int id, void *const *args, const void *caller);

/* Takes the backend's status, and returns the program's. */
int call_end_status(struct call *call, int status);
void call_end_value(struct call *call, const void *value);

/* Where the program has called from. This is for functions with -caller, which always take this path. */
const void *call_caller(void);

/* The parameter of this name, or NULL. */
const struct param *call_param(const struct call *call, const char *name);

static inline void *call_argument(const struct call *call, const struct param *param)
{
    return call->args[param - call->function->params];
}

static inline void *call_pointer(const struct call *call, const struct param *param)
{
    return *(void **)call_argument(call, param);
}

static inline bool param_is_array(const struct param *param)
{
    return param->length || param->length_param;
}

/* How many elements an in or out parameter points to, or 0 if the count that came with it is not valid. */
size_t call_element_count(const struct call *call, const struct param *param);

/* Is it an in or out parameter whose first elements can be read? */
bool call_can_follow(const struct call *call, const struct param *param);
