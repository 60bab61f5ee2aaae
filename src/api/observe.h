/*
 * A call as data: on its way past the trace and the timeline, and on from its API's interceptor.
 */

#pragma once

#include "api.h"
#include "core/platform.h"
#include "trace/call.h"

#define NOINLINE __attribute__((noinline, cold))
#define OBSERVER __attribute__((cold, visibility("hidden")))

/* These frame the first call, those at exit, and all while calls are observed. The call's way_out must be set. */
void call_begin(struct call *call, unsigned int id, void *const *args, const void *caller);
/* Takes the backend's status, and returns the program's. */
int call_end_status(struct call *call, int status);
void call_end_value(struct call *call, const void *value);
/* Ends a call that has taken its way out, and returns the status for that. */
int call_give_up(const struct call *call);

/* Where the program has called from. It is known in a function with -caller, and while the checker is on. */
const void *call_caller(void);

/* For the interceptor: passes a call on, with what its arguments hold by now. */
int call_pass_on(const struct call *call);
