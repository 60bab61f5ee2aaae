/*
 * What a report adds up.
 */

#include "tally.h"

#include <math.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/base/memory.h"
#include "circumstances.h"
#include "gpu_work.h"
#include "ranks.h"
#include "trace/timeline_format.h"

struct live_plan
{
    int pid, handle;
    unsigned int run; /* in a key, 0 stands for any */
    struct shape_tally *shape;
    unsigned long long last_data, step;
    size_t walk;
    double planning_time; /* within the call that is under way */
    bool is_lost;         /* its timeline was cut short */
};

struct tally tally;
static void *live_plans, *plans_by_run; /* the second has the same plans, but for the lost ones */

void *entry_of(struct list *list, const void *key, size_t size, int (*compare)(const void *, const void *))
{
    void **node = tfind(key, &list->root, compare);

    if (node) return *node;
    if (list->count < MAX_KINDS) return list->items[list->count++] = find_or_add(&list->root, key, size, compare);
    tally.left_out++;
    return NULL;
}

static int compare_functions(const void *first, const void *second)
{
    const struct function_tally *a = first, *b = second;

    return strcmp(a->name, b->name) ?: strcmp(a->result, b->result);
}

static struct function_tally *tally_of(struct list *list, const char *name, const char *result)
{
    struct function_tally key = {0};

    snprintf(key.name, sizeof(key.name), "%s", name);
    snprintf(key.result, sizeof(key.result), "%s", result);
    return entry_of(list, &key, sizeof(key), compare_functions);
}

static void count_call(struct list *list, const struct event *event, const char *result)
{
    struct function_tally *entry = tally_of(list, event->name, result);

    if (!entry) return;
    entry->calls++;
    entry->time += event->microseconds;
}

static void keep_finding(const struct event *event, const char *rule)
{
    char *text = formatted("%s", cJSON_GetStringValue(member(event->inputs, "text")) ?: "");
    cJSON *row = cJSON_CreateObject();
    long long transform;

    cJSON_AddStringToObject(row, "rule", rule);
    cJSON_AddNumberToObject(row, "pid", event->origin->pid);
    if (read_number(member(event->inputs, "transform"), NULL, &transform))
        cJSON_AddNumberToObject(row, "transform", (double)transform);
    cJSON_AddStringToObject(row, "text", make_printable(text));
    cJSON_AddItemToArray(tally.findings, row);
}

static void count_note(const struct event *event)
{
    bool is_finding = !strcmp(event->name, TIMELINE_FINDING);
    struct function_tally *entry;
    char rule[NAME_SIZE];
    long long count = 1;

    if (!is_finding && (!read_number(member(event->inputs, "unshown"), NULL, &count) || count < 0)) return;
    copy_name(rule, member(event->inputs, "rule"));
    if ((entry = tally_of(&tally.rules, rule, ""))) entry->calls += count;
    if (is_finding && tally.finding_count++ < MAX_NOTES) keep_finding(event, rule);
}

struct shape_key
{
    long long values[2 + MAX_RANK + 2 * (3 + MAX_RANK)];
};

static long long *add_side(long long *value, const struct shape *shape, const struct side *side)
{
    *value++ = side->type;
    *value++ = shape->is_advanced ? side->stride : 0;
    *value++ = shape->is_advanced ? side->distance : 0;
    return mempcpy(value, side->embed, sizeof(side->embed));
}

static struct shape_key key_of(const struct shape *shape)
{
    struct shape_key key = {{shape->rank, shape->batch}};

    add_side(add_side(mempcpy(key.values + 2, shape->n, sizeof(shape->n)), shape, &shape->input), shape,
             &shape->output);
    return key;
}

static int compare_shapes(const void *first, const void *second)
{
    struct shape_key a = key_of(first), b = key_of(second);

    return memcmp(&a, &b, sizeof(a));
}

static int compare_plans(const void *first, const void *second)
{
    const struct live_plan *a = first, *b = second;

    if (a->pid != b->pid) return a->pid < b->pid ? -1 : 1;
    if (a->handle != b->handle) return a->handle < b->handle ? -1 : 1;
    return a->run && b->run ? (a->run > b->run) - (a->run < b->run) : 0;
}

/* A key that is lost stands for any plan of its run. */
static int compare_runs(const void *first, const void *second)
{
    const struct live_plan *a = first, *b = second;

    if (a->run != b->run) return a->run < b->run ? -1 : 1;
    return a->is_lost ? 0 : (a->handle > b->handle) - (a->handle < b->handle);
}

static void count_planning(struct live_plan *plan, const struct event *event)
{
    struct shape_tally key = {event_shape(event)};

    if (plan->shape || !(plan->shape = entry_of(&tally.shapes, &key, sizeof(key), compare_shapes))) return;
    tally.never_planned_leaks--;
    if (plan->shape->alive < plan->shape->most_alive) plan->shape->replanning_time += event->microseconds;
    plan->shape->made++;
    if (++plan->shape->alive > plan->shape->most_alive) plan->shape->most_alive = plan->shape->alive;
    plan->shape->planning_time += event->microseconds;
}

static void count_execution(struct live_plan *plan, const struct event *event)
{
    unsigned long long data = event_data(event, 0);
    unsigned long long step = data - plan->last_data;

    plan->walk = step && step == plan->step ? plan->walk + 1 : step && plan->last_data ? 2 : 1;
    plan->step = step;
    plan->last_data = data;
    if (plan->walk > plan->shape->longest_walk) plan->shape->longest_walk = plan->walk;
    plan->shape->executions++;
    plan->shape->call_time += fmax(event->microseconds - plan->planning_time, 0);
    plan->shape->planning_time += plan->planning_time;
    plan->planning_time = 0;
}

static void stop_counting_as_alive(const struct live_plan *plan)
{
    --*(plan->shape ? &plan->shape->alive : &tally.never_planned_leaks);
}

static void count_destruction(struct live_plan *plan, const struct event *event)
{
    if (plan->shape) plan->shape->planning_time += event->microseconds;
    stop_counting_as_alive(plan);
    tdelete(plan, &plans_by_run, compare_runs);
    tdelete(plan, &live_plans, compare_plans);
    free(plan);
}

/* The Linux library's handles serve in all of a process's DLLs, so a call that worked may be on another's plan. */
static struct live_plan *plan_of(const struct event *event, bool has_worked)
{
    struct live_plan key = {event->origin->pid, .run = event->origin->run}, **node;

    if (!event_plan(event, &key.handle)) return NULL;
    if (has_worked && event->kind == EVENT_CALL && event->does & DOES_CREATE)
    {
        struct live_plan *plan = find_or_add(&live_plans, &key, sizeof(key), compare_plans);

        *plan = key;
        if (!tsearch(plan, &plans_by_run, compare_runs)) fail("out of memory");
        tally.never_planned_leaks++;
    }
    if ((node = tfind(&key, &live_plans, compare_plans)) || !has_worked) return node ? *node : NULL;
    key.run = 0;
    node = tfind(&key, &live_plans, compare_plans);
    return node && !(*node)->is_lost ? *node : NULL;
}

static void lose_plans(const struct origin *origin)
{
    const struct live_plan any = {.run = origin->run, .is_lost = true};

    for (struct live_plan **node; (node = tfind(&any, &plans_by_run, compare_runs));)
    {
        struct live_plan *plan = *node;

        tdelete(plan, &plans_by_run, compare_runs);
        stop_counting_as_alive(plan);
        plan->is_lost = true;
    }
}

/* The cpu backend plans within a transform's call. */
static void count_late_planning(const struct event *event)
{
    struct live_plan *plan = plan_of(event, false);
    long long nanoseconds;

    if (plan && read_number(member(event->inputs, "nanoseconds"), NULL, &nanoseconds) && nanoseconds > 0)
        plan->planning_time += (double)nanoseconds / 1000;
}

static void keep_saved(const struct event *event)
{
    const struct live_plan *plan = plan_of(event, false);
    long long direction = 0;

    if (!plan || !plan->shape || !shape_is_sound(&plan->shape->shape) || tally.saved_count == MAX_NOTES) return;
    read_number(member(event->inputs, "direction"),
                event->cufft_function->params[event->cufft_function->param_count - 1].type, &direction);
    tally.saved[tally.saved_count++] =
        (struct saved_tally){find_saved(event), &plan->shape->shape, event->cufft_function->name,
                             direction == CUFFT_INVERSE || is_real(plan->shape->shape.output.type), event->origin->pid};
}

static void follow_plan(const struct event *event)
{
    struct live_plan *plan = plan_of(event, true);

    if (!plan) return;
    if (event->kind == EVENT_GPU && plan->shape)
    {
        plan->shape->timed_executions++;
        plan->shape->gpu_time += event->microseconds;
    }
    else if (does_plainly(event->does, DOES_PLAN))
        count_planning(plan, event);
    else if (plan->shape && event->does & DOES_EXECUTE)
        count_execution(plan, event);
    else if (event->does & DOES_DESTROY)
        count_destruction(plan, event);
}

/* The product of those of these members that it has, or 0 if it has none. */
static double product_of(const cJSON *object, const char *const names[], size_t count)
{
    double product = 1;
    bool has_any = false;
    long long factor;

    for (size_t i = 0; i < count; i++)
    {
        if (!read_number(member(object, names[i]), NULL, &factor) || factor < 0) continue;
        product *= (double)factor;
        has_any = true;
    }
    return has_any ? product : 0;
}

static bool is_named(const cJSON *object, const char *name, const char *part)
{
    const char *value = cJSON_GetStringValue(member(object, name));

    return value && strstr(value, part);
}

static enum direction direction_of(const struct event *event, const cJSON *params)
{
    bool is_from_host = is_named(params, "srcMemoryType", "HOST"),
         is_from_device = is_named(params, "srcMemoryType", "DEVICE");
    bool is_to_host = is_named(params, "dstMemoryType", "HOST"),
         is_to_device = is_named(params, "dstMemoryType", "DEVICE");

    if (is_named(params, "kind", "HostToDevice") || event->does & DOES_UPLOAD || (is_from_host && is_to_device))
        return HOST_TO_DEVICE;
    if (is_named(params, "kind", "DeviceToHost") || event->does & DOES_DOWNLOAD || (is_from_device && is_to_host))
        return DEVICE_TO_HOST;
    if (is_named(params, "kind", "DeviceToDevice") || event->does & DOES_LOCAL || (is_from_device && is_to_device))
        return DEVICE_TO_DEVICE;
    return OTHER_DIRECTION;
}

static void count_copy(const struct event *event)
{
    static const char *const factors[] = {"count", "ByteCount",    "width",  "height",
                                          "depth", "WidthInBytes", "Height", "Depth"};
    const cJSON *params = member(event->inputs, "p") ?: member(event->inputs, "pCopy") ?: event->inputs;

    tally.bytes_copied[direction_of(event, params)] +=
        product_of(member(params, "extent") ?: params, factors, ARRAY_SIZE(factors));
}

static void count_pageable(const struct event *event)
{
    long long up, down, nanoseconds, threads;
    struct pageable_tally *copies;
    double bytes;

    if (!read_number(member(event->inputs, "uploaded"), NULL, &up) ||
        !read_number(member(event->inputs, "downloaded"), NULL, &down) ||
        !read_number(member(event->inputs, "nanoseconds"), NULL, &nanoseconds) ||
        !read_number(member(event->inputs, "threads"), NULL, &threads) || up < 0 || down < 0 || nanoseconds < 1 ||
        threads < 1)
        return;
    bytes = (double)up + (double)down;
    copies = &tally.pageable[!down ? HOST_TO_DEVICE : !up ? DEVICE_TO_HOST : OTHER_DIRECTION];
    copies->bytes += bytes;
    copies->best_rate = fmax(copies->best_rate, 1000 * bytes / (double)nanoseconds);
    copies->threads = threads;
}

static void take_note(const struct event *event)
{
    if (!strcmp(event->name, TIMELINE_PAGEABLE))
        count_pageable(event);
    else if (!strcmp(event->name, TIMELINE_PLANNED))
        count_late_planning(event);
    else
        count_note(event);
}

void tally_event(const struct event *event)
{
    char result[NAME_SIZE];

    follow_circumstances(event);
    if (follow_rank(event) || follow_gpu_work(event)) return;
    if (event->saved && event->cufft_function && does_plainly(event->does, DOES_EXECUTE)) keep_saved(event);
    if (event->kind == EVENT_UNFINISHED_CALL) count_call(&tally.unfinished, event, "");
    if (event->kind == EVENT_NOTE) take_note(event);
    if (event->kind == EVENT_CUT) lose_plans(event->origin);
    if (event->kind != EVENT_CALL && event->kind != EVENT_GPU) return;
    if (event->kind == EVENT_CALL) count_call(&tally.functions, event, "");
    if (event_has_failed(event, result))
        count_call(&tally.failures, event, result);
    else if (event->cufft_function)
        follow_plan(event);
    else if (event->does & DOES_COPY)
        count_copy(event);
}
