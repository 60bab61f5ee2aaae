/*
 * The path that a call takes while it is observed. The trace and the timeline see the program's own arguments; the
 * API's hooks stand between them and the backend.
 */

#include "call.h"

#include <string.h>

#include "format.h"
#include "timeline.h"
#include "trace.h"

static _Thread_local const void *latest_caller;

const void *call_caller(void)
{
    return latest_caller;
}

const struct param *call_param(const struct call *call, const char *name)
{
    for (unsigned int i = 0; i < call->function->param_count; i++)
        if (!strcmp(call->function->params[i].name, name)) return &call->function->params[i];
    return NULL;
}

size_t call_element_count(const struct call *call, const struct param *param)
{
    const struct param *holder = param->length_param;
    long long count;

    if (!holder) return param->length ? param->length : 1;
    count = read_integer(holder->type, call_argument(call, holder));
    return count < 0 || (param->max_length && count > param->max_length) ? 0 : count;
}

bool call_can_follow(const struct call *call, const struct param *param)
{
    return param->passing != PASS_VALUE &&
           format_can_read(param->type, call_pointer(call, param), call_element_count(call, param));
}

int call_begin(struct call *call, unsigned int id, void *const *args, const void *caller)
{
    call->function = &this_api.functions[id];
    call->args = args;
    call->caller = latest_caller = caller;
    api_enter(call->function);
    trace_begin(call);
    timeline_begin(call);
    return this_hooks.begin_observed ? this_hooks.begin_observed(call) : 0;
}

int call_end_status(struct call *call, int status)
{
    int returned;

    if (this_hooks.end_observed) status = this_hooks.end_observed(call, status);
    timeline_end(call, status, this_api.status, &status);
    returned = api_status(api_function_id(call->function), status);
    trace_end_status(call, status, returned);
    return returned;
}

void call_end_value(struct call *call, const void *value)
{
    timeline_end(call, 0, call->function->returns, value);
    trace_end_value(call, value);
}
