/*
 * What ran, on what and when, and how much of it was checked.
 */

#pragma once

#include "reader.h"

/* For every event. */
void follow_circumstances(const struct event *event);

/* As the members "run" and "checked". */
void add_circumstances(cJSON *report);
