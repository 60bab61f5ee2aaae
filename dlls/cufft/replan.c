/*
 * Up to CUDA 11.0, a program could plan a handle again. Today's libraries refuse, so we make another plan, and put it
 * behind the same handle.
 */

#include "replan.h"

#include "backend.h"

bool may_plan_again(void)
{
    return !this_dll.is_generic && this_dll.releases.first <= RELEASE(11, 0);
}

/* Gives the fresh plan what the program has set on the handle, and its shape. */
static cufftResult make_fresh(struct request *request, const struct plan *old, struct plan *fresh)
{
    struct request on_fresh = *request;
    cufftResult result = CUFFT_SUCCESS;
    size_t needed = 0, had = 0;

    on_fresh.plan = fresh;
    if (fresh->is_without_auto_allocation) result = backend_decline_auto_allocation(fresh);
    if (result || (result = backend_serve(&on_fresh))) return result;
    fresh->planner = request->call->function;
    fresh->shape = *request->shape;
    if (old->stream && (result = backend_set_stream(fresh, old->stream))) return result;
    if (!fresh->is_without_auto_allocation || !old->work_area) return CUFFT_SUCCESS;

    /* The program's work area stays only if it is known to be large enough. */
    if (backend_work_size(fresh, &needed) || backend_work_size(old, &had) || needed > had) return CUFFT_SUCCESS;
    fresh->work_area = old->work_area;
    return backend_set_work_area(fresh, fresh->work_area);
}

/* The library would give the handle's number to another plan, so the plan that has it stays until the handle goes. */
static void retire(struct plan *plan)
{
    if (plan->holds_its_number || steps.own_handles)
        backend_destroy(plan);
    else
        plan->holds_its_number = true;
    fft_free(&plan->made.on_cpu, &plan->shape);
}

cufftResult plan_again(struct request *request)
{
    struct plan *plan = request->plan;
    struct plan fresh = {.context = plan->context, .is_without_auto_allocation = plan->declines_auto_allocation};
    cufftResult result = backend_create(&fresh);

    if (result) return result;
    if ((result = make_fresh(request, plan, &fresh)))
    {
        backend_destroy(&fresh);
        return result;
    }
    /* From here on, no call may reach the library with the program's handle. */
    api_intercepted_deeds = EVERY_CALL;
    retire(plan);
    plan->made = fresh.made;
    plan->planner = fresh.planner;
    plan->shape = fresh.shape;
    plan->work_area = fresh.work_area;
    plan->has_own_work_area = fresh.work_area;
    plan->is_without_auto_allocation = fresh.is_without_auto_allocation;
    plan->is_spoiled = true;
    return CUFFT_SUCCESS;
}

void release_number(const struct plan *plan)
{
    if (plan->holds_its_number) backend_destroy(&(struct plan){.made.native = handle_of(plan)});
}
