/*
 * The host's NVIDIA driver and GPU, and the choice of a native library that suits them.
 */

#include "host.h"

#include <string.h>

#include "gpu.h"
#include "log.h"
#include "trace.h"

static struct search driver_search = {.probe = DRIVER_PROBE};
static void *driver;
static const struct generation *chosen;

void *host_driver(void)
{
    return driver;
}

/* The GPU is not asked about a DLL's own generation: that would initialize the driver before the program means to,
 * and the program needs such a GPU on Windows too. */
static bool is_own(const struct generation *generation)
{
    return !this_dll.is_generic && releases_overlap(generation->releases, this_dll.releases) &&
           suits_driver(driver, generation);
}

static bool is_suitable(const struct generation *generation)
{
    return suits_driver(driver, generation) && suits_gpu(driver, generation);
}

/* The last resort: the program gets that library's own error, and the user gets our explanation. */
static bool is_any(const struct generation *generation)
{
    return true;
}

static void *open_best(struct search *search, enum places places)
{
    static bool (*const preferences[])(const struct generation *) = {is_own, is_suitable, is_any};

    for (size_t preference = 0; preference < ARRAY_SIZE(preferences); preference++)
    {
        for (unsigned int i = 0; i < this_api.generation_count; i++)
        {
            const struct generation *generation = &this_api.generations[i];
            void *handle = preferences[preference](generation) ? loader_open(search, places, generation->soname) : NULL;

            if (!handle) continue;
            chosen = generation;
            return handle;
        }
    }
    return NULL;
}

static void *open_toolkit_library(struct text *problem)
{
    struct search search = {.probe = this_api.probe};
    struct text sonames = {0};
    void *handle = NULL;

    if (loader_has_chosen_folders()) handle = open_best(&search, PLACES_CHOSEN);
    if (!handle) handle = open_best(&search, PLACES_USUAL);
    if (handle) return handle;

    for (unsigned int i = 0; i < this_api.generation_count; i++)
        text_printf(&sonames, "%s%s", i ? " or " : "", this_api.generations[i].soname);
    loader_explain(&search, sonames.data, this_api.install, problem);
    text_add(problem, CPU_ADVICE);
    return NULL;
}

bool host_open(struct native_library *library, struct text *problem)
{
    platform_export_environment();

    /* The other libraries open the driver by its soname, and so get the one that we found. */
    driver = loader_open_anywhere(&driver_search, DRIVER_SONAME);
    if (strcmp(this_api.generations[0].soname, DRIVER_SONAME) != 0)
        library->handle = open_toolkit_library(problem);
    else if ((library->handle = driver))
        chosen = this_api.generations;
    else
        explain_missing_driver(&driver_search, problem);
    library->generation = chosen;
    if (driver) trace_library(driver);
    if (library->handle && library->handle != driver) trace_library(library->handle);
    return library->handle;
}

void host_explain_failure(const char *function)
{
    static atomic_bool was_asked;
    struct text problem = {0};

    if (!chosen || atomic_exchange(&was_asked, true)) return;
    if (driver)
        explain_unsuitable(driver, chosen, this_api.title, &problem);
    else
        explain_missing_driver(&driver_search, &problem);
    if (!problem.length) explain_idle_driver(driver, &problem);
    if (problem.length) ERR("%s: %s", function, problem.data);
}
