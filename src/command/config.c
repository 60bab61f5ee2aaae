/*
 * wine-cufft config.
 */

#include "config.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "prefix.h"

#define MAX_VALUE_LENGTH 8192

static bool is_windows_path(const char *value)
{
    return value[0] == '\\' || (isalpha((unsigned char)value[0]) && value[1] == ':');
}

static const char *short_name(const char *name)
{
    return strncasecmp(name, SETTING_PREFIX, strlen(SETTING_PREFIX)) != 0 ? name : name + strlen(SETTING_PREFIX);
}

/* As "WINECUFFT_PLAN_CACHE", "PLAN_CACHE" or "plan-cache". */
static const struct setting *find_setting(const char *given)
{
    char *name = print("%s", short_name(given));
    const char *choices = "";

    for (char *dash = name; (dash = strchr(dash, '-'));)
        *dash = '_';
    for (const struct setting *setting = setting_table; setting->name; setting++)
    {
        if (!strcasecmp(name, short_name(setting->name))) return setting;
        choices = print("%s%s%s", choices, *choices ? ", " : "", short_name(setting->name));
    }
    fail_usage("there is no setting '%s'; there are %s", given, choices);
}

const char *setting_option(const struct setting *setting)
{
    char *option = print("%s", short_name(setting->name));

    for (char *c = option; *c; c++)
        *c = (char)(*c == '_' ? '-' : tolower(*c));
    return option;
}

/* The DLLs find this out by opening it. */
static bool can_be_output(const char *path)
{
    const char *folder = parent_of(path);

    return path[0] != '/' || strchr(folder, '%') || (is_folder(folder) && !is_folder(path));
}

const char *setting_problem(const struct setting *setting, const char *value)
{
    struct text problem = {0};

    if (strlen(value) > MAX_VALUE_LENGTH)
        return print("%s is longer than %d bytes; shorten it", setting->name, MAX_VALUE_LENGTH);
    if (mbstowcs(NULL, value, 0) == (size_t)-1)
        return print("%s is not UTF-8 text; choose another name", setting->name);
    if (setting->kind != SETTING_FILE)
        return setting_parse(setting, value, &settings, &problem) ? NULL : print("%s", problem.data);
    if (can_be_output(value)) return NULL;
    setting_blame(setting->name, value, &problem);
    return print("%scannot be opened; name a file in a folder that exists", problem.data);
}

const char *setting_from_argument(const struct setting *setting, const char *value)
{
    const char *problem;

    if (setting->kind == SETTING_FILE && !is_windows_path(value)) value = absolute_path(value);
    if ((problem = setting_problem(setting, value))) fail_usage("%s", problem);
    return value;
}

const char *stored_setting(const struct key *key, const char *name)
{
    const char *value = key_value(key, name) ?: key_value(key, short_name(name));

    return value && *value ? value : NULL;
}

static int show(const struct setting *only)
{
    struct key key = key_read(SETTINGS_KEY);

    if (only && !stored_setting(&key, only->name)) return EXIT_PROBLEM;
    if (only) return puts(stored_setting(&key, only->name)) < 0;
    for (const struct setting *setting = setting_table; setting->name; setting++)
        if (stored_setting(&key, setting->name)) printf("%s=%s\n", setting->name, stored_setting(&key, setting->name));
    return EXIT_SUCCESS;
}

static void store(const struct key *changes)
{
    struct key stored;

    prefix_lock();
    stored = key_read(SETTINGS_KEY);
    for (size_t i = 0; i < changes->names.count; i++)
    {
        const char *name = changes->names.items[i], *value = changes->values.items[i], *variable = getenv(name);

        key_write(SETTINGS_KEY, name, value);
        if (key_value(&stored, short_name(name))) key_write(SETTINGS_KEY, short_name(name), NULL);
        if (variable && *variable) fprintf(stderr, "wine-cufft: %s is also in the environment, which wins\n", name);
    }
}

static void add_change(struct key *changes, const char *given_name, const char *value)
{
    const struct setting *setting = find_setting(given_name);

    strings_add(&changes->names, setting->name);
    strings_add(&changes->values, *value ? setting_from_argument(setting, value) : NULL);
}

int command_config(int argc, char **argv)
{
    static const struct option options[] = {
        {"prefix", required_argument, NULL, 'p'}, {"unset", no_argument, NULL, 'u'}, {0}};
    const struct setting *asked = NULL;
    const char *given_prefix = NULL;
    struct key changes = {0};
    bool unsets = false;

    for (int option; (option = next_option(argc, argv, "", options)) != -1;)
    {
        if (option == 'p') given_prefix = optarg;
        unsets |= option == 'u';
    }
    if (unsets && optind == argc) fail_usage("--unset needs the name of a setting");
    for (char **word = argv + optind; *word; word++)
    {
        char *equals = strchr(*word, '=');

        if (unsets)
            add_change(&changes, *word, "");
        else if (equals)
            add_change(&changes, print("%.*s", (int)(equals - *word), *word), equals + 1);
        else if (word[1])
        {
            add_change(&changes, word[0], word[1]);
            word++;
        }
        else if (changes.names.count)
            fail_usage("'%s' lacks a value", *word);
        else
            asked = find_setting(*word);
    }
    prefix_require(given_prefix);
    if (!changes.names.count) return show(asked);
    store(&changes);
    return EXIT_SUCCESS;
}
