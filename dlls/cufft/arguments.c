/*
 * The meaning of a cuFFT call, from the names of its arguments.
 */

#include "arguments.h"

#include <string.h>

static bool starts_with(const char *string, const char *start)
{
    return !strncmp(string, start, strlen(start));
}

bool is_planner(const char *function)
{
    return starts_with(function, "cufftPlan") ||
           (starts_with(function, "cufft") && strstr(function, "MakePlan") && !strstr(function, "Guru"));
}

bool is_transform(const char *function)
{
    return (starts_with(function, "cufftExec") && strchr(function, '2')) || !strcmp(function, "cufftXtExec");
}

static long long integer(argument_reader read, const void *call, const char *name, long long otherwise)
{
    long long values[MAX_RANK];

    return read(call, name, values) ? values[0] : otherwise;
}

struct shape shape_of_arguments(argument_reader read, const void *call)
{
    static const char *const size_names[] = {"nx", "ny", "nz"};
    long long n[MAX_RANK] = {0}, embeds[2][MAX_RANK] = {{0}}, values[MAX_RANK];
    const long long *inembed = read(call, "inembed", embeds[0]) ? embeds[0] : NULL;
    const long long *onembed = read(call, "onembed", embeds[1]) ? embeds[1] : NULL;
    long long istride = integer(read, call, "istride", 1), idist = integer(read, call, "idist", 0);
    long long ostride = integer(read, call, "ostride", 1), odist = integer(read, call, "odist", 0);
    long long batch = integer(read, call, "batch", 1);
    int rank = read(call, "n", n) ? (int)integer(read, call, "rank", 0) : 0;

    for (int i = 0; i < MAX_RANK && read(call, size_names[i], values); i++, rank = i)
        n[i] = values[0];
    if (read(call, "type", values))
        return shape_many64(rank, n, inembed, istride, idist, onembed, ostride, odist, (cufftType)values[0], batch);
    return shape_xt(rank, n, inembed, istride, idist, (cudaDataType)integer(read, call, "inputtype", -1), onembed,
                    ostride, odist, (cudaDataType)integer(read, call, "outputtype", -1), batch);
}

static bool side_is_sound(const struct shape *shape, const struct side *side)
{
    for (int i = 1; shape->is_advanced && i < shape->rank; i++)
        if (side->embed[i] < 1) return false;
    return element_size(side->type) && (!shape->is_advanced || (side->stride > 0 && side->distance > 0));
}

bool shape_is_sound(const struct shape *shape)
{
    for (int i = 0; i < shape->rank; i++)
        if (shape->n[i] < 1) return false;
    return shape->rank && shape->batch > 0 && side_is_sound(shape, &shape->input) &&
           side_is_sound(shape, &shape->output);
}
