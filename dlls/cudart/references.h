/*
 * The texture and surface references that a program has registered.
 */

#pragma once

#include "cudart.h"

/* A reference as one fat binary has it. Several may share the program's variable. */
struct reference
{
    const void *variable;
    void **binary;
    const char *name;
    const void *kernel; /* any of the binary's, by which to find its module; or NULL */
    int dimensions;     /* that have an address mode */
    bool is_surface, reads_normalized;
};

/* Stores the variable's reference with this index, and returns whether there is one. */
bool reference_find(const void *variable, bool is_surface, unsigned int index, struct reference *reference);

/* The driver's CUtexref or CUsurfref in the current context. It is NULL if no kernel uses the reference. */
cudaError_t reference_in_module(const union functions *native, const struct reference *reference, void **handle);
