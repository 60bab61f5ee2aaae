/*
 * wine-cufft run. It changes no file: it sets up the environment, and becomes the starter (src/win/starter), which
 * puts the served folders in front of every search for a DLL.
 */

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "command/base/files.h"
#include "command/base/options.h"
#include "command/catalog/own_files.h"
#include "command/commands.h"
#include "command/prefix/prefix.h"
#include "command/prefix/search_path.h"
#include "command/prefix/wine.h"
#include "pe/image.h"
#include "serving.h"
#include "win/names.h"

#define EXIT_NO_PROGRAM 127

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

static _Noreturn void become_starter(char **arguments)
{
    struct strings command = {0};

    strings_add(&command, wine_program());
    strings_add(&command, our_starter());
    while (*arguments)
        strings_add(&command, *arguments++);
    execv(command.items[0], (char **)command.items);
    fail_errno("cannot start %s", command.items[0]);
}

/* Wine's services keep the error stream of the program that starts them, and the reader of a pipe would wait for them.
 * So they are started first, by a starter that has nothing to start. */
static void start_services_apart(void)
{
    struct stat errors;
    pid_t child;

    if (fstat(STDERR_FILENO, &errors) || !(S_ISFIFO(errors.st_mode) || S_ISSOCK(errors.st_mode))) return;
    if (prefix_has_services()) return;
    if ((child = fork()) < 0) fail_errno("cannot start Wine");
    if (!child)
    {
        int nothing = open("/dev/null", O_RDWR);

        for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
            dup2(nothing, stream);
        closefrom(STDERR_FILENO + 1);
        become_starter((char *[]){NULL});
    }
    waitpid(child, NULL, 0);
}

/* It may yet start a 64-bit one. */
static void warn_of_other_machine(const char *program)
{
    struct contents contents;

    if (!program || !map_file(program, &contents)) return;
    if (pe_machine_of(contents.bytes, contents.size) == PE_32_BIT)
        fprintf(stderr, "wine-cufft: %s is 32-bit, and our DLLs serve only 64-bit programs; use its x64 build\n",
                program);
    unmap_file(&contents);
}

int command_run(int argc, char **argv)
{
    struct serving_options options = read_serving_options(argc, argv);
    bool is_rank = getenv("OMPI_COMM_WORLD_SIZE") || getenv("PMIX_RANK");
    const char *program;

    if (optind == argc) fail_usage("run needs a program");
    if (!wine_program()) fail(NO_WINE);
    prefix_find(options.prefix);
    if (prefix.problem && !prefix.can_be_created) fail("%s", prefix.problem);
    if (!wine_suits_prefix())
        fail("%s belongs to %s, and another Wine would update it; have %s start the program through 'wine-cufft wrap', "
             "or name its own Wine in WINE",
             prefix.path, prefix.launcher, prefix.launcher);
    if (!(program = find_program_file(argv[optind])) && strpbrk(argv[optind], "/\\"))
    {
        fprintf(stderr, "wine-cufft: there is no program %s\n", argv[optind]);
        return EXIT_NO_PROGRAM;
    }

    warn_of_other_machine(program);
    setenv("WINEPREFIX", prefix.path, 1);
    keep_heap_out_of_the_way(wine_program());
    start_services_apart();
    serve_dlls(our_folder(), program, options.chosen | (is_rank ? optional_set_named("mpi") : 0));
    if (is_rank) hide_terminal();
    become_starter(argv + optind);
}
