/*
 * Prints a line for each DLL named: its name, the version in its resource, and its exports.
 */

#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

#include "test.h"

static void print_version(const char *name)
{
    DWORD size = GetFileVersionInfoSizeA(name, NULL);
    void *block = allocate(size);
    VS_FIXEDFILEINFO *info;
    UINT length;

    if (GetFileVersionInfoA(name, 0, size, block) && VerQueryValueA(block, "\\", (void **)&info, &length))
        printf(" %d.%d.%d", HIWORD(info->dwFileVersionMS), LOWORD(info->dwFileVersionMS),
               HIWORD(info->dwFileVersionLS));
    else
        printf(" none");
    free(block);
}

static void print_exports(const char *base)
{
    const IMAGE_NT_HEADERS *headers = (const void *)(base + ((const IMAGE_DOS_HEADER *)base)->e_lfanew);
    const IMAGE_EXPORT_DIRECTORY *exports =
        (const void *)(base + headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_EXPORT].VirtualAddress);
    const DWORD *names = (const void *)(base + exports->AddressOfNames);

    for (DWORD i = 0; i < exports->NumberOfNames; i++)
        if (GetProcAddress((HMODULE)base, base + names[i])) printf(" %s", base + names[i]);
}

int main(int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
    {
        const char *base = load_library(argv[i]);

        printf("%s", argv[i]);
        print_version(argv[i]);
        print_exports(base);
        printf("\n");
    }
    return 0;
}
