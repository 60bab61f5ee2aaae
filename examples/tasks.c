/*
 * A long 1D FFT in four steps, run as tasks in the manner of StarPU.
 *
 * Usage: tasks twiddle.ptx
 *
 * The signal is a matrix. A task of the first kind transforms a block of its columns and twiddles them; one of the
 * second transforms a block of rows and stores them transposed. Each worker has its own plans and stream, and takes
 * whichever task is next. A task waits for others on the GPU, through their events.
 */

#include <windows.h>

#include <cuda.h>
#include <cuda_runtime_api.h>
#include <cufft.h>

#include "example.h"

#define ROWS 512
#define COLUMNS 768
#define POINTS (ROWS * COLUMNS)
#define BLOCK 32
#define COLUMN_TASKS (COLUMNS / BLOCK)
#define TASKS (COLUMN_TASKS + ROWS / BLOCK)
#define WORKERS 4
#define CHECKED_BINS 48

static double complex samples[POINTS], spectrum[POINTS];
static cufftDoubleComplex *matrix, *result;
static CUfunction twiddle;
static volatile LONG tasks_taken;

static struct
{
    HANDLE is_queued;
    cudaEvent_t is_done;
} column_tasks[COLUMN_TASKS];

static void transform_columns(int task, cufftHandle plan, cudaStream_t stream)
{
    int first = task * BLOCK, columns = COLUMNS, points = POINTS;

    CHECK(cufftExecZ2Z(plan, matrix + first, matrix + first, CUFFT_FORWARD));
    CHECK(cuLaunchKernel(twiddle, ROWS, 1, 1, BLOCK, 1, 1, 0, stream, (void *[]){&matrix, &columns, &first, &points},
                         NULL));
    CHECK(cudaEventRecord(column_tasks[task].is_done, stream));
    SetEvent(column_tasks[task].is_queued);
}

static void transform_rows(size_t first, cufftHandle plan, cudaStream_t stream)
{
    for (int i = 0; i < COLUMN_TASKS; i++)
    {
        WaitForSingleObject(column_tasks[i].is_queued, INFINITE);
        CHECK(cudaStreamWaitEvent(stream, column_tasks[i].is_done, 0));
    }
    CHECK(cufftExecZ2Z(plan, matrix + first * COLUMNS, result + first, CUFFT_FORWARD));
}

static DWORD WINAPI work(void *unused)
{
    cufftHandle column_plan, row_plan;
    int rows = ROWS, columns = COLUMNS;
    cudaStream_t stream;

    CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    CHECK(cufftPlanMany(&column_plan, 1, &rows, &rows, COLUMNS, 1, &rows, COLUMNS, 1, CUFFT_Z2Z, BLOCK));
    CHECK(cufftPlanMany(&row_plan, 1, &columns, &columns, 1, COLUMNS, &columns, ROWS, 1, CUFFT_Z2Z, BLOCK));
    CHECK(cufftSetStream(column_plan, stream));
    CHECK(cufftSetStream(row_plan, stream));
    for (int task; (task = InterlockedIncrement(&tasks_taken) - 1) < TASKS;)
    {
        if (task < COLUMN_TASKS)
            transform_columns(task, column_plan, stream);
        else
            transform_rows((size_t)(task - COLUMN_TASKS) * BLOCK, row_plan, stream);
    }
    CHECK(cudaStreamSynchronize(stream));
    CHECK(cufftDestroy(column_plan));
    CHECK(cufftDestroy(row_plan));
    CHECK(cudaStreamDestroy(stream));
    return 0;
}

/* Some frequencies by the definition, and all of them by their energy. */
static double measure_error(void)
{
    double energy = 0, spectral_energy = 0, error;

    for (int i = 0; i < POINTS; i++)
    {
        energy += pow(cabs(samples[i]), 2);
        spectral_energy += pow(cabs(spectrum[i]), 2) / POINTS;
    }
    error = fabs(spectral_energy / energy - 1);
    for (long long i = 0, bin = 0; i < CHECKED_BINS; i++, bin = (bin + 100003) % (long long)POINTS)
        error += cabs(spectrum[bin] - dft_bin(samples, (long long)POINTS, bin)) / sqrt(energy) / CHECKED_BINS;
    return error;
}

int main(int argc, char **argv)
{
    HANDLE workers[WORKERS];
    uint64_t random = 1;
    CUmodule module;

    if (argc != 2) return fprintf(stderr, "Usage: tasks twiddle.ptx\n") != 0;
    for (int i = 0; i < POINTS; i++)
        samples[i] = random_complex(&random);
    CHECK(cudaMalloc((void **)&matrix, sizeof(samples)));
    CHECK(cudaMalloc((void **)&result, sizeof(spectrum)));
    CHECK(cudaMemcpy(matrix, samples, sizeof(samples), cudaMemcpyHostToDevice));
    CHECK(cudaDeviceSynchronize());
    CHECK(cuModuleLoad(&module, argv[1]));
    CHECK(cuModuleGetFunction(&twiddle, module, "twiddle"));
    for (int i = 0; i < COLUMN_TASKS; i++)
    {
        CHECK(!(column_tasks[i].is_queued = CreateEventA(NULL, TRUE, FALSE, NULL)));
        CHECK(cudaEventCreateWithFlags(&column_tasks[i].is_done, cudaEventDisableTiming));
    }

    for (int i = 0; i < WORKERS; i++)
        CHECK(!(workers[i] = CreateThread(NULL, 0, work, NULL, 0, NULL)));
    WaitForMultipleObjects(WORKERS, workers, TRUE, INFINITE);
    CHECK(cudaMemcpy(spectrum, result, sizeof(spectrum), cudaMemcpyDeviceToHost));
    return verdict("393216 points in 40 tasks", measure_error(), 1e-11) ? EXIT_SUCCESS : EXIT_FAILURE;
}
