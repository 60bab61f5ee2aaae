/*
 * Loads a DLL by a restricted search, and prints its file if that opens. It is also built as a winelib program.
 *
 * Usage: searching system32|default-dirs|set-default|path NAME
 *        searching child ARGUMENT...    runs itself with these, and with an empty environment
 *        searching imports              prints the first DLL in its own import table
 */

#include <stdio.h>
#include <string.h>
#include <windows.h>

static HMODULE load(const char *way, const char *name)
{
    char path[MAX_PATH];

    if (!strcmp(way, "system32")) return LoadLibraryExA(name, NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    if (!strcmp(way, "default-dirs")) return LoadLibraryExA(name, NULL, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
    if (!strcmp(way, "set-default") && SetDefaultDllDirectories(LOAD_LIBRARY_SEARCH_SYSTEM32))
        return LoadLibraryA(name);
    snprintf(path, sizeof(path), "C:\\windows\\system32\\%s", name);
    return LoadLibraryA(path);
}

static int run_child(void)
{
    STARTUPINFOA startup = {sizeof(startup)};
    char program[MAX_PATH], empty_environment[2] = "";
    PROCESS_INFORMATION child;
    DWORD status;

    GetModuleFileNameA(NULL, program, sizeof(program));
    if (!CreateProcessA(program, strstr(GetCommandLineA(), " child ") + 1, NULL, NULL, TRUE, 0, empty_environment, NULL,
                        &startup, &child))
        return 2;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}

static int print_first_import(void)
{
    const char *base = (const char *)GetModuleHandleA(NULL);
    const IMAGE_NT_HEADERS *headers = (const void *)(base + ((const IMAGE_DOS_HEADER *)base)->e_lfanew);
    DWORD table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;

    return puts(base + ((const IMAGE_IMPORT_DESCRIPTOR *)(base + table))->Name) < 0;
}

int main(int argc, char **argv)
{
    char file[MAX_PATH];
    HMODULE module;

    if (!strcmp(argv[1], "child")) return run_child();
    if (!strcmp(argv[1], "imports")) return print_first_import();
    if (!(module = load(argv[1], argv[2])))
    {
        printf("error %u\n", (unsigned int)GetLastError());
        return 1;
    }
    GetModuleFileNameA(module, file, sizeof(file));
    printf("%s %s\n", GetFileAttributesA(file) != INVALID_FILE_ATTRIBUTES ? "opens" : "does not open", file);
    return 0;
}
