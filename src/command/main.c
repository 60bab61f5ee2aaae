/*
 * The wine-cufft command: its help, its options and its exit status.
 */

#include <err.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "config.h"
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
        const char *value = values[setting->kind] ?: print("%s|%s", setting->words[0], setting->words[1]);

        printf("  --%-30s%s\n", print("%s %s", setting_option(setting), value), setting->help);
    }
}

static void print_help(void)
{
    printf("Usage: wine-cufft COMMAND ...\n\n");
    for (const struct command *command = commands; command < commands + ARRAY_SIZE(commands); command++)
        if (!current || command == current)
            printf("  %s %s\n      %s\n", command->name, command->arguments, command->summary);
    if (!current || starts_program()) print_settings();
    printf("\nThe prefix is $WINEPREFIX, or else ~/.wine. It may be a compatdata folder of Proton's, or a bottle.\n"
           "The exit status is 0 for success, 1 for a failure, 2 for a wrong command line, and 3 for a problem found.\n"
           "See also: man wine-cufft\n");
}

static int own_status(int status)
{
    return starts_program() ? EXIT_NOT_RUN : status;
}

void fail(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    verrx(own_status(EXIT_FAILURE), format, args);
    va_end(args);
}

void fail_errno(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    verr(own_status(EXIT_FAILURE), format, args);
    va_end(args);
}

void fail_usage(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    vwarnx(format, args);
    va_end(args);
    fprintf(stderr, "Try 'wine-cufft --help'.\n");
    exit(own_status(EXIT_USAGE));
}

/* getopt_long takes any beginning of a name, so that "--time" or "--check-d" would mean whatever begins like it. */
static bool is_spelt_out(const char *word, const struct option *option)
{
    return strcspn(word, "=") == strlen("--") + strlen(option->name);
}

int next_option(int argc, char **argv, const char *mode, const struct option *options)
{
    int index = -1, option = getopt_long(argc, argv, print("%s:", mode), options, &index);
    bool is_value_apart = index >= 0 && optarg && optarg == argv[optind - 1];
    const char *word = argv[optind - 1 - is_value_apart];

    if (option == '?' && word[1] != '-' && optopt) word = print("-%c", optopt);
    if (option == '?' && (!strcmp(word, "--help") || !strcmp(word, "-h")))
    {
        print_help();
        exit(EXIT_SUCCESS);
    }
    if (option == '?' || (index >= 0 && !is_spelt_out(word, &options[index])))
        fail_usage("%s has no option '%s'", argv[0], word);
    if (option == ':' || (optarg && !*optarg) || (is_value_apart && !strncmp(optarg, "--", strlen("--"))))
        fail_usage("the option '%s' of %s lacks its value", word, argv[0]);
    return option;
}

static int run(int argc, char **argv)
{
    if (argc < 2) fail_usage("a command is missing");
    if (!strcmp(argv[1], "--version")) return puts("wine-cufft " PACKAGE_VERSION) < 0;
    for (current = commands; current < commands + ARRAY_SIZE(commands); current++)
        if (!strcmp(argv[1], current->name)) return current->run(argc - 1, argv + 1);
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
