/*
 * Reads the settings in the program's process, from its environment and its prefix.
 */

#include "environment.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static char *read_value(const char *name)
{
    char *value = platform_setting(name);

    if (value && *setting_trim(value)) return value;
    free(value);
    return NULL;
}

/* Replaces %p with the process id and %h with the host's name. %%p and %%h stand for those letters themselves. */
static char *expand_file_name(const char *pattern)
{
    char host[HOST_NAME_MAX + 1] = "", *name = NULL;
    size_t size;
    FILE *stream = open_memstream(&name, &size);

    if (!stream) return NULL;
    gethostname(host, sizeof(host) - 1);
    for (const char *c = pattern; *c; c++)
    {
        if (c[0] == '%' && is_file_name_code(c + 1))
            fputc(*++c, stream);
        else if (!is_file_name_code(c))
            fputc(*c, stream);
        else if (*++c == 'p')
            fprintf(stream, "%d", getpid());
        else
            fputs(host, stream);
    }
    fclose(stream);
    return name;
}

char *environment_path(const char *pattern)
{
    char *expanded = expand_file_name(pattern), *path = expanded ? platform_unix_path(expanded) : NULL;

    free(expanded);
    return path;
}

static int open_output(const char *name, const char *pattern, struct text *problem)
{
    char *path = pattern ? environment_path(pattern) : NULL;
    int fd = -1, error = ENOENT;

    if (path && !setting_would_harm(name, pattern, path, problem))
    {
        fd = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
        error = errno;
    }
    free(path);
    if (!pattern || fd >= 0 || problem->length) return fd;
    setting_blame(name, pattern, problem);
    text_printf(problem, "cannot be opened (%s); name a file in a folder that you can write to", strerror(error));
    return -1;
}

int environment_open(const char *name, const char *pattern)
{
    struct text problem = {0};
    int fd = open_output(name, pattern, &problem);

    if (problem.length) log_line(LOG_ERR, &problem);
    return fd;
}

/* Returns whether the user wants to hear from us: of an observer that is asked for, or of a value that is wrong. */
static bool read_all(struct settings *into)
{
    bool wants_errors = false;

    for (const struct setting *setting = setting_table; setting->name; setting++)
    {
        char *value = read_value(setting->name);

        if (!value) continue;
        wants_errors |= !setting_parse(setting, value, into, &(struct text){0});
        wants_errors |= setting->is_observer && (setting->kind != SETTING_SWITCH || strcmp(value, "0") != 0);
        free(value);
    }
    into->check_data |= into->save.has_flagged;
    into->check |= into->check_data;
    return wants_errors;
}

static struct log open_log(const char *channel, struct settings *into, struct text *problem)
{
    bool wants_errors = read_all(into);

    return log_make(channel, open_output(SETTING_PREFIX "LOG", into->log, problem), into->trace, wants_errors);
}

/* The settings choose the log, so what is wrong with them can be said only in a second pass. */
static void report_wrong_values(struct text *problem)
{
    struct settings unused = {0};

    for (const struct setting *setting = setting_table; setting->name; setting++)
    {
        char *value = read_value(setting->name);
        struct text line = {0};

        if (value && !setting_parse(setting, value, &unused, &line))
        {
            if (!setting->is_vital)
                log_line(LOG_ERR, &line);
            else if (!problem->length)
                *problem = line;
        }
        free(value);
    }
    settings_free(&unused);
}

bool environment_load(const char *channel, struct text *problem)
{
    struct text log_problem = {0};

    log_start(open_log(channel, &settings, &log_problem));
    if (log_problem.length) log_line(LOG_ERR, &log_problem);
    report_wrong_values(problem);
    return !problem->length;
}

bool environment_turns_redirection_off(void)
{
    struct settings now = {0};
    bool is_off;

    read_all(&now);
    is_off = now.is_redirection_off;
    settings_free(&now);
    return is_off;
}

void environment_log(const char *channel, enum log_class log_class, const struct text *line)
{
    struct settings now = {0};
    struct log log = open_log(channel, &now, &(struct text){0});

    log_write(&log, log_class, line);
    if (log.fd >= 0) close(log.fd);
    settings_free(&now);
}
