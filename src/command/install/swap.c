/*
 * Puts our DLL in a file's place, and the file back.
 */

#include "swap.h"

#include <fts.h>
#include <stdio.h>
#include <string.h>

#include "command/dlls.h"
#include "command/prefix.h"

const char *original_of(const char *path)
{
    return print("%s" ORIGINAL_SUFFIX, path);
}

static bool are_alike(const char *first, const char *second)
{
    struct contents a, b = {0};
    bool is_equal =
        map_file(first, &a) && map_file(second, &b) && a.size == b.size && !memcmp(a.bytes, b.bytes, a.size);

    unmap_file(&a);
    unmap_file(&b);
    return is_equal;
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

    while (exists(aside = print("%s.%d", original_of(path), number)))
        number++;
    rename_file(original_of(path), aside);
    printf("%s was updated since the last install; the one before it is now %s\n", path, basename(aside));
}

void swap_in(const struct recorded_file *file, const char *source)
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
    rename_file(draft, file->path);
}

enum swapped_out swap_out(const struct recorded_file *file)
{
    const char *original = original_of(file->path);
    bool has_changed = exists(file->path) && !is_as_recorded(file);

    remove_file(print("%s" DRAFT_SUFFIX, file->path));
    if (has_changed)
    {
        if (exists(original) && is_original_spare(file->path)) remove_file(original);
        if (exists(original))
            printf("Left %s, which was updated since the install; the one before it is %s\n", file->path,
                   basename(original));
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

static void add_if_dll(struct strings *paths, const char *path)
{
    const char *name = basename(path), *suffix = strstr(name, ORIGINAL_SUFFIX);

    if (suffix && !strcmp(suffix, ORIGINAL_SUFFIX)) path = print("%.*s", (int)(suffix - path), path);
    if (dll_named(basename(path)) && !is_folder(path) && !strings_hold(paths, path))
        strings_add(paths, print("%s", path));
}

struct strings find_dlls_in(const char *folder)
{
    struct strings names = names_in(folder), paths = {0};

    for (size_t i = 0; i < names.count; i++)
        add_if_dll(&paths, join(folder, names.items[i]));
    return paths;
}

static int compare_names(const FTSENT **a, const FTSENT **b)
{
    return strcmp((*a)->fts_name, (*b)->fts_name);
}

/* A program's folder may hold a prefix, or this command. */
static bool is_no_part_of_program(const FTSENT *folder)
{
    return !strcmp(folder->fts_path, our_folder()) ||
           (!strcmp(folder->fts_name, "windows") && !strcmp(basename(parent_of(folder->fts_path)), "drive_c"));
}

struct strings find_dlls_below(const char *folder)
{
    FTS *walk = fts_open((char *[]){(char *)folder, NULL}, FTS_PHYSICAL | FTS_NOCHDIR | FTS_NOSTAT, compare_names);
    struct strings paths = {0};

    if (!walk) fail_errno("cannot search %s", folder);
    for (FTSENT *entry; (entry = fts_read(walk));)
    {
        if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR)
            fprintf(stderr, "wine-cufft: passed over %s: %s\n", entry->fts_path, strerror(entry->fts_errno));
        else if (entry->fts_info == FTS_D && is_no_part_of_program(entry))
            fts_set(walk, entry, FTS_SKIP);
        else
            add_if_dll(&paths, entry->fts_path);
    }
    fts_close(walk);
    return paths;
}

/* The program will do for its folder. */
static const char *app_folder(const char *given)
{
    const char *path = real_path(absolute_path(given));

    return !path ? absolute_path(given) : is_folder(path) ? path : parent_of(path);
}

struct swap_options read_swap_options(int argc, char **argv)
{
    static const struct option known[] = {{"prefix", required_argument, NULL, 'p'},
                                          {"app", required_argument, NULL, 'a'},
                                          {"mpi", no_argument, NULL, 'm'},
                                          {0}};
    struct swap_options options = {0};

    for (int option; (option = next_option(argc, argv, "", known)) != -1;)
    {
        if (option == 'p') options.prefix = optarg;
        if (option == 'a') strings_add(&options.apps, app_folder(optarg));
        if (option == 'm') options.wants_mpi = true;
    }
    if (optind < argc)
        fail_usage("%s does not take '%s'; put --prefix or --app before a folder", argv[0], argv[optind]);
    return options;
}
