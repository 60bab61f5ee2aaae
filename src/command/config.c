/*
 * wine-cufft config.
 */

#include "config.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "describe.h"
#include "loader.h"
#include "prefix.h"
#include "settings.h"

#define NAME_START "WINECUFFT_"
#define MAX_VALUE_LENGTH 8192

static const char *check_choice(const char *value, const char *first, const char *second)
{
    if (!strcasecmp(value, first) || !strcasecmp(value, second)) return NULL;
    return print("is not accepted; set it to %s or %s", first, second);
}

static const char *check_backend(const char *value)
{
    return check_choice(value, "cuda", "cpu");
}

static const char *check_planner(const char *value)
{
    return check_choice(value, "measure", "estimate");
}

static const char *check_switch(const char *value)
{
    return check_choice(value, "0", "1");
}

static const char *check_folders(const char *value)
{
    return loader_choose_folders(print("%s", value));
}

static const char *check_cache_size(const char *value)
{
    return parse_cache_size(value) >= 0 ? NULL : CACHE_SIZE_ADVICE;
}

static bool is_windows_path(const char *value)
{
    return value[0] == '\\' || (isalpha((unsigned char)value[0]) && value[1] == ':');
}

static const char *check_file(const char *value)
{
    const char *folder = parent_of(value);

    if (value[0] != '/' || strchr(folder, '%')) return NULL;
    return is_folder(folder) && !is_folder(value) ? NULL : "cannot be opened; name a file in a folder that exists";
}

static const struct setting
{
    const char *name;
    const char *(*check)(const char *value);
} known[] = {
    {NAME_START "BACKEND", check_backend},       {NAME_START "LIBRARY_PATH", check_folders},
    {NAME_START "TRACE", check_switch},          {NAME_START "LOG", check_file},
    {NAME_START "CHECK", check_switch},          {NAME_START "TIMELINE", check_file},
    {NAME_START "PLAN_CACHE", check_cache_size}, {NAME_START "CPU_PLANNER", check_planner},
    {NAME_START "REDIRECT", check_switch},
};

const char *setting_name(size_t index)
{
    return index < ARRAY_SIZE(known) ? known[index].name : NULL;
}

static const char *short_name(const char *name)
{
    return strncasecmp(name, NAME_START, strlen(NAME_START)) != 0 ? name : name + strlen(NAME_START);
}

/* As "WINECUFFT_PLAN_CACHE", "PLAN_CACHE" or "plan-cache". */
static const struct setting *find_setting(const char *given)
{
    char *name = print("%s", short_name(given));
    const char *choices = "";

    for (char *dash = name; (dash = strchr(dash, '-'));)
        *dash = '_';
    for (size_t i = 0; i < ARRAY_SIZE(known); i++)
    {
        if (!strcasecmp(name, short_name(known[i].name))) return &known[i];
        choices = print("%s%s%s", choices, i ? ", " : "", short_name(known[i].name));
    }
    fail_usage("there is no setting '%s'; there are %s", given, choices);
}

const char *setting_named(const char *given)
{
    return find_setting(given)->name;
}

const char *setting_problem(const char *name, const char *value)
{
    const char *advice;

    if (strlen(value) > MAX_VALUE_LENGTH)
        return print("%s is longer than %d bytes; shorten it", name, MAX_VALUE_LENGTH);
    if (mbstowcs(NULL, value, 0) == (size_t)-1) return print("%s is not UTF-8 text; choose another name", name);
    advice = find_setting(name)->check(value);
    return advice ? print("%s is \"%s\", which %s", name, value, advice) : NULL;
}

const char *setting_from_argument(const char *name, const char *value)
{
    const char *problem;

    if (find_setting(name)->check == check_file && !is_windows_path(value)) value = absolute_path(value);
    if ((problem = setting_problem(name, value))) fail_usage("%s", problem);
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
    for (const struct setting *setting = known; setting < known + ARRAY_SIZE(known); setting++)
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
    const char *name = setting_named(given_name);

    strings_add(&changes->names, name);
    strings_add(&changes->values, *value ? setting_from_argument(name, value) : NULL);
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
