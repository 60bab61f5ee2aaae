/*
 * The host's NVIDIA driver and GPU, and the choice of a native library that suits them.
 */

#include "host.h"

#include <dlfcn.h>
#include <string.h>

#include "cuda.h"
#include "loader.h"
#include "log.h"
#include "settings.h"

#define DRIVER_SONAME "libcuda.so.1"
#define CPU_ADVICE "; with no NVIDIA GPU, set WINECUFFT_BACKEND=cpu"

/* Calls a function of the driver by name, failing if this driver lacks it. */
#define CALL_DRIVER(name, ...)                                                                                         \
    (dlsym(driver, #name) ? ((__typeof__(name) *)dlsym(driver, #name))(__VA_ARGS__) : CUDA_ERROR_NOT_FOUND)

static struct search driver_search = {.probe = "cuDriverGetVersion"};
static void *driver;
static const struct generation *chosen;

void *host_driver(void)
{
    return driver;
}

/* The newest release that the driver runs, or 0 if that is unknown. */
static int driver_release(void)
{
    int release;

    return driver && !CALL_DRIVER(cuDriverGetVersion, &release) ? release : 0;
}

/* Of the first GPU, as 75 for 7.5, or 0 if that is unknown. */
static int gpu_capability(void)
{
    int major, minor;

    if (!driver || CALL_DRIVER(cuInit, 0) ||
        CALL_DRIVER(cuDeviceGetAttribute, &major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0) ||
        CALL_DRIVER(cuDeviceGetAttribute, &minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 0))
        return 0;
    return major * 10 + minor;
}

static int oldest_capability(const struct generation *generation)
{
    int major = RELEASE_MAJOR(generation->releases.first);

    return major >= 13 ? 75 : major == 12 ? 50 : 0;
}

static bool suits_driver(const struct generation *generation)
{
    int release = driver_release();

    return !release || release >= generation->releases.first;
}

static bool suits_gpu(const struct generation *generation)
{
    int capability = gpu_capability();

    return !capability || capability >= oldest_capability(generation);
}

/* The GPU is not asked about a DLL's own generation: that would initialize the driver before the program means to,
 * and the program needs such a GPU on Windows too. */
static bool is_own(const struct generation *generation)
{
    return !this_dll.is_generic && releases_overlap(generation->releases, this_dll.releases) &&
           suits_driver(generation);
}

static bool is_suitable(const struct generation *generation)
{
    return suits_driver(generation) && suits_gpu(generation);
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

static void explain_missing_driver(struct text *problem)
{
    loader_explain(&driver_search, DRIVER_SONAME, "NVIDIA's Linux driver", problem);
    text_add(problem, CPU_ADVICE);
}

static void *open_toolkit_library(struct text *problem)
{
    struct search search = {.probe = this_api.probe};
    struct text sonames = {0};
    void *handle = NULL;

    if (settings.library_folders[0]) handle = open_best(&search, PLACES_CHOSEN);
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
        explain_missing_driver(problem);
    library->generation = chosen;
    return library->handle;
}

static void diagnose(struct text *problem)
{
    int release = driver_release(), capability;
    CUresult result;

    if (!driver)
        explain_missing_driver(problem);
    else if (!suits_driver(chosen))
        text_printf(problem,
                    "%s needs a driver for CUDA %d, and this one runs up to CUDA %d.%d; update the driver, or "
                    "install an older %s",
                    chosen->soname, RELEASE_MAJOR(chosen->releases.first), RELEASE_MAJOR(release),
                    RELEASE_MINOR(release), this_api.title);
    else if ((result = CALL_DRIVER(cuInit, 0)))
        text_printf(problem,
                    "the NVIDIA driver %s (cuInit returned %d); check nvidia-smi and CUDA_VISIBLE_DEVICES" CPU_ADVICE,
                    result == CUDA_ERROR_NO_DEVICE ? "finds no GPU" : "does not start", result);
    else if ((capability = gpu_capability()) && capability < oldest_capability(chosen))
        text_printf(problem,
                    "%s does not support this GPU, of compute capability %d.%d; install an older %s, and name "
                    "its folder in WINECUFFT_LIBRARY_PATH",
                    chosen->soname, capability / 10, capability % 10, this_api.title);
}

void host_explain_failure(const char *function)
{
    static atomic_bool was_asked;
    struct text problem = {0};

    if (!chosen || atomic_exchange(&was_asked, true)) return;
    diagnose(&problem);
    if (problem.length) ERR("%s: %s", function, problem.data);
}
