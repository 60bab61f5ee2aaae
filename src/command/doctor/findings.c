/*
 * What doctor finds, as text or as JSON.
 */

#include "findings.h"

#include <cjson/cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "anonymous.h"
#include "command/base/typed_text.h"

#define JSON_FORMAT 1
#define MAX_NAMES_SHOWN 8
#define INDENT "           "

static cJSON *report, *last;
static int counts[FINDING_PROBLEM + 1];
static bool has_offer, is_anonymous;

/* Names come from files, and must neither start a line of their own nor spoil the JSON. */
static const char *printable(const char *format, va_list args)
{
    char *text, *kept;
    wchar_t character;
    int length;

    if (vasprintf(&text, format, args) < 0) fail("out of memory");
    kept = formatted("%s", text);
    free(text);
    for (char *c = kept; *c; c += length)
    {
        length = mbtowc(&character, c, MB_CUR_MAX);
        if (length > 0 && character >= ' ' && character <= LAST_CHARACTER) continue;
        *c = '?';
        length = 1;
    }
    return is_anonymous ? without_user(kept) : kept;
}

#define PRINTABLE(format)                                                                                              \
    ({                                                                                                                 \
        va_list args;                                                                                                  \
        const char *result;                                                                                            \
        va_start(args, format);                                                                                        \
        result = printable(format, args);                                                                              \
        va_end(args);                                                                                                  \
        result;                                                                                                        \
    })

static PRINTF_LIKE(1) const char *print_safely(const char *format, ...)
{
    return PRINTABLE(format);
}

void findings_start(bool wants_json, bool is_for_others)
{
    is_anonymous = is_for_others;
    if (!wants_json) return;
    report = cJSON_CreateObject();
    cJSON_AddNumberToObject(report, "format", JSON_FORMAT);
    cJSON_AddArrayToObject(report, "findings");
}

int findings_end(void)
{
    int problems = counts[FINDING_PROBLEM];
    char *text;

    if (report)
    {
        cJSON_AddNumberToObject(report, "problems", problems);
        if (!(text = cJSON_Print(report))) fail("out of memory");
        puts(text);
        free(text);
    }
    else if (problems)
        printf("\n%d problem%s\n", problems, problems == 1 ? "" : "s");
    else if (counts[FINDING_NOTE])
        puts("\nNothing was seen that stops all work. The lines marked \"note\" say what will not work, or may not.");
    else
        puts("\nNothing is wrong in what could be seen. The lines marked \"unseen\" say what could not.");
    return problems ? EXIT_PROBLEM : EXIT_SUCCESS;
}

void find_out(enum finding finding, const char *subject, const char *format, ...)
{
    static const char *const levels[] = {
        [FINDING_OK] = "ok", [FINDING_NOTE] = "note", [FINDING_UNSEEN] = "unseen", [FINDING_PROBLEM] = "problem"};
    const char *text = PRINTABLE(format);

    subject = print_safely("%s", subject);
    counts[finding]++;
    has_offer = false;
    if (!report)
    {
        printf("%-8s %s: %s\n", finding == FINDING_PROBLEM ? "PROBLEM" : levels[finding], subject, text);
        return;
    }
    cJSON_AddItemToArray(cJSON_GetObjectItem(report, "findings"), last = cJSON_CreateObject());
    cJSON_AddStringToObject(last, "level", levels[finding]);
    cJSON_AddStringToObject(last, "subject", subject);
    cJSON_AddStringToObject(last, "text", text);
    cJSON_AddArrayToObject(last, "details");
    cJSON_AddArrayToObject(last, "commands");
}

static void add_line(const char *list, const char *lead, const char *text)
{
    if (report)
        cJSON_AddItemToArray(cJSON_GetObjectItem(last, list), cJSON_CreateString(text));
    else
        printf(INDENT "%s%s\n", lead, text);
}

void add_detail(const char *format, ...)
{
    add_line("details", "", PRINTABLE(format));
}

void offer(const char *format, ...)
{
    add_line("commands", has_offer ? "or:  " : "run: ", PRINTABLE(format));
    has_offer = true;
}

void find_out_in_parts(enum finding finding, const char *subject, const char *message)
{
    const char *end = strstr(message, "; ");

    find_out(finding, subject, "%.*s", (int)(end ? end - message : (long)strlen(message)), message);
    while (end)
    {
        end = strstr(message = end + 2, "; ");
        add_detail("%.*s", (int)(end ? end - message : (long)strlen(message)), message);
    }
}

const char *list_of(const struct strings *strings)
{
    const char *list = "";

    for (size_t i = 0; i < strings->count && i < MAX_NAMES_SHOWN; i++)
        list = formatted("%s%s%s", list, i ? ", " : "", strings->items[i]);
    return strings->count > MAX_NAMES_SHOWN ? formatted("%s and %zu more", list, strings->count - MAX_NAMES_SHOWN)
                                            : list;
}

void blame(struct cause **causes, struct cause cause, const char *name)
{
    while (*causes && strcmp((*causes)->text, cause.text) != 0)
        causes = &(*causes)->next;
    if (!*causes) *(*causes = allocate_for_good(sizeof(cause))) = cause;
    strings_add(&(*causes)->names, name);
}
