/*
 * Ending the command with a message.
 */

#include "failure.h"

#include <err.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static int only_status;

void fail_always_with(int status)
{
    only_status = status;
}

void fail(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    verrx(only_status ?: EXIT_FAILURE, format, args);
    va_end(args);
}

void fail_errno(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    verr(only_status ?: EXIT_FAILURE, format, args);
    va_end(args);
}

void fail_usage(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    vwarnx(format, args);
    va_end(args);
    fprintf(stderr, "Try 'wine-cufft --help'.\n");
    exit(only_status ?: EXIT_USAGE);
}
