/*
 * Reads a timeline as a stream of calls. It keeps only the calls that have begun and not ended.
 */

#include "reader.h"

#include <ctype.h>
#include <err.h>
#include <math.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command/base/memory.h"
#include "command/catalog/catalog.h"
#include "trace/timeline_format.h"

/* Far more than a DLL writes. */
#define MAX_LINE 32768 /* room for the longest path, with each byte escaped */
#define MAX_DEPTH 32
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct thread
{
    struct origin origin;
    int tid, depth;
    cJSON *begun[MAX_DEPTH]; /* a callback may make calls inside a call */
};

struct file
{
    struct reader *reader;
    const char *path;
    void *origins, *threads;
    int last_pid;
    bool ends_torn;
};

const cJSON *member(const cJSON *object, const char *name)
{
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, name) : NULL;
}

bool read_number(const cJSON *value, const struct type *type, long long *number)
{
    if (cJSON_IsNumber(value) && fabs(value->valuedouble) < 0x1p63)
    {
        *number = (long long)value->valuedouble;
        return true;
    }
    for (unsigned int i = 0; cJSON_IsString(value) && type && type->constants && i < type->count; i++)
    {
        *number = type->constants[i].value;
        if (!strcmp(type->constants[i].name, value->valuestring)) return true;
    }
    return false;
}

static int read_int(const cJSON *object, const char *name)
{
    long long number;

    return read_number(member(object, name), NULL, &number) ? (int)number : 0;
}

static double read_time(const cJSON *object, const char *name)
{
    double time = cJSON_GetNumberValue(member(object, name));

    return time > 0 && time < 1e18 ? time : 0;
}

unsigned long long read_address(const cJSON *value)
{
    return cJSON_IsString(value) ? strtoull(value->valuestring, NULL, 16) : 0;
}

void copy_name(char name[NAME_SIZE], const cJSON *value)
{
    snprintf(name, NAME_SIZE, "%s", cJSON_IsString(value) ? value->valuestring : "");
    for (char *c = name; *c; c++)
        if (!isalnum((unsigned char)*c) && *c != '_' && *c != '.' && *c != '-') *c = '?';
}

char *make_printable(char *text)
{
    for (char *c = text; *c; c++)
        if ((unsigned char)*c < ' ' || *c == 0x7f) *c = '?';
    return text;
}

bool event_has_failed(const struct event *event, char result[NAME_SIZE])
{
    const cJSON *value = member(event->outputs, "return");

    if (!cJSON_IsTrue(member(event->outputs, "failed"))) return false;
    copy_name(result, value);
    if (cJSON_IsNumber(value)) snprintf(result, NAME_SIZE, "%d", value->valueint);
    return true;
}

static enum reading read_argument(const void *context, const struct param *param, long long *values)
{
    const cJSON *value = member(((const struct event *)context)->inputs, param->name);
    int count = 0;

    if (!param->length_param || !cJSON_IsArray(value))
        return read_number(value, param->type, values) ? READING_DONE : READING_NULL;
    for (value = value->child; value && count < MAX_RANK; value = value->next)
        if (!read_number(value, param->type, &values[count++])) return READING_FAILED;
    return count ? READING_DONE : READING_NULL;
}

struct shape event_shape(const struct event *event)
{
    return shape_of_arguments(event->cufft_function, read_argument, event);
}

unsigned long long event_data(const struct event *event, int side)
{
    return read_address(member(event->inputs, event->cufft_function->params[1 + side].name));
}

struct known_function
{
    const char *name;
    unsigned int does;
    const struct function *cufft_function;
};

static int compare_functions(const void *a, const void *b)
{
    return strcmp(((const struct known_function *)a)->name, ((const struct known_function *)b)->name);
}

static void describe_event(struct event *event)
{
    static void *known;
    struct known_function **found;

    if (!known)
    {
        for (const struct function *own = this_api.functions; own < this_api.functions + this_api.function_count; own++)
            find_or_add(&known, &(struct known_function){own->name, own->does, own}, sizeof(**found),
                        compare_functions);
        for (const struct catalog_api *api = catalog_apis; api->name; api++)
            for (const struct catalog_export *other = api->exports; other < api->exports + api->export_count; other++)
                find_or_add(&known, &(struct known_function){other->name, other->does}, sizeof(**found),
                            compare_functions);
    }
    found = tfind(&(struct known_function){event->name}, &known, compare_functions);
    event->does = found ? (*found)->does : 0;
    event->cufft_function = found ? (*found)->cufft_function : NULL;
}

bool event_plan(const struct event *event, int *plan)
{
    long long number;

    if (!read_number(member(event->inputs, "plan"), NULL, &number) &&
        !read_number(member(event->outputs, "*plan"), NULL, &number))
        return false;
    *plan = (int)number;
    return true;
}

static int compare_origins(const void *first, const void *second)
{
    const struct origin *a = first, *b = second;

    return a->pid != b->pid ? (a->pid > b->pid) - (a->pid < b->pid) : strcmp(a->dll, b->dll);
}

static int compare_threads(const void *first, const void *second)
{
    const struct thread *a = first, *b = second;

    if (a->origin.run != b->origin.run) return a->origin.run < b->origin.run ? -1 : 1;
    return (a->tid > b->tid) - (a->tid < b->tid);
}

static void deliver(const struct file *file, struct event event, const cJSON *line)
{
    char name[NAME_SIZE];

    copy_name(name, member(line, "name"));
    event.name = name;
    event.full_name = cJSON_GetStringValue(member(line, "name")) ?: "";
    event.inputs = member(line, "args");
    event.saved = member(line, TIMELINE_SAVED);
    event.timeline = file->path;
    event.end = read_time(line, "ts") + event.microseconds;
    describe_event(&event);
    file->reader->handle(&event);
}

/* A crash cannot tear a line, since each is one write. A full disk does, and nothing follows it then. */
static bool is_cut(const struct file *file, const struct origin *origin)
{
    return origin->is_cut || (file->ends_torn && origin->pid == file->last_pid);
}

static void give_up_on_inner_calls(const struct file *file, struct thread *thread, int depth, bool are_unfinished)
{
    while (thread->depth > depth)
    {
        cJSON *begun = thread->begun[--thread->depth];

        if (are_unfinished) deliver(file, (struct event){EVENT_UNFINISHED_CALL, &thread->origin}, begun);
        cJSON_Delete(begun);
    }
}

static void begin_call(struct file *file, struct thread *key, cJSON *line)
{
    struct thread *thread = find_or_add(&file->threads, key, sizeof(*key), compare_threads);

    /* Nothing nests so deep: the program has been leaving calls by exceptions. */
    if (thread->depth == MAX_DEPTH) give_up_on_inner_calls(file, thread, 0, true);
    thread->begun[thread->depth++] = line;
}

static void end_call(struct file *file, struct thread *thread, const cJSON *line)
{
    int depth = thread->depth - 1;
    double elapsed;

    while (depth >= 0 && !cJSON_Compare(member(line, "name"), member(thread->begun[depth], "name"), true))
        depth--;
    if (depth < 0) return;
    give_up_on_inner_calls(file, thread, depth + 1, true);
    elapsed = read_time(line, "ts") - read_time(thread->begun[depth], "ts");
    deliver(
        file,
        (struct event){EVENT_CALL, &thread->origin, .microseconds = fmax(elapsed, 0), .outputs = member(line, "args")},
        thread->begun[depth]);
    give_up_on_inner_calls(file, thread, depth, false);
    if (depth) return;
    tdelete(thread, &file->threads, compare_threads);
    free(thread);
}

/* Returns whether it has kept the line. */
static bool take_event(struct file *file, struct origin *origin, cJSON *line, char phase, const char *name)
{
    struct thread key = {*origin, read_int(line, "tid")}, **thread = tfind(&key, &file->threads, compare_threads);
    const cJSON *args = member(line, "args");

    file->reader->events++;
    if (phase == 'i' && !strcmp(name, TIMELINE_SETUP))
    {
        origin->has_checker = read_int(args, "check");
        origin->has_data_check = read_int(args, "check_data");
    }
    if (phase == 'B')
        begin_call(file, &key, line);
    else if (phase == 'E' && thread)
        end_call(file, *thread, line);
    else if (phase == 'X')
        deliver(file,
                (struct event){member(args, "gpu") ? EVENT_GPU : EVENT_CALL, origin,
                               .microseconds = read_time(line, "dur"), .outputs = args},
                line);
    else if (phase == 'i' && strcmp(name, TIMELINE_SAVED) != 0)
        deliver(file, (struct event){EVENT_NOTE, origin}, line);
    else if (phase == 'i' && thread && !member((*thread)->begun[(*thread)->depth - 1], TIMELINE_SAVED))
        cJSON_AddItemToObject((*thread)->begun[(*thread)->depth - 1], TIMELINE_SAVED, cJSON_Duplicate(args, true));
    return phase == 'B';
}

static void end_run(const struct file *file, const struct origin *origin)
{
    if (!is_cut(file, origin)) return;
    file->reader->cut_runs++;
    deliver(file, (struct event){EVENT_CUT, origin}, NULL);
}

static bool start_run(struct file *file, struct origin *key, const cJSON *args)
{
    static unsigned int runs;
    int version = read_int(args, "version");
    struct origin *origin;

    if (version < 1 || version > TIMELINE_VERSION)
    {
        warnx("%s is a timeline of version %d, and this wine-cufft reads up to version %d; use a newer one", file->path,
              version, TIMELINE_VERSION);
        return false;
    }
    origin = find_or_add(&file->origins, key, sizeof(*key), compare_origins);
    end_run(file, origin);
    *origin = *key;
    origin->run = ++runs;
    origin->is_cut = read_int(args, "cut");
    return true;
}

static bool take_line(struct file *file, const char *text)
{
    const char *end = "";
    cJSON *line = cJSON_ParseWithOpts(text, &end, false);
    const char *phase = cJSON_GetStringValue(member(line, "ph")), *name = cJSON_GetStringValue(member(line, "name"));
    struct origin key = {.pid = read_int(line, "pid")}, **origin;
    bool is_readable = true, is_kept = false, is_torn;

    copy_name(key.dll, member(line, "cat"));
    origin = tfind(&key, &file->origins, compare_origins);
    is_torn = !phase || !name || end[strspn(end, ",] \t\r\n")] || (phase[0] != 'M' && !origin);
    file->ends_torn = is_torn && !strchr(text, '\n');
    if (is_torn)
        file->reader->torn_lines++;
    else if (phase[0] == 'M' && origin && !strcmp(name, TIMELINE_PROGRAM))
        deliver(file, (struct event){EVENT_NOTE, *origin}, line);
    else if (phase[0] == 'M')
        is_readable = strcmp(name, TIMELINE_MARK) != 0 || start_run(file, &key, member(line, "args"));
    else
        is_kept = take_event(file, *origin, line, phase[0], name);
    if (!is_torn) file->last_pid = key.pid;
    if (!is_kept) cJSON_Delete(line);
    return is_readable;
}

static void finish_thread(const void *node, VISIT visit, void *file)
{
    struct thread *thread = *(struct thread *const *)node;

    if (visit == postorder || visit == leaf) give_up_on_inner_calls(file, thread, 0, !is_cut(file, &thread->origin));
}

static void finish_origin(const void *node, VISIT visit, void *file)
{
    if (visit == postorder || visit == leaf) end_run(file, *(struct origin *const *)node);
}

static bool is_blank(const char *text)
{
    return !text[strspn(text, "[] \t\r\n")];
}

/* The mark comes first, so any other file is known at once, however large. */
static bool read_lines(struct file *file, FILE *stream)
{
    bool is_rest_of_long_line = false;
    static char line[MAX_LINE];

    while (fgets(line, sizeof(line), stream))
    {
        const char *text = line + (strncmp(line, BYTE_ORDER_MARK, 3) ? 0 : 3);

        if (!is_rest_of_long_line && !is_blank(text))
        {
            if (!take_line(file, text)) return false;
            if (!file->origins) break;
        }
        is_rest_of_long_line = strlen(line) == sizeof(line) - 1 && line[sizeof(line) - 2] != '\n';
    }
    if (ferror(stream))
        warn("cannot read %s", file->path);
    else if (!file->origins)
        warnx("%s is not a timeline as WINECUFFT_TIMELINE=FILE writes it: UTF-8, with one event a line", file->path);
    return file->origins && !ferror(stream);
}

bool read_timeline(struct reader *reader, const char *path)
{
    struct file file = {reader, path};
    FILE *stream = fopen(path, "r");
    bool is_read;

    if (!stream)
    {
        warn("cannot open %s", path);
        return false;
    }
    is_read = read_lines(&file, stream);
    fclose(stream);
    twalk_r(file.threads, finish_thread, &file);
    twalk_r(file.origins, finish_origin, &file);
    tdestroy(file.threads, free);
    tdestroy(file.origins, free);
    return is_read;
}
