/*
 * The timeline: Trace Event JSON, one appended line for each event.
 */

#include "timeline.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/clock.h"
#include "core/log.h"
#include "core/output.h"
#include "json.h"
#include "timeline_format.h"

/* For the result, and the end of the line. */
#define TAIL_ROOM 240
#define EVENT_END "}},\n"

static atomic_int timeline_fd = -1;
static off_t cut_place;    /* of the digit that says whether the timeline was cut short */
static struct text origin; /* what stands between every event's name and its track */

bool timeline_is_on(void)
{
    return timeline_fd >= 0;
}

/* A full disk still lets a byte be replaced, but not through a file that is open for appending. */
static void mark_as_cut(int fd)
{
    char path[32];
    sigset_t mask;

    snprintf(path, sizeof(path), "/proc/self/fd/%d", fd);
    if (cut_place <= 0 || (fd = open(path, O_RDWR | O_CLOEXEC)) < 0) return;
    output_begin(&mask);
    (void)!pwrite(fd, "1", 1, cut_place);
    output_end(&mask);
    close(fd);
}

static void append(const char *bytes, size_t size)
{
    int fd = timeline_fd, error = fd < 0 ? 0 : output_write(fd, bytes, size);

    /* The file stays open: another thread may be about to write, and its number must not become the program's. */
    if (!error || atomic_exchange(&timeline_fd, -1) < 0) return;
    mark_as_cut(fd);
    ERR("cannot write to WINECUFFT_TIMELINE (%s), so the timeline ends here; make room, or name another file",
        strerror(error));
}

static void add_time(struct text *event, const char *key, int64_t nanoseconds)
{
    text_add(event, key);
    text_add_signed(event, nanoseconds / 1000);
    text_add(event, ".");
    text_add_unsigned(event, llabs(nanoseconds % 1000), 3);
}

static void start_event(struct text *event, char phase, const char *name, unsigned int track, int64_t time)
{
    text_clear(event);
    text_add(event, "{\"ph\":\"");
    text_add_bytes(event, &phase, 1);
    text_add(event, "\",\"name\":\"");
    text_add(event, name);
    text_add_bytes(event, origin.data, origin.length);
    text_add_unsigned(event, track, 1);
    add_time(event, ",\"ts\":", time);
}

static void start_arguments(struct text *event)
{
    text_add(event, ",\"args\":{");
}

static void add_key(struct text *event, const char *prefix, const char *name)
{
    text_add(event, event->data[event->length - 1] == '{' ? "\"" : ",\"");
    text_add(event, prefix);
    text_add(event, name);
    text_add(event, "\":");
}

static void finish_event(struct text *event)
{
    text_add(event, EVENT_END);
    if (event->length < TEXT_CAPACITY) append(event->data, event->length);
}

static void write_name(const char *kind, unsigned int track, const char *name)
{
    struct text event;

    start_event(&event, 'M', kind, track, clock_now());
    start_arguments(&event);
    add_key(&event, "", "name");
    json_utf8(&event, name);
    finish_event(&event);
}

/* The first writer opens the array. One that follows a crash leaves the torn line behind. */
static void begin_file(int fd)
{
    struct stat status = {0};
    char last = '\n';

    flock(fd, LOCK_EX);
    fstat(fd, &status);
    if (!status.st_size)
        append("[\n", 2);
    else if (pread(fd, &last, 1, status.st_size - 1) == 1 && last != '\n')
        append("\n", 1);
    flock(fd, LOCK_UN);
}

void timeline_start(int fd)
{
    char program[MODULE_NAME_SIZE];
    struct text event;
    unsigned int copy;

    if (fd < 0) return;
    timeline_fd = fd;
    text_printf(&origin, "\",\"cat\":\"%s", this_dll.name);
    /* Modules that each bundle a DLL of one name get a copy each, with plans of its own. */
    if ((copy = platform_count(this_dll.name)) > 1) text_printf(&origin, ".%u", copy);
    text_printf(&origin, "\",\"pid\":%d,\"tid\":", getpid());
    begin_file(fd);

    start_event(&event, 'M', TIMELINE_MARK, platform_thread_id(), clock_now());
    start_arguments(&event);
    text_printf(&event, "\"version\":%d,\"cut\":0", TIMELINE_VERSION);
    finish_event(&event);
    if (timeline_is_on()) cut_place = lseek(fd, 0, SEEK_CUR) - (off_t)strlen("0" EVENT_END);
    platform_program_name(program);
    write_name(TIMELINE_PROGRAM, 0, program);
}

static void add_arguments(struct text *event, const struct call *call, enum passing which)
{
    for (unsigned int i = 0; i < call->function->param_count; i++)
    {
        const struct param *param = &call->function->params[i];
        bool is_followed = call_can_follow(call, param);
        size_t before = event->length;

        if (which == PASS_OUT ? !is_followed || !(param->passing & PASS_OUT)
                              : is_followed && param->passing == PASS_OUT)
            continue;
        add_key(event, which == PASS_OUT ? "*" : "", param->name);
        if (!is_followed)
            json_value(event, param->passing == PASS_VALUE ? param->type : &type_pointer, call->args[i]);
        else if (param_is_array(param))
            json_array(event, param->type, call_pointer(call, param), call_element_count(call, param));
        else
            json_value(event, param->type, call_pointer(call, param));

        /* An argument that does not fit is left out whole. */
        if (event->length > TEXT_CAPACITY - TAIL_ROOM) event->data[event->length = before] = 0;
    }
}

/* A call that can block is written as it begins and as it ends, so one that never ends is there too. Of another, the
 * inputs are kept from now, since the call may change them. */
void timeline_begin(struct call *call)
{
    bool blocks = call->function->blocks;

    if (!timeline_is_on()) return;
    call->started_at = clock_now();
    start_event(&call->event, blocks ? 'B' : 'X', call->function->name, platform_thread_id(), call->started_at);
    call->event_head = call->event.length;
    start_arguments(&call->event);
    add_arguments(&call->event, call, PASS_IN);
    if (blocks) finish_event(&call->event);
}

void timeline_end(const struct call *call, int status, const struct type *result_type, const void *result)
{
    struct text event;

    if (!timeline_is_on()) return;
    if (call->function->blocks)
    {
        start_event(&event, 'E', call->function->name, platform_thread_id(), clock_now());
        start_arguments(&event);
    }
    else
    {
        text_clear(&event);
        text_add_bytes(&event, call->event.data, call->event_head);
        add_time(&event, ",\"dur\":", clock_now() - call->started_at);
        text_add(&event, call->event.data + call->event_head);
    }
    if (!status) add_arguments(&event, call, PASS_OUT);
    if (call->kernel_name)
    {
        add_key(&event, "", "kernel_name");
        json_utf8(&event, call->kernel_name);
    }
    if (result)
    {
        add_key(&event, "", "return");
        json_value(&event, result_type, result);
    }
    if (status && status != this_api.pending) text_add(&event, ",\"failed\":true");
    finish_event(&event);
}

void timeline_name_track(unsigned int track, const char *name)
{
    write_name("thread_name", track, name);
}

void timeline_begin_gpu_span(struct text *event, unsigned int track, const char *name, int64_t start, int64_t duration)
{
    start_event(event, 'X', name, track, start);
    add_time(event, ",\"dur\":", duration);
    start_arguments(event);
    text_add(event, "\"gpu\":true");
}

void timeline_begin_note(struct text *event, const char *name)
{
    start_event(event, 'i', name, platform_thread_id(), clock_now());
    start_arguments(event);
}

void timeline_add_number(struct text *event, const char *key, long long number)
{
    add_key(event, "", key);
    text_add_signed(event, number);
}

void timeline_add_string(struct text *event, const char *key, const char *string)
{
    size_t before = event->length;

    add_key(event, "", key);
    json_utf8(event, string);
    if (event->length >= TEXT_CAPACITY - strlen(EVENT_END)) event->data[event->length = before] = 0;
}

void timeline_end_note(struct text *event)
{
    finish_event(event);
}

void timeline_end_note_with_path(struct text *event, const char *key, const char *path)
{
    char *line = NULL;
    size_t size;
    FILE *stream = open_memstream(&line, &size);

    if (!stream) return;
    add_key(event, "", key);
    fputs(event->data, stream);
    json_write_string(stream, path);
    fputs(EVENT_END, stream);
    if (!fclose(stream)) append(line, size);
    free(line);
}

void timeline_note_library(const char *path)
{
    struct text note;

    if (!timeline_is_on()) return;
    timeline_begin_note(&note, TIMELINE_LIBRARY);
    timeline_end_note_with_path(&note, "path", path);
}
