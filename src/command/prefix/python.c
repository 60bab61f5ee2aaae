/*
 * Recognizes an installation of Windows Python.
 */

#include "python.h"

#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/base/files.h"
#include "command/base/shell.h"
#include "search_path.h"

static bool holds_file_like(const char *folder, const char *pattern)
{
    struct strings names = names_in(folder);

    for (size_t i = 0; i < names.count; i++)
        if (!fnmatch(pattern, names.items[i], FNM_CASEFOLD | FNM_EXTMATCH)) return true;
    return false;
}

static const char *home_of_environment(const char *configuration)
{
    FILE *stream = fopen(configuration, "re");
    const char *home = NULL;
    char *line = NULL, *value;
    size_t size;

    if (!stream) return NULL;
    while (!home && getline(&line, &size, stream) > 0)
    {
        if (sscanf(line, " home = %m[^\r\n]", &value) != 1) continue;
        home = unix_path(formatted("%s", value));
        free(value);
    }
    free(line);
    fclose(stream);
    return home;
}

const char *python_home(const char *program)
{
    const char *home, *configuration;

    if (!program) return NULL;
    home = parent_of(program);
    if (!strcasecmp(basename(home), "Scripts"))
        home = parent_of(home);
    else if (fnmatch("python*.exe", basename(program), FNM_CASEFOLD))
        return NULL;
    if ((configuration = find_file(home, "pyvenv.cfg"))) home = home_of_environment(configuration);
    return home && holds_file_like(home, "python[23]*.dll") ? home : NULL;
}

bool python_has_decoy_lib(const char *home)
{
    return is_folder(join(home, "lib")) && !exists(join(home, "lib/os.py")) && exists(join(home, "Lib/os.py")) &&
           holds_file_like(home, "python3@([0-9]|10).dll");
}

const char *python_decoy_remedy(const char *home)
{
    return formatted("mv -T %s %s", shell_quote(join(home, "lib")), shell_quote(join(home, "lib-for-linux")));
}
