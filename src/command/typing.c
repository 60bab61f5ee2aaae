/*
 * Text that people type to us, and commands that we give them to paste.
 */

#include "typing.h"

#include <ctype.h>
#include <regex.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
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
    char *path = setting_trim(print("%s", typed + strspn(typed, " \t")));
    size_t length = strlen(path);

    if (exists(typed)) return typed;
    if (length > 1 && strchr("\"'", path[0]) && path[length - 1] == path[0])
        path = print("%.*s", (int)length - 2, path + 1);
    if (starts_with_windows_variable(path))
        fail_usage("%s holds a Windows variable, which only Windows programs know; write the folder out", path);
    return path;
}

const char *shell_quote(const char *word)
{
    bool is_text = is_utf8(word), is_plain = *word;
    char *quoted = allocate_for_good(4 * strlen(word) + 4), *out;

    for (const unsigned char *c = (const unsigned char *)word; *c; c++)
    {
        is_text &= *c >= ' ';
        is_plain &= *c > 0x7f || isalnum(*c) || strchr("/._-+,:@=%", *c);
    }
    if (is_text && is_plain) return word;
    out = stpcpy(quoted, is_text ? "'" : "$'");
    for (const unsigned char *c = (const unsigned char *)word; *c; c++)
    {
        if (is_text)
            out += *c == '\'' ? sprintf(out, "'\\''") : sprintf(out, "%c", *c);
        else
            out += sprintf(out, *c < ' ' || *c > 0x7e || *c == '\'' || *c == '\\' ? "\\%03o" : "%c", *c);
    }
    *out = '\'';
    return quoted;
}

const char *find_program(const char *name)
{
    char *list = print("%s", getenv("PATH") ?: "");

    if (strchr(name, '/')) return access(name, X_OK) ? NULL : absolute_path(name);
    for (char *folder; (folder = strsep(&list, ":"));)
        if (*folder && !access(join(folder, name), X_OK) && !is_folder(join(folder, name))) return join(folder, name);
    return NULL;
}

const char *own_command(void)
{
    const char *self = real_path("/proc/self/exe"), *found = find_program("wine-cufft");

    return !self || (found && !strcmp(real_path(found) ?: "", self)) ? "wine-cufft" : shell_quote(self);
}
