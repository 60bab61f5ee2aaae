/*
 * What a reproducer repeats.
 */

#pragma once

#include "saved.h"

/* The calls after the first so many are left out, but for as many again that saved transforms need. */
#define FIRST_STEPS 2000
#define MAX_STEPS (2 * FIRST_STEPS)

#define LAST_DEFAULT_STREAM 2
#define NO_PLAN (-1)

/* A call, and how often it came in a row. */
struct step
{
    const struct function *function;
    cJSON *inputs;
    int plan; /* in plans */
    long long recorded;
    size_t repeats;
    struct saved saved;
};

struct recorded_plan
{
    unsigned int run;
    int handle;
    struct shape shape;
};

/* Recorded addresses that overlap share a buffer, so in-place, overlapping and unaligned data stay so. */
struct buffer
{
    unsigned long long start, end;
    size_t number_size;
};

struct script
{
    struct step steps[MAX_STEPS];
    struct recorded_plan plans[MAX_STEPS];
    struct buffer buffers[2 * MAX_STEPS];
    unsigned long long streams[MAX_STEPS];
    int step_count, plan_count, buffer_count, stream_count;
    bool has_saved;
};

extern struct script script;

int stream_index(unsigned long long stream);

/* As C, to standard output. */
void write_program(void);
