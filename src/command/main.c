/*
 * The wine-cufft command.
 */

#include <err.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "describe.h"

static const struct command
{
    const char *name, *arguments, *summary;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"report", "[--json] FILE...", "say where the time of these timelines went", command_report},
    {"repro", "[--pid PID] FILE", "write a C program that repeats a timeline's cuFFT calls on Linux", command_repro},
};

static void print_help(void)
{
    printf("Usage: wine-cufft COMMAND ...\n\n");
    for (const struct command *command = commands; command < commands + ARRAY_SIZE(commands); command++)
        printf("  %s %s\n      %s\n", command->name, command->arguments, command->summary);
    printf("\nA program records a timeline when it runs with WINECUFFT_TIMELINE=FILE.\n"
           "The exit status is 0 for success, 1 for a failure, and 2 for a wrong command line.\n");
}

int usage_error(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    vwarnx(format, args);
    va_end(args);
    fprintf(stderr, "Try 'wine-cufft --help'.\n");
    return EXIT_USAGE;
}

void *allocate(size_t size)
{
    void *memory = calloc(1, size ? size : 1);

    if (!memory) err(EXIT_FAILURE, NULL);
    return memory;
}

void *find_or_add(void **root, const void *key, size_t size, int (*compare)(const void *, const void *))
{
    void **node = tfind(key, root, compare);

    if (!node && !(node = tsearch(memcpy(allocate(size), key, size), root, compare))) err(EXIT_FAILURE, NULL);
    return *node;
}

static int run(int argc, char **argv)
{
    if (argc < 2) return usage_error("a command is missing");
    if (!strcmp(argv[argc - 1], "--help"))
    {
        print_help();
        return EXIT_SUCCESS;
    }
    if (!strcmp(argv[1], "--version")) return puts("wine-cufft " PACKAGE_VERSION) < 0;
    for (const struct command *command = commands; command < commands + ARRAY_SIZE(commands); command++)
        if (!strcmp(argv[1], command->name)) return command->run(argc - 1, argv + 1);
    return usage_error("there is no command '%s'", argv[1]);
}

int main(int argc, char **argv)
{
    int status = run(argc, argv);

    if (fflush(stdout) || ferror(stdout)) err(EXIT_FAILURE, "cannot write the output");
    return status;
}
