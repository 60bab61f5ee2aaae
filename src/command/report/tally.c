/*
 * What a report adds up.
 */

#include "tally.h"

#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/command.h"

struct live_plan
{
    unsigned int run;
    int handle;
    struct shape_tally *shape;
    unsigned long long last_data, step;
    size_t walk;
};

struct tally tally;
static void *live_plans;

static void *entry_of(struct list *list, const void *key, size_t size, int (*compare)(const void *, const void *))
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

static void count_call(struct list *list, const struct event *event, const char *result)
{
    struct function_tally key = {0}, *entry;

    snprintf(key.name, sizeof(key.name), "%s", event->name);
    snprintf(key.result, sizeof(key.result), "%s", result);
    if (!(entry = entry_of(list, &key, sizeof(key), compare_functions))) return;
    entry->calls++;
    entry->time += event->microseconds;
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

    return a->run != b->run ? (a->run < b->run ? -1 : 1) : (a->handle > b->handle) - (a->handle < b->handle);
}

static void count_planning(struct live_plan *plan, const struct event *event)
{
    struct shape_tally key = {event_shape(event)};

    if (plan->shape || !(plan->shape = entry_of(&tally.shapes, &key, sizeof(key), compare_shapes))) return;
    tally.never_planned_leaks--;
    plan->shape->made++;
    plan->shape->planning_time += event->microseconds;
}

static void count_execution(struct live_plan *plan, const struct event *event)
{
    unsigned long long data = read_address(member(event->inputs, "idata") ?: member(event->inputs, "input"));
    unsigned long long step = data - plan->last_data;

    plan->walk = step && step == plan->step ? plan->walk + 1 : step && plan->last_data ? 2 : 1;
    plan->step = step;
    plan->last_data = data;
    if (plan->walk > plan->shape->longest_walk) plan->shape->longest_walk = plan->walk;
    plan->shape->executions++;
    plan->shape->call_time += event->microseconds;
}

static void count_destruction(struct live_plan *plan, const struct event *event)
{
    if (plan->shape)
    {
        plan->shape->destroyed++;
        plan->shape->planning_time += event->microseconds;
    }
    else
        tally.never_planned_leaks--;
    tdelete(plan, &live_plans, compare_plans);
    free(plan);
}

static void follow_plan(const struct event *event)
{
    struct live_plan key = {event->origin->run}, *plan, **node;

    if (!event_plan(event, &key.handle)) return;
    if (event->kind != EVENT_GPU && event->does & DOES_CREATE)
    {
        *(struct live_plan *)find_or_add(&live_plans, &key, sizeof(key), compare_plans) = key;
        tally.never_planned_leaks++;
    }
    if (!(node = tfind(&key, &live_plans, compare_plans))) return;
    plan = *node;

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

void tally_event(const struct event *event)
{
    char result[NAME_SIZE];

    if (event->kind == EVENT_UNFINISHED_CALL)
    {
        count_call(&tally.unfinished, event, "");
        return;
    }
    if (event->kind == EVENT_CALL) count_call(&tally.functions, event, "");
    if (event_has_failed(event, result))
        count_call(&tally.failures, event, result);
    else if (event->cufft_function)
        follow_plan(event);
    else if (event->does & DOES_COPY)
        count_copy(event);
}
