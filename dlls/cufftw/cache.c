/*
 * The plan cache, for cuFFTW. A native plan can run on any arrays, so a kept one serves a request that names others.
 */

#include "core/log.h"
#include "core/settings.h"
#include "dense_plan.h"
#include "native/library_choice.h"

struct wish
{
    const struct transform *transform;
    const struct planning *planning;
};

static void discard(void *thing, bool is_alive)
{
    struct dense_plan *plan = thing;

    if (is_alive) plan->planning.destroy((void *)plan->object.key);
    object_release(plan);
}

static struct shelf shelf = {discard, PTHREAD_MUTEX_INITIALIZER};

bool cache_is_on(void)
{
    return settings.plan_cache_bytes && host_driver();
}

static bool grants(const void *thing, const void *wanted)
{
    const struct dense_plan *kept = thing;
    const struct wish *wish = wanted;
    const struct execution *execution = &wish->transform->execution;

    return kept->planning.planner == wish->planning->planner && kept->planning.flags == wish->planning->flags &&
           kept->planning.context.id == wish->planning->context.id && kept->execution.sign == execution->sign &&
           is_in_place(&kept->execution) == is_in_place(execution) &&
           shapes_are_equal(&kept->shape, &wish->transform->shape);
}

/* A thread has no context before its first transform, so a plan from then is not kept. */
struct dense_plan *cache_take(const struct transform *transform, struct planning *planning)
{
    struct dense_plan *kept;

    if (!cache_is_on() || !(planning->context = context_current()).id) return NULL;
    if (!(kept = shelf_take(&shelf, grants, &(struct wish){transform, planning})))
    {
        planning->free_before = free_device_memory();
        return NULL;
    }
    kept->execution = transform->execution;
    kept->is_reused = true;
    TRACE("the plan cache has this plan");
    return kept;
}

void cache_weigh(struct dense_plan *plan)
{
    if (plan->planning.context.id) plan->weight = weight_of_plan(plan->planning.free_before, 0);
}

bool cache_keep(struct dense_plan *plan)
{
    struct context *context = &plan->planning.context;
    struct weight weight = plan->weight;

    /* Another reference is a thread that is still inside a call on it. */
    if (!context->id || plan->object.references != 1 || platform_is_exiting()) return false;
    if (!context_is_current(context) || context_has_ended(context)) return false;
    if (plan->memory && plan->context.id != context->id) free_staging_memory(&plan->object);
    weight.most += plan->memory ? plan->memory_bytes : 0;
    weight.least += plan->memory ? plan->memory_bytes : 0;
    /* The native destruction waits too. */
    if (weight.most > settings.plan_cache_bytes || !context_watch(context) || !context_wait(0)) return false;
    plan->shelved = (struct shelved){plan, context, weight};
    shelf_put(&shelf, &plan->shelved, settings.plan_cache_bytes);
    return true;
}
