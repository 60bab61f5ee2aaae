/*
 * The shape that a call asks for, read from the program's memory.
 */

#include "asked_shape.h"

#include "cache.h"
#include "core/settings.h"
#include "fft/arguments.h"
#include "trace/format.h"

static enum reading read_trusting(const void *call, const struct param *param, long long *values)
{
    bool is_array = param->passing != PASS_VALUE;
    const void *elements = is_array ? call_pointer(call, param) : call_argument(call, param);
    size_t count = is_array && elements ? call_element_count(call, param) : 1;

    if (!elements) return READING_NULL;
    for (size_t i = 0; i < count; i++)
        values[i] = param->type->size == sizeof(int) ? ((const int *)elements)[i] : ((const long long *)elements)[i];
    return count ? READING_DONE : READING_FAILED;
}

static enum reading read_warily(const void *call, const struct param *param, long long *values)
{
    const void *array = param->passing != PASS_VALUE ? call_pointer(call, param) : NULL;

    if (array && !format_can_read(param->type, array, call_element_count(call, param))) return READING_FAILED;
    return read_trusting(call, param, values);
}

static enum reading read_no_array(const void *call, const struct param *param, long long *values)
{
    if (param->passing == PASS_VALUE) return read_trusting(call, param, values);
    return call_pointer(call, param) ? READING_DONE : READING_NULL;
}

/* Asking Linux would slow a cached plan. Where cuFFT has accepted the other arguments, it would read the arrays too. */
static bool is_trusted(const struct request *request)
{
    struct shape outline;

    if (!steps.cache || steps.cpu || settings.check) return false;
    outline = shape_of_arguments(request->call->function, read_no_array, request->call);
    return cache_has_outline(request, &outline);
}

static bool takes_arrays(const struct function *function)
{
    for (unsigned int i = 0; i < function->param_count; i++)
        if (function->params[i].meaning == ARG_n) return true;
    return false;
}

struct shape asked_shape(const struct request *request)
{
    const struct call *call = request->call;
    bool is_safe = !takes_arrays(call->function) || is_trusted(request);

    return shape_of_arguments(call->function, is_safe ? read_trusting : read_warily, call);
}
