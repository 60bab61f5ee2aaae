/*
 * The host's NVIDIA driver and GPU, and the choice of a native library that suits them.
 */

#include "library_choice.h"

#include <string.h>

#include "gpu_support.h"
#include "installed_gpus.h"
#include "core/log.h"
#include "core/settings.h"

static struct search driver_search = {.probe = DRIVER_PROBE};
static void *driver;
static const struct generation *chosen;
static void *chosen_handle;
static enum places chosen_places;

void *host_driver(void)
{
    return driver;
}

/* The GPU is not asked about a DLL's own generation: the program needs such a GPU on Windows too. */
static bool is_own(const struct generation *generation)
{
    return !this_dll.is_generic && releases_overlap(generation->releases, this_dll.releases) &&
           suits_driver(driver, generation);
}

/* The last resort: the program gets that library's own error, and the user gets our explanation. */
static bool is_any(const struct generation *generation)
{
    return true;
}

static void *open_newest(struct search *search, enum places places, bool (*is_wanted)(const struct generation *))
{
    for (chosen = this_api.generations; chosen < this_api.generations + this_api.generation_count; chosen++)
    {
        void *handle = is_wanted(chosen) ? library_open(search, places, chosen->soname) : NULL;

        if (handle) return handle;
    }
    chosen = NULL;
    return NULL;
}

/* The program may yet choose any of the GPUs. Asking about them takes time, so we ask only if there is an older library
 * to turn to. If there is no answer we take that one, which supports more GPUs. */
static void *open_suitable(struct search *search, enum places places)
{
    void *best = NULL;

    for (const struct generation *older = this_api.generations;
         older < this_api.generations + this_api.generation_count; older++)
    {
        void *handle = suits_driver(driver, older) ? library_open(search, places, older->soname) : NULL;

        if (!handle) continue;
        if (best && oldest_installed_capability() >= oldest_capability(chosen->releases.first))
        {
            dlclose(handle);
            break;
        }
        if (best) dlclose(best);
        best = handle;
        chosen = older;
    }
    return best;
}

static void *open_best(struct search *search, enum places places)
{
    /* Only CUDA's releases tell what a driver or a GPU can run. */
    if (this_api.versions) return open_newest(search, places, is_any);
    return open_newest(search, places, is_own) ?: open_suitable(search, places) ?: open_newest(search, places, is_any);
}

static void *open_toolkit_library(struct text *problem)
{
    struct search search = {.probe = this_api.probe};
    struct text sonames = {0};
    void *handle = NULL;

    for (enum places places = 0; places < PLACES_END && !handle; places++)
        handle = open_best(&search, chosen_places = places);
    if (handle) return handle;

    for (unsigned int i = 0; i < this_api.generation_count; i++)
        text_printf(&sonames, "%s%s", i ? " or " : "", this_api.generations[i].soname);
    library_explain(&search, sonames.data, this_api.remedy, problem);
    text_add(problem, CPU_ADVICE);
    return NULL;
}

/* The driver has one of each, which suits it. */
static void *open_part_of_driver(struct text *problem)
{
    struct search search = {.probe = this_api.probe};
    void *handle = library_open_anywhere(&search, this_api.generations->soname);

    chosen = handle ? this_api.generations : NULL;
    if (handle) return handle;
    library_explain(&search, this_api.generations->soname, this_api.remedy, problem);
    if (this_api.is_on_cpu) text_add(problem, CPU_ADVICE);
    return NULL;
}

bool library_choose(struct native_library *library, struct text *problem)
{
    /* The other libraries open the driver by its soname, and so get the one that we found. */
    driver = library_open_anywhere(&driver_search, DRIVER_SONAME);
    library->handle = this_api.role == ROLE_DRIVER ? open_part_of_driver(problem) : open_toolkit_library(problem);
    library->generation = chosen;
    chosen_handle = library->handle;
    if (driver) library_trace(driver);
    if (library->handle && library->handle != driver) library_trace(library->handle);
    return library->handle;
}

void host_explain_failure(const char *function)
{
    static const char *const first_steps[] = {
        [PLACES_CHOSEN] = ", and take this one's folder out of WINECUFFT_LIBRARY_PATH",
        [PLACES_FETCHED] = ", and remove the folder that this one was fetched to",
        [PLACES_USUAL] = "",
    };
    static atomic_bool was_asked;
    struct text problem = {0};

    if (!chosen || atomic_exchange(&was_asked, true)) return;
    if (!driver)
        explain_missing_driver(&driver_search, &problem);
    else if (chosen_handle != driver && explain_unsuitable(driver, chosen, chosen_handle, &problem))
        text_printf(&problem, "; %s for one that suits%s", this_api.remedy, first_steps[chosen_places]);
    if (!problem.length) explain_idle_driver(driver, &problem);
    if (problem.length) ERR("%s: %s", function, problem.data);
}

void library_trace(void *library)
{
    struct text line = {0};

    text_printf(&line, "%s uses ", this_dll.name);
    text_add_foreign(&line, library_path(library));
    log_line(LOG_TRACE, &line);
}
