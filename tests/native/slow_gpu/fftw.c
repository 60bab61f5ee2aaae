/*
 * cuFFTW's plans of rows. In place of a transform, each row of the output gets the bytes of its input, plus one.
 */

#include <stdlib.h>
#include <string.h>

#include "cufftw.h"
#include "slow_gpu.h"

struct rows
{
    unsigned char *start;
    size_t bytes, pitch;
};

struct plan
{
    int count;
    struct rows input, output;
};

static struct rows rows_of(void *start, size_t size, size_t other_size, int n, int distance, bool is_in_place)
{
    size_t count = size > other_size ? n / 2 + 1 : n;

    if (!distance) distance = (int)(size < other_size && is_in_place ? n / 2 * 2UL + 2 : count);
    return (struct rows){start, count * size, distance * size};
}

static void *new_plan(struct plan plan)
{
    return memcpy(malloc(sizeof(plan)), &plan, sizeof(plan));
}

static void execute(const struct plan *plan, void *in, void *out)
{
    unsigned char *input = in ?: plan->input.start, *output = out ?: plan->output.start, row[plan->input.bytes];

    current_context();
    drain(LEGACY);
    for (int y = 0; y < plan->count; y++)
    {
        memcpy(row, input + y * plan->input.pitch, sizeof(row));
        for (size_t x = 0; x < plan->output.bytes; x++)
            output[y * plan->output.pitch + x] = row[x < sizeof(row) ? x : x - sizeof(row)] + 1;
    }
}

void *fftw_malloc(size_t n)
{
    return malloc(n);
}

void fftw_free(void *pointer)
{
    free(pointer);
}

/* clang-format off */

#define SIZE_OF(pointer) _Generic(pointer, float *: 4, fftw_complex *: 16, default: 8)

#define PLAN(count, n, idist, odist) \
    new_plan((struct plan){count, rows_of(in, SIZE_OF(in), SIZE_OF(out), n, idist, (void *)in == out), \
                           rows_of(out, SIZE_OF(out), SIZE_OF(in), n, odist, (void *)in == out)})

#define DEFINE_TYPE(prefix, dft, in_type, out_type, ...) \
    void *prefix##_plan_##dft##_2d(int n0, int n1, in_type *in, out_type *out, __VA_ARGS__) \
    { \
        return PLAN(n0, n1, 0, 0); \
    } \
    void *prefix##_plan_many_##dft(int rank, const int *n, int batch, in_type *in, const int *inembed, int istride, \
                                   int idist, out_type *out, const int *onembed, int ostride, int odist, __VA_ARGS__) \
    { \
        return PLAN(batch, *n, idist, odist); \
    } \
    void prefix##_execute_##dft(void *plan, in_type *idata, out_type *odata) { execute(plan, idata, odata); }

#define DEFINE_PRECISION(prefix, real) \
    DEFINE_TYPE(prefix, dft, prefix##_complex, prefix##_complex, int sign, unsigned int flags) \
    DEFINE_TYPE(prefix, dft_r2c, real, prefix##_complex, unsigned int flags) \
    DEFINE_TYPE(prefix, dft_c2r, prefix##_complex, real, unsigned int flags) \
    void prefix##_execute(void *plan) { execute(plan, NULL, NULL); } \
    void prefix##_destroy_plan(void *plan) { free(plan); }

DEFINE_PRECISION(fftw, double)
DEFINE_PRECISION(fftwf, float)

/* clang-format on */
