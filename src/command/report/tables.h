/*
 * A report, which is JSON, as tables for people.
 */

#pragma once

#include <math.h>

#include "tally.h"

/* A column of text has a negative width. A list of columns ends with an empty one. */
struct column
{
    const char *key, *title;
    int width, decimals;
};

/* Each has its rows in the report under its key. */
struct table
{
    const char *key;
    struct column columns[8];
    bool is_never_cut;
};

extern const struct table ranks_table, gpu_work_table, functions_table, failures_table, unfinished_table, leaks_table,
    rules_table;

/* Did all of it run on the cpu backend? */
bool is_on_cpu(const cJSON *report);
const struct table *plans_table_for(const cJSON *report);

/* One sentence each. */
const char *describe_timelines(const cJSON *report);
const char *describe_copies(const cJSON *report);

void print_text(const cJSON *report);
void print_page(const cJSON *report, const char *title);

static inline cJSON *add_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();

    cJSON_AddItemToArray(array, object);
    return object;
}

static inline void add_milliseconds(cJSON *object, const char *name, double microseconds)
{
    cJSON_AddNumberToObject(object, name, round(microseconds) / 1000);
}

static inline double number_in(const cJSON *object, const char *name)
{
    return cJSON_GetNumberValue(member(object, name));
}

static inline const char *string_in(const cJSON *object, const char *name)
{
    return cJSON_GetStringValue(member(object, name)) ?: "";
}
