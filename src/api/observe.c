/*
 * A call as data: on its way past the trace and the timeline, and on from its API's interceptor.
 */

#include "observe.h"

#include "trace/timeline.h"
#include "trace/trace.h"

static _Thread_local const void *latest_caller;

void call_begin(struct call *call, unsigned int id, void *const *args, const void *caller)
{
    call->function = &this_api.functions[id];
    call->args = args;
    latest_caller = caller;
    api_enter();
    call->kernel_name = NULL;
    call->is_watched = this_hooks.watcher && api_is_observed();
    if (call->is_watched) this_hooks.watcher->prepare(call);
    trace_begin(call);
    timeline_begin(call);
    if (call->is_watched) this_hooks.watcher->begin(call);
}

int call_end_status(struct call *call, int status)
{
    int returned;

    if (call->is_watched) this_hooks.watcher->end(call, status);
    timeline_end(call, status, this_api.status, &status);
    returned = api_status(api_function_id(call->function), status);
    trace_end_status(call, status, returned);
    return returned;
}

void call_end_value(struct call *call, const void *value)
{
    if (call->is_watched) this_hooks.watcher->end(call, 0);
    timeline_end(call, 0, call->function->returns, value);
    trace_end_value(call, value);
}

const void *call_caller(void)
{
    return latest_caller;
}

int call_pass_on(const struct call *call)
{
    return this_tables.invokers[api_function_id(call->function)](call->args);
}
