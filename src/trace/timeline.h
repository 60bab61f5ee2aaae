/*
 * The timeline: Trace Event JSON, one appended line for each event. docs/formats.md gives the format.
 */

#pragma once

#include "call.h"
#include "core/text.h"

/* Takes a file that is open for appending and reading, or -1. */
void timeline_start(int fd);
bool timeline_is_on(void);

void timeline_begin(struct call *call);
void timeline_end(const struct call *call, int status, const struct type *result_type, const void *result);

/* A track is a row of the viewer's that is no thread's. */
void timeline_name_track(unsigned int track, const char *name);
/* Its arguments follow as a note's do. The name must need no escapes. */
void timeline_begin_gpu_span(struct text *event, unsigned int track, const char *name, int64_t start, int64_t duration);

/* A note is an event of ours, which takes no time. A string that does not fit is left out, so the longest come last. */
void timeline_begin_note(struct text *event, const char *name);
void timeline_add_number(struct text *event, const char *key, long long number);
void timeline_add_string(struct text *event, const char *key, const char *string);
void timeline_end_note(struct text *event);
/* A path may be longer than an event has room for. */
void timeline_end_note_with_path(struct text *event, const char *key, const char *path);

/* A native library that this DLL uses. */
void timeline_note_library(const char *path);
