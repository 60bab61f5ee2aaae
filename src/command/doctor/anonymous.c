/*
 * Text for a bug report, which should not tell who wrote it.
 */

#include "anonymous.h"

#include <ctype.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command/base/files.h"
#include "command/base/shell.h"

static const char *replace_word(const char *text, const char *word, const char *replacement)
{
    if (!word || !*word || !strcmp(word, "/")) return text;
    for (const char *found = text; (found = strcasestr(found, word));)
    {
        const char *rest = found + strlen(word);
        int start = (int)(found - text);

        if ((start && isalnum((unsigned char)found[-1])) || isalnum((unsigned char)*rest))
        {
            found++;
            continue;
        }
        text = formatted("%.*s%s%s", start, text, replacement, rest);
        found = text + start + strlen(replacement);
    }
    return text;
}

/* In a command that we offer, a path may stand in quotes, with some of its characters escaped. */
static const char *replace_path(const char *text, const char *path, const char *replacement)
{
    const char *quoted = path ? strchr(shell_quote(path), '\'') : NULL;

    if (quoted) text = replace_word(text, formatted("%.*s", (int)strlen(quoted) - 2, quoted + 1), replacement);
    return replace_word(text, path, replacement);
}

const char *without_user(const char *text)
{
    const struct passwd *account = getpwuid(getuid());
    const char *home = getenv("HOME") ?: account ? account->pw_dir : "/";

    text = replace_path(replace_path(text, real_path(home), "~"), home, "~");
    /* Windows paths have the folder's name too, behind backslashes. */
    text = replace_word(text, basename(home), "USER");
    return replace_word(replace_word(text, getenv("USER"), "USER"), account ? account->pw_name : NULL, "USER");
}
