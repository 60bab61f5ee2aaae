/*
 * Threads that share numbered tasks with the one thread that leads them. Tasks are begun in their order.
 */

#pragma once

#include <stdbool.h>
#include <stddef.h>

/* How long an idle thread spins: longer than a chunk is on the bus, and than most pauses between a program's copies. */
#define CREW_AWAKE_NANOSECONDS 200000

/* The leader counts among the threads. It can do all tasks alone, so it does not matter whether the others start. */
void crew_begin(void (*do_task)(size_t task), int threads);

/* Lets the tasks below this number be done. The number never falls. */
void crew_allow(size_t tasks);

/* Does one task, unless the others are enough. Returns false if all that are allowed have been begun. */
bool crew_help(void);

/* The second sleeps while the first would give that number, or until a signal comes. */
unsigned int crew_progress(void);
void crew_await_progress(unsigned int seen);

/* Returns once all tasks that were allowed are done. */
void crew_end(void);
