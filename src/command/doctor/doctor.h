/*
 * The parts of wine-cufft doctor.
 */

#pragma once

#include "command/survey/survey.h"
#include "findings.h"

extern struct patient
{
    const struct survey *survey; /* NULL without a program or a folder */
    bool is_run;                 /* it will be started through run or wrap */
    optional_set chosen;         /* by run's options */
    int driver, capability;      /* the host's, once they are examined; or 0 */
} patient;

/* From here on the environment has them all, for a prefix that stands in, and so has "settings". */
void examine_settings(void);
void examine_overrides(void);

/* The command that gives a setting this value where it is set now, or removes it; NULL if there is none. */
const char *command_to_set(const char *name, const char *value);

void examine_dlls(void);
void report_other(const struct wanted_dll *wanted);
void examine_runtimes(void);
void examine_kernels(void);
void examine_python(void);
void examine_gpu(void);
void examine_cpu_backend(void);

/* What a bug report needs beside the findings. */
void describe_system(void);

/* Through the DLLs in this folder. */
void try_transform(const char *folder);

/* Adds to the last finding how to start the program so that it needs no install. */
void offer_run(void);
