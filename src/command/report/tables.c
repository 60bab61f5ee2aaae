/*
 * The report's tables, and printing them as text.
 */

#include "tables.h"

#include <stdio.h>

#include "command/base/memory.h"
#include "verdict.h"

#define MAX_TEXT_ROWS 20

const struct table ranks_table = {"ranks",
                                  {{"rank", "Rank", 4},
                                   {"host", "Host", -28},
                                   {"total_ms", "Total ms", 12, 3},
                                   {"mpi_ms", "In MPI ms", 12, 3},
                                   {"mpi_percent", "In MPI %", 8, 1},
                                   {"end", "End", -1}},
                                  .is_never_cut = true};
static const struct table plans_table = {"plans",
                                         {{"plan", "Plan", -34},
                                          {"made", "Made", 5},
                                          {"planning_ms", "Planning ms", 11, 3},
                                          {"executions", "Runs", 7},
                                          {"call_ms", "In calls ms", 11, 3},
                                          {"gpu_ms", "On GPU ms", 10, 3},
                                          {"gflops", "GFLOP/s", 8, 1}}};
const struct table gpu_work_table = {"gpu_work",
                                     {{"ms", "On GPU ms", 11, 3},
                                      {"percent", "%", 5, 1},
                                      {"runs", "Runs", 8},
                                      {"timed", "Timed", 8},
                                      {"kind", "Kind", -9},
                                      {"name", "Name", -1}}};
const struct table functions_table = {"functions",
                                      {{"function", "Function", -34}, {"calls", "Calls", 8}, {"ms", "ms", 11, 3}}};
const struct table failures_table = {"failed_calls",
                                     {{"function", "Failed", -34}, {"calls", "Calls", 8}, {"result", "Result", -1}}};
const struct table unfinished_table = {"unfinished_calls",
                                       {{"function", "Never returned", -34}, {"calls", "Calls", 8}}};
const struct table leaks_table = {"leaked_plans", {{"plan", "Never destroyed", -34}, {"count", "Plans", 8}}};
const struct table rules_table = {"rules", {{"rule", "Rule", -34}, {"count", "Fired", 8}}};

static const struct table findings_table = {"findings", {{"text", "Findings", -1}}};
static const struct table saved_table = {"saved",
                                         {{"plan", "Saved", -34}, {"transform", "Number", 8}, {"folder", "In", -1}}};
static const struct table advice_table = {"advice", {{"text", "Advice", -1}}};

bool is_on_cpu(const cJSON *report)
{
    const cJSON *backend = member(member(report, "run"), "backends")->child;

    return backend && !backend->next && !strcmp(backend->valuestring, "cpu");
}

const struct table *plans_table_for(const cJSON *report)
{
    static struct table table;

    table = plans_table;
    for (struct column *column = table.columns; column->key && is_on_cpu(report); column++)
        if (!strcmp(column->key, "gpu_ms")) column->title = "In FFTW ms";
    return &table;
}

const char *describe_timelines(const cJSON *report)
{
    double torn = number_in(report, "torn_lines"), left_out = number_in(report, "left_out");

    return formatted("%.0f events%s%s%s", number_in(report, "events"),
                     torn > 0 ? formatted("; skipped %.0f torn line%s", torn, torn > 1 ? "s" : "") : "",
                     left_out > 0 ? formatted("; left out %.0f calls beyond the first %d kinds", left_out, MAX_KINDS)
                                  : "",
                     cJSON_IsTrue(member(report, "cut_short"))
                         ? "; the timeline was cut short, as by a full disk, so the program's end is missing"
                         : "");
}

const char *describe_copies(const cJSON *report)
{
    const cJSON *bytes = member(report, "bytes_copied");

    return formatted(
        "Bytes copied: %.0f to the device, %.0f from it, %.0f within it, %.0f in other or unstated directions",
        number_in(bytes, "host_to_device"), number_in(bytes, "device_to_host"), number_in(bytes, "device_to_device"),
        number_in(bytes, "other"));
}

static void print_row(const cJSON *row, const struct column *columns)
{
    for (const struct column *column = columns; column->key; column++)
    {
        const cJSON *value = member(row, column->key);
        int width = column[1].key || column->width > 0 ? column->width : 0;

        if (cJSON_IsNumber(value))
            printf("%s%*.*f", column == columns ? "" : "  ", width, column->decimals, value->valuedouble);
        else
            printf("%s%*s", column == columns ? "" : "  ", width,
                   row ? cJSON_GetStringValue(value) ?: "" : column->title);
    }
    printf("\n");
}

static void print_table(const cJSON *report, const struct table *table)
{
    const cJSON *rows = member(report, table->key), *row = rows->child;
    int count = cJSON_GetArraySize(rows);

    if (!count) return;
    printf("\n");
    print_row(NULL, table->columns);
    for (int i = 0; (i < MAX_TEXT_ROWS || table->is_never_cut) && row; i++, row = row->next)
        print_row(row, table->columns);
    if (row) printf("(and %d more, which --json gives)\n", count - MAX_TEXT_ROWS);
}

void print_text(const cJSON *report)
{
    const struct table *const last[] = {&failures_table, &unfinished_table, &leaks_table, &rules_table,
                                        &findings_table, &saved_table,      &advice_table};

    puts(describe_timelines(report));
    print_table(report, &ranks_table);
    print_table(report, plans_table_for(report));
    print_table(report, &gpu_work_table);
    print_table(report, &functions_table);
    printf("\n%s\n", describe_copies(report));
    for (size_t i = 0; i < ARRAY_SIZE(last); i++)
        print_table(report, last[i]);
    if (cJSON_IsTrue(member(member(report, "checked"), "checker")))
        printf("\n%s %s\n", judge_run(report).headline, describe_checks(report));
}
