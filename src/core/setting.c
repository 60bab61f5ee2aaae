/*
 * Reads one setting, at any time: this needs no DLL to be set up.
 */

#include "setting.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "describe.h"
#include "platform.h"

/* "set NAME=value && program" in a batch file leaves a space behind the value. */
char *setting_read(const char *name)
{
    char *value = platform_setting(name);
    size_t length = value ? strlen(value) : 0;

    while (length && isspace((unsigned char)value[length - 1]))
        value[--length] = 0;
    if (length) return value;
    free(value);
    return NULL;
}

void setting_describe(struct text *problem, const char *name, const char *value, const char *advice)
{
    text_printf(problem, "%s is ", name);
    text_add_quoted(problem, value);
    text_printf(problem, ", which %s", advice);
}

int setting_choice(const char *name, const char *first, const char *second, struct text *problem)
{
    char *value = setting_read(name);
    int choice = !value || !strcasecmp(value, first) ? 0 : !strcasecmp(value, second) ? 1 : -1;

    if (choice < 0)
    {
        setting_describe(problem, name, value, "is not accepted; ");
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

int setting_open_output(const char *name, struct text *problem)
{
    char *pattern = setting_read(name);
    char *expanded = pattern ? expand_file_name(pattern) : NULL;
    char *path = expanded ? platform_unix_path(expanded) : NULL;
    int fd = path ? open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666) : -1;

    if (pattern && fd < 0)
    {
        const char *cause = strerror(path ? errno : ENOENT);

        setting_describe(problem, name, pattern, "cannot be opened");
        text_printf(problem, " (%s); name a file in a folder that you can write to", cause);
    }
    free(path);
    free(expanded);
    free(pattern);
    return fd;
}

bool setting_asks_for_errors(void)
{
    static const char *const names[] = {"WINECUFFT_LOG", "WINECUFFT_TIMELINE", "WINECUFFT_TRACE", "WINECUFFT_CHECK"};
    bool asks = false;

    for (size_t i = 0; i < ARRAY_SIZE(names) && !asks; i++)
    {
        char *value = setting_read(names[i]);

        asks = value && strcmp(value, "0") != 0;
        free(value);
    }
    return asks;
}
