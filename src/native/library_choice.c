/*
 * The host's NVIDIA driver and GPU, and the choice of a native library that suits them.
 */

#include "library_choice.h"

#include <string.h>

#include "gpu_support.h"
#include "library_suiting.h"
#include "core/log.h"
#include "core/settings.h"

static struct search driver_search = {.probe = DRIVER_PROBE};
static void *driver;
static struct found_library chosen;

void *host_driver(void)
{
    return driver;
}

static struct found_library open_library(struct text *problem)
{
    struct library_wish wish = {driver, this_api.generations, this_api.generation_count,
                                is_of_toolkit(this_api.role, this_api.versions), this_dll.releases};
    struct search search = {.probe = this_api.probe};
    struct found_library found = library_open_best(&wish, &search);
    struct text sonames = {0};

    if (found.handle) return found;
    for (unsigned int i = 0; i < this_api.generation_count; i++)
        text_printf(&sonames, "%s%s", i ? " or " : "", this_api.generations[i].soname);
    library_explain(&search, sonames.data, this_api.remedy, problem);
    if (this_api.role != ROLE_DRIVER || this_api.is_on_cpu) text_add(problem, CPU_ADVICE);
    return found;
}

bool library_choose(struct native_library *library, struct text *problem)
{
    /* The other libraries open the driver by its soname, and so get the one that we found. */
    driver = library_open_anywhere(&driver_search, DRIVER_SONAME);
    if (strcmp(this_api.generations->soname, DRIVER_SONAME) != 0)
        chosen = open_library(problem);
    else if (driver)
        chosen = (struct found_library){driver, this_api.generations};
    else
        explain_missing_driver(&driver_search, problem);
    *library = (struct native_library){chosen.handle, chosen.generation};
    if (driver) library_trace(driver);
    if (chosen.handle && chosen.handle != driver) library_trace(chosen.handle);
    return chosen.handle;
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

    if (!chosen.handle || atomic_exchange(&was_asked, true)) return;
    if (!driver)
        explain_missing_driver(&driver_search, &problem);
    else if (is_of_toolkit(this_api.role, this_api.versions) &&
             explain_unsuitable(driver, chosen.generation, chosen.handle, &problem))
        text_printf(&problem, "; %s for one that suits%s", this_api.remedy, first_steps[chosen.places]);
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
