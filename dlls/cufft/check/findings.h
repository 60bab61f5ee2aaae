/*
 * The checker's rules, and telling of what they find. docs/debugging.md explains each.
 */

#pragma once

#include "../plan.h"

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
    RULE_PLANNED_TWICE,
    RULE_LEGACY_CALLBACK,
    RULE_FOREIGN_STREAM,
    RULE_BUSY_PLAN,
    RULE_BUSY_WORK_AREA,
    RULE_RECEIVED_NON_FINITE,
    RULE_MADE_NON_FINITE,
    RULE_NOT_HERMITIAN,
    RULE_OVERWRITTEN_INPUT,
    RULE_COUNT
};

/* The call that a finding is about, which may have returned long ago. */
struct site
{
    const struct function *function;
    const void *caller;
    unsigned long long transform; /* or 0 */
};

static inline struct site site_of(const struct request *request)
{
    return (struct site){request->call->function, call_caller(), request->transform};
}

void report(enum rule rule, struct site site, const char *format, ...) PRINTF_LIKE(3);
void report_totals(void);

/* The first transform that there was a finding about, or 0. */
unsigned long long first_flagged(void);
