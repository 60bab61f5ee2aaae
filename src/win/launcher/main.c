/*
 * wine-cufft-run.exe PROGRAM [ARGUMENT]...: starts a program as "wine" does, with wine-cufft-preload.dll in it first.
 */

#include <stdio.h>
#include <stdlib.h>

#include "unix_child.h"
#include "win/names.h"
#include "win/win32.h"

#include <wincon.h>

#define EXIT_CANNOT_START 125
#define MAX_LENGTH 32768
#define CONSOLE_OF_A_SHELL_WITHOUT_TERMINAL ((HANDLE)-4)

static const WCHAR *behind_first_word(const WCHAR *line)
{
    bool is_quoted = false;

    while (*line == ' ' || *line == '\t')
        line++;
    for (; *line && (is_quoted || (*line != ' ' && *line != '\t')); line++)
        is_quoted ^= *line == '"';
    return line;
}

/* Wine 10 cannot tell that an ELF file is a console program, so we do not inherit a Windows parent's console. The
 * program would then get a new one, and write to that. */
static void join_parents_console(void)
{
    RTL_USER_PROCESS_PARAMETERS *own = NtCurrentTeb()->Peb->ProcessParameters;

    if (own->ConsoleHandle) return;
    own->dwFlags |= STARTF_USESTDHANDLES; /* or attaching would replace them */
    if (!AttachConsole(ATTACH_PARENT_PROCESS) && own->hStdOutput)
        own->ConsoleHandle = CONSOLE_OF_A_SHELL_WITHOUT_TERMINAL;
}

static bool create_process(const WCHAR *program, const WCHAR *arguments, PROCESS_INFORMATION *child)
{
    static WCHAR line[2 * MAX_LENGTH + 2];
    STARTUPINFOW startup;

    GetStartupInfoW(&startup);
    startup.dwFlags |= STARTF_USESTDHANDLES;
    startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    startup.lpTitle = NULL;
    lstrcatW(lstrcatW(lstrcatW(lstrcpyW(line, L"\""), program), L"\""), arguments);
    return CreateProcessW(program, line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL, &startup, child);
}

/* Like Wine, we leave whatever is not the path of a program to start.exe, which searches and knows file types. */
static bool start(const WCHAR *program, const WCHAR *command, PROCESS_INFORMATION *child)
{
    static WCHAR path[MAX_LENGTH], arguments[MAX_LENGTH + 8];
    DWORD length = GetFullPathNameW(program, MAX_LENGTH, path, NULL);

    if (length && length < MAX_LENGTH && create_process(path, behind_first_word(command), child)) return true;
    GetSystemDirectoryW(path, MAX_PATH);
    return create_process(lstrcatW(path, L"\\start.exe"), lstrcatW(lstrcpyW(arguments, L" /exec"), command), child);
}

/* Whoever kills us means the program. Its own children are not affected. */
static void take_along(HANDLE process)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
        .BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_BREAKAWAY_OK | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK};
    HANDLE job = CreateJobObjectW(NULL, NULL);

    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
    AssignProcessToJobObject(job, process);
}

static int fail(const char *what)
{
    fprintf(stderr, LAUNCHER_NAME ": %s (error %u)\n", what, (unsigned int)GetLastError());
    return EXIT_CANNOT_START;
}

int wmain(int argc, WCHAR **argv)
{
    PROCESS_INFORMATION child;
    DWORD status;

    if (argc < 2)
    {
        fputs("Usage: wine " LAUNCHER_PATH " PROGRAM [ARGUMENT]...\n", stderr);
        return 2;
    }
    if (!LoadLibraryA(PRELOAD_NAME)) return fail("cannot load " PRELOAD_NAME "; keep it beside this program");
    join_parents_console();
    unix_child_expect();
    if (!start(argv[1], behind_first_word(GetCommandLineW()), &child)) return fail("cannot start the program");
    unix_child_adopt();
    if (!child.hProcess) return EXIT_SUCCESS; /* it is a Unix program */

    take_along(child.hProcess);
    ResumeThread(child.hThread);
    unix_child_wait();
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
