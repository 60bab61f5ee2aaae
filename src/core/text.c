/*
 * A line of text that is cut when it grows too long.
 */

#include "text.h"

#include <stdio.h>

#define ELLIPSIS "..."
#define PATH_LIMIT (TEXT_CAPACITY - 160)
#define FOREIGN_LIMIT 200
#define MAX_DIGITS 20

static void end_with_ellipsis(struct text *text, size_t length)
{
    text->length = length;
    memcpy(text->data + length - strlen(ELLIPSIS), ELLIPSIS, sizeof(ELLIPSIS));
}

static void advance(struct text *text, size_t wanted)
{
    if (wanted > TEXT_CAPACITY - text->length)
        end_with_ellipsis(text, TEXT_CAPACITY);
    else
        text->length += wanted;
}

void text_add_bytes(struct text *text, const char *bytes, size_t count)
{
    size_t room = TEXT_CAPACITY - text->length;

    memcpy(text->data + text->length, bytes, count < room ? count : room);
    advance(text, count);
    text->data[text->length] = 0;
}

static inline void add_digits(struct text *text, unsigned long long number, unsigned int base, int min_digits)
{
    char digits[MAX_DIGITS], *end = digits + MAX_DIGITS, *first = end;

    for (; number || end - first < min_digits; number /= base)
        *--first = "0123456789abcdef"[number % base];
    text_add_bytes(text, first, end - first);
}

void text_add_unsigned(struct text *text, unsigned long long number, int min_digits)
{
    add_digits(text, number, 10, min_digits);
}

void text_add_hex(struct text *text, unsigned long long number, int min_digits)
{
    add_digits(text, number, 16, min_digits);
}

void text_add_signed(struct text *text, long long number)
{
    if (number < 0) text_add(text, "-");
    text_add_unsigned(text, number < 0 ? -(unsigned long long)number : (unsigned long long)number, 1);
}

void text_vprintf(struct text *text, const char *format, va_list args)
{
    int wanted = vsnprintf(text->data + text->length, sizeof(text->data) - text->length, format, args);

    if (wanted > 0) advance(text, wanted);
}

void text_printf(struct text *text, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    text_vprintf(text, format, args);
    va_end(args);
}

void text_cut(struct text *text, size_t length)
{
    if (text->length > length) end_with_ellipsis(text, length);
}

static void add_escaped(struct text *text, const char *string, size_t length)
{
    for (const char *c = string; c < string + length; c++)
    {
        if ((unsigned char)*c < ' ' || *c == 0x7f)
            text_printf(text, "\\x%02x", *c);
        else
            text_add_bytes(text, c, 1);
    }
}

static void add_within(struct text *text, const char *string, size_t limit)
{
    size_t length = strlen(string);

    if (length > limit)
    {
        add_escaped(text, string, limit / 2);
        text_add(text, ELLIPSIS);
        string += length - limit / 2;
    }
    add_escaped(text, string, strlen(string));
}

void text_add_foreign(struct text *text, const char *string)
{
    add_within(text, string, FOREIGN_LIMIT);
}

void text_add_path(struct text *text, const char *path)
{
    add_within(text, path, PATH_LIMIT);
}

void text_add_quoted(struct text *text, const char *string)
{
    text_add(text, "\"");
    text_add_foreign(text, string);
    text_add(text, "\"");
}
