/*
 * What run and wrap share: the environment in which the launcher serves our DLLs to a program.
 */

#pragma once

#include "catalog.h"

struct serving_options
{
    const char *prefix;
    bool wants_mpi;
};

/* It stops at the first operand, and puts the settings into the environment. */
struct serving_options read_serving_options(int argc, char **argv);

/* The subfolder of "served" that links to an API's DLLs. */
const char *group_of(const struct catalog_api *api);

/* From our folder, or a copy of it. The program may be NULL. */
void serve_dlls(const char *from, const char *program, bool wants_mpi);
