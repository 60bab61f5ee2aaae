/*
 * Puts the folders that "wine-cufft run" serves in front of every search for a DLL, however the program restricts it.
 */

#include "preload.h"

#include <dirent.h>
#include <stdlib.h>

#include "core/description.h"
#include "win/names.h"

#define SYSTEM_FOLDERS L"C:\\windows\\system32;C:\\windows\\system;C:\\windows"
#define MAX_VARIABLE_LENGTH 32767

/* From Wine 11 on, the path may be search flags with this bit set, and the second argument is a pointer. */
#define PATH_IS_FLAGS 1
typedef NTSTATUS(WINAPI *load_dll_function)(const WCHAR *, ULONG_PTR, const UNICODE_STRING *, HMODULE *);

static WCHAR *served_folders, *own_folder;

/* Looking for a file that is not there makes Wine read the whole folder, and most names differ from ours at once. */
static bool is_served_start[32][32];
#define START_OF(name) is_served_start[(name)[0] % 32U][(name)[1] % 32U]

static void note_names_in(const char *path)
{
    DIR *folder = opendir(path);

    for (const struct dirent *entry; folder && (entry = readdir(folder));)
        START_OF(entry->d_name) = true;
    if (folder) closedir(folder);
}

/* For the caller to free; NULL without memory. */
static WCHAR *join_folders(const WCHAR *const *parts, size_t count)
{
    size_t length = 1;
    WCHAR *list;

    for (size_t i = 0; i < count; i++)
        length += parts[i] ? lstrlenW(parts[i]) + 1 : 0;
    if (!(list = calloc(length, sizeof(WCHAR)))) return NULL;
    for (size_t i = 0; i < count; i++)
        if (parts[i] && *parts[i]) lstrcatW(lstrcatW(list, *list ? L";" : L""), parts[i]);
    return list;
}

#define JOIN_FOLDERS(...) join_folders((const WCHAR *[]){__VA_ARGS__}, ARRAY_SIZE(((const WCHAR *[]){__VA_ARGS__})))

bool search_start(void)
{
    char *list = strdup(getenv(SERVED_FOLDERS_VARIABLE) ?: "");

    for (char *rest = list, *name; (name = strsep(&rest, ":")) && *name;)
    {
        WCHAR *folder = dos_path(name), *before = served_folders;

        served_folders = JOIN_FOLDERS(before, folder);
        note_names_in(name);
        free(before);
        free(folder);
    }
    free(list);
    return (own_folder = path_beside_us("."));
}

const WCHAR *file_part(const WCHAR *path)
{
    const WCHAR *name = path;

    for (const WCHAR *c = path; *c; c++)
        if (*c == '\\' || *c == '/') name = c + 1;
    return name;
}

WCHAR *served_file(const WCHAR *name, const WCHAR *default_extension)
{
    DWORD last_error = GetLastError(), length = 0;
    WCHAR *path;

    if (served_folders && *name && START_OF(name) && file_part(name) == name)
        length = SearchPathW(served_folders, name, default_extension, 0, NULL, NULL);
    if ((path = length ? calloc(length, sizeof(WCHAR)) : NULL))
        SearchPathW(served_folders, name, default_extension, length, path, NULL);
    SetLastError(last_error);
    return path;
}

/* A path to a DLL that we serve means ours, whether NVIDIA's lies there, a broken file, or nothing. */
static const WCHAR *name_to_load(const WCHAR *given)
{
    const WCHAR *name = file_part(given);
    WCHAR *served = name != given ? served_file(name, L".dll") : NULL;
    const WCHAR *chosen = served ? name : given;

    free(served);
    return chosen;
}

NTSTATUS WINAPI load_dll_served(const WCHAR *path, ULONG_PTR flags, const UNICODE_STRING *name, HMODULE *module)
{
    load_dll_function load_dll = (load_dll_function)(void *)LdrLoadDll;
    WCHAR *by_flags = NULL, *unused, *extended;
    UNICODE_STRING chosen;
    NTSTATUS status;

    if (!served_folders || !path || !name->Buffer) return load_dll(path, flags, name, module);
    if ((ULONG_PTR)path & PATH_IS_FLAGS &&
        (status = LdrGetDllPath(name->Buffer, (ULONG_PTR)path & ~PATH_IS_FLAGS, &by_flags, &unused)))
        return status;
    extended = JOIN_FOLDERS(served_folders, by_flags ?: path);
    RtlInitUnicodeString(&chosen, name_to_load(name->Buffer));
    status = extended ? load_dll(extended, flags, &chosen, module) : STATUS_NO_MEMORY;
    free(extended);
    RtlReleasePath(by_flags);
    return status;
}

/* Between ours stand the folders that Wine would choose by itself. */
WCHAR *search_path_for(const RTL_USER_PROCESS_PARAMETERS *parameters)
{
    WCHAR *program_folder = JOIN_FOLDERS(parameters->ImagePathName.Buffer), *path = NULL;
    UNICODE_STRING name, variable = {0, MAX_VARIABLE_LENGTH * sizeof(WCHAR)};

    RtlInitUnicodeString(&name, L"PATH");
    if (program_folder && (variable.Buffer = calloc(MAX_VARIABLE_LENGTH + 1, sizeof(WCHAR))))
    {
        program_folder[file_part(program_folder) - program_folder] = 0;
        RtlQueryEnvironmentVariable_U(parameters->Environment, &name, &variable);
        path = JOIN_FOLDERS(served_folders, program_folder, SYSTEM_FOLDERS, L".", variable.Buffer, own_folder);
    }
    free(variable.Buffer);
    free(program_folder);
    return path;
}
