/*
 * Traces a call: its inputs as they were before it, its result, and its outputs if it succeeded.
 */

#include "trace.h"

#include "format.h"
#include "core/log.h"

/* However long the inputs are, the result must fit behind them. */
#define INPUTS_LIMIT 640

static void add_name(struct call *call, const struct param *param)
{
    text_add(&call->line, param->name);
    text_add(&call->line, "=");
}

static void add_target(struct call *call, const struct param *param)
{
    if (!param_is_array(param)) text_add(&call->line, "*");
    add_name(call, param);
    if (param_is_array(param))
        format_array(&call->line, param->type, call_pointer(call, param), call_element_count(call, param));
    else
        format_value(&call->line, param->type, call_pointer(call, param));
}

/* Returns whether every pointer that the callee will follow looks sound. */
static bool add_inputs(struct call *call)
{
    const struct function *function = call->function;
    const char *separator = "";
    bool is_sound = true;

    text_add(&call->line, function->name);
    text_add(&call->line, "(");
    for (unsigned int i = 0; i < function->param_count; i++)
    {
        const struct param *param = &function->params[i];
        bool is_followed = call_can_follow(call, param);

        if (param->passing == PASS_OUT && is_followed) continue;
        text_add(&call->line, separator);
        separator = ", ";
        if (is_followed)
        {
            add_target(call, param);
            continue;
        }
        if (param->passing != PASS_VALUE) is_sound = false;
        add_name(call, param);
        format_value(&call->line, param->passing == PASS_VALUE ? param->type : &type_pointer, call->args[i]);
    }
    text_cut(&call->line, INPUTS_LIMIT);
    text_add(&call->line, ")");
    return is_sound;
}

static void add_outputs(struct call *call)
{
    for (unsigned int i = 0; i < call->function->param_count; i++)
    {
        const struct param *param = &call->function->params[i];

        if (!(param->passing & PASS_OUT) || !call_can_follow(call, param)) continue;
        text_add(&call->line, ", ");
        add_target(call, param);
    }
}

static void add_kernel(struct call *call)
{
    if (call->kernel_name) text_printf(&call->line, " [%s]", call->kernel_name);
}

void trace_begin(struct call *call)
{
    size_t length;

    text_clear(&call->line);
    if (!log_is_on(LOG_TRACE) || (add_inputs(call) && !call->function->blocks)) return;

    /* If the call never returns, this line is all that places the crash or the hang. */
    length = call->line.length;
    add_kernel(call);
    text_add(&call->line, " ...");
    log_line(LOG_TRACE, &call->line);
    call->line.data[call->line.length = length] = 0;
}

void trace_end_status(struct call *call, int status, int returned)
{
    bool has_failed = status && status != this_api.pending;
    enum log_class log_class = has_failed && !log_is_on(LOG_TRACE) ? LOG_WARN : LOG_TRACE;

    if (!log_is_on(log_class)) return;
    if (!call->line.length) add_inputs(call);
    add_kernel(call);
    text_add(&call->line, " -> ");
    format_value(&call->line, this_api.status, &status);
    if (returned != status) text_printf(&call->line, " (returned as %d)", returned);
    if (!status) add_outputs(call);
    log_line(log_class, &call->line);
}

void trace_end_value(struct call *call, const void *value)
{
    if (!log_is_on(LOG_TRACE)) return;
    if (value)
    {
        text_add(&call->line, " -> ");
        format_value(&call->line, call->function->returns, value);
    }
    add_outputs(call);
    log_line(LOG_TRACE, &call->line);
}
