/*
 * The benchmarks of transforms, and of making plans for them.
 */

#include <stdatomic.h>
#include <stdlib.h>

#ifndef _WIN32
#include <dlfcn.h>
#endif

#include "bench.h"

#define MAX_THREADS 8

static struct
{
    cufftType type;
    int batch, rank, n[3];
    size_t bytes;
} shape;

static struct lane
{
    cufftHandle plan;
    cudaStream_t stream;
    void *input, *output;
    double start, end;
} lanes[MAX_THREADS];

static long long count_per_thread;
static int threads;
static atomic_int unready;

static bool is_double(void)
{
    return shape.type & 0x40;
}

static void read_shape(void)
{
    shape.type = numbers[0];
    shape.batch = (int)numbers[1];
    shape.bytes = shape.batch * (is_double() ? sizeof(cufftDoubleComplex) : sizeof(cufftComplex));
    for (shape.rank = 0; shape.rank < 3 && numbers[2 + shape.rank]; shape.rank++)
        shape.bytes *= shape.n[shape.rank] = (int)numbers[2 + shape.rank];
}

static void execute(const struct lane *lane)
{
    switch (shape.type)
    {
    case CUFFT_C2C:
        return REQUIRE(cufftExecC2C(lane->plan, lane->input, lane->output, CUFFT_FORWARD));
    case CUFFT_R2C:
        return REQUIRE(cufftExecR2C(lane->plan, lane->input, lane->output));
    case CUFFT_C2R:
        return REQUIRE(cufftExecC2R(lane->plan, lane->input, lane->output));
    case CUFFT_Z2Z:
        return REQUIRE(cufftExecZ2Z(lane->plan, lane->input, lane->output, CUFFT_FORWARD));
    case CUFFT_D2Z:
        return REQUIRE(cufftExecD2Z(lane->plan, lane->input, lane->output));
    case CUFFT_Z2D:
        return REQUIRE(cufftExecZ2D(lane->plan, lane->input, lane->output));
    }
}

static void plan(struct lane *lane, bool creates_first)
{
    size_t size;

    if (creates_first) REQUIRE(cufftCreate(&lane->plan));
    REQUIRE(
        creates_first
            ? cufftMakePlanMany(lane->plan, shape.rank, shape.n, NULL, 1, 0, NULL, 1, 0, shape.type, shape.batch, &size)
            : cufftPlanMany(&lane->plan, shape.rank, shape.n, NULL, 1, 0, NULL, 1, 0, shape.type, shape.batch));
}

static void allocate_lane(struct lane *lane)
{
    REQUIRE(cudaMalloc(&lane->input, shape.bytes));
    REQUIRE(cudaMalloc(&lane->output, shape.bytes));
    REQUIRE(cudaMemset(lane->input, 0, shape.bytes));
}

static void free_lane(struct lane *lane)
{
    REQUIRE(cudaFree(lane->input));
    REQUIRE(cudaFree(lane->output));
}

/* Starting the threads is not timed. */
static void run_lane(int index)
{
    struct lane *lane = &lanes[index];

    REQUIRE(cudaSetDevice(0));
    for (unready--; unready;)
        continue;
    lane->start = now();
    for (long long i = 0; i < count_per_thread; i++)
        execute(lane);
    REQUIRE(cudaStreamSynchronize(lane->stream));
    lane->end = now();
}

static double sample_lanes(long long count)
{
    double end = 0, start;

    count_per_thread = count;
    unready = threads;
    if (threads > 1)
        run_threads(threads, run_lane);
    else
        run_lane(0);
    start = lanes[0].start;
    for (int i = 0; i < threads; i++)
    {
        start = lanes[i].start < start ? lanes[i].start : start;
        end = lanes[i].end > end ? lanes[i].end : end;
    }
    return end - start;
}

/* Then the number of threads, each with a plan and a stream of its own. */
double bench_fft(void)
{
    double time;

    read_shape();
    threads = (int)numbers[5];
    for (struct lane *lane = lanes; lane < lanes + threads; lane++)
    {
        allocate_lane(lane);
        plan(lane, false);
        REQUIRE(cudaStreamCreate(&lane->stream));
        REQUIRE(cufftSetStream(lane->plan, lane->stream));
    }
    time = median_time(sample_lanes);
    for (struct lane *lane = lanes; lane < lanes + threads; lane++)
    {
        REQUIRE(cufftDestroy(lane->plan));
        REQUIRE(cudaStreamDestroy(lane->stream));
        free_lane(lane);
    }
    return time;
}

enum cycle
{
    PLANNED_ONCE,
    THROUGH_PLAN,
    THROUGH_MAKE_PLAN,
    WAITING_BEFORE_DESTROY,
};

static void cycle(long long count)
{
    enum cycle kind = numbers[5];

    while (count--)
    {
        if (kind != PLANNED_ONCE) plan(lanes, kind == THROUGH_MAKE_PLAN);
        execute(lanes);
        if (kind == PLANNED_ONCE || kind == WAITING_BEFORE_DESTROY) REQUIRE(cudaDeviceSynchronize());
        if (kind != PLANNED_ONCE) REQUIRE(cufftDestroy(lanes->plan));
    }
}

/* Numbers near 1, in either precision. */
static unsigned char *fill_randomly(unsigned char *bytes)
{
    uint64_t random = 1;

    for (uint32_t *word = (void *)bytes; word < (uint32_t *)(bytes + shape.bytes); word++)
        *word = 0x3f000000 | random_below(&random, 1 << 24);
    return bytes;
}

/* Then the kind of cycle. */
double bench_cycle(void)
{
    unsigned char *host;
    double time;

    read_shape();
    allocate_lane(lanes);
    host = fill_randomly(allocate(shape.bytes));
    REQUIRE(cudaMemcpy(lanes->input, host, shape.bytes, cudaMemcpyHostToDevice));
    if (numbers[5] == PLANNED_ONCE) plan(lanes, false);
    time = measure(cycle);
    if (numbers[5] == PLANNED_ONCE) REQUIRE(cufftDestroy(lanes->plan));
    REQUIRE(cudaMemcpy(host, lanes->output, shape.bytes, cudaMemcpyDeviceToHost));
    output_hash = hash_bytes(0, host, shape.bytes);
    free(host);
    free_lane(lanes);
    return time;
}

/* Then the kind of cycle, and how many. */
double bench_churn(void)
{
    double time;

    read_shape();
    allocate_lane(lanes);
    time = time_loop(cycle, numbers[6]) / (double)numbers[6];
    free_lane(lanes);
    return time;
}

static unsigned char *samples, *spectrum;

static void make_host_arrays(bool are_pinned)
{
    read_shape();
    if (are_pinned)
        REQUIRE(cudaMallocHost((void **)&samples, 2 * shape.bytes));
    else
        samples = allocate(2 * shape.bytes);
    spectrum = fill_randomly(samples) + shape.bytes;
}

static void hash_and_free_host_arrays(bool are_pinned)
{
    output_hash = hash_words(spectrum, shape.bytes);
    if (are_pinned)
        REQUIRE(cudaFreeHost(samples));
    else
        free(samples);
}

static void set_up_in_place(void)
{
    REQUIRE(cudaMalloc(&lanes->input, shape.bytes));
    lanes->output = lanes->input;
    plan(lanes, false);
}

static void tear_down_in_place(void)
{
    REQUIRE(cufftDestroy(lanes->plan));
    REQUIRE(cudaFree(lanes->input));
}

static void call_helper(long long count)
{
    bool keeps_all = numbers[5], has_new_result = numbers[6] && !keeps_all;

    while (count--)
    {
        unsigned char *result = has_new_result ? malloc(shape.bytes) : spectrum;

        if (!keeps_all) set_up_in_place();
        REQUIRE(cudaMemcpy(lanes->input, samples, shape.bytes, cudaMemcpyHostToDevice));
        execute(lanes);
        REQUIRE(cudaMemcpy(result, lanes->output, shape.bytes, cudaMemcpyDeviceToHost));
        if (!keeps_all) tear_down_in_place();
        if (has_new_result) free(result);
    }
}

/* Then whether it is the best that a program could do: with pinned memory, and with the plan and the device's memory
 * kept. Then whether each result goes into newly allocated memory. */
double bench_helper(void)
{
    bool is_ideal = numbers[5];
    double time;

    make_host_arrays(is_ideal);
    if (is_ideal) set_up_in_place();
    time = measure(call_helper);
    numbers[6] = false;
    call_helper(1);
    if (is_ideal) tear_down_in_place();
    hash_and_free_host_arrays(is_ideal);
    return time;
}

static void *fftw_plan;
static void (*fftw_execute)(void *plan);

static void execute_fftw(long long count)
{
    while (count--)
        fftw_execute(fftw_plan);
}

static void *(*plan_dft)(int, int *, void *, void *, int, unsigned);
static void (*destroy_plan)(void *);

static void plan_fftw(void)
{
    fftw_plan = plan_dft(shape.rank, shape.n, samples, spectrum, CUFFT_FORWARD, 0);
    REQUIRE(!fftw_plan);
}

static void plan_and_execute_fftw(long long count)
{
    while (count--)
    {
        destroy_plan(fftw_plan);
        plan_fftw();
        fftw_execute(fftw_plan);
    }
}

/* For complex doubles. Then whether the arrays are pinned, and whether the others get a new plan for each transform. It
 * is not linked, as its names would hide FFTW's. */
double bench_cufftw(void)
{
    void *library = load_library("cufftw64");
    double time;

    plan_dft = find_export(library, "fftw_plan_dft");
    destroy_plan = find_export(library, "fftw_destroy_plan");
    fftw_execute = find_export(library, "fftw_execute");
    make_host_arrays(numbers[5]);
    plan_fftw();
    time = measure(numbers[6] && !numbers[5] ? plan_and_execute_fftw : execute_fftw);
    destroy_plan(fftw_plan);
    hash_and_free_host_arrays(numbers[5]);
    return time;
}

#ifdef _WIN32

double bench_fftw(void)
{
    fail_bench("FFTW is called directly only on Linux, and this", 0);
}

#else

/* A complex transform by FFTW itself, as the cpu backend plans it. Then the number of threads, and the planner's flags.
 */
double bench_fftw(void)
{
    void *library, *input, *output;
    double time;

    read_shape();
    library = dlopen(is_double() ? "libfftw3_threads.so.3" : "libfftw3f_threads.so.3", RTLD_NOW);
    REQUIRE(!library);
#define FFTW(type, name) ((type)dlsym(library, is_double() ? "fftw_" #name : "fftwf_" #name))
    FFTW(int (*)(void), init_threads)();
    FFTW(void (*)(int), plan_with_nthreads)((int)numbers[5]);
    FFTW(void (*)(double), set_timelimit)(2);
    input = aligned_alloc(256, shape.bytes);
    output = aligned_alloc(256, shape.bytes);
    fftw_plan = FFTW(void *(*)(int, int *, int, void *, int *, int, int, void *, int *, int, int, int, unsigned),
                     plan_many_dft)(
        shape.rank, shape.n, shape.batch, input, NULL, 1, (int)(shape.bytes / shape.batch / (is_double() ? 16 : 8)),
        output, NULL, 1, (int)(shape.bytes / shape.batch / (is_double() ? 16 : 8)), CUFFT_FORWARD, numbers[6]);
    REQUIRE(!fftw_plan);
    for (size_t i = 0; i < shape.bytes; i++)
        ((char *)input)[i] = 0;
    fftw_execute = FFTW(void (*)(void *), execute);
    time = measure(execute_fftw);
    FFTW(void (*)(void *), destroy_plan)(fftw_plan);
    free(input);
    free(output);
    return time;
}

#endif
