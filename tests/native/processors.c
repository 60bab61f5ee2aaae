/*
 * Preloaded, this tells a process that it may use FAKE_PROCESSORS processors. The files that tell of control
 * groups are those below the folder FAKE_GROUPS.
 */

#include <dlfcn.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int sched_getaffinity(pid_t pid, size_t size, cpu_set_t *set)
{
    const char *count = getenv("FAKE_PROCESSORS");

    CPU_ZERO_S(size, set);
    for (long i = count ? strtol(count, NULL, 10) : 1; i--;)
        CPU_SET_S(i, size, set);
    return 0;
}

FILE *fopen(const char *filename, const char *modes)
{
    FILE *(*real)(const char *, const char *) = dlsym(RTLD_NEXT, "fopen");
    char path[PATH_MAX];

    if (!strstr(filename, "/cgroup")) return real(filename, modes);
    snprintf(path, sizeof(path), "%s%s", getenv("FAKE_GROUPS") ?: "/nowhere", filename);
    return real(path, modes);
}
