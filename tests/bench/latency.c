/*
 * Under mpirun, prints the median time that 8 bytes take from one rank to another, in nanoseconds.
 */

#include <mpi.h>

#include "median.h"

#define SAMPLES 201
#define ROUND_TRIPS 1000

static void play(int rank, double *ball)
{
    MPI_Status status;

    if (!rank) MPI_Send(ball, 1, MPI_DOUBLE, 1, 0, MPI_COMM_WORLD);
    MPI_Recv(ball, 1, MPI_DOUBLE, !rank, 0, MPI_COMM_WORLD, &status);
    if (!rank) return;
    ++*ball;
    MPI_Send(ball, 1, MPI_DOUBLE, 0, 0, MPI_COMM_WORLD);
}

int main(int argc, char **argv)
{
    double times[SAMPLES], ball = 0;
    int rank, ranks;

    if (MPI_Init(&argc, &argv) || MPI_Comm_rank(MPI_COMM_WORLD, &rank) || MPI_Comm_size(MPI_COMM_WORLD, &ranks) ||
        ranks != 2)
        return EXIT_FAILURE;
    for (int i = -SAMPLES; i < SAMPLES; i++)
    {
        double start = MPI_Wtime();

        for (int trip = 0; trip < ROUND_TRIPS; trip++)
            play(rank, &ball);
        if (i >= 0) times[i] = (MPI_Wtime() - start) / (2 * ROUND_TRIPS);
    }
    if (!rank) print_median(times, SAMPLES);
    return MPI_Finalize() || ball != 2.0 * SAMPLES * ROUND_TRIPS;
}
