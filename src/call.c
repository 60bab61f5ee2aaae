/*
 * Traces a call: its inputs as they were before it, its result, and its outputs if it succeeded.
 */

#include "call.h"

#include "format.h"
#include "log.h"

/* However long the inputs are, the result must fit behind them. */
#define INPUTS_LIMIT 640

static const void *pointer_argument(const struct call *call, const struct param *param)
{
    return *(const void *const *)call->args[param - call->function->params];
}

static bool is_array(const struct param *param)
{
    return param->length || param->length_param;
}

/* How many elements the parameter points to, or 0 if the count that came with it is not valid. */
static size_t element_count(const struct call *call, const struct param *param)
{
    const struct param *holder = param->length_param;
    long long count;

    if (!holder) return param->length ? param->length : 1;
    count = read_integer(holder->type, call->args[holder - call->function->params]);
    return count < 0 || (param->max_length && count > param->max_length) ? 0 : count;
}

static bool can_follow(const struct call *call, const struct param *param)
{
    return format_can_read(param->type, pointer_argument(call, param), element_count(call, param));
}

static void add_target(struct call *call, const struct param *param)
{
    text_printf(&call->line, is_array(param) ? "%s=" : "*%s=", param->name);
    if (is_array(param))
        format_array(&call->line, param->type, pointer_argument(call, param), element_count(call, param));
    else
        format_value(&call->line, param->type, pointer_argument(call, param));
}

/* Returns whether every pointer that the callee will follow looks sound. */
static bool add_inputs(struct call *call)
{
    const struct function *function = call->function;
    const char *separator = "";
    bool is_sound = true;

    text_printf(&call->line, "%s(", function->name);
    for (unsigned int i = 0; i < function->param_count; i++)
    {
        const struct param *param = &function->params[i];
        bool is_followed = param->passing != PASS_VALUE && can_follow(call, param);

        if (param->passing == PASS_OUT && is_followed) continue;
        text_add(&call->line, separator);
        separator = ", ";
        if (is_followed)
        {
            add_target(call, param);
            continue;
        }
        if (param->passing != PASS_VALUE) is_sound = false;
        text_printf(&call->line, "%s=", param->name);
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

        if (!(param->passing & PASS_OUT) || !can_follow(call, param)) continue;
        text_add(&call->line, ", ");
        add_target(call, param);
    }
}

void call_begin(struct call *call, unsigned int id, const void *const *args)
{
    call->function = &this_api.functions[id];
    api_enter(call->function);
    call->args = args;
    text_clear(&call->line);
    if (!log_is_on(LOG_TRACE)) return;

    /* If the call never returns, this line is all that places the crash or the hang. */
    if (!add_inputs(call) || call->function->blocks) TRACE("%s ...", call->line.data);
}

int call_end_status(struct call *call, int status)
{
    int returned = api_status(api_function_id(call->function), status);
    bool has_failed = status && status != this_api.pending;
    enum log_class log_class = has_failed && !log_is_on(LOG_TRACE) ? LOG_WARN : LOG_TRACE;

    if (!log_is_on(log_class)) return returned;
    if (!call->line.length) add_inputs(call);
    text_add(&call->line, " -> ");
    format_value(&call->line, this_api.status, &status);
    if (returned != status) text_printf(&call->line, " (returned as %d)", returned);
    if (!status) add_outputs(call);
    log_line(log_class, &call->line);
    return returned;
}

void call_end_value(struct call *call, const void *value)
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
