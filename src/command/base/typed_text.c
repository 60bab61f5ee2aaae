/*
 * Text that people type to us.
 */

#include "typed_text.h"

#include <ctype.h>
#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "core/settings.h"
#include "files.h"

bool is_utf8(const char *text)
{
    wchar_t character;

    for (int length; *text; text += length)
        if ((length = mbtowc(&character, text, MB_CUR_MAX)) < 0 || character > LAST_CHARACTER) return false;
    return true;
}

bool is_windows_path(const char *path)
{
    return path[0] == '\\' || (isalpha((unsigned char)path[0]) && path[1] == ':');
}

/* In front of a Unix path it would pass for a folder's name. */
static bool starts_with_windows_variable(const char *path)
{
    regex_t variable;
    bool matches;

    regcomp(&variable, "^%[A-Za-z][A-Za-z0-9_()]+%([\\/]|$)", REG_EXTENDED | REG_NOSUB);
    matches = !regexec(&variable, path, 0, NULL, 0);
    regfree(&variable);
    return matches;
}

const char *as_meant(const char *typed)
{
    char *path = setting_trim(formatted("%s", typed + strspn(typed, " \t")));
    size_t length = strlen(path);

    if (exists(typed)) return typed;
    if (length > 1 && strchr("\"'", path[0]) && path[length - 1] == path[0])
        path = formatted("%.*s", (int)length - 2, path + 1);
    if (starts_with_windows_variable(path))
        fail_usage("%s holds a Windows variable, which only Windows programs know; write the folder out", path);
    return path;
}
