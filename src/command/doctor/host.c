/*
 * wine-cufft doctor: the driver, the GPU and the native libraries, found as the DLLs find them.
 */

#include <stdlib.h>
#include <string.h>

#include "command/base/files.h"
#include "command/base/shell.h"
#include "command/catalog/own_files.h"
#include "command/fetch/fftw_packages.h"
#include "command/fetch/wheels.h"
#include "command/prefix/prefix.h"
#include "core/host_resources.h"
#include "core/settings.h"
#include "doctor.h"
#include "fft/fftw.h"
#include "native/gpu_support.h"
#include "native/library_suiting.h"

static void *driver;

static const char *version_of(void *library, const struct catalog_api *api)
{
    int (*get_part)(int, int *) = dlsym(library, formatted("%sGetProperty", api->name));
    int (*get_release)(int *) = api->release ? dlsym(library, api->release) : NULL;
    const char *suffix = strstr(basename(real_path(library_path(library)) ?: ""), ".so.");
    int parts[3] = {0};

    if (get_part && !get_part(0, &parts[0]) && !get_part(1, &parts[1]) && !get_part(2, &parts[2]))
        return formatted("%d.%d.%d", parts[0], parts[1], parts[2]);
    if (get_release && !get_release(&parts[0]))
        return formatted("%d.%d", RELEASE_MAJOR(parts[0]), RELEASE_MINOR(parts[0]));
    return suffix ? suffix + strlen(".so.") : "of unknown version";
}

/* The transform that doctor tries needs cuFFT. */
static bool is_needed(const struct catalog_api *api)
{
    return needed_dll_of(patient.survey, api) || api->role == ROLE_CENTRAL || optional_set_of(api) & patient.chosen;
}

static bool is_in_flatpak(void)
{
    return strstr(prefix.path, "/.var/app/");
}

static struct found_library choose_library(const struct catalog_api *api, struct search *search)
{
    const struct wanted_dll *wanted = needed_dll_of(patient.survey, api);
    struct library_wish wish = {driver, api->generations, api->generation_count,
                                is_of_toolkit(api->role, api->versions),
                                wanted ? wanted->ours->releases : (struct releases){0}};

    return library_open_best(&wish, search);
}

/* What would still win over the fetched library has to go first. */
static void offer_fetch(const struct catalog_api *api, struct found_library unsuitable)
{
    const char *first = "", *operand = api->name;

    if (!patient.driver) return;
    if (!choose_wheel(api, (struct releases){0}, patient.driver, patient.capability))
    {
        add_detail("NVIDIA has none that we can use with this driver and GPU");
        return;
    }
    if (unsuitable.handle && unsuitable.places == PLACES_CHOSEN &&
        !(first = command_to_set(SETTING_PREFIX "LIBRARY_PATH", NULL)))
        return;
    if (unsuitable.handle && unsuitable.places == PLACES_FETCHED)
        first = formatted("rm -r %s", shell_quote(parent_of(library_path(unsuitable.handle))));
    if (needed_dll_of(patient.survey, api)) operand = shell_quote(patient.survey->folder ?: patient.survey->program);
    offer("%s%s%s %s", first, *first ? " && " : "",
          is_in_flatpak() ? command_for_prefix("fetch") : formatted("%s fetch", own_command()), operand);
}

static void examine_api(const struct catalog_api *api)
{
    enum finding severity = is_needed(api) ? FINDING_PROBLEM : FINDING_NOTE;
    struct search search = {.probe = api->probe};
    struct found_library found = choose_library(api, &search);
    bool must_suit_gpu = is_of_toolkit(api->role, api->versions);
    struct text flaw = {0};

    if (!found.handle)
    {
        find_out(severity, api->title, "its Linux library is missing%s",
                 is_needed(api) ? "" : ", which matters only to a program that uses it");
        if (search.rejection.length) add_detail("%s", search.rejection.data);
        if (!has_wheels(api))
            add_detail("%s", api->remedy);
        else
            offer_fetch(api, found);
        return;
    }
    if (must_suit_gpu && !explain_unsuitable(driver, found.generation, found.handle, &flaw) && is_in_flatpak() &&
        found.places != PLACES_CHOSEN && !is_inside(library_path(found.handle), prefix.path))
    {
        text_add(&flaw, "a Flatpak cannot see it there");
        found.places = PLACES_USUAL;
    }
    find_out(flaw.length ? severity : FINDING_OK, api->title, "%s, at %s%s", version_of(found.handle, api),
             library_path(found.handle),
             flaw.length                           ? ", which cannot run here"
             : must_suit_gpu && patient.capability ? ", supports this GPU"
                                                   : "");
    if (!flaw.length) return;
    add_detail("%s", flaw.data);
    offer_fetch(api, found);
}

static bool would_run_on_cpu(void)
{
    for (const struct module *module = patient.survey ? patient.survey->modules : NULL; module; module = module->next)
        if (module->fat_binaries) return false;
    for (const struct catalog_api *api = catalog_apis; api->name; api++)
        if (is_needed(api) && !api->is_on_cpu && api->role != ROLE_HOST) return false;
    return true;
}

static void report_no_gpu(const char *subject, struct text *problem)
{
    const char *command = command_to_set(SETTING_PREFIX "BACKEND", "cpu");
    char *advice = strstr(problem->data, CPU_ADVICE);

    if (advice) *advice = 0;
    find_out_in_parts(FINDING_PROBLEM, subject, problem->data);
    if (!would_run_on_cpu())
    {
        add_detail("the cpu backend will do only as long as the program uses no kernel, and no library that it lacks");
        return;
    }
    add_detail("with no NVIDIA GPU, the cpu backend will do%s", has_fftw() ? "" : ", once it has FFTW");
    if (command && has_fftw())
        offer("%s", command);
    else if (command && command_to_get_fftw())
        offer("%s && %s", command_to_get_fftw(), command);
}

static void examine_driver(void)
{
    struct search search = {.probe = DRIVER_PROBE};
    struct text problem = {0};
    int release, count = 0;

    if (!(driver = library_open_anywhere(&search, DRIVER_SONAME)))
    {
        explain_missing_driver(&search, &problem);
        report_no_gpu("Driver", &problem);
        return;
    }
    patient.driver = release = driver_release(driver);
    patient.capability = gpu_capability(driver);
    find_out(FINDING_OK, "Driver", "for CUDA up to %d.%d, at %s", RELEASE_MAJOR(release), RELEASE_MINOR(release),
             real_path(library_path(driver)) ?: library_path(driver));
    explain_idle_driver(driver, &problem);
    if (problem.length)
        report_no_gpu("GPU", &problem);
    else
        CALL_DRIVER(driver, cuDeviceGetCount, &count);
    for (int device = 0; device < count; device++)
    {
        char name[128] = "";
        int capability = device_capability(driver, device);

        CALL_DRIVER(driver, cuDeviceGetName, name, sizeof(name) - 1, device);
        find_out(FINDING_OK, "GPU", "%s, of compute capability %d.%d", name, capability / 10, capability % 10);
    }
}

void examine_gpu(void)
{
    examine_driver();
    for (const struct catalog_api *api = catalog_apis; api->name; api++)
    {
        /* The driver's own line says all about its main library, and about its lack. */
        bool is_told = api->role == ROLE_DRIVER && (!driver || dlsym(driver, api->probe ?: ""));

        if (!is_told && (is_needed(api) || lookup_of(patient.survey, api) || !patient.survey)) examine_api(api);
    }
}

void examine_cpu_backend(void)
{
    static const char *const sonames[] = {FFTW_SINGLE_SONAME, FFTW_DOUBLE_SONAME};

    for (size_t i = 0; i < ARRAY_SIZE(sonames); i++)
    {
        struct search search = {0};
        struct text problem = {0};
        void *library = library_open_anywhere(&search, sonames[i]);

        if (library)
            find_out(FINDING_OK, "FFTW", "%s, at %s",
                     (char *)dlsym(library, i ? "fftw_version" : "fftwf_version") ?: "3", library_path(library));
        else
            library_explain(&search, sonames[i], FFTW_REMEDY, &problem);
        if (!problem.length) continue;
        find_out_in_parts(FINDING_PROBLEM, "FFTW", problem.data);
        if (command_to_get_fftw()) offer("%s", command_to_get_fftw());
        break;
    }
    for (const struct catalog_api *api = catalog_apis; api->name; api++)
    {
        if (!(is_needed(api) || lookup_of(patient.survey, api)) || api->is_on_cpu) continue;
        if (api->role == ROLE_HOST)
            examine_api(api);
        else
            find_out(is_needed(api) ? FINDING_PROBLEM : FINDING_NOTE, api->title,
                     "the cpu backend does not have it, so it needs a GPU and the cuda backend");
    }
}
