/*
 * Follows the program's cuFFTW plans, from their making to their end, and hands the dense ones to what speeds them up.
 */

#include "dense_plan.h"

#include <sys/param.h>

#include "staging/staging.h"

struct handle_table dense_plans = HANDLE_TABLE_INITIALIZER;

static bool has_no_gaps(const struct transform *transform, const struct side *side, const struct layout *layout)
{
    struct layout dense = shape_layout(&transform->shape, side, is_in_place(&transform->execution));

    for (int i = 0; i < transform->shape.rank; i++)
        if (layout->stride[i] != dense.stride[i]) return false;
    return transform->shape.batch == 1 || layout->distance == dense.distance;
}

static bool is_dense(const struct transform *transform)
{
    return !transform->fault && !transform->outer_rank &&
           has_no_gaps(transform, &transform->shape.input, &transform->input_layout) &&
           has_no_gaps(transform, &transform->shape.output, &transform->output_layout);
}

/* Returns a native plan, or NULL if one is to be made. */
static void *reuse(const struct transform *transform, struct planning *planning)
{
    struct dense_plan *plan = is_dense(transform) ? cache_take(transform, planning) : NULL;
    void *native_plan = plan ? (void *)plan->object.key : NULL;

    if (!plan || table_add(&dense_plans, plan)) return native_plan;
    planning->destroy(native_plan);
    return NULL;
}

static void remember(void *native_plan, const struct transform *transform, const struct planning *planning)
{
    struct dense_plan *plan;

    if (!is_dense(transform) || !(plan = object_new(sizeof(*plan), (uintptr_t)native_plan, free_staging_memory)))
        return;
    plan->execution = transform->execution;
    plan->shape = transform->shape;
    plan->input_bytes = transform->input_layout.bytes;
    plan->output_bytes = transform->output_layout.bytes;
    if (is_in_place(&plan->execution))
        plan->input_bytes = plan->output_bytes = MAX(plan->input_bytes, plan->output_bytes);
    plan->planning = *planning;
    cache_weigh(plan);
    table_add(&dense_plans, plan);
}

/* With no execution, on the plan's own arrays. Returns false if the native call is still to be made. */
static bool execute(const union functions *native, void *native_plan, const struct execution *execution)
{
    struct dense_plan *plan = staging_is_wanted() ? table_get(&dense_plans, (uintptr_t)native_plan) : NULL;
    bool is_done = plan && execute_staged(native, plan, execution ?: &plan->execution);

    if (plan && plan->is_reused && !is_done && !execution)
    {
        execute_natively(native, plan, &plan->execution);
        is_done = true;
    }
    object_release(plan);
    return is_done;
}

static bool keep(void *native_plan)
{
    struct dense_plan *plan = staging_is_wanted() ? table_take(&dense_plans, (uintptr_t)native_plan) : NULL;

    if (plan && cache_keep(plan)) return true;
    object_release(plan);
    return false;
}

/* clang-format off */

#define WRAP_PLANNER(prefix, name, parameters, arguments, description) \
    void *wrap_##name(const union functions *native, UNWRAP parameters) \
    { \
        struct planning planning = {native->name, flags, native->prefix##_destroy_plan}; \
        struct transform transform = staging_is_wanted() ? description : (struct transform){"not followed"}; \
        void *plan = reuse(&transform, &planning); \
        if (plan) return plan; \
        plan = native->name arguments; \
        if (!plan && kept_memory_release()) plan = native->name arguments; \
        if (plan) remember(plan, &transform, &planning); \
        return plan; \
    }

#define WRAP_EXECUTOR(name, type, in_type, out_type) \
    void wrap_##name(const union functions *native, void *plan, in_type *idata, out_type *odata) \
    { \
        if (!execute(native, plan, &(struct execution){type, idata, odata})) native->name(plan, idata, odata); \
    }

#define WRAP_OTHERS(prefix) \
    void wrap_##prefix##_execute(const union functions *native, void *plan) \
    { \
        if (!execute(native, plan, NULL)) native->prefix##_execute(plan); \
    } \
    void wrap_##prefix##_destroy_plan(const union functions *native, void *plan) \
    { \
        if (!keep(plan)) native->prefix##_destroy_plan(plan); \
    }

PLANNERS(WRAP_PLANNER)
EXECUTORS(WRAP_EXECUTOR)
WRAP_OTHERS(fftw)
WRAP_OTHERS(fftwf)

/* clang-format on */
