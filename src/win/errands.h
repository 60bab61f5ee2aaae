/*
 * Calls that a thread which cannot run Windows code has a thread of Wine's make for it.
 */

#pragma once

#include <stdint.h>

#include "core/platform.h"

/* Win64 lets a function ignore arguments that it does not take. */
typedef uintptr_t WIN64_ABI errand_function(uintptr_t, uintptr_t, uintptr_t, uintptr_t, uintptr_t);

struct errand
{
    errand_function *function;
    uintptr_t arguments[5];
};

/* Only a thread that Wine knows can create one, so such a thread must call this first. */
bool errands_start(void);

/* Wine starts no thread while a DllMain runs. This waits a moment, and tells whether one of ours has started. */
bool errands_are_run(void);

/* Waits for the result. At exit our threads are gone: errands, even those under way, then return 0 at once. */
uintptr_t errand_run(const struct errand *errand);
