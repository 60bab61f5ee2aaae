/*
 * What --fast would save a program.
 */

#pragma once

#include <cjson/cJSON.h>

/* Adds the estimate to the report, and advice if it is large enough. */
void add_savings(cJSON *report);
