/*
 * msmpi.dll: parallel I/O. It leaves a file with each rank's number, for the test to look at.
 */

#include <string.h>

#ifdef _WIN32
#include <windows.h>
#endif

#include "mpi_test.h"

#define NAME "ranks \xc3\xa9.bin"
#define CREATE (MPI_MODE_CREATE | MPI_MODE_RDWR)

static int failures;

static void count_failure(MPI_File *file, int *error, ...)
{
    failures += *file == MPI_FILE_NULL;
}

static void test_view(MPI_File file)
{
    char representation[MPI_MAX_DATAREP_STRING];
    MPI_Datatype etype = 0, filetype = 0;
    MPI_Offset place = 0;
    MPI_Status status;
    int got = -1;

    succeed(MPI_File_set_view(file, 0, MPI_LONG, MPI_LONG, "native", MPI_INFO_NULL));
    succeed(MPI_File_get_view(file, &place, &etype, &filetype, representation) ||
            strcmp(representation, "native") != 0);
    ok(etype == MPI_LONG && filetype == MPI_LONG, "the view has %#x and %#x", etype, filetype);
    succeed(MPI_File_write_at_all(file, rank, &rank, 1, MPI_LONG, &status));
    succeed(MPI_File_sync(file) || MPI_Barrier(WORLD) || MPI_File_sync(file));
    succeed(MPI_File_seek(file, -1, MPI_SEEK_END) || MPI_File_read(file, &got, 1, MPI_LONG, &status));
    expect(got, ranks - 1);
}

static void test_errors(void)
{
    MPI_Errhandler handler = 0;
    MPI_File file;

    succeed(MPI_File_create_errhandler((void *)count_failure, &handler));
    succeed(MPI_File_set_errhandler(MPI_FILE_NULL, handler) || MPI_Errhandler_free(&handler));
    expect(MPI_File_open(WORLD, "no folder/file", CREATE, MPI_INFO_NULL, &file), MPI_ERR_NO_SUCH_FILE);
    expect(MPI_File_open(WORLD, NAME, CREATE | 0x200, MPI_INFO_NULL, &file), MPI_ERR_AMODE);
    expect(MPI_File_sync(12345), MPI_ERR_FILE);
    expect(failures, 3);
    succeed(MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_RETURN));
}

/* Names have drives, ignore case, and count from the folder that the program has gone to. */
static void test_windows_paths(void)
{
#ifdef _WIN32
    const char *name = "C:\\Windows\\TEMP\\MPI.tmp";
    MPI_File file = 0;

    succeed(MPI_File_open(WORLD, name, CREATE, MPI_INFO_NULL, &file) || MPI_File_close(&file));
    ok(SetCurrentDirectoryA("c:\\windows") && GetFileAttributesA(name) != INVALID_FILE_ATTRIBUTES, "there is no file");
    succeed(MPI_Barrier(WORLD));
    if (rank) return;
    succeed(MPI_File_delete("temp\\mpi.TMP", MPI_INFO_NULL));
    expect(GetFileAttributesA(name), INVALID_FILE_ATTRIBUTES);
#endif
}

void test_files(void)
{
    MPI_File file = 0;
    MPI_Info hints = 0;
    int number = 0;

    succeed(MPI_File_open(WORLD, "./" NAME, CREATE, MPI_INFO_NULL, &file) || MPI_File_get_amode(file, &number));
    expect(number, CREATE);
    expect(MPI_File_f2c(MPI_File_c2f(file)), file);
    succeed(MPI_File_get_info(file, &hints) || MPI_Info_get_nkeys(hints, &number) || MPI_Info_free(&hints));
    test_view(file);
    succeed(MPI_File_close(&file));
    expect(file, MPI_FILE_NULL);
    test_errors();
    test_windows_paths();
}
