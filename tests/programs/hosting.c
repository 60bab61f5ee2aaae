/*
 * Loads DLLs that were built from linked.c, all before it uses the first, and prints what each one's runtime says.
 * With IMPORTS_PLUGIN it imports one instead.
 *
 * Usage: hosting [unload] DLL...        with "unload", it does all that twice, and frees them in between
 *        hosting time-calls DLL...      prints the nanoseconds of a call through each, in the best of many rounds
 *        hosting time-watching DLL...   prints the nanoseconds that our DLLs spend on each as it loads
 */

#include <stdio.h>
#include <string.h>
#include <windows.h>

#include "test.h"

#define MAX_DLLS 16
#define TIMED_ROUNDS 200
#define TIMED_CALLS 200000

int use_runtime(void);

static void use(char **names, int count, bool unloads)
{
    HMODULE dlls[MAX_DLLS];

    for (int i = 0; i < count; i++)
        dlls[i] = load_library(names[i]);
    for (int i = 0; i < count; i++)
    {
        int (*function)(void) = find_export(dlls[i], "use_runtime");

        if (function) printf("%d\n", function());
    }
    for (int i = 0; i < count && unloads; i++)
        FreeLibrary(dlls[i]);
}

static void time_calls(char **names, int count)
{
    double (*functions[MAX_DLLS])(int), best[MAX_DLLS];

    for (int i = 0; i < count; i++)
        best[i] = (functions[i] = find_export(load_library(names[i]), "time_call"))(TIMED_CALLS);
    for (int round = 0; round < TIMED_ROUNDS; round++)
    {
        for (int i = 0; i < count; i++)
        {
            double time = functions[i](TIMED_CALLS);

            if (time < best[i]) best[i] = time;
        }
    }
    for (int i = 0; i < count; i++)
        printf("%.3f\n", best[i]);
}

static double now(void)
{
    LARGE_INTEGER count, frequency;

    QueryPerformanceFrequency(&frequency);
    QueryPerformanceCounter(&count);
    return 1e9 * (double)count.QuadPart / (double)frequency.QuadPart;
}

static double watch_times[2];

static void CALLBACK note_time(ULONG reason, const void *data, void *time)
{
    *(double *)time = now();
}

/* Wine tells of a new module in the order of registration, and of a DLL itself after its imports. */
static void time_watching(char **names, int count)
{
    LONG(NTAPI * watch)
    (ULONG, void *, void *, void **) = find_export(load_library("ntdll"), "LdrRegisterDllNotification");
    void *cookie;

    watch(0, (void *)note_time, &watch_times[0], &cookie);
    load_library("nvcuda");
    watch(0, (void *)note_time, &watch_times[1], &cookie);
    /* Loading these while a module is being redirected would spoil its times. */
    load_library("cudart64_110");
    load_library("cudart64_12");
    load_library("cudart64_13");
    for (int i = 0; i < count; i++)
    {
        if (!LoadLibraryExA(names[i], NULL, LOAD_WITH_ALTERED_SEARCH_PATH)) load_library(names[i]);
        printf("%.0f\n", watch_times[1] - watch_times[0]);
    }
}

int main(int argc, char **argv)
{
    bool unloads = has_argument(argc, argv, "unload");

#ifdef IMPORTS_PLUGIN
    printf("%d\n", use_runtime());
#endif
    if (argc > MAX_DLLS) return 2;
    if (has_argument(argc, argv, "time-calls"))
        time_calls(argv + 2, argc - 2);
    else if (has_argument(argc, argv, "time-watching"))
        time_watching(argv + 2, argc - 2);
    else
        for (int round = 0; round <= unloads; round++)
            use(argv + 1 + unloads, argc - 1 - unloads, unloads);
    return 0;
}
