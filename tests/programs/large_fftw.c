/*
 * cuFFTW on arrays that are large enough to be staged. It prints a hash of all memory after each transform, so that
 * runs with the layer on and off can be compared.
 *
 * Usage: large_fftw [again] [own_memory] [new_results]
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cufftw.h"
#include "test.h"

#define ROWS 512
#define LENGTH 1030
#define HALF (LENGTH / 2 + 1)
/* For complex doubles with gaps, and a margin. */
#define BYTES ((size_t)ROWS * (LENGTH + 8) * 16)

enum kind
{
    COMPLEX,
    FROM_REAL,
    TO_REAL,
};

struct variant
{
    enum kind kind;
    bool is_double, is_in_place, is_batched;
    int gap;
};

#define PLAN_IN(prefix, v, before, after, ...)                                                                         \
    ((v)->kind == FROM_REAL ? prefix##_plan_##before##dft_r2c##after(__VA_ARGS__, FFTW_ESTIMATE)                       \
     : (v)->kind == TO_REAL ? prefix##_plan_##before##dft_c2r##after(__VA_ARGS__, FFTW_ESTIMATE)                       \
                            : prefix##_plan_##before##dft##after(__VA_ARGS__, FFTW_BACKWARD, FFTW_ESTIMATE))
#define PLAN(v, ...) ((v)->is_double ? PLAN_IN(fftw, v, __VA_ARGS__) : PLAN_IN(fftwf, v, __VA_ARGS__))

static void *plan_rows(const struct variant *v, void *in, void *out)
{
    int reals = v->is_in_place ? 2 * HALF : LENGTH, n = LENGTH;
    int from = (v->kind == FROM_REAL ? reals : v->kind == TO_REAL ? HALF : LENGTH) + v->gap;
    int to = (v->kind == TO_REAL ? reals : v->kind == FROM_REAL ? HALF : LENGTH) + v->gap;

    return PLAN(v, many_, , 1, &n, ROWS, in, &from, 1, from, out, &to, 1, to);
}

static void *plan_plane(const struct variant *v, void *in, void *out)
{
    return PLAN(v, , _2d, ROWS, LENGTH, in, out);
}

static void execute_on(const struct variant *v, void *plan, void *in, void *out)
{
    if (v->kind == COMPLEX) v->is_double ? fftw_execute_dft(plan, in, out) : fftwf_execute_dft(plan, in, out);
    if (v->kind == FROM_REAL) v->is_double ? fftw_execute_dft_r2c(plan, in, out) : fftwf_execute_dft_r2c(plan, in, out);
    if (v->kind == TO_REAL) v->is_double ? fftw_execute_dft_c2r(plan, in, out) : fftwf_execute_dft_c2r(plan, in, out);
}

static unsigned char *samples, *memory;

static void show_hash(const struct variant *v)
{
    ok(memcmp(memory, samples, 2 * BYTES) != 0, "nothing was written");
    printf("%d %d %d %d %d: %08x\n", v->kind, v->is_double, v->is_in_place, v->is_batched, v->gap,
           hash_words(memory, 2 * BYTES));
}

static void test_variant(struct variant v, size_t offset)
{
    unsigned char *first = memory + offset, *second = first + BYTES;
    void *plan = (v.is_batched ? plan_rows : plan_plane)(&v, first, v.is_in_place ? first : second);

    if (!ok(plan, "there is no plan")) return;
    memcpy(memory, samples, 2 * BYTES);
    (v.is_double ? fftw_execute : fftwf_execute)(plan);
    show_hash(&v);
    memcpy(memory, samples, 2 * BYTES);
    execute_on(&v, plan, second + 16, v.is_in_place ? second + 16 : first + 16);
    show_hash(&v);
    (v.is_double ? fftw_destroy_plan : fftwf_destroy_plan)(plan);
}

/* Only the first run finds its result's memory untouched. */
static void test_new_result(struct variant v)
{
    unsigned char *result = calloc(1, BYTES);
    void *plan = plan_rows(&v, samples, result);

    for (int run = 0; run < 2; run++)
        fftw_execute(plan);
    printf("%08x\n", hash_words(result, BYTES));
    fftw_destroy_plan(plan);
    free(result);
}

int main(int argc, char **argv)
{
    bool has_own_memory = has_argument(argc, argv, "own_memory");
    uint64_t random = 1;

    samples = allocate(2 * BYTES);
    memory = has_own_memory ? fftw_malloc(2 * BYTES) : allocate(2 * BYTES);
    /* Numbers near 1, in either precision. */
    for (uint32_t *word = (void *)samples; word < (uint32_t *)(samples + 2 * BYTES); word++)
        *word = 0x3f000000 | random_below(&random, 1 << 24);

    for (int gap = 0; gap < 2 && has_argument(argc, argv, "new_results"); gap++)
        test_new_result((struct variant){FROM_REAL, .is_double = true, .gap = gap});

    /* Gaps keep this one from being staged. It also gives the thread a context. */
    test_variant((struct variant){COMPLEX, .is_batched = true, .gap = 3}, 0);
    for (int i = 0; i < 3 * 8; i++)
    {
        struct variant variant = {i / 8, i & 4, i & 2, i & 1};

        test_variant(variant, 0);
        if (has_argument(argc, argv, "again")) test_variant(variant, 32);
    }
    free(samples);
    (has_own_memory ? fftw_free : free)(memory);
    return finish_tests();
}
