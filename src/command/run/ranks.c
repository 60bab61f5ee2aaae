/*
 * What run and wrap do for MPI programs.
 */

#include "ranks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command/base/files.h"
#include "command/catalog/own_files.h"
#include "command/prefix/makers.h"
#include "command/prefix/search_path.h"
#include "command/prefix/wine.h"
#include "win/job.h"

#define MPI_DLL_NAME "msmpi.dll"

bool is_rank(void)
{
    return getenv("OMPI_COMM_WORLD_SIZE") || getenv("PMIX_RANK");
}

/* Microsoft's DLL can be one rank under Wine, and has the Fortran functions that ours lacks. */
static bool finds_microsofts_dll(const char *program)
{
    struct strings folders = dll_search_path(program);
    const char *found = search_dll(&folders, MPI_DLL_NAME);

    return found && maker_of(found) == MAKER_WINDOWS;
}

optional_set choose_mpi(optional_set chosen, const char *program)
{
    optional_set mpi = optional_set_of(dll_named(MPI_DLL_NAME)->api);

    if (!our_file(MPI_DLL_NAME)) return chosen;
    setenv(COMMAND_VARIABLE, real_path("/proc/self/exe") ?: "wine-cufft", 1);
    return is_rank() || !finds_microsofts_dll(program) ? chosen | mpi : chosen;
}

const char *find_mpiexec(const char *name)
{
    struct strings folders;
    const char *found;

    if (strcasecmp(name, MPIEXEC_NAME) != 0 && strcasecmp(formatted("%s.exe", name), MPIEXEC_NAME) != 0) return NULL;
    folders = dll_search_path(NULL);
    found = search_dll(&folders, MPIEXEC_NAME);
    return found && maker_of(found) != MAKER_US ? found : our_file(MPIEXEC_NAME);
}

static _Noreturn void copy_labelled(const char *label)
{
    bool is_in_line = false;
    char bytes[4096];

    for (ssize_t size; (size = read(STDIN_FILENO, bytes, sizeof(bytes))) > 0; fflush(stdout))
    {
        for (const char *c = bytes; c < bytes + size; is_in_line = *c++ != '\n')
        {
            if (!is_in_line) fputs(label, stdout);
            putchar_unlocked(*c);
        }
    }
    _exit(EXIT_SUCCESS);
}

/* A child of ours copies from a pipe, so the rank is still the process that mpirun started. */
static void relay(int stream, const char *label)
{
    int ends[2];
    pid_t child;

    if (pipe(ends) || (child = fork()) < 0) fail_errno("cannot make a pipe for the output");
    dup2(ends[child != 0], child ? stream : STDIN_FILENO);
    close(ends[0]);
    close(ends[1]);
    if (child) return;
    dup2(stream, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    copy_labelled(label);
}

void prepare_rank(bool labels_lines)
{
    const char *label = labels_lines ? formatted("[%s]", getenv("OMPI_COMM_WORLD_RANK") ?: "0") : "";

    /* After a crash, the whole job would wait for someone to close the debugger's window. */
    if (!strstr(getenv("WINEDLLOVERRIDES") ?: "", "winedbg"))
        append_to_variable("WINEDLLOVERRIDES", ';', "winedbg.exe=d");
    /* mpirun gives each rank a terminal for its output, on which Wine would draw a console. */
    if (labels_lines || isatty(STDOUT_FILENO)) relay(STDOUT_FILENO, label);
    if (labels_lines) relay(STDERR_FILENO, label);
}
