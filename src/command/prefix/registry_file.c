/*
 * The prefix's registry files: lines of [Key\\Path] and "name"=value, with C's escapes. A change touches only its own
 * line.
 */

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <uchar.h>

#include "prefix.h"
#include "user_keys.h"

#define SIGNATURE "WINE REGISTRY Version 2"

static const char escape_letters[] = "abtnvfre", escaped_characters[] = "\a\b\t\n\v\f\r\033";

static const char *registry_path(const char *name)
{
    const char *path = join(prefix.path, name);

    return real_path(path) ?: path;
}

/* Wine writes the file only when its server first leaves the prefix. */
static const char *read_registry(const char *file)
{
    struct contents contents;
    const char *text;

    if (!map_file(file, &contents) && errno != ENOENT) fail_errno("cannot read %s", file);
    text = memcpy(allocate_for_good(contents.size + 1), contents.bytes ?: "", contents.size);
    if (strlen(text) != contents.size ||
        (*text && strstr(text, SIGNATURE "\n") != text && strstr(text, SIGNATURE "\r\n") != text))
        fail("%s is damaged: it is not one of Wine's registry files", file);
    unmap_file(&contents);
    return text;
}

static unsigned long read_digits(const char **cursor, int most, int base)
{
    char digits[5] = "", *end;
    unsigned long number;

    snprintf(digits, most + 1, "%s", *cursor);
    number = strtoul(digits, &end, base);
    *cursor += end - digits;
    return number;
}

static char16_t read_escape(const char **cursor)
{
    const char *letter = strchr(escape_letters, **cursor);

    if (**cursor >= '0' && **cursor <= '7') return read_digits(cursor, 3, 8);
    if (*(*cursor)++ == 'x' && isxdigit((unsigned char)**cursor)) return read_digits(cursor, 4, 16);
    return (unsigned char)(letter ? escaped_characters[letter - escape_letters] : (*cursor)[-1]);
}

/* Reads from the opening mark past the closing one. */
static const char *read_quoted(const char **cursor, char closing)
{
    const char *c = *cursor + 1, *end = strchrnul(c, '\n');
    char *string = allocate_for_good(end - c + MB_LEN_MAX), *out = string;
    mbstate_t state = {0};

    while (c < end && *c != closing)
    {
        size_t length;

        if (*c++ != '\\' || c == end)
            *out++ = c[-1];
        else if ((length = c16rtomb(out, read_escape(&c), &state)) != (size_t)-1)
            out += length;
    }
    *cursor = c + (c < end);
    return string;
}

static const char *quote(const char *string, const char *marks)
{
    char *quoted = allocate_for_good(4 * strlen(string) + 3), *out = quoted;

    *out++ = marks[0];
    for (const unsigned char *c = (const unsigned char *)string; *c; c++)
        out += sprintf(out, *c < ' ' ? "\\%03o" : *c == '\\' || strchr(marks, *c) ? "\\%c" : "%c", *c);
    *out = marks[1];
    return quoted;
}

/* Binary values go on behind a backslash. */
static const char *next_line(const char *line)
{
    const char *end = strchrnul(line, '\n');

    while (*end && end > line && end[-1] == '\\')
        end = strchrnul(end + 1, '\n');
    return *end ? end + 1 : end;
}

/* The line behind the key's heading, or NULL. */
static const char *find_key(const char *text, const char *path)
{
    size_t first_name_length = strcspn(path, "\\");

    /* Decoding each of system.reg's headings would slow every start down. */
    for (const char *line = text, *cursor; *line; line = next_line(line))
        if (*(cursor = line) == '[' && !strncasecmp(line + 1, path, first_name_length) &&
            !strcasecmp(read_quoted(&cursor, ']'), path))
            return next_line(line);
    return NULL;
}

static const char *read_value(const char *cursor)
{
    if (!strncmp(cursor, "=dword:", strlen("=dword:")))
        return formatted("%lu", strtoul(cursor + strlen("=dword:"), NULL, 16));
    cursor += strncmp(cursor, "=str(2):", strlen("=str(2):")) != 0 ? *cursor == '=' : strlen("=str(2):");
    return *cursor == '"' ? read_quoted(&cursor, '"') : NULL;
}

struct key key_read_file(const char *file, const char *path)
{
    const char *line = find_key(read_registry(registry_path(file)), path);
    struct key key = {0};

    for (; line && *line && *line != '['; line = next_line(line))
    {
        const char *cursor = line, *name, *value;

        if (*line != '"') continue;
        name = read_quoted(&cursor, '"');
        if (!(value = read_value(cursor))) continue;
        strings_add(&key.names, name);
        strings_add(&key.values, value);
    }
    return key;
}

/* The value's line, or else the empty place behind the key's last one. */
static const char *find_value(const char *line, const char *name, const char **end)
{
    for (const char *cursor; *line && *line != '[' && *line != '\n'; line = *end)
    {
        *end = next_line(line);
        if (*(cursor = line) == '"' && !strcasecmp(read_quoted(&cursor, '"'), name)) return line;
    }
    return *end = line;
}

void key_write_file(const char *path, const char *name, const char *value)
{
    const char *file = registry_path("user.reg"), *text = read_registry(file);
    const char *key = find_key(text, path), *start, *end, *line = "";

    if (!key && !value) return;
    if (!*text) fail("%s is missing or empty; start a program in this prefix once", file);
    if (!key)
    {
        text = formatted("%s\n%s %ld\n", text, quote(path, "[]"), (long)time(NULL));
        key = text + strlen(text);
    }
    start = find_value(key, name, &end);
    if (value) line = formatted("%s%s=%s\n", start[-1] == '\n' ? "" : "\n", quote(name, "\"\""), quote(value, "\"\""));
    text = formatted("%.*s%s%s", (int)(start - text), text, line, end);
    replace_file(file, (struct contents){text, strlen(text)}, 0600);
}
