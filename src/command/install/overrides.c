/*
 * The DLL overrides that a prefix stores.
 */

#include "overrides.h"

#include <stdio.h>
#include <string.h>

#include "command/base/files.h"
#include "command/catalog/own_files.h"
#include "record.h"

/* With "builtin" alone, a program that bundles the DLL would not start. */
#define OUR_ORDER "builtin,native"

const char *overrides_key_of(const char *program)
{
    return formatted("Software\\Wine\\AppDefaults\\%s\\DllOverrides", basename(program));
}

static bool override_governs(const char *name, const struct catalog_dll *dll)
{
    name += name[0] == '*';
    return !strcasecmp(name, dll->name) || !strcasecmp(formatted("%s.dll", name), dll->name);
}

/* Wine reads only the first letter of each word. */
static bool allows(const char *value, char letter)
{
    char *words = formatted("%s", value);

    for (const char *word; (word = strsep(&words, ", \t"));)
        if (!strncasecmp(word, &letter, 1)) return true;
    return false;
}

bool override_disables(const char *value)
{
    return !allows(value, 'n') && !allows(value, 'b');
}

static bool governs_recorded_file(const char *name)
{
    for (const struct recorded_file *file = record.files; file; file = file->next)
    {
        const struct catalog_dll *dll = dll_named(basename(file->path));

        if (dll && override_governs(name, dll)) return true;
    }
    return false;
}

static void remember(const char *name, const char *value)
{
    for (size_t i = 0; i < record.override_names.count; i++)
    {
        if (strcasecmp(record.override_names.items[i], name) != 0) continue;
        record.override_values.items[i] = value;
        return;
    }
    strings_add(&record.override_names, name);
    strings_add(&record.override_values, value);
}

void overrides_record(void)
{
    struct key key = key_read(OVERRIDES_KEY);

    for (size_t i = 0; i < key.names.count; i++)
    {
        const char *name = key.names.items[i], *value = key.values.items[i];

        if (!(allows(value, 'n') && allows(value, 'b')) && governs_recorded_file(name)) remember(name, value);
    }
}

/* What the user has changed in between is the user's. */
static void change_recorded(bool is_undoing)
{
    struct key key = record.override_names.count ? key_read(OVERRIDES_KEY) : (struct key){0};

    for (size_t i = 0; i < record.override_names.count; i++)
    {
        const char *name = record.override_names.items[i], *now = key_value(&key, name);
        const char *from = is_undoing ? OUR_ORDER : record.override_values.items[i];
        const char *to = is_undoing ? record.override_values.items[i] : OUR_ORDER;

        if (!now || strcmp(now, from) != 0) continue;
        key_write(OVERRIDES_KEY, name, to);
        printf("Changed the override of %s from \"%s\" to \"%s\"\n", name, from, to);
    }
}

void overrides_apply(void)
{
    change_recorded(false);
}

void overrides_restore(void)
{
    change_recorded(true);
}
