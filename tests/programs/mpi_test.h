/*
 * The tests of msmpi.dll. They run on any number of ranks.
 */

#pragma once

#include <mpi.h>

#include "test.h"

#define MAX_RANKS 8
#define WORLD MPI_COMM_WORLD

/* The neighbours are those of a ring. */
extern int rank, ranks, left, right;

void test_messages(void);
void test_collectives(void);
