/*
 * Looks at a DLL without loading it, as programs do that check the driver.
 *
 * Usage: inspecting PATH
 *
 * Prints whether it exists, has a size, can be read and can be written, and then its version in numbers and in words.
 */

#include <stdio.h>
#include <windows.h>

static BOOL opens(const char *path, DWORD access)
{
    HANDLE file = CreateFileA(path, access, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);

    return file != INVALID_HANDLE_VALUE && CloseHandle(file);
}

int main(int argc, char **argv)
{
    static char block[8192];
    WIN32_FILE_ATTRIBUTE_DATA data;
    VS_FIXEDFILEINFO *numbers;
    char *words;

    printf("%d %d %d %d", GetFileAttributesA(argv[1]) != INVALID_FILE_ATTRIBUTES,
           GetFileAttributesExA(argv[1], GetFileExInfoStandard, &data) && data.nFileSizeLow,
           opens(argv[1], GENERIC_READ), opens(argv[1], GENERIC_WRITE) || opens(argv[1], DELETE));
    if (GetFileVersionInfoSizeA(argv[1], NULL) && GetFileVersionInfoA(argv[1], 0, sizeof(block), block) &&
        VerQueryValueA(block, "\\", (void **)&numbers, &(UINT){0}) &&
        VerQueryValueA(block, "\\StringFileInfo\\040904b0\\FileVersion", (void **)&words, &(UINT){0}))
        printf(" %d.%d.%d.%d %s", HIWORD(numbers->dwFileVersionMS), LOWORD(numbers->dwFileVersionMS),
               HIWORD(numbers->dwFileVersionLS), LOWORD(numbers->dwFileVersionLS), words);
    printf("\n");
    return 0;
}
