/*
 * The cpu backend: cuFFTW's many names for planning and running, in both precisions.
 */

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "cpu.h"

#define MALLOC_ALIGNMENT 64

static void *allocate(size_t size)
{
    void *memory;

    return posix_memalign(&memory, MALLOC_ALIGNMENT, size) ? NULL : memory;
}

/* clang-format off */

#define DEFINE_PLANNER(prefix, name, parameters, arguments, transform) \
    void *cpu_##name parameters { return make_plan(transform); }

#define DEFINE_EXECUTOR(name, type, in_type, out_type) \
    void cpu_##name(void *plan, in_type *idata, out_type *odata) { execute_plan(plan, idata, odata); }

/* cuFFTW measures nothing: it has no use for a time limit, and gives 1 for every cost. FFTW's own cleanup would take
 * the plans of our other DLLs with it. */
#define DEFINE_OTHERS(prefix) \
    void cpu_##prefix##_execute(void *plan) { execute_plan(plan, NULL, NULL); } \
    void cpu_##prefix##_destroy_plan(void *plan) { destroy_plan(plan); } \
    void *cpu_##prefix##_malloc(size_t n) { return allocate(n); } \
    void cpu_##prefix##_free(void *pointer) { free(pointer); } \
    void cpu_##prefix##_cleanup(void) {} \
    void cpu_##prefix##_set_timelimit(double seconds) {} \
    double cpu_##prefix##_cost(void *plan) { return 1; } \
    void cpu_##prefix##_flops(void *plan, double *add, double *mul, double *fma) { *add = *mul = *fma = 1; } \
    void cpu_##prefix##_print_plan(void *plan) { dprintf(STDOUT_FILENO, "(wine-cufft cpu plan %p)\n", plan); }

PLANNERS(DEFINE_PLANNER)
EXECUTORS(DEFINE_EXECUTOR)
DEFINE_OTHERS(fftw)
DEFINE_OTHERS(fftwf)

/* clang-format on */
