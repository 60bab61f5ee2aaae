/*
 * File names in UTF-16.
 */

#include "../wide_path.h"

#include <stdlib.h>
#include <string.h>

#include "win/win32.h"

char *unix_path_of_wide(const unsigned short *path)
{
    DWORD last_error = GetLastError();
    char *converted = wine_get_unix_file_name(path), *result = converted ? strdup(converted) : NULL;

    HeapFree(GetProcessHeap(), 0, converted);
    SetLastError(last_error);
    return result;
}
