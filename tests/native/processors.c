/*
 * Preloaded, this tells a process that it may use FAKE_PROCESSORS processors.
 */

#include <sched.h>
#include <stdlib.h>

int sched_getaffinity(pid_t pid, size_t size, cpu_set_t *set)
{
    const char *count = getenv("FAKE_PROCESSORS");

    CPU_ZERO_S(size, set);
    for (long i = count ? strtol(count, NULL, 10) : 1; i--;)
        CPU_SET_S(i, size, set);
    return 0;
}
