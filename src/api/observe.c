/*
 * A call as data: on its way past the trace and the timeline, and on from its API's interceptor.
 */

#include "observe.h"

#include "core/log.h"
#include "trace/timeline.h"
#include "trace/trace.h"

static _Thread_local const void *latest_caller;
static bool has_given_up;

void call_begin(struct call *call, unsigned int id, void *const *args, const void *caller)
{
    call->function = &this_api.functions[id];
    call->args = args;
    if (platform_is_exiting())
    {
        /* The library is in an unknown state, and each further call would cost another wait. */
        if (has_given_up) siglongjmp(call->way_out, 1);
        platform_begin_attempt(call->way_out);
    }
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
    platform_end_attempt();
    return returned;
}

void call_end_value(struct call *call, const void *value)
{
    if (call->is_watched) this_hooks.watcher->end(call, 0);
    timeline_end(call, 0, call->function->returns, value);
    trace_end_value(call, value);
    platform_end_attempt();
}

int call_give_up(const struct call *call)
{
    platform_end_attempt();
    if (!has_given_up)
        ERR("%s: the program is exiting, and a thread that was ended by that still holds a lock that this call needs; "
            "it fails, as will this DLL's later calls",
            call->function->name);
    has_given_up = true;
    return this_api.exiting ?: this_api.unavailable;
}

const void *call_caller(void)
{
    return latest_caller;
}

int call_pass_on(const struct call *call)
{
    return this_tables.invokers[api_function_id(call->function)](call->args);
}
