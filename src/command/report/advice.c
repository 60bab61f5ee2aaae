/*
 * Advice that follows from how the plans of one shape were used.
 */

#include "advice.h"

#include "cufft_functions.h"

#define MANY_PLANS 20
#define LONG_WALK 16
#define SMALL_TRANSFORM_POINTS 65536
#define LARGEST_SIZE (1LL << 40)

/* cuFFT has kernels for the primes up to here, and takes a slower way for any other. */
#define LARGEST_DIRECT_PRIME 127

const char *shape_type_name(const struct shape *shape)
{
    return constant_name(&type_cufftType, shape_type(shape)) ?: constant_name(&type_cudaDataType, shape->input.type) ?: "?";
}

void describe_shape(struct text *text, const struct shape *shape)
{
    text_add(text, shape_type_name(shape));
    for (int i = 0; i < shape->rank; i++)
        text_printf(text, i ? " x %lld" : " %lld", shape->n[i]);
    if (shape->batch != 1) text_printf(text, ", batch %lld", shape->batch);
    if (shape->is_advanced) text_add(text, ", strided");
}

double shape_points(const struct shape *shape)
{
    double points = 1;

    for (int i = 0; i < shape->rank; i++)
        points *= (double)shape->n[i];
    return points;
}

void add_piece_of_advice(cJSON *advice, const char *id, const char *text)
{
    cJSON *piece = cJSON_CreateObject();

    cJSON_AddStringToObject(piece, "id", id);
    cJSON_AddStringToObject(piece, "text", text);
    cJSON_AddItemToArray(advice, piece);
}

static PRINTF_LIKE(4) void advise(cJSON *advice, const char *id, const struct shape *shape, const char *format, ...)
{
    struct text text = {0};
    va_list args;

    describe_shape(&text, shape);
    va_start(args, format);
    text_vprintf(&text, format, args);
    va_end(args);
    add_piece_of_advice(advice, id, text.data);
}

static long long without_small_primes(long long n)
{
    for (int factor = 2; factor <= LARGEST_DIRECT_PRIME; factor++)
        while (n % factor == 0)
            n /= factor;
    return n;
}

/* The least multiple of the product, by primes from this one to 7, that is n or more. */
static long long next_fast_size(long long n, long long product, int prime)
{
    int next_prime = prime == 2 ? 3 : prime + 2;
    long long best = 2 * LARGEST_SIZE;

    for (; product < n; product *= prime)
    {
        long long other = next_prime <= 7 ? next_fast_size(n, product, next_prime) : best;

        if (other < best) best = other;
    }
    return product < best ? product : best;
}

void add_advice(cJSON *advice, const struct shape_tally *plans)
{
    const struct shape *shape = &plans->shape;

    if (!shape_is_sound(shape)) return;
    if (plans->made >= MANY_PLANS)
        advise(advice, "replanning", shape,
               " was planned %zu times, which took %.1f ms; make the plan once and keep it.", plans->made,
               plans->planning_time / 1000);
    for (int i = 0; i < shape->rank; i++)
    {
        long long n = shape->n[i];
        bool is_repeated = (i > 0 && n == shape->n[0]) || (i > 1 && n == shape->n[1]);

        if (!is_repeated && n < LARGEST_SIZE && without_small_primes(n) > 1)
            advise(advice, "prime-size", shape,
                   ": %lld has a prime factor above %d, which is slow; the next fast size is %lld.", n,
                   LARGEST_DIRECT_PRIME, next_fast_size(n, 1, 2));
    }
    if (plans->longest_walk >= LONG_WALK && shape->batch == 1 && shape_points(shape) <= SMALL_TRANSFORM_POINTS)
        advise(advice, "batching", shape,
               " ran %zu times in a row on evenly spaced data; one plan with batch=%zu would do that in one call.",
               plans->longest_walk, plans->longest_walk);
}
