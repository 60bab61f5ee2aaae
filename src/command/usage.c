/*
 * How the commands are used, and the help.
 */

#include "usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/options.h"
#include "catalog/catalog.h"
#include "commands.h"
#include "config/config.h"
#include "native/library_search.h"

/* clang-format off */
#define OPTIONS(...) (const struct option_usage[]){__VA_ARGS__, {0}}
#define PREFIX {"prefix", "DIR", "use this prefix, bottle or compatdata folder, and not WINEPREFIX or ~/.wine", OFFER_FOLDERS}
#define MPI {"mpi", NULL, "include msmpi.dll"}
/* clang-format on */

static const char *library_names(void)
{
    const char *names = FETCHED_FFTW;

    for (const struct catalog_api *api = catalog_apis; api->name; api++)
        if (has_wheels(api)) names = formatted("%s %s", names, api->name);
    return names;
}

static const char *setting_names(void)
{
    const char *names = NULL;

    for (const struct setting *setting = setting_table; setting->name; setting++)
        names = formatted("%s%s%s", names ?: "", names ? " " : "", setting->name + strlen(SETTING_PREFIX));
    return names;
}

static const char *command_names(void)
{
    const char *names = NULL;

    for (const struct command *command = commands; command->name; command++)
        if (command->summary) names = formatted("%s%s%s", names ?: "", names ? " " : "", command->name);
    return names;
}

static const char *shell_names(void)
{
    return "bash zsh fish";
}

static int command_help(int argc, char **argv)
{
    next_option(argc, argv, "", &(struct option){0});
    if (argc - optind > 1) fail_usage("help takes one command");
    if (optind == argc)
        print_commands();
    else if (command_named(argv[optind]) && command_named(argv[optind])->summary)
        print_usage(command_named(argv[optind]));
    else
        fail_usage("there is no command '%s'", argv[optind]);
    return EXIT_SUCCESS;
}

static int command_version(int argc, char **argv)
{
    next_option(argc, argv, "", &(struct option){0});
    if (optind < argc) fail_usage("version does not take '%s'", argv[optind]);
    return puts("wine-cufft " PACKAGE_VERSION) < 0;
}

const struct command commands[] = {
    {"demo", command_demo, "", "show a first result, without touching your prefix",
     OPTIONS({"backend", "cuda|cpu", "compute there, and not on the GPU if there is one", OFFER_WORDS})},
    {"run", command_run, "PROGRAM.exe [ARGUMENT]...",
     "run a program on our DLLs, installed or not, whichever it bundles",
     OPTIONS(PREFIX, MPI, {"report", "PAGE.html", "check and time the run, and then write this page", OFFER_FILES}),
     .takes_settings = true, .takes_files = true},
    {"wrap", command_wrap, "COMMAND...", "do as run does, in a command of Steam, Lutris or umu", OPTIONS(MPI),
     .takes_settings = true, .takes_files = true},
    {"fetch", command_fetch, "[LIBRARY | PROGRAM.exe | FOLDER]...",
     "download the Linux libraries that are named or needed, or else all of NVIDIA's",
     OPTIONS({"prefix", "DIR", "put them inside this prefix", OFFER_FOLDERS},
             {"cuda", "RELEASE", "choose for a driver of this CUDA release, such as 12.4"},
             {"dry-run", NULL, "only list them"}),
     .takes_files = true, .list_words = library_names},
    {"doctor", command_doctor, "[PROGRAM.exe | FOLDER]",
     "find what would keep a program from running, and say what to do",
     OPTIONS(PREFIX, {"run", NULL, "examine for a start through run or wrap, as any setting's option implies"},
             {"json", NULL, "print JSON"},
             {"bug-report", NULL, "describe the system too, and leave out your name and home folder"},
             {"mpi", NULL, "require what msmpi.dll needs"}),
     .takes_settings = true, .takes_files = true},
    {"install", command_install, "", "copy the DLLs into a prefix, for programs that plain Wine starts",
     OPTIONS(PREFIX,
             {"app", "DIR", "also replace those that this program bundles, keeping the originals", OFFER_FOLDERS},
             MPI)},
    {"uninstall", command_uninstall, "", "put back what install replaced",
     OPTIONS(PREFIX, {"app", "DIR", "restore only this program's folder", OFFER_FOLDERS})},
    {"status", command_status, "", "show what is installed", OPTIONS(PREFIX)},
    {"config", command_config, "[NAME | NAME=VALUE]...", "read or store the settings of a prefix",
     OPTIONS(PREFIX, {"unset", NULL, "remove the named settings"}), .list_words = setting_names},
    {"report", command_report, "FILE...", "sum timelines up: where the time went, the findings, and the saved data",
     OPTIONS({"json", NULL, "print JSON"}, {"html", NULL, "print one page, with pictures of the saved data"}),
     .takes_files = true},
    {"repro", command_repro, "FILE", "write a C program that repeats a timeline's cuFFT calls on Linux",
     OPTIONS({"pid", "PID", "take the calls of this process"}), .takes_files = true},
    {"completion", command_completion, "SHELL", "print the script that completes these commands in a shell",
     .list_words = shell_names},
    {"help", command_help, "[COMMAND]", "list the commands, or explain one", .list_words = command_names},
    {"version", command_version, "", "print the version"},
    {"rank", command_rank},
    {0},
};

const struct command *command_named(const char *name)
{
    for (const struct command *command = commands; command->name; command++)
        if (!strcmp(command->name, name)) return command;
    return NULL;
}

static struct option_usage usage_of_setting(const struct setting *setting)
{
    static const struct option_usage kinds[] = {
        [SETTING_CHOICE] = {.offer = OFFER_WORDS},
        [SETTING_FILE] = {.value = "FILE", .offer = OFFER_FILES},
        [SETTING_FOLDER] = {.value = "DIR", .offer = OFFER_FOLDERS},
        [SETTING_FOLDERS] = {.value = "DIR:DIR", .offer = OFFER_FOLDERS},
        [SETTING_MEBIBYTES] = {.value = "MIB"},
        [SETTING_SELECTION] = {.value = "WHICH"},
    };
    struct option_usage usage = kinds[setting->kind];

    usage.name = setting_option(setting);
    usage.help = setting->help;
    if (usage.offer == OFFER_WORDS) usage.value = formatted("%s|%s", setting->words[0], setting->words[1]);
    return usage;
}

const struct option_usage *options_of(const struct command *command)
{
    struct option_usage *options;
    size_t count = 0;

    while (command->options && command->options[count].name)
        count++;
    options = allocate_for_good((count + setting_count() + 1) * sizeof(*options));
    for (size_t i = 0; i < count; i++)
        options[i] = command->options[i];
    for (const struct setting *setting = setting_table; command->takes_settings && setting->name; setting++)
        options[count++] = usage_of_setting(setting);
    return options;
}

void print_commands(void)
{
    puts("Usage: wine-cufft COMMAND ...\n");
    for (const struct command *command = commands; command->name; command++)
        if (command->summary) printf("  %-12s%s\n", command->name, command->summary);
    puts("\n'wine-cufft help COMMAND' explains a command's options. See also: man wine-cufft\n"
         "The exit status is 0 for success, 1 for a failure, 2 for a wrong command line, and 3 for a problem found.");
}

void print_usage(const struct command *command)
{
    const struct option_usage *option = options_of(command);

    printf("Usage: wine-cufft %s%s%s%s\n", command->name, option->name ? " [OPTION]..." : "",
           *command->operands ? " " : "", command->operands);
    printf("It will %s.\n%s", command->summary, option->name ? "\n" : "");
    for (; option->name; option++)
        printf("  --%-30s%s\n", formatted("%s %s", option->name, option->value ?: ""), option->help);
    if (command->list_words) printf("\nThe names are: %s\n", command->list_words());
}
