/*
 * A line of text that is cut when it grows too long.
 */

#pragma once

#include <stdarg.h>
#include <stddef.h>
#include <string.h>

/* A line of 1,020 bytes in Wine's log kills the program; this leaves room for the prefixes. */
#define TEXT_CAPACITY 880

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

struct text
{
    size_t length;
    char data[TEXT_CAPACITY + 1];
};

static inline void text_clear(struct text *text)
{
    text->length = 0;
    text->data[0] = 0;
}

/* The trace and the timeline use these for every call, where printf would take most of the time. */
void text_add_bytes(struct text *text, const char *bytes, size_t count);
void text_add_signed(struct text *text, long long number);
void text_add_unsigned(struct text *text, unsigned long long number, int min_digits);
void text_add_hex(struct text *text, unsigned long long number, int min_digits);

static inline void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

void text_printf(struct text *text, const char *format, ...) PRINTF_LIKE(2);
void text_vprintf(struct text *text, const char *format, va_list args);

/* If the text is longer than this, ends it there with an ellipsis. */
void text_cut(struct text *text, size_t length);

/* Adds someone else's string: control characters are escaped, and a long one loses its middle. */
void text_add_foreign(struct text *text, const char *string);
void text_add_quoted(struct text *text, const char *string);
/* The same for a path that the line is about, which gets nearly all of it. */
void text_add_path(struct text *text, const char *path);
