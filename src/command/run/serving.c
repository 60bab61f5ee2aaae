/*
 * The environment in which the starter serves our DLLs to a program.
 *
 * The starter cannot follow a 32-bit program to its 64-bit children. Those still get our DLLs, since Wine takes
 * NAME.dll.so on WINEDLLPATH for its own builtin, and loads that in place of the file that it found.
 */

#include "serving.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "command/config/config.h"
#include "command/prefix/makers.h"
#include "command/prefix/search_path.h"
#include "command/prefix/wine.h"
#include "links.h"
#include "win/names.h"

static void serve(const char *from, const char *name_of_folder)
{
    const char *folder = formatted("%s/served/%s", from, name_of_folder), *names = NULL;

    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
    {
        const char *name = formatted("%.*s", (int)(strlen(dll->name) - strlen(".dll")), dll->name);

        /* Wine tries the name with a star first, wherever that is stored. */
        if (is_in_served_folder(dll, name_of_folder) && our_file(dll->name))
            names = formatted("%s%s%s,*%s", names ?: "", names ? "," : "", name, name);
    }
    if (!names) return;
    /* Where a launcher drops WINEDLLPATH there is no builtin, and the program is left its own file. */
    append_to_variable("WINEDLLOVERRIDES", ';', formatted("%s=b,n", names));
    append_to_variable("WINEDLLPATH", ':', folder);
    append_to_variable(SERVED_FOLDERS_VARIABLE, ':', folder);
}

static bool yields_to_another(const struct catalog_dll *dll, const struct strings *folders)
{
    return dll->api->yields && is_left_in_use(search_dll(folders, dll->name));
}

void serve_dlls(const char *from, const char *program, optional_set chosen)
{
    struct strings folders = dll_search_path(program), served = {0};
    bool is_usual = true;

    if (strpbrk(from, ":;")) fail("Wine cannot search %s; move it to a path without ':' and ';'", from);
    unsetenv(SERVED_FOLDERS_VARIABLE);
    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
        if (is_in_served_folder(dll, USUAL_FOLDER) && yields_to_another(dll, &folders)) is_usual = false;
    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
        if (is_usual && is_in_served_folder(dll, USUAL_FOLDER))
            strings_add_once(&served, USUAL_FOLDER);
        else if (is_served_with(dll->api, chosen) && !yields_to_another(dll, &folders))
            strings_add_once(&served, dll->api->folder);
    for (size_t i = 0; i < served.count; i++)
        serve(from, served.items[i]);
    /* For a builtin, Wine needs some file of the name, and this is the last place where it looks. */
    append_to_variable("WINEPATH", ';', windows_path(from));
}

void leave_c_locale(void)
{
    locale_t locale = newlocale(LC_CTYPE_MASK, "", NULL);
    const char *all = getenv("LC_ALL");

    if (!locale) return;
    if (!strcmp(nl_langinfo_l(CODESET, locale), "ANSI_X3.4-1968"))
        setenv(all && *all ? "LC_ALL" : "LC_CTYPE", "C.UTF-8", 1);
    freelocale(locale);
}

struct serving_options read_serving_options(int argc, char **argv, const char **report)
{
    static const struct option own[] = {{"report", required_argument, NULL, 'r'}, {0}};
    struct serving_options options = {0};

    anchor_output_settings();
    leave_c_locale();
    while (next_option_beside_settings(argc, argv, "+", own, &options) != -1)
        *report = optarg;
    return options;
}
