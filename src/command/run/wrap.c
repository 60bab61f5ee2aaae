/*
 * wine-cufft wrap: run, for a command line that a launcher has made. It puts the starter in front of the program.
 */

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command/base/files.h"
#include "command/base/options.h"
#include "command/base/shell.h"
#include "command/catalog/own_files.h"
#include "command/commands.h"
#include "command/prefix/prefix.h"
#include "command/prefix/search_path.h"
#include "command/prefix/wine.h"
#include "links.h"
#include "ranks.h"
#include "serving.h"
#include "win/job.h"

static bool is_one_of(const char *word, const char *const *list)
{
    while (*list && strcmp(*list, word) != 0)
        list++;
    return *list;
}

/* How many words, from this one on, start a Windows program; or 0. */
static int wine_word_count(char **words)
{
    static const char *const wines[] = {"wine", "wine64", "wine-stable", "wine-staging", "wine-development", NULL};
    static const char *const umus[] = {"umu-run", "umu_run.py", NULL};
    static const char *const verbs[] = {"waitforexitandrun", "run",           "runinprefix", "destroyprefix",
                                        "getcompatpath",     "getnativepath", NULL};
    const char *name = basename(words[0]);

    if (is_folder(words[0])) return 0;
    if (is_one_of(name, umus)) return is_one_of(words[1], verbs) ? 2 : 1;
    return !strcmp(name, "proton") ? 2 : is_one_of(name, wines);
}

static char **find_windows_program(char **words)
{
    for (; *words && words[1]; words++)
    {
        int length = wine_word_count(words);

        if (length == 1) keep_heap_out_of_the_way(find_program(*words));
        if (length && words[length]) return words + length;
    }
    fail_usage(
        "wrap needs a command in which proton, umu-run or wine starts a program; in Steam, put %%command%% last");
}

static void copy_unless_current(const char *name, const char *folder)
{
    const char *source = our_file(name), *copy = join(folder, name);
    struct contents contents;

    if (are_alike(source, copy)) return;
    if (!map_file(source, &contents)) fail_errno("cannot read %s", source);
    replace_file(copy, contents, 0755);
    unmap_file(&contents);
}

/* Steam's container has a /usr of its own, so the DLLs are served from a copy among the user's data. */
static const char *copy_our_folder(const char *folder)
{
    int lock;

    make_folders(folder);
    if (is_noexec(folder))
        fail("%s is mounted noexec, where Wine cannot load our DLLs; set XDG_DATA_HOME to another folder", folder);
    lock = lock_folder(folder);
    for (size_t i = 0; i < ARRAY_SIZE(starter_files); i++)
        copy_unless_current(starter_files[i], folder);
    if (our_file(MPIEXEC_NAME)) copy_unless_current(MPIEXEC_NAME, folder);
    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
        if (our_file(dll->name)) copy_unless_current(dll->name, folder);
    make_served_links(folder);
    close(lock);
    return folder;
}

int command_wrap(int argc, char **argv)
{
    const char *report = NULL;
    struct serving_options options = read_serving_options(argc, argv, &report);
    char **command = argv + optind - 1, **program = find_windows_program(command + 1);
    const char *home = join(data_home(), "wine-cufft"), *starter = basename(our_starter()), *folder, *path;

    if (report) fail_usage("wrap has no option '--report'; use --save flagged and --timeline");
    if (options.prefix) fail_usage("wrap has no option '--prefix': the launcher chooses the prefix");
    prefix_find(getenv("STEAM_COMPAT_DATA_PATH"));
    path = find_program_file(*program);
    folder = copy_our_folder(join(home, "dlls"));
    serve_dlls(folder, path, choose_mpi(options.chosen, path));

    /* What the container is to show. umu would take the second from the program's name, which is about to be ours. */
    append_to_variable("PRESSURE_VESSEL_FILESYSTEMS_RO", ':', home);
    if (path) setenv("STEAM_COMPAT_INSTALL_PATH", parent_of(path), 0);

    /* Our own last word makes room. */
    memmove(command, command + 1, (program - command - 1) * sizeof(*command));
    program[-1] = join(folder, starter);
    execvp(command[0], command);
    fail_errno("cannot start %s", command[0]);
}
