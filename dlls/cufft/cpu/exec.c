/*
 * The cpu backend: running a plan. A transform is done when its call returns.
 */

#include <stdlib.h>

#include "api/watch/gpu_time.h"
#include "core/clock.h"
#include "core/log.h"
#include "cpu.h"
#include "native/cpu_driver.h"
#include "trace/timeline.h"
#include "trace/timeline_format.h"

static bool is_device_memory(const char *name, const void *data, size_t needed)
{
    CUdeviceptr base, address = device_pointer(data);
    size_t size;

    if (driver()->cuMemGetAddressRange_v2(&base, &size, address))
    {
        ERR_ONCE("a transform's %s, %p, is not memory that a GPU could reach; allocate it with cudaMalloc", name, data);
        return false;
    }
    if (size - (address - base) >= needed) return true;
    ERR_ONCE("a transform's %s, %p, has %zu bytes left in its allocation, and the plan needs %zu", name, data,
             (size_t)(size - (address - base)), needed);
    return false;
}

static bool is_valid_direction(const struct shape *shape, int direction)
{
    if (direction == CUFFT_FORWARD) return !is_real(shape->output.type);
    return direction == CUFFT_INVERSE && !is_real(shape->input.type);
}

static cufftResult check_call(const struct plan *plan, cufftType type, const struct job *job)
{
    const struct shape *shape = &plan->shape;
    size_t complex_size = element_size(is_real(shape->input.type) ? shape->output.type : shape->input.type);

    if (type && type != shape_type(shape))
    {
        ERR_ONCE("a plan for %s was run as %s; a GPU would return garbage",
                 constant_name(&type_cufftType, shape_type(shape)), constant_name(&type_cufftType, type));
        return CUFFT_INVALID_VALUE;
    }
    if (!is_valid_direction(shape, job->direction)) return CUFFT_INVALID_VALUE;
    /* cuFFT wants real data aligned like complex. */
    if (((uintptr_t)job->input | (uintptr_t)job->output) % complex_size) return CUFFT_INVALID_VALUE;
    return cpu_work_size(shape) && lacks_work_area(plan) ? CUFFT_NO_WORKSPACE : CUFFT_SUCCESS;
}

/* A transform in a graph, which may outlast its handle. */
struct captured
{
    struct shape shape;
    struct fft_plans plans;
    struct job job;
};

static void run_captured(void *data)
{
    struct captured *captured = data;
    const struct job *job = &captured->job;

    if (is_device_memory("input", job->input, job->input_layout.bytes) &&
        is_device_memory("output", job->output, job->output_layout.bytes) && fft_run(&captured->plans, job))
        ERR_ONCE("a transform in a graph has failed, for lack of memory");
}

static void free_captured(void *data)
{
    struct captured *captured = data;

    fft_free(&captured->plans, &captured->shape);
    free(captured);
}

/* It becomes a host node, whose data the graph owns. */
static cufftResult capture(const struct job *job, CUstream stream, CUgraph graph)
{
    const unsigned int no_destructor_sync = 1, move_reference = 1;
    struct captured *captured = malloc(sizeof(*captured));
    CUuserObject owner;

    if (!captured) return CUFFT_ALLOC_FAILED;
    *captured = (struct captured){*job->shape, .job = *job};
    captured->job.shape = &captured->shape;
    if (DRIVER_FUNCTION(cuUserObjectCreate)(&owner, captured, free_captured, 1, no_destructor_sync))
        free(captured);
    else if (DRIVER_FUNCTION(cuGraphRetainUserObject)(graph, owner, 1, move_reference))
        DRIVER_FUNCTION(cuUserObjectRelease)(owner, 1);
    else if (!DRIVER_FUNCTION(cuLaunchHostFunc)(stream, run_captured, captured))
        return CUFFT_SUCCESS;
    return CUFFT_EXEC_FAILED;
}

/* FFTW plans in a transform's first call, when it has seen where the data is. */
static _Thread_local struct
{
    cufftHandle plan;
    int64_t start;
} running;

static void note_planning(void)
{
    struct text note;

    timeline_begin_note(&note, TIMELINE_PLANNED);
    timeline_add_number(&note, "plan", running.plan);
    timeline_add_number(&note, "nanoseconds", clock_now() - running.start);
    timeline_end_note(&note);
    gpu_time_restart();
}

static cufftResult run_plan(struct plan *plan, cufftType type, void *input, void *output, int direction)
{
    const struct shape *shape = &plan->shape;
    struct job job = {
        .shape = shape,
        .input_layout = shape_layout(shape, &shape->input, input == output),
        .output_layout = shape_layout(shape, &shape->output, input == output),
        .input = input,
        .output = output,
        .direction = direction,
    };
    cufftResult result = check_call(plan, type, &job);
    CUstreamCaptureStatus status = CU_STREAM_CAPTURE_STATUS_NONE;
    CUgraph graph = NULL;

    if (result) return result;
    if (context_has_ended(&plan->context) ||
        (plan->stream && DRIVER_FUNCTION(cuStreamGetCaptureInfo_v2)(plan->stream, &status, NULL, &graph, NULL, NULL) ==
                             CUDA_ERROR_INVALID_HANDLE) ||
        !is_device_memory("input", input, job.input_layout.bytes) ||
        !is_device_memory("output", output, job.output_layout.bytes))
        return CUFFT_EXEC_FAILED;
    if (status) return capture(&job, plan->stream, graph);
    if (timeline_is_on())
    {
        running.plan = handle_of(plan);
        running.start = clock_now();
        job.when_planned = note_planning;
    }
    return fft_run(&plan->made.on_cpu, &job);
}

cufftResult cpu_execute(const struct request *request)
{
    cufftType type = request->call->function->transform_type;
    /* A real transform's function has its direction in its type. */
    int direction = type == CUFFT_R2C || type == CUFFT_D2Z   ? CUFFT_FORWARD
                    : type == CUFFT_C2R || type == CUFFT_Z2D ? CUFFT_INVERSE
                                                             : request->arguments->direction;

    if (!request->plan || !request->plan->planner) return CUFFT_INVALID_PLAN;
    return run_plan(request->plan, type, request->arguments->input, request->arguments->output, direction);
}
