/*
 * The cpu backend: running a plan. A transform is done when its call returns.
 */

#include "cpu.h"
#include "log.h"

/* cufftXtExec runs a plan of any type. */
#define ANY_TYPE 0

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

static cufftResult check_call(const struct cpu_plan *plan, cufftType type, const struct job *job)
{
    const struct shape *shape = &plan->shape;
    size_t complex_size = element_size(is_real(shape->input.type) ? shape->output.type : shape->input.type);

    if (type != ANY_TYPE && type != shape_type(shape))
    {
        ERR_ONCE("a plan for %s was run as %s; a GPU would return garbage",
                 constant_name(&type_cufftType, shape_type(shape)), constant_name(&type_cufftType, type));
        return CUFFT_INVALID_VALUE;
    }
    if (!is_valid_direction(shape, job->direction)) return CUFFT_INVALID_VALUE;
    /* cuFFT wants real data aligned like complex. */
    if (((uintptr_t)job->input | (uintptr_t)job->output) % complex_size) return CUFFT_INVALID_VALUE;
    return cpu_work_size(shape) && !plan->has_work_area ? CUFFT_NO_WORKSPACE : CUFFT_SUCCESS;
}

static bool is_context_alive(const struct cpu_plan *plan)
{
    unsigned long long id;

    return !driver()->cuCtxGetId(plan->context, &id) && id == plan->context_id;
}

static cufftResult run_plan(struct cpu_plan *plan, cufftType type, void *input, void *output, int direction)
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

    if (result) return result;
    if (!is_context_alive(plan) ||
        (plan->stream && driver()->cuStreamQuery(plan->stream) == CUDA_ERROR_INVALID_HANDLE) ||
        !is_device_memory("input", input, job.input_layout.bytes) ||
        !is_device_memory("output", output, job.output_layout.bytes))
        return CUFFT_EXEC_FAILED;
    return engine_run(&plan->engine, &job);
}

static cufftResult run(cufftHandle handle, cufftType type, void *input, void *output, int direction)
{
    struct cpu_plan *plan = cpu_plan_get(handle);
    cufftResult result = plan && plan->shape.rank ? run_plan(plan, type, input, output, direction) : CUFFT_INVALID_PLAN;

    object_release(plan);
    return result;
}

cufftResult cpu_cufftExecC2C(cufftHandle plan, cufftComplex *idata, cufftComplex *odata, int direction)
{
    return run(plan, CUFFT_C2C, idata, odata, direction);
}

cufftResult cpu_cufftExecR2C(cufftHandle plan, cufftReal *idata, cufftComplex *odata)
{
    return run(plan, CUFFT_R2C, idata, odata, CUFFT_FORWARD);
}

cufftResult cpu_cufftExecC2R(cufftHandle plan, cufftComplex *idata, cufftReal *odata)
{
    return run(plan, CUFFT_C2R, idata, odata, CUFFT_INVERSE);
}

cufftResult cpu_cufftExecZ2Z(cufftHandle plan, cufftDoubleComplex *idata, cufftDoubleComplex *odata, int direction)
{
    return run(plan, CUFFT_Z2Z, idata, odata, direction);
}

cufftResult cpu_cufftExecD2Z(cufftHandle plan, cufftDoubleReal *idata, cufftDoubleComplex *odata)
{
    return run(plan, CUFFT_D2Z, idata, odata, CUFFT_FORWARD);
}

cufftResult cpu_cufftExecZ2D(cufftHandle plan, cufftDoubleComplex *idata, cufftDoubleReal *odata)
{
    return run(plan, CUFFT_Z2D, idata, odata, CUFFT_INVERSE);
}

cufftResult cpu_cufftXtExec(cufftHandle plan, void *input, void *output, int direction)
{
    return run(plan, ANY_TYPE, input, output, direction);
}
