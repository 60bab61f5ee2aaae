/*
 * What install did to a prefix.
 */

#include "record.h"

#include <cjson/cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "command/base/files.h"
#include "command/base/typed_text.h"
#include "command/catalog/own_files.h"
#include "command/prefix/prefix.h"

#define RECORD_FORMAT 1

struct record record;

static const char *record_path(void)
{
    return join(prefix.path, "wine-cufft.json");
}

/* Paths inside the prefix are relative to it, so that it can be moved and copied. */
static const char *stored_path(const char *path)
{
    size_t length = strlen(prefix.path);

    if (strncmp(path, prefix.path, length) != 0) return path;
    return !path[length] ? "." : path[length] == '/' ? path + length + 1 : path;
}

static _Noreturn void fail_damaged(void)
{
    fail("%s is damaged; move it away. Then 'wine-cufft uninstall --app DIR' still restores a program's folder, and "
         "'wine-cufft install' starts a new record",
         record_path());
}

static const char *string_of(const cJSON *value)
{
    const cJSON *byte;
    char *bytes, *out;

    if (cJSON_IsString(value)) return formatted("%s", value->valuestring);
    if (!cJSON_IsArray(value) || !value->child) fail_damaged();
    out = bytes = allocate_for_good(cJSON_GetArraySize(value) + 1);
    cJSON_ArrayForEach(byte, value) if (!(*out++ = (char)byte->valueint)) fail_damaged();
    return bytes;
}

/* JSON's strings hold only text, and a file's name may be any bytes. */
static cJSON *json_of(const char *string)
{
    cJSON *bytes;

    if (is_utf8(string)) return cJSON_CreateString(string);
    for (bytes = cJSON_CreateArray(); *string; string++)
        cJSON_AddItemToArray(bytes, cJSON_CreateNumber((unsigned char)*string));
    return bytes;
}

static const char *path_of(const cJSON *value)
{
    const char *path = string_of(value);

    return path[0] == '/' ? path : !strcmp(path, ".") ? prefix.path : join(prefix.path, path);
}

static void load_file(const cJSON *entry)
{
    const cJSON *app = cJSON_GetObjectItem(entry, "app"), *digest;
    struct recorded_file *file = record_add(path_of(cJSON_GetObjectItem(entry, "path")), app ? path_of(app) : NULL);

    if (file->app) strings_add_once(&record.apps, file->app);
    cJSON_ArrayForEach(digest, cJSON_GetObjectItem(entry, "digests")) strings_add(&file->digests, string_of(digest));
}

void record_load(void)
{
    static cJSON *root;
    const cJSON *format, *entry;
    struct contents contents;

    if (!exists(record_path())) return;
    if (!map_file(record_path(), &contents)) fail_errno("cannot read %s", record_path());
    root = cJSON_ParseWithLength(contents.bytes, contents.size);
    unmap_file(&contents);
    if (!cJSON_IsNumber(format = cJSON_GetObjectItem(root, "format"))) fail_damaged();
    if (format->valuedouble != RECORD_FORMAT)
        fail("%s has format %g, and this release knows format %d; use the wine-cufft that wrote it, or a later one",
             record_path(), format->valuedouble, RECORD_FORMAT);
    if (!cJSON_IsArray(cJSON_GetObjectItem(root, "files"))) fail_damaged();

    record.version = string_of(cJSON_GetObjectItem(root, "version"));
    record.is_finished = cJSON_IsTrue(cJSON_GetObjectItem(root, "finished"));
    cJSON_ArrayForEach(entry, cJSON_GetObjectItem(root, "files")) load_file(entry);
    cJSON_ArrayForEach(entry, cJSON_GetObjectItem(root, "apps")) strings_add_once(&record.apps, path_of(entry));
    record.is_for_prefix = cJSON_IsTrue(cJSON_GetObjectItem(root, "for_prefix")) || !record.apps.count;
    cJSON_ArrayForEach(entry, cJSON_GetObjectItem(root, "overrides"))
    {
        strings_add(&record.override_names, string_of(cJSON_GetObjectItem(entry, "name")));
        strings_add(&record.override_values, string_of(cJSON_GetObjectItem(entry, "was")));
    }
}

static cJSON *add_object(cJSON *array)
{
    cJSON *object = cJSON_CreateObject();

    cJSON_AddItemToArray(array, object);
    return object;
}

void record_save(void)
{
    cJSON *root = cJSON_CreateObject(), *list;
    char *printed, *text;

    cJSON_AddNumberToObject(root, "format", RECORD_FORMAT);
    cJSON_AddStringToObject(root, "version", record.version);
    cJSON_AddBoolToObject(root, "finished", record.is_finished);
    cJSON_AddBoolToObject(root, "for_prefix", record.is_for_prefix);
    list = cJSON_AddArrayToObject(root, "apps");
    for (size_t i = 0; i < record.apps.count; i++)
        cJSON_AddItemToArray(list, json_of(stored_path(record.apps.items[i])));
    list = cJSON_AddArrayToObject(root, "files");
    for (const struct recorded_file *file = record.files; file; file = file->next)
    {
        cJSON *entry = add_object(list);

        cJSON_AddItemToObject(entry, "path", json_of(stored_path(file->path)));
        if (file->app) cJSON_AddItemToObject(entry, "app", json_of(stored_path(file->app)));
        cJSON_AddItemToObject(entry, "digests", cJSON_CreateStringArray(file->digests.items, (int)file->digests.count));
    }
    list = cJSON_AddArrayToObject(root, "overrides");
    for (size_t i = 0; i < record.override_names.count; i++)
    {
        cJSON *entry = add_object(list);

        cJSON_AddItemToObject(entry, "name", json_of(record.override_names.items[i]));
        cJSON_AddItemToObject(entry, "was", json_of(record.override_values.items[i]));
    }
    if (!(printed = cJSON_Print(root))) fail("out of memory");
    text = formatted("%s\n", printed);
    free(printed);
    cJSON_Delete(root);
    replace_file(record_path(), (struct contents){text, strlen(text)}, 0666);
}

void record_remove(void)
{
    remove_file(formatted("%s" DRAFT_SUFFIX, record_path()));
    remove_file(record_path());
}

struct recorded_file *record_find(const char *path)
{
    struct recorded_file *file = record.files;

    while (file && strcmp(file->path, path) != 0)
        file = file->next;
    return file;
}

struct recorded_file *record_add(const char *path, const char *app)
{
    struct recorded_file **link = &record.files;

    while (*link)
        link = &(*link)->next;
    *link = allocate_for_good(sizeof(**link));
    **link = (struct recorded_file){.path = path, .app = app};
    return *link;
}

bool is_dll_in_system32(const struct recorded_file *file)
{
    return !file->app && dll_named(basename(file->path)) && is_inside(file->path, prefix.system32);
}

bool is_as_recorded(const struct recorded_file *file)
{
    return strings_hold(&file->digests, digest_of(file->path));
}

bool is_dropped(const struct recorded_file *file)
{
    return file->app && !exists(file->path) && (record.is_finished || !file->digests.count);
}

optional_set record_optionals(void)
{
    optional_set installed = 0;

    for (const struct recorded_file *file = record.files; file; file = file->next)
        if (dll_named(basename(file->path))) installed |= optional_set_of(dll_named(basename(file->path))->api);
    return installed;
}
