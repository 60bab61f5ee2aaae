/*
 * The names of files.
 */

#include "../file_name.h"

#include <stdlib.h>
#include <string.h>

#include "win/win32.h"

char *unix_file_name(const char *name)
{
    DWORD last_error = GetLastError();
    WCHAR *wide = to_windows(CP_UTF8, name);
    char *converted = wide ? wine_get_unix_file_name(wide) : NULL, *copy = converted ? strdup(converted) : NULL;

    HeapFree(GetProcessHeap(), 0, converted);
    free(wide);
    SetLastError(last_error);
    return copy;
}
