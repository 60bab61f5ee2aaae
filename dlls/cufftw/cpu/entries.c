/*
 * The cpu backend: cuFFTW's many names for planning and running, in both precisions.
 */

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cpu.h"

#define MALLOC_ALIGNMENT 64

static void *plan_basic(struct request request, int rank, const int *n)
{
    return plan_many(request, rank, n, 1, NULL, 1, 0, NULL, 1, 0);
}

static void *allocate(size_t size)
{
    void *memory;

    return posix_memalign(&memory, MALLOC_ALIGNMENT, size) ? NULL : memory;
}

/* clang-format off */

/* What follows the data is last. It may name the sign. */
#define DEFINE_PLANNERS(prefix, dft, in_type, out_type, type, sign, ...) \
    void *cpu_##prefix##_plan_##dft##_1d(int n, in_type *in, out_type *out, __VA_ARGS__) \
    { \
        return plan_basic((struct request){type, in, out, sign}, 1, &n); \
    } \
    void *cpu_##prefix##_plan_##dft##_2d(int n0, int n1, in_type *in, out_type *out, __VA_ARGS__) \
    { \
        return plan_basic((struct request){type, in, out, sign}, 2, (int[]){n0, n1}); \
    } \
    void *cpu_##prefix##_plan_##dft##_3d(int n0, int n1, int n2, in_type *in, out_type *out, __VA_ARGS__) \
    { \
        return plan_basic((struct request){type, in, out, sign}, 3, (int[]){n0, n1, n2}); \
    } \
    void *cpu_##prefix##_plan_##dft(int rank, const int *n, in_type *in, out_type *out, __VA_ARGS__) \
    { \
        return plan_basic((struct request){type, in, out, sign}, rank, n); \
    } \
    void *cpu_##prefix##_plan_many_##dft(int rank, const int *n, int batch, \
                                         in_type *in, const int *inembed, int istride, int idist, \
                                         out_type *out, const int *onembed, int ostride, int odist, __VA_ARGS__) \
    { \
        return plan_many((struct request){type, in, out, sign}, rank, n, batch, \
                         inembed, istride, idist, onembed, ostride, odist); \
    } \
    void *cpu_##prefix##_plan_guru_##dft(int rank, const fftw_iodim *dims, int batch_rank, \
                                         const fftw_iodim *batch_dims, in_type *in, out_type *out, __VA_ARGS__) \
    { \
        return plan_guru((struct request){type, in, out, sign}, rank, dims, batch_rank, batch_dims); \
    } \
    void *cpu_##prefix##_plan_guru64_##dft(int rank, const fftw_iodim64 *dims, int batch_rank, \
                                           const fftw_iodim64 *batch_dims, in_type *in, out_type *out, __VA_ARGS__) \
    { \
        return plan_guru64((struct request){type, in, out, sign}, rank, dims, batch_rank, batch_dims); \
    } \
    void cpu_##prefix##_execute_##dft(void *plan, in_type *idata, out_type *odata) \
    { \
        execute_plan(plan, idata, odata); \
    }

/* cuFFTW measures nothing: it has no use for a time limit, and gives 1 for every cost. FFTW's own cleanup would take
 * the plans of our other DLLs with it. */
#define DEFINE_PRECISION(prefix, real, c2c, r2c, c2r) \
    DEFINE_PLANNERS(prefix, dft, prefix##_complex, prefix##_complex, c2c, sign, int sign, unsigned int flags) \
    DEFINE_PLANNERS(prefix, dft_r2c, real, prefix##_complex, r2c, FFTW_FORWARD, unsigned int flags) \
    DEFINE_PLANNERS(prefix, dft_c2r, prefix##_complex, real, c2r, FFTW_BACKWARD, unsigned int flags) \
    void cpu_##prefix##_execute(void *plan) { execute_plan(plan, NULL, NULL); } \
    void cpu_##prefix##_destroy_plan(void *plan) { destroy_plan(plan); } \
    void *cpu_##prefix##_malloc(size_t n) { return allocate(n); } \
    void cpu_##prefix##_free(void *pointer) { free(pointer); } \
    void cpu_##prefix##_cleanup(void) {} \
    void cpu_##prefix##_set_timelimit(double seconds) {} \
    double cpu_##prefix##_cost(void *plan) { return 1; } \
    void cpu_##prefix##_flops(void *plan, double *add, double *mul, double *fma) { *add = *mul = *fma = 1; } \
    void cpu_##prefix##_print_plan(void *plan) { dprintf(STDOUT_FILENO, "(wine-cufft cpu plan %p)\n", plan); }

DEFINE_PRECISION(fftw, double, CUFFT_Z2Z, CUFFT_D2Z, CUFFT_Z2D)
DEFINE_PRECISION(fftwf, float, CUFFT_C2C, CUFFT_R2C, CUFFT_C2R)

/* clang-format on */
