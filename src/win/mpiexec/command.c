/*
 * The command line and the variables with which mpirun starts a job's ranks.
 */

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "core/description.h"
#include "core/platform.h"
#include "core/settings.h"
#include "mpiexec.h"
#include "win/job.h"
#include "win/win32.h"

#define MAX_LENGTH 32768

static void add_words(struct words *words, const char *const *list)
{
    while (list && *list)
        add_word(words, *list++);
}

#define ADD_WORDS(words, ...) add_words(words, (const char *[]){__VA_ARGS__, NULL})

static void set_fields(const char *variable, struct words fields)
{
    char *value;
    size_t size;
    FILE *stream = or_fail(open_memstream(&value, &size));

    for (size_t i = 0; i < fields.count; i++)
    {
        for (const unsigned char *c = (const unsigned char *)fields.items[i]; *c; c++)
            fprintf(stream, isascii(*c) && isalnum(*c) ? "%c" : "%%%02x", *c);
        fputc(',', stream);
    }
    if (fclose(stream) || setenv(variable, value, 1)) or_fail(NULL);
    free(value);
}

/* So that the program's C library splits them as ours did. */
static char *quote_arguments(char **words)
{
    char *line;
    size_t size;
    FILE *stream = or_fail(open_memstream(&line, &size));

    for (; *words; words++)
    {
        const char *quote = **words && !strpbrk(*words, " \t\n\"") ? "" : "\"";

        fprintf(stream, " %s", quote);
        for (const char *c = *words; *c; c++)
        {
            char behind_backslashes = c[strspn(c, "\\")];

            if (*quote && (behind_backslashes == '"' || !behind_backslashes)) fputc('\\', stream);
            fputc(*c, stream);
        }
        fputs(quote, stream);
    }
    return or_fail(fclose(stream) ? NULL : line);
}

/* One that begins with a variable is for the rank's host to expand. */
static const char *full_folder(const char *folder)
{
    static WCHAR full[MAX_LENGTH];

    if (folder[0] == '%') return folder;
    if (GetFullPathNameW(or_fail(to_windows(CP_UTF8, folder)), MAX_LENGTH, full, NULL) - 1 >= MAX_LENGTH)
        fail("'%s' is not the name of a folder", folder);
    return or_fail(from_windows(CP_UTF8, full));
}

/* Those that "wine-cufft config" has stored too, which another host's prefix lacks. */
static void add_settings(struct words *fields)
{
    for (const struct setting *setting = setting_table; setting->name; setting++)
    {
        char *value = platform_setting(setting->name);

        if (value) add_word(fields, formatted("%s=%s", setting->name, value));
        free(value);
    }
}

static void describe_section(const char *variable, const struct section *section, const struct section *defaults)
{
    struct words fields = {0};

    ADD_WORDS(&fields, full_folder(section->folder ?: defaults->folder ?: "."),
              section->search_path ?: defaults->search_path ?: "", section->command.items[0],
              quote_arguments(section->command.items + 1));
    add_settings(&fields);
    add_words(&fields, (const char **)defaults->variables.items);
    add_words(&fields, (const char **)section->variables.items);
    set_fields(variable, fields);
}

static void describe_environment(void)
{
    struct words fields = {0};

    for (const WCHAR *entry = or_fail(GetEnvironmentStringsW()); *entry; entry += lstrlenW(entry) + 1)
        if (*entry != '=') add_word(&fields, or_fail(from_windows(CP_UTF8, entry)));
    set_fields(JOB_ENVIRONMENT_VARIABLE, fields);
}

static void add_section(struct words *command, const struct job *job, size_t index)
{
    static const char *const for_every_host[] = {"WINEDEBUG", "WINEDLLOVERRIDES"};
    const char *variable = formatted(JOB_VARIABLE_PREFIX "%zu", index + 1);
    const char *hosts = place_ranks(job, &job->sections[index]);

    describe_section(variable, &job->sections[index], &job->defaults);
    ADD_WORDS(command, "-n", formatted("%d", job->sections[index].ranks), "-x", variable);
    for (size_t i = 0; i < ARRAY_SIZE(for_every_host); i++)
        if (getenv(for_every_host[i])) ADD_WORDS(command, "-x", for_every_host[i]);
    if (hosts) ADD_WORDS(command, "--host", hosts);

    ADD_WORDS(command, getenv(COMMAND_VARIABLE) ?: "wine-cufft", "rank");
    if (getenv("WINEPREFIX")) add_word(command, formatted("--prefix=%s", getenv("WINEPREFIX")));
    if (job->labels_lines) add_word(command, "--lines");
    add_word(command, variable);
}

struct words mpirun_command(const struct job *job)
{
    const char *loader = getenv("WINELOADER");
    struct words command = {0};

    /* In any other way, mpirun would give the first ranks to its own host. */
    ADD_WORDS(&command, "mpirun", "--map-by", names_hosts(job) ? "seq:oversubscribe" : "slot:oversubscribe",
              "--bind-to", job->binds_ranks ? "core:overload-allowed" : "none");
    if (job->timeout) ADD_WORDS(&command, "--timeout", formatted("%d", job->timeout));
    for (size_t i = 0; i < job->count; i++)
    {
        if (i) add_word(&command, ":");
        add_section(&command, job, i);
    }
    describe_environment();

    /* The ranks of this host start the Wine that we run on, and as a shell would. */
    if (loader) setenv("WINE", loader, 0);
    unsetenv("WINELOADERNOEXEC");
    unsetenv("WINEPRELOADRESERVE");
    return command;
}
