/*
 * The timeline: Trace Event JSON, one appended line for each event. docs/timeline.md gives the format.
 */

#pragma once

#include "call.h"

/* Takes a file that is open for appending and reading, or -1. */
void timeline_start(int fd);
bool timeline_is_on(void);

/* The monotonic clock, in nanoseconds. */
int64_t timeline_now(void);

void timeline_begin(struct call *call);
void timeline_end(const struct call *call, int status, const struct type *result_type, const void *result);

/* A track is a row of the viewer's that is no thread's. */
void timeline_name_track(unsigned int track, const char *name);
void timeline_gpu_span(unsigned int track, const char *name, int64_t start, int64_t duration, int plan);
