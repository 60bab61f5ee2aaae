/*
 * Our messages: whole lines, to Wine's log or to a file.
 */

#pragma once

#include <stdatomic.h>
#include <stdbool.h>

#include "platform.h"
#include "text.h"

struct log
{
    const char *channel;
    int fd; /* of the file that the lines go to, or -1 */
    bool is_on[LOG_TRACE + 1];
};

/* The two flags add to what WINEDEBUG asks for. */
struct log log_make(const char *channel, int fd, bool wants_trace, bool wants_errors);
void log_write(const struct log *log, enum log_class log_class, const struct text *line);

/* The rest use the DLL's own log. */
void log_start(struct log log);
bool log_is_on(enum log_class log_class);
void log_line(enum log_class log_class, const struct text *line);
void log_printf(enum log_class log_class, const char *format, ...) PRINTF_LIKE(2);

#define ERR(...) log_printf(LOG_ERR, __VA_ARGS__)
#define TRACE(...) log_printf(LOG_TRACE, __VA_ARGS__)

/* For what a program may do in a loop. */
#define ONLY_ONCE(statement)                                                                                           \
    do                                                                                                                 \
    {                                                                                                                  \
        static atomic_bool was_logged;                                                                                 \
        if (!atomic_exchange(&was_logged, true)) statement;                                                            \
    } while (0)
#define ERR_ONCE(...) ONLY_ONCE(ERR(__VA_ARGS__))
