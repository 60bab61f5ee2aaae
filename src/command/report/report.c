/*
 * wine-cufft report. The report is built as JSON, and the text and the page are printed from that, so they cannot
 * differ.
 */

#include "report.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "advice.h"
#include "circumstances.h"
#include "command/base/files.h"
#include "command/base/options.h"
#include "command/base/shell.h"
#include "command/base/typed_text.h"
#include "command/commands.h"
#include "gpu_work.h"
#include "ranks.h"
#include "savings.h"
#include "tables.h"
#include "verdict.h"

static const char *const direction_names[DIRECTION_COUNT] = {"host_to_device", "device_to_host", "device_to_device",
                                                             "other"};

static double time_of(const struct shape_tally *plans)
{
    return plans->planning_time + fmax(plans->call_time, plans->gpu_time);
}

static int compare_shape_times(const void *first, const void *second)
{
    double a = time_of(*(struct shape_tally *const *)first), b = time_of(*(struct shape_tally *const *)second);

    return (a < b) - (a > b);
}

static int compare_function_times(const void *first, const void *second)
{
    double a = (*(struct function_tally *const *)first)->time, b = (*(struct function_tally *const *)second)->time;

    return (a < b) - (a > b);
}

/* By the usual count of 5 N log2 N, and half of that for real data. */
static double gigaflops(const struct shape_tally *plans)
{
    const struct shape *shape = &plans->shape;
    double points = shape_points(shape), factor = is_real(shape->input.type) || is_real(shape->output.type) ? 2.5 : 5;

    return factor * points * log2(points) * (double)shape->batch * (double)plans->timed_executions / plans->gpu_time /
           1000;
}

static void add_plans(cJSON *report, const struct shape_tally *plans)
{
    cJSON *row = add_object(cJSON_GetObjectItem(report, "plans")), *sizes;
    struct text name = {0};

    describe_shape(&name, &plans->shape);
    cJSON_AddStringToObject(row, "plan", name.data);
    cJSON_AddStringToObject(row, "type", shape_type_name(&plans->shape));
    sizes = cJSON_AddArrayToObject(row, "n");
    for (int i = 0; i < plans->shape.rank; i++)
        cJSON_AddItemToArray(sizes, cJSON_CreateNumber((double)plans->shape.n[i]));
    cJSON_AddNumberToObject(row, "batch", (double)plans->shape.batch);
    cJSON_AddNumberToObject(row, "made", (double)plans->made);
    cJSON_AddNumberToObject(row, "executions", (double)plans->executions);
    add_milliseconds(row, "planning_ms", plans->planning_time);
    add_milliseconds(row, "call_ms", plans->call_time);
    add_milliseconds(row, "gpu_ms", plans->gpu_time);
    cJSON_AddNumberToObject(row, "gflops", plans->gpu_time > 0 && shape_is_sound(&plans->shape) ? gigaflops(plans) : 0);

    if (plans->alive)
    {
        row = add_object(cJSON_GetObjectItem(report, "leaked_plans"));
        cJSON_AddStringToObject(row, "plan", name.data);
        cJSON_AddNumberToObject(row, "count", (double)plans->alive);
    }
    add_advice(cJSON_GetObjectItem(report, "advice"), plans);
}

static void add_functions(cJSON *report, const char *name, struct list *list)
{
    cJSON *rows = cJSON_AddArrayToObject(report, name);

    qsort(list->items, list->count, sizeof(void *), compare_function_times);
    for (size_t i = 0; i < list->count; i++)
    {
        const struct function_tally *function = list->items[i];
        cJSON *row = add_object(rows);

        cJSON_AddStringToObject(row, "function", function->name);
        if (function->result[0]) cJSON_AddStringToObject(row, "result", function->result);
        cJSON_AddNumberToObject(row, "calls", (double)function->calls);
        if (list == &tally.functions) add_milliseconds(row, "ms", function->time);
    }
}

static void add_findings(cJSON *report)
{
    cJSON *rows = cJSON_AddArrayToObject(report, "rules");

    for (size_t i = 0; i < tally.rules.count; i++)
    {
        const struct function_tally *rule = tally.rules.items[i];
        cJSON *row = add_object(rows);

        cJSON_AddStringToObject(row, "rule", rule->name);
        cJSON_AddNumberToObject(row, "count", (double)rule->calls);
    }
    cJSON_AddItemToObject(report, "findings", tally.findings);
}

static void add_saved(cJSON *rows, const struct saved_tally *entry)
{
    const char *file = entry->saved.files[0] ?: entry->saved.files[1];
    cJSON *row = add_object(rows);
    struct text name = {0};

    describe_shape(&name, entry->shape);
    cJSON_AddStringToObject(row, "plan", name.data);
    cJSON_AddNumberToObject(row, "pid", entry->pid);
    cJSON_AddNumberToObject(row, "transform", (double)entry->saved.transform);
    cJSON_AddStringToObject(row, "folder",
                            !file           ? "(the files are gone)"
                            : is_utf8(file) ? parent_of(file)
                                            : shell_quote(parent_of(file)));
}

static cJSON *build_report(const struct reader *reader)
{
    cJSON *report = cJSON_CreateObject(), *bytes, *leaks, *saved;

    cJSON_AddNumberToObject(report, "events", (double)reader->events);
    cJSON_AddNumberToObject(report, "torn_lines", (double)reader->torn_lines);
    cJSON_AddNumberToObject(report, "left_out", (double)tally.left_out);
    cJSON_AddBoolToObject(report, "cut_short", reader->cut_runs > 0);
    add_circumstances(report);
    add_gpu_work(report);
    add_ranks(report);
    cJSON_AddArrayToObject(report, "plans");
    add_functions(report, "functions", &tally.functions);
    bytes = cJSON_AddObjectToObject(report, "bytes_copied");
    for (int i = 0; i < DIRECTION_COUNT; i++)
        cJSON_AddNumberToObject(bytes, direction_names[i], tally.bytes_copied[i]);
    add_functions(report, "failed_calls", &tally.failures);
    add_functions(report, "unfinished_calls", &tally.unfinished);
    leaks = cJSON_AddArrayToObject(report, "leaked_plans");
    cJSON_AddArrayToObject(report, "advice");
    add_findings(report);
    saved = cJSON_AddArrayToObject(report, "saved");
    for (size_t i = 0; i < tally.saved_count; i++)
        add_saved(saved, &tally.saved[i]);

    qsort(tally.shapes.items, tally.shapes.count, sizeof(void *), compare_shape_times);
    for (size_t i = 0; i < tally.shapes.count; i++)
        add_plans(report, tally.shapes.items[i]);
    add_savings(report);
    if (tally.never_planned_leaks)
    {
        cJSON *row = add_object(leaks);

        cJSON_AddStringToObject(row, "plan", "never planned");
        cJSON_AddNumberToObject(row, "count", (double)tally.never_planned_leaks);
    }
    return report;
}

/* NULL if one of them cannot be read. */
static cJSON *report_on(char **timelines)
{
    struct reader reader = {tally_event};

    tally.findings = cJSON_CreateArray();
    for (; *timelines; timelines++)
        if (!read_timeline(&reader, *timelines)) return NULL;
    return build_report(&reader);
}

static const char *as_title(const char *name)
{
    return is_utf8(name) ? name : shell_quote(name);
}

const char *print_page_of_run(const char *program, int status, char **timelines)
{
    cJSON *report = report_on(timelines);
    const char *verdict;

    if (!report) return NULL;
    cJSON_AddNumberToObject(cJSON_GetObjectItem(report, "run"), WIFSIGNALED(status) ? "signal" : "status",
                            WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
    print_page(report, as_title(basename(program)));
    verdict = judge_run(report).headline;
    cJSON_Delete(report);
    return verdict;
}

int command_report(int argc, char **argv)
{
    static const struct option options[] = {{"json", no_argument, NULL, 'j'}, {"html", no_argument, NULL, 'h'}, {0}};
    int form = 0;
    cJSON *report;

    for (int option; (option = next_option(argc, argv, "", options)) != -1; form = option)
        if (form && form != option) fail_usage("report writes either --json or --html");
    if (optind == argc) fail_usage("report needs a timeline");
    if (!(report = report_on(argv + optind))) return EXIT_FAILURE;

    if (form == 'j')
    {
        char *text = cJSON_Print(report);

        puts(text ?: "null");
        free(text);
    }
    else if (form == 'h')
        print_page(report, formatted("%s%s", as_title(argv[optind]), argv[optind + 1] ? " and other timelines" : ""));
    else
        print_text(report);
    cJSON_Delete(report);
    return EXIT_SUCCESS;
}
