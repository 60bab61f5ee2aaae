/*
 * Preloaded, this makes the folder FAKE_ROOT the whole machine to our search for native libraries, so that a test
 * decides what is installed. FAKE_ROOT/system stands for the system's library path, and the folder FAKE_ROOT_SHOWS is
 * seen where it is.
 */

#include <dlfcn.h>
#include <glob.h>
#include <limits.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool is_searched_for(const char *file)
{
    for (const char *const *start = (const char *[]){"libcu", "libnvidia-", "libnvcuvid", "libfftw", "libmpi", NULL};
         *start; start++)
        if (strstr(file, *start) == file) return true;
    return false;
}

void *dlopen(const char *file, int mode)
{
    void *(*real_dlopen)(const char *, int) = dlsym(RTLD_NEXT, "dlopen");
    char path[PATH_MAX];

    if (!file || !is_searched_for(file)) return real_dlopen(file, mode);
    snprintf(path, sizeof(path), "%s/system/%s", getenv("FAKE_ROOT"), file);
    if (!access(path, F_OK)) return real_dlopen(path, mode);
    /* This fails as the name alone would on a machine without it. */
    snprintf(path, sizeof(path), "%s (hidden)", file);
    return real_dlopen(path, mode);
}

int glob(const char *pattern, int flags, int (*errfunc)(const char *, int), glob_t *pglob)
{
    __typeof__(glob) *real_glob = dlsym(RTLD_NEXT, "glob");
    char path[2 * PATH_MAX];
    const char *seen = getenv("FAKE_ROOT_SHOWS");
    bool is_shown = strstr(pattern, "/proc/") == pattern || (seen && strstr(pattern, seen) == pattern);

    snprintf(path, sizeof(path), "%s%s", is_shown ? "" : getenv("FAKE_ROOT"), pattern);
    return real_glob(path, flags, errfunc, pglob);
}
