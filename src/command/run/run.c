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
#include "links.h"
#include "pe/image.h"
#include "python_aid.h"
#include "ranks.h"
#include "reporting.h"
#include "serving.h"
#include "win/job.h"
#include "win/names.h"

#define EXIT_NO_PROGRAM 127

static _Noreturn void become_starter(char **arguments)
{
    struct strings command = {0};

    strings_add(&command, wine_program());
    strings_add(&command, program_for_wine(prefix.path, our_starter()));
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

static void find_wine_and_prefix(const char *named_prefix)
{
    if (!wine_program()) fail(NO_WINE);
    prefix_find(named_prefix);
    if (prefix.problem && !prefix.can_be_created) fail("%s", prefix.problem);
    if (!wine_suits_prefix())
        fail("%s belongs to %s, and another Wine would update it; have %s start the program through 'wine-cufft wrap', "
             "or name its own Wine in WINE",
             prefix.path, prefix.launcher, prefix.launcher);
}

/* Wine would search for a bare name, and say in a riddle that it has found none. */
static bool is_found_by_wine(const char *name)
{
    struct wine_result result;

    if (strpbrk(name, "/\\")) return false;
    if (strchr(name, ':') || find_file(prefix.system32, name) || find_file(prefix.system32, formatted("%s.exe", name)))
        return true;
    result = helper_call(prefix.path, (const char *[]){"find", name, NULL});
    return !strings_hold(&result.fields, "absent");
}

static void prepare_wine(const char *program, optional_set chosen)
{
    setenv("WINEPREFIX", prefix.path, 1);
    keep_heap_out_of_the_way(wine_program());
    start_services_apart();
    serve_dlls(folder_with_links(), program, choose_mpi(chosen, program));
}

int command_run(int argc, char **argv)
{
    const char *program, *report = NULL;
    struct serving_options options = read_serving_options(argc, argv, &report);
    bool is_mpiexec;

    if (optind == argc) fail_usage("run needs a program");
    find_wine_and_prefix(options.prefix);
    argv[optind] = (char *)find_mpiexec(argv[optind]) ?: argv[optind];
    is_mpiexec = !strcasecmp(basename(argv[optind]), MPIEXEC_NAME);
    if (!(program = find_program_file(argv[optind])) && !is_found_by_wine(argv[optind]))
    {
        fprintf(stderr, "wine-cufft: there is no program %s\n", argv[optind]);
        return EXIT_NO_PROGRAM;
    }

    warn_of_other_machine(program);
    prepare_wine(program, options.chosen);
    aid_python(program);
    for (int i = optind + 1; is_mpiexec && i < argc; i++)
        aid_python(find_program_file(argv[i]));
    if (report) run_under_report(report, argv[optind]);
    if (is_rank()) prepare_rank(false);
    become_starter(argv + optind);
}

/* What mpiexec.exe has mpirun start. The prefix is that of mpiexec, which serves unless this host names its own. */
int command_rank(int argc, char **argv)
{
    static const struct option options[] = {
        {"prefix", required_argument, NULL, 'p'}, {"lines", no_argument, NULL, 'l'}, {0}};
    bool labels_lines = false;

    for (int option; (option = next_option(argc, argv, "+", options)) != -1; labels_lines |= option == 'l')
        if (option == 'p') setenv("WINEPREFIX", optarg, 0);
    if (optind != argc - 1 || !is_rank()) fail_usage("rank is only for " MPIEXEC_NAME " to start");
    leave_c_locale();
    find_wine_and_prefix(NULL);
    prepare_wine(NULL, 0);
    prepare_rank(labels_lines);
    become_starter((char *[]){JOB_OPTION, argv[optind], NULL});
}
