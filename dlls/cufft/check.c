/*
 * The checker: the life of handles.
 */

#include "check.h"

#include <string.h>

#include "arguments.h"
#include "cufft_functions.h"

static struct registry handles = REGISTRY_INITIALIZER;

/* A plan is the first argument, by value or as the output, of every call that has one. */
static const struct param *plan_param(const struct call *call, enum passing passing)
{
    const struct param *first = call->function->params;

    return first && first->passing == passing && !strcmp(first->name, "plan") ? first : NULL;
}

static cufftResult refuse_handle(const struct call *call, cufftHandle number)
{
    if (number > 0 && number <= handles.last_issued)
        REPORT(RULE_STALE_HANDLE, call, "plan %d was destroyed; cuFFT may since have given its number to another plan",
               number);
    else
        REPORT(RULE_UNKNOWN_HANDLE, call,
               "plan %d was never created; a handle must come from cufftCreate or cufftPlan*", number);
    return CUFFT_INVALID_PLAN;
}

/* Queries only read a plan. */
static bool needs_plan_alone(const struct call *call)
{
    return !strstr(call->function->name, "Get") && !strstr(call->function->name, "Query");
}

cufftResult check_begin(struct call *call)
{
    const struct param *param = plan_param(call, PASS_VALUE);
    cufftHandle *argument = param ? call_argument(call, param) : NULL;
    unsigned int user = 0;
    struct handle *handle;
    struct plan *plan;

    call->handle = NULL;
    if (call_param(call, "nx") || call_param(call, "n")) check_shape(call);
    if (!argument || (*argument == CUFFT_PLAN_NULL && api_function_id(call->function) == FN_cufftDestroy))
        return CUFFT_SUCCESS;
    if (!(handle = registry_get(&handles, *argument))) return refuse_handle(call, *argument);

    if (needs_plan_alone(call) && !atomic_compare_exchange_strong(&handle->user, &user, platform_thread_id()))
        REPORT(RULE_SHARED_PLAN, call,
               "thread %04x is inside a call on plan %d too; a plan serves one thread at a time", user, *argument);
    if (is_transform(call->function->name) && (plan = plans_get(handle->native)))
    {
        check_transform(call, handle, plan);
        object_release(plan);
    }
    *argument = handle->native;
    call->handle = handle;
    return CUFFT_SUCCESS;
}

static void note_planned(struct handle *handle)
{
    struct plan *plan = plans_get(handle->native);

    handle->is_planned = true;
    if (plan && !scratch_find_context(&plan->scratch)) driver()->cuCtxGetId(plan->scratch.context, &handle->context_id);
    object_release(plan);
}

static cufftResult issue_handle(const struct call *call, cufftHandle *output)
{
    cufftHandle native = *output, number;
    struct handle *handle = object_new(sizeof(*handle), 0, NULL);

    if (handle)
    {
        handle->native = native;
        handle->maker = call->function;
        handle->maker_caller = call->caller;
        if (is_planner(call->function->name)) note_planned(handle);
    }
    if (!handle || !(number = registry_issue(&handles, handle)))
    {
        dispatch.cufftDestroy(native);
        return CUFFT_ALLOC_FAILED;
    }
    *output = number;
    return CUFFT_SUCCESS;
}

static void note_success(const struct call *call, struct handle *handle)
{
    unsigned int id = api_function_id(call->function);

    if (id == FN_cufftDestroy)
        object_release(registry_take(&handles, number_of(handle)));
    else if (id == FN_cufftSetAutoAllocation && !handle->is_planned)
        handle->is_without_auto_allocation = !*(int *)call->args[1];
    else if (id == FN_cufftSetWorkArea)
    {
        handle->work_area = *(void **)call->args[1];
        handle->has_own_work_area = handle->is_planned || handle->is_without_auto_allocation;
    }
    else if (strstr(call->function->name, "MakePlan"))
        note_planned(handle);
    else if (strstr(call->function->name, "Callback"))
        handle->has_callback = true;
}

cufftResult check_end(struct call *call, cufftResult result)
{
    const struct param *output = plan_param(call, PASS_OUT);
    struct handle *handle = call->handle;
    unsigned int user = platform_thread_id();

    if (output && !result) return issue_handle(call, call_pointer(call, output));
    if (!handle) return result;
    *(cufftHandle *)call->args[0] = number_of(handle);
    if (!result) note_success(call, handle);
    atomic_compare_exchange_strong(&handle->user, &user, 0);
    object_release(handle);
    return result;
}

static void report_leak(const struct object *object)
{
    const struct handle *handle = (const struct handle *)object;

    report(RULE_LEAKED_PLAN, handle->maker, handle->maker_caller, "plan %d, made here, is alive at exit; %s",
           number_of(handle),
           handle->is_planned ? "every plan needs its cufftDestroy"
                              : "it was never planned: cufftPlan* makes a new plan, and cufftMakePlan* uses this one");
}

void check_at_exit(void)
{
    registry_walk(&handles, report_leak);
}
