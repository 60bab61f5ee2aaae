/*
 * The records of plans.
 */

#include "plan.h"

struct steps steps;
struct handle_table plans = HANDLE_TABLE_INITIALIZER;

static void free_plan(struct object *object)
{
    struct plan *plan = (struct plan *)object;

    scratch_free(&plan->scratch, &plan->context);
    fft_free(&plan->made.on_cpu, &plan->shape);
}

struct plan *plan_new(const struct function *maker)
{
    struct plan *plan = object_new(sizeof(*plan), 0, free_plan);

    if (!plan) return NULL;
    pthread_mutex_init(&plan->lock, NULL);
    plan->maker = maker;
    plan->maker_caller = call_caller();
    return plan;
}

bool plan_publish(struct plan *plan, cufftHandle *handle)
{
    plan->object.references++;
    if (steps.own_handles) return (*handle = table_issue(&plans, plan));
    /* The handle's last plan may have been destroyed through another of our DLLs. */
    object_release(table_take(&plans, plan->object.key = plan->made.native));
    return table_add(&plans, plan);
}

bool plan_was_issued(cufftHandle handle)
{
    return handle > 0 && handle <= plans.last_issued;
}

void plan_record_setting(const struct request *request)
{
    const struct arguments *given = request->arguments;
    bool is_property = request->id == FN_cufftSetPlanPropertyInt64 || request->id == FN_cufftResetPlanProperty;
    struct plan *plan = request->plan;

    if (request->id == FN_cufftSetStream) plan->stream = given->stream;
    if (request->id == FN_cufftSetAutoAllocation) plan->declines_auto_allocation = !given->auto_allocates;
    if (!plan->planner) plan->is_without_auto_allocation = plan->declines_auto_allocation;
    if (request->id == FN_cufftSetWorkArea)
    {
        plan->work_area = given->work_area;
        plan->has_own_work_area = plan->planner || plan->is_without_auto_allocation;
    }
    if (is_property && given->property < PLAN_PROPERTIES)
    {
        plan->properties_set |= 1 << given->property;
        plan->properties[given->property] = given->value;
    }
    plan->has_several_gpus |= request->id == FN_cufftXtSetGPUs;
    plan->has_callback |= !!(request->does & DOES_CALLBACK);
}
