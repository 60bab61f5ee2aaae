/*
 * FFTW, which computes the cpu backend's transforms.
 */

#include "fftw.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/lock.h"
#include "core/description.h"
#include "native/library_search.h"
#include "trace/timeline.h"
#include "core/platform.h"
#include "core/host_resources.h"
#include "core/settings.h"
#include "native/library_choice.h"

#define FFTW_MEASURE 0U
#define FFTW_UNALIGNED (1U << 1)
#define FFTW_ESTIMATE (1U << 6)
#define FFTW_ALIGNMENT 16

/* Below this much data for each, threads cost more than they save. */
#define BYTES_PER_THREAD (256 * 1024UL)

/* Smaller transforms gain little from measuring, and larger ones would not get to the end of it. */
#define MIN_MEASURED_POINTS 4096
#define MAX_MEASURED_BYTES (256UL << 20)
#define MEASURING_SECONDS 2.0

struct dimension
{
    ptrdiff_t n, input_stride, output_stride;
};

static struct fftw
{
    const char *prefix, *soname;
    int (*init_threads)(void);
    void (*make_planner_thread_safe)(void);
    void (*plan_with_nthreads)(int);
    void (*set_timelimit)(double);
    void *(*plan_guru64_dft)(int, const struct dimension *, int, const struct dimension *, void *, void *, int,
                             unsigned);
    void *(*plan_guru64_dft_r2c)(int, const struct dimension *, int, const struct dimension *, void *, void *,
                                 unsigned);
    void *(*plan_guru64_dft_c2r)(int, const struct dimension *, int, const struct dimension *, void *, void *,
                                 unsigned);
    void (*execute_dft)(void *, void *, void *);
    void (*execute_dft_r2c)(void *, void *, void *);
    void (*execute_dft_c2r)(void *, void *, void *);
    void (*destroy_plan)(void *);
} precisions[] = {{"fftwf", FFTW_SINGLE_SONAME}, {"fftw", FFTW_DOUBLE_SONAME}};

static void *find(void *library, const struct fftw *fftw, const char *name, struct text *problem)
{
    char symbol[64];
    void *function;

    snprintf(symbol, sizeof(symbol), "%s_%s", fftw->prefix, name);
    if (!(function = dlsym(library, symbol)) && !problem->length)
        text_printf(problem, "%s does not have %s; install FFTW 3.3.6 or later", fftw->soname, symbol);
    return function;
}

static bool load(struct fftw *fftw, struct text *problem)
{
    struct search search = {0};
    void *library = library_open_anywhere(&search, fftw->soname);

    if (!library)
    {
        library_explain(&search, fftw->soname, FFTW_REMEDY, problem);
        return false;
    }
    library_trace(library);
    timeline_note_library(library_path(library));
#define FIND(name) fftw->name = find(library, fftw, #name, problem)
    FIND(init_threads);
    FIND(make_planner_thread_safe);
    FIND(plan_with_nthreads);
    FIND(set_timelimit);
    FIND(plan_guru64_dft);
    FIND(plan_guru64_dft_r2c);
    FIND(plan_guru64_dft_c2r);
    FIND(execute_dft);
    FIND(execute_dft_r2c);
    FIND(execute_dft_c2r);
    FIND(destroy_plan);
#undef FIND
    return !problem->length;
}

/* FFTW's planner, and its count of threads, belong to the process: to cuFFT under all its names, and to cuFFTW. FFTW
 * has a lock of its own, but that does not cover the count, and a call at exit would wait for ever if its holder had
 * died. */
static struct shared planner_lock = {"FFTW's planner", &(pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER};

static bool lock_planner(void)
{
    return platform_shared(&planner_lock) && lock_acquire(platform_shared(&planner_lock));
}

static bool start_threads(void)
{
    if (!lock_planner()) return false;
    for (struct fftw *fftw = precisions; fftw < precisions + ARRAY_SIZE(precisions); fftw++)
    {
        fftw->make_planner_thread_safe();
        fftw->init_threads();
        fftw->set_timelimit(MEASURING_SECONDS);
    }
    lock_release(platform_shared(&planner_lock));
    return true;
}

bool fft_load(struct text *problem)
{
    for (struct fftw *fftw = precisions; fftw < precisions + ARRAY_SIZE(precisions); fftw++)
        if (!load(fftw, problem)) return false;
    if (!start_threads()) text_add(problem, "FFTW cannot be started, since the lock of its planner cannot be had");
    return !problem->length;
}

static const struct fftw *precision_of(const struct shape *shape)
{
    return &precisions[shape->input.type == CUDA_R_64F || shape->input.type == CUDA_C_64F];
}

static bool is_aligned(const struct job *job)
{
    return ((uintptr_t)job->input | (uintptr_t)job->output) % FFTW_ALIGNMENT == 0;
}

static int thread_count(const struct job *job)
{
    size_t useful = job->output_layout.bytes / BYTES_PER_THREAD;
    int processors = host_processors();

    return useful < 1 ? 1 : useful < (size_t)processors ? (int)useful : processors;
}

static void *plan_with(const struct fftw *fftw, const struct job *job, unsigned int rigor)
{
    const struct shape *shape = job->shape;
    struct dimension axes[MAX_RANK], batch = {shape->batch, job->input_layout.distance, job->output_layout.distance};
    unsigned int flags = rigor | (is_aligned(job) ? 0 : FFTW_UNALIGNED);

    for (int i = 0; i < shape->rank; i++)
        axes[i] = (struct dimension){shape->n[i], job->input_layout.stride[i], job->output_layout.stride[i]};
    fftw->plan_with_nthreads(thread_count(job));

    if (is_real(shape->input.type))
        return fftw->plan_guru64_dft_r2c(shape->rank, axes, 1, &batch, job->input, job->output, flags);
    if (is_real(shape->output.type))
        return fftw->plan_guru64_dft_c2r(shape->rank, axes, 1, &batch, job->input, job->output, flags);
    return fftw->plan_guru64_dft(shape->rank, axes, 1, &batch, job->input, job->output, job->direction, flags);
}

static bool is_worth_measuring(const struct job *job)
{
    double points = (double)job->shape->batch;

    for (int i = 0; i < job->shape->rank; i++)
        points *= (double)job->shape->n[i];
    return settings.measures_cpu_plans && points >= MIN_MEASURED_POINTS &&
           job->input_layout.bytes <= MAX_MEASURED_BYTES && job->output_layout.bytes <= MAX_MEASURED_BYTES;
}

/* Measuring overwrites the arrays, so it gets ones of its own. Estimating reads no data and writes none. */
static void *make_plan(const struct fftw *fftw, const struct job *job)
{
    size_t input_bytes = job->input_layout.bytes, output_bytes = job->output_layout.bytes;
    bool is_in_place = job->input == job->output;
    struct job trial = *job;
    void *plan;

    if (!is_worth_measuring(job)) return plan_with(fftw, job, FFTW_ESTIMATE);
    trial.output = calloc(1, is_in_place && input_bytes > output_bytes ? input_bytes : output_bytes);
    trial.input = is_in_place ? trial.output : calloc(1, input_bytes);
    plan = trial.input && trial.output ? plan_with(fftw, &trial, FFTW_MEASURE | (is_aligned(job) ? 0 : FFTW_UNALIGNED))
                                       : NULL;
    if (!is_in_place) free(trial.input);
    free(trial.output);
    return plan ? plan : plan_with(fftw, job, FFTW_ESTIMATE);
}

static void *find_plan(struct fft_plans *plans, const struct job *job, enum placement placement)
{
    void *_Atomic *plan = &plans->plans[placement * 4 + (job->direction == CUFFT_INVERSE) * 2 + is_aligned(job)];

    if (!*plan && lock_planner())
    {
        if (!*plan) *plan = make_plan(precision_of(job->shape), job);
        lock_release(platform_shared(&planner_lock));
        if (job->when_planned) job->when_planned();
    }
    return *plan;
}

static cufftResult execute(struct fft_plans *plans, const struct job *job, enum placement placement)
{
    const struct fftw *fftw = precision_of(job->shape);
    void *plan = find_plan(plans, job, placement);

    if (!plan) return CUFFT_EXEC_FAILED;
    if (is_real(job->shape->input.type))
        fftw->execute_dft_r2c(plan, job->input, job->output);
    else if (is_real(job->shape->output.type))
        fftw->execute_dft_c2r(plan, job->input, job->output);
    else
        fftw->execute_dft(plan, job->input, job->output);
    return CUFFT_SUCCESS;
}

/* FFTW works in place only where each row of the output starts where its input did. */
static bool rows_coincide(const struct job *job)
{
    const struct layout *in = &job->input_layout, *out = &job->output_layout;
    size_t in_size = element_size(job->shape->input.type), out_size = element_size(job->shape->output.type);
    int last = job->shape->rank - 1;

    for (int i = 0; i < last; i++)
        if (in->stride[i] * in_size != out->stride[i] * out_size) return false;
    if (job->shape->batch > 1 && in->distance * in_size != out->distance * out_size) return false;
    if (in_size == out_size) return in->stride[last] == out->stride[last];
    return in->stride[last] == 1 && out->stride[last] == 1;
}

static bool needs_copy(const struct job *job)
{
    uintptr_t input = (uintptr_t)job->input, output = (uintptr_t)job->output;

    if (input == output) return !rows_coincide(job);
    if (job->keeps_input && is_real(job->shape->output.type)) return true;
    return input < output + job->output_layout.bytes && output < input + job->input_layout.bytes;
}

cufftResult fft_run(struct fft_plans *plans, const struct job *job)
{
    struct job from_copy = *job;
    cufftResult result;

    if (!needs_copy(job)) return execute(plans, job, job->input == job->output ? IN_PLACE : OUT_OF_PLACE);

    if (!(from_copy.input = malloc(job->input_layout.bytes))) return CUFFT_ALLOC_FAILED;
    memcpy(from_copy.input, job->input, job->input_layout.bytes);
    result = execute(plans, &from_copy, job->input == job->output ? IN_PLACE_FROM_COPY : OUT_OF_PLACE);
    free(from_copy.input);
    return result;
}

void fft_free(struct fft_plans *plans, const struct shape *shape)
{
    for (size_t i = 0; i < ARRAY_SIZE(plans->plans); i++)
    {
        if (!plans->plans[i] || !lock_planner()) continue;
        precision_of(shape)->destroy_plan(plans->plans[i]);
        lock_release(platform_shared(&planner_lock));
    }
}
