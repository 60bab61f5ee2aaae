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
void test_objects(void);
void test_queries(void);
void test_windows(void);
/* Its files are in the working folder. */
void test_files(void);
