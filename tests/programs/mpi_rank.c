/*
 * A rank that tells how it was started, in one line of fields between bars: its number, the count of ranks, its
 * section, its host, its folder, the variables FIRST and SECOND, and its arguments.
 *
 * The last rank obeys a first argument of "crash" or "fail". With "stay", no rank ends. With "read", the first adds a
 * line of its input. With "idle", the last lets the others wait.
 */

#include <direct.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include <mpi.h>

#define FAILURE 42
#define IDLE_MILLISECONDS 400

static char line[8192];

static void add_field(const WCHAR *text)
{
    char *end = line + strlen(line);

    *end++ = '|';
    WideCharToMultiByte(CP_UTF8, 0, text ?: L"(none)", -1, end, (int)(line + sizeof(line) - end), NULL, NULL);
}

int wmain(int argc, WCHAR **argv)
{
    const WCHAR *order = argc > 1 ? argv[1] : L"";
    int rank, ranks, *section, has_section;
    char host[MPI_MAX_PROCESSOR_NAME];
    WCHAR text[MAX_PATH];

    MPI_Init(NULL, NULL);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    MPI_Comm_get_attr(MPI_COMM_WORLD, MPI_APPNUM, &section, &has_section);
    MPI_Get_processor_name(host, &(int){0});
    snprintf(line, sizeof(line), "%d|%d|%d|%s", rank, ranks, has_section ? *section : 0, host);
    add_field(_wgetcwd(text, MAX_PATH));
    add_field(_wgetenv(L"FIRST"));
    add_field(_wgetenv(L"SECOND"));
    for (int i = 1; i < argc; i++)
        add_field(argv[i]);
    if (!rank && !wcscmp(order, L"read")) add_field(fgetws(text, MAX_PATH, stdin));
    puts(line);
    fflush(stdout);

    MPI_Barrier(MPI_COMM_WORLD);
    if (!wcscmp(order, L"stay")) Sleep(INFINITE);
    if (rank == ranks - 1 && !wcscmp(order, L"crash")) RaiseException(EXCEPTION_ACCESS_VIOLATION, 0, 0, NULL);
    if (rank == ranks - 1 && !wcscmp(order, L"idle")) Sleep(IDLE_MILLISECONDS);
    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Finalize();
    return rank == ranks - 1 && !wcscmp(order, L"fail") ? FAILURE : EXIT_SUCCESS;
}
