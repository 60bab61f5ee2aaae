/*
 * Prints the volume and the id of each file, by which programs tell whether two files are one, and the rest of a stat.
 *
 * Usage: identities ROUNDS FILE...
 */

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#define FILE_ID_CLASS 18

static void print_identity(const char *path)
{
    HANDLE file = CreateFileA(path, 0, FILE_SHARE_READ, NULL, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    BY_HANDLE_FILE_INFORMATION old = {0};
    unsigned long long new[3] = {0};
    BOOL is_told = GetFileInformationByHandle(file, &old);

    is_told &= GetFileInformationByHandleEx(file, FILE_ID_CLASS, new, sizeof(new));
    printf("%d %lx %lx %llx %llx %llx %s", is_told, old.dwVolumeSerialNumber, old.nFileIndexLow, new[0], new[1], new[2],
           path);
    /* Folders change by themselves. */
    if (!(old.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY))
        printf(" %lx %lx %lx", old.nFileSizeLow, old.nNumberOfLinks, old.ftLastWriteTime.dwLowDateTime);
    printf(" %lx\n", old.dwFileAttributes);
    CloseHandle(file);
}

int main(int argc, char **argv)
{
    CreateNamedPipeA("\\\\.\\pipe\\identities", PIPE_ACCESS_DUPLEX, 0, 1, 0, 0, 0, NULL);
    for (long round = strtol(argv[1], NULL, 10); round; round--)
        for (int i = 2; i < argc; i++)
            print_identity(argv[i]);
    return 0;
}
