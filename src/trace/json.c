/*
 * Described values as JSON. We only append here: a JSON library would allocate on the program's every call.
 */

#include "json.h"

#include <stdint.h>
#include <string.h>

#include "format.h"

#define ESCAPE "\\u%04x"

static bool needs_escape(unsigned char c, bool is_utf8)
{
    return c < ' ' || (c > '~' && !is_utf8) || c == '"' || c == '\\';
}

static void add_quoted(struct text *text, const char *string, bool is_utf8)
{
    text_add(text, "\"");
    for (const unsigned char *c = (const unsigned char *)string; *c; c++)
    {
        if (needs_escape(*c, is_utf8))
            text_printf(text, ESCAPE, *c);
        else
            text_add(text, (char[]){(char)*c, 0});
    }
    text_add(text, "\"");
}

void json_write_string(FILE *stream, const char *string)
{
    fputc('"', stream);
    for (const unsigned char *c = (const unsigned char *)string; *c; c++)
        fprintf(stream, needs_escape(*c, false) ? ESCAPE : "%c", *c);
    fputc('"', stream);
}

void json_utf8(struct text *text, const char *string)
{
    add_quoted(text, string, true);
}

static void json_program_string(struct text *text, const char *string, size_t size)
{
    char copy[FORMAT_MAX_CHARACTERS + 1];

    if (read_string(copy, string, size))
        add_quoted(text, copy, false);
    else
        json_value(text, &type_pointer, &string);
}

static void json_struct(struct text *text, const struct type *type, const char *value)
{
    struct field_cursor cursor = fields_of(type, this_dll.releases.last);
    const char *separator = "";

    text_add(text, "{");
    while (next_field(&cursor))
    {
        if (strstr(cursor.field->name, "reserved")) continue;
        text_printf(text, "%s\"%s\":", separator, cursor.field->name);
        separator = ",";
        if (cursor.field->length)
            json_array(text, cursor.field->type, value + cursor.offset, cursor.field->length);
        else
            json_value(text, cursor.field->type, value + cursor.offset);
    }
    text_add(text, "}");
}

void json_value(struct text *text, const struct type *type, const void *value)
{
    bool is_number = type->kind == TYPE_SIGNED || type->kind == TYPE_UNSIGNED ||
                     (type->kind == TYPE_ENUM && !constant_name(type, (int)read_integer(type, value)));

    if (type->kind == TYPE_STRUCT)
        json_struct(text, type, value);
    else if (type->kind == TYPE_STRING)
        json_program_string(text, read_pointer(value), SIZE_MAX);
    else if (type->kind == TYPE_POINTER && !read_pointer(value))
        text_add(text, "null");
    else
    {
        /* The rest are names, addresses, and floats, which may be infinite. */
        text_add(text, is_number ? "" : "\"");
        format_value(text, type, value);
        text_add(text, is_number ? "" : "\"");
    }
}

void json_array(struct text *text, const struct type *type, const void *elements, size_t count)
{
    if (type->kind == TYPE_CHARACTER)
    {
        json_program_string(text, elements, count);
        return;
    }
    text_add(text, "[");
    for (size_t i = 0; i < count && i < FORMAT_MAX_ELEMENTS; i++)
    {
        if (i) text_add(text, ",");
        json_value(text, type, (const char *)elements + i * type_size(type, this_dll.releases.last));
    }
    text_add(text, "]");
}
