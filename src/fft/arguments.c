/*
 * The shape that a cuFFT call's arguments give, in the process or in a timeline.
 */

#include "arguments.h"

#include "cufft_arguments.h"

#define HAS(name) (given & 1U << ARG_##name)

struct shape shape_of_arguments(const struct function *function, argument_reader read, const void *call)
{
    struct shape shape = {.batch = 1, .input.stride = 1, .output.stride = 1};
    long long rank = 0, type = 0, input_type = 0, output_type = 0, execution_type = 0;
    long long *const places[ARG_COUNT] = {
        [ARG_rank] = &rank,
        [ARG_n] = shape.n,
        [ARG_nx] = &shape.n[0],
        [ARG_ny] = &shape.n[1],
        [ARG_nz] = &shape.n[2],
        [ARG_batch] = &shape.batch,
        [ARG_type] = &type,
        [ARG_executiontype] = &execution_type,
        [ARG_inembed] = shape.input.embed,
        [ARG_istride] = &shape.input.stride,
        [ARG_idist] = &shape.input.distance,
        [ARG_inputtype] = &input_type,
        [ARG_onembed] = shape.output.embed,
        [ARG_ostride] = &shape.output.stride,
        [ARG_odist] = &shape.output.distance,
        [ARG_outputtype] = &output_type,
    };
    unsigned int given = 0;
    bool has_unreadable = false;

    for (const struct param *param = function->params; param < function->params + function->param_count; param++)
    {
        enum reading reading = places[param->meaning] ? read(call, param, places[param->meaning]) : READING_NULL;

        given |= (unsigned int)(reading == READING_DONE) << param->meaning;
        has_unreadable |= reading == READING_FAILED;
    }
    if (!HAS(n)) rank = !!HAS(nx) + !!HAS(ny) + !!HAS(nz);
    shape.rank = (int)rank;
    shape.is_advanced = HAS(inembed) && HAS(onembed);
    shape.has_one_embed = !HAS(inembed) != !HAS(onembed);
    for (int i = 0; shape.has_one_embed && i < MAX_RANK; i++)
        shape.input.embed[i] = shape.output.embed[i] = 0;
    shape.input.type = (cudaDataType)input_type;
    shape.output.type = (cudaDataType)output_type;
    shape.execution_type = (cudaDataType)execution_type;

    if (HAS(type) && !shape_set_type(&shape, (cufftType)type)) return (struct shape){.error = CUFFT_INVALID_TYPE};
    return rank < 1 || rank > MAX_RANK || has_unreadable ? (struct shape){.error = CUFFT_INVALID_VALUE} : shape;
}
