/*
 * What cuFFT adds to an observed call: the checker, and the time on the GPU.
 */

#include "observe.h"

#include "arguments.h"
#include "check.h"
#include "gpu_time.h"
#include "settings.h"
#include "timeline.h"

static atomic_bool has_timed;

bool observe_needs_plans(void)
{
    return settings.check || timeline_is_on();
}

int observe_begin(struct call *call)
{
    bool is_timed = timeline_is_on() && is_transform(call->function->name);
    cufftHandle programs_handle = is_timed ? *(cufftHandle *)call->args[0] : 0;
    cufftResult refusal = settings.check ? check_begin(call) : CUFFT_SUCCESS;
    struct plan *plan = is_timed && !refusal ? plans_get(*(cufftHandle *)call->args[0]) : NULL;

    call->sample = plan ? gpu_time_begin(call->function->name, programs_handle, plan->stream) : NULL;
    if (call->sample) has_timed = true;
    object_release(plan);
    return (int)refusal;
}

int observe_end(struct call *call, int status)
{
    /* cufftDestroy has waited for the GPU, and a plan's times must stand before its handle is issued again. */
    if (call->sample)
        gpu_time_end(call->sample, !status);
    else if (has_timed)
        gpu_time_collect();
    return settings.check ? (int)check_end(call, status) : status;
}

void observe_exit(void)
{
    if (has_timed) gpu_time_collect();
    if (settings.check) check_at_exit();
}
