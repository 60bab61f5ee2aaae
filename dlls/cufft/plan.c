/*
 * The interceptor: it finds a call's plan, once, and takes the call through the steps that are on.
 */

#include "plan.h"

#include "check/check.h"
#include "core/settings.h"
#include "fft/arguments.h"
#include "gpu_time.h"
#include "native/kept_memory.h"
#include "trace/format.h"
#include "trace/timeline.h"

/* The native library issues no such handle, so it judges a call on a stale one in its own way. */
#define NO_PLAN 0

static struct handle_table plans = HANDLE_TABLE_INITIALIZER;
static const struct shape no_shape;
static atomic_ullong transforms;

static struct
{
    bool are_chosen, cpu, cache, timing, old_programs, watching;
    bool own_handles; /* ours are not soon issued again, and do not name one native plan for good */
} steps;

static void choose_steps(void)
{
    steps.are_chosen = true;
    steps.cpu = api_is_on_cpu();
    steps.cache = settings.plan_cache_bytes && cache_start();
    steps.timing = timeline_is_on();
    if (steps.timing) gpu_time_start();
    steps.watching = settings.check || !selection_is_empty(&settings.save);
    steps.old_programs = this_dll.releases.first <= RELEASE(10, 0);
    steps.own_handles = steps.cpu || steps.cache || settings.check;
}

bool plan_intercepts(const struct function *function)
{
    if (!steps.are_chosen) choose_steps();
    if (steps.own_handles || steps.timing || steps.watching) return true;
    if (function->does & DOES_EXECUTE) return steps.old_programs;
    return (steps.old_programs || may_plan_again() || settings.stages_copies) &&
           function->does & (DOES_CREATE | DOES_PLAN | DOES_DESTROY | DOES_SET | DOES_CALLBACK);
}

bool handles_are_ours(void)
{
    return steps.own_handles;
}

bool plan_was_issued(cufftHandle handle)
{
    return handle > 0 && handle <= plans.last_issued;
}

size_t *work_size_of(const struct request *request)
{
    const struct function *function = request->call->function;

    for (const struct param *param = function->params; param < function->params + function->param_count; param++)
        if (param->meaning == ARG_workSize) return call_pointer(request->call, param);
    return NULL;
}

static enum reading read_argument(const void *context, const struct param *param, long long *values)
{
    const struct call *call = context;
    bool is_array = param->passing != PASS_VALUE;
    const void *elements = is_array ? call_pointer(call, param) : call_argument(call, param);
    size_t count = is_array && elements ? call_element_count(call, param) : 1;

    if (!elements) return READING_NULL;
    if (is_array && !format_can_read(param->type, elements, count)) return READING_FAILED;
    for (size_t i = 0; i < count; i++)
        values[i] = param->type->size == sizeof(int) ? ((const int *)elements)[i] : ((const long long *)elements)[i];
    return READING_DONE;
}

static cufftResult serve_once(struct request *request)
{
    cufftResult result;

    if (steps.cpu) return cpu_serve(request);
    if ((steps.own_handles || request->plan) && takes_plan(request->call->function) &&
        request->handle != CUFFT_PLAN_NULL)
        ARGUMENT(request, 0, cufftHandle) = request->plan ? request->plan->made.native : NO_PLAN;
    result = call_pass_on(request->call);
    if (!result && request->plan && request->does & DOES_CREATE && ARGUMENT(request, 0, cufftHandle *))
        request->plan->made.native = *ARGUMENT(request, 0, cufftHandle *);
    return result;
}

cufftResult backend_serve(struct request *request)
{
    cufftResult result = serve_once(request);
    /* cuFFT gives the second when the work area does not fit. */
    bool may_lack_memory = result == CUFFT_ALLOC_FAILED || result == CUFFT_INTERNAL_ERROR;

    return may_lack_memory && request->does & DOES_PLAN && kept_memory_release() ? serve_once(request) : result;
}

cufftResult backend_ask(struct plan *plan, unsigned int id, void *argument)
{
    cufftHandle native = plan->made.native;
    struct call call;

    call.function = &this_api.functions[id];
    call.args = (void *const[]){&native, argument};
    if (steps.cpu) return cpu_serve(&(struct request){&call, id, call.function->does, .plan = plan, &no_shape});
    return call_pass_on(&call);
}

cufftResult backend_create(struct plan *plan)
{
    struct call call;

    call.function = &this_api.functions[FN_cufftCreate];
    call.args = (void *const[]){&(cufftHandle *){&plan->made.native}};
    return call_pass_on(&call);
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

static void free_plan(struct object *object)
{
    struct plan *plan = (struct plan *)object;

    scratch_free(&plan->scratch, &plan->context);
    fft_free(&plan->made.on_cpu, &plan->shape);
}

/* The table gets a reference of its own. */
static bool publish(struct plan *plan, cufftHandle *output)
{
    plan->object.references++;
    if (steps.own_handles) return (*output = table_issue(&plans, plan));
    /* The handle's last plan may have been destroyed through another of our DLLs. */
    object_release(table_take(&plans, plan->object.key = plan->made.native));
    return table_add(&plans, plan);
}

static cufftResult create(struct request *request)
{
    struct plan *plan = request->plan = object_new(sizeof(*plan), 0, free_plan);
    cufftHandle *output = ARGUMENT(request, 0, cufftHandle *);
    cufftResult result;

    if (!plan) return CUFFT_ALLOC_FAILED;
    pthread_mutex_init(&plan->lock, NULL);
    plan->maker = request->call->function;
    plan->maker_caller = call_caller();
    result = request->does & DOES_PLAN ? make(request) : backend_serve(request);
    if (!output) return result;
    if (result && steps.own_handles && request->does & DOES_PLAN) *output = NO_PLAN;
    if (result || publish(plan, output)) return result;
    backend_ask(plan, FN_cufftDestroy, NULL);
    return CUFFT_ALLOC_FAILED;
}

static cufftResult execute(struct request *request)
{
    const struct plan *plan = request->plan;
    struct sample *sample =
        steps.timing && plan ? gpu_time_begin(request->call->function->name, request->handle, plan->stream) : NULL;
    cufftResult result = steps.old_programs ? old_execute(request) : backend_serve(request);

    if (sample) gpu_time_end(sample, !result);
    return result;
}

static void record_setting(const struct request *request, struct plan *plan)
{
    bool is_property = request->id == FN_cufftSetPlanPropertyInt64 || request->id == FN_cufftResetPlanProperty;
    unsigned int property = is_property ? ARGUMENT(request, 1, cufftProperty) : PLAN_PROPERTIES;

    if (request->id == FN_cufftSetStream) plan->stream = ARGUMENT(request, 1, cudaStream_t);
    if (request->id == FN_cufftSetAutoAllocation) plan->declines_auto_allocation = !ARGUMENT(request, 1, int);
    if (!plan->planner) plan->is_without_auto_allocation = plan->declines_auto_allocation;
    if (request->id == FN_cufftSetWorkArea)
    {
        plan->work_area = ARGUMENT(request, 1, void *);
        plan->has_own_work_area = plan->planner || plan->is_without_auto_allocation;
    }
    if (property < PLAN_PROPERTIES)
    {
        plan->properties_set |= 1 << property;
        plan->properties[property] = request->id == FN_cufftResetPlanProperty ? 0 : ARGUMENT(request, 2, long long);
    }
    plan->has_several_gpus |= request->id == FN_cufftXtSetGPUs;
    plan->has_callback |= !!(request->does & DOES_CALLBACK);
}

static cufftResult serve(struct request *request)
{
    cufftResult result;

    if (request->does & DOES_CREATE) return create(request);
    if (request->does & DOES_PLAN) return make(request);
    if (does_plainly(request->does, DOES_EXECUTE))
        return steps.watching ? watch_transform(request, execute) : execute(request);
    if (request->does & DOES_DESTROY && steps.cache && request->plan && cache_keep(request->plan)) return CUFFT_SUCCESS;

    result = steps.old_programs && request->does & DOES_SET ? old_set(request) : backend_serve(request);
    if (!result && request->plan && request->does & (DOES_SET | DOES_CALLBACK)) record_setting(request, request->plan);
    if (request->plan && request->does & DOES_DESTROY) release_number(request->plan);
    return result;
}

int plan_intercept(const struct call *call)
{
    struct request request = {call, api_function_id(call->function), call->function->does, .shape = &no_shape};
    struct shape shape;
    cufftResult result;

    if (does_plainly(request.does, DOES_PLAN | DOES_ESTIMATE))
    {
        shape = shape_of_arguments(call->function, read_argument, call);
        request.shape = &shape;
    }
    if (takes_plan(call->function))
    {
        request.handle = ARGUMENT(&request, 0, cufftHandle);
        /* A destroyed plan's record goes first: once the native one is gone, another thread may be given its handle. */
        request.plan = (request.does & DOES_DESTROY ? table_take : table_get)(&plans, request.handle);
    }
    if (steps.old_programs && request.plan && does_plainly(request.does, DOES_EXECUTE)) old_lend_context(request.plan);
    if (steps.watching && does_plainly(request.does, DOES_EXECUTE)) request.transform = ++transforms;
    if (settings.check && (result = check_begin(&request))) return (int)result;

    result = serve(&request);
    if (steps.cache && request.plan) cache_note(&request, result);
    if (settings.check && request.plan) check_end(&request, result);
    /* cufftDestroy has waited for the GPU, and a plan's times must stand before its handle is issued again. */
    if (steps.timing && !does_plainly(request.does, DOES_EXECUTE)) gpu_time_collect();
    object_release(request.plan);
    return (int)result;
}

void plan_exit(void)
{
    if (steps.timing) platform_attempt_at_exit(gpu_time_collect);
    if (settings.check) check_exit(&plans);
}
