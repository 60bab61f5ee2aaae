/*
 * The text trace.
 */

#pragma once

#include "call.h"

void trace_begin(struct call *call);
void trace_end_status(struct call *call, int status, int returned);
void trace_end_value(struct call *call, const void *value);
