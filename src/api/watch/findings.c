/*
 * Telling of what the checker finds, in the log and in the timeline.
 */

#include "findings.h"

#include "core/log.h"
#include "trace/timeline.h"
#include "trace/timeline_format.h"

#define MAX_SHOWN 10

static const char *const rule_names[RULE_COUNT] = {
    [RULE_BAD_SIZE] = "bad-size",
    [RULE_SMALL_EMBED] = "small-embed",
    [RULE_UNKNOWN_HANDLE] = "unknown-handle",
    [RULE_STALE_HANDLE] = "stale-handle",
    [RULE_SHARED_PLAN] = "shared-plan",
    [RULE_LEAKED_PLAN] = "leaked-plan",
    [RULE_WRONG_TYPE] = "wrong-type",
    [RULE_WRONG_CONTEXT] = "wrong-context",
    [RULE_DEVICE_RESET] = "device-reset",
    [RULE_NULL_POINTER] = "null-pointer",
    [RULE_UNALIGNED] = "unaligned",
    [RULE_UNREACHABLE] = "unreachable",
    [RULE_SHORT_BUFFER] = "short-buffer",
    [RULE_NO_PADDING] = "no-padding",
    [RULE_OVERLAP] = "overlap",
    [RULE_NO_WORK_AREA] = "no-work-area",
    [RULE_SHORT_WORK_AREA] = "short-work-area",
    [RULE_PLANNED_TWICE] = "planned-twice",
    [RULE_LEGACY_CALLBACK] = "legacy-callback",
    [RULE_IGNORED_LAYOUT] = "ignored-layout",
    [RULE_SPECTRUM_LENGTH] = "spectrum-length",
    [RULE_FOREIGN_STREAM] = "foreign-stream",
    [RULE_BUSY_PLAN] = "busy-plan",
    [RULE_BUSY_WORK_AREA] = "busy-work-area",
    [RULE_EARLY_TRANSFORM] = "early-transform",
    [RULE_EARLY_COPY] = "early-copy",
    [RULE_EARLIER_FAULT] = "earlier-fault",
    [RULE_FULL_GPU] = "full-gpu",
    [RULE_RECEIVED_NON_FINITE] = "received-non-finite",
    [RULE_MADE_NON_FINITE] = "made-non-finite",
    [RULE_NOT_HERMITIAN] = "not-hermitian",
    [RULE_OVERWRITTEN_INPUT] = "overwritten-input",
};

static atomic_ullong totals[RULE_COUNT], first_transform;

void add_caller(struct text *text, const void *caller)
{
    char module[MODULE_NAME_SIZE];
    size_t offset = platform_find_module(caller, module);

    text_add_foreign(text, module);
    text_printf(text, "+%#zx", offset);
}

void report(enum rule rule, struct site site, const char *format, ...)
{
    unsigned long long count = ++totals[rule];
    struct text line, note;
    size_t start;
    va_list args;

    if (!first_transform) atomic_compare_exchange_strong(&first_transform, &(unsigned long long){0}, site.transform);
    if (count > MAX_SHOWN) return;
    text_clear(&line);
    text_printf(&line, "[%s] ", rule_names[rule]);
    start = line.length;
    text_printf(&line, "%s from ", site.function->name);
    add_caller(&line, site.caller);
    text_add(&line, ": ");
    va_start(args, format);
    text_vprintf(&line, format, args);
    va_end(args);
    if (site.transform) text_printf(&line, " (transform %llu)", site.transform);

    timeline_begin_note(&note, TIMELINE_FINDING);
    timeline_add_string(&note, "rule", rule_names[rule]);
    if (site.transform) timeline_add_number(&note, "transform", (long long)site.transform);
    timeline_add_string(&note, "text", line.data + start);
    timeline_end_note(&note);

    if (count == MAX_SHOWN) text_add(&line, " (no more of these will be shown)");
    log_line(LOG_ERR, &line);
}

void report_totals(void)
{
    struct text note;

    for (int rule = 0; rule < RULE_COUNT; rule++)
    {
        unsigned long long total = totals[rule];

        if (total <= MAX_SHOWN) continue;
        ERR("[%s] fired %llu times in all; the first %d were shown", rule_names[rule], total, MAX_SHOWN);
        timeline_begin_note(&note, TIMELINE_TOTAL);
        timeline_add_string(&note, "rule", rule_names[rule]);
        timeline_add_number(&note, "unshown", (long long)total - MAX_SHOWN);
        timeline_end_note(&note);
    }
}

void tell_unchecked(const char *format, ...)
{
    struct text line = {0}, note;
    va_list args;

    va_start(args, format);
    text_vprintf(&line, format, args);
    va_end(args);
    log_line(LOG_ERR, &line);
    timeline_begin_note(&note, TIMELINE_UNCHECKED);
    timeline_add_string(&note, "text", line.data);
    timeline_end_note(&note);
}

unsigned long long first_flagged(void)
{
    return first_transform;
}
