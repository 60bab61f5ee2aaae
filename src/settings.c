/*
 * The WINECUFFT_ settings.
 */

#include "settings.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "loader.h"
#include "log.h"
#include "platform.h"
#include "timeline.h"

struct settings settings;

/* "set NAME=value && program" in a batch file leaves a space behind the value. */
static char *read_setting(const char *name)
{
    char *value = platform_setting(name);
    size_t length = value ? strlen(value) : 0;

    while (length && isspace((unsigned char)value[length - 1]))
        value[--length] = 0;
    if (length) return value;
    free(value);
    return NULL;
}

static void describe_bad_value(struct text *problem, const char *name, const char *value, const char *advice)
{
    text_printf(problem, "%s is ", name);
    text_add_quoted(problem, value);
    text_printf(problem, ", which %s", advice);
}

/* Returns the index of the word that the setting holds: 0 if it is unset, -1 if it is neither. */
static int read_choice(const char *name, const char *first, const char *second, struct text *problem)
{
    char *value = read_setting(name);
    int choice = !value || !strcasecmp(value, first) ? 0 : !strcasecmp(value, second) ? 1 : -1;

    if (choice < 0)
    {
        describe_bad_value(problem, name, value, "is not accepted; ");
        text_printf(problem, "set it to %s or %s", first, second);
    }
    free(value);
    return choice;
}

/* Replaces %p with the process id and %h with the host's name. */
static char *expand_file_name(const char *pattern)
{
    char host[HOST_NAME_MAX + 1] = "", *name = NULL;
    size_t size;
    FILE *stream = open_memstream(&name, &size);

    if (!stream) return NULL;
    gethostname(host, sizeof(host) - 1);
    for (const char *c = pattern; *c; c++)
    {
        bool is_code = c[0] == '%' && (c[1] == 'p' || c[1] == 'h');

        if (!is_code)
            fputc(*c, stream);
        else if (*++c == 'p')
            fprintf(stream, "%d", getpid());
        else
            fputs(host, stream);
    }
    fclose(stream);
    return name;
}

/* Opens the file that a setting names, for appending. Returns -1 if it is unset or of no use. */
static int open_output(const char *name, struct text *problem)
{
    char *pattern = read_setting(name);
    char *expanded = pattern ? expand_file_name(pattern) : NULL;
    char *path = expanded ? platform_unix_path(expanded) : NULL;
    int fd = path ? open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666) : -1;

    if (pattern && fd < 0)
    {
        const char *cause = strerror(path ? errno : ENOENT);

        describe_bad_value(problem, name, pattern, "cannot be opened");
        text_printf(problem, " (%s); name a file in a folder that you can write to", cause);
    }
    free(path);
    free(expanded);
    free(pattern);
    return fd;
}

static void start_observers(void)
{
    struct text problems[4] = {0};
    int log_fd = open_output("WINECUFFT_LOG", &problems[0]),
        timeline_fd = open_output("WINECUFFT_TIMELINE", &problems[1]);
    int trace = read_choice("WINECUFFT_TRACE", "0", "1", &problems[2]),
        check = read_choice("WINECUFFT_CHECK", "0", "1", &problems[3]);

    /* Whoever set any of them wants to hear from us, whatever WINEDEBUG says. */
    log_start(log_fd, trace == 1,
              log_fd >= 0 || timeline_fd >= 0 || trace || check || problems[0].length || problems[1].length);
    for (size_t i = 0; i < ARRAY_SIZE(problems); i++)
        if (problems[i].length) log_line(LOG_ERR, &problems[i]);
    timeline_start(timeline_fd);
    settings.check = check == 1;
}

static bool read_library_path(struct text *problem)
{
    char *value = read_setting("WINECUFFT_LIBRARY_PATH"), *list = value ? strdup(value) : NULL;
    const char *advice = list ? loader_choose_folders(list) : NULL;

    if (advice) describe_bad_value(problem, "WINECUFFT_LIBRARY_PATH", value, advice);
    free(list);
    free(value);
    return !advice;
}

/* A wrong value leaves the default, which gives right results too. */
static void read_tuning(void)
{
    struct text problems[2] = {0};
    char *cache = read_setting("WINECUFFT_PLAN_CACHE");
    long mebibytes = cache ? parse_cache_size(cache) : 0;

    if (mebibytes < 0) describe_bad_value(&problems[0], "WINECUFFT_PLAN_CACHE", cache, CACHE_SIZE_ADVICE);
    settings.plan_cache_bytes = mebibytes < 0 ? 0 : (size_t)mebibytes << 20;
    settings.has_repeatable_cpu = read_choice("WINECUFFT_CPU_PLANNER", "measure", "estimate", &problems[1]) == 1;
    for (size_t i = 0; i < ARRAY_SIZE(problems); i++)
        if (problems[i].length) log_line(LOG_ERR, &problems[i]);
    free(cache);
}

bool settings_load(struct text *problem)
{
    int backend;

    start_observers();
    read_tuning();
    if ((backend = read_choice("WINECUFFT_BACKEND", "cuda", "cpu", problem)) < 0) return false;
    settings.backend = backend;
    return read_library_path(problem);
}
