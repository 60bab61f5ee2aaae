/*
 * wine-cufft run. It changes no file: it sets up the environment, and becomes the launcher (src/win/launcher), which
 * puts the served folders in front of every search for a DLL.
 *
 * The launcher cannot follow a 32-bit program to its 64-bit children. Those still get our DLLs, since Wine takes
 * NAME.dll.so on WINEDLLPATH for its own builtin, and loads that in place of the file that it found.
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "config.h"
#include "dlls.h"
#include "prefix.h"
#include "search_path.h"
#include "win/names.h"
#include "wine.h"

#define EXIT_NO_PROGRAM 127
#define FIRST_SETTING 0x100

/* A folder costs each search some time, so the APIs that are always served share one. */
static const char *group_of(const struct catalog_api *api)
{
    return is_driver(api) || is_mpi(api) ? api->name : "cuda";
}

static void serve(const char *group)
{
    const char *folder = print("%s/served/%s", our_folder(), group), *names = NULL;

    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
    {
        const char *name = print("%.*s", (int)(strlen(dll->name) - strlen(".dll")), dll->name);

        /* Wine tries the name with a star first, wherever that is stored. */
        if (!strcmp(group_of(dll->api), group) && our_file(dll->name))
            names = print("%s%s%s,*%s", names ?: "", names ? "," : "", name, name);
    }
    if (!names) return;
    append_to_variable("WINEDLLOVERRIDES", ';', print("%s=b", names));
    append_to_variable("WINEDLLPATH", ':', folder);
    append_to_variable(SERVED_FOLDERS_VARIABLE, ':', folder);
}

static void use_our_dlls(const char *program, bool wants_mpi)
{
    struct strings folders = dll_search_path(program);

    if (strpbrk(our_folder(), ":;")) fail("Wine cannot search %s; move it to a path without ':' and ';'", our_folder());
    unsetenv(SERVED_FOLDERS_VARIABLE);
    serve("cuda");
    if (!is_foreign_driver(search_dll(&folders, "nvcuda.dll"))) serve("nvcuda");
    if (wants_mpi) serve("msmpi");
    /* For a builtin, Wine needs some file of the name, and this is the last place where it looks. */
    append_to_variable("WINEPATH", ';', windows_path(our_folder()));
}

/* mpirun gives each rank a terminal for its output, on which Wine would draw a console. So a child of ours copies from
 * a pipe, and the rank is still the process that mpirun started. */
static void hide_terminal(void)
{
    char bytes[4096];
    int ends[2];
    pid_t child;

    if (!isatty(STDOUT_FILENO)) return;
    if (pipe(ends) || (child = fork()) < 0) fail_errno("cannot make a pipe for the output");
    dup2(ends[child != 0], child ? STDOUT_FILENO : STDIN_FILENO);
    close(ends[0]);
    close(ends[1]);
    if (child) return;
    for (ssize_t size; (size = read(STDIN_FILENO, bytes, sizeof(bytes))) > 0; fflush(stdout))
        fwrite(bytes, 1, size, stdout);
    _exit(EXIT_SUCCESS);
}

static _Noreturn void become_launcher(char **arguments)
{
    struct strings command = {0};

    if (!our_file(LAUNCHER_NAME)) fail("%s has no " LAUNCHER_NAME "; install wine-cufft afresh", our_folder());
    strings_add(&command, wine_program());
    strings_add(&command, our_file(LAUNCHER_NAME));
    while (*arguments)
        strings_add(&command, *arguments++);
    execv(command.items[0], (char **)command.items);
    fail_errno("cannot start %s", command.items[0]);
}

/* An option of FIRST_SETTING + its index in the table sets that setting. */
static const struct option *make_options(void)
{
    struct option *options;
    int count = 0;

    while (setting_table[count].name)
        count++;
    options = allocate_for_good((count + 3) * sizeof(*options));
    for (int i = 0; i < count; i++)
        options[i] = (struct option){setting_option(&setting_table[i]), setting_table[i].kind != SETTING_SWITCH, NULL,
                                     FIRST_SETTING + i};
    options[count] = (struct option){"prefix", required_argument, NULL, 'p'};
    options[count + 1] = (struct option){"mpi", no_argument, NULL, 'm'};
    return options;
}

int command_run(int argc, char **argv)
{
    const struct option *options = make_options();
    bool is_rank = getenv("OMPI_COMM_WORLD_SIZE") || getenv("PMIX_RANK"), wants_mpi = is_rank;
    const char *given_prefix = NULL, *program;

    for (int option; (option = next_option(argc, argv, "+", options)) != -1;)
    {
        const struct setting *setting = option >= FIRST_SETTING ? &setting_table[option - FIRST_SETTING] : NULL;

        if (setting) setenv(setting->name, setting_from_argument(setting, optarg ?: "1"), 1);
        if (option == 'p') given_prefix = optarg;
        wants_mpi |= option == 'm';
    }
    if (optind == argc) fail_usage("run needs a program");
    if (!wine_program()) fail(NO_WINE);
    prefix_find(given_prefix);
    if (prefix.problem && !prefix.can_be_created) fail("%s", prefix.problem);
    if (!wine_suits_prefix())
        fail("%s belongs to %s, and another Wine would update it; use 'wine-cufft install' and start the program from "
             "%s, or name its own Wine in WINE",
             prefix.path, prefix.launcher, prefix.launcher);
    if (!(program = find_program_file(argv[optind])) && strpbrk(argv[optind], "/\\"))
    {
        fprintf(stderr, "wine-cufft: there is no program %s\n", argv[optind]);
        return EXIT_NO_PROGRAM;
    }

    use_our_dlls(program, wants_mpi);
    if (is_rank) hide_terminal();
    setenv("WINEPREFIX", prefix.path, 1);
    become_launcher(argv + optind);
}
