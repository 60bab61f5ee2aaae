/*
 * The checker: it reports misuse of cuFFT, and changes no result but that of a stale handle.
 */

#pragma once

#include "plan.h"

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

/* check_rules.c */
void report(enum rule rule, const struct function *function, const void *caller, const char *format, ...)
    PRINTF_LIKE(4);
void check_shape(const struct call *call, const struct shape *shape);
void check_transform(const struct call *call, struct plan *plan);

#define REPORT(rule, call, ...) report(rule, (call)->function, call_caller(), __VA_ARGS__)
