/*
 * Where Wine looks for a program's DLLs.
 */

#include "search_path.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "makers.h"
#include "prefix.h"
#include "user_keys.h"

const char *unix_path(const char *name)
{
    bool has_drive = isalpha((unsigned char)name[0]) && name[1] == ':';
    const char *path = has_drive        ? formatted("%s/dosdevices/%c:", prefix.path, tolower(name[0]))
                       : name[0] == '/' ? "/"
                                        : ".";
    char *rest = formatted("%s", has_drive ? name + 2 : name);

    if (exists(absolute_path(name))) return absolute_path(name);
    for (const char *part; path && (part = strsep(&rest, "\\/"));)
        if (*part) path = find_file(path, part);
    return path ? real_path(path) : NULL;
}

const char *find_program_file(const char *name)
{
    return unix_path(name) ?: unix_path(formatted("%s.exe", name));
}

static void add_folders(struct strings *folders, const char *windows_list)
{
    char *list = formatted("%s", windows_list ?: "");

    for (const char *folder; (folder = strsep(&list, ";"));)
        if (*folder && (folder = unix_path(folder))) strings_add(folders, folder);
}

struct strings dll_search_path(const char *program)
{
    struct strings folders = {0};

    if (program) strings_add(&folders, parent_of(program));
    strings_add(&folders, prefix.system32);
    strings_add(&folders, parent_of(prefix.system32));
    strings_add(&folders, absolute_path("."));
    add_folders(&folders, getenv("WINEPATH"));
    for (size_t i = 0; i < ARRAY_SIZE(variable_keys) && !prefix.problem; i++)
    {
        struct key key = key_read_file(variable_keys[i].file, variable_keys[i].path);

        add_folders(&folders, key_value(&key, "PATH"));
    }
    return folders;
}

const char *search_dll(const struct strings *folders, const char *name)
{
    for (size_t i = 0; i < folders->count; i++)
    {
        const char *path = find_file(folders->items[i], name);

        if (path && real_path(path) && maker_of(path) != MAKER_OTHER_MACHINE) return path;
    }
    return NULL;
}
