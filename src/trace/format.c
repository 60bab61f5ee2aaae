/*
 * Described values as text. The values are the program's: they may be unaligned, and its strings may not end.
 */

#include "format.h"

#include <stdint.h>
#include <string.h>
#include <sys/user.h>

#include "core/platform.h"

#define MAX_FIELDS 8
#define LOWEST_ADDRESS 0x1000

static size_t size_of(const struct type *type)
{
    return type_size(type, this_dll.releases.last);
}

static unsigned long long read_bits(const struct type *type, const void *value)
{
    unsigned long long bits = 0;

    memcpy(&bits, value, type->size);
    return bits;
}

long long read_integer(const struct type *type, const void *value)
{
    unsigned int unused_bits = type->kind == TYPE_SIGNED || type->kind == TYPE_ENUM ? 64 - 8 * type->size : 0;

    return (long long)(read_bits(type, value) << unused_bits) >> unused_bits;
}

bool format_can_read(const struct type *type, const void *elements, size_t count)
{
    /* Some APIs use small numbers as addresses, and an exception for each would be slow. */
    return count && (uintptr_t)elements >= LOWEST_ADDRESS &&
           platform_is_readable(elements, size_of(type) * (count < FORMAT_MAX_ELEMENTS ? count : FORMAT_MAX_ELEMENTS));
}

static void format_hex(struct text *text, unsigned long long number)
{
    if (number) text_add(text, "0x");
    text_add_hex(text, number, 1);
}

static void format_pointer(struct text *text, const void *pointer)
{
    if (pointer)
        format_hex(text, (uintptr_t)pointer);
    else
        text_add(text, "NULL");
}

bool read_string(char copy[FORMAT_MAX_CHARACTERS + 1], const char *string, size_t size)
{
    size_t length;

    for (length = 0; length < size && length < FORMAT_MAX_CHARACTERS; length++)
    {
        bool is_in_new_page = !length || !((uintptr_t)(string + length) % PAGE_SIZE);

        if (!string || (is_in_new_page && !platform_is_readable(string + length, 1))) return false;
        if (!(copy[length] = string[length])) break;
    }
    copy[length] = 0;
    return true;
}

static void format_string(struct text *text, const char *string, size_t size)
{
    char copy[FORMAT_MAX_CHARACTERS + 1];

    if (!read_string(copy, string, size))
    {
        format_pointer(text, string);
        return;
    }
    text_add_quoted(text, copy);
    if (strlen(copy) == FORMAT_MAX_CHARACTERS) text_add(text, "...");
}

static void format_enum(struct text *text, const struct type *type, int value)
{
    const char *name = constant_name(type, value);

    if (name)
        text_add(text, name);
    else
        text_add_signed(text, value);
}

static void format_flags(struct text *text, const struct type *type, unsigned int value)
{
    const char *separator = "";

    if (!value) format_enum(text, type, 0);
    for (unsigned int i = 0; i < type->count; i++)
    {
        unsigned int bits = type->constants[i].value;

        if (!bits || (value & bits) != bits) continue;
        text_printf(text, "%s%s", separator, type->constants[i].name);
        separator = "|";
        value &= ~bits;
    }
    if (value) text_printf(text, "%s%#x", separator, value);
}

static void format_float(struct text *text, const struct type *type, const void *value)
{
    union
    {
        unsigned long long bits;
        float as_float;
        double as_double;
    } number = {read_bits(type, value)};

    text_printf(text, "%g", type->size == sizeof(float) ? number.as_float : number.as_double);
}

static void format_guid(struct text *text, const struct type *type, const void *value)
{
    struct guid guid;

    memcpy(&guid, value, sizeof(guid));
    for (const struct named_guid *known = type->guids; known < type->guids + type->count; known++)
    {
        if (memcmp(&known->value, &guid, sizeof(guid)) != 0) continue;
        text_add(text, known->name);
        return;
    }
    text_printf(text, "%08x-%04x-%04x", guid.first, guid.second, guid.third);
    for (size_t i = 0; i < sizeof(guid.rest); i++)
        text_printf(text, "%s%02x", i == 0 || i == 2 ? "-" : "", guid.rest[i]);
}

static void format_field(struct text *text, const struct field *field, const char *value)
{
    bool is_followed = field->target && format_can_read(field->target, read_pointer(value), 1);

    if (is_followed) text_add(text, "*");
    text_add(text, field->name);
    text_add(text, "=");
    if (is_followed)
        format_value(text, field->target, read_pointer(value));
    else if (field->length)
        format_array(text, field->type, value, field->length);
    else
        format_value(text, field->type, value);
}

static void format_struct(struct text *text, const struct type *type, const char *value)
{
    struct field_cursor cursor = fields_of(type, this_dll.releases.last);

    text_add(text, "{");
    for (unsigned int shown = 0; next_field(&cursor) && !strstr(cursor.field->name, "reserved"); shown++)
    {
        if (shown) text_add(text, ", ");
        if (shown == MAX_FIELDS)
        {
            text_add(text, "...");
            break;
        }
        format_field(text, cursor.field, value + cursor.offset);
    }
    text_add(text, "}");
}

static bool is_zero(const char *bytes, size_t size)
{
    return !bytes[0] && !memcmp(bytes, bytes + 1, size - 1);
}

/* An enum's zero is a choice like any other. */
static void format_sparse_struct(struct text *text, const struct type *type, const char *value)
{
    struct field_cursor cursor = fields_of(type, this_dll.releases.last);
    const char *separator = "";

    text_add(text, "{");
    while (next_field(&cursor))
    {
        if (cursor.field->length) continue;
        if (cursor.field->type->kind != TYPE_ENUM && is_zero(value + cursor.offset, cursor.end - cursor.offset))
            continue;
        text_add(text, separator);
        separator = ", ";
        format_field(text, cursor.field, value + cursor.offset);
    }
    text_add(text, "}");
}

const void *read_pointer(const void *value)
{
    const void *pointer;

    memcpy(&pointer, value, sizeof(pointer));
    return pointer;
}

void format_value(struct text *text, const struct type *type, const void *value)
{
    switch (type->kind)
    {
    case TYPE_SIGNED:
    case TYPE_CHARACTER:
        text_add_signed(text, read_integer(type, value));
        break;
    case TYPE_UNSIGNED:
        text_add_unsigned(text, read_bits(type, value), 1);
        break;
    case TYPE_HEX:
        format_hex(text, read_bits(type, value));
        break;
    case TYPE_FLOAT:
        format_float(text, type, value);
        break;
    case TYPE_POINTER:
        format_pointer(text, read_pointer(value));
        break;
    case TYPE_STRING:
        format_string(text, read_pointer(value), SIZE_MAX);
        break;
    case TYPE_ENUM:
        format_enum(text, type, (int)read_integer(type, value));
        break;
    case TYPE_FLAGS:
        format_flags(text, type, read_bits(type, value));
        break;
    case TYPE_GUID:
        format_guid(text, type, value);
        break;
    case TYPE_STRUCT:
        (type->is_sparse ? format_sparse_struct : format_struct)(text, type, value);
        break;
    }
}

void format_array(struct text *text, const struct type *type, const void *elements, size_t count)
{
    if (type->kind == TYPE_CHARACTER)
    {
        format_string(text, elements, count);
        return;
    }
    text_add(text, "{");
    for (size_t i = 0; i < count && i < FORMAT_MAX_ELEMENTS; i++)
    {
        if (i) text_add(text, ", ");
        format_value(text, type, (const char *)elements + i * size_of(type));
    }
    text_add(text, count > FORMAT_MAX_ELEMENTS ? ", ...}" : "}");
}
