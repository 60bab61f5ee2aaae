/*
 * What a cuFFTW plan transforms, whichever planner described it.
 */

#include "transform.h"

static struct transform faulty(const char *fault)
{
    return (struct transform){fault};
}

static bool are_positive(const fftw_iodim64 *dims, int rank)
{
    for (int i = 0; i < rank; i++)
        if (dims[i].n < 1 || (dims[i].n > 1 && (dims[i].is < 1 || dims[i].os < 1))) return false;
    return true;
}

static struct layout make_layout(const struct shape *shape, const struct side *side, const fftw_iodim64 *dims,
                                 fftw_iodim64 batch)
{
    struct layout layout = shape_layout(shape, side, false);
    bool is_input = side == &shape->input;

    for (int i = 0; i < shape->rank; i++)
        layout.stride[i] = is_input ? dims[i].is : dims[i].os;
    layout.distance = is_input ? batch.is : batch.os;
    layout.bytes = layout_bytes(shape, side, &layout);
    return layout;
}

struct transform describe_guru64(struct execution execution, int rank, const fftw_iodim64 *dims, int batch_rank,
                                 const fftw_iodim64 *batch_dims)
{
    struct transform planned = {.execution = execution};
    fftw_iodim64 batch = {1};

    if (rank < 1 || rank > MAX_RANK || !dims) return faulty("a rank outside 1 to 3");
    if (batch_rank < 0 || batch_rank > MAX_BATCH_RANK || (batch_rank && !batch_dims))
        return faulty("a batch rank outside 0 to 8");
    if (!are_positive(dims, rank) || !are_positive(batch_dims, batch_rank)) return faulty("a size or stride below 1");
    if (execution.sign != FFTW_FORWARD && execution.sign != FFTW_BACKWARD) return faulty("a sign other than -1 and 1");

    if (batch_rank) batch = batch_dims[batch_rank - 1];
    for (; planned.outer_rank < batch_rank - 1; planned.outer_rank++)
        planned.outer[planned.outer_rank] = batch_dims[planned.outer_rank];
    planned.shape = (struct shape){.rank = rank, .batch = batch.n};
    for (int i = 0; i < rank; i++)
        planned.shape.n[i] = dims[i].n;
    shape_set_type(&planned.shape, execution.type);
    planned.input_layout = make_layout(&planned.shape, &planned.shape.input, dims, batch);
    planned.output_layout = make_layout(&planned.shape, &planned.shape.output, dims, batch);
    if (planned.input_layout.bytes == SIZE_MAX || planned.output_layout.bytes == SIZE_MAX)
        return faulty("more data than an address can reach");
    return planned;
}

static const fftw_iodim64 *widen(fftw_iodim64 wide[MAX_BATCH_RANK], const fftw_iodim *dims, int rank)
{
    if (!dims || rank > MAX_BATCH_RANK) return NULL;
    for (int i = 0; i < rank; i++)
        wide[i] = (fftw_iodim64){dims[i].n, dims[i].is, dims[i].os};
    return wide;
}

struct transform describe_guru(struct execution execution, int rank, const fftw_iodim *dims, int batch_rank,
                               const fftw_iodim *batch_dims)
{
    fftw_iodim64 wide[2][MAX_BATCH_RANK];

    return describe_guru64(execution, rank, widen(wide[0], dims, rank), batch_rank,
                           widen(wide[1], batch_dims, batch_rank));
}

/* Unlike cuFFT, FFTW honours a stride and a distance that come with no embed. */
static long long stride_of(const struct shape *shape, const struct side *side, const int *embed, int axis,
                           long long stride, bool is_in_place)
{
    if (!embed)
        return __builtin_mul_overflow(shape_layout(shape, side, is_in_place).stride[axis], stride, &stride) ? 0
                                                                                                            : stride;
    for (int i = axis + 1; i < shape->rank; i++)
        if (__builtin_mul_overflow(stride, embed[i], &stride)) return 0;
    return stride;
}

struct transform describe_many(struct execution execution, int rank, const int *n, int batch, const int *inembed,
                               int istride, int idist, const int *onembed, int ostride, int odist)
{
    struct shape shape = {.rank = rank, .batch = 1};
    bool is_in_place = execution.input == execution.output;
    fftw_iodim64 dims[MAX_RANK];

    if (rank < 1 || rank > MAX_RANK || !n) return faulty("a rank outside 1 to 3");
    shape_set_type(&shape, execution.type);
    for (int i = 0; i < rank; i++)
        shape.n[i] = n[i];
    for (int i = 0; i < rank; i++)
        dims[i] = (fftw_iodim64){n[i], stride_of(&shape, &shape.input, inembed, i, istride, is_in_place),
                                 stride_of(&shape, &shape.output, onembed, i, ostride, is_in_place)};
    return describe_guru64(execution, shape.rank, dims, 1, &(fftw_iodim64){batch, idist, odist});
}

struct transform describe_basic(struct execution execution, int rank, const int *n)
{
    return describe_many(execution, rank, n, 1, NULL, 1, 0, NULL, 1, 0);
}
