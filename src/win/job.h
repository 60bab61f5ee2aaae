/*
 * What mpiexec.exe tells the starter of each rank, through Open MPI and "wine-cufft rank".
 *
 * It travels in Unix variables, since other users can read a command line. A value is a list of UTF-8 fields, each
 * ended by a comma, in which any byte but a letter or a digit is written as %XX. So nothing on the way can misread it.
 */

#pragma once

#define MPIEXEC_NAME "mpiexec.exe"

/* The Unix path of the wine-cufft that has started the program. */
#define COMMAND_VARIABLE "WINE_CUFFT_COMMAND"

#define JOB_VARIABLE_PREFIX "WINE_CUFFT_JOB_"
/* Fields of the form NAME=VALUE. Only ranks on the host of mpiexec inherit it. */
#define JOB_ENVIRONMENT_VARIABLE JOB_VARIABLE_PREFIX "ENVIRONMENT"

/* The starter's option that names the variable for its section of the command line. That has the working folder, the
 * folders in which to look first, the program and its quoted arguments, and then fields of the form NAME=VALUE. */
#define JOB_OPTION "--job"
