/*
 * The report as one HTML page, which needs no other file and runs no script.
 */

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/embed.h"
#include "picture.h"
#include "report.h"
#include "tables.h"
#include "verdict.h"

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
                print_escaped(strcmp(column->key, "name") ? "<td class=text>" : "<td class='text long'>",
                              string_in(row, column->key), "");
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
    const cJSON *rule, *exception;

    printf("<h2>Findings</h2>\n");
    cJSON_ArrayForEach(rule, member(report, "rules")) print_rule(report, rule);
    print_escaped("<p>", describe_checks(report), "\n");
    cJSON_ArrayForEach(exception, member(member(report, "checked"), "exceptions"))
        print_escaped("<p class=advice>Not checked: ", exception->valuestring, ".\n");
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

static void print_fact(const char *title, const cJSON *value, const char *separator)
{
    const cJSON *first = cJSON_IsArray(value) ? value->child : value;

    if (first) printf("<dt>%s<dd>", title);
    for (const cJSON *item = first; item; item = item == value ? NULL : item->next)
        print_escaped(item == first ? "" : separator, item->valuestring, "");
}

static void print_verdict(const cJSON *report)
{
    static const char *const classes[] = {
        [RUN_IS_CLEAN] = "clean", [RUN_IS_UNCHECKED] = "unchecked", [RUN_IS_FAULTY] = "faulty"};
    const cJSON *run = member(report, "run");
    struct run_verdict verdict = judge_run(report);

    printf("<p class='verdict %s'>", classes[verdict.standing]);
    print_escaped("", verdict.headline, "\n<dl>");
    print_fact("Program", member(run, "programs"), ", ");
    if (describe_ending(report)) print_escaped("<dt>Ended<dd>", describe_ending(report), "");
    print_fact("Backend", member(run, "backends"), ", ");
    print_fact("GPU", member(run, "gpus"), ", ");
    print_fact("Libraries", member(run, "libraries"), "<br>");
    print_fact("Date", member(run, "date"), "");
    print_escaped("<dt>Report<dd>by wine-cufft " PACKAGE_VERSION ": ", describe_timelines(report), "</dl>\n");
}

void print_page(const cJSON *report, const char *title)
{
    const cJSON *advice;

    printf(PAGE_START "\n<html lang=en>\n<meta charset=utf-8>\n"
                      "<meta name=viewport content='width=device-width, initial-scale=1'>\n<style>\n%s</style>\n",
           page_style);
    print_escaped("<title>", title, "</title>\n");
    print_escaped("<h1>", title, "</h1>\n");
    print_verdict(report);
    print_findings(report);
    if (member(report, "advice")->child) printf("<h2>Advice</h2>\n");
    cJSON_ArrayForEach(advice, member(report, "advice"))
        print_escaped("<p class=advice>", string_in(advice, "text"), "\n");
    print_saved(report);
    if (member(report, "ranks")->child) printf("<h2>MPI ranks</h2>\n");
    print_table(report, &ranks_table);
    printf("<h2>Plans</h2>\n<p class=soft>The bars show the time:<i class=key></i>running<i class='key "
           "second'></i>planning\n");
    print_table(report, plans_table_for(report));
    if (member(report, "gpu_work")->child) printf("<h2>Where the GPU's time went</h2>\n");
    print_table(report, &gpu_work_table);
    printf("<h2>Where the time in calls went</h2>\n");
    print_table(report, &functions_table);
    print_escaped("<p class=soft>", describe_copies(report), ".\n");
}
