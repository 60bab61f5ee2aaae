/*
 * Reads one setting, at any time: this needs no DLL to be set up.
 */

#pragma once

#include <stdbool.h>

#include "text.h"

/* For the caller to free; NULL if it is unset. */
char *setting_read(const char *name);

/* Returns the index of the word that the setting holds: 0 if it is unset, -1 if it is neither. */
int setting_choice(const char *name, const char *first, const char *second, struct text *problem);

/* Opens the file that a setting names, for appending. Returns -1 if it is unset or of no use. */
int setting_open_output(const char *name, struct text *problem);

void setting_describe(struct text *problem, const char *name, const char *value, const char *advice);

/* Whoever has set a log, a timeline, the trace or the checker wants to hear from us, whatever WINEDEBUG says. */
bool setting_asks_for_errors(void);
