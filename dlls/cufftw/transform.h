/*
 * What a cuFFTW plan transforms, whichever planner described it.
 */

#pragma once

#include "fft/shape.h"
#include "cufftw_functions.h"

#define MAX_BATCH_RANK 8

/* What every planner takes beside the sizes. */
struct execution
{
    cufftType type;
    void *input, *output;
    int sign;
};

struct transform
{
    const char *fault; /* what is wrong with the arguments; the rest is then empty */
    struct execution execution;
    struct shape shape; /* its batch is the last of the batch dimensions */
    struct layout input_layout, output_layout;
    int outer_rank;
    fftw_iodim64 outer[MAX_BATCH_RANK];
};

struct transform describe_basic(struct execution execution, int rank, const int *n);
struct transform describe_many(struct execution execution, int rank, const int *n, int batch, const int *inembed,
                               int istride, int idist, const int *onembed, int ostride, int odist);
struct transform describe_guru(struct execution execution, int rank, const fftw_iodim *dims, int batch_rank,
                               const fftw_iodim *batch_dims);
struct transform describe_guru64(struct execution execution, int rank, const fftw_iodim64 *dims, int batch_rank,
                                 const fftw_iodim64 *batch_dims);

/* clang-format off */

#define UNWRAP(...) __VA_ARGS__

/* PLANNER gets each planner's prefix, name, parameters, arguments and transform. The tail is what follows the data. */
#define PLANNERS_OF_TYPE(PLANNER, prefix, dft, in_type, out_type, execution, tail, tail_arguments) \
    PLANNER(prefix, prefix##_plan_##dft##_1d, (int n, in_type *in, out_type *out, UNWRAP tail), \
            (n, in, out, UNWRAP tail_arguments), describe_basic(execution, 1, &n)) \
    PLANNER(prefix, prefix##_plan_##dft##_2d, (int n0, int n1, in_type *in, out_type *out, UNWRAP tail), \
            (n0, n1, in, out, UNWRAP tail_arguments), describe_basic(execution, 2, (int[]){n0, n1})) \
    PLANNER(prefix, prefix##_plan_##dft##_3d, (int n0, int n1, int n2, in_type *in, out_type *out, UNWRAP tail), \
            (n0, n1, n2, in, out, UNWRAP tail_arguments), describe_basic(execution, 3, (int[]){n0, n1, n2})) \
    PLANNER(prefix, prefix##_plan_##dft, (int rank, const int *n, in_type *in, out_type *out, UNWRAP tail), \
            (rank, n, in, out, UNWRAP tail_arguments), describe_basic(execution, rank, n)) \
    PLANNER(prefix, prefix##_plan_many_##dft, \
            (int rank, const int *n, int batch, in_type *in, const int *inembed, int istride, int idist, \
             out_type *out, const int *onembed, int ostride, int odist, UNWRAP tail), \
            (rank, n, batch, in, inembed, istride, idist, out, onembed, ostride, odist, UNWRAP tail_arguments), \
            describe_many(execution, rank, n, batch, inembed, istride, idist, onembed, ostride, odist)) \
    PLANNER(prefix, prefix##_plan_guru_##dft, \
            (int rank, const fftw_iodim *dims, int batch_rank, const fftw_iodim *batch_dims, in_type *in, \
             out_type *out, UNWRAP tail), \
            (rank, dims, batch_rank, batch_dims, in, out, UNWRAP tail_arguments), \
            describe_guru(execution, rank, dims, batch_rank, batch_dims)) \
    PLANNER(prefix, prefix##_plan_guru64_##dft, \
            (int rank, const fftw_iodim64 *dims, int batch_rank, const fftw_iodim64 *batch_dims, in_type *in, \
             out_type *out, UNWRAP tail), \
            (rank, dims, batch_rank, batch_dims, in, out, UNWRAP tail_arguments), \
            describe_guru64(execution, rank, dims, batch_rank, batch_dims))

#define PLANNERS_OF_PRECISION(PLANNER, prefix, real, c2c, r2c, c2r) \
    PLANNERS_OF_TYPE(PLANNER, prefix, dft, prefix##_complex, prefix##_complex, \
                     ((struct execution){c2c, in, out, sign}), (int sign, unsigned int flags), (sign, flags)) \
    PLANNERS_OF_TYPE(PLANNER, prefix, dft_r2c, real, prefix##_complex, \
                     ((struct execution){r2c, in, out, FFTW_FORWARD}), (unsigned int flags), (flags)) \
    PLANNERS_OF_TYPE(PLANNER, prefix, dft_c2r, prefix##_complex, real, \
                     ((struct execution){c2r, in, out, FFTW_BACKWARD}), (unsigned int flags), (flags))

#define PLANNERS(PLANNER) \
    PLANNERS_OF_PRECISION(PLANNER, fftw, double, CUFFT_Z2Z, CUFFT_D2Z, CUFFT_Z2D) \
    PLANNERS_OF_PRECISION(PLANNER, fftwf, float, CUFFT_C2C, CUFFT_R2C, CUFFT_C2R)

/* The functions that run a plan on other arrays than its own. */
#define EXECUTORS(EXECUTOR) \
    EXECUTOR(fftw_execute_dft, CUFFT_Z2Z, fftw_complex, fftw_complex) \
    EXECUTOR(fftw_execute_dft_r2c, CUFFT_D2Z, double, fftw_complex) \
    EXECUTOR(fftw_execute_dft_c2r, CUFFT_Z2D, fftw_complex, double) \
    EXECUTOR(fftwf_execute_dft, CUFFT_C2C, fftwf_complex, fftwf_complex) \
    EXECUTOR(fftwf_execute_dft_r2c, CUFFT_R2C, float, fftwf_complex) \
    EXECUTOR(fftwf_execute_dft_c2r, CUFFT_C2R, fftwf_complex, float)

/* clang-format on */
