/*
 * Goes through a program's folder and its subfolders.
 */

#include "walk.h"

#include <fts.h>
#include <string.h>

#include "command/base/files.h"
#include "own_files.h"

static int compare_names(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

/* A program's folder may hold a prefix, or this command. */
static bool is_no_part_of_program(const FTSENT *folder)
{
    return !strcmp(folder->fts_path, our_folder()) || !strcmp(folder->fts_name, "lost+found") ||
           (!strcmp(folder->fts_name, "wine-cufft") && !strcmp(parent_of(folder->fts_path), data_home())) ||
           (!strcmp(folder->fts_name, "windows") && !strcmp(basename(parent_of(folder->fts_path)), "drive_c"));
}

struct strings walk_files(const char *folder, void (*visit)(const char *path, void *context), void *context)
{
    FTS *walk = fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, compare_names);
    struct strings unreadable = {0};

    if (!walk) fail_errno("cannot search %s", folder);
    for (FTSENT *entry; (entry = fts_read(walk));)
    {
        if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR ||
            (entry->fts_info == FTS_NS && is_out_of_reach(entry->fts_path)))
            strings_add(&unreadable, formatted("%s (%s)", entry->fts_path, strerror(entry->fts_errno)));
        else if (entry->fts_info == FTS_D && is_no_part_of_program(entry))
            fts_set(walk, entry, FTS_SKIP);
        else if (entry->fts_info == FTS_F || entry->fts_info == FTS_SL)
            visit(entry->fts_path, context);
    }
    fts_close(walk);
    return unreadable;
}
