/*
 * wine-cufft install: first the whole plan goes into the record, then the files are swapped.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "apps.h"
#include "command/commands.h"
#include "command/prefix/makers.h"
#include "command/prefix/prefix.h"
#include "copies.h"
#include "overrides.h"
#include "swap.h"
#include "win/job.h"

static optional_set chosen;
static struct strings unreadable;

static const char *source_of(const char *path)
{
    const struct catalog_dll *dll = dll_named(basename(path));

    return dll && !is_served_with(dll->api, chosen) ? NULL : our_file(basename(path));
}

static void plan_file(const char *path, const char *app)
{
    const char *source = source_of(path), *digest;
    struct recorded_file *file = record_find(path);

    if (!source) return;
    if (is_left_in_use(path))
    {
        printf("Left %s in place: it is another project's. Our other DLLs work beside it, on a GPU\n", path);
        return;
    }
    if (is_folder(path)) fail("%s is a folder; move it away", path);
    if (!*(digest = digest_of(source))) fail_errno("cannot read %s", source);
    if (is_out_of_reach(path)) fail_errno("cannot read %s", path);
    if (!is_to_be_replaced(path)) return;
    if (is_noexec(parent_of(path)))
        fail("%s is mounted noexec, where Wine cannot load our DLLs, so nothing was changed; %s", parent_of(path),
             app ? "start the program with 'wine-cufft run' or 'wine-cufft wrap', which need no install"
                 : "move the prefix");

    if (!file) file = record_add(path, app);
    strings_add_once(&file->digests, digest);
}

static void plan_system32(void)
{
    struct strings present = find_dlls_in(prefix.system32);

    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
    {
        bool is_present = false;

        for (size_t i = 0; i < present.count; i++)
        {
            if (dll_named(basename(present.items[i])) != dll) continue;
            plan_file(present.items[i], NULL);
            is_present = true;
        }
        if (!is_present) plan_file(join(prefix.system32, dll->name), NULL);
    }
    for (size_t i = 0; i < ARRAY_SIZE(starter_files); i++)
        plan_file(join(prefix.system32, starter_files[i]), NULL);
    if (chosen & optional_set_named("mpi")) plan_file(join(prefix.system32, MPIEXEC_NAME), NULL);
}

/* Beside another project's DLL, ours would give a program two different ones. */
static void plan_copies(void)
{
    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
        if (place_of_copy(dll) && !is_left_in_use(find_file(prefix.system32, dll->name)))
            plan_file(place_of_copy(dll), NULL);
}

static void plan_app(const char *app)
{
    struct bundle bundle = find_dlls_below(app);
    struct strings paths = bundle.dlls;

    for (size_t i = 0; i < bundle.unreadable.count; i++)
        strings_add(&unreadable, bundle.unreadable.items[i]);
    if (!paths.count && !bundle.unreadable.count)
        printf("%s bundles none of the DLLs, so its programs will use the prefix's\n", app);
    for (size_t i = 0; i < paths.count; i++)
    {
        struct recorded_file *file = record_find(paths.items[i]);

        /* We do not bring back what the program has dropped. */
        if (file ? is_dropped(file) : !exists(paths.items[i]) && !exists(formatted("%s" DRAFT_SUFFIX, paths.items[i])))
        {
            if (file) file->digests = (struct strings){0};
        }
        else
            plan_file(paths.items[i], app);
    }
}

static bool is_to_be_swapped(const struct recorded_file *file)
{
    bool is_wanted = !file->app || exists(file->path) || exists(original_of(file->path));

    return is_wanted && file->digests.count && source_of(file->path) && is_to_be_replaced(file->path);
}

/* Release 0.2.0 replaced those too. */
static void restore_other_machines_dlls(void)
{
    for (struct recorded_file **link = &record.files, *file; (file = *link);)
    {
        if (maker_of(original_of(file->path)) == MAKER_OTHER_MACHINE && swap_out(file) == SWAP_RESTORED)
            *link = file->next;
        else
            link = &file->next;
    }
}

static void swap_all(void)
{
    struct strings folders = {0};
    size_t count = 0;

    for (struct recorded_file *file = record.files; file; file = file->next)
    {
        enum maker maker = maker_of(file->path);
        const char *digest;

        if (!is_to_be_swapped(file)) continue;
        make_folders(parent_of(file->path));
        swap_in(file, source_of(file->path));
        strings_add_once(&folders, parent_of(file->path));
        if (maker != MAKER_NONE && maker != MAKER_US)
            printf("Replaced %s (%s), keeping the original\n", file->path, describe_maker(maker));
        count += is_dll_in_system32(file);
        digest = digest_of(file->path);
        file->digests = (struct strings){0};
        strings_add(&file->digests, digest);
    }
    for (size_t i = 0; i < folders.count; i++)
        sync_folder(folders.items[i]);
    printf("Installed %zu DLLs of wine-cufft " PACKAGE_VERSION " in %s\n", count, prefix.path);
}

int command_install(int argc, char **argv)
{
    struct install_options options = read_install_options(argc, argv, TAKES_LIBRARIES_TOO);
    const struct catalog_dll *missing;

    our_folder();
    for (size_t i = 0; i < options.apps.count; i++)
        if (!is_folder(options.apps.items[i])) fail("there is no folder %s", options.apps.items[i]);
    if ((missing = missing_from_build(options.chosen)))
        fail("this build has no %s; %s with its headers, and build again", missing->name, missing->api->remedy);
    prefix_require_or_create(options.prefix);
    prefix_lock();
    record_load();

    chosen = options.chosen | record_optionals();
    record.is_for_prefix |= !options.apps.count;
    for (size_t i = 0; i < options.apps.count; i++)
        strings_add_once(&record.apps, options.apps.items[i]);
    restore_other_machines_dlls();
    plan_system32();
    plan_copies();
    for (size_t i = 0; i < record.apps.count; i++)
        if (exists(record.apps.items[i]) || is_out_of_reach(record.apps.items[i])) plan_app(record.apps.items[i]);
    overrides_record();

    record.version = PACKAGE_VERSION;
    record.is_finished = false;
    record_save();
    overrides_apply();
    swap_all();
    record.is_finished = true;
    record_save();
    if (prefix.replaces_driver)
        fputs("wine-cufft: GE-Proton replaces " DRIVER_DLL_NAME
              " at every start; 'wine-cufft wrap' is a way that lasts\n",
              stderr);
    for (size_t i = 0; i < unreadable.count; i++)
        fprintf(stderr, "wine-cufft: %s could not be searched; make it readable, and install again\n",
                unreadable.items[i]);
    return unreadable.count ? EXIT_PROBLEM : EXIT_SUCCESS;
}
