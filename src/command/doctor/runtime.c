/*
 * wine-cufft doctor: a module that has linked NVIDIA's runtime statically.
 */

#include <stdlib.h>
#include <string.h>

#include "command/dlls.h"
#include "doctor.h"
#include "pe/runtime.h"
#include "command/prefix.h"
#include "win/names.h"

static const char *why_not_redirected(const struct linked_runtime *runtime)
{
    const struct catalog_dll *dll = dll_named(runtime->dll);

    if (runtime->doubt.length) return runtime->doubt.data;
    if (!dll) return print("we have no %s", runtime->dll);
    for (size_t i = 0; i < runtime->count; i++)
        if (!export_named(dll, runtime->functions[i].name))
            return print("our %s lacks %s", dll->name, runtime->functions[i].name);
    return NULL;
}

static const char *early_start_remedy(void)
{
    const char *through_launcher = "have C:\\windows\\system32\\" LAUNCHER_NAME " start the program";

    if (prefix.launcher) return print("in %s, %s, with the program as its argument", prefix.launcher, through_launcher);
    return "start the program with: wine-cufft run; or, once installed, with: wine " LAUNCHER_PATH;
}

/* Returns whether our DLL would serve it. */
static bool report(const char *module, const struct linked_runtime *runtime, struct circumstances given)
{
    const char *subject = "Static runtime", *cause = why_not_redirected(runtime);
    const char *what = print("%s has that of CUDA %d.%d", basename(module), RELEASE_MAJOR(runtime->release),
                             RELEASE_MINOR(runtime->release));

    if (given.has_full_driver)
        find_out(FINDING_OK, subject, "%s, which runs on the other project's nvcuda.dll", what);
    else if (cause)
        find_out(FINDING_PROBLEM, subject, "%s, which we cannot redirect: %s; " FULL_DRIVER_REMEDY, what, cause);
    else if (given.is_turned_off)
        find_out(FINDING_PROBLEM, subject, "%s, and WINECUFFT_REDIRECT is 0; unset it, or " FULL_DRIVER_REMEDY, what);
    else if (!given.follows_our_dll)
        find_out(FINDING_PROBLEM, subject, "%s, and imports none of our DLLs, so plain Wine starts it too early; %s",
                 what, early_start_remedy());
    else
        find_out(FINDING_OK, subject, "%s, which we redirect to %s", what, runtime->dll);
    return !given.has_full_driver && !cause && !given.is_turned_off;
}

const char *examine_runtime(const char *module, struct circumstances given)
{
    struct linked_runtime runtime;
    struct contents contents;
    struct pe_image image;
    const char *dll = NULL;

    if (!map_file(module, &contents)) return NULL;
    if (pe_open_file(&image, contents.bytes, contents.size) && pe_find_runtime(&image, &runtime))
    {
        if (report(module, &runtime, given)) dll = dll_named(runtime.dll)->name;
        free(runtime.functions);
    }
    unmap_file(&contents);
    return dll;
}
