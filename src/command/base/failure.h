/*
 * Ending the command with a message.
 */

#pragma once

#include "core/text.h"

#define EXIT_USAGE 2
#define EXIT_PROBLEM 3 /* the command worked, and what it found is not in order */

/* The second adds errno's message. */
_Noreturn void fail(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void fail_errno(const char *format, ...) PRINTF_LIKE(1);
_Noreturn void fail_usage(const char *format, ...) PRINTF_LIKE(1);

/* For a command whose other statuses are its program's. */
void fail_always_with(int status);
