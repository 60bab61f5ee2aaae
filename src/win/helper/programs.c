/*
 * Whether Wine would know what to start for a name without a folder.
 */

#include "helper.h"

#include <winreg.h>

#define APP_PATHS L"Software\\Microsoft\\Windows\\CurrentVersion\\App Paths"
#define MAX_LENGTH 1024

static bool is_registered(HKEY root, const WCHAR *file)
{
    HKEY paths;
    bool is_found;

    if (RegOpenKeyExW(root, APP_PATHS, 0, KEY_READ, &paths)) return false;
    is_found = !RegGetValueW(paths, file, NULL, RRF_RT_ANY, NULL, NULL, NULL);
    RegCloseKey(paths);
    return is_found;
}

static bool can_be_found(const WCHAR *name, const WCHAR *extension)
{
    WCHAR file[2 * MAX_LENGTH];

    lstrcatW(lstrcpynW(file, name, MAX_LENGTH), extension);
    return SearchPathW(NULL, file, NULL, 0, NULL, NULL) || is_registered(HKEY_LOCAL_MACHINE, file) ||
           is_registered(HKEY_CURRENT_USER, file);
}

int look_for_program(const WCHAR *name)
{
    WCHAR extensions[MAX_LENGTH] = L".com;.exe;.bat;.cmd", *extension = extensions;
    bool is_found = can_be_found(name, L"");

    GetEnvironmentVariableW(L"PATHEXT", extensions, MAX_LENGTH);
    while (*extension && !is_found)
    {
        WCHAR *next = extension;

        while (*next && *next != ';')
            next++;
        if (*next) *next++ = 0;
        is_found = can_be_found(name, extension);
        extension = next;
    }
    answer(is_found ? "present" : "absent");
    return 0;
}
