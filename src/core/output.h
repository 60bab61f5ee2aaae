/*
 * Writing without harm. Past the limit on a file's size, Linux would end the program with a signal.
 */

#pragma once

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

/* Returns 0 if all was written, or else the error. It writes once, so that appended lines stay whole. */
int output_write(int fd, const void *bytes, size_t size);

/* If appending a log, or a timeline, to this file would harm it, this says what the file is. Otherwise it is NULL. */
const char *output_objection(const char *path, bool is_timeline);

/* These frame a write that someone else makes for us. */
void output_begin(sigset_t *mask);
void output_end(const sigset_t *mask);
