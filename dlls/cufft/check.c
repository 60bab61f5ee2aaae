/*
 * The checker: the life of handles.
 */

#include "check.h"

static cufftResult refuse_handle(const struct call *call, cufftHandle handle)
{
    if (plan_was_issued(handle))
        REPORT(RULE_STALE_HANDLE, call, "plan %d was destroyed; cuFFT may since have given its number to another plan",
               handle);
    else
        REPORT(RULE_UNKNOWN_HANDLE, call,
               "plan %d was never created; a handle must come from cufftCreate or cufftPlan*", handle);
    return CUFFT_INVALID_PLAN;
}

cufftResult check_begin(const struct request *request)
{
    const struct call *call = request->call;
    unsigned int user = 0;

    if (request->shape->rank) check_shape(call, request->shape);
    if (!takes_plan(call->function) || (request->handle == CUFFT_PLAN_NULL && request->does & DOES_DESTROY))
        return CUFFT_SUCCESS;
    if (!request->plan) return refuse_handle(call, request->handle);

    if (!(request->does & (DOES_QUERY | DOES_ESTIMATE)) &&
        !atomic_compare_exchange_strong(&request->plan->user, &user, platform_thread_id()))
        REPORT(RULE_SHARED_PLAN, call,
               "thread %04x is inside a call on plan %d too; a plan serves one thread at a time", user,
               request->handle);
    if (does_plainly(request->does, DOES_EXECUTE)) check_transform(call, request->plan);
    return CUFFT_SUCCESS;
}

void check_end(const struct request *request)
{
    unsigned int user = platform_thread_id();

    atomic_compare_exchange_strong(&request->plan->user, &user, 0);
}

void check_leak(const struct object *object)
{
    const struct plan *plan = (const struct plan *)object;

    report(RULE_LEAKED_PLAN, plan->maker, plan->maker_caller, "plan %d, made here, is alive at exit; %s",
           handle_of(plan),
           plan->planner ? "every plan needs its cufftDestroy"
                         : "it was never planned: cufftPlan* makes a new plan, and cufftMakePlan* uses this one");
}
