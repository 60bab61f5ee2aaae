/*
 * wine-cufft doctor: the settings and the DLL overrides, read as the DLLs and Wine read them.
 */

#include <stdlib.h>
#include <string.h>

#include "command/base/files.h"
#include "command/base/shell.h"
#include "command/catalog/own_files.h"
#include "command/config/config.h"
#include "command/install/overrides.h"
#include "command/prefix/prefix.h"
#include "command/prefix/wine.h"
#include "doctor.h"

struct source
{
    const char *value, *place;
    const struct variable_key *key; /* if the prefix has it as a Windows variable */
    bool is_in_shell, is_stored;
};

static struct source *sources; /* by the settings' table */

static const char *command_to_delete(const char *root, const char *path, const char *name)
{
    if (!wine_program() || !wine_suits_prefix()) return NULL;
    return formatted("WINEPREFIX=%s %s reg delete %s /v %s /f", shell_quote(prefix.path), shell_quote(wine_program()),
                     shell_quote(formatted("%s\\%s", root, path)), shell_quote(name));
}

const char *command_to_set(const char *name, const char *value)
{
    const struct source *source = sources;
    const char *steps[3] = {0}, *command = NULL;

    while (strcmp(setting_table[source - sources].name, name) != 0)
        source++;
    if (source->key && !(steps[0] = command_to_delete(source->key->root, source->key->path, name))) return NULL;
    if (source->is_in_shell || prefix.problem)
        steps[1] = value ? formatted("export %s=%s", name, value) : formatted("unset %s", name);
    if (value ? !steps[1] : source->is_stored)
        steps[2] = formatted("%s %s=%s", command_for_prefix("config"), name, value ?: "");
    for (size_t i = 0; i < ARRAY_SIZE(steps); i++)
        if (steps[i]) command = command ? formatted("%s && %s", command, steps[i]) : steps[i];
    return command;
}

static struct source find_source(const char *name, const struct key *stored, const struct key *variables)
{
    const char *variable = getenv(name);
    struct source source = {stored_setting(stored, name), "prefix"};

    source.is_stored = source.value;
    if ((source.is_in_shell = variable && *variable))
    {
        source.value = variable;
        source.place = "environment";
    }
    for (size_t i = 0; i < ARRAY_SIZE(variable_keys); i++)
    {
        if (!(variable = key_value(&variables[i], name)) || !*variable) continue;
        source.value = variable;
        source.place = "prefix's Windows environment";
        source.key = &variable_keys[i];
    }
    source.value = setting_trim(formatted("%s", source.value ?: ""));
    return source;
}

void examine_settings(void)
{
    struct key stored = {0}, variables[ARRAY_SIZE(variable_keys)] = {0};

    sources = allocate_for_good(setting_count() * sizeof(*sources));
    if (!prefix.problem) stored = key_read(SETTINGS_KEY);
    for (size_t i = 0; i < ARRAY_SIZE(variable_keys) && !prefix.problem; i++)
        variables[i] = !strcmp(variable_keys[i].root, "HKCU")
                           ? key_read(variable_keys[i].path)
                           : key_read_file(variable_keys[i].file, variable_keys[i].path);
    for (const struct setting *setting = setting_table; setting->name; setting++)
    {
        const char *name = setting->name, *problem;
        const struct source *source = &sources[setting - setting_table];

        sources[setting - setting_table] = find_source(name, &stored, variables);
        if (!*source->value) continue;
        if ((problem = setting_problem(setting, source->value)))
            find_out_in_parts(FINDING_PROBLEM, "Setting", problem);
        else
            find_out(FINDING_OK, "Setting", "%s=%s, from the %s", name, source->value, source->place);
        if (problem && command_to_set(name, NULL)) offer("%s", command_to_set(name, NULL));
        setenv(name, source->value, 1);
    }
    /* Our own calls do not belong in the user's files. */
    setenv("WINECUFFT_LOG", "/dev/stderr", 1);
    setenv("WINECUFFT_TIMELINE", "/dev/null", 1);
    setenv("WINECUFFT_TRACE", "0", 1);
}

/* The last entry for a name counts. "others" gets the list without that name. */
static const char *override_in_variable(const char *name, const char **others)
{
    char *list = formatted("%s", getenv("WINEDLLOVERRIDES") ?: "");
    const char *found = NULL;

    *others = "";
    for (char *order, *names; (order = strsep(&list, ";"));)
    {
        const char *kept = "";

        names = strsep(&order, "=");
        for (const char *word; order && (word = strsep(&names, ", \t"));)
        {
            if (!strcasecmp(word, name) || !strcasecmp(word, formatted("%s.dll", name)))
                found = order;
            else if (*word)
                kept = formatted("%s%s%s", kept, *kept ? "," : "", word);
        }
        if (*kept) *others = formatted("%s%s%s=%s", *others, **others ? ";" : "", kept, order);
    }
    return found;
}

struct override_keys
{
    const char *program_path;
    struct key of_program, of_prefix;
};

/* Returns whether there is an override of this name, which then hides those that Wine would try next. */
static bool examine_override(const struct catalog_dll *dll, const char *name, const struct override_keys *keys)
{
    const char *others, *in_variable = override_in_variable(name, &others);
    const char *of_program = key_value(&keys->of_program, name), *value = in_variable ?: of_program ?: key_value(&keys->of_prefix, name);

    if (!value || !override_disables(value)) return value;
    find_out(FINDING_PROBLEM, dll->name, "an override disables it, in %s",
             in_variable  ? "WINEDLLOVERRIDES"
             : of_program ? "this program's libraries in winecfg"
                          : "the prefix");
    if (in_variable)
        offer("export WINEDLLOVERRIDES=%s", shell_quote(others));
    else if (!of_program)
        offer("%s%s", command_for_prefix("install"), options_for(optional_set_of(dll->api)));
    else if (command_to_delete("HKCU", keys->program_path, name))
        offer("%s", command_to_delete("HKCU", keys->program_path, name));
    return true;
}

void examine_overrides(void)
{
    const char *program = patient.survey ? patient.survey->program : NULL;
    struct override_keys keys = {.of_prefix = key_read(OVERRIDES_KEY)};

    if (program)
    {
        keys.program_path = overrides_key_of(program);
        keys.of_program = key_read(keys.program_path);
    }
    for (const struct catalog_dll *dll = catalog_dlls; dll->name; dll++)
    {
        const char *name = formatted("%.*s", (int)(strlen(dll->name) - strlen(".dll")), dll->name),
                   *starred = formatted("*%s", name);
        const char *file = patient.survey ? survey_find_dll(dll->name) : NULL;
        bool is_starred_first = file && strcmp(parent_of(file), prefix.system32) != 0;

        if (dll->api->optional && !needed_dll_of(patient.survey, dll->api)) continue;
        if (!examine_override(dll, is_starred_first ? starred : name, &keys))
            examine_override(dll, is_starred_first ? name : starred, &keys);
    }
}
