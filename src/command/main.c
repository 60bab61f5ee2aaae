/*
 * The wine-cufft command: its help, and the choice among its commands.
 */

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/options.h"
#include "commands.h"
#include "config/config.h"
#include "core/description.h"

/* As env(1) has it: the lower ones are the program's. */
#define EXIT_NOT_RUN 125

static const struct command
{
    const char *name, *arguments, *summary;
    int (*run)(int argc, char **argv);
} commands[] = {
    {"install", "[--prefix DIR] [--app DIR]... [--mpi]",
     "copy the DLLs into a prefix, and over those that a program bundles, keeping the originals", command_install},
    {"uninstall", "[--prefix DIR] [--app DIR]...", "put back what install replaced", command_uninstall},
    {"status", "[--prefix DIR]", "show what is installed", command_status},
    {"run", "[--prefix DIR] [--mpi] [SETTING]... PROGRAM.exe [ARGUMENT]...",
     "run a program on our DLLs, installed or not, whichever it bundles", command_run},
    {"wrap", "[--mpi] [SETTING]... COMMAND...", "the same, as Steam's launch options or Lutris's command prefix",
     command_wrap},
    {"fetch", "[--prefix DIR] [--cuda RELEASE] [--dry-run] [LIBRARY | PROGRAM.exe | FOLDER]...",
     "have pip download NVIDIA's Linux libraries: those that are named or needed, or else all", command_fetch},
    {"config", "[--prefix DIR] [NAME... | NAME=VALUE... | --unset NAME...]", "read or store the prefix's settings",
     command_config},
    {"doctor", "[--prefix DIR] [--run] [--json] [PROGRAM.exe | FOLDER]",
     "find what would keep a program from running, and say what to do", command_doctor},
    {"report", "[--json | --html] FILE...", "sum timelines up: where the time went, the findings, and the saved data",
     command_report},
    {"repro", "[--pid PID] FILE", "write a C program that repeats a timeline's cuFFT calls on Linux", command_repro},
    {"rank", NULL, NULL, command_rank}, /* not for users */
};

static const struct command *current;

static bool starts_program(void)
{
    return current && (current->run == command_run || current->run == command_wrap);
}

static void print_settings(void)
{
    static const char *const values[] = {
        [SETTING_SWITCH] = "",         [SETTING_FILE] = "FILE",       [SETTING_FOLDER] = "DIR",
        [SETTING_SELECTION] = "WHICH", [SETTING_FOLDERS] = "DIR:DIR", [SETTING_MEBIBYTES] = "MIB"};

    printf("\nThe settings, as options of run and wrap:\n");
    for (const struct setting *setting = setting_table; setting->name; setting++)
    {
        const char *value = values[setting->kind] ?: formatted("%s|%s", setting->words[0], setting->words[1]);

        printf("  --%-30s%s\n", formatted("%s %s", setting_option(setting), value), setting->help);
    }
}

static void print_help(void)
{
    printf("Usage: wine-cufft COMMAND ...\n\n");
    for (const struct command *command = commands; command < commands + ARRAY_SIZE(commands); command++)
        if (command->summary && (!current || command == current))
            printf("  %s %s\n      %s\n", command->name, command->arguments, command->summary);
    if (!current || starts_program()) print_settings();
    printf("\nThe prefix is $WINEPREFIX, or else ~/.wine. It may be a compatdata folder of Proton's, or a bottle.\n"
           "The exit status is 0 for success, 1 for a failure, 2 for a wrong command line, and 3 for a problem found.\n"
           "See also: man wine-cufft\n");
}

static int run(int argc, char **argv)
{
    if (argc < 2) fail_usage("a command is missing");
    if (!strcmp(argv[1], "--version")) return puts("wine-cufft " PACKAGE_VERSION) < 0;
    for (current = commands; current < commands + ARRAY_SIZE(commands); current++)
    {
        if (strcmp(argv[1], current->name) != 0) continue;
        if (starts_program()) fail_always_with(EXIT_NOT_RUN);
        options_set_help(print_help);
        return current->run(argc - 1, argv + 1);
    }
    current = NULL;
    if (strcmp(argv[argc - 1], "--help") != 0 && strcmp(argv[1], "-h") != 0)
        fail_usage("there is no command '%s'", argv[1]);
    print_help();
    return EXIT_SUCCESS;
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
