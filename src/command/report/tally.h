/*
 * What a report adds up.
 */

#pragma once

#include "saved.h"

/* So that memory stays bounded, whatever the file holds. Further kinds are counted in tally.left_out. */
#define MAX_KINDS 20000
#define MAX_NOTES 2000 /* findings, and saved transforms */

/* All plans of one shape. */
struct shape_tally
{
    struct shape shape;
    size_t made, alive, most_alive, executions, timed_executions;
    double planning_time, call_time, gpu_time; /* in microseconds; planning includes destroying */
    double replanning_time; /* of planning while a like plan had been destroyed, which the plan cache saves */
    size_t longest_walk;    /* of executions in a row on data that moves on by a constant step */
};

struct function_tally
{
    char name[NAME_SIZE], result[NAME_SIZE]; /* the result is empty, but among the failures */
    size_t calls;
    double time;
};

struct saved_tally
{
    struct saved saved;
    const struct shape *shape;
    const char *function;
    bool is_inverse;
    int pid;
};

struct list
{
    void *root;
    size_t count;
    void *items[MAX_KINDS];
};

/* Finds or adds one; NULL if the list is full. */
void *entry_of(struct list *list, const void *key, size_t size, int (*compare)(const void *, const void *));

enum direction
{
    HOST_TO_DEVICE,
    DEVICE_TO_HOST,
    DEVICE_TO_DEVICE,
    OTHER_DIRECTION,
    DIRECTION_COUNT
};

/* The copies that could have been staged. */
struct pageable_tally
{
    double bytes;
    double best_rate; /* in bytes a microsecond. The slower ones may have waited for the GPU */
    long long threads;
};

struct tally
{
    struct list shapes, functions, failures, unfinished, rules;
    cJSON *findings;
    struct saved_tally saved[MAX_NOTES];
    size_t finding_count, saved_count;
    double bytes_copied[DIRECTION_COUNT];
    struct pageable_tally pageable[DIRECTION_COUNT]; /* cuFFTW's go both ways, and count as another direction */
    size_t never_planned_leaks, left_out;
};

extern struct tally tally;

void tally_event(const struct event *event);
