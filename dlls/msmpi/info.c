/*
 * Info objects. Microsoft's keys and values may be empty or longer than Open MPI's, so we keep the entries ourselves.
 * Open MPI's object gets those that fit, which are all the hints that it could know.
 */

#include <argz.h>
#include <stdio.h>
#include <stdlib.h>

#include "native.h"

struct entries
{
    struct object object;
    char *texts; /* each key, and then its value */
    size_t size;
};

/* By their handles. A program may not change an object while another thread uses it. */
static struct handle_table infos = HANDLE_TABLE_INITIALIZER;

static void free_texts(struct object *entries)
{
    free(((struct entries *)entries)->texts);
}

static char *next_text(const struct entries *entries, const char *text)
{
    return argz_next(entries->texts, entries->size, text);
}

static char *find_key(const struct entries *entries, const char *wanted)
{
    char *key = next_text(entries, NULL);

    while (key && strcmp(key, wanted) != 0)
        key = next_text(entries, next_text(entries, key));
    return key;
}

static bool put_entry(struct entries *entries, const char *key, const char *value)
{
    char *known = find_key(entries, key);
    size_t place = known ? (size_t)(next_text(entries, known) - entries->texts) : entries->size;

    if (known)
    {
        if (argz_insert(&entries->texts, &entries->size, entries->texts + place, value)) return false;
        argz_delete(&entries->texts, &entries->size, next_text(entries, entries->texts + place));
        return true;
    }
    if (!argz_add(&entries->texts, &entries->size, key) && !argz_add(&entries->texts, &entries->size, value))
        return true;
    entries->size = place;
    return false;
}

/* Those of an object that Open MPI has made. */
static bool read_entries(struct entries *entries, MPI_Info info)
{
    char key[MPI_MAX_INFO_KEY + 1], value[MPI_MAX_INFO_VAL + 1];
    int count, is_found;

    if (native.call_MPI_Info_get_nkeys(info, &count)) return false;
    for (int i = 0; i < count; i++)
        if (native.call_MPI_Info_get_nthkey(info, i, key) ||
            native.call_MPI_Info_get(info, key, MPI_MAX_INFO_VAL, value, &is_found) || !put_entry(entries, key, value))
            return false;
    return true;
}

/* They last as long as the handle. */
static WIN_MPI_Result find_entries(const char *function, WIN_MPI_Info info, struct entries **found)
{
    struct entries *entries;

    *found = NULL;
    if (!is_running) return refuse_idle(function);
    if (info == WIN_MPI_INFO_NULL || !is_info(info)) return raise_error(MPI_ERR_INFO);
    if (!(*found = table_get(&infos, info)) && (entries = object_new(sizeof(*entries), info, free_texts)))
    {
        if (read_entries(entries, info_in(info)))
            table_add(&infos, entries);
        else
            object_release(entries);
        *found = table_get(&infos, info);
    }
    object_release(*found);
    return *found ? WIN_MPI_SUCCESS : raise_error(MPI_ERR_NO_MEM);
}

static WIN_MPI_Result find_entries_for_key(const char *function, WIN_MPI_Info info, const char *key,
                                           struct entries **found)
{
    int result = find_entries(function, info, found);

    if (!*found || (key && *key && strlen(key) <= WIN_MPI_MAX_INFO_KEY)) return result;
    *found = NULL;
    return raise_error(MPI_ERR_INFO_KEY);
}

/* With no value, it removes the hint. */
static WIN_MPI_Result tell_open_mpi(WIN_MPI_Info info, const char *key, const char *value)
{
    int is_there = false, result;

    if (strlen(key) >= MPI_MAX_INFO_KEY) return WIN_MPI_SUCCESS;
    if (value && *value && strlen(value) < MPI_MAX_INFO_VAL)
        return result_out(native.call_MPI_Info_set(info_in(info), key, value));
    result = native.call_MPI_Info_get(info_in(info), key, MPI_MAX_INFO_VAL, (char[MPI_MAX_INFO_VAL + 1]){0}, &is_there);
    return result_out(is_there ? native.call_MPI_Info_delete(info_in(info), key) : result);
}

WIN_MPI_Result wrap_MPI_Info_set(WIN_MPI_Info info, const char *key, const char *value)
{
    struct entries *entries;
    int result = find_entries_for_key("MPI_Info_set", info, key, &entries);

    if (!entries) return result;
    if (!value || strlen(value) > WIN_MPI_MAX_INFO_VAL) return raise_error(MPI_ERR_INFO_VALUE);
    return put_entry(entries, key, value) ? tell_open_mpi(info, key, value) : raise_error(MPI_ERR_NO_MEM);
}

WIN_MPI_Result wrap_MPI_Info_delete(WIN_MPI_Info info, const char *key)
{
    struct entries *entries;
    int result = find_entries_for_key("MPI_Info_delete", info, key, &entries);
    char *known;

    if (!entries) return result;
    if (!(known = find_key(entries, key))) return raise_error(MPI_ERR_INFO_NOKEY);
    argz_delete(&entries->texts, &entries->size, next_text(entries, known));
    argz_delete(&entries->texts, &entries->size, known);
    return tell_open_mpi(info, key, NULL);
}

WIN_MPI_Result wrap_MPI_Info_get(WIN_MPI_Info info, const char *key, int valuelen, char *value, int *flag)
{
    struct entries *entries;
    int result = find_entries_for_key("MPI_Info_get", info, key, &entries);
    const char *known;

    if (!entries) return result;
    if (!value) return raise_error(MPI_ERR_INFO_VALUE);
    if (valuelen < 0 || !flag) return raise_error(MPI_ERR_ARG);
    if ((known = find_key(entries, key))) snprintf(value, (size_t)valuelen + 1, "%s", next_text(entries, known));
    *flag = known != NULL;
    return WIN_MPI_SUCCESS;
}

WIN_MPI_Result wrap_MPI_Info_get_valuelen(WIN_MPI_Info info, const char *key, int *valuelen, int *flag)
{
    struct entries *entries;
    int result = find_entries_for_key("MPI_Info_get_valuelen", info, key, &entries);
    const char *known;

    if (!entries) return result;
    if (!valuelen || !flag) return raise_error(MPI_ERR_ARG);
    if ((known = find_key(entries, key))) *valuelen = (int)strlen(next_text(entries, known));
    *flag = known != NULL;
    return WIN_MPI_SUCCESS;
}

WIN_MPI_Result wrap_MPI_Info_get_nkeys(WIN_MPI_Info info, int *nkeys)
{
    struct entries *entries;
    int result = find_entries("MPI_Info_get_nkeys", info, &entries);

    if (!entries) return result;
    if (!nkeys) return raise_error(MPI_ERR_ARG);
    *nkeys = (int)argz_count(entries->texts, entries->size) / 2;
    return WIN_MPI_SUCCESS;
}

WIN_MPI_Result wrap_MPI_Info_get_nthkey(WIN_MPI_Info info, int n, char *key)
{
    struct entries *entries;
    int result = find_entries("MPI_Info_get_nthkey", info, &entries);
    const char *known;

    if (!entries) return result;
    for (known = next_text(entries, NULL); known && n > 0; n--)
        known = next_text(entries, next_text(entries, known));
    return known && !n ? store_text(key, WIN_MPI_MAX_INFO_KEY, &(int){0}, known) : raise_error(MPI_ERR_ARG);
}

WIN_MPI_Result wrap_MPI_Info_dup(WIN_MPI_Info info, WIN_MPI_Info *newinfo)
{
    struct entries *entries;
    int result = find_entries("MPI_Info_dup", info, &entries);
    MPI_Info created;
    WIN_MPI_Info copy;

    if (!entries) return result;
    if (!newinfo) return raise_error(MPI_ERR_ARG);
    if ((result = native.call_MPI_Info_create(&created))) return result_out(result);
    copy = info_out(created);
    for (char *key = next_text(entries, NULL); key && !result; key = next_text(entries, next_text(entries, key)))
        result = wrap_MPI_Info_set(copy, key, next_text(entries, key));
    if (result) wrap_MPI_Info_free(&copy);
    *newinfo = copy;
    return result;
}

WIN_MPI_Result wrap_MPI_Info_free(WIN_MPI_Info *info)
{
    MPI_Info freed;
    int result;

    if (!is_running) return refuse_idle("MPI_Info_free");
    if (!info) return raise_error(MPI_ERR_ARG);
    object_release(table_take(&infos, *info));
    freed = info_in(*info);
    if (!(result = native.call_MPI_Info_free(&freed))) *info = WIN_MPI_INFO_NULL;
    return result_out(result);
}
