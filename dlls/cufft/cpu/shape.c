/*
 * The cpu backend: which shapes it takes, and the work area that it asks for.
 */

#include "cpu.h"
#include "core/log.h"
#include "fft/grid.h"

#define WORK_SIZE 256

static cufftResult check_embeds(const struct shape *shape, const struct side *side, const char *name)
{
    struct layout layout = shape_layout(shape, side, false);

    /* The first embed takes part in no address. */
    for (int i = 1; i < shape->rank; i++)
    {
        if (side->embed[i] >= layout.count[i]) continue;
        ERR_ONCE("%s[%d] is %lld, less than the %lld elements that it must hold; a GPU would overlap them", name, i,
                 side->embed[i], layout.count[i]);
        return CUFFT_INVALID_VALUE;
    }
    return CUFFT_SUCCESS;
}

static cufftResult check_advanced_layout(const struct shape *shape)
{
    cufftResult result;

    if (shape->input.stride < 1 || shape->input.distance < 1 || shape->output.stride < 1 || shape->output.distance < 1)
        return CUFFT_INVALID_VALUE;
    result = check_embeds(shape, &shape->input, "inembed");
    return result ? result : check_embeds(shape, &shape->output, "onembed");
}

/* Transforms may read the same elements, as sliding windows do, but not write them. */
static cufftResult check_extent(const struct shape *shape)
{
    struct layout input = shape_layout(shape, &shape->input, true), output = shape_layout(shape, &shape->output, true);

    if (input.bytes == SIZE_MAX || output.bytes == SIZE_MAX) return CUFFT_INVALID_SIZE;
    if (!layout_overlaps_itself(shape, &output) &&
        !(is_real(shape->output.type) && layout_overlaps_itself(shape, &input)))
        return CUFFT_SUCCESS;
    ERR_ONCE("with idist=%lld and odist=%lld, the transforms of a batch write over one another; a GPU would return "
             "garbage",
             shape->input.distance, shape->output.distance);
    return CUFFT_INVALID_VALUE;
}

static cufftResult check_types(const struct shape *shape)
{
    size_t precision = number_size(shape->execution_type);

    if (shape->error) return shape->error;
    if (!precision || number_size(shape->input.type) != precision || number_size(shape->output.type) != precision ||
        (is_real(shape->input.type) && is_real(shape->output.type)))
        return CUFFT_INVALID_TYPE;
    if (precision >= sizeof(float)) return CUFFT_SUCCESS;
    ERR_ONCE("the cpu backend has no 16-bit transforms; use 32-bit types, or set WINECUFFT_BACKEND=cuda");
    return CUFFT_NOT_SUPPORTED;
}

cufftResult cpu_check_shape(const struct shape *shape)
{
    cufftResult result = check_types(shape);

    if (result) return result;
    if (shape->batch < 1 || shape->n[0] < 1) return CUFFT_INVALID_SIZE;
    for (int i = 1; i < shape->rank; i++)
    {
        if (shape->n[i] >= 1) continue;
        ERR_ONCE("size %d of a transform is %lld; a GPU would plan that, and compute nothing of use", i + 1,
                 shape->n[i]);
        return CUFFT_INVALID_SIZE;
    }
    if (shape->has_one_embed) return CUFFT_INVALID_VALUE;
    result = shape->is_advanced ? check_advanced_layout(shape) : CUFFT_SUCCESS;
    return result ? result : check_extent(shape);
}

static bool has_large_prime_factor(long long n)
{
    for (int factor = 2; factor <= 127; factor++)
        while (n % factor == 0)
            n /= factor;
    return n > 1;
}

/* FFTW needs no work area. We ask for a small one where a GPU needs one, so that a program which forgets it fails
 * here as it would there. */
size_t cpu_work_size(const struct shape *shape)
{
    for (int i = 0; i < shape->rank; i++)
        if (shape->n[i] >= 32768 || (shape->n[i] > 4096 && has_large_prime_factor(shape->n[i]))) return WORK_SIZE;
    return 0;
}
