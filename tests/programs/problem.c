/*
 * A random transform. The layouts follow cuFFT's documentation, and share no code with the DLLs.
 */

#include "problem.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "reference.h"

static int between(uint64_t *random, int low, int high)
{
    return low + (int)random_below(random, high - low + 1);
}

static size_t points(const struct problem *problem)
{
    return (size_t)problem->n[0] * problem->n[1] * problem->n[2];
}

static size_t element_bytes(const struct problem *problem, const struct array *array)
{
    return (problem->is_double ? sizeof(double) : sizeof(float)) * (array->is_real ? 1 : 2);
}

static void choose_sizes(struct problem *problem, uint64_t *random)
{
    static const int limits[][2] = {{200, 2100}, {24, 260}, {10, 40}};
    bool is_large = !random_below(random, 12);
    int limit = limits[problem->rank - 1][is_large];

    for (int axis = 0; axis < 3; axis++)
    {
        int size = between(random, is_large ? limit / 2 : 1, limit);

        /* Powers of two have code of their own in every library. */
        if (!random_below(random, 4)) size = 1 << (31 - __builtin_clz(size));
        problem->n[axis] = axis < 3 - problem->rank ? 1 : size;
    }
}

static void lay_out_basic(const struct problem *problem, struct array *array, bool is_dense)
{
    bool is_real_transform = problem->input.is_real || problem->output.is_real;

    memcpy(array->count, problem->n, sizeof(array->count));
    if (is_real_transform && !array->is_real) array->count[2] = problem->n[2] / 2 + 1;
    memcpy(array->embed, array->count, sizeof(array->embed));
    if (array->is_real && problem->is_in_place && !is_dense) array->embed[2] = 2 * (problem->n[2] / 2 + 1);
    array->stride = 1;
    array->distance = array->embed[0] * array->embed[1] * array->embed[2];
}

static void lay_out_advanced(const struct problem *problem, struct array *array, uint64_t *random, bool may_stride)
{
    for (int axis = 3 - problem->rank; axis < 3; axis++)
        array->embed[axis] += between(random, 0, 3);
    if (may_stride && !random_below(random, 3))
    {
        /* The transforms are interleaved, as the columns of a matrix are. */
        array->stride = problem->batch + between(random, 0, 2);
        array->distance = 1;
        return;
    }
    array->stride = may_stride ? between(random, 1, 3) : 1;
    array->distance = array->embed[0] * array->embed[1] * array->embed[2] * array->stride + between(random, 0, 5);
}

static void choose_advanced_layouts(struct problem *problem, uint64_t *random)
{
    struct array *spectrum = problem->input.is_real ? &problem->output : &problem->input;
    struct array *other = problem->input.is_real ? &problem->input : &problem->output;
    int factor = other->is_real ? 2 : 1;

    lay_out_advanced(problem, spectrum, random, !problem->is_in_place || !other->is_real);
    if (!problem->is_in_place)
    {
        lay_out_advanced(problem, other, random, true);
        return;
    }
    /* In place, both sides describe the same rows. */
    memcpy(other->embed, spectrum->embed, sizeof(other->embed));
    other->embed[2] *= factor;
    other->stride = spectrum->stride;
    other->distance = spectrum->distance * factor;
}

/* Of the ith value, in elements; -1 for one in the half of a spectrum that is not stored. */
static ptrdiff_t position(const struct problem *problem, const struct array *array, size_t i)
{
    const int *n = problem->n;
    size_t z = i % n[2], y = i / n[2] % n[1], x = i / n[2] / n[1] % n[0], transform = i / points(problem);

    if (z >= (size_t)array->count[2]) return -1;
    return (ptrdiff_t)(transform * array->distance + ((x * array->embed[1] + y) * array->embed[2] + z) * array->stride);
}

static void measure(const struct problem *problem, struct array *array)
{
    size_t last = problem->batch * points(problem) - 1 - (problem->n[2] - array->count[2]);

    array->bytes = (position(problem, array, last) + 1) * element_bytes(problem, array);
    array->values = allocate(problem->batch * points(problem) * sizeof(*array->values));
}

/* Few enough bits to be exact in a float, also when two are averaged. */
static double random_value(uint64_t *random)
{
    return between(random, -4096, 4096) / 4096.0;
}

static void solve(struct problem *problem, uint64_t *random)
{
    size_t count = points(problem);

    for (int transform = 0; transform < problem->batch; transform++)
    {
        double complex *input = problem->input.values + transform * count;
        double complex *output = problem->output.values + transform * count;

        for (size_t i = 0; i < count; i++)
        {
            input[i] = random_value(random);
            if (!problem->input.is_real) input[i] += random_value(random) * I;
        }
        if (problem->output.is_real) make_hermitian(input, problem->n);
        memcpy(output, input, count * sizeof(*input));
        reference_dft(output, problem->n, problem->direction);
    }
}

struct problem random_problem(uint64_t *random, bool is_dense)
{
    static const cufftType types[] = {CUFFT_C2C, CUFFT_R2C, CUFFT_C2R, CUFFT_Z2Z, CUFFT_D2Z, CUFFT_Z2D};
    unsigned int choice = random_below(random, ARRAY_SIZE(types));
    struct problem problem = {.type = types[choice], .is_double = choice >= 3};

    problem.input.is_real = choice % 3 == 1;
    problem.output.is_real = choice % 3 == 2;
    problem.direction = random_below(random, 2) ? CUFFT_FORWARD : CUFFT_INVERSE;
    if (problem.input.is_real) problem.direction = CUFFT_FORWARD;
    if (problem.output.is_real) problem.direction = CUFFT_INVERSE;
    problem.rank = between(random, 1, 3);
    problem.batch = random_below(random, 2) ? 1 : between(random, 2, 5);
    problem.is_in_place = random_below(random, 2);
    problem.is_advanced = !random_below(random, 3);
    choose_sizes(&problem, random);

    lay_out_basic(&problem, &problem.input, is_dense);
    lay_out_basic(&problem, &problem.output, is_dense);
    if (problem.is_advanced) choose_advanced_layouts(&problem, random);
    measure(&problem, &problem.input);
    measure(&problem, &problem.output);
    solve(&problem, random);
    return problem;
}

void free_problem(struct problem *problem)
{
    free(problem->input.values);
    free(problem->output.values);
}

void store_input(const struct problem *problem, void *buffer)
{
    const struct array *array = &problem->input;
    int parts = array->is_real ? 1 : 2;

    for (size_t i = 0; i < problem->batch * points(problem); i++)
    {
        ptrdiff_t at = position(problem, array, i) * parts;

        for (int part = 0; at >= 0 && part < parts; part++)
        {
            double value = part ? cimag(array->values[i]) : creal(array->values[i]);

            if (problem->is_double)
                ((double *)buffer)[at + part] = value;
            else
                ((float *)buffer)[at + part] = (float)value;
        }
    }
}

double measure_error(const struct problem *problem, const void *buffer, uint32_t *hash)
{
    const struct array *array = &problem->output;
    int parts = array->is_real ? 1 : 2;
    double error = 0, size = 1e-30;

    for (size_t i = 0; i < problem->batch * points(problem); i++)
    {
        ptrdiff_t at = position(problem, array, i) * parts;

        for (int part = 0; at >= 0 && part < parts; part++)
        {
            double expected = part ? cimag(array->values[i]) : creal(array->values[i]);
            double got = problem->is_double ? ((const double *)buffer)[at + part] : ((const float *)buffer)[at + part];

            *hash = hash_bytes(*hash, &got, sizeof(got));
            error += (got - expected) * (got - expected);
            size += expected * expected;
        }
    }
    return sqrt(error / size);
}
