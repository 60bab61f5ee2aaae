/*
 * The checker: plans that are legal, but read or write another layout than the program has shown that it means.
 */

#include "check.h"

/* Below this, a spectrum's length and its signal's are too alike to tell apart. */
#define LEAST_SPECTRUM 4

/* Programs also fill the ignored arguments with 0 or 1, which describe no layout, since its transforms would overlap.
 */
static bool would_differ(const struct shape *shape, const struct side *side, const struct layout *used)
{
    struct layout meant = *used;
    bool has_several = false;

    if (side->stride < 1 || (shape->batch > 1 && side->distance < 1)) return false;
    meant.distance = side->distance;
    for (int i = 0; i < shape->rank; i++)
    {
        if (__builtin_mul_overflow(used->stride[i], side->stride, &meant.stride[i])) return false;
        has_several |= used->count[i] > 1;
    }
    if (!(side->stride > 1 && has_several) && !(shape->batch > 1 && meant.distance != used->distance)) return false;
    return layout_bytes(shape, side, &meant) < SIZE_MAX / 4 && !layout_overlaps_itself(shape, &meant);
}

/* Only a run shows whether the plan is used in place, which changes a real side's layout. */
void check_ignored_layout(const struct request *request)
{
    struct plan *plan = request->plan;
    const struct shape *shape = &plan->shape;
    bool is_in_place = request->arguments->input == request->arguments->output && !plan->is_dense;

    if (shape->is_advanced || plan->layout_was_judged || atomic_exchange(&plan->layout_was_judged, true)) return;
    for (int index = INPUT; index <= OUTPUT; index++)
    {
        const struct side *side = side_of(shape, index);
        struct layout used = shape_layout(shape, side, is_in_place);
        char letter = index == INPUT ? 'i' : 'o';

        if (would_differ(shape, side, &used))
            report(
                RULE_IGNORED_LAYOUT, site_of(request),
                "plan %d was given %cstride=%lld and %cdist=%lld, but with a NULL embed cuFFT ignores them, and uses 1 "
                "and %lld; pass both inembed and onembed",
                handle_of(plan), letter, side->stride, letter, side->distance, used.distance);
    }
}

/* The latest that this thread has made. */
static _Thread_local struct
{
    const void *data;
    long long signal_length;
} spectrum;

/* Its size, or 0 if the data starts inside a larger one, whose size tells nothing of the program's intent. */
static size_t own_allocation(const void *data)
{
    CUdeviceptr base;
    size_t size;

    return !driver()->cuMemGetAddressRange_v2(&base, &size, device_pointer(data)) && host_pointer(base) == data ? size
                                                                                                                : 0;
}

/* The plan takes rows of n / 2 + 1 complex numbers, but its input has been allocated for rows of exactly n. That alone
 * may be generous, so the output must fit the longer signal exactly, or the spectrum have come from such a signal. */
static long long meant_length(const struct request *request, long long n)
{
    const struct shape *shape = &request->plan->shape;
    const struct arguments *given = request->arguments;
    size_t rows = shape_layout(shape, &shape->output, false).bytes / element_size(shape->output.type) / n;
    size_t real_column = rows * element_size(shape->output.type), output_bytes;

    if (own_allocation(given->input) != rows * n * element_size(shape->input.type)) return 0;
    if (spectrum.data == given->input && spectrum.signal_length / 2 + 1 == n) return spectrum.signal_length;
    output_bytes = own_allocation(given->output);
    if (output_bytes % real_column || output_bytes / real_column / 2 + 1 != (size_t)n) return 0;
    return (long long)(output_bytes / real_column);
}

void check_spectrum_length(struct request *request)
{
    const struct shape *shape = &request->plan->shape;
    long long n = shape->n[shape->rank - 1], meant;

    if (is_real(shape->input.type))
    {
        spectrum.data = request->arguments->output;
        spectrum.signal_length = n;
    }
    if (!is_real(shape->output.type) || shape->is_advanced) return;
    if (n >= LEAST_SPECTRUM && (meant = meant_length(request, n)))
    {
        request->findings++;
        report(
            RULE_SPECTRUM_LENGTH, site_of(request),
            "plan %d has the size %lld, which is the length of this spectrum, so it reads only %lld numbers of a row; "
            "a complex-to-real plan takes the length of the signal, here %lld",
            handle_of(request->plan), n, n / 2 + 1, meant);
    }
    if (spectrum.data == request->arguments->input) spectrum.data = NULL;
}
