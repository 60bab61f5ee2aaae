/*
 * The report as one HTML page, which needs no other file and runs no script.
 */

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "command/base/shell.h"
#include "command/base/typed_text.h"
#include "core/embed.h"
#include "picture.h"
#include "tables.h"

#define MAX_ROWS 50
#define MAX_PICTURED 32
#define FINDINGS_OF_A_RULE 3

EMBED_TEXT(page_style, "page.css");

static void print_escaped(const char *before, const char *text, const char *after)
{
    fputs(before, stdout);
    for (; *text; text++)
        printf(strchr("<>&\"", *text) ? "&#%d;" : "%c", *text);
    fputs(after, stdout);
}

struct times
{
    double running, planning;
};

static struct times times_of(const cJSON *row)
{
    if (member(row, "ms")) return (struct times){number_in(row, "ms")};
    if (!member(row, "gpu_ms")) return (struct times){0};
    return (struct times){fmax(number_in(row, "gpu_ms"), number_in(row, "call_ms")), number_in(row, "planning_ms")};
}

/* Rows that have times come with the longest first, and get a bar. */
static void print_table(const cJSON *report, const struct table *table)
{
    const cJSON *rows = member(report, table->key), *row = rows->child;
    double longest = times_of(row).running + times_of(row).planning;

    if (!row) return;
    printf("<div class=wide><table><tr>");
    for (const struct column *column = table->columns; column->key; column++)
        print_escaped(column->width < 0 ? "<th class=text>" : "<th>", column->title, "");
    if (longest > 0) printf("<th>");
    for (int i = 0; row && (i < MAX_ROWS || table->is_never_cut); i++, row = row->next)
    {
        printf("\n<tr>");
        for (const struct column *column = table->columns; column->key; column++)
        {
            if (column->width < 0)
                print_escaped("<td class=text>", string_in(row, column->key), "");
            else
                printf("<td>%.*f", column->decimals, number_in(row, column->key));
        }
        if (longest > 0)
            printf("<td class='text bar'><i style='width:%.1f%%'></i><i class=second style='width:%.1f%%'></i>",
                   99 * times_of(row).running / longest, 99 * times_of(row).planning / longest);
    }
    printf("</table></div>\n");
    if (row) printf("<p class=soft>And %d more, which --json gives.\n", cJSON_GetArraySize(rows) - MAX_ROWS);
}

static bool is_about(const cJSON *finding, const struct saved_tally *entry)
{
    return number_in(finding, "pid") == entry->pid && number_in(finding, "transform") == (double)entry->saved.transform;
}

static void print_finding(const cJSON *finding)
{
    print_escaped("<p class=finding><b>", string_in(finding, "rule"), "</b> ");
    print_escaped("", string_in(finding, "text"), "");
    for (size_t i = 0; i < tally.saved_count && i < MAX_PICTURED; i++)
        if (is_about(finding, &tally.saved[i])) printf(" <a href=#saved-%zu>See its data.</a>", i);
    printf("\n");
}

static void print_rule(const cJSON *report, const cJSON *rule)
{
    const cJSON *finding;
    int count = 0;

    cJSON_ArrayForEach(finding, member(report, "findings"))
    {
        if (strcmp(string_in(finding, "rule"), string_in(rule, "rule")) != 0) continue;
        if (count++ == FINDINGS_OF_A_RULE)
            print_escaped("<details><summary class=soft>More of ", string_in(rule, "rule"), "</summary>\n");
        print_finding(finding);
    }
    if (count > FINDINGS_OF_A_RULE) printf("</details>\n");
}

static void print_findings(const cJSON *report)
{
    const struct table *const tables[] = {&rules_table, &failures_table, &unfinished_table, &leaks_table};
    const cJSON *rule;

    printf("<h2>Findings</h2>\n");
    if (!tally.rules.count)
        printf("<p class=soft>The timeline holds none of the checker's. It does only if the program ran with --check "
               "or --check-data.\n");
    cJSON_ArrayForEach(rule, member(report, "rules")) print_rule(report, rule);
    for (size_t i = 0; i < ARRAY_SIZE(tables); i++)
        print_table(report, tables[i]);
}

static void print_saved(const cJSON *report)
{
    const cJSON *row = member(report, "saved")->child, *finding;

    if (row) printf("<h2>Saved data</h2>\n");
    for (size_t i = 0; row && i < MAX_PICTURED; i++, row = row->next)
    {
        const struct saved_tally *entry = &tally.saved[i];

        printf("<h3 id=saved-%zu>Transform %llu: %s, ", i, entry->saved.transform, entry->function);
        print_escaped("", string_in(row, "plan"), "</h3>\n");
        cJSON_ArrayForEach(finding, member(report, "findings"))
        {
            if (is_about(finding, entry)) print_escaped("<p class=finding><b>", string_in(finding, "rule"), "</b>\n");
        }
        printf("<div class=pair>\n");
        print_picture(entry, 0);
        print_picture(entry, 1);
        print_escaped("</div>\n<p class=soft>", string_in(row, "folder"), "\n");
    }
    if (row) printf("<p class=soft>Only the first %d are drawn. --json lists the others.\n", MAX_PICTURED);
}

void print_page(const cJSON *report, char **timelines)
{
    const char *name = is_utf8(timelines[0]) ? timelines[0] : shell_quote(timelines[0]);
    const cJSON *advice;

    printf("<!doctype html>\n<html lang=en>\n<meta charset=utf-8>\n"
           "<meta name=viewport content='width=device-width, initial-scale=1'>\n<style>\n%s</style>\n",
           page_style);
    print_escaped("<title>", name, "</title>\n");
    print_escaped("<h1>", name, timelines[1] ? " and other timelines</h1>\n" : "</h1>\n");
    print_escaped("<p class=soft>A report by wine-cufft " PACKAGE_VERSION ": ", describe_timelines(report), ".\n");
    print_findings(report);
    if (member(report, "advice")->child) printf("<h2>Advice</h2>\n");
    cJSON_ArrayForEach(advice, member(report, "advice"))
        print_escaped("<p class=advice>", string_in(advice, "text"), "\n");
    print_saved(report);
    if (member(report, "ranks")->child) printf("<h2>MPI ranks</h2>\n");
    print_table(report, &ranks_table);
    printf("<h2>Plans</h2>\n<p class=soft>The bars show the time:<i class=key></i>running<i class='key "
           "second'></i>planning\n");
    print_table(report, &plans_table);
    printf("<h2>Where the time went</h2>\n");
    print_table(report, &functions_table);
    print_escaped("<p class=soft>", describe_copies(report), ".\n");
}
