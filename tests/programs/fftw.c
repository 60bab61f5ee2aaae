/*
 * cuFFTW against the definition, on seeded random problems, through each kind of planner.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cufftw.h"
#include "problem.h"

#define CASES 200

/* Calls the form of a planner that the problem needs; the arguments stand before the sign and the flags. */
#define PLAN_IN(prefix, p, before, after, ...)                                                                         \
    ((p)->input.is_real    ? prefix##_plan_##before##dft_r2c##after(__VA_ARGS__, FFTW_MEASURE)                         \
     : (p)->output.is_real ? prefix##_plan_##before##dft_c2r##after(__VA_ARGS__, FFTW_MEASURE)                         \
                           : prefix##_plan_##before##dft##after(__VA_ARGS__, (p)->direction, FFTW_MEASURE))
#define PLAN(p, ...) ((p)->is_double ? PLAN_IN(fftw, p, __VA_ARGS__) : PLAN_IN(fftwf, p, __VA_ARGS__))

static void *plan_1d(const struct problem *p, void *in, void *out)
{
    return PLAN(p, , _1d, p->n[2], in, out);
}

static void *plan_basic(const struct problem *p, void *in, void *out)
{
    if (p->rank == 1) return plan_1d(p, in, out);
    return PLAN(p, , , p->rank, p->n + 3 - p->rank, in, out);
}

static void *plan_many(const struct problem *p, void *in, void *out)
{
    int first = 3 - p->rank;

    return PLAN(p, many_, , p->rank, p->n + first, p->batch, in, p->input.embed + first, p->input.stride,
                p->input.distance, out, p->output.embed + first, p->output.stride, p->output.distance);
}

static void *plan_guru(const struct problem *p, void *in, void *out)
{
    fftw_iodim64 dims[3], batch = {p->batch, p->input.distance, p->output.distance};

    dims[2] = (fftw_iodim64){p->n[2], p->input.stride, p->output.stride};
    for (int i = 1; i >= 0; i--)
        dims[i] =
            (fftw_iodim64){p->n[i], dims[i + 1].is * p->input.embed[i + 1], dims[i + 1].os * p->output.embed[i + 1]};
    return PLAN(p, guru64_, , p->rank, dims + 3 - p->rank, 1, &batch, in, out);
}

static void test_case(int seed)
{
    uint64_t random = 0x9e3779b97f4a7c15ULL * (seed + 1);
    struct problem p = random_problem(&random, false);
    size_t size = p.input.bytes + p.output.bytes;
    char *in = memset(fftw_malloc(size), 0, size), *out = p.is_in_place ? in : memset(fftwf_malloc(size), 0, size);
    bool is_basic = !p.is_advanced && p.batch == 1;
    uint32_t hash = 0;
    double error;
    void *plan;

    store_input(&p, in);
    plan = (is_basic ? plan_basic : seed % 2 ? plan_many : plan_guru)(&p, in, out);
    if (ok(plan, "seed %d has no plan", seed))
    {
        (p.is_double ? fftw_execute : fftwf_execute)(plan);
        error = measure_error(&p, out, &hash);
        ok(error < (p.is_double ? 1e-13 : 1e-5), "the relative error of seed %d is %g", seed, error);
        (p.is_double ? fftw_destroy_plan : fftwf_destroy_plan)(plan);
    }
    printf("%08x\n", hash);
    if (out != in) fftwf_free(out);
    fftw_free(in);
    free_problem(&p);
}

static void test_other_arrays_after_cleanup(void)
{
    double planned[6] = {0}, spectrum[3][2] = {{2, 0}, {1, 0}}, signal[4];
    void *plan = fftw_plan_dft_c2r_2d(1, 4, (void *)planned, signal, FFTW_ESTIMATE);

    fftwf_cleanup();
    fftw_set_timelimit(0.5);
    fftw_execute_dft_c2r(plan, (void *)spectrum, signal);
    ok(signal[0] == 4 && signal[2] == 0 && spectrum[1][0] == 1, "the signal is %g, %g", signal[0], signal[2]);
    ok(fftw_cost(plan) > 0, "the cost is %g", fftw_cost(plan));
    fftw_destroy_plan(plan);
}

static void test_wisdom(void)
{
    FILE *file = fopen("wisdom", "w+");

    if (!ok(file, "cannot create a file")) return;
    fftw_export_wisdom_to_file(file);
    rewind(file);
    expect(fftw_import_wisdom_from_file(file), 1);
    succeed(fclose(file));
}

int main(void)
{
    for (int seed = 0; seed < CASES; seed++)
        test_case(seed);
    test_other_arrays_after_cleanup();
    test_wisdom();
    return finish_tests();
}
