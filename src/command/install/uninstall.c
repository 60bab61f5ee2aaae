/*
 * wine-cufft uninstall: first the files go back, which needs no room on the disk, and last the record goes.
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

static size_t removed, restored;
static bool is_incomplete;

static void report_unreachable(const char *what)
{
    fprintf(stderr, "wine-cufft: cannot read %s\n", what);
    is_incomplete = true;
}

static bool undo(const struct recorded_file *file)
{
    enum swapped_out outcome;

    if (is_out_of_reach(file->path))
    {
        report_unreachable(formatted("%s (%m)", file->path));
        return false;
    }
    if ((outcome = swap_out(file)) == SWAP_RESTORED) printf("Restored %s\n", file->path);
    restored += outcome == SWAP_RESTORED;
    removed += outcome == SWAP_REMOVED;
    return true;
}

/* Undoes and forgets the files inside a program's folder; with NULL, the prefix's own. */
static void undo_recorded(const char *app)
{
    for (struct recorded_file **link = &record.files, *file; (file = *link);)
    {
        if ((app ? file->app && is_inside(file->path, app) : !file->app) && undo(file))
            *link = file->next;
        else
            link = &file->next;
    }
}

/* The originals are enough to go by when the folder has moved, or its prefix is gone. */
static void undo_unrecorded(const char *app)
{
    struct bundle bundle = find_dlls_below(app);

    for (size_t i = 0; i < bundle.unreadable.count && !strings_hold(&record.apps, app); i++)
        report_unreachable(bundle.unreadable.items[i]);
    for (size_t i = 0; i < bundle.dlls.count; i++)
    {
        struct recorded_file file = {.path = bundle.dlls.items[i], .app = app};

        if (record_find(file.path) || !exists(original_of(file.path))) continue;
        if (maker_of(file.path) == MAKER_US) strings_add(&file.digests, digest_of(file.path));
        undo(&file);
    }
}

/* Returns whether the record had a program there. */
static bool undo_app(const char *app)
{
    struct strings before = record.apps;

    if (is_folder(app))
        undo_unrecorded(app);
    else if (!is_out_of_reach(app))
        printf("%s is gone. If it has moved, restore it there with: wine-cufft uninstall --app DIR\n", app);
    undo_recorded(app);
    if (is_incomplete) return true;

    record.apps = (struct strings){0};
    for (size_t i = 0; i < before.count; i++)
        if (!is_inside(before.items[i], app)) strings_add(&record.apps, before.items[i]);
    return record.apps.count < before.count;
}

static void require_complete(void)
{
    if (!is_incomplete) return;
    if (record.version) record_save();
    fail("not everything was put back; make that readable, and run the same command again");
}

int command_uninstall(int argc, char **argv)
{
    struct install_options options = read_install_options(argc, argv, TAKES_APPS_TOO);
    bool has_removed_app = false;
    struct strings apps;

    if (prefix.problem && (options.prefix || !options.apps.count)) fail("%s", prefix.problem);
    prefix_lock();
    record_load();

    for (size_t i = 0; i < options.apps.count; i++)
        if (!is_folder(options.apps.items[i]) && !strings_hold(&record.apps, options.apps.items[i]))
            fail("there is no folder %s", options.apps.items[i]);
    apps = options.apps.count ? options.apps : record.apps;
    for (size_t i = 0; i < apps.count; i++)
        has_removed_app |= undo_app(apps.items[i]);
    require_complete();

    if (options.apps.count && !has_removed_app && !restored)
    {
        printf("Nothing is installed in %s\n", apps.items[0]);
        return EXIT_SUCCESS;
    }
    if (options.apps.count && record.version && (record.apps.count || record.is_for_prefix))
    {
        record_save();
        printf("The prefix keeps the DLLs, as %s\n", record.apps.count
                                                         ? formatted("%s still needs them", record.apps.items[0])
                                                         : "they were installed for all of it");
        return EXIT_SUCCESS;
    }
    undo_recorded(NULL);
    require_complete();
    if (record.version) remove_empty_folders_of_copies();
    overrides_restore();
    remove_file(join(prefix.path, "user.reg" DRAFT_SUFFIX));
    record_remove();
    if (record.version || restored)
        printf("Uninstalled: %zu removed, %zu restored\n", removed, restored);
    else
        printf("Nothing is installed in %s\n", prefix.path);
    return EXIT_SUCCESS;
}
