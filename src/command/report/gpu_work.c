/*
 * Where the GPU's time went: to which kernels, copies and transforms.
 */

#include "gpu_work.h"

#include <stdio.h>
#include <stdlib.h>

#include "advice.h"
#include "tables.h"

#define MAX_WORK_NAME 512

struct work
{
    char kind[NAME_SIZE], name[MAX_WORK_NAME];
    double runs, timed, time; /* the time includes the runs that a timed one stands for */
};

static struct list works;

static int compare_names(const void *first, const void *second)
{
    const struct work *a = first, *b = second;

    return strcmp(a->name, b->name) ?: strcmp(a->kind, b->kind);
}

static int compare_times(const void *first, const void *second)
{
    double a = (*(struct work *const *)first)->time, b = (*(struct work *const *)second)->time;

    return (a < b) - (a > b);
}

static void count(struct work *key, const char *name, double runs, double timed, double time)
{
    struct work *work;

    snprintf(key->name, sizeof(key->name), "%s", name);
    make_printable(key->name);
    if (!(work = entry_of(&works, key, sizeof(*key), compare_names))) return;
    work->runs += runs;
    work->timed += timed;
    work->time += time;
}

bool follow_gpu_work(const struct event *event)
{
    const cJSON *kind = event->kind == EVENT_GPU ? member(event->inputs, "work") : NULL;
    long long runs;

    if (kind)
    {
        struct work key = {0};

        copy_name(key.kind, kind);
        if (!read_number(member(event->inputs, "stands_for"), NULL, &runs) || runs < 1) runs = 1;
        count(&key, event->full_name, (double)runs, 1, (double)runs * event->microseconds);
    }
    return kind;
}

void add_gpu_work(cJSON *report)
{
    cJSON *rows = cJSON_AddArrayToObject(report, "gpu_work");
    double total = 0;

    if (!works.count) return;
    for (size_t i = 0; i < tally.shapes.count; i++)
    {
        const struct shape_tally *plans = tally.shapes.items[i];
        double runs = (double)plans->timed_executions;
        struct text name = {0};

        describe_shape(&name, &plans->shape);
        if (runs) count(&(struct work){"transform"}, name.data, runs, runs, plans->gpu_time);
    }
    qsort(works.items, works.count, sizeof(void *), compare_times);
    for (size_t i = 0; i < works.count; i++)
        total += ((const struct work *)works.items[i])->time;
    for (size_t i = 0; i < works.count; i++)
    {
        const struct work *work = works.items[i];
        cJSON *row = add_object(rows);

        cJSON_AddStringToObject(row, "name", work->name);
        cJSON_AddStringToObject(row, "kind", work->kind);
        cJSON_AddNumberToObject(row, "runs", work->runs);
        cJSON_AddNumberToObject(row, "timed", work->timed);
        add_milliseconds(row, "ms", work->time);
        cJSON_AddNumberToObject(row, "percent", total > 0 ? 100 * work->time / total : 0);
    }
}
