/*
 * A call, as its description and the addresses of its arguments.
 */

#pragma once

#include <setjmp.h>
#include <stdint.h>

#include "core/description.h"
#include "core/text.h"

struct call
{
    const struct function *function;
    void *const *args;

    /* These are set only while the call is observed. */
    struct text line;  /* the trace's: the name and the inputs */
    struct text event; /* the timeline's, up to the inputs */
    size_t event_head; /* where its arguments begin */
    int64_t started_at;
    sigjmp_buf way_out; /* for a call that hangs at exit */
    bool is_watched;
    const char *kernel_name; /* of a launch, or NULL */
    struct
    {
        struct sample *sample;
        unsigned long long number;
        bool follows_wait;
    } work; /* for api/watch/calls.c */
};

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
