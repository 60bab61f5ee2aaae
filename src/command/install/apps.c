/*
 * The programs' folders that install, uninstall and status work on.
 */

#include "apps.h"

#include <string.h>

#include "command/base/files.h"
#include "command/base/options.h"
#include "command/base/typed_text.h"
#include "command/catalog/walk.h"
#include "command/catalog/own_files.h"
#include "command/prefix/prefix.h"
#include "command/prefix/search_path.h"
#include "swap.h"

static void add_if_dll(const char *path, void *paths)
{
    const char *name = basename(path), *suffix = strstr(name, ORIGINAL_SUFFIX);

    if (suffix && !strcmp(suffix, ORIGINAL_SUFFIX)) path = formatted("%.*s", (int)(suffix - path), path);
    if (dll_named(basename(path)) && !is_folder(path) && !strings_hold(paths, path))
        strings_add(paths, formatted("%s", path));
}

struct strings find_dlls_in(const char *folder)
{
    struct strings names = names_in(folder), paths = {0};

    for (size_t i = 0; i < names.count; i++)
        add_if_dll(join(folder, names.items[i]), &paths);
    return paths;
}

struct bundle find_dlls_below(const char *folder)
{
    struct bundle bundle = {0};

    bundle.unreadable = walk_files(folder, add_if_dll, &bundle.dlls);
    return bundle;
}

/* The program will do for its folder. */
static const char *app_folder(const char *typed)
{
    const char *given = as_meant(typed), *path = real_path(unix_path(given) ?: "");

    if (path) return is_folder(path) ? path : parent_of(path);
    return is_windows_path(given) ? given : absolute_path(given);
}

struct install_options read_install_options(int argc, char **argv, enum install_options_taken taken)
{
    struct option known[MOST_OPTIONAL + 3] = {{"prefix", required_argument, NULL, 'p'}};
    struct install_options options = {0};

    if (taken >= TAKES_APPS_TOO) known[1] = (struct option){"app", required_argument, NULL, 'a'};
    if (taken >= TAKES_LIBRARIES_TOO) add_optional_options(known + 2);
    for (int option; (option = next_option(argc, argv, "", known)) != -1;)
    {
        if (option == 'p') options.prefix = optarg;
        if (option == 'a') strings_add(&options.apps, optarg);
        options.chosen |= optional_set_for_value(option);
    }
    if (optind < argc)
        fail_usage("%s does not take '%s'; put %s before a folder", argv[0], argv[optind],
                   taken == TAKES_PREFIX ? "--prefix" : "--prefix or --app");
    prefix_find(options.prefix);
    for (size_t i = 0; i < options.apps.count; i++)
        options.apps.items[i] = app_folder(options.apps.items[i]);
    return options;
}
