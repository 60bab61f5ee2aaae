/*
 * Microsoft's command line. An option begins with - or /, and its case does not count.
 */

#include <stdlib.h>

#include "core/description.h"
#include "mpiexec.h"
#include "win/win32.h"

#define USUAL_DEBUG_LEVEL 2

struct reading
{
    struct job *job;
    struct section *section; /* for the global form of an option, the job's defaults */
    const char *option;
    char **rest;
};

static const char *take_word(struct reading *reading)
{
    if (!*reading->rest) fail("%s lacks a value; see mpiexec -help", reading->option);
    return *reading->rest++;
}

static int take_count(struct reading *reading)
{
    const char *word = take_word(reading);

    if (!read_count(word)) fail("%s needs a positive number, and not '%s'", reading->option, word);
    return read_count(word);
}

static void read_ranks(struct reading *reading)
{
    if (*reading->rest && !strcmp(*reading->rest, "*"))
        reading->rest++;
    else
        reading->section->ranks = take_count(reading);
}

static void read_variable_option(struct reading *reading)
{
    const char *name = take_word(reading);

    if (!*name || strchr(name, '=')) fail("%s needs a name, a space and a value, and not '%s'", reading->option, name);
    add_word(&reading->section->variables, formatted("%s=%s", name, take_word(reading)));
}

static void read_variable_list(struct reading *reading)
{
    for (char *rest = formatted("%s", take_word(reading)), *name, *value; (name = strsep(&rest, ","));)
        if ((value = read_variable(name))) add_word(&reading->job->defaults.variables, formatted("%s=%s", name, value));
}

static void read_folder(struct reading *reading)
{
    reading->section->folder = take_word(reading);
}

static void read_search_path(struct reading *reading)
{
    reading->section->search_path = take_word(reading);
}

static void read_host(struct reading *reading)
{
    reading->section->hosts = or_fail(calloc(1, sizeof(struct hosts)));
    add_host(reading->section->hosts, take_word(reading), 1, reading->option);
}

static void read_hosts(struct reading *reading)
{
    reading->section->hosts = or_fail(calloc(1, sizeof(struct hosts)));
    for (int count = take_count(reading); count > 0; count--)
    {
        const char *name = take_word(reading), *next = *reading->rest ?: "";
        size_t digits = strspn(next, "0123456789");

        if (digits && next[digits] == ',') fail("%s: masks of processors are not supported; use -affinity", next);
        add_host(reading->section->hosts, name, digits && !next[digits] ? take_count(reading) : 1, reading->option);
    }
}

static void read_hosts_from_file(struct reading *reading)
{
    reading->section->hosts = read_machine_file(take_word(reading));
}

static void read_cores(struct reading *reading)
{
    reading->job->cores = take_count(reading);
}

static void read_timeout(struct reading *reading)
{
    reading->job->timeout = take_count(reading);
}

static void read_debug_level(struct reading *reading)
{
    const char *next = *reading->rest;
    bool has_level = next && next[0] >= '0' && next[0] <= '3' && !next[1];

    reading->job->debug_level = has_level ? read_count(take_word(reading)) : USUAL_DEBUG_LEVEL;
}

static void read_log_file(struct reading *reading)
{
    reading->job->log_file = take_word(reading);
}

static void read_lines_option(struct reading *reading)
{
    reading->job->labels_lines = true;
}

static void read_affinity(struct reading *reading)
{
    reading->job->binds_ranks = true;
}

static void read_help(struct reading *reading)
{
    show_help();
}

static void read_misplaced_file(struct reading *reading)
{
    fail("%s and the name of its file must be the whole command line", reading->option);
}

static const struct option
{
    const char *names[4];
    void (*read)(struct reading *reading);
    bool has_global_form; /* with a g in front, for all sections */
} options[] = {
    {{"n", "np"}, read_ranks},
    {{"env"}, read_variable_option, true},
    {{"genvlist"}, read_variable_list},
    {{"wdir", "dir"}, read_folder, true},
    {{"path"}, read_search_path, true},
    {{"host"}, read_host, true},
    {{"hosts"}, read_hosts},
    {{"machinefile"}, read_hosts_from_file, true},
    {{"cores", "c"}, read_cores},
    {{"timeout"}, read_timeout},
    {{"lines", "l"}, read_lines_option},
    {{"affinity", "a"}, read_affinity},
    {{"debug", "d"}, read_debug_level},
    {{"logfile"}, read_log_file},
    {{"configfile"}, read_misplaced_file},
    {{"help", "?", "help2", "??"}, read_help},
};

static const struct option *find_option(const char *name)
{
    for (const struct option *option = options; option < options + ARRAY_SIZE(options); option++)
        for (size_t i = 0; i < ARRAY_SIZE(option->names) && option->names[i]; i++)
            if (!strcasecmp(name, option->names[i])) return option;
    return NULL;
}

/* Wine also takes a Unix path for a program. */
static bool is_option(const char *word)
{
    return word[0] == '-' || (word[0] == '/' && !strchr(word + 1, '/'));
}

static void read_option(struct reading *reading, struct section *section)
{
    const char *name = (reading->option = *reading->rest++) + 1;
    const struct option *option = find_option(name),
                        *global = *name == 'g' || *name == 'G' ? find_option(name + 1) : NULL;

    reading->section = option ? section : &reading->job->defaults;
    if (!option && global && global->has_global_form) option = global;
    if (!option) fail("the option %s is not supported; mpiexec -help lists those that are", reading->option);
    option->read(reading);
}

static void read_section(struct reading *reading)
{
    struct section section = {0};
    struct job *job = reading->job;

    while (*reading->rest && is_option(*reading->rest))
        read_option(reading, &section);
    while (*reading->rest && strcmp(*reading->rest, ":") != 0)
        add_word(&section.command, *reading->rest++);
    if (!section.command.count) fail("a program is missing; see mpiexec -help");
    job->sections = or_fail(reallocarray(job->sections, job->count + 1, sizeof(section)));
    job->sections[job->count++] = section;
}

/* A section a line, unless a backslash continues it. */
static struct words read_config_file(const char *path)
{
    struct words lines = read_lines(path), arguments = {0};
    bool is_continued = true;

    for (size_t i = 0; i < lines.count; i++)
    {
        char *line = lines.items[i], *end = line + strlen(line);
        bool continues;
        struct words words;

        while (end > line && strchr(" \t", end[-1]))
            end--;
        if ((continues = end > line && end[-1] == '\\')) end[-1] = 0;
        if (!(words = split_line(line)).count) continue;
        if (!is_continued) add_word(&arguments, ":");
        for (size_t j = 0; j < words.count; j++)
            add_word(&arguments, words.items[j]);
        is_continued = continues;
    }
    if (!arguments.count) fail("%s names no program", path);
    return arguments;
}

struct job read_job(struct words arguments)
{
    struct job job = {.timeout = read_count(read_variable("MPIEXEC_TIMEOUT") ?: "")};
    struct reading reading = {&job};

    if (!arguments.count) show_help();
    if (arguments.count == 2 && is_option(arguments.items[0]) && !strcasecmp(arguments.items[0] + 1, "configfile"))
        arguments = read_config_file(arguments.items[1]);
    reading.rest = arguments.items;
    do
        read_section(&reading);
    while (*reading.rest++);
    return job;
}
