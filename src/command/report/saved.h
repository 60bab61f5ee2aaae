/*
 * The data that a timeline says was saved.
 */

#pragma once

#include "reader.h"

struct saved
{
    unsigned long long transform;
    const char *files[2]; /* of the input and the output; NULL for one that is not there */
};

/* For an event that has such a note. */
struct saved find_saved(const struct event *event);

/* The bytes of a path that a timeline holds. */
const char *path_in_timeline(const char *string);
