/*
 * The program's Win32 events.
 */

#pragma once

/* A handle of our own, which lasts if the program closes its one. NULL if that is no event that we may set. */
void *event_open(void *handle);
void event_close(void *event);

void event_set(void *event);
void event_reset(void *event);
