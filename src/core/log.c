/*
 * Our messages: whole lines, to Wine's log or to a file.
 */

#include "log.h"

#include "output.h"

#define PREFIX_ROOM 48

static const char *const class_names[] = {[LOG_ERR] = "err", [LOG_WARN] = "warn", [LOG_TRACE] = "trace"};

static struct log dll_log;

struct log log_make(const char *channel, int fd, bool wants_trace, bool wants_errors)
{
    struct log log = {channel, fd};

    log.is_on[LOG_ERR] = wants_errors || platform_logs(channel, LOG_ERR);
    log.is_on[LOG_WARN] = platform_logs(channel, LOG_WARN);
    log.is_on[LOG_TRACE] = wants_trace || platform_logs(channel, LOG_TRACE);
    return log;
}

void log_start(struct log log)
{
    dll_log = log;
}

bool log_is_on(enum log_class log_class)
{
    return dll_log.is_on[log_class];
}

/* One append for a line needs no lock, and keeps threads, DLLs and processes apart. A file of -1 is Wine's log. */
static int write_line(int fd, const char *channel, enum log_class log_class, const struct text *line)
{
    char buffer[PREFIX_ROOM + TEXT_CAPACITY], *end;
    struct text prefix;
    sigset_t mask;

    text_clear(&prefix);
    if (fd >= 0)
    {
        text_add_hex(&prefix, platform_thread_id(), 4);
        text_add(&prefix, ":");
    }
    text_add(&prefix, class_names[log_class]);
    text_add(&prefix, ":");
    text_add(&prefix, channel);
    text_add(&prefix, ":");
    end = stpcpy(mempcpy(mempcpy(buffer, prefix.data, prefix.length), line->data, line->length), "\n");
    if (fd >= 0) return output_write(fd, buffer, end - buffer);

    output_begin(&mask);
    platform_log(channel, log_class, buffer);
    output_end(&mask);
    return 0;
}

void log_write(const struct log *log, enum log_class log_class, const struct text *line)
{
    static atomic_bool has_failed;
    int error = log->is_on[log_class] ? write_line(log->fd, log->channel, log_class, line) : 0;

    if (error && !atomic_exchange(&has_failed, true))
    {
        struct text notice = {0};

        text_printf(&notice,
                    "cannot write to WINECUFFT_LOG (%s), so the trace is lost and errors come here; make room, or "
                    "name another file",
                    strerror(error));
        write_line(-1, log->channel, LOG_ERR, &notice);
    }
    if (error && log_class == LOG_ERR) write_line(-1, log->channel, log_class, line);
}

void log_line(enum log_class log_class, const struct text *line)
{
    log_write(&dll_log, log_class, line);
}

void log_printf(enum log_class log_class, const char *format, ...)
{
    struct text line;
    va_list args;

    if (!log_is_on(log_class)) return;
    text_clear(&line);
    va_start(args, format);
    text_vprintf(&line, format, args);
    va_end(args);
    log_line(log_class, &line);
}
