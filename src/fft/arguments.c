/*
 * The shape that a cuFFT call's arguments give, in the process or in a timeline.
 */

#include "arguments.h"

#include <string.h>

#include "cufft_arguments.h"

struct arguments
{
    long long values[ARG_COUNT][MAX_RANK];
    bool has[ARG_COUNT], has_unreadable;
};

static void read_arguments(struct arguments *given, const struct function *function, argument_reader read,
                           const void *call)
{
    for (const struct param *param = function->params; param < function->params + function->param_count; param++)
    {
        enum reading reading;

        if (param->meaning == ARG_OTHER || param->passing == PASS_OUT) continue;
        reading = read(call, param, given->values[param->meaning]);
        given->has[param->meaning] = reading == READING_DONE;
        given->has_unreadable |= reading == READING_FAILED;
    }
}

static struct side side_of(const struct arguments *given, bool is_advanced, enum argument type, enum argument embed,
                           enum argument stride, enum argument distance)
{
    struct side side = {(cudaDataType)given->values[type][0],
                        .stride = given->has[stride] ? given->values[stride][0] : 1,
                        .distance = given->values[distance][0]};

    if (is_advanced) memcpy(side.embed, given->values[embed], sizeof(side.embed));
    return side;
}

struct shape shape_of_arguments(const struct function *function, argument_reader read, const void *call)
{
    struct arguments given = {0};
    long long rank;
    struct shape shape;

    read_arguments(&given, function, read, call);
    rank = given.has[ARG_n] ? given.values[ARG_rank][0] : given.has[ARG_nx] + given.has[ARG_ny] + given.has[ARG_nz];
    shape = (struct shape){
        .rank = (int)rank,
        .n = {given.values[ARG_nx][0], given.values[ARG_ny][0], given.values[ARG_nz][0]},
        .batch = given.has[ARG_batch] ? given.values[ARG_batch][0] : 1,
        .is_advanced = given.has[ARG_inembed] && given.has[ARG_onembed],
        .has_one_embed = given.has[ARG_inembed] != given.has[ARG_onembed],
        .execution_type = (cudaDataType)given.values[ARG_executiontype][0],
    };
    if (given.has[ARG_n]) memcpy(shape.n, given.values[ARG_n], sizeof(shape.n));
    shape.input = side_of(&given, shape.is_advanced, ARG_inputtype, ARG_inembed, ARG_istride, ARG_idist);
    shape.output = side_of(&given, shape.is_advanced, ARG_outputtype, ARG_onembed, ARG_ostride, ARG_odist);

    if (given.has[ARG_type] && !shape_set_type(&shape, (cufftType)given.values[ARG_type][0]))
        return (struct shape){.error = CUFFT_INVALID_TYPE};
    return rank < 1 || rank > MAX_RANK || given.has_unreadable ? (struct shape){.error = CUFFT_INVALID_VALUE} : shape;
}
