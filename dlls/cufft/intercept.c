/*
 * The interceptor: it finds a call's plan, once, and takes the call through the steps that are on.
 */

#include "intercept.h"

#include "api/watch/gpu_time.h"
#include "asked_shape.h"
#include "backend.h"
#include "cache.h"
#include "check/check.h"
#include "core/settings.h"
#include "execute.h"
#include "old_programs.h"
#include "replan.h"
#include "trace/timeline.h"

#define DEEDS_ON_RECORDS (DOES_CREATE | DOES_PLAN | DOES_DESTROY | DOES_SET | DOES_CALLBACK)

static const struct shape no_shape;
static atomic_ullong transforms;

bool interceptor_start(void)
{
    steps.cpu = api_is_on_cpu();
    steps.cache = settings.plan_cache_bytes && cache_start();
    steps.timing = timeline_is_on();
    if (steps.timing) gpu_time_start(steps.cpu ? "Processor" : "GPU");
    steps.watching = settings.check || !selection_is_empty(&settings.save);
    steps.old_programs = this_dll.releases.first <= RELEASE(10, 0);
    steps.own_handles = steps.cpu || steps.cache || settings.check;

    if (steps.own_handles || steps.timing || steps.watching)
        api_intercepted_deeds = EVERY_CALL;
    else if (steps.old_programs)
        api_intercepted_deeds = DEEDS_ON_RECORDS | DOES_EXECUTE;
    else if (may_plan_again() || settings.stages_copies) /* cuFFTW's kept memory gives way to a plan */
        api_intercepted_deeds = DEEDS_ON_RECORDS;
    return api_intercepted_deeds;
}

static cufftResult make(struct request *request)
{
    struct plan *plan = request->plan;
    cufftResult result;

    if (plan && plan->planner && may_plan_again() && !plan->has_several_gpus && !plan->has_callback)
        return plan_again(request);
    if (plan && !plan->planner) plan->context = context_current();
    result = steps.cache ? cache_make(request) : backend_serve(request);
    if (result || !plan) return result;
    if (!plan->context.handle) plan->context = context_primary();
    plan->planner = request->call->function;
    plan->shape = *request->shape;
    return CUFFT_SUCCESS;
}

static cufftResult create(struct request *request)
{
    struct plan *plan = request->plan = plan_new(request->call->function);
    cufftHandle *handle = request->arguments->new_plan;
    cufftResult result;

    if (!plan) return CUFFT_ALLOC_FAILED;
    result = request->does & DOES_PLAN ? make(request) : backend_serve(request);
    if (!handle) return result;
    if (result && steps.own_handles && request->does & DOES_PLAN) *handle = NO_PLAN;
    if (result || plan_publish(plan, handle)) return result;
    backend_destroy(plan);
    return CUFFT_ALLOC_FAILED;
}

static cufftResult serve(struct request *request)
{
    cufftResult result;

    if (request->does & DOES_CREATE) return create(request);
    if (request->does & DOES_PLAN) return make(request);
    if (does_plainly(request->does, DOES_EXECUTE)) return steps.watching ? watch_transform(request) : execute(request);
    if (request->does & DOES_DESTROY && steps.cache && request->plan && cache_keep(request->plan)) return CUFFT_SUCCESS;

    result = steps.old_programs && request->does & DOES_SET ? old_set(request) : backend_serve(request);
    if (!result && request->plan && request->does & (DOES_SET | DOES_CALLBACK)) plan_record_setting(request);
    if (request->plan && request->does & DOES_DESTROY) release_number(request->plan);
    return result;
}

cufftResult intercept(const struct call *call, struct arguments *arguments)
{
    struct request request = {call, arguments, api_function_id(call->function), call->function->does,
                              .shape = &no_shape};
    struct shape shape;
    cufftResult result;

    if (takes_plan(call->function))
    {
        request.handle = arguments->plan;
        /* A destroyed plan's record goes first: once the native one is gone, another thread may be given its handle. */
        request.plan = (request.does & DOES_DESTROY ? table_take : table_get)(&plans, request.handle);
    }
    if (does_plainly(request.does, DOES_PLAN | DOES_ESTIMATE))
    {
        shape = asked_shape(&request);
        request.shape = &shape;
    }
    if (steps.old_programs && request.plan && does_plainly(request.does, DOES_EXECUTE)) old_lend_context(request.plan);
    if (steps.watching && does_plainly(request.does, DOES_EXECUTE)) request.transform = ++transforms;
    if (settings.check && (result = check_begin(&request))) return result;

    result = serve(&request);
    if (steps.cache && request.plan) cache_note(&request, result);
    if (settings.check && result) check_failure(&request, result);
    if (settings.check && request.plan) check_end(&request, result);
    /* cufftDestroy has waited for the GPU, and a plan's times must stand before its handle is issued again. */
    if (steps.timing && !does_plainly(request.does, DOES_EXECUTE)) gpu_time_collect();
    object_release(request.plan);
    return result;
}

void interceptor_exit(void)
{
    if (steps.timing) platform_attempt_at_exit(gpu_time_collect);
    if (settings.check) check_exit();
}
