/*
 * Under mpirun, prints the median time of an all-to-all of 1 MiB blocks, in nanoseconds.
 */

#include <string.h>

#include <mpi.h>

#include "median.h"

#define BLOCK (1 << 20)
#define MAX_RANKS 8
#define SAMPLES 201

/* Whole pages in both builds: where a buffer starts changes the speed of copying it. */
static _Alignas(4096) char sent[MAX_RANKS * BLOCK], received[MAX_RANKS * BLOCK];

int main(int argc, char **argv)
{
    double times[SAMPLES];
    int rank, ranks;

    if (MPI_Init(&argc, &argv) || MPI_Comm_rank(MPI_COMM_WORLD, &rank) || MPI_Comm_size(MPI_COMM_WORLD, &ranks) ||
        ranks > MAX_RANKS)
        return EXIT_FAILURE;
    memset(sent, rank, sizeof(sent));
    for (int i = -SAMPLES; i < SAMPLES; i++)
    {
        double start = MPI_Wtime();

        MPI_Alltoall(sent, BLOCK, MPI_BYTE, received, BLOCK, MPI_BYTE, MPI_COMM_WORLD);
        if (i >= 0) times[i] = MPI_Wtime() - start;
    }
    if (!rank) print_median(times, SAMPLES);
    return MPI_Finalize() || received[(size_t)ranks * BLOCK - 1] != ranks - 1;
}
