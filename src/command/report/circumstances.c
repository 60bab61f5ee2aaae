/*
 * What ran, on what and when, and how much of it was checked. Older timelines tell only the program's name.
 */

#include "circumstances.h"

#include <time.h>

#include "command/base/memory.h"
#include "command/base/shell.h"
#include "command/base/typed_text.h"
#include "saved.h"
#include "tables.h"
#include "trace/timeline_format.h"

#define MAX_NAMES 32

static struct strings programs, backends, gpus, libraries, exceptions;
static long long first_date;
static size_t checked_calls, checked_transforms, checked_data;
static bool has_checker, waits_for_transforms;

static void add_name(struct strings *names, const char *name)
{
    if (name && names->count < MAX_NAMES && !strings_hold(names, name)) strings_add(names, formatted("%s", name));
}

static void add_member(struct strings *names, const struct event *event, const char *key)
{
    char *name = cJSON_GetStringValue(member(event->inputs, key));

    if (name) add_name(names, make_printable(name));
}

static void take_setup(const struct event *event)
{
    long long date;

    add_member(&backends, event, "backend");
    has_checker |= event->origin->has_checker;
    waits_for_transforms |= number_in(event->inputs, "save_flagged") > 0;
    if (read_number(member(event->inputs, "date"), NULL, &date) && (!first_date || date < first_date))
        first_date = date;
}

void follow_circumstances(const struct event *event)
{
    if (event->kind == EVENT_CALL && event->cufft_function && event->origin->has_checker)
    {
        checked_calls++;
        checked_transforms += does_plainly(event->does, DOES_EXECUTE);
        checked_data += does_plainly(event->does, DOES_EXECUTE) && event->origin->has_data_check;
    }
    if (event->kind != EVENT_NOTE) return;
    if (!strcmp(event->name, TIMELINE_SETUP)) take_setup(event);
    if (!strcmp(event->name, TIMELINE_PROGRAM)) add_member(&programs, event, "name");
    if (!strcmp(event->name, TIMELINE_LIBRARY)) add_member(&libraries, event, "path");
    if (!strcmp(event->name, TIMELINE_DEVICE)) add_member(&gpus, event, "name");
    if (!strcmp(event->name, TIMELINE_UNCHECKED)) add_member(&exceptions, event, "text");
}

static void add_names(cJSON *object, const char *key, const struct strings *names, bool are_paths)
{
    cJSON *array = cJSON_AddArrayToObject(object, key);

    for (size_t i = 0; i < names->count; i++)
    {
        const char *name = are_paths ? path_in_timeline(names->items[i]) : names->items[i];

        cJSON_AddItemToArray(array, cJSON_CreateString(is_utf8(name) ? name : shell_quote(name)));
    }
}

void add_circumstances(cJSON *report)
{
    cJSON *run = cJSON_AddObjectToObject(report, "run"), *checked = cJSON_AddObjectToObject(report, "checked");
    struct tm local;
    char date[64];

    add_names(run, "programs", &programs, false);
    add_names(run, "backends", &backends, false);
    add_names(run, "gpus", &gpus, false);
    add_names(run, "libraries", &libraries, true);
    if (first_date && localtime_r(&(time_t){first_date}, &local) && strftime(date, sizeof(date), "%F %T %z", &local))
        cJSON_AddStringToObject(run, "date", date);

    if (backends.count) cJSON_AddBoolToObject(checked, "checker", has_checker);
    cJSON_AddNumberToObject(checked, "calls", (double)checked_calls);
    cJSON_AddNumberToObject(checked, "transforms", (double)checked_transforms);
    cJSON_AddNumberToObject(checked, "data", (double)checked_data);
    cJSON_AddBoolToObject(checked, "waited", waits_for_transforms);
    add_names(checked, "exceptions", &exceptions, false);
}
