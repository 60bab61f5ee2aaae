/*
 * A distributed 3D FFT, in the manner of AccFFT.
 *
 * Usage: mpiexec -n RANKS distributed [NX NY NZ [REPEATS]]
 *
 * The ranks form a grid of rows and columns, and each holds a pencil of the array; with one column, that is a slab.
 * Each axis is transformed while it is whole on a rank:
 *
 *   [x / rows][y / columns][z]  ->  [x / rows][y][z / columns]  ->  [x][y / rows][z / columns]
 *
 * Every combination of grid, type and way of exchanging is run and checked. With REPEATS, each is also timed.
 */

#include <cuda_runtime_api.h>
#include <cufft.h>
#include <mpi.h>

#include "example.h"

#define MAX_PEERS 256
#define TERMS 2

typedef cufftDoubleComplex element;

enum exchange
{
    ALLTOALL,
    ALLTOALLV,
    ISEND_IRECV,
};

struct share
{
    int start, count;
};

/* Turns [outer][a, split][b][inner] into [outer][a][b, split][inner]. */
struct transpose
{
    MPI_Comm comm;
    int peers, rank;
    size_t outer, inner;
    int a, b;
};

static int n[3], repeats;

static struct solver
{
    bool is_real;
    enum exchange exchange;
    int nz; /* of the spectrum */
    struct transpose across, down;
    struct share x, y, final_y, final_z;
    cufftHandle z_plan, y_plan, x_plan;
    void *input;
    element *data, *sent, *received;
    cudaStream_t stream;
    cudaEvent_t start, end;
    double fft_seconds;
} solver;

/* The input is a sum of products f(x) g(y) h(z), so its spectrum is the same sum of their 1D spectra. */
static double complex *factors[TERMS][3], *spectra[TERMS][3];

static struct share share_of(int length, int parts, int index)
{
    int start = (int)((long long)length * index / parts);

    return (struct share){start, (int)((long long)length * (index + 1) / parts) - start};
}

static size_t largest_share(int length, int parts)
{
    return (length + parts - 1) / parts;
}

static size_t largest_block(const struct transpose *t)
{
    return t->outer * largest_share(t->a, t->peers) * largest_share(t->b, t->peers) * t->inner;
}

static void copy_rows(element *to, size_t to_pitch, const element *from, size_t from_pitch, size_t width, size_t rows)
{
    if (width && rows)
        CHECK(cudaMemcpy2DAsync(to, to_pitch * sizeof(element), from, from_pitch * sizeof(element),
                                width * sizeof(element), rows, cudaMemcpyDefault, solver.stream));
}

static void exchange_blocks(const struct transpose *t, const int *to_send, const int *to_receive, const int *places)
{
    MPI_Datatype type = MPI_C_DOUBLE_COMPLEX;
    MPI_Request requests[2 * MAX_PEERS];

    if (solver.exchange == ALLTOALL)
        CHECK(MPI_Alltoall(solver.sent, (int)largest_block(t), type, solver.received, (int)largest_block(t), type,
                           t->comm));
    if (solver.exchange == ALLTOALLV)
        CHECK(MPI_Alltoallv(solver.sent, to_send, places, type, solver.received, to_receive, places, type, t->comm));
    if (solver.exchange != ISEND_IRECV) return;
    for (int peer = 0; peer < t->peers; peer++)
        CHECK(MPI_Irecv(solver.received + places[peer], to_receive[peer], type, peer, 0, t->comm, &requests[peer]));
    for (int peer = 0; peer < t->peers; peer++)
        CHECK(MPI_Isend(solver.sent + places[peer], to_send[peer], type, peer, 0, t->comm, &requests[t->peers + peer]));
    CHECK(MPI_Waitall(2 * t->peers, requests, MPI_STATUSES_IGNORE));
}

/* The copies to and from the pinned buffers do the packing and the unpacking. */
static void transpose(const struct transpose *t)
{
    size_t my_a = share_of(t->a, t->peers, t->rank).count, my_row = share_of(t->b, t->peers, t->rank).count * t->inner;
    int to_send[MAX_PEERS] = {0}, to_receive[MAX_PEERS] = {0}, places[MAX_PEERS] = {0};

    if (t->peers == 1) return;
    for (int peer = 0; peer < t->peers; peer++)
    {
        struct share b = share_of(t->b, t->peers, peer);
        size_t width = b.count * t->inner;

        places[peer] = (int)(peer * largest_block(t));
        to_send[peer] = (int)(t->outer * my_a * width);
        to_receive[peer] = (int)(t->outer * share_of(t->a, t->peers, peer).count * my_row);
        copy_rows(solver.sent + places[peer], width, solver.data + b.start * t->inner, t->b * t->inner, width,
                  t->outer * my_a);
    }
    CHECK(cudaStreamSynchronize(solver.stream));
    exchange_blocks(t, to_send, to_receive, places);
    for (int peer = 0; peer < t->peers; peer++)
    {
        struct share a = share_of(t->a, t->peers, peer);
        size_t width = a.count * my_row;

        copy_rows(solver.data + a.start * my_row, t->a * my_row, solver.received + places[peer], width, width,
                  t->outer);
    }
}

/* A rank may have nothing of an axis that is shorter than the grid. */
static cufftHandle make_plan(int length, int stride, int in_distance, int out_distance, cufftType type, int batch)
{
    cufftHandle plan = 0;

    if (!batch) return 0;
    CHECK(cufftPlanMany(&plan, 1, &length, &length, stride, in_distance, &length, stride, out_distance, type, batch));
    CHECK(cufftSetStream(plan, solver.stream));
    return plan;
}

/* Runs the plan on so many planes, and adds the GPU's time to the total. */
static void transform(cufftHandle plan, void *input, int planes, size_t plane_size)
{
    float milliseconds;

    CHECK(cudaEventRecord(solver.start, solver.stream));
    for (size_t i = 0; plan && i < (size_t)planes; i++)
    {
        element *output = solver.data + i * plane_size;

        CHECK(input && solver.is_real ? cufftExecD2Z(plan, input, output)
                                      : cufftExecZ2Z(plan, input ? input : output, output, CUFFT_FORWARD));
    }
    CHECK(cudaEventRecord(solver.end, solver.stream));
    CHECK(cudaEventSynchronize(solver.end));
    CHECK(cudaEventElapsedTime(&milliseconds, solver.start, solver.end));
    solver.fft_seconds += milliseconds / 1e3;
}

static void forward(void)
{
    transform(solver.z_plan, solver.input, 1, 0);
    transpose(&solver.across);
    transform(solver.y_plan, NULL, solver.x.count, (size_t)n[1] * solver.final_z.count);
    transpose(&solver.down);
    transform(solver.x_plan, NULL, 1, 0);
}

static void make_factors(bool is_real)
{
    uint64_t random = 1;

    for (int i = 0; i < TERMS * 3; i++)
    {
        int term = i / 3, axis = i % 3;
        double complex *factor = factors[term][axis] = allocate(n[axis], sizeof(*factor));

        spectra[term][axis] = allocate(n[axis], sizeof(*factor));
        for (int j = 0; j < n[axis]; j++)
            factor[j] = is_real ? random_real(&random) : random_complex(&random);
        for (int j = 0; j < n[axis]; j++)
            spectra[term][axis][j] = dft_bin(factor, n[axis], j);
    }
}

static double complex evaluate(double complex *terms[TERMS][3], size_t x, size_t y, size_t z)
{
    double complex sum = 0;

    for (int term = 0; term < TERMS; term++)
        sum += terms[term][0][x] * terms[term][1][y] * terms[term][2][z];
    return sum;
}

static void load_input(void)
{
    size_t count = (size_t)solver.x.count * solver.y.count * n[2];
    double *host = (double *)solver.sent, *next = host;

    for (size_t i = 0; i < count; i++)
    {
        size_t row = i / n[2];
        double complex value =
            evaluate(factors, solver.x.start + row / solver.y.count, solver.y.start + row % solver.y.count, i % n[2]);

        *next++ = creal(value);
        if (!solver.is_real) *next++ = cimag(value);
    }
    CHECK(cudaMemcpy(solver.input, host, (next - host) * sizeof(*host), cudaMemcpyHostToDevice));
}

static double measure_error(void)
{
    struct share y = solver.final_y, z = solver.final_z;
    size_t count = (size_t)n[0] * y.count * z.count;
    double squares[2] = {0};

    CHECK(cudaMemcpy(solver.sent, solver.data, count * sizeof(element), cudaMemcpyDeviceToHost));
    for (size_t i = 0; i < count; i++)
    {
        size_t row = i / z.count;
        double complex expected = evaluate(spectra, row / y.count, y.start + row % y.count, z.start + i % z.count);
        double complex difference = solver.sent[i].x + I * solver.sent[i].y - expected;

        squares[0] += creal(difference * conj(difference));
        squares[1] += creal(expected * conj(expected));
    }
    CHECK(MPI_Allreduce(MPI_IN_PLACE, squares, 2, MPI_DOUBLE, MPI_SUM, MPI_COMM_WORLD));
    return sqrt(squares[0] / squares[1]);
}

static struct transpose along(MPI_Comm grid, int axis, int a, int b)
{
    struct transpose t = {.outer = 1, .inner = 1, .a = a, .b = b};

    CHECK(MPI_Cart_sub(grid, (int[]){axis == 0, axis == 1}, &t.comm));
    CHECK(MPI_Comm_size(t.comm, &t.peers));
    CHECK(MPI_Comm_rank(t.comm, &t.rank));
    return t;
}

static void set_up(MPI_Comm grid, bool is_real)
{
    struct solver *s = &solver;
    size_t rows, columns, bytes;

    *s = (struct solver){.is_real = is_real, .nz = is_real ? n[2] / 2 + 1 : n[2]};
    s->across = along(grid, 1, n[1], s->nz);
    s->down = along(grid, 0, n[0], n[1]);
    rows = s->down.peers;
    columns = s->across.peers;
    s->x = share_of(n[0], s->down.peers, s->down.rank);
    s->y = share_of(n[1], s->across.peers, s->across.rank);
    s->final_y = share_of(n[1], s->down.peers, s->down.rank);
    s->final_z = share_of(s->nz, s->across.peers, s->across.rank);
    s->across.outer = s->x.count;
    s->down.inner = s->final_z.count;

    /* Enough for any stage, with every block padded to the largest. */
    bytes = largest_share(n[0], s->down.peers) * (n[1] + rows + columns) * largest_share(n[2], s->across.peers) *
            sizeof(element);
    CHECK(cudaMalloc(&s->input, bytes));
    CHECK(cudaMalloc((void **)&s->data, bytes));
    CHECK(cudaMallocHost((void **)&s->sent, bytes));
    CHECK(cudaMallocHost((void **)&s->received, bytes));
    CHECK(cudaStreamCreate(&s->stream));
    CHECK(cudaEventCreate(&s->start));
    CHECK(cudaEventCreate(&s->end));
    s->z_plan = make_plan(n[2], 1, n[2], s->nz, is_real ? CUFFT_D2Z : CUFFT_Z2Z, s->x.count * s->y.count);
    s->y_plan = make_plan(n[1], s->final_z.count, 1, 1, CUFFT_Z2Z, s->final_z.count);
    s->x_plan =
        make_plan(n[0], s->final_y.count * s->final_z.count, 1, 1, CUFFT_Z2Z, s->final_y.count * s->final_z.count);
    make_factors(is_real);
    load_input();
}

static void tear_down(void)
{
    const cufftHandle plans[] = {solver.z_plan, solver.y_plan, solver.x_plan};

    for (int i = 0; i < COUNT(plans); i++)
        if (plans[i]) CHECK(cufftDestroy(plans[i]));
    for (int i = 0; i < TERMS * 3; i++)
    {
        free(factors[i / 3][i % 3]);
        free(spectra[i / 3][i % 3]);
    }
    CHECK(cudaEventDestroy(solver.start) || cudaEventDestroy(solver.end) || cudaStreamDestroy(solver.stream));
    CHECK(cudaFree(solver.input) || cudaFree(solver.data) || cudaFreeHost(solver.sent) ||
          cudaFreeHost(solver.received));
    CHECK(MPI_Comm_free(&solver.across.comm) || MPI_Comm_free(&solver.down.comm));
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void time_forward(bool speaks)
{
    double *seconds = allocate(repeats, sizeof(*seconds));

    solver.fft_seconds = 0;
    CHECK(MPI_Barrier(MPI_COMM_WORLD));
    for (int i = 0; i < repeats; i++)
    {
        double start = MPI_Wtime();

        forward();
        CHECK(MPI_Barrier(MPI_COMM_WORLD));
        seconds[i] = MPI_Wtime() - start;
    }
    qsort(seconds, repeats, sizeof(*seconds), compare_times);
    if (speaks)
        printf("    %.3f ms at the median; transforms took %.3f on average\n", seconds[repeats / 2] * 1e3,
               solver.fft_seconds * 1e3 / repeats);
    free(seconds);
}

static bool run_on_grid(int rows, int columns, bool is_real, bool speaks)
{
    static const char *const names[] = {"Alltoall", "Alltoallv", "Isend and Irecv"};
    bool is_right = true;
    MPI_Comm grid;

    CHECK(MPI_Cart_create(MPI_COMM_WORLD, 2, (int[]){rows, columns}, (int[]){0, 0}, 0, &grid));
    set_up(grid, is_real);
    for (solver.exchange = ALLTOALL; solver.exchange <= ISEND_IRECV; solver.exchange++)
    {
        double error;
        char what[80];

        forward();
        error = measure_error();
        snprintf(what, sizeof(what), "%s, %s %d x %d, %s", is_real ? "D2Z" : "Z2Z", columns > 1 ? "pencils" : "slabs",
                 rows, columns, names[solver.exchange]);
        if (speaks) is_right &= verdict(what, error, 1e-13);
        if (repeats) time_forward(speaks);
    }
    tear_down();
    CHECK(MPI_Comm_free(&grid));
    return is_right;
}

int main(int argc, char **argv)
{
    int ranks, rank, devices, sides[2] = {0, 0};
    bool is_right = true;

    for (int axis = 0; axis < 3; axis++)
        n[axis] = argc > 3 ? (int)strtol(argv[1 + axis], NULL, 10) : (int[]){37, 30, 23}[axis];
    repeats = argc > 4 ? (int)strtol(argv[4], NULL, 10) : 0;
    if (argc == 2 || argc == 3 || n[0] < 1 || n[1] < 1 || n[2] < 1 || repeats < 0)
        return fprintf(stderr, "Usage: distributed [NX NY NZ [REPEATS]]\n") != 0;

    CHECK(MPI_Init(&argc, &argv));
    CHECK(MPI_Comm_size(MPI_COMM_WORLD, &ranks) || ranks > MAX_PEERS);
    CHECK(MPI_Comm_rank(MPI_COMM_WORLD, &rank));
    CHECK(cudaGetDeviceCount(&devices));
    CHECK(cudaSetDevice(rank % devices));
    CHECK(MPI_Dims_create(ranks, 2, sides));
    for (int is_real = 0; is_real < 2; is_real++)
    {
        is_right &= run_on_grid(ranks, 1, is_real, !rank);
        if (ranks > 1) is_right &= run_on_grid(sides[1], sides[0], is_real, !rank);
    }
    CHECK(MPI_Finalize());
    return is_right ? EXIT_SUCCESS : EXIT_FAILURE;
}
