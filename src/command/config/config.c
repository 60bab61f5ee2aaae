/*
 * wine-cufft config.
 */

#include "config.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command/base/options.h"
#include "command/base/typed_text.h"
#include "command/commands.h"
#include "command/prefix/prefix.h"

#define MAX_VALUE_LENGTH 8192

static const char *short_name(const char *name)
{
    return strncasecmp(name, SETTING_PREFIX, strlen(SETTING_PREFIX)) != 0 ? name : name + strlen(SETTING_PREFIX);
}

/* As "WINECUFFT_PLAN_CACHE", "PLAN_CACHE" or "plan-cache", up to any "="; or NULL. */
static const struct setting *setting_named(const char *given)
{
    char *name = formatted("%.*s", (int)strcspn(short_name(given), "="), short_name(given));

    for (char *dash = name; (dash = strchr(dash, '-'));)
        *dash = '_';
    for (const struct setting *setting = setting_table; setting->name; setting++)
        if (!strcasecmp(name, short_name(setting->name))) return setting;
    return NULL;
}

static const struct setting *find_setting(const char *given)
{
    const char *choices = "";

    if (setting_named(given)) return setting_named(given);
    for (const struct setting *setting = setting_table; setting->name; setting++)
        choices = formatted("%s%s%s", choices, *choices ? ", " : "", short_name(setting->name));
    fail_usage("there is no setting '%s'; there are %s", given, choices);
}

int setting_count(void)
{
    int count = 0;

    while (setting_table[count].name)
        count++;
    return count;
}

const char *setting_option(const struct setting *setting)
{
    char *option = formatted("%s", short_name(setting->name));

    for (char *c = option; *c; c++)
        *c = (char)(*c == '_' ? '-' : tolower(*c));
    return option;
}

/* The DLLs find this out by opening it. */
static bool can_be_output(const char *path, bool wants_folder)
{
    const char *folder = parent_of(path);

    if (path[0] != '/' || strchr(folder, '%')) return true;
    return exists(path) ? is_folder(path) == wants_folder && !access(path, W_OK)
                        : is_folder(folder) && !access(folder, W_OK);
}

/* What the user did not type is no pattern. */
static const char *absolute_pattern(const char *pattern)
{
    const char *path = absolute_path(pattern), *typed = path + strlen(path) - strlen(pattern + (pattern[0] == '~'));
    char *escaped = allocate_for_good(2 * strlen(path) + 1), *out = escaped;

    for (const char *c = path; *c; *out++ = *c++)
        if (c < typed && is_file_name_code(c)) *out++ = '%';
    return escaped;
}

static const char *absolute_folders(const struct setting *setting, const char *list)
{
    const char *joined = NULL;
    char *rest = formatted("%s", list);

    for (const char *folder; (folder = strsep(&rest, ":"));)
    {
        folder = as_meant(folder);
        if (folder[0] == '~') folder = absolute_path(folder);
        if (*folder && (joined || rest) && (folder[0] != '/' || !is_folder(folder)))
            fprintf(stderr, "wine-cufft: %s will pass over %s, which is not the absolute path of a folder\n",
                    setting->name, folder);
        joined = joined ? formatted("%s:%s", joined, folder) : folder;
    }
    return joined;
}

const char *setting_problem(const struct setting *setting, const char *value)
{
    struct text problem = {0};

    if (strlen(value) > MAX_VALUE_LENGTH)
        return formatted("%s is longer than %d bytes; shorten it", setting->name, MAX_VALUE_LENGTH);
    if (!is_utf8(value)) return formatted("%s is not UTF-8 text; choose another name", setting->name);
    if (!setting_names_output(setting))
        return setting_parse(setting, value, &settings, &problem) ? NULL : formatted("%s", problem.data);
    if (setting->kind == SETTING_FILE && setting_would_harm(setting->name, value, value, &problem))
        return formatted("%s", problem.data);
    if (can_be_output(value, setting->kind == SETTING_FOLDER)) return NULL;
    setting_blame(setting->name, value, &problem);
    return formatted("%scannot be opened; name a %s in a folder that exists, and that you can write to", problem.data,
                     setting->kind == SETTING_FILE ? "file" : "folder");
}

const char *setting_from_argument(const struct setting *setting, const char *value)
{
    const char *problem;

    value = as_meant(value);
    if (!*value) fail_usage("%s is given no value", setting->name);
    if (setting_names_output(setting) && !is_windows_path(value)) value = absolute_pattern(value);
    if (setting->kind == SETTING_FOLDERS) value = absolute_folders(setting, value);
    if ((problem = setting_problem(setting, value))) fail_usage("%s", problem);
    return value;
}

void anchor_output_settings(void)
{
    for (const struct setting *setting = setting_table; setting->name; setting++)
    {
        const char *value = setting_names_output(setting) ? getenv(setting->name) : NULL;

        if (value && value[strspn(value, " \t")] && !strchr(value, '\\') && !is_windows_path(value))
            setenv(setting->name, absolute_pattern(value), 1);
    }
}

const char *stored_setting(const struct key *key, const char *name)
{
    const char *value = key_value(key, name) ?: key_value(key, short_name(name));

    return value && *value ? value : NULL;
}

/* One value stands alone, for scripts. */
static int show(const struct strings *asked)
{
    struct key key = key_read(SETTINGS_KEY);
    size_t count = 0;

    for (const struct setting *setting = setting_table; setting->name; setting++)
    {
        const char *value = stored_setting(&key, setting->name);

        if (!value || (asked->count && !strings_hold(asked, setting->name))) continue;
        printf("%s%s\n", asked->count == 1 ? "" : formatted("%s=", setting->name), value);
        count++;
    }
    return count < asked->count ? EXIT_PROBLEM : EXIT_SUCCESS;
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
    struct strings asked = {0};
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
            add_change(&changes, formatted("%.*s", (int)(equals - *word), *word), equals + 1);
        else if (word[1] && !setting_named(word[1]))
        {
            add_change(&changes, word[0], word[1]);
            word++;
        }
        else
            strings_add_once(&asked, find_setting(*word)->name);
    }
    if (asked.count && changes.names.count) fail_usage("%s lacks a value", asked.items[0]);
    prefix_require(given_prefix);
    if (!changes.names.count) return show(&asked);
    store(&changes);
    return EXIT_SUCCESS;
}
