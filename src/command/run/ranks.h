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

/* If the name is that of mpiexec, returns its file. Wine would find it too, but through a process in between, which
 * would keep our signals from the job. */
const char *find_mpiexec(const char *name);

/* For the process that is about to become a rank. */
void prepare_rank(bool labels_lines);
