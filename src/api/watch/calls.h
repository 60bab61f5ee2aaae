/*
 * Follows the runtime's and the driver's calls: their kernels, copies, waits and allocations.
 */

#pragma once

#include "api/observe.h"

/* What a parameter is to a call. */
enum part
{
    PART_NONE,
    PART_KERNEL,
    PART_NAME,
    PART_STREAM,
    PART_CONFIG, /* of a launch */
    PART_TARGET,
    PART_SOURCE,
    PART_BYTES, /* of a row, if there are several */
    PART_ROWS,
    PART_TARGET_PITCH,
    PART_SOURCE_PITCH,
    PART_MEMORY,
    PART_COUNT
};

/* An API that has this watcher defines it, for each member of its enum argument. */
extern const enum part parts_of_arguments[];

extern const struct watcher call_watcher;
