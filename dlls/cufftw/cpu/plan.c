/*
 * The cpu backend's cuFFTW plans.
 */

#include <stdlib.h>

#include "cpu.h"
#include "core/log.h"

struct cpu_plan
{
    struct transform transform;
    struct fft_plans engine;
};

void *make_plan(struct transform transform)
{
    struct cpu_plan *plan = transform.fault ? NULL : malloc(sizeof(*plan));

    if (transform.fault) ERR_ONCE("cannot plan a transform with %s", transform.fault);
    if (plan) *plan = (struct cpu_plan){transform};
    return plan;
}

static void run_batches(struct cpu_plan *plan, int axis, char *input, char *output)
{
    const struct transform *transform = &plan->transform;
    const struct shape *shape = &transform->shape;
    /* cuFFTW works on a copy in device memory, so its programs find their input intact. */
    struct job job = {shape,  transform->input_layout,   transform->output_layout, input,
                      output, transform->execution.sign, .keeps_input = true};

    if (axis == transform->outer_rank)
    {
        if (fft_run(&plan->engine, &job)) ERR_ONCE("a transform was not computed, for lack of memory");
        return;
    }
    for (int64_t i = 0; i < transform->outer[axis].n; i++)
        run_batches(plan, axis + 1, input + i * transform->outer[axis].is * element_size(shape->input.type),
                    output + i * transform->outer[axis].os * element_size(shape->output.type));
}

void execute_plan(void *pointer, void *input, void *output)
{
    struct cpu_plan *plan = pointer;

    if (plan && !input && !output)
    {
        input = plan->transform.execution.input;
        output = plan->transform.execution.output;
    }
    if (plan && input && output)
        run_batches(plan, 0, input, output);
    else
        ERR_ONCE("a transform was not computed: its plan or its data is NULL");
}

void destroy_plan(void *pointer)
{
    struct cpu_plan *plan = pointer;

    if (plan) fft_free(&plan->engine, &plan->transform.shape);
    free(plan);
}
