/*
 * Ends in the way that its argument names, or prints what it can observe of its process. A starter must change
 * neither.
 *
 * Usage: behaviour WAY [NUMBER]
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

static volatile LONG exceptions;

static int call_export(const char *dll, const char *name, int first, int second)
{
    return ((int (*)(int, int))(void *)GetProcAddress(LoadLibraryA(dll), name))(first, second);
}

static PROCESS_INFORMATION start_self(const char *arguments, DWORD flags)
{
    char path[MAX_PATH], line[MAX_PATH];
    PROCESS_INFORMATION child;

    GetModuleFileNameA(NULL, path, sizeof(path));
    snprintf(line, sizeof(line), "self %s", arguments);
    if (!CreateProcessA(path, line, NULL, NULL, TRUE, flags, NULL, NULL, &(STARTUPINFOA){sizeof(STARTUPINFOA)}, &child))
        exit(99);
    return child;
}

static int give_back(int number)
{
    return number;
}

static int terminate(int number)
{
    return TerminateProcess(GetCurrentProcess(), number);
}

static int exit_thread(int number)
{
    ExitThread(number);
}

static int call_abort(int number)
{
    abort();
}

static int fault(int number)
{
    return *(volatile int *)(INT_PTR)number;
}

static int overflow(int number) /* NOLINT(misc-no-recursion) */
{
    volatile char frame[4000] = {(char)number};

    return number < 0 ? 0 : overflow(number + 1) + frame[0];
}

static int exit_in_library(int number)
{
    return call_export("nvcuda.dll", "cuInit", number, 0);
}

static int signal_in_library(int number)
{
    return call_export("nvcuda.dll", "cuDevicePrimaryCtxReset_v2", number, 0);
}

static int abort_ranks(int number)
{
    return call_export("msmpi.dll", "MPI_Abort", 0x44000000, number);
}

static int tell_of_start(int number)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    STARTUPINFOA start;
    BOOL is_in_job;

    GetStartupInfoA(&start);
    IsProcessInJob(GetCurrentProcess(), NULL, &is_in_job);
    printf("flags %lx, show %d, title %s, job %d, debugger %d, code page %u, error mode %u\n", start.dwFlags,
           start.wShowWindow, start.lpTitle, is_in_job, IsDebuggerPresent(), GetConsoleCP(), GetErrorMode());
    if (GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &screen)) printf("%d columns\n", screen.dwSize.X);
    printf("streams %lu %lu %lu\n", GetFileType(GetStdHandle(STD_INPUT_HANDLE)),
           GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)), GetFileType(GetStdHandle(STD_ERROR_HANDLE)));
    return 0;
}

static int join_job_of_child(int number)
{
    PROCESS_INFORMATION child = start_self("return", CREATE_SUSPENDED);
    HANDLE job = CreateJobObjectA(NULL, NULL);

    printf("child %d\n", AssignProcessToJobObject(job, child.hProcess));
    printf("self %d\n", AssignProcessToJobObject(job, GetCurrentProcess()));
    return !ResumeThread(child.hThread);
}

static int outlast(int number)
{
    WaitForSingleObject(OpenProcess(SYNCHRONIZE, FALSE, number), INFINITE);
    Sleep(300);
    return puts("the child lives") < 0;
}

static int leave_child_in_job(int number)
{
    char arguments[32];

    printf("self %d\n", AssignProcessToJobObject(CreateJobObjectA(NULL, NULL), GetCurrentProcess()));
    snprintf(arguments, sizeof(arguments), "outlast %lu", GetCurrentProcessId());
    start_self(arguments, 0);
    return 0;
}

static int debug_child(int number)
{
    DEBUG_EVENT event;

    start_self("handler", DEBUG_ONLY_THIS_PROCESS);
    while (WaitForDebugEvent(&event, INFINITE) && event.dwDebugEventCode != EXIT_PROCESS_DEBUG_EVENT)
    {
        if (event.dwDebugEventCode == EXCEPTION_DEBUG_EVENT)
            printf("exception %lx\n", event.u.Exception.ExceptionRecord.ExceptionCode);
        ContinueDebugEvent(event.dwProcessId, event.dwThreadId, DBG_CONTINUE);
    }
    return (int)event.u.ExitProcess.dwExitCode;
}

static LONG CALLBACK count_exception(EXCEPTION_POINTERS *exception)
{
    InterlockedIncrement(&exceptions);
    return EXCEPTION_CONTINUE_SEARCH;
}

static int count_exceptions(int number)
{
    AddVectoredExceptionHandler(TRUE, count_exception);
    WaitForSingleObject(start_self("return", 0).hProcess, INFINITE);
    LoadLibraryA("nvcuda.dll");
    LoadLibraryA("C:\\none\\none.dll");
    return exceptions;
}

static BOOL WINAPI tell_of_event(DWORD event)
{
    printf("event %lu\n", event);
    return !fflush(stdout);
}

static int wait_for_input(int handles_events)
{
    if (handles_events) SetConsoleCtrlHandler(tell_of_event, TRUE);
    puts("ready");
    fflush(stdout);
    return getchar() == EOF ? 6 : 0;
}

int main(int argc, char **argv)
{
    static const struct
    {
        const char *name;
        int (*act)(int number);
    } ways[] = {
        {"return", give_back},
        {"terminate", terminate},
        {"exit-thread", exit_thread},
        {"abort", call_abort},
        {"fault", fault},
        {"overflow", overflow},
        {"library-exit", exit_in_library},
        {"library-signal", signal_in_library},
        {"MPI_Abort", abort_ranks},
        {"start", tell_of_start},
        {"join-job", join_job_of_child},
        {"leave-child", leave_child_in_job},
        {"outlast", outlast},
        {"debugger", debug_child},
        {"handler", count_exceptions},
        {"wait", wait_for_input},
    };

    for (size_t i = 0; argc > 1 && i < ARRAYSIZE(ways); i++)
        if (!strcmp(argv[1], ways[i].name)) return ways[i].act(argc > 2 ? (int)strtoul(argv[2], NULL, 0) : 0);
    return 98;
}
