/*
 * The checker: it reports misuse of cuFFT, and changes no result but that of a stale handle.
 */

#pragma once

#include "call.h"
#include "plans.h"

/* The program's handles are ours while the checker is on. They are not soon issued again, so a stale one is known. */
struct handle
{
    struct object object;
    cufftHandle native;
    const struct function *maker;
    const void *maker_caller;
    _Atomic unsigned int user; /* the thread that is inside a call on it, or 0 */
    unsigned long long context_id;
    bool is_planned, has_callback, is_without_auto_allocation, has_own_work_area;
    void *work_area;
};

static inline cufftHandle number_of(const struct handle *handle)
{
    return (cufftHandle)handle->object.key;
}

enum rule
{
    RULE_BAD_SIZE,
    RULE_SMALL_EMBED,
    RULE_UNKNOWN_HANDLE,
    RULE_STALE_HANDLE,
    RULE_SHARED_PLAN,
    RULE_LEAKED_PLAN,
    RULE_WRONG_TYPE,
    RULE_WRONG_CONTEXT,
    RULE_DEVICE_RESET,
    RULE_NULL_POINTER,
    RULE_UNALIGNED,
    RULE_UNREACHABLE,
    RULE_SHORT_BUFFER,
    RULE_NO_PADDING,
    RULE_OVERLAP,
    RULE_NO_WORK_AREA,
    RULE_SHORT_WORK_AREA,
    RULE_COUNT
};

/* check.c. The first gives the backend its own handle, or refuses the call; the second puts the program's back. */
cufftResult check_begin(struct call *call);
cufftResult check_end(struct call *call, cufftResult result);
void check_at_exit(void);

/* check_rules.c */
void report(enum rule rule, const struct function *function, const void *caller, const char *format, ...)
    PRINTF_LIKE(4);
void check_shape(const struct call *call);
void check_transform(const struct call *call, const struct handle *handle, const struct plan *plan);

#define REPORT(rule, call, ...) report(rule, (call)->function, (call)->caller, __VA_ARGS__)
