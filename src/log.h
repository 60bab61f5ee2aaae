/*
 * Our messages: whole lines, to Wine's log or to a file.
 */

#pragma once

#include <stdatomic.h>
#include <stdbool.h>

#include "platform.h"
#include "text.h"

/* With a file (fd >= 0) the lines go there. The flag adds to what WINEDEBUG asks for. */
void log_start(const char *channel, int fd, bool wants_trace);
bool log_is_on(enum log_class log_class);
void log_line(enum log_class log_class, const struct text *line);
void log_printf(enum log_class log_class, const char *format, ...) PRINTF_LIKE(2);

/* For code that runs as modules load. It starts no log, since the program may yet change the settings. */
void log_early(const char *channel, enum log_class log_class, const struct text *line);

#define ERR(...) log_printf(LOG_ERR, __VA_ARGS__)
#define TRACE(...) log_printf(LOG_TRACE, __VA_ARGS__)

/* For what a program may do in a loop. */
#define ERR_ONCE(...)                                                                                                  \
    do                                                                                                                 \
    {                                                                                                                  \
        static atomic_bool was_logged;                                                                                 \
        if (!atomic_exchange(&was_logged, true)) ERR(__VA_ARGS__);                                                     \
    } while (0)
