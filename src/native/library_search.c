/*
 * Finds and opens native libraries.
 */

#include "library_search.h"

#include <dlfcn.h>
#include <fnmatch.h>
#include <glob.h>
#include <limits.h>
#include <link.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/description.h"
#include "core/settings.h"
#include "library_release.h"

#define MAX_SIBLINGS 8
#define FETCHED_SETS "/{cuda-*," FETCHED_FFTW "}"
#define PIP_FOLDERS "/lib/python3*/site-packages/nvidia/*/lib"

struct folder_pattern
{
    const char *variable; /* that holds the start of the path, if any */
    const char *pattern;
};

static const struct folder_pattern fetched_folders[] = {
    {"WINEPREFIX", FETCHED_FOR_PREFIX FETCHED_SETS},
    {"XDG_DATA_HOME", FETCHED_FOR_USER FETCHED_SETS},
    {"HOME", "/.local/share" FETCHED_FOR_USER FETCHED_SETS},
    {"HOME", "/.wine" FETCHED_FOR_PREFIX FETCHED_SETS},
};

/* Where libraries lie when the system's path does not lead to them. */
static const struct folder_pattern usual_folders[] = {
    {"CUDA_HOME", "/lib64"},
    {"CUDA_HOME", "/lib"},
    {NULL, "/usr/local/cuda/lib64"},
    {NULL, "/usr/local/cuda-*/lib64"},
    {NULL, "/opt/cuda/lib64"},
    {NULL, "/usr/lib/x86_64-linux-gnu"},
    {NULL, "/usr/lib/x86_64-linux-gnu/nvidia/current"},
    {NULL, "/usr/lib64"},
    {NULL, "/usr/lib/wsl/lib"},
    {"CONDA_PREFIX", "/lib"},
    {"CONDA_PREFIX", PIP_FOLDERS},
    {"VIRTUAL_ENV", PIP_FOLDERS},
    {"HOME", "/.local" PIP_FOLDERS},
    {NULL, "/usr/local/lib/python3*/*-packages/nvidia/*/lib"},
    /* The host, as Steam's container mounts it. */
    {NULL, "/run/host/usr/local/cuda*/lib64"},
    {NULL, "/run/host/opt/cuda/lib64"},
    {NULL, "/run/host/usr/lib/x86_64-linux-gnu"},
    {NULL, "/run/host/usr/lib64"},
};

const char *library_path(void *library)
{
    struct link_map *map;

    return dlinfo(library, RTLD_DI_LINKMAP, &map) ? "?" : map->l_name;
}

static bool is_stub(void *library, const char *probe_name)
{
    int (*probe)(int *) = probe_name ? dlsym(library, probe_name) : NULL;
    char path[PATH_MAX];
    int version = 0;

    /* Stubs print a complaint when they are called, so know them by their folder where that is possible. */
    if (realpath(library_path(library), path) && strstr(path, "/stubs/lib")) return true;
    return probe && (probe(&version) || version <= 0);
}

/* Never such a one as another system's C library. */
static bool is_one_of_a_set(const char *name)
{
    return !fnmatch("libcu*", name, 0) || !fnmatch("libnv*", name, 0) || !fnmatch("libfftw3*", name, 0);
}

/* A library off the system's path may need one beside it, and not say where to look. The loader's error begins with the
 * name that it missed, and takes a library of that name that is already open. */
static void *open_with_siblings(const char *path, int *tries_left)
{
    const char *slash = strrchr(path, '/');
    void *library;

    while (!(library = dlopen(path, RTLD_NOW | RTLD_LOCAL)) && slash && (*tries_left)-- > 0)
    {
        char *missed = strdup(dlerror()), *sibling = NULL;
        bool is_open;

        if (missed) *strchrnul(missed, ':') = 0;
        is_open = missed && is_one_of_a_set(basename(missed)) &&
                  asprintf(&sibling, "%.*s/%s", (int)(slash - path), path, basename(missed)) > 0 &&
                  strcmp(sibling, path) != 0 && open_with_siblings(sibling, tries_left);
        free(sibling);
        free(missed);
        if (!is_open) *tries_left = 0;
    }
    return library;
}

static void *try_file(struct search *search, const char *name)
{
    void *library = open_with_siblings(name, &(int){MAX_SIBLINGS});
    bool is_first_rejection = !search->rejection.length;

    if (!library)
    {
        const char *error = dlerror();
        bool is_just_absent = !strchr(name, '/') && !strncmp(error, name, strlen(name));

        if (is_first_rejection && !is_just_absent) text_add_foreign(&search->rejection, error);
        return NULL;
    }
    if (is_stub(library, search->probe))
    {
        if (is_first_rejection)
        {
            text_add_foreign(&search->rejection, library_path(library));
            text_add(&search->rejection, " is a stub, which toolkits ship for linking only");
        }
        /* Left open, it would answer to its soname in place of the real one. */
        dlclose(library);
        return NULL;
    }
    if (!search->last_release || library_major_release(library_path(library)) <= search->last_release) return library;
    dlclose(library);
    return NULL;
}

static void *try_folder(struct search *search, const char *folder, const char *soname)
{
    char path[PATH_MAX];

    if (snprintf(path, sizeof(path), "%s/%s", folder, soname) >= (int)sizeof(path)) return NULL;
    return access(path, F_OK) ? NULL : try_file(search, path);
}

/* Each character of a path may need a backslash. */
#define PATTERN_SIZE (2UL * PATH_MAX)

/* The start is the user's text, and must match only itself. */
static bool build_pattern(char pattern[PATTERN_SIZE], const char *start, const char *rest)
{
    size_t length = 0;

    for (; *start && length < PATTERN_SIZE - 2; start++)
    {
        if (strchr("*?[{},\\", *start)) pattern[length++] = '\\';
        pattern[length++] = *start;
    }
    return snprintf(pattern + length, PATTERN_SIZE - length, "%s", rest) < (int)(PATTERN_SIZE - length);
}

static int compare_newest_first(const void *a, const void *b)
{
    return strverscmp(*(char *const *)b, *(char *const *)a);
}

static void *try_pattern(struct search *search, const struct folder_pattern *folders, const char *soname)
{
    const char *start = folders->variable ? getenv(folders->variable) : "";
    char pattern[PATTERN_SIZE];
    void *library = NULL;
    glob_t found;

    if (!start || !build_pattern(pattern, start, folders->pattern)) return NULL;
    if (glob(pattern, GLOB_NOSORT | GLOB_BRACE, NULL, &found)) return NULL;
    qsort(found.gl_pathv, found.gl_pathc, sizeof(char *), compare_newest_first);
    for (size_t i = 0; i < found.gl_pathc && !library; i++)
        library = try_folder(search, found.gl_pathv[i], soname);
    globfree(&found);
    return library;
}

/* A library may open NVRTC, which asks for its builtins by name, and in CUDA 13.0 does not look beside itself. */
static void open_compilers_builtins(void *library)
{
    const char *path = library_path(library);
    char *folder = strndup(path, basename(path) - path), pattern[PATTERN_SIZE];
    glob_t found;

    if (folder && build_pattern(pattern, folder, "libnvrtc-builtins.so.*") && !glob(pattern, GLOB_BRACE, NULL, &found))
    {
        if (!dlopen(found.gl_pathv[0], RTLD_LAZY | RTLD_LOCAL)) dlerror();
        globfree(&found);
    }
    free(folder);
}

void *library_open(struct search *search, enum places places, const char *soname)
{
    void *library = NULL;

    if (places == PLACES_CHOSEN)
    {
        for (char **folder = settings.library_folders; *folder && !library; folder++)
            library = try_folder(search, *folder, soname);
        return library;
    }
    if (places == PLACES_FETCHED)
    {
        for (size_t i = 0; i < ARRAY_SIZE(fetched_folders) && !library; i++)
            library = try_pattern(search, &fetched_folders[i], soname);
        if (library) open_compilers_builtins(library);
        return library;
    }
    library = try_file(search, soname);
    for (size_t i = 0; i < ARRAY_SIZE(usual_folders) && !library; i++)
        library = try_pattern(search, &usual_folders[i], soname);
    return library;
}

void *library_open_anywhere(struct search *search, const char *soname)
{
    void *library = NULL;

    for (enum places places = 0; places < PLACES_END && !library; places++)
        library = library_open(search, places, soname);
    return library;
}

void library_explain(const struct search *search, const char *sonames, const char *remedy, struct text *problem)
{
    text_printf(problem, "cannot load %s (%s); ", sonames,
                search->rejection.length ? search->rejection.data : "no such file");
    text_printf(problem,
                "searched %sthe system's library path, CUDA_HOME, and the usual toolkit, conda and pip folders; ",
                settings.library_folders[0] ? "WINECUFFT_LIBRARY_PATH, " : "");
    text_printf(problem, "%s, or name its folder in WINECUFFT_LIBRARY_PATH", remedy);
}
