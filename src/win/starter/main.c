/*
 * wine-cufft-run.exe PROGRAM [ARGUMENT]...: starts a program as "wine" does, with wine-cufft-preload.dll in it first.
 */

#include <stdio.h>
#include <stdlib.h>

#include "console.h"
#include "rank.h"
#include "unix_child.h"
#include "win/job.h"
#include "win/names.h"
#include "win/win32.h"

#define EXIT_CANNOT_START 125
#define MAX_LENGTH 32768

static __typeof__(NtCreateUserProcess) *create_preloaded;

static const WCHAR *behind_first_word(const WCHAR *line)
{
    bool is_quoted = false;

    while (*line == ' ' || *line == '\t')
        line++;
    for (; *line && (is_quoted || (*line != ' ' && *line != '\t')); line++)
        is_quoted ^= *line == '"';
    return line;
}

/* The program gets the very parameters that we were given. CreateProcess would change some, and cut a long path. */
static NTSTATUS create_process(const WCHAR *program, const WCHAR *arguments, PROCESS_INFORMATION *child)
{
    static WCHAR line[2 * MAX_LENGTH + 16];
    RTL_USER_PROCESS_PARAMETERS parameters = *NtCurrentTeb()->Peb->ProcessParameters;
    PS_ATTRIBUTE_LIST attributes = {sizeof(attributes), {{PS_ATTRIBUTE_IMAGE_NAME}}};
    UNICODE_STRING file;
    NTSTATUS status;

    lstrcatW(lstrcatW(lstrcatW(lstrcpyW(line, L"\""), program), L"\""), arguments);
    if ((status = RtlInitUnicodeStringEx(&parameters.CommandLine, line)) ||
        (status = RtlDosPathNameToNtPathName_U_WithStatus(program, &file, NULL, NULL)))
        return status;
    RtlInitUnicodeString(&parameters.ImagePathName, program);
    if (RtlEqualUnicodeString(&parameters.WindowTitle, &NtCurrentTeb()->Peb->ProcessParameters->ImagePathName, TRUE))
        parameters.WindowTitle = parameters.ImagePathName;
    console_choose(&parameters);
    attributes.Attributes[0].Size = file.Length;
    attributes.Attributes[0].ValuePtr = file.Buffer;
    status = create_preloaded(&child->hProcess, &child->hThread, PROCESS_ALL_ACCESS, THREAD_ALL_ACCESS, NULL, NULL,
                              PROCESS_CREATE_FLAGS_INHERIT_HANDLES, THREAD_CREATE_FLAGS_CREATE_SUSPENDED, &parameters,
                              &(PS_CREATE_INFO){0}, &attributes);
    RtlFreeUnicodeString(&file);
    return status;
}

/* Like Wine, we leave whatever is not the path of a program to start.exe, which searches and knows file types. */
static NTSTATUS start(const WCHAR *program, const WCHAR *command, PROCESS_INFORMATION *child)
{
    static WCHAR path[MAX_LENGTH], arguments[MAX_LENGTH + 8];
    DWORD length = GetFullPathNameW(program, MAX_LENGTH, path, NULL);

    if (length && length < MAX_LENGTH && !create_process(path, behind_first_word(command), child))
        return STATUS_SUCCESS;
    GetSystemDirectoryW(path, MAX_PATH);
    return create_process(lstrcatW(path, L"\\start.exe"), lstrcatW(lstrcpyW(arguments, L" /exec"), command), child);
}

static int fail(const char *what, DWORD error)
{
    fprintf(stderr, STARTER_NAME ": %s (error %u)\n", what, (unsigned int)error);
    return EXIT_CANNOT_START;
}

int wmain(int argc, WCHAR **argv)
{
    struct rank_program program = {argv[1], behind_first_word(GetCommandLineW())};
    PROCESS_INFORMATION child = {0};
    DWORD exit_code = 0;
    HMODULE preload;
    NTSTATUS status;
    int unix_status;

    if (argc < 2)
    {
        fputs("Usage: wine " STARTER_PATH " PROGRAM [ARGUMENT]...\n", stderr);
        return 2;
    }
    if (!(preload = LoadLibraryA(PRELOAD_NAME)) ||
        !(create_preloaded = (void *)GetProcAddress(preload, "create_process_preloaded")))
        return fail("cannot load " PRELOAD_NAME "; keep the one of this release beside this program", GetLastError());
    if (argc == 3 && !lstrcmpW(argv[1], L"" JOB_OPTION) && !rank_enter(argv[2], &program)) return EXIT_CANNOT_START;
    unix_child_expect();
    if ((status = start(program.path, program.command, &child)))
        return fail("cannot start the program", RtlNtStatusToDosError(status));
    /* A Unix program has no handles. */
    if (child.hProcess) console_hand_to_gui_program(child.hProcess);
    unix_child_adopt();
    if (child.hProcess) ResumeThread(child.hThread);
    unix_status = unix_child_wait();
    if (child.hProcess && !WaitForSingleObject(child.hProcess, INFINITE))
        GetExitCodeProcess(child.hProcess, &exit_code);
    /* Wine has no exit code for a process whose Unix side ends by itself, as at a stack overflow. */
    return exit_code ? (int)exit_code : unix_status;
}
