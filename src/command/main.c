/*
 * The wine-cufft command: the choice among its commands.
 */

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/failure.h"
#include "base/options.h"
#include "commands.h"
#include "usage.h"

/* As env(1) has it: the lower ones are the program's. */
#define EXIT_NOT_RUN 125

static const struct command *current;

static void print_help(void)
{
    if (current->summary)
        print_usage(current);
    else
        print_commands();
}

static int run(int argc, char **argv)
{
    const char *name = argv[1];

    if (argc < 2)
    {
        print_commands();
        return EXIT_USAGE;
    }
    if (!strcmp(name, "--help") || !strcmp(name, "-h")) name = "help";
    if (!strcmp(name, "--version")) name = "version";
    if (!(current = command_named(name)))
        fail_usage("there is no command '%s'%s", name,
                   strcasestr(name, ".exe") ? "; to start a program, put 'run' before it" : "");
    if (current->run == command_run || current->run == command_wrap) fail_always_with(EXIT_NOT_RUN);
    options_set_help(print_help);
    return current->run(argc - 1, argv + 1);
}

int main(int argc, char **argv)
{
    int status;

    /* The encoding of Wine's registry files. */
    setlocale(LC_CTYPE, "C.UTF-8");
    status = run(argc, argv);
    if (fflush(stdout) || ferror(stdout)) fail_errno("cannot write the output");
    return status;
}
