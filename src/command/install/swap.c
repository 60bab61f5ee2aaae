/*
 * Puts our DLL in a file's place, and the file back.
 */

#include "swap.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "command/prefix/makers.h"
#include "command/prefix/prefix.h"

const char *original_of(const char *path)
{
    return formatted("%s" ORIGINAL_SUFFIX, path);
}

/* As when Steam has checked the program's files. One that only links to the original is no copy of it. */
static bool is_original_spare(const char *path)
{
    return are_alike(path, original_of(path)) && strcmp(real_path(path), real_path(original_of(path))) != 0;
}

/* The program has brought a newer file, which is the original from now on. */
static void set_old_original_aside(const char *path)
{
    const char *aside;
    int number = 1;

    while (exists(aside = formatted("%s.%d", original_of(path), number)))
        number++;
    rename_file(original_of(path), aside);
    printf("%s was updated since the last install; the one before it is now %s\n", path, basename(aside));
}

static void swap_in_alone(const struct recorded_file *file, const char *source)
{
    const char *original = original_of(file->path), *draft;
    struct contents contents;
    bool is_ours;

    if (are_alike(file->path, source) && is_as_recorded(file)) return;
    if (!map_file(source, &contents)) fail_errno("cannot read %s", source);
    draft = write_draft(file->path, contents, 0644);
    unmap_file(&contents);

    /* An install for another prefix may have been here first. */
    is_ours = is_as_recorded(file) || (exists(original) && maker_of(file->path) == MAKER_US);
    if (exists(file->path) && !is_ours && !(exists(original) && is_original_spare(file->path)))
    {
        if (exists(original)) set_old_original_aside(file->path);
        rename_file(file->path, original);
    }
    rename_file_unsynced(draft, file->path);
}

static enum swapped_out swap_out_alone(const struct recorded_file *file)
{
    const char *original = original_of(file->path);
    bool has_changed = exists(file->path) && !is_as_recorded(file);

    if (has_changed)
    {
        if (exists(original) && is_original_spare(file->path)) remove_file(original);
        if (exists(original))
            printf("Left %s, which was updated since the install; the one before it is %s\n", file->path,
                   basename(original));
        return SWAP_UNTOUCHED;
    }
    if (exists(original) && is_dropped(file) && !exists(formatted("%s" DRAFT_SUFFIX, file->path)))
    {
        printf("Left %s under that name, as the program no longer has %s\n", original, basename(file->path));
        return SWAP_UNTOUCHED;
    }
    if (exists(original))
    {
        rename_file(original, file->path);
        return SWAP_RESTORED;
    }
    if (!exists(file->path)) return SWAP_UNTOUCHED;
    if (file->app)
    {
        printf("Left our %s, as its original is gone; reinstall the program to get that back\n", file->path);
        return SWAP_UNTOUCHED;
    }
    remove_file(file->path);
    return SWAP_REMOVED;
}

/* A command for another prefix may be at the same program. Our own prefix is locked already. */
static int lock_folder_of(const struct recorded_file *file)
{
    const char *folder = parent_of(file->path);

    return strcmp(folder, prefix.path) != 0 ? lock_folder(folder) : -1;
}

void swap_in(const struct recorded_file *file, const char *source)
{
    int lock = lock_folder_of(file);

    swap_in_alone(file, source);
    if (lock >= 0) close(lock);
}

enum swapped_out swap_out(const struct recorded_file *file)
{
    int lock = lock_folder_of(file);
    enum swapped_out outcome = swap_out_alone(file);

    remove_file(formatted("%s" DRAFT_SUFFIX, file->path));
    if (lock >= 0) close(lock);
    return outcome;
}

bool is_to_be_replaced(const char *path)
{
    const char *source = our_file(basename(path));

    if (!source || maker_of(path) == MAKER_OTHER_MACHINE || is_left_in_use(path)) return false;
    /* If someone else has put this very file into a program, it is not ours to remove. */
    return record_find(path) || is_inside(path, prefix.system32) || exists(original_of(path)) ||
           !are_alike(path, source);
}
