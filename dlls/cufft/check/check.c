/*
 * The checker: the life of handles, and the order in which the other rules see a call.
 */

#include "check.h"

#include "../execute.h"
#include "../replan.h"
#include "api/watch/crossings.h"
#include "api/watch/faults.h"
#include "core/settings.h"

static cufftResult refuse_handle(const struct request *request)
{
    if (plan_was_issued(request->handle))
        report(RULE_STALE_HANDLE, site_of(request),
               "plan %d was destroyed; cuFFT may since have given its number to another plan", request->handle);
    else
        report(RULE_UNKNOWN_HANDLE, site_of(request),
               "plan %d was never created; a handle must come from cufftCreate or cufftPlan*", request->handle);
    return CUFFT_INVALID_PLAN;
}

cufftResult check_begin(struct request *request)
{
    unsigned int user = 0;

    if (request->shape->rank) check_shape(request);
    if (!takes_plan(request->call->function) || (request->handle == CUFFT_PLAN_NULL && request->does & DOES_DESTROY))
        return CUFFT_SUCCESS;
    if (!request->plan) return refuse_handle(request);

    if (!(request->does & (DOES_QUERY | DOES_ESTIMATE)) &&
        !atomic_compare_exchange_strong(&request->plan->user, &user, platform_thread_id()))
        report(RULE_SHARED_PLAN, site_of(request),
               "thread %04x is inside a call on plan %d too; a plan serves one thread at a time", user,
               request->handle);
    if (request->does & DOES_PLAN && request->plan->planner && !may_plan_again())
        report(RULE_PLANNED_TWICE, site_of(request),
               "plan %d has its shape from %s already, and keeps it; since CUDA 11.1 a handle is planned only once, so "
               "destroy it and create another",
               request->handle, request->plan->planner->name);
    if (!request->transform) return CUFFT_SUCCESS;
    check_stream_choice(request);
    check_transform(request);
    return CUFFT_SUCCESS;
}

static void collect_races(void)
{
    busy_collect();
    crossings_collect();
}

void check_end(const struct request *request, cufftResult result)
{
    struct plan *plan = request->plan;

    if (request->id == FN_cufftXtSetCallback && result == CUFFT_NOT_IMPLEMENTED)
        report(RULE_LEGACY_CALLBACK, site_of(request),
               "plan %d will run without this callback: only NVIDIA's static library for Linux has this kind, so on "
               "Windows the call fails too; use cufftXtSetJITCallback, or a kernel before or after the transform",
               request->handle);
    if (!result && request->id == FN_cufftSetStream) note_stream_choice(plan);
    if (request->does & DOES_PLAN || request->id == FN_cufftXtSetWorkAreaPolicy) plan->asked_work_size = 0;
    if (!result && request->does & DOES_PLAN && settings.check_data) data_prepare(plan);
    atomic_compare_exchange_strong(&plan->user, &(unsigned int){platform_thread_id()}, 0);

    /* cufftDestroy has waited for the GPU, so what is still open about the plan is known now. */
    if (request->does & DOES_QUERY) return;
    collect_races();
    if (settings.check_data) data_collect();
}

static bool can_see_data(const struct request *request, CUstream stream)
{
    const struct plan *plan = request->plan;

    if (plan->has_callback || plan->has_several_gpus || !shape_is_sound(&plan->shape))
        UNCHECKED_ONCE(
            "the data of transform %llu is not looked at, nor that of any other whose plan has a callback or "
            "several GPUs, or came from a Guru call",
            request->transform);
    else if (!stream_runs_now(stream))
        UNCHECKED_ONCE("the data of transform %llu is not looked at, nor that of any other that a graph captures",
                       request->transform);
    else
        return true;
    return false;
}

/* A copy may lie in the gaps of a strided array. */
static struct extent extent_of(const struct shape *shape, const struct side *side, const void *data)
{
    return (struct extent){device_pointer(data), has_gaps(shape, side) ? 0 : shape_layout(shape, side, false).bytes};
}

static cufftResult watch_copies(struct request *request)
{
    const struct plan *plan = request->plan;
    const struct shape *shape = &plan->shape;
    cufftResult result;
    struct use use;

    if (request->findings || !crossings_want_transform() || plan->has_callback || plan->has_several_gpus ||
        !shape_is_sound(shape))
        return execute(request);
    use = (struct use){PARTY_TRANSFORM,
                       site_of(request),
                       plan->context,
                       plan->stream,
                       extent_of(shape, &shape->input, request->arguments->input),
                       extent_of(shape, &shape->output, request->arguments->output)};
    crossings_begin(&use);
    if (!(result = execute(request))) crossings_end(&use);
    return result;
}

static cufftResult watch_faults(struct request *request)
{
    const struct plan *plan = request->plan;
    bool follows_wait = settings.waits && faults_wait_before(plan->stream);
    cufftResult result = watch_copies(request);

    if (result) return result;
    faults_note_work(&(struct suspect){request->call->function, call_caller(), NULL, plan->context.handle,
                                       stream_key(plan->stream)});
    if (follows_wait) faults_wait_after(site_of(request), NULL, plan->stream);
    return CUFFT_SUCCESS;
}

static cufftResult watch_work_area(struct request *request)
{
    CUstream stream = request->plan->stream;
    struct area *area = settings.check && !request->findings ? busy_begin(request, stream) : NULL;
    cufftResult result = settings.check && !steps.cpu ? watch_faults(request) : execute(request);

    if (area && !result) busy_end(area, request, stream);
    return result;
}

static cufftResult watch_data(struct request *request, bool saves)
{
    struct transform transform = {request->plan,
                                  site_of(request),
                                  {request->arguments->input, request->arguments->output},
                                  request->plan->stream};
    struct saving saving = {0};
    struct look *look;
    cufftResult result;

    if (!can_see_data(request, transform.stream)) return watch_work_area(request);
    if (saves) saving = save_begin(&transform);
    /* With wrong arguments, our kernels might fault where cuFFT only refuses. */
    look = settings.check_data && !request->findings ? data_begin(&transform) : NULL;
    result = watch_work_area(request);
    if (look) data_end(look, &transform, !result);
    if (saving.is_on) save_end(&saving, &transform, !result);
    return result;
}

cufftResult watch_transform(struct request *request)
{
    struct plan *plan = request->plan;
    bool saves = save_wants(request);
    CUcontext current;

    if (!plan || !plan->planner) return execute(request);
    if (!saves && !settings.check_data) return watch_work_area(request);
    /* cuFFT would find the context by itself, for a thread that has none. */
    if (!driver()->cuCtxGetCurrent(&current) && !current && !context_enter(&plan->context))
    {
        cufftResult result = watch_data(request, saves);

        context_leave(CUDA_SUCCESS);
        return result;
    }
    return watch_data(request, saves);
}

static void check_leak(struct object *object, void *unused)
{
    const struct plan *plan = (const struct plan *)object;

    report(RULE_LEAKED_PLAN, (struct site){plan->maker, plan->maker_caller}, "plan %d, made here, is alive at exit; %s",
           handle_of(plan),
           plan->planner ? "every plan needs its cufftDestroy"
                         : "it was never planned: cufftPlan* makes a new plan, and cufftMakePlan* uses this one");
}

static void check_leaks(void)
{
    table_walk(&plans, check_leak, NULL);
}

void check_exit(void)
{
    platform_attempt_at_exit(collect_races);
    platform_attempt_at_exit(data_collect);
    platform_attempt_at_exit(check_leaks);
    report_totals();
}
