/*
 * The environment in which the launcher serves our DLLs to a program.
 *
 * The launcher cannot follow a 32-bit program to its 64-bit children. Those still get our DLLs, since Wine takes
 * NAME.dll.so on WINEDLLPATH for its own builtin, and loads that in place of the file that it found.
 */

#include "serving.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "config.h"
#include "dlls.h"
#include "search_path.h"
#include "win/names.h"
#include "wine.h"

#define FIRST_SETTING 0x100

/* A folder costs each search some time, so the APIs that are always served share one. */
const char *group_of(const struct catalog_api *api)
{
    return is_driver(api) || is_mpi(api) ? api->name : "cuda";
}

static void serve(const char *from, const char *group)
{
    const char *folder = print("%s/served/%s", from, group), *names = NULL;

    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
    {
        const char *name = print("%.*s", (int)(strlen(dll->name) - strlen(".dll")), dll->name);

        /* Wine tries the name with a star first, wherever that is stored. */
        if (!strcmp(group_of(dll->api), group) && our_file(dll->name))
            names = print("%s%s%s,*%s", names ?: "", names ? "," : "", name, name);
    }
    if (!names) return;
    /* Where a launcher drops WINEDLLPATH there is no builtin, and the program is left its own file. */
    append_to_variable("WINEDLLOVERRIDES", ';', print("%s=b,n", names));
    append_to_variable("WINEDLLPATH", ':', folder);
    append_to_variable(SERVED_FOLDERS_VARIABLE, ':', folder);
}

void serve_dlls(const char *from, const char *program, bool wants_mpi)
{
    struct strings folders = dll_search_path(program);

    if (strpbrk(from, ":;")) fail("Wine cannot search %s; move it to a path without ':' and ';'", from);
    unsetenv(SERVED_FOLDERS_VARIABLE);
    serve(from, "cuda");
    if (!is_foreign_driver(search_dll(&folders, "nvcuda.dll"))) serve(from, "nvcuda");
    if (wants_mpi) serve(from, "msmpi");
    /* For a builtin, Wine needs some file of the name, and this is the last place where it looks. */
    append_to_variable("WINEPATH", ';', windows_path(from));
}

/* An option of FIRST_SETTING + its index in the table sets that setting. */
static const struct option *make_options(void)
{
    int count = setting_count();
    struct option *options = allocate_for_good((count + 3) * sizeof(*options));

    for (int i = 0; i < count; i++)
        options[i] = (struct option){setting_option(&setting_table[i]), setting_table[i].kind != SETTING_SWITCH, NULL,
                                     FIRST_SETTING + i};
    options[count] = (struct option){"prefix", required_argument, NULL, 'p'};
    options[count + 1] = (struct option){"mpi", no_argument, NULL, 'm'};
    return options;
}

/* In it, Wine can name no file that has other than ASCII characters. */
static void leave_c_locale(void)
{
    locale_t locale = newlocale(LC_CTYPE_MASK, "", NULL);
    const char *all = getenv("LC_ALL");

    if (!locale) return;
    if (!strcmp(nl_langinfo_l(CODESET, locale), "ANSI_X3.4-1968"))
        setenv(all && *all ? "LC_ALL" : "LC_CTYPE", "C.UTF-8", 1);
    freelocale(locale);
}

struct serving_options read_serving_options(int argc, char **argv)
{
    const struct option *known = make_options();
    struct serving_options options = {0};

    anchor_output_settings();
    leave_c_locale();
    for (int option; (option = next_option(argc, argv, "+", known)) != -1;)
    {
        const struct setting *setting = option >= FIRST_SETTING ? &setting_table[option - FIRST_SETTING] : NULL;

        if (setting) setenv(setting->name, setting_from_argument(setting, optarg ?: "1"), 1);
        if (option == 'p') options.prefix = optarg;
        options.wants_mpi |= option == 'm';
    }
    return options;
}
