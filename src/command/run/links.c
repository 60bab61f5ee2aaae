/*
 * The folders under served/, which hold links to our DLLs.
 */

#include "links.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command/base/files.h"
#include "command/catalog/own_files.h"

/* The ranks of a job all come here at once. */
static void link_unless_present(const char *target, const char *path)
{
    if (exists(path)) return;
    make_folders(parent_of(path));
    if (symlink(target, path) && errno != EEXIST) fail_errno("cannot create %s", path);
}

bool is_in_served_folder(const struct catalog_dll *dll, const char *name)
{
    return strcmp(name, USUAL_FOLDER) ? !strcmp(name, dll->api->folder) : !dll->api->optional;
}

static void link_if_in(const char *folder, const char *name, const struct catalog_dll *dll)
{
    const char *group = formatted("%s/served/%s", folder, name);

    if (!is_in_served_folder(dll, name) || !our_file(dll->name)) return;
    link_unless_present(join("../..", dll->name), join(group, dll->name));
    link_unless_present(join("../../..", dll->name), formatted("%s/x86_64-unix/%s", group, dll->builtin));
}

void make_served_links(const char *folder)
{
    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
    {
        link_if_in(folder, dll->api->folder, dll);
        link_if_in(folder, USUAL_FOLDER, dll);
    }
}

const char *folder_with_links(void)
{
    const char *cache = getenv("XDG_CACHE_HOME"), *folder;
    struct strings names;

    if (is_folder(join(our_folder(), "served"))) return our_folder();
    /* Named for our own, so that two installations stay apart. */
    folder = formatted("%s/wine-cufft%s", cache && *cache == '/' ? cache : absolute_path("~/.cache"), our_folder());
    names = names_in(our_folder());
    for (size_t i = 0; i < names.count; i++)
        link_unless_present(join(our_folder(), names.items[i]), join(folder, names.items[i]));
    make_served_links(folder);
    return folder;
}
