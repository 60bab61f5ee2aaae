/*
 * wine-cufft report. The report is built as JSON, and the text is printed from that, so the two cannot differ.
 */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "advice.h"
#include "command/command.h"

#define MAX_TEXT_ROWS 20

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

static cJSON *add_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();

    cJSON_AddItemToArray(array, object);
    return object;
}

static void add_milliseconds(cJSON *object, const char *name, double microseconds)
{
    cJSON_AddNumberToObject(object, name, round(microseconds) / 1000);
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

    if (plans->made > plans->destroyed)
    {
        row = add_object(cJSON_GetObjectItem(report, "leaked_plans"));
        cJSON_AddStringToObject(row, "plan", name.data);
        cJSON_AddNumberToObject(row, "count", (double)(plans->made - plans->destroyed));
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

static cJSON *build_report(const struct reader *reader)
{
    cJSON *report = cJSON_CreateObject(), *bytes, *leaks;

    cJSON_AddNumberToObject(report, "events", (double)reader->events);
    cJSON_AddNumberToObject(report, "torn_lines", (double)reader->torn_lines);
    cJSON_AddNumberToObject(report, "left_out", (double)tally.left_out);
    cJSON_AddArrayToObject(report, "plans");
    add_functions(report, "functions", &tally.functions);
    bytes = cJSON_AddObjectToObject(report, "bytes_copied");
    for (int i = 0; i < DIRECTION_COUNT; i++)
        cJSON_AddNumberToObject(bytes, direction_names[i], tally.bytes_copied[i]);
    add_functions(report, "failed_calls", &tally.failures);
    add_functions(report, "unfinished_calls", &tally.unfinished);
    leaks = cJSON_AddArrayToObject(report, "leaked_plans");
    cJSON_AddArrayToObject(report, "advice");

    qsort(tally.shapes.items, tally.shapes.count, sizeof(void *), compare_shape_times);
    for (size_t i = 0; i < tally.shapes.count; i++)
        add_plans(report, tally.shapes.items[i]);
    if (tally.never_planned_leaks)
    {
        cJSON *row = add_object(leaks);

        cJSON_AddStringToObject(row, "plan", "never planned");
        cJSON_AddNumberToObject(row, "count", (double)tally.never_planned_leaks);
    }
    return report;
}

/* A column of text has a negative width. A list of columns ends with an empty one. */
struct column
{
    const char *key, *title;
    int width, decimals;
};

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

static void print_table(const cJSON *report, const char *name, const struct column *columns)
{
    const cJSON *rows = member(report, name), *row = rows->child;
    int count = cJSON_GetArraySize(rows);

    if (!count) return;
    printf("\n");
    print_row(NULL, columns);
    for (int i = 0; i < MAX_TEXT_ROWS && row; i++, row = row->next)
        print_row(row, columns);
    if (row) printf("(and %d more, which --json gives)\n", count - MAX_TEXT_ROWS);
}

static void print_text(const cJSON *report, const struct reader *reader)
{
    const double *bytes = tally.bytes_copied;

    printf("%zu events", reader->events);
    if (reader->torn_lines) printf("; skipped %zu torn line%s", reader->torn_lines, reader->torn_lines > 1 ? "s" : "");
    if (tally.left_out) printf("; left out %zu calls beyond the first %d kinds", tally.left_out, MAX_KINDS);
    printf("\n");
    print_table(report, "plans",
                (struct column[]){{"plan", "Plan", -34},
                                  {"made", "Made", 5},
                                  {"planning_ms", "Planning ms", 11, 3},
                                  {"executions", "Runs", 7},
                                  {"call_ms", "In calls ms", 11, 3},
                                  {"gpu_ms", "On GPU ms", 10, 3},
                                  {"gflops", "GFLOP/s", 8, 1},
                                  {0}});
    print_table(report, "functions",
                (struct column[]){{"function", "Function", -34}, {"calls", "Calls", 8}, {"ms", "ms", 11, 3}, {0}});
    printf("\nBytes copied: %.0f to the device, %.0f from it, %.0f within it, %.0f in other or unstated directions\n",
           bytes[HOST_TO_DEVICE], bytes[DEVICE_TO_HOST], bytes[DEVICE_TO_DEVICE], bytes[OTHER_DIRECTION]);
    print_table(report, "failed_calls",
                (struct column[]){{"function", "Failed", -34}, {"calls", "Calls", 8}, {"result", "Result", -1}, {0}});
    print_table(report, "unfinished_calls",
                (struct column[]){{"function", "Never returned", -34}, {"calls", "Calls", 8}, {0}});
    print_table(report, "leaked_plans",
                (struct column[]){{"plan", "Never destroyed", -34}, {"count", "Plans", 8}, {0}});
    print_table(report, "advice", (struct column[]){{"text", "Advice", -1}, {0}});
}

int command_report(int argc, char **argv)
{
    static const struct option options[] = {{"json", no_argument, NULL, 'j'}, {0}};
    struct reader reader = {tally_event};
    bool wants_json = false;
    cJSON *report;

    while (next_option(argc, argv, "", options) != -1)
        wants_json = true;
    if (optind == argc) fail_usage("report needs a timeline");
    for (int i = optind; i < argc; i++)
        if (!read_timeline(&reader, argv[i])) return EXIT_FAILURE;

    report = build_report(&reader);
    if (wants_json)
    {
        char *text = cJSON_Print(report);

        puts(text ?: "null");
        free(text);
    }
    else
        print_text(report, &reader);
    cJSON_Delete(report);
    return EXIT_SUCCESS;
}
