/*
 * The checker's rules, and telling of what they find. docs/debugging.md explains each.
 */

#pragma once

#include "core/description.h"
#include "core/log.h"
#include "core/text.h"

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
    RULE_IGNORED_LAYOUT,
    RULE_SPECTRUM_LENGTH,
    RULE_FOREIGN_STREAM,
    RULE_BUSY_PLAN,
    RULE_BUSY_WORK_AREA,
    RULE_EARLY_TRANSFORM,
    RULE_EARLY_COPY,
    RULE_EARLIER_FAULT,
    RULE_FULL_GPU,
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

void report(enum rule rule, struct site site, const char *format, ...) PRINTF_LIKE(3);
void report_totals(void);

/* As "program.exe+0x88d2". */
void add_caller(struct text *text, const void *caller);

/* Whoever has asked for a check must not take silence for an answer. This says once what a check has left out. */
void tell_unchecked(const char *format, ...) PRINTF_LIKE(1);
#define UNCHECKED_ONCE(...) ONLY_ONCE(tell_unchecked(__VA_ARGS__))

/* The first transform that there was a finding about, or 0. */
unsigned long long first_flagged(void);
