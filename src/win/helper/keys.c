/*
 * Keys of HKEY_CURRENT_USER, while Wine is running.
 */

#include "helper.h"

#include <winreg.h>

#define MAX_LENGTH 16384

int list_key(const WCHAR *path)
{
    static WCHAR name[MAX_LENGTH], value[MAX_LENGTH];
    HKEY key;

    if (RegOpenKeyExW(HKEY_CURRENT_USER, path, 0, KEY_QUERY_VALUE, &key)) return 0;
    for (DWORD index = 0, length = MAX_LENGTH; !RegEnumValueW(key, index, name, &length, NULL, NULL, NULL, NULL);
         index++, length = MAX_LENGTH)
    {
        DWORD type, size = sizeof(value);
        char digits[16];

        if (RegGetValueW(key, NULL, name, RRF_RT_REG_SZ | RRF_RT_REG_DWORD, &type, value, &size)) continue;
        answer_wide(name);
        snprintf(digits, sizeof(digits), "%u", value[0] | (unsigned int)value[1] << 16);
        if (type == REG_DWORD)
            answer(digits);
        else
            answer_wide(value);
    }
    return RegCloseKey(key) != 0;
}

int store_value(const WCHAR *path, const WCHAR *name, const WCHAR *value)
{
    LSTATUS status =
        value ? RegSetKeyValueW(HKEY_CURRENT_USER, path, name, REG_SZ, value, (lstrlenW(value) + 1) * sizeof(WCHAR))
              : RegDeleteKeyValueW(HKEY_CURRENT_USER, path, name);

    return status && status != ERROR_FILE_NOT_FOUND;
}
