/*
 * The resources of the machine that the cpu backend runs on.
 */

#pragma once

#include <sched.h>
#include <stddef.h>
#include <unistd.h>

/* Each threads library brings the main one with it. */
#define FFTW_SINGLE_SONAME "libfftw3f_threads.so.3"
#define FFTW_DOUBLE_SONAME "libfftw3_threads.so.3"
#define FFTW_PACKAGES "FFTW for the cpu backend (libfftw3-single3 and libfftw3-double3)"

/* Those that this process may use. */
static inline int machine_processors(void)
{
    cpu_set_t set;

    return sched_getaffinity(0, sizeof(set), &set) ? 1 : CPU_COUNT(&set);
}

static inline size_t machine_memory(void)
{
    return (size_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
}
