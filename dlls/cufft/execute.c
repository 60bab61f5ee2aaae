/*
 * The steps of a transform that lie below the checker.
 */

#include "execute.h"

#include "api/watch/gpu_time.h"
#include "backend.h"
#include "old_programs.h"

cufftResult execute(struct request *request)
{
    const struct plan *plan = request->plan;
    struct sample *sample =
        steps.timing && plan
            ? gpu_time_begin((struct span){request->call->function->name, .plan = request->handle}, plan->stream)
            : NULL;
    cufftResult result = steps.old_programs ? old_execute(request) : backend_serve(request);

    if (sample) gpu_time_end(sample, NULL, !result);
    return result;
}
