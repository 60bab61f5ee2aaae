/*
 * The user's shell: the programs that it finds, and commands for pasting into it.
 */

#include "shell.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "files.h"
#include "typed_text.h"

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
    char *list = formatted("%s", getenv("PATH") ?: "");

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
