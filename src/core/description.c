/*
 * The scalar types, and the layout of described structs.
 */

#include "description.h"

#include <string.h>

#define SCALAR_TYPES(name, type_kind)                                                                                  \
    const struct type name##8 = {.kind = (type_kind), .size = 1}, name##16 = {.kind = (type_kind), .size = 2},         \
                      name##32 = {.kind = (type_kind), .size = 4}, name##64 = {.kind = (type_kind), .size = 8}

SCALAR_TYPES(type_signed, TYPE_SIGNED);
SCALAR_TYPES(type_unsigned, TYPE_UNSIGNED);
SCALAR_TYPES(type_hex, TYPE_HEX);
const struct type type_float32 = {.kind = TYPE_FLOAT, .size = sizeof(float)};
const struct type type_float64 = {.kind = TYPE_FLOAT, .size = sizeof(double)};
const struct type type_pointer = {.kind = TYPE_POINTER, .size = sizeof(void *)};
const struct type type_string = {.kind = TYPE_STRING, .size = sizeof(char *)};
const struct type type_character = {.kind = TYPE_CHARACTER, .size = 1};

const char *constant_name(const struct type *type, int value)
{
    for (unsigned int i = 0; i < type->count; i++)
        if (type->constants[i].value == value) return type->constants[i].name;
    return NULL;
}

static size_t align_up(size_t offset, size_t alignment)
{
    return (offset + alignment - 1) & ~(alignment - 1);
}

static size_t type_alignment(const struct type *type, int release)
{
    size_t alignment = 1;

    if (type->kind == TYPE_GUID) return _Alignof(struct guid);
    if (type->kind != TYPE_STRUCT) return type->size;
    for (const struct field *field = type->fields; field < type->fields + type->count; field++)
    {
        size_t needed = releases_include(field->releases, release) ? type_alignment(field->type, release) : 1;

        if (needed > alignment) alignment = needed;
    }
    return alignment;
}

struct field_cursor fields_of(const struct type *type, int release)
{
    return (struct field_cursor){.type = type, .release = release};
}

bool next_field(struct field_cursor *cursor)
{
    const struct field *field = cursor->field ? cursor->field + 1 : cursor->type->fields;
    const struct field *end = cursor->type->fields + cursor->type->count;

    while (field < end && !releases_include(field->releases, cursor->release))
        field++;
    if (field == end) return false;

    cursor->field = field;
    cursor->offset = cursor->type->is_union ? 0 : align_up(cursor->end, type_alignment(field->type, cursor->release));
    cursor->end = cursor->offset + type_size(field->type, cursor->release) * (field->length ? field->length : 1);
    return true;
}

size_t type_size(const struct type *type, int release)
{
    struct field_cursor cursor = fields_of(type, release);
    size_t end = 0;

    if (type->kind != TYPE_STRUCT) return type->size;
    while (next_field(&cursor))
        if (cursor.end > end) end = cursor.end;
    return align_up(end, type_alignment(type, release));
}

ptrdiff_t field_offset(const struct type *type, int release, const char *name)
{
    struct field_cursor cursor = fields_of(type, release);

    while (next_field(&cursor))
        if (!strcmp(cursor.field->name, name)) return (ptrdiff_t)cursor.offset;
    return -1;
}

void convert_struct(const struct type *type, void *to, int to_release, const void *from, int from_release)
{
    struct field_cursor target = fields_of(type, to_release), source = fields_of(type, from_release);

    memset(to, 0, type_size(type, to_release));
    while (next_field(&target))
    {
        if (!releases_include(target.field->releases, from_release)) continue;
        while (source.field != target.field)
            next_field(&source);
        memcpy((char *)to + target.offset, (const char *)from + source.offset, target.end - target.offset);
    }
}
