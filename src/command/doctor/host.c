/*
 * wine-cufft doctor: the driver, the GPU and the native libraries, found as the DLLs find them.
 */

#include <stdlib.h>
#include <string.h>

#include "command/dlls.h"
#include "doctor.h"
#include "native/gpu_support.h"
#include "core/host_resources.h"
#include "fft/fftw.h"

static void *driver;

static bool is_needed(const struct needs *needs, const struct catalog_api *api)
{
    return strings_hold(&needs->apis, api->name);
}

static const char *version_of(void *library, const struct catalog_api *api)
{
    int (*get_part)(int, int *) = dlsym(library, print("%sGetProperty", api->name));
    int (*get_release)(int *) = strcmp(api->name, "cudart") != 0 ? NULL : dlsym(library, "cudaRuntimeGetVersion");
    const char *suffix = strstr(basename(real_path(library_path(library)) ?: ""), ".so.");
    int parts[3] = {0};

    if (get_part && !get_part(0, &parts[0]) && !get_part(1, &parts[1]) && !get_part(2, &parts[2]))
        return print("%d.%d.%d", parts[0], parts[1], parts[2]);
    if (get_release && !get_release(&parts[0])) return print("%d.%d", RELEASE_MAJOR(parts[0]), RELEASE_MINOR(parts[0]));
    return suffix ? suffix + strlen(".so.") : "of unknown version";
}

static void examine_api(const struct catalog_api *api, enum finding severity)
{
    struct search search = {.probe = api->probe};
    struct text sonames = {0}, problem = {0};
    bool is_found = false, is_usable = false;

    for (const struct generation *generation = api->generations; generation < api->generations + api->generation_count;
         generation++)
    {
        void *library = library_open_anywhere(&search, generation->soname);
        struct text flaw = {0};

        text_printf(&sonames, "%s%s", sonames.length ? " or " : "", generation->soname);
        if (!library) continue;
        if (!is_mpi(api)) explain_unsuitable(driver, generation, api->title, &flaw);
        find_out(flaw.length ? FINDING_NOTE : FINDING_OK, api->title, "%s, at %s%s", version_of(library, api),
                 library_path(library),
                 flaw.length                              ? ", which cannot run here"
                 : !is_mpi(api) && gpu_capability(driver) ? ", supports this GPU"
                                                          : "");
        is_found = true;
        is_usable |= !flaw.length;
        if (flaw.length) problem = flaw;
    }
    if (is_usable) return;
    if (!is_found && severity == FINDING_NOTE)
        text_printf(&problem, "there is no %s; for a program that uses it, install %s", sonames.data, api->install);
    else if (!is_found)
        library_explain(&search, sonames.data, api->install, &problem);
    find_out(severity, api->title, "%s", problem.data);
}

static void examine_driver(void)
{
    struct search search = {.probe = DRIVER_PROBE};
    struct text problem = {0};
    int release, count = 0;

    if (!(driver = library_open_anywhere(&search, DRIVER_SONAME)))
    {
        explain_missing_driver(&search, &problem);
        find_out(FINDING_PROBLEM, "Driver", "%s", problem.data);
        return;
    }
    release = driver_release(driver);
    find_out(FINDING_OK, "Driver", "for CUDA up to %d.%d, at %s", RELEASE_MAJOR(release), RELEASE_MINOR(release),
             real_path(library_path(driver)) ?: library_path(driver));
    explain_idle_driver(driver, &problem);
    if (problem.length)
        find_out(FINDING_PROBLEM, "GPU", "%s", problem.data);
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

void examine_gpu(const struct needs *needs)
{
    examine_driver();
    for (const struct catalog_api *api = catalog_apis; api->name; api++)
        if (!is_driver(api)) examine_api(api, is_needed(needs, api) ? FINDING_PROBLEM : FINDING_NOTE);
}

void examine_cpu_backend(const struct needs *needs)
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
            library_explain(&search, sonames[i], FFTW_PACKAGES, &problem);
        if (problem.length) find_out(FINDING_PROBLEM, "FFTW", "%s", problem.data);
    }
    for (const struct catalog_api *api = catalog_apis; api->name; api++)
    {
        if (!is_needed(needs, api) || api->is_on_cpu) continue;
        if (is_mpi(api))
            examine_api(api, FINDING_PROBLEM);
        else
            find_out(FINDING_PROBLEM, api->title, "the cpu backend does not have it; set WINECUFFT_BACKEND=cuda");
    }
}
