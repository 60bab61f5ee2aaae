/*
 * What a report comes to, in sentences.
 */

#pragma once

#include "reader.h"

enum standing_of_run
{
    RUN_IS_CLEAN,
    RUN_IS_UNCHECKED,
    RUN_IS_FAULTY,
};

struct run_verdict
{
    enum standing_of_run standing;
    const char *headline;
};

struct run_verdict judge_run(const cJSON *report);

/* What was checked, and what was not. */
const char *describe_checks(const cJSON *report);

/* How the program ended, or NULL if we did not see that. */
const char *describe_ending(const cJSON *report);
