/*
 * What run and wrap do for MPI programs.
 */

#pragma once

#include "command/catalog/catalog.h"

/* Has mpirun, or a batch system, started this process? */
bool is_rank(void);

/* Adds MPI to what is chosen, if it is to be served, and lets mpiexec.exe find this command.
 * The program may be NULL. */
optional_set choose_mpi(optional_set chosen, const char *program);

/* For the process that is about to become a rank. */
void prepare_rank(bool labels_lines);
