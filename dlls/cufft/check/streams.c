/*
 * The checker: threads that share a plan, and each choose its stream.
 */

#include "check.h"

#define REMEMBERED_PLANS 32

/* What this thread has last chosen. The checker's handles count up, so they spread evenly. */
static _Thread_local struct choice
{
    cufftHandle plan;
    bool has_run;
    cudaStream_t stream;
} choices[REMEMBERED_PLANS];

void note_stream_choice(struct plan *plan)
{
    choices[handle_of(plan) % REMEMBERED_PLANS] = (struct choice){handle_of(plan), false, plan->stream};
    plan->stream_setter = platform_thread_id();
    plan->setter_has_run = false;
}

/* One thread may well prepare a plan for another. So the thread must have chosen a stream itself, and either have lost
 * it before its first run, or have lost it to a thread that runs the plan too. */
void check_stream_choice(const struct request *request)
{
    struct plan *plan = request->plan;
    unsigned int setter = plan->stream_setter;
    cudaStream_t stream = plan->stream;
    struct choice *own;

    if (!setter || (own = &choices[request->handle % REMEMBERED_PLANS])->plan != request->handle) return;
    if (stream_key(own->stream) == stream_key(stream))
    {
        own->has_run = true;
        if (!plan->setter_has_run) plan->setter_has_run = true;
    }
    else if (!own->has_run || plan->setter_has_run)
        report(RULE_FOREIGN_STREAM, site_of(request),
               "plan %d runs on stream %#zx, which thread %04x has set since this thread set %#zx; give each thread "
               "its own plan, or hold one lock from cufftSetStream to the transform",
               request->handle, (size_t)stream, setter, (size_t)own->stream);
}
