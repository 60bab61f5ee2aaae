/*
 * Reads a timeline as a stream of calls.
 */

#pragma once

#include <cjson/cJSON.h>

#include "core/description.h"
#include "fft/arguments.h"

#define NAME_SIZE 64

/* Handles mean something within one of these. */
struct origin
{
    unsigned int run; /* counts the starts of DLLs, as files and process ids are used again */
    int pid;
    char dll[NAME_SIZE];
    bool has_checker, has_data_check;
    bool is_cut; /* its writing failed, so what is not there may still have happened */
};

struct event
{
    enum
    {
        EVENT_CALL,
        EVENT_UNFINISHED_CALL,
        EVENT_GPU,
        EVENT_NOTE, /* its arguments are the inputs */
        EVENT_CUT,  /* the last of an origin whose timeline was cut short */
    } kind;
    const struct origin *origin;
    const char *name;
    unsigned int does;                     /* as the spec says of the function of that name */
    const struct function *cufft_function; /* NULL for another API's */
    double microseconds;
    const cJSON *inputs, *outputs; /* either may be NULL */
    const cJSON *saved;            /* the note on a transform whose data was saved, or NULL */
    const char *timeline;
    const char *full_name; /* as the timeline has it, with any character */
    double end;            /* on the clock of its host */
};

struct reader
{
    void (*handle)(const struct event *event);
    size_t events, torn_lines, cut_runs;
};

/* Returns false after saying what is wrong with the file. */
bool read_timeline(struct reader *reader, const char *path);

const cJSON *member(const cJSON *object, const char *name);

/* Of a number, or of a name among the constants of the type, if any. */
bool read_number(const cJSON *value, const struct type *type, long long *number);
/* Names are printed, so anything that ours do not hold is replaced. */
void copy_name(char name[NAME_SIZE], const cJSON *value);
/* In place, for free text. */
char *make_printable(char *text);
unsigned long long read_address(const cJSON *value);

/* The result's name goes to the buffer; anything odd in it is replaced. */
bool event_has_failed(const struct event *event, char result[NAME_SIZE]);

/* Of a call that plans. */
struct shape event_shape(const struct event *event);

/* Of a call that executes: where its input (0) or its output (1) is. */
unsigned long long event_data(const struct event *event, int side);

/* The plan that a call was given, or has made. */
bool event_plan(const struct event *event, int *plan);
