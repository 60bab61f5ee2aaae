/*
 * Lists of words, and reading them from files.
 */

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "mpiexec.h"
#include "win/win32.h"

#define MAX_FILE_SIZE (16 << 20)
#define UTF8_MARK "\xef\xbb\xbf"
#define UTF16_MARK "\xff\xfe"

void *or_fail(void *allocated)
{
    if (!allocated) fail("there is not enough memory");
    return allocated;
}

char *formatted(const char *format, ...)
{
    va_list arguments;
    char *text;

    va_start(arguments, format);
    if (vasprintf(&text, format, arguments) < 0) text = NULL;
    va_end(arguments);
    return or_fail(text);
}

void add_word(struct words *words, const char *word)
{
    words->items = or_fail(reallocarray(words->items, words->count + 2, sizeof(char *)));
    words->items[words->count++] = (char *)word;
    words->items[words->count] = NULL;
}

int read_count(const char *word)
{
    char *end;
    long long count = strtoll(word, &end, 10);

    return isdigit((unsigned char)*word) && !*end && count <= INT_MAX ? (int)count : 0;
}

struct words split_line(const char *line)
{
    struct words words = {0};

    while (*(line += strspn(line, " \t")) && *line != '#')
    {
        char *end = or_fail(calloc(strlen(line) + 1, 1));

        add_word(&words, end);
        for (bool is_quoted = false; *line && (is_quoted || !isblank((unsigned char)*line)); line++)
        {
            is_quoted ^= *line == '"';
            if (*line != '"') *end++ = *line;
        }
    }
    return words;
}

/* As Windows' own programs have it: a mark tells the encoding, and without one it is the code page. */
static char *read_text(const char *path)
{
    HANDLE file = CreateFileW(or_fail(to_windows(CP_UTF8, path)), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE,
                              NULL, OPEN_EXISTING, 0, NULL);
    char *bytes = or_fail(calloc(MAX_FILE_SIZE + 2 * sizeof(WCHAR), 1));
    DWORD size;

    if (file == INVALID_HANDLE_VALUE || !ReadFile(file, bytes, MAX_FILE_SIZE, &size, NULL))
        fail("cannot read %s (error %u)", path, (unsigned int)GetLastError());
    CloseHandle(file);
    if (size < MAX_FILE_SIZE && !strncmp(bytes, UTF16_MARK, 2))
        return or_fail(from_windows(CP_UTF8, (WCHAR *)bytes + 1));
    if (size == MAX_FILE_SIZE || strlen(bytes) < size) fail("%s is not a short text; save it as UTF-8", path);
    return strncmp(bytes, UTF8_MARK, 3) ? or_fail(from_windows(CP_UTF8, or_fail(to_windows(CP_ACP, bytes))))
                                        : bytes + 3;
}

struct words read_lines(const char *path)
{
    struct words lines = {0};

    for (char *line = read_text(path); *line;)
    {
        char *end = line + strcspn(line, "\r\n"), *next = end + (strncmp(end, "\r\n", 2) ? *end != 0 : 2);

        *end = 0;
        add_word(&lines, line);
        line = next;
    }
    return lines;
}
