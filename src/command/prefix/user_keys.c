/*
 * Keys of the prefix's HKEY_CURRENT_USER. Wine is only asked when it is running already.
 */

#include "user_keys.h"

#include <string.h>

#include "prefix.h"
#include "wine.h"

#define MACHINE_VARIABLES(set) "System\\" set "\\Control\\Session Manager\\Environment"

/* Wine 8 and Wine 10 name the machine's differently. */
const struct variable_key variable_keys[3] = {
    {"system.reg", "HKLM", MACHINE_VARIABLES("CurrentControlSet")},
    {"system.reg", "HKLM", MACHINE_VARIABLES("ControlSet001")},
    {"user.reg", "HKCU", "Environment"},
};

static bool can_ask_wine(void)
{
    return wine_suits_prefix() && wine_program();
}

struct key key_read(const char *path)
{
    struct wine_result result;
    struct key key = {0};

    if (!can_ask_wine() || !prefix_is_running(prefix.path) ||
        (result = helper_call(prefix.path, (const char *[]){"list", path, NULL})).status)
        return key_read_file("user.reg", path);
    for (size_t i = 0; i + 1 < result.fields.count; i += 2)
    {
        strings_add(&key.names, result.fields.items[i]);
        strings_add(&key.values, result.fields.items[i + 1]);
    }
    return key;
}

const char *key_value(const struct key *key, const char *name)
{
    for (size_t i = 0; i < key->names.count; i++)
        if (!strcasecmp(key->names.items[i], name)) return key->values.items[i];
    return NULL;
}

void key_write(const char *path, const char *name, const char *value)
{
    bool is_running = prefix_is_running(prefix.path);

    if (is_running && can_ask_wine() &&
        !helper_call(prefix.path, (const char *[]){"store", path, name, value, NULL}).status)
        return;
    if (is_running && !prefix_wait_until_idle(prefix.path))
        fail("%s is running in %s, and would overwrite the change to its registry; close its programs, and try again",
             prefix.launcher ?: "Wine", prefix.path);
    key_write_file(path, name, value);
}
