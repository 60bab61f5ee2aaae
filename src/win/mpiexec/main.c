/*
 * mpiexec.exe: its messages, and its course.
 */

#include <stdlib.h>

#include "mpiexec.h"
#include "win/win32.h"

#include <wincon.h>

static const char help[] =
    "Starts the ranks of a Microsoft MPI program with Open MPI. It is part of wine-cufft.\n\n"
    "Usage: mpiexec [OPTION]... PROGRAM [ARGUMENT]... [: [OPTION]... PROGRAM [ARGUMENT]...]...\n"
    "       mpiexec -configfile FILE     with one such section a line\n\n"
    "For a section. With a g in front, those that have a star hold for all sections:\n"
    "  -n, -np COUNT                     so many ranks, and not one for each core or slot\n"
    "  -env NAME VALUE                 * set a variable\n"
    "  -wdir, -dir FOLDER              * start in this folder\n"
    "  -path FOLDER;FOLDER             * look for the program there too\n"
    "  -host NAME                      * start on this host\n"
    "  -machinefile FILE               * on these hosts: a line has a name, and perhaps a count of slots\n"
    "  -hosts COUNT NAME [SLOTS]...      on these hosts\n\n"
    "For the job:\n"
    "  -genvlist NAME,NAME               pass these variables to other hosts too\n"
    "  -cores, -c COUNT                  give each host so many slots\n"
    "  -affinity, -a                     bind each rank to a core\n"
    "  -lines, -l                        begin each line of output with its rank\n"
    "  -timeout SECONDS                  end the job after this time\n"
    "  -debug, -d [0-3]                  from 2 on, show the command for mpirun\n"
    "  -logfile FILE                     append that to a file\n";

static bool print(HANDLE handle, const char *text)
{
    WCHAR *wide = to_windows(CP_UTF8, text);
    bool is_written = (wide && WriteConsoleW(handle, wide, lstrlenW(wide), &(DWORD){0}, NULL)) ||
                      WriteFile(handle, text, strlen(text), &(DWORD){0}, NULL);

    free(wide);
    return is_written;
}

/* An orderly exit could hang on the thread that copies our input, and Wine would then kill us. */
static _Noreturn void end(int status)
{
    TerminateProcess(GetCurrentProcess(), status);
    __builtin_unreachable();
}

void fail(const char *format, ...)
{
    struct text line = {0};
    va_list arguments;

    text_add(&line, "mpiexec: ");
    va_start(arguments, format);
    text_vprintf(&line, format, arguments);
    va_end(arguments);
    print(GetStdHandle(STD_ERROR_HANDLE), line.data);
    print(GetStdHandle(STD_ERROR_HANDLE), "\n");
    end(EXIT_FAILURE);
}

void show_help(void)
{
    end(!print(GetStdHandle(STD_OUTPUT_HANDLE), help));
}

static void log_command(const char *file, struct words command)
{
    HANDLE log = file ? CreateFileW(or_fail(to_windows(CP_UTF8, file)), FILE_APPEND_DATA,
                                    FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_ALWAYS, 0, NULL)
                      : GetStdHandle(STD_ERROR_HANDLE);
    const char *line = "mpiexec:";

    for (size_t i = 0; i < command.count; i++)
        line = formatted("%s %s", line, command.items[i]);
    if (!print(log, formatted("%s\n", line)) && file) fail("cannot write to %s", file);
}

int wmain(int argc, WCHAR **argv)
{
    struct words arguments = {0}, command;
    struct job job;

    take_parents_streams();
    for (int i = 1; i < argc; i++)
        add_word(&arguments, or_fail(from_windows(CP_UTF8, argv[i])));
    job = read_job(arguments);
    command = mpirun_command(&job);
    if (job.debug_level >= 2) log_command(job.log_file, command);
    end(run_relayed(command));
}
