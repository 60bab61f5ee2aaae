/*
 * The files that came with this command.
 */

#include "own_files.h"

#include <string.h>

#include "command/base/failure.h"
#include "command/base/files.h"
#include "win/job.h"

static const char *own_bin(void)
{
    return parent_of(real_path("/proc/self/exe") ?: "");
}

const char *our_folder(void)
{
    /* As installed, then as built. */
    static const char *const places[] = {DLLDIR_FROM_BINDIR, "../lib"};
    static const char *folder;
    const char *bin = folder ? NULL : own_bin();

    for (size_t i = 0; i < ARRAY_SIZE(places) && !folder; i++)
        if (exists(formatted("%s/%s/%s", bin, places[i], central_dll()->name)))
            folder = real_path(join(bin, places[i]));
    if (!folder) fail("the DLLs are not in %s/%s; keep bin and lib together, or link to this command", bin, places[0]);
    return folder;
}

const char *const starter_files[2] = {STARTER_NAME, PRELOAD_NAME};

const char *our_file(const char *name)
{
    const char *known = dll_named(name) ? dll_named(name)->name : NULL;

    for (size_t i = 0; i < ARRAY_SIZE(starter_files); i++)
        if (!strcmp(name, starter_files[i])) known = name;
    if (!strcmp(name, MPIEXEC_NAME)) known = name;
    return known && exists(join(our_folder(), known)) ? join(our_folder(), known) : NULL;
}

const char *our_starter(void)
{
    if (!our_file(STARTER_NAME)) fail("%s has no " STARTER_NAME "; install wine-cufft afresh", our_folder());
    return our_file(STARTER_NAME);
}

const char *our_helper(void)
{
    return join(our_folder(), "helper.exe.so");
}

const char *our_demo(void)
{
    const char *bin = own_bin();

    return real_path(join(bin, DATADIR_FROM_BINDIR "/demo.exe")) ?: real_path(join(bin, "../windows/demo.exe"));
}

const struct catalog_dll *missing_from_build(optional_set chosen)
{
    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
        if (optional_set_of(dll->api) & chosen && !our_file(dll->name)) return dll;
    return NULL;
}
