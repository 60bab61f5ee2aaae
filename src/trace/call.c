/*
 * A call, as its description and the addresses of its arguments.
 */

#include "call.h"

#include "format.h"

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
