/*
 * The parts of wine-cufft doctor.
 */

#pragma once

#include "command/command.h"

enum finding
{
    FINDING_OK,
    FINDING_NOTE,
    FINDING_PROBLEM,
};

/* What stands behind the text's first "; " is the remedy. */
void find_out(enum finding finding, const char *subject, const char *format, ...) PRINTF_LIKE(3);

/* What a program was seen to import. */
struct needs
{
    struct strings apis; /* by their names in the catalog */
};

/* The Wine prefix is where the helper may run. */
void examine_program(const char *program, const char *wine_prefix, struct needs *needs);

struct circumstances
{
    bool has_full_driver; /* another project's nvcuda.dll wins */
    bool is_turned_off;
    bool follows_our_dll; /* one of ours starts before the module does */
};

/* Returns the name of the DLL that would serve the module's static runtime, or NULL. */
const char *examine_runtime(const char *module, struct circumstances given);

void examine_gpu(const struct needs *needs);
void examine_cpu_backend(const struct needs *needs);
