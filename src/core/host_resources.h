/*
 * The resources of the machine that the cpu backend runs on.
 */

#pragma once

#include <sched.h>
#include <stddef.h>
#include <unistd.h>

/* Those that this process may use. */
static inline int host_processors(void)
{
    cpu_set_t set;

    return sched_getaffinity(0, sizeof(set), &set) ? 1 : CPU_COUNT(&set);
}

static inline size_t host_memory(void)
{
    static _Atomic size_t bytes; /* asking takes a system call */

    if (!bytes) bytes = (size_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    return bytes;
}
