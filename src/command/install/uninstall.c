/*
 * wine-cufft uninstall: first the files go back, which needs no room on the disk, and last the record goes.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/dlls.h"
#include "overrides.h"
#include "command/prefix.h"
#include "swap.h"

static size_t removed, restored;

static void undo(const struct recorded_file *file)
{
    enum swapped_out outcome = swap_out(file);

    if (outcome == SWAP_RESTORED) printf("Restored %s\n", file->path);
    restored += outcome == SWAP_RESTORED;
    removed += outcome == SWAP_REMOVED;
}

static bool is_inside(const char *path, const char *folder)
{
    return !strncmp(path, join(folder, ""), strlen(join(folder, "")));
}

/* Undoes and forgets the files inside a program's folder; with NULL, those in system32. */
static void undo_recorded(const char *app)
{
    for (struct recorded_file **link = &record.files, *file; (file = *link);)
    {
        if (app ? !file->app || !is_inside(file->path, app) : file->app != NULL)
        {
            link = &file->next;
            continue;
        }
        undo(file);
        *link = file->next;
    }
}

/* The originals are enough to go by when the folder has moved, or its prefix is gone. */
static void undo_unrecorded(struct strings paths, const char *app)
{
    for (size_t i = 0; i < paths.count; i++)
    {
        struct recorded_file file = {.path = paths.items[i], .app = app};

        if (record_find(file.path) || !exists(original_of(file.path))) continue;
        if (maker_of(file.path) == MAKER_US) strings_add(&file.digests, digest_of(file.path));
        undo(&file);
    }
}

static void undo_app(const char *app)
{
    if (is_folder(app))
        undo_unrecorded(find_dlls_below(app), app);
    else
        printf("%s is gone. If it has moved, restore it there with: wine-cufft uninstall --app DIR\n", app);
    undo_recorded(app);
}

int command_uninstall(int argc, char **argv)
{
    struct swap_options options = read_swap_options(argc, argv);
    struct strings apps;

    prefix_find(options.prefix);
    if (prefix.problem && (options.prefix || !options.apps.count)) fail("%s", prefix.problem);
    prefix_lock();
    record_load();

    apps = recorded_apps();
    for (size_t i = 0; i < options.apps.count; i++)
        if (!is_folder(options.apps.items[i]) && !strings_hold(&apps, options.apps.items[i]))
            fail("there is no folder %s", options.apps.items[i]);
    if (options.apps.count) apps = options.apps;
    for (size_t i = 0; i < apps.count; i++)
        undo_app(apps.items[i]);

    if ((apps = recorded_apps()).count)
    {
        record_save();
        printf("The prefix keeps the DLLs, as %s still needs them\n", apps.items[0]);
        return EXIT_SUCCESS;
    }
    undo_recorded(NULL);
    overrides_restore();
    remove_file(join(prefix.path, "user.reg" DRAFT_SUFFIX));
    record_remove();
    if (record.version || restored)
        printf("Uninstalled: %zu removed, %zu restored\n", removed, restored);
    else
        printf("Nothing is installed in %s\n", prefix.path);
    return EXIT_SUCCESS;
}
