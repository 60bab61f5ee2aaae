/*
 * Our messages: whole lines, to Wine's log or to a file.
 */

#include "log.h"

#include <unistd.h>

#include "describe.h"

#define PREFIX_ROOM 48

static const char *const class_names[] = {[LOG_ERR] = "err", [LOG_WARN] = "warn", [LOG_TRACE] = "trace"};
static bool is_on[ARRAY_SIZE(class_names)];
static int log_fd = -1;

void log_start(int fd, bool wants_trace, bool wants_errors)
{
    log_fd = fd;
    is_on[LOG_ERR] = wants_errors || platform_logs(this_api.channel, LOG_ERR);
    is_on[LOG_WARN] = platform_logs(this_api.channel, LOG_WARN);
    is_on[LOG_TRACE] = wants_trace || platform_logs(this_api.channel, LOG_TRACE);
}

bool log_is_on(enum log_class log_class)
{
    return is_on[log_class];
}

void log_line(enum log_class log_class, const struct text *line)
{
    char buffer[PREFIX_ROOM + TEXT_CAPACITY], *end;
    struct text prefix;

    if (!is_on[log_class]) return;
    text_clear(&prefix);
    if (log_fd >= 0)
    {
        text_add_hex(&prefix, platform_thread_id(), 4);
        text_add(&prefix, ":");
    }
    text_add(&prefix, class_names[log_class]);
    text_add(&prefix, ":");
    text_add(&prefix, this_api.channel);
    text_add(&prefix, ":");
    end = stpcpy(mempcpy(mempcpy(buffer, prefix.data, prefix.length), line->data, line->length), "\n");

    /* One append for a line needs no lock, and keeps threads, DLLs and processes apart.
     * If it fails, the line is lost and the program goes on. */
    if (log_fd < 0)
        platform_log(this_api.channel, log_class, buffer);
    else
        (void)!write(log_fd, buffer, end - buffer);
}

void log_printf(enum log_class log_class, const char *format, ...)
{
    struct text line;
    va_list args;

    if (!is_on[log_class]) return;
    text_clear(&line);
    va_start(args, format);
    text_vprintf(&line, format, args);
    va_end(args);
    log_line(log_class, &line);
}
