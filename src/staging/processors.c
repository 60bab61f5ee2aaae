/*
 * How many threads can run at once. Under a quota, more would soon use it up, and Linux would then stop them all.
 */

#include "processors.h"

#include <limits.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "core/host_resources.h"

/* The rest of the first line that starts so, or NULL. */
static char *read_line(const char *path, const char *start, char line[PATH_MAX])
{
    FILE *file = fopen(path, "re");
    bool is_found = false;

    while (file && !is_found && fgets(line, PATH_MAX, file))
        is_found = !strncmp(line, start, strlen(start));
    if (file) fclose(file);
    if (is_found) line[strcspn(line, "\n")] = 0;
    return is_found ? line + strlen(start) : NULL;
}

/* The file holds the time that the group may use, or "max", and the period in which it may. */
static long quota_of(const char *group)
{
    char path[PATH_MAX], line[PATH_MAX], *rest;
    long time, period;

    if (snprintf(path, sizeof(path), "/sys/fs/cgroup%s/cpu.max", group) >= PATH_MAX || !read_line(path, "", line))
        return INT_MAX;
    time = strtol(line, &rest, 10);
    period = strtol(rest, NULL, 10);
    return time > 0 && period > 0 ? MAX(time / period, 1) : INT_MAX;
}

static int least_quota(void)
{
    char line[PATH_MAX], *group = read_line("/proc/self/cgroup", "0::", line), *slash;
    long least = INT_MAX, quota;

    for (; group; *slash = 0)
    {
        if ((quota = quota_of(group)) < least) least = quota;
        if (!(slash = strrchr(group, '/'))) break;
    }
    return (int)least;
}

int usable_processors(void)
{
    static atomic_int quota;
    int processors = host_processors();

    if (!quota) quota = least_quota();
    return MIN(processors, quota);
}
