/*
 * The second places in a prefix, beside system32, from which programs load a DLL by its path.
 */

#include "copies.h"

#include <string.h>
#include <unistd.h>

#include "command/prefix/prefix.h"

static const char *drive_c(void)
{
    return join(prefix.path, "drive_c");
}

const char *place_of_copy(const struct catalog_dll *dll)
{
    const char *path = drive_c();
    char *rest;

    if (!dll->api->copy) return NULL;
    rest = join(dll->api->copy, dll->name);
    for (const char *part; (part = strsep(&rest, "/"));)
        path = find_file(path, part) ?: join(path, part);
    return path;
}

/* The topmost one is Wine's. */
void remove_empty_folders_of_copies(void)
{
    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
    {
        const char *folder = dll->api->copy ? parent_of(place_of_copy(dll)) : NULL;

        while (folder && strcmp(parent_of(folder), drive_c()) != 0 && !rmdir(folder))
            folder = parent_of(folder);
    }
}
